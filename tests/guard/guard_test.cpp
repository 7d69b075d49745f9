#include "support/test.hpp"

TEST_CASE("a guard investigates where a noise was, not where its maker went", "[guard]") {
    GuardProfile profile;
    profile.senses.vision = Cone{degrees(45), 20};
    Awareness<vec2> thief =
        perceive(Awareness<vec2>{}, profile.senses, eye_2d, Noise<vec2>{{6, 0}, 10, 1, 7}, open_air).state;
    thief = perceive(thief, profile.senses, eye_2d, {{0, 8}, 7}, open_air, 0.1f).state;

    const MeleeStep<vec2> step = decide(Melee<vec2>{}, profile, std::array{thief}, {}, 0.1f);
    REQUIRE(step.commands.size() == 1);
    CHECK(step.state.phase == Phase::investigate);
    CHECK(step.commands[0].position == vec2(6, 0));
}

TEMPLATE_TEST_CASE("a guard sees, chases, searches and gives up", "[guard]", vec2, dvec2, vec3, dvec3) {
    GuardProfile profile;
    profile.senses.vision = Cone{degrees(45), 20};
    const Eye<TestType> eye{TestType(0), TestType(1)};
    Awareness<TestType> thief;
    Melee<TestType> melee;

    std::vector<Phase> phases{melee.phase};
    for (int frame = 0; frame < 200; ++frame) {
        const auto door = [&](const Ray<TestType>&) { return frame > 50; };
        thief = perceive(thief, profile.senses, eye, TestType(5), door, 0.1f).state;
        melee = decide(melee, profile, std::array{thief}, {}, 0.1f).state;
        if (melee.phase != phases.back()) phases.push_back(melee.phase);
    }
    CHECK(phases ==
          std::vector{Phase::patrol, Phase::investigate, Phase::chase, Phase::search, Phase::patrol});
}

TEST_CASE("perceive uses the margins of a target that is seen", "[guard]") {
    Senses senses{Cone{degrees(45), 10}};
    senses.vision.range_margin = 2;
    const Awareness<vec2> seen =
        perceive(Awareness<vec2>{}, senses, eye_2d, vec2(9, 0), open_air, 0.1f).state;
    CHECK(perceive(seen, senses, eye_2d, vec2(11, 0), open_air, 0.1f).sighting.verdict == Verdict::seen);
}

TEST_CASE("decide keeps to the target of the last frame", "[guard]") {
    const auto spotted = [](float distance, Id id) {
        return apply(Awareness<vec2>{}, {}, reveal(vec2(distance, 0), id)).state;
    };
    const Melee<vec2> chasing =
        decide(Melee<vec2>{}, {}, std::array{spotted(9, 1), spotted(10, 2)}, {}, 0.1f).state;
    CHECK(decide(chasing, {}, std::array{spotted(10, 1), spotted(9, 2)}, {}, 0.1f).state.target == 1);
}

TEST_CASE("validate reaches every part of a guard's tuning", "[guard]") {
    GuardProfile profile;
    CHECK_FALSE(validate(profile));
    profile.melee.retry_seconds = -1;
    CHECK(broken_field(validate(profile)) == "MeleeProfile::retry_seconds");
    profile.senses.awareness.calm_level = 1.5f;
    CHECK(broken_field(validate(profile)) == "AwarenessProfile::calm_level");
    profile.senses.hearing.through_walls = 2;
    CHECK(broken_field(validate(profile)) == "Hearing::through_walls");
    profile.senses.vision.range_margin = -1;
    CHECK(broken_field(validate(profile)) == "Vision::range_margin");
}

TEST_CASE("a guard's own collider does not muffle what he hears", "[guard]") {
    const Box<vec2> body[] = {{{-1, -1}, {1, 1}, 1, 3}};
    const Eye<vec2> eye{{0, 0}, {1, 0}, {0, 0}, 3};
    CHECK(perceive(Awareness<vec2>{}, {}, eye, Noise<vec2>{{8, 0}, 10}, BoxQuery<vec2>(body))
              .events.became_suspicious);
}

TEST_CASE("an attack follows its target by id as it moves, while he is aware of it", "[guard]") {
    const auto spotted = [](float distance, Id id) {
        return apply(Awareness<vec2>{}, {}, reveal(vec2(distance, 0), id)).state;
    };
    Melee<vec2> attacking;
    attacking.phase = Phase::attack;
    attacking.target = 1;
    Awareness<vec2> calmed = spotted(7, 1);
    calmed.alert = Alert::unaware;
    const std::array known{calmed, spotted(1, 2), spotted(9, 1)};
    CHECK(decide(attacking, {}, known, {}, 0.1f).state.lead_position == vec2(9, 0));
}

TEST_CASE("the recommended guard is the same in any unit of length", "[guard]") {
    const GuardProfile metres = GuardProfile::recommended();
    const GuardProfile centimetres = GuardProfile::recommended(100);
    const auto scales = [&](auto length_in) {
        CHECK(length_in(metres) > 0);
        CHECK_THAT(length_in(centimetres), about(100 * length_in(metres), 1e-3));
    };
    scales([](const GuardProfile& guard) { return guard.senses.vision.dark_sight_range; });
    scales([](const GuardProfile& guard) { return guard.senses.vision.zones[2].cone.range; });
    scales([](const GuardProfile& guard) { return guard.melee.weapon.range; });
    scales([](const GuardProfile& guard) { return guard.melee.arrive_distance; });
    scales([](const GuardProfile& guard) { return guard.melee.repath_distance; });
}

TEST_CASE("the recommended guard adds a body, and no behaviour", "[guard]") {
    GuardProfile guard = GuardProfile::recommended();
    guard.senses.vision = {};
    guard.melee.weapon.range = guard.melee.arrive_distance = guard.melee.repath_distance = 0;
    CHECK(guard == GuardProfile{});
}

TEST_CASE("a level's own struct can list wary's values, with members left out", "[guard]") {
    struct Room {
        std::vector<Waypoint<vec3>> route;
        std::vector<GuardInput<vec3>> inputs;
    };
    const Room room{{{{1, 0, 2}, 3}}, {{{{0, 0, 0}, {1, 0, 0}}}}};
    CHECK(room.route[0].facing == vec3(0));
    CHECK(room.inputs[0].eye.up == vec3(0));
    CHECK(room.inputs[0].situation == GuardInput<vec3>{}.situation);
}
