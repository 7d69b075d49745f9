#pragma once

// What the machine does with a signal or a notify.

#include <wary/detail/melee/actions.hpp>
#include <wary/detail/melee/moves.hpp>
#include <wary/melee/inputs.hpp>

namespace wary::detail {

template <class Vec>
[[nodiscard]] MeleeStep<Vec> apply_signal(const Melee<Vec>& melee, const MeleeProfile& profile,
                                          Signal signal) noexcept {
    MeleeStep<Vec> step{melee};
    if (melee.phase == Phase::dead) return step;
    const bool is_suspended = melee.phase == Phase::suspended;
    const bool can_stagger = !is_suspended && melee.phase != Phase::hit && melee.immunity_seconds == 0;

    if (signal == Signal::death || (signal == Signal::hit && can_stagger)) {
        detail::interrupt(step, profile);
        detail::play(step, signal == Signal::death ? Phase::dead : Phase::hit, Cause::signal);
    } else if (signal == Signal::abort) {
        detail::interrupt(step, profile);
        detail::enter(step, Phase::suspended, Cause::signal);
    } else if (signal == Signal::resume && is_suspended) {
        detail::enter(step, Phase::wait, Cause::signal);
    }
    if (step.state.phase == Phase::suspended || step.state.phase == Phase::dead) {
        // No step renews these meanwhile, and he may be somewhere else when he resumes.
        step.state.progress = Progress::none;
        step.state.in_reach = false;
    }
    return step;
}

template <class Vec>
[[nodiscard]] MeleeStep<Vec> apply_notify(const Melee<Vec>& melee, const MeleeProfile& profile,
                                          Notify notify) noexcept {
    MeleeStep<Vec> step{melee};
    if (notify.action != melee.action) return step;

    if (melee.travel == Travel::moving) {
        if (notify.mark == Mark::arrived) step.state.travel = Travel::pausing;
        if (notify.mark == Mark::failed) detail::fail_move(step.state, profile);
    } else if (profile.timing == Timing::notifies && detail::action_of(melee.phase, profile) != nullptr) {
        if (notify.mark == Mark::active) detail::activate(step);
        if (notify.mark == Mark::inactive) detail::deactivate(step);
        if (notify.mark == Mark::finished) detail::finish(step, profile, Cause::finished);
    }
    return step;
}

}  // namespace wary::detail
