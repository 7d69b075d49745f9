// Under a ray budget or a limit, everyone is served in turn.

#include "support/crowd.hpp"

namespace {

CrowdProfile budget_of(std::uint32_t rays) {
    CrowdProfile profile;
    profile.ray_budget = rays;
    return profile;
}

}  // namespace

TEST_CASE("a flood of noises leaves sight its share, and old sounds lapse", "[crowd]") {
    Standoff scene({Cone{degrees(45), 30}}, budget_of(GENERATE(8U, 1U)));
    for (int i = 0; i < 100; ++i) scene.crowd.add_observer({{{500, i}, {1, 0}}});
    scene.target().position = {-1, 0};
    scene.target().points = {{{0, 0}}, {{0, 0.1f}}, {{0, 0.2f}}, {{0, 0.3f}}, {{0, 0.4f}}};
    for (int frame = 0; frame < 3 * 64; ++frame) {
        if (frame % 3 == 0) scene.crowd.make_noise({{510, 50}, 200});
        if (frame == 2 * 64) scene.target().position = {1, 0};
        scene.run(1);
        REQUIRE(scene.rays == static_cast<int>(scene.crowd.profile().ray_budget));
        REQUIRE(scene.crowd.stats().deferred <= 100 * 22 + 1);  // one second's noises
    }
    CHECK(scene.awareness().alert == Alert::detected);
    scene.run(65);
    CHECK(scene.crowd.stats().deferred <= 1);
}

TEST_CASE("a flood of looks leaves sound its share", "[crowd]") {
    Standoff scene(steady_senses(0.001f), budget_of(GENERATE(8U, 1U)));
    scene.cover = 1;
    for (int i = 0; i < 50; ++i) scene.crowd.add_target(vec2(10, 0));
    scene.run(5);
    scene.crowd.make_noise({{0, 1}, 10});
    CHECK(scene.run(2) == "became_suspicious");
}

TEST_CASE("a body that cannot fit the budget goes out in parts", "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.target().points = {{{0, 1}}, {{0, 0}}, {{0, -1}}};
    const bool was_seen = GENERATE(false, true);
    if (was_seen) scene.run(5);
    scene.crowd.set_profile(budget_of(GENERATE(1U, 2U)));
    scene.run(3);
    CHECK(scene.awareness().threat.seen);
    scene.cover = 1;
    scene.run(16 + 2);
    CHECK_FALSE(scene.awareness().threat.seen);
}

TEST_CASE("a body in parts is detected on time, though its first point is hidden", "[crowd]") {
    Standoff scene(steady_senses(0.25f), budget_of(1));
    scene.target().points = {{{0, -1}, 2}, {{0, 1}}, {{0, 2}}};
    const auto low_wall = [](vec2 /*from*/, vec2 to) { return to.y < 0; };
    for (int frame = 0; frame < 2 + 32 + 3; ++frame) scene.crowd.update(low_wall, Standoff::dt);
    CHECK(scene.awareness().alert == Alert::detected);  // after the first answers, the meter and one round
}

TEST_CASE("a target whose next answer is too late counts as unseen", "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.run(1);
    SECTION("for the budget") {
        scene.crowd.set_profile(budget_of(1));
        for (int i = 0; i < 200; ++i) scene.crowd.add_target(vec2(10, 0));
        scene.run(16 + 63);
        CHECK(scene.awareness().threat.seen);
        scene.run(1);
        CHECK_FALSE(scene.awareness().threat.seen);
        CHECK(scene.crowd.explain(scene.guard, scene.thief).verdict == Verdict::pending);
        scene.run(140);
    }
    SECTION("for lost rays") {
        int frames = 0;
        for (; frames < 500 && scene.awareness().threat.seen; ++frames) {
            static_cast<void>(scene.crowd.plan(Standoff::dt));
            scene.crowd.resolve();
        }
        CHECK(frames == 16 + 64);
        scene.run(8);
    }
    SECTION("for a ray that is slow, but within his patience") {
        CrowdProfile profile;
        profile.patience_frames = 1000;
        scene.crowd.set_profile(profile);
        scene.run(15);
        const Ticket slow = scene.crowd.plan(Standoff::dt)[0].ticket;
        CHECK(scene.run(63).empty());
        CHECK(scene.run(1) == "sight_lost");
        scene.crowd.answer(slow, false);
        scene.run(1);
    }
    CHECK(scene.awareness().threat.seen);
}

TEST_CASE("over the limit of neighbours, all guards on one spot see in turn", "[crowd]") {
    CrowdProfile profile;
    profile.max_pairs = 1500;  // for 250 times 80 neighbours, as 2,500 times 800 are to the default
    Senses senses = steady_senses(100);
    senses.vision.zones[0].cone.half_angle = degrees(3);
    Crowd<vec2> crowd(senses, profile);
    const auto direction = [](std::size_t i) {
        const Angle angle = degrees(static_cast<float>(i % 80) * 4.5f);
        return vec2(angle.cosine(), angle.sine());
    };
    const Sweep sweep{degrees(GENERATE(0.f, -0.1f))};
    std::vector<ObserverHandle> guards(250);
    std::vector<TargetHandle> targets(80);
    for (std::size_t i = 0; i < guards.size(); ++i)
        guards[i] = crowd.add_observer({{{0, 0}, direction(i), {0, 0}, no_id, 1, sweep}});
    for (std::size_t i = 0; i < targets.size(); ++i) targets[i] = crowd.add_target(direction(i) * 10.f);
    for (int frame = 0; frame < 8; ++frame) {  // twice the work wanted over the work allowed
        for (const ObserverHandle guard : guards) {
            crowd.find(guard)->eye.position.x = frame % 2 == 0 ? 0.1f : 0;
        }
        crowd.update(open_air, 0.01f);
        CHECK(crowd.stats().over_limit);
        if (frame == 0) CHECK(crowd.stats().pairs == 4 * 1500 / 80 + 1);  // the last goes past the limit
    }
    for (std::size_t i = 0; i < guards.size(); ++i) {
        REQUIRE(crowd.awareness(guards[i], targets[i % 80]).threat.seen);
    }
}

TEST_CASE("over the limit of sounds, all guards hear in turn", "[crowd]") {
    CrowdProfile profile;
    profile.max_pairs = 10;
    Senses senses;
    senses.awareness.memory_seconds = 0;
    Crowd<vec2> crowd(senses, profile);
    for (int i = 0; i < 30; ++i) crowd.add_observer({eye_2d});
    std::array<bool, 30> heard{};
    for (int frame = 0; frame < 3; ++frame) {
        crowd.make_noise({{1, 0}, 10});
        for (const CrowdEvent& event : crowd.update(open_air, 0.01f)) heard.at(event.observer.index) = true;
        crowd.make_noise({{1000, 0}, 1});  // a quiet frame does not send the turn back to the first
        crowd.update(open_air, 0.01f);
    }
    CHECK(std::count(heard.begin(), heard.end(), true) == 30);
}

TEST_CASE("a target whose answers keep being voided keeps his place in line", "[crowd]") {
    Standoff scene(steady_senses(100), budget_of(4));
    scene.target().points = {{{0, 0}}, {{0, 1}}};
    for (int i = 0; i < 100; ++i) scene.crowd.add_target(vec2(10, 0));
    int rays = 0;
    const auto query = [&](const Ray<vec2>& ray) {
        rays += ray.target == 7 ? 1 : 0;
        return false;
    };
    for (int frame = 0; frame < 300; ++frame) {
        scene.target().points[1].weight = frame / 10 % 2 == 0 ? 1 : 0;
        scene.crowd.update(query, Standoff::dt);
    }
    CHECK(rays >= 300 / 26);  // a round of all 101 pairs takes 26 frames
}

TEST_CASE("a target whose answers keep being voided counts as unseen after the longest wait", "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.run(1);
    for (int frame = 0; frame < 100; ++frame) {
        scene.target().position.x = frame % 2 == 0 ? 25 : 10;
        static_cast<void>(scene.crowd.plan(Standoff::dt));
        scene.crowd.resolve();
        REQUIRE(scene.awareness().threat.seen == (frame < 64));
    }
    scene.target().position = {0, 0};  // where he needs no answer
    CHECK(scene.run(1) == "sight_gained");
}
