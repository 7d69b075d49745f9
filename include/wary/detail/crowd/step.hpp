#pragma once

// Advances a pair by the rules of `advance`.

#include <wary/detail/crowd/schedule.hpp>

namespace wary::detail {

/// Brings a resting pair up to `now` in one long step, as its last look found things.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE void step_after_rest(Pair<Vec>& pair, const AwarenessProfile& profile,
                                             double now) noexcept {
    const double seconds = now - pair.stepped_at;
    const Memory<Vec> memory = pair.awareness.memory;
    detail::update(
        pair.awareness, pair.events, profile, {pair.verdict, false, pair.rate}, [&] { return memory; },
        seconds);
    if (pair.is_in_view() || pair.confirmed.is_behind) detail::grow_older(pair, seconds);
    if (pair.last_rate > 0) pair.last_rest = to_float(seconds);
    pair.stepped_at = now;
}

/// A change that is found after a gap came, on average, halfway through it. This gives the levels that the
/// meter would have gained by now if it had.
template <class Vec>
[[nodiscard]] double gap_credit(const Pair<Vec>& pair, const AwarenessProfile& profile, double gap) noexcept {
    const Threat& threat = pair.awareness.threat;
    const bool drains = threat.level > 0 && profile.threat.drain_seconds > 0 &&
                        threat.unseen_seconds >= wide(profile.threat.drain_delay_seconds);
    const double drain = drains ? 1 / greater(amount(profile.threat.drain_seconds), 1e-9) : 0;
    const auto speed = [&](double rate) {
        return rate > 0 ? detail::with_alarm(rate, pair.awareness, profile) : -drain;
    };
    return (speed(pair.rate) - speed(detail::wide(pair.last_rate))) * gap / 2;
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
    if (level > 0) {
        detail::set_level(state.threat,
                          clamp(level + credit, lesser(level, 1e-6), greater(level, almost_full)));
    }
}

/// One frame of `dt`, for a pair that has been looked at. The eye and target are null unless he is seen.
template <class Vec>
void step_pair(Pair<Vec>& pair, const Eye<Vec>* eye, const Target<Vec>* target, const CrowdProfile& crowd,
               const AwarenessProfile& profile, double dt) noexcept {
    Awareness<Vec>& state = pair.awareness;
    Walls<Vec>& walls = pair.walls;
    Pressure pressure{pair.verdict, false, pair.rate};
    if (pair.verdict == Verdict::seen && target == nullptr) pressure = {Verdict::invalid};

    double gap = detail::wide(pair.last_rest);
    if (walls.changed) {
        // A longer gap than the schedule allows came of waiting for the budget, and earns no more.
        const double longest =
            detail::lesser(amount(crowd.max_age_seconds),
                           amount(crowd.tolerance) / detail::greater(detail::wide(pair.open_rate), 1e-30));
        gap = detail::greater(gap, detail::lesser(detail::wide(walls.gap) - dt,
                                                  greater(longest, amount(crowd.notice_seconds))));
    }
    if (gap > 0 && pressure.verdict != Verdict::pending) {
        detail::give_credit(state, pressure, profile, detail::gap_credit(pair, profile, gap), dt);
    }

    // An old answer may do all that a fresh one does, except detect.
    pressure.fresh =
        target != nullptr &&
        (walls.fresh ||
         !detail::could_detect(state, profile, detail::with_alarm(pressure.rate, state, profile) * dt));
    const auto news = [&] {
        return detail::memory_of_sight(target->position, target->velocity, target->id, 0, target->kind);
    };
    detail::update(state, pair.events, profile, pressure, news, dt);

    if (target != nullptr) {
        pair.confirmed.is_behind = state.threat.seen && state.memory.known &&
                                   !detail::coincide(pair.confirmed.position, state.memory.position);
        pair.confirmed.seen_from = eye->position;
    } else if (pair.confirmed.is_behind) {
        if (!state.memory.known) pair.confirmed.is_behind = false;
        if (walls.answers == Answers::known) detail::rewind_memory(pair, 0);
    }
    pair.last_rate = detail::to_float(pair.rate);
    pair.last_rest = 0;
    walls.fresh = walls.changed = false;
}

inline constexpr double shortest_rest = 1e-3;
inline constexpr double longest_rest = 4;

/// The longest of `limit`, a quarter of it and so on, for which nothing would happen to an unseen target's
/// awareness. It asks the rules themselves, on a copy.
template <class Vec>
[[nodiscard]] WARY_DETAIL_OUT_OF_LINE double uneventful_seconds(const Awareness<Vec>& state,
                                                                const AwarenessProfile& profile, double limit,
                                                                double dt) noexcept {
    if (detail::is_blank(state)) return limit;
    while (limit > greater(dt, shortest_rest)) {
        Awareness<Vec> later = state;
        AwarenessEvents events;
        detail::update(later, events, profile, {}, [] { return Memory<Vec>{}; }, limit);
        if (!wary::any(events) && !detail::is_blank(later)) return limit;
        limit /= 4;
    }
    return 0;
}

/// How long a pair that has just been stepped may rest. Timers come out the same in one step as in many, so
/// an empty meter may always rest. Any other does only if observers take turns.
template <class Vec>
[[nodiscard]] double rest_seconds(const Pair<Vec>& pair, const CrowdProfile& crowd,
                                  const AwarenessProfile& profile, double dt) noexcept {
    const Awareness<Vec>& state = pair.awareness;
    const bool only_timers = detail::is_empty(state.threat) && state.recognition == 0 &&
                             (!pair.is_in_view() || detail::is_wholly_hidden(pair));
    if ((!only_timers && !(crowd.notice_seconds > 0)) || pair.is_waiting()) return 0;
    double limit = only_timers ? longest_rest : lesser(amount(crowd.notice_seconds), longest_rest);
    if (pair.is_in_view()) {
        limit = detail::lesser(limit, detail::seconds_to_next_ray(pair, crowd));
    } else if (pair.confirmed.is_behind) {
        return 0;
    }
    if (only_timers) return detail::uneventful_seconds(state, profile, limit, dt);
    if (pair.verdict != Verdict::seen) return limit;
    limit = lesser(limit, amount(crowd.glance_seconds));
    const double rate = detail::with_alarm(pair.rate, state, profile);
    return detail::could_detect(state, profile, rate * limit) ? detail::headroom(state, profile) / rate
                                                              : limit;
}

}  // namespace wary::detail
