#include "save/fixtures.hpp"
#include "support/heist.hpp"

namespace {

/// Opens it, and takes it through the newest format too.
template <class State>
State opened(const std::string& name, State state = State()) {
    State again = state;
    REQUIRE_FALSE(load(state, fixture(name)));
    REQUIRE_FALSE(load(again, save(state)));
    return again;
}

}  // namespace

TEST_CASE("small states of format 1 open whole", "[save]") {
    const auto threat = opened<Threat>("threat");
    CHECK((threat.level == 0.5f && threat.unseen_seconds == 2 && !threat.seen && threat.detected));

    const auto camera = opened<Camera>("camera");
    CHECK((camera.pan_degrees == -30 && camera.rested == 0.25 && !camera.rising && camera.tracking));
    CHECK((camera.swept_low_degrees == -1 && camera.swept_high_degrees == 2));

    const auto claim = opened<SlotClaim>("slot_claim");
    CHECK((claim.wanted && !claim.granted && claim.target == 7 && claim.seconds == 1.5));

    const auto aware = opened<Awareness<vec3>>("awareness");
    const Memory<vec3>& memory = aware.memory;
    CHECK((aware.alert == Alert::searching && aware.threat.level == 0.5f && aware.alarm_seconds == 9));
    CHECK((memory.known && memory.sense == Sense::report && memory.relays == 2 && memory.target == 7 &&
           memory.age == 3));
    CHECK((memory.position == vec3(1, 2, 3) && memory.velocity == vec3(4, 5, 6)));

    const auto melee = opened<Melee<vec3>>("melee");
    CHECK((melee.phase == Phase::equip && melee.cause == Cause::in_range && melee.travel == Travel::idle));
    CHECK((melee.weapon_in_hand && !melee.equipped && !melee.hitbox_on && melee.engaged && melee.in_reach));
    CHECK((melee.marks == 2 && melee.action == 3 && melee.weapon == 4 && melee.waypoint == 5 &&
           melee.search_point == 6));
    CHECK((melee.target == 7 && melee.lead_position == vec3(1) && melee.clue == vec3(2) &&
           melee.goal == vec3(3)));
    CHECK((melee.action_seconds == 0.75 && melee.pause_seconds == 0.5 && melee.immunity_seconds == 0.25));
}

// A guard at the origin has watched thief 7, who stands at (10, 0, 0), for 3 of the 5 seconds that
// detection takes. A stone has just landed at (0, 3, 0), and its ray is out.
TEST_CASE("a crowd and an observer of format 1 open, and carry on", "[save]") {
    Crowd<vec3> crowd(steady_senses());
    ObserverHandle guard{0, 1};
    const TargetHandle thief{0, 1};
    SECTION("crowd") { crowd = opened("crowd", crowd); }
    SECTION("observer") {
        crowd.add_target({{10, 0, 0}, 7});
        crowd.make_noise({{0, 3, 0}, 10});
        guard = load_observer(crowd, fixture("observer")).observer;
    }
    CHECK_THAT(crowd.awareness(guard, thief).threat.level, about(0.6, 0.01));
    CHECK(words(crowd.update(open_air, 0.1f)) == "became_suspicious heard");
    CHECK(words(crowd.update(open_air, 1.8f)) == "completely_lost");
    CHECK(crowd.awareness(guard).memory.position == vec3(0, 3, 0));
    CHECK(words(crowd.update(open_air, 0.2f)) == "detected");
}

TEST_CASE("a busy crowd of format 1 opens whole", "[save]") {
    Crowd<vec3> crowd = opened("busy_crowd", Heist::empty_crowd());
    CHECK(crowd.stats().pairs > 10);
    const ObserverHandle guard{2, 1};  // a script has just drawn him to (1, 1, 1)
    CHECK(crowd.awareness(guard).memory.position == vec3(1));
}

TEST_CASE("a payload of format 1 that is cut short or too long is refused", "[save]") {
    const Bytes good = fixture("partly_answered_vec3");
    Crowd<vec3> crowd;
    for (std::size_t size = 0; size < good.size() - 14; ++size) {
        const Bytes resized = tampered(good, [&](Bytes& payload) { payload.resize(size); });
        CHECK(load(crowd, resized) == (resized == good ? std::nullopt : std::optional(LoadError::corrupt)));
    }
}

TEST_CASE("a payload of format 2 that is cut short is refused", "[save]") {
    const Bytes good = fixture("mid_frame_vec2", 2);
    Crowd<vec2> crowd;
    for (std::size_t size = 0; size < good.size() - 16; ++size) {
        CHECK(load(crowd, tampered(good, [&](Bytes& payload) { payload.resize(size); })) ==
              LoadError::corrupt);
    }
}

TEST_CASE("an old crowd's rays of sight are cast anew, and never taken for sounds", "[save]") {
    Crowd<vec3> crowd = opened("partly_answered_vec3", Crowd<vec3>(steady_senses()));
    const auto requests = crowd.plan(0.01f);
    REQUIRE(requests.size() == 3);
    for (const RayRequest<vec3>& request : requests) CHECK(request.ray.sense == Sense::sight);
}

TEST_CASE("a guard has no format before 3", "[save]") {
    Guard<vec2> guard;
    Bytes bytes = save(guard);
    bytes[4] = GENERATE(std::uint8_t{1}, std::uint8_t{2});
    CHECK(load(guard, tampered(bytes, [](Bytes& /*payload*/) {})) == LoadError::corrupt);
}
