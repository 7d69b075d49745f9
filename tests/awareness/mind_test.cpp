#include "support/story.hpp"

#include <glm/vec4.hpp>

namespace {

constexpr Kind corpse = 3;

Glimpse<vec2> sight_of(vec2 position, Kind kind = 0, float exposure = 1) {
    return {seen_at(5, 10, exposure), position, {0, 0}, 7, kind};
}

Watcher searching_watcher() {
    Watcher guard;
    guard.watch(1);
    guard.wait(1);
    return guard;
}

}  // namespace

TEST_CASE("evidence is discovered once, and waits until he has been to it", "[awareness]") {
    Watcher guard;
    guard.profile.kinds = {{corpse, 0, Role::evidence}};
    CHECK(guard.run(1, sight_of({5, 0}, corpse)) == "sight_gained became_suspicious discovered");
    CHECK(guard.run(60, sight_of({5, 0}, corpse)) == "sight_lost completely_lost");
    CHECK(lead_of(guard.state).alert == Alert::suspicious);
    CHECK(lead_of(guard.state).kind == corpse);
    const Explanation why = explain(guard.state, guard.profile, seen_at(5, 10));
    CHECK(why.verdict == Verdict::ignored);
    CHECK(why.disregard == Disregard::discovered);
    CHECK(why.rate == 0);

    SECTION("he goes") {
        guard.learn(Progress::finished);
        CHECK(guard.wait(7.9f).empty());
    }
    SECTION("he never goes") { CHECK(guard.wait(60 + 7.9f).empty()); }
    CHECK(guard.wait(0.2f) == "calmed");
    CHECK(guard.run(30, sight_of({6, 0}, corpse)) == "forgotten");

    Stimulus<vec2> report{Sense::report, {6, 0}, 7};
    report.kind = corpse;
    CHECK(guard.learn(report).empty());
    CHECK(guard.run(1, sight_of({5, 0})) == "sight_gained became_suspicious detected");  // it got up
}

TEST_CASE("evidence is never detected, by a script or by dying in a fight", "[awareness]") {
    Watcher guard;
    guard.profile.kinds = {{corpse, 0, Role::evidence}};
    SECTION("script") {
        Stimulus<vec2> order = reveal(vec2(5, 0), 7);
        order.kind = corpse;
        CHECK(guard.learn(order) == "became_suspicious discovered");
    }
    SECTION("dying") {
        guard.watch(1);
        const AwarenessStep<vec2> step = advance(guard.state, guard.profile, sight_of({5, 0}, corpse), 0.1f);
        guard.state = step.state;
        CHECK(words(step.events) == "gave_up discovered");
        CHECK(step.events.kind == corpse);
    }
    CHECK(guard.state.alert == Alert::suspicious);
    CHECK_FALSE(guard.state.threat.detected);
}

TEST_CASE("timers wait while he is on the way, up to a cap for each clue", "[awareness]") {
    Watcher guard;
    guard.profile.travel_seconds = 20;
    guard.profile.noise.gain = 0;
    guard.learn(Stimulus<vec2>{Sense::hearing, {18, 0}});
    guard.learn(Progress::on_the_way);
    CHECK(guard.wait(12).empty());
    SECTION("he arrives") { guard.learn(Progress::finished); }
    SECTION("he never arrives") { guard.wait(8); }
    SECTION("a new clue") {
        guard.learn(Stimulus<vec2>{Sense::hearing, {0, 18}});
        CHECK(guard.wait(20).empty());
    }
    CHECK(guard.wait(7.9f).empty());
    CHECK(guard.wait(0.2f) == "calmed");
}

TEST_CASE("a guard who gives up on a way goes on noticing, and tries again", "[awareness]") {
    Watcher guard;
    guard.profile.unreachable_distance = 2;
    guard.watch(1);
    guard.learn(Progress::unreachable);
    CHECK(guard.watch(5.9f).empty());
    CHECK((lead_of(guard.state).unreachable && !lead_of(guard.state).abandoned));
    CHECK(guard.watch(0.2f).empty());
    guard.learn(Progress::none);
    CHECK(guard.run(10, sight_of({6.9f, 0})).empty());
    CHECK(guard.learn(Stimulus<vec2>{Sense::hearing, {5, 0}, 7}) == "heard");
    CHECK(choose_lead(std::array{guard.state}, guard.profile, vec2(0), 7).alert == Alert::unaware);
    const Explanation why = explain(guard.state, guard.profile, seen_at(5, 10));
    CHECK((why.disregard == Disregard::abandoned && why.verdict == Verdict::seen));

    SECTION("when it moves") { CHECK(guard.run(0.1f, sight_of({7.1f, 0})).empty()); }
    SECTION("when it hurts the guard") { CHECK(guard.learn(damage_from(vec2(5, 0), 7)).empty()); }
    SECTION("when unreachable_seconds have passed, whatever was seen") { CHECK(guard.watch(4).empty()); }
    CHECK(choose_lead(std::array{guard.state}, guard.profile, vec2(0), no_id).alert == Alert::detected);
}

TEST_CASE("a way that fails a second time gets no patience, unless the target has moved", "[awareness]") {
    Watcher guard;
    guard.watch(1);
    guard.learn(Progress::unreachable);
    guard.watch(20.1f);
    guard.learn(Progress::on_the_way);
    const float x = GENERATE(6.2f, 6.3f);  // With no distance set, a quarter of the 5 to the guard counts.
    guard.run(1, sight_of({x, 0}));
    guard.learn(Progress::unreachable);
    CHECK(lead_of(guard.state).abandoned == (x < 6.25f));
}

TEST_CASE("getting there makes a lead reachable again", "[awareness]") {
    Watcher guard;
    guard.profile.unreachable_seconds = 20;
    guard.watch(1);
    for (int round = 0; round < 3; ++round) {
        guard.learn(Progress::unreachable);
        CHECK(guard.watch(5).empty());
        guard.learn(Progress::finished);
        CHECK_FALSE(lead_of(guard.state).unreachable);
    }
}

TEST_CASE("a search goes on for its whole time below a place that cannot be reached", "[awareness]") {
    Watcher guard = searching_watcher();
    guard.learn(Progress::unreachable);
    CHECK(guard.wait(9.4f).empty());
    CHECK((lead_of(guard.state).unreachable && !lead_of(guard.state).abandoned));
    CHECK(guard.wait(0.2f) == "completely_lost gave_up");
}

TEST_CASE("a doubt stays a doubt, and a shout starts a search", "[awareness]") {
    Watcher witness;
    Watcher ally;
    witness.learn(Stimulus<vec2>{Sense::hearing, {5, 0}, 7, 0.02f});
    CHECK(ally.learn(report_of(witness.state)) == "became_suspicious");
    CHECK_THAT(ally.state.threat.level, about(0.01));

    witness.watch(1);
    ally.learn(Stimulus<vec2>{Sense::hearing, {0, 1}, 7, 9});  // newer and louder, but no hunt
    CHECK(ally.learn(report_of(witness.state)) == "search_began");
    CHECK(ally.watch(0.25f) == "sight_gained detected");  // It is the first time for the ally.
    ally.wait(1);
    CHECK(ally.watch(0.25f) == "sight_gained reacquired");
}

TEST_CASE("a shout that goes round a squad starts each search once, and dies out", "[awareness]") {
    std::vector<Watcher> squad(GENERATE(2U, 5U));
    const float investigate_seconds = GENERATE(8.f, 20.f);
    for (Watcher& guard : squad) {
        guard.profile.investigate_seconds = investigate_seconds;
    }
    squad[0].watch(1);
    std::size_t searches = 0;
    for (int frame = 0; frame < 16 * 64; ++frame) {
        for (Watcher& guard : squad) {
            std::string story = guard.wait(1.f / 64);
            for (const Watcher& other : squad) story += guard.learn(report_of(other.state));
            searches += story.find("search_began") != std::string::npos ? 1U : 0U;
        }
    }
    CHECK(searches == squad.size());
    for (const Watcher& guard : squad) CHECK(guard.state.alert == Alert::unaware);
}

TEST_CASE("a script can send him to search a place", "[awareness]") {
    Watcher guard;
    guard.profile.report = {1, 1};
    CHECK(guard.learn(search_order(vec2(4, 4), 7)) == "became_suspicious search_began");
    guard.wait(5);
    CHECK(guard.learn(search_order(vec2(8, 8), 7)).empty());
    CHECK(guard.wait(10.4f).empty());
    CHECK(lead_of(guard.state).position == vec2(8, 8));
    CHECK(guard.state.threat.level == 0.75f);
    CHECK(guard.wait(0.2f) == "completely_lost gave_up");
}

TEST_CASE("each noise gives a heard event with its kind", "[awareness]") {
    Watcher guard = searching_watcher();
    const Noise<vec2> shot{{3, 0}, 10, 1, 7, 9};
    const Stimulus<vec2> sound = hear(vec2(0), {}, shot, open_air).stimulus;
    const AwarenessEvents events = apply(guard.state, guard.profile, sound).events;
    CHECK(words(events) == "heard");
    CHECK(events.kind == 9);
    CHECK(any(events));
    CHECK(guard.learn(Stimulus<vec2>{Sense::report, {1, 1}, 7}).empty());
}

TEST_CASE("a searcher needs a share of the meter, and learns nothing before that", "[awareness]") {
    Watcher guard = searching_watcher();
    guard.wait(1);
    const Glimpse<vec2> dim = sight_of({8, 8}, 0, 0.125f);
    CHECK_THAT(time_to_detect(guard.state, guard.profile, dim.sighting), about(2));
    CHECK(guard.run(1.5f, dim) == "sight_gained");
    CHECK(guard.state.memory.position == vec2(5, 0));
    CHECK_FALSE(lead_of(guard.state).visible);
    guard.wait(0.625f);  // drains an eighth of a meter
    CHECK(guard.run(1.4f, dim) == "sight_gained");
    CHECK(guard.run(0.2f, dim) == "reacquired");
    CHECK(guard.state.memory.position == vec2(8, 8));
}

TEST_CASE("an old ray does not finish a searcher's recognition", "[awareness]") {
    Watcher guard = searching_watcher();
    guard.profile.reacquire_share = 0.25f;
    Glimpse<vec2> stale = sight_of({8, 8});
    stale.sighting.fresh = false;
    CHECK(guard.run(1, stale) == "sight_gained");
    CHECK(guard.watch(1.f / 64) == "reacquired");
}

TEST_CASE("a guard who is put out is off the HUD at once, and inert until he wakes", "[awareness]") {
    Watcher guard;
    guard.watch(1);
    CHECK(guard.learn(KnockOut{}) == "sight_lost completely_lost gave_up forgotten");
    CHECK(guard.watch(5).empty());
    CHECK(guard.learn(damage_from(vec2(1, 0), 7)).empty());
    guard.learn(Forget{});
    CHECK(guard.state.alert == Alert::unaware);
    CHECK(guard.state.threat.level == 0);
    CHECK(explain(guard.state, guard.profile, seen_at(5, 10)).disregard == Disregard::unconscious);
    guard.learn(Wake{});
    CHECK(guard.watch(1) == "sight_gained became_suspicious detected");
}

TEST_CASE("time_to agrees with stepping, for every alert from every state", "[awareness]") {
    STATIC_REQUIRE((severity(Alert::unaware) < severity(Alert::suspicious) &&
                    severity(Alert::suspicious) < severity(Alert::searching) &&
                    severity(Alert::searching) < severity(Alert::detected)));
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        Watcher guard;
        guard.profile.threat.drain_seconds = random.between(1, 15);
        guard.profile.threat.drain_delay_seconds = random.between(0, 2);
        guard.profile.travel_seconds = random.between(0, 4);
        guard.profile.reacquire_share = random.between(0, 0.5f);
        guard.watch(random.between(0, 1.5f));
        guard.wait(random.one_in(2) ? 0.1f : random.between(0, 12));
        guard.learn(static_cast<Progress>(random.below(4)));
        if (random.one_in(2)) guard.watch(random.between(0, 8));
        if (random.one_in(2)) guard.learn(Progress::none);

        const Glimpse<vec2> glimpse = random.one_in(2) ? sight_of({5, 0}) : Glimpse<vec2>{};
        const auto alert = static_cast<Alert>(random.below(4));
        const float forecast = time_to(alert, guard.state, guard.profile, glimpse.sighting);
        const int direction = severity(alert) - severity(guard.state.alert);
        float seconds = 0;
        while (seconds < 60 && (severity(alert) - severity(guard.state.alert)) * direction > 0) {
            guard.state = advance(guard.state, guard.profile, glimpse, 0.0625f).state;
            seconds += 0.0625f;
        }
        CAPTURE(trial);
        CHECK_THAT(seconds, about(detail::is_finite(forecast) ? forecast : 60, 0.07));
    }
}

TEST_CASE("a shift of the origin moves what he remembers", "[awareness]") {
    Watcher guard;
    guard.profile.unreachable_seconds = 20;
    guard.watch(1);
    CHECK(shift_origin(guard.state, {5000, 0}).memory.position == vec2(5005, 0));
    CHECK(shift_origin(guard.state, {not_a_number(), 0}).memory.position == vec2(5, 0));
    guard.learn(Progress::unreachable);
    guard.watch(7);
    guard.state = shift_origin(guard.state, {5000, 0});
    CHECK(guard.run(5, sight_of({5005, 0})).empty());
}

TEST_CASE("a body that gets up and strikes from hiding is hunted as anyone is", "[awareness]") {
    Watcher guard;
    guard.profile.kinds = {{corpse, 0, Role::evidence}};
    guard.run(1, sight_of({5, 0}, corpse));
    CHECK(guard.learn(damage_from(vec2(9, 9), 7)) == "detected");
    CHECK(guard.wait(10.6f) == "sight_lost search_began completely_lost gave_up");
}

TEST_CASE("a report from a teller who is not finite is ignored", "[awareness]") {
    Stimulus<vec2> report{Sense::report, {5, 0}, 7};
    (GENERATE(true, false) ? report.teller.level : report.teller.strength) = not_a_number();
    CHECK(Watcher().learn(report).empty());
}

TEST_CASE("one long step gives what many short ones do, whichever timers end in it", "[awareness]") {
    Random random(19);
    for (int trial = 0; trial < 2000; ++trial) {
        Watcher guard;
        guard.profile.threat.drain_seconds = random.between(1, 30);
        guard.profile.travel_seconds = random.between(0, 25);
        guard.profile.alarm_seconds = random.between(0, 9);
        for (int news = 0; news < 4; ++news) {
            if (random.one_in(3))
                guard.learn(Stimulus<vec2>{static_cast<Sense>(1 + random.below(4)), {5, 0}, 7});
            guard.learn(static_cast<Progress>(random.below(4)));
            const Glimpse<vec2> glimpse = random.one_in(2) ? sight_of({5, 0}, 0, 0.2f) : Glimpse<vec2>{};
            guard.state = advance(guard.state, guard.profile, glimpse, random.between(0, 9)).state;
        }
        const Glimpse<vec2> glimpse =
            random.one_in(3) ? sight_of({5, 0}, 0, random.between(0, 0.8f)) : Glimpse<vec2>{};
        const auto seconds = static_cast<int>(1 + random.below(40));
        const Awareness<vec2> at_once =
            advance(guard.state, guard.profile, glimpse, static_cast<float>(seconds)).state;
        for (int step = 0; step < 2 * seconds; ++step)
            guard.state = advance(guard.state, guard.profile, glimpse, 0.5f).state;

        const auto numbers = [](const Awareness<vec2>& a) {
            return glm::dvec4(a.threat.level, a.alarm_seconds, a.memory.age - a.memory.extra_seconds,
                              a.pursuit.failed_seconds);
        };
        CAPTURE(trial);
        REQUIRE((at_once.alert == guard.state.alert && at_once.memory.known == guard.state.memory.known &&
                 at_once.pursuit.abandoned == guard.state.pursuit.abandoned));
        REQUIRE(glm::distance(numbers(at_once), numbers(guard.state)) < 1e-5);
    }
}

TEST_CASE("news never does a searcher's looking", "[awareness]") {
    Watcher hunter;
    hunter.watch(1);
    Watcher guard;
    guard.profile.noise = {1, 0.99f};
    guard.run(GENERATE(0.f, 1.f / 64), sight_of({5, 0}, 0, 0.01f));
    guard.learn(report_of(hunter.state));
    guard.learn(Stimulus<vec2>{Sense::hearing, {5, 0}, 7});
    CHECK_THAT(time_to_detect(guard.state, guard.profile, seen_at(5, 10, 0.01f)), about(0.25 / 0.01, 1e-3));
    guard.run(1.f / 64, sight_of({5, 0}, 0, 0.01f));
    CHECK(guard.state.alert == Alert::searching);
}

TEST_CASE("a report alerts a guard who is glimpsing the target, as it does one who sees nothing",
          "[awareness]") {
    Watcher ally;
    ally.learn(Stimulus<vec2>{Sense::hearing, {2, 2}, 7});
    ally.wait(1);
    Watcher guard;
    guard.watch(GENERATE(0.f, 0.05f));
    CHECK(guard.learn(report_of(ally.state)) == "became_suspicious");
    CHECK(lead_of(guard.state).position == vec2(2, 2));
}

TEST_CASE("a search lasts for search_seconds, however short the memory", "[awareness]") {
    Watcher guard;
    guard.profile.search_seconds = 60;
    guard.learn(reveal(vec2(3, 0), 7));
    CHECK(guard.wait(60.4f) == "search_began");
    CHECK(guard.wait(0.2f) == "completely_lost gave_up forgotten");
}
