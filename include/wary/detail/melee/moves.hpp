#pragma once

// The phases on foot: where each sends the guard, and how a move starts, ends and times out.

namespace wary::detail {

[[nodiscard]] constexpr bool follows_clue(Phase phase) noexcept {
    return phase == Phase::investigate || phase == Phase::search;
}

/// Whether the present move and its pause are for the lead's own place.
template <class Vec>
[[nodiscard]] bool is_bound_for_lead(const Melee<Vec>& state) noexcept {
    return (state.phase == Phase::chase || detail::follows_clue(state.phase)) && state.search_point == 0;
}

/// Nothing is finished, and nothing is known to be in the way.
template <class Vec>
void restart_progress(Melee<Vec>& state) noexcept {
    state.progress = detail::follows_clue(state.phase) ? Progress::on_the_way : Progress::none;
}

/// An engine also says "arrived" at the end of a partial path, as under a balcony. So a chase has failed
/// if it ends out of range of its goal, or next to a target that is seen and still cannot be struck.
template <class Vec>
void judge_arrival(Melee<Vec>& state, const MeleeProfile& profile, const Vec& position,
                   bool is_visible) noexcept {
    if (state.travel != Travel::pausing || !detail::is_bound_for_lead(state)) return;
    const double near_enough =
        greater(finite_or_zero(profile.weapon.range), finite_or_zero(profile.arrive_distance));
    const bool fell_short = detail::distance(position, state.clue) > near_enough;
    const bool is_barred = is_visible && detail::distance(position, state.lead_position) <= near_enough;
    if (state.phase == Phase::chase && (fell_short || is_barred)) {
        state.progress = Progress::unreachable;
    } else {
        detail::restart_progress(state);
    }
}

/// In range, the guard is finished. Otherwise only `unreachable` outlasts the phases that follow a clue.
template <class Vec>
void settle_progress(Melee<Vec>& state, bool is_in_range) noexcept {
    if (is_in_range) {
        state.progress = Progress::finished;
    } else if (!detail::follows_clue(state.phase) && state.progress != Progress::unreachable) {
        state.progress = Progress::none;
    }
}

template <class Vec>
[[nodiscard]] bool is_at(const MeleeProfile& profile, const Vec& position, const Vec& place) noexcept {
    return detail::distance(position, place) <= finite_or_zero(profile.arrive_distance);
}

template <class Vec>
void fail_move(Melee<Vec>& state, const MeleeProfile& profile) noexcept {
    state.travel = Travel::stuck;
    state.pause_seconds = detail::greater(state.pause_seconds, finite_or_zero(profile.retry_seconds));
    if (detail::is_bound_for_lead(state)) state.progress = Progress::unreachable;
}

/// A goal that is not finite fails, and one under the guard needs no command. A move that replaces
/// another takes over its timeout.
template <class Vec>
void set_out(MeleeStep<Vec>& step, const MeleeProfile& profile, const Vec& position, const Vec& goal,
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
    state.goal = goal;
    if (detail::is_at(profile, position, goal)) {
        detail::halt(step, Travel::pausing);
        return;
    }
    state.travel = Travel::moving;
    state.facing = Vec{0};
    ++state.action;
    detail::command(step, Order::move);
}

/// How far the guard must get from `anchor` to count as not stuck.
template <class Vec>
[[nodiscard]] double stuck_distance(const Melee<Vec>& state, const MeleeProfile& profile) noexcept {
    if (finite_or_zero(profile.stuck_distance) > 0) return finite_or_zero(profile.stuck_distance);
    const double tolerance =
        greater(finite_or_zero(profile.arrive_distance), finite_or_zero(profile.repath_distance));
    // Tuning with no lengths gives no scale. With 0, a body that trembles against a wall would never fail.
    return tolerance > 0 ? tolerance : detail::distance(state.anchor, state.goal) / 100;
}

/// Restarts the move's timeout whenever the guard has covered some ground.
template <class Vec>
void notice_headway(Melee<Vec>& state, const MeleeProfile& profile, const Vec& position) noexcept {
    if (state.travel != Travel::moving || !detail::all_finite(position)) return;
    if (state.has_anchor) {
        if (detail::distance(state.anchor, position) <= detail::stuck_distance(state, profile)) return;
        state.action_seconds = 0;
        if (detail::is_bound_for_lead(state)) detail::restart_progress(state);
    }
    state.anchor = position;
    state.has_anchor = true;
}

/// Runs down a pause for up to `dt`, and returns the time that is left over.
template <class Vec>
[[nodiscard]] double run_pause(Melee<Vec>& state, double dt) noexcept {
    const double spent = detail::lesser(dt, state.pause_seconds);
    state.pause_seconds -= spent;
    return dt - spent;
}

/// Runs a move and its pause for up to `dt`, and returns the time that is left over.
template <class Vec>
[[nodiscard]] double run_travel(MeleeStep<Vec>& step, const MeleeProfile& profile, double dt) noexcept {
    Melee<Vec>& state = step.state;
    if (state.travel == Travel::moving) {
        state.action_seconds += dt;
        const double overdue = state.action_seconds - finite_or_zero(profile.move_timeout_seconds);
        if (overdue < 0) return 0;
        detail::command(step, Order::stop);
        detail::fail_move(state, profile);
        dt = lesser(overdue, dt);
    }
    if (state.travel != Travel::pausing && state.travel != Travel::stuck) return 0;
    const double left_over = detail::run_pause(state, dt);
    if (state.pause_seconds > 0) return left_over;
    if (state.travel == Travel::pausing && state.progress == Progress::on_the_way) {
        state.progress = Progress::finished;
    }
    state.travel = Travel::done;
    return left_over;
}

/// Whether this waypoint or search point is the one that the guard is going to, or pausing at.
template <class Vec>
[[nodiscard]] bool is_goal(const Melee<Vec>& state, const MeleeProfile& profile, const Vec& position,
                           const Vec& place) noexcept {
    if (!detail::all_finite(place)) return state.travel == Travel::stuck;
    return detail::distance(state.goal, place) <= finite_or_zero(profile.repath_distance) ||
           (state.travel == Travel::pausing && detail::is_at(profile, position, place));
}

/// Tells the engine only of a change. Zero is no facing, and needs no command.
template <class Vec>
void face(MeleeStep<Vec>& step, const Vec& facing) noexcept {
    if (detail::coincide(step.state.facing, facing)) return;
    step.state.facing = facing;
    if (!detail::coincide(facing, Vec{0})) detail::command(step, Order::face);
}

template <class Vec>
void patrol(MeleeStep<Vec>& step, const MeleeProfile& profile, const Situation<Vec>& situation,
            bool is_new_phase) noexcept {
    Melee<Vec>& state = step.state;
    if (situation.route.empty()) {
        detail::halt(step, Travel::idle);
        state.facing = Vec{0};
        return;
    }
    const bool is_done = state.travel == Travel::done;
    const std::size_t next = std::size_t{state.waypoint} + (is_done ? 1 : 0);
    state.waypoint = static_cast<std::uint32_t>(next % situation.route.size());
    const Waypoint<Vec>& waypoint = situation.route[state.waypoint];

    if (is_new_phase || is_done || state.travel == Travel::idle ||
        !detail::is_goal(state, profile, situation.position, waypoint.position)) {
        detail::set_out(step, profile, situation.position, waypoint.position, waypoint.wait_seconds);
    }
    // The wait may have changed too.
    const double wait = detail::finite_or_zero(waypoint.wait_seconds);
    if (state.travel == Travel::moving) state.pause_seconds = wait;
    if (state.travel == Travel::pausing) state.pause_seconds = detail::lesser(state.pause_seconds, wait);
    detail::face(step, state.travel == Travel::pausing && detail::all_finite(waypoint.facing)
                           ? waypoint.facing
                           : Vec{0});
}

/// Takes the next search point when the last is done, or at once when the present one has left the list.
template <class Vec>
void try_search_points(MeleeStep<Vec>& step, const MeleeProfile& profile,
                       const Situation<Vec>& situation) noexcept {
    Melee<Vec>& state = step.state;
    const Span<const Vec> points = situation.search_points;
    std::size_t next = state.search_point;
    if (state.travel != Travel::done) {
        if (next == 0) return;
        for (const Vec& point : points) {
            if (detail::is_goal(state, profile, situation.position, point)) return;
        }
        --next;
    }
    if (points.empty()) {
        detail::halt(step, Travel::done);
        return;
    }
    next %= points.size();
    state.search_point = static_cast<std::uint32_t>(next + 1);
    detail::set_out(step, profile, situation.position, points[next], profile.look_around_seconds);
}

/// Halfway between a weapon's least range and its range.
[[nodiscard]] inline double middle_range(const Weapon& weapon) noexcept {
    return (finite_or_zero(weapon.least_range) + finite_or_zero(weapon.range)) / 2;
}

/// Straight away from the target, at the weapon's middle range. From the very same spot, that is along X.
template <class Vec>
[[nodiscard]] Vec place_to_back_off(const Weapon& weapon, const Vec& position, const Vec& target) noexcept {
    const Wide away =
        detail::coincide(target, position) ? Wide{1, 0, 0} : detail::unit(detail::offset(target, position));
    return detail::narrow<Vec>(detail::widen(target) + away * middle_range(weapon));
}

/// Goes to the lead or backs off from it, and again whenever it moves. A search then tries its points.
template <class Vec>
void follow(MeleeStep<Vec>& step, const MeleeProfile& profile, const Situation<Vec>& situation,
            bool is_new_phase) noexcept {
    Melee<Vec>& state = step.state;
    const bool lead_moved =
        detail::distance(state.clue, state.lead_position) > finite_or_zero(profile.repath_distance);
    const bool backs_off = state.phase == Phase::back_off;
    const bool retries = backs_off || state.phase == Phase::chase;
    const bool is_done = state.travel == Travel::done;
    // Another lead at the same place is new too.
    const bool is_unvisited = state.progress == Progress::on_the_way && (is_done || state.search_point > 0);

    if (is_new_phase || state.travel == Travel::idle || (retries && is_done) ||
        ((lead_moved || is_unvisited) && state.travel != Travel::stuck)) {
        if (state.progress != Progress::unreachable) detail::restart_progress(state);
        state.clue = state.lead_position;
        state.search_point = 0;
        detail::set_out(step, profile, situation.position,
                        backs_off ? detail::place_to_back_off(profile.weapon, situation.position, state.clue)
                                  : state.clue,
                        retries ? profile.retry_seconds : profile.look_around_seconds);
    } else if (state.phase == Phase::search) {
        detail::try_search_points(step, profile, situation);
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
    } else if (is_new_phase) {
        detail::enter(step, phase, cause);
    }
    state.engaged = false;
    if (phase == Phase::patrol) {
        detail::patrol(step, profile, situation, is_new_phase);
    } else {
        detail::follow(step, profile, situation, is_new_phase);
    }
    detail::notice_headway(state, profile, situation.position);
}

}  // namespace wary::detail
