#pragma once

// How a command is given, and how a phase is entered.

#include <wary/melee/commands.hpp>

namespace wary::detail {

template <class Vec>
void command(MeleeStep<Vec>& step, Order order) noexcept {
    const Melee<Vec>& state = step.state;
    step.commands.push_back({order, state.phase, state.in_reach, state.action, state.weapon, state.target,
                             order == Order::move ? state.goal : state.lead_position, state.facing});
}

/// Ends any move, and tells the engine if one was under way.
template <class Vec>
void halt(MeleeStep<Vec>& step, Travel travel) noexcept {
    if (step.state.travel == Travel::moving) detail::command(step, Order::stop);
    step.state.travel = travel;
}

/// Stops any move, and changes phase.
template <class Vec>
void enter(MeleeStep<Vec>& step, Phase phase, Cause cause) noexcept {
    Melee<Vec>& state = step.state;
    detail::halt(step, Travel::idle);
    state.phase = phase;
    state.cause = cause;
    state.facing = Vec{0};
    state.marks = 0;
    state.action_seconds = 0;
    state.pause_seconds = 0;
}

}  // namespace wary::detail
