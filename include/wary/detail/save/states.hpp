#pragma once

// How each small state is saved. A field that an older format lacks keeps its default, or is worked out.

#include <wary/detail/save/archive.hpp>

namespace wary::detail {

inline void transfer(Archive& archive, Threat& threat) {
    archive.within(threat.level, 0, 1);
    archive.within(threat.remainder, -1e-7, 1e-7);
    archive.amounts(threat.unseen_seconds);
    archive.flags(threat.seen, threat.detected);
    archive.require(exact_level(threat) >= 0 && exact_level(threat) <= 1);
}

inline void transfer(Archive& archive, Camera& camera) {
    archive.within(camera.pan_degrees, -181, 181);
    archive.amounts(camera.rested);
    archive.flags(camera.rising, camera.tracking);
    archive.within(camera.swept_low_degrees, -361, 0);
    archive.within(camera.swept_high_degrees, 0, 361);
    if (archive.version() < 3) return;
    archive.within(camera.tilt_degrees, -180, 180);
    archive.amounts(camera.hold_seconds);
}

inline void transfer(Archive& archive, SlotClaim& claim) {
    archive.flags(claim.wanted, claim.granted);
    archive.integers(claim.target);
    if (archive.version() >= 2) archive.integers(claim.turns);
    archive.amounts(claim.seconds);
}

/// A crowd's save holds the events that it has not delivered yet.
inline void transfer(Archive& archive, AwarenessEvents& events) {
    archive.flags(events.sight_gained, events.detected, events.sight_lost, events.completely_lost,
                  events.became_suspicious, events.calmed, events.search_began, events.reacquired,
                  events.gave_up, events.forgotten);
    if (archive.version() < 2) return;
    archive.flags(events.discovered, events.heard);
    archive.integers(events.kind);
}

template <class Vec>
void transfer(Archive& archive, Awareness<Vec>& awareness) {
    Memory<Vec>& memory = awareness.memory;
    archive.choice(awareness.alert, Alert::searching);
    archive.values(awareness.threat);
    archive.flags(memory.known);
    archive.choice(memory.sense, Sense::script);
    archive.integers(memory.relays, memory.target);
    archive.finite_vectors(memory.position, memory.velocity);
    archive.amounts(memory.age, awareness.alarm_seconds);
    if (archive.version() < 2) return;

    archive.amounts(memory.strength, memory.extra_seconds);
    archive.integers(memory.kind);
    archive.amounts(awareness.provoked_seconds);
    archive.choice(awareness.discovery, Discovery::visited);

    Pursuit<Vec>& pursuit = awareness.pursuit;
    archive.flags(awareness.unconscious, pursuit.abandoned, awareness.was_told);
    archive.choice(pursuit.progress, Progress::unreachable);
    archive.finite_vectors(pursuit.place);
    archive.amounts(pursuit.walked_seconds, pursuit.failed_seconds);
    if (archive.version() >= 3) {
        archive.flags(pursuit.failed, pursuit.retrying);
        archive.amounts(pursuit.distance, memory.radius);
        archive.require(pursuit.failed || !pursuit.abandoned);
        return;
    }
    // Format 2 had a searcher's second meter where `provoked_seconds` is, which ran to a quarter in most
    // games.
    const double recognition = std::exchange(awareness.provoked_seconds, 0.0);
    if (awareness.alert == Alert::searching && recognition > 0) {
        set_level(awareness.threat,
                  greater(lesser(0.75 + recognition, almost_full), exact_level(awareness.threat)));
    }
    double seconds_ranked_last = 0;
    archive.amounts(seconds_ranked_last);
    pursuit.failed = pursuit.abandoned || seconds_ranked_last > 0;
    if (pursuit.failed && !pursuit.abandoned) pursuit.place = memory.position;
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
    if (archive.version() >= 2) {
        archive.finite_vectors(melee.anchor, melee.facing);
        archive.flags(melee.has_anchor);
        archive.choice(melee.progress, Progress::unreachable);
    } else {  // Format 1 has no progress, but the present move shows it.
        detail::restart_progress(melee);
        if (detail::is_bound_for_lead(melee) && melee.travel == Travel::stuck) {
            melee.progress = Progress::unreachable;
        } else if (follows_clue(melee.phase) && (melee.search_point > 0 || melee.travel == Travel::done)) {
            melee.progress = Progress::finished;
        }
    }
    if (archive.version() < 3) {  // These hold the guard's position only as the move's anchor.
        melee.position = melee.anchor;
        melee.has_route = true;
        return;
    }
    archive.finite_vectors(melee.heading, melee.aim, melee.position, melee.eye_to_feet);
    archive.integers(melee.passed_over);
    archive.within(melee.retreat_speed, -largest_float, largest_float);
    archive.amounts(melee.lead_radius, melee.arrive_distance, melee.strike_range, melee.cooldown_seconds,
                    melee.poise_seconds, melee.backed_seconds, melee.circling_speed);
    archive.flags(melee.lead_unreachable, melee.has_route, melee.turned_back, melee.z_is_up);
}

template <class Vec>
void transfer(Archive& archive, Guard<Vec>& guard) {
    archive.require(archive.version() >= 3);
    for (KnownTarget<Vec>& known : guard.known) {
        archive.integers(known.id, known.namesake);
        archive.values(known.awareness);
    }
    archive.values(guard.of_places, guard.melee);
    archive.integers(guard.id);
    archive.finite_vectors(guard.facing);
}

}  // namespace wary::detail
