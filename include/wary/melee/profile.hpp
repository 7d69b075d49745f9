#pragma once

#include <wary/core/fixed_list.hpp>
#include <wary/core/name.hpp>
#include <wary/core/problem.hpp>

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

/// When an action is active, in seconds from its start.
struct Window {
    float begin = 0;
    float end = 0;
};

inline constexpr std::size_t max_windows = 4;

struct Action {
    float seconds = 1;  ///< its length, with `Timing::durations`
    /// In order, with `Timing::durations`. An attack's hitbox is on during each; an equip or a
    /// sheathe moves the weapon as the first begins.
    FixedList<Window, max_windows> windows{};
    float timeout_seconds = 5;  ///< with `Timing::notifies`, it ends here if no notify has ended it
};

struct Weapon {
    WeaponTag tag = 0;       ///< when it changes, he puts the old weapon away and equips anew
    float range = 0;         ///< he stops and attacks within this
    float range_margin = 0;  ///< once stopped, he chases again only beyond `range` plus this
    float reach = 0;         ///< a blow lands within this, or within `range` plus its margin if that is more
    Action equip{1, {{0.5f, 0.5f}}};
    Action attack{1, {{0.4f, 0.6f}}};
    Action sheathe{1, {{0.5f, 0.5f}}};
    float wait_seconds = 1;  ///< after an attack or a stagger
    float least_range = 0;   ///< he starts no attack nearer than this, and backs off instead
};

struct MeleeProfile {
    Weapon weapon{};
    Timing timing = Timing::durations;
    Action stagger{0.5f};
    float immunity_seconds = 0;             ///< after a stagger, hits are ignored for this long
    bool cancel_interrupted_equip = false;  ///< otherwise it is forced to completion
    bool sheathe_on_giving_up = false;
    float arrive_distance = 0;        ///< a move also ends this close to its goal, with no notify
    float repath_distance = 0;        ///< a lead or a waypoint must move farther than this to get a new move
    float move_timeout_seconds = 30;  ///< a move fails when he has covered no ground for this long
    float retry_seconds = 1;          ///< the least that he pauses after a failed move
    float look_around_seconds = 1;    ///< his pause at a clue and at each search point
    /// To cover ground is to get farther than this from where he was. With 0 it is the greater of
    /// `arrive_distance` and `repath_distance`, or failing those a hundredth of the way to his goal.
    float stuck_distance = 0;
};

[[nodiscard]] inline std::optional<Problem> validate(const Action& action) noexcept {
    detail::Rules rules;
    rules.not_negative(action.seconds, "Action::seconds")
        .not_negative(action.timeout_seconds, "Action::timeout_seconds")
        .holds(!action.windows.overflowed(), "Action::windows", "must number at most 4");
    float previous = 0;
    for (const Window& window : action.windows) {
        rules.not_negative(window.begin, "Window::begin")
            .not_negative(window.end, "Window::end")
            .holds(previous <= window.begin && window.begin <= window.end && window.end <= action.seconds,
                   "Action::windows", "must be in order and within the action's seconds");
        previous = window.end;
    }
    return rules.problem();
}

[[nodiscard]] inline std::optional<Problem> validate(const Weapon& weapon) noexcept {
    return detail::Rules{}
        .not_negative(weapon.range, "Weapon::range")
        .not_negative(weapon.range_margin, "Weapon::range_margin")
        .not_negative(weapon.reach, "Weapon::reach")
        .include(validate(weapon.equip))
        .include(validate(weapon.attack))
        .include(validate(weapon.sheathe))
        .not_negative(weapon.wait_seconds, "Weapon::wait_seconds")
        .not_negative(weapon.least_range, "Weapon::least_range")
        .holds(weapon.least_range == 0 || weapon.least_range < weapon.range, "Weapon::least_range",
               "must be 0 or below range")
        .problem();
}

[[nodiscard]] inline std::optional<Problem> validate(const MeleeProfile& profile) noexcept {
    return detail::Rules{}
        .include(validate(profile.weapon))
        .include(validate(profile.stagger))
        .not_negative(profile.immunity_seconds, "MeleeProfile::immunity_seconds")
        .not_negative(profile.arrive_distance, "MeleeProfile::arrive_distance")
        .not_negative(profile.repath_distance, "MeleeProfile::repath_distance")
        .not_negative(profile.move_timeout_seconds, "MeleeProfile::move_timeout_seconds")
        .not_negative(profile.retry_seconds, "MeleeProfile::retry_seconds")
        .not_negative(profile.look_around_seconds, "MeleeProfile::look_around_seconds")
        .not_negative(profile.stuck_distance, "MeleeProfile::stuck_distance")
        .problem();
}

}  // namespace wary
