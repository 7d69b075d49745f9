#include "support/fighter.hpp"

namespace {

/// Runs for a while, and names each progress as it first appears.
std::string progress_during(Fighter& guard, float seconds) {
    std::string story;
    std::string last;
    for (long frame = std::lround(seconds * 8); frame > 0; --frame) {
        guard.run(0.125f);
        const char* now = name(progress_of(guard.state));
        if (std::exchange(last, now) != now) add_word(story, now);
    }
    return story;
}

}  // namespace

TEST_CASE("he is on the way until he has arrived at a clue and looked about", "[melee]") {
    const vec2 points[] = {{1, 1}, {2, 2}};
    Fighter guard;
    guard.situation.search_points = points;
    CHECK(progress_during(guard, 1) == "none");
    guard.lead = {GENERATE(Alert::suspicious, Alert::searching), {400, 0}, false, 7};
    CHECK(progress_during(guard, 5) == "on_the_way");
    guard.situation.position = {400, 0};
    CHECK(progress_during(guard, 0.875f) == "on_the_way");
    CHECK(progress_during(guard, 2) == "finished");

    SECTION("a failed search point changes nothing") {
        guard.notify(Mark::failed);
        CHECK(progress_during(guard, 60) == "finished");
    }
    SECTION("the clue moves") {
        guard.lead.position = {0, 400};
        CHECK(progress_during(guard, 5) == "on_the_way");
    }
    SECTION("another lead at the same place gets its own look") {
        guard.lead.target = 8;
        CHECK(progress_during(guard, 0.875f) == "on_the_way");
        CHECK(progress_during(guard, 1) == "finished");
    }
    SECTION("he calms") {
        guard.lead = {};
        CHECK(progress_during(guard, 1) == "none");
    }
}

TEST_CASE("a lead is unreachable from a failed move, across retries, until something changes", "[melee]") {
    Fighter guard;
    guard.profile.arrive_distance = 10;
    guard.lead = {GENERATE(Alert::suspicious, Alert::searching, Alert::detected), {400, 0}, true, 7};
    const bool is_chase = guard.lead.alert == Alert::detected;
    const std::string hopeful = "on_the_way";
    CHECK(progress_during(guard, 1) == hopeful);
    if (GENERATE(false, true)) {
        guard.notify(Mark::failed);
    } else {
        guard.run(29);
    }
    CHECK(progress_of(guard.state) == Progress::unreachable);

    SECTION("another lead, even during the pause") {
        guard.lead.target = 8;
        CHECK(progress_during(guard, 5) == hopeful);
        CHECK(guard.log.back().order == Order::move);
        CHECK(guard.log.back().target == 8);
        return;
    }
    for (const float y : {20.f, -20.f}) {
        guard.lead.position.y = y;
        CHECK(progress_during(guard, 2) == "unreachable");
    }
    SECTION("a stagger is no change") {
        guard.tell(Signal::hit);
        CHECK(progress_during(guard, 5) == "unreachable");
    }
    SECTION("he covers ground") {
        guard.situation.position = {11, 0};
        CHECK(progress_during(guard, 1) == hopeful);
    }
    SECTION("he gets there") {
        guard.situation.position = guard.lead.position;
        CHECK(progress_during(guard, 5) == (is_chase ? "finished" : "on_the_way finished"));
    }
    SECTION("he gives up") {
        guard.lead = {};
        CHECK(progress_during(guard, 1) == "none");
    }
}

TEST_CASE("a chase that arrives without bringing him within range has failed", "[melee]") {
    Fighter guard;
    guard.profile.retry_seconds = GENERATE(0.f, 1.f);
    guard.spot(400);
    guard.run(1);
    std::string expected = "unreachable";
    SECTION("under a balcony") { guard.lead.visible = GENERATE(false, true); }
    SECTION("under a target who paces") { guard.lead.position.y = 5; }
    SECTION("at a fence") {
        guard.situation.position = {400, 0};
        guard.situation.can_strike = false;
    }
    SECTION("but not at the place where he lost sight of him") {
        guard.situation.position = {390, 0};
        guard.lead.visible = false;
        expected = "on_the_way";
    }
    SECTION("nor when the target has run on") {
        guard.situation.position = {390, 0};
        guard.spot(900);
        expected = "on_the_way";
    }
    guard.notify(Mark::arrived);
    CHECK(progress_during(guard, 5) == expected);
}

TEST_CASE("a fight in range is finished, and a cornered archer's target is not unreachable", "[melee]") {
    Fighter guard;
    guard.profile.weapon.least_range = GENERATE(0.f, 120.f);
    guard.spot(100);
    CHECK(progress_during(guard, 40) == "finished");
    guard.spot(400);
    guard.run(2);
    CHECK(progress_during(guard, 5) == "on_the_way");
}

TEST_CASE("after a knock-out he sets out afresh from wherever he lies", "[melee]") {
    const Waypoint<vec2> route[] = {{{100, 0}, 5, {0, 1}}, {{0, 100}}};
    Fighter guard;
    guard.situation = {{100, 0}, route};
    guard.run(1);
    guard.spot(GENERATE(150.f, 900.f));
    guard.run(GENERATE(0.f, 1.5f, 30.f));
    guard.tell(Signal::abort);
    CHECK(progress_of(guard.state) == Progress::none);
    CHECK_FALSE(guard.state.hitbox_on);
    CHECK_FALSE(guard.state.in_reach);

    guard.situation.position = {-50, -50};
    guard.lead = {};
    CHECK(guard.run(100).empty());
    guard.tell(Signal::resume);
    guard.profile.sheathe_on_giving_up = false;
    CHECK(guard.run(29) == "move");
    CHECK(guard.log.back().position == route[0].position);
}

TEST_CASE("a retry ends unreachable by arriving, but not by a push that came before it", "[melee]") {
    Fighter guard;
    guard.lead = {Alert::suspicious, {400, 0}, false, 7};
    guard.run(1);
    guard.notify(Mark::failed);
    guard.situation.position = {0, 50};
    guard.lead.position = {410, 0};
    CHECK(progress_during(guard, 2) == "unreachable");
    REQUIRE(guard.state.travel == Travel::moving);
    guard.notify(Mark::arrived);
    CHECK(progress_during(guard, 2) == "on_the_way finished");
}
