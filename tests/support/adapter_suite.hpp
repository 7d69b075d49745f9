#pragma once

// What every adapter must do. A `World` holds colliders in one engine, and gives an adapter over them:
//
//   Vec                   its vector type
//   is_engine             whether it has turned boxes and fences
//   add(Collider)         and, in an engine, add(Fence)
//   query(options)        its adapter; counting_query() is one that counts `id_lookups`
//   id_of(collider)       the id of what an OpacityQuery passes on

#include "support/reference.hpp"

#include <wary/adapters/opacity.hpp>
#include <wary/crowd.hpp>

#include <array>

/// A box. In 3D it also spans z from -10 to 10.
struct Collider {
    dvec2 low{0};
    dvec2 high{0};
    Id id = no_id;
    bool is_trigger = false;
    unsigned layer = 0;
    double turn = 0;  ///< degrees about its centre

    [[nodiscard]] vec2 centre() const { return (low + high) / 2.0; }
    [[nodiscard]] vec2 half_size() const { return (high - low) / 2.0; }
    [[nodiscard]] float radians() const { return static_cast<float>(turn * radians_in_a_degree); }
};

/// One collider with no thickness, and one-sided if the engine has such a thing: a chain in 2D, and in 3D
/// a mesh that spans z from -10 to 10.
struct Fence {
    std::vector<vec2> posts;
    Id id = no_id;

    /// Three corners for each triangle.
    [[nodiscard]] std::vector<vec3> triangles() const {
        std::vector<vec3> corners;
        for (std::size_t i = 1; i < posts.size(); ++i) {
            const vec2 a = posts[i - 1];
            const vec2 b = posts[i];
            corners.insert(corners.end(), {{a, -10}, {b, -10}, {b, 10}, {a, -10}, {b, 10}, {a, 10}});
        }
        return corners;
    }
};

struct AdapterOptions {
    unsigned layers = 0xFFFF;
    float scale = 1;
    dvec2 grid_origin{0};  ///< a grid that every collider fits, for a world of tiles
    double grid_step = 0.5;
};

/// Counts each time that an adapter asks its world who a collider is.
inline int id_lookups = 0;

/// The occlusion from a to b, which must be that from b to a. The cast must agree about walls.
template <class Query, class Vec>
float both_ways(const Query& query, Vec a, Vec b, Sense sense = Sense::sight) {
    CAPTURE(a.x, a.y, b.x, b.y);
    const Ray<Vec> there{a, b, no_id, no_id, sense};
    const Ray<Vec> back{b, a, no_id, no_id, sense};
    const auto occlusion = static_cast<float>(query(there));
    CHECK(static_cast<float>(query(back)) == occlusion);
    CHECK(query.cast(there).has_value() == (occlusion == 1));
    CHECK(query.cast(back).has_value() == (occlusion == 1));
    return occlusion;
}

/// The distance between floats of this size.
inline double float_step(double size) { return std::ldexp(1.0, std::ilogb(size) - 23); }

template <class World>
void check_basics() {
    using Vec = typename World::Vec;
    World world;
    const auto at = [](float x, float y) { return Vec(vec3(x, y, 0)); };
    const auto slab = [](double x, Id id = no_id) { return Collider{{x, -1}, {x + 0.5, 1}, id}; };
    const Eye<Vec> eye{at(0, 0), at(1, 0), Vec(vec3(0, 0, 1)), 1};
    const Cone cone{degrees(45), 100};
    const auto verdict_at = [&](float x, AdapterOptions options = {}) {
        return look(eye, cone, {at(x, 0), 2}, world.query(options)).verdict;
    };
    const auto hit_toward = [&](float x) {
        return world.query({}).cast(Ray<Vec>{eye.position, at(x, 0), 1}).value_or(Hit{-1});
    };

    SECTION("its own collider and the target's do not block; a wall does") {
        world.add({{-0.5, -0.5}, {0.5, 0.5}, 1});
        world.add(slab(1, 1));
        world.add({{4.5, -1}, {5.5, 1}, 2});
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
        CHECK_THAT(hit_toward(10).fraction, about(0.4));
    }
    SECTION("a target is known by its id, not its distance") {
        world.add({{49.5, -1}, {50.5, 1}, 2});
        CHECK(verdict_at(50) == Verdict::seen);
        CHECK(hit_toward(50).id == 2);
    }
    SECTION("a nameless wall is not the observer whose id is 0") {
        world.add(slab(3));
        CHECK(line_of_sight(Ray<Vec>{at(0, 0), at(5, 0), 0, 0}, world.query({})) == 0);
    }
    SECTION("triggers and other layers do not block") {
        world.add({{-1, -1}, {2, 1}, no_id, true});
        world.add({{2.5, -1}, {3, 1}, no_id, true});
        CHECK(verdict_at(5) == Verdict::seen);
        world.add({{3.5, -1}, {4, 1}, no_id, false, 1});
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
    SECTION("an eye inside a box 2 km wide is blocked") {
        world.add({{-1000, -1000}, {1000, 1000}});
        Random random(3);
        for (int trial = 0; trial < 50; ++trial) {
            const Vec inside(vec3(random.point<vec2>(990), 0));
            CHECK(both_ways(world.query({}), inside, inside + random.point<Vec>(5)) == 1);
        }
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
        for (int i = 1; i < 50; ++i) world.add(slab(i));
        id_lookups = 0;
        CHECK(look(eye, cone, at(60, 0), world.counting_query()).verdict == Verdict::blocked);
        CHECK((id_lookups > 0 && id_lookups < 10));
    }
    SECTION("it serves a crowd and an outline") {
        world.add({{3, 0.5}, {3.5, 9}});
        Senses senses;
        senses.vision = cone;
        Crowd<Vec> crowd(senses);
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

/// A place for a scene: its origin and turn in the engine, and the adapter's scale.
struct Site {
    dvec2 origin{0};
    float scale = 1;
    double turn = 0;

    [[nodiscard]] dvec2 in_engine(double x, double y) const {
        return origin + heading(turn) * x + heading(turn + 90) * y;
    }

    template <class Vec>
    [[nodiscard]] Vec point(double x, double y, double z = 0) const {
        return Vec(dvec3(in_engine(x, y), z) / static_cast<double>(scale));
    }

    [[nodiscard]] Collider box(dvec2 low, dvec2 high) const {
        const dvec2 centre = in_engine((low.x + high.x) / 2, (low.y + high.y) / 2);
        return {centre - (high - low) / 2.0, centre + (high - low) / 2.0, no_id, false, 0, turn};
    }

    /// 0.1 mm, or four float steps, in the engine's units or the caller's, if that is more. A straight scene
    /// about the origin needs only the 0.1 mm, however large it is.
    [[nodiscard]] double least_gap(double size) const {
        if (origin == dvec2(0) && turn == 0) return 1e-4;
        const double reach = glm::length(origin) + size;
        return std::fmax(1e-4, 4 * std::fmax(float_step(reach), float_step(reach / scale) * scale));
    }
};

/// Runs `check(world, site)` near the origin and far from it, at several scales and turns.
template <class World, class Check>
void at_each_site(const Check& check) {
    for (const dvec2 origin : {dvec2(0), dvec2(-81.3, 47.7), dvec2(9000.1, -20000.7)}) {
        for (const float scale : {1.f, 0.01f, 3.7f}) {
            for (const double turn : {0.0, 31.0}) {
                if (turn != 0 && !World::is_engine) continue;
                CAPTURE(origin.x, scale, turn);
                World world;
                check(world, Site{origin, scale, turn});
            }
        }
    }
}

/// An eye just off a wall that fills x from -0.3 to 0, or off a fence on x = 0.
template <class World>
void check_leaning(World& world, const Site& site, double length, bool is_fence) {
    using Vec = typename World::Vec;
    CAPTURE(length, is_fence);
    if constexpr (World::is_engine) {
        if (is_fence) world.add(Fence{{site.in_engine(0, -length / 2), site.in_engine(0, length / 2)}});
    }
    if (!is_fence) world.add(site.box({-0.3, -length / 2}, {0, length / 2}));
    const auto query = world.query({0xFFFF, site.scale, site.origin, 0.3});

    Random random(5);
    for (const double gap : {site.least_gap(length / 2 + 20), 0.005, 0.05}) {
        if (gap < site.least_gap(length / 2 + 20)) continue;
        CAPTURE(gap);
        for (int trial = 0; trial < 6; ++trial) {
            const double y = length * random.between(-0.3f, 0.3f);
            const double far_y = y + random.between(-2, 2);
            const Vec eye = site.point<Vec>(gap, y, random.between(-2, 2));
            CHECK(both_ways(query, eye, site.point<Vec>(-random.between(5, 20), far_y)) == 1);
            CHECK(both_ways(query, eye, site.point<Vec>(random.between(1, 20), far_y)) == 0);
            CHECK(both_ways(query, eye, site.point<Vec>(gap, y + 9)) == 0);
        }
    }
}

/// A wall across x = 0, of parts that abut. Rays go through each seam, and a few float steps to each side.
template <class World>
void check_seams(World& world, const Site& site, double width, bool is_fence) {
    using Vec = typename World::Vec;
    CAPTURE(width, is_fence);
    Fence fence;
    for (int i = -4; i <= 4; ++i) {
        fence.posts.emplace_back(site.in_engine(0, i * width));
        if (!is_fence) world.add(site.box({0, i * width}, {width, (i + 1) * width}));
    }
    if constexpr (World::is_engine) {
        if (is_fence) world.add(fence);
    }
    const auto query = world.query({0xFFFF, site.scale, site.origin, width});

    const double step = float_step(glm::length(site.origin) + 4 * width);
    for (int i = -3; i <= 3; ++i) {
        for (const double steps : {0.0, -0.5, 1.0}) {
            const double y = i * width + steps * step;
            CHECK(both_ways(query, site.point<Vec>(-3, y), site.point<Vec>(width + 3, y)) == 1);
            CHECK(both_ways(query, site.point<Vec>(-3, y - 0.1, 1), site.point<Vec>(3, y + 0.1, -1)) == 1);
        }
        // In a mesh, the middle of each panel is on the edge between its two triangles.
        const double middle = (i + 0.5) * width;
        CHECK(both_ways(query, site.point<Vec>(-3, middle - 0.7, 1.3),
                        site.point<Vec>(3, middle + 0.7, -1.3)) == 1);
    }
}

/// Feet on a floor that is the top of a box, or a fence. Here Y is up.
template <class World>
void check_resting(float height, bool is_fence) {
    using Vec = typename World::Vec;
    CAPTURE(height, is_fence);
    World world;
    is_fence ? world.add(Fence{{{-50, height}, {50, height}}})
             : world.add(Collider{{-50, height - 1.0}, {50, height}});
    Random random(6);
    for (int trial = 0; trial < 20; ++trial) {
        const Vec eye(vec3(random.between(-40, 40), height + 1.7f, random.between(-9, 9)));
        Vec feet(vec3(random.between(-40, 40), height, random.between(-9, 9)));
        CHECK(both_ways(world.query({}), eye, feet) == 0);
        feet.y -= 1e-4f;
        CHECK(both_ways(world.query({}), eye, feet) == 1);
    }
}

template <class World>
void check_symmetry() {
    using Vec = typename World::Vec;
    World world;
    world.add({{-1, -1}, {0.5, 0.5}});
    const auto query = world.query({});

    // One end of a ray closes in on the edge of the box's shadow, where rounding decides.
    Random random(8);
    for (int trial = 0; trial < 20; ++trial) {
        const Vec eye(vec3(-random.between(2, 9), random.between(1, 2), random.between(-1, 1)));
        const float x = random.between(2, 9);
        float hidden = 0.4f + (0.4f - eye.y) * (x - 0.4f) / (0.4f - eye.x);
        float shown = 3;
        for (int halving = 0; halving < 30; ++halving) {
            const Vec end(vec3(x, (hidden + shown) / 2, 0));
            CHECK(query(Ray<Vec>{eye, end}) == query(Ray<Vec>{end, eye}));
            (query(Ray<Vec>{eye, end}) == 1 ? hidden : shown) = end.y;
        }
        CHECK_THAT(shown, about(0.5 + (0.5 - eye.y) * (x - 0.5) / (0.5 - eye.x), 1e-4));
    }
}

template <class World>
void check_opacities() {
    using Vec = typename World::Vec;
    enum : std::uint8_t { glass = 1, hedge, smoke, wall };
    World world;
    const auto at = [](float x) { return Vec(vec3(x, 0.25f, 0.5f)); };
    const auto add = [&](double x, Id id) { world.add({{x, -1}, {x + 0.5, 1}, id}); };
    const auto make_query = [&] {
        return OpacityQuery(world.query({}), [id = no_id](auto& collider, Sense sense) mutable {
            id = World::id_of(collider);
            switch (id) {
                case glass: return sense == Sense::sight ? 0.f : 1.f;
                case hedge: return sense == Sense::sight ? 1.f : 0.f;
                case smoke: return 0.5f;
                case wall: return not_a_number();
                default: return 0.f;
            }
        });
    };

    SECTION("glass stops sound but not sight, and a hedge the reverse") {
        add(2, glass);
        add(6, hedge);
        const auto query = make_query();
        CHECK(both_ways(query, at(0), at(4), Sense::sight) == 0);
        CHECK(both_ways(query, at(0), at(4), Sense::hearing) == 1);
        CHECK(both_ways(query, at(4), at(8), Sense::sight) == 1);
        CHECK(both_ways(query, at(4), at(8), Sense::hearing) == 0);
        CHECK(query.cast(Ray<Vec>{at(0), at(8)}).value_or(Hit{}).id == hedge);
        CHECK(look(Eye<Vec>{at(0), Vec(vec3(1, 0, 0))}, Cone{degrees(45), 9}, at(4), query).verdict ==
              Verdict::seen);
    }
    SECTION("transmissions multiply, from inside too, and NaN is a wall") {
        add(2, smoke);
        add(4, smoke);
        add(8, wall);
        const auto query = make_query();
        CHECK(both_ways(query, at(0), at(6)) == 0.75f);
        CHECK(both_ways(query, at(2.25f), at(4.25f)) == 0.75f);
        CHECK(query(Ray<Vec>{at(0), at(6), no_id, smoke}) == 0);
        CHECK(both_ways(query, at(0), at(9)) == 1);
    }
    if constexpr (World::is_engine) {
        SECTION("a collider counts once, however many of its faces a ray crosses") {
            world.add(Fence{{{1, -30}, {2, 30}, {3, -30}, {4, 30}}, smoke});
            world.add({{5, -30}, {25, 30}, smoke});
            CHECK(both_ways(make_query(), at(0), at(4.5f)) == 0.5f);
            CHECK(both_ways(make_query(), at(0), Vec(vec3(30, 29, 0))) == 0.75f);
        }
    }
}

/// `query` must hold one shape that is a circle of radius 2 about the origin, at z = 0.
template <class Vec, class Query>
void check_round(const Query& query) {
    for (int angle = 0; angle < 360; angle += 7) {
        const Vec out(dvec3(heading(angle), 0));
        const Vec along(dvec3(heading(angle + 90), 0.3));
        CHECK(both_ways(query, out * 2.0001f, out * -9.f) == 1);
        CHECK(both_ways(query, out * 2.0001f - along, out * 2.0001f + along) == 0);
        CHECK(both_ways(query, out * 1.9999f - along, out * 1.9999f + along) == 1);
        CHECK_THAT(query.cast(Ray<Vec>{out * 10.f, Vec(0)}).value_or(Hit{}).fraction, about(0.8));
    }
}

template <class World>
void check_adapter() {
    const auto for_boxes_and_fences = [](std::initializer_list<double> sizes, const auto& check) {
        for (const double size : sizes) {
            for (const bool is_fence : {false, true}) {
                if (is_fence && !World::is_engine) continue;
                at_each_site<World>(
                    [&](World& world, const Site& site) { check(world, site, size, is_fence); });
            }
        }
    };
    SECTION("basics") { check_basics<World>(); }
    SECTION("an eye close to a wall sees along it and away, but not through it") {
        for_boxes_and_fences({0.6, 30, 2000.4}, check_leaning<World>);
    }
    SECTION("no ray slips through a seam") { for_boxes_and_fences({0.3, 1, 1.7}, check_seams<World>); }
    if constexpr (World::is_engine) {
        SECTION("a floor does not hide the feet that rest on it") {
            check_resting<World>(GENERATE(0.f, 3.3f, -61.7f), GENERATE(false, true));
        }
    }
    SECTION("what blocks one way blocks the other") { check_symmetry<World>(); }
    SECTION("opacities") { check_opacities<World>(); }
}

template <class Shape>
void replace_id_of(Id (*&id_of)(Shape)) {
    id_of = [](Shape /*shape*/) { return no_id; };
}

/// For a static body with no user data, around 5 on the X axis, which `let_move` makes a moving one.
template <class Vec, class Query, class LetMove>
void check_id_0(Query query, const LetMove& let_move) {
    const auto complaints = [&](float to, Id observer, Id target) {
        const CountedAsserts asserts;
        Ray<Vec> ray{Vec(0), Vec(0), observer, target};
        ray.to.x = to;
        CHECK(query(ray));
        return CountedAsserts::failures;
    };
    CHECK(complaints(5, 1, 0) == 0);
    let_move();
    CHECK(complaints(5, 1, 0) == 1);
    CHECK(complaints(5, 1, 2) == 0);
    CHECK(complaints(9, 0, 1) == 0);
    replace_id_of(query.id_of);
    CHECK(complaints(5, 1, 0) == 0);
}
