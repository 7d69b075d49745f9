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
    CHECK(guard.state.phase == Phase::investigate);
    CHECK(guard.log.back().position == vec2(6, 0));
    guard.notify(Mark::arrived);
    CHECK(guard.run(3) == "face face face");
    CHECK(glm::distance(guard.log.back().facing, vec2(heading(3 * 135))) < 1e-6f);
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
        CHECK(guard.run(1.125f) == (goal.x == 9 ? "move" : "face move"));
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

TEST_CASE("a changed route takes effect at the next step", "[melee]") {
    Waypoint<vec2> route[] = {{{30, 0}, 60}};
    Fighter guard;
    guard.profile.retry_seconds = 60;
    guard.situation.route = route;
    guard.run(1);
    const Mark mark = GENERATE(Mark::active, Mark::arrived, Mark::failed);  // the first leaves him walking
    guard.notify(mark);
    guard.run(1);

    SECTION("swapped") {
        guard.situation.route = beat;
        CHECK(guard.run(0.125f) == "move");
        CHECK(guard.log.back().position == beat[0].position);
    }
    SECTION("cleared, and given back") {
        guard.situation.route = {};
        CHECK(guard.run(0.125f) == (mark == Mark::active ? "stop" : ""));
        guard.situation.route = route;
        CHECK(guard.run(0.125f) == "move");
    }
    SECTION("moved by less than the repath distance") {
        guard.profile.repath_distance = 1;
        route[0].position.y = 1;
        CHECK(guard.run(1).empty());
    }
}

TEST_CASE("a waypoint's wait may be shortened on the way or at it", "[melee]") {
    Waypoint<vec2> route[] = {{{30, 0}, 60}, {{0, 30}}};
    Fighter guard;
    guard.situation.route = route;
    guard.run(1);
    const bool on_the_way = GENERATE(false, true);
    route[0].wait_seconds = 1;
    if (on_the_way) guard.run(1);
    guard.notify(Mark::arrived);
    CHECK(guard.run(1).empty());
    CHECK(guard.run(0.125f) == "move");
}

TEST_CASE("a changed search list takes effect at the next step", "[melee]") {
    std::vector<vec2> points{{1, 1}, {2, 2}};
    Fighter guard;
    guard.situation.search_points = points;
    guard.lead = {Alert::searching, {9, 9}};
    guard.run(1);
    guard.notify(Mark::arrived);
    REQUIRE(guard.run(2) == "face move");

    SECTION("swapped") {
        points[0] = {3, 3};
        CHECK(guard.run(0.125f) == "move");
        CHECK(guard.log.back().position == vec2(3, 3));
    }
    SECTION("cleared") {
        guard.situation.search_points = {};
        CHECK(guard.run(0.125f) == "stop");
        CHECK(guard.run(2) == "face face");
    }
    SECTION("in another order, with his point still in it") {
        std::swap(points[0], points[1]);
        CHECK(guard.run(1).empty());
    }
}

TEST_CASE("a move times out when he covers no ground, however often its path changes", "[melee]") {
    Fighter guard;
    guard.profile.weapon.range = 1;
    guard.profile.move_timeout_seconds = 5;
    guard.profile.repath_distance = GENERATE(0.f, 0.5f);
    const bool is_wedged = GENERATE(false, true);
    const bool changes_phase = GENERATE(false, true);

    int frames = 0;
    for (; frames < 400 && guard.state.travel != Travel::stuck; ++frames) {
        const float side = frames % 2 == 0 ? 1.f : -1.f;
        const float x = is_wedged ? 0.01f * side : static_cast<float>(frames) / 8;
        guard.situation.position = {x, 0};
        guard.lead = {
            changes_phase && side > 0 ? Alert::searching : Alert::detected, {x + 20, side}, true, 7};
        guard.run(0.125f);
    }
    CHECK(frames == (is_wedged ? 5 * 8 : 400));
}

TEST_CASE("stuck_distance says how much ground counts", "[melee]") {
    Fighter guard;
    guard.profile.move_timeout_seconds = 5;
    guard.profile.stuck_distance = GENERATE(3.5f, 4.5f);
    guard.situation.route = beat;
    for (int second = 0; second < 5; ++second) {
        guard.situation.position.x = static_cast<float>(second);
        guard.run(1);
    }
    CHECK((guard.state.travel == Travel::stuck) == (guard.profile.stuck_distance > 4));
}

TEST_CASE("he is told a waypoint's facing once, when he has arrived", "[melee]") {
    Waypoint<vec2> post[] = {{{30, 0}, GENERATE(0.f, 60.f), {0, 2}}};
    Fighter guard;
    guard.situation.route = post;
    CHECK(guard.run(1) == "move");
    guard.situation.position = {30, 0};
    CHECK(guard.run(5) == "stop face");
    CHECK(guard.log.back().facing == vec2(0, 2));
    REQUIRE(guard.standing() == "face");
    CHECK(standing_orders(guard.state)[0].facing == vec2(0, 2));

    SECTION("and again if it changes") {
        post[0].facing = {1, 0};
        CHECK(guard.run(5) == "face");
    }
    SECTION("and again after a stagger") {
        guard.tell(Signal::hit);
        CHECK(guard.standing() == "play:hit");
        CHECK(guard.run(5) == "face");
    }
    SECTION("unless it is none") {
        post[0].facing.y = GENERATE(0.f, not_a_number());
        CHECK(guard.run(5).empty());
        CHECK(guard.standing().empty());
    }
}

TEST_CASE("a shift of origin changes no command but its position", "[melee]") {
    const vec2 offset(5000, -5000);
    Waypoint<vec2> route[] = {{{30, 0}}};
    Fighter guard;
    guard.profile.move_timeout_seconds = 5;
    guard.situation.route = route;
    guard.lead = {GENERATE(Alert::unaware, Alert::searching), {30, 0}};
    guard.run(3);
    CHECK(shift_origin(guard.state, {infinite(), 0}).goal == vec2(30, 0));
    Melee<vec2> far_clue = guard.state;
    far_clue.clue = {3e38f, 0};
    far_clue = shift_origin(far_clue, {3e38f, 0});
    CHECK((far_clue.clue.x == 3e38f && far_clue.goal.x == 3e38f));  // each moves if it can

    guard.state = shift_origin(guard.state, offset);
    CHECK(standing_orders(guard.state)[0].position == vec2(5030, -5000));
    for (vec2* place : {&route[0].position, &guard.lead.position, &guard.situation.position})
        *place += offset;
    CHECK(guard.run(1.875f).empty());
    CHECK(guard.run(0.125f) == "stop");  // the shift was no ground covered
}

TEST_CASE("a waypoint that moves under his feet ends his walk, and does not restart his wait", "[melee]") {
    Waypoint<vec2> route[] = {{{100, 0}, 2, {0, 1}}, {{0, 100}}};
    Fighter guard;
    guard.profile.arrive_distance = 10;
    guard.situation.route = route;
    CHECK(guard.run(1) == "move");
    route[0].position = {5, 0};
    CHECK(guard.run(1) == "stop face");
    route[0].position = {0, 5};
    CHECK(guard.run(1.125f) == "move");
    CHECK(guard.log.back().facing == vec2(0, 0));
}

TEST_CASE("he stops when his waypoint is no longer finite", "[melee]") {
    Waypoint<vec2> route[] = {{{100, 0}}};
    Fighter guard;
    guard.situation.route = route;
    guard.run(1);
    route[0].position.x = not_a_number();
    CHECK(guard.run(1) == "stop");
}

TEST_CASE("with no stuck_distance, the larger of his two tolerances says how much ground counts", "[melee]") {
    Fighter guard;
    guard.profile.arrive_distance = GENERATE(5.f, 20.f);
    guard.profile.repath_distance = 25 - guard.profile.arrive_distance;
    guard.spot(400);
    guard.run(20);
    guard.situation.position = {15, 0};
    CHECK(guard.run(10) == "stop");
}

TEST_CASE("a chase that falls short tries again after retry_seconds", "[melee]") {
    Fighter guard;
    guard.profile.retry_seconds = 0.25f;
    guard.spot(400);
    guard.run(1);
    guard.notify(Mark::arrived);
    CHECK(guard.run(0.25f).empty());
    CHECK(guard.run(0.125f) == "move");
}
