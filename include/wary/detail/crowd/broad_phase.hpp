#pragma once

// Rules out targets by team, range and angle. It may let too many through, but never too few: the rules
// of sight decide.

#include <wary/detail/crowd/grid.hpp>

#include <cmath>

// GCC unrolls a short loop before it tries to vectorise it, and then cannot.
#if defined(__GNUC__) && !defined(__clang__)
#define WARY_DETAIL_KEEP_LOOP _Pragma("GCC unroll 2")
#else
#define WARY_DETAIL_KEEP_LOOP
#endif

namespace wary::detail {

/// The margins are left out, because a target that is seen is looked at anyway.
template <class Vec>
[[nodiscard]] Tuning make_tuning(TuningId id, const Senses& senses) noexcept {
    Tuning tuning{id, {}, 0, 0, senses};
    for (const Zone& zone : senses.vision.zones) {
        if (!detail::is_open(zone)) continue;
        const bool is_all_round =
            zone.cone.half_angle.degrees() >= 180 || wide(zone.cone.range) > longest_length;
        double cosine = is_all_round ? -1 : wide(zone.cone.half_angle.cosine());
        // The corners of a window lie outside its own cone.
        if (detail::has_vertical_limit<Vec>(zone) && cosine > 0) {
            cosine *= finite_or_zero(zone.vertical_half_angle.value_or(Angle{}).cosine());
        }
        cosine -= cull_slack;
        tuning.cones.push_back(
            {to_float(wide(zone.cone.range) * (1 + cull_slack)), to_float(cosine * std::fabs(cosine))});
        tuning.range = greater(tuning.range, zone.cone.range);
    }
    return tuning;
}

/// Visits the spheres that may touch a cone. The first loop has no branches, so that it is vectorised.
template <class Vec, class Real, class Visit>
void visit_touching(const SphereBlock<Vec>& block, const ObserverRecord<Vec>& who, const Vec& forward,
                    Real range, Real signed_cosine_squared, Visit& visit) {
    const auto unless = [](bool condition) { return condition ? 0 : ~std::uint32_t{0}; };
    const Vec eye = who.observer.eye.position;
    const std::array<std::uint32_t, 4> skipped = who.skipped;
    std::array<std::uint32_t, block_width> found{};
    std::uint32_t any = 0;
    WARY_DETAIL_KEEP_LOOP
    for (std::size_t i = 0; i < block_width; ++i) {
        const Real x = block.centre[0][i] - eye.x;
        const Real y = block.centre[1][i] - eye.y;
        Real squared = x * x + y * y;
        // No point of the sphere is more than a radius farther along the facing, or a radius nearer.
        Real along = x * forward.x + y * forward.y + 2 * block.radius[i];
        if constexpr (dimensions<Vec> == 3) {
            const Real z = block.centre[2][i] - eye.z;
            squared += z * z;
            along += z * forward.z;
        }
        const Real reach = range + block.radius[i];
        const std::uint32_t index = block.index[i];
        found[i] = block.teams[i] & who.observer.watches & unless(squared > reach * reach) &
                   unless(along * std::fabs(along) < signed_cosine_squared * squared) &
                   unless(index == skipped[0]) & unless(index == skipped[1]) & unless(index == skipped[2]) &
                   unless(index == skipped[3]);
        any |= found[i];
    }
    for (std::size_t i = 0; any != 0 && i < block_width; ++i) {
        if (found[i] != 0) visit(block.index[i]);
    }
}

template <class Vec>
class BroadPhase {
public:
    using Real = typename Vec::value_type;

    /// Returns a number of neighbours that no observer has more than.
    std::size_t build(const Members<TargetRecord<Vec>, TargetHandle>& targets, const Tunings& tunings,
                      std::size_t searches) {
        spheres_.clear();
        for (std::uint32_t i = 0; i < targets.slot_count(); ++i) {
            if (!targets.is_live(i) || targets[i].teams == 0) continue;
            const Target<Vec>& target = targets[i].target;
            if (!detail::all_finite(target.position)) continue;
            // A window tests a ball once across and once above, which together reach farther than it does.
            const double beyond = dimensions<Vec> == 3 ? 2 * detail::finite_or_zero(target.radius) : 0;
            spheres_.push_back(detail::padded_sphere(target.position, detail::body_radius(target) + beyond,
                                                     targets[i].teams, i));
        }
        grids_.resize(tunings.reaches.size());
        std::size_t most = 0;
        for (std::size_t i = 0; i < grids_.size(); ++i) {
            const float reach = to_float(wide(tunings.reaches[i]) * (1 + cull_slack));
            most = detail::greater(most, grids_[i].build(spheres_, static_cast<Real>(reach), searches));
        }
        return most;
    }

    [[nodiscard]] std::size_t count_neighbours(const ObserverRecord<Vec>& who,
                                               const Tuning& tuning) const noexcept {
        if (tuning.cones.empty() || !who.is_awake()) return 0;
        return grids_[tuning.grid][grids_[tuning.grid].find(who.observer.eye.position)].total;
    }

    /// Visits the index of each target that he may be able to see and does not skip, perhaps more than once.
    template <class Visit>
    void find(const ObserverRecord<Vec>& who, const Tuning& tuning, Visit&& visit) const {
        if (tuning.cones.empty() || !who.is_awake()) return;
        const Eye<Vec>& eye = who.observer.eye;
        const Grid<Vec>& grid = grids_[tuning.grid];
        const std::uint32_t first = grid.find(eye.position);
        if (first == 0) return;
        const double squared = detail::dot<Vec>(detail::widen(eye.facing), detail::widen(eye.facing));
        const bool has_angle = !detail::is_sweeping(eye.sweep) && squared > 1e-30 && squared < 1e30;
        Vec forward = has_angle ? eye.facing : Vec(0);
        if (has_angle && std::fabs(squared - 1) > 1e-5) forward /= static_cast<Real>(std::sqrt(squared));
        for (const BoundingCone& cone : tuning.cones) {
            for (std::uint32_t at = first; at != 0; at = grid[at].next) {
                detail::visit_touching(grid[at], who, forward, static_cast<Real>(cone.range),
                                       static_cast<Real>(has_angle ? cone.signed_cosine_squared : -1), visit);
            }
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        std::size_t total = detail::heap_bytes(spheres_, grids_);
        for (const Grid<Vec>& grid : grids_) total += grid.bytes();
        return total;
    }

private:
    std::vector<Sphere<Vec>> spheres_;
    std::vector<Grid<Vec>> grids_;  ///< one for each of the tunings' reaches
};

}  // namespace wary::detail
