#pragma once

// The phases on foot: how a move starts, ends and times out, where the guard goes next, and where it looks.

namespace wary::detail {

constexpr bool follows_clue(Phase phase) noexcept {
    return phase == Phase::investigate || phase == Phase::search;
}

constexpr bool follows_lead(Phase phase) noexcept { return phase == Phase::chase || follows_clue(phase); }

/// Whether the present move and its pause are for the lead's own place.
template <class Vec>
bool is_bound_for_lead(const Melee<Vec>& state) noexcept {
    return follows_lead(state.phase) && state.search_point == 0;
}

/// Nothing is finished, and nothing is known to be in the way.
template <class Vec>
void restart_progress(Melee<Vec>& state) noexcept {
    state.progress = follows_lead(state.phase) ? Progress::on_the_way : Progress::none;
}

/// An engine also says "arrived" at the end of a partial path, as under a balcony. So a chase has failed
/// if it ends out of range of its goal, or next to a target that is seen and still cannot be struck.
template <class Vec>
void judge_arrival(Melee<Vec>& state, const MeleeProfile& profile, bool is_visible) noexcept {
    if (state.travel != Travel::pausing || !detail::is_bound_for_lead(state)) return;
    const auto is_near = [&](const Vec& place) {
        return detail::gap_to(state.position, place, state.lead_radius) <=
               greater(finite_or_zero(profile.weapon.range), wide(state.arrive_distance));
    };
    if (state.phase == Phase::chase &&
        (!is_near(state.clue) || (is_visible && is_near(state.lead_position)))) {
        state.progress = Progress::unreachable;
    } else {
        detail::restart_progress(state);
    }
}

/// In range, the guard is finished. Otherwise only `unreachable` outlasts the phases that follow a lead.
template <class Vec>
void settle_progress(Melee<Vec>& state, bool is_in_range) noexcept {
    if (is_in_range) {
        state.progress = Progress::finished;
    } else if (!follows_clue(state.phase) && state.progress != Progress::unreachable) {
        detail::restart_progress(state);
    }
}

/// Whether a goal is so far from where it was that it needs a new move.
template <class Vec>
bool has_moved(const Melee<Vec>& state, const MeleeProfile& profile, const Vec& before,
               const Vec& now) noexcept {
    const double given = finite_or_zero(profile.repath_distance);
    const double way_left = state.travel == Travel::moving ? detail::distance(state.position, before) : 0;
    return detail::distance(before, now) >
           (given > 0 ? given : greater(way_left / 4, wide(state.arrive_distance)));
}

/// Ends a move if the guard, who has just walked from `before`, is near its goal or has passed it.
template <class Vec>
void notice_arrival(MeleeStep<Vec>& step, const Vec& before) noexcept {
    Melee<Vec>& state = step.state;
    if (state.travel != Travel::moving) return;
    const double left = detail::distance(state.position, state.goal);
    const double stride = detail::distance(before, state.position);
    // By way of the goal, the step would have been hardly longer.
    const bool has_passed = detail::distance(before, state.goal) + left <= 1.001 * stride;
    if (left > wide(state.arrive_distance) && !has_passed) return;
    state.arrive_distance = greater(state.arrive_distance, to_float(left * (1 + 1e-6)));
    detail::halt(step, Travel::pausing);
}

template <class Vec>
void fail_move(Melee<Vec>& state, const MeleeProfile& profile) noexcept {
    state.travel = Travel::stuck;
    state.action_seconds = 0;
    state.pause_seconds = finite_or_zero(profile.retry_seconds);
    if (detail::is_bound_for_lead(state)) state.progress = Progress::unreachable;
}

/// A goal that is not finite fails, and one that the guard is at needs no command. A move that replaces
/// another takes over its timeout.
template <class Vec>
void set_out(MeleeStep<Vec>& step, const MeleeProfile& profile, const Vec& goal,
             float pause_seconds) noexcept {
    Melee<Vec>& state = step.state;
    state.pause_seconds = finite_or_zero(pause_seconds);
    if (state.travel != Travel::moving) {
        state.action_seconds = 0;
        state.has_anchor = false;
    }
    if (!detail::all_finite(goal)) {
        detail::halt(step, Travel::stuck);
        detail::fail_move(state, profile);
        return;
    }
    const double length = detail::distance(state.position, goal);
    const bool is_still_there = detail::coincide(goal, state.goal) && length <= wide(state.arrive_distance);
    if (!is_still_there) {
        const double given = finite_or_zero(profile.arrive_distance);
        const double near_enough =
            given > 0 ? given : lesser(length / 10, finite_or_zero(profile.weapon.range) / 5);
        // To stop short while backing off could leave the guard too close for ever.
        state.arrive_distance =
            to_float(state.phase == Phase::back_off ? lesser(near_enough, length / 10) : near_enough);
    }
    state.goal = goal;
    if (length <= wide(state.arrive_distance)) {
        detail::halt(step, Travel::pausing);
        return;
    }
    if (state.travel != Travel::moving)
        state.heading = detail::narrow<Vec>(detail::direction(state.position, goal));
    state.travel = Travel::moving;
    state.facing = detail::zero<Vec>();
    ++state.action;
    detail::command(step, Order::move);
}

/// How far the guard must get from `anchor` to count as not stuck. It is never 0, or a body that trembles
/// against a wall would never fail.
template <class Vec>
double stuck_distance(const Melee<Vec>& state, const MeleeProfile& profile) noexcept {
    if (finite_or_zero(profile.stuck_distance) > 0) return finite_or_zero(profile.stuck_distance);
    const double given =
        greater(finite_or_zero(profile.arrive_distance), finite_or_zero(profile.repath_distance));
    if (given > 0) return given;
    return state.arrive_distance > 0 ? wide(state.arrive_distance) / 4
                                     : detail::distance(state.anchor, state.goal) / 100;
}

/// Restarts the move's timeout whenever the guard has covered some ground, or is held still.
template <class Vec>
void notice_headway(Melee<Vec>& state, const MeleeProfile& profile, bool can_move) noexcept {
    if (state.travel != Travel::moving) return;
    if (!can_move) state.action_seconds = 0;
    if (state.has_anchor) {
        if (detail::distance(state.anchor, state.position) <= detail::stuck_distance(state, profile)) return;
        state.action_seconds = 0;
        state.heading = detail::narrow<Vec>(detail::direction(state.anchor, state.position));
        if (detail::is_bound_for_lead(state)) detail::restart_progress(state);
    }
    state.anchor = state.position;
    state.has_anchor = true;
}

/// Runs down a pause for up to `dt`, and returns the time that is left over.
template <class Vec>
double run_pause(Melee<Vec>& state, double dt) noexcept {
    const double spent = lesser(dt, state.pause_seconds);
    state.pause_seconds -= spent;
    return dt - spent;
}

/// Runs a move or its pause for up to `dt`, and returns the time that is left over.
template <class Vec>
double run_travel(MeleeStep<Vec>& step, const MeleeProfile& profile, double dt) noexcept {
    Melee<Vec>& state = step.state;
    if (state.travel == Travel::moving) {
        // Headway shows only between steps, so one long frame must not use up the timeout.
        const double timeout = finite_or_zero(profile.move_timeout_seconds);
        state.action_seconds += lesser(dt, timeout / 4);
        if (state.action_seconds < timeout) return 0;
        detail::command(step, Order::stop);
        detail::fail_move(state, profile);
        return 0;
    }
    if (state.travel == Travel::idle || state.travel == Travel::done) return 0;
    const double left_over = detail::run_pause(state, dt);
    if (state.pause_seconds > 0) return left_over;
    if (state.travel == Travel::pausing && state.progress == Progress::on_the_way &&
        follows_clue(state.phase)) {
        state.progress = Progress::finished;
    }
    state.travel = state.travel == Travel::turning ? Travel::idle : Travel::done;
    return left_over;
}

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
    Wide level = level_part(detail::direction(state.heading), given);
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
