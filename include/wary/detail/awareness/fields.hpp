#pragma once

// The limits of awareness's tuning.

namespace wary {

template <>
struct FieldTable<Reaction> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.gain, "Reaction::gain", quantity::factor);
        table.field(t.ceiling, "Reaction::ceiling", quantity::share);
    }
};

template <>
struct FieldTable<ThreatProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.far_seconds, "ThreatProfile::far_seconds", quantity::seconds);
        table.field(t.close_seconds, "ThreatProfile::close_seconds", quantity::seconds);
        table.field(t.drain_seconds, "ThreatProfile::drain_seconds", quantity::seconds);
        table.field(t.drain_delay_seconds, "ThreatProfile::drain_delay_seconds", quantity::seconds);
        table.field(t.reach, "ThreatProfile::reach", quantity::length);
        table.part(t.curve, "ThreatProfile::curve");
        table.field(t.blend, "ThreatProfile::blend", quantity::choice);
    }
};

template <>
struct FieldTable<KindProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.kind, "KindProfile::kind", quantity::choice);
        table.field(t.priority, "KindProfile::priority", quantity::choice);
        table.field(t.role, "KindProfile::role", quantity::choice);
    }
};

template <>
struct FieldTable<AwarenessProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.threat, "AwarenessProfile::threat");
        table.field(t.suspicious_level, "AwarenessProfile::suspicious_level", quantity::share);
        table.field(t.calm_level, "AwarenessProfile::calm_level", quantity::share);
        table.field(t.investigate_seconds, "AwarenessProfile::investigate_seconds", quantity::seconds);
        table.field(t.grace_seconds, "AwarenessProfile::grace_seconds", quantity::seconds);
        table.field(t.search_seconds, "AwarenessProfile::search_seconds", quantity::seconds);
        table.field(t.memory_seconds, "AwarenessProfile::memory_seconds", quantity::seconds);
        table.field(t.alarm_seconds, "AwarenessProfile::alarm_seconds", quantity::seconds);
        table.field(t.alarm_factor, "AwarenessProfile::alarm_factor",
                    {"", "must be finite and at least 1", 1});
        table.part(t.noise, "AwarenessProfile::noise");
        table.part(t.damage, "AwarenessProfile::damage");
        table.part(t.report, "AwarenessProfile::report");
        table.field(t.switch_distance_ratio, "AwarenessProfile::switch_distance_ratio", quantity::share);
        table.field(t.switch_seconds, "AwarenessProfile::switch_seconds", quantity::seconds);
        table.field(t.kinds, "AwarenessProfile::kinds", {"", "must number at most 16", 0, 16});
        table.field(t.evidence_seconds, "AwarenessProfile::evidence_seconds", quantity::seconds);
        table.field(t.travel_seconds, "AwarenessProfile::travel_seconds", quantity::seconds);
        table.field(t.unreachable_seconds, "AwarenessProfile::unreachable_seconds", quantity::seconds);
        table.field(t.patience_seconds, "AwarenessProfile::patience_seconds", quantity::seconds);
        table.field(t.unreachable_distance, "AwarenessProfile::unreachable_distance", quantity::length);
        table.field(t.reacquire_share, "AwarenessProfile::reacquire_share", quantity::share);
    }
};

}  // namespace wary
