#pragma once

// An eye's own axes, and turns about its up.

#include <wary/detail/core/series.hpp>
#include <wary/detail/core/vector.hpp>

#include <optional>

namespace wary {
template <class Vec>
struct Eye;
}  // namespace wary

namespace wary::detail {

/// Three unit vectors at right angles.
struct Basis {
    Wide forward{};
    Wide left{};
    Wide up{};
};

/// From two unit vectors. Empty when `up` is zero or along `forward`.
[[nodiscard]] inline std::optional<Basis> basis_around(const Wide& forward, const Wide& up) noexcept {
    const Wide normal = cross(up, forward);
    if (dot(normal, normal) < 1e-12) return std::nullopt;
    const Wide left = unit(normal);
    return Basis{forward, left, cross(forward, left)};
}

/// The unit axis that the eye turns about; zero when it has none.
template <class Vec>
[[nodiscard]] Wide turning_axis([[maybe_unused]] const Eye<Vec>& eye) noexcept {
    if constexpr (dimensions<Vec> == 2) {
        return {0, 0, 1};
    } else {
        return detail::all_finite(eye.up) ? detail::unit(detail::widen(eye.up)) : Wide{};
    }
}

/// Empty when the eye is not finite, or its facing and up span no plane.
template <class Vec>
[[nodiscard]] std::optional<Basis> basis_of(const Eye<Vec>& eye) noexcept {
    if (!detail::all_finite(eye.position) || !detail::all_finite(eye.facing)) return std::nullopt;
    return detail::basis_around(detail::unit(detail::widen(eye.facing)), detail::turning_axis(eye));
}

[[nodiscard]] inline Wide turned(const Wide& v, const Wide& axis, double degrees) noexcept {
    const SineCosine turn = sine_cosine(degrees);
    const Wide along = axis * dot(v, axis);
    return along + (v - along) * turn.cosine + cross(axis, v) * turn.sine;
}

/// The degrees about a unit axis that bring `from` closest to `to`.
[[nodiscard]] inline double turn_between(const Wide& from, const Wide& to, const Wide& axis) noexcept {
    return arctangent(dot(cross(from, to), axis), dot(from, to) - dot(from, axis) * dot(to, axis));
}

}  // namespace wary::detail
