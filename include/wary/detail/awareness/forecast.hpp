#pragma once

// How long an awareness will take to change tier, if nothing else changes.

#include <wary/detail/awareness/tiers.hpp>

namespace wary::detail {

template <class Vec>
[[nodiscard]] Disregard disregard_of(const Awareness<Vec>& state) noexcept {
    if (state.unconscious) return Disregard::unconscious;
    if (state.discovery != Discovery::none) return Disregard::discovered;
    return state.pursuit.abandoned ? Disregard::abandoned : Disregard::none;
}

/// Levels a second, before the alarm. It is 0 for a target that he does not see, or disregards.
template <class Vec>
[[nodiscard]] double rate_on(const Awareness<Vec>& state, const AwarenessProfile& profile,
                             const Sighting& sighting) noexcept {
    return detail::disregard_of(state) == Disregard::none ? pressure_of(profile.threat, sighting).rate : 0;
}

/// For an alert that is more severe than his own.
template <class Vec>
[[nodiscard]] float seconds_to_rise(Alert alert, const Awareness<Vec>& state, const AwarenessProfile& profile,
                                    const Sighting& sighting) noexcept {
    const double rate = detail::rate_on(state, profile, sighting);
    if (rate == 0) return infinity();
    const double levels = alert == Alert::suspicious
                              ? amount(profile.suspicious_level) - detail::exact_level(state.threat)
                              : detail::headroom(state, profile);
    const double unalarmed = greater(levels, 0.0) / rate;
    const double factor = alarm_factor(profile);
    return detail::to_float(
        detail::greater(unalarmed / factor, unalarmed - (factor - 1) * state.alarm_seconds));
}

/// For an alert that is less severe than his own.
template <class Vec>
[[nodiscard]] float seconds_to_fall(Alert alert, const Awareness<Vec>& state, const AwarenessProfile& profile,
                                    const Sighting& sighting) noexcept {
    const Threat& threat = state.threat;
    // While a ray is out, he goes on as he was: a countdown must not blink.
    const bool is_seen =
        sighting.verdict == Verdict::pending ? threat.seen : detail::rate_on(state, profile, sighting) > 0;
    if (is_seen) return infinity();
    const auto until_timer = [&](double reading) {
        const double left = reading - detail::timer_of(state.memory);
        return left > 0 ? left + detail::seconds_on_hold(state, profile) : 0;
    };
    double seconds = until_timer(hunt_seconds(profile));
    if (alert == Alert::searching) {
        seconds = lesser(seconds, amount(profile.grace_seconds) - threat.unseen_seconds);
    } else if (state.alert == Alert::suspicious) {
        const double excess = exact_level(threat) - amount(profile.calm_level);
        const double delay = greater(amount(profile.threat.drain_delay_seconds) - threat.unseen_seconds, 0.0);
        const double to_drain = excess > 0 ? delay + excess * amount(profile.threat.drain_seconds) : 0;
        seconds = detail::lesser(detail::greater(until_timer(amount(profile.investigate_seconds)), to_drain),
                                 until_timer(amount(profile.memory_seconds)));
    }
    return to_float(greater(seconds, 0.0));
}

}  // namespace wary::detail
