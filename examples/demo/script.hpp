#pragma once

// The thief's part in the demo: a list of cues, each played until it says that it is done.

#include <functional>
#include <vector>

#include "level/world.hpp"

namespace demo {

using level::Controls;
using level::Vec;
using level::World;

/// Gets the seconds since it began. Sets the controls, and returns true when it is done.
using Cue = std::function<bool(const World&, Controls&, float)>;

enum class Gait : std::uint8_t { crouch, walk, run };

inline Cue go(Vec goal, Gait gait) {
    return [=](const World& world, Controls& controls, float /*seconds*/) {
        controls = {goal - world.thief.target.position, gait == Gait::run, gait == Gait::crouch};
        return glm::length(controls.direction) < 0.1f;
    };
}

inline Cue hide(float duration) {
    return [=](const World& /*world*/, Controls& controls, float seconds) {
        controls.crouching = true;
        return seconds >= duration;
    };
}

inline Cue stand(float duration) {
    return [=](const World& /*world*/, Controls& /*controls*/, float seconds) { return seconds >= duration; };
}

inline Cue throw_stone(Vec toward) {
    return [=](const World& /*world*/, Controls& controls, float /*seconds*/) {
        controls.crouching = true;
        controls.throw_toward = toward;
        return true;
    };
}

inline bool strike_a_guard_who_draws(const World& world, Controls& controls, float /*seconds*/) {
    for (const level::Guard& guard : world.guards) {
        if (guard.melee.phase == wary::Phase::equip && guard.melee.action_seconds > 0.3) {
            controls.strike = true;
        }
    }
    return controls.strike;
}

inline bool hide_until_all_is_calm(const World& world, Controls& controls, float /*seconds*/) {
    controls.crouching = true;
    return std::all_of(world.guards.begin(), world.guards.end(),
                       [](const level::Guard& guard) { return guard.melee.phase == wary::Phase::patrol; });
}

inline std::vector<Cue> script() {
    return {
        // Across the yard, under the camera.
        go({3.2f, 12.6f}, Gait::crouch),
        go({5.5f, 11}, Gait::walk),
        go({8.4f, 11.6f}, Gait::walk),
        // Into the hall's shadow, and a stone to draw Aldo off.
        go({12, 12.3f}, Gait::crouch),
        hide(1),
        throw_stone({13.5f, 4}),
        hide(1),
        // Out in the light, where Bram finds him.
        go({14, 11.5f}, Gait::crouch),
        go({22.4f, 9.9f}, Gait::walk),
        strike_a_guard_who_draws,
        stand(6.5f),
        // Away round the corner, into the dark.
        go({25.5f, 8.6f}, Gait::run),
        go({30, 7.4f}, Gait::run),
        go({30, 5}, Gait::run),
        go({28.2f, 3.6f}, Gait::run),
        go({25.6f, 4.8f}, Gait::crouch),
        hide_until_all_is_calm,
        hide(1.5f),
    };
}

}  // namespace demo
