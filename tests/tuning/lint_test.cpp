#include "support/test.hpp"

#include <wary/tuning.hpp>

namespace {

std::string paths_of(const std::vector<Problem>& warnings) {
    std::string text;
    for (const Problem& warning : warnings) text += (text.empty() ? "" : " ") + std::string(warning.path);
    return text;
}

}  // namespace

TEST_CASE("lint says what a new guard still lacks", "[tuning]") {
    CHECK(paths_of(lint(GuardProfile{})) == "senses.vision.zones melee.weapon.range");
    CHECK(paths_of(lint(GuardProfile::recommended())).empty());
}

TEST_CASE("lint finds each unmeant value, and lets the nearest meant one pass", "[tuning]") {
    GuardProfile meant = GuardProfile::recommended();
    meant.senses.vision = Cone{degrees(30), 10};
    meant.senses.awareness.kinds = {{1}, {2}};
    meant.senses.awareness.threat.curve = Easing::table;
    meant.melee.weapon.range = 2;
    const auto warns = [&](const std::string& path, FieldValue fine, FieldValue unmeant,
                           const char* about = nullptr) {
        GuardProfile guard = meant;
        REQUIRE_FALSE(set_field(guard, path, fine));
        CHECK(paths_of(lint(guard)).empty());
        REQUIRE_FALSE(set_field(guard, path, unmeant));
        CHECK_FALSE(validate(guard));
        CHECK(paths_of(lint(guard)) == (about != nullptr ? about : path));
    };
    warns("senses.vision.zones[0].cone.range", 0.1, 0);
    warns("senses.vision.zones[0].sensitivity", 0.1, 0, "senses.vision.zones");
    warns("senses.vision.min_exposure", 0.99, 1);
    warns("senses.awareness.threat.curve.table[31]", 0, 0.5, "senses.awareness.threat.curve.table");
    warns("senses.awareness.kinds[1].kind", 3, 1, "senses.awareness.kinds");
    warns("melee.weapon.range", 0.3, 0);
    warns("melee.weapon.attack.windows", ListSize{1}, ListSize{0});
    warns("melee.arrive_distance", 2, 2.1);
    warns("melee.move_timeout_seconds", 0.1, 0);
}

TEST_CASE("lint checks slots against the attack that they are for", "[tuning]") {
    CHECK(paths_of(lint(SlotProfile{2, 1}, MeleeProfile{})).empty());
    CHECK(paths_of(lint(SlotProfile{0, 0.9f}, MeleeProfile{})) == "max_attackers hold_seconds");
}

TEST_CASE("lint weighs every item of a list, and not only the last", "[tuning]") {
    Vision vision;
    vision.zones = {{{degrees(30), 10}}, {{degrees(90), 5}, 0}};
    CHECK(paths_of(lint(vision)).empty());

    ThreatProfile threat;
    threat.curve = Easing::table;
    threat.curve.table[5] = 0.5f;
    CHECK(paths_of(lint(threat)) == "curve.table");
}

TEST_CASE("lint says when blending rates makes half the range almost instant", "[tuning]") {
    ThreatProfile threat;
    threat.curve = GENERATE(Easing::linear, Easing::sine_in, Easing::expo_out);
    REQUIRE(paths_of(lint(threat)) == "blend");
    CHECK(time_to_detect(Threat{}, threat, seen_at(10, 20)) < threat.far_seconds / 20);
    CHECK(std::strstr(lint(threat)[0].rule, "Blend::times") != nullptr);
    threat.close_seconds = 2;
    CHECK(lint(threat).empty());
    CHECK(lint(ThreatProfile{20, 0.1f, 5, 0, 0, threat.curve, Blend::times}).empty());
}
