#pragma once

// Plays the thief from a script, for the demo and the tests. It has only the player's controls.

#include <functional>
#include <vector>

#include "level/game.hpp"

namespace level {

/// Gets the seconds since it began. Sets the controls, and returns true when it is done.
using Cue = std::function<bool(const World&, Controls&, float)>;

/// Goes round any walls.
inline Cue go(Vec goal, Gait gait) {
    return [=](const World& world, Controls& controls, float /*seconds*/) {
        const Vec place = world.thief.target.position;
        controls = {navigation().next(place, goal).value_or(place) - place, gait};
        return glm::distance(place, goal) < 0.2f;
    };
}

inline Cue stay(Gait gait, float duration) {
    return [=](const World& /*world*/, Controls& controls, float seconds) {
        controls.gait = gait;
        return seconds >= duration;
    };
}

/// `holds` takes the world.
template <class Condition>
Cue stay_until(Gait gait, Condition holds) {
    return [=](const World& world, Controls& controls, float /*seconds*/) {
        controls.gait = gait;
        return holds(world);
    };
}

inline Cue throw_stone(Vec direction) {
    return [=](const World& /*world*/, Controls& controls, float /*seconds*/) {
        controls = {direction, Gait::crouch, false, true};
        return true;
    };
}

/// Makes for a guard, and strikes as soon as he is in reach.
inline Cue creep_up_on(std::size_t index, Gait gait) {
    return [=](const World& world, Controls& controls, float seconds) {
        go(world.eye(world.guards[index]).position, gait)(world, controls, seconds);
        controls.strike = guard_in_reach(world) == index;
        return controls.strike;
    };
}

inline bool is_all_calm(const World& world) {
    return std::all_of(world.guards.begin(), world.guards.end(), [&](const Guard& guard) {
        return is_out(guard) || world.melee(guard).phase == wary::Phase::patrol;
    });
}

/// Plays each cue in turn. False if the game ended first, or a cue took more than a minute.
inline bool play(World& world, const std::vector<Cue>& script, float dt,
                 const std::function<void(const World&)>& after_each_frame = {}) {
    for (const Cue& cue : script) {
        const float began = world.seconds;
        for (bool done = false; !done;) {
            if (world.outcome != Outcome::playing || world.since(began) > 60) return false;
            Controls controls;
            done = cue(world, controls, world.since(began));
            step(world, controls, dt);
            if (after_each_frame) after_each_frame(world);
        }
    }
    return true;
}

}  // namespace level
