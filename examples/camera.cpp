// A camera sweeps until it sees an intruder, follows, holds its aim behind a wall, and then sweeps again.

#include <wary/wary.hpp>

#include <cstdio>

int main() {
    const wary::Eye<glm::vec2> mount{{0, 0}, {1, 0}};
    const wary::Cone cone{wary::degrees(20), 15};
    const wary::CameraProfile profile;  // 30 degrees each way, in a period of 6 s
    const wary::Box<glm::vec2> walls[] = {{{4, 1}, {5, 9}}};
    const wary::BoxQuery<glm::vec2> physics(walls);

    wary::Camera camera;
    std::optional<glm::vec2> seen;
    glm::vec2 intruder{10, -9};
    for (int frame = 0; frame < 720; ++frame) {
        intruder.y += 1.5f / 60;
        const auto step = wary::advance(camera, profile, mount, seen, 1.f / 60);
        camera = step.state;
        const wary::Sighting sighting = wary::look(step.eye, cone, intruder, physics);
        seen = sighting.verdict == wary::Verdict::seen ? std::optional(intruder) : std::nullopt;

        if (step.events.tracking_began) {
            std::printf("%.1f s: tracking from %.0f degrees\n", frame / 60.0, camera.pan_degrees);
        }
        if (step.events.tracking_ended) {
            std::printf("%.1f s: %s, sweeping again\n", frame / 60.0, wary::name(sighting.verdict));
        }
    }
}
