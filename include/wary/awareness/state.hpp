#pragma once

// What one observer knows of one target, and the tuning of it.
//
//   unaware <-> suspicious -> detected <-> searching -> unaware

#include <wary/awareness/threat.hpp>
#include <wary/core/lead.hpp>
#include <wary/core/sense.hpp>

#include <cstdint>
#include <optional>

namespace wary {

/// How one kind of stimulus moves the meter.
struct Reaction {
    float gain = 0;     ///< levels for each unit of strength
    float ceiling = 0;  ///< the highest level that it can bring about, 0..1; only 1 lets it detect
};

struct AwarenessProfile {
    ThreatProfile threat{};
    float suspicious_level = 0.3f;  ///< sight makes him suspicious here, 0..1
    float calm_level = 0.1f;        ///< he calms no higher than this; below `suspicious_level`
    float investigate_seconds = 8;  ///< he stays suspicious this long after the last news
    float grace_seconds = 0.5f;     ///< a detected target stays detected this long out of sight
    float search_seconds = 10;      ///< after the grace; news of the target starts it again
    float memory_seconds = 15;      ///< after the last news he forgets, which ends any of the above
    float alarm_seconds = 30;       ///< after a search ends, his meter fills faster for this long
    float alarm_factor = 2;         ///< how much faster; at least 1
    Reaction noise{0.5f, 0.6f};
    Reaction damage{1, 1};
    Reaction report{0.75f, 0.75f};
    float switch_distance_ratio = 0.7f;  ///< he turns to a detected rival this much nearer, 0..1
    float switch_seconds = 1;            ///< and to another clue this much newer
};

[[nodiscard]] inline std::optional<Problem> validate(const AwarenessProfile& profile) noexcept {
    return detail::Rules{}
        .include(validate(profile.threat))
        .fraction(profile.suspicious_level, "AwarenessProfile::suspicious_level")
        .fraction(profile.calm_level, "AwarenessProfile::calm_level")
        .holds(profile.calm_level < profile.suspicious_level, "AwarenessProfile::calm_level",
               "must be below suspicious_level")
        .not_negative(profile.investigate_seconds, "AwarenessProfile::investigate_seconds")
        .not_negative(profile.grace_seconds, "AwarenessProfile::grace_seconds")
        .not_negative(profile.search_seconds, "AwarenessProfile::search_seconds")
        .not_negative(profile.memory_seconds, "AwarenessProfile::memory_seconds")
        .not_negative(profile.alarm_seconds, "AwarenessProfile::alarm_seconds")
        .holds(detail::amount(profile.alarm_factor) >= 1, "AwarenessProfile::alarm_factor",
               "must be finite and at least 1")
        .not_negative(profile.noise.gain, "AwarenessProfile::noise.gain")
        .fraction(profile.noise.ceiling, "AwarenessProfile::noise.ceiling")
        .not_negative(profile.damage.gain, "AwarenessProfile::damage.gain")
        .fraction(profile.damage.ceiling, "AwarenessProfile::damage.ceiling")
        .not_negative(profile.report.gain, "AwarenessProfile::report.gain")
        .fraction(profile.report.ceiling, "AwarenessProfile::report.ceiling")
        .fraction(profile.switch_distance_ratio, "AwarenessProfile::switch_distance_ratio")
        .not_negative(profile.switch_seconds, "AwarenessProfile::switch_seconds")
        .problem();
}

/// The last news of a target.
template <class Vec>
struct Memory {
    bool known = false;  ///< the rest means nothing without it
    Sense sense = Sense::sight;
    std::uint8_t relays = 0;  ///< 0 when he learned it himself
    Vec position{0};
    Vec velocity{0};
    Id target = no_id;
    double age = 0;  ///< seconds since `position` was true
};

template <class Vec>
struct Awareness {
    Alert alert = Alert::unaware;
    Threat threat{};
    Memory<Vec> memory{};
    double alarm_seconds = 0;  ///< left of filling faster
};

/// The meter's four events, and the changes of alert. `detected` fires once, and not again until he
/// has given up.
struct AwarenessEvents : ThreatEvents {
    bool became_suspicious = false;
    bool calmed = false;        ///< suspicious to unaware
    bool search_began = false;  ///< detected to searching
    bool reacquired = false;    ///< searching to detected
    bool gave_up = false;       ///< detected or searching to unaware
    bool forgotten = false;     ///< the memory is gone
};

[[nodiscard]] constexpr bool any(const AwarenessEvents& events) noexcept {
    return events.sight_gained || events.detected || events.sight_lost || events.completely_lost ||
           events.became_suspicious || events.calmed || events.search_began || events.reacquired ||
           events.gave_up || events.forgotten;
}

template <class Vec>
using AwarenessStep = Step<Awareness<Vec>, AwarenessEvents>;

}  // namespace wary
