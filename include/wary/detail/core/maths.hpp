#pragma once

// Arithmetic that gives the same bits on every platform, and survives -ffast-math.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <initializer_list>
#include <limits>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>

#define WARY_DETAIL_CHECK(tuning) WARY_ASSERT(!WARY_CHECK_TUNING || ::wary::detail::is_valid_tuning(tuning))

// Marks a class that only views its data, so that Clang warns of a view of a temporary container.
#ifdef __clang__
#define WARY_DETAIL_VIEW [[gsl::Pointer]]
#else
#define WARY_DETAIL_VIEW
#endif

// For code that is large, or rare beside a hot loop. One copy is also quicker to compile.
#ifdef __GNUC__
#define WARY_DETAIL_OUT_OF_LINE __attribute__((noinline))
#else
#define WARY_DETAIL_OUT_OF_LINE
#endif

// For the few loops that run for every pair in every frame.
#if defined(__GNUC__) && defined(NDEBUG)
#define WARY_DETAIL_INLINE_ALL __attribute__((flatten))
#else
#define WARY_DETAIL_INLINE_ALL
#endif

namespace wary::detail {

/// A parameter that takes no part in deduction, so that its argument may convert.
template <class T>
using NotDeduced = std::enable_if_t<true, T>;

/// False, but only once a template is used: for a `static_assert` in its last branch.
template <class T>
inline constexpr bool always_false = false;

inline constexpr double largest_float = static_cast<double>((std::numeric_limits<float>::max)());

template <class To, class From>
To bit_cast(const From& from) noexcept {
    static_assert(sizeof(To) == sizeof(From));
    To to{};
    std::memcpy(&to, &from, sizeof to);
    return to;
}

/// Hides from the compiler where the bits came from, because -ffast-math folds every test of a NaN.
template <class Bits>
Bits hide_from_optimiser(Bits bits) noexcept {
#ifdef __GNUC__
    __asm__("" : "+r"(bits));
    return bits;
#else
    const volatile Bits stored = bits;
    return stored;
#endif
}

inline bool is_finite(float value) noexcept {
    return hide_from_optimiser(bit_cast<std::uint32_t>(value)) << 1U < 0xFF000000U;
}

inline bool is_finite(double value) noexcept {
    return hide_from_optimiser(bit_cast<std::uint64_t>(value)) << 1U < 0xFFE0000000000000U;
}

inline float infinity() noexcept { return bit_cast<float>(hide_from_optimiser(std::uint32_t{0x7F800000U})); }

/// Whether `dt` moves time at all.
inline bool is_time_step(float dt) noexcept { return is_finite(dt) && dt > 0; }

// By value, and under names that windows.h leaves alone.
template <class T>
constexpr T lesser(T a, T b) noexcept {
    return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b) noexcept {
    return a < b ? b : a;
}

template <class T>
constexpr T clamp(T value, T low, T high) noexcept {
    return lesser(greater(value, low), high);
}

constexpr double lerp(double from, double to, double t) noexcept { return from * (1 - t) + to * t; }

/// Rules compute in double, where no product of a few floats overflows or vanishes.
constexpr double wide(float value) noexcept { return static_cast<double>(value); }

/// Saturates where a cast would give infinity.
constexpr float to_float(double value) noexcept {
    return static_cast<float>(clamp(value, -largest_float, largest_float));
}

/// A length or duration that is safe to keep in state: 0 unless finite and positive.
inline double finite_or_zero(float value) noexcept {
    return hide_from_optimiser(bit_cast<std::uint32_t>(value)) < 0x7F800000U ? wide(value) : 0.0;
}

/// For enums numbered from 0. Any other value is named "?".
template <class Enum>
constexpr const char* name_among(Enum value, std::initializer_list<const char*> names) noexcept {
    const auto index = static_cast<std::size_t>(value);
    return index < names.size() ? names.begin()[index] : "?";
}

/// The `name` of one of wary's enums, even of one whose header is included later.
template <class Enum>
constexpr auto name_of(Enum value) noexcept -> decltype(name(value)) {
    return name(value);
}

// Sine, arctangent and powers from + - * / and sqrt. The standard library's differ between
// platforms in their last bits; these do not. All are good to 1e-8 or better.

inline constexpr double radians_per_degree = 0.017453292519943295;
inline constexpr double ln_2 = 0.6931471805599453;

struct SineCosine {
    double sine = 0;
    double cosine = 1;
};

/// Exact at multiples of 90 degrees. Past 1e15 degrees the answer is that for 0.
constexpr SineCosine sine_cosine(double degrees) noexcept {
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
constexpr double odd_series(double x, double sign) noexcept {
    double sum = 0;
    for (int n = 21; n > 0; n -= 2) sum = 1.0 / n + sign * x * x * sum;
    return x * sum;
}

/// In degrees, -180..180. 0 at the origin.
inline double arctangent(double y, double x) noexcept {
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
inline double power_of_two(double x) noexcept {
    const int biased = static_cast<int>(x + 1023.5);
    const double f = (x - (biased - 1023)) * ln_2;
    // The series of e^f, grouped so that its terms do not wait for one another.
    const double f2 = f * f;
    const double low = (1 + f) + f2 * (1.0 / 2 + f * (1.0 / 6));
    const double high = (1.0 / 24 + f * (1.0 / 120)) + f2 * (1.0 / 720 + f * (1.0 / 5040));
    return (low + f2 * f2 * high) * bit_cast<double>(static_cast<std::uint64_t>(biased) << 52U);
}

/// For a finite x above 0. Exact at powers of two.
inline double log_2(double x) noexcept {
    int whole = 0;
    const double mantissa = 2 * std::frexp(x, &whole);
    return whole - 1 + 2 * odd_series((mantissa - 1) / (mantissa + 1), 1) / ln_2;
}

/// For a base in 0..1 and a positive exponent.
inline double power(double base, double exponent) noexcept {
    if (!(base > 0)) return 0;
    if (base >= 1) return 1;
    return power_of_two(clamp(exponent * log_2(base), -1000.0, 0.0));
}

}  // namespace wary::detail
