#pragma once

// An experiment: a guard detects the thief, who runs for a shadow that is out of his sight. Does he get away?

#include <optional>
#include <vector>

#include "level/cues.hpp"
#include "support/random.hpp"

namespace chase {

using level::Gait;
using level::Vec;
using level::World;

inline constexpr float dt = 1.f / 20;

/// The first guard who has detected the thief.
inline const level::Guard* chaser(const World& world) {
    for (const level::Guard& guard : world.guards) {
        if (world.of_thief(guard).alert == wary::Alert::detected) return &guard;
    }
    return nullptr;
}

/// Stands the thief in the light, 3 to 8 m in front of any guard, until he is detected.
inline bool get_detected(World& world, Random& random) {
    const wary::Eye<Vec> eye = world.eye(world.guards[random.below(world.guards.size())]);
    const float distance = random.between(3, 8);
    const Vec place = eye.position + eye.facing * distance + random.point<Vec>(1);
    if (!level::is_free(place) || level::light_at(place) < 1 || level::is_wall_between(eye.position, place))
        return false;
    world.thief.target.position = place;
    for (int frame = 0; frame < 100 && chaser(world) == nullptr; ++frame) level::step(world, {}, dt);
    return chaser(world) != nullptr;
}

/// Any place in shadow, 4 to 15 m off, that is hidden from the chaser and nearer to the thief than to him.
inline std::optional<Vec> pick_cover(const World& world, Random& random) {
    const Vec guard = world.eye(*chaser(world)).position;
    for (int attempt = 0; attempt < 300; ++attempt) {
        const Vec place = (random.point<Vec>(0.5f) + 0.5f) * level::size;
        const float distance = glm::distance(place, world.thief.target.position);
        if (level::is_free(place) && level::is_inside(level::shadows, place, -0.4f) && distance > 4 &&
            distance < 15 && distance < glm::distance(place, guard) && level::is_wall_between(guard, place)) {
            return place;
        }
    }
    return std::nullopt;
}

/// He reacts in 0.4 s and runs to cover. If a guard still has him when he gets there, he runs on to other
/// cover. Then he takes up `stance`, and never moves again. He has got away if every guard goes back to his
/// route, and none has wounded him there.
inline bool gets_away(World world, Random random, Gait stance) {
    level::play(world, {level::stay(Gait::walk, 0.4f)}, dt);
    for (int dash = 0; dash < 3 && chaser(world) != nullptr; ++dash) {
        const std::optional<Vec> cover = pick_cover(world, random);
        if (cover) level::play(world, {level::go(*cover, Gait::run)}, dt);
    }
    const int health = world.thief.health;
    const auto is_over = [&](const World& now) {
        return level::is_all_calm(now) || now.thief.health < health;
    };
    return level::play(world, {level::stay_until(stance, is_over)}, dt) && world.thief.health == health;
}

/// The tries in which he got away.
struct Tally {
    int crouching = 0;
    int standing = 0;  ///< the same tries, but he stands upright in his shadow
};

/// The guards are at a different point of their rounds in each try. Every chase that starts is counted.
inline Tally run(int tries, std::uint32_t seed) {
    Random random(seed);
    World rounds = level::new_game();
    Tally tally;
    while (tries > 0) {
        level::play(rounds, {level::stay(Gait::crouch, random.between(0, 2))}, dt);
        World world = rounds;
        if (!get_detected(world, random)) continue;
        --tries;
        const Random choices(random.below(1000000));
        tally.crouching += gets_away(world, choices, Gait::crouch) ? 1 : 0;
        tally.standing += gets_away(world, choices, Gait::walk) ? 1 : 0;
    }
    return tally;
}

}  // namespace chase
