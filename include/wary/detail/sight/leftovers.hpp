#pragma once

// For a crowd that keeps one clarity for each pair.

#include <wary/detail/sight/look.hpp>

#include <cstddef>

namespace wary::detail {

template <class Vec>
[[nodiscard]] Vec place_of(const BodyPoint<Vec>& point, const Target<Vec>& target) noexcept {
    return detail::narrow<Vec>(detail::widen(target.position) + detail::widen(point.offset));
}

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
        const double transmission = 1 - detail::wide(occlusion_of(i));
        clear += transmission * wide(coverage.weights[i]);
        total += wide(coverage.weights[i]);
        clearest = greater(clearest, transmission);
    }
    return static_cast<float>(stops_early || !(total > 0) ? clearest : clear / total);
}

/// Passes each ray that a valid target needs to `add_ray`.
template <class Vec, class AddRay>
[[nodiscard]] Coverage aim(const Eye<Vec>& eye, const Vision& vision, const Target<Vec>& target,
                           AddRay&& add_ray) {
    Coverage coverage;
    coverage.test = vision.body_test;
    const auto aim_at = [&](const Vec& place, float weight) {
        if (detail::coincide(eye.position, place)) {
            coverage.touching = to_float(wide(coverage.touching) + wide(weight));
        } else if (weight > 0) {
            coverage.weights.push_back(weight);
            add_ray(Ray<Vec>{eye.position, place, eye.id, target.id});
        }
    };
    if (target.points.empty()) aim_at(target.position, 1);
    for (const BodyPoint<Vec>& point : target.points) aim_at(detail::place_of(point, target), point.weight);
    return coverage;
}

/// The verdict on a pending target whose exposure in the open is `exposure`.
[[nodiscard]] inline Verdict verdict_through(float clarity, float exposure, float min_exposure) noexcept {
    if (clarity == 0) return Verdict::blocked;
    return exposure * clarity > greater(min_exposure, 0.f) ? Verdict::seen : Verdict::too_faint;
}

[[nodiscard]] inline Sighting seen_through(Sighting pending, float clarity, float min_exposure) noexcept {
    pending.verdict = verdict_through(clarity, pending.exposure, min_exposure);
    pending.factors.clarity = clarity;
    pending.factors.clarity_measured = true;
    pending.exposure *= clarity;
    return pending;
}

}  // namespace wary::detail
