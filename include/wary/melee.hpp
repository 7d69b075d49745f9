#pragma once

// The state machine that turns a guard's lead into commands for your engine, and attack slots for groups.
//
//   patrol -> investigate -> chase -> equip -> ready -> attack -> wait -> (decide again)
//      ^                       |
//      +------- search <-------+           From anywhere: hit -> wait, suspended, dead.
//                                          Too close to strike: back_off.

#include <wary/core.hpp>

namespace wary {

// Tuning

/// Your own number for a weapon. Commands carry it back.
using WeaponTag = std::uint32_t;

/// Where the marks of an action come from.
enum class Timing : std::uint8_t {
    durations = 0,  ///< They come from the action's `seconds` and `windows`.
    notifies = 1,   ///< They come from the engine's animations, through `Notify`.
};

/// When an action is active.
struct Window {
    float begin = 0;  ///< Seconds. When the window opens, from the action's start.
    float end = 0;    ///< Seconds. When the window closes, from the action's start.
};

inline constexpr std::size_t max_windows = 4;

/// One animation: an equip, an attack, a sheathe or a stagger.
struct Action {
    float seconds = 1;  ///< Seconds. The action's length, when timed by durations.
    /// When timed by durations, an attack's hitbox is on during each window. An equip or a sheathe moves the
    /// weapon as the first begins. Windows that end after `seconds` are all scaled to fit.
    FixedList<Window, max_windows> windows{};
    float timeout_seconds = 5;  ///< Seconds. When timed by notifies, the action ends here at the latest.
};

struct Weapon {
    WeaponTag tag = 0;  ///< Your own number. When it changes, the guard swaps weapons.
    float range = 0;    ///< Length. The guard attacks within this distance of the target's surface.
    /// Length. Once stopped, the guard chases again only this far beyond the range. A guard who backs off
    /// goes this far beyond the least range.
    float range_margin = 0;
    float reach = 0;  ///< Length. A blow lands within this, or the range and its margin if that is more.
    Action equip{1, {{0.5f, 0.5f}}};
    Action attack{1, {{0.4f, 0.6f}}};
    Action sheathe{1, {{0.5f, 0.5f}}};
    float wait_seconds = 1;  ///< Seconds. The pause after an attack or a stagger.
    float least_range = 0;   ///< Length. Nearer than this, the guard backs off before attacking.
};

struct MeleeProfile {
    Weapon weapon{};
    Timing timing = Timing::durations;  ///< Whether actions run on their own seconds, or on notifies.
    Action stagger{0.5f};
    /// Seconds. After a stagger, hits are ignored for at least this long. They are also ignored until the
    /// guard has had time to strike back.
    float immunity_seconds = 0;
    bool cancel_interrupted_equip = false;  ///< Whether an interrupted equip is undone, and not completed.
    bool sheathe_on_giving_up = true;       ///< Whether the weapon is put away before a return to the route.
    /// Length. A move ends this close to its goal, or when the guard walks through it. With 0 it is a tenth
    /// of the move, and at most a fifth of the weapon's range.
    float arrive_distance = 0;
    /// Length. A goal must move farther than this to get a new move. With 0 it is a quarter of the way left.
    float repath_distance = 0;
    float move_timeout_seconds = 3;  ///< Seconds. A move fails after this long without covering ground.
    float retry_seconds = 1;         ///< Seconds. The pause after a failed move.
    float look_around_seconds = 1;   ///< Seconds. The pause at a clue or search point, and between turns.
    /// Length. To cover ground is to get this far from where the guard was. With 0 it is the greater of the
    /// arrive and repath distances if one is set, and otherwise a quarter of the distance that ends the move.
    float stuck_distance = 0;
    float turn_seconds = 0.6f;  ///< Seconds. The guard faces a sound for this long before going to it.
};

// State

/// Numbers one move or animation of one guard, so that a late notify can be told from a current one.
using ActionId = std::uint32_t;

enum class Phase : std::uint8_t {
    patrol = 0,
    investigate = 1,
    search = 2,
    chase = 3,
    equip = 4,
    ready = 5,  ///< Armed and in range: about to attack, or waiting for a slot.
    attack = 6,
    wait = 7,
    hit = 8,
    sheathe = 9,
    suspended = 10,
    dead = 11,
    back_off = 12,  ///< Stepping away from a target within the weapon's `least_range`.
};

/// Why the phase last changed.
enum class Cause : std::uint8_t {
    start = 0,
    lead = 1,  ///< The lead's alert called for it.
    in_range = 2,
    out_of_range = 3,  ///< Also when the target is out of sight, or cannot be struck.
    finished = 4,
    timed_out = 5,
    slot_lost = 6,
    weapon_swapped = 7,
    signal = 8,
    too_close = 9,
};

/// How far a guard has got with the present move.
enum class Travel : std::uint8_t {
    idle = 0,
    moving = 1,
    pausing = 2,  ///< After arriving.
    stuck = 3,    ///< Pausing after a failure.
    done = 4,
    turning = 5,  ///< Facing a sound, before setting out.
};

/// One guard's state. A new one patrols from the first waypoint.
template <class Vec>
struct Melee {
    Phase phase = Phase::patrol;
    Cause cause = Cause::start;
    Travel travel = Travel::idle;
    bool weapon_in_hand = false;
    bool equipped = false;  ///< The weapon is in hand, and the equip has ended.
    bool hitbox_on = false;
    bool engaged = false;    ///< The guard stopped in range, so the range's margin applies.
    bool in_reach = false;   ///< A blow would have landed at the last `advance`.
    std::uint8_t marks = 0;  ///< How many window edges the action has passed.
    ActionId action = 0;
    WeaponTag weapon = 0;  ///< The weapon in hand, or the one that the guard last reached for.
    std::uint32_t waypoint = 0;
    std::uint32_t search_point = 0;  ///< It counts from 1, and 0 is the lead's own place.
    Id target = no_id;               ///< The lead's target. An attack keeps the one that it began on.
    Vec lead_position = detail::Zero<Vec>();  ///< Where the lead was at the last `advance`.
    Vec clue = detail::Zero<Vec>();           ///< Where the lead was when the guard last set out for it.
    Vec goal = detail::Zero<Vec>();           ///< The goal of the present move.
    double action_seconds = 0;         ///< Since the animation began, or since the move last covered ground.
    double pause_seconds = 0;          ///< Left of the wait, or of the pause at the move's end.
    double immunity_seconds = 0;       ///< Left of the time in which hits are ignored.
    Vec anchor = detail::Zero<Vec>();  ///< Where the guard was when the move's timeout last started.
    bool has_anchor = false;
    Vec facing = detail::Zero<Vec>();    ///< The direction of the `face` command that is in force, or zero.
    Progress progress = Progress::none;  ///< See `progress_of`.
    Vec heading = detail::Zero<Vec>();   ///< The way to face now, at length 1, or zero for any way.
    Vec aim = detail::Zero<Vec>();  ///< The direction of the attack. A blow misses whoever has got behind it.
    Vec position = detail::Zero<Vec>();  ///< Where the guard was at the last `advance`.
    Id passed_over = no_id;              ///< The target that the guard turned away from for the present one.
    float lead_radius = 0;
    float retreat_speed = 0;    ///< How fast the target has lately been moving away from the guard.
    float circling_speed = 0;   ///< The same round the guard, in radians a second. A swing turns this fast.
    float arrive_distance = 0;  ///< How near to `goal` counts as being there.
    float strike_range = 0;     ///< The weapon's last range, or 0 if the guard could not strike.
    bool lead_unreachable = false;  ///< What the lead said at the last `advance`.
    bool has_route = false;
    bool turned_back = false;     ///< The guard had passed over the present target before.
    bool z_is_up = false;         ///< What a `Guard` last guessed, when it was given no up in 3D.
    double cooldown_seconds = 0;  ///< Left before the next attack may start, whatever interrupts the guard.
    double poise_seconds = 0;     ///< Left of ignoring hits after a stagger. The guard's next blow ends it.
    double backed_seconds = 0;    ///< Spent backing off since the last attack.
    Vec eye_to_feet = detail::Zero<Vec>();  ///< A `Guard` sets it. Blows reach from all along it.
};

// What your engine tells the machine

template <class Vec>
struct Waypoint {
    Vec position = detail::Zero<Vec>();
    float wait_seconds = 0;
    Vec facing = detail::Zero<Vec>();  ///< The direction to face on arriving. Zero or not finite means none.
};

/// The world as one guard finds it in this frame.
template <class Vec>
struct Situation {
    Vec position = detail::Zero<Vec>();
    Span<const Waypoint<Vec>> route{};  ///< It is walked in a loop. With none, the guard stands.
    Span<const Vec> search_points{};    ///< Reachable places to try in turn, after the last known one.
    bool can_strike = true;             ///< Set it to false when a floor or a fence is in the way.
    bool has_slot = true;               ///< See `share_slots`. False also ends an attack under way.
    bool can_move = true;  ///< False while the guard is rooted or queueing stops a move's timeout.
    Vec facing = detail::Zero<Vec>();  ///< The way that the guard really faces. No blow lands behind it.
    /// The axis to look about round, in 3D. With none, or with one in 2D, the guard turns about.
    Vec up = detail::Zero<Vec>();
};

enum class Signal : std::uint8_t {
    hit = 0,  ///< It is ignored during a suspension or a stagger, and until the guard can strike back.
    death = 1,
    abort = 2,  ///< For a takedown or a cutscene. It cleans up as a hit does, and then suspends.
    resume = 3,
};

enum class Mark : std::uint8_t {
    active = 0,  ///< The hand meets the weapon, or the blow begins.
    inactive = 1,
    finished = 2,
    arrived = 3,  ///< This and the next are for moves.
    failed = 4,
};

/// The engine's word on a `play` or a `move`. A late or repeated one is ignored.
struct Notify {
    ActionId action = 0;  ///< From the command.
    Mark mark = Mark::finished;
};

// What the machine tells your engine

enum class Order : std::uint8_t {
    move = 0,            ///< Go to `position`, in place of any earlier move.
    stop = 1,            ///< Stand still.
    play = 2,            ///< Play the animation for `phase`: equip, attack, hit, sheathe or dead.
    cancel = 3,          ///< Stop that animation early.
    weapon_in_hand = 4,  ///< Attach the weapon.
    equipped = 5,        ///< The equip has ended.
    weapon_away = 6,     ///< Detach the weapon.
    hitbox_on = 7,       ///< The blow begins: enable damage, release the fireball, or warp.
    hitbox_off = 8,
    face = 9,  ///< Turn to `facing`, until the next move or animation.
};

template <class Vec>
struct Command {
    Order order = Order::stop;
    Phase phase = Phase::patrol;  ///< The phase that it serves, which picks the animation, or walk or run.
    bool in_reach = false;        ///< For `hitbox_on`: whether the blow lands, if you have no hitboxes.
    ActionId action = 0;          ///< Hand it back in a `Notify`.
    WeaponTag weapon = 0;
    Id target = no_id;
    Vec position = detail::Zero<Vec>();  ///< A move's goal, or else the lead's position, to turn toward.
    Vec facing = detail::Zero<Vec>();    ///< The direction for `face`.
};

template <class Vec>
struct MeleeStep {
    Melee<Vec> state{};
    FixedList<Command<Vec>, 16> commands{};  ///< Carry them out in order.
    /// The part of `dt` left when a wait or an action ended and the next decision needed fresh input.
    /// Drop it, or add it to the next `dt`.
    float unspent_seconds = 0;
};

// Steps

/// Makes one decision, then spends `dt` on it. A `dt` that is not finite and positive changes
/// nothing, and a lead whose position is not finite counts as none.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> advance(const Melee<Vec>& melee, const MeleeProfile& profile,
                                     const detail::NotDeduced<Lead<Vec>>& lead,
                                     const detail::NotDeduced<Situation<Vec>>& situation, float dt) noexcept;

/// A hit, death or abort stops any move and interrupts any action: an equip is forced to completion,
/// and an attack's hitbox goes off for good. Nothing follows death.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile,
                                   Signal signal) noexcept;

/// The marks of a move always count. Those of an animation count with `Timing::notifies`.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile,
                                   Notify notify) noexcept;

/// Returns the commands that are still in force, for an engine that has lost them, as after a load. They keep
/// their action ids. Start a `play` at `melee.action_seconds`. A `hitbox_on` here is never `in_reach`.
template <class Vec>
[[nodiscard]] FixedList<Command<Vec>, 16> standing_orders(const Melee<Vec>& melee) noexcept;

/// Returns the guard's progress toward the lead of `melee.target`. Apply it to that awareness in each frame.
/// `unreachable` means that a move to the lead failed, or that a chase arrived out of range. It lasts across
/// retries, until the guard covers ground on one, arrives, gets within range, or takes another lead.
template <class Vec>
[[nodiscard]] Progress progress_of(const Melee<Vec>& melee) noexcept {
    return melee.progress;
}

/// Adds `offset` to every position. Shift the route, the search points and your engine's move by as much.
/// An offset that is not finite changes nothing.
template <class Vec>
[[nodiscard]] Melee<Vec> shift_origin(const Melee<Vec>& melee,
                                      const detail::NotDeduced<Vec>& offset) noexcept {
    Melee<Vec> shifted = melee;
    for (Vec* place :
         {&shifted.lead_position, &shifted.clue, &shifted.goal, &shifted.anchor, &shifted.position}) {
        *place = detail::shifted(*place, offset);
    }
    return shifted;
}

// Attack slots let only so many of a group attack one target at a time, and make them take turns.
//
//   claims[i] = wary::renew(claims[i], guards[i]);     for each guard
//   wary::share_slots(claims, profile, dt);
//   situation.has_slot = claims[i].granted;            for each guard, who is then advanced

struct SlotProfile {
    int max_attackers = 2;   ///< At least 0. How many guards may attack each target at a time.
    float hold_seconds = 8;  ///< Seconds, above 0. A holder then queues again. Make it outlast an attack.
};

/// One guard's place in the queue.
struct SlotClaim {
    bool wanted = false;
    bool granted = false;
    Id target = no_id;
    double seconds = 0;       ///< Spent holding the slot, or else waiting for it.
    std::uint32_t turns = 0;  ///< Slots granted so far. After an equal wait, fewer turns go first.
};

/// A guard wants a slot while ready or attacking. Anything else frees it, a hit and death included.
template <class Vec>
[[nodiscard]] SlotClaim renew(const SlotClaim& claim, const Melee<Vec>& melee) noexcept;

/// Updates a group's claims in place, once a frame. Its cost is the square of the number that want
/// a slot. A `dt` that is not finite and positive changes nothing.
inline void share_slots(Span<SlotClaim> claims, const SlotProfile& profile, float dt) noexcept;

}  // namespace wary

// clang-format off
#include <wary/detail/melee/actions.hpp>
#include <wary/detail/melee/moves.hpp>
#include <wary/detail/melee/decisions.hpp>
#include <wary/detail/melee/slots.hpp>
// clang-format on
