#include "support/test.hpp"

#include <wary/save.hpp>

#include "support/squad.hpp"

namespace {

/// The first guard sees the thief, and shouts as far as 20. The second looks away. Neither can walk.
struct Earshot : Squad {
    explicit Earshot(float gap) {
        speed = 0;
        thief_position() = {15, 0};
        add_guard({0, 0}, {1, 0});
        add_guard({-gap, 0}, {-1, 0});
    }

    void run_to_shout() {
        REQUIRE(run_until(5, [&] { return !calls(0).empty(); }) < 5);
    }
};

}  // namespace

TEST_CASE("a guard shouts on detecting, and an ally comes and fights", "[crowd]") {
    Earshot post(10);
    post.run_to(0, Alert::detected);
    CHECK(post.calls(0) == std::vector{post.frames});
    CHECK(post.events.back().second.target == post.thief);
    CHECK(post.events.back().second.target_id == Squad::thief_id);
    CHECK(post.alert(1) == Alert::unaware);

    post.frame();
    CHECK(post.alert(1) == Alert::searching);
    CHECK(post.melee(1).goal == vec2(15, 0));
    post.speed = 4;
    post.run(12);
    CHECK(post.blows(1) > 0);
}

TEST_CASE("a shout carries as far as the voice, and half as far through a wall", "[crowd]") {
    const float voice = GENERATE(0.5f, 1.f, 2.f);
    const bool has_wall = GENERATE(false, true);
    const float share = GENERATE(0.95f, 1.05f);
    Earshot post(20 * voice * (has_wall ? 0.5f : 1) * share);
    post.profile.voice = voice;
    post.crowd.set_guard_profile(0, post.profile);
    if (has_wall) post.walls = {{{-2, -9}, {-1, 9}}};
    post.run(1);
    CHECK(post.alert(1) == (share < 1 ? Alert::searching : Alert::unaware));
}

TEST_CASE("a guard shouts every shout_seconds while the target is detected, and then stops", "[crowd]") {
    Earshot post(10);
    post.crowd.set_can_move(post.members[0], false);
    post.run(10);
    const std::vector<int> calls = post.calls(0);
    REQUIRE(calls.size() == 4);
    for (std::size_t i = 1; i < 4; ++i) CHECK(calls[i] - calls[i - 1] == 180);

    post.thief_position() = {0, 900};
    post.run(90);
    CHECK(post.calls(0) == calls);
    CHECK(post.alert(0) == Alert::unaware);
    CHECK(post.alert(1) == Alert::unaware);
}

TEST_CASE("nobody comes when there is no shout, or it is not for them", "[crowd]") {
    Earshot post(10);
    SECTION("the guard is silent") {
        post.profile.voice = 0;
        post.crowd.set_guard_profile(0, post.profile);
    }
    SECTION("the guard is only suspicious") {
        post.run_to(0, Alert::suspicious);
        post.thief_position() = {0, 900};
    }
    SECTION("the guard is held in a takedown") { post.crowd.apply(post.members[0], Signal::abort); }
    SECTION("the guard is killed by the first blow") {
        post.crowd.apply(post.members[0], post.thief, damage_from(vec2(1, 0), Squad::thief_id));
        post.crowd.apply(post.members[0], Signal::death);
    }
    SECTION("a plain observer detects the thief") {
        post.crowd.remove(post.members[0]);
        post.crowd.add_observer({eye_2d});
    }
    SECTION("the ally is knocked out") { post.crowd.apply(post.members[1], KnockOut{}); }
    SECTION("the ally does not watch the thief's team") { post.crowd.find(post.members[1])->watches = 2; }
    SECTION("the ally is a camera") {
        post.crowd.remove(post.members[1]);
        post.members.pop_back();
        post.add_camera({-5, 0}, {-1, 0});
    }
    post.run(4);
    CHECK(post.story(1).empty());
}

TEST_CASE("a shout tells only where the target was seen, and is not passed on", "[crowd]") {
    Earshot post(15);
    post.add_guard({-30, 0}, {-1, 0});
    post.walls = {{{10, 1}, {11, 9}}};
    post.run_to_shout();
    post.thief_position() = {15, 3};
    post.run(5);
    CHECK(post.awareness(1).memory.position == vec2(15, 0));
    CHECK(post.story(1) == "became_suspicious search_began");
    CHECK(post.story(2).empty());
}

TEST_CASE("a shout is not lost to a load or to late rays, and no disguise muffles it", "[crowd]") {
    Earshot post(10);
    post.crowd.set_disguise(post.members[1], post.thief, 0, 0);
    post.run_to_shout();
    if (GENERATE(false, true)) CHECK_FALSE(post.crowd.plan(Squad::dt).empty());
    REQUIRE_FALSE(load(post.crowd, save(post.crowd)));
    post.run(0.1f);
    CHECK(post.alert(1) == Alert::searching);
}

TEST_CASE("a guard who is stabbed from behind shouts, and so does one who finds the target again",
          "[crowd]") {
    Earshot post(10);
    post.thief_position() = {0, 900};
    post.crowd.apply(post.members[0], post.thief, damage_from(vec2(-1, 0), Squad::thief_id));
    post.crowd.apply(post.members[0], Signal::hit);
    post.run(4);
    CHECK(post.calls(0) == std::vector{1});
    CHECK(post.awareness(1).memory.position == vec2(-1, 0));

    post.thief_position() = post.eye(0).position + 3.f * post.eye(0).facing;
    post.run_to(0, Alert::detected);
    CHECK(post.calls(0) == std::vector{1, post.frames});
}

TEST_CASE("a shout that is cut off before it reaches an ear tells nothing", "[crowd]") {
    Earshot post(10);
    post.run_to_shout();
    SECTION("knocked out") { post.crowd.apply(post.members[0], KnockOut{}); }
    SECTION("removed") { post.crowd.remove(post.members[0]); }
    post.run(1);
    CHECK(post.story(1).empty());
}
