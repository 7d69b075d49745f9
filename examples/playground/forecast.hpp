#pragma once

// What will happen if the thief keeps still, found by playing a copy of the game.

#include <optional>

#include "level/game.hpp"

namespace playground {

inline constexpr float forecast_seconds = 20;

/// The seconds until this watcher detects the thief, or nothing if that takes over `forecast_seconds`.
inline std::optional<float> seconds_until_found(level::World world, const level::Watcher& watcher) {
    const level::Controls still{{0, 0}, world.thief.crouching ? level::Gait::crouch : level::Gait::walk};
    const float start = world.seconds;
    while (world.of_thief(watcher).alert != wary::Alert::detected) {
        if (world.since(start) > forecast_seconds || world.outcome != level::Outcome::playing)
            return std::nullopt;
        level::step(world, still, 1.f / 30);
    }
    return world.since(start);
}

}  // namespace playground
