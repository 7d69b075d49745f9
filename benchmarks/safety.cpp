// A whole safety map of the demo level.

#include <wary/testing.hpp>

#include <benchmark/benchmark.h>
#include <glm/geometric.hpp>

#include "level/map.hpp"
#include "level/tuning.hpp"

namespace {

using level::Vec;

/// At the demo's pace, and turning while he waits.
wary::Track<wary::Eye<Vec>> patrol(wary::Span<const wary::Waypoint<Vec>> route) {
    wary::Track<wary::Eye<Vec>> track;
    float seconds = 0;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const Vec from = route[i].position;
        const wary::Waypoint<Vec>& to = route[(i + 1) % route.size()];
        track.keys.push_back({seconds, {from, to.position - from}});
        seconds += glm::distance(from, to.position) / 1.4f;
        track.keys.push_back({seconds, {to.position, to.position - from}});
        seconds += to.wait_seconds;
    }
    track.keys.push_back({seconds, track.keys.front().value});
    return track;
}

wary::Target<Vec> thief_at(Vec point) {
    wary::Target<Vec> thief(point);
    thief.light = level::light_at(point);
    return thief;
}

void safety_map_100_by_100(benchmark::State& state) {
    const level::Tuning tuning = level::level_tuning();
    const wary::Senses& senses = tuning.guard.senses;
    const wary::Scene<Vec> scene{{{level::camera_senses(tuning), level::camera_mount, wary::CameraProfile{}},
                                  {senses, patrol(level::aldo_route)},
                                  {senses, patrol(level::bram_route)}},
                                 level::walls};
    for ([[maybe_unused]] auto iteration : state) {
        wary::SafetyMap<Vec> map(scene, {{0, 0}, {level::size.x, 0}, {0, level::size.y}}, thief_at);
        benchmark::DoNotOptimize(map.compute());
    }
}

}  // namespace

BENCHMARK(safety_map_100_by_100)->Unit(benchmark::kMillisecond);
