#include "support/story.hpp"

TEST_CASE("a glimpse raises suspicion, which outlasts the meter and then calms", "[awareness]") {
    Watcher guard;
    CHECK(guard.watch(0.25f) == "sight_gained");
    CHECK(lead_of(guard.state).alert == Alert::unaware);
    CHECK(guard.watch(0.25f) == "became_suspicious");
    CHECK(guard.wait(7.9f) == "sight_lost completely_lost");
    CHECK(guard.wait(0.2f) == "calmed");
    CHECK(guard.wait(60) == "forgotten");
}

TEST_CASE("suspicion has hysteresis", "[awareness]") {
    Watcher guard;
    guard.profile.investigate_seconds = 0;
    guard.watch(0.5f);
    CHECK(guard.wait(1.9f) == "sight_lost");  // 0.12: below 0.3, above 0.1
    CHECK(guard.wait(0.2f) == "calmed");
}

TEST_CASE("a detected target gets a grace, a search that outlives the meter, and no more", "[awareness]") {
    Watcher guard;
    CHECK(guard.watch(2) == "sight_gained became_suspicious detected");
    CHECK(guard.wait(0.4f) == "sight_lost");
    CHECK(guard.watch(0.1f) == "sight_gained");
    CHECK(guard.wait(0.6f) == "sight_lost search_began");
    CHECK(guard.wait(9.8f).empty());
    CHECK(guard.state.alert == Alert::searching);
    CHECK(guard.wait(0.2f) == "completely_lost gave_up");
    CHECK(guard.state.memory.known);
}

TEST_CASE("seeing a searched-for target is reacquired, never a second detected", "[awareness]") {
    Watcher guard;
    guard.watch(1);
    const float hidden = GENERATE(1.f, 8.f);
    guard.wait(hidden);
    Sighting old = seen_at(5, 10);
    CHECK_THAT(time_to_detect(guard.state, guard.profile, old), about(std::min(hidden / 5.0, 0.25)));
    old.fresh = false;
    CHECK(guard.run(0.1f, {old, {1, 1}}) == "sight_gained");
    CHECK(guard.state.memory.position == vec2(5, 0));
    CHECK(guard.watch(3) == "reacquired");
}

TEST_CASE("memory holds the last sighting, never the live position", "[awareness]") {
    Watcher guard;
    guard.watch(1);
    CHECK(lead_of(guard.state).visible);
    guard.wait(0.25f);
    const Lead<vec2> lead = lead_of(guard.state);
    CHECK(lead == Lead<vec2>{Alert::detected, {5, 0}, false, 7, {0, 1}, 0.25f});
}

TEST_CASE("with a span of 5, a target lost at 2 is forgotten at 7", "[awareness]") {
    Watcher guard;
    guard.profile.memory_seconds = 5;
    guard.profile.search_seconds = 4.5f;
    guard.profile.threat.drain_seconds = 100;
    guard.watch(2);
    guard.wait(4.9f);
    CHECK(guard.state.memory.known);
    CHECK(guard.wait(0.2f) == "completely_lost gave_up forgotten");
    CHECK_FALSE(guard.state.memory.known);
    CHECK(guard.state.threat.level == 0);
    CHECK(guard.state.alarm_seconds > 29);
}

TEST_CASE("a guard once alarmed fills faster, for a while", "[awareness]") {
    Watcher guard;
    guard.watch(1);
    guard.wait(10.5f + 20);
    const Explanation why = explain(guard.state, guard.profile, seen_at(5, 10));
    CHECK(why.alarm == 2);
    CHECK(why.rate == 2);
    CHECK(why.seconds_left == 0.5f);

    guard.wait(9.75f);  // a quarter second of alarm is left
    CHECK_THAT(time_to_detect(guard.state, guard.profile, seen_at(5, 10)), about(0.75));
    CHECK(guard.watch(0.73f) == "sight_gained became_suspicious");
    CHECK(guard.watch(0.04f) == "detected");
}

TEST_CASE("one long step agrees with many short ones", "[awareness]") {
    Random random(4);
    for (int trial = 0; trial < 60; ++trial) {
        Watcher fine;
        fine.profile.threat.drain_delay_seconds = random.between(0, 2);
        fine.profile.alarm_seconds = random.between(0, 9);
        Awareness<vec2> coarse;
        for (int leg = 0; leg < 10; ++leg) {
            const bool seen = leg % 2 == 0;
            const float seconds = static_cast<float>(1 + random.below(seen ? 80 : 1200)) / 64;
            const Glimpse<vec2> glimpse{seen ? seen_at(5, 10) : Sighting{}};
            fine.run(seconds, glimpse);
            coarse = advance(coarse, fine.profile, glimpse, seconds).state;
            CHECK(coarse.alert == fine.state.alert);
            CHECK(coarse.memory.known == fine.state.memory.known);
            CHECK_THAT(coarse.threat.level, about(fine.state.threat.level));
            CHECK_THAT(coarse.alarm_seconds, about(fine.state.alarm_seconds));
        }
    }
}

TEST_CASE("an explanation lists all that made the rate", "[awareness]") {
    Vision vision;
    vision.zones = {{{degrees(10), 30}}, {{degrees(60), 10}, 0.5f}};
    Target<vec2> target = vec2(4, 3);
    target.light = 0.5f;
    target.stance = 0.8f;
    ThreatProfile profile{4, 1};
    profile.curve = Easing::linear;
    const Explanation why =
        explain(Threat{0.5f}, profile, look(eye_2d, vision, target, [](vec2, vec2) { return 0.75f; }));

    CHECK(why.verdict == Verdict::seen);
    CHECK(why.zone == 1);
    CHECK(why.zone_sensitivity == 0.5f);
    CHECK(why.distance == 5);
    CHECK(why.proximity == 0.5f);
    CHECK(why.factors.light == 0.5f);
    CHECK(why.factors.stance == 0.8f);
    CHECK(why.factors.clarity == 0.25f);
    CHECK_THAT(why.rate, about(0.1 * 0.5 * 0.625));
    CHECK_THAT(why.seconds_left, about(16));
}

TEST_CASE("a guard keeps his target until a rival is clearly better", "[awareness]") {
    const auto known = [](Alert alert, Id id, float distance, double age = 0) {
        return Awareness<vec2>{alert, {}, {true, Sense::sight, 0, {distance, 0}, {0, 0}, id, age}};
    };
    const auto choice = [](Awareness<vec2> a, Awareness<vec2> b, Id current) {
        const Id chosen = choose_lead(std::array{a, b}, {}, vec2(0, 0), current).target;
        CHECK(choose_lead(std::array{b, a}, {}, vec2(0, 0), current).target == chosen);
        return chosen;
    };
    CHECK(choice(known(Alert::detected, 1, 10), known(Alert::detected, 2, 9), no_id) == 2);
    CHECK(choice(known(Alert::detected, 1, 10), known(Alert::detected, 2, 10), no_id) == 1);
    CHECK(choice(known(Alert::detected, 1, 10), known(Alert::detected, 2, 7.1f), 1) == 1);
    CHECK(choice(known(Alert::detected, 1, 10), known(Alert::detected, 2, 6.9f), 1) == 2);
    CHECK(choice(known(Alert::suspicious, 1, 1), known(Alert::detected, 2, 50), 1) == 2);
    CHECK(choice(known(Alert::searching, 1, 1, 3.9), known(Alert::suspicious, 2, 1, 2), 1) == 1);
    CHECK(choice(known(Alert::searching, 1, 1, 4.1), known(Alert::suspicious, 2, 1, 2), 1) == 2);
    CHECK(choice(known(Alert::searching, 2, 1, 4), known(Alert::suspicious, 1, 1, 2), 2) == 2);
    AwarenessProfile no_margin;
    no_margin.switch_distance_ratio = 1;
    CHECK(choose_lead(std::array{known(Alert::detected, 1, 5), known(Alert::detected, 2, 5)}, no_margin,
                      vec2(0), 2)
              .target == 2);
    const auto left = known(Alert::detected, no_id, -5);
    const auto right = known(Alert::detected, no_id, 5);
    CHECK(choose_lead(std::array{left, right}, {}, vec2(0), no_id).position ==
          choose_lead(std::array{right, left}, {}, vec2(0), no_id).position);
    CHECK(choice(known(Alert::unaware, 1, 1), known(Alert::unaware, 2, 1), 1) == no_id);
}

TEST_CASE("an explanation claims no alarm, disregard or zone where there is none", "[awareness]") {
    const Explanation why = explain(Awareness<vec2>{}, {}, seen_at(5, 10));
    CHECK(why.verdict == Verdict::seen);
    CHECK(why.alarm == 1);

    Sighting in_no_zone = seen_at(5, 10);
    in_no_zone.zones[0] = {};
    CHECK(explain(Awareness<vec2>{}, {}, in_no_zone).zone == -1);
    CHECK(explain(Awareness<vec2>{}, {}, in_no_zone).zone_sensitivity == 0);
}
