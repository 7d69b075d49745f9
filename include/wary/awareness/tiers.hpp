#pragma once

// How sight and time move an awareness between its tiers.

#include <wary/awareness/state.hpp>
#include <wary/detail/awareness/forecast.hpp>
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
        return detail::memory_of_sight(glimpse.position, glimpse.velocity, glimpse.target, 0, glimpse.kind);
    };
    detail::update(step.state, step.events, profile, pressure, news, detail::wide(dt));
    return step;
}

/// Seconds until he is at `alert`, if this sighting holds and no news comes. For a more severe alert, it is
/// the time to rise that far or farther; for a less severe one, to fall that far or farther. It is infinite
/// if he never would. For evidence, `Alert::detected` gives the time to discover it.
template <class Vec>
[[nodiscard]] float time_to(Alert alert, const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                            const Sighting& sighting) noexcept {
    WARY_DETAIL_CHECK(profile);
    if (alert == awareness.alert) return 0;
    return wary::severity(alert) > wary::severity(awareness.alert)
               ? detail::seconds_to_rise(alert, awareness, profile, sighting)
               : detail::seconds_to_fall(alert, awareness, profile, sighting);
}

/// `time_to(Alert::detected, ...)`.
template <class Vec>
[[nodiscard]] float time_to_detect(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                   const Sighting& sighting) noexcept {
    return wary::time_to(Alert::detected, awareness, profile, sighting);
}

}  // namespace wary
