#pragma once

// What BoxQuery and the adapters share. Each has one private function, `trace(search)`, which reports
// the colliders on `search.ray` in any order, or returns false if it cannot take that ray. The rules for
// what the colliders add up to are here.

#include <wary/core/ray.hpp>

#include <optional>
#include <type_traits>
#include <utility>

namespace wary::detail {

/// In place of the caller's `opacity_of`: each collider keeps the opacity that its query gives it.
struct OwnOpacity {};

/// One ray, and what it has met so far.
template <class Vec, class OpacityOf>
struct RaySearch {
    Ray<Vec> ray;
    OpacityOf* opacity_of = nullptr;
    bool wants_nearest = false;  ///< otherwise any wall will do
    std::optional<Hit> wall{};   ///< the nearest collider of opacity 1
    float transmission = 1;      ///< through the others

    [[nodiscard]] bool skips(Id collider) const noexcept { return detail::is_endpoint(ray, collider); }
    [[nodiscard]] bool is_done() const noexcept { return wall && (!wants_nearest || wall->fraction == 0); }

    template <class Collider>
    [[nodiscard]] float opacity(Collider& collider, float own = 1) const {
        constexpr bool is_given = std::is_invocable_v<OpacityOf&, Collider&, Sense>;
        static_assert(is_given || std::is_same_v<OpacityOf, OwnOpacity>,
                      "wary: OpacityQuery needs a function of the adapter's collider and a wary::Sense");
        if constexpr (is_given) {
            return detail::to_occlusion((*opacity_of)(collider, ray.sense));
        } else {
            return detail::to_occlusion(own);
        }
    }

    /// Call it once for each collider that is not a wall; a wall may come again.
    void add(float collider_opacity, double fraction, Id collider) noexcept {
        const Hit hit{static_cast<float>(fraction), collider};
        if (collider_opacity < 1) {
            transmission *= 1 - collider_opacity;
        } else if (!wall || hit.fraction < wall->fraction) {
            wall = hit;
        }
    }
};

/// The friend of every query that has a `trace`.
struct Tracer {
    /// Both directions of a ray are traced as one, so that rounding cannot make them differ. That one
    /// starts from the end nearer the origin, where floats are finest.
    template <class Query, class Vec, class OpacityOf = OwnOpacity>
    [[nodiscard]] static float occlusion(const Query& query, Ray<Vec> ray, OpacityOf* opacity_of = nullptr) {
        if (comes_before(detail::widen(ray.to), detail::widen(ray.from))) std::swap(ray.from, ray.to);
        RaySearch<Vec, OpacityOf> search{ray, opacity_of};
        Tracer::run(query, search);
        return search.wall ? 1 : 1 - search.transmission;
    }

    template <class Query, class Vec, class OpacityOf = OwnOpacity>
    [[nodiscard]] static std::optional<Hit> nearest_wall(const Query& query, const Ray<Vec>& ray,
                                                         OpacityOf* opacity_of = nullptr) {
        RaySearch<Vec, OpacityOf> search{ray, opacity_of, true};
        Tracer::run(query, search);
        return search.wall;
    }

private:
    [[nodiscard]] static bool comes_before(const Wide& a, const Wide& b) noexcept {
        const double longer_by = detail::largest_component(a) - detail::largest_component(b);
        if (longer_by != 0) return longer_by < 0;
        if (a.x != b.x) return a.x < b.x;
        return a.y != b.y ? a.y < b.y : a.z < b.z;
    }

    template <class Query, class Vec, class OpacityOf>
    static void run(const Query& query, RaySearch<Vec, OpacityOf>& search) {
        constexpr bool fits = dimensions<Vec> == Query::ray_dimensions;
        static_assert(fits || Query::ray_dimensions != 2, "wary: this query is 2D, so it takes only 2D rays");
        static_assert(fits || Query::ray_dimensions != 3, "wary: this query is 3D, so it takes only 3D rays");
        if constexpr (fits) {
            if (!detail::is_finite_ray(search.ray) || !query.trace(search)) search.wall = Hit{};
        }
    }
};

}  // namespace wary::detail
