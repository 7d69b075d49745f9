#pragma once

#include <wary/detail/adapters/segment.hpp>

#include <Jolt/Jolt.h>  // before all of Jolt's other headers

#if JPH_VERSION_MAJOR * 100 + JPH_VERSION_MINOR < 502
#error "wary: JoltQuery needs Jolt 5.2 or later"
#endif

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <optional>

namespace wary::detail {

/// One cast, which adds what it meets to its own copy of a search.
template <class Query, class Search>
class JoltCast final : JPH::CastRayCollector, JPH::BodyFilter {
public:
    Search search;

    JoltCast(const Query& query, const Search& start) : search(start), query_(&query) {}

    void run(const JPH::NarrowPhaseQuery& world, const Wide& from, const Wide& way) {
        const auto real = [](double value) { return static_cast<JPH::Real>(value); };
        const JPH::RRayCast ray(
            JPH::RVec3(real(from.x), real(from.y), real(from.z)),
            JPH::Vec3(detail::to_float(way.x), detail::to_float(way.y), detail::to_float(way.z)));
        JPH::RayCastSettings settings;
        settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
        const JPH::ObjectLayerFilter every_layer;
        world.CastRay(ray, settings, *this, {}, query_->layers != nullptr ? *query_->layers : every_layer,
                      *this);
    }

private:
    [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override {
        return !body.IsSensor() && !search.skips(query_->id_of(body));
    }

    // Jolt has unlocked the body by the time that its hits come in, so this asks all about it now.
    void OnBody(const JPH::Body& body) override {
        id_ = query_->id_of(body);
        opacity_ = search.opacity(body);
    }

    void AddHit(const JPH::RayCastResult& result) override {
        search.add(opacity_, detail::wide(result.mFraction), id_);
        if (opacity_ < 1) opacity_ = 0;  // its other faces add nothing
        if (search.is_done()) {
            ForceEarlyOut();
        } else if (search.wall) {
            UpdateEarlyOutFraction(search.wall->fraction);
        }
    }

    const Query* query_;
    Id id_ = no_id;
    float opacity_ = 1;
};

/// Jolt's rays can slip between two shapes, or two triangles, that abut. But then the rays just to each
/// side are both stopped, which is not so for a ray that runs beside a wall.
template <class Query, class Search>
void trace_jolt(const JPH::NarrowPhaseQuery& world, const Query& query, const Segment& segment,
                Search& search) {
    const Search start = search;
    const Wide way = segment.to - segment.from;
    const auto shifted = [&](const Wide& shift) {
        JoltCast<Query, Search> cast(query, start);
        cast.run(world, segment.from + shift, way);
        return cast.search;
    };
    search = shifted({});
    if (search.is_done() || !query.close_seams) return;

    // Level geometry has no seam that lies in this direction, or square to it.
    const Wide aside = detail::unit(detail::cross(way, {0.8137, 0.4621, 0.3527}));
    const double size = detail::largest_component(segment.from) + detail::largest_component(way);
    const Wide shift = aside * (1e-4 + 16 * segment.rounding * size);
    const auto reach_of = [](const std::optional<Hit>& wall) { return wall ? wall->fraction : 2.f; };
    const std::optional<Hit> left = shifted(shift).wall;
    if (reach_of(left) >= reach_of(search.wall)) return;
    const std::optional<Hit> right = shifted(shift * -1).wall;
    if (reach_of(right) < reach_of(search.wall))
        search.wall = reach_of(right) > reach_of(left) ? right : left;
}

}  // namespace wary::detail
