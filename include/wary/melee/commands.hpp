#pragma once

// What the state machine tells the engine.

#include <wary/core/fixed_list.hpp>
#include <wary/melee/state.hpp>

#include <cstdint>

namespace wary {

enum class Order : std::uint8_t {
    move = 0,            ///< go to `position`, in place of any earlier move
    stop = 1,            ///< stand still
    play = 2,            ///< play the animation for `phase`: equip, attack, hit, sheathe or dead
    cancel = 3,          ///< stop that animation early
    weapon_in_hand = 4,  ///< an equip's begin: attach the weapon
    equipped = 5,        ///< an equip's end
    weapon_away = 6,     ///< detach the weapon
    hitbox_on = 7,       ///< the blow: enable damage, release the fireball, or warp
    hitbox_off = 8,
    face = 9,  ///< turn to `facing`, until the next move or animation
};

[[nodiscard]] constexpr const char* name(Order order) noexcept {
    return detail::name_among(order, {"move", "stop", "play", "cancel", "weapon_in_hand", "equipped",
                                      "weapon_away", "hitbox_on", "hitbox_off", "face"});
}

template <class Vec>
struct Command {
    Order order = Order::stop;
    Phase phase = Phase::patrol;  ///< the one that it serves: it picks the animation, or walk or run
    bool in_reach = false;        ///< for `hitbox_on`: whether the blow lands, if you have no hitboxes
    ActionId action = 0;          ///< hand it back in a `Notify`
    WeaponTag weapon = 0;
    Id target = no_id;
    Vec position{0};  ///< the goal of a move; otherwise the lead's position, to turn toward
    Vec facing{0};    ///< for `face`: the waypoint's, as you gave it
};

template <class Vec>
struct MeleeStep {
    Melee<Vec> state{};
    FixedList<Command<Vec>, 16> commands{};  ///< carry them out in order
    /// The part of `dt` left when a wait or an action ended and the next decision needed fresh input.
    /// Drop it, or add it to the next `dt`.
    float unspent_seconds = 0;
};

}  // namespace wary
