#pragma once

#include <wary/core/id.hpp>
#include <wary/core/lead.hpp>
#include <wary/detail/core/name.hpp>
#include <wary/detail/core/vector.hpp>
#include <wary/melee/profile.hpp>

#include <cstdint>

namespace wary {

/// Numbers one move or animation of one enemy, so that a late notify can be told from a current one.
using ActionId = std::uint32_t;

enum class Phase : std::uint8_t {
    patrol = 0,
    investigate = 1,
    search = 2,
    chase = 3,
    equip = 4,
    ready = 5,  ///< armed and in range: about to attack, or waiting for a slot
    attack = 6,
    wait = 7,
    hit = 8,
    sheathe = 9,
    suspended = 10,
    dead = 11,
    back_off = 12,  ///< stepping away from a target within the weapon's `least_range`
};

[[nodiscard]] constexpr const char* name(Phase phase) noexcept {
    return detail::name_among(phase, {"patrol", "investigate", "search", "chase", "equip", "ready", "attack",
                                      "wait", "hit", "sheathe", "suspended", "dead", "back_off"});
}

/// Why the phase last changed.
enum class Cause : std::uint8_t {
    start = 0,
    lead = 1,  ///< the lead's alert called for it
    in_range = 2,
    out_of_range = 3,  ///< or out of sight, or not to be struck
    finished = 4,
    timed_out = 5,
    slot_lost = 6,
    weapon_swapped = 7,
    signal = 8,
    too_close = 9,
};

[[nodiscard]] constexpr const char* name(Cause cause) noexcept {
    return detail::name_among(cause, {"start", "lead", "in_range", "out_of_range", "finished", "timed_out",
                                      "slot_lost", "weapon_swapped", "signal", "too_close"});
}

/// How far he has got with the present move.
enum class Travel : std::uint8_t {
    idle = 0,
    moving = 1,
    pausing = 2,  ///< after arriving
    stuck = 3,    ///< pausing after a failure
    done = 4,
};

[[nodiscard]] constexpr const char* name(Travel travel) noexcept {
    return detail::name_among(travel, {"idle", "moving", "pausing", "stuck", "done"});
}

/// One enemy's state. A new one patrols from the first waypoint.
template <class Vec>
struct Melee {
    Phase phase = Phase::patrol;
    Cause cause = Cause::start;
    Travel travel = Travel::idle;
    bool weapon_in_hand = false;
    bool equipped = false;  ///< in hand, and the equip has ended
    bool hitbox_on = false;
    bool engaged = false;    ///< he stopped in range, so the range's margin applies
    bool in_reach = false;   ///< whether a blow would have landed at the last `advance`
    std::uint8_t marks = 0;  ///< how many window edges the action has passed
    ActionId action = 0;
    WeaponTag weapon = 0;  ///< the one in his hand, or that he last reached for
    std::uint32_t waypoint = 0;
    std::uint32_t search_point = 0;  ///< counted from 1; 0 is the lead's own place
    Id target = no_id;               ///< the lead's; an attack keeps the one that it began on
    Vec lead_position{0};            ///< where the lead was at the last `advance`
    Vec clue{0};                     ///< where it was when he last set out for it
    Vec goal{0};                     ///< of the present move
    double action_seconds = 0;       ///< since the animation began, or since the move last covered ground
    double pause_seconds = 0;        ///< left of the wait, or of the pause at the move's end
    double immunity_seconds = 0;     ///< left
    Vec anchor{0};                   ///< where he was when the move's timeout last started
    bool has_anchor = false;
    Vec facing{0};                       ///< the way that he was told to face at this waypoint, or zero
    Progress progress = Progress::none;  ///< see `progress_of`
};

/// How he is getting on with the lead of `melee.target`. Apply it to that awareness each frame.
/// - `on_the_way`: he investigates or searches, and has not yet arrived at the clue and looked about.
/// - `finished`: he has, and may be trying search points; or his target is within striking range.
/// - `unreachable`: a move to the lead failed, or a chase arrived without bringing him within range. It lasts
///   across retries, until he covers ground on one, arrives, gets within range, or takes another lead.
template <class Vec>
[[nodiscard]] Progress progress_of(const Melee<Vec>& melee) noexcept {
    return melee.progress;
}

/// The same state with `offset` added to every position. Shift the route, the search points and your
/// engine's move by as much. An offset that is not finite changes nothing.
template <class Vec>
[[nodiscard]] Melee<Vec> shift_origin(const Melee<Vec>& melee, const detail::Given<Vec>& offset) noexcept {
    Melee<Vec> shifted = melee;
    for (Vec* place : {&shifted.lead_position, &shifted.clue, &shifted.goal, &shifted.anchor}) {
        *place = detail::shifted(*place, offset);
    }
    return shifted;
}

}  // namespace wary
