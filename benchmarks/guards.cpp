// A frame of 1,000 whole guards in the district: as `Guard` values, and as one crowd.

#include <wary/crowd.hpp>

#include <benchmark/benchmark.h>

#include <vector>

#include "crowd/scene/scene.hpp"

namespace {

/// What an engine might bring in place of GLM's.
struct OwnVector {
    float x, y;
};

template <class Vec>
Vec as(glm::vec2 point) {
    return {point.x, point.y};
}

/// Guards patrol, chase and fight, and walk where they are told. The targets wander, and never die.
template <class Vec>
struct District {
    Scene<glm::vec2> scene{{1000, 64, 300}, 1};
    Frame<glm::vec2> frame;
    wary::GuardProfile profile = wary::GuardProfile::recommended();
    std::vector<wary::Eye<Vec>> eyes;
    std::vector<std::array<wary::Waypoint<Vec>, 2>> routes;
    std::vector<wary::Target<Vec>> targets;
    double blows = 0;

    District() {
        profile.voice = 0;  // A `Guard` has nobody to shout to.
        scene.step(frame);
        for (const auto& [position, facing] : frame.guards) {
            eyes.push_back({as<Vec>(position), as<Vec>(facing)});
            routes.push_back({{{as<Vec>(position + 10.f * facing), 2}, {as<Vec>(position), 2}}});
        }
        for (const glm::vec2 position : frame.targets)
            targets.emplace_back(as<Vec>(position), targets.size());
    }

    bool operator()(Vec from, Vec to) const { return scene.level().blocked({from.x, from.y}, {to.x, to.y}); }

    /// The engine's part for one guard.
    void obey(wary::Span<const wary::Command<Vec>> commands, std::optional<Vec>& goal, wary::Eye<Vec>& eye) {
        for (const wary::Command<Vec>& command : commands) {
            if (command.order == wary::Order::move) goal = command.position;
            if (command.order == wary::Order::stop) goal.reset();
            if (command.order == wary::Order::hitbox_on && command.in_reach) ++blows;
        }
        if (!goal) return;
        const glm::vec2 at(eye.position.x, eye.position.y);
        const glm::vec2 way = glm::vec2(goal->x, goal->y) - at;
        eye.position = as<Vec>(at + way * std::min(3 * frame_seconds / glm::length(way), 1.f));
    }

    /// It times `step` alone, after ten seconds of play.
    template <class Step>
    void run(benchmark::State& state, Step&& step) {
        const auto move_targets = [&] {
            scene.step(frame);
            for (std::size_t i = 0; i < targets.size(); ++i) targets[i].position = as<Vec>(frame.targets[i]);
        };
        for (int warm = 0; warm < 10 * frames_a_second; ++warm) move_targets(), step();
        for ([[maybe_unused]] auto iteration : state) {
            state.PauseTiming();
            move_targets();
            state.ResumeTiming();
            step();
        }
        state.counters["blows"] = blows;
    }
};

void guard_values(benchmark::State& state) {
    District<glm::vec2> district;
    std::vector<wary::Guard<glm::vec2>> guards(district.eyes.size());
    std::vector<std::optional<glm::vec2>> goals(guards.size());
    district.run(state, [&] {
        for (std::size_t i = 0; i < guards.size(); ++i) {
            wary::GuardInput<glm::vec2> input{district.eyes[i], district.targets};
            input.situation.route = district.routes[i];
            const auto step = wary::advance(guards[i], district.profile, input, district, frame_seconds);
            guards[i] = step.state;
            district.obey(step.commands, goals[i], district.eyes[i]);
            district.eyes[i].facing = step.facing;
        }
    });
}

template <class Vec>
void guards_in_a_crowd(benchmark::State& state) {
    District<Vec> district;
    wary::Crowd<Vec> crowd;
    crowd.set_guard_profile(0, district.profile);
    std::vector<wary::ObserverHandle> guards;
    std::vector<wary::TargetHandle> targets;
    std::vector<std::optional<Vec>> goals(district.eyes.size());
    for (std::size_t i = 0; i < district.eyes.size(); ++i) {
        guards.push_back(crowd.add_guard({district.eyes[i]}));
        crowd.set_route(guards[i], district.routes[i]);
    }
    targets.reserve(district.targets.size());
    for (const wary::Target<Vec>& target : district.targets) targets.push_back(crowd.add_target(target));
    district.run(state, [&] {
        for (std::size_t i = 0; i < targets.size(); ++i) *crowd.find(targets[i]) = district.targets[i];
        crowd.update(district, frame_seconds);
        for (std::size_t i = 0; i < guards.size(); ++i) {
            wary::Eye<Vec>& eye = crowd.find(guards[i])->eye;
            district.obey(crowd.commands(guards[i]), goals[i], eye);
            eye.facing = crowd.facing(guards[i]);
        }
    });
}

}  // namespace

BENCHMARK(guard_values)->Iterations(1200)->Unit(benchmark::kMicrosecond);
BENCHMARK(guards_in_a_crowd<glm::vec2>)->Iterations(1200)->Unit(benchmark::kMicrosecond);
BENCHMARK(guards_in_a_crowd<OwnVector>)->Iterations(1200)->Unit(benchmark::kMicrosecond);
