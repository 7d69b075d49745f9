// When observers take turns or a limit is near, each still gets what he is owed.

#include "support/crowd.hpp"

namespace {

CrowdProfile limit_of(std::uint32_t pairs) {
    CrowdProfile profile;
    profile.max_pairs = pairs;
    return profile;
}

}  // namespace

TEST_CASE("everyone has his turn within notice_seconds, whatever the length of a frame", "[crowd]") {
    CrowdProfile profile;
    profile.notice_seconds = 0.125f;
    for (int start = 0; start < 10; ++start) {
        Crowd<vec2> crowd(steady_senses(), profile);
        for (int i = 0; i < 50; ++i) crowd.add_observer({eye_2d});
        for (int frame = 0; frame < start; ++frame) crowd.update(open_air, 0.045f);
        crowd.add_target(vec2(10, 0));
        for (int frame = 0; frame < 3; ++frame) crowd.update(open_air, 0.045f);
        CHECK(crowd.stats().pairs == 50);
    }
}

TEST_CASE("a sweeping eye loses a target at once, even in a frugal crowd", "[crowd]") {
    Standoff scene(steady_senses(), CrowdProfile::frugal());
    scene.observer().eye.sweep.high = degrees(1);
    scene.run(10);
    scene.target().light = 0;
    CHECK(scene.run(1) == "sight_lost");
}

TEST_CASE("a meter that is nearly full and hardly moves still takes its turns", "[crowd]") {
    Standoff scene(steady_senses(1), CrowdProfile::frugal());
    scene.crowd.update(open_air, 1 - 0x1p-21f);
    scene.target().light = 1e-8f;
    CHECK(scene.run(1).empty());
    scene.target().light = 0;
    CHECK(scene.run(13) == "sight_lost");
}

TEST_CASE("a change of light between two turns counts from halfway, so on average it is on time", "[crowd]") {
    double frames_ahead = 0;
    for (int start = 16; start < 16 + 32; ++start) {
        Standoff scene(steady_senses(10), CrowdProfile::frugal());
        Standoff unchanged = scene;
        scene.run(start);
        scene.target().light = 0.5f;
        scene.run(32);
        unchanged.run(start + 32 / 2);
        frames_ahead += 640 * double{scene.awareness().threat.level - unchanged.awareness().threat.level};
    }
    CHECK_THAT(frames_ahead / 32, about(0, 0.5));
}

TEST_CASE("the longest waits get only their share, so a detection comes on time", "[crowd]") {
    CrowdProfile profile;
    profile.ray_budget = 4;
    Standoff scene(steady_senses(1), profile);
    for (int i = 0; i < 110; ++i) scene.crowd.find(scene.crowd.add_target(vec2(10, 0)))->light = 0.001f;
    scene.run(64);
    CHECK(scene.awareness().alert == Alert::detected);
}

TEST_CASE("at the limit of pairs, one that is remembered still comes back into view", "[crowd]") {
    Standoff scene(steady_senses(), limit_of(1));
    scene.run(64);
    scene.target().position = {-10, 0};
    scene.crowd.add_target(vec2(10, 0));
    scene.crowd.add_target(vec2(11, 0));
    CHECK(scene.run(1) == "sight_lost");
    scene.target().position = {10, 0};
    scene.crowd.make_noise({{500, 0}, 1});
    CHECK(scene.run(1) == "sight_gained");
    CHECK(scene.crowd.stats().over_limit);
}

TEST_CASE("only observers who are awake count toward the limits, at four neighbours for each pair",
          "[crowd]") {
    Crowd<vec2> crowd(steady_senses(), limit_of(10));
    const int awake = GENERATE(40, 41);
    for (int i = 0; i < 100; ++i) crowd.add_observer({eye_2d, all_teams, 0, i < awake});
    SECTION("a target") { crowd.add_target(vec2(-10, 0)); }
    SECTION("a noise") { crowd.make_noise({{1, 0}, 10, 0}); }
    crowd.update(open_air, 0.01f);
    CHECK(crowd.stats().over_limit == (awake > 40));
}

TEST_CASE("an observer who is far from all targets has no neighbours", "[crowd]") {
    Crowd<vec2> crowd(steady_senses(), limit_of(1));
    const vec2 place = GENERATE(vec2(31, 0), vec2(0, -31), vec2(1e30f, 0));
    for (int i = 0; i < 100; ++i) crowd.add_observer({eye_2d});
    crowd.add_target(place);
    crowd.update(open_air, 0.01f);
    CHECK_FALSE(crowd.stats().over_limit);
}

TEST_CASE("rays of sight that are out leave sounds their whole limit", "[crowd]") {
    Standoff scene(steady_senses(), limit_of(2));
    REQUIRE(scene.crowd.plan(Standoff::dt).size() == 1);
    scene.crowd.make_noise({{0, 3}, 10});
    CHECK(scene.run(1) == "became_suspicious");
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

TEST_CASE("a newcomer is credited only with time in which nobody looked, so on average he is on time",
          "[crowd]") {
    const int others = GENERATE(0, 1, 99);
    double frames_ahead = 0;
    for (int start = 0; start < 64; ++start) {
        Standoff scene(steady_senses(10), CrowdProfile::frugal());
        for (int i = 0; i < others; ++i) scene.crowd.add_observer({{{500, 0}, {1, 0}}});
        scene.target().position = {-10, 0};
        scene.run(start);
        scene.target().position = {10, 0};
        scene.run(32);
        frames_ahead += 640 * double{scene.awareness().threat.level} - 32;
    }
    CHECK_THAT(frames_ahead / 64, about(0, others == 0 ? 1e-4 : 0.6));
}

TEST_CASE("news does not swallow what happened during a frugal rest", "[crowd]") {
    Senses senses = steady_senses(1);
    senses.awareness.suspicious_level = 0.05f;
    senses.awareness.calm_level = 0;
    Standoff scene(senses, CrowdProfile::frugal());
    CHECK(scene.run(5) == "sight_gained");
    scene.crowd.apply(scene.guard, scene.thief, reveal(vec2(10, 0), 7));
    CHECK(scene.run(1) == "became_suspicious detected");
}
