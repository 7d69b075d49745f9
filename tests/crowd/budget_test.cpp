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
    CHECK(scene.run(2) == "became_suspicious heard");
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
    scene.run(20 + 3);
    CHECK_FALSE(scene.awareness().threat.seen);
}

TEST_CASE("a body in parts is detected on time, though its first point is hidden", "[crowd]") {
    Standoff scene(steady_senses(0.25f), budget_of(1));
    scene.target().points = {{{0, -1}, 2}, {{0, 1}}, {{0, 2}}};
    const auto low_wall = [](vec2 /*from*/, vec2 to) { return to.y < 0; };
    for (int frame = 0; frame < 2 + 32 + 3; ++frame) scene.crowd.update(low_wall, Standoff::dt);
    CHECK(scene.awareness().alert == Alert::detected);  // after the first answers, the meter and one round
}

TEST_CASE("over the limit of neighbours, all guards on one spot see in turn", "[crowd]") {
    CrowdProfile profile = no_waiting();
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
        if (frame == 0) CHECK((crowd.stats().pairs > 4 * 1500 / 80 && crowd.stats().pairs < 250));
    }
    for (std::size_t i = 0; i < guards.size(); ++i) {
        REQUIRE(crowd.awareness(guards[i], targets[i % 80]).threat.seen);
    }
}

TEST_CASE("over the limit of sounds, all guards hear in turn", "[crowd]") {
    CrowdProfile profile;
    profile.max_pairs = 10;
    Senses senses;
    senses.awareness.memory_seconds = senses.awareness.investigate_seconds = 0;
    senses.awareness.threat.drain_seconds = 0;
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

TEST_CASE("a target whose next ray waits too long for the budget counts as unseen", "[crowd]") {
    Standoff scene(steady_senses(0.01f), {1, 0.25f, 0, 1});
    scene.run(1);
    for (int i = 0; i < 300; ++i) scene.crowd.find(scene.crowd.add_target(vec2(10, 0)))->light = 1e-6f;
    scene.run(16 + 64);
    CHECK(scene.awareness().threat.seen);
    scene.run(3);
    CHECK_FALSE(scene.awareness().threat.seen);
}

TEST_CASE("300 pairs at 32 rays a frame are all served within 10, and ignored teams cost none", "[crowd]") {
    CrowdProfile profile = no_waiting();
    profile.ray_budget = 32;
    Crowd<vec2> crowd(steady_senses(1000), profile);
    crowd.add_observer({eye_2d, 1});
    for (Id id = 0; id < 400; ++id) crowd.add_target({{10, 0}, id}, id < 300 ? 1 : 2);

    for (int round = 0; round < 3; ++round) {
        std::array<bool, 400> served{};
        const auto wall = [&](const Ray<vec2>& ray) {
            return served.at(static_cast<std::size_t>(ray.target)) = true;
        };
        for (int frame = 0; frame < 10; ++frame) {
            crowd.update(wall, 0.01f);
            CHECK((crowd.stats().rays == 32 && crowd.stats().deferred == 268));
        }
        CHECK(std::count(served.begin(), served.begin() + 300, true) == 300);
        CHECK(std::count(served.begin() + 300, served.end(), true) == 0);
    }
}

TEST_CASE("however small the budget, a guard in the open detects while many wait behind a wall", "[crowd]") {
    const auto [budget, points, others] =
        GENERATE(std::tuple(1U, 1, 100), std::tuple(1U, 3, 100), std::tuple(4U, 3, 400));
    Standoff scene(steady_senses(2), budget_of(budget));
    for (int i = 0; i < points; ++i) scene.target().points.push_back({{0, 0.1f * static_cast<float>(i)}});
    for (int i = 0; i < others; ++i) scene.crowd.add_observer({{{0, 1}, {1, 0}}});
    for (int frame = 0; frame < 2 * 64 + 20; ++frame) {
        scene.crowd.update([](vec2 from, vec2) { return from.y > 0.5f; }, Standoff::dt);
    }
    CHECK(scene.awareness().alert == Alert::detected);
}

TEST_CASE("fights go first, but cannot starve the rest", "[crowd]") {
    Standoff scene(steady_senses(1000), budget_of(1));
    scene.crowd.apply(scene.guard, scene.thief, reveal(vec2(10, 0), 7));
    scene.crowd.apply(scene.guard, scene.thief, Progress::finished);
    for (Id id = 10; id < 20; ++id) scene.crowd.add_target({{10, 0}, id});
    std::array<int, 20> rays{};
    for (int frame = 0; frame < 80; ++frame) {
        Id cast_at = no_id;
        scene.crowd.update([&](const Ray<vec2>& ray) { return (cast_at = ray.target) != 7; }, Standoff::dt);
        ++rays.at(static_cast<std::size_t>(cast_at));
        REQUIRE(scene.crowd.lead(scene.guard).visible == (cast_at == 7));
    }
    CHECK(rays[7] >= 80 * 3 / 4);
    CHECK(std::count(rays.begin() + 10, rays.end(), 0) == 0);
}
