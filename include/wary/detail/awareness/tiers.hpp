#pragma once

// How sight and time move an awareness between its tiers.

#include <wary/detail/awareness/pursuit.hpp>

namespace wary::detail {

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

/// What every timer reads. It follows the age of the news, so old news cannot restart one.
template <class Vec>
[[nodiscard]] double timer_of(const Memory<Vec>& memory) noexcept {
    return memory.age - memory.extra_seconds;
}

/// The timer's reading at which a hunt ends.
[[nodiscard]] inline double hunt_seconds(const AwarenessProfile& profile) noexcept {
    return lesser(wide(profile.grace_seconds) + wide(profile.search_seconds), wide(profile.memory_seconds));
}

/// Makes the changes that time brings about while the target is unseen.
template <class Vec>
void cool(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
          double dt) noexcept {
    const double timer = detail::timer_of(state.memory);
    if (state.alert == Alert::detected && state.threat.unseen_seconds >= wide(profile.grace_seconds)) {
        detail::begin_search(state, events);
    }
    if (detail::is_hunting(state.alert) && timer >= hunt_seconds(profile)) {
        detail::give_up(state, events, profile,
                        is_finite(hunt_seconds(profile)) ? lesser(timer - hunt_seconds(profile), dt) : 0);
    }
    if (state.alert == Alert::suspicious && state.threat.level <= profile.calm_level &&
        timer >= wide(profile.investigate_seconds)) {
        detail::stand_down(state, events);
    }
    if (state.memory.known && timer >= wide(profile.memory_seconds)) detail::forget(state, events);
}

/// Whether it is evidence that he has discovered already.
template <class Vec>
[[nodiscard]] bool is_done_with(const Awareness<Vec>& state, const AwarenessProfile& profile,
                                Kind kind) noexcept {
    return state.discovery != Discovery::none && is_evidence(kind, profile);
}

[[nodiscard]] inline double reacquire_share(const AwarenessProfile& profile) noexcept {
    return lesser(amount(profile.reacquire_share), 1.0);
}

/// The levels that sight has yet to add before he detects, discovers or finds again.
template <class Vec>
[[nodiscard]] double headroom(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    if (state.alert == Alert::searching)
        return detail::greater(reacquire_share(profile) - state.recognition, 0.0);
    return state.threat.detected ? 0 : 1 - detail::exact_level(state.threat);
}

/// Whether he takes in a target that is in plain sight. A searcher must first recognise it.
template <class Vec>
[[nodiscard]] bool notices(Awareness<Vec>& state, const AwarenessProfile& profile, const Memory<Vec>& sight,
                           const Pressure& pressure, double dt) noexcept {
    if (detail::is_done_with(state, profile, sight.kind)) return false;
    state.discovery = Discovery::none;
    if (detail::stays_abandoned(state, profile, sight.position)) return false;
    if (state.alert != Alert::searching || reacquire_share(profile) == 0) return true;
    state.recognition = detail::lesser(state.recognition + pressure.rate * dt, reacquire_share(profile));
    return pressure.fresh && state.recognition == reacquire_share(profile);
}

/// Makes the changes that a sighting brings about, once it has filled the meter.
template <class Vec>
void heat(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
          const Memory<Vec>& sight, bool fresh) noexcept {
    if (fresh) {
        state.memory = sight;
        state.pursuit.walked_seconds = 0;
    }
    if (state.memory.known && state.threat.level >= profile.suspicious_level) detail::suspect(state, events);
    if (!events.detected && !(fresh && detail::is_hunting(state.alert))) return;
    if (detail::is_evidence(sight.kind, profile)) {
        detail::discover(state, events);
    } else if (events.detected || state.alert == Alert::searching) {
        detail::detect(state, events);
    }
}

/// One step. `news()` gives the memory that the sighting would leave, and is called only if it is seen.
template <class Vec, class News>
void update(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
            Pressure pressure, News&& news, double dt) noexcept {
    Memory<Vec> sight;
    if (state.unconscious) {
        pressure = {Verdict::ignored};
    } else if (pressure.verdict == Verdict::seen) {
        sight = news();
        pressure.rate *= detail::alarm_boost(state, profile, dt);
        if (!detail::notices(state, profile, sight, pressure, dt)) pressure = {Verdict::ignored};
    } else if (state.recognition > 0 && pressure.verdict != Verdict::pending) {
        const double drained = dt / greater(amount(profile.threat.drain_seconds), 1e-50);
        state.recognition = detail::greater(state.recognition - drained, 0.0);
    }

    state.alarm_seconds -= detail::lesser(state.alarm_seconds, dt);
    if (state.memory.known) {
        const double on_hold = detail::seconds_on_hold(state, profile);
        if (on_hold > 0) state.memory.extra_seconds += detail::lesser(on_hold, dt);
        state.memory.age += dt;
    }
    detail::press(state.threat, events, profile.threat, pressure, dt);

    if (!state.threat.seen) detail::cool(state, events, profile, dt);
    if (pressure.verdict == Verdict::seen) detail::heat(state, events, profile, sight, pressure.fresh);
    detail::pursue(state, events, profile, dt);
    if (wary::any(events) && !events.forgotten)
        events.kind = state.memory.known ? state.memory.kind : sight.kind;
}

template <class Vec>
[[nodiscard]] Memory<Vec> memory_of_sight(const Vec& position, const Vec& velocity, Id target, double age,
                                          Kind kind = 0) noexcept {
    return {true,   Sense::sight, 0,   position, detail::all_finite(velocity) ? velocity : Vec(0),
            target, age,          kind};
}

}  // namespace wary::detail
