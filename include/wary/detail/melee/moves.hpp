#pragma once

// One move and the pause after it: how it starts, ends and times out.

#include <wary/detail/melee/orders.hpp>
#include <wary/detail/melee/progress.hpp>

namespace wary::detail {

template <class Vec>
[[nodiscard]] bool is_at(const MeleeProfile& profile, const Vec& position, const Vec& place) noexcept {
    return detail::distance(position, place) <= amount(profile.arrive_distance);
}

template <class Vec>
void fail_move(Melee<Vec>& state, const MeleeProfile& profile) noexcept {
    state.travel = Travel::stuck;
    state.pause_seconds = detail::greater(state.pause_seconds, amount(profile.retry_seconds));
    if (detail::is_bound_for_lead(state)) state.progress = Progress::unreachable;
}

/// A goal that is not finite fails, and one that he stands on needs no command. A move that replaces
/// another takes over its timeout.
template <class Vec>
void set_out(MeleeStep<Vec>& step, const MeleeProfile& profile, const Vec& position, const Vec& goal,
             float pause_seconds) noexcept {
    Melee<Vec>& state = step.state;
    state.pause_seconds = amount(pause_seconds);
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

/// How far he must get from `anchor` to show that he is not stuck.
template <class Vec>
[[nodiscard]] double stuck_distance(const Melee<Vec>& state, const MeleeProfile& profile) noexcept {
    if (amount(profile.stuck_distance) > 0) return amount(profile.stuck_distance);
    const double tolerance = greater(amount(profile.arrive_distance), amount(profile.repath_distance));
    // Tuning with no lengths gives no scale. With 0, a body that trembles against a wall would never fail.
    return tolerance > 0 ? tolerance : detail::distance(state.anchor, state.goal) / 100;
}

/// Restarts the move's timeout whenever he has covered some ground.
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
        const double overdue = state.action_seconds - amount(profile.move_timeout_seconds);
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

}  // namespace wary::detail
