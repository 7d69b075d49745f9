#pragma once

// How much can change before a target could come into view. It errs only toward less.

#include <wary/sight/view.hpp>

#include <cmath>

namespace wary::detail {

/// The observer and the target may move by less than `shift` between them. They may also use up some
/// share of `aside` by moving, if he uses less than the rest of `turn` by turning.
struct Leeway {
    double shift = beyond_reach;
    double aside = beyond_reach;
    double turn = beyond_reach;  ///< how far his unit facing may move

    [[nodiscard]] bool is_none() const noexcept { return !(shift > 0 && aside > 0); }

    void limit_to(const Leeway& other) noexcept {
        shift = lesser(shift, other.shift);
        aside = lesser(aside, other.aside);
        turn = lesser(turn, other.turn);
    }
};

/// A window tests a radius once across and once above, which together reach up to this much farther.
inline constexpr double window_radius_factor = 3;

/// A round cone that contains a zone: the corners of a window lie outside its own cone.
template <class Vec>
[[nodiscard]] Wedge bounding_wedge(const Zone& zone) noexcept {
    Wedge bound = wedge(zone.cone.half_angle, {});
    if (has_vertical_limit<Vec>(zone) && bound.cosine > 0) {
        bound.cosine *= greater(wide(zone.vertical_half_angle.value_or(Angle{}).cosine()), 0.0);
        bound.sine = std::sqrt(1 - bound.cosine * bound.cosine);
    }
    return bound;
}

/// One observer's view, made ready to test many targets. Margins are left out, because a target that
/// is seen has a pair that looks for itself.
template <class Vec>
class ViewBounds {
public:
    /// For a finite eye.
    ViewBounds(const Eye<Vec>& eye, const Vision& vision) noexcept
        : position_(eye.position),
          facing_(measure<Vec>(widen(eye.facing))),
          scale_(facing_.length > 0 ? 1 / facing_.direction_length : 0) {
        for (const Zone& zone : vision.zones) {
            if (!is_open(zone)) continue;

            sectors_.push_back({is_sweeping(eye.sweep) ? Wedge{0, -1, true} : bounding_wedge<Vec>(zone),
                                wide(zone.cone.range),
                                has_vertical_limit<Vec>(zone) ? window_radius_factor : 1});
        }
    }

    [[nodiscard]] double facing_length() const noexcept { return facing_.length; }

    /// For a finite target.
    [[nodiscard]] Leeway leeway(const Vec& position, double radius) const noexcept {
        const Wide way = offset(position_, position);
        const double distance = measure<Vec>(way).length;
        const double along = dot<Vec>(facing_.direction, way) * scale_;
        const double across = cross_length<Vec>(facing_.direction, way) * scale_;
        const double rounding = distance * 1e-5;
        Leeway least;
        for (const Sector& sector : sectors_) {
            const Wedge& wedge = sector.wedge;
            const double beyond = distance - radius - sector.range - rounding;
            const double outside = across * wedge.cosine - along * wedge.sine;
            const bool is_behind = outside >= 0 && along * wedge.cosine + across * wedge.sine < 0;
            const double aside =
                wedge.all_round ? -1
                                : (is_behind ? distance : outside) - radius * sector.radius_factor - rounding;
            // Either gap would do. Turning uses one up about three times as fast as walking does.
            if (3 * beyond >= aside) {
                least.limit_to({beyond});
            } else {
                least.limit_to(
                    {beyond_reach, aside, aside / greater(lesser(distance, sector.range), 1e-100)});
            }
        }
        return least;
    }

private:
    struct Sector {
        Wedge wedge{};
        double range = 0;
        double radius_factor = 1;
    };

    Vec position_;
    Measured facing_;
    double scale_;  ///< makes the facing a unit
    FixedList<Sector, max_zones> sectors_{};
};

}  // namespace wary::detail
