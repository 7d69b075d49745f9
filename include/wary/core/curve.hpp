#pragma once

#include <wary/core/easing.hpp>
#include <wary/detail/core/ease.hpp>

#include <cstddef>

namespace wary {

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

/// The curve's value. `t` is clamped to 0..1, and counts as 0 when it is not finite.
[[nodiscard]] inline float ease(const Curve& curve, float t) noexcept {
    WARY_DETAIL_CHECK(curve);
    return static_cast<float>(detail::ease(curve, detail::lesser(detail::amount(t), 1.0)));
}

}  // namespace wary
