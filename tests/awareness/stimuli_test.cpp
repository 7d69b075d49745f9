#include "support/story.hpp"

TEST_CASE("noises make a guard suspicious, but by default never detect", "[awareness]") {
    const Stimulus<vec2> footstep{Sense::hearing, {6, 0}, 7, 0.4f};
    Watcher guard;
    CHECK(guard.learn(footstep) == "became_suspicious heard");
    CHECK_THAT(guard.state.threat.level, about(0.2));
    for (int i = 0; i < 20; ++i) CHECK(guard.learn(footstep) == "heard");
    CHECK_THAT(guard.state.threat.level, about(0.6));

    guard.profile.noise = {5, 1};
    CHECK(guard.learn(footstep) == "detected heard");
}

TEST_CASE("a noise neither lowers the meter nor moves a target that is in sight", "[awareness]") {
    Watcher guard;
    guard.watch(0.875f);
    guard.learn(Stimulus<vec2>{Sense::hearing, {0, 9}});
    CHECK(guard.state.threat.level == 0.875f);
    CHECK(guard.state.memory.position == vec2(5, 0));
}

TEST_CASE("damage detects its source, but a trap only draws attention", "[awareness]") {
    Watcher guard;
    CHECK(guard.learn(damage_from(vec2(3, 3), no_id)) == "became_suspicious");
    CHECK(guard.learn(damage_from(vec2(4, 4), 7)) == "detected");
    CHECK(guard.learn(damage_from(vec2(4, 4), 7)).empty());
    CHECK(guard.state.memory.position == vec2(4, 4));
    CHECK(guard.state.memory.sense == Sense::damage);
    CHECK(guard.wait(0.4f).empty());
    CHECK(guard.wait(0.2f) == "search_began");
    CHECK(guard.learn(damage_from(vec2(4, 4), 7)) == "reacquired");
}

TEST_CASE("a script forces detection and forgetting, with the normal events", "[awareness]") {
    Watcher guard;
    CHECK(guard.learn(Forget{}).empty());
    CHECK(guard.learn(reveal(vec2(1, 2), no_id)) == "became_suspicious detected");
    CHECK(guard.watch(1) == "sight_gained");
    CHECK(guard.learn(Forget{}) == "sight_lost completely_lost gave_up forgotten");

    guard.watch(1);
    guard.wait(20);
    guard.learn(Forget{});
    CHECK(guard.state.alarm_seconds == 0);
}

TEST_CASE("a report keeps the age of the sighting, and does not detect", "[awareness]") {
    Watcher witness;
    Watcher ally;
    CHECK(ally.learn(report_of(witness.state)).empty());
    witness.watch(1);
    witness.wait(3);
    CHECK(ally.learn(report_of(witness.state)) == "became_suspicious search_began");
    CHECK(ally.state.memory.age == 3);
    CHECK(ally.state.memory.position == vec2(5, 0));
    CHECK(ally.state.memory.target == 7);
    CHECK(ally.state.threat.level == 0.75f);

    witness.wait(6);
    CHECK(Watcher().learn(report_of(witness.state)).empty());  // too old to investigate
}

TEST_CASE("a witness keeps an ally informed, but older news changes nothing", "[awareness]") {
    Watcher witness;
    Watcher ally;
    for (int second = 0; second < 30; ++second) {
        witness.watch(1);
        ally.wait(1);
        ally.learn(report_of(witness.state));
        CHECK(ally.state.memory.age == 0);
    }
    ally.learn(Stimulus<vec2>{Sense::hearing, {8, 8}, 7, 1, {0, 0}, 2});
    CHECK(ally.state.memory.position == vec2(5, 0));
}

TEST_CASE("a fresh report is news even if the target still stands where he once saw it", "[awareness]") {
    Watcher witness;
    Watcher ally;
    ally.watch(0.125f);
    ally.wait(1);
    witness.watch(1);
    CHECK(ally.learn(report_of(witness.state)) == "became_suspicious search_began");
}

TEST_CASE("guards who report to one another every frame still calm down", "[awareness]") {
    std::vector<Watcher> squad(GENERATE(2U, 3U));
    const float investigate_seconds = GENERATE(8.f, 20.f);
    for (Watcher& guard : squad) guard.profile.investigate_seconds = investigate_seconds;
    squad[0].watch(1);
    for (int frame = 0; frame < 16 * 64; ++frame) {
        for (Watcher& guard : squad) {
            guard.wait(1.f / 64);  // the others are a frame behind, so their news looks younger
            for (const Watcher& other : squad) guard.learn(report_of(other.state));
        }
        if (frame == 64) CHECK(squad.back().state.alert == Alert::searching);
        if (frame == 11 * 64) CHECK(squad[0].state.alert != Alert::searching);
    }
    for (const Watcher& guard : squad) {
        CHECK(guard.state.alert == Alert::unaware);
        CHECK_FALSE(guard.state.memory.known);
    }
}

TEST_CASE("a stimulus that is not finite, or has no strength, is ignored", "[awareness]") {
    Watcher guard;
    CHECK(guard.learn(damage_from(vec2(not_a_number(), 0), 7)).empty());
    CHECK(guard.learn(Stimulus<vec2>{Sense::damage, {0, 0}, 7, 0}).empty());
    CHECK(guard.learn(Stimulus<vec2>{Sense::damage, {0, 0}, 7, 1, {0, 0}, infinite()}).empty());
    CHECK(guard.run(2, {seen_at(1, 10), {not_a_number(), 0}}).empty());
}

TEST_CASE("a suspicious guard who is made to forget calms down", "[awareness]") {
    Watcher guard;
    guard.learn(Stimulus<vec2>{});
    CHECK(guard.learn(Forget{}) == "completely_lost calmed forgotten");
}

TEST_CASE("a witness's own news, come back a frame younger, is not news", "[awareness]") {
    Watcher witness;
    Watcher ally;
    witness.watch(1);
    ally.learn(report_of(witness.state));
    witness.wait(1.f / 64);
    witness.learn(report_of(ally.state));
    CHECK(witness.state.memory.sense == Sense::sight);
    CHECK(witness.state.memory.age == 1.0 / 64);
}

TEST_CASE("footsteps do not stretch the grace", "[awareness]") {
    Watcher guard;
    guard.profile.noise = {1, 0.99f};
    guard.watch(1);
    guard.wait(0.4f);
    guard.learn(Stimulus<vec2>{Sense::hearing, {6, 0}, 7});
    CHECK(guard.wait(0.2f) == "search_began");
}

TEST_CASE("a report too old to investigate still guides a search", "[awareness]") {
    Watcher guard;
    guard.watch(1);
    guard.wait(10);
    guard.learn(Stimulus<vec2>{Sense::report, {8, 8}, 7, 1, {0, 0}, 9, 1});
    CHECK(guard.state.memory.position == vec2(8, 8));
}
