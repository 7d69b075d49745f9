#pragma once

#include <wary/core/fixed_list.hpp>
#include <wary/core/id.hpp>
#include <wary/detail/core/vector.hpp>

#include <cstddef>

namespace wary {

inline constexpr std::size_t max_body_points = 8;

/// A place on a target to cast a ray at: the head, the chest, a foot.
template <class Vec>
struct BodyPoint {
    Vec offset{0};     ///< from the target's position, along the world's axes
    float weight = 1;  ///< relative to the other points; at 0 the point plays no part
};

/// Someone who may be seen, at one moment. It converts from a position.
template <class Vec>
struct Target {
    Vec position{0};
    Id id = no_id;
    Vec velocity{0};  ///< only remembered; `motion` is what makes movement show
    /// With no points, he is in view when any of this ball is. With points, only they count, and a
    /// point inside the ball stands for as much of the ball as fits around it.
    float radius = 0;
    // Each multiplies exposure: 1 is neutral, 0 is invisible, and above 1 is allowed.
    float light = 1;
    float stance = 1;
    float motion = 1;
    float disguise = 1;
    FixedList<BodyPoint<Vec>, max_body_points> points{};  ///< with none, one ray goes to `position`
    Kind kind = 0;  ///< only remembered, and carried back by events and leads

    Target() noexcept = default;
    Target(const Vec& where, Id who = no_id) noexcept : position(where), id(who) {}

    template <class Other>
    Target(const Target<Other>& /*mistake*/) noexcept {
        static_assert(detail::never<Other>, "wary: use one vector type for the eye and the target");
    }
};

}  // namespace wary
