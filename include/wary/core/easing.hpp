#pragma once

#include <wary/core/fields.hpp>
#include <wary/detail/core/name.hpp>

#include <array>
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
    float exponent = 2;
    int steps = 2;
    std::array<float, 33> table{};

    constexpr Curve() noexcept = default;
    constexpr Curve(Easing shape) noexcept : easing(shape) {}
};

template <>
struct FieldTable<Curve> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.easing, "Curve::easing", quantity::choice, "The shape of the curve.");
        table.rule(t.easing <= Easing::table, "Curve::easing", "must be an Easing");
        table.field(t.exponent, "Curve::exponent", quantity::positive_factor, "For the power curves.");
        table.field(t.steps, "Curve::steps", {"", "must be at least 2", 2}, "For the step curve.");
        if (t.easing != Easing::table) return;
        table.field(t.table, "Curve::table", quantity::share,
                    "For the table curve: evenly spaced values, joined by lines.");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const Curve& curve) noexcept {
    return detail::first_problem(curve);
}

}  // namespace wary
