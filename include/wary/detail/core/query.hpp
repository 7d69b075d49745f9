#pragma once

// How wary calls the caller's physics, and makes its answers safe.

#include <wary/core/ray_types.hpp>

#include <optional>
#include <type_traits>
#include <utility>

namespace wary::detail {

/// Whether a collider is the ray's own observer or target, which never block it.
template <class Vec>
[[nodiscard]] constexpr bool is_endpoint(const Ray<Vec>& ray, Id collider) noexcept {
    return collider != no_id && (collider == ray.observer || collider == ray.target);
}

template <class Vec>
[[nodiscard]] bool is_finite_ray(const Ray<Vec>& ray) noexcept {
    return detail::all_finite(ray.from) && detail::all_finite(ray.to);
}

/// A query's answer as a float in 0..1.
template <class Answer>
[[nodiscard]] float to_occlusion([[maybe_unused]] const Answer& answer) noexcept {
    if constexpr (std::is_same_v<Answer, bool>) {
        return answer ? 1.f : 0.f;
    } else if constexpr (std::is_floating_point_v<Answer>) {
        return detail::is_finite(answer) ? static_cast<float>(detail::clamp<Answer>(answer, 0, 1)) : 1.f;
    } else if constexpr (std::is_same_v<Answer, RayAnswer>) {
        return detail::to_occlusion(answer.occlusion);
    } else {
        static_assert(never<Answer>,
                      "wary: an occlusion query returns bool, float or wary::RayAnswer; wrap a closest-hit "
                      "cast in wary::ClosestHit");
        return 1;
    }
}

/// A query's answer with an occlusion in 0..1, and a path length that is finite and not negative.
template <class Answer>
[[nodiscard]] RayAnswer to_answer(const Answer& answer) noexcept {
    RayAnswer safe{detail::to_occlusion(answer)};
    if constexpr (std::is_same_v<Answer, RayAnswer>) {
        safe.path_length = detail::is_finite(answer.path_length) ? detail::greater(answer.path_length, 0.f)
                                                                 : static_cast<float>(largest_float);
    }
    return safe;
}

/// Any value converts to it.
struct AnyValue {
    template <class T>
    AnyValue(const T& /*value*/) noexcept {}
};

template <class Query, class... Arguments>
inline constexpr bool gives_value = std::is_invocable_r_v<AnyValue, Query&, const Arguments&...>;

template <class Query, class Vec>
[[nodiscard]] RayAnswer ask_with_path([[maybe_unused]] Query& query, [[maybe_unused]] const Ray<Vec>& ray) {
    if constexpr (gives_value<Query, Ray<Vec>>) {
        return detail::to_answer(query(ray));
    } else if constexpr (gives_value<Query, Vec, Vec>) {
        return detail::to_answer(query(ray.from, ray.to));
    } else {
        static_assert(never<Query>,
                      "wary: an occlusion query takes (Vec from, Vec to) or (const wary::Ray<Vec>&), with "
                      "the eye's vector type, and returns bool or float");
        return {};
    }
}

/// The occlusion of a ray, in 0..1.
template <class Query, class Vec>
[[nodiscard]] float ask(Query& query, const Ray<Vec>& ray) {
    return detail::ask_with_path(query, ray).occlusion;
}

template <class Cast, class Vec, class = void>
inline constexpr bool has_cast = false;

template <class Cast, class Vec>
inline constexpr bool has_cast<Cast, Vec, std::void_t<decltype(std::declval<Cast&>().cast(Ray<Vec>{}))>> =
    true;

template <class Cast, class Vec>
[[nodiscard]] std::optional<Hit> closest_hit([[maybe_unused]] Cast& cast,
                                             [[maybe_unused]] const Ray<Vec>& ray) {
    if constexpr (has_cast<Cast, Vec>) {
        return cast.cast(ray);
    } else if constexpr (std::is_invocable_r_v<std::optional<Hit>, Cast&, const Ray<Vec>&>) {
        return cast(ray);
    } else {
        static_assert(never<Cast>,
                      "wary: a closest-hit cast takes (const wary::Ray<Vec>&), with the eye's vector type, "
                      "and returns std::optional<wary::Hit>");
        return Hit{};
    }
}

}  // namespace wary::detail
