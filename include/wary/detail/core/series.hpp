#pragma once

// Sine, arctangent and powers from + - * / and sqrt. The standard library's differ between
// platforms in their last bits; these do not. All are good to 1e-8 or better.

#include <wary/detail/core/maths.hpp>

#include <cmath>
#include <cstdint>

namespace wary::detail {

inline constexpr double radians_per_degree = 0.017453292519943295;
inline constexpr double ln_2 = 0.6931471805599453;

struct SineCosine {
    double sine = 0;
    double cosine = 1;
};

/// Exact at multiples of 90 degrees. Past 1e15 degrees the answer is that for 0.
[[nodiscard]] constexpr SineCosine sine_cosine(double degrees) noexcept {
    if (!(degrees > -1e15 && degrees < 1e15)) return {};
    const auto quadrant = static_cast<std::int64_t>(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
    const double x = (degrees - 90 * static_cast<double>(quadrant)) * radians_per_degree;

    double sine = 1;
    double cosine = 1;
    for (int n = 12; n > 0; n -= 2) {
        sine = 1 - sine * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    sine *= x;

    switch (static_cast<std::uint64_t>(quadrant) % 4) {
        case 0: return {sine, cosine};
        case 1: return {cosine, -sine};
        case 2: return {-sine, -cosine};
        default: return {-cosine, sine};
    }
}

/// x + s x^3 / 3 + s^2 x^5 / 5 + ..., which is atan for s = -1 and atanh for s = 1.
[[nodiscard]] constexpr double odd_series(double x, double sign) noexcept {
    double sum = 0;
    for (int n = 21; n > 0; n -= 2) sum = 1.0 / n + sign * x * x * sum;
    return x * sum;
}

/// In degrees, -180..180. 0 at the origin.
[[nodiscard]] inline double arctangent(double y, double x) noexcept {
    const double longer = greater(std::fabs(x), std::fabs(y));
    if (!(longer > 0)) return 0;
    const double slope = lesser(std::fabs(x), std::fabs(y)) / longer;
    const double half_slope = slope / (1 + std::sqrt(1 + slope * slope));

    double degrees = 2 * odd_series(half_slope, -1) / radians_per_degree;
    if (std::fabs(y) > std::fabs(x)) degrees = 90 - degrees;
    if (x < 0) degrees = 180 - degrees;
    return y < 0 ? -degrees : degrees;
}

/// For x in -1000..1000. Exact at whole numbers.
[[nodiscard]] inline double power_of_two(double x) noexcept {
    const int biased = static_cast<int>(x + 1023.5);
    const double f = (x - (biased - 1023)) * ln_2;
    // The series of e^f, grouped so that its terms do not wait for one another.
    const double f2 = f * f;
    const double low = (1 + f) + f2 * (1.0 / 2 + f * (1.0 / 6));
    const double high = (1.0 / 24 + f * (1.0 / 120)) + f2 * (1.0 / 720 + f * (1.0 / 5040));
    return (low + f2 * f2 * high) * bit_cast<double>(static_cast<std::uint64_t>(biased) << 52U);
}

/// For a finite x above 0. Exact at powers of two.
[[nodiscard]] inline double log_2(double x) noexcept {
    int whole = 0;
    const double mantissa = 2 * std::frexp(x, &whole);
    return whole - 1 + 2 * odd_series((mantissa - 1) / (mantissa + 1), 1) / ln_2;
}

/// For a base in 0..1 and a positive exponent.
[[nodiscard]] inline double power(double base, double exponent) noexcept {
    if (!(base > 0)) return 0;
    if (base >= 1) return 1;
    return power_of_two(clamp(exponent * log_2(base), -1000.0, 0.0));
}

}  // namespace wary::detail
