#pragma once

#include <wary/core/fixed_list.hpp>
#include <wary/core/ray.hpp>
#include <wary/core/sighting.hpp>
#include <wary/core/span.hpp>
#include <wary/sight/view.hpp>

#include <array>
#include <cstddef>

namespace wary {
namespace detail {

/// How the answers to one target's rays become its clarity.
struct Coverage {
    FixedList<float, max_body_points> weights{};  ///< one for each ray
    float touching = 0;                           ///< the weight of points at the eye, which need no ray
    BodyTest test = BodyTest::weighted;
};

/// `occlusion_of(i)` answers ray i, in 0..1. It is not called once the result is settled.
template <class Answer>
[[nodiscard]] float clarity_of(const Coverage& coverage, Answer&& occlusion_of) {
    double clear = wide(coverage.touching);
    double total = clear;
    double clearest = clear > 0 ? 1 : 0;
    const bool stops_early = coverage.test == BodyTest::first_clear;
    for (std::size_t i = 0; i < coverage.weights.size() && !(stops_early && clearest == 1); ++i) {
        const double transmission = 1 - wide(occlusion_of(i));
        clear += transmission * wide(coverage.weights[i]);
        total += wide(coverage.weights[i]);
        clearest = greater(clearest, transmission);
    }
    return static_cast<float>(stops_early || !(total > 0) ? clearest : clear / total);
}

/// Passes each ray that a valid target needs to `emit`.
template <class Vec, class Emit>
[[nodiscard]] Coverage aim(const Eye<Vec>& eye, const Vision& vision, const Target<Vec>& target,
                           Emit&& emit) {
    Coverage coverage;
    coverage.test = vision.body_test;
    const auto aim_at = [&](const Vec& place, float weight) {
        if (coincide(eye.position, place)) {
            coverage.touching = to_float(wide(coverage.touching) + wide(weight));
        } else if (weight > 0) {
            coverage.weights.push_back(weight);
            emit(Ray<Vec>{eye.position, place, eye.id, target.id});
        }
    };
    if (target.points.empty()) aim_at(target.position, 1);
    for (const BodyPoint<Vec>& point : target.points) aim_at(place_of(point, target), point.weight);
    return coverage;
}

template <class Vec>
[[nodiscard]] Factors factors_of(const Eye<Vec>& eye, const Target<Vec>& target,
                                 float pair_disguise) noexcept {
    return {target.light, target.stance, target.motion, target.disguise * pair_disguise, eye.sensitivity};
}

/// In the open. Negative when a factor is not finite.
[[nodiscard]] inline float exposure_of(const Factors& f) noexcept {
    const double product =
        wide(f.light) * wide(f.stance) * (wide(f.motion) * wide(f.disguise)) * wide(f.sensitivity);
    if (!is_finite(product)) return -1;
    const float least =
        lesser(lesser(lesser(f.light, f.stance), lesser(f.motion, f.disguise)), f.sensitivity);
    return least > 0 ? static_cast<float>(lesser(product, largest_float)) : 0;
}

/// Every test that needs no ray. `pending` means that the rays decide.
template <class Vec>
[[nodiscard]] WARY_DETAIL_INLINE_ALL Sighting glance(const Eye<Vec>& eye, const Vision& vision,
                                                     const Target<Vec>& target, bool was_seen,
                                                     float pair_disguise = 1) noexcept {
    Sighting sighting;
    sighting.verdict = locate(sighting, eye, vision, target, was_seen);
    if (sighting.verdict != Verdict::pending) return sighting;

    const Factors factors = factors_of(eye, target, pair_disguise);
    const float exposure = exposure_of(factors);
    if (exposure < 0 || !has_valid_points(target)) {
        sighting.verdict = Verdict::invalid;
        return sighting;
    }
    sighting.factors = factors;
    sighting.exposure = exposure;
    if (sighting.exposure <= greater(vision.min_exposure, 0.f)) sighting.verdict = Verdict::too_faint;
    return sighting;
}

/// The verdict on a pending target whose exposure in the open is `exposure`.
[[nodiscard]] inline Verdict verdict_through(float clarity, float exposure, float min_exposure) noexcept {
    if (clarity == 0) return Verdict::blocked;
    return exposure * clarity > greater(min_exposure, 0.f) ? Verdict::seen : Verdict::too_faint;
}

[[nodiscard]] inline Sighting seen_through(Sighting pending, float clarity, float min_exposure) noexcept {
    pending.verdict = verdict_through(clarity, pending.exposure, min_exposure);
    pending.factors.clarity = clarity;
    pending.exposure *= clarity;
    return pending;
}

}  // namespace detail

/// The first half of a look, for engines that answer rays later or in batches.
template <class Vec>
struct LookPlan {
    Sighting sighting{};  ///< `pending` if there are rays; otherwise already final
    FixedList<Ray<Vec>, max_body_points> rays{};
    detail::Coverage coverage{};  ///< for `resolve_look`
    float min_exposure = 0;       ///< for `resolve_look`
};

namespace detail {

template <class Vec, class Answer>
[[nodiscard]] Sighting resolve(const LookPlan<Vec>& plan, Answer&& occlusion_of) {
    if (plan.sighting.verdict != Verdict::pending) return plan.sighting;
    return seen_through(plan.sighting, clarity_of(plan.coverage, occlusion_of), plan.min_exposure);
}

template <class Vec>
[[nodiscard]] LookPlan<Vec> plan_after(const Sighting& glanced, const Eye<Vec>& eye, const Vision& vision,
                                       const Target<Vec>& target) noexcept {
    LookPlan<Vec> plan;
    plan.sighting = glanced;
    if (glanced.verdict != Verdict::pending) return plan;
    plan.min_exposure = vision.min_exposure;
    plan.coverage = aim(eye, vision, target, [&](const Ray<Vec>& ray) { plan.rays.push_back(ray); });
    if (plan.rays.empty()) plan.sighting = seen_through(glanced, 1, plan.min_exposure);
    return plan;
}

}  // namespace detail

/// Does all that `look` does before its first ray, and lists the rays that it wants.
template <class Vec>
[[nodiscard]] LookPlan<Vec> plan_look(const Eye<Vec>& eye, const Vision& vision,
                                      const detail::Given<Target<Vec>>& target,
                                      bool was_seen = false) noexcept {
    WARY_ASSERT(!validate(vision));
    return detail::plan_after(detail::glance(eye, vision, target, was_seen), eye, vision, target);
}

/// Finishes a plan with one occlusion for each of its rays, in order. With fewer it stays `pending`.
template <class Vec>
[[nodiscard]] Sighting resolve_look(const LookPlan<Vec>& plan, Span<const float> occlusions) noexcept {
    if (occlusions.size() < plan.rays.size()) return plan.sighting;
    return detail::resolve(plan, [&](std::size_t i) { return detail::to_occlusion(occlusions[i]); });
}

/// Whether the eye sees the target, and why. The query is called last, and not at all for a target
/// at the eye. Pass the meter's `seen` as `was_seen` to use the vision's margins.
template <class Vec, class Query>
[[nodiscard]] Sighting look(const Eye<Vec>& eye, const Vision& vision,
                            const detail::Given<Target<Vec>>& target, Query&& query, bool was_seen = false) {
    WARY_ASSERT(!validate(vision));
    const Sighting glanced = detail::glance(eye, vision, target, was_seen);
    if (glanced.verdict != Verdict::pending) return glanced;  // most looks end here, without a plan
    const LookPlan<Vec> plan = detail::plan_after(glanced, eye, vision, target);
    return detail::resolve(plan, [&](std::size_t i) { return detail::ask(query, plan.rays[i]); });
}

/// The share of light that gets along a ray: 1 is clear, 0 is blocked. Without calling the query,
/// a ray with no length is clear and one that is not finite is blocked.
template <class Vec, class Query>
[[nodiscard]] float line_of_sight(const Ray<Vec>& ray, Query&& query) {
    if (!detail::is_finite_ray(ray)) return 0;
    return detail::coincide(ray.from, ray.to) ? 1 : 1 - detail::ask(query, ray);
}

}  // namespace wary
