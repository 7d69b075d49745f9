#pragma once

// The geometry of sight: which zones contain which body points. A target with no points has one, at its
// position. Nothing here casts a ray.

namespace wary::detail {

/// Three unit vectors at right angles.
struct Basis {
    Wide forward{};
    Wide left{};
    Wide up{};
};

/// From two unit vectors. Empty when `up` is zero or along `forward`.
inline std::optional<Basis> basis_around(const Wide& forward, const Wide& up) noexcept {
    const Wide normal = cross(up, forward);
    if (dot(normal, normal) < 1e-12) return std::nullopt;
    const Wide left = unit(normal);
    return Basis{forward, left, cross(forward, left)};
}

/// The unit axis that the eye turns about; zero when it has none.
template <class Vec>
Wide turning_axis(const Eye<Vec>& eye) noexcept {
    return dimensions<Vec> == 2 ? Wide{0, 0, 1} : detail::direction(eye.up);
}

/// Empty when the eye is not finite, or its facing and up span no plane.
template <class Vec>
std::optional<Basis> basis_of(const Eye<Vec>& eye) noexcept {
    if (!detail::all_finite(eye.position, eye.facing)) return std::nullopt;
    return basis_around(unit(detail::widen(eye.facing)), detail::turning_axis(eye));
}

/// The degrees about a unit axis that bring `from` closest to `to`.
inline double turn_between(const Wide& from, const Wide& to, const Wide& axis) noexcept {
    return arctangent(dot(cross(from, to), axis), dot(from, to) - dot(from, axis) * dot(to, axis));
}

/// False for a zone that is turned off, or so badly tuned that it must see nothing.
inline bool is_open(const Zone& zone) noexcept {
    const float half_angle = zone.cone.half_angle.degrees();
    return is_finite(wide(half_angle) + wide(zone.cone.range) + wide(zone.sensitivity)) &&
           zone.sensitivity > 0 && half_angle >= 0 && zone.cone.range >= 0;
}

template <class Vec>
constexpr bool has_vertical_limit(const Zone& zone) noexcept {
    return dimensions<Vec> == 3 && zone.vertical_half_angle.has_value();
}

inline bool is_sweeping(const Sweep& sweep) noexcept {
    return sweep.low.degrees() < 0 || sweep.high.degrees() > 0;
}

/// In radians. It keeps a target that is exactly on an edge inside, whatever the rounding.
inline constexpr double edge_slack = 1e-6;

/// A half angle with a margin added.
struct Wedge {
    double sine = 0;
    double cosine = 1;
    bool all_round = false;
};

inline Wedge wedge(const Angle& half_angle, const Angle& margin) noexcept {
    const double sine = wide(half_angle.sine());
    const double cosine = wide(half_angle.cosine());
    if (margin.degrees() == 0) return {sine, cosine, half_angle.degrees() >= 180};
    return {sine * wide(margin.cosine()) + cosine * wide(margin.sine()),
            cosine * wide(margin.cosine()) - sine * wide(margin.sine()),
            half_angle.degrees() + margin.degrees() >= 180};
}

/// Whether a disc at (along, across >= 0) touches the wedge. It measures the distance to the edge,
/// which stays exact near 0 and 180 degrees, where comparing cosines does not.
inline bool touches(const Wedge& wedge, double along, double across, double radius) noexcept {
    const double outside = across * wedge.cosine - along * wedge.sine;
    if (outside < 0 || wedge.all_round) return true;
    const bool beside_edge = along * wedge.cosine + across * wedge.sine >= 0;
    return beside_edge ? outside <= radius : along * along + across * across <= radius * radius;
}

/// Where an eye points. `forward` is not of unit length, which saves a division.
struct Gaze {
    Wide forward{};
    double forward_length = 1;
    const Basis* basis = nullptr;  ///< only for a zone with a vertical limit
};

/// A ball as an eye finds it. `way` is of any length, and `radius` is on its scale.
struct SeenBall {
    Wide way{};
    double radius = 0;
};

inline bool within_window(const Zone& zone, const Angle& margin, const Basis& basis,
                          const SeenBall& ball) noexcept {
    const double along = dot(basis.forward, ball.way);
    const double across = std::fabs(dot(basis.left, ball.way));
    const double above = std::fabs(dot(basis.up, ball.way));
    return touches(wedge(zone.cone.half_angle, margin), along, across, ball.radius) &&
           touches(wedge(zone.vertical_half_angle.value_or(Angle{}), margin),
                   std::sqrt(along * along + across * across), above, ball.radius);
}

/// `sides` is the zone's half angle with the margin.
template <class Vec>
bool within_angles(const Zone& zone, const Angle& margin, const Wedge& sides, const Gaze& gaze,
                   const SeenBall& ball) noexcept {
    if (detail::has_vertical_limit<Vec>(zone)) return detail::within_window(zone, margin, *gaze.basis, ball);
    return detail::touches(sides, detail::dot<Vec>(gaze.forward, ball.way),
                           detail::cross_length<Vec>(gaze.forward, ball.way),
                           ball.radius * gaze.forward_length);
}

/// The share of a sweeping eye's last step that the zone spent on a ball, or 0 if it never touched it.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE float swept_share(const Eye<Vec>& eye, const Zone& zone, const Angle& margin,
                                          SeenBall ball) noexcept {
    const Wide axis = detail::turning_axis(eye);
    const Wide facing = unit(detail::widen(eye.facing));
    const Wedge sides = wedge(zone.cone.half_angle, margin);
    const auto covers = [&](double turn) {
        const Wide forward = turned(facing, axis, turn);
        const Basis basis =
            detail::has_vertical_limit<Vec>(zone) ? basis_around(forward, axis).value_or(Basis{}) : Basis{};
        return detail::within_angles<Vec>(zone, margin, sides, {forward, 1, &basis}, ball);
    };
    const auto edge_toward = [&](double inside, double outside) {
        if (covers(outside)) return outside;
        for (int halving = 0; halving < 14; ++halving) {
            const double half_way = (inside + outside) / 2;
            (covers(half_way) ? inside : outside) = half_way;
        }
        return inside;
    };
    const double low = -lesser(finite_or_zero(-eye.sweep.low.degrees()), 360.0);
    const double high = lesser(finite_or_zero(eye.sweep.high.degrees()), 360.0);
    const double middle = (low + high) / 2;
    const double nearest =
        clamp(middle + turn_between(turned(facing, axis, middle), ball.way, axis), low, high);
    if (!covers(nearest)) return 0;
    if (!(high > low)) return 1;
    // It is never 0, so that even a beam with no width sees what it crosses.
    const double share = (edge_toward(nearest, high) - edge_toward(nearest, low)) / (high - low);
    return static_cast<float>(greater(share, 1e-3));
}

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
        sum += place.x + place.y + place.z + wide(point.weight);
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
    if (!is_finite(sum.x + sum.y + sum.z + wide(target.radius))) {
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
        const double spread = edge_slack + (radius > 0 && gap > 0 ? radius / way.length : 0);
        const auto& [x, y, z] = way.direction;
        points[count++] = {x, y, z, spread * way.direction_length, gap, point_bit(point)};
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
std::optional<Angle> bearing(const Eye<Vec>& eye, const detail::NotDeduced<Vec>& point) noexcept {
    const std::optional<detail::Basis> basis = detail::basis_of(eye);
    if (!basis || !detail::all_finite(point) || detail::coincide(eye.position, point)) return std::nullopt;
    const detail::Wide way = detail::offset(eye.position, point);
    return degrees(static_cast<float>(detail::turn_between(basis->forward, way, detail::turning_axis(eye))));
}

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
