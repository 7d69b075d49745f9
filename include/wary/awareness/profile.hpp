#pragma once

#include <wary/awareness/rate.hpp>
#include <wary/core/fields.hpp>
#include <wary/core/fixed_list.hpp>
#include <wary/core/id.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace wary {

/// How one kind of stimulus moves the meter.
struct Reaction {
    float gain = 0;     ///< levels for each unit of strength
    float ceiling = 0;  ///< the highest level that it can bring about, 0..1; only 1 lets it detect
};

enum class Role : std::uint8_t {
    hostile = 0,   ///< a full meter detects it
    evidence = 1,  ///< a full meter discovers it, once: he goes to it, and never attacks it
};

[[nodiscard]] constexpr const char* name(Role role) noexcept {
    return detail::name_among(role, {"hostile", "evidence"});
}

/// How much one kind of target or noise matters.
struct KindProfile {
    Kind kind = 0;
    int priority = 0;
    Role role = Role::hostile;
};

template <>
struct FieldTable<KindProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.kind, "KindProfile::kind", quantity::choice, "Your own number for it.");
        table.field(t.priority, "KindProfile::priority", quantity::choice,
                    "Higher comes first, however near or loud the others are.");
        table.field(t.role, "KindProfile::role", quantity::choice,
                    "Whether he attacks it, or only discovers it.");
    }
};

inline constexpr std::size_t max_kinds = 16;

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
    FixedList<KindProfile, max_kinds> kinds{};
    float evidence_seconds = 120;
    float travel_seconds = 0;
    float unreachable_seconds = 0;
    float patience_seconds = 6;
    float unreachable_distance = 0;
    float reacquire_share = 0;
    bool weigh_reports = false;
    bool heard_events = false;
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
        table.field(t.kinds, "AwarenessProfile::kinds", {"", "must number at most 16", 0, 16},
                    "The kinds that differ from the rest, which are hostile and have priority 0.");
        table.field(t.evidence_seconds, "AwarenessProfile::evidence_seconds", quantity::seconds,
                    "Evidence that he has discovered waits at most this long for him to go to it.");
        table.field(
            t.travel_seconds, "AwarenessProfile::travel_seconds", quantity::seconds,
            "His timers wait at most this long while he is on the way to a clue. At 0 they never wait.");
        table.field(t.unreachable_seconds, "AwarenessProfile::unreachable_seconds", quantity::seconds,
                    "A lead that he fails to reach comes last for this long. At 0 he never stops trying.");
        table.field(t.patience_seconds, "AwarenessProfile::patience_seconds", quantity::seconds,
                    "With unreachable_seconds, he abandons a lead after failing to reach it for this long.");
        table.field(t.unreachable_distance, "AwarenessProfile::unreachable_distance", quantity::length,
                    "He disregards an abandoned target until it moves this far, or hurts him.");
        table.field(
            t.reacquire_share, "AwarenessProfile::reacquire_share", quantity::share,
            "The share of a meter that a searcher needs to find his target again. At 0 a glimpse is enough.");
        table.field(
            t.weigh_reports, "AwarenessProfile::weigh_reports", quantity::choice,
            "Whether a report raises him only to the teller's level, and a hunter's report starts a search.");
        table.field(t.heard_events, "AwarenessProfile::heard_events", quantity::choice,
                    "Whether each noise that he hears gives a heard event.");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const AwarenessProfile& profile) noexcept {
    return detail::first_problem(profile);
}

}  // namespace wary
