#pragma once

// The plan's blocks in Bullet.

#include <btBulletCollisionCommon.h>

#include <cstddef>
#include <deque>

#include "mansion/plan.hpp"

namespace mansion {

class Physics {
public:
    Physics() {
        for (const Block& block : blocks) {
            const Vec half = (block.high - block.low) / 2.f;
            const Vec centre = block.centre();
            btCollisionObject& object = objects_.emplace_back();
            object.setCollisionShape(&shapes_.emplace_back(btVector3(half.x, half.y, half.z)));
            object.getWorldTransform().setOrigin({centre.x, centre.y, centre.z});
            object.setUserIndex2(static_cast<int>(block.material));
            world_.addCollisionObject(&object);
        }
    }

    [[nodiscard]] btCollisionWorld& world() { return world_; }

    [[nodiscard]] static Material material_of(const btCollisionObject& object) {
        return static_cast<Material>(object.getUserIndex2());
    }

    /// Rays pass through a block that is not solid, such as an open door.
    void set_solid(std::size_t block, bool solid) {
        objects_[block].setCollisionFlags(solid ? btCollisionObject::CF_STATIC_OBJECT
                                                : btCollisionObject::CF_NO_CONTACT_RESPONSE);
    }

private:
    std::deque<btBoxShape> shapes_;
    std::deque<btCollisionObject> objects_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

}  // namespace mansion
