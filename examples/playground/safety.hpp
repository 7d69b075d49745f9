#pragma once

// The level's safety map: how long the thief can keep still at each place.

#include <wary/testing.hpp>

#include <cstddef>

#include "level/game.hpp"

namespace playground {

inline constexpr std::size_t safety_columns = 96;
inline constexpr std::size_t safety_rows = 54;

/// One round of a guard's route, recorded with no thief about. His first round is skipped, for it starts from
/// a standstill.
inline wary::Track<wary::Eye<level::Vec>> round_of(const level::Tuning& tuning, std::size_t index) {
    constexpr float dt = 0.05f;
    level::World world;
    world.tuning = tuning;
    level::Guard& guard = world.guards[index];
    wary::Track<wary::Eye<level::Vec>> track;
    for (int frame = 0, rounds = 0; rounds < 3 && frame < 4000; ++frame) {
        const bool was_at_start = guard.melee.waypoint == 0;
        level::decide(world, index, dt);
        level::walk(world, guard, dt);
        if (was_at_start && guard.melee.waypoint != 0) ++rounds;
        if (rounds >= 2) track.keys.push_back({static_cast<float>(track.keys.size()) * dt, guard.eye});
    }
    return track.keys.empty() ? guard.eye : track;
}

/// Nothing is computed yet.
inline wary::SafetyMap<level::Vec> safety_map(const level::Tuning& tuning, level::Gait gait) {
    wary::Scene<level::Vec> scene;
    scene.walls = level::physics();
    scene.watchers = {{level::camera_senses(tuning), level::camera_mount, tuning.sweep}};
    for (std::size_t i = 0; i < level::guard_count; ++i)
        scene.watchers.push_back({tuning.guard.senses, round_of(tuning, i)});
    return {scene,
            {{0, 0}, {level::size.x, 0}, {0, level::size.y}, safety_columns, safety_rows},
            [gait](level::Vec place) { return level::thief_at(place, gait); }};
}

}  // namespace playground
