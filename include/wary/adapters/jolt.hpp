#pragma once

#include <wary/adapters/engine_query.hpp>

#include <Jolt/Jolt.h>  // before all of Jolt's other headers

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <optional>

namespace wary {

/// Rays through a Jolt 5 system; see engine_query.hpp. Meshes block from both sides. Many threads may use it.
class JoltQuery : public detail::EngineQuery<JoltQuery, JPH::Real, 3> {
public:
    const JPH::ObjectLayerFilter* layers = nullptr;  ///< which object layers block; all when null

    /// By default the body's user data, where 0 is nobody: it is what every wall has.
    Id (*id_of)(const JPH::Body& body) = [](const JPH::Body& body) {
        return body.GetUserData() == 0 ? no_id : Id{body.GetUserData()};
    };

    explicit JoltQuery(const JPH::PhysicsSystem& system) noexcept : system_(&system) {}

private:
    friend EngineQuery;

    template <class Vec>
    struct Search final : JPH::CastRayCollector, JPH::BodyFilter {
        const JoltQuery& query;
        const Ray<Vec>& ray;
        detail::Wanted wanted;
        Id body_id = no_id;  ///< of the body whose hits are coming in
        std::optional<Hit> hit;

        Search(const JoltQuery& owner, const Ray<Vec>& cast, detail::Wanted goal)
            : query(owner), ray(cast), wanted(goal) {}

        [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
            return !body.IsSensor() && !detail::is_endpoint(ray, query.id_of(body));
        }

        void OnBody(const JPH::Body& body) override { body_id = query.id_of(body); }

        void AddHit(const JPH::RayCastResult& result) override {
            if (hit && result.mFraction >= hit->fraction) return;
            hit = Hit{result.mFraction, body_id};
            wanted == detail::Wanted::closest ? UpdateEarlyOutFraction(result.mFraction) : ForceEarlyOut();
        }
    };

    template <class Vec>
    [[nodiscard]] std::optional<Hit> trace(const Ray<Vec>& ray, const detail::Segment<JPH::Real>& segment,
                                           detail::Wanted wanted) const {
        const JPH::RVec3 from(segment.from[0], segment.from[1], segment.from[2]);
        const JPH::RVec3 to(segment.to[0], segment.to[1], segment.to[2]);
        JPH::RayCastSettings settings;
        settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
        const JPH::ObjectLayerFilter every_layer;
        Search<Vec> search(*this, ray, wanted);
        system_->GetNarrowPhaseQuery().CastRay({from, JPH::Vec3(to - from)}, settings, search, {},
                                               layers != nullptr ? *layers : every_layer, search);
        return search.hit;
    }

    const JPH::PhysicsSystem* system_;
};

}  // namespace wary
