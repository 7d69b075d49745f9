#include "support/test.hpp"

TEST_CASE("a noise fades in a straight line to its radius", "[hearing]") {
    const Noise<vec2> noise{{6, 0}, 10, 2, 7};
    const Sound<vec2> sound = hear({0, 0}, {}, noise, open_air);
    CHECK(sound.audibility == Audibility::heard);
    CHECK_THAT(sound.stimulus.strength, about(2 * 0.4));
    CHECK(sound.stimulus.position == vec2(6, 0));
    CHECK(sound.stimulus.source == 7);

    CHECK(hear({-5, 0}, {}, noise, open_air).audibility == Audibility::out_of_range);
    CHECK(hear({-4, 0}, {}, noise, open_air).audibility == Audibility::too_faint);
    CHECK_THAT(hear({-4, 0}, Hearing{2}, noise, open_air).stimulus.strength, about(2 * 0.5));
    CHECK(hear({0, 0}, Hearing{1, 0.5f, 0.9f}, noise, open_air).audibility == Audibility::too_faint);
}

TEST_CASE("walls shrink a noise's radius", "[hearing]") {
    const Noise<vec2> noise{{0, 0}, 10};
    CHECK_THAT(hear({4, 0}, {}, noise, solid_wall).stimulus.strength, about(1 - 4 / 5.0));
    CHECK_THAT(hear({4, 0}, {}, noise, [](vec2, vec2) { return 0.5f; }).stimulus.strength,
               about(1 - 4 / 7.5));
    const Sound<vec2> muffled = hear({6, 0}, {}, noise, solid_wall);
    CHECK(muffled.audibility == Audibility::muffled);
    CHECK(muffled.stimulus.strength == 0);
}

TEST_CASE("a path distance stands in for the straight line", "[hearing]") {
    const Noise<vec3> noise{{1, 0, 0}, 10};
    CHECK_THAT(hear_along({}, noise, 9).stimulus.strength, about(0.1));
    CHECK(hear_along({}, noise, 11).audibility == Audibility::out_of_range);
    CHECK(hear_along({}, noise, -1).audibility == Audibility::invalid);
    CHECK(hear_along({}, noise, not_a_number()).audibility == Audibility::invalid);
}

TEST_CASE("a sound ray is marked, and is cast only when it could matter", "[hearing]") {
    std::vector<Ray<vec2>> rays;
    const auto record = [&](const Ray<vec2>& ray) {
        rays.push_back(ray);
        return false;
    };
    const Noise<vec2> noise{{0, 0}, 10, 1, 7};
    CHECK(hear({20, 0}, {}, noise, record).audibility == Audibility::out_of_range);
    CHECK(hear({0, 0}, {}, noise, record).audibility == Audibility::heard);
    CHECK(hear({not_a_number(), 0}, {}, noise, record).audibility == Audibility::invalid);
    CHECK(hear({1, 0}, {}, Noise<vec2>{{0, 0}, infinite()}, record).audibility == Audibility::invalid);
    CHECK(rays.empty());

    CHECK(hear({1, 0}, {}, noise, record, 3).audibility == Audibility::heard);
    CHECK(rays == std::vector<Ray<vec2>>{{{1, 0}, {0, 0}, 3, 7, Sense::hearing}});
}

TEST_CASE("a wall can bring a noise below the minimum", "[hearing]") {
    CHECK(hear({4, 0}, Hearing{1, 0.5f, 0.3f}, Noise<vec2>{{0, 0}, 10}, solid_wall).audibility ==
          Audibility::muffled);
}

TEST_CASE("a query may say how far a sound travels, as well as how muffled it is", "[hearing]") {
    const auto strength = [](RayAnswer answer) {
        return hear(vec2(0), {}, Noise<vec2>{{3, 0}, 20}, [=](vec2, vec2) { return answer; })
            .stimulus.strength;
    };
    CHECK_THAT(strength({0, 14}), about(1 - 14.0 / 20));   // by the stairs
    CHECK_THAT(strength({1, 0}), about(1 - 3.0 / 10));     // through the floor
    CHECK_THAT(strength({0.5f, 6}), about(1 - 6.0 / 15));  // round a corner, through a door
    CHECK_THAT(strength({0, 1}), about(1 - 3.0 / 20));     // no way is shorter than the straight one
    CHECK(strength({0, infinite()}) == 0);
    CHECK(strength({0, not_a_number()}) == 0);
    CHECK(line_of_sight(Ray<vec2>{{0, 0}, {5, 0}}, [](vec2, vec2) { return RayAnswer{0.25f, 99}; }) == 0.75f);
}

TEST_CASE("a wall never makes a noise louder, even with bad tuning", "[hearing]") {
    const CountedAsserts release_build;
    CHECK(hear_along({1, 2}, Noise<vec2>{{5, 0}, 10}, 5, 1).stimulus.strength == 0.5f);
}
