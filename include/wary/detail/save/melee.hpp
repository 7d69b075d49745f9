#pragma once

// How a `Melee` and a `SlotClaim` are saved.

#include <wary/detail/save/envelope.hpp>
#include <wary/detail/save/format_1.hpp>

namespace wary::detail {

template <class Vec>
[[nodiscard]] constexpr SaveTypeOf<format_1::Melee<Vec>> save_type_of(const Melee<Vec>& /*state*/) noexcept {
    return {detail::save_type<Vec>(SaveKind::melee)};
}

/// Earlier formats hold the guard's position only as the move's anchor.
template <class Vec>
void infer_format_3_fields(Melee<Vec>& melee) noexcept {
    melee.position = melee.anchor;
    melee.has_route = true;
}

template <class Vec>
void transfer(Archive& archive, Melee<Vec>& melee) {
    archive.choice(melee.phase, Phase::back_off);
    archive.choice(melee.cause, Cause::too_close);
    archive.choice(melee.travel, Travel::turning);
    archive.flags(melee.weapon_in_hand, melee.equipped, melee.hitbox_on, melee.engaged, melee.in_reach);
    archive.integers(melee.marks, melee.action, melee.weapon, melee.waypoint, melee.search_point,
                     melee.target);
    archive.finite_vectors(melee.lead_position, melee.clue, melee.goal);
    archive.amounts(melee.action_seconds, melee.pause_seconds, melee.immunity_seconds);
    archive.finite_vectors(melee.anchor, melee.facing);
    archive.flags(melee.has_anchor);
    archive.choice(melee.progress, Progress::unreachable);
    if (archive.version() < 3) return detail::infer_format_3_fields(melee);
    archive.finite_vectors(melee.heading, melee.aim, melee.position, melee.eye_to_feet);
    archive.integers(melee.passed_over);
    archive.within(melee.retreat_speed, -largest_float, largest_float);
    archive.amounts(melee.lead_radius, melee.arrive_distance, melee.strike_range, melee.cooldown_seconds,
                    melee.poise_seconds, melee.backed_seconds);
    archive.flags(melee.lead_unreachable, melee.has_route, melee.turned_back);
}

template <class Vec>
void lift(const format_1::Melee<Vec>& old, Melee<Vec>& melee) noexcept {
    melee = {static_cast<Phase>(old.phase),
             static_cast<Cause>(old.cause),
             static_cast<Travel>(old.travel),
             old.weapon_in_hand,
             old.equipped,
             old.hitbox_on,
             old.engaged,
             old.in_reach,
             old.marks,
             old.action,
             old.weapon,
             old.waypoint,
             old.search_point,
             old.target,
             old.lead_position,
             old.clue,
             old.goal,
             old.action_seconds,
             old.pause_seconds,
             old.immunity_seconds};
    // Format 1 has no progress, but the present move shows it.
    detail::restart_progress(melee);
    if (detail::is_bound_for_lead(melee) && melee.travel == Travel::stuck) {
        melee.progress = Progress::unreachable;
    } else if (detail::follows_clue(melee.phase) &&
               (melee.search_point > 0 || melee.travel == Travel::done)) {
        melee.progress = Progress::finished;
    }
}

template <class Vec>
[[nodiscard]] constexpr SaveTypeOf<format_1::Melee<Vec>> save_type_of(const Guard<Vec>& /*state*/) noexcept {
    return {detail::save_type<Vec>(SaveKind::guard)};
}

template <class Vec>
void transfer(Archive& archive, Guard<Vec>& guard) {
    archive.require(archive.version() >= 3);
    for (KnownTarget<Vec>& known : guard.known) {
        archive.integers(known.id, known.namesake);
        detail::transfer(archive, known.awareness);
    }
    detail::transfer(archive, guard.of_places);
    detail::transfer(archive, guard.melee);
    archive.integers(guard.id);
    archive.finite_vectors(guard.facing);
}

template <class Vec>
void lift(const format_1::Melee<Vec>& /*old*/, Guard<Vec>& /*guard*/) noexcept {}

[[nodiscard]] constexpr SaveTypeOf<format_1::SlotClaim> save_type_of(const SlotClaim& /*state*/) noexcept {
    return {{SaveKind::slot_claim}};
}

inline void transfer(Archive& archive, SlotClaim& claim) {
    archive.flags(claim.wanted, claim.granted);
    archive.integers(claim.target, claim.turns);
    archive.amounts(claim.seconds);
}

inline void lift(const format_1::SlotClaim& old, SlotClaim& claim) noexcept {
    claim = {old.wanted, old.granted, old.target, old.seconds};
}

}  // namespace wary::detail
