// The playground's safety map, checked against the game.

#include "support/test.hpp"

#include "playground/safety.hpp"
#include "support/random.hpp"

TEST_CASE("a thief who keeps still in a cell that the playground calls safe is never found", "[level]") {
    using level::Vec;
    constexpr float spacing = playground::safety_spacing;
    const level::Gait gait = GENERATE(level::Gait::walk, level::Gait::crouch);
    const wary::Scene<Vec> scene = playground::scene_of(level::new_game());
    const auto is_safe = [&](Vec place) {
        const Vec offsets[] = {{0, 0}, {0, 1}, {1, 0}, {1, 1}};
        return std::all_of(std::begin(offsets), std::end(offsets), [&](Vec offset) {
            const Vec corner = (glm::floor(place / spacing) + offset) * spacing;
            return wary::safety_at(scene, playground::wide_thief_at(corner, gait)) == wary::never;
        });
    };

    // The first two lie in a strip that Bram sees, which is thinner than a cell.
    std::vector<Vec> places{{26.29f, 13.65f}, {26.5f, 13.06f}};
    Random random(5);
    while (places.size() < 40) places.push_back((random.point<Vec>(0.5f) + 0.5f) * level::size);
    int played = 0;
    for (const Vec place : places) {
        if (!level::is_free(place) || !is_safe(place)) continue;
        level::World world = level::new_game();
        world.thief.target.position = place;
        while (world.seconds < 60 && world.times_detected == 0) level::step(world, {{0, 0}, gait}, 1.f / 20);
        INFO(place.x << ", " << place.y);
        CHECK(world.times_detected == 0);
        ++played;
    }
    CHECK(played >= 5);
}
