#pragma once

// Every test file includes this first.

#if WARY_CATCH_3
#include <catch2/catch_template_test_macros.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <string>

/// While one lives, a failed WARY_ASSERT is counted and the code runs on, as in a release build.
/// At any other time it fails the test.
struct CountedAsserts {
    static inline bool allowed = false;
    static inline int failures = 0;
    static inline std::string report;  ///< the last problem with tuning

    CountedAsserts() {
        allowed = true;
        failures = 0;
    }
    ~CountedAsserts() { allowed = false; }
    CountedAsserts(const CountedAsserts&) = delete;
    CountedAsserts& operator=(const CountedAsserts&) = delete;

    static void fail(const char* condition) {
        ++failures;
        if (!allowed) FAIL_CHECK("WARY_ASSERT(" << condition << "): " << report);
    }
};

#define WARY_ASSERT(condition) ((condition) ? void() : CountedAsserts::fail(#condition))
#define WARY_REPORT_TUNING(problem) \
    (CountedAsserts::report = std::string((problem).path) + " " + (problem).rule)

#include <wary/testing/values.hpp>
#include <wary/wary.hpp>

#include <glm/geometric.hpp>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "support/random.hpp"

using glm::dvec2;
using glm::dvec3;
using glm::vec2;
using glm::vec3;
using namespace wary;  // NOLINT(google-global-names-in-headers, google-build-using-namespace)

struct PrintsVector {
    template <class Vec>
    static std::string convert(const Vec& vector) {
        return to_text(vector);
    }
};

// One for each type: after <glm/ext.hpp> a vector is a range, and Catch2 has its own template for those.
template <>
struct Catch::StringMaker<vec2> : PrintsVector {};
template <>
struct Catch::StringMaker<vec3> : PrintsVector {};
template <>
struct Catch::StringMaker<dvec2> : PrintsVector {};
template <>
struct Catch::StringMaker<dvec3> : PrintsVector {};

inline constexpr double radians_in_a_degree = 3.14159265358979323846 / 180;

/// Made at run time, where -ffast-math cannot reason them away.
inline float float_of(std::uint32_t bits) {
    const volatile std::uint32_t hidden = bits;
    const std::uint32_t copy = hidden;
    float value = 0;
    std::memcpy(&value, &copy, sizeof value);
    return value;
}
inline float not_a_number() { return float_of(0x7FC00000U); }
inline float infinite() { return float_of(0x7F800000U); }

inline auto about(double expected, double margin = 1e-5) {
    return Catch::Matchers::WithinAbs(expected, margin);
}

inline dvec2 heading(double angle) {
    return {std::cos(angle * radians_in_a_degree), std::sin(angle * radians_in_a_degree)};
}

inline const auto open_air = [](const auto& /*ray*/) { return false; };
inline const auto solid_wall = [](const auto& /*ray*/) { return true; };

/// At the origin, facing +X, with Z up.
inline const Eye<vec2> eye_2d{{0, 0}, {1, 0}};
inline const Eye<vec3> eye_3d{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};

inline std::string broken_field(const std::optional<Problem>& problem) {
    return problem ? problem->field : "";
}

/// Walls 2 to 8 long within a square about the origin.
inline std::vector<Box<vec2>> random_walls(Random& random, int count, float half_size) {
    std::vector<Box<vec2>> walls;
    for (int i = 0; i < count; ++i) {
        const auto corner = random.point<vec2>(half_size);
        const float length = random.between(2, 8);
        walls.push_back({corner, corner + (random.one_in(2) ? vec2(length, 0.5f) : vec2(0.5f, length))});
    }
    return walls;
}
