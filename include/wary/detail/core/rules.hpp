#pragma once

#include <wary/core/problem.hpp>

namespace wary::detail {

/// A chain of rules that keeps the first one broken.
class Rules {
public:
    Rules& holds(bool condition, const char* field, const char* rule) noexcept {
        if (!condition && !problem_) problem_ = Problem{field, rule};
        return *this;
    }

    Rules& positive(float value, const char* field) noexcept {
        return holds(is_finite(value) && value > 0, field, "must be finite and above 0");
    }

    Rules& not_negative(float value, const char* field) noexcept {
        return holds(is_finite(value) && value >= 0, field, "must be finite and at least 0");
    }

    Rules& fraction(float value, const char* field) noexcept {
        return holds(is_finite(value) && value >= 0 && value <= 1, field, "must be from 0 to 1");
    }

    Rules& half_turn(Angle angle, const char* field) noexcept {
        const float value = angle.degrees();
        return holds(is_finite(value) && value >= 0 && value <= 180, field, "must be from 0 to 180 degrees");
    }

    Rules& include(const std::optional<Problem>& part) noexcept {
        if (!problem_) problem_ = part;
        return *this;
    }

    [[nodiscard]] std::optional<Problem> problem() const noexcept { return problem_; }

private:
    std::optional<Problem> problem_;
};

}  // namespace wary::detail
