#pragma once

// How fast a sighting fills a meter. The formula is in awareness/rate.hpp.

#include <wary/awareness/rate.hpp>

#include <cstddef>

namespace wary::detail {

/// The zone that fills the meter fastest.
struct ZoneRate {
    int zone = -1;
    double proximity = 0;
    double rate = 0;  ///< levels a second at an exposure of 1
};

[[nodiscard]] inline double proximity(double distance, double range, double reach) noexcept {
    if (distance <= reach) return 1;
    return distance >= range ? 0 : (range - distance) / (range - reach);
}

[[nodiscard]] inline ZoneRate fastest_zone(const ThreatProfile& profile, const Sighting& sighting) noexcept {
    const double slow = wide(profile.far_seconds);
    const double quick = wide(profile.close_seconds);
    ZoneRate fastest;
    if (!is_finite(slow + quick + wide(profile.reach) + wide(sighting.distance))) return fastest;
    if (slow <= 0 || quick <= 0 || sighting.distance < 0) return fastest;

    for (std::size_t i = 0; i < sighting.zones.size(); ++i) {
        const ZoneView& zone = sighting.zones[i];
        if (zone.sensitivity <= 0 || !is_finite(wide(zone.range) + wide(zone.sensitivity))) continue;
        const double closeness = proximity(wide(sighting.distance), wide(zone.range), wide(profile.reach));
        const double eased = ease(profile.curve, closeness);
        const double rate =
            wide(zone.sensitivity) *
            (profile.blend == Blend::times ? 1 / lerp(slow, quick, eased) : lerp(1 / slow, 1 / quick, eased));
        if (rate > fastest.rate && is_finite(rate)) fastest = {static_cast<int>(i), closeness, rate};
    }
    return fastest;
}

/// All that a meter needs of a sighting.
struct Pressure {
    Verdict verdict = Verdict::out_of_range;
    bool fresh = false;
    double rate = 0;  ///< levels a second, if seen
};

/// For a target that is seen. One that could never fill the meter is bad input, and counts as unseen.
[[nodiscard]] inline Pressure pressure_at(float exposure, double zone_rate, bool fresh) noexcept {
    const double rate = amount(exposure) * zone_rate;
    return {rate > 0 ? Verdict::seen : Verdict::invalid, fresh, rate};
}

[[nodiscard]] inline Pressure pressure_of(const ThreatProfile& profile, const Sighting& sighting) noexcept {
    if (sighting.verdict != Verdict::seen) return {sighting.verdict};
    return pressure_at(sighting.exposure, fastest_zone(profile, sighting).rate, sighting.fresh);
}

}  // namespace wary::detail
