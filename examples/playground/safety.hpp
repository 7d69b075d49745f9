#pragma once

// The level's safety map: how long the thief can keep still at each place. The test kit plays the level's own
// crowd, with the level's own way of walking.

#include <wary/testing.hpp>

#include <cstddef>

#include "level/game.hpp"

namespace playground {

inline constexpr float safety_spacing = 0.5f;
inline constexpr std::size_t safety_columns = 65;
inline constexpr std::size_t safety_rows = 37;

inline wary::Scene<level::Vec> scene_of(const level::World& world) {
    wary::Scene<level::Vec> scene;
    scene.walls = level::physics();
    scene.crowd = world.crowd;
    scene.thief = world.thief.handle;
    scene.move = [legs = world.legs](wary::Crowd<level::Vec>& crowd, float dt) mutable {
        level::move_guards(crowd, legs, dt);
    };
    return scene;
}

/// Its points are the corners of the page's cells, so that a cell can show the worst of its four. Nothing is
/// computed yet.
inline wary::SafetyMap<level::Vec> safety_map(const level::Tuning& tuning, level::Gait gait) {
    const level::Vec whole = level::Vec(safety_columns, safety_rows) * safety_spacing;
    return {scene_of(level::new_game(tuning)),
            {level::Vec(-safety_spacing / 2), {whole.x, 0}, {0, whole.y}, safety_columns, safety_rows},
            [gait](level::Vec place) { return level::thief_at(place, gait); }};
}

}  // namespace playground
