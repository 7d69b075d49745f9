#pragma once

// What every adapter must do. A `World` holds `Collider`s in one engine, and gives an adapter over them.

#include "support/reference.hpp"

#include "support/crowd.hpp"

/// In 3D it also spans z from -10 to 10.
struct Collider {
    vec2 low{0};
    vec2 high{0};
    Id id = no_id;
    bool is_trigger = false;
    unsigned layer = 0;
};

struct AdapterOptions {
    unsigned layers = 0xFFFF;
    float scale = 1;
};

/// Counts each time that an adapter asks its world who a collider is.
inline int id_lookups = 0;

template <class World>
void check_adapter() {
    using Vec = typename World::Vec;
    World world;
    const auto at = [](float x, float y) { return Vec(vec3(x, y, 0)); };
    const auto slab = [](float x, Id id = no_id) { return Collider{{x, -1}, {x + 0.5f, 1}, id}; };
    const Eye<Vec> eye{at(0, 0), at(1, 0), Vec(vec3(0, 0, 1)), 1};
    const Cone cone{degrees(45), 100};
    const auto verdict_at = [&](float x, AdapterOptions options = {}) {
        return look(eye, cone, {at(x, 0), 2}, world.query(options)).verdict;
    };
    const auto hit_toward = [&](float x) {
        return world.query({}).cast(Ray<Vec>{eye.position, at(x, 0), 1}).value_or(Hit{-1});
    };

    SECTION("its own collider and the target's do not block; a wall does") {
        world.add({{-0.5f, -0.5f}, {0.5f, 0.5f}, 1});
        world.add(slab(1, 1));
        world.add({{4.5f, -1}, {5.5f, 1}, 2});
        CHECK(verdict_at(5) == Verdict::seen);
        world.add(slab(3));
        CHECK(verdict_at(5) == Verdict::blocked);
    }
    SECTION("hits come in any order") {
        const bool wall_first = GENERATE(false, true);
        world.add(wall_first ? slab(4, 9) : slab(9, 2));
        world.add(wall_first ? slab(9, 2) : slab(4, 9));
        CHECK(verdict_at(10) == Verdict::blocked);
        CHECK(hit_toward(10).id == 9);
        CHECK_THAT(hit_toward(10).fraction, about(0.4, 0.005));
    }
    SECTION("a target is known by its id, not its distance") {
        world.add({{49.6f, -1}, {50.4f, 1}, 2});
        CHECK(verdict_at(50) == Verdict::seen);
        CHECK(hit_toward(50).id == 2);
    }
    SECTION("a nameless wall is not the observer whose id is 0") {
        world.add(slab(3));
        CHECK(line_of_sight(Ray<Vec>{at(0, 0), at(5, 0), 0, 0}, world.query({})) == 0);
    }
    SECTION("triggers and other layers do not block") {
        world.add({{-1, -1}, {2, 1}, no_id, true});
        world.add({{2.5f, -1}, {3, 1}, no_id, true});
        CHECK(verdict_at(5) == Verdict::seen);
        world.add({{3.5f, -1}, {4, 1}, no_id, false, 1});
        CHECK(verdict_at(5, {0b01}) == Verdict::seen);
        CHECK(verdict_at(5, {0b10}) == Verdict::blocked);
    }
    SECTION("an eye inside a wall is blocked") {
        world.add({{-1, -1}, {1, 1}, 9});
        CHECK(verdict_at(5) == Verdict::blocked);
        CHECK(verdict_at(0.5f) == Verdict::blocked);
        CHECK((hit_toward(5).fraction == 0 && hit_toward(5).id == 9));
        CHECK(line_of_sight(Ray<Vec>{at(1.1f, 0), at(5, 0)}, world.query({})) == 1);
    }
    SECTION("a ray that the engine cannot take is answered without it") {
        world.add(slab(3));
        const auto query = world.query({0xFFFF, 0.01f});
        CHECK(line_of_sight(Ray<Vec>{at(0, -13200000), at(0, -13200001)}, query) == 1);
        CHECK(line_of_sight(Ray<Vec>{at(0, 0), at(1e-30f, 0)}, query) == 1);
        CHECK(query(Ray<Vec>{at(0, 0), at(not_a_number(), 0)}) == 1);
        CHECK(query(Ray<Vec>{at(0, 0), at(3e38f, 0)}) == 1);
        CHECK(query(Ray<Vec>{at(0, 0), at(290, 0)}) == 0);
        CHECK(query(Ray<Vec>{at(0, 0), at(310, 0)}) == 1);
    }
    SECTION("it stops at the first blocker") {
        for (int i = 1; i < 50; ++i) world.add(slab(static_cast<float>(i)));
        id_lookups = 0;
        CHECK(look(eye, cone, at(60, 0), world.counting_query()).verdict == Verdict::blocked);
        CHECK((id_lookups > 0 && id_lookups < 10));
    }
    SECTION("it serves a crowd and an outline") {
        world.add({{3, 0.5f}, {3.5f, 9}});
        Crowd<Vec> crowd(steady_senses());
        crowd.add_observer({eye});
        crowd.add_target({at(8, 4), 5});
        crowd.add_target({at(8, -4), 6});
        const auto events = crowd.update(world.query({}), 0.1f);
        CHECK((events.size() == 1 && events[0].target_id == 6));

        std::array<Vec, 128> buffer{};
        const Outline<Vec> shape = outline(eye, Cone{degrees(45), 10}, world.query({}), buffer);
        CHECK_THAT(glm::distance(shape.points[shape.points.size() - 1], at(3, 3)), about(0, 0.02));
    }
    SECTION("it matches Godot") {
        for (const Box<vec2>& wall : godot_walls()) world.add({wall.low, wall.high});
        check_godot_cases<Vec>(world.query({}));
    }
}
