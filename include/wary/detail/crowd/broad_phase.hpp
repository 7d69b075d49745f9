#pragma once

// Rules out targets by team, range and angle. It may let too many through, but never too few: the rules
// of sight decide.

#include <wary/detail/crowd/grid.hpp>
#include <wary/detail/sight/look.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

/// The margins are left out, because a target that is seen is looked at anyway.
template <class Vec>
[[nodiscard]] Tuning make_tuning(TuningId id, const Senses& senses) noexcept {
    Tuning tuning{id, senses};
    for (const Zone& zone : senses.vision.zones) {
        if (!detail::is_open(zone)) continue;
        double cosine = zone.cone.half_angle.degrees() >= 180 ? -1 : wide(zone.cone.half_angle.cosine());
        // The corners of a window lie outside its own cone.
        if (detail::has_vertical_limit<Vec>(zone) && cosine > 0) {
            cosine *= greater(amount(zone.vertical_half_angle.value_or(Angle{}).cosine()), 0.0);
        }
        tuning.cones.push_back({wide(zone.cone.range) * 1.0001, cosine - 1e-4});
        tuning.range = greater(tuning.range, zone.cone.range);
    }
    return tuning;
}

template <class Vec>
class BroadPhase {
public:
    void begin_frame(const Members<TargetRecord<Vec>, TargetHandle>& targets) {
        spheres_.clear();
        for (std::uint32_t i = 0; i < targets.table.size(); ++i) {
            if (!targets.is_live(i) || targets[i].teams == 0 ||
                !detail::all_finite(targets[i].target.position))
                continue;
            const Target<Vec>& target = targets[i].target;
            // A window tests a ball once across and once above, which together reach farther than it does.
            const double radius =
                detail::body_radius(target) + (dimensions<Vec> == 3 ? 2 * detail::amount(target.radius) : 0);
            spheres_.push_back({detail::widen(target.position), radius, targets[i].teams, i});
        }
        grid_count_ = 0;
    }

    /// The grid for observers with this tuning. Ranges within a factor of two share one.
    [[nodiscard]] std::uint32_t grid_for(const Tuning& tuning, const Tunings& tunings) {
        const auto class_of = [](const Tuning& of) { return bit_cast<std::uint32_t>(of.range) >> 23U; };
        for (std::uint32_t i = 0; i < grid_count_; ++i) {
            if (grids_[i].range_class == class_of(tuning)) return i;
        }
        float reach = 0;
        tunings.for_each([&](const Tuning& other) {
            if (class_of(other) == class_of(tuning)) reach = greater(reach, other.range);
        });
        if (grid_count_ == grids_.size()) grids_.emplace_back();
        grids_[grid_count_].range_class = class_of(tuning);
        grids_[grid_count_].grid.build(spheres_, wide(reach));
        return grid_count_++;
    }

    /// No observer has more neighbours than this.
    [[nodiscard]] std::size_t most_neighbours() const noexcept {
        std::size_t most = 0;
        for (std::uint32_t i = 0; i < grid_count_; ++i) most = detail::greater(most, grids_[i].grid.most());
        return most;
    }

    [[nodiscard]] std::size_t count_neighbours(std::uint32_t grid, const Vec& position) const noexcept {
        if (!detail::all_finite(position)) return 0;
        return grids_[grid].grid.around(detail::widen(position)).size() + grids_[grid].grid.large().size();
    }

    /// Visits the index of each target that the observer may be able to see. With more neighbours than
    /// `quota`, he examines that many, and others in the next frame.
    template <class Visit>
    void find(std::uint32_t grid, const Observer<Vec>& observer, const Tuning& tuning, std::size_t quota,
              std::uint32_t frame, Visit&& visit) const {
        const Eye<Vec>& eye = observer.eye;
        if (!detail::all_finite(eye.position) || !detail::all_finite(eye.facing)) return;
        const Wide position = detail::widen(eye.position);
        const Measured facing = detail::measure<Vec>(detail::widen(eye.facing));
        const bool sweeping = detail::is_sweeping(eye.sweep);

        const auto examine = [&](const Sphere& sphere) {
            const Wide way = sphere.centre - position;
            const double squared = detail::dot<Vec>(way, way);
            // No point of the sphere is more than a radius farther along the facing, or a radius nearer.
            const double along =
                detail::dot<Vec>(way, facing.direction) + 2 * sphere.radius * facing.direction_length;
            bool may_see = false;
            for (const BoundingCone& cone : tuning.cones) {
                const double reach = cone.range + sphere.radius;
                const double least = cone.cosine * facing.direction_length;
                may_see =
                    may_see || (squared <= reach * reach &&
                                (sweeping || along * std::fabs(along) >= least * std::fabs(least) * squared));
            }
            if (may_see && (sphere.teams & observer.watches) != 0) visit(sphere.index);
        };
        for (const Span<const std::uint32_t> list :
             {grids_[grid].grid.around(position), grids_[grid].grid.large()}) {
            const std::size_t stride = list.size() <= quota ? 1 : (list.size() + quota - 1) / quota;
            for (std::size_t i = frame % stride; i < list.size(); i += stride) examine(spheres_[list[i]]);
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        std::size_t total = detail::heap_bytes(spheres_, grids_);
        for (const RangeGrid& each : grids_) total += each.grid.bytes();
        return total;
    }

private:
    struct RangeGrid {
        std::uint32_t range_class = 0;
        Grid grid;
    };

    std::vector<Sphere> spheres_;
    std::vector<RangeGrid> grids_;
    std::uint32_t grid_count_ = 0;  ///< that are built for this frame
};

}  // namespace wary::detail
