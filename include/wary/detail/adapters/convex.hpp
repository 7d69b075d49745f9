#pragma once

// A ray against any convex shape, by Gino van den Bergen's GJK ray cast. It works in double, because
// in float the same method is wrong by centimetres on a long wall.

#include <wary/detail/adapters/segment.hpp>

namespace wary::detail {

/// A point, edge, triangle or tetrahedron whose corners are on a shape.
struct Simplex {
    std::array<Wide, 4> corners{};
    std::size_t size = 0;
};

/// A point's foot on the line, plane or space through a simplex.
struct Foot {
    Wide offset{};                    ///< from the point
    std::array<double, 4> weights{};  ///< of the corners; all are positive when the foot is in the simplex
};

inline Foot foot_on(const Simplex& simplex, const Wide& point) noexcept {
    const Wide a = simplex.corners[0] - point;
    if (simplex.size == 1) return {a, {1}};

    const Wide b = simplex.corners[1] - point;
    const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
    if (simplex.size == 2) {
        const Wide edge = b - a;
        return {a - edge * share(dot(a, edge), dot(edge, edge)), {dot(b, edge), -dot(a, edge)}};
    }

    const Wide c = simplex.corners[2] - point;
    const Wide normal = cross(b - a, c - a);
    const auto volume = [](const Wide& u, const Wide& v, const Wide& w) { return dot(u, cross(v, w)); };
    if (simplex.size == 3) {
        return {normal * share(dot(a, normal), dot(normal, normal)),
                {volume(normal, b, c), volume(normal, c, a), volume(normal, a, b)}};
    }

    const Wide d = simplex.corners[3] - point;
    const double sign = dot(normal, d - a) < 0 ? -1 : 1;
    return {
        {},
        {sign * volume(b, c, d), -sign * volume(a, c, d), sign * volume(a, b, d), -sign * volume(a, b, c)}};
}

/// The way from a point to the nearest point of a simplex, which keeps only the corners around that one.
// NOLINTNEXTLINE(misc-no-recursion): three deep at most
inline Wide shrink_toward(Simplex& simplex, const Wide& point) noexcept {
    const Simplex whole = simplex;
    const Foot foot = foot_on(whole, point);
    std::optional<Wide> nearest;
    for (std::size_t dropped = 0; dropped < whole.size; ++dropped) {
        if (!(foot.weights[dropped] <= 0)) continue;
        Simplex side = whole;
        side.corners[dropped] = side.corners[--side.size];
        const Wide way = shrink_toward(side, point);
        if (!nearest || dot(way, way) < dot(*nearest, *nearest)) {
            nearest = way;
            simplex = side;
        }
    }
    return nearest.value_or(foot.offset);
}

/// The fraction at which the segment enters a convex shape and its skin; 0 when it starts inside.
/// `farthest(direction)` is the shape's farthest point in a direction of length 1.
template <class Farthest>
std::optional<double> enter_convex(const Segment& segment, const Farthest& farthest) {
    constexpr double touching = 1e-5;  // of the engine's units
    constexpr int most_steps = 64;

    const Wide way = segment.to - segment.from;
    double fraction = 0;
    Simplex simplex;
    Wide outward = unit(segment.from);
    if (dot(outward, outward) == 0) outward = {1, 0, 0};
    for (int step = 0; step < most_steps; ++step) {
        Wide corner = farthest(outward);
        const Wide skin = segment.skin + magnitudes(corner) * segment.rounding;
        corner = corner + Wide{std::copysign(skin.x, outward.x), std::copysign(skin.y, outward.y),
                               std::copysign(skin.z, outward.z)};

        // All of the shape is behind the plane through that corner, so the ray can skip to the plane.
        const double gap = dot(outward, segment.from + way * fraction - corner) - touching / 2;
        if (gap > 0) {
            const double approach = -dot(outward, way);
            if (gap > approach * (1 - fraction)) return std::nullopt;
            fraction += gap / approach;
        }

        simplex.corners[simplex.size++] = corner;
        const Wide inward = shrink_toward(simplex, segment.from + way * fraction);
        const double left = std::sqrt(dot(inward, inward));
        if (!(left > touching)) break;
        outward = inward * (-1 / left);
    }
    return fraction;
}

}  // namespace wary::detail
