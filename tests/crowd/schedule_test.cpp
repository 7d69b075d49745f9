#include "support/crowd.hpp"

TEST_CASE("a pair gets a ray when it enters the cone, then one at each maximum age", "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.cover = GENERATE(0.f, 1.f);
    scene.target().position = {-10, 0};
    scene.run(100);
    CHECK((scene.rays == 0 && scene.crowd.stats().pairs == 0));
    scene.target().position = {10, 0};
    scene.run(1);
    CHECK(scene.rays == 1);
    scene.run(160);
    CHECK(scene.rays == 10);
    CHECK((scene.crowd.stats().rays_in_view == 1 && scene.crowd.stats().rays == 1));
    CHECK_THAT(scene.awareness().threat.level, about(scene.cover == 0 ? 161.0 / 6400 : 0));
}

TEST_CASE("a faster meter gets a ray for each tolerance that it could move", "[crowd]") {
    Standoff scene(steady_senses(1), CrowdProfile{0.12f, 10});
    scene.cover = GENERATE(0.f, 1.f);
    scene.run(1);
    scene.run(48);
    CHECK(scene.rays == 6);  // 0.12 takes 8 frames
}

TEST_CASE("a full meter needs rays only as fast as it could drain", "[crowd]") {
    Standoff scene(steady_senses(0.1f), CrowdProfile{0.1f, 10});
    scene.run(64);
    scene.run(320);
    CHECK(scene.rays == 10);
}

TEST_CASE("a change of factors needs no ray: it changes the rate at once", "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.run(2);
    SECTION("light") { scene.target().light = 0.5f; }
    SECTION("sensitivity") { scene.observer().eye.sensitivity = 0.5f; }
    SECTION("disguise") { scene.crowd.set_disguise(scene.guard, scene.thief, 0.5f); }
    scene.run(4);
    CHECK(scene.rays == 0);
    CHECK_THAT(scene.awareness().threat.level, about((2 + 4 * 0.5) / 6400));
}

TEST_CASE("detection comes on time, and never through a wall", "[crowd]") {
    Standoff scene(steady_senses(1), CrowdProfile{1, 10});
    CHECK(scene.run(63) == "sight_gained became_suspicious");
    CHECK(scene.rays == 1);
    scene.cover = GENERATE(0.f, 1.f);
    CHECK(scene.run(1) == (scene.cover == 0 ? "detected" : "sight_lost"));
}

TEST_CASE("a target that leaves the cone, or is switched off, is lost at once", "[crowd]") {
    Standoff scene;
    scene.run(1);
    SECTION("cone") {
        scene.observer().eye.facing = {0, 1};
        CHECK(scene.run(1) == "sight_lost completely_lost");
    }
    SECTION("off switch") {
        scene.observer().enabled = false;
        CHECK(scene.run(1) == "sight_lost completely_lost");
    }
    SECTION("team") {
        scene.crowd.set_teams(scene.thief, 0);
        CHECK(scene.run(1) == "sight_lost completely_lost");
    }
    SECTION("new senses") {
        scene.crowd.set_senses(0, {Cone{degrees(45), 5}});
        CHECK(scene.run(1) == "sight_lost completely_lost");
    }
}

TEST_CASE("a remembered pair's events come on the very frame of the plain loop's", "[crowd]") {
    Senses senses = steady_senses(0.97f);
    senses.awareness.threat.drain_seconds = 3.1f;
    senses.awareness.investigate_seconds = GENERATE(0.1f, 8.f);
    const int frames_in_light = GENERATE(30, 100);
    Standoff scene(senses);
    Awareness<vec2> plain;
    for (int frame = 0; frame < 45 * 64; ++frame) {
        scene.target().light = frame < frames_in_light ? 1 : 0;
        const std::string happened = scene.run(1);
        const auto step = perceive(plain, senses, eye_2d, scene.target(), open_air, Standoff::dt);
        plain = step.state;
        REQUIRE(happened == words(step.events));
        REQUIRE(scene.awareness().alarm_seconds == plain.alarm_seconds);
        if (frame == 200) scene.target().position = {-10, 0};
    }
    CHECK(scene.crowd.stats().pairs == 0);
}

TEST_CASE("300 pairs at 32 rays a tick are all served within 10, and ignored teams cost none", "[crowd]") {
    CrowdProfile profile;
    profile.ray_budget = 32;
    profile.max_age_seconds = 0;
    Crowd<vec2> crowd(steady_senses(1000), profile);
    crowd.add_observer({eye_2d, 1});
    for (Id id = 0; id < 400; ++id) crowd.add_target({{10, 0}, id}, id < 300 ? 1 : 2);

    for (int round = 0; round < 3; ++round) {
        std::array<bool, 400> served{};
        for (int tick = 0; tick < 10; ++tick) {
            crowd.update(
                [&](const Ray<vec2>& ray) { return served.at(static_cast<std::size_t>(ray.target)) = true; },
                0.01f);
            CHECK((crowd.stats().rays == 32 && crowd.stats().deferred == 268));
        }
        CHECK(std::count(served.begin(), served.begin() + 300, true) == 300);
        CHECK(std::count(served.begin() + 300, served.end(), true) == 0);
    }
}

TEST_CASE("urgent pairs go first, but cannot starve the rest", "[crowd]") {
    CrowdProfile profile;
    profile.ray_budget = 4;
    Crowd<vec2> crowd(steady_senses(1000), profile);
    crowd.add_observer({eye_2d});
    for (Id id = 0; id < 16; ++id) {
        Target<vec2> target{{10, 0}, id};
        target.light = id < 8 ? 1 : 1e6f;  // behind the wall, these could be detected in any frame
        crowd.add_target(target);
    }
    std::vector<Id> calm;
    const auto wall = [&](const Ray<vec2>& ray) {
        if (ray.target < 8) calm.push_back(ray.target);
        return true;
    };
    crowd.update(wall, 0.01f);
    CHECK(calm.empty());
    for (int tick = 0; tick < 8; ++tick) crowd.update(wall, 0.01f);
    CHECK(calm == std::vector<Id>{0, 1, 2, 3, 4, 5, 6, 7});
}

TEST_CASE("a pair's body points go out together, and sounds share the budget", "[crowd]") {
    CrowdProfile profile;
    profile.ray_budget = 4;
    Standoff scene(steady_senses(), profile);
    scene.target().points = {{{0, 1}}, {{0, 0}}, {{0, -1}}};
    const TargetHandle second = scene.crowd.add_target(scene.target());
    scene.crowd.make_noise({{-1, 0}, 10});
    scene.crowd.make_noise({{-2, 0}, 10});
    for (const int expected : {2, 3, 3}) {
        CHECK(scene.crowd.explain(scene.guard, second).verdict == Verdict::pending);
        scene.run(1);
        CHECK(scene.rays == expected);
    }
    CHECK(scene.crowd.explain(scene.guard, second).verdict == Verdict::seen);
}
