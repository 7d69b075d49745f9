// What checking tuning costs in a frame of a debug build. This file is built without optimisation.

#include <cstdlib>

namespace {
bool checks_tuning = true;  // so that one program can time the frame both ways, in turn
}

#define WARY_ASSERT(condition) (checks_tuning && !(condition) ? std::abort() : void())

#include <wary/wary.hpp>

#include <vector>

#include "clock.hpp"
#include "markdown.hpp"

namespace {

/// 32 guards `perceive` one target at this distance, with a query that costs nothing.
void measure(const char* label, float distance) {
    const wary::Senses senses{wary::Cone{wary::degrees(45), 30}};
    const wary::Eye<glm::vec2> eye{{0, 0}, {1, 0}};
    const wary::Target<glm::vec2> target({distance, 0});
    const auto open_air = [](glm::vec2 /*from*/, glm::vec2 /*to*/) { return false; };
    std::vector<wary::Awareness<glm::vec2>> guards(32);

    constexpr int frames = 500;
    double checked = 0;
    double unchecked = 0;
    for (int frame = 0; frame < 2 * frames; ++frame) {
        checks_tuning = frame % 2 == 0;
        const double start = cpu_seconds();
        for (auto& guard : guards)
            guard = wary::perceive(guard, senses, eye, target, open_air, 1.f / 60).state;
        (checks_tuning ? checked : unchecked) += cpu_seconds() - start;
    }
    print_row({label, to_text(1e6 * checked / frames), to_text(1e6 * unchecked / frames),
               to_text(100 * (1 - unchecked / checked))});
}

}  // namespace

int main() {
    print_heading({"32 guards, and a target", "checked, µs", "unchecked, µs", "the checks' share, %"});
    measure("in view", 25);
    measure("out of range", 50);
}
