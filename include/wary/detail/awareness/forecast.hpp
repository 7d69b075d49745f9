#pragma once

// Why a meter moves as it does, and how long an alert will take to change.

namespace wary::detail {

template <class Vec>
[[nodiscard]] Disregard disregard_of(const Awareness<Vec>& state) noexcept {
    if (state.unconscious) return Disregard::unconscious;
    if (state.discovery != Discovery::none) return Disregard::discovered;
    return state.pursuit.abandoned ? Disregard::abandoned : Disregard::none;
}

/// Levels a second, before the alarm. It is 0 for a target that is unseen or disregarded.
template <class Vec>
[[nodiscard]] double rate_on(const Awareness<Vec>& state, const AwarenessProfile& profile,
                             const Sighting& sighting) noexcept {
    return detail::disregard_of(state) == Disregard::none ? meter_input_of(profile.threat, sighting).rate : 0;
}

/// For an alert that is more severe than the present one.
template <class Vec>
[[nodiscard]] float seconds_to_rise(Alert alert, const Awareness<Vec>& state, const AwarenessProfile& profile,
                                    const Sighting& sighting) noexcept {
    const double rate = detail::rate_on(state, profile, sighting);
    if (rate == 0) return infinity();
    const double levels = alert == Alert::suspicious
                              ? finite_or_zero(profile.suspicious_level) - detail::exact_level(state.threat)
                              : detail::levels_to_detect(state, profile);
    const double unalarmed = greater(levels, 0.0) / rate;
    const double factor = alarm_factor(profile);
    return detail::to_float(
        detail::greater(unalarmed / factor, unalarmed - (factor - 1) * state.alarm_seconds));
}

/// For an alert that is less severe than the present one.
template <class Vec>
[[nodiscard]] float seconds_to_fall(Alert alert, const Awareness<Vec>& state, const AwarenessProfile& profile,
                                    const Sighting& sighting) noexcept {
    const Threat& threat = state.threat;
    // While a ray is out, the last sighting stands, because a countdown must not blink.
    const bool is_seen =
        sighting.verdict == Verdict::pending ? threat.seen : detail::rate_on(state, profile, sighting) > 0;
    if (is_seen) return infinity();
    const auto until_timer = [&](double reading) {
        const double left = reading - detail::timer_of(state.memory);
        return left > 0 ? left + detail::seconds_on_hold(state, profile) : 0;
    };
    double seconds = until_timer(hunt_seconds(profile));
    if (alert == Alert::searching) {
        seconds = lesser(seconds, finite_or_zero(profile.grace_seconds) - threat.unseen_seconds);
    } else if (state.alert == Alert::suspicious) {
        const double excess = exact_level(threat) - finite_or_zero(profile.calm_level);
        const double delay =
            greater(finite_or_zero(profile.threat.drain_delay_seconds) - threat.unseen_seconds, 0.0);
        const double to_drain =
            excess > 0 ? delay + excess * finite_or_zero(profile.threat.drain_seconds) : 0;
        seconds = detail::lesser(
            detail::greater(until_timer(finite_or_zero(profile.investigate_seconds)), to_drain),
            until_timer(finite_or_zero(profile.memory_seconds)));
    }
    return to_float(greater(seconds, 0.0));
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
float time_to(Alert alert, const Awareness<Vec>& awareness, const AwarenessProfile& profile,
              const Sighting& sighting) noexcept {
    WARY_DETAIL_CHECK(profile);
    if (alert == awareness.alert) return 0;
    return wary::severity(alert) > wary::severity(awareness.alert)
               ? detail::seconds_to_rise(alert, awareness, profile, sighting)
               : detail::seconds_to_fall(alert, awareness, profile, sighting);
}

inline Explanation explain(Threat threat, const ThreatProfile& profile, const Sighting& sighting) noexcept {
    const detail::ZoneRate fastest = detail::fastest_zone(profile, sighting);
    Explanation why;
    why.verdict = sighting.verdict;
    why.bad_input = sighting.bad_input;
    why.zone = fastest.zone;
    if (fastest.zone >= 0) {
        why.zone_sensitivity = sighting.zones[static_cast<std::size_t>(fastest.zone)].sensitivity;
    }
    why.distance = sighting.distance;
    why.proximity = static_cast<float>(fastest.proximity);
    why.factors = sighting.factors;
    why.exposure = sighting.exposure;
    why.rate = detail::to_float(detail::meter_input_of(profile, sighting).rate);
    why.seconds_left = time_to_detect(threat, profile, sighting);
    return why;
}

template <class Vec>
Explanation explain(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                    const Sighting& sighting) noexcept {
    Explanation why = wary::explain(awareness.threat, profile.threat, sighting);
    if (awareness.alarm_seconds > 0) why.alarm = static_cast<float>(detail::alarm_factor(profile));
    why.disregard = detail::disregard_of(awareness);
    if (why.disregard != Disregard::none && why.verdict == Verdict::seen) why.verdict = Verdict::ignored;
    why.rate = detail::to_float(detail::rate_on(awareness, profile, sighting) * detail::wide(why.alarm));
    why.seconds_left = wary::time_to_detect(awareness, profile, sighting);
    return why;
}

}  // namespace wary
