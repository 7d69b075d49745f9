// Scenes that release 0.1.0 saved halfway, once for each vector type. They carry on as a player would expect.

#include "save/fixtures.hpp"
#include "support/crowd.hpp"

#include <wary/save.hpp>

namespace {

/// Row n is 1000 n along y. A guard with id 100 + n stands at its start and faces +x; its thief has id n.
/// Scenes in doubles lie where a float could not tell their places apart.
template <class Vec>
Vec in_row(unsigned row, double x, double y = 0) {
    using Real = typename Vec::value_type;
    Vec place(2);
    place.x = static_cast<Real>((sizeof(Real) == 8 ? 1e9 + 0.5 : 0) + x);
    place.y = static_cast<Real>(1000 * row + y);
    return place;
}

constexpr ObserverHandle guard_of(unsigned row) { return {row, 1}; }
constexpr TargetHandle thief_of(unsigned row) { return {row, 1}; }

/// The events of a crowd's next seconds in the open.
struct Sequel {
    static constexpr float dt = 1.f / 64;
    std::vector<std::pair<double, CrowdEvent>> events;
    double now = 0;

    template <class Vec>
    void run(Crowd<Vec>& crowd, double until) {
        while (now < until) {
            now += static_cast<double>(dt);
            for (const CrowdEvent& event : crowd.update([](Vec, Vec) { return false; }, dt)) {
                events.emplace_back(now, event);
            }
        }
    }

    /// Negative unless it happened exactly once.
    [[nodiscard]] double time_of(Id guard, Id thief, bool AwarenessEvents::* flag) const {
        std::vector<double> times;
        for (const auto& [time, event] : events) {
            if (event.observer_id == guard && event.target_id == thief && event.events.*flag) {
                times.push_back(time);
            }
        }
        return times.size() == 1 ? times[0] : -1;
    }
};

// Saved between plan and resolve, 3 seconds in. Detection takes 5 seconds, or 10 with tuning 9.
//
//   0     tuning 9, watches team 2; its thief has half light, and half disguise for this guard
//   1     has watched a thief with three body points, and one of their rays is answered
//   2     was told of a thief behind him at the start, and has rested since
//   3, 4  the thief of 3 and the guard of 4 have just been removed
//   5     has just been hurt, and the event is queued
//   6..9  a noise of radius 10, 3 away: answered, cast, waiting for the budget, and just made by thief 9
//   10    is turned off
template <class Vec>
void check_mid_frame(const std::string& type, bool saved_again) {
    Crowd<Vec> crowd(steady_senses());
    crowd.set_senses(9, steady_senses(10));
    REQUIRE_FALSE(load(crowd, fixture("mid_frame_" + type)));
    if (saved_again) REQUIRE_FALSE(load(crowd, save(crowd)));
    const auto level_in = [&](unsigned row) {
        return crowd.awareness(guard_of(row), thief_of(row)).threat.level;
    };

    CHECK_THAT(level_in(0), about(3 * 0.25 / 10, 0.005));
    CHECK_THAT(level_in(1), about(3.0 / 5, 0.01));
    CHECK(crowd.find(guard_of(0))->watches == 2);
    CHECK(crowd.find(thief_of(1))->position == in_row<Vec>(1, 10));
    CHECK((crowd.find(thief_of(1))->points.size() == 3 && crowd.find(thief_of(1))->points[1].weight == 2));
    CHECK(crowd.awareness(guard_of(2), thief_of(2)).alert == Alert::searching);
    CHECK_THAT(crowd.awareness(guard_of(2), thief_of(2)).memory.age, about(3, 0.02));
    CHECK((crowd.find(thief_of(3)) == nullptr && crowd.find(guard_of(4)) == nullptr));

    Sequel sequel;
    sequel.run(crowd, 0.125);
    CHECK(sequel.time_of(103, 3, &AwarenessEvents::forgotten) > 0);
    CHECK(sequel.time_of(105, 5, &AwarenessEvents::detected) > 0);
    for (const unsigned row : {6U, 7U, 8U, 9U}) {
        const Awareness<Vec> heard = crowd.awareness(guard_of(row), row == 9 ? thief_of(9) : TargetHandle{});
        CHECK(sequel.time_of(100 + row, row == 9 ? 9 : no_id, &AwarenessEvents::became_suspicious) > 0);
        CHECK((heard.memory.sense == Sense::hearing && heard.memory.position == in_row<Vec>(row, 0, 3)));
        CHECK_THAT(heard.threat.level, about(0.5 * (1 - 3.0 / 10), 0.04));
    }

    sequel.run(crowd, 9);
    CHECK_THAT(level_in(0), about(12 * 0.25 / 10, 0.005));
    CHECK_THAT(sequel.time_of(101, 1, &AwarenessEvents::detected), about(5 - 3, 0.07));
    CHECK_THAT(sequel.time_of(102, 2, &AwarenessEvents::gave_up), about(0.5 + 10 - 3, 0.07));
    CHECK(sequel.time_of(104, 4, &AwarenessEvents::detected) < 0);
    CHECK(level_in(10) == 0);
    CHECK(crowd.add_target(Vec(0)) == TargetHandle{3, 3});
    CHECK(crowd.add_observer({}) == ObserverHandle{4, 3});
}

// Saved between frames, 3 seconds in. The guard has watched thief 0, who has half disguise for him, and one
// of three rays is answered. He was told at the start of thief 1, who is behind him.
template <class Vec>
void check_lone_guard(const std::string& type) {
    Awareness<Vec> told;
    REQUIRE_FALSE(load(told, fixture("awareness_" + type)));
    CHECK((told.alert == Alert::searching && told.memory.target == 1));
    CHECK((told.memory.position == in_row<Vec>(0, -10) && told.memory.age == 3));

    Crowd<Vec> reissued(steady_senses());
    REQUIRE_FALSE(load(reissued, fixture("partly_answered_" + type)));
    Crowd<Vec> answered = reissued;
    for (const RayRequest<Vec>& request : answered.last_rays()) answered.answer(request.ticket, false);

    Crowd<Vec> joined(steady_senses());
    joined.add_target({in_row<Vec>(0, -10), 1});
    joined.add_target({in_row<Vec>(0, 10), 0});
    const Arrival arrival = load_observer(joined, fixture("observer_" + type));
    CHECK((!arrival.error && arrival.unmatched == 0));

    for (Crowd<Vec>* crowd : {&reissued, &answered, &joined}) {
        Sequel sequel;
        sequel.run(*crowd, 8);
        CHECK_THAT(sequel.time_of(100, 0, &AwarenessEvents::detected), about(5 / 0.5 - 3, 0.07));
        CHECK_THAT(sequel.time_of(100, 1, &AwarenessEvents::gave_up), about(0.5 + 10 - 3, 0.07));
    }
}

template <class Vec>
void check_fighters(const std::string& type) {
    MeleeProfile profile;
    profile.weapon.tag = 4;
    profile.weapon.range = 2;
    Melee<Vec> melee;
    const auto after = [&](float seconds, const Lead<Vec>& lead, const Situation<Vec>& situation) {
        melee = advance(melee, profile, lead, situation, seconds).state;
        return melee;
    };

    // Half a second into an attack of one second, whose hitbox is on from 0.4 to 0.6.
    REQUIRE_FALSE(load(melee, fixture("mid_attack_" + type)));
    const Lead<Vec> foe{Alert::detected, in_row<Vec>(0, 1), true, 7};
    const Situation<Vec> here{in_row<Vec>(0, 0)};
    CHECK((melee.equipped && melee.weapon == 4 && melee.target == 7 && melee.lead_position == foe.position));
    CHECK(after(0.0625f, foe, here).hitbox_on);
    CHECK_FALSE(after(0.0625f, foe, here).hitbox_on);
    CHECK(after(0.25f, foe, here).phase == Phase::attack);
    CHECK(after(0.25f, foe, here).phase == Phase::wait);

    // Two seconds into move 1, to a waypoint where he waits for 3.
    REQUIRE_FALSE(load(melee, fixture("mid_move_" + type)));
    const std::vector<Waypoint<Vec>> route{{here.position}, {in_row<Vec>(0, 20), 3}};
    CHECK((melee.travel == Travel::moving && melee.goal == route[1].position && melee.action_seconds == 2));
    melee = apply(melee, profile, Notify{1, Mark::arrived}).state;
    CHECK(after(2.75f, {}, {route[1].position, route}).travel == Travel::pausing);
    after(0.25f, {}, {route[1].position, route});
    CHECK(after(0.25f, {}, {route[1].position, route}).goal == here.position);
}

template <class Vec>
void check_scenes(const std::string& type) {
    INFO(type);
    for (const bool saved_again : {false, true}) check_mid_frame<Vec>(type, saved_again);
    check_lone_guard<Vec>(type);
    check_fighters<Vec>(type);
}

}  // namespace

TEST_CASE("scenes of format 1 carry on, with every vector type", "[save]") {
    check_scenes<glm::vec2>("vec2");
    check_scenes<glm::vec3>("vec3");
    check_scenes<glm::dvec2>("dvec2");
    check_scenes<glm::dvec3>("dvec3");
}
