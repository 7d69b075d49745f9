#include "support/fighter.hpp"

namespace {

const Waypoint<vec2> beat[] = {{{100, 0}, 2}, {{100, 100}, 0}, {{0, 100}, 0}};

}  // namespace

TEST_CASE("a patrol walks its route in a loop, with its waits", "[melee]") {
    Fighter guard;
    CHECK(guard.run(1).empty());
    guard.situation.route = beat;
    CHECK(guard.run(5) == "move");
    guard.notify(Mark::arrived);
    CHECK(guard.run(2).empty());
    for (const std::size_t next : {1U, 2U, 0U}) {
        CHECK(guard.run(0.25f) == "move");
        CHECK(guard.log.back().position == beat[next].position);
        guard.notify(Mark::arrived);
    }
}

TEST_CASE("a move ends by distance when the engine sends no notify", "[melee]") {
    Fighter guard;
    guard.profile.arrive_distance = 5;
    guard.situation = {{94, 0}, beat};
    CHECK(guard.run(1) == "move");
    guard.situation.position = {95, 0};
    CHECK(guard.run(2.125f) == "stop move");
}

TEST_CASE("a failed or endless move is followed by a pause and the next waypoint", "[melee]") {
    Fighter guard;
    guard.state.waypoint = 4;  // from a longer route
    guard.situation.route = beat;
    guard.run(0.125f);
    SECTION("failed") { guard.notify(Mark::failed); }
    SECTION("timed out") { CHECK(guard.run(29.875f) == "stop"); }
    CHECK(guard.run(1).empty());
    CHECK(guard.run(0.125f) == "move");
    CHECK(guard.log.back().position == beat[2].position);
}

TEST_CASE("a waypoint that is not finite is never ordered", "[melee]") {
    const Waypoint<vec2> route[] = {{{not_a_number(), 0}}, {{5, 5}}};
    Fighter guard;
    guard.situation.route = route;
    CHECK(guard.run(2) == "move");
    CHECK(guard.log[0].position == vec2(5, 5));
}

TEST_CASE("a chase moves again only when the lead has moved far enough, or after a failure", "[melee]") {
    Fighter guard;
    guard.profile.repath_distance = 50;
    guard.spot(400);
    guard.run(1);
    guard.spot(450);
    CHECK(guard.run(1).empty());
    guard.spot(451);
    CHECK(guard.run(1) == "move");

    guard.notify(Mark::failed);
    guard.spot(GENERATE(451.f, 900.f));
    CHECK(guard.run(1).empty());
    CHECK(guard.run(0.125f) == "move");
}

TEST_CASE("he investigates a place and stays there, until he returns to his route", "[melee]") {
    Fighter guard;
    guard.state.waypoint = 1;
    guard.situation.route = beat;
    guard.run(1);
    guard.lead = {Alert::suspicious, {6, 0}};
    CHECK(guard.run(1) == "move");
    CHECK((guard.state.phase == Phase::investigate && guard.log.back().position == vec2(6, 0)));
    guard.notify(Mark::arrived);
    CHECK(guard.run(5).empty());
    guard.lead = {};
    CHECK(guard.run(1) == "move");
    CHECK(guard.log.back().position == beat[1].position);
}

TEST_CASE("a search tries the last known place, then the caller's points in turn", "[melee]") {
    const vec2 points[] = {{1, 1}, {2, 2}};
    Fighter guard;
    guard.situation.search_points = points;
    guard.lead = {Alert::searching, {9, 9}};
    for (const vec2 goal : {vec2(9, 9), points[0], points[1], points[0]}) {
        CHECK(guard.run(1.125f) == "move");
        CHECK(guard.log.back().position == goal);
        guard.notify(Mark::arrived);
    }
    guard.lead.position = {7, 7};
    guard.run(0.125f);
    CHECK(guard.log.back().position == vec2(7, 7));
    guard.notify(Mark::arrived);
    guard.run(1.125f);
    CHECK(guard.log.back().position == points[0]);
    guard.lead = {};
    CHECK(guard.run(1) == "stop");
}

TEST_CASE("on giving up he keeps his weapon out, or sheathes it", "[melee]") {
    Fighter guard;
    guard.arm();
    guard.situation.route = beat;
    guard.profile.sheathe_on_giving_up = GENERATE(false, true);
    CHECK(guard.run(2) == (guard.profile.sheathe_on_giving_up ? "play:sheathe weapon_away move" : "move"));
    CHECK(guard.state.equipped != guard.profile.sheathe_on_giving_up);
}
