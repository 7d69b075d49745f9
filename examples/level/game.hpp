#pragma once

// One frame of the game: the loop that a user of wary would write.

#include "level/blows.hpp"
#include "level/thief.hpp"

namespace level {

/// Everyone but the thief.
inline void run_watchers(World& world, float dt) {
    run_camera(world, dt);
    for (std::size_t i = 0; i < guard_count; ++i) {
        world.claims[i] = wary::renew(world.claims[i], world.guards[i].melee);
    }
    wary::share_slots(world.claims, {1}, dt);
    for (std::size_t i = 0; i < guard_count; ++i) {
        Guard& guard = world.guards[i];
        watch_for_thief(world, guard, world.senses(), dt);
        if (is_out(guard)) {
            try_to_wake(world, i);
            continue;
        }
        watch_for_bodies(world, guard, dt);
        shout(world, guard);
        decide(world, i, dt);
        walk(world, guard, dt);
    }
}

inline void judge(World& world) {
    Thief& thief = world.thief;
    if (!thief.has_gem && glm::distance(thief.target.position, gem) < 0.9f) {
        thief.has_gem = true;
        world.note("thief", "takes the gem");
    }
    if (thief.health == 0) {
        world.outcome = Outcome::caught;
        world.note("thief", "is caught");
    } else if (thief.has_gem && is_inside(way_out, thief.target.position)) {
        world.outcome = Outcome::escaped;
        world.note("thief", "gets away with the gem");
    }
}

/// Keep `dt` to a twentieth of a second or less. Once the game is over, nothing moves.
inline void step(World& world, const Controls& controls, float dt) {
    if (world.outcome != Outcome::playing) return;
    move_thief(world, controls, dt);
    for (const Ripple& ripple : world.ripples) {
        if (ripple.age > 0) continue;
        for (Guard& guard : world.guards) listen(world, guard, ripple.noise);
    }
    if (controls.strike) strike(world);
    const bool was_detected = is_detected(world);
    run_watchers(world, dt);
    if (is_detected(world) && !was_detected) ++world.times_detected;
    judge(world);
}

}  // namespace level
