#pragma once

// The plan's blocks in Bullet.

#include <wary/adapters/bullet.hpp>
#include <wary/adapters/opacity.hpp>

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

    /// The share of sight that a collider stops. Sound goes round walls, so only doors count for it.
    [[nodiscard]] static float opacity_of(const btCollisionObject& object, wary::Sense sense) {
        if (sense != wary::Sense::sight) return material_of(object) == Material::door ? 0.5f : 0;
        switch (material_of(object)) {
            case Material::glass: return 0;
            case Material::rail: return 0.2f;
            case Material::hedge: return 0.85f;
            default: return 1;
        }
    }

    /// The one query for eyes, ears, lamps and the picture.
    [[nodiscard]] auto opacity() { return wary::OpacityQuery(wary::BulletQuery(world_), &opacity_of); }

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
