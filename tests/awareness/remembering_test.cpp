// Which news becomes his memory, and which reports tell him something.

#include "support/story.hpp"

namespace {

Stimulus<vec2> news_of(Sense sense, float x, float strength = 1, float age = 0) {
    return {sense, {x, 0}, 7, strength, {0, 0}, age};
}

Glimpse<vec2> by_an_old_ray(Kind kind = 0) {
    Glimpse<vec2> glimpse{seen_at(5, 10), {5, 0}, {0, 0}, 7, kind};
    glimpse.sighting.fresh = false;
    return glimpse;
}

}  // namespace

TEST_CASE("a blow has no rank over a clue that is newer", "[awareness]") {
    const Stimulus<vec2> old_blow = news_of(Sense::damage, 1, 1, 2);
    const Stimulus<vec2> footstep = news_of(Sense::hearing, 2);
    const bool blow_comes_first = GENERATE(false, true);
    Watcher guard;
    guard.learn(blow_comes_first ? old_blow : footstep);
    guard.learn(blow_comes_first ? footstep : old_blow);
    CHECK(guard.state.memory.position == vec2(2, 0));
}

TEST_CASE("a drip does not displace a clue that he has not calmed down about", "[awareness]") {
    Watcher guard;
    SECTION("a glimpse too short to alert him") {
        guard.watch(0.125f);
        guard.wait(0.125f);
        REQUIRE(guard.state.alert == Alert::unaware);
        guard.watch(0.25f);  // A glimpse that comes to nothing would give way.
    }
    SECTION("a blast that keeps his meter up past investigate_seconds") {
        guard.profile.threat.drain_seconds = 100;
        guard.learn(news_of(Sense::hearing, 5));
        guard.wait(9);
        REQUIRE(guard.state.alert == Alert::suspicious);
    }
    guard.learn(news_of(Sense::hearing, 2, 1e-4f));
    CHECK(guard.state.memory.position == vec2(5, 0));
}

TEST_CASE("a rumour with no strength does not displace even a drip", "[awareness]") {
    Watcher guard;
    guard.learn(news_of(Sense::hearing, 5, 1e-4f));
    Stimulus<vec2> rumour = news_of(Sense::report, 2);
    rumour.teller.strength = 0;
    guard.learn(rumour);
    CHECK(guard.state.memory.position == vec2(5, 0));
}

TEST_CASE("a report alerts a guard who has a glimpse of the target, and takes its place", "[awareness]") {
    Watcher guard;
    guard.profile.kinds = {{1, 5}};
    guard.watch(0.125f);
    Stimulus<vec2> report = news_of(Sense::report, 2);
    SECTION("if it ranks higher") { report.kind = 1; }
    SECTION("or is newer") {
        guard.run(0.125f, by_an_old_ray());
        report.teller.strength = 0.01f;
    }
    CHECK(guard.learn(report) == "became_suspicious");
    CHECK(guard.state.memory.position == vec2(2, 0));
}

TEST_CASE("old rays give him no place to go to, so only news can make him suspicious", "[awareness]") {
    Watcher guard;
    CHECK(guard.run(0.5f, by_an_old_ray()) == "sight_gained");
    CHECK(guard.learn(news_of(Sense::hearing, 2)) == "became_suspicious heard");
    CHECK(guard.state.memory.position == vec2(2, 0));
}

TEST_CASE("a report raises the meter only if it tells him something", "[awareness]") {
    Watcher guard;
    guard.profile.report.gain = 0.25f;
    guard.learn(news_of(Sense::report, 5, 1, 1));
    guard.learn(news_of(Sense::report, 5, 1, 1));
    CHECK(guard.state.threat.level == 0.25f);

    Stimulus<vec2> newer_but_faint = news_of(Sense::report, 2);
    newer_but_faint.teller.strength = 0.01f;
    guard.learn(newer_but_faint);
    CHECK(guard.state.threat.level == 0.5f);
    CHECK(guard.state.memory.position == vec2(5, 0));
}

TEST_CASE("a report is his own news come back only at the same place, and under half a second younger",
          "[awareness]") {
    const auto is_taken = [](float x, float age) {
        Watcher guard;
        guard.learn(news_of(Sense::hearing, 5, 1, 1));
        Stimulus<vec2> report = news_of(Sense::report, x, 1, age);
        report.relays = 1;
        guard.learn(report);
        return guard.state.memory.sense == Sense::report;
    };
    CHECK_FALSE(is_taken(5, 0.75f));
    CHECK(is_taken(6, 0.75f));
    CHECK(is_taken(5, 0.5f));
}

TEST_CASE("only a report can be too old to investigate", "[awareness]") {
    CHECK(Watcher{}.learn(news_of(Sense::report, 5, 1, 8)).empty());
    CHECK(Watcher{}.learn(news_of(Sense::hearing, 5, 1, 8)) == "became_suspicious heard");
}

TEST_CASE("a shout is a hunter's report that leaves over half a second to search", "[awareness]") {
    const auto alert_after = [](Sense sense, float age) {
        Watcher guard;
        guard.profile.search_seconds = 3.5f;  // 4 with the grace
        Stimulus<vec2> news = news_of(sense, 5, 1, age);
        news.teller.alert = Alert::detected;
        guard.learn(news);
        return guard.state.alert;
    };
    CHECK(alert_after(Sense::report, 3.25f) == Alert::searching);
    CHECK(alert_after(Sense::report, 3.5f) == Alert::suspicious);
    CHECK(alert_after(Sense::hearing, 0) == Alert::suspicious);
}

TEST_CASE("he has nothing to tell or act on once he has calmed, though he still remembers", "[awareness]") {
    Watcher guard;
    guard.learn(news_of(Sense::hearing, 5));
    guard.wait(9);
    REQUIRE(guard.state.memory.known);
    CHECK(report_of(guard.state).strength == 0);
    CHECK(lead_of(guard.state).target == no_id);
}

TEST_CASE("a report is passed on max_relays times, and no more", "[awareness]") {
    Stimulus<vec2> news = news_of(Sense::hearing, 5);
    int told = 0;
    for (int link = 0; link < 20; ++link) {
        Watcher guard;
        told += guard.learn(news).empty() ? 0 : 1;
        news = report_of(guard.state);
    }
    CHECK(told == 1 + max_relays);
}

TEST_CASE("a noise starts the drain's delay again", "[awareness]") {
    Watcher guard;
    guard.profile.threat.drain_delay_seconds = 2;
    guard.wait(5);
    guard.learn(news_of(Sense::hearing, 5));
    guard.wait(2);
    CHECK(guard.state.threat.level == 0.5f);
}

TEST_CASE("events carry the kind of what they are about, and no events carry none", "[awareness]") {
    Watcher guard;
    const auto kind_after = [&](const auto& step) {
        guard.state = step.state;
        return int{step.events.kind};
    };
    const auto wait = [&](float dt) { return kind_after(advance(guard.state, guard.profile, {}, dt)); };
    CHECK(kind_after(advance(guard.state, guard.profile, by_an_old_ray(4), 0.1f)) == 4);  // sight_gained

    Stimulus<vec2> noise = news_of(Sense::hearing, 5);
    noise.kind = 9;
    CHECK(kind_after(apply(guard.state, guard.profile, noise)) == 9);  // became_suspicious
    CHECK(kind_after(apply(guard.state, guard.profile, noise)) == 9);  // heard
    CHECK(wait(0.1f) == 9);                                            // sight_lost
    CHECK(wait(0.1f) == 0);
    CHECK(wait(20) == 9);  // forgotten
}
