#include "support/test.hpp"

#include <wary/adapters/tiles.hpp>
#include <wary/save.hpp>
#include <wary/testing.hpp>
#include <wary/tuning.hpp>

namespace {

template <class Value>
std::string printed(const Value& value) {
    return Catch::Detail::stringify(value);
}

/// Fails to compile if a struct has a field that the kit does not list.
template <class... Values>
void check_structs() {
    const auto check_one = [](const std::string& text, bool equal) {
        CAPTURE(text);
        CHECK(equal);
        CHECK(text.front() == '{');
        CHECK(text.find('?') == std::string::npos);
    };
    (check_one(printed(Values{}), Values{} == Values{}), ...);
}

template <class... Enums>
void check_enums() {
    const std::vector<std::string> names{name(Enums{1})...};
    CHECK(std::vector<std::string>{printed(Enums{1})...} == names);
}

}  // namespace

TEST_CASE("every public struct compares and prints", "[testing]") {
    // Tuning goes through its field tables, which tests/core/fields_test.cpp keeps whole.
    check_structs<GuardProfile, CameraProfile, SlotProfile, CrowdProfile, Reaction>();
    check_structs<Problem, Quantity, Field, FieldValue, ListSize, Box<vec2>, Hit, RayAnswer, Tile>();
    check_structs<Target<vec2>, Glimpse<vec2>, LookPlan<vec2>, Outline<vec2>, CameraStep, Noise<vec2>,
                  Sound<vec2>>();
    check_structs<ThreatStep, AwarenessStep<vec2>, Perception<vec2>, Explanation, Lead<vec2>, Forget,
                  KnockOut, Wake>();
    check_structs<Situation<vec2>, Notify, MeleeStep<vec2>, SlotClaim>();
    check_structs<AimedCamera<vec3>, GuardInput<vec2>, GuardStep<vec2>, DetectionRule, Fit>();
    check_structs<Observer<dvec3>, CrowdEvent, RayRequest<vec2>, CrowdStats, Arrival>();
}

TEST_CASE("every public enum prints its name", "[testing]") {
    check_enums<Alert, Audibility, BadInput, Blend, BodyTest, Cause, Discovery, Disregard, Easing, LoadError,
                Mark, Order, Phase, Progress, Role, Sense, Signal, Timing, Travel, Verdict>();
    CHECK(printed(Alert{9}) == "?9");
}

TEST_CASE("values print their fields by name", "[testing]") {
    CHECK(printed(Threat{0.1f, 0, 2.5, true}) ==
          "{level: 0.1, remainder: 0, unseen_seconds: 2.5, seen: true, detected: false}");
    CHECK(printed(Noise<vec3>{{1, 2, 3}, 4, 1, no_id, 65}) ==
          "{position: (1, 2, 3), radius: 4, loudness: 1, source: no_id, kind: 65}");
    CHECK(printed(Zone{{degrees(30), 9}}) ==
          "{cone: {half_angle: 30 degrees, range: 9}, sensitivity: 1, vertical_half_angle: nothing}");
    CHECK(printed(FixedList<Window, 1>{{1, 2}, {3, 4}}) == "[{begin: 1, end: 2}, overflowed]");
    CHECK(printed(validate(Cone{degrees(1), -1})) ==
          R"({field: "Cone::range", rule: "must be finite and at least 0", path: "range"})");
    CHECK(printed(dvec2(0.1, -2)) == "(0.1, -2)");
    CHECK(to_text(1 + 0x1p-23f) == "1.0000001");
    CHECK(to_text(std::vector{Phase::chase, Phase::wait}) == "[chase, wait]");
}

TEST_CASE("events print only what happened, and each of them counts", "[testing]") {
    CHECK(printed(AwarenessEvents{}) == "{}");
    CHECK(printed(CameraStep{{}, {false, true}}).find("events: {tracking_ended}") != std::string::npos);
    const AwarenessEvents all{{true, true, true, true}, true, true, true, true, true, true, true, true, 3};
    CHECK(printed(all) ==
          "{sight_gained, detected, sight_lost, completely_lost, became_suspicious, calmed, search_began, "
          "reacquired, gave_up, forgotten, discovered, heard, kind: 3}");

    // Every field is one byte, so this finds one that the kit misses.
    STATIC_REQUIRE(alignof(AwarenessEvents) == 1);
    for (std::size_t byte = 0; byte < sizeof(AwarenessEvents); ++byte) {
        AwarenessEvents events;
        reinterpret_cast<unsigned char*>(&events)[byte] = 1;
        CHECK(events != AwarenessEvents{});
    }
}

TEST_CASE("a change to any field of tuning makes it unequal", "[testing]") {
    GuardProfile original;
    original.senses.vision = Cone{degrees(45), 20};
    original.senses.awareness.kinds = {{1, 2}};
    original.senses.awareness.threat.curve = Easing::table;
    GuardProfile changed = original;
    for_each_field(changed, [&](const Field& field, auto& value) {
        using Value = std::decay_t<decltype(value)>;
        const Value before = value;
        if constexpr (detail::is_fixed_list<Value>) {
            value.push_back({});
        } else if constexpr (std::is_scalar_v<Value>) {
            value = static_cast<Value>(value == Value{} ? 1 : 0);
        } else {
            value = degrees(1);
        }
        CAPTURE(field.path);
        CHECK(changed != original);
        value = before;
    });
    CHECK(changed == original);
}

TEST_CASE("equality is exact, and a value equals its copy", "[testing]") {
    CHECK(Threat{1} != Threat{1 - 0x1p-24f});
    CHECK(Threat{float_of(0x80000000U)} == Threat{0});
    CHECK(Threat{not_a_number()} == Threat{float_of(0xFFC00001U)});
    CHECK(Threat{not_a_number()} != Threat{infinite()});
    CHECK(SlotClaim{false, false, no_id - 1} != SlotClaim{false, false, no_id - 2});

    const std::vector<Waypoint<vec2>> route{{{1, 2}}, {{3, 4}}};
    std::vector<Waypoint<vec2>> copy = route;
    CHECK(Situation<vec2>{{0, 0}, route} == Situation<vec2>{{0, 0}, copy});
    copy[1].position.y = 5;
    CHECK(Situation<vec2>{{0, 0}, route} != Situation<vec2>{{0, 0}, copy});
}

TEST_CASE("to_text prints moments and ranges of time", "[testing]") {
    CHECK(to_text(between(3, 5)) == "between 3 and 5 s");
    CHECK(to_text(std::vector{never, past_horizon}) == "[never, past the horizon]");
    CHECK(to_text(Moment{2.5}).rfind("2.5 s (watcher 0", 0) == 0);
}
