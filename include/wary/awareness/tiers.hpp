#pragma once

// How sight and time move an awareness between its tiers.

#include <wary/awareness/state.hpp>
#include <wary/detail/awareness/tiers.hpp>

namespace wary {

/// Runs the meter and the timers. A `dt` that is not finite and positive changes nothing, and a
/// glimpse whose position is not finite counts as unseen.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> advance(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                         const detail::Given<Glimpse<Vec>>& glimpse, float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    AwarenessStep<Vec> step{awareness, {}};
    if (!detail::is_time_step(dt)) return step;
    const detail::Pressure pressure = detail::all_finite(glimpse.position)
                                          ? detail::pressure_of(profile.threat, glimpse.sighting)
                                          : detail::Pressure{Verdict::invalid};
    const auto news = [&] {
        return detail::memory_of_sight(glimpse.position, glimpse.velocity, glimpse.target, 0);
    };
    detail::update(step.state, step.events, profile, pressure, news, detail::wide(dt));
    return step;
}

/// As for a `Threat`, with the alarm counted. A target that he is searching for takes no time.
template <class Vec>
[[nodiscard]] float time_to_detect(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                   const Sighting& sighting) noexcept {
    if (awareness.alert == Alert::detected) return 0;
    if (detail::pressure_of(profile.threat, sighting).rate == 0) return detail::infinity();
    if (awareness.alert == Alert::searching) return 0;
    const double calm = detail::wide(wary::time_to_detect(awareness.threat, profile.threat, sighting));
    const double factor = detail::alarm_factor(profile);
    return detail::to_float(detail::greater(calm / factor, calm - (factor - 1) * awareness.alarm_seconds));
}

}  // namespace wary
