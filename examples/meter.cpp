#include <wary/wary.hpp>

#include <cstdio>

int main() {
    const wary::Eye<glm::vec2> eye{{0, 0}, {1, 0}};  // position, facing
    const wary::Cone cone{wary::degrees(20), 640};   // half angle, range
    const glm::vec2 player{320, 0};

    // Your raycast goes here: true is blocked, false is clear, 0.5 is smoke.
    const auto blocked = [](glm::vec2 /*from*/, glm::vec2 /*to*/) { return false; };

    const wary::ThreatProfile profile;  // 20 s to detect at the edge, 0.1 s up close
    wary::Threat threat;
    for (int frame = 1; !threat.detected; ++frame) {
        const wary::Sighting sighting = wary::look(eye, cone, player, blocked);
        const wary::ThreatStep step = wary::advance(threat, profile, sighting, 1.f / 60);
        threat = step.state;
        if (step.events.detected) std::printf("detected after %.2f s\n", frame / 60.0);
    }
}
