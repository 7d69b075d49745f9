#pragma once

// What an eye sees at one moment: views, looks, sweeping cameras and outlines.

#include <wary/core.hpp>
#include <wary/detail/sight/points.hpp>

namespace wary {

/// A field of view. Its edges are inside it.
struct Cone {
    Angle half_angle = degrees(20);  ///< Angle. How far the observer sees to each side of the facing.
    float range = 0;                 ///< Length. How far away the observer sees.
};

/// One part of a view, such as the focus or the corner of the eye.
struct Zone {
    Cone cone{};
    float sensitivity = 1;  ///< Factor. Multiplies the meter's rate in this zone. 0 turns the zone off.
    /// Angle. 3D only. How far the observer sees above and below the facing; the cone's half angle is then
    /// measured across. The eye needs an up that is not along its facing.
    std::optional<Angle> vertical_half_angle{};
};

/// How the rays to a target's body points combine.
enum class BodyTest : std::uint8_t {
    weighted = 0,     ///< Every point counts by its weight.
    first_clear = 1,  ///< The clearest point counts for the whole body, and `look` stops at a clear one.
};

/// Everything about how an observer sees. It converts from a `Cone`.
struct Vision {
    FixedList<Zone, max_zones> zones{};  ///< Zones may overlap. The one that fills the meter fastest counts.
    float range_margin = 0;              ///< Length. Added to every range while the target is seen.
    Angle angle_margin{};                ///< Angle. Added to every half angle while the target is seen.
    float min_exposure = 0;              ///< Factor. At or below this exposure, a target is too faint to see.
    BodyTest body_test = BodyTest::weighted;  ///< How the rays to a target's body points combine.
    /// Length. Within this distance a target's light counts as at least 1, which fades to 0 at twice the
    /// distance. With 0 it is a twelfth of the longest range.
    float dark_sight_range = 0;
    /// Factor. The minimum exposure rises to this at the longest range, so darkness or a crouch shortens the
    /// range.
    float far_min_exposure = 0;

    constexpr Vision() noexcept = default;
    constexpr Vision(const Cone& cone) noexcept : zones{Zone{cone}} {}
};

/// The turns about `up`, measured from the present facing, that an eye passed through in its last
/// step. A target anywhere along them is in view. `camera_eye` fills this in.
struct Sweep {
    Angle low{};   ///< 0 or less.
    Angle high{};  ///< 0 or more.
};

/// An observer at one moment. Positive angles turn from +X to +Y in 2D, and by the right-hand
/// rule about `up` in 3D.
template <class Vec>
struct Eye {
    Vec position = detail::Zero<Vec>();
    Vec facing = detail::Zero<Vec>();  ///< It may have any length but 0.
    Vec up = detail::Zero<Vec>();  ///< For vertical limits, cameras and outlines in 3D; in 2D, a side view.
    Id id = no_id;
    float sensitivity = 1;  ///< Multiplies exposure: 0.5 for a drowsy guard.
    Sweep sweep{};
};

inline constexpr std::size_t max_body_points = 8;

/// A place on a target to cast a ray at, such as the head, the chest or a foot.
template <class Vec>
struct BodyPoint {
    Vec offset = detail::Zero<Vec>();  ///< From the target's position, along the world's axes.
    float weight = 1;                  ///< Relative to the other points. At 0 the point plays no part.
};

/// Someone who may be seen, at one moment. It converts from a position.
template <class Vec>
struct Target {
    Vec position = detail::Zero<Vec>();
    Id id = no_id;
    Vec velocity = detail::Zero<Vec>();  ///< It is only remembered. `motion` is what makes movement show.
    /// With no points, the target is in view when any of this ball is. With points, only they count, and a
    /// point inside the ball stands for as much of the ball as fits around it.
    float radius = 0;
    // Each multiplies exposure: 1 is neutral, 0 is invisible, and above 1 is allowed.
    float light = 1;
    float stance = 1;
    float motion = 1;
    float disguise = 1;
    FixedList<BodyPoint<Vec>, max_body_points> points{};  ///< With none, one ray goes to `position`.
    Kind kind = 0;                                        ///< Events, memories and leads carry it back.

    Target() noexcept = default;
    Target(const Vec& where, Id who = no_id) noexcept : position(where), id(who) {}
};

// Looking

/// Says whether the eye sees the target, and why. The target is seen if one and the same body point is in
/// range, in angle and clear. The query is called last, and never for a point at the eye. Pass the meter's
/// `seen` as `was_seen` to use the vision's margins.
template <class Vec, class Query>
[[nodiscard]] Sighting look(const Eye<Vec>& eye, const Vision& vision,
                            const detail::NotDeduced<Target<Vec>>& target, Query&& query,
                            bool was_seen = false);

/// Says whether any of the target's points is within a zone's range and angle. Walls and light play no part.
/// A target at the eye is in view, and invalid input is not. `was_seen` adds the vision's margins.
template <class Vec>
[[nodiscard]] bool in_view(const Eye<Vec>& eye, const Vision& vision,
                           const detail::NotDeduced<Target<Vec>>& target, bool was_seen = false) noexcept;

/// Returns the share of light that gets along a ray: 1 is clear and 0 is blocked. A ray with no length is
/// clear and one that is not finite is blocked, both without a call to the query.
template <class Vec, class Query>
[[nodiscard]] float line_of_sight(const Ray<Vec>& ray, Query&& query);

/// Returns how far the eye must turn about `up` to face a point, from -180 to 180 degrees. It is empty when
/// the point is at the eye or not finite, or the eye is invalid.
template <class Vec>
[[nodiscard]] std::optional<Angle> bearing(const Eye<Vec>& eye,
                                           const detail::NotDeduced<Vec>& point) noexcept;

/// The first half of a look, for engines that answer rays later or in batches.
template <class Vec>
struct LookPlan {
    Sighting sighting{};  ///< It is `pending` if there are rays, and otherwise already final.
    FixedList<Ray<Vec>, max_body_points> rays{};
    detail::BodyView view{};  ///< Only `resolve_look` reads this and the next two.
    detail::BodyWeights weights{};
    float min_exposure = 0;
};

/// Does all that `look` does before its first ray, and lists the rays that it may want, in the order
/// of the target's points.
template <class Vec>
[[nodiscard]] LookPlan<Vec> plan_look(const Eye<Vec>& eye, const Vision& vision,
                                      const detail::NotDeduced<Target<Vec>>& target,
                                      bool was_seen = false) noexcept;

/// Finishes a plan with one occlusion for each of its rays, in order. With fewer it stays `pending`.
template <class Vec>
[[nodiscard]] Sighting resolve_look(const LookPlan<Vec>& plan, Span<const float> occlusions) noexcept;

// Cameras

/// How a security camera sweeps and tracks.
struct CameraProfile {
    Angle half_arc = degrees(30);   ///< Angle. How far the camera turns to each side of its mount.
    float leg_seconds = 1.5f;       ///< Seconds, above 0. The time to sweep from end to end of the arc.
    float rest_seconds = 1.5f;      ///< Seconds. The pause at each end of the arc.
    Angle turn_rate = degrees(60);  ///< Angle a second. The turn in each second of tracking.
    float hold_seconds = 2;  ///< Seconds. The camera keeps its aim for this long after it loses its target.
    Angle max_tilt = degrees(60);  ///< Angle. 3D only. How far the camera tilts up or down to track.
    bool raises_alarm = true;      ///< In a crowd, whether the camera tells every guard of a detected target.
};

/// A new camera points along its mount, and is about to swing toward the positive end.
struct Camera {
    double pan_degrees = 0;  ///< From the mount's facing, -180 to 180.
    double rested = 0;       ///< Seconds spent at the present end.
    bool rising = true;      ///< The camera is making for the positive end, or resting there.
    bool tracking = false;
    float swept_low_degrees = 0;  ///< The pans that the last step covered, less the present one.
    float swept_high_degrees = 0;
    double tilt_degrees = 0;  ///< From the mount's facing, toward its up.
    double hold_seconds = 0;  ///< Left of keeping its aim on a target that it has lost.
};

struct CameraEvents {
    bool tracking_began = false;
    bool tracking_ended = false;
};

using CameraStep = Step<Camera, CameraEvents>;

template <class Vec>
struct AimedCamera {
    Camera state{};
    CameraEvents events{};
    Eye<Vec> eye{};  ///< The eye to look with.
};

/// A whole camera. It pans and tilts toward the place where it sees a target, holds its aim through a brief
/// loss of sight, and otherwise sweeps. Give `seen` only while the meter's `seen` is set.
template <class Vec>
[[nodiscard]] AimedCamera<Vec> advance(const Camera& camera, const CameraProfile& profile,
                                       const Eye<Vec>& mount,
                                       const detail::NotDeduced<std::optional<Vec>>& seen, float dt) noexcept;

/// The pan alone. Turns toward `target_bearing`, which is measured from the mount (see `bearing`), but not
/// past the arc. With a `half_arc` of 180 the camera takes the short way round. With no bearing, it sweeps.
/// A camera that points outside its arc turns back, and never jumps.
[[nodiscard]] inline CameraStep advance(Camera camera, const CameraProfile& profile,
                                        std::optional<Angle> target_bearing, float dt) noexcept;

/// Sweeps on from wherever the camera points.
[[nodiscard]] inline CameraStep advance(Camera camera, const CameraProfile& profile, float dt) noexcept {
    return wary::advance(camera, profile, std::nullopt, dt);
}

/// Returns the eye to look with. It covers all that the last step swept, so no step is long enough to pass
/// over a target. A 3D mount that pans needs an `up`; without one the eye is invalid.
template <class Vec>
[[nodiscard]] Eye<Vec> camera_eye(const Camera& camera, Eye<Vec> mount) noexcept;

// Drawing

template <class Vec>
struct Outline {
    /// The used part of the buffer: the eye, then the rim from the lowest angle to the highest. Draw it as
    /// a polygon or a triangle fan. It is empty for an invalid eye or a buffer under 4 points.
    Span<Vec> points{};
    bool complete = false;  ///< It is false when a larger buffer would have given more detail.
};

/// Returns the shape of what the eye sees: all its zones, cut by a cast. In 3D it is the slice through the
/// facing, and needs an `up`. A post or gap under 2 degrees can fall between its rays. 256 points suit most
/// scenes; a smaller buffer gives a coarser shape, never a partial one.
template <class Vec, class Cast>
[[nodiscard]] Outline<Vec> outline(const Eye<Vec>& eye, const Vision& vision, Cast&& cast,
                                   detail::NotDeduced<Span<Vec>> buffer);

}  // namespace wary

// clang-format off
#include <wary/detail/sight/view.hpp>
#include <wary/detail/sight/look.hpp>
#include <wary/detail/sight/camera.hpp>
#include <wary/detail/sight/outline.hpp>
// clang-format on
