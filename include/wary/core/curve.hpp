#pragma once

#include <wary/core/name.hpp>
#include <wary/core/problem.hpp>
#include <wary/core/series.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace wary {

/// Each `_out` is 1 - in(1 - t). Each `_in_out` is the two, joined at one half.
enum class Easing : std::uint8_t {
    linear = 0,   ///< t
    step = 1,     ///< min(floor(steps t) / (steps - 1), 1)
    sine_in = 2,  ///< 1 - cos(pi t / 2)
    sine_out = 3,
    sine_in_out = 4,
    power_in = 5,  ///< t^exponent
    power_out = 6,
    power_in_out = 7,
    expo_in = 8,  ///< (2^(10 t) - 1) / 1023, which unlike 2^(10 (t - 1)) starts at 0
    expo_out = 9,
    expo_in_out = 10,
    circular_in = 11,  ///< 1 - sqrt(1 - t^2)
    circular_out = 12,
    circular_in_out = 13,
    table = 14,  ///< the caller's own: see `sample_curve`
};

[[nodiscard]] constexpr const char* name(Easing easing) noexcept {
    return detail::name_among(easing, {"linear", "step", "sine_in", "sine_out", "sine_in_out", "power_in",
                                       "power_out", "power_in_out", "expo_in", "expo_out", "expo_in_out",
                                       "circular_in", "circular_out", "circular_in_out", "table"});
}

/// A map from 0..1 to 0..1. It converts from an `Easing`.
struct Curve {
    Easing easing = Easing::linear;
    float exponent = 2;             ///< for the power curves; above 0
    int steps = 2;                  ///< for `step`; at least 2
    std::array<float, 33> table{};  ///< for `table`: evenly spaced values in 0..1, joined by lines

    constexpr Curve() noexcept = default;
    constexpr Curve(Easing shape) noexcept : easing(shape) {}
};

/// Copies a designer's curve, `float function(float t)`, into a table.
template <class Function>
[[nodiscard]] Curve sample_curve(Function&& function) {
    Curve curve = Easing::table;
    const auto last = static_cast<float>(curve.table.size() - 1);
    for (std::size_t i = 0; i < curve.table.size(); ++i) {
        curve.table[i] = static_cast<float>(function(static_cast<float>(i) / last));
    }
    return curve;
}

[[nodiscard]] inline std::optional<Problem> validate(const Curve& curve) noexcept {
    detail::Rules rules;
    rules.holds(curve.easing <= Easing::table, "Curve::easing", "must be an Easing")
        .positive(curve.exponent, "Curve::exponent")
        .holds(curve.steps >= 2, "Curve::steps", "must be at least 2");
    if (curve.easing == Easing::table) {
        for (const float value : curve.table) rules.fraction(value, "Curve::table");
    }
    return rules.problem();
}

namespace detail {

/// The `_in` curve of whichever family `curve` belongs to.
[[nodiscard]] inline double ease_in(const Curve& curve, double t) noexcept {
    if (curve.easing >= Easing::circular_in) return 1 - std::sqrt(1 - t * t);
    if (curve.easing >= Easing::expo_in) return (power_of_two(10 * t) - 1) * (1.0 / 1023);
    if (curve.easing >= Easing::power_in) return power(t, amount(curve.exponent));
    return 1 - sine_cosine(90 * t).cosine;
}

[[nodiscard]] inline double ease_table(const Curve& curve, double t) noexcept {
    const double place = t * static_cast<double>(curve.table.size() - 1);
    const std::size_t index = lesser(static_cast<std::size_t>(place), curve.table.size() - 2);
    const double between = place - static_cast<double>(index);
    return lesser(lerp(amount(curve.table[index]), amount(curve.table[index + 1]), between), 1.0);
}

/// For t in 0..1.
[[nodiscard]] inline double ease(const Curve& curve, double t) noexcept {
    switch (curve.easing) {
        case Easing::linear: return t;
        case Easing::table: return ease_table(curve, t);
        case Easing::step: {
            const double steps = greater(curve.steps, 2);
            return lesser(std::floor(steps * t) / (steps - 1), 1.0);
        }
        case Easing::sine_in:
        case Easing::power_in:
        case Easing::expo_in:
        case Easing::circular_in: return ease_in(curve, t);
        case Easing::sine_out:
        case Easing::power_out:
        case Easing::expo_out:
        case Easing::circular_out: return 1 - ease_in(curve, 1 - t);
        default: return t < 0.5 ? ease_in(curve, 2 * t) / 2 : 1 - ease_in(curve, 2 - 2 * t) / 2;
    }
}

}  // namespace detail

/// The curve's value. `t` is clamped to 0..1, and counts as 0 when it is not finite.
[[nodiscard]] inline float ease(const Curve& curve, float t) noexcept {
    WARY_ASSERT(!validate(curve));
    return static_cast<float>(detail::ease(curve, detail::lesser(detail::amount(t), 1.0)));
}

}  // namespace wary
