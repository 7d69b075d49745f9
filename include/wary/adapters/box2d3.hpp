#pragma once

#include <wary/adapters/engine_query.hpp>
#include <wary/detail/adapters/box2d_shapes.hpp>

#include <box2d/box2d.h>

#ifndef B2_DEFAULT_MASK_BITS
#error "wary: Box2D3Query needs Box2D 3.1 or later"
#endif

namespace wary {

/// Rays through a world of Box2D 3.1 or 3.2; see `EngineQuery`. Segments and chains have no inside. Many
/// threads may use it while the world is not stepping. Box2D hides a shape whose mask bits are 0 from every
/// query.
class Box2D3Query : public EngineQuery<Box2D3Query, float, 2> {
public:
    std::uint64_t layers = ~std::uint64_t{0};  ///< A shape blocks only if its category bits share one.

    /// By default the body's user data, read as a number. Null is nobody: it is what every wall has.
    Id (*id_of)(b2ShapeId shape) = [](b2ShapeId shape) {
        return detail::box2d_id(::b2Body_GetUserData(::b2Shape_GetBody(shape)), 0);
    };

    explicit Box2D3Query(b2WorldId world) noexcept : world_(world) {}

private:
    friend EngineQuery;

    [[nodiscard]] bool may_be_id_0(b2ShapeId shape) const {
        return id_of == default_id_of_ && id_of(shape) == no_id &&
               ::b2Body_GetType(::b2Shape_GetBody(shape)) != b2_staticBody;
    }

    /// Box2D lists the shapes near a box, but not those near a ray. So a slanting ray is cut into pieces,
    /// each with a small box. A shape counts in the piece where the ray enters it.
    template <class Search>
    void trace_segment(const detail::Segment& segment, Search& search) const {
        constexpr double metres_across = 4;
        const detail::Wide way = segment.to - segment.from;
        const double across = detail::lesser(std::fabs(way.x), std::fabs(way.y));
        const double boxes = across / (metres_across * detail::wide(::b2GetLengthUnitsPerMeter()));
        const int pieces = 1 + static_cast<int>(detail::lesser(boxes, 63.0));

        int piece = 0;
        detail::CrossedChains chains;
        auto test = [&](b2ShapeId shape) {  // Returns whether to go on.
            const std::optional<double> fraction = enter_shape(segment, shape);
            if (!fraction || ::b2Shape_IsSensor(shape) || search.skips(id_of(shape))) return true;
            if (detail::lesser(static_cast<int>(*fraction * pieces), pieces - 1) != piece) return true;
            const float opacity = search.opacity(shape);
            const auto chain = static_cast<std::uintptr_t>(::b2Shape_GetParentChain(shape).index1);
            if (chain == 0 || chains.admit(chain, opacity)) search.add(opacity, *fraction, id_of(shape));
            return !search.is_done();
        };
        const auto call_test = [](b2ShapeId shape, void* self) {
            return (*static_cast<decltype(test)*>(self))(shape);
        };
        for (; piece < pieces && !search.wall; ++piece) {
            const auto start = detail::narrow<b2Vec2>(segment.from + way * (1.0 * piece / pieces));
            const auto end = detail::narrow<b2Vec2>(segment.from + way * ((piece + 1.0) / pieces));
            const b2TreeStats stats =
                overlap_box(&::b2World_OverlapAABB, world_, b2AABB{::b2Min(start, end), ::b2Max(start, end)},
                            b2QueryFilter{~std::uint64_t{0}, layers}, +call_test, &test);
            // A world that is stepping searches nothing. One that has contacts cannot simply be empty.
            if (stats.nodeVisits == 0 && ::b2World_GetCounters(world_).contactCount > 0) search.wall = Hit{};
        }
    }

    [[nodiscard]] static std::optional<double> enter_shape(const detail::Segment& segment, b2ShapeId shape) {
        const b2AABB bounds = ::b2Shape_GetAABB(shape);
        const detail::Wide low = detail::widen(bounds.lowerBound);
        const detail::Wide high = detail::widen(bounds.upperBound);
        if (!detail::enter_box(segment, (low + high) * 0.5, (high - low) * 0.5)) return std::nullopt;

        const auto enter = [&](const b2Vec2* points, int count, float radius) {
            return detail::enter_box2d_hull(segment, ::b2Body_GetTransform(::b2Shape_GetBody(shape)), points,
                                            count, radius);
        };
        const b2ShapeType type = ::b2Shape_GetType(shape);
        if (type == b2_polygonShape) {
            const b2Polygon polygon = ::b2Shape_GetPolygon(shape);
            return enter(polygon.vertices, polygon.count, polygon.radius);
        }
        if (type == b2_circleShape) {
            const b2Circle circle = ::b2Shape_GetCircle(shape);
            return enter(&circle.center, 1, circle.radius);
        }
        if (type == b2_capsuleShape) {
            const b2Capsule capsule = ::b2Shape_GetCapsule(shape);
            return enter(std::array{capsule.center1, capsule.center2}.data(), 2, capsule.radius);
        }
        const b2Segment edge =
            type == b2_segmentShape ? ::b2Shape_GetSegment(shape) : ::b2Shape_GetChainSegment(shape).segment;
        return enter(std::array{edge.point1, edge.point2}.data(), 2, 0);
    }

    /// Since Box2D 3.2, the box is measured from an origin that comes before it.
    template <class Overlap, class... Rest>
    static b2TreeStats overlap_box(Overlap overlap, b2WorldId world, Rest... rest) {
        if constexpr (std::is_invocable_v<Overlap, b2WorldId, Rest...>) {
            return overlap(world, rest...);
        } else {
            return overlap(world, {}, rest...);
        }
    }

    b2WorldId world_;
    decltype(id_of) default_id_of_ = id_of;
};

}  // namespace wary
