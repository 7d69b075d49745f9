#pragma once

#include <wary/awareness/rate.hpp>
#include <wary/core/fields.hpp>

#include <optional>

namespace wary {

/// How one kind of stimulus moves the meter.
struct Reaction {
    float gain = 0;     ///< levels for each unit of strength
    float ceiling = 0;  ///< the highest level that it can bring about, 0..1; only 1 lets it detect
};

struct AwarenessProfile {
    ThreatProfile threat{};
    float suspicious_level = 0.3f;
    float calm_level = 0.1f;
    float investigate_seconds = 8;
    float grace_seconds = 0.5f;
    float search_seconds = 10;
    float memory_seconds = 15;
    float alarm_seconds = 30;
    float alarm_factor = 2;
    Reaction noise{0.5f, 0.6f};
    Reaction damage{1, 1};
    Reaction report{0.75f, 0.75f};
    float switch_distance_ratio = 0.7f;
    float switch_seconds = 1;
};

template <>
struct FieldTable<AwarenessProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.threat, "AwarenessProfile::threat");
        table.field(t.suspicious_level, "AwarenessProfile::suspicious_level", quantity::share,
                    "Sight makes him suspicious at this level.");
        table.field(t.calm_level, "AwarenessProfile::calm_level", quantity::share,
                    "He calms only at or below this level. It is below suspicious_level.");
        table.rule(t.calm_level < t.suspicious_level, "AwarenessProfile::calm_level",
                   "must be below suspicious_level");
        table.field(t.investigate_seconds, "AwarenessProfile::investigate_seconds", quantity::seconds,
                    "He stays suspicious this long after the last news.");
        table.field(t.grace_seconds, "AwarenessProfile::grace_seconds", quantity::seconds,
                    "A detected target stays detected this long out of sight.");
        table.field(t.search_seconds, "AwarenessProfile::search_seconds", quantity::seconds,
                    "He searches this long after the grace. News of the target starts it again.");
        table.field(t.memory_seconds, "AwarenessProfile::memory_seconds", quantity::seconds,
                    "He forgets this long after the last news, which ends any alert.");
        table.field(t.alarm_seconds, "AwarenessProfile::alarm_seconds", quantity::seconds,
                    "After a search ends, his meter fills faster for this long.");
        table.field(t.alarm_factor, "AwarenessProfile::alarm_factor",
                    {"", "must be finite and at least 1", 1}, "How many times as fast it fills then.");
        table.field(t.noise.gain, "AwarenessProfile::noise.gain", quantity::factor,
                    "The levels that a noise of strength 1 adds.");
        table.field(t.noise.ceiling, "AwarenessProfile::noise.ceiling", quantity::share,
                    "The highest level that noises bring about. Only 1 lets them detect.");
        table.field(t.damage.gain, "AwarenessProfile::damage.gain", quantity::factor,
                    "The levels that damage of strength 1 adds.");
        table.field(t.damage.ceiling, "AwarenessProfile::damage.ceiling", quantity::share,
                    "The highest level that damage brings about.");
        table.field(t.report.gain, "AwarenessProfile::report.gain", quantity::factor,
                    "The levels that an ally's report adds.");
        table.field(t.report.ceiling, "AwarenessProfile::report.ceiling", quantity::share,
                    "The highest level that reports bring about.");
        table.field(t.switch_distance_ratio, "AwarenessProfile::switch_distance_ratio", quantity::share,
                    "He turns to another detected target at this share of the distance to his own.");
        table.field(t.switch_seconds, "AwarenessProfile::switch_seconds", quantity::seconds,
                    "A clue loses half its strength in this time, and must be twice as strong as his own to "
                    "draw him off.");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const AwarenessProfile& profile) noexcept {
    return detail::first_problem(profile);
}

}  // namespace wary
