#include "support/test.hpp"

namespace {

const Cone forward_cone{degrees(45), 10};

/// A head of weight 1 above a body of weight 3.
Target<vec2> figure() {
    Target<vec2> target{{5, 0}, 7};
    target.points = {{{0, 1}, 1}, {{0, 0}, 3}, {{0, -1}, 0}};
    return target;
}

}  // namespace

TEST_CASE("look gives its reason, and casts only when nothing cheaper decides", "[sight]") {
    int rays = 0;
    const auto verdict_of = [&](const Target<vec2>& target, const Eye<vec2>& eye = eye_2d) {
        return look(eye, forward_cone, target, [&](vec2, vec2) { return ++rays > 0; }).verdict;
    };
    Target<vec2> unlit = vec2(5, 0);
    unlit.light = 0;
    CHECK(verdict_of(vec2(11, 0)) == Verdict::out_of_range);
    CHECK(verdict_of(vec2(-5, 0)) == Verdict::out_of_view);
    CHECK(verdict_of(unlit) == Verdict::too_faint);
    CHECK(verdict_of(vec2(0, 0)) == Verdict::seen);
    CHECK(verdict_of(vec2(not_a_number(), 0)) == Verdict::invalid);
    CHECK(verdict_of(vec2(5, 0), {{0, infinite()}, {1, 0}}) == Verdict::invalid);
    CHECK(verdict_of(vec2(5, 0), {{0, 0}, {0, 0}}) == Verdict::invalid);
    unlit.light = not_a_number();
    CHECK(verdict_of(unlit) == Verdict::invalid);
    CHECK(rays == 0);

    CHECK(verdict_of(vec2(5, 0)) == Verdict::blocked);
    CHECK(rays == 1);
}

TEST_CASE("a target with no collider is seen when the ray hits nothing", "[sight]") {
    const ClosestHit nothing([](const Ray<vec2>&) { return std::optional<Hit>(); });
    CHECK(look(eye_2d, forward_cone, vec2(5, 0), nothing).verdict == Verdict::seen);
}

TEST_CASE("factors multiply into exposure, which must beat the minimum", "[sight]") {
    Target<vec2> target = vec2(5, 0);
    target.light = 0.5f;
    target.stance = 0.25f;
    target.motion = 3;
    target.disguise = 0.125f;
    Eye<vec2> eye = eye_2d;
    eye.sensitivity = 2;
    const auto smoke = [](vec2, vec2) { return 0.25f; };
    const float expected = 0.5f * 0.25f * 3 * 0.125f * 2 * 0.75f;

    Vision vision = forward_cone;
    CHECK(look(eye, vision, target, smoke).exposure == expected);
    vision.min_exposure = expected;
    CHECK(look(eye, vision, target, smoke).verdict == Verdict::too_faint);
    CHECK(look(eye, vision, target, open_air).verdict == Verdict::seen);

    target.light = target.stance = -1;
    CHECK(look(eye, vision, target, open_air).verdict == Verdict::too_faint);
}

TEST_CASE("body points count by weight, or stop at the first clear one", "[sight]") {
    int rays = 0;
    const auto low_wall = [&](vec2, vec2 to) { return ++rays > 0 && to.y < 0.5f; };
    Vision vision = forward_cone;
    CHECK(look(eye_2d, vision, figure(), low_wall).exposure == 0.25f);
    CHECK(rays == 2);

    vision.body_test = BodyTest::first_clear;
    CHECK(look(eye_2d, vision, figure(), low_wall).exposure == 1);
    CHECK(rays == 3);
    CHECK(look(eye_2d, vision, figure(), [](vec2, vec2 to) { return to.y > 0 ? 0.5f : 0.75f; }).exposure ==
          0.5f);
}

TEST_CASE("a body point at the eye is clear without a ray", "[sight]") {
    Target<vec2> target = figure();
    target.points[0].offset = {-5, 0};
    CHECK(look(eye_2d, forward_cone, target, solid_wall).exposure == 0.25f);
}

TEST_CASE("bad body points make a look invalid", "[sight]") {
    Target<vec2> target = figure();
    SECTION("too many") {
        for (int i = 0; i < 6; ++i) target.points.push_back({});
    }
    SECTION("no weight") { target.points = {{{0, 1}, 0}}; }
    SECTION("a negative weight") { target.points[1].weight = -1; }
    SECTION("NaN") { target.points[1].offset.x = not_a_number(); }
    CHECK(look(eye_2d, forward_cone, target, open_air).verdict == Verdict::invalid);
}

TEST_CASE("a plan lists its rays, and stays pending until all are answered", "[sight]") {
    Eye<vec2> eye = eye_2d;
    eye.id = 3;
    const LookPlan<vec2> plan = plan_look(eye, forward_cone, figure());
    REQUIRE(plan.rays.size() == 2);
    CHECK((plan.rays[0].to == vec2(5, 1) && plan.rays[0].observer == 3 && plan.rays[0].target == 7));
    CHECK(resolve_look(plan, std::array{0.f}).verdict == Verdict::pending);
    CHECK(resolve_look(plan, std::array{not_a_number(), 0.f}).exposure == 0.75f);
    CHECK(plan_look(eye, forward_cone, vec2(0, 0)).sighting.verdict == Verdict::seen);
}

TEST_CASE("validate names the field of a bad vision, and look asserts on it", "[sight]") {
    CHECK(broken_field(validate(Cone{degrees(181), 1})) == "Cone::half_angle");
    CHECK(broken_field(validate(Cone{degrees(1), -1})) == "Cone::range");
    Vision vision;
    vision.zones = {{}, {}, {}, {}, {}};
    CHECK(broken_field(validate(vision)) == "Vision::zones");

    const CountedAsserts asserts;
    CHECK(look(eye_2d, Cone{degrees(45), not_a_number()}, vec2(1, 0), open_air).verdict != Verdict::seen);
    CHECK(CountedAsserts::failures == 1);
}

TEST_CASE("a factor that was never measured is not shown as 1", "[sight]") {
    Target<vec2> target = vec2(5, 0);
    target.light = 0;
    const Factors dark = explain(Threat{}, {}, look(eye_2d, forward_cone, target, solid_wall)).factors;
    CHECK((!dark.clarity_measured && dark.clarity == 0 && dark.light == 0 && dark.stance == 1));

    target.light = 0.5f;
    CHECK_FALSE(plan_look(eye_2d, forward_cone, target).sighting.factors.clarity_measured);
    CHECK(look(eye_2d, forward_cone, target, solid_wall).factors.clarity_measured);
    CHECK(look(eye_2d, forward_cone, target, open_air).factors.clarity_measured);

    target.position = GENERATE(vec2(-5, 0), vec2(50, 0));
    const Factors unseen = look(eye_2d, forward_cone, target, open_air).factors;
    CHECK_FALSE(unseen.clarity_measured);
    CHECK(unseen.light + unseen.stance + unseen.motion + unseen.disguise + unseen.sensitivity +
              unseen.clarity ==
          0);
}

TEST_CASE("an invalid look names the bad input", "[sight]") {
    Eye<vec3> eye = eye_3d;
    Target<vec3> target = vec3(5, 0, 0);
    target.points = {{}};
    Vision vision = forward_cone;
    vision.zones[0].vertical_half_angle = degrees(30);
    const auto bad_input = [&] {
        const Sighting sighting = look(eye, vision, target, open_air);
        CHECK((sighting.verdict == Verdict::invalid) == (sighting.bad_input != BadInput::none));
        return std::string(name(sighting.bad_input));
    };
    const std::pair<float*, const char*> inputs[] = {{&eye.position.z, "eye_position"},
                                                     {&eye.facing.y, "eye_facing"},
                                                     {&eye.up.x, "eye_up"},
                                                     {&eye.sensitivity, "eye_sensitivity"},
                                                     {&target.position.x, "target_position"},
                                                     {&target.radius, "target_radius"},
                                                     {&target.points[0].offset.z, "target_points"},
                                                     {&target.points[0].weight, "target_points"},
                                                     {&target.light, "target_light"},
                                                     {&target.stance, "target_stance"},
                                                     {&target.motion, "target_motion"},
                                                     {&target.disguise, "target_disguise"}};
    for (const auto& [input, expected] : inputs) {
        for (const float bad : {not_a_number(), infinite(), -infinite()}) {
            const float good = std::exchange(*input, bad);
            CHECK(bad_input() == expected);
            *input = good;
        }
    }
    CHECK(bad_input() == "none");
    eye.up = eye.facing;
    CHECK(bad_input() == "eye_up");
    eye.facing = vec3(0);
    CHECK(bad_input() == "eye_facing");
}

TEST_CASE("a mutable lambda is a query, and keeps its state", "[sight]") {
    auto every_other = [count = 0](vec2, vec2) mutable { return ++count % 2 == 0; };
    CHECK(look(eye_2d, forward_cone, figure(), every_other).exposure == 0.25f);
    CHECK(line_of_sight(Ray<vec2>{{0, 0}, {1, 0}}, every_other) == 1);
    CHECK(look(eye_2d, forward_cone, vec2(5, 0), every_other).verdict == Verdict::blocked);
}

TEST_CASE("a position of another vector type converts where the caller asks for it", "[sight]") {
    const dvec2 place(5, 0);
    CHECK(in_view(eye_2d, forward_cone, Target<vec2>(place)));
    CHECK(look(eye_2d, forward_cone, {place, 7}, open_air).verdict == Verdict::seen);
    CHECK(plan_look(eye_2d, forward_cone, {place}).rays.size() == 1);
}
