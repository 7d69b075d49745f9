#include "support/test.hpp"

#include <wary/crowd.hpp>
#include <wary/tuning.hpp>

#include <set>

namespace {

/// Converts to any member, so that a struct's members can be counted by brace lists.
struct AnyMember {
    template <class T>
    operator T() const {
        return {};
    }
};

template <class T, class Indices, class = void>
constexpr bool takes_members = false;

template <class T, std::size_t... I>
constexpr bool
    takes_members<T, std::index_sequence<I...>, std::void_t<decltype(T{(void(I), AnyMember{})...})>> = true;

template <class T, std::size_t Count = 0>
constexpr std::size_t member_count() {
    if constexpr (takes_members<T, std::make_index_sequence<Count + 1>>) {
        return member_count<T, Count + 1>();
    } else {
        return Count;
    }
}

/// The members that the table names, each of which must lie at an address of its own.
template <class Tuning>
std::size_t listed_count(const Tuning& tuning) {
    std::set<std::string> members;
    std::set<const void*> places;
    for_each_field(tuning, [&](const Field& field, const auto& value) {
        const std::string path = field.path;
        CAPTURE(path);
        members.insert(path.substr(0, path.find_first_of(".[")));
        CHECK(places.insert(&value).second);
        CHECK(std::strlen(field.meaning) > 0);
    });
    return members.size();
}

}  // namespace

TEMPLATE_TEST_CASE("every field of a tuning struct is in its table", "[tuning]", Cone, Zone, CameraProfile,
                   Hearing, ThreatProfile, KindProfile, AwarenessProfile, Senses, Window, Action, Weapon,
                   Reaction, MeleeProfile, SlotProfile, GuardProfile, CrowdProfile) {
    CHECK(listed_count(TestType{}) == member_count<TestType>());
}

TEST_CASE("so is every field of the structs that cannot be counted so", "[tuning]") {
    // A new member breaks its binding.
    [[maybe_unused]] const auto [easing, exponent, steps, table] = Curve();
    CHECK(listed_count(Curve(Easing::table)) == 4);
    [[maybe_unused]] const auto [zones, range_margin, angle_margin, min_exposure, body_test, dark_sight_range,
                                 far_min_exposure] = Vision();
    CHECK(listed_count(Vision()) == 7);
}

TEST_CASE("validate refuses each float just outside the limits in its table", "[tuning]") {
    GuardProfile sound;
    sound.senses.vision = Cone{degrees(30), 10};
    std::vector<std::string> paths;
    for_each_field(sound, [&](const Field& field, auto& value) {
        if (std::is_same_v<decltype(value), float&>) paths.emplace_back(field.path);
    });
    REQUIRE(paths.size() > 40);
    for (const std::string& path : paths) {
        GuardProfile profile = sound;
        for_each_field(profile, [&](const Field& field, [[maybe_unused]] auto& value) {
            if constexpr (std::is_same_v<decltype(value), float&>) {
                if (field.path == path) value = static_cast<float>(field.quantity.low) - 0.01f;
            }
        });
        CHECK(validate(profile).value_or(Problem{}).path == path);
    }
}

TEST_CASE("a problem gives the path of its field, and a failed check reports it", "[tuning]") {
    Senses senses;
    senses.vision.zones = {{{degrees(30), 10}}, {{degrees(30), -1}}};
    const Problem problem = validate(senses).value_or(Problem{});
    CHECK(std::string(problem.path) == "vision.zones[1].cone.range");
    CHECK(std::string(problem.field) == "Cone::range");

    Curve curve = Easing::table;
    curve.table[10] = 2;
    const CountedAsserts asserts;
    CHECK(ease(curve, 0) == 0);
    CHECK(CountedAsserts::report == "table[10] must be from 0 to 1");
}

TEST_CASE("a visitor may resize a list before its items are visited", "[tuning]") {
    Vision vision;
    for_each_field(vision, [](const Field& field, [[maybe_unused]] auto& value) {
        if constexpr (std::is_same_v<decltype(value), decltype(Vision::zones)&>) value = {Zone{}, Zone{}};
        if constexpr (std::is_same_v<decltype(value), float&>) {
            if (field.path == std::string("zones[1].cone.range")) value = 7;
        }
    });
    CHECK(vision.zones[1].cone.range == 7);
}

TEST_CASE("a cleared list is empty, and no longer overflowed", "[tuning]") {
    FixedList<int, 1> list{1, 2};
    REQUIRE(list.overflowed());
    list.clear();
    CHECK((list.empty() && !list.overflowed()));
}
