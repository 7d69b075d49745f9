#pragma once

#include <wary/core/angle.hpp>
#include <wary/core/id.hpp>
#include <wary/core/series.hpp>
#include <wary/core/vector.hpp>

#include <optional>

namespace wary {

/// The turns about `up`, measured from the present facing, that an eye passed through in its last
/// step. A target anywhere along them is in view. `camera_eye` fills this in.
struct Sweep {
    Angle low{};   ///< 0 or less
    Angle high{};  ///< 0 or more
};

/// An observer at one moment. Positive angles turn from +X to +Y in 2D, and by the right-hand
/// rule about `up` in 3D.
template <class Vec>
struct Eye {
    Vec position{0};
    Vec facing{0};  ///< any length but 0
    Vec up{0};      ///< 3D only; needed by vertical limits, cameras and outlines
    Id id = no_id;
    float sensitivity = 1;  ///< multiplies exposure: 0.5 for a drowsy guard
    Sweep sweep{};
};

namespace detail {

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
[[nodiscard]] Wide turning_axis(const Eye<Vec>& eye) noexcept {
    if constexpr (dimensions<Vec> == 2) {
        return {0, 0, 1};
    } else {
        return all_finite(eye.up) ? unit(widen(eye.up)) : Wide{};
    }
}

/// Empty when the eye is not finite, or its facing and up span no plane.
template <class Vec>
[[nodiscard]] std::optional<Basis> basis_of(const Eye<Vec>& eye) noexcept {
    if (!all_finite(eye.position) || !all_finite(eye.facing)) return std::nullopt;
    return basis_around(unit(widen(eye.facing)), turning_axis(eye));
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

}  // namespace detail

/// How far the eye must turn about `up` to face a point, -180..180 degrees. Empty when the point
/// is at the eye or not finite, or the eye is invalid.
template <class Vec>
[[nodiscard]] std::optional<Angle> bearing(const Eye<Vec>& eye, const detail::Given<Vec>& point) noexcept {
    const std::optional<detail::Basis> basis = detail::basis_of(eye);
    if (!basis || !detail::all_finite(point) || detail::coincide(eye.position, point)) return std::nullopt;
    const detail::Wide way = detail::offset(eye.position, point);
    return degrees(static_cast<float>(detail::turn_between(basis->forward, way, detail::turning_axis(eye))));
}

}  // namespace wary
