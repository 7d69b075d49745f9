#pragma once

// How commands are given, and how each animated phase starts, passes its marks, ends and is interrupted.

namespace wary::detail {

template <class Vec>
void command(MeleeStep<Vec>& step, Order order) noexcept {
    const Melee<Vec>& state = step.state;
    // A move during an attack goes on with the chase.
    const Phase phase = order == Order::move && state.phase == Phase::attack ? Phase::chase : state.phase;
    step.commands.push_back({order, phase, state.in_reach, state.action, state.weapon, state.target,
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
    state.facing = detail::zero<Vec>();
    state.marks = 0;
    state.action_seconds = 0;
    state.pause_seconds = 0;
}

/// Null for a phase that plays nothing, or that never ends.
inline const Action* action_of(Phase phase, const MeleeProfile& profile) noexcept {
    switch (phase) {
        case Phase::equip: return &profile.weapon.equip;
        case Phase::attack: return &profile.weapon.attack;
        case Phase::sheathe: return &profile.weapon.sheathe;
        case Phase::hit: return &profile.stagger;
        default: return nullptr;
    }
}

/// When a window's begin or end is passed. `edge` counts them from 0.
inline double edge_seconds(const Action& action, std::size_t edge) noexcept {
    const Window& window = action.windows[edge / 2];
    const double seconds = finite_or_zero(edge % 2 == 0 ? window.begin : window.end);
    const double last = finite_or_zero(action.windows[action.windows.size() - 1].end);
    return last > finite_or_zero(action.seconds) ? seconds / last * finite_or_zero(action.seconds) : seconds;
}

/// The longest that an action can take.
inline double length_of(const Action& action, const MeleeProfile& profile) noexcept {
    return finite_or_zero(profile.timing == Timing::durations ? action.seconds : action.timeout_seconds);
}

template <class Vec>
void play(MeleeStep<Vec>& step, Phase phase, Cause cause) noexcept {
    detail::enter(step, phase, cause);
    ++step.state.action;
    detail::command(step, Order::play);
}

/// Sets a flag, and tells the engine only if that changed it. This is why nothing is ordered twice.
template <class Vec>
void set_once(MeleeStep<Vec>& step, bool& flag, bool value, Order order) noexcept {
    if (flag == value) return;
    flag = value;
    detail::command(step, order);
}

template <class Vec>
void put_weapon_away(MeleeStep<Vec>& step) noexcept {
    step.state.equipped = false;
    detail::set_once(step, step.state.weapon_in_hand, false, Order::weapon_away);
}

template <class Vec>
void activate(MeleeStep<Vec>& step) noexcept {
    Melee<Vec>& state = step.state;
    if (state.phase == Phase::equip) {
        detail::set_once(step, state.weapon_in_hand, true, Order::weapon_in_hand);
    }
    if (state.phase == Phase::attack) {
        detail::halt(step, Travel::idle);
        detail::set_once(step, state.hitbox_on, true, Order::hitbox_on);
    }
    if (state.phase == Phase::sheathe) detail::put_weapon_away(step);
}

template <class Vec>
void deactivate(MeleeStep<Vec>& step) noexcept {
    if (step.state.hitbox_on) step.state.poise_seconds = 0;
    detail::set_once(step, step.state.hitbox_on, false, Order::hitbox_off);
}

/// Leaves the weapon as the whole action would have, and the hitbox off.
template <class Vec>
void complete(MeleeStep<Vec>& step) noexcept {
    Melee<Vec>& state = step.state;
    if (state.phase != Phase::attack) detail::activate(step);
    if (state.phase == Phase::equip) detail::set_once(step, state.equipped, true, Order::equipped);
    detail::deactivate(step);
}

/// Cuts short any action. The caller picks the next phase, so a forced end cannot overwrite a hit.
template <class Vec>
void interrupt(MeleeStep<Vec>& step, const MeleeProfile& profile) noexcept {
    Melee<Vec>& state = step.state;
    if (state.phase == Phase::wait)
        state.cooldown_seconds = greater(state.cooldown_seconds, state.pause_seconds);
    if (action_of(state.phase, profile) == nullptr) return;
    detail::command(step, Order::cancel);
    if (state.phase == Phase::equip && profile.cancel_interrupted_equip) {
        detail::put_weapon_away(step);
    } else {
        detail::complete(step);
    }
}

template <class Vec>
void finish(MeleeStep<Vec>& step, const MeleeProfile& profile, Cause cause) noexcept {
    Melee<Vec>& state = step.state;
    detail::complete(step);
    switch (state.phase) {
        case Phase::equip: detail::enter(step, Phase::ready, cause); break;
        case Phase::sheathe: detail::enter(step, Phase::patrol, cause); break;
        default:
            if (state.phase == Phase::hit) state.immunity_seconds = finite_or_zero(profile.immunity_seconds);
            detail::enter(step, Phase::wait, cause);
            state.pause_seconds = finite_or_zero(profile.weapon.wait_seconds);
    }
}

template <class Vec>
void pass_marks(MeleeStep<Vec>& step, const Action& action, const Weapon& weapon) noexcept {
    Melee<Vec>& state = step.state;
    while (state.marks < 2 * action.windows.size()) {
        if (state.action_seconds < edge_seconds(action, state.marks)) return;
        state.marks % 2 == 0 ? detail::activate(step) : detail::deactivate(step);
        if (state.phase == Phase::attack) {
            const double rest = finite_or_zero(action.seconds) + finite_or_zero(weapon.wait_seconds);
            state.cooldown_seconds = greater(rest - state.action_seconds, 0.0);
        }
        ++state.marks;
    }
}

/// Runs the present action for up to `dt`, and returns the time that is left over.
template <class Vec>
double run_action(MeleeStep<Vec>& step, const MeleeProfile& profile, const Action& action,
                  double dt) noexcept {
    Melee<Vec>& state = step.state;
    const bool by_duration = profile.timing == Timing::durations;
    const double length = length_of(action, profile);
    state.action_seconds += dt;
    if (by_duration) detail::pass_marks(step, action, profile.weapon);
    if (state.action_seconds < length) return 0;

    const double left_over = lesser(state.action_seconds - length, dt);
    if (!by_duration) detail::command(step, Order::cancel);
    detail::finish(step, profile, by_duration ? Cause::finished : Cause::timed_out);
    return left_over;
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
FixedList<Command<Vec>, 16> standing_orders(const Melee<Vec>& melee) noexcept {
    MeleeStep<Vec> step{melee};
    step.state.in_reach = false;  // that blow has already landed
    if (melee.weapon_in_hand) detail::command(step, Order::weapon_in_hand);
    if (melee.equipped) detail::command(step, Order::equipped);
    if (melee.phase == Phase::dead || detail::action_of(melee.phase, MeleeProfile{}) != nullptr) {
        detail::command(step, Order::play);
    }
    if (melee.hitbox_on) detail::command(step, Order::hitbox_on);
    if (melee.travel == Travel::moving) detail::command(step, Order::move);
    if (!detail::is_zero(melee.facing)) detail::command(step, Order::face);
    return step.commands;
}

}  // namespace wary
