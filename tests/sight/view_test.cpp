#include "support/reference.hpp"

TEMPLATE_TEST_CASE("sight matches Godot", "[sight]", vec2, dvec2, vec3) {
    std::vector<Box<TestType>> walls;
    for (const Box<vec2>& wall : godot_walls()) {
        walls.push_back({TestType(vec3(wall.low, -1)), TestType(vec3(wall.high, 1))});
    }
    check_godot_cases<TestType>(BoxQuery<TestType>(walls));
}

TEMPLATE_TEST_CASE("the view matches Yuka", "[sight]", vec3, dvec3) {
    const auto rows = reference_rows("yuka_view_3d.txt", "case");
    REQUIRE(rows.size() == 300);
    for (const auto& row : rows) {
        CAPTURE(row);
        const Eye<TestType> eye{{row[0], row[1], row[2]}, {row[3], row[4], row[5]}};
        CHECK(in_view(eye, Cone{degrees(row[6]), row[7]}, TestType(row[8], row[9], row[10])) ==
              (row[11] == 1));
    }
}

TEST_CASE("a cone includes its edges", "[sight]") {
    const Cone cone{degrees(45), 20};
    CHECK(in_view(eye_2d, cone, vec2(10, 9)));
    CHECK(in_view(eye_2d, cone, vec2(10, -10)));
    CHECK(in_view(eye_2d, cone, vec2(16, 12)));
    CHECK_FALSE(in_view(eye_2d, cone, vec2(10, 11)));
    CHECK_FALSE(in_view(eye_2d, cone, vec2(16, 12.01f)));
    CHECK(in_view(Eye<vec2>{{0, 0}, {1, 3}}, Cone{degrees(0), 50}, vec2(7, 21)));
    CHECK_FALSE(in_view(eye_2d, Cone{degrees(0), 50}, vec2(-7, 0)));
    CHECK(in_view(eye_2d, Cone{degrees(180), 50}, vec2(-7, 0)));
}

TEMPLATE_TEST_CASE("the edge is right to 0.001 degrees at every half angle", "[sight]", vec2, dvec2) {
    for (const float half : {0.f, 0.002f, 0.1f, 1.f, 20.f, 89.99f, 90.f, 135.f, 179.9f, 179.998f, 180.f}) {
        for (int facing = 0; facing < 360; facing += 37) {
            const Eye<TestType> eye{TestType(0), TestType(heading(facing) * 7.0)};
            const auto sees = [&](double angle) {
                return in_view(eye, Cone{degrees(half), 100}, TestType(heading(facing + angle) * 50.0));
            };
            CAPTURE(half, facing);
            if (half > 0) CHECK((sees(half - 0.001) && sees(0.001 - half)));
            if (half < 180) CHECK_FALSE((sees(half + 0.001) || sees(-0.001 - half)));
        }
    }
}

TEST_CASE("huge and tiny lengths keep their verdicts", "[sight]") {
    for (const float unit : {1e30f, 1e-30f}) {
        const Eye<vec2> eye{{0, 0}, {unit, 0}};
        const Cone cone{degrees(45), 20 * unit};
        CHECK(look(eye, cone, vec2(10, 9) * unit, open_air).verdict == Verdict::seen);
        CHECK(look(eye, cone, vec2(10, 11) * unit, open_air).verdict == Verdict::out_of_view);
        CHECK(look(eye, cone, vec2(21, 0) * unit, open_air).verdict == Verdict::out_of_range);
    }
    const Cone cone{degrees(45), 1};
    CHECK_FALSE(in_view(Eye<dvec2>{{0, 0}, {1e200, 0}}, cone, dvec2(-1e-200, 0)));
    CHECK(in_view(Eye<dvec2>{{0, 0}, {1e-200, 0}}, cone, dvec2(1e-200, 0)));
    CHECK_FALSE(in_view(Eye<dvec2>{{-1.7e308, 0}, {1, 0}}, cone, dvec2(1.7e308, 0)));
    CHECK_FALSE(in_view(Eye<dvec2>{{1e12, 0}, {1, 0}}, cone, dvec2(1e12 - 0.5, 0)));
}

TEST_CASE("a vertical limit is separate from the angle across", "[sight]") {
    Vision vision = Cone{degrees(60), 10};
    vision.zones[0].vertical_half_angle = degrees(30);
    CHECK(in_view(eye_3d, vision, vec3(4, 0, 2)));
    CHECK_FALSE(in_view(eye_3d, vision, vec3(4, 0, 3)));
    CHECK_FALSE(in_view(eye_3d, vision, vec3(4, 0, -3)));
    CHECK(in_view(eye_3d, vision, vec3(4, 6.8f, 4)));  // 59.5 across, 26.9 up
    CHECK_FALSE(in_view(eye_3d, vision, vec3(4, 7, 0)));
    CHECK(in_view(Eye<vec3>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, vision, vec3(4, 0, 3)));
    CHECK(in_view(eye_2d, vision, vec2(4, 3)));

    CHECK(look(Eye<vec3>{{0, 0, 0}, {1, 0, 0}}, vision, vec3(4, 0, 0), open_air).verdict == Verdict::invalid);
}

TEST_CASE("a target's radius counts toward angle and range", "[sight]") {
    const auto sees = [](vec2 position, float radius) {
        Target<vec2> target = position;
        target.radius = radius;
        return in_view(eye_2d, Cone{degrees(30), 10}, target);
    };
    CHECK(sees({4, 3}, 1));
    CHECK_FALSE(sees({4, 3}, 0.5f));
    CHECK(sees({10.9f, 0}, 1));
    CHECK_FALSE(sees({11.1f, 0}, 1));
    CHECK(sees({-0.9f, 0}, 1));
    CHECK_FALSE(sees({-1.1f, 0}, 1));
}

TEST_CASE("a head in the cone is seen, though the feet are below it", "[sight]") {
    const Eye<vec3> eye{{0, 0, 1.7f}, {1, 0, 0}};
    Target<vec3> target = vec3(1, 0, 0);
    CHECK_FALSE(in_view(eye, Cone{degrees(30), 10}, target));
    target.points = {{{0, 0, 1.7f}, 0}, {{0, 0, 1}, 1}};
    CHECK_FALSE(in_view(eye, Cone{degrees(30), 10}, target));
    target.points[0].weight = 1;
    CHECK(in_view(eye, Cone{degrees(30), 10}, target));
}

TEST_CASE("margins make a target harder to lose than to gain", "[sight]") {
    Vision vision = Cone{degrees(30), 10};
    vision.range_margin = 2;
    vision.angle_margin = degrees(10);

    Threat threat;
    std::string story;
    for (const float distance : {10.1f, 9.9f, 10.1f, 9.9f, 12.1f}) {
        const auto step =
            advance(threat, {}, look(eye_2d, vision, vec2(distance, 0), open_air, threat.seen), 0.1f);
        threat = step.state;
        story += step.events.sight_gained ? '+' : '.';
        if (step.events.sight_lost) story.back() = '-';
    }
    CHECK(story == ".+..-");

    CHECK_FALSE(in_view(eye_2d, vision, vec2(heading(39))));
    CHECK(in_view(eye_2d, vision, vec2(heading(39)), true));
    CHECK_FALSE(in_view(eye_2d, vision, vec2(heading(41)), true));
    vision.zones[0].cone.half_angle = degrees(175);
    CHECK(in_view(eye_2d, vision, vec2(1, 0), true));
    CHECK(in_view(eye_2d, vision, vec2(-1, 0), true));
}

TEST_CASE("turning or moving the whole scene changes no verdict away from an edge", "[sight]") {
    Random random(1);
    int inside = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const auto x = glm::normalize(random.point<dvec3>(1));
        const auto y = glm::normalize(glm::cross(x, random.point<dvec3>(1)));
        const auto z = glm::cross(x, y);
        const auto shift = random.point<dvec3>(100);

        const auto p = random.point<dvec3>(10);
        const float half = random.between(0, 180);
        const float vertical = random.between(0, 90);
        Vision vision = Cone{degrees(half), 12};
        double over = std::acos(p.x / glm::length(p)) / radians_in_a_degree - half;
        if (trial % 2 == 0) {
            vision.zones[0].vertical_half_angle = degrees(vertical);
            over = std::max(std::abs(std::atan2(p.y, p.x)) / radians_in_a_degree - half,
                            std::abs(std::asin(p.z / glm::length(p))) / radians_in_a_degree - vertical);
        }
        over = std::max(over, glm::length(p) - 12);
        if (std::abs(over) < 0.01) continue;

        const Eye<vec3> eye{shift, x * 3.0, z + x * 0.5};
        CHECK(in_view(eye, vision, vec3(shift + x * p.x + y * p.y + z * p.z)) == (over < 0));
        inside += over < 0 ? 1 : 0;
    }
    CHECK(inside > 400);
}

TEST_CASE("a beam with no width sees along its facing, whatever the rounding", "[sight]") {
    for (int angle = 1; angle < 360; angle += 7) {
        CHECK(in_view(Eye<vec2>{{0, 0}, heading(angle)}, Cone{degrees(0), 10}, vec2(heading(angle) * 7.0)));
    }
}

TEST_CASE("a negative radius counts as none", "[sight]") {
    Target<vec2> target = vec2(9, 0);
    target.radius = -5;
    CHECK(in_view(eye_2d, Cone{degrees(30), 10}, target));
}

TEST_CASE("a zone with no sensitivity is off", "[sight]") {
    Vision vision = Cone{degrees(30), 10};
    vision.zones[0].sensitivity = 0;
    CHECK_FALSE(in_view(eye_2d, vision, vec2(5, 0)));
}

TEST_CASE("positions are good input even if their sum is not finite", "[sight]") {
    CHECK(in_view(Eye<dvec2>{{1e308, 0}, {0, 1}}, Cone{degrees(30), 10}, dvec2(1e308, 5)));
}
