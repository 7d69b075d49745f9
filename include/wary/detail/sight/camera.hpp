#pragma once

// How a camera's pan moves. All angles are in degrees from the mount's facing.

namespace wary::detail {

struct Pan {
    double degrees = 0;
    double rested = 0;
    bool rising = true;
    double swept_low = 0;  ///< the pans that this step covered, less the present one
    double swept_high = 0;

    void turn_to(double goal) noexcept {
        swept_low = lesser(swept_low - (goal - degrees), 0.0);
        swept_high = greater(swept_high - (goal - degrees), 0.0);
        degrees = goal;
    }
};

/// The same direction, within -180..180.
[[nodiscard]] inline double wrapped(double degrees) noexcept {
    const double turn = std::fmod(degrees, 360.0);
    if (turn > 180) return turn - 360;
    return turn < -180 ? turn + 360 : turn;
}

/// From end to end of the arc and back, with a rest at each.
inline void swing(Pan& pan, double arc, double leg, double rest, double dt) noexcept {
    if (arc == 0 || leg == 0 || dt == 0) return;
    const double half_period = leg + rest;
    const double speed = 2 * arc / leg;

    // Work along the present leg and its rest. The other half of the period is their mirror image.
    double side = pan.rising ? 1 : -1;
    const double along = side * pan.degrees;
    double time = (along < arc ? (along + arc) / speed : lesser(leg + pan.rested, half_period)) + dt;
    if (time >= half_period) pan.turn_to(side * arc);
    if (time >= 2 * half_period) pan.turn_to(-side * arc);
    time = std::fmod(time, 2 * half_period);
    if (time >= half_period) {
        time -= half_period;
        side = -side;
    }
    pan.rising = side > 0;
    pan.turn_to(side * (time < leg ? time * speed - arc : arc));
    pan.rested = greater(time - leg, 0.0);
}

/// Brings a pan that is outside the arc back toward it at `speed`, and returns the time that is left.
[[nodiscard]] inline double return_to_arc(Pan& pan, double arc, double speed, double dt) noexcept {
    const double excess = std::fabs(pan.degrees) - arc;
    if (excess <= 0) return dt;
    pan.rising = pan.degrees < 0;
    pan.rested = 0;
    pan.turn_to((pan.rising ? -1 : 1) * (arc + greater(excess - speed * dt, 0.0)));
    return speed * dt > excess ? dt - excess / speed : 0;
}

/// Turns by at most `most` toward a bearing. A camera that turns all round has no ends, and takes
/// the short way.
inline void track(Pan& pan, double arc, double bearing, double most) noexcept {
    const double goal =
        arc < 180 ? clamp(wrapped(bearing), -arc, arc) : pan.degrees + wrapped(bearing - pan.degrees);
    pan.turn_to(clamp(goal, pan.degrees - most, pan.degrees + most));
    pan.degrees = wrapped(pan.degrees);
    pan.rested = 0;
}

}  // namespace wary::detail

namespace wary {

inline CameraStep advance(Camera camera, const CameraProfile& profile, std::optional<Angle> target_bearing,
                          float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    if (!detail::is_time_step(dt)) return {camera, {}};
    const double arc = detail::lesser(detail::finite_or_zero(profile.half_arc.degrees()), 180.0);
    detail::Pan pan{camera.pan_degrees, camera.rested, camera.rising};
    const double turn_rate = detail::finite_or_zero(profile.turn_rate.degrees());
    const bool tracking = target_bearing && detail::is_finite(target_bearing->degrees());
    if (tracking) {
        detail::track(pan, arc, detail::wide(target_bearing->degrees()), turn_rate * detail::wide(dt));
    } else {
        const double leg = detail::finite_or_zero(profile.leg_seconds);
        const double speed = turn_rate > 0 || leg == 0 ? turn_rate : 2 * arc / leg;
        const double left = detail::return_to_arc(pan, arc, speed, detail::wide(dt));
        detail::swing(pan, arc, leg, detail::finite_or_zero(profile.rest_seconds), left);
    }
    return {{pan.degrees, pan.rested, pan.rising, tracking, static_cast<float>(pan.swept_low),
             static_cast<float>(pan.swept_high)},
            {tracking && !camera.tracking, !tracking && camera.tracking}};
}

template <class Vec>
Eye<Vec> camera_eye(const Camera& camera, Eye<Vec> mount) noexcept {
    mount.sweep = {degrees(camera.swept_low_degrees), degrees(camera.swept_high_degrees)};
    if (camera.pan_degrees == 0) return mount;
    const std::optional<detail::Basis> basis = detail::basis_of(mount);
    if (basis) {
        mount.facing = detail::narrow<Vec>(
            detail::turned(basis->forward, detail::turning_axis(mount), camera.pan_degrees));
    } else {
        mount.sweep.high = degrees(1);  // A sweep needs what the mount lacks, so `look` names it.
    }
    return mount;
}

}  // namespace wary
