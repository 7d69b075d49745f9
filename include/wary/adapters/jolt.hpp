#pragma once

#include <wary/adapters/engine_query.hpp>

#include <Jolt/Jolt.h>  // before all of Jolt's other headers

#if JPH_VERSION_MAJOR * 100 + JPH_VERSION_MINOR < 502
#error "wary: JoltQuery needs Jolt 5.2 or later"
#endif

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/PhysicsSystem.h>

namespace wary {

template <>
struct VectorTraits<JPH::Vec3> {
    static std::array<float, 3> read(JPH::Vec3Arg v) noexcept { return {v.GetX(), v.GetY(), v.GetZ()}; }
    static JPH::Vec3 make(float x, float y, float z) noexcept { return {x, y, z}; }
};

template <>
struct VectorTraits<JPH::DVec3> {
    static std::array<double, 3> read(JPH::DVec3Arg v) noexcept { return {v.GetX(), v.GetY(), v.GetZ()}; }
    static JPH::DVec3 make(double x, double y, double z) noexcept { return {x, y, z}; }
};

/// Rays through a system of Jolt 5.2 or later; see `EngineQuery`. Convex shapes are solid, and meshes are
/// hollow. Many threads may use it. With this header, Jolt's vectors serve for all of wary.
class JoltQuery : public EngineQuery<JoltQuery, JPH::Real, 3> {
public:
    const JPH::ObjectLayerFilter* layers = nullptr;  ///< Which object layers block; all when null.

    /// By default the body's user data, where 0 is nobody: it is what every wall has.
    Id (*id_of)(const JPH::Body& body) = [](const JPH::Body& body) {
        return body.GetUserData() == 0 ? no_id : Id{body.GetUserData()};
    };

    /// Turn it off in a step listener or a contact callback. Jolt already holds the locks there, so a query
    /// that takes them never returns.
    bool lock_bodies = true;

    /// A clear ray is cast twice, so that it cannot slip between two shapes or triangles that abut. Turn it
    /// off to cast once.
    bool close_seams = true;

    explicit JoltQuery(const JPH::PhysicsSystem& system) noexcept : system_(&system) {}

private:
    friend EngineQuery;

    [[nodiscard]] bool may_be_id_0(const JPH::Body& body) const {
        return id_of == default_id_of_ && id_of(body) == no_id && !body.IsStatic();
    }

    /// One cast, which adds what it meets to its own copy of a search.
    template <class Search>
    struct Cast final : JPH::CastRayCollector, JPH::BodyFilter {
        decltype(JoltQuery::id_of) id_of;
        Search search;
        Id id = no_id;
        float opacity = 1;

        Cast(const JoltQuery& query, const Search& start) : id_of(query.id_of), search(start) {}

        [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
            return !body.IsSensor() && !search.skips(id_of(body));
        }

        // Jolt has unlocked the body by the time that its hits come in, so this asks all about it now.
        void OnBody(const JPH::Body& body) override {
            id = id_of(body);
            opacity = search.opacity(body);
        }

        void AddHit(const JPH::RayCastResult& result) override {
            search.add(opacity, detail::wide(result.mFraction), id);
            if (opacity < 1) opacity = 0;  // Its other faces add nothing.
            if (search.is_done()) return ForceEarlyOut();
            if (search.wall) UpdateEarlyOutFraction(search.wall->fraction);
        }
    };

    /// Jolt's rays can slip between two shapes, or two triangles, that abut. But then the rays just to each
    /// side are both stopped, which is not so for a ray that runs beside a wall.
    template <class Search>
    void trace_segment(const detail::Segment& segment, Search& search) const {
        const detail::Wide way = segment.to - segment.from;
        const auto cast_from = [&, start = search](const detail::Wide& from) {
            const JPH::RRayCast ray(detail::narrow<JPH::RVec3>(from), detail::narrow<JPH::Vec3>(way));
            JPH::RayCastSettings settings;
            settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
            const JPH::ObjectLayerFilter every_layer;
            Cast<Search> one(*this, start);
            (lock_bodies ? system_->GetNarrowPhaseQuery() : system_->GetNarrowPhaseQueryNoLock())
                .CastRay(ray, settings, one, {}, layers != nullptr ? *layers : every_layer, one);
            return one.search;
        };
        search = cast_from(segment.from);
        if (search.is_done() || !close_seams) return;

        // Level geometry has no seam that lies in this direction, or square to it.
        const detail::Wide aside = detail::unit(detail::cross(way, {0.8137, 0.4621, 0.3527}));
        const double size = detail::largest_component(segment.from) + detail::largest_component(way);
        const detail::Wide shift = aside * (1e-4 + 16 * segment.rounding * size);
        const auto reach_of = [](const std::optional<Hit>& wall) { return wall ? wall->fraction : 2.f; };
        const std::optional<Hit> left = cast_from(segment.from + shift).wall;
        if (reach_of(left) >= reach_of(search.wall)) return;
        const std::optional<Hit> right = cast_from(segment.from - shift).wall;
        if (reach_of(right) < reach_of(search.wall))
            search.wall = reach_of(right) > reach_of(left) ? right : left;
    }

    const JPH::PhysicsSystem* system_;
    decltype(id_of) default_id_of_ = id_of;
};

}  // namespace wary
