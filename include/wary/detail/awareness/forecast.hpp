#pragma once

// Why a meter moves as it does, and how long an alert will take to change.

namespace wary::detail {

/// Levels a second, before the alarm. It is 0 for a target that is unseen or goes unnoticed.
template <class Vec>
double rate_on(const Awareness<Vec>& state, const AwarenessProfile& profile,
               const Sighting& sighting) noexcept {
    return state.unconscious || state.discovery != Discovery::none
               ? 0
               : meter_input_of(profile.threat, sighting).rate;
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
float time_to(Alert alert, const Awareness<Vec>& awareness, const AwarenessProfile& profile,
              const Sighting& sighting) noexcept {
    WARY_DETAIL_CHECK(profile);
    const double rate = detail::rate_on(awareness, profile, sighting);
    // While a ray is out, the last sighting stands, because a countdown must not blink.
    const bool is_waiting = sighting.verdict == Verdict::pending && awareness.threat.seen;
    const detail::MeterInput input{rate > 0 ? Verdict::seen : Verdict::out_of_range, true, rate};
    const int side = wary::severity(alert) - wary::severity(awareness.alert);

    // It runs the rules themselves, from each change to the next.
    Awareness<Vec> state = awareness;
    double seconds = 0;
    for (int changes = 0; (wary::severity(alert) - wary::severity(state.alert)) * side > 0; ++changes) {
        const double stretch = detail::seconds_to_change(state, profile, input);
        if (stretch == detail::far_away || is_waiting || changes == 16) return detail::infinity();
        seconds += stretch;
        if (detail::pass_stretch(state, profile, input, awareness.memory, stretch).discovered) break;
    }
    return detail::to_float(seconds);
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
    if (awareness.discovery != Discovery::none) why.disregard = Disregard::discovered;
    if (awareness.unconscious) why.disregard = Disregard::unconscious;
    if (why.disregard != Disregard::none && why.verdict == Verdict::seen) why.verdict = Verdict::ignored;
    if (why.disregard == Disregard::none && awareness.pursuit.abandoned) why.disregard = Disregard::abandoned;
    why.rate = detail::to_float(detail::rate_on(awareness, profile, sighting) * detail::wide(why.alarm));
    why.seconds_left = wary::time_to_detect(awareness, profile, sighting);
    return why;
}

}  // namespace wary
