#pragma once

// Every rule does its geometry in one type, whatever GLM vector the caller chose. That keeps the
// order of operations, and so the bits, out of the hands of GLM's SIMD settings.

#include <wary/detail/core/maths.hpp>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <type_traits>

namespace wary::detail {

struct Tracer;

template <class T>
struct Identity {
    using Type = T;
};

/// A parameter that takes no part in deduction, so that its argument may convert.
template <class T>
using NotDeduced = typename Identity<T>::Type;

/// False, but only once a template is used: for a `static_assert` in its last branch.
template <class T>
inline constexpr bool always_false = false;

template <class Vec>
inline constexpr int dimensions = 0;

template <glm::length_t Length, class Scalar, glm::qualifier Qualifier>
inline constexpr int dimensions<glm::vec<Length, Scalar, Qualifier>> = Length;

/// The gap between two neighbouring coordinates, as a share of their size.
template <class Vec>
inline constexpr auto rounding_of =
    static_cast<double>(std::numeric_limits<typename Vec::value_type>::epsilon());

/// A point or direction in double. In 2D, z is 0.
struct Wide {
    double x = 0;
    double y = 0;
    double z = 0;
};

template <class Vec>
[[nodiscard]] Wide widen(const Vec& v) noexcept {
    static_assert(dimensions<Vec> == 2 || dimensions<Vec> == 3, "wary takes GLM's 2D and 3D vectors");
    static_assert(std::is_floating_point_v<typename Vec::value_type>, "wary takes float or double");
    Wide result{static_cast<double>(v.x), static_cast<double>(v.y), 0};
    if constexpr (dimensions<Vec> == 3) result.z = static_cast<double>(v.z);
    return result;
}

template <class Vec>
[[nodiscard]] Vec narrow(const Wide& v) noexcept {
    const auto scalar = [](double value) {
        if constexpr (std::is_same_v<typename Vec::value_type, float>) {
            return to_float(value);
        } else {
            return value;
        }
    };
    if constexpr (dimensions<Vec> == 3) {
        return Vec(scalar(v.x), scalar(v.y), scalar(v.z));
    } else {
        return Vec(scalar(v.x), scalar(v.y));
    }
}

template <class Vec>
[[nodiscard]] bool all_finite(const Vec& v) noexcept {
    if constexpr (dimensions<Vec> != 2) {
        if (!detail::is_finite(v.z)) return false;
    }
    return detail::is_finite(v.x) && detail::is_finite(v.y);
}

[[nodiscard]] constexpr Wide operator+(const Wide& a, const Wide& b) noexcept {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

[[nodiscard]] constexpr Wide operator-(const Wide& a, const Wide& b) noexcept {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

[[nodiscard]] constexpr Wide operator*(const Wide& v, double scale) noexcept {
    return {v.x * scale, v.y * scale, v.z * scale};
}

template <class Vec = glm::dvec3>
[[nodiscard]] constexpr double dot(const Wide& a, const Wide& b) noexcept {
    const double flat = a.x * b.x + a.y * b.y;
    return dimensions<Vec> == 2 ? flat : flat + a.z * b.z;
}

template <class Vec>
[[nodiscard]] constexpr double sum_of(const Wide& v) noexcept {
    return dimensions<Vec> == 2 ? v.x + v.y : v.x + v.y + v.z;
}

[[nodiscard]] constexpr Wide cross(const Wide& a, const Wide& b) noexcept {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// x, y or z for 0, 1 or 2.
[[nodiscard]] constexpr double component(const Wide& v, int axis) noexcept {
    if (axis == 0) return v.x;
    return axis == 1 ? v.y : v.z;
}

[[nodiscard]] inline double largest_component(const Wide& v) noexcept {
    return greater(greater(std::fabs(v.x), std::fabs(v.y)), std::fabs(v.z));
}

/// |a x b|, which in 2D needs no root.
template <class Vec>
[[nodiscard]] double cross_length(const Wide& a, const Wide& b) noexcept {
    const Wide normal = cross(a, b);
    return dimensions<Vec> == 2 ? std::fabs(normal.z) : std::sqrt(dot(normal, normal));
}

/// A vector times 2^-exponent.
struct Scaled {
    Wide vector{};
    int exponent = 0;
};

[[nodiscard]] WARY_DETAIL_OUT_OF_LINE inline Scaled scaled_to_one(Wide v) noexcept {
    int exponent = 0;
    static_cast<void>(std::frexp(largest_component(v), &exponent));
    return {{std::ldexp(v.x, -exponent), std::ldexp(v.y, -exponent), std::ldexp(v.z, -exponent)}, exponent};
}

/// Scales a finite vector from a `Vec`, if its fourth power would overflow or vanish. A float's cannot.
template <class Vec>
[[nodiscard]] Scaled rescaled(const Wide& v) noexcept {
    if constexpr (!std::is_same_v<typename Vec::value_type, float>) {
        const double size = largest_component(v);
        if (size < 1e-60 || size > 1e60) return scaled_to_one(v);
    }
    return {v};
}

/// A vector's length, and the rescaled vector with its own.
struct Measured {
    double length = 0;
    Wide direction{};
    double direction_length = 0;
};

template <class Vec = glm::dvec3>
[[nodiscard]] Measured measure(const Wide& v) noexcept {
    const Scaled scaled = detail::rescaled<Vec>(v);
    const double length = std::sqrt(detail::dot<Vec>(scaled.vector, scaled.vector));
    return {scaled.exponent == 0 ? length : std::ldexp(length, lesser(scaled.exponent, 1000)), scaled.vector,
            length};
}

/// Of length 1, or zero for the zero vector.
[[nodiscard]] inline Wide unit(const Wide& v) noexcept {
    const Measured measured = measure(v);
    return measured.length > 0 ? measured.direction * (1 / measured.direction_length) : Wide{};
}

/// The way from one finite point to another. Doubles saturate at 1e300, so that it is finite too.
template <class Vec>
[[nodiscard]] Wide offset(const Vec& from, const Vec& to) noexcept {
    const Wide way = detail::widen(to) - detail::widen(from);
    if constexpr (std::is_same_v<typename Vec::value_type, float>) {
        return way;
    } else {
        return {clamp(way.x, -1e300, 1e300), clamp(way.y, -1e300, 1e300), clamp(way.z, -1e300, 1e300)};
    }
}

/// A point after a shift of the origin. It stays where it is if the result would not be finite.
template <class Vec>
[[nodiscard]] Vec shifted(const Vec& point, const Vec& shift) noexcept {
    const Vec moved = point + shift;
    return detail::all_finite(moved) ? moved : point;
}

/// Farther than any range that a float can hold.
inline constexpr double far_away = 1e300;

/// `far_away` when either point is not finite.
template <class Vec>
[[nodiscard]] double distance(const Vec& from, const Vec& to) noexcept {
    return detail::all_finite(from) && detail::all_finite(to)
               ? detail::measure<Vec>(detail::offset(from, to)).length
               : far_away;
}

/// The distance from a point to the surface of a ball, or 0 from inside it.
template <class Vec>
[[nodiscard]] double gap_to(const Vec& from, const Vec& centre, float radius) noexcept {
    return detail::greater(detail::distance(from, centre) - finite_or_zero(radius), 0.0);
}

/// The unit vector from one point to another. It is zero if they are the same, or either is not finite.
template <class Vec>
[[nodiscard]] Wide direction(const Vec& from, const Vec& to) noexcept {
    return detail::all_finite(from) && detail::all_finite(to) ? detail::unit(detail::offset(from, to))
                                                              : Wide{};
}

/// The vector at length 1. It is zero if the vector is zero or not finite.
template <class Vec>
[[nodiscard]] Wide direction(const Vec& v) noexcept {
    return detail::direction(Vec(0), v);
}

[[nodiscard]] constexpr bool is_zero(const Wide& v) noexcept { return v.x == 0 && v.y == 0 && v.z == 0; }

[[nodiscard]] inline Wide turned(const Wide& v, const Wide& axis, double degrees) noexcept {
    const SineCosine turn = sine_cosine(degrees);
    const Wide along = axis * dot(v, axis);
    return along + (v - along) * turn.cosine + cross(axis, v) * turn.sine;
}

template <class Vec>
[[nodiscard]] bool coincide(const Vec& a, const Vec& b) noexcept {
    if constexpr (dimensions<Vec> == 3) {
        if (a.z != b.z) return false;
    }
    return a.x == b.x && a.y == b.y;
}

}  // namespace wary::detail
