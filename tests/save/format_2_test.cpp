// Saves of format 2 open whole, and carry on as a player would expect.

#include "save/fixtures.hpp"
#include "support/crowd.hpp"

namespace {

template <class State>
State from_format_2(const std::string& name, State state = State()) {
    REQUIRE_FALSE(load(state, fixture(name, 2)));
    if constexpr (save_version == 2) CHECK((save(state) == fixture(name, 2)));
    return state;
}

// Saved between plan and resolve, 3 seconds in. Detection takes 5 seconds. Guard n has id 100 + n, and stands
// 1000 n along y. His thief has id n and kind n + 1, and started 10 in front of him.
//
//   0  has watched a thief who walks along y at 1 a second, with half disguise and a quarter for sound
//   1  was told at the start of a thief behind him; a noise of kind 9 and radius 20 has come 10 to him
//   2  has just been knocked out
//   3  his thief has just been removed, and guard 0 has made a noise of kind 8 near him
template <class Vec>
void check_format_2_scene(const std::string& type) {
    INFO(type);
    const auto guard = [](std::uint32_t row) { return ObserverHandle{row, 1}; };
    const auto thief = [](std::uint32_t row) { return TargetHandle{row, 1}; };
    const auto nothing_blocks = [](Vec, Vec) { return false; };
    Crowd<Vec> crowd = from_format_2("mid_frame_" + type, Crowd<Vec>(steady_senses()));
    const Span<const CrowdEvent> events = crowd.resolve();
    REQUIRE(events.size() >= 3);
    CHECK((events[0].observer_id == 102 && events[0].events.forgotten));
    CHECK((events[1].target_id == 3 && events[1].events.forgotten));
    CHECK((events[2].observer_id == 101 && words(events[2].events) == "became_suspicious heard"));
    CHECK((crowd.find(thief(0))->kind == 1 && crowd.find(thief(0))->points[1].weight == 3 &&
           crowd.find(thief(3)) == nullptr));
    CHECK_THAT(crowd.awareness(guard(0), thief(0)).threat.level, about(3 * 0.5 / 5));
    CHECK(crowd.awareness(guard(0), thief(0)).memory.position.y == 177.f / 64);  // Its last clear ray.
    CHECK((crowd.awareness(guard(1), thief(1)).alert == Alert::searching &&
           crowd.awareness(guard(1), thief(1)).memory.age == 3));
    CHECK((crowd.awareness(guard(1)).memory.kind == 9 && crowd.awareness(guard(1)).memory.strength == 0.5f));
    CHECK(crowd.awareness(guard(2)).unconscious);

    crowd.update(nothing_blocks, 6.9f);
    CHECK((crowd.awareness(guard(3)).memory.kind == 8 && crowd.lead(guard(0)).alert == Alert::suspicious));
    crowd.update(nothing_blocks, 0.2f);
    CHECK(crowd.lead(guard(0)).alert == Alert::detected);

    Crowd<Vec> elsewhere(steady_senses());
    const TargetHandle known = elsewhere.add_target({Vec(-10), 0});
    const Arrival arrival = load_observer(elsewhere, fixture("observer_" + type, 2));
    REQUIRE((!arrival.error && arrival.unmatched == 0));
    CHECK_THAT(elsewhere.awareness(arrival.observer, known).threat.level, about(191.0 / 64 * 0.5 / 5));
    elsewhere.make_noise({Vec(0), 10}, known);
    elsewhere.update(nothing_blocks, 1e-6f);
    CHECK_THAT(elsewhere.awareness(arrival.observer, known).threat.level,
               about(191.0 / 64 * 0.5 / 5 + 0.25 * 0.5, 1e-4));
}

}  // namespace

TEST_CASE("small states of format 2 open whole", "[save]") {
    const auto threat = from_format_2<Threat>("threat");
    CHECK((threat.level == 0.5f && threat.unseen_seconds == 2 && !threat.seen && threat.detected));

    const auto camera = from_format_2<Camera>("camera");
    CHECK((camera.pan_degrees == -30 && camera.rested == 0.25 && !camera.rising && camera.tracking));
    CHECK((camera.swept_low_degrees == -1 && camera.swept_high_degrees == 2));

    const auto claim = from_format_2<SlotClaim>("slot_claim");
    CHECK((claim.wanted && !claim.granted && claim.target == 7 && claim.seconds == 1.5 && claim.turns == 3));

    const auto aware = from_format_2<Awareness<vec3>>("awareness");
    const Memory<vec3>& memory = aware.memory;
    const Pursuit<vec3>& pursuit = aware.pursuit;
    CHECK((aware.alert == Alert::searching && aware.threat.level == 0.75f + 0.125f &&
           aware.alarm_seconds == 9));
    CHECK((aware.provoked_seconds == 0 && aware.discovery == Discovery::to_visit && aware.was_told &&
           !aware.unconscious));
    CHECK((memory.known && memory.sense == Sense::report && memory.relays == 2 && memory.target == 7));
    CHECK((memory.position == vec3(1, 2, 3) && memory.velocity == vec3(4, 5, 6) && memory.age == 3));
    CHECK((memory.kind == 4 && memory.strength == 0.75f && memory.extra_seconds == 1.25));
    CHECK((pursuit.abandoned && pursuit.progress == Progress::on_the_way && pursuit.place == vec3(7, 8, 9)));
    CHECK((pursuit.walked_seconds == 4 && pursuit.failed_seconds == 5 && pursuit.failed));

    const auto melee = from_format_2<Melee<vec3>>("melee");
    CHECK((melee.phase == Phase::back_off && melee.cause == Cause::too_close &&
           melee.travel == Travel::moving));
    CHECK((melee.weapon_in_hand && !melee.equipped && !melee.hitbox_on && melee.engaged && !melee.in_reach));
    CHECK((melee.marks == 2 && melee.action == 3 && melee.weapon == 4 && melee.waypoint == 5 &&
           melee.search_point == 6));
    CHECK((melee.target == 7 && melee.lead_position == vec3(1) && melee.clue == vec3(2) &&
           melee.goal == vec3(3)));
    CHECK((melee.has_anchor && melee.anchor == vec3(4) && melee.facing == vec3(5) &&
           melee.progress == Progress::unreachable));
    CHECK((melee.action_seconds == 0.75 && melee.pause_seconds == 0.5 && melee.immunity_seconds == 0.25));
}

TEST_CASE("a scene of format 2 carries on, with every vector type", "[save]") {
    check_format_2_scene<glm::vec2>("vec2");
    check_format_2_scene<glm::vec3>("vec3");
    check_format_2_scene<glm::dvec2>("dvec2");
    check_format_2_scene<glm::dvec3>("dvec3");
}
