#pragma once

#include <wary/awareness/tiers.hpp>

#include <cstddef>

namespace wary {

/// The answer to "why did he see me?".
struct Explanation {
    Verdict verdict = Verdict::out_of_range;
    int zone = -1;  ///< the index in `Vision::zones` of the zone that counts; -1 outside them all
    float zone_sensitivity = 0;
    float distance = 0;
    float proximity = 0;  ///< 0 at the zone's edge, 1 within reach
    Factors factors{};
    float exposure = 0;
    float alarm = 1;                        ///< the factor for having been alarmed
    float rate = 0;                         ///< levels a second, with all of the above; 0 unless seen
    float seconds_left = 0;                 ///< `time_to_detect`
    Disregard disregard = Disregard::none;  ///< with any other, a target in sight is `ignored`
    BadInput bad_input = BadInput::none;    ///< for the verdict `invalid`
};

[[nodiscard]] inline Explanation explain(Threat threat, const ThreatProfile& profile,
                                         const Sighting& sighting) noexcept {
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
    why.rate = detail::to_float(detail::pressure_of(profile, sighting).rate);
    why.seconds_left = time_to_detect(threat, profile, sighting);
    return why;
}

template <class Vec>
[[nodiscard]] Explanation explain(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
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
