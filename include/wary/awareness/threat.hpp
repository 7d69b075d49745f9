#pragma once

#include <wary/awareness/rate.hpp>
#include <wary/awareness/threat_state.hpp>
#include <wary/detail/awareness/meter.hpp>

namespace wary {

/// Fills the meter while the target is seen, holds it while the sighting is `pending`, and drains it
/// otherwise. A `dt` that is not finite and positive changes nothing.
[[nodiscard]] inline ThreatStep advance(Threat threat, const ThreatProfile& profile, const Sighting& sighting,
                                        float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    ThreatStep step{threat, {}};
    if (detail::is_time_step(dt)) {
        detail::press(step.state, step.events, profile, detail::pressure_of(profile, sighting),
                      detail::wide(dt));
    }
    return step;
}

/// Seconds until the meter is full if this sighting holds. Infinite when the target is not seen;
/// 0 when it is already detected.
[[nodiscard]] inline float time_to_detect(Threat threat, const ThreatProfile& profile,
                                          const Sighting& sighting) noexcept {
    WARY_DETAIL_CHECK(profile);
    if (threat.detected) return 0;
    const double rate = detail::pressure_of(profile, sighting).rate;
    return rate > 0 ? detail::to_float((1 - detail::exact_level(threat)) / rate) : detail::infinity();
}

}  // namespace wary
