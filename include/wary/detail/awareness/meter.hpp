#pragma once

// How a meter fills and drains.

namespace wary::detail {

/// What a time to detect of 0 stands for.
inline constexpr double at_once_seconds = 1e-3;

/// The zone that fills the meter fastest.
struct ZoneRate {
    int zone = -1;
    double proximity = 0;
    double rate = 0;  ///< levels a second at an exposure of 1
};

inline double proximity(double distance, double range, double reach) noexcept {
    if (distance <= reach) return 1;
    return distance >= range ? 0 : (range - distance) / (range - reach);
}

inline ZoneRate fastest_zone(const ThreatProfile& profile, const Sighting& sighting) noexcept {
    ZoneRate fastest;
    const double far_seconds = wide(profile.far_seconds);
    const double close_seconds = wide(profile.close_seconds);
    if (!is_finite(far_seconds + close_seconds + wide(profile.reach) + wide(sighting.distance)))
        return fastest;
    if (far_seconds < 0 || close_seconds < 0 || sighting.distance < 0) return fastest;
    const double slow = greater(far_seconds, at_once_seconds);
    const double quick = lesser(greater(close_seconds, at_once_seconds), slow);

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
struct MeterInput {
    Verdict verdict = Verdict::out_of_range;
    bool fresh = false;
    double rate = 0;  ///< levels a second, if seen
};

/// For a target that is seen. One that could never fill the meter is bad input, and counts as unseen.
inline MeterInput meter_input_at(float exposure, double zone_rate, bool fresh) noexcept {
    const double rate = finite_or_zero(exposure) * zone_rate;
    return {rate > 0 ? Verdict::seen : Verdict::invalid, fresh, rate};
}

inline MeterInput meter_input_of(const ThreatProfile& profile, const Sighting& sighting) noexcept {
    if (sighting.verdict != Verdict::seen) return {sighting.verdict};
    return meter_input_at(sighting.exposure, fastest_zone(profile, sighting).rate, sighting.fresh);
}

/// The largest float below 1: where a meter waits for a fresh ray.
inline constexpr double almost_full = 1 - 0x1p-24;

inline double exact_level(const Threat& threat) noexcept {
    return wide(threat.level) + wide(threat.remainder);
}

/// For a level in 0..1. The float reads 1 only when the meter is truly full.
inline void set_level(Threat& threat, double level) noexcept {
    threat.level = static_cast<float>(level < 1 ? lesser(level, almost_full) : 1);
    threat.remainder = static_cast<float>(level - wide(threat.level));
}

inline bool is_empty(const Threat& threat) noexcept {
    return threat.level == 0 && !threat.seen && !threat.detected;
}

/// Empties the meter, and reports what that ends.
inline void empty_meter(Threat& threat, ThreatEvents& events) noexcept {
    events.sight_lost = events.sight_lost || threat.seen;
    events.completely_lost = events.completely_lost || !is_empty(threat);
    threat = {0, 0, threat.unseen_seconds};
}

inline void fill(Threat& threat, ThreatEvents& events, double gain, bool fresh) noexcept {
    events.sight_gained = !threat.seen;
    threat.seen = true;
    threat.unseen_seconds = 0;
    const double level = lesser(exact_level(threat) + gain, fresh || threat.detected ? 1 : almost_full);
    set_level(threat, level);
    events.detected = level == 1 && !threat.detected;
    threat.detected = threat.detected || events.detected;
}

/// The level falls no lower than `floor`.
inline void drain(Threat& threat, ThreatEvents& events, const ThreatProfile& profile, double dt,
                  double floor) noexcept {
    threat.unseen_seconds += dt;
    if (is_empty(threat) && floor == 0) return;

    const double draining = lesser(dt, threat.unseen_seconds - finite_or_zero(profile.drain_delay_seconds));
    const double duration = finite_or_zero(profile.drain_seconds);
    const bool runs_out = draining > 0 && draining >= exact_level(threat) * duration;
    if (runs_out && floor == 0) {
        empty_meter(threat, events);
        return;
    }
    events.sight_lost = threat.seen;
    threat.seen = false;
    if (draining > 0)
        set_level(threat, greater(runs_out ? 0 : exact_level(threat) - draining / duration, floor));
}

inline void step_meter(Threat& threat, ThreatEvents& events, const ThreatProfile& profile,
                       const MeterInput& input, double dt, double floor = 0) noexcept {
    if (input.verdict == Verdict::seen) {
        fill(threat, events, input.rate * dt, input.fresh);
    } else if (input.verdict != Verdict::pending) {
        drain(threat, events, profile, dt, floor);
    }
}

}  // namespace wary::detail

namespace wary {

inline ThreatStep advance(Threat threat, const ThreatProfile& profile, const Sighting& sighting,
                          float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    ThreatStep step{threat, {}};
    if (detail::is_time_step(dt)) {
        detail::step_meter(step.state, step.events, profile, detail::meter_input_of(profile, sighting),
                           detail::wide(dt));
    }
    return step;
}

inline float time_to_detect(Threat threat, const ThreatProfile& profile, const Sighting& sighting) noexcept {
    WARY_DETAIL_CHECK(profile);
    if (threat.detected) return 0;
    const double rate = detail::meter_input_of(profile, sighting).rate;
    return rate > 0 ? detail::to_float((1 - detail::exact_level(threat)) / rate) : detail::infinity();
}

}  // namespace wary
