// Loads a guard from each file in turn, as a game would each time that a designer saves one.
// A file with a mistake gets a message, and leaves the guard unchanged.

#include "load_guard.hpp"

#include <cstdio>
#include <fstream>

int main(int argc, char** argv) {
    wary::GuardProfile guard;
    int status = 0;
    for (int i = 1; i < argc; ++i) {
        try {
            std::ifstream file(argv[i]);
            if (!file) throw std::runtime_error("the file cannot be opened");
            guard = load_guard(file, wary::GuardProfile::recommended());
            for (const wary::Problem& warning : wary::lint(guard))
                std::printf("warning: %s %s\n", warning.path, warning.rule);
        } catch (const std::exception& mistake) {
            std::printf("not loaded: %s\n", mistake.what());
            status = 1;
        }
        const wary::Eye<glm::vec2> eye{{0, 0}, {1, 0}};
        const wary::Sighting sighting =
            wary::look(eye, guard.senses.vision, glm::vec2(10, 0), [](auto) { return false; });
        std::printf("the guard has %zu zones, and detects at 10 m in %.1f s\n",
                    guard.senses.vision.zones.size(),
                    double{wary::time_to_detect(wary::Threat{}, guard.senses.awareness.threat, sighting)});
    }
    return status;
}
