#pragma once

// A ray as the engines' shapes meet it.
//
// An engine rounds each shape's place and size, so two shapes that were meant to abut can have a gap
// between them. To close it, every shape gets a skin: on each axis, about one rounding step of its
// own coordinates.

#include <wary/core.hpp>

namespace wary::detail {

/// In the engine's units, and in the world's space or a shape's own.
struct Segment {
    Wide from{};
    Wide to{};
    double rounding = 0;  ///< the skin that a coordinate of 1 needs
    Wide skin{};          ///< what the shape's place in the world needs
};

inline Wide magnitudes(const Wide& v) noexcept { return {std::fabs(v.x), std::fabs(v.y), std::fabs(v.z)}; }

/// Nothing when the scale is bad, or the finite ray is too far out for an engine to square it.
template <class Scalar, class Vec>
std::optional<Segment> to_engine(const Ray<Vec>& ray, float scale) noexcept {
    const double factor = finite_or_zero(scale);
    const Wide from = detail::widen(ray.from) * factor;
    const Wide to = detail::widen(ray.to) * factor;
    if (factor == 0 || largest_component(from) > 1e18 || largest_component(to) > 1e18) {
        return std::nullopt;
    }
    // The ends draw in by 0.04 mm on each axis, so that a floor does not hide the feet that rest on it.
    const auto inset = [](double run) { return clamp(run / 4, -4e-5, 4e-5); };
    const Wide inward{inset(to.x - from.x), inset(to.y - from.y), inset(to.z - from.z)};
    return Segment{from + inward, to - inward,
                   0.85 * static_cast<double>(std::numeric_limits<Scalar>::epsilon())};
}

/// Engines square the length, so it must not vanish when squared.
template <class Scalar>
bool has_length(const Segment& segment) noexcept {
    const auto run = [](double from, double to) {
        return static_cast<double>(static_cast<Scalar>(to) - static_cast<Scalar>(from));
    };
    return largest_component({run(segment.from.x, segment.to.x), run(segment.from.y, segment.to.y),
                              run(segment.from.z, segment.to.z)}) > 1e-18;
}

/// The segment in the space that has this origin and these axes.
inline Segment to_local(const Segment& segment, const Wide& origin,
                        const std::array<Wide, 3>& axes) noexcept {
    const auto turned = [](const Wide& v, const Wide& x, const Wide& y, const Wide& z) {
        return Wide{dot(v, x), dot(v, y), dot(v, z)};
    };
    return {turned(segment.from - origin, axes[0], axes[1], axes[2]),
            turned(segment.to - origin, axes[0], axes[1], axes[2]), segment.rounding,
            turned(segment.skin + magnitudes(origin) * segment.rounding, magnitudes(axes[0]),
                   magnitudes(axes[1]), magnitudes(axes[2]))};
}

/// The fraction at which the segment enters a box and its skin; 0 when it starts inside.
inline std::optional<double> enter_box(const Segment& segment, const Wide& centre,
                                       const Wide& half_size) noexcept {
    const Wide own_skin = (magnitudes(centre) + half_size) * segment.rounding;
    const Wide reach = half_size + segment.skin + own_skin;
    const Wide middle = centre - segment.from;
    const auto crossing = detail::cross_box<3>(segment.to - segment.from, middle - reach, middle + reach);
    return crossing ? std::optional<double>(crossing->enter) : std::nullopt;
}

/// The fraction at which the segment passes through a triangle and its skin, from either side.
inline std::optional<double> enter_triangle(const Segment& segment,
                                            const std::array<Wide, 3>& corners) noexcept {
    const Wide normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const double start = dot(normal, segment.from - corners[0]);
    const double end = dot(normal, segment.to - corners[0]);
    if (start == end || lesser(start, end) > 0 || greater(start, end) < 0) return std::nullopt;

    const double fraction = start / (start - end);
    const Wide point = segment.from + (segment.to - segment.from) * fraction;
    for (std::size_t i = 0; i < 3; ++i) {
        const Wide& next = corners[(i + 1) % 3];
        const Wide inward = cross(normal, next - corners[i]);
        const Wide size = magnitudes(corners[i]) + magnitudes(next) + Wide{1, 1, 1};
        const double skin = dot(magnitudes(inward), segment.skin + size * segment.rounding);
        if (dot(inward, point - corners[i]) < -skin) return std::nullopt;
    }
    return fraction;
}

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

/// The fraction at which the segment enters a convex shape and its skin; 0 when it starts inside. It is Gino
/// van den Bergen's GJK ray cast, in double, because in float it is wrong by centimetres on a long wall.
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
