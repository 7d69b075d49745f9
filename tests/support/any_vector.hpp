#pragma once

// One small level, played with whatever vector a test brings.

#include "support/test.hpp"

#include <wary/draw.hpp>
#include <wary/save.hpp>

/// `walls` must hold a wall between the origin and (0, 8), and none along X. `at(x, y)` makes a vector, and
/// `Twin` is GLM's of the same size and precision. It returns the level's save.
template <class Twin, class At, class Walls>
std::vector<std::uint8_t> play_with_vector(const At& at, const Walls& walls) {
    using Vec = decltype(at(0, 0));
    GuardProfile profile = GuardProfile::recommended();
    profile.senses.vision = Cone{degrees(120), 20};
    Crowd<Vec> level;
    level.set_guard_profile(0, profile);
    const ObserverHandle guard = level.add_guard({{at(0, 0), at(1, 0)}});
    const TargetHandle thief = level.add_target({at(1, 0), 7});
    const TargetHandle hidden = level.add_target({at(0, 8), 8});
    level.make_noise({at(-3, 0), 10});

    int blows = 0;
    for (int frame = 0; frame < 100; ++frame) {
        level.update(walls, 0.05f);
        for (const Command<Vec>& command : level.commands(guard))
            blows += int{command.order == Order::hitbox_on && command.in_reach};
    }
    CHECK(blows == 2);  // One second to equip, and then a blow every two.
    CHECK(level.explain(guard, hidden).verdict == Verdict::blocked);

    const std::vector<std::uint8_t> bytes = save(level);
    Crowd<Twin> twin;
    REQUIRE_FALSE(load(twin, bytes));
    CHECK(twin.awareness(guard, thief).memory.position.x == 1);
    CHECK((save(twin) == bytes));
    CHECK_FALSE(load(level, save(twin)));
    return bytes;
}
