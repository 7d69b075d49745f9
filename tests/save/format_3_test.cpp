// Saves of format 3 open whole, and carry on as a player would expect.

#include "save/fixtures.hpp"
#include "support/crowd.hpp"

namespace {

template <class State>
State from_format_3(const std::string& name, State state = State()) {
    REQUIRE_FALSE(load(state, fixture(name, 3)));
    if constexpr (save_version == 3) CHECK((save(state) == fixture(name, 3)));
    return state;
}

// Saved between plan and resolve, after 84 frames of 1/64 s. All have the recommended profile, and face +X.
// Observer n has id 100 + n, and stands 1000 n along y.
//
//   0  is a guard who has drawn a sword, and is winding up at thief 7, who stands 1 ahead
//   1  is a guard on the way to a waypoint 5 ahead, and a noise of kind 9 has just come from 2 behind
//   2  is a camera that has swept from its mount's facing to the end of its arc
//   3  is a guard who has just been knocked out
template <class Vec>
void check_format_3_level(const std::string& type) {
    INFO(type);
    const auto observer = [](std::uint32_t row) { return ObserverHandle{row, 1}; };
    const auto nothing_blocks = [](Vec, Vec) { return false; };
    const auto orders_of = [](const Crowd<Vec>& crowd, ObserverHandle guard) {
        std::string orders;
        for (const Command<Vec>& command : crowd.commands(guard))
            orders += name(command.order) + std::string(" ");
        return orders;
    };
    Crowd<Vec> empty;
    empty.set_guard_profile(0, GuardProfile::recommended());

    Crowd<Vec> level = from_format_3("level_" + type, empty);
    CHECK((level.melee(observer(1)).travel == Travel::moving && level.melee(observer(1)).goal.x == 5));
    CHECK(level.camera(observer(2)).pan_degrees == 30);
    CHECK((level.awareness(observer(3)).unconscious && level.melee(observer(3)).phase == Phase::suspended));
    level.resolve();
    CHECK(orders_of(level, observer(0)) == "weapon_in_hand equipped play ");
    CHECK((level.awareness(observer(1)).memory.kind == 9 &&
           level.awareness(observer(1)).memory.strength == 0.75f));
    level.update(nothing_blocks, 0.3f);
    CHECK(orders_of(level, observer(0)) == "hitbox_on ");

    Crowd<Vec> elsewhere = empty;
    const TargetHandle thief = elsewhere.add_target(*level.find(level.find_target(7)));
    const Arrival arrival = load_observer(elsewhere, fixture("lone_guard_" + type, 3));
    REQUIRE((!arrival.error && arrival.unmatched == 0));
    CHECK(elsewhere.awareness(arrival.observer, thief).alert == Alert::detected);
    CHECK(elsewhere.melee(arrival.observer).phase == Phase::attack);

    const auto guard = from_format_3<Guard<Vec>>("guard_" + type);  // The same as observer 0.
    CHECK((guard.id == 100 && guard.melee.phase == Phase::attack && guard.facing.x == 1));
    CHECK((lead_of(guard).target == 7 && lead_of(guard).alert == Alert::detected));
}

}  // namespace

TEST_CASE("small states of format 3 open whole", "[save]") {
    CHECK(from_format_3<Threat>("threat") == Threat{0.5f, 0, 2, false, true});
    CHECK(from_format_3<Camera>("camera") == Camera{-30, 0.25, false, true, -1, 2, -12, 1.5});
    CHECK(from_format_3<SlotClaim>("slot_claim") == SlotClaim{true, false, 7, 1.5, 3});

    const auto aware = from_format_3<Awareness<vec3>>("awareness");
    CHECK((aware.alert == Alert::searching && aware.alarm_seconds == 9 && aware.provoked_seconds == 2));
    CHECK(aware.memory ==
          Memory<vec3>{true, Sense::report, 2, {1, 2, 3}, {4, 5, 6}, 7, 3, 4, 0.5f, 1, 0.25f});
    CHECK(aware.pursuit == Pursuit<vec3>{Progress::unreachable, 1, true, true, {7, 8, 9}, 4, 5, true});

    const auto melee = from_format_3<Melee<vec3>>("melee");
    CHECK((melee.phase == Phase::chase && melee.target == 7 && melee.passed_over == 8 && melee.turned_back));
    CHECK((melee.goal == vec3(1, 2, 3) && melee.position == vec3(4, 5, 6) && melee.eye_to_feet.z == -1.5f));
    CHECK(
        (melee.heading.y == 1 && melee.aim.x == 1 && melee.lead_radius == 0.5f && melee.retreat_speed == -1));
    CHECK((melee.circling_speed == 2.5f && melee.z_is_up));
    CHECK((melee.cooldown_seconds == 2 && melee.poise_seconds == 3 && melee.backed_seconds == 4));
}

TEST_CASE("a level of format 3 opens whole and plays on", "[save]") {
    check_format_3_level<vec2>("vec2");
    check_format_3_level<vec3>("vec3");
    check_format_3_level<dvec2>("dvec2");
    check_format_3_level<dvec3>("dvec3");
}
