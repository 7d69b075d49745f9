#pragma once

// The two contracts with the caller's physics.
//
//   Occlusion:    query(from, to) or query(ray) returns a bool, a float in 0..1, or a RayAnswer.
//                 true or 1 is blocked, and so is NaN.
//   Closest hit:  cast(ray), or an object's .cast(ray), returns std::optional<Hit>.
//
// wary never passes either one a segment that has no length or is not finite.

#include <wary/core/ray_types.hpp>
#include <wary/detail/core/query.hpp>

#include <optional>
#include <utility>

namespace wary {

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
    mutable Cast cast_;  ///< it may be a mutable lambda
};

}  // namespace wary
