// What each change of alert leaves behind, and exactly when it comes.

#include "support/story.hpp"

namespace {

constexpr Kind open_door = 2;
const Glimpse<vec2> the_open_door{seen_at(5, 10), {5, 0}, {0, 0}, 7, open_door};
const Stimulus<vec2> a_bang{Sense::hearing, {5, 0}, 7};

Sighting awaiting_rays() {
    Sighting sighting;
    sighting.verdict = Verdict::pending;
    return sighting;
}

}  // namespace

TEST_CASE("a level or a timer counts at the very step that reaches it", "[awareness]") {
    Watcher guard;
    guard.profile.suspicious_level = 0.25f;
    CHECK(guard.watch(0.25f) == "sight_gained became_suspicious");
    CHECK(guard.wait(15) == "sight_lost completely_lost calmed forgotten");
    CHECK(guard.state == Awareness<vec2>{});
}

TEST_CASE("one long step both calms him and makes him forget", "[awareness]") {
    Watcher guard;
    guard.learn(a_bang);
    CHECK(words(advance(guard.state, guard.profile, {}, 20).events) == "completely_lost calmed forgotten");
}

TEST_CASE("giving up empties a meter that drains slowly", "[awareness]") {
    Watcher guard;
    guard.profile.threat.drain_seconds = 100;
    guard.watch(1);
    CHECK(guard.wait(10.5f) == "sight_lost search_began completely_lost gave_up");
    CHECK(guard.state.threat.level == 0);
}

TEST_CASE("a searcher's meter rests, and fills to a find or a discovery", "[awareness]") {
    Watcher guard;
    guard.profile.kinds = {{open_door, 0, Role::evidence}};
    guard.watch(1);
    guard.wait(4);
    CHECK(guard.state.threat.level == 0.75f);
    guard.watch(0.125f);
    guard.run(1, {awaiting_rays()});
    CHECK(guard.state.threat.level == 0.875f);
    CHECK(time_to_detect(guard.state, guard.profile, seen_at(5, 10)) == 0.125f);

    SECTION("found") { CHECK(guard.watch(0.125f) == "reacquired"); }
    SECTION("discovered") { CHECK(guard.run(0.125f, the_open_door) == "gave_up discovered"); }
    CHECK(guard.state.threat.level == 1);
}

TEST_CASE("what a guard has seen so far still counts when a search is ordered", "[awareness]") {
    Watcher guard;
    guard.profile.reacquire_share = 0.75f;
    guard.profile.report.gain = 0;
    guard.watch(0.5f);
    const bool is_in_sight = GENERATE(false, true);
    if (!is_in_sight) guard.wait(0.125f);
    guard.learn(search_order(vec2(5, 0), 7));
    CHECK_THAT(time_to_detect(guard.state, guard.profile, seen_at(5, 10)),
               about(is_in_sight ? 0.5 : 0.5 + 0.125 / 5));
}

TEST_CASE("evidence no longer waits for a guard who cannot get to it, or is put out", "[awareness]") {
    Watcher guard;
    guard.profile.kinds = {{open_door, 0, Role::evidence}};
    guard.run(1, the_open_door);
    REQUIRE(guard.state.discovery == Discovery::to_visit);
    SECTION("unreachable") { guard.learn(Progress::unreachable); }
    SECTION("put out") { guard.learn(KnockOut{}); }
    CHECK(guard.state.discovery == Discovery::visited);
}

TEST_CASE("a visit to a noise does not discover the evidence that is there", "[awareness]") {
    Watcher guard;
    guard.profile.kinds = {{open_door, 0, Role::evidence}};
    guard.learn(a_bang);
    guard.learn(Progress::finished);
    CHECK(guard.run(0.5f, the_open_door) == "sight_gained discovered");
}

TEST_CASE("travel_seconds counts only the walk, and a sighting gives him all of it again", "[awareness]") {
    Watcher guard;
    guard.profile.travel_seconds = 20;
    guard.learn(a_bang);
    guard.wait(3);
    guard.learn(Progress::on_the_way);
    guard.wait(5);
    CHECK(time_to(Alert::unaware, guard.state, guard.profile, {}) == (20 - 5) + (8 - 3));
    guard.watch(0.125f);
    CHECK_THAT(time_to(Alert::unaware, guard.state, guard.profile, {}), about(20 + 8, 0.02));
}

TEST_CASE("the time to fall is that of the rule that ends the alert", "[awareness]") {
    Watcher guard;
    const auto time_to_calm = [&] { return time_to(Alert::unaware, guard.state, guard.profile, {}); };
    guard.learn(a_bang);
    guard.profile.threat.drain_delay_seconds = 9;
    SECTION("the drain") { CHECK_THAT(time_to_calm(), about(9 + (0.5 - 0.1) * 5)); }
    SECTION("the investigation, when the meter is low enough already") {
        guard.profile.suspicious_level = 0.9f;
        guard.profile.calm_level = GENERATE(0.5f, 0.6f);
        CHECK(time_to_calm() == 8);
    }
    SECTION("and never the memory") {
        guard.profile.threat.drain_seconds = 100;
        CHECK_THAT(time_to_calm(), about(9 + (0.5 - 0.1) * 100));
    }
    SECTION("a timer that has run out waits for no walk") {
        guard.profile.investigate_seconds = 0;
        guard.profile.travel_seconds = 20;
        guard.learn(Progress::on_the_way);
        CHECK_THAT(time_to_calm(), about(9 + (0.5 - 0.1) * 5));
    }
    SECTION("the grace, however short the memory") {
        guard.profile.memory_seconds = 0.25f;
        guard.watch(1);
        CHECK(time_to(Alert::searching, guard.state, guard.profile, {}) == 0.5f);
    }
    SECTION("none, while he waits for a ray to one whom he saw") {
        guard.watch(1);
        CHECK(time_to(Alert::searching, guard.state, guard.profile, awaiting_rays()) == infinite());
    }
}

TEST_CASE("a searcher never needs more than a whole meter, even with bad tuning", "[awareness]") {
    const CountedAsserts release_build;
    Watcher guard;
    guard.profile.reacquire_share = 3;
    guard.learn(search_order(vec2(5, 0), 7));
    CHECK(time_to_detect(guard.state, guard.profile, seen_at(5, 10)) == 1);
}
