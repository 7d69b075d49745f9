#pragma once

#include <wary/core/problem.hpp>
#include <wary/core/step.hpp>
#include <wary/sight/eye.hpp>

#include <cmath>
#include <optional>

namespace wary {

struct CameraProfile {
    Angle half_arc = degrees(30);   ///< 0..180 degrees to each side of the mount; 0 is a fixed camera
    float leg_seconds = 1.5f;       ///< from one end to the other; above 0
    float rest_seconds = 1.5f;      ///< at each end
    Angle turn_rate = degrees(60);  ///< each second, while tracking
};

/// A new camera points along its mount, and is about to swing toward the positive end.
struct Camera {
    double pan_degrees = 0;  ///< from the mount's facing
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
    return detail::Rules{}
        .half_turn(profile.half_arc, "CameraProfile::half_arc")
        .positive(profile.leg_seconds, "CameraProfile::leg_seconds")
        .not_negative(profile.rest_seconds, "CameraProfile::rest_seconds")
        .not_negative(profile.turn_rate.degrees(), "CameraProfile::turn_rate")
        .problem();
}

namespace detail {

struct PanRange {
    double low = 0;
    double high = 0;

    void cover(double pan) noexcept {
        low = lesser(low, pan);
        high = greater(high, pan);
    }
};

inline void swing(Camera& camera, PanRange& covered, const CameraProfile& profile, double arc,
                  double dt) noexcept {
    const double leg = amount(profile.leg_seconds);
    if (arc == 0 || leg == 0) return;
    const double half_period = leg + amount(profile.rest_seconds);
    const double speed = 2 * arc / leg;

    // Work along the present leg and its rest. The other half of the period is their mirror image.
    double side = camera.rising ? 1 : -1;
    const double along = side * camera.pan_degrees;
    double time = (along < arc ? (along + arc) / speed : lesser(leg + camera.rested, half_period)) + dt;
    if (time >= half_period) covered.cover(side * arc);
    if (time >= 2 * half_period) covered.cover(-side * arc);
    time = std::fmod(time, 2 * half_period);
    if (time >= half_period) {
        time -= half_period;
        side = -side;
    }
    camera.rising = side > 0;
    camera.pan_degrees = side * (time < leg ? time * speed - arc : arc);
    camera.rested = greater(time - leg, 0.0);
}

inline void track(Camera& camera, const CameraProfile& profile, double goal, double dt) noexcept {
    const double most = amount(profile.turn_rate.degrees()) * dt;
    camera.pan_degrees = clamp(goal, camera.pan_degrees - most, camera.pan_degrees + most);
    camera.rested = 0;
}

}  // namespace detail

/// Turns toward `target_bearing`, which is measured from the mount (see `bearing`), but not past
/// the arc. With no bearing, sweeps on from wherever it points.
[[nodiscard]] inline CameraStep advance(Camera camera, const CameraProfile& profile,
                                        std::optional<Angle> target_bearing, float dt) noexcept {
    WARY_ASSERT(!validate(profile));
    if (!detail::is_time_step(dt)) return {camera, {}};
    const double arc = detail::lesser(detail::amount(profile.half_arc.degrees()), 180.0);
    camera.pan_degrees = detail::clamp(camera.pan_degrees, -arc, arc);
    detail::PanRange covered{camera.pan_degrees, camera.pan_degrees};

    const bool tracking = target_bearing && detail::is_finite(target_bearing->degrees());
    if (tracking) {
        const double goal = detail::clamp(detail::wide(target_bearing->degrees()), -arc, arc);
        detail::track(camera, profile, goal, detail::wide(dt));
    } else {
        detail::swing(camera, covered, profile, arc, detail::wide(dt));
    }

    covered.cover(camera.pan_degrees);
    camera.swept_low_degrees = static_cast<float>(covered.low - camera.pan_degrees);
    camera.swept_high_degrees = static_cast<float>(covered.high - camera.pan_degrees);
    const CameraEvents events{tracking && !camera.tracking, !tracking && camera.tracking};
    camera.tracking = tracking;
    return {camera, events};
}

/// Sweeps.
[[nodiscard]] inline CameraStep advance(Camera camera, const CameraProfile& profile, float dt) noexcept {
    return advance(camera, profile, std::nullopt, dt);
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
