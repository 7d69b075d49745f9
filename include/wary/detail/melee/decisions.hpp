#pragma once

// One step of the machine: which phase the guard takes, and how the time is spent.

namespace wary::detail {

/// A guard who cannot shake off a target that is too close stands and fights after this long.
inline constexpr double longest_back_off_seconds = 4;

/// The lead as this step acts on it.
struct TakenLead {
    Alert alert = Alert::unaware;
    double gap = far_away;  ///< The distance to its surface, if the guard can swing at it.
    bool is_new = false;    ///< It is another target than at the last step.
    bool is_in_range = false;
    bool is_live = false;  ///< The guard is watching it now.
    bool is_sound = false;
};

/// How far a blow lands.
inline double reach_of(const Weapon& weapon) noexcept {
    return greater(finite_or_zero(weapon.reach),
                   finite_or_zero(weapon.range) + finite_or_zero(weapon.range_margin));
}

/// From the lead's surface to the nearest point between the feet and the eye, so that a hop dodges no blow.
template <class Vec>
double gap_from_body(const Melee<Vec>& state) noexcept {
    const Wide body = detail::widen(state.eye_to_feet) * -1;
    const Wide way = detail::offset(state.position, state.lead_position);
    const double share = clamp(dot(way, body) / greater(dot(body, body), 1 / far_away), 0.0, 1.0);
    return greater(measure<Vec>(way - body * share).length - wide(state.lead_radius), 0.0);
}

/// Whether the lead is not behind a direction. Nothing is behind zero.
template <class Vec>
bool is_ahead(const Melee<Vec>& state, const Vec& direction) noexcept {
    return dot(detail::direction(direction), detail::direction(state.position, state.lead_position)) >= 0;
}

/// Both speeds are measured from positions, so that the game need not fill in a velocity. They are smoothed,
/// because a body may move in fewer frames than the guard thinks in. A swing turns only as fast as the target
/// was circling before it, so running round the guard is no defence, and a sudden roll is one.
template <class Vec>
void follow_motion(Melee<Vec>& state, const Weapon& weapon, const Vec& lead_position, double dt) noexcept {
    const auto smooth = [dt](float& speed, double step) {
        speed = to_float(lerp(wide(speed), step / dt, lesser(4 * dt, 1.0)));
    };
    const double range = finite_or_zero(weapon.range);
    const Wide toward = detail::direction(state.position, lead_position);
    const double away = dot(detail::offset(state.lead_position, lead_position), toward);
    smooth(state.retreat_speed, clamp(away, -range, range));
    if (state.phase != Phase::attack) {
        const Wide before = detail::direction(state.position, state.lead_position);
        return smooth(state.circling_speed, measure(toward - before).length);
    }
    const Wide aim = detail::direction(state.aim);
    const double share = wide(state.circling_speed) * dt / greater(measure(toward - aim).length, 1e-9);
    state.aim = detail::narrow<Vec>(unit(aim + (toward - aim) * lesser(share, 1.0)));
}

/// An attack keeps its target. A lead about anyone else says nothing of where it is, so the blow misses.
template <class Vec>
TakenLead take_lead(Melee<Vec>& state, const Weapon& weapon, const Lead<Vec>& lead,
                    const Situation<Vec>& situation, double dt) noexcept {
    const Alert alert = detail::all_finite(lead.position) ? lead.alert : Alert::unaware;
    const Id target = alert == Alert::unaware ? no_id : lead.target;
    TakenLead taken{alert, far_away, target != state.target};
    state.in_reach = false;
    if (taken.is_new && state.phase == Phase::attack) return taken;

    const bool is_hunted = alert == Alert::detected || alert == Alert::searching;
    const bool is_seen = alert == Alert::detected && lead.visible;
    if (taken.is_new) {
        state.turned_back = is_hunted && target != no_id && target == state.passed_over;
        state.passed_over = is_hunted ? state.target : no_id;
    }
    if (is_seen && !taken.is_new && state.phase != Phase::patrol) {
        detail::follow_motion(state, weapon, lead.position, dt);
    } else {
        state.retreat_speed = state.circling_speed = 0;
    }
    state.target = target;
    if (alert == Alert::unaware) return taken;
    state.lead_position = lead.position;
    state.lead_radius = static_cast<float>(finite_or_zero(lead.radius));

    // The guard swings at where a blow came from, but only a target that is seen is in reach.
    const bool is_felt = is_hunted && lead.provoked && lead.sense == Sense::damage;
    if ((is_seen || is_felt) && situation.can_strike)
        taken.gap = detail::gap_to(situation.position, lead.position, lead.radius);
    state.in_reach = is_seen && taken.gap < far_away && detail::gap_from_body(state) <= reach_of(weapon) &&
                     detail::is_ahead(state, situation.facing) &&
                     (state.phase != Phase::attack || detail::is_ahead(state, state.aim));
    taken.is_in_range =
        taken.gap <= finite_or_zero(weapon.range) + (state.engaged ? finite_or_zero(weapon.range_margin) : 0);
    taken.is_live = alert == Alert::detected || is_felt || (lead.visible && lead.age < 0.5f);
    taken.is_sound = lead.sense == Sense::hearing;
    return taken;
}

/// How far the target will have moved away by the first blow of an attack that is `elapsed` seconds old. It
/// allows a little for a late frame.
template <class Vec>
double retreat_by_blow(const Melee<Vec>& state, const Weapon& weapon, double elapsed) noexcept {
    const double wind_up = weapon.attack.windows.empty() ? 0 : edge_seconds(weapon.attack, 0);
    return greater(wide(state.retreat_speed), 0.0) * (greater(wind_up - elapsed, 0.0) + 0.1);
}

/// A guard who would miss a retreating target from a stand winds up on the run. The move shares the attack's
/// action id, so that the attack's notifies still count.
template <class Vec>
void keep_up(MeleeStep<Vec>& step, const Weapon& weapon, double gap) noexcept {
    Melee<Vec>& state = step.state;
    const double range = finite_or_zero(weapon.range);
    const double retreat = detail::retreat_by_blow(state, weapon, state.action_seconds);
    const bool has_struck = state.marks > 0 || state.hitbox_on || state.cooldown_seconds > 1e-6;
    const bool would_miss =
        gap < far_away && detail::gap_from_body(state) + retreat > reach_of(weapon) && retreat > range / 100;
    if (has_struck || !would_miss || !detail::is_ahead(state, state.aim)) {
        detail::halt(step, Travel::idle);
        return;
    }
    if (state.travel == Travel::moving && detail::distance(state.goal, state.lead_position) <= range / 4)
        return;
    state.goal = state.lead_position;
    state.travel = Travel::moving;
    detail::command(step, Order::move);
}

template <class Vec>
void engage(MeleeStep<Vec>& step, const MeleeProfile& profile, bool has_slot) noexcept {
    Melee<Vec>& state = step.state;
    state.engaged = true;
    if (!state.equipped) {
        state.weapon = profile.weapon.tag;
        detail::play(step, Phase::equip, Cause::in_range);
        if (profile.timing == Timing::durations) {
            state.cooldown_seconds =
                greater(state.cooldown_seconds, finite_or_zero(profile.weapon.equip.seconds));
        }
    } else if (state.cooldown_seconds > 1e-6) {
        detail::enter(step, Phase::wait, Cause::in_range);
        state.pause_seconds = state.cooldown_seconds;
    } else if (has_slot) {
        detail::play(step, Phase::attack, Cause::in_range);
        state.aim = detail::narrow<Vec>(detail::direction(state.position, state.lead_position));
        state.backed_seconds = 0;
    } else if (state.phase != Phase::ready) {
        detail::enter(step, Phase::ready, Cause::in_range);
    }
}

/// While the guard backs off, the range's margin applies to the least range too. Backing off also goes on
/// when the target cannot be struck, or one that flickers in and out of sight would turn the guard around.
template <class Vec>
bool is_too_close(const Melee<Vec>& state, const Weapon& weapon, const TakenLead& taken) noexcept {
    if (!state.equipped || state.backed_seconds >= longest_back_off_seconds) return false;
    const double least = finite_or_zero(weapon.least_range);
    const bool is_backing = least > 0 && state.phase == Phase::back_off && state.travel == Travel::moving;
    if (!is_backing || taken.alert != Alert::detected) return taken.gap < least;
    return detail::gap_to(state.position, state.lead_position, state.lead_radius) <
           lesser(least + finite_or_zero(weapon.range_margin), middle_range(weapon));
}

/// Whether a chase should go on inside the range, because the target would walk out of the blow. It ends at
/// the middle range, or when the guard has stopped gaining.
template <class Vec>
bool closes_in(const Melee<Vec>& state, const Weapon& weapon, double gap, double gap_before) noexcept {
    return state.phase == Phase::chase && state.equipped && gap < gap_before && gap > middle_range(weapon) &&
           gap + detail::retreat_by_blow(state, weapon, 0) > reach_of(weapon);
}

template <class Vec>
void choose_phase(MeleeStep<Vec>& step, const MeleeProfile& profile, const TakenLead& taken,
                  const Situation<Vec>& situation, double gap_before) noexcept {
    const Melee<Vec>& state = step.state;
    const auto walk_as = [&](Phase phase, Cause cause) {
        detail::walk(step, profile, situation, phase, cause);
    };

    if (detail::is_too_close(state, profile.weapon, taken)) {
        walk_as(Phase::back_off, Cause::too_close);
    } else if (taken.is_in_range && !detail::closes_in(state, profile.weapon, taken.gap, gap_before)) {
        // A slot that is held now was granted for the target of the last step.
        detail::engage(step, profile, situation.has_slot && !(state.engaged && taken.is_new));
    } else if (taken.alert == Alert::detected) {
        walk_as(Phase::chase, state.engaged ? Cause::out_of_range : Cause::lead);
    } else if (taken.alert == Alert::suspicious && taken.is_sound && state.phase == Phase::patrol &&
               profile.turn_seconds > 0) {
        detail::turn_to_sound(step, profile);
    } else if (taken.alert != Alert::unaware) {
        walk_as(taken.alert == Alert::searching ? Phase::search : Phase::investigate, Cause::lead);
    } else if (state.weapon_in_hand && profile.sheathe_on_giving_up) {
        detail::play(step, Phase::sheathe, Cause::lead);
    } else {
        walk_as(Phase::patrol, Cause::lead);
    }
}

/// A guard faces a lead that is live, but does not spin round in the middle of a swing. At a clue, a guard
/// with nothing to watch looks about.
template <class Vec>
void choose_heading(MeleeStep<Vec>& step, const MeleeProfile& profile, const TakenLead& taken, const Vec& up,
                    double dt) noexcept {
    Melee<Vec>& state = step.state;
    const Wide toward = detail::direction(state.position, state.lead_position);
    if (taken.is_live) {
        const bool may_turn = state.phase != Phase::attack || detail::is_ahead(state, state.aim);
        if (may_turn && !detail::is_zero(toward)) state.heading = detail::narrow<Vec>(toward);
    } else if (follows_clue(state.phase) && state.travel != Travel::moving &&
               state.travel != Travel::turning) {
        detail::look_about(step, profile, up, dt);
    }
}

/// Ends an action that the caller has taken the weapon or the slot from.
template <class Vec>
void cancel_lost_action(MeleeStep<Vec>& step, const MeleeProfile& profile, bool has_slot) noexcept {
    const Melee<Vec>& state = step.state;
    if (state.weapon != profile.weapon.tag) {
        if (state.phase != Phase::hit && action_of(state.phase, profile) != nullptr) {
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
double spend_time(MeleeStep<Vec>& step, const MeleeProfile& profile, double dt) noexcept {
    Melee<Vec>& state = step.state;
    state.poise_seconds -= lesser(state.poise_seconds, dt);
    if (state.phase == Phase::back_off) state.backed_seconds += dt;
    const auto spend_on = [&](auto&& run) {
        const double immunity = state.immunity_seconds;
        const double left_over = run(dt);
        // A stagger that ends sets the immunity, and that has not been spent on.
        state.immunity_seconds -= lesser(immunity, dt - left_over);
        dt = left_over;
    };
    if (const Action* action = action_of(state.phase, profile)) {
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
    if (!detail::is_time_step(dt) || state.phase == Phase::dead) return step;
    const double seconds = detail::wide(dt);
    if (state.phase == Phase::suspended) {
        state.cooldown_seconds -= detail::lesser(state.cooldown_seconds, seconds);
        return step;
    }
    if (detail::all_finite(situation.position)) state.position = situation.position;
    state.has_route = !situation.route.empty();
    state.strike_range =
        situation.can_strike ? static_cast<float>(detail::finite_or_zero(profile.weapon.range)) : 0;

    detail::cancel_lost_action(step, profile, situation.has_slot);
    const detail::TakenLead taken = detail::take_lead(state, profile.weapon, lead, situation, seconds);
    detail::notice_arrival(step, melee.has_anchor ? melee.position : state.position);
    // An arrival is judged before a new move can replace it, and again in case that one needs no walking.
    detail::judge_arrival(state, profile, lead.visible);
    state.lead_unreachable = taken.alert != Alert::unaware && lead.unreachable;
    if (taken.is_new || taken.alert == Alert::unaware ||
        (melee.lead_unreachable && !lead.unreachable && state.progress == Progress::unreachable)) {
        detail::restart_progress(state);
    }
    if (taken.is_new && state.travel == Travel::stuck && detail::follows_lead(state.phase))
        state.travel = Travel::idle;
    // Only covering ground shows that a way which has failed is open again.
    if (state.lead_unreachable && (taken.is_new || state.progress == Progress::none))
        state.progress = Progress::unreachable;

    const bool is_waiting = state.phase == Phase::wait && state.pause_seconds > 0;
    if (!is_waiting && detail::action_of(state.phase, profile) == nullptr) {
        const double gap_before = detail::gap_to(melee.position, melee.lead_position, melee.lead_radius);
        detail::choose_phase(step, profile, taken, situation, gap_before);
    }
    if (state.phase == Phase::attack) detail::keep_up(step, profile.weapon, taken.gap);
    detail::judge_arrival(state, profile, lead.visible);
    detail::settle_progress(state, taken.is_in_range);
    detail::choose_heading(step, profile, taken, situation.up, seconds);
    state.cooldown_seconds -= detail::lesser(state.cooldown_seconds, seconds);
    step.unspent_seconds = static_cast<float>(detail::spend_time(step, profile, seconds));
    return step;
}

template <class Vec>
MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile, Signal signal) noexcept {
    WARY_DETAIL_CHECK(profile);
    MeleeStep<Vec> step{melee};
    if (melee.phase == Phase::dead) return step;
    const bool is_suspended = melee.phase == Phase::suspended;
    const bool can_stagger =
        !is_suspended && melee.phase != Phase::hit && melee.immunity_seconds == 0 && melee.poise_seconds == 0;

    if (signal == Signal::death || (signal == Signal::hit && can_stagger)) {
        detail::interrupt(step, profile);
        detail::play(step, signal == Signal::death ? Phase::dead : Phase::hit, Cause::signal);
        // It allows twice the time that a blow needs, for a slot to come or the target to be reached.
        const Weapon& weapon = profile.weapon;
        step.state.poise_seconds =
            detail::length_of(profile.stagger, profile) +
            2 * (detail::finite_or_zero(weapon.wait_seconds) + detail::length_of(weapon.equip, profile) +
                 detail::length_of(weapon.attack, profile));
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

    const bool is_acting = detail::action_of(melee.phase, profile) != nullptr;
    if (melee.travel == Travel::moving && !is_acting) {
        if (notify.mark == Mark::arrived) step.state.travel = Travel::pausing;
        if (notify.mark == Mark::failed) detail::fail_move(step.state, profile);
    } else if (profile.timing == Timing::notifies && is_acting) {
        if (notify.mark == Mark::active) detail::activate(step);
        if (step.state.hitbox_on)
            step.state.cooldown_seconds = detail::finite_or_zero(profile.weapon.wait_seconds);
        if (notify.mark == Mark::inactive) detail::deactivate(step);
        if (notify.mark == Mark::finished) detail::finish(step, profile, Cause::finished);
    }
    return step;
}

}  // namespace wary
