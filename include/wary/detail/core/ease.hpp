#pragma once

#include <wary/core/easing.hpp>
#include <wary/detail/core/series.hpp>

#include <cmath>
#include <cstddef>

namespace wary::detail {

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

}  // namespace wary::detail
