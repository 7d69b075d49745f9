#pragma once

// The geometry of sight: which zones contain a target. No rays here.

#include <wary/core/sighting.hpp>
#include <wary/sight/eye.hpp>
#include <wary/sight/target.hpp>
#include <wary/sight/vision.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>

namespace wary {
namespace detail {

/// In radians. It keeps a target that is exactly on an edge inside, whatever the rounding.
inline constexpr double edge_slack = 1e-6;

/// A half angle with a margin added.
struct Wedge {
    double sine = 0;
    double cosine = 1;
    bool all_round = false;
};

[[nodiscard]] inline Wedge wedge(Angle half_angle, Angle margin) noexcept {
    const double sine = wide(half_angle.sine());
    const double cosine = wide(half_angle.cosine());
    if (margin.degrees() == 0) return {sine, cosine, half_angle.degrees() >= 180};
    return {sine * wide(margin.cosine()) + cosine * wide(margin.sine()),
            cosine * wide(margin.cosine()) - sine * wide(margin.sine()),
            half_angle.degrees() + margin.degrees() >= 180};
}

/// Whether a disc at (along, across >= 0) touches the wedge. It measures the distance to the edge,
/// which stays exact near 0 and 180 degrees, where comparing cosines does not.
[[nodiscard]] inline bool touches(const Wedge& wedge, double along, double across, double radius) noexcept {
    const double outside = across * wedge.cosine - along * wedge.sine;
    if (outside < 0 || wedge.all_round) return true;
    const bool beside_edge = along * wedge.cosine + across * wedge.sine >= 0;
    return beside_edge ? outside <= radius : along * along + across * across <= radius * radius;
}

/// A target as an eye finds it. Neither vector is of unit length, which saves two divisions.
struct Aspect {
    Wide forward{};
    double forward_length = 1;
    Wide way{};
    double radius = 0;  ///< on the scale of `way`
    Angle margin{};
};

template <class Vec>
[[nodiscard]] constexpr bool has_vertical_limit(const Zone& zone) noexcept {
    return dimensions<Vec> == 3 && zone.vertical_half_angle.has_value();
}

[[nodiscard]] inline bool within_window(const Zone& zone, const Aspect& aspect, const Wide& up) noexcept {
    const Basis basis = basis_around(unit(aspect.forward), up).value_or(Basis{});
    const double along = dot(basis.forward, aspect.way);
    const double across = std::fabs(dot(basis.left, aspect.way));
    const double above = std::fabs(dot(basis.up, aspect.way));
    const Angle vertical = zone.vertical_half_angle.value_or(Angle{});
    return touches(wedge(zone.cone.half_angle, aspect.margin), along, across, aspect.radius) &&
           touches(wedge(vertical, aspect.margin), std::sqrt(along * along + across * across), above,
                   aspect.radius);
}

template <class Vec>
[[nodiscard]] bool within_angles(const Eye<Vec>& eye, const Zone& zone, const Aspect& aspect) noexcept {
    if (has_vertical_limit<Vec>(zone)) return within_window(zone, aspect, turning_axis(eye));
    return touches(wedge(zone.cone.half_angle, aspect.margin), dot<Vec>(aspect.forward, aspect.way),
                   cross_length<Vec>(aspect.forward, aspect.way), aspect.radius * aspect.forward_length);
}

[[nodiscard]] inline bool is_sweeping(const Sweep& sweep) noexcept {
    return sweep.low.degrees() < 0 || sweep.high.degrees() > 0;
}

/// For a target that the zone has left behind: the share of the last step that it spent on the
/// target, or 0 if it never crossed it.
template <class Vec>
[[nodiscard]] WARY_DETAIL_OUT_OF_LINE float swept_share(const Eye<Vec>& eye, const Zone& zone,
                                                        Aspect aspect) noexcept {
    const Wide axis = turning_axis(eye);
    const double low = -lesser(amount(-eye.sweep.low.degrees()), 360.0);
    const double high = lesser(amount(eye.sweep.high.degrees()), 360.0);
    const double middle = (low + high) / 2;
    const double from_middle = turn_between(turned(aspect.forward, axis, middle), aspect.way, axis);
    aspect.forward = turned(aspect.forward, axis, clamp(middle + from_middle, low, high));
    if (!(high > low) || !within_angles(eye, zone, aspect)) return 0;
    // Never 0, so that even a beam with no width sees what it crosses.
    return static_cast<float>(clamp(2 * wide(zone.cone.half_angle.degrees()) / (high - low), 1e-3, 1.0));
}

/// Up close, a head can be in the middle of a cone that the feet are well outside.
template <class Vec>
[[nodiscard]] WARY_DETAIL_OUT_OF_LINE bool has_point_within(const Eye<Vec>& eye, const Zone& zone,
                                                            const Target<Vec>& target,
                                                            Aspect aspect) noexcept {
    return has_valid_points(target) &&
           std::any_of(target.points.begin(), target.points.end(), [&](const BodyPoint<Vec>& point) {
               const Measured way = measure<Vec>(offset(eye.position, place_of(point, target)));
               aspect.way = way.direction;
               aspect.radius = edge_slack * way.direction_length;
               return point.weight > 0 && within_angles(eye, zone, aspect);
           });
}

/// 1 when the target is within the zone's angles, less when they only swept over it, and otherwise 0.
template <class Vec>
[[nodiscard]] float share_in_view(const Eye<Vec>& eye, const Zone& zone, const Target<Vec>& target,
                                  const Aspect& aspect) noexcept {
    if (within_angles(eye, zone, aspect) ||
        (!target.points.empty() && has_point_within(eye, zone, target, aspect))) {
        return 1;
    }
    return is_sweeping(eye.sweep) ? swept_share(eye, zone, aspect) : 0;
}

template <class Vec>
[[nodiscard]] bool lacks_up(const Eye<Vec>& eye, const Vision& vision) noexcept {
    if constexpr (dimensions<Vec> == 2) {
        return false;
    } else {
        bool needs_up = is_sweeping(eye.sweep);
        for (const Zone& zone : vision.zones) needs_up = needs_up || has_vertical_limit<Vec>(zone);
        return needs_up && !basis_of(eye);
    }
}

/// Fills in the distance and the zones, and returns `pending` if any contains the target.
template <class Vec>
[[nodiscard]] Verdict locate(Sighting& sighting, const Eye<Vec>& eye, const Vision& vision,
                             const Target<Vec>& target, bool was_seen) noexcept {
    if (!all_finite(eye.position) || !all_finite(eye.facing) || !all_finite(target.position) ||
        !is_finite(target.radius) || lacks_up(eye, vision)) {
        return Verdict::invalid;
    }
    const Measured facing = measure<Vec>(widen(eye.facing));
    if (facing.length == 0) return Verdict::invalid;

    const Measured way = measure<Vec>(offset(eye.position, target.position));
    const double radius = greater(wide(target.radius), 0.0);
    const double gap = greater(way.length - radius, 0.0);
    sighting.distance = static_cast<float>(lesser(gap, largest_float));

    const double range_margin = was_seen && vision.range_margin > 0 ? amount(vision.range_margin) : 0;
    const double spread = edge_slack + (radius > 0 && gap > 0 ? radius / way.length : 0);
    const Aspect aspect{facing.direction, facing.direction_length, way.direction,
                        spread * way.direction_length, was_seen ? vision.angle_margin : Angle{}};

    Verdict verdict = Verdict::out_of_range;
    for (std::size_t i = 0; i < vision.zones.size(); ++i) {
        const Zone& zone = vision.zones[i];
        if (gap > wide(zone.cone.range) + range_margin || !is_open(zone)) continue;
        if (verdict == Verdict::out_of_range) verdict = Verdict::out_of_view;

        const float share = gap == 0 ? 1 : share_in_view(eye, zone, target, aspect);
        if (share == 0) continue;
        sighting.zones[i] = {zone.cone.range, zone.sensitivity * share};
        verdict = Verdict::pending;
    }
    return verdict;
}

}  // namespace detail

/// Whether the target is within range and angle; walls and light play no part. A target at the eye
/// is in view, and invalid input is not. `was_seen` adds the vision's margins.
template <class Vec>
[[nodiscard]] WARY_DETAIL_INLINE_ALL bool in_view(const Eye<Vec>& eye, const Vision& vision,
                                                  const detail::Given<Target<Vec>>& target,
                                                  bool was_seen = false) noexcept {
    WARY_ASSERT(!validate(vision));
    Sighting sighting;
    return detail::locate(sighting, eye, vision, target, was_seen) == Verdict::pending;
}

}  // namespace wary
