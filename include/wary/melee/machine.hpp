#pragma once

//   patrol -> investigate -> chase -> equip -> ready -> attack -> wait -> (decide again)
//      ^                       |
//      +------- search <-------+           From anywhere: hit -> wait, suspended, dead.
//                                          Too close to strike: back_off.

#include <wary/core/lead.hpp>
#include <wary/detail/melee/decisions.hpp>
#include <wary/detail/melee/signals.hpp>
#include <wary/melee/commands.hpp>
#include <wary/melee/inputs.hpp>

namespace wary {

/// Makes one decision, then spends `dt` on it. A `dt` that is not finite and positive changes
/// nothing, and a lead whose position is not finite counts as none.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> advance(const Melee<Vec>& melee, const MeleeProfile& profile,
                                     const detail::Given<Lead<Vec>>& lead,
                                     const detail::Given<Situation<Vec>>& situation, float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    return detail::advance_melee(melee, profile, lead, situation, dt);
}

/// A hit, death or abort stops any move and interrupts any action: an equip is forced to completion,
/// and an attack's hitbox goes off for good. Nothing follows death.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile,
                                   Signal signal) noexcept {
    WARY_DETAIL_CHECK(profile);
    return detail::apply_signal(melee, profile, signal);
}

/// The marks of a move always count. Those of an animation count with `Timing::notifies`.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> apply(const Melee<Vec>& melee, const MeleeProfile& profile,
                                   Notify notify) noexcept {
    WARY_DETAIL_CHECK(profile);
    return detail::apply_notify(melee, profile, notify);
}

/// The commands that are still in force, for an engine that has lost them, as after a load. They keep
/// their action ids. Start a `play` at `melee.action_seconds`. A `hitbox_on` here is never `in_reach`.
template <class Vec>
[[nodiscard]] FixedList<Command<Vec>, 16> standing_orders(const Melee<Vec>& melee) noexcept {
    return detail::repeat_orders(melee).commands;
}

}  // namespace wary
