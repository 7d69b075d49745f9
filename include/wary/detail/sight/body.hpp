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

[[nodiscard]] constexpr bool has_point(PointMask points, std::size_t point) noexcept {
    return (points & point_bit(point)) != 0;
}

[[nodiscard]] constexpr PointMask without(PointMask points, PointMask others) noexcept {
    return static_cast<PointMask>(points & ~unsigned{others});
}

[[nodiscard]] constexpr std::uint8_t count_points(PointMask points) noexcept {
    std::uint8_t count = 0;
    for (unsigned left = points; left != 0; left &= left - 1) ++count;
    return count;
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
    if (!(target.radius > 0)) return 0;
    const double radius = detail::wide(target.radius);
    if (target.points.empty()) return radius;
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
    // One test for all the numbers. A sum of 32 finite 32nds cannot overflow.
    double sum = 0;
    float least_weight = 1;
    float most_weight = target.points.empty() ? 1 : 0;
    for (const BodyPoint<Vec>& point : target.points) {
        const Wide place = (detail::widen(target.position) + detail::widen(point.offset)) * (1.0 / 32);
        sum += detail::sum_of<Vec>(place) + detail::wide(point.weight);
        least_weight = detail::lesser(least_weight, point.weight);
        most_weight = detail::greater(most_weight, point.weight);
    }
    return detail::is_finite(sum) && least_weight >= 0 && most_weight > 0 && !target.points.overflowed();
}

/// The radius of a ball about the position that holds all that can be seen. 0 for bad points.
template <class Vec>
[[nodiscard]] double body_radius(const Target<Vec>& target) noexcept {
    if (!detail::has_valid_points(target)) return 0;
    double radius = detail::amount(target.radius);
    for (std::size_t i = 0; i < target.points.size(); ++i) {
        if (target.points[i].weight == 0) continue;
        const Wide way = detail::offset(target.position, detail::point_place(target, i));
        radius = detail::greater(radius, detail::measure<Vec>(way).length);
    }
    return radius;
}

}  // namespace wary::detail
