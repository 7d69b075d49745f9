#pragma once

#include <wary/core/angle.hpp>
#include <wary/core/id.hpp>
#include <wary/detail/sight/basis.hpp>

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
