// Which of a body's points get a ray, and what a pair does with late answers or none.

#include "support/crowd.hpp"

namespace {

/// Runs until a frame has rays, and gives the x of their ends. What lies below y = 0 is hidden.
std::vector<float> next_rays(Standoff& scene) {
    std::vector<float> ends;
    const auto low_wall = [&](vec2 /*from*/, vec2 to) {
        ends.push_back(to.x);
        return to.y < 0;
    };
    for (int frame = 0; frame < 100 && ends.empty(); ++frame) scene.crowd.update(low_wall, Standoff::dt);
    return ends;
}

/// Runs frames with no answers, and gives the rays that they asked for.
std::vector<RayRequest<vec2>> run_unanswered(Standoff& scene, int frames) {
    std::vector<RayRequest<vec2>> asked;
    for (int frame = 0; frame < frames; ++frame) {
        for (const RayRequest<vec2>& request : scene.crowd.plan(Standoff::dt)) asked.push_back(request);
        scene.crowd.resolve();
    }
    return asked;
}

}  // namespace

TEST_CASE("one ray stands for a body only while it is evenly covered and keeps its shape", "[crowd]") {
    Standoff scene(steady_senses(100));
    auto& points = scene.target().points;
    points = {{{0, 1}}, {{1, 1}}, {{2, 1}}, {{3, 1}}};
    std::vector<float> expected{10};
    const auto start = [&] { REQUIRE(next_rays(scene).size() > 2); };
    SECTION("a point with no weight plays no part") {
        points[1].weight = 0;
        start();
    }
    SECTION("a limb that stirs") {
        start();
        points[2].offset.y += 0.1f;
    }
    SECTION("of two that lean out, the farther") {
        start();
        points[1].offset.y += 5;
        points[2].offset.y += 4;
        expected = {10, 11};
    }
    SECTION("half hidden") {
        points[2].offset.y = -1;
        start();
        expected = {10, 11, 12, 13};
    }
    SECTION("with no tolerance") {
        scene.crowd.set_profile({0});
        start();
        expected = {10, 11, 12, 13};
    }
    CHECK(next_rays(scene) == expected);
}

TEST_CASE("a point that is known to be clear is seen as soon as he turns to it", "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.target().points = {{{0, -1}}, {{0, 11}}};
    next_rays(scene);
    CHECK(scene.run(1).empty());
    scene.observer().eye.facing = {3, 1};
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("in a crowd too, a zone counts only for a clear point of its own", "[crowd]") {
    Senses senses = steady_senses(1);
    senses.vision.zones = {{{degrees(10), 30}}, {{degrees(90), 30}, 0.5f}};
    senses.vision.body_test = BodyTest::first_clear;
    Standoff scene(senses);
    scene.target().points = {{{0, -1}}, {{0, 5}}};
    next_rays(scene);
    CHECK(scene.awareness().threat.level == 0.5f * Standoff::dt);
}

TEST_CASE("a target that steps out of cover while the meter drains is noticed within the age", "[crowd]") {
    Standoff scene;
    scene.run(64);
    scene.cover = 1;
    CHECK(scene.run(20) == "sight_lost");
    scene.cover = 0;
    CHECK(scene.run(16) == "sight_gained");
}

TEST_CASE("a body's change of cover counts from halfway too, though its rays take two frames", "[crowd]") {
    Standoff scene(steady_senses(10));
    scene.target().points = {{{0, 1}}, {{0, -1}}};
    scene.cover = 1;
    scene.run(1);
    scene.cover = 0;
    scene.run(17);
    CHECK_THAT(scene.awareness().threat.level, about((15.0 / 2 + 2) / 640, 0.5 / 640));
}

TEST_CASE("a target at the eye is detected with no ray", "[crowd]") {
    Standoff scene(steady_senses(1));
    scene.target().position = {0, 0};
    CHECK(scene.run(64) == "sight_gained became_suspicious detected");
    CHECK(scene.rays == 0);
}

TEST_CASE("two who travel far together get a new ray", "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.run(1);
    scene.observer().eye.position.y = scene.target().position.y = GENERATE(7.f, 8.f);
    scene.run(1);
    CHECK(scene.rays == (scene.target().position.y > 30 * 0.25f ? 1 : 0));
}

TEST_CASE("the answer from before a teleport is not taken for the one after it", "[crowd]") {
    Standoff scene;
    const Ticket before = run_unanswered(scene, 1).at(0).ticket;
    scene.target().position = {25, 5};
    REQUIRE(run_unanswered(scene, 1).size() == 1);
    scene.crowd.answer(before, false);
    CHECK(scene.run(1).empty());
}

TEST_CASE("an answer in the last frame of his patience counts", "[crowd]") {
    Standoff scene;
    scene.crowd.answer(run_unanswered(scene, 8).at(0).ticket, false);
    CHECK(scene.run(1) == "sight_gained");
    CHECK(scene.rays == 0);
}

TEST_CASE("the ray to where a target was last seen starts where the eye was, and may come late or never",
          "[crowd]") {
    Standoff scene(steady_senses(0.01f));
    scene.observer().eye.position = {1, 0};
    scene.run(1);
    scene.target().position.y = 2;
    scene.run(1);
    scene.observer().eye = {{2, 0}, {-1, 0}};
    const RayRequest<vec2> request = run_unanswered(scene, 3).at(0);
    CHECK((request.ray.from == vec2(1, 0) && request.ray.to == vec2(10, 2)));

    int frames = 1 + 3;
    SECTION("late") { scene.crowd.answer(request.ticket, true); }
    SECTION("never") {
        run_unanswered(scene, 70);
        frames += 70;
    }
    CHECK(run_unanswered(scene, 10).empty());
    CHECK(scene.crowd.lead(scene.guard).position == vec2(10, 0));
    CHECK(scene.crowd.lead(scene.guard).age == static_cast<float>(frames + 10) * Standoff::dt);
}

TEST_CASE("a target that leaves the view between a plan and its resolve is unseen until it is back",
          "[crowd]") {
    Standoff scene(steady_senses(100), CrowdProfile{1, 0});
    scene.run(3);
    scene.crowd.answer(scene.crowd.plan(Standoff::dt)[0].ticket, 0.5f);
    scene.target().position = {-10, 0};
    scene.crowd.resolve();
    CHECK_FALSE(scene.awareness().threat.seen);
    scene.target().position = {10, 0};
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("the rays in view leave out a hidden target that has gone from it", "[crowd]") {
    Standoff scene;
    scene.cover = 1;
    scene.run(1);
    scene.target().position = {-10, 0};
    CHECK(scene.crowd.stats().rays_in_view == 0);
}

TEST_CASE("a change of cover earns at most half the tolerance, however long its ray was lost", "[crowd]") {
    CrowdProfile profile;
    profile.patience_frames = 30;
    Standoff scene(steady_senses(1), profile);
    scene.cover = 1;
    scene.run(1);
    run_unanswered(scene, 20);
    scene.cover = 0;
    for (int frame = 0; frame < 30 && !scene.awareness().threat.seen; ++frame) scene.run(1);
    CHECK_THAT(scene.awareness().threat.level, about(profile.tolerance / 2 + Standoff::dt));
}

TEST_CASE("a detection gets a ray for every point, and not a probe", "[crowd]") {
    Standoff scene(steady_senses(1), CrowdProfile{1, 10});
    scene.target().points = {{{0, 1}}, {{0, 0}}, {{0, -1}}};
    scene.run(63);
    CHECK(scene.run(1) == "detected");
    CHECK(scene.rays == 3);
}

TEST_CASE("once its answers are too late a meter drains, and the whole body is cast again", "[crowd]") {
    CrowdProfile profile;
    profile.patience_frames = 1000;
    Standoff scene(steady_senses(10), profile);
    scene.target().points = {{{0, 1}}, {{0, -1}}};
    scene.run(1);
    const std::vector<RayRequest<vec2>> probe = run_unanswered(scene, 15 + 64 + 10);
    REQUIRE(probe.size() == 1);
    CHECK_THAT(scene.awareness().threat.level, about((1 + 15 + 64) / 640.0 - 10 / 320.0));
    scene.crowd.answer(probe[0].ticket, GENERATE(0.f, 0.5f));
    CHECK(scene.run(1) == "sight_gained");
    CHECK(scene.rays == 1);
}

TEST_CASE("what follows the last clear ray: its velocity, later news, or one more clear ray", "[crowd]") {
    Standoff scene(steady_senses(0.01f));
    scene.target().velocity = {0, 1};
    scene.run(1);
    scene.target().position.y = 2;
    scene.target().velocity = {0, 5};
    scene.run(1);
    CHECK(scene.awareness().memory.velocity == vec2(0, 1));
    scene.observer().eye.facing = {-1, 0};
    const Ticket ticket = run_unanswered(scene, 3).at(0).ticket;
    vec2 expected{10, 2};
    SECTION("a late clear ray") { scene.crowd.answer(ticket, false); }
    SECTION("a blow from elsewhere") {
        expected = {-4, 9};
        scene.crowd.apply(scene.guard, scene.thief, damage_from(expected, 7));
        scene.crowd.answer(ticket, true);
    }
    scene.run(1);
    CHECK(scene.awareness().memory.position == expected);
}

TEST_CASE("no ray goes to a last seen place that was at the eye", "[crowd]") {
    Standoff scene;
    scene.target().points = {{{1, 0}}};
    scene.target().position = {2, 0};
    scene.run(1);
    scene.target().position = {-1, 0};
    scene.target().points[0].offset = {2, 0};
    scene.run(1);
    scene.observer().eye.facing = {-1, 0};
    scene.run(70);
    CHECK(scene.rays == 0);
    CHECK(scene.awareness().memory.position == vec2(-1, 0));
}

TEST_CASE("a meter that empties at once earns no credit for draining", "[crowd]") {
    Senses senses = steady_senses(10);
    senses.awareness.threat.drain_seconds = 0;
    Standoff scene(senses);
    scene.cover = 1;
    scene.run(16);
    scene.cover = 0;
    scene.crowd.apply(scene.guard, scene.thief, Stimulus<vec2>{Sense::hearing, {10, 0}});
    const double heard = scene.awareness().threat.level;
    scene.run(1);
    CHECK_THAT(scene.awareness().threat.level, about(heard + (15.0 / 2 + 1) / 640));
}
