#include "support/test.hpp"

namespace {

const Threat full_meter{1, 0, 0, true, true};

/// Steps until the meter detects or is completely lost.
double seconds_to_end(Threat threat, const ThreatProfile& profile, const Sighting& sighting, int hertz) {
    for (int frame = 1; frame < 10'000'000; ++frame) {
        const ThreatStep step = advance(threat, profile, sighting, 1 / static_cast<float>(hertz));
        if (step.events.detected || step.events.completely_lost) return static_cast<double>(frame) / hertz;
        threat = step.state;
    }
    return -1;
}

}  // namespace

TEST_CASE("the meter keeps its times at every rate from 10 to 1,000 Hz", "[awareness]") {
    ThreatProfile profile;
    profile.reach = 1;
    for (int hertz = 10; hertz <= 1000; ++hertz) {
        CAPTURE(hertz);
        const auto within_a_step_of = [&](double seconds) {
            return about(seconds, 1.0 / hertz + seconds * 0.001);
        };
        CHECK_THAT(seconds_to_end({}, profile, seen_at(10, 10), hertz), within_a_step_of(20));
        CHECK_THAT(seconds_to_end({}, profile, seen_at(1, 10), hertz), within_a_step_of(0.1));
        CHECK_THAT(seconds_to_end(full_meter, profile, {}, hertz), within_a_step_of(5));
    }
}

TEST_CASE("a very slow fill does not stick", "[awareness]") {
    ThreatProfile profile;
    profile.far_seconds = 600;
    Threat threat;
    threat.level = 0.5f;  // here a step of 1.7e-8 is below a float's resolution
    for (int frame = 0; frame < 60'000; ++frame) {
        threat = advance(threat, profile, seen_at(10, 10, 0.01f), 0.001f).state;
    }
    CHECK_THAT(threat.level, about(0.5 + 60 * 0.01 / 600, 1e-6));

    threat.level = 0.999f;
    CHECK_THAT(seconds_to_end(threat, profile, seen_at(10, 10, 0.01f), 1000), about(60, 0.01));
}

TEST_CASE("half range takes what each curve and blend says", "[awareness]") {
    ThreatProfile profile;
    const auto seconds_at = [&](float distance) {
        return time_to_detect(Threat{}, profile, seen_at(distance, 10));
    };
    CHECK_THAT(seconds_at(5), about(1 / (0.05 + 9.95 * 31 / 1023)));
    profile.curve = Easing::linear;
    CHECK_THAT(seconds_at(5), about(1 / 5.025));
    profile.blend = Blend::times;
    CHECK_THAT(seconds_at(5), about(10.05));
    profile.reach = 2;
    CHECK_THAT(seconds_at(6), about(10.05));
    CHECK_THAT(seconds_at(11), about(20));  // inside a margin, beyond the range
    profile.reach = 10;
    CHECK_THAT(seconds_at(10), about(0.1));
}

TEST_CASE("time to detect counts the level, and is infinite for the unseen", "[awareness]") {
    CHECK_THAT(time_to_detect(Threat{0.75f}, {}, seen_at(10, 10, 0.5f)), about(10));
    CHECK(time_to_detect(full_meter, {}, {}) == 0);
    CHECK_FALSE(detail::is_finite(time_to_detect(Threat{}, {}, {})));
}

TEST_CASE("the four events fire once each, and detected holds until completely lost", "[awareness]") {
    Threat threat;
    std::string story;
    for (const char input : std::string("..oooo..oo........")) {
        const ThreatStep step = advance(threat, {}, input == 'o' ? seen_at(10, 10, 8) : Sighting{}, 1);
        threat = step.state;
        if (step.events.sight_gained) story += 'G';
        if (step.events.detected) story += 'D';
        if (step.events.sight_lost) story += 'L';
        if (step.events.completely_lost) story += 'C';
        if (step.events.sight_lost) CHECK(threat.detected);
    }
    CHECK(story == "GDLGLC");
    CHECK_FALSE(threat.detected);
}

TEST_CASE("draining waits for its delay, and sight starts the delay again", "[awareness]") {
    ThreatProfile profile;
    profile.drain_delay_seconds = 2;
    const Threat waiting = advance(full_meter, profile, {}, 1.5f).state;
    CHECK(waiting.level == 1);
    CHECK_THAT(advance(waiting, profile, {}, 1.5f).state.level, about(0.8));
    CHECK(advance(advance(waiting, profile, seen_at(1, 10), 1).state, profile, {}, 1.5f).state.level == 1);

    profile = {};
    profile.drain_seconds = 0;
    CHECK(to_text(advance(full_meter, profile, {}, 0.001f).events) == "{sight_lost, completely_lost}");
}

TEST_CASE("an old ray fills to just below 1, and a pending one holds the meter", "[awareness]") {
    Sighting old = seen_at(0.5f, 10);
    old.fresh = false;
    const ThreatStep held = advance(Threat{}, {}, old, 100);
    CHECK((held.state.level > 0.9999f && held.state.level < 1 && !held.events.detected));
    CHECK(advance(held.state, {}, seen_at(10, 10), 0.001f).events.detected);

    const ThreatStep pending = advance(held.state, {}, Sighting{Verdict::pending}, 1);
    CHECK(pending.state.level == held.state.level);
    CHECK(pending.state.seen);
    CHECK_FALSE(pending.events.sight_lost);
}

TEST_CASE("a bad time step or sighting never fills the meter", "[awareness]") {
    for (const float bad : {-1.f, not_a_number(), infinite()}) {
        CHECK(advance(Threat{0.5f}, {}, seen_at(1, 10), bad).state.level == 0.5f);
        CHECK(advance(Threat{}, {}, seen_at(bad, 10), 1).state.level == 0);
        CHECK(advance(Threat{}, {}, seen_at(1, 10, bad), 1).state.level == 0);
    }
    CHECK_FALSE(advance(Threat{}, {}, seen_at(1, 10), 0).events.sight_gained);
}

TEST_CASE("validate names the field and rule of a bad meter", "[awareness]") {
    CHECK(broken_field(validate(ThreatProfile{-1})) == "ThreatProfile::far_seconds");
    CHECK(validate(ThreatProfile{1, -2}).value_or(Problem{}).rule ==
          std::string("must be finite and at least 0"));
    CHECK(broken_field(validate(ThreatProfile{1, 1, not_a_number()})) == "ThreatProfile::drain_seconds");
}

TEST_CASE("of overlapping zones the fastest counts, so nearer is never slower", "[awareness]") {
    Vision vision;
    vision.zones = {{{degrees(90), 10}, 1.5f}, {{degrees(30), 30}, 1}};
    const auto why_at = [&](vec2 place) {
        return explain(Threat{}, {}, look(eye_2d, vision, place, open_air));
    };
    CHECK(why_at({9.9f, 0}).seconds_left <= why_at({10.1f, 0}).seconds_left);
    CHECK(why_at({9.9f, 0}).zone == 1);
    CHECK(why_at({0.1f, 0}).zone == 0);
    CHECK(why_at({0, 9}).zone == 0);
    CHECK(why_at({-1, 0}).zone == -1);
}

TEST_CASE("more cover, less light or more distance never detects sooner", "[awareness]") {
    Random random(3);
    for (int trial = 0; trial < 2000; ++trial) {
        ThreatProfile profile;
        profile.curve = static_cast<Easing>(random.below(14));
        profile.blend = static_cast<Blend>(random.below(2));
        profile.reach = random.between(0, 3);
        Vision vision;
        for (int i = 0; i < 3; ++i) {
            vision.zones.push_back({{degrees(45), random.between(10, 30)}, random.between(0.1f, 2)});
        }

        const auto rate = [&](float distance, float light, float cover) {
            Target<vec2> target = vec2(distance, 0);
            target.light = light;
            return explain(Threat{}, profile, look(eye_2d, vision, target, [=](vec2, vec2) { return cover; }))
                .rate;
        };
        const float distance = random.between(0.1f, 25);
        const float more = random.between(0.01f, 0.5f);
        CHECK(rate(distance + 10 * more, 0.5f, 0.5f) <= rate(distance, 0.5f, 0.5f));
        CHECK(rate(distance, 0.5f - more, 0.5f) <= rate(distance, 0.5f, 0.5f));
        CHECK(rate(distance, 0.5f, 0.5f + more) <= rate(distance, 0.5f, 0.5f));
    }
}

TEST_CASE("a target at the eye fills the meter at the close rate", "[awareness]") {
    CHECK_THAT(time_to_detect(Threat{}, {}, seen_at(0, 10)), about(0.1));
}

TEST_CASE("a time that is negative, or a range that is not finite, never fills the meter", "[awareness]") {
    const CountedAsserts release_build;
    ThreatProfile profile;
    profile.blend = GENERATE(Blend::rates, Blend::times);
    Sighting sighting = seen_at(5, 10);
    SECTION("far") { profile.far_seconds = -0.001f; }
    SECTION("close") { profile.close_seconds = -20; }
    SECTION("range") { sighting.zones[0].range = -infinite(); }
    CHECK(advance(Threat{}, profile, sighting, 1).state.level == 0);
}

TEST_CASE("a sighting too faint to show on the meter is still lost again", "[awareness]") {
    const ThreatStep gained = advance(Threat{}, {}, seen_at(5, 10, 1e-30f), 1e-30f);
    REQUIRE((gained.events.sight_gained && gained.state.level == 0));
    CHECK(advance(gained.state, {}, {}, 1).events.sight_lost);
}

TEST_CASE("a meter that drains at once is still full at the very end of its delay", "[awareness]") {
    ThreatProfile profile;
    profile.drain_seconds = 0;
    profile.drain_delay_seconds = 1;
    CHECK(advance(full_meter, profile, {}, 1).state.level == 1);
    CHECK(advance(full_meter, profile, {}, 1.01f).state.level == 0);
}

TEST_CASE("a time of 0 is at once, and one time may be edited past the other", "[awareness]") {
    CHECK(advance(Threat{}, {20, 0}, seen_at(1, 20), 1.f / 60).events.detected);
    CHECK(advance(Threat{}, {0}, seen_at(20, 20), 1.f / 60).events.detected);
    CHECK_THAT(time_to_detect(Threat{}, {0.05f}, seen_at(1, 20)), about(0.05));
}
