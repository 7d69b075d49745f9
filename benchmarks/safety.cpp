// A whole safety map of the demo level: its own crowd, and its own way of moving guards.

#include <wary/testing.hpp>

#include <benchmark/benchmark.h>

#include "level/thief.hpp"

namespace {

using level::Vec;

void safety_map_100_by_100(benchmark::State& state) {
    const level::World world = level::new_game();
    wary::Scene<Vec> scene{{}, level::physics(), world.crowd, world.thief.handle};
    scene.move = [legs = world.legs](wary::Crowd<Vec>& crowd, float dt) mutable {
        level::move_guards(crowd, legs, dt);
    };
    const auto thief_at = [](Vec place) { return level::thief_at(place, level::Gait::walk); };
    for ([[maybe_unused]] auto iteration : state) {
        wary::SafetyMap<Vec> map(scene, {{0, 0}, {level::size.x, 0}, {0, level::size.y}}, thief_at);
        benchmark::DoNotOptimize(map.compute());
    }
}

}  // namespace

BENCHMARK(safety_map_100_by_100)->Unit(benchmark::kSecond);
