#pragma once

// How much a target in view shows, before any ray.

#include <wary/detail/sight/view.hpp>

namespace wary::detail {

/// The one list of what multiplies into exposure: `visit(its field in Factors, its value, its name)`.
template <class Vec, class Visit>
WARY_DETAIL_INLINE_ALL void for_each_factor(const Eye<Vec>& eye, const Target<Vec>& target,
                                            float pair_disguise, Visit&& visit) {
    visit(&Factors::light, target.light, BadInput::target_light);
    visit(&Factors::stance, target.stance, BadInput::target_stance);
    visit(&Factors::motion, target.motion, BadInput::target_motion);
    visit(&Factors::disguise, target.disguise * pair_disguise, BadInput::target_disguise);
    visit(&Factors::sensitivity, eye.sensitivity, BadInput::eye_sensitivity);
}

[[nodiscard]] inline bool sees_in_dark(const Vision& vision, float distance, bool was_seen) noexcept {
    return vision.dark_sight_range > 0 && is_finite(vision.dark_sight_range) &&
           wide(distance) <= wide(vision.dark_sight_range) + range_margin_of(vision, was_seen);
}

[[nodiscard]] inline bool is_too_faint(float exposure, float min_exposure) noexcept {
    return exposure <= greater(min_exposure, 0.f);
}

/// Gives a pending sighting its factors and its exposure in the open, which may settle it.
template <class Vec>
WARY_DETAIL_INLINE_ALL void expose(Sighting& sighting, const Eye<Vec>& eye, const Vision& vision,
                                   const Target<Vec>& target, bool was_seen, float pair_disguise) noexcept {
    double sum = 0;
    detail::for_each_factor(eye, target, pair_disguise,
                            [&](auto /*field*/, float value, BadInput /*input*/) { sum += wide(value); });
    if (!is_finite(sum)) {
        detail::for_each_factor(eye, target, pair_disguise, [&](auto /*field*/, float value, BadInput input) {
            if (!is_finite(value)) sighting.bad_input = input;
        });
        sighting.verdict = Verdict::invalid;
        return;
    }
    const bool is_raised = sees_in_dark(vision, sighting.distance, was_seen) && target.light < 1;
    double product = 1;
    float least = 0;
    detail::for_each_factor(eye, target, pair_disguise,
                            [&](float Factors::* field, float value, BadInput input) {
                                if (input == BadInput::target_light && is_raised) value = 1;
                                sighting.factors.*field = value;
                                product *= wide(value);
                                least = lesser(least, value);
                            });
    sighting.factors.light_raised = is_raised;
    sighting.exposure = least < 0 ? 0 : static_cast<float>(lesser(product, largest_float));
    if (is_too_faint(sighting.exposure, vision.min_exposure)) sighting.verdict = Verdict::too_faint;
}

}  // namespace wary::detail
