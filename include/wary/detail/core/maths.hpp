#pragma once

#include <cstdint>
#include <cstring>
#include <limits>

namespace wary::detail {

inline constexpr double largest_float = static_cast<double>((std::numeric_limits<float>::max)());

template <class To, class From>
[[nodiscard]] To bit_cast(const From& from) noexcept {
    static_assert(sizeof(To) == sizeof(From));
    To to{};
    std::memcpy(&to, &from, sizeof to);
    return to;
}

/// Hides from the compiler where the bits came from, because -ffast-math folds every test of a NaN.
template <class Bits>
[[nodiscard]] Bits opaque(Bits bits) noexcept {
#ifdef __GNUC__
    __asm__("" : "+r"(bits));
    return bits;
#else
    const volatile Bits stored = bits;
    return stored;
#endif
}

[[nodiscard]] inline bool is_finite(float value) noexcept {
    return opaque(bit_cast<std::uint32_t>(value)) << 1U < 0xFF000000U;
}

[[nodiscard]] inline bool is_finite(double value) noexcept {
    return opaque(bit_cast<std::uint64_t>(value)) << 1U < 0xFFE0000000000000U;
}

[[nodiscard]] inline float infinity() noexcept { return bit_cast<float>(opaque(std::uint32_t{0x7F800000U})); }

/// Whether `dt` moves time at all.
[[nodiscard]] inline bool is_time_step(float dt) noexcept { return is_finite(dt) && dt > 0; }

// By value, and under names that windows.h leaves alone.
template <class T>
[[nodiscard]] constexpr T lesser(T a, T b) noexcept {
    return b < a ? b : a;
}

template <class T>
[[nodiscard]] constexpr T greater(T a, T b) noexcept {
    return a < b ? b : a;
}

template <class T>
[[nodiscard]] constexpr T clamp(T value, T low, T high) noexcept {
    return detail::lesser(detail::greater(value, low), high);
}

[[nodiscard]] constexpr double lerp(double from, double to, double t) noexcept {
    return from * (1 - t) + to * t;
}

/// Rules compute in double, where no product of a few floats overflows or vanishes.
[[nodiscard]] constexpr double wide(float value) noexcept { return static_cast<double>(value); }

/// Saturates where a cast would give infinity.
[[nodiscard]] constexpr float to_float(double value) noexcept {
    return static_cast<float>(clamp(value, -largest_float, largest_float));
}

/// A length or duration that is safe to keep in state: 0 unless finite and positive.
[[nodiscard]] inline double amount(float value) noexcept {
    return opaque(bit_cast<std::uint32_t>(value)) < 0x7F800000U ? wide(value) : 0.0;
}

}  // namespace wary::detail
