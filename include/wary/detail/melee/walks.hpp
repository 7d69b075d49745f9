#pragma once

// The phases on foot: where each sends the guard next, and where the guard looks.

namespace wary::detail {

/// Whether this waypoint or search point is the one that the guard is going to, or pausing at.
template <class Vec>
bool is_goal(const Melee<Vec>& state, const MeleeProfile& profile, const Vec& place) noexcept {
    if (!detail::all_finite(place)) return state.travel == Travel::stuck;
    return !detail::has_moved(state, profile, state.goal, place) ||
           (state.travel == Travel::pausing &&
            detail::distance(state.position, place) <= wide(state.arrive_distance));
}

/// Tells the engine only of a change. Zero is no facing, and needs no command.
template <class Vec>
void face(MeleeStep<Vec>& step, const Vec& facing) noexcept {
    if (detail::coincide(step.state.facing, facing)) return;
    step.state.facing = facing;
    if (detail::is_zero(facing)) return;
    step.state.heading = detail::narrow<Vec>(detail::direction(facing));
    detail::command(step, Order::face);
}

/// Turns a guard who stands at a clue, once in each `look_around_seconds`. Eight turns face every way, and a
/// guard with no plane to turn in faces forward and back.
template <class Vec>
void look_about(MeleeStep<Vec>& step, const MeleeProfile& profile, const Vec& up, double dt) noexcept {
    Melee<Vec>& state = step.state;
    const double period = finite_or_zero(profile.look_around_seconds);
    if (period == 0) return;
    const double before = state.action_seconds;
    state.action_seconds = std::fmod(before + dt, period);
    if (std::floor((before + dt) / period + 0.5) == std::floor(before / period + 0.5)) return;

    const Wide given = detail::direction(up);
    const Wide heading = detail::direction(state.heading);
    Wide level = heading - given * dot(heading, given);
    if (dot(level, level) < 1e-6) level = std::fabs(given.x) < 0.5 ? Wide{1, 0, 0} : Wide{0, 1, 0};
    const bool has_plane = detail::is_zero(given) == (dimensions<Vec> == 2);
    const Wide axis = dimensions<Vec> == 2 ? Wide{0, 0, 1} : given;
    detail::face(step, detail::narrow<Vec>(unit(has_plane ? turned(level, axis, 135) : level * -1)));
}

template <class Vec>
void patrol(MeleeStep<Vec>& step, const MeleeProfile& profile, Span<const Waypoint<Vec>> route,
            bool is_new_phase) noexcept {
    Melee<Vec>& state = step.state;
    if (route.empty()) {
        detail::halt(step, Travel::idle);
        state.facing = detail::zero<Vec>();
        return;
    }
    const bool is_done = state.travel == Travel::done;
    const std::size_t next = std::size_t{state.waypoint} + (is_done ? 1 : 0);
    state.waypoint = static_cast<std::uint32_t>(next % route.size());
    const Waypoint<Vec>& waypoint = route[state.waypoint];

    if (is_new_phase || is_done || state.travel == Travel::idle ||
        !detail::is_goal(state, profile, waypoint.position)) {
        detail::set_out(step, profile, waypoint.position, waypoint.wait_seconds);
    }
    // The wait may have changed too.
    const double wait = finite_or_zero(waypoint.wait_seconds);
    if (state.travel == Travel::moving) state.pause_seconds = wait;
    if (state.travel == Travel::pausing) state.pause_seconds = lesser(state.pause_seconds, wait);
    detail::face(step, state.travel == Travel::pausing && detail::all_finite(waypoint.facing)
                           ? waypoint.facing
                           : detail::zero<Vec>());
}

/// Takes the next search point when the last is done, or at once when the present one has left the list.
template <class Vec>
void try_search_points(MeleeStep<Vec>& step, const MeleeProfile& profile, Span<const Vec> points) noexcept {
    Melee<Vec>& state = step.state;
    std::size_t next = state.search_point;
    if (state.travel != Travel::done) {
        if (next == 0) return;
        for (const Vec& point : points) {
            if (detail::is_goal(state, profile, point)) return;
        }
        --next;
    }
    if (points.empty()) {
        detail::halt(step, Travel::done);
        return;
    }
    next %= points.size();
    state.search_point = static_cast<std::uint32_t>(next + 1);
    detail::set_out(step, profile, points[next], profile.look_around_seconds);
}

/// Halfway between a weapon's least range and its range.
inline double middle_range(const Weapon& weapon) noexcept {
    return (finite_or_zero(weapon.least_range) + finite_or_zero(weapon.range)) / 2;
}

/// Straight away from the target, at the weapon's middle range. From the very same spot, that is along X.
template <class Vec>
Vec place_to_back_off(const Melee<Vec>& state, const Weapon& weapon) noexcept {
    const Wide away = detail::direction(state.clue, state.position);
    const double distance = middle_range(weapon) + wide(state.lead_radius);
    return detail::narrow<Vec>(detail::widen(state.clue) +
                               (detail::is_zero(away) ? Wide{1, 0, 0} : away) * distance);
}

/// Goes to the lead or backs off from it, and again whenever it moves or a move fails. A search then tries
/// its points.
template <class Vec>
void follow(MeleeStep<Vec>& step, const MeleeProfile& profile, Span<const Vec> search_points,
            bool is_new_phase) noexcept {
    Melee<Vec>& state = step.state;
    const bool backs_off = state.phase == Phase::back_off;
    const bool has_points = state.phase == Phase::search && !search_points.empty();
    const bool retries =
        !follows_clue(state.phase) || (state.progress == Progress::unreachable && !has_points);
    const bool is_done = state.travel == Travel::done;
    // Another lead at the same place is new too.
    const bool is_unvisited = follows_clue(state.phase) && state.progress == Progress::on_the_way &&
                              (is_done || state.search_point > 0);
    const bool lead_moved = detail::has_moved(state, profile, state.clue, state.lead_position);

    if (is_new_phase || state.travel == Travel::idle || (retries && is_done) ||
        ((lead_moved || is_unvisited) && state.travel != Travel::stuck)) {
        if (state.progress != Progress::unreachable) detail::restart_progress(state);
        state.clue = state.lead_position;
        state.search_point = 0;
        detail::set_out(step, profile,
                        backs_off ? detail::place_to_back_off(state, profile.weapon) : state.clue,
                        follows_clue(state.phase) ? profile.look_around_seconds : profile.retry_seconds);
    } else if (state.phase == Phase::search) {
        detail::try_search_points(step, profile, search_points);
    }
}

/// Takes or keeps a phase on foot. A move under way goes on until the next replaces it or the guard stops.
template <class Vec>
void walk(MeleeStep<Vec>& step, const MeleeProfile& profile, const Situation<Vec>& situation, Phase phase,
          Cause cause) noexcept {
    Melee<Vec>& state = step.state;
    const bool is_new_phase = state.phase != phase;
    if (is_new_phase && state.travel == Travel::moving) {
        state.phase = phase;
        state.cause = cause;
        if (phase == Phase::patrol)
            state.action_seconds = 0;  // What blocked the way to a lead may not block the route.
    } else if (is_new_phase) {
        detail::enter(step, phase, cause);
    }
    state.engaged = false;
    if (phase == Phase::patrol) {
        detail::patrol(step, profile, situation.route, is_new_phase);
    } else if (state.travel != Travel::turning) {
        detail::follow(step, profile, situation.search_points, is_new_phase);
    }
    detail::notice_headway(state, profile, situation.can_move);
    if (is_new_phase && state.travel == Travel::moving)
        state.heading = detail::narrow<Vec>(detail::direction(state.position, state.goal));
}

/// Stops and faces a sound, before going to investigate it.
template <class Vec>
void turn_to_sound(MeleeStep<Vec>& step, const MeleeProfile& profile) noexcept {
    Melee<Vec>& state = step.state;
    detail::enter(step, Phase::investigate, Cause::lead);
    state.travel = Travel::turning;
    state.pause_seconds = finite_or_zero(profile.turn_seconds);
    state.search_point = 0;
    if (state.progress != Progress::unreachable) detail::restart_progress(state);
    detail::face(step, detail::narrow<Vec>(detail::direction(state.position, state.lead_position)));
}

}  // namespace wary::detail
