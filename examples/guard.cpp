// A complete guard: he patrols, sees, hears, remembers, chases, fights, searches and gives up.

#include <wary/wary.hpp>

#include <glm/geometric.hpp>

#include <cstdio>

using Vec = glm::vec2;

struct Guard {
    wary::Eye<Vec> eye{{0, 0}, {1, 0}};
    wary::Awareness<Vec> of_thief;
    wary::Awareness<Vec> of_stones;
    wary::Melee<Vec> melee;
};

int main() {
    wary::GuardProfile profile;
    profile.senses.vision.zones = {{{wary::degrees(30), 15}},
                                   {{wary::degrees(90), 6}, 0.5f}};  // focus, periphery
    profile.melee.weapon.range = 1.5f;
    profile.melee.arrive_distance = 0.2f;

    const wary::Waypoint<Vec> route[] = {{{6, 0}, 1}, {{0, 0}, 1}};
    const Vec hiding_places[] = {{2, 6}, {8, 6}};
    const wary::Box<Vec> walls[] = {{{-5, -3}, {12, -2}}};
    const wary::BoxQuery<Vec> physics(walls);  // or any (from, to) -> blocked

    Guard guard;
    wary::Target<Vec> thief{{5, 9}, 1};
    const float dt = 1.f / 60;
    for (int frame = 0; frame < 30 * 60; ++frame) {
        if (frame == 60) {  // a stone lands
            const wary::Noise<Vec> clatter{{4, 5}, 10};
            guard.of_stones =
                wary::perceive(guard.of_stones, profile.senses, guard.eye, clatter, physics).state;
        }
        if (frame == 12 * 60) thief.light = 0;  // the lamp goes out

        // Notice.
        const auto seen = wary::perceive(guard.of_thief, profile.senses, guard.eye, thief, physics, dt);
        guard.of_thief = seen.state;
        guard.of_stones = wary::advance(guard.of_stones, profile.senses.awareness, {}, dt).state;
        if (seen.events.detected) std::puts("\"Thief!\"");
        if (seen.events.gave_up) std::puts("\"Must have been the wind.\"");

        // Decide.
        const std::array known{guard.of_thief, guard.of_stones};
        const auto step =
            wary::decide(guard.melee, profile, known, {guard.eye.position, route, hiding_places}, dt);
        if (step.state.phase != guard.melee.phase) {
            std::printf("%5.1f s  %s\n", frame / 60.0, wary::name(step.state.phase));
        }
        guard.melee = step.state;

        // Act: this part is your engine's.
        for (const auto& command : step.commands) {
            if (command.order == wary::Order::hitbox_on && command.in_reach) std::puts("\"Take that!\"");
        }
        if (guard.melee.travel == wary::Travel::moving) {
            guard.eye.facing = glm::normalize(guard.melee.goal - guard.eye.position);
            guard.eye.position += guard.eye.facing * 2.f * dt;
        }
    }
}
