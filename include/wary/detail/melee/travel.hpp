#pragma once

// The phases on foot: patrol, investigate, search and chase. Each is a move, then a pause.

#include <wary/detail/melee/orders.hpp>
#include <wary/melee/inputs.hpp>

#include <cstddef>
#include <cstdint>

namespace wary::detail {

template <class Vec>
void fail_move(Melee<Vec>& state, const MeleeProfile& profile) noexcept {
    state.travel = Travel::stuck;
    state.pause_seconds = detail::greater(state.pause_seconds, amount(profile.retry_seconds));
}

template <class Vec>
void notice_arrival(MeleeStep<Vec>& step, const MeleeProfile& profile, const Vec& position) noexcept {
    Melee<Vec>& state = step.state;
    if (state.travel != Travel::moving ||
        detail::distance(position, state.goal) > amount(profile.arrive_distance)) {
        return;
    }
    detail::command(step, Order::stop);
    state.travel = Travel::pausing;
}

/// A goal that is not finite fails, and one that he stands on needs no command.
template <class Vec>
void set_out(MeleeStep<Vec>& step, const MeleeProfile& profile, const Vec& position, const Vec& goal,
             float pause_seconds) noexcept {
    Melee<Vec>& state = step.state;
    state.pause_seconds = amount(pause_seconds);
    state.action_seconds = 0;
    if (detail::all_finite(goal) && detail::distance(position, goal) > amount(profile.arrive_distance)) {
        state.goal = goal;
        state.travel = Travel::moving;
        ++state.action;
        detail::command(step, Order::move);
        return;
    }
    if (state.travel == Travel::moving) detail::command(step, Order::stop);
    state.travel = Travel::pausing;
    if (!detail::all_finite(goal)) detail::fail_move(state, profile);
}

template <class Vec>
void patrol(MeleeStep<Vec>& step, const MeleeProfile& profile, const Situation<Vec>& situation) noexcept {
    Melee<Vec>& state = step.state;
    if (situation.route.empty() || (state.travel != Travel::idle && state.travel != Travel::done)) return;
    const std::size_t next = std::size_t{state.waypoint} + (state.travel == Travel::done ? 1 : 0);
    state.waypoint = static_cast<std::uint32_t>(next % situation.route.size());
    const Waypoint<Vec>& waypoint = situation.route[state.waypoint];
    detail::set_out(step, profile, situation.position, waypoint.position, waypoint.wait_seconds);
}

/// Goes to the lead, and again whenever it moves. Once there, a search tries its points in turn.
template <class Vec>
void follow(MeleeStep<Vec>& step, const MeleeProfile& profile, const Situation<Vec>& situation) noexcept {
    Melee<Vec>& state = step.state;
    const bool lead_moved =
        detail::distance(state.clue, state.lead_position) > amount(profile.repath_distance);
    const bool is_done = state.travel == Travel::done;
    const bool tries_points = state.phase == Phase::search && !situation.search_points.empty();

    if (state.travel == Travel::idle || (lead_moved && state.travel != Travel::stuck) ||
        (is_done && state.phase == Phase::chase)) {
        state.clue = state.lead_position;
        state.search_point = 0;
        detail::set_out(step, profile, situation.position, state.clue,
                        state.phase == Phase::chase ? profile.retry_seconds : profile.look_around_seconds);
    } else if (is_done && tries_points) {
        const std::size_t index = state.search_point % situation.search_points.size();
        state.search_point = static_cast<std::uint32_t>(index + 1);
        detail::set_out(step, profile, situation.position, situation.search_points[index],
                        profile.look_around_seconds);
    }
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
    if (state.pause_seconds == 0) state.travel = Travel::done;
    return left_over;
}

}  // namespace wary::detail
