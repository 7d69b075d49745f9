#pragma once

// Every rule does its geometry in one type, whatever vector the caller chose. That keeps the order of
// operations, and so the bits, out of the hands of an engine's SIMD settings.

#include <wary/detail/core/maths.hpp>
#include <wary/fwd.hpp>

namespace wary::detail {

struct Tracer;

/// Coordinates. In 2D, z is 0.
template <class Real>
struct Triple {
    Real x = 0;
    Real y = 0;
    Real z = 0;

    [[nodiscard]] constexpr Real operator[](int axis) const noexcept {
        if (axis == 0) return x;
        return axis == 1 ? y : z;
    }
    [[nodiscard]] constexpr Triple operator+(Triple b) const noexcept { return {x + b.x, y + b.y, z + b.z}; }
    [[nodiscard]] constexpr Triple operator-(Triple b) const noexcept { return {x - b.x, y - b.y, z - b.z}; }
    [[nodiscard]] constexpr Triple operator*(Real by) const noexcept { return {x * by, y * by, z * by}; }
};

using Wide = Triple<double>;

enum class Spelling : std::uint8_t { lower_case, upper_case, traits };

template <class Real, std::size_t Count, Spelling How>
struct Layout {
    using Scalar = Real;
    static constexpr int dimensions = std::is_floating_point_v<Real> ? int{Count} : 0;
    static constexpr Spelling spelling = How;
};

// The ways to a type's coordinates. Each `int` makes one better than those below it.
template <class Vec, class Array = decltype(VectorTraits<Vec>::read(std::declval<Vec>()))>
Layout<typename Array::value_type, std::tuple_size_v<Array>, Spelling::traits> layout_of(Vec*, int, int);
template <class Vec>
auto layout_of(Vec* v, int, long) -> Layout<decltype(+v->z), 3, Spelling::lower_case>;
template <class Vec>
auto layout_of(Vec* v, int, long) -> Layout<decltype(+v->Z), 3, Spelling::upper_case>;
template <class Vec>
auto layout_of(Vec* v, long, long) -> Layout<decltype(+v->y), 2, Spelling::lower_case>;
template <class Vec>
auto layout_of(Vec* v, long, long) -> Layout<decltype(+v->Y), 2, Spelling::upper_case>;
Layout<int, 0, Spelling::traits> layout_of(const void*, long, long);

template <class Vec>
using LayoutOf = decltype(detail::layout_of(static_cast<Vec*>(nullptr), 0, 0));

template <class Vec>
using ScalarOf = typename LayoutOf<Vec>::Scalar;

/// It is 0 for a type that is no vector.
template <class Vec>
inline constexpr int dimensions = LayoutOf<Vec>::dimensions;

/// The gap between two neighbouring coordinates, as a share of their size.
template <class Vec>
inline constexpr double rounding_of = std::is_same_v<ScalarOf<Vec>, float> ? 0x1p-23 : 0x1p-52;

template <class Vec>
Triple<ScalarOf<Vec>> coordinates(const Vec& v) noexcept {
    constexpr Spelling spelling = LayoutOf<Vec>::spelling;
    if constexpr (spelling == Spelling::traits) {
        const auto all = VectorTraits<Vec>::read(v);
        return {all[0], all[1], dimensions<Vec> == 3 ? all.back() : 0};
    } else if constexpr (dimensions<Vec> == 2 && spelling == Spelling::lower_case) {
        return {v.x, v.y};
    } else if constexpr (dimensions<Vec> == 2) {
        return {v.X, v.Y};
    } else if constexpr (spelling == Spelling::lower_case) {
        return {v.x, v.y, v.z};
    } else {
        return {v.X, v.Y, v.Z};
    }
}

/// Whatever a constructor makes of its arguments, the coordinates are then assigned.
template <class Vec, class... Real>
constexpr Vec any_vector([[maybe_unused]] Real... axes) noexcept {
    if constexpr (std::is_default_constructible_v<Vec>) {
        return Vec();
    } else {
        return Vec{axes...};
    }
}

template <class Vec>
constexpr Vec make([[maybe_unused]] const Triple<ScalarOf<Vec>>& at) noexcept {
    static_assert(dimensions<Vec> == 2 || dimensions<Vec> == 3,
                  "wary: a vector needs public x, y[, z] or X, Y[, Z] of float or double, or a VectorTraits");
    constexpr Spelling spelling = LayoutOf<Vec>::spelling;
    if constexpr (dimensions<Vec> == 2 && spelling == Spelling::traits) {
        return VectorTraits<Vec>::make(at.x, at.y);
    } else if constexpr (dimensions<Vec> == 3 && spelling == Spelling::traits) {
        return VectorTraits<Vec>::make(at.x, at.y, at.z);
    } else if constexpr (dimensions<Vec> == 2) {
        Vec v = detail::any_vector<Vec>(at.x, at.y);
        if constexpr (spelling == Spelling::lower_case) v.x = at.x, v.y = at.y;
        if constexpr (spelling == Spelling::upper_case) v.X = at.x, v.Y = at.y;
        return v;
    } else {
        Vec v = detail::any_vector<Vec>(at.x, at.y, at.z);
        if constexpr (dimensions<Vec> == 3 && spelling == Spelling::lower_case)
            v.x = at.x, v.y = at.y, v.z = at.z;
        if constexpr (dimensions<Vec> == 3 && spelling == Spelling::upper_case)
            v.X = at.x, v.Y = at.y, v.Z = at.z;
        return v;
    }
}

template <class Vec>
constexpr Vec zero() noexcept {
    return detail::make<Vec>({});
}

/// Defaults for public members. With a call there, GCC 12 crashes on a struct that holds a list of them.
template <class Vec>
struct Zero {
    constexpr operator Vec() const noexcept { return detail::zero<Vec>(); }
};
template <class Vec>
struct Unset {
    operator Vec() const noexcept { return detail::make<Vec>({ScalarOf<Vec>(infinity())}); }
};

template <class Vec>
Wide widen(const Vec& v) noexcept {
    const auto at = detail::coordinates(v);
    return {static_cast<double>(at.x), static_cast<double>(at.y), static_cast<double>(at.z)};
}

/// Floats saturate.
template <class Vec>
Vec narrow(const Wide& v) noexcept {
    if constexpr (std::is_same_v<ScalarOf<Vec>, float>) {
        return detail::make<Vec>({to_float(v.x), to_float(v.y), to_float(v.z)});
    } else {
        return detail::make<Vec>(v);
    }
}

template <class Vec, class... More>
bool all_finite(const Vec& v, const More&... more) noexcept {
    const auto at = detail::coordinates(v);
    return is_finite(at.x) && is_finite(at.y) && (dimensions<Vec> == 2 || is_finite(at.z)) &&
           (detail::all_finite(more) && ...);
}

template <class Vec = Wide>
constexpr double dot(const Wide& a, const Wide& b) noexcept {
    const double flat = a.x * b.x + a.y * b.y;
    return dimensions<Vec> == 2 ? flat : flat + a.z * b.z;
}

constexpr Wide cross(const Wide& a, const Wide& b) noexcept {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double largest_component(const Wide& v) noexcept {
    return greater(greater(std::fabs(v.x), std::fabs(v.y)), std::fabs(v.z));
}

/// |a x b|, which in 2D needs no root.
template <class Vec>
double cross_length(const Wide& a, const Wide& b) noexcept {
    const Wide normal = cross(a, b);
    return dimensions<Vec> == 2 ? std::fabs(normal.z) : std::sqrt(dot(normal, normal));
}

/// A vector's length, and a vector along it with its own, whose fourth power neither overflows nor vanishes.
struct Measured {
    double length = 0;
    Wide direction{};
    double direction_length = 0;
};

WARY_DETAIL_OUT_OF_LINE inline Measured measure_extreme(Wide v) noexcept {
    int exponent = 0;
    static_cast<void>(std::frexp(largest_component(v), &exponent));
    v = {std::ldexp(v.x, -exponent), std::ldexp(v.y, -exponent), std::ldexp(v.z, -exponent)};
    return {std::ldexp(std::sqrt(dot(v, v)), lesser(exponent, 1000)), v, std::sqrt(dot(v, v))};
}

/// For a finite vector from a `Vec`. One that comes from floats is never extreme.
template <class Vec = Wide>
Measured measure(const Wide& v) noexcept {
    const double size = std::is_same_v<ScalarOf<Vec>, float> ? 1 : largest_component(v);
    if ((size < 1e-60 && size > 0) || size > 1e60) return measure_extreme(v);
    const double length = std::sqrt(detail::dot<Vec>(v, v));
    return {length, v, length};
}

/// Of length 1, or zero for the zero vector.
inline Wide unit(const Wide& v) noexcept {
    const Measured measured = measure(v);
    return measured.length > 0 ? measured.direction * (1 / measured.direction_length) : Wide{};
}

/// The way from one finite point to another. Doubles saturate at 1e300, so that it is finite too.
template <class Vec>
Wide offset(const Vec& from, const Vec& to) noexcept {
    const Wide way = detail::widen(to) - detail::widen(from);
    if (std::is_same_v<ScalarOf<Vec>, float>) return way;
    return {clamp(way.x, -1e300, 1e300), clamp(way.y, -1e300, 1e300), clamp(way.z, -1e300, 1e300)};
}

/// A point after a shift of the origin. It stays where it is if the result would not be finite.
template <class Vec>
Vec shifted(const Vec& point, const Vec& shift) noexcept {
    const Vec moved = detail::make<Vec>(detail::coordinates(point) + detail::coordinates(shift));
    return detail::all_finite(moved) ? moved : point;
}

/// Farther than any range that a float can hold.
inline constexpr double far_away = 1e300;

/// `far_away` when either point is not finite.
template <class Vec>
double distance(const Vec& from, const Vec& to) noexcept {
    return detail::all_finite(from, to) ? detail::measure<Vec>(detail::offset(from, to)).length : far_away;
}

/// The distance from a point to the surface of a ball, or 0 from inside it.
template <class Vec>
double gap_to(const Vec& from, const Vec& centre, float radius) noexcept {
    return greater(detail::distance(from, centre) - finite_or_zero(radius), 0.0);
}

/// The unit vector from one point to another. It is zero if they are the same, or either is not finite.
template <class Vec>
Wide direction(const Vec& from, const Vec& to) noexcept {
    return detail::all_finite(from, to) ? unit(detail::offset(from, to)) : Wide{};
}

/// The vector at length 1. It is zero if the vector is zero or not finite.
template <class Vec>
Wide direction(const Vec& v) noexcept {
    return detail::direction(detail::zero<Vec>(), v);
}

/// What is left of `v` at right angles to a unit axis. With a zero axis, that is all of it.
inline Wide level_part(const Wide& v, const Wide& axis) noexcept { return v - axis * dot(v, axis); }

inline Wide turned(const Wide& v, const Wide& axis, double degrees) noexcept {
    const SineCosine turn = sine_cosine(degrees);
    const Wide along = axis * dot(v, axis);
    return along + (v - along) * turn.cosine + cross(axis, v) * turn.sine;
}

template <class Vec>
bool coincide(const Vec& a, const Vec& b) noexcept {
    const auto p = detail::coordinates(a);
    const auto q = detail::coordinates(b);
    return p.x == q.x && p.y == q.y && p.z == q.z;
}

template <class Vec>
bool is_zero(const Vec& v) noexcept {
    return detail::coincide(v, detail::zero<Vec>());
}

}  // namespace wary::detail
