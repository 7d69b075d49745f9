#pragma once

// A look in two halves: `glance` does all that needs no ray, and `see_through` weighs the rays.
//
// A zone counts only if one and the same point is inside it and clear. Once any zone does, clarity
// is the clear share of the whole body: to weigh only the points in view would make nearer slower.

#include <wary/detail/sight/exposure.hpp>

#include <array>
#include <cstddef>

namespace wary::detail {

/// A sighting of which nothing has been measured.
[[nodiscard]] constexpr Sighting unmeasured(Verdict verdict) noexcept {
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
[[nodiscard]] WARY_DETAIL_INLINE_ALL Glance glance(const Eye<Vec>& eye, const Vision& vision,
                                                   const Target<Vec>& target, bool was_seen,
                                                   float pair_disguise = 1) noexcept {
    Glance result;
    detail::locate(result.sighting, result, eye, vision, target, was_seen);
    if (result.in_view != 0) detail::expose(result.sighting, eye, vision, target, was_seen, pair_disguise);
    return result;
}

/// All that the second half of a look needs to know of the body.
struct BodyWeights {
    std::array<float, max_body_points> of_point{};
    BodyTest test = BodyTest::weighted;
};

template <class Vec>
[[nodiscard]] BodyWeights weights_of(const Target<Vec>& target, BodyTest test) noexcept {
    BodyWeights weights{{1}, test};
    for (std::size_t i = 0; i < target.points.size(); ++i) weights.of_point[i] = target.points[i].weight;
    return weights;
}

/// Whether the point, if it were clear, would make some zone count for more than it does.
[[nodiscard]] inline bool could_add_zone(const BodyView& body, PointMask clear, PointMask point) noexcept {
    bool could = false;
    for (const PointsInZone& zone : body.zones) {
        const int counted = (zone.inside & point) != 0 ? zone.inside : zone.inside | zone.swept;
        could = could || ((counted & point) != 0 && (counted & clear) == 0);
    }
    return could;
}

struct Clarity {
    float share = 0;      ///< 0 unless a point in view is clear
    PointMask clear = 0;  ///< the points that any light came from; not read if `share` is 0
};

/// `transmission_of(point)` is 1 for clear and 0 for blocked. It is asked about the points in view
/// first, about each at most once, and no more when the result is settled.
template <class Transmission>
[[nodiscard]] Clarity measure_clarity(const BodyView& body, const BodyWeights& weights,
                                      Transmission& transmission_of) {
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

/// The zone's sensitivity to a body of which only the `clear` points show.
[[nodiscard]] inline float sensitivity_to(const PointsInZone& points, PointMask clear, float full) noexcept {
    if ((points.inside & clear) != 0) return full;
    return (points.swept & clear) != 0 ? points.swept_sensitivity : 0;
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
        ZoneView& zone = sighting.zones[i];
        zone.sensitivity = sensitivity_to(body.zones[i], clarity.clear, zone.sensitivity);
        if (zone.sensitivity == 0) zone = {};
    }
}

/// The end of a look. See `measure_clarity` for `transmission_of`.
template <class Vec, class Transmission>
[[nodiscard]] Sighting see_through(const Glance& glanced, const Vision& vision, const Target<Vec>& target,
                                   Transmission&& transmission_of) {
    Sighting sighting = glanced.sighting;
    if (sighting.verdict != Verdict::pending) return sighting;
    const Clarity clarity =
        detail::measure_clarity(glanced, detail::weights_of(target, vision.body_test), transmission_of);
    settle(sighting, glanced, clarity, vision.min_exposure);
    return sighting;
}

}  // namespace wary::detail
