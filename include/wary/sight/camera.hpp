#pragma once

#include <wary/core/fields.hpp>
#include <wary/core/problem.hpp>
#include <wary/core/step.hpp>
#include <wary/detail/sight/pan.hpp>
#include <wary/sight/eye.hpp>

#include <optional>

namespace wary {

/// How a security camera sweeps and tracks.
struct CameraProfile {
    Angle half_arc = degrees(30);
    float leg_seconds = 1.5f;
    float rest_seconds = 1.5f;
    Angle turn_rate = degrees(60);
};

template <>
struct FieldTable<CameraProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.half_arc, "CameraProfile::half_arc", quantity::half_angle,
                    "How far it turns to each side of its mount. 0 is a fixed camera.");
        table.field(t.leg_seconds, "CameraProfile::leg_seconds", quantity::positive_seconds,
                    "The time to sweep from one end of the arc to the other.");
        table.field(t.rest_seconds, "CameraProfile::rest_seconds", quantity::seconds,
                    "The pause at each end of the arc.");
        table.field(t.turn_rate, "CameraProfile::turn_rate", {"degrees", quantity::factor.rule},
                    "How far it turns each second while it tracks a target.");
    }
};

/// A new camera points along its mount, and is about to swing toward the positive end.
struct Camera {
    double pan_degrees = 0;  ///< from the mount's facing, -180..180
    double rested = 0;       ///< seconds spent at the present end
    bool rising = true;      ///< whether it is making for the positive end, or resting there
    bool tracking = false;
    float swept_low_degrees = 0;  ///< the pans that the last step covered, less the present one
    float swept_high_degrees = 0;
};

struct CameraEvents {
    bool tracking_began = false;
    bool tracking_ended = false;
};

using CameraStep = Step<Camera, CameraEvents>;

[[nodiscard]] inline std::optional<Problem> validate(const CameraProfile& profile) noexcept {
    return detail::first_problem(profile);
}

/// Turns toward `target_bearing`, which is measured from the mount (see `bearing`), but not past
/// the arc. With a `half_arc` of 180 it takes the short way round. With no bearing, it sweeps on
/// from wherever it points.
[[nodiscard]] inline CameraStep advance(Camera camera, const CameraProfile& profile,
                                        std::optional<Angle> target_bearing, float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    if (!detail::is_time_step(dt)) return {camera, {}};
    const double arc = detail::lesser(detail::amount(profile.half_arc.degrees()), 180.0);
    detail::Pan pan{detail::clamp(camera.pan_degrees, -arc, arc), camera.rested, camera.rising};
    const bool tracking = target_bearing && detail::is_finite(target_bearing->degrees());
    if (tracking) {
        const double most = detail::amount(profile.turn_rate.degrees()) * detail::wide(dt);
        detail::track(pan, arc, detail::wide(target_bearing->degrees()), most);
    } else {
        detail::swing(pan, arc, detail::amount(profile.leg_seconds), detail::amount(profile.rest_seconds),
                      detail::wide(dt));
    }
    return {{pan.degrees, pan.rested, pan.rising, tracking, static_cast<float>(pan.swept_low),
             static_cast<float>(pan.swept_high)},
            {tracking && !camera.tracking, !tracking && camera.tracking}};
}

/// Sweeps.
[[nodiscard]] inline CameraStep advance(Camera camera, const CameraProfile& profile, float dt) noexcept {
    return wary::advance(camera, profile, std::nullopt, dt);
}

/// The eye to look with. It covers all that the last step swept, so no step is long enough to pass
/// over a target. A 3D mount that pans needs an `up`; without one the eye is invalid.
template <class Vec>
[[nodiscard]] Eye<Vec> camera_eye(const Camera& camera, Eye<Vec> mount) noexcept {
    mount.sweep = {degrees(camera.swept_low_degrees), degrees(camera.swept_high_degrees)};
    if (camera.pan_degrees == 0) return mount;
    const std::optional<detail::Basis> basis = detail::basis_of(mount);
    mount.facing = detail::narrow<Vec>(
        basis ? detail::turned(basis->forward, detail::turning_axis(mount), camera.pan_degrees)
              : detail::Wide{});
    return mount;
}

}  // namespace wary
