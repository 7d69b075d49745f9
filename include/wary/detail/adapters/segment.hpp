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

}  // namespace wary::detail
