#pragma once

// One step of the machine: which phase the guard takes, and how the time is spent.

namespace wary::detail {

/// The lead as this step acts on it.
struct TakenLead {
    Alert alert = Alert::unaware;
    double gap = far_away;  ///< the distance to it, if it can be struck
    bool is_new = false;    ///< another target than at the last step
    bool is_in_range = false;
};

/// An attack keeps its target. A lead about anyone else says nothing of where it is, so the blow misses.
template <class Vec>
[[nodiscard]] TakenLead take_lead(Melee<Vec>& state, const Weapon& weapon, const Lead<Vec>& lead,
                                  const Situation<Vec>& situation) noexcept {
    const Alert alert = detail::all_finite(lead.position) ? lead.alert : Alert::unaware;
    const Id target = alert == Alert::unaware ? no_id : lead.target;
    TakenLead taken{alert, far_away, target != state.target};
    state.in_reach = false;
    if (taken.is_new && state.phase == Phase::attack) return taken;

    state.target = target;
    if (alert != Alert::unaware) state.lead_position = lead.position;
    if (alert == Alert::detected && lead.visible && situation.can_strike) {
        taken.gap = detail::distance(situation.position, lead.position);
    }
    state.in_reach = taken.gap <= greater(finite_or_zero(weapon.reach),
                                          finite_or_zero(weapon.range) + finite_or_zero(weapon.range_margin));
    taken.is_in_range =
        taken.gap <= finite_or_zero(weapon.range) + (state.engaged ? finite_or_zero(weapon.range_margin) : 0);
    return taken;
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

/// While the guard backs off, the range's margin applies to the least range too. Backing off also goes on
/// when the target cannot be struck, or one that flickers in and out of sight would turn the guard around.
template <class Vec>
[[nodiscard]] bool is_too_close(const Melee<Vec>& state, const Weapon& weapon, const TakenLead& taken,
                                const Vec& position) noexcept {
    const double least = finite_or_zero(weapon.least_range);
    const bool is_backing = least > 0 && state.phase == Phase::back_off && state.travel == Travel::moving;
    if (!is_backing || taken.alert != Alert::detected) return taken.gap < least;
    return detail::distance(position, state.lead_position) <
           lesser(least + finite_or_zero(weapon.range_margin), middle_range(weapon));
}

template <class Vec>
void choose_phase(MeleeStep<Vec>& step, const MeleeProfile& profile, const TakenLead& taken,
                  const Situation<Vec>& situation) noexcept {
    const Melee<Vec>& state = step.state;
    const auto walk_as = [&](Phase phase, Cause cause) {
        detail::walk(step, profile, situation, phase, cause);
    };

    if (state.equipped && detail::is_too_close(state, profile.weapon, taken, situation.position)) {
        walk_as(Phase::back_off, Cause::too_close);
    } else if (taken.is_in_range) {
        // A slot that is held now was granted for the target of the last step.
        detail::engage(step, profile, situation.has_slot && !(state.engaged && taken.is_new));
    } else if (taken.alert == Alert::detected) {
        walk_as(Phase::chase, state.engaged ? Cause::out_of_range : Cause::lead);
    } else if (taken.alert != Alert::unaware) {
        walk_as(taken.alert == Alert::searching ? Phase::search : Phase::investigate, Cause::lead);
    } else if (state.weapon_in_hand && profile.sheathe_on_giving_up) {
        detail::play(step, Phase::sheathe, Cause::lead);
    } else {
        walk_as(Phase::patrol, Cause::lead);
    }
}

/// Ends an action that the caller has taken the weapon or the slot from.
template <class Vec>
void cancel_lost_action(MeleeStep<Vec>& step, const MeleeProfile& profile, bool has_slot) noexcept {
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

/// Spends `dt` on the present phase, and returns what is left when a new decision is needed.
template <class Vec>
[[nodiscard]] double spend_time(MeleeStep<Vec>& step, const MeleeProfile& profile, double dt) noexcept {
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

}  // namespace wary::detail

namespace wary {

template <class Vec>
MeleeStep<Vec> advance(const Melee<Vec>& melee, const MeleeProfile& profile,
                       const detail::NotDeduced<Lead<Vec>>& lead,
                       const detail::NotDeduced<Situation<Vec>>& situation, float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    MeleeStep<Vec> step{melee};
    Melee<Vec>& state = step.state;
    if (!detail::is_time_step(dt) || state.phase == Phase::dead || state.phase == Phase::suspended)
        return step;

    detail::cancel_lost_action(step, profile, situation.has_slot);
    const detail::TakenLead taken = detail::take_lead(state, profile.weapon, lead, situation);
    if (state.travel == Travel::moving && detail::is_at(profile, situation.position, state.goal)) {
        detail::halt(step, Travel::pausing);
    }
    // An arrival is judged before a new move can replace it, and again in case that one needs no walking.
    detail::judge_arrival(state, profile, situation.position, lead.visible);
    if (taken.is_new || taken.alert == Alert::unaware) detail::restart_progress(state);
    const bool is_waiting = state.phase == Phase::wait && state.pause_seconds > 0;
    if (!is_waiting && detail::action_of(state.phase, profile) == nullptr) {
        detail::choose_phase(step, profile, taken, situation);
    }
    detail::judge_arrival(state, profile, situation.position, lead.visible);
    detail::settle_progress(state, taken.is_in_range);
    step.unspent_seconds = static_cast<float>(detail::spend_time(step, profile, detail::wide(dt)));
    return step;
}

template <class Vec>
MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile, Signal signal) noexcept {
    WARY_DETAIL_CHECK(profile);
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
        // No step renews these meanwhile, and the guard may resume somewhere else.
        step.state.progress = Progress::none;
        step.state.in_reach = false;
    }
    return step;
}

template <class Vec>
MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile, Notify notify) noexcept {
    WARY_DETAIL_CHECK(profile);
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
