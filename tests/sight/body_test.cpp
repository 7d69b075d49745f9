#include "support/test.hpp"

namespace {

const Eye<vec3> standing_eye{{0, 0, 1.7f}, {1, 0, 0}, {0, 0, 1}};

Vision window_vision(float across, float vertical, float range) {
    Vision vision = Cone{degrees(across), range};
    vision.zones[0].vertical_half_angle = degrees(vertical);
    return vision;
}

Target<vec3> upright_body(vec3 feet, std::initializer_list<float> heights) {
    Target<vec3> target = feet;
    for (const float height : heights) target.points.push_back({{0, 0, height}});
    return target;
}

auto hidden_below(float height) {
    return [height](vec3 /*from*/, vec3 to) { return to.z < height; };
}

}  // namespace

TEST_CASE("a point in view and another that is clear do not add up to being seen", "[sight]") {
    Vision vision = window_vision(60, 30, 20);
    vision.body_test = GENERATE(BodyTest::weighted, BodyTest::first_clear);
    const Target<vec3> on_roof = upright_body({4, 0, 3.7f}, {0, 1.6f});
    CHECK(in_view(standing_eye, vision, on_roof));
    CHECK(look(standing_eye, vision, on_roof, open_air).exposure == 1);

    int rays = 0;
    const auto parapet = [&](vec3 /*from*/, vec3 to) { return ++rays > 0 && to.z < 4.5f; };
    const Sighting sighting = look(standing_eye, vision, on_roof, parapet);
    CHECK((sighting.verdict == Verdict::blocked && sighting.exposure == 0));
    CHECK(rays == 1);
    CHECK(resolve_look(plan_look(standing_eye, vision, on_roof), std::array{1.f, 0.f}).verdict ==
          Verdict::blocked);
}

TEST_CASE("a point in range and another in angle do not add up to being in view", "[sight]") {
    Target<vec2> target = vec2(0, 0);
    target.points = {{{0, 4}}, {{6, 0}}};
    CHECK(look(eye_2d, Cone{degrees(30), 5}, target, open_air).verdict == Verdict::out_of_view);
}

TEST_CASE("range and distance are to the nearest point that has weight", "[sight]") {
    const Cone all_round{degrees(180), 1.5f};
    Target<vec3> behind = upright_body({-1, 0, 0}, {0, 1.7f});
    const Sighting sighting = look(standing_eye, all_round, behind, open_air);
    CHECK((sighting.verdict == Verdict::seen && sighting.distance == 1 && sighting.exposure == 1));

    behind.points[1].weight = 0;
    CHECK(look(standing_eye, all_round, behind, open_air).verdict == Verdict::out_of_range);
    CHECK_THAT(look(standing_eye, all_round, behind, open_air).distance, about(std::hypot(1, 1.7)));
}

TEST_CASE("a body with points is not seen by its position or its ball", "[sight]") {
    Target<vec3> on_roof = upright_body({4, 0, 3.7f}, {1.6f});
    on_roof.radius = GENERATE(0.f, 1.5f);
    CHECK(look(standing_eye, window_vision(60, 30, 20), on_roof, open_air).verdict == Verdict::out_of_view);
}

TEST_CASE("a point inside the ball stands for as much of it as fits", "[sight]") {
    Target<vec2> truck = vec2(12, 0);
    truck.radius = 3;
    const auto distance_with = [&](vec2 point) {
        truck.points = {{point}};
        return look(eye_2d, Cone{degrees(20), 10}, truck, open_air).distance;
    };
    CHECK(distance_with({0, 0}) == 9);
    CHECK(distance_with({-1, 0}) == 9);
    CHECK(distance_with({1, 0}) == 11);
    CHECK(distance_with({-4, 0}) == 8);
}

TEST_CASE("a zone counts only for a clear point of its own", "[sight]") {
    Vision vision;
    vision.zones = {{{degrees(10), 20}}, {{degrees(90), 20}, 0.5f}};
    vision.body_test = GENERATE(BodyTest::weighted, BodyTest::first_clear);
    const Target<vec3> target = upright_body({4, 0, 0}, {3.5f, 1.7f});  // only the second is in focus

    CHECK(explain(Threat{}, {}, look(standing_eye, vision, target, open_air)).zone == 0);
    const Sighting sighting = look(standing_eye, vision, target, hidden_below(2));
    CHECK(sighting.verdict == Verdict::seen);
    CHECK(explain(Threat{}, {}, sighting).zone == 1);
}

TEST_CASE("walking up to a guard is never slower, though the feet leave his view", "[sight]") {
    const Vision vision = window_vision(50, 35, 15);
    const float counter = GENERATE(0.f, 1.2f);
    float last_rate = 0;
    for (int step = 140; step >= 3; --step) {
        const auto target = upright_body({0.1f * static_cast<float>(step), 0, 0}, {0.1f, 1, 1.7f});
        const Sighting sighting = look(standing_eye, vision, target, hidden_below(counter));
        CHECK_THAT(sighting.exposure, about(counter > 0 ? 1.0 / 3 : 1));
        const float rate = explain(Threat{}, {}, sighting).rate;
        CHECK(rate > last_rate);
        last_rate = rate;
    }
}

TEST_CASE("a sweep sees the points that it passed over, and only those", "[sight]") {
    const Eye<vec3> swept = camera_eye(advance(Camera{}, {}, 1).state, standing_eye);  // from 0 to 30
    const Cone beam{degrees(2), 10};
    const vec3 feet(heading(15) * 5.0, 0);
    const Target<vec3> target = upright_body(feet, {0.1f, 1.7f});
    CHECK_THAT(look(swept, beam, target, open_air).zones[0].sensitivity, about(4.0 / 30, 2e-4));
    CHECK(look(swept, beam, target, [](vec3 /*from*/, vec3 to) { return to.z > 1; }).verdict ==
          Verdict::blocked);
    CHECK_FALSE(in_view(swept, beam, upright_body(feet + vec3(0, 0, 1.7f), {1})));
}

TEST_CASE("darkness hides nobody at arm's length, and the reason says so", "[sight]") {
    Vision vision = Cone{degrees(60), 10};
    const auto sighting_at = [&](float distance, float light, bool was_seen = false) {
        Target<vec2> thief = vec2(distance, 0);
        thief.light = light;
        thief.stance = 0.5f;
        return look(eye_2d, vision, thief, open_air, was_seen);
    };
    CHECK(sighting_at(10.f / 12, 0).exposure == 0.5f);
    CHECK(sighting_at(1.7f, 0).verdict == Verdict::too_faint);

    vision.dark_sight_range = 1.5f;
    vision.range_margin = 0.5f;
    const Explanation why = explain(Threat{}, {}, sighting_at(1, 0));
    CHECK((why.verdict == Verdict::seen && why.exposure == 0.5f));
    CHECK((why.factors.light == 1 && why.factors.light_raised));
    CHECK(sighting_at(2.25f, 0).exposure == 0.25f);  // It fades, with no cliff.
    CHECK(sighting_at(3, 0).verdict == Verdict::too_faint);
    CHECK(sighting_at(2, 0, true).exposure == 0.5f);
    CHECK((sighting_at(1, 3).exposure == 1.5f && !sighting_at(1, 3).factors.light_raised));
    CHECK(sighting_at(1, -infinite()).verdict == Verdict::invalid);
}

TEST_CASE("a zone that only swept a point counts if that point is clear", "[sight]") {
    Eye<vec2> eye = eye_2d;
    eye.sweep.high = degrees(30);
    Vision vision;
    vision.zones = {{{degrees(2), 20}}, {{degrees(3), 6}}};
    vision.body_test = GENERATE(BodyTest::weighted, BodyTest::first_clear);
    Target<vec2> target = vec2(0, 0);
    target.points = {{{10, 0}}, {{5, 1}}};  // the first is beyond the second zone
    CHECK_THAT(look(eye, vision, target, open_air).zones[1].sensitivity, about(6.0 / 30, 2e-4));
    const ZoneView hidden =
        look(eye, vision, target, [](vec2 /*from*/, vec2 to) { return to.y > 0; }).zones[1];
    CHECK((hidden.sensitivity == 0 && hidden.range == 0));
}

TEST_CASE("first_clear looks past a point that is partly hidden", "[sight]") {
    Vision vision = Cone{degrees(60), 10};
    vision.body_test = BodyTest::first_clear;
    const auto hedge = [](const Ray<vec3>& ray) { return ray.to.z < 1 ? 0.5f : 0.f; };
    CHECK(look(standing_eye, vision, upright_body({4, 0, 0}, {0.5f, 1.7f}), hedge).exposure == 1);
}

TEST_CASE("a ball that hangs over the eye is within any angle across", "[sight]") {
    Target<vec3> lamp = vec3(-0.1f, 0.05f, 5);
    lamp.radius = GENERATE(0.1f, 0.12f);  // its centre is 0.112 from the eye's up
    CHECK(in_view(eye_3d, window_vision(10, 90, 10), lamp) == (lamp.radius > 0.112f));
}

TEST_CASE("darkness or a crouch can shorten the range, and nearer is still never slower", "[sight]") {
    Vision vision = Cone{degrees(45), 20};
    vision.far_min_exposure = 0.5f * 20 / 12;
    const float exposure = GENERATE(1.f, 0.5f, 0.2f, 0.f);
    float rate_farther = 0;
    for (int centimetres = 1995; centimetres > 0; centimetres -= 10) {
        Target<vec2> thief = vec2(static_cast<float>(centimetres) / 100, 0);
        thief.light = exposure;
        const Sighting sighting = resolve_look(plan_look(eye_2d, vision, thief), std::array{0.f});
        if (thief.position.x > 3.4f)
            CHECK((sighting.verdict == Verdict::seen) == (thief.position.x < 24 * exposure));
        const float rate = explain(Threat{}, {}, sighting).rate;
        CHECK(rate >= std::exchange(rate_farther, rate));
    }
}

TEST_CASE("a mistake in how an eye or a target is set up is named", "[sight]") {
    const Eye<vec3> no_up{{0, 0, 0}, {1, 0, 0}};
    const Cone cone{degrees(45), 20};
    Target<vec3> target = vec3(5, 0, 0);
    const auto mistake = [&](const Eye<vec3>& eye, const Vision& vision) {
        CountedAsserts::report.clear();
        const BadInput input = look(eye, vision, target, open_air).bad_input;
#ifndef NDEBUG
        CHECK(CountedAsserts::report.find(input == BadInput::eye_up ? "eye.up" : "target.points") == 0);
#endif
        return input;
    };
    Vision window = cone;
    window.zones[0].vertical_half_angle = degrees(10);
    CHECK(mistake(no_up, window) == BadInput::eye_up);
    CHECK(mistake(camera_eye(Camera{30}, no_up), cone) == BadInput::eye_up);
    for (int point = 0; point < 9; ++point) target.points.push_back({});
    CHECK(mistake(eye_3d, cone) == BadInput::target_points);

    AwarenessProfile profile;
    for (Kind kind = 0; kind < 17; ++kind) profile.kinds.push_back({kind});
    CHECK(broken_field(validate(profile)) == "AwarenessProfile::kinds");
}
