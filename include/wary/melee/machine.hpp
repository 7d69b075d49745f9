#pragma once

//   patrol -> investigate -> chase -> equip -> ready -> attack -> wait -> (decide again)
//      ^                       |
//      +------- search <-------+           From anywhere: hit -> wait, suspended, dead.

#include <wary/core/lead.hpp>
#include <wary/melee/actions.hpp>
#include <wary/melee/inputs.hpp>
#include <wary/melee/travel.hpp>

namespace wary {
namespace detail {

/// Changes to a phase on foot. A move under way goes on until the next replaces it or he stops.
template <class Vec, class Errand>
void walk(MeleeStep<Vec>& step, Phase phase, Cause cause, Errand&& errand) noexcept {
    Melee<Vec>& state = step.state;
    const bool was_moving = state.phase != phase && state.travel == Travel::moving;
    if (state.phase != phase) {
        state.travel = Travel::idle;
        enter(step, phase, cause);
    }
    state.engaged = false;
    errand();
    if (was_moving && state.travel != Travel::moving) command(step, Order::stop);
}

template <class Vec>
void engage(MeleeStep<Vec>& step, const MeleeProfile& profile, bool has_slot) noexcept {
    Melee<Vec>& state = step.state;
    state.engaged = true;
    if (!state.equipped) {
        state.weapon = profile.weapon.tag;
        play(step, Phase::equip, Cause::in_range);
    } else if (has_slot) {
        play(step, Phase::attack, Cause::in_range);
    } else if (state.phase != Phase::ready) {
        enter(step, Phase::ready, Cause::in_range);
    }
}

/// `gap` is the distance to a target that can be struck, and is huge for any other.
template <class Vec>
void choose_phase(MeleeStep<Vec>& step, const MeleeProfile& profile, Alert alert, double gap,
                  const Situation<Vec>& situation) noexcept {
    const Melee<Vec>& state = step.state;
    const auto follow_lead = [&] { follow(step, profile, situation); };
    const double range =
        amount(profile.weapon.range) + (state.engaged ? amount(profile.weapon.range_margin) : 0);

    if (alert == Alert::detected && gap <= range) {
        engage(step, profile, situation.has_slot);
    } else if (alert == Alert::detected) {
        walk(step, Phase::chase, state.engaged ? Cause::out_of_range : Cause::lead, follow_lead);
    } else if (alert != Alert::unaware) {
        walk(step, alert == Alert::searching ? Phase::search : Phase::investigate, Cause::lead, follow_lead);
    } else if (state.weapon_in_hand && profile.sheathe_on_giving_up) {
        play(step, Phase::sheathe, Cause::lead);
    } else {
        walk(step, Phase::patrol, Cause::lead, [&] { patrol(step, profile, situation); });
    }
}

/// Ends an action that the caller has taken the weapon or the slot from.
template <class Vec>
void enforce(MeleeStep<Vec>& step, const MeleeProfile& profile, bool has_slot) noexcept {
    const Melee<Vec>& state = step.state;
    if (state.weapon != profile.weapon.tag) {
        if (state.phase != Phase::hit && action_of(state.phase, profile) != nullptr) {
            interrupt(step, profile);
            enter(step, Phase::wait, Cause::weapon_swapped);
        }
        put_weapon_away(step);
    }
    if (state.phase == Phase::attack && !has_slot) {
        command(step, Order::cancel);
        finish(step, profile, Cause::slot_lost);
    }
}

/// Spends `dt` on what he is doing, and returns what is left when he has to decide again.
template <class Vec>
[[nodiscard]] double spend(MeleeStep<Vec>& step, const MeleeProfile& profile, double dt) noexcept {
    Melee<Vec>& state = step.state;
    const auto spend_on = [&](auto&& run) {
        const double immunity = state.immunity_seconds;
        const double left_over = run(dt);
        // A stagger that ends sets the immunity, and that has not been spent on.
        state.immunity_seconds -= lesser(immunity, dt - left_over);
        dt = left_over;
    };
    if (const Action* action = action_of(state.phase, profile)) {
        spend_on([&](double time) { return run_action(step, profile, *action, time); });
        if (state.phase != Phase::wait) return dt;
    }
    spend_on([&](double time) {
        return state.phase == Phase::wait ? run_pause(state, time) : run_travel(step, profile, time);
    });
    return dt;
}

}  // namespace detail

/// Makes one decision, then spends `dt` on it. A `dt` that is not finite and positive changes
/// nothing, and a lead whose position is not finite counts as none.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> advance(const Melee<Vec>& melee, const MeleeProfile& profile,
                                     const detail::Given<Lead<Vec>>& lead,
                                     const detail::Given<Situation<Vec>>& situation, float dt) noexcept {
    using detail::amount;
    WARY_ASSERT(!validate(profile));
    MeleeStep<Vec> step{melee};
    Melee<Vec>& state = step.state;
    if (!detail::is_time_step(dt) || state.phase == Phase::dead || state.phase == Phase::suspended) {
        return step;
    }

    const Alert alert = detail::all_finite(lead.position) ? lead.alert : Alert::unaware;
    state.target = alert == Alert::unaware ? no_id : lead.target;
    if (alert != Alert::unaware) state.lead_position = lead.position;

    const Weapon& weapon = profile.weapon;
    const bool can_strike = alert == Alert::detected && lead.visible && situation.can_strike;
    const double gap =
        can_strike ? detail::distance(situation.position, lead.position) : detail::beyond_reach;
    state.in_reach =
        gap <= detail::greater(amount(weapon.reach), amount(weapon.range) + amount(weapon.range_margin));

    detail::enforce(step, profile, situation.has_slot);
    detail::notice_arrival(step, profile, situation.position);
    const bool is_waiting = state.phase == Phase::wait && state.pause_seconds > 0;
    if (!is_waiting && detail::action_of(state.phase, profile) == nullptr) {
        detail::choose_phase(step, profile, alert, gap, situation);
    }
    step.unspent_seconds = static_cast<float>(detail::spend(step, profile, detail::wide(dt)));
    return step;
}

/// A hit, death or abort stops any move and interrupts any action: an equip is forced to completion,
/// and an attack's hitbox goes off for good. Nothing follows death.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile,
                                   Signal signal) noexcept {
    WARY_ASSERT(!validate(profile));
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
    return step;
}

/// The marks of a move always count. Those of an animation count with `Timing::notifies`.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile,
                                   Notify notify) noexcept {
    WARY_ASSERT(!validate(profile));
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

}  // namespace wary
