#pragma once

// How the thief moves, how well he shows, and the noises that he makes.

#include <optional>

#include "level/navigation.hpp"
#include "level/world.hpp"

namespace level {

enum class Gait : std::uint8_t { crouch, walk, run };

/// What the player, or a script, asks of the thief in one frame.
struct Controls {
    Vec direction{0};
    Gait gait = Gait::walk;
    bool strike = false;
    bool throw_stone = false;
};

inline constexpr float footstep_radius = 4;
inline constexpr float stone_radius = 8;
inline constexpr float throw_distance = 7;

inline float speed_of(Gait gait) {
    if (gait == Gait::run) return 5.5f;
    return gait == Gait::walk ? 2.4f : 1.5f;
}

/// The thief as wary sees him.
inline wary::Target<Vec> thief_at(Vec position, Gait gait) {
    wary::Target<Vec> target{position, thief_id};
    target.radius = body_radius;
    target.light = light_at(position);
    target.stance = gait == Gait::crouch ? 0.5f : 1;
    target.motion = gait == Gait::run ? 1.5f : 1;
    return target;
}

/// Straight ahead of him, or short of a wall, where a guard can stand.
inline Vec stone_landing(const Thief& thief) {
    const Vec from = thief.target.position;
    const Vec flight = thief.facing * throw_distance;
    float share = physics().cast({from, from + flight}).value_or(wary::Hit{1}).fraction;
    while (share > 0 && !is_free(from + flight * share)) share -= 0.02f;
    return from + flight * std::max(share, 0.f);
}

/// Moves the clock and the thief.
inline void move_thief(World& world, const Controls& controls, float dt) {
    world.seconds += dt;
    Thief& thief = world.thief;
    const bool moves = controls.direction != Vec(0);
    const Gait gait = controls.gait == Gait::run && !moves ? Gait::walk : controls.gait;
    if (moves) thief.facing = glm::normalize(controls.direction);
    const Vec velocity = moves ? thief.facing * speed_of(gait) : Vec(0);
    thief.target = thief_at(slide(thief.target.position, velocity * dt), gait);
    thief.target.velocity = velocity;
    thief.crouching = gait == Gait::crouch;
    *world.crowd.find(thief.handle) = thief.target;

    if (gait == Gait::run) thief.stride += speed_of(gait) * dt;
    if (thief.stride > 2) {
        thief.stride = 0;
        world.crowd.make_noise({thief.target.position, footstep_radius}, thief.handle);
    }
    if (controls.throw_stone && world.since(thief.threw_at) > 0.5f) {
        thief.threw_at = world.seconds;
        world.note("thief", "throws a stone");
        wary::Noise<Vec> stone{stone_landing(thief), stone_radius};
        stone.kind = kind::stone;
        world.crowd.make_noise(stone);
    }
}

}  // namespace level
