// A whole guard, who patrols, hears a stone, chases, fights, searches and gives up.

#include <wary/wary.hpp>

#include <glm/geometric.hpp>

#include <cstdio>

using Vec = glm::vec2;

int main() {
    const wary::GuardProfile profile = wary::GuardProfile::recommended();
    const wary::Waypoint<Vec> route[] = {{{6, 0}, 1}, {{0, 0}, 1}};
    const wary::Box<Vec> walls[] = {{{-5, -3}, {12, -2}}};
    const wary::BoxQuery<Vec> physics(walls);  // or any (from, to) -> blocked
    const wary::Noise<Vec> stone{{4, 5}, 10};
    wary::Target<Vec> thief{{5, 9}, 1};

    wary::Guard<Vec> guard;
    wary::GuardInput<Vec> input{{{0, 0}, {1, 0}}, {&thief, 1}};
    input.situation.route = route;
    const float dt = 1.f / 60;
    for (int frame = 0; frame < 30 * 60; ++frame) {
        input.noises = {&stone, frame == 60 ? 1U : 0U};
        if (frame == 12 * 60) thief.position = {5, -9};  // over the wall

        const auto step = wary::advance(guard, profile, input, physics, dt);
        for (const auto& [target, events] : step.events) {
            if (events.detected) std::puts("\"Thief!\"");
            if (events.gave_up) std::puts("\"Must have been the wind.\"");
        }
        const wary::Melee<Vec>& melee = step.state.melee;
        if (melee.phase != guard.melee.phase)
            std::printf("%5.1f s  %s\n", frame / 60.0, wary::name(melee.phase));
        guard = step.state;

        // The rest is your engine's part.
        for (const auto& command : step.commands) {
            if (command.order == wary::Order::hitbox_on && command.in_reach) std::puts("\"Take that!\"");
        }
        if (melee.travel == wary::Travel::moving)
            input.eye.position += glm::normalize(melee.goal - input.eye.position) * 2.f * dt;
        input.eye.facing = step.facing;
    }
}
