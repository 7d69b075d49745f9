#pragma once

// One step of the machine: which phase he takes, and how the time is spent.

#include <wary/core/lead.hpp>
#include <wary/detail/melee/actions.hpp>
#include <wary/detail/melee/travel.hpp>

namespace wary::detail {

/// Changes to a phase on foot. A move under way goes on until the next replaces it or he stops.
template <class Vec, class Errand>
void walk(MeleeStep<Vec>& step, Phase phase, Cause cause, Errand&& errand) noexcept {
    Melee<Vec>& state = step.state;
    const bool was_moving = state.phase != phase && state.travel == Travel::moving;
    if (state.phase != phase) {
        state.travel = Travel::idle;
        detail::enter(step, phase, cause);
    }
    state.engaged = false;
    errand();
    if (was_moving && state.travel != Travel::moving) detail::command(step, Order::stop);
}

template <class Vec>
void engage(MeleeStep<Vec>& step, const MeleeProfile& profile, bool has_slot) noexcept {
    Melee<Vec>& state = step.state;
    state.engaged = true;
    if (!state.equipped) {
        state.weapon = profile.weapon.tag;
        detail::play(step, Phase::equip, Cause::in_range);
    } else if (has_slot) {
        detail::play(step, Phase::attack, Cause::in_range);
    } else if (state.phase != Phase::ready) {
        detail::enter(step, Phase::ready, Cause::in_range);
    }
}

/// `gap` is the distance to a target that can be struck, and is huge for any other.
template <class Vec>
void choose_phase(MeleeStep<Vec>& step, const MeleeProfile& profile, Alert alert, double gap,
                  const Situation<Vec>& situation) noexcept {
    const Melee<Vec>& state = step.state;
    const auto follow_lead = [&] { detail::follow(step, profile, situation); };
    const double range =
        amount(profile.weapon.range) + (state.engaged ? amount(profile.weapon.range_margin) : 0);

    if (alert == Alert::detected && gap <= range) {
        detail::engage(step, profile, situation.has_slot);
    } else if (alert == Alert::detected) {
        detail::walk(step, Phase::chase, state.engaged ? Cause::out_of_range : Cause::lead, follow_lead);
    } else if (alert != Alert::unaware) {
        detail::walk(step, alert == Alert::searching ? Phase::search : Phase::investigate, Cause::lead,
                     follow_lead);
    } else if (state.weapon_in_hand && profile.sheathe_on_giving_up) {
        detail::play(step, Phase::sheathe, Cause::lead);
    } else {
        detail::walk(step, Phase::patrol, Cause::lead, [&] { detail::patrol(step, profile, situation); });
    }
}

/// Ends an action that the caller has taken the weapon or the slot from.
template <class Vec>
void enforce(MeleeStep<Vec>& step, const MeleeProfile& profile, bool has_slot) noexcept {
    const Melee<Vec>& state = step.state;
    if (state.weapon != profile.weapon.tag) {
        if (state.phase != Phase::hit && detail::action_of(state.phase, profile) != nullptr) {
            detail::interrupt(step, profile);
            detail::enter(step, Phase::wait, Cause::weapon_swapped);
        }
        detail::put_weapon_away(step);
    }
    if (state.phase == Phase::attack && !has_slot) {
        detail::command(step, Order::cancel);
        detail::finish(step, profile, Cause::slot_lost);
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
    if (const Action* action = detail::action_of(state.phase, profile)) {
        spend_on([&](double time) { return detail::run_action(step, profile, *action, time); });
        if (state.phase != Phase::wait) return dt;
    }
    spend_on([&](double time) {
        return state.phase == Phase::wait ? detail::run_pause(state, time)
                                          : detail::run_travel(step, profile, time);
    });
    return dt;
}

template <class Vec>
[[nodiscard]] MeleeStep<Vec> advance_melee(const Melee<Vec>& melee, const MeleeProfile& profile,
                                           const Lead<Vec>& lead, const Situation<Vec>& situation,
                                           float dt) noexcept {
    MeleeStep<Vec> step{melee};
    Melee<Vec>& state = step.state;
    if (!is_time_step(dt) || state.phase == Phase::dead || state.phase == Phase::suspended) {
        return step;
    }

    const Alert alert = detail::all_finite(lead.position) ? lead.alert : Alert::unaware;
    state.target = alert == Alert::unaware ? no_id : lead.target;
    if (alert != Alert::unaware) state.lead_position = lead.position;

    const Weapon& weapon = profile.weapon;
    const bool can_strike = alert == Alert::detected && lead.visible && situation.can_strike;
    const double gap = can_strike ? detail::distance(situation.position, lead.position) : beyond_reach;
    state.in_reach = gap <= greater(amount(weapon.reach), amount(weapon.range) + amount(weapon.range_margin));

    detail::enforce(step, profile, situation.has_slot);
    detail::notice_arrival(step, profile, situation.position);
    const bool is_waiting = state.phase == Phase::wait && state.pause_seconds > 0;
    if (!is_waiting && detail::action_of(state.phase, profile) == nullptr) {
        detail::choose_phase(step, profile, alert, gap, situation);
    }
    step.unspent_seconds = static_cast<float>(detail::spend(step, profile, wide(dt)));
    return step;
}

}  // namespace wary::detail
