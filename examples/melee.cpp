// An enemy is hit while drawing a sword. The machine returns commands; this "engine" prints them.

#include <wary/wary.hpp>

#include <cstdio>

#include "support/weapons.hpp"

int main() {
    const wary::MeleeProfile profile{weapons::sword()};
    const wary::Lead<glm::vec2> lead{wary::Alert::detected, {4, 0}, true};  // where, and whether in sight
    wary::Situation<glm::vec2> situation;
    wary::Melee<glm::vec2> enemy;

    for (int frame = 0; frame < 240; ++frame) {
        const auto step = frame == 70 ? wary::apply(enemy, profile, wary::Signal::hit)
                                      : wary::advance(enemy, profile, lead, situation, 1.f / 60);
        enemy = step.state;
        for (const auto& command : step.commands) {
            std::printf("%.2f s: %s (%s)\n", frame / 60.0, wary::name(command.order),
                        wary::name(command.phase));
        }
        if (enemy.travel == wary::Travel::moving) situation.position.x += 3.f / 60;
    }
}
