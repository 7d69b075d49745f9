#pragma once

// The limits of melee's tuning.

namespace wary {

template <>
struct FieldTable<Window> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.begin, "Window::begin", quantity::seconds);
        table.field(t.end, "Window::end", quantity::seconds);
    }
};

template <>
struct FieldTable<Action> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.seconds, "Action::seconds", quantity::seconds);
        table.field(t.timeout_seconds, "Action::timeout_seconds", quantity::seconds);
        table.field(t.windows, "Action::windows", {"", "must number at most 4", 0, max_windows});
        float previous = 0;
        for (const Window& window : t.windows) {
            table.rule(previous <= window.begin && window.begin <= window.end, "Action::windows",
                       "must be in order");
            previous = window.end;
        }
    }
};

template <>
struct FieldTable<Weapon> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.tag, "Weapon::tag", quantity::choice);
        table.field(t.range, "Weapon::range", quantity::length);
        table.field(t.range_margin, "Weapon::range_margin", quantity::length);
        table.field(t.reach, "Weapon::reach", quantity::length);
        table.part(t.equip, "Weapon::equip");
        table.part(t.attack, "Weapon::attack");
        table.part(t.sheathe, "Weapon::sheathe");
        table.field(t.wait_seconds, "Weapon::wait_seconds", quantity::seconds);
        table.field(t.least_range, "Weapon::least_range", quantity::length);
        table.rule(t.least_range == 0 || t.least_range < t.range, "Weapon::least_range",
                   "must be 0 or below the range");
    }
};

template <>
struct FieldTable<MeleeProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.weapon, "MeleeProfile::weapon");
        table.field(t.timing, "MeleeProfile::timing", quantity::choice);
        table.part(t.stagger, "MeleeProfile::stagger");
        table.field(t.immunity_seconds, "MeleeProfile::immunity_seconds", quantity::seconds);
        table.field(t.cancel_interrupted_equip, "MeleeProfile::cancel_interrupted_equip", quantity::choice);
        table.field(t.sheathe_on_giving_up, "MeleeProfile::sheathe_on_giving_up", quantity::choice);
        table.field(t.arrive_distance, "MeleeProfile::arrive_distance", quantity::length);
        table.field(t.repath_distance, "MeleeProfile::repath_distance", quantity::length);
        table.field(t.move_timeout_seconds, "MeleeProfile::move_timeout_seconds", quantity::seconds);
        table.field(t.retry_seconds, "MeleeProfile::retry_seconds", quantity::seconds);
        table.field(t.look_around_seconds, "MeleeProfile::look_around_seconds", quantity::seconds);
        table.field(t.stuck_distance, "MeleeProfile::stuck_distance", quantity::length);
        table.field(t.turn_seconds, "MeleeProfile::turn_seconds", quantity::seconds);
    }
};

template <>
struct FieldTable<SlotProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.max_attackers, "SlotProfile::max_attackers", {"", "must be at least 0"});
        table.field(t.hold_seconds, "SlotProfile::hold_seconds", quantity::positive_seconds);
    }
};

}  // namespace wary
