#pragma once

// The fields of each small state, in the order of format 1. A change here is a new format.

#include <wary/awareness/stimuli.hpp>
#include <wary/melee/slots.hpp>
#include <wary/save/envelope.hpp>
#include <wary/sight/camera.hpp>

namespace wary::detail {

[[nodiscard]] constexpr SaveType save_type_of(const Threat& /*state*/) noexcept { return {SaveKind::threat}; }

inline void transfer(Archive& archive, Threat& threat) {
    archive.within(threat.level, 0, 1);
    archive.within(threat.remainder, -1e-7, 1e-7);
    archive.amounts(threat.unseen_seconds);
    archive.flags(threat.seen, threat.detected);
    archive.require(exact_level(threat) >= 0 && exact_level(threat) <= 1);
}

[[nodiscard]] constexpr SaveType save_type_of(const Camera& /*state*/) noexcept { return {SaveKind::camera}; }

inline void transfer(Archive& archive, Camera& camera) {
    archive.within(camera.pan_degrees, -181, 181);
    archive.amounts(camera.rested);
    archive.flags(camera.rising, camera.tracking);
    archive.within(camera.swept_low_degrees, -361, 0);
    archive.within(camera.swept_high_degrees, 0, 361);
}

template <class Vec>
[[nodiscard]] constexpr SaveType save_type_of(const Awareness<Vec>& /*state*/) noexcept {
    return save_type<Vec>(SaveKind::awareness);
}

template <class Vec>
void transfer(Archive& archive, Awareness<Vec>& awareness) {
    Memory<Vec>& memory = awareness.memory;
    archive.choice(awareness.alert, Alert::searching);
    transfer(archive, awareness.threat);
    archive.flags(memory.known);
    archive.choice(memory.sense, Sense::script);
    archive.integers(memory.relays, memory.target);
    archive.finite_vectors(memory.position, memory.velocity);
    archive.amounts(memory.age, awareness.alarm_seconds);
}

template <class Vec>
[[nodiscard]] constexpr SaveType save_type_of(const Melee<Vec>& /*state*/) noexcept {
    return save_type<Vec>(SaveKind::melee);
}

template <class Vec>
void transfer(Archive& archive, Melee<Vec>& melee) {
    archive.choice(melee.phase, Phase::dead);
    archive.choice(melee.cause, Cause::signal);
    archive.choice(melee.travel, Travel::done);
    archive.flags(melee.weapon_in_hand, melee.equipped, melee.hitbox_on, melee.engaged, melee.in_reach);
    archive.integers(melee.marks, melee.action, melee.weapon, melee.waypoint, melee.search_point,
                     melee.target);
    archive.finite_vectors(melee.lead_position, melee.clue, melee.goal);
    archive.amounts(melee.action_seconds, melee.pause_seconds, melee.immunity_seconds);
}

[[nodiscard]] constexpr SaveType save_type_of(const SlotClaim& /*state*/) noexcept {
    return {SaveKind::slot_claim};
}

inline void transfer(Archive& archive, SlotClaim& claim) {
    archive.flags(claim.wanted, claim.granted);
    archive.integers(claim.target);
    archive.amounts(claim.seconds);
}

}  // namespace wary::detail
