#pragma once

// One frame of the game: the loop that a user of wary would write.

#include <wary/draw.hpp>

#include "level/blows.hpp"
#include "level/thief.hpp"

namespace level {

inline constexpr float lock_seconds = 2;

/// Everyone but the thief.
inline void run_watchers(World& world, float dt) {
    for (const wary::CrowdEvent& event : world.crowd.update(physics(), dt)) react(world, event);
    move_guards(world.crowd, world.legs, dt);
    tell_of_shadow(world, world.camera);
    for (Guard& guard : world.guards) {
        tell_of_shadow(world, guard);
        tell_of_phase(world, guard);
        land_blows(world, guard);
        if (is_out(guard)) try_to_wake(world, guard);
    }
}

/// Call it after each update. The noises that spread in it become the ripples of age 0.
inline void spread_ripples(World& world, float dt) {
    std::vector<Ripple>& ripples = world.ripples;
    for (Ripple& ripple : ripples) ripple.age += dt;
    while (!ripples.empty() && ripples.front().age > 1) ripples.erase(ripples.begin());
    wary::Pen<Vec> pen;
    pen.noise = [&](const wary::Noise<Vec>& noise, bool is_shout) { ripples.push_back({noise, is_shout}); };
    wary::draw(world.crowd, pen);
}

/// During a hunt the gem's case and the way out stay shut, so speed alone cannot win.
inline bool is_hunted(const World& world) {
    return is_anyone_at(world, wary::Alert::detected) || is_anyone_at(world, wary::Alert::searching);
}

inline bool is_at_gem(const Thief& thief) { return glm::distance(thief.target.position, gem) < 1.2f; }

inline void judge(World& world, float dt) {
    Thief& thief = world.thief;
    thief.picked_seconds = is_at_gem(thief) && !is_hunted(world) ? thief.picked_seconds + dt : 0;
    if (!thief.has_gem && thief.picked_seconds >= lock_seconds) {
        thief.has_gem = true;
        world.note("thief", "takes the gem");
    }
    if (thief.health == 0) {
        world.outcome = Outcome::caught;
        world.note("thief", "is caught");
    } else if (thief.has_gem && is_inside(way_out, thief.target.position) && !is_hunted(world)) {
        world.outcome = Outcome::escaped;
        world.note("thief", "gets away with the gem");
    }
}

/// Keep `dt` to a twentieth of a second or less. Once the game is over, nothing moves.
inline void step(World& world, const Controls& controls, float dt) {
    if (world.outcome != Outcome::playing) return;
    const bool was_detected = is_anyone_at(world, wary::Alert::detected);
    move_thief(world, controls, dt);
    if (controls.strike) strike(world);
    run_watchers(world, dt);
    spread_ripples(world, dt);
    if (!was_detected && is_anyone_at(world, wary::Alert::detected)) ++world.times_detected;
    judge(world, dt);
}

}  // namespace level
