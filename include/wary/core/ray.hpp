#pragma once

// The two contracts with the caller's physics.
//
//   Occlusion:    query(from, to) or query(ray) returns a bool, or a float in 0..1.
//                 true or 1 is blocked, and so is NaN.
//   Closest hit:  cast(ray), or an object's .cast(ray), returns std::optional<Hit>.
//
// wary never passes either one a segment that has no length or is not finite.

#include <wary/core/id.hpp>
#include <wary/core/sense.hpp>
#include <wary/core/vector.hpp>

#include <optional>
#include <type_traits>
#include <utility>

namespace wary {

template <class Vec>
struct Ray {
    Vec from{0};
    Vec to{0};
    Id observer = no_id;
    Id target = no_id;
    Sense sense = Sense::sight;  ///< or `hearing`: glass stops one and not the other
};

struct Hit {
    float fraction = 0;  ///< 0 at `from`, 1 at `to`
    Id id = no_id;
};

namespace detail {

/// Whether a collider is the ray's own observer or target, which never block it.
template <class Vec>
[[nodiscard]] constexpr bool is_endpoint(const Ray<Vec>& ray, Id collider) noexcept {
    return collider != no_id && (collider == ray.observer || collider == ray.target);
}

template <class Vec>
[[nodiscard]] bool is_finite_ray(const Ray<Vec>& ray) noexcept {
    return all_finite(ray.from) && all_finite(ray.to);
}

/// A query's answer as a float in 0..1.
template <class Answer>
[[nodiscard]] float to_occlusion(Answer answer) noexcept {
    static_assert(std::is_same_v<Answer, bool> || std::is_floating_point_v<Answer>,
                  "an occlusion query returns bool or float; wrap a closest-hit cast in wary::ClosestHit");
    if constexpr (std::is_same_v<Answer, bool>) {
        return answer ? 1.f : 0.f;
    } else {
        return is_finite(answer) ? static_cast<float>(clamp<Answer>(answer, 0, 1)) : 1.f;
    }
}

template <class Query, class Vec>
[[nodiscard]] float ask(Query& query, const Ray<Vec>& ray) {
    if constexpr (std::is_invocable_v<Query&, const Ray<Vec>&>) {
        return to_occlusion(query(ray));
    } else {
        return to_occlusion(query(ray.from, ray.to));
    }
}

template <class Cast, class Vec, class = void>
inline constexpr bool has_cast = false;

template <class Cast, class Vec>
inline constexpr bool has_cast<Cast, Vec, std::void_t<decltype(std::declval<Cast&>().cast(Ray<Vec>{}))>> =
    true;

template <class Cast, class Vec>
[[nodiscard]] std::optional<Hit> closest_hit(Cast& cast, const Ray<Vec>& ray) {
    if constexpr (has_cast<Cast, Vec>) {
        return cast.cast(ray);
    } else {
        return cast(ray);
    }
}

}  // namespace detail

/// Makes an occlusion query of a closest-hit cast: clear when it hits nothing, or hits the target
/// itself. The cast must skip the observer's own collider.
template <class Cast>
class ClosestHit {
public:
    explicit ClosestHit(Cast cast) : cast_(std::move(cast)) {}

    template <class Vec>
    [[nodiscard]] bool operator()(const Ray<Vec>& ray) const {
        const std::optional<Hit> hit = detail::closest_hit(cast_, ray);
        return hit && (hit->id == no_id || hit->id != ray.target);
    }

private:
    Cast cast_;
};

}  // namespace wary
