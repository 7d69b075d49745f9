#pragma once

#include <wary/core/fields.hpp>
#include <wary/core/fixed_list.hpp>
#include <wary/detail/core/name.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace wary {

/// The caller's own number for a weapon. Commands carry it back.
using WeaponTag = std::uint32_t;

/// Where the marks of an action come from.
enum class Timing : std::uint8_t {
    durations = 0,  ///< its `seconds` and `windows`
    notifies = 1,   ///< the engine's animations, through `Notify`
};

[[nodiscard]] constexpr const char* name(Timing timing) noexcept {
    return detail::name_among(timing, {"durations", "notifies"});
}

/// When an action is active.
struct Window {
    float begin = 0;
    float end = 0;
};

template <>
struct FieldTable<Window> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.begin, "Window::begin", quantity::seconds, "From the action's start.");
        table.field(t.end, "Window::end", quantity::seconds, "From the action's start.");
    }
};

inline constexpr std::size_t max_windows = 4;

/// One animation: an equip, an attack, a sheathe or a stagger.
struct Action {
    float seconds = 1;
    FixedList<Window, max_windows> windows{};
    float timeout_seconds = 5;
};

template <>
struct FieldTable<Action> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.seconds, "Action::seconds", quantity::seconds, "Its length, when timed by durations.");
        table.field(t.timeout_seconds, "Action::timeout_seconds", quantity::seconds,
                    "When timed by notifies, it ends here if no notify has ended it.");
        table.field(t.windows, "Action::windows", {"", "must number at most 4", 0, max_windows},
                    "When timed by durations, an attack's hitbox is on during each. An equip or a sheathe "
                    "moves the weapon as the first begins.");
        float previous = 0;
        for (const Window& window : t.windows) {
            table.rule(previous <= window.begin && window.begin <= window.end && window.end <= t.seconds,
                       "Action::windows", "must be in order and within the action's seconds");
            previous = window.end;
        }
    }
};

struct Weapon {
    WeaponTag tag = 0;
    float range = 0;
    float range_margin = 0;
    float reach = 0;
    Action equip{1, {{0.5f, 0.5f}}};
    Action attack{1, {{0.4f, 0.6f}}};
    Action sheathe{1, {{0.5f, 0.5f}}};
    float wait_seconds = 1;
    float least_range = 0;
};

template <>
struct FieldTable<Weapon> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.tag, "Weapon::tag", quantity::choice,
                    "Your own number. When it changes, he puts the old weapon away and equips again.");
        table.field(t.range, "Weapon::range", quantity::length, "He stops and attacks within this.");
        table.field(t.range_margin, "Weapon::range_margin", quantity::length,
                    "Once stopped, he chases again only this far beyond the range. He backs off until he is "
                    "this far beyond the least range.");
        table.field(t.reach, "Weapon::reach", quantity::length,
                    "A blow lands within this, or within the range and its margin if that is more.");
        table.part(t.equip, "Weapon::equip");
        table.part(t.attack, "Weapon::attack");
        table.part(t.sheathe, "Weapon::sheathe");
        table.field(t.wait_seconds, "Weapon::wait_seconds", quantity::seconds,
                    "His pause after an attack or a stagger.");
        table.field(t.least_range, "Weapon::least_range", quantity::length,
                    "He starts no attack nearer than this, and backs off instead.");
        table.rule(t.least_range == 0 || t.least_range < t.range, "Weapon::least_range",
                   "must be 0 or below the range");
    }
};

struct MeleeProfile {
    Weapon weapon{};
    Timing timing = Timing::durations;
    Action stagger{0.5f};
    float immunity_seconds = 0;
    bool cancel_interrupted_equip = false;
    bool sheathe_on_giving_up = false;
    float arrive_distance = 0;
    float repath_distance = 0;
    float move_timeout_seconds = 30;
    float retry_seconds = 1;
    float look_around_seconds = 1;
    float stuck_distance = 0;
};

template <>
struct FieldTable<MeleeProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.weapon, "MeleeProfile::weapon");
        table.field(t.timing, "MeleeProfile::timing", quantity::choice,
                    "Whether actions run on their own seconds, or on the engine's notifies.");
        table.part(t.stagger, "MeleeProfile::stagger");
        table.field(t.immunity_seconds, "MeleeProfile::immunity_seconds", quantity::seconds,
                    "After a stagger, hits are ignored for this long.");
        table.field(t.cancel_interrupted_equip, "MeleeProfile::cancel_interrupted_equip", quantity::choice,
                    "An interrupted equip puts the weapon back. Otherwise it is forced to completion.");
        table.field(t.sheathe_on_giving_up, "MeleeProfile::sheathe_on_giving_up", quantity::choice,
                    "He puts his weapon away before he returns to his route.");
        table.field(t.arrive_distance, "MeleeProfile::arrive_distance", quantity::length,
                    "A move also ends this close to its goal, with no notify.");
        table.field(t.repath_distance, "MeleeProfile::repath_distance", quantity::length,
                    "A lead, waypoint or search point must move farther than this to get a new move.");
        table.field(t.move_timeout_seconds, "MeleeProfile::move_timeout_seconds", quantity::seconds,
                    "A move fails when he has covered no ground for this long.");
        table.field(t.retry_seconds, "MeleeProfile::retry_seconds", quantity::seconds,
                    "The least that he pauses after a failed move.");
        table.field(t.look_around_seconds, "MeleeProfile::look_around_seconds", quantity::seconds,
                    "His pause at a clue and at each search point.");
        table.field(
            t.stuck_distance, "MeleeProfile::stuck_distance", quantity::length,
            "To cover ground is to get farther than this from where he was. With 0 it is the greater of the "
            "arrive and repath distances, or failing those a hundredth of the way to his goal.");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const Action& action) noexcept {
    return detail::first_problem(action);
}

[[nodiscard]] inline std::optional<Problem> validate(const Weapon& weapon) noexcept {
    return detail::first_problem(weapon);
}

[[nodiscard]] inline std::optional<Problem> validate(const MeleeProfile& profile) noexcept {
    return detail::first_problem(profile);
}

}  // namespace wary
