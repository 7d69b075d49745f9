#pragma once

#include <wary/core/fixed_list.hpp>
#include <wary/core/ray.hpp>
#include <wary/core/sighting.hpp>
#include <wary/core/span.hpp>
#include <wary/detail/sight/plan.hpp>
#include <wary/sight/view.hpp>

#include <cstddef>

namespace wary {

/// Whether the eye sees the target, and why. He is seen if one and the same point of him is in range,
/// in angle and clear. The query is called last, and never for a point at the eye. Pass the meter's
/// `seen` as `was_seen` to use the vision's margins.
template <class Vec, class Query>
[[nodiscard]] Sighting look(const Eye<Vec>& eye, const Vision& vision,
                            const detail::Given<Target<Vec>>& target, Query&& query, bool was_seen = false) {
    WARY_DETAIL_CHECK(vision);
    return detail::see_through(
        detail::glance(eye, vision, target, was_seen), vision, target, [&](std::size_t point) {
            return 1 - detail::wide(detail::ask(query, detail::ray_to_point(eye, target, point)));
        });
}

/// The first half of a look, for engines that answer rays later or in batches.
template <class Vec>
struct LookPlan {
    Sighting sighting{};  ///< `pending` if there are rays; otherwise already final
    FixedList<Ray<Vec>, max_body_points> rays{};
    detail::PlannedBody coverage{};  ///< for `resolve_look`
    float min_exposure = 0;          ///< for `resolve_look`
};

/// Finishes a plan with one occlusion for each of its rays, in order. With fewer it stays `pending`.
template <class Vec>
[[nodiscard]] Sighting resolve_look(const LookPlan<Vec>& plan, Span<const float> occlusions) noexcept {
    return detail::resolve_plan(plan.sighting, plan.coverage, plan.min_exposure, occlusions);
}

/// Does all that `look` does before its first ray, and lists the rays that it may want, in the order
/// of the target's points.
template <class Vec>
[[nodiscard]] LookPlan<Vec> plan_look(const Eye<Vec>& eye, const Vision& vision,
                                      const detail::Given<Target<Vec>>& target,
                                      bool was_seen = false) noexcept {
    WARY_DETAIL_CHECK(vision);
    const detail::Glance glanced = detail::glance(eye, vision, target, was_seen);
    if (glanced.sighting.verdict != Verdict::pending) return {glanced.sighting};
    LookPlan<Vec> plan{glanced.sighting,
                       detail::rays_to(eye, target, glanced.needs_ray),
                       {glanced, detail::weights_of(target, vision.body_test)},
                       vision.min_exposure};
    plan.sighting = wary::resolve_look(plan, {});
    return plan;
}

/// The share of light that gets along a ray: 1 is clear, 0 is blocked. Without calling the query,
/// a ray with no length is clear and one that is not finite is blocked.
template <class Vec, class Query>
[[nodiscard]] float line_of_sight(const Ray<Vec>& ray, Query&& query) {
    if (!detail::is_finite_ray(ray)) return 0;
    return detail::coincide(ray.from, ray.to) ? 1 : 1 - detail::ask(query, ray);
}

}  // namespace wary
