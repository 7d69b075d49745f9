// A camera sweeps until it sees someone, then follows him to the end of its arc.

#include <wary/wary.hpp>

#include <cstdio>

int main() {
    const wary::Eye<glm::vec2> mount{{0, 0}, {1, 0}};
    const wary::Cone cone{wary::degrees(20), 15};
    const wary::CameraProfile profile;  // 30 degrees each way, in a period of 6 s
    const wary::Box<glm::vec2> walls[] = {{{4, 1}, {5, 9}}};
    const wary::BoxQuery<glm::vec2> physics(walls);

    wary::Camera camera;
    glm::vec2 intruder{10, -9};
    for (int frame = 0; frame < 600; ++frame) {
        intruder.y += 1.5f / 60;
        const wary::Sighting sighting = wary::look(wary::camera_eye(camera, mount), cone, intruder, physics);
        const auto bearing =
            sighting.verdict == wary::Verdict::seen ? wary::bearing(mount, intruder) : std::nullopt;

        const wary::CameraStep step = wary::advance(camera, profile, bearing, 1.f / 60);
        camera = step.state;
        if (step.events.tracking_began) {
            std::printf("%.1f s: tracking from %.0f degrees\n", frame / 60.0, camera.pan_degrees);
        }
        if (step.events.tracking_ended) {
            std::printf("%.1f s: %s, sweeping again\n", frame / 60.0, wary::name(sighting.verdict));
        }
    }
}
