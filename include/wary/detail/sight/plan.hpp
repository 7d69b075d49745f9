#pragma once

// A look whose rays are answered later, in a list.

#include <wary/core/fixed_list.hpp>
#include <wary/core/span.hpp>
#include <wary/detail/sight/look.hpp>

#include <cstddef>

namespace wary::detail {

/// What a `LookPlan` keeps of its target.
struct PlannedBody {
    BodyView view{};
    BodyWeights weights{};
};

/// Which of a plan's rays goes to the point.
[[nodiscard]] inline std::size_t ray_index(const BodyView& body, std::size_t point) noexcept {
    std::size_t index = 0;
    for (std::size_t i = 0; i < point; ++i) index += has_point(body.needs_ray, i) ? 1U : 0U;
    return index;
}

template <class Vec>
[[nodiscard]] FixedList<Ray<Vec>, max_body_points> rays_to(const Eye<Vec>& eye, const Target<Vec>& target,
                                                           PointMask points) noexcept {
    FixedList<Ray<Vec>, max_body_points> rays;
    for (std::size_t i = 0; i < detail::point_count(target); ++i) {
        if (has_point(points, i)) rays.push_back(detail::ray_to_point(eye, target, i));
    }
    return rays;
}

[[nodiscard]] inline Sighting resolve_plan(Sighting sighting, const PlannedBody& body, float min_exposure,
                                           Span<const float> occlusions) noexcept {
    if (sighting.verdict != Verdict::pending || occlusions.size() < ray_index(body.view, max_body_points))
        return sighting;
    const auto transmission_of = [&](std::size_t point) {
        return 1 - wide(to_occlusion(occlusions[ray_index(body.view, point)]));
    };
    settle(sighting, body.view, measure_clarity(body.view, body.weights, transmission_of), min_exposure);
    return sighting;
}

}  // namespace wary::detail
