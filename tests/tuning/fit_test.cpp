#include "support/test.hpp"

#include <wary/tuning.hpp>

namespace {

/// Steps a real look and a real meter, in a thousandth of the rule's time.
double stepped_seconds(const Senses& senses, const DetectionRule& rule) {
    Target<vec2> thief = vec2(rule.distance, 0);
    thief.stance = rule.exposure;
    Threat threat;
    int steps = 0;
    for (; !threat.detected && steps < 2000; ++steps) {
        const Sighting sighting = look(eye_2d, senses.vision, thief, open_air, threat.seen);
        threat = advance(threat, senses.awareness.threat, sighting, rule.seconds / 1000).state;
    }
    return steps * static_cast<double>(rule.seconds) / 1000;
}

float seconds_at(const Senses& senses, float distance, float light = 1) {
    Target<vec2> thief = vec2(distance, 0);
    thief.light = light;
    return time_to_detect(Threat{}, senses.awareness.threat, look(eye_2d, senses.vision, thief, open_air));
}

void check_fit(const Senses& senses, const std::vector<DetectionRule>& rules, float range) {
    const Fit result = fit(senses, rules);
    CHECK(result.met);
    CHECK(lint(result.senses).empty());
    for (const DetectionRule& rule : rules)
        CHECK_THAT(stepped_seconds(result.senses, rule) / rule.seconds, about(1, 0.05));
    bool is_ever_slower = false;
    for (int step = 1; step < 99; ++step) {
        const auto part = static_cast<float>(step);
        is_ever_slower = is_ever_slower || seconds_at(result.senses, range * part / 100) >
                                               seconds_at(result.senses, range * (part + 1) / 100) * 1.00001f;
    }
    CHECK_FALSE(is_ever_slower);
}

std::string unmet(const Senses& senses, const std::vector<DetectionRule>& rules) {
    const Fit result = fit(senses, rules);
    CHECK(result.met == result.problems.empty());
    std::string text;
    for (const Problem& problem : result.problems)
        text += problem.path + (" " + std::string(problem.rule).substr(0, 12)) + ";";
    return text;
}

}  // namespace

TEST_CASE("fit meets a designer's rules in any unit of length", "[tuning]") {
    const float metre = GENERATE(0.001f, 1.f, 100.f, 1e6f);
    const std::vector<DetectionRule> rules{{8 * metre, 2}, {2 * metre, 0.5f}, {12 * metre, 8, 0.5f}};
    Senses senses = GuardProfile::recommended(metre).senses;
    check_fit(senses, rules, 20 * metre);
    senses.vision.range_margin = 2 * metre;
    senses.awareness.threat.reach = 10 * metre;
    check_fit(senses, rules, 20 * metre);
    senses.vision.zones = {{{degrees(20), 10 * metre}, 1.5f}, {{degrees(60), 20 * metre}, 0.7f}};
    check_fit(senses, rules, 20 * metre);
}

TEST_CASE("fit meets rules at the eye and the edge, and rules that take the same time", "[tuning]") {
    Senses senses{Cone{degrees(45), 20}};
    check_fit(senses, {{0, 1}, {20, 3}}, 20);
    check_fit(senses, {{3, 40}, {9, 40}, {17, 80, 0.5f}}, 20);
    check_fit(senses, {{0.5f, 0.2f}, {1, 0.3f}, {2, 0.5f}, {3, 1.5f}}, 20);
    // Half a metre is a fortieth of this range, which is finer than a curve's table.
    CHECK(unmet(senses, {{1, 0.3f}, {2, 0.5f}, {2.5f, 1}, {3, 1.5f}}) == "rules[1] clashes with;");
    check_fit(senses, {{19, 0.02f}}, 20);
    senses.awareness.threat.reach = 5;
    check_fit(senses, {{0, 1}, {4, 3}}, 20);
    CHECK(fit(senses, {}).senses == senses);
}

TEST_CASE("fit meets any rising rules that are a sixteenth of the range apart", "[tuning]") {
    Random random(22);
    for (int trial = 0; trial < 60; ++trial) {
        std::vector<DetectionRule> rules;
        float seconds = random.between(0.05f, 2);
        for (float distance = random.between(0, 6); distance < 20 && rules.size() < 6;) {
            const float exposure = random.between(0.1f, 2);
            rules.push_back({distance, seconds / exposure, exposure});
            seconds *= random.one_in(4) ? 1 : random.between(1, 4);
            distance += random.one_in(2) ? 1.25f : random.between(1.25f, 8);
        }
        CAPTURE(trial);
        check_fit({Cone{degrees(45), 20}}, rules, 20);
    }
}

TEST_CASE("fit names the rules that it cannot meet, and meets the rest", "[tuning]") {
    Senses senses{Cone{degrees(45), 20}};
    senses.vision.min_exposure = 0.1f;
    CHECK(unmet(senses, {{2, 3}, {8, 1}, {15, 9}}) == "rules[1] clashes with;");
    CHECK(unmet(senses, {{8, 2}, {8, 2, 0.5f}}) == "rules[1] clashes with;");
    CHECK(unmet(senses, {{21, 1}, {8, 2}, {9, 50, 0.1f}}) == "rules[0] is beyond th;rules[2] is too faint;");
    for (const DetectionRule& bad :
         {DetectionRule{-1, 1}, {1, 0}, {not_a_number(), 1}, {1, infinite()}, {1, 1, not_a_number()}})
        CHECK(unmet(senses, {{8, 2}, bad}) == "rules[1] needs finite;");
    CHECK(unmet({Cone{degrees(45), -1}}, {{8, 2}}) == "vision.zones[0].cone.range must be fini;");
}

TEST_CASE("a dim target can be seen near and never far, with no cliff between", "[tuning]") {
    Senses senses = GuardProfile::recommended().senses;
    senses.vision.far_min_exposure = 0.4f;
    const auto verdict_at = [&](float distance) {
        Target<vec2> thief = vec2(distance, 0);
        thief.light = 0.2f;
        return look(eye_2d, senses.vision, thief, open_air).verdict;
    };
    CHECK(verdict_at(3) == Verdict::seen);
    CHECK(verdict_at(19) == Verdict::too_faint);
    CHECK(seconds_at(senses, 1.55f, 0.25f) < 1.1f * seconds_at(senses, 1.45f, 0.25f));
}

TEST_CASE("a suspicious_level at or below calm_level can be set, and works", "[tuning]") {
    Senses senses{Cone{degrees(45), 20}};
    const float level = GENERATE(0.1f, 0.05f);
    REQUIRE_FALSE(set_field(senses, "awareness.suspicious_level", level));
    CHECK_FALSE(validate(senses));
    const float seconds = 1.01f * level * seconds_at(senses, 10);
    CHECK(perceive(Awareness<vec2>{}, senses, eye_2d, vec2(10, 0), open_air, seconds).state.alert ==
          Alert::suspicious);
}
