#pragma once

// How a camera moves. All angles are in degrees from the mount's facing.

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
inline double wrapped(double degrees) noexcept {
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
inline double return_to_arc(Pan& pan, double arc, double speed, double dt) noexcept {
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

/// Degrees above the plane that is at right angles to `up`.
inline double elevation(const Wide& way, const Wide& up) noexcept {
    const Wide level = level_part(way, up);
    return arctangent(dot(way, up), std::sqrt(dot(level, level)));
}

/// Degrees. An eye that looks along its up has no left or right, so a camera stops tilting short of it.
inline constexpr double steepest_tilt = 89;

/// The tilt that comes nearest to facing a place.
template <class Vec>
double tilt_toward(const Eye<Vec>& mount, const Vec& place, const CameraProfile& profile) noexcept {
    if (dimensions<Vec> == 2 || !detail::basis_of(mount)) return 0;
    const Wide up = detail::turning_axis(mount);
    const double wanted =
        clamp(elevation(detail::direction(mount.position, place), up), -steepest_tilt, steepest_tilt);
    const double most = finite_or_zero(profile.max_tilt.degrees());
    return clamp(wanted - elevation(detail::direction(mount.facing), up), -most, most);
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
             static_cast<float>(pan.swept_high), camera.tilt_degrees, camera.hold_seconds},
            {tracking && !camera.tracking, !tracking && camera.tracking}};
}

template <class Vec>
AimedCamera<Vec> advance(const Camera& camera, const CameraProfile& profile, const Eye<Vec>& mount,
                         const detail::NotDeduced<std::optional<Vec>>& seen, float dt) noexcept {
    if (!detail::is_time_step(dt)) return {camera, {}, wary::camera_eye(camera, mount)};
    const std::optional<Angle> bearing = seen ? wary::bearing(mount, *seen) : std::nullopt;
    const double hold = detail::finite_or_zero(profile.hold_seconds);
    const double left = bearing ? hold : detail::lesser(camera.hold_seconds, hold) - detail::wide(dt);
    const bool holds = !bearing && left > 0;

    CameraStep step =
        wary::advance(camera, profile, holds ? degrees(static_cast<float>(camera.pan_degrees)) : bearing, dt);
    step.state.hold_seconds = detail::greater(left, 0.0);
    const double tilt = camera.tilt_degrees;
    const double most = holds ? 0 : detail::finite_or_zero(profile.turn_rate.degrees()) * detail::wide(dt);
    const double goal = seen && bearing ? detail::tilt_toward(mount, *seen, profile) : 0;
    step.state.tilt_degrees = detail::clamp(goal, tilt - most, tilt + most);
    return {step.state, step.events, wary::camera_eye(step.state, mount)};
}

template <class Vec>
Eye<Vec> camera_eye(const Camera& camera, Eye<Vec> mount) noexcept {
    mount.sweep = {degrees(camera.swept_low_degrees), degrees(camera.swept_high_degrees)};
    if (camera.pan_degrees == 0 && camera.tilt_degrees == 0) return mount;
    const std::optional<detail::Basis> basis = detail::basis_of(mount);
    if (basis) {
        const detail::Wide up = detail::turning_axis(mount);
        const bool tilts = detail::dimensions<Vec> == 3 && camera.tilt_degrees != 0;
        const detail::Wide tilted =
            tilts ? detail::turned(basis->forward, detail::unit(detail::cross(basis->forward, up)),
                                   camera.tilt_degrees)
                  : basis->forward;
        mount.facing = detail::narrow<Vec>(detail::turned(tilted, up, camera.pan_degrees));
    } else {
        mount.sweep.high = degrees(1);  // A sweep needs what the mount lacks, so `look` names it.
    }
    return mount;
}

}  // namespace wary
