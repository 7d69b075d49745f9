#pragma once

#include <wary/awareness/rate.hpp>
#include <wary/core/step.hpp>

namespace wary {

/// One observer's meter for one target.
struct Threat {
    float level = 0;            ///< 0..1
    float remainder = 0;        ///< what rounding took from `level`; without it a slow fill would stick
    double unseen_seconds = 0;  ///< since sight was lost, or a stimulus last raised the level
    bool seen = false;
    bool detected = false;  ///< from the level reaching 1 until it reaches 0
};

struct ThreatEvents {
    bool sight_gained = false;
    bool detected = false;  ///< the level reached 1
    bool sight_lost = false;
    bool completely_lost = false;  ///< the level reached 0
};

using ThreatStep = Step<Threat, ThreatEvents>;

namespace detail {

/// The largest float below 1: where a meter waits for a fresh ray.
inline constexpr double almost_full = 1 - 0x1p-24;

[[nodiscard]] inline double exact_level(const Threat& threat) noexcept {
    return wide(threat.level) + wide(threat.remainder);
}

/// For a level in 0..1. The float reads 1 only when the meter is truly full.
inline void set_level(Threat& threat, double level) noexcept {
    threat.level = static_cast<float>(level < 1 ? lesser(level, almost_full) : 1);
    threat.remainder = static_cast<float>(level - wide(threat.level));
}

[[nodiscard]] inline bool is_empty(const Threat& threat) noexcept {
    return threat.level == 0 && !threat.seen && !threat.detected;
}

/// Empties the meter, and reports what that ends.
inline void empty(Threat& threat, ThreatEvents& events) noexcept {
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

inline void drain(Threat& threat, ThreatEvents& events, const ThreatProfile& profile, double dt) noexcept {
    threat.unseen_seconds += dt;
    if (is_empty(threat)) return;

    const double draining = lesser(dt, threat.unseen_seconds - amount(profile.drain_delay_seconds));
    const double duration = amount(profile.drain_seconds);
    if (draining > 0 && draining >= exact_level(threat) * duration) {
        empty(threat, events);
        return;
    }
    events.sight_lost = threat.seen;
    threat.seen = false;
    if (draining > 0) set_level(threat, exact_level(threat) - draining / duration);
}

inline void press(Threat& threat, ThreatEvents& events, const ThreatProfile& profile,
                  const Pressure& pressure, double dt) noexcept {
    if (pressure.verdict == Verdict::seen) {
        fill(threat, events, pressure.rate * dt, pressure.fresh);
    } else if (pressure.verdict != Verdict::pending) {
        drain(threat, events, profile, dt);
    }
}

}  // namespace detail

/// Fills the meter while the target is seen, holds it while the sighting is `pending`, and drains it
/// otherwise. A `dt` that is not finite and positive changes nothing.
[[nodiscard]] inline ThreatStep advance(Threat threat, const ThreatProfile& profile, const Sighting& sighting,
                                        float dt) noexcept {
    WARY_ASSERT(!validate(profile));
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
    WARY_ASSERT(!validate(profile));
    if (threat.detected) return 0;
    const double rate = detail::pressure_of(profile, sighting).rate;
    return rate > 0 ? detail::to_float((1 - detail::exact_level(threat)) / rate) : detail::infinity();
}

}  // namespace wary
