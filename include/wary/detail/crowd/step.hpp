#pragma once

// Advances a pair by the rules of `advance`, and says how long it may then rest.

#include <wary/detail/crowd/pair.hpp>

namespace wary::detail {

inline constexpr double shortest_rest = 1e-3;
inline constexpr double longest_rest = 4;

/// A step in which nothing new is learned.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE void pass_time(Awareness<Vec>& state, AwarenessEvents& events,
                                       const AwarenessProfile& profile, MeterInput input,
                                       double seconds) noexcept {
    detail::step_awareness(state, events, profile, input, [&] { return state.memory; }, seconds);
}

template <class Vec>
void age_answers(Pair<Vec>& pair, double seconds) noexcept {
    pair.confirmed.age += seconds;
    pair.walls.age += seconds;
    pair.walls.drift = detail::lesser(pair.walls.drift + pair.walls.drift_rate * seconds, largest_float);
}

/// Brings a resting pair up to `now` in one long step, as its last look found things.
template <class Vec>
void end_rest(Pair<Vec>& pair, const AwarenessProfile& profile, double now) noexcept {
    const double seconds = now - std::exchange(pair.stepped_at, now);
    detail::pass_time(pair.awareness, pair.events, profile, {pair.verdict, false, pair.rate}, seconds);
    detail::age_answers(pair, seconds);
    if (pair.last_rate > 0) pair.seconds_to_credit = to_float(seconds);
}

/// A change that is found after a gap came, on average, halfway through it, and the meter is credited as if
/// it had. The credit goes into this frame's rate as far as it can, so that the rules decide what comes of
/// it. The rest never fills the meter or empties it.
template <class Vec>
[[nodiscard]] double rate_with_credit(Pair<Vec>& pair, const AwarenessProfile& profile, double dt) noexcept {
    Threat& threat = pair.awareness.threat;
    const bool drains = threat.level > 0 && profile.threat.drain_seconds > 0 &&
                        threat.unseen_seconds >= wide(profile.threat.drain_delay_seconds);
    const auto speed = [&](double rate) {
        if (rate > 0) return threat.level < 1 ? pair.with_alarm(rate, profile) : 0;
        return drains ? -drain_rate(profile.threat) : 0;
    };
    const double credit = (speed(pair.rate) - speed(detail::wide(pair.last_rate))) *
                          detail::wide(std::exchange(pair.seconds_to_credit, 0.f)) / 2;
    const double levels_for_rate = pair.with_alarm(dt, profile);
    const double added = pair.rate > 0 ? detail::greater(credit / levels_for_rate, -0.99 * pair.rate) : 0;
    const double level = exact_level(threat);
    const double credited = level + (credit - added * levels_for_rate);
    if (level > 0) set_level(threat, clamp(credited, lesser(level, 1e-6), greater(level, almost_full)));
    return pair.rate + added;
}

/// One frame of `dt`, for a pair that has been looked at.
template <class Vec>
void step_pair(Pair<Vec>& pair, const AwarenessProfile& profile, double dt) noexcept {
    Awareness<Vec>& state = pair.awareness;
    const bool has_credit = pair.seconds_to_credit > 0 && pair.verdict != Verdict::pending;
    const double rate = has_credit ? detail::rate_with_credit(pair, profile, dt) : pair.rate;
    // An old answer may do all that a fresh one does, except detect.
    const bool counts_as_fresh = std::exchange(pair.fresh, false) || rate == 0 ||
                                 !pair.could_detect(pair.with_alarm(rate, profile) * dt, profile);
    const LastSeen<Vec>& seen = pair.last_seen;
    const auto sight = [&] {
        return detail::memory_of_sight(seen.position, seen.velocity, pair.target_id, 0, seen.kind);
    };
    detail::step_awareness(state, pair.events, profile, {pair.verdict, counts_as_fresh, rate}, sight, dt);
    detail::age_answers(pair, dt);
    pair.last_rate = detail::to_float(pair.rate);

    if (!state.memory.known) {
        pair.is_unconfirmed = false;
    } else if (pair.verdict == Verdict::seen) {  // a searcher may not have taken him in
        if (state.threat.seen)
            pair.is_unconfirmed = !detail::coincide(pair.confirmed.position, state.memory.position);
    } else if (pair.is_unconfirmed) {  // memory goes back to where a ray found him, unless another may yet
        pair.is_unconfirmed =
            pair.is_in_view() ? pair.walls.answers == Answers::awaited : pair.walls.is_waiting();
        if (!pair.is_unconfirmed) state.memory = pair.confirmed_memory();
    }
}

/// The longest of `limit`, a quarter of it and so on, for which nothing would happen to an unseen target's
/// awareness. It asks the rules themselves, on a copy.
template <class Vec>
[[nodiscard]] double uneventful_seconds(const Awareness<Vec>& state, const AwarenessProfile& profile,
                                        double limit, double dt) noexcept {
    if (detail::is_blank(state)) return limit;
    while (limit > greater(dt, shortest_rest)) {
        Awareness<Vec> later = state;
        AwarenessEvents events;
        detail::pass_time(later, events, profile, {}, limit);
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
    const bool only_timers = detail::is_empty(state.threat) && (!pair.is_in_view() || pair.is_hidden());
    if ((!only_timers && !(crowd.notice_seconds > 0)) || pair.walls.is_waiting()) return 0;
    double limit = only_timers ? longest_rest : lesser(finite_or_zero(crowd.notice_seconds), longest_rest);
    if (pair.is_in_view()) limit = detail::lesser(limit, pair.walls.seconds_to_next_ray(crowd));
    if (only_timers) return detail::uneventful_seconds(state, profile, limit, dt);
    if (pair.verdict != Verdict::seen) return limit;
    limit = lesser(limit, finite_or_zero(crowd.glance_seconds));
    const double rate = pair.with_alarm(pair.rate, profile);
    if (!pair.could_detect(rate * limit, profile)) return limit;
    return detail::lesser(limit, (1 - detail::exact_level(state.threat)) / rate);
}

}  // namespace wary::detail
