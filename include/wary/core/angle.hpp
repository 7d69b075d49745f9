#pragma once

#include <wary/detail/core/series.hpp>

namespace wary {

/// Made by `degrees()` or `radians()`, so that the unit is never in doubt. It keeps its sine and
/// cosine, which spares view tests all trigonometry.
class Angle {
public:
    constexpr Angle() noexcept = default;

    [[nodiscard]] constexpr float degrees() const noexcept { return degrees_; }
    [[nodiscard]] constexpr float radians() const noexcept {
        return static_cast<float>(detail::wide(degrees_) * detail::radians_per_degree);
    }
    [[nodiscard]] constexpr float sine() const noexcept { return sine_; }
    [[nodiscard]] constexpr float cosine() const noexcept { return cosine_; }

private:
    friend constexpr Angle degrees(float value) noexcept;

    float degrees_ = 0;
    float sine_ = 0;
    float cosine_ = 1;
};

[[nodiscard]] constexpr Angle degrees(float value) noexcept {
    const detail::SineCosine turn = detail::sine_cosine(detail::wide(value));
    Angle angle;
    angle.degrees_ = value;
    angle.sine_ = static_cast<float>(turn.sine);
    angle.cosine_ = static_cast<float>(turn.cosine);
    return angle;
}

[[nodiscard]] constexpr Angle radians(float value) noexcept {
    return degrees(detail::to_float(detail::wide(value) / detail::radians_per_degree));
}

}  // namespace wary
