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

/// The thief at a point of the map is wider by a cell. A cone's edge and a wall's edge can leave a strip in
/// sight that passes between the points, and a guard stops a little to one side at another frame rate.
inline wary::Target<level::Vec> wide_thief_at(level::Vec place, level::Gait gait) {
    wary::Target<level::Vec> thief = level::thief_at(place, gait);
    thief.radius += safety_spacing;
    return thief;
}

/// Its points are the corners of the page's cells, so that a cell can show the worst of its four. Nothing is
/// computed yet.
inline wary::SafetyMap<level::Vec> safety_map(const level::Tuning& tuning, level::Gait gait) {
    const level::Vec whole = level::Vec(safety_columns, safety_rows) * safety_spacing;
    return {scene_of(level::new_game(tuning)),
            {level::Vec(-safety_spacing / 2), {whole.x, 0}, {0, whole.y}, safety_columns, safety_rows},
            [gait](level::Vec place) { return wide_thief_at(place, gait); }};
}

}  // namespace playground
