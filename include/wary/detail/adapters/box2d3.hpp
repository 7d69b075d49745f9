#pragma once

// Box2D 3 lists the shapes near a box, but not those near a ray. So a slanting ray is cut into pieces,
// each with a small box.

#include <wary/detail/adapters/box2d_shapes.hpp>

#include <box2d/box2d.h>

#ifndef B2_DEFAULT_MASK_BITS
#error "wary: Box2D3Query needs Box2D 3.1 or later"
#endif

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

namespace wary::detail {

[[nodiscard]] inline std::optional<double> enter_box2d3_shape(const Segment& segment, b2ShapeId shape) {
    const b2AABB bounds = ::b2Shape_GetAABB(shape);
    const Wide low = detail::from_box2d(bounds.lowerBound);
    const Wide high = detail::from_box2d(bounds.upperBound);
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
b2TreeStats overlap_box2d3(Overlap overlap, b2WorldId world, Rest... rest) {
    if constexpr (std::is_invocable_v<Overlap, b2WorldId, Rest...>) {
        return overlap(world, rest...);
    } else {
        return overlap(world, {}, rest...);
    }
}

template <class Query, class Search>
class Box2D3Trace {
public:
    Box2D3Trace(const Query& query, const Segment& segment, Search& search)
        : query_(&query), segment_(segment), search_(&search) {}

    void run(b2WorldId world) {
        constexpr double metres_across = 4;
        const Wide way = segment_.to - segment_.from;
        const double across = detail::lesser(std::fabs(way.x), std::fabs(way.y));
        const double boxes = across / (metres_across * detail::wide(::b2GetLengthUnitsPerMeter()));
        pieces_ = 1 + static_cast<int>(detail::lesser(boxes, 63.0));

        const auto on_shape = [](b2ShapeId shape, void* self) {
            return static_cast<Box2D3Trace*>(self)->test(shape);
        };
        const auto point_at = [&](int piece) {
            const Wide point = segment_.from + way * (static_cast<double>(piece) / pieces_);
            return b2Vec2{static_cast<float>(point.x), static_cast<float>(point.y)};
        };
        for (piece_ = 0; piece_ < pieces_ && !search_->wall; ++piece_) {
            const b2Vec2 start = point_at(piece_);
            const b2Vec2 end = point_at(piece_ + 1);
            const b2TreeStats stats = detail::overlap_box2d3(
                &::b2World_OverlapAABB, world, b2AABB{::b2Min(start, end), ::b2Max(start, end)},
                b2QueryFilter{~std::uint64_t{0}, query_->layers}, +on_shape, this);
            // A world that is stepping searches nothing. One that has contacts cannot simply be empty.
            if (stats.nodeVisits == 0 && ::b2World_GetCounters(world).contactCount > 0) search_->wall = Hit{};
        }
    }

private:
    /// Returns whether to go on. A shape counts in the piece where the ray enters it.
    bool test(b2ShapeId shape) {
        const std::optional<double> fraction = detail::enter_box2d3_shape(segment_, shape);
        if (!fraction || ::b2Shape_IsSensor(shape)) return true;
        if (detail::lesser(static_cast<int>(*fraction * pieces_), pieces_ - 1) != piece_) return true;
        const Id id = query_->id_of(shape);
        if (search_->skips(id)) return true;

        const float opacity = search_->opacity(shape);
        const auto chain = static_cast<std::uintptr_t>(::b2Shape_GetParentChain(shape).index1);
        if (chain == 0 || chains_.admit(chain, opacity)) search_->add(opacity, *fraction, id);
        return !search_->is_done();
    }

    const Query* query_;
    Segment segment_;
    Search* search_;
    int pieces_ = 1;
    int piece_ = 0;
    CrossedChains chains_;
};

}  // namespace wary::detail
