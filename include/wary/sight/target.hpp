#pragma once

#include <wary/core/fixed_list.hpp>
#include <wary/core/id.hpp>
#include <wary/core/vector.hpp>

#include <cstddef>

namespace wary {

inline constexpr std::size_t max_body_points = 8;

/// A place on a target to cast a ray at: the head, the chest, a foot.
template <class Vec>
struct BodyPoint {
    Vec offset{0};     ///< from the target's position, along the world's axes
    float weight = 1;  ///< relative to the other points; at 0 it gets no ray
};

/// Someone who may be seen, at one moment. It converts from a position.
template <class Vec>
struct Target {
    Vec position{0};
    Id id = no_id;
    Vec velocity{0};   ///< only remembered; `motion` is what makes movement show
    float radius = 0;  ///< in view when any of this ball is, or any body point
    // Each multiplies exposure: 1 is neutral, 0 is invisible, and above 1 is allowed.
    float light = 1;
    float stance = 1;
    float motion = 1;
    float disguise = 1;
    FixedList<BodyPoint<Vec>, max_body_points> points{};  ///< with none, one ray goes to `position`

    Target() noexcept = default;
    Target(const Vec& where, Id who = no_id) noexcept : position(where), id(who) {}
};

namespace detail {

template <class Vec>
[[nodiscard]] Vec place_of(const BodyPoint<Vec>& point, const Target<Vec>& target) noexcept {
    return narrow<Vec>(widen(target.position) + widen(point.offset));
}

/// Whether the body points, if there are any, are finite and have some weight between them.
template <class Vec>
[[nodiscard]] bool has_valid_points(const Target<Vec>& target) noexcept {
    bool any_weight = target.points.empty();
    for (const BodyPoint<Vec>& point : target.points) {
        if (!all_finite(point.offset) || !all_finite(place_of(point, target))) return false;
        if (!is_finite(point.weight) || point.weight < 0) return false;
        any_weight = any_weight || point.weight > 0;
    }
    return any_weight && !target.points.overflowed();
}

}  // namespace detail
}  // namespace wary
