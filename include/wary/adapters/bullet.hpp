#pragma once

#include <wary/adapters/engine_query.hpp>

#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <btBulletCollisionCommon.h>

#include <optional>

namespace wary {

/// Rays through a Bullet 3 world; see engine_query.hpp. A trigger is a ghost object, or any object with no
/// contact response. Threads may share it only if Bullet was built with BT_THREADSAFE.
class BulletQuery : public detail::EngineQuery<BulletQuery, btScalar, 3> {
public:
    int layers = -1;  ///< an object blocks only if its collision filter group shares one of these bits

    /// By default the user index, where Bullet's own -1 is nobody.
    Id (*id_of)(const btCollisionObject& object) = [](const btCollisionObject& object) {
        return object.getUserIndex() < 0 ? no_id : static_cast<Id>(object.getUserIndex());
    };

    explicit BulletQuery(btCollisionWorld& world) noexcept : world_(&world) {}

private:
    friend EngineQuery;

    /// Meshes are hollow, so only convex shapes have an inside.
    // NOLINTNEXTLINE(misc-no-recursion): as deep as the caller's compound shapes
    [[nodiscard]] static bool contains(const btCollisionShape& shape, const btTransform& placement,
                                       const btVector3& point) {
        if (shape.isCompound()) {
            const auto& compound = static_cast<const btCompoundShape&>(shape);
            for (int i = 0; i < compound.getNumChildShapes(); ++i) {
                if (contains(*compound.getChildShape(i), placement * compound.getChildTransform(i), point)) {
                    return true;
                }
            }
        }
        btGjkEpaSolver2::sResults results{};
        return shape.isConvex() &&
               btGjkEpaSolver2::SignedDistance(point, 0, static_cast<const btConvexShape*>(&shape), placement,
                                               results) <= 0;
    }

    template <class Vec>
    struct Search final : btCollisionWorld::RayResultCallback, btBroadphaseAabbCallback {
        const BulletQuery& query;
        const Ray<Vec>& ray;
        detail::Wanted wanted;
        btVector3 start;
        std::optional<Hit> hit;

        Search(const BulletQuery& owner, const Ray<Vec>& cast, detail::Wanted goal, const btVector3& from)
            : query(owner), ray(cast), wanted(goal), start(from) {}

        [[nodiscard]] static const btCollisionObject& object_of(const btBroadphaseProxy& proxy) {
            return *static_cast<const btCollisionObject*>(proxy.m_clientObject);
        }

        [[nodiscard]] bool blocks(const btBroadphaseProxy& proxy) const {
            const btCollisionObject& object = object_of(proxy);
            const bool is_trigger = !object.hasContactResponse() ||
                                    object.getInternalType() == btCollisionObject::CO_GHOST_OBJECT;
            return !is_trigger && (proxy.m_collisionFilterGroup & query.layers) != 0 &&
                   !detail::is_endpoint(ray, query.id_of(object));
        }

        bool needsCollision(btBroadphaseProxy* proxy) const override { return blocks(*proxy); }

        btScalar addSingleResult(btCollisionWorld::LocalRayResult& result,
                                 bool /*normal_in_world*/) override {
            hit = Hit{static_cast<float>(result.m_hitFraction), query.id_of(*result.m_collisionObject)};
            m_closestHitFraction = wanted == detail::Wanted::closest ? result.m_hitFraction : 0;
            return m_closestHitFraction;
        }

        // Bullet's rays miss the convex shape that they start in, so that is asked apart.
        bool process(const btBroadphaseProxy* proxy) override {
            const btCollisionObject& object = object_of(*proxy);
            if (blocks(*proxy) && contains(*object.getCollisionShape(), object.getWorldTransform(), start)) {
                hit = Hit{0, query.id_of(object)};
            }
            return true;
        }
    };

    template <class Vec>
    [[nodiscard]] std::optional<Hit> trace(const Ray<Vec>& ray, const detail::Segment<btScalar>& segment,
                                           detail::Wanted wanted) const {
        const btVector3 end(segment.to[0], segment.to[1], segment.to[2]);
        Search<Vec> search(*this, ray, wanted, {segment.from[0], segment.from[1], segment.from[2]});
        // Bullet will not normalise a shorter one.
        if (!(end - search.start).fuzzyZero()) world_->rayTest(search.start, end, search);
        if (!search.hit || wanted == detail::Wanted::closest) {
            world_->getBroadphase()->aabbTest(search.start, search.start, search);
        }
        return search.hit;
    }

    btCollisionWorld* world_;
};

}  // namespace wary
