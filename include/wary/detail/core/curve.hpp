#pragma once

// The easing curves.

namespace wary::detail {

/// The `_in` curve of whichever family `curve` belongs to.
inline double ease_in(const Curve& curve, double t) noexcept {
    if (curve.easing >= Easing::circular_in) return 1 - std::sqrt(1 - t * t);
    if (curve.easing >= Easing::expo_in) return (power_of_two(10 * t) - 1) * (1.0 / 1023);
    if (curve.easing >= Easing::power_in) return power(t, finite_or_zero(curve.exponent));
    return 1 - sine_cosine(90 * t).cosine;
}

inline double ease_table(const Curve& curve, double t) noexcept {
    const double place = t * static_cast<double>(curve.table.size() - 1);
    const std::size_t index = lesser(static_cast<std::size_t>(place), curve.table.size() - 2);
    const double between = place - static_cast<double>(index);
    return lesser(lerp(finite_or_zero(curve.table[index]), finite_or_zero(curve.table[index + 1]), between),
                  1.0);
}

/// For t in 0..1.
inline double ease(const Curve& curve, double t) noexcept {
    if (curve.easing == Easing::linear) return t;
    if (curve.easing == Easing::table) return ease_table(curve, t);
    const double steps = greater(curve.steps, 2);
    if (curve.easing == Easing::step) return lesser(std::floor(steps * t) / (steps - 1), 1.0);
    const int member =
        (static_cast<int>(curve.easing) - static_cast<int>(Easing::sine_in)) % 3;  // in, out, in_out
    if (member < 2) return member == 0 ? ease_in(curve, t) : 1 - ease_in(curve, 1 - t);
    return t < 0.5 ? ease_in(curve, 2 * t) / 2 : 1 - ease_in(curve, 2 - 2 * t) / 2;
}

}  // namespace wary::detail

namespace wary {

template <class Function>
Curve sample_curve(Function&& function) {
    Curve curve = Easing::table;
    const auto last = static_cast<float>(curve.table.size() - 1);
    for (std::size_t i = 0; i < curve.table.size(); ++i) {
        curve.table[i] = static_cast<float>(function(static_cast<float>(i) / last));
    }
    return curve;
}

inline float ease(const Curve& curve, float t) noexcept {
    WARY_DETAIL_CHECK(curve);
    return static_cast<float>(detail::ease(curve, detail::lesser(detail::finite_or_zero(t), 1.0)));
}

}  // namespace wary
