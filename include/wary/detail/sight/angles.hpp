#pragma once

// An eye's own axes, and whether a ball is within the angles of one zone.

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
Wide turning_axis([[maybe_unused]] const Eye<Vec>& eye) noexcept {
    if constexpr (dimensions<Vec> == 2) {
        return {0, 0, 1};
    } else {
        return detail::direction(eye.up);
    }
}

/// Empty when the eye is not finite, or its facing and up span no plane.
template <class Vec>
std::optional<Basis> basis_of(const Eye<Vec>& eye) noexcept {
    if (!detail::all_finite(eye.position) || !detail::all_finite(eye.facing)) return std::nullopt;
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

inline SeenBall seen_ball(const Measured& way, double radius) noexcept {
    const double spread = edge_slack + (radius > 0 && way.length > radius ? radius / way.length : 0);
    return {way.direction, spread * way.direction_length};
}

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

}  // namespace wary::detail

namespace wary {

template <class Vec>
std::optional<Angle> bearing(const Eye<Vec>& eye, const detail::NotDeduced<Vec>& point) noexcept {
    const std::optional<detail::Basis> basis = detail::basis_of(eye);
    if (!basis || !detail::all_finite(point) || detail::coincide(eye.position, point)) return std::nullopt;
    const detail::Wide way = detail::offset(eye.position, point);
    return degrees(static_cast<float>(detail::turn_between(basis->forward, way, detail::turning_axis(eye))));
}

}  // namespace wary
