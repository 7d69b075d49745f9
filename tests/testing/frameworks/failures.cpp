// Checks that fail on purpose, in each test framework. CMakeLists.txt reads what is printed.

#include <wary/crowd.hpp>
#include <wary/testing.hpp>

#if defined(WITH_GTEST)
#include <gtest/gtest.h>
#define THE_TEST TEST(wary, prints)
#define EQUAL(a, b) EXPECT_EQ(a, b)
#define AT_LEAST(a, b) EXPECT_GE(a, b)
#else
#if defined(WITH_DOCTEST)
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>
#elif WARY_CATCH_3
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif
#define THE_TEST TEST_CASE("wary prints")
#define EQUAL(a, b) CHECK((a) == (b))
#define AT_LEAST(a, b) CHECK((a) >= (b))
#endif

using glm::vec2;

// A program's own operators are chosen before the kit's.
namespace wary {

static bool operator==(const SlotProfile& /*a*/, const SlotProfile& /*b*/) { return true; }

template <class Vec>
static std::ostream& operator<<(std::ostream& out, const Eye<Vec>& /*eye*/) {
    return out << "my own eye";
}

}  // namespace wary

// A game's own toString is chosen for wary's enums too.
namespace game {

template <class Enum>
int toString(Enum value);  // NOLINT(readability-identifier-naming, misc-use-internal-linkage)
static_assert(std::is_same_v<decltype(toString(wary::Alert::detected)), int>);

}  // namespace game

THE_TEST {
    // A framework also prints the text of a check, so that must not hold the words that are looked for.
    const wary::Phase phase = wary::Phase::chase;
    const wary::Cone cone{wary::degrees(45), 20};
    const wary::Eye<vec2> eye{{0, 0}, {1, 0}};
    wary::AwarenessEvents events;
    events.calmed = true;
    const wary::TargetHandle handle{7, 1};
    const wary::Scene<vec2> blind{{{wary::Senses{}, eye}}};
    const wary::Moment detection = wary::run_trial(blind, vec2(8, 0)).first(wary::Alert::detected);
    const wary::SlotProfile same_slots{5};

    EQUAL(phase, wary::Phase{});
    EQUAL(wary::Threat{0.5f}, wary::Threat{});
    EQUAL(cone, wary::Cone{});
    EQUAL(events, wary::AwarenessEvents{});
    EQUAL(std::optional{wary::Hit{0.25f}}, std::optional<wary::Hit>{});
    EQUAL(handle, wary::TargetHandle{});
    AT_LEAST(detection, 3);
    EQUAL(detection, wary::between(3, 5));
    EQUAL(eye, wary::Eye<vec2>{});

    // These pass.
    EQUAL(detection, wary::never);
    EQUAL(same_slots, wary::SlotProfile{});
}
