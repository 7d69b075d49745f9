#pragma once

// The geometry of sight: which zones contain which body points. A target with no points has one, at its
// position. Nothing here casts a ray.

namespace wary::detail {

static_assert(max_body_points <= point_mask_bits);

template <class Vec>
Vec point_place(const Target<Vec>& target, std::size_t point) noexcept {
    if (target.points.empty()) return target.position;
    return detail::narrow<Vec>(detail::widen(target.position) + detail::widen(target.points[point].offset));
}

/// As much of the target's ball as fits around the point.
template <class Vec>
double point_radius(const Target<Vec>& target, std::size_t point) noexcept {
    if (!(target.radius > 0)) return 0;
    const double radius = wide(target.radius);
    if (target.points.empty()) return radius;
    return greater(radius - detail::measure<Vec>(detail::widen(target.points[point].offset)).length, 0.0);
}

template <class Vec>
Ray<Vec> ray_to_point(const Eye<Vec>& eye, const Target<Vec>& target, std::size_t point) noexcept {
    return {eye.position, detail::point_place(target, point), eye.id, target.id};
}

/// Whether the body points, if there are any, are finite and have some weight between them.
template <class Vec>
bool has_valid_points(const Target<Vec>& target) noexcept {
    // One test for all the numbers. A sum of 32 finite 32nds cannot overflow.
    double sum = 0;
    float least_weight = 1;
    float most_weight = target.points.empty() ? 1.f : 0.f;
    for (const BodyPoint<Vec>& point : target.points) {
        const Wide place = (detail::widen(target.position) + detail::widen(point.offset)) * (1.0 / 32);
        sum += detail::sum_of<Vec>(place) + wide(point.weight);
        least_weight = lesser(least_weight, point.weight);
        most_weight = greater(most_weight, point.weight);
    }
    return is_finite(sum) && least_weight >= 0 && most_weight > 0 && !target.points.overflowed();
}

template <class Vec>
bool needs_up(const Eye<Vec>& eye, const Vision& vision) noexcept {
    bool needs = dimensions<Vec> == 3 && is_sweeping(eye.sweep);
    for (const Zone& zone : vision.zones) needs = needs || detail::has_vertical_limit<Vec>(zone);
    return needs;
}

/// Checks all that the geometry reads, and fills in the gaze if it is good.
template <class Vec>
BadInput prepare_gaze(Gaze& gaze, Basis& basis, const Eye<Vec>& eye, const Vision& vision,
                      const Target<Vec>& target) noexcept {
    // One test is enough for good input: a sum is finite only if all its terms are.
    const Wide sum = detail::widen(eye.position) + detail::widen(eye.facing) + detail::widen(target.position);
    if (!is_finite(detail::sum_of<Vec>(sum) + wide(target.radius))) {
        if (!detail::all_finite(eye.position)) return BadInput::eye_position;
        if (!detail::all_finite(eye.facing)) return BadInput::eye_facing;
        if (!detail::all_finite(target.position)) return BadInput::target_position;
        if (!is_finite(target.radius)) return BadInput::target_radius;
    }
    const Measured facing = detail::measure<Vec>(detail::widen(eye.facing));
    if (facing.length == 0) return BadInput::eye_facing;
    gaze = {facing.direction, facing.direction_length, &basis};
    if (detail::needs_up(eye, vision)) {
        const std::optional<Basis> found =
            basis_around(gaze.forward * (1 / gaze.forward_length), detail::turning_axis(eye));
        if (!found) return BadInput::eye_up;
        basis = *found;
    }
    return target.points.empty() || detail::has_valid_points(target) ? BadInput::none
                                                                     : BadInput::target_points;
}

inline double range_margin_of(const Vision& vision, bool was_seen) noexcept {
    return was_seen ? finite_or_zero(vision.range_margin) : 0;
}

/// A body point as an eye finds it. It has no initialisers, because clearing a list of eight is slow.
struct SeenPoint {
    double x, y, z, radius;  ///< of its `SeenBall`
    double gap;              ///< from the eye to that ball
    PointMask bit;

    [[nodiscard]] SeenBall ball() const noexcept { return {{x, y, z}, radius}; }
};

struct PointsInZone {
    PointMask points = 0;
    float share = 0;  ///< The greatest share of the last step that one of them spent in the zone.
};

/// Which of the points are within `range`, and were within the zone's angles during the last step.
template <class Vec>
PointsInZone points_in_zone(Span<const SeenPoint> points, const Eye<Vec>& eye, const Gaze& gaze,
                            const Zone& zone, double range, const Angle& margin) noexcept {
    const Wedge sides = wedge(zone.cone.half_angle, margin);
    PointsInZone found;
    for (const SeenPoint& point : points) {
        if (point.gap > range) continue;
        float share = 1;
        if (point.gap > 0 && is_sweeping(eye.sweep)) {
            share = detail::swept_share(eye, zone, margin, point.ball());
        } else if (!detail::within_angles<Vec>(zone, margin, sides, gaze, point.ball()) && point.gap > 0) {
            share = 0;
        }
        if (share > 0)
            found = {static_cast<PointMask>(found.points | point.bit), greater(found.share, share)};
    }
    return found;
}

/// In a debug build, names bad input that comes of how a program is written, and not of one frame's numbers.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE void report_mistake([[maybe_unused]] BadInput input,
                                            [[maybe_unused]] const Eye<Vec>& eye,
                                            [[maybe_unused]] const Target<Vec>& target) noexcept {
#if !defined(NDEBUG) && WARY_CHECK_TUNING
    const Problem no_up{"Eye::up", "must be set for a vertical limit or a camera in 3D", "eye.up"};
    const Problem too_many{"Target::points", "must number at most 8", "target.points"};
    if (input == BadInput::eye_up && detail::is_zero(detail::widen(eye.up))) WARY_REPORT_TUNING(no_up);
    if (target.points.overflowed()) WARY_REPORT_TUNING(too_many);
#endif
}

/// Fills in a new sighting's verdict, distance and zones. It is `pending` if any zone contains a point.
template <class Vec>
WARY_DETAIL_INLINE_ALL void locate(Sighting& sighting, BodyView& body, const Eye<Vec>& eye,
                                   const Vision& vision, const Target<Vec>& target, bool was_seen) noexcept {
    Gaze gaze;
    Basis basis;
    sighting.bad_input = detail::prepare_gaze(gaze, basis, eye, vision, target);
    if (sighting.bad_input != BadInput::none) {
        sighting.verdict = Verdict::invalid;
        detail::report_mistake(sighting.bad_input, eye, target);
        return;
    }

    std::array<SeenPoint, max_body_points> points;  // NOLINT(*-member-init): only `count` are read
    std::size_t count = 0;
    double nearest = far_away;
    const auto add_point = [&](std::size_t point) WARY_DETAIL_INLINE_ALL {
        const Measured way =
            detail::measure<Vec>(detail::offset(eye.position, detail::point_place(target, point)));
        const double radius = detail::point_radius(target, point);
        const double gap = radius > 0 ? greater(way.length - radius, 0.0) : way.length;
        const SeenBall ball = seen_ball(way, radius);
        points[count++] = {ball.way.x, ball.way.y, ball.way.z, ball.radius, gap, point_bit(point)};
        nearest = lesser(nearest, gap);
        (way.direction_length > 0 ? body.needs_ray : body.at_eye) |= point_bit(point);
    };
    if (target.points.empty()) add_point(0);
    for (std::size_t point = 0; point < target.points.size(); ++point) {
        if (target.points[point].weight > 0) add_point(point);
    }
    sighting.distance = static_cast<float>(lesser(nearest, largest_float));

    static constexpr Angle no_margin{};
    for (std::size_t i = 0; i < vision.zones.size(); ++i) {
        const Zone& zone = vision.zones[i];
        const double range = wide(zone.cone.range) + range_margin_of(vision, was_seen);
        if (nearest > range || !is_open(zone)) continue;
        sighting.verdict = Verdict::out_of_view;
        const PointsInZone found = detail::points_in_zone({points.data(), count}, eye, gaze, zone, range,
                                                          was_seen ? vision.angle_margin : no_margin);
        if (found.points == 0) continue;
        body.zones[i] = found.points;
        body.in_view |= found.points;
        sighting.zones[i] = {zone.cone.range, zone.sensitivity * found.share};
    }
    if (body.in_view != 0) sighting.verdict = Verdict::pending;
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
WARY_DETAIL_INLINE_ALL bool in_view(const Eye<Vec>& eye, const Vision& vision,
                                    const detail::NotDeduced<Target<Vec>>& target, bool was_seen) noexcept {
    WARY_DETAIL_CHECK(vision);
    Sighting sighting;
    detail::BodyView body;
    detail::locate(sighting, body, eye, vision, target, was_seen);
    return body.in_view != 0;
}

}  // namespace wary
