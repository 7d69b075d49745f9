#pragma once

// The geometry of sight: which zones contain which body points. No rays here.

#include <wary/core/sighting.hpp>
#include <wary/detail/sight/body.hpp>
#include <wary/detail/sight/zone.hpp>

#include <array>
#include <cstddef>
#include <optional>

namespace wary::detail {

struct PointsInZone {
    PointMask inside = 0;
    PointMask swept = 0;          ///< passed over in the last step, and outside now
    float swept_sensitivity = 0;  ///< the zone's, times its share of that step
};

/// Where a body's points are. A point with no weight is in none of the masks.
struct BodyView {
    PointMask in_view = 0;    ///< in some zone, or swept by one
    PointMask at_eye = 0;     ///< clear without a ray
    PointMask needs_ray = 0;  ///< all that are not at the eye, in view or not
    std::array<PointsInZone, max_zones> zones{};
};

template <class Vec>
[[nodiscard]] bool needs_up(const Eye<Vec>& eye, const Vision& vision) noexcept {
    bool needs = dimensions<Vec> == 3 && detail::is_sweeping(eye.sweep);
    for (const Zone& zone : vision.zones) needs = needs || detail::has_vertical_limit<Vec>(zone);
    return needs;
}

template <class Vec>
[[nodiscard]] WARY_DETAIL_OUT_OF_LINE BadInput first_not_finite(const Eye<Vec>& eye,
                                                                const Target<Vec>& target) noexcept {
    if (!detail::all_finite(eye.position)) return BadInput::eye_position;
    if (!detail::all_finite(eye.facing)) return BadInput::eye_facing;
    if (!detail::all_finite(target.position)) return BadInput::target_position;
    return detail::is_finite(target.radius) ? BadInput::none : BadInput::target_radius;
}

/// Checks all that the geometry reads, and fills in the gaze if it is good.
template <class Vec>
[[nodiscard]] BadInput prepare_gaze(Gaze& gaze, const Eye<Vec>& eye, const Vision& vision,
                                    const Target<Vec>& target) noexcept {
    // One test is enough for good input: a sum is finite only if all its terms are.
    const Wide sum = detail::widen(eye.position) + detail::widen(eye.facing) + detail::widen(target.position);
    if (!detail::is_finite(sum.x + sum.y + sum.z + detail::wide(target.radius))) {
        const BadInput bad = detail::first_not_finite(eye, target);
        if (bad != BadInput::none) return bad;
    }
    const Measured facing = detail::measure<Vec>(detail::widen(eye.facing));
    if (facing.length == 0) return BadInput::eye_facing;
    gaze.forward = facing.direction;
    gaze.forward_length = facing.direction_length;
    if (detail::needs_up(eye, vision)) {
        const std::optional<Basis> basis =
            detail::basis_around(gaze.forward * (1 / gaze.forward_length), detail::turning_axis(eye));
        if (!basis) return BadInput::eye_up;
        gaze.basis = *basis;
    }
    return target.points.empty() || detail::has_valid_points(target) ? BadInput::none
                                                                     : BadInput::target_points;
}

[[nodiscard]] inline double range_margin_of(const Vision& vision, bool was_seen) noexcept {
    return was_seen && vision.range_margin > 0 ? amount(vision.range_margin) : 0;
}

/// Adds a point that is in the zone's range to the zone, if it is or was within its angles.
template <class Vec>
[[nodiscard]] WARY_DETAIL_INLINE_ALL bool add_to_zone(PointsInZone& points, PointMask point,
                                                      const Eye<Vec>& eye, const Zone& zone, const Gaze& gaze,
                                                      const SeenBall& ball, bool touches_eye) noexcept {
    if (touches_eye || detail::within_angles<Vec>(zone, gaze, ball)) {
        points.inside |= point;
        return true;
    }
    const float share =
        detail::is_sweeping(eye.sweep) ? detail::swept_share(eye, zone, gaze.margin, ball) : 0;
    if (share == 0) return false;
    points.swept |= point;
    points.swept_sensitivity = zone.sensitivity * share;
    return true;
}

/// Fills in a new sighting's verdict, distance and zones. It is `pending` if any zone contains a point.
template <class Vec>
WARY_DETAIL_INLINE_ALL void locate(Sighting& sighting, BodyView& body, const Eye<Vec>& eye,
                                   const Vision& vision, const Target<Vec>& target, bool was_seen) noexcept {
    Gaze gaze;
    if (was_seen) gaze.margin = vision.angle_margin;
    sighting.bad_input = detail::prepare_gaze(gaze, eye, vision, target);
    if (sighting.bad_input != BadInput::none) {
        sighting.verdict = Verdict::invalid;
        return;
    }

    const double range_margin = range_margin_of(vision, was_seen);
    double nearest = largest_float;
    const auto locate_point = [&](std::size_t point) WARY_DETAIL_INLINE_ALL {
        const Measured way =
            detail::measure<Vec>(detail::offset(eye.position, detail::point_place(target, point)));
        const double radius = detail::point_radius(target, point);
        const double gap = greater(way.length - radius, 0.0);
        const SeenBall ball = seen_ball(way, radius);
        const PointMask bit = point_bit(point);
        nearest = lesser(nearest, gap);
        (way.direction_length == 0 ? body.at_eye : body.needs_ray) |= bit;

        for (std::size_t i = 0; i < vision.zones.size(); ++i) {
            const Zone& zone = vision.zones[i];
            if (gap > wide(zone.cone.range) + range_margin || !is_open(zone)) continue;
            sighting.verdict = Verdict::out_of_view;

            PointsInZone& points = body.zones[i];
            if (!detail::add_to_zone(points, bit, eye, zone, gaze, ball, gap == 0)) continue;
            sighting.zones[i] = {zone.cone.range,
                                 points.inside != 0 ? zone.sensitivity : points.swept_sensitivity};
            body.in_view |= bit;
        }
    };
    if (target.points.empty()) locate_point(0);
    for (std::size_t point = 0; point < target.points.size(); ++point) {
        if (target.points[point].weight > 0) locate_point(point);
    }
    sighting.distance = static_cast<float>(nearest);
    if (body.in_view != 0) sighting.verdict = Verdict::pending;
}

}  // namespace wary::detail
