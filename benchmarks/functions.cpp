// The cost of one call, with a query that costs nothing.

#include <wary/wary.hpp>

#include <benchmark/benchmark.h>

#include <vector>

#include "article.hpp"
#include "support/random.hpp"

namespace {

/// Calls `test(eye, cone, target)` on targets all round the eye, half of them within range.
template <class Test>
void over_targets(benchmark::State& state, Test&& test) {
    Random random(1);
    std::vector<glm::vec2> targets(4096);
    for (glm::vec2& target : targets) target = random.point<glm::vec2>(37.6f);
    wary::Eye<glm::vec2> eye{{0, 0}, {0.6f, 0.8f}};
    wary::Cone cone{wary::degrees(45), 30};
    benchmark::DoNotOptimize(&eye);
    benchmark::DoNotOptimize(&cone);

    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(test(eye, cone, targets[next++ % 4096]));
    }
}

const auto open_air = [](glm::vec2 /*from*/, glm::vec2 /*to*/) { return false; };

void article_angle_test(benchmark::State& state) {
    over_targets(state, [](const auto& eye, const auto& cone, glm::vec2 target) {
        return article_sees(eye.position, eye.facing, cone.half_angle.radians(), cone.range, target,
                            open_air);
    });
}

void in_view(benchmark::State& state) {
    over_targets(state, [](const auto& eye, const auto& cone, glm::vec2 target) {
        return wary::in_view(eye, cone, target);
    });
}

void look(benchmark::State& state) {
    over_targets(state, [](const auto& eye, const auto& cone, glm::vec2 target) {
        return wary::look(eye, cone, target, open_air);
    });
}

void advance(benchmark::State& state) {
    wary::ThreatProfile profile;
    benchmark::DoNotOptimize(&profile);
    over_targets(state, [&](const auto& /*eye*/, const auto& cone, glm::vec2 target) {
        return wary::advance(wary::Threat{0.5f}, profile, wary::seen_at(std::abs(target.x), cone.range),
                             1.f / 60);
    });
}

}  // namespace

BENCHMARK(article_angle_test);
BENCHMARK(in_view);
BENCHMARK(look);
BENCHMARK(advance);
