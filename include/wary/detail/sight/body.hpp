#pragma once

// A body is its points. A target with none has one, at its position.

#include <wary/core/ray.hpp>
#include <wary/sight/eye.hpp>
#include <wary/sight/target.hpp>

#include <cstddef>
#include <cstdint>

namespace wary::detail {

/// One bit for each body point.
using PointMask = std::uint8_t;
static_assert(max_body_points <= 8);

[[nodiscard]] constexpr PointMask point_bit(std::size_t point) noexcept {
    return static_cast<PointMask>(1U << point);
}

template <class Vec>
[[nodiscard]] std::size_t point_count(const Target<Vec>& target) noexcept {
    return target.points.empty() ? 1 : target.points.size();
}

template <class Vec>
[[nodiscard]] Vec point_place(const Target<Vec>& target, std::size_t point) noexcept {
    if (target.points.empty()) return target.position;
    return detail::narrow<Vec>(detail::widen(target.position) + detail::widen(target.points[point].offset));
}

/// As much of the target's ball as fits around the point.
template <class Vec>
[[nodiscard]] double point_radius(const Target<Vec>& target, std::size_t point) noexcept {
    const double radius = detail::greater(detail::wide(target.radius), 0.0);
    if (radius == 0 || target.points.empty()) return radius;
    return detail::greater(radius - detail::measure<Vec>(detail::widen(target.points[point].offset)).length,
                           0.0);
}

template <class Vec>
[[nodiscard]] Ray<Vec> ray_to_point(const Eye<Vec>& eye, const Target<Vec>& target,
                                    std::size_t point) noexcept {
    return {eye.position, detail::point_place(target, point), eye.id, target.id};
}

/// Whether the body points, if there are any, are finite and have some weight between them.
template <class Vec>
[[nodiscard]] bool has_valid_points(const Target<Vec>& target) noexcept {
    bool any_weight = target.points.empty();
    for (const BodyPoint<Vec>& point : target.points) {
        // One test for all four numbers. A sum of finite quarters cannot overflow.
        const Wide place = (detail::widen(target.position) + detail::widen(point.offset)) * 0.25;
        if (!detail::is_finite(place.x + place.y + place.z + detail::wide(point.weight)) || point.weight < 0)
            return false;
        any_weight = any_weight || point.weight > 0;
    }
    return any_weight && !target.points.overflowed();
}

/// The radius of a ball about the position that holds all that can be seen. 0 for bad points.
template <class Vec>
[[nodiscard]] double body_radius(const Target<Vec>& target) noexcept {
    if (!detail::has_valid_points(target)) return 0;
    double radius = detail::amount(target.radius);
    for (std::size_t i = 0; i < target.points.size(); ++i) {
        if (target.points[i].weight > 0)
            radius =
                detail::greater(radius, detail::distance(target.position, detail::point_place(target, i)));
    }
    return radius;
}

}  // namespace wary::detail
