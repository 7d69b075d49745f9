// A side view. The guard faces left or right and stops at ledges. The player jumps the guard, and then a pit.

#include <wary/wary.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace {

using Vec = glm::vec2;

constexpr float dt = 1.f / 60;
constexpr wary::Box<Vec> platforms[] = {{{0, -1}, {12, 0}}, {{15, -1}, {20, 0}}};

bool has_floor(float x) {
    return std::any_of(std::begin(platforms), std::end(platforms),
                       [x](const wary::Box<Vec>& box) { return box.low.x <= x && x <= box.high.x; });
}

/// Runs to the right, and jumps at the guard and at the pit.
void run(wary::Target<Vec>& player, float guard_x) {
    Vec& feet = player.position;
    const bool meets_guard = guard_x > feet.x && guard_x < feet.x + 2;
    if (feet.y == 0 && (meets_guard || !has_floor(feet.x + 0.5f))) {
        std::puts(meets_guard ? "the player jumps over the guard" : "the player jumps over the pit");
        player.velocity.y = 10;
    }
    player.velocity = {feet.x < 18 ? 5 : 0, player.velocity.y - 22 * dt};
    feet += player.velocity * dt;
    if (feet.y < 0) feet.y = player.velocity.y = 0;
}

/// Walks along X only, and says how the move ended if it did.
std::optional<wary::Mark> walk(Vec& feet, Vec goal, float speed) {
    const float x = feet.x + std::clamp(goal.x - feet.x, -speed * dt, speed * dt);
    if (!has_floor(x)) return wary::Mark::failed;
    feet.x = x;
    return std::abs(goal.x - x) < 0.01f ? std::optional(wary::Mark::arrived) : std::nullopt;
}

}  // namespace

int main() {
    wary::GuardProfile profile = wary::GuardProfile::recommended();
    profile.senses.awareness.threat.far_seconds = 2;
    const wary::Waypoint<Vec> route[] = {{{5, 0}, 2, {-1, 0}}, {{9, 0}, 2}};
    const wary::BoxQuery<Vec> physics(platforms);
    wary::Target<Vec> player{{1, 0}, 1};        // the feet
    player.points = {{{0, 1.6f}}, {{0, 1.f}}};  // the head and the chest

    wary::Guard<Vec> guard;
    wary::GuardInput<Vec> input{{}, {&player, 1}, {}, {{8, 0}, route}};
    Vec& feet = input.situation.position;
    float side = -1;
    bool flees = false;
    for (int frame = 0; frame < 18 * 60; ++frame) {
        if (flees) run(player, feet.x);

        input.eye = {feet + Vec(0, 1.6f), {side, 0}, {0, 1}};  // the position, the facing and up
        const auto step = wary::advance(guard, profile, input, physics, dt);
        if (std::abs(step.facing.x) > 0.01f) side = step.facing.x < 0 ? -1 : 1;

        const wary::Melee<Vec>& melee = step.state.melee;
        if (melee.phase != guard.melee.phase) {
            std::printf("%4.1f s  %s at x = %.0f, facing %s\n", frame / 60.0, wary::name(melee.phase),
                        static_cast<double>(feet.x), side < 0 ? "left" : "right");
        }
        guard = step.state;
        flees = flees || melee.phase == wary::Phase::attack;

        if (melee.travel != wary::Travel::moving) continue;
        if (const auto end = walk(feet, melee.goal, melee.phase == wary::Phase::patrol ? 1.5f : 4))
            guard = wary::apply(guard, profile, wary::Notify{melee.action, *end}).state;
    }
}
