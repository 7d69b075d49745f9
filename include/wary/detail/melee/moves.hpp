#pragma once

// One move and the pause after it: how it starts, ends and times out, and what that says of the lead.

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

}  // namespace wary::detail
