#pragma once

// The limits of sight's tuning.

namespace wary {

template <>
struct FieldTable<Cone> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.half_angle, "Cone::half_angle", quantity::half_angle);
        table.field(t.range, "Cone::range", quantity::length);
    }
};

template <>
struct FieldTable<Zone> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.cone, "Zone::cone");
        table.field(t.sensitivity, "Zone::sensitivity", quantity::factor);
        table.field(t.vertical_half_angle, "Zone::vertical_half_angle", quantity::half_angle);
    }
};

template <>
struct FieldTable<Vision> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.zones, "Vision::zones", {"", "must number at most 4", 0, max_zones});
        table.field(t.range_margin, "Vision::range_margin", quantity::length);
        table.field(t.angle_margin, "Vision::angle_margin", quantity::half_angle);
        table.field(t.min_exposure, "Vision::min_exposure", quantity::factor);
        table.field(t.body_test, "Vision::body_test", quantity::choice);
        table.field(t.dark_sight_range, "Vision::dark_sight_range", quantity::length);
        table.field(t.far_min_exposure, "Vision::far_min_exposure", quantity::factor);
    }
};

template <>
struct FieldTable<CameraProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.half_arc, "CameraProfile::half_arc", quantity::half_angle);
        table.field(t.leg_seconds, "CameraProfile::leg_seconds", quantity::positive_seconds);
        table.field(t.rest_seconds, "CameraProfile::rest_seconds", quantity::seconds);
        table.field(t.turn_rate, "CameraProfile::turn_rate", {"degrees", quantity::factor.rule});
        table.field(t.hold_seconds, "CameraProfile::hold_seconds", quantity::seconds);
        table.field(t.max_tilt, "CameraProfile::max_tilt", quantity::half_angle);
        table.field(t.raises_alarm, "CameraProfile::raises_alarm", quantity::choice);
    }
};

}  // namespace wary
