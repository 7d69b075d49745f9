#pragma once

// A look in two halves: `glance` does all that needs no ray, and `see_through` weighs the rays.
//
// A zone counts only if one and the same point is inside it and clear. Once any zone does, clarity
// is the clear share of the whole body: to weigh only the points in view would make nearer slower.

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

inline double longest_range(const Vision& vision) noexcept {
    double longest = 0;
    for (const Zone& zone : vision.zones) {
        if (zone.sensitivity > 0) longest = greater(longest, finite_or_zero(zone.cone.range));
    }
    return longest;
}

/// The light that a target counts as having. It is at least 1 within `dark_sight_range`, and that floor fades
/// to nothing at twice the distance.
inline float apparent_light(float light, const Vision& vision, float distance, bool was_seen) noexcept {
    if (light >= 1) return light;
    const double given = finite_or_zero(vision.dark_sight_range);
    const double full = (given > 0 ? given : longest_range(vision) / 12) + range_margin_of(vision, was_seen);
    if (!(wide(distance) < 2 * full)) return light;
    return greater(light, static_cast<float>(lesser(2 - wide(distance) / full, 1.0)));
}

/// At or below this exposure, a target at this distance is too faint to see.
inline float min_exposure_at(const Vision& vision, float distance) noexcept {
    if (!(finite_or_zero(vision.far_min_exposure) > wide(vision.min_exposure))) return vision.min_exposure;
    const double range = longest_range(vision);
    const double farness = wide(distance) < range ? wide(distance) / range : 1;
    return to_float(lerp(finite_or_zero(vision.min_exposure), wide(vision.far_min_exposure), farness));
}

inline bool is_too_faint(float exposure, float min_exposure) noexcept {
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
    const float light = apparent_light(target.light, vision, sighting.distance, was_seen);
    double product = 1;
    float least = 0;
    detail::for_each_factor(eye, target, pair_disguise,
                            [&](float Factors::* field, float value, BadInput input) {
                                if (input == BadInput::target_light) value = light;
                                sighting.factors.*field = value;
                                product *= wide(value);
                                least = lesser(least, value);
                            });
    sighting.factors.light_raised = light > target.light;
    sighting.exposure = least < 0 ? 0 : static_cast<float>(lesser(product, largest_float));
    if (is_too_faint(sighting.exposure, min_exposure_at(vision, sighting.distance)))
        sighting.verdict = Verdict::too_faint;
}

/// A sighting of which nothing has been measured.
constexpr Sighting unmeasured(Verdict verdict) noexcept {
    Sighting sighting;
    sighting.verdict = verdict;
    sighting.factors = {0, 0, 0, 0, 0, 0};
    return sighting;
}

/// If the sighting is `pending` the rays decide, and its zones and exposure are those in the open.
struct Glance : BodyView {
    Sighting sighting;

    explicit Glance(Verdict verdict = Verdict::out_of_range) noexcept : sighting(unmeasured(verdict)) {}
};

template <class Vec>
WARY_DETAIL_INLINE_ALL Glance glance(const Eye<Vec>& eye, const Vision& vision, const Target<Vec>& target,
                                     bool was_seen, float pair_disguise = 1) noexcept {
    Glance result;
    detail::locate(result.sighting, result, eye, vision, target, was_seen);
    if (result.in_view != 0) detail::expose(result.sighting, eye, vision, target, was_seen, pair_disguise);
    return result;
}

template <class Vec>
BodyWeights weights_of(const Target<Vec>& target, BodyTest test) noexcept {
    BodyWeights weights{{1}, test};
    for (std::size_t i = 0; i < target.points.size(); ++i) weights.of_point[i] = target.points[i].weight;
    return weights;
}

/// Whether the point, if it were clear, would make one more zone count.
inline bool could_add_zone(const BodyView& body, PointMask clear, PointMask point) noexcept {
    bool could = false;
    for (const PointMask zone : body.zones) could = could || ((zone & point) != 0 && (zone & clear) == 0);
    return could;
}

struct Clarity {
    float share = 0;      ///< 0 unless a point in view is clear
    PointMask clear = 0;  ///< the points that any light came from; not read if `share` is 0
};

/// `transmission_of(point)` is 1 for clear and 0 for blocked. It is asked about the points in view
/// first, about each at most once, and no more when the result is settled.
template <class Transmission>
Clarity measure_clarity(const BodyView& body, const BodyWeights& weights, Transmission& transmission_of) {
    const bool is_one_point = body.needs_ray == 1 && body.at_eye == 0;
    if (is_one_point) return {static_cast<float>(transmission_of(0)), 1};
    const bool stops_early = weights.test == BodyTest::first_clear;
    PointMask clear = 0;
    double clear_weight = 0;
    double total_weight = 0;
    double clearest = 0;
    const auto add = [&](unsigned points) {
        for (std::size_t i = 0; points >> i != 0; ++i) {
            const PointMask bit = point_bit(i);
            if ((points & bit) == 0) continue;
            if (stops_early && clearest == 1 && !could_add_zone(body, clear, bit)) continue;
            const double transmission =
                (body.at_eye & bit) != 0 ? 1 : static_cast<double>(transmission_of(i));
            if (transmission > 0) clear |= bit;
            clear_weight += transmission * wide(weights.of_point[i]);
            total_weight += wide(weights.of_point[i]);
            clearest = greater(clearest, transmission);
        }
    };
    add(body.at_eye);
    add(unsigned{body.needs_ray} & body.in_view);
    if ((clear & body.in_view) == 0) return {};
    add(unsigned{body.needs_ray} & ~unsigned{body.in_view});
    return {static_cast<float>(stops_early ? clearest : clear_weight / total_weight), clear};
}

/// Settles a pending sighting. A blocked one keeps all the zones that contain the target.
inline void settle(Sighting& sighting, const BodyView& body, const Clarity& clarity,
                   float min_exposure) noexcept {
    sighting.factors.clarity = clarity.share;
    sighting.factors.clarity_measured = true;
    sighting.exposure *= clarity.share;
    if (clarity.share == 0) {
        sighting.verdict = Verdict::blocked;
        return;
    }
    sighting.verdict = is_too_faint(sighting.exposure, min_exposure) ? Verdict::too_faint : Verdict::seen;
    if ((body.in_view & ~clarity.clear) == 0) return;
    for (std::size_t i = 0; i < max_zones; ++i) {
        if ((body.zones[i] & clarity.clear) == 0) sighting.zones[i] = {};
    }
}

/// The end of a look. See `measure_clarity` for `transmission_of`.
template <class Vec, class Transmission>
Sighting see_through(const Glance& glanced, const Vision& vision, const Target<Vec>& target,
                     Transmission&& transmission_of) {
    Sighting sighting = glanced.sighting;
    if (sighting.verdict != Verdict::pending) return sighting;
    const Clarity clarity =
        detail::measure_clarity(glanced, detail::weights_of(target, vision.body_test), transmission_of);
    settle(sighting, glanced, clarity, min_exposure_at(vision, sighting.distance));
    return sighting;
}

}  // namespace wary::detail

namespace wary {

template <class Vec, class Query>
Sighting look(const Eye<Vec>& eye, const Vision& vision, const detail::NotDeduced<Target<Vec>>& target,
              Query&& query, bool was_seen) {
    WARY_DETAIL_CHECK(vision);
    return detail::see_through(
        detail::glance(eye, vision, target, was_seen), vision, target, [&](std::size_t point) {
            return 1 - detail::wide(detail::ask(query, detail::ray_to_point(eye, target, point)).occlusion);
        });
}

template <class Vec>
LookPlan<Vec> plan_look(const Eye<Vec>& eye, const Vision& vision,
                        const detail::NotDeduced<Target<Vec>>& target, bool was_seen) noexcept {
    WARY_DETAIL_CHECK(vision);
    const detail::Glance glanced = detail::glance(eye, vision, target, was_seen);
    if (glanced.sighting.verdict != Verdict::pending) return {glanced.sighting};
    LookPlan<Vec> plan{glanced.sighting, {}, glanced, detail::weights_of(target, vision.body_test)};
    plan.min_exposure = detail::min_exposure_at(vision, glanced.sighting.distance);
    for (std::size_t i = 0; i < max_body_points; ++i) {
        if (detail::has_point(glanced.needs_ray, i))
            plan.rays.push_back(detail::ray_to_point(eye, target, i));
    }
    plan.sighting = wary::resolve_look(plan, {});
    return plan;
}

template <class Vec, class Query>
float line_of_sight(const Ray<Vec>& ray, Query&& query) {
    if (!detail::all_finite(ray.from, ray.to)) return 0;
    return detail::coincide(ray.from, ray.to) ? 1 : 1 - detail::ask(query, ray).occlusion;
}

template <class Vec>
Sighting resolve_look(const LookPlan<Vec>& plan, Span<const float> occlusions) noexcept {
    const detail::BodyView& view = plan.view;
    Sighting sighting = plan.sighting;
    if (sighting.verdict != Verdict::pending || occlusions.size() < detail::count_points(view.needs_ray)) {
        return sighting;
    }
    const auto transmission_of = [&](std::size_t point) {
        const auto earlier = static_cast<detail::PointMask>(view.needs_ray & (detail::point_bit(point) - 1));
        return 1 - detail::wide(detail::to_occlusion(occlusions[detail::count_points(earlier)]));
    };
    detail::settle(sighting, view, detail::measure_clarity(view, plan.weights, transmission_of),
                   plan.min_exposure);
    return sighting;
}

}  // namespace wary
