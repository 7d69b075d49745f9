#include "support/crowd.hpp"

#include <map>

namespace {

template <class Vec>
std::size_t sightings_gained(Crowd<Vec>& crowd) {
    const auto events = crowd.update(open_air, 0.01f);
    return static_cast<std::size_t>(std::count_if(
        events.begin(), events.end(), [](const CrowdEvent& event) { return event.events.sight_gained; }));
}

}  // namespace

TEST_CASE("everyone on one spot: all are seen, or the crowd says that it is over its limit", "[crowd]") {
    const std::size_t count = GENERATE(60U, 4000U);
    CrowdProfile profile = no_waiting();
    profile.max_pairs = 5000;
    Crowd<vec2> crowd(steady_senses(), profile);
    for (std::size_t i = 0; i < count; ++i) {
        crowd.add_observer({eye_2d});
        crowd.add_target(vec2(0, 0));
    }
    CHECK(sightings_gained(crowd) == std::min<std::size_t>(count * count, 5000));
    CHECK(crowd.stats().over_limit == (count > 60));

    for (std::size_t i = 0; i < 6000; ++i) CHECK(crowd.make_noise({{1, 0}, 5}) == (i < 5000));
    crowd.update(open_air, 0.01f);
    CHECK((crowd.stats().over_limit && crowd.stats().pairs <= 5000 && crowd.stats().bytes < 12'000'000));
}

TEST_CASE("a crowd at its limit takes on waiting pairs as room appears", "[crowd]") {
    CrowdProfile profile = no_waiting();
    profile.max_pairs = 1;
    Standoff scene(steady_senses(), profile);
    scene.run(1);
    scene.crowd.add_target(vec2(12, 0));
    CHECK(scene.run(5).empty());
    CHECK(scene.crowd.stats().over_limit);
    scene.crowd.remove(scene.thief);
    CHECK(sightings_gained(scene.crowd) == 1);
    CHECK_FALSE(scene.crowd.stats().over_limit);
}

TEMPLATE_TEST_CASE("agents 1e9 away are served like any others", "[crowd]", vec2, dvec2) {
    Crowd<TestType> crowd(steady_senses(), no_waiting());
    for (const double x : {0.0, 1e9, -1e9, 1e30}) {
        crowd.add_observer({{TestType(x, 0), TestType(0, 1)}});
        crowd.add_target(TestType(x, 10));
        crowd.add_target(TestType(x, -10));
    }
    CHECK(sightings_gained(crowd) == 4);
    CHECK(crowd.stats().bytes < 100'000);
}

TEST_CASE("a teleport across the universe does not hide later small steps", "[crowd]") {
    Standoff scene;
    const TargetHandle traveller = scene.crowd.add_target(vec2(0, 500));
    scene.target().position = {31, 0};
    scene.run(1);
    scene.crowd.find(traveller)->position = {0, 3e38f};
    scene.run(1);
    scene.target().position = {29, 0};
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("one observer whose range covers the world costs only his own pairs", "[crowd]") {
    Random random(6);
    Crowd<vec2> crowd({Cone{degrees(45), 0.001f}}, no_waiting());
    crowd.set_senses(1, {Cone{degrees(180), 1e30f}});
    crowd.add_observer({eye_2d, all_teams, 1});
    for (int i = 0; i < 3000; ++i) {
        crowd.add_observer({{random.point<vec2>(5000), {1, 0}}});
        crowd.add_target(random.point<vec2>(5000));
    }
    CHECK(sightings_gained(crowd) == 3000);
    CHECK((!crowd.stats().over_limit && crowd.stats().pairs == 3000));
    CHECK(crowd.stats().bytes < 8'000'000);
}

TEST_CASE("a NaN position blinds or hides only its owner, and only while it lasts", "[crowd]") {
    Standoff scene;
    scene.crowd.add_observer({{{100, 0}, {1, 0}}});
    scene.crowd.add_target(vec2(110, 0));
    CHECK(scene.run(64) == "sight_gained sight_gained");

    vec2& broken = GENERATE(false, true) ? scene.target().position : scene.observer().eye.position;
    broken.y = GENERATE(not_a_number(), infinite());
    CHECK(scene.run(8) == "sight_lost");
    CHECK(scene.crowd.explain(scene.guard, scene.thief).verdict == Verdict::invalid);
    CHECK_FALSE(scene.crowd.make_noise({broken, 10}));
    broken.y = 0;
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("an observer who is nowhere hears not even the loudest noise", "[crowd]") {
    Senses senses = steady_senses();
    senses.hearing.acuity = 2;
    Standoff scene(senses);
    scene.observer().eye.position.y = GENERATE(not_a_number(), infinite());
    scene.crowd.make_noise({{0, 0}, 3e38f});
    CHECK(scene.run(1).empty());
    CHECK(scene.rays == 0);
}

TEST_CASE("under heavy churn, gains and losses balance and memory stays bounded", "[crowd]") {
    Random random(7);
    Crowd<vec2> crowd(steady_senses(0.3f));
    std::vector<ObserverHandle> guards(40);
    std::vector<TargetHandle> targets(40);
    for (ObserverHandle& guard : guards) {
        guard = crowd.add_observer({{random.point<vec2>(50), random.point<vec2>(1)}});
    }

    std::map<std::pair<std::uint32_t, Id>, int> seen;
    const auto frame = [&] {
        for (const CrowdEvent& event : crowd.update(open_air, 0.1f)) {
            int& count = seen[{event.observer.index, event.target_id}];
            count += (event.events.sight_gained ? 1 : 0) - (event.events.sight_lost ? 1 : 0);
            REQUIRE((count == 0 || count == 1));
        }
    };
    for (Id id = 0; id < 4000; ++id) {
        TargetHandle& target = targets[random.below(targets.size())];
        crowd.remove(target);
        target = crowd.add_target({random.point<vec2>(50), id});
        CHECK(target.index < targets.size());
        if (id % 10 == 0) frame();
    }
    CHECK(crowd.stats().bytes < 300'000);
    for (const TargetHandle target : targets) crowd.remove(target);
    frame();
    CHECK((seen.size() > 5000 && crowd.stats().pairs == 0));
    CHECK(std::all_of(seen.begin(), seen.end(), [](const auto& entry) { return entry.second == 0; }));
}

TEST_CASE("a slot whose generations run out is retired", "[crowd]") {
    detail::Members<int, TargetHandle> pool;
    pool.set_generation(0, 0xFFFFFFFFU);
    pool.remove({0, 0xFFFFFFFFU});
    CHECK(pool.add(1).index == 1);
}

TEST_CASE("past the most members, adding gives nobody's handle", "[crowd]") {
    detail::Members<int, TargetHandle> pool;
    for (std::uint32_t i = 0; i < max_crowd_members - 1; ++i) pool.set_generation(i, 0);
    CHECK(pool.add(0));
    CHECK_FALSE(pool.add(0));
}

TEST_CASE("a tolerance or an age that is not finite makes a ray due in every frame", "[crowd]") {
    const CountedAsserts asserts;
    const float bad = GENERATE(not_a_number(), infinite());
    CrowdProfile profile;
    SECTION("the tolerance") { profile.tolerance = bad; }
    SECTION("the age") { profile.max_age_seconds = bad; }
    Standoff scene(steady_senses(), profile);
    scene.run(32);
    CHECK(scene.rays == 32);
    CHECK_THAT(scene.awareness().threat.level, about(32 * Standoff::dt / 5));
}

TEST_CASE("memory does not grow with huge targets or with new tuning", "[crowd]") {
    Senses senses = steady_senses();
    Standoff scene(senses);
    scene.crowd.add_target(vec2(1e30f, 0));
    const auto bytes_after = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            senses.vision.zones[0].cone.range *= 1.1f;
            scene.crowd.set_senses(0, senses);
            scene.run(1);
        }
        return scene.crowd.stats().bytes;
    };
    const std::size_t warm = bytes_after(10);
    CHECK(warm > sizeof scene.crowd);
    CHECK(bytes_after(100) == warm);
}

TEST_CASE("at the limit of pairs, one that is remembered still comes back into view", "[crowd]") {
    CrowdProfile profile = no_waiting();
    profile.max_pairs = 1;
    Standoff scene(steady_senses(), profile);
    scene.run(64);
    scene.target().position = {-10, 0};
    scene.crowd.add_target(vec2(10, 0));
    CHECK(scene.run(1) == "sight_lost");
    scene.target().position = {10, 0};
    CHECK(scene.run(1) == "sight_gained");
    CHECK(scene.crowd.stats().over_limit);
}

TEST_CASE("only observers that are awake count toward the limits, at four neighbours for each pair",
          "[crowd]") {
    CrowdProfile profile = no_waiting();
    profile.max_pairs = 10;
    Crowd<vec2> crowd(steady_senses(), profile);
    const int awake = GENERATE(40, 41);
    for (int i = 0; i < 100; ++i) crowd.add_observer({eye_2d, all_teams, 0, i < awake});
    SECTION("a target") { crowd.add_target(vec2(-10, 0)); }
    SECTION("a noise") { crowd.make_noise({{1, 0}, 10, 0}); }
    crowd.update(open_air, 0.01f);
    CHECK(crowd.stats().over_limit == (awake > 40));
}
