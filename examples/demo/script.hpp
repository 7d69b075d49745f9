#pragma once

// The thief's part in the demo.

#include <vector>

#include "level/cues.hpp"

namespace demo {

inline std::vector<level::Cue> script() {
    using level::Gait;
    using level::go;
    using level::stay;
    const auto until_a_guard_is = [](wary::Phase phase) {
        return level::stay_until(
            Gait::walk, [=](const level::World& world) { return level::is_any_guard_in(world, phase); });
    };
    return {
        // Across the yard, under the camera.
        go({3.2f, 12.6f}, Gait::crouch),
        go({5.5f, 9.5f}, Gait::walk),
        go({7.5f, 11.5f}, Gait::walk),
        // Into the hall's shadow, and a stone to draw Aldo off.
        go({12, 12.3f}, Gait::crouch),
        stay(Gait::crouch, 1),
        level::throw_stone({0.2f, -1}),
        stay(Gait::crouch, 1),
        // Out in the light, where Bram finds him.
        go({14, 11.5f}, Gait::crouch),
        go({19, 10.5f}, Gait::walk),
        until_a_guard_is(wary::Phase::equip),
        level::creep_up_on(1, Gait::walk),
        go({18.4f, 10}, Gait::walk),
        stay(Gait::walk, 2.6f),
        // Away round a pillar, into the dark.
        go({17.5f, 15}, Gait::run),
        go({23, 16.8f}, Gait::run),
        level::stay_until(Gait::crouch, level::is_all_calm),
        stay(Gait::crouch, 1.5f),
    };
}

}  // namespace demo
