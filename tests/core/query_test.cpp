#include "support/test.hpp"

TEST_CASE("a query may take two points or a ray, and return bool, float or double", "[core]") {
    const Ray<vec2> ray{{0, 0}, {5, 0}, 1, 2};
    CHECK(line_of_sight(ray, [](vec2, vec2 to) { return to.x == 5; }) == 0);
    CHECK(line_of_sight(ray, [](const Ray<vec2>& r) { return r.target == 2 ? 0.25f : 1.f; }) == 0.75f);
    CHECK(line_of_sight(ray, [](auto, auto) { return 0.5; }) == 0.5f);
    STATIC_REQUIRE(!std::is_convertible_v<Hit, float>);
}

TEST_CASE("answers are clamped, and NaN is blocked", "[core]") {
    const auto through = [](float answer) {
        return line_of_sight(Ray<vec2>{{0, 0}, {5, 0}}, [=](vec2, vec2) { return answer; });
    };
    CHECK(through(7) == 0);
    CHECK(through(-7) == 1);
    CHECK(through(not_a_number()) == 0);
}

TEST_CASE("a ray with no length, or no finite end, is never cast", "[core]") {
    CHECK(line_of_sight(Ray<vec2>{{1, 1}, {1, 1}}, solid_wall) == 1);
    CHECK(line_of_sight(Ray<vec2>{{1, 1}, {infinite(), 1}}, open_air) == 0);
}

TEST_CASE("a closest hit is clear when it is nothing, or the target by id", "[core]") {
    const auto blocks = [](std::optional<Hit> hit, Id target) {
        return ClosestHit([=](const Ray<vec2>&) { return hit; })(Ray<vec2>{{0, 0}, {50, 0}, 1, target});
    };
    CHECK_FALSE(blocks(std::nullopt, 2));
    CHECK_FALSE(blocks(Hit{49.6f / 50, 2}, 2));
    CHECK(blocks(Hit{0.999f, 3}, 2));
    CHECK(blocks(Hit{0.5f}, no_id));  // a nameless wall is not a nameless target
}

TEST_CASE("glass and two smokes leave a quarter of the light", "[core]") {
    const Box<vec2> boxes[] = {{{1, -1}, {2, 1}, 0}, {{3, -1}, {4, 1}, 0.5f}, {{5, -1}, {6, 1}, 0.5f}};
    const BoxQuery<vec2> query(boxes);
    ThreatProfile profile;
    profile.far_seconds = profile.close_seconds = 4;
    const Sighting sighting = look(eye_2d, Cone{degrees(45), 10}, vec2(8, 0), query);
    CHECK_THAT(advance(Threat{}, profile, sighting, 1).state.level, about(0.0625));
    CHECK_FALSE(query.cast({{0, 0}, {8, 0}}));
}

TEST_CASE("boxes report the nearest hit, and include their faces", "[core]") {
    const Box<vec3> boxes[] = {{{6, -1, -1}, {7, 1, 1}, 1, 8}, {{3, 1, 1}, {2, -1, -1}, 1, 9}};
    const BoxQuery<vec3> query(boxes);
    const Hit hit = query.cast({{0, 0, 0}, {10, 0, 0}}).value_or(Hit{});
    CHECK(hit.id == 9);
    CHECK_THAT(hit.fraction, about(0.2));
    CHECK(query({{0, 0, 1}, {10, 0, 1}}) == 1);
    CHECK(query({{0, 0, 1.01f}, {10, 0, 1.01f}}) == 0);
    CHECK(query({{0, 0, 0}, {1.99f, 0, 0}}) == 0);
    CHECK(query({{0, 0, 0}, {not_a_number(), 0, 0}}) == 1);
}

TEST_CASE("a sheet with no thickness still blocks", "[core]") {
    const Box<vec2> sheet[] = {{{2, -1}, {2, 1}}};
    CHECK(BoxQuery<vec2>(sheet)({{0, 0}, {4, 0}}) == 1);
}

TEST_CASE("a mutable lambda serves as a query and as a cast", "[core]") {
    const Ray<vec2> ray{{0, 0}, {5, 0}};
    auto every_other = [calls = 0](vec2, vec2) mutable { return ++calls % 2 == 0; };
    CHECK(line_of_sight(ray, every_other) == 1);
    CHECK(line_of_sight(ray, every_other) == 0);
    const ClosestHit query(
        [calls = 0](const Ray<vec2>&) mutable { return ++calls == 1 ? std::optional(Hit{}) : std::nullopt; });
    CHECK(query(ray));
    CHECK_FALSE(query(ray));
}
