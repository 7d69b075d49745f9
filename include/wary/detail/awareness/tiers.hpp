#pragma once

// How sight and time move an awareness between its tiers.

#include <wary/awareness/state.hpp>

namespace wary::detail {

[[nodiscard]] constexpr bool is_hunting(Alert alert) noexcept {
    return alert == Alert::detected || alert == Alert::searching;
}

[[nodiscard]] inline double alarm_factor(const AwarenessProfile& profile) noexcept {
    return greater(amount(profile.alarm_factor), 1.0);
}

/// The mean factor on the fill rate over the next `dt`, in which the alarm may run out.
template <class Vec>
[[nodiscard]] double alarm_boost(const Awareness<Vec>& state, const AwarenessProfile& profile,
                                 double dt) noexcept {
    if (state.alarm_seconds == 0) return 1;
    return detail::lerp(1, alarm_factor(profile), detail::lesser(state.alarm_seconds / dt, 1.0));
}

template <class Vec>
void suspect(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    if (state.alert != Alert::unaware) return;
    state.alert = Alert::suspicious;
    events.became_suspicious = true;
}

template <class Vec>
void detect(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    events.detected = !detail::is_hunting(state.alert);
    events.reacquired = state.alert == Alert::searching;
    state.alert = Alert::detected;
    state.threat = {1, 0, 0, state.threat.seen, true};
}

/// Ends a hunt that ran out `overdue` seconds ago.
template <class Vec>
void give_up(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
             double overdue) noexcept {
    events.gave_up = true;
    state.alert = Alert::unaware;
    state.alarm_seconds = greater(amount(profile.alarm_seconds) - overdue, 0.0);
    detail::empty(state.threat, events);
}

/// Forgets all but the alarm.
template <class Vec>
void forget(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    events.calmed = events.calmed || state.alert == Alert::suspicious;
    events.gave_up = events.gave_up || detail::is_hunting(state.alert);
    events.forgotten = state.memory.known;
    detail::empty(state.threat, events);
    state = {Alert::unaware, {}, {}, state.alarm_seconds};
}

/// The age of the memory at which a hunt ends.
[[nodiscard]] inline double hunt_seconds(const AwarenessProfile& profile) noexcept {
    return lesser(wide(profile.grace_seconds) + wide(profile.search_seconds), wide(profile.memory_seconds));
}

/// Every timer reads the age of the memory, so old news cannot restart one.
template <class Vec>
void cool(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
          double dt) noexcept {
    const double age = state.memory.age;
    if (state.alert == Alert::detected && state.threat.unseen_seconds >= wide(profile.grace_seconds)) {
        state.alert = Alert::searching;
        events.search_began = true;
    }
    if (detail::is_hunting(state.alert) && age >= hunt_seconds(profile)) {
        detail::give_up(state, events, profile,
                        is_finite(hunt_seconds(profile)) ? lesser(age - hunt_seconds(profile), dt) : 0);
    }
    if (state.alert == Alert::suspicious && state.threat.level <= profile.calm_level &&
        age >= wide(profile.investigate_seconds)) {
        state.alert = Alert::unaware;
        events.calmed = true;
    }
    if (state.memory.known && age >= wide(profile.memory_seconds)) detail::forget(state, events);
}

/// How long the same pressure could go on without an event, a fresh detection aside. Never too long.
template <class Vec>
[[nodiscard]] double quiet_seconds(const Awareness<Vec>& state, const AwarenessProfile& profile,
                                   const Pressure& pressure) noexcept {
    const Threat& threat = state.threat;
    if (pressure.verdict == Verdict::pending || threat.seen != (pressure.verdict == Verdict::seen)) return 0;
    if (threat.seen) {
        if (state.alert != Alert::unaware) return largest_float;
        return (wide(profile.suspicious_level) - exact_level(threat) - 1e-6) /
               (pressure.rate * alarm_factor(profile));
    }

    const auto seconds_to_level = [&](float level) {
        return (exact_level(threat) - wide(level) - 1e-6) * wide(profile.threat.drain_seconds);
    };
    const double age = state.memory.age;
    double quiet = is_empty(threat) ? largest_float : seconds_to_level(0);
    if (state.alarm_seconds > 0) quiet = detail::lesser(quiet, state.alarm_seconds);
    if (state.memory.known) quiet = lesser(quiet, wide(profile.memory_seconds) - age);
    switch (state.alert) {
        case Alert::detected:
            return lesser(lesser(quiet, hunt_seconds(profile) - age),
                          wide(profile.grace_seconds) - threat.unseen_seconds);
        case Alert::searching: return lesser(quiet, hunt_seconds(profile) - age);
        case Alert::suspicious:
            return detail::lesser(quiet, detail::greater(wide(profile.investigate_seconds) - age,
                                                         seconds_to_level(profile.calm_level)));
        default: return quiet;
    }
}

/// One step. `news()` gives the Memory of a fresh sighting, and is called for no other.
template <class Vec, class News>
void update(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
            Pressure pressure, News&& news, double dt) noexcept {
    const bool seen = pressure.verdict == Verdict::seen;
    if (seen) pressure.rate *= detail::alarm_boost(state, profile, dt);
    state.alarm_seconds = detail::greater(state.alarm_seconds - dt, 0.0);
    if (state.memory.known) state.memory.age += dt;
    detail::press(state.threat, events, profile.threat, pressure, dt);

    if (!state.threat.seen) detail::cool(state, events, profile, dt);
    if (!seen) return;
    if (pressure.fresh) state.memory = news();
    if (state.memory.known && state.threat.level >= profile.suspicious_level) detail::suspect(state, events);
    if (events.detected || (pressure.fresh && state.alert == Alert::searching)) detail::detect(state, events);
}

template <class Vec>
[[nodiscard]] Memory<Vec> memory_of_sight(const Vec& position, const Vec& velocity, Id target,
                                          double age) noexcept {
    return {true, Sense::sight, 0, position, detail::all_finite(velocity) ? velocity : Vec(0), target, age};
}

}  // namespace wary::detail
