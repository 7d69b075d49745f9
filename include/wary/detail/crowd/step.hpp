#pragma once

// Advances a pair by the rules of `advance`.

#include <wary/detail/crowd/schedule.hpp>
#include <wary/detail/crowd/state.hpp>

namespace wary::detail {

/// A change was found after a gap of some seconds, so on average it came halfway through it. This gives
/// the levels by which a plain step of `seconds` at the new rate would be short of that.
template <class Vec>
[[nodiscard]] double gap_credit(const Pair<Vec>& pair, const CrowdProfile& profile,
                                const AwarenessProfile& awareness, double seconds, double dt) noexcept {
    double gap = seconds;
    if (pair.walls.changed) {
        // A longer gap than the schedule allows came of waiting for the budget, and earns no more.
        const double longest =
            detail::lesser(amount(profile.max_age_seconds),
                           amount(profile.tolerance) / detail::greater(detail::wide(pair.open_rate), 1e-30));
        gap = detail::clamp(detail::wide(pair.walls.gap), seconds, longest + seconds);
    }
    const Threat& threat = pair.awareness.threat;
    const bool drains = threat.level > 0 && awareness.threat.drain_seconds > 0 &&
                        threat.unseen_seconds >= wide(awareness.threat.drain_delay_seconds);
    const double drain = drains ? 1 / greater(amount(awareness.threat.drain_seconds), 1e-9) : 0;
    const auto speed = [&](double rate) {
        return rate > 0 ? detail::with_alarm(rate, pair.awareness, awareness) : -drain;
    };
    return (speed(pair.rate) - speed(detail::wide(pair.last_rate))) * ((gap - dt) / 2 - (seconds - dt));
}

/// The credit goes into the rate as far as it can, so that the rules decide what comes of it. The rest
/// never fills the meter or empties it.
template <class Vec>
void give_credit(Awareness<Vec>& state, Pressure& pressure, const AwarenessProfile& profile, double credit,
                 double seconds) noexcept {
    if (pressure.verdict == Verdict::seen) {
        const double levels_for_rate = detail::with_alarm(seconds, state, profile);
        const double added = greater(credit / levels_for_rate, -0.99 * pressure.rate);
        pressure.rate += added;
        credit -= added * levels_for_rate;
    }
    const double level = detail::exact_level(state.threat);
    if (level > 0)
        detail::set_level(state.threat,
                          clamp(level + credit, lesser(level, 1e-6), greater(level, almost_full)));
}

template <class Vec>
void step_pair(const CrowdState<Vec>& crowd, const ObserverRecord<Vec>& who, const AwarenessProfile& profile,
               Pair<Vec>& pair, double dt) noexcept {
    Awareness<Vec>& state = pair.awareness;
    Walls<Vec>& walls = pair.walls;
    const double seconds = who.behind;
    const Target<Vec>* target =
        pair.verdict == Verdict::seen ? &crowd.targets[pair.target.index].target : nullptr;
    Pressure pressure{pair.verdict, false, pair.rate};
    if (target != nullptr) {
        // The caller may have moved him since the plan.
        if (!detail::all_finite(target->position) || !detail::all_finite(who.observer.eye.position) ||
            who.unconscious)
            pressure = {Verdict::invalid};
    }
    if ((walls.changed || seconds != dt) && pressure.verdict != Verdict::pending) {
        const double credit = detail::gap_credit(pair, crowd.profile, profile, seconds, dt);
        if (credit != 0) detail::give_credit(state, pressure, profile, credit, seconds);
    }

    // An old answer may do all that a fresh one does, except detect.
    const bool is_seen = pressure.verdict == Verdict::seen;
    pressure.fresh =
        is_seen &&
        (walls.fresh ||
         !detail::could_detect(state, profile, detail::with_alarm(pressure.rate, state, profile) * seconds));
    const auto news = [&] {
        return detail::memory_of_sight(target->position, target->velocity, target->id, 0, target->kind);
    };
    detail::update(state, pair.events, profile, pressure, news, seconds);

    if (is_seen) {
        pair.confirmed.is_behind = state.threat.seen && state.memory.known &&
                                   !detail::coincide(pair.confirmed.position, state.memory.position);
        pair.confirmed.seen_from = who.observer.eye.position;
    } else if (pair.confirmed.is_behind) {
        const bool is_hidden = walls.answers == Answers::known;
        if (!state.memory.known) pair.confirmed.is_behind = false;
        if (is_hidden) detail::rewind_memory(pair);
    }
    pair.last_rate = detail::to_float(pair.rate);
    walls.fresh = walls.changed = false;
}

/// How long a pair that has just been stepped can do without its observer's next turn.
template <class Vec>
[[nodiscard]] double seconds_to_spare(const Pair<Vec>& pair, const CrowdProfile& profile,
                                      const AwarenessProfile& awareness) noexcept {
    if ((pair.walls.wanted | pair.walls.out) != 0) return 0;
    if (pair.verdict != Verdict::seen) return largest_float;
    const double rate = detail::with_alarm(pair.rate, pair.awareness, awareness);
    const double glance = amount(profile.glance_seconds);
    return detail::could_detect(pair.awareness, awareness, rate * glance)
               ? detail::headroom(pair.awareness, awareness) / rate
               : glance;
}

/// Jobs may run this at once: it writes only to the turn, the observer and his own pairs.
template <class Vec>
WARY_DETAIL_INLINE_ALL void step_observer(CrowdState<Vec>& crowd, Turn& turn, double dt) noexcept {
    if (!crowd.observers.is_live(turn.observer)) return;
    ObserverRecord<Vec>& who = crowd.observers[turn.observer];
    if (!std::exchange(who.has_turn, false)) return;  // he was added after the plan
    const AwarenessProfile& profile = crowd.senses_of(turn.observer).awareness;
    const bool takes_turns = crowd.profile.notice_seconds > 0;
    double may_wait = takes_turns ? largest_float : 0;
    for (const auto entry : crowd.pairs.of(turn.observer)) {
        Pair<Vec>& pair = crowd.pairs[entry];
        detail::step_pair(crowd, who, profile, pair, dt);
        if (takes_turns)
            may_wait = detail::lesser(may_wait, detail::seconds_to_spare(pair, crowd.profile, profile));
        turn.has_changes = turn.has_changes || wary::any(pair.events) || detail::is_blank(pair);
    }
    who.may_wait = static_cast<float>(greater(may_wait, 0.0));
    who.behind = 0;
}

}  // namespace wary::detail
