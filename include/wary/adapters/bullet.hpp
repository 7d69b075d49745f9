#pragma once

#include <wary/adapters/engine_query.hpp>
#include <wary/detail/adapters/bullet.hpp>

#include <btBulletCollisionCommon.h>

namespace wary {

/// Rays through a Bullet 3 world; see `EngineQuery`. Convex shapes are solid, and so is all that is behind a
/// plane. Meshes are hollow. Threads may share it only if Bullet was built with BT_THREADSAFE. With this
/// header, `btVector3` is a vector for all of wary.
class BulletQuery : public EngineQuery<BulletQuery, btScalar, 3> {
public:
    int layers = -1;  ///< An object blocks only if its collision filter group shares one of these bits.

    /// By default the user index, where Bullet's own -1 is nobody.
    Id (*id_of)(const btCollisionObject& object) = [](const btCollisionObject& object) {
        return object.getUserIndex() < 0 ? no_id : static_cast<Id>(object.getUserIndex());
    };

    /// What never blocks. By default that is a ghost, or any object with no contact response. A character
    /// controller is a ghost too, so replace this if characters should hide one another.
    bool (*is_trigger)(const btCollisionObject& object) = [](const btCollisionObject& object) {
        return !object.hasContactResponse() || object.getInternalType() == btCollisionObject::CO_GHOST_OBJECT;
    };

    explicit BulletQuery(btCollisionWorld& world) noexcept : world_(&world) {}

private:
    friend EngineQuery;

    template <class Search>
    void trace_segment(const detail::Segment& segment, Search& search) const {
        detail::BulletTrace(*this, segment, search).run(*world_);
    }

    btCollisionWorld* world_;
};

}  // namespace wary
