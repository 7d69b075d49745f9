#pragma once

// How a meter fills and drains.

#include <wary/awareness/threat_state.hpp>
#include <wary/detail/awareness/rate.hpp>

namespace wary::detail {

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

/// Levels a second. It is finite, even for a meter that empties at once.
[[nodiscard]] inline double drain_rate(const ThreatProfile& profile) noexcept {
    return 1 / greater(amount(profile.drain_seconds), 1e-9);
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

}  // namespace wary::detail
