#pragma once

// Rules out targets by team, range and angle. It may let too many through, but never too few: the rules
// of sight decide.

#include <wary/detail/crowd/grid.hpp>
#include <wary/detail/sight/look.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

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
    Tuning tuning{id, senses};
    for (const Zone& zone : senses.vision.zones) {
        if (!detail::is_open(zone)) continue;
        double cosine = zone.cone.half_angle.degrees() >= 180 ? -1 : wide(zone.cone.half_angle.cosine());
        // The corners of a window lie outside its own cone.
        if (detail::has_vertical_limit<Vec>(zone) && cosine > 0) {
            cosine *= greater(amount(zone.vertical_half_angle.value_or(Angle{}).cosine()), 0.0);
        }
        tuning.cones.push_back({wide(zone.cone.range) * 1.0001, static_cast<float>(cosine - 1e-4)});
        tuning.range = greater(tuning.range, zone.cone.range);
    }
    return tuning;
}

/// One zone of one observer, in a grid's units.
struct ConeTest {
    std::array<float, 3> eye{};
    std::array<float, 3> facing{};  ///< of length 1
    float range = 0;
    float cosine = -1;
    Teams watches = 0;
    FewTargets skipped{};
};

/// Of length 1 to within the slack in a bounding cone, or zero for a facing that only the rules can judge.
template <class Vec>
[[nodiscard]] Wide rough_unit(const Vec& facing) noexcept {
    const Wide forward = detail::widen(facing);
    const double squared = detail::dot<Vec>(forward, forward);
    if (!is_finite(squared) || squared < 1e-100) return {};
    return std::fabs(squared - 1) < 1e-5 ? forward : forward * (1 / std::sqrt(squared));
}

/// Visits the spheres that may touch the cone. The first loop has no branches, so that it is vectorised.
template <std::size_t Axes, class Visit>
void visit_block(const SphereBlock<Axes>& block, const ConeTest& cone, Visit& visit) {
    std::array<std::uint32_t, block_width> flags{};
    const auto bit = [](bool condition) { return condition ? ~std::uint32_t{0} : 0; };
    const float least = cone.cosine * std::fabs(cone.cosine);
    std::uint32_t any = 0;
    WARY_DETAIL_KEEP_LOOP
    for (std::size_t i = 0; i < block_width; ++i) {
        const float x = block.centre[0][i] - cone.eye[0];
        const float y = block.centre[1][i] - cone.eye[1];
        float squared = x * x + y * y;
        // No point of the sphere is more than a radius farther along the facing, or a radius nearer.
        float along = x * cone.facing[0] + y * cone.facing[1] + 2 * block.radius[i];
        if constexpr (Axes == 3) {
            const float z = block.centre[2][i] - cone.eye[2];
            squared += z * z;
            along += z * cone.facing[2];
        }
        const float reach = cone.range + block.radius[i];
        const std::uint32_t index = block.index[i];
        flags[i] = block.teams[i] & cone.watches & bit(squared <= reach * reach) &
                   bit(along * std::fabs(along) >= least * squared) &
                   ~(bit(index == cone.skipped[0]) | bit(index == cone.skipped[1]) |
                     bit(index == cone.skipped[2]) | bit(index == cone.skipped[3]));
        any |= flags[i];
    }
    for (std::size_t i = 0; any != 0 && i < block_width; ++i) {
        if (flags[i] != 0) visit(block.index[i]);
    }
}

template <class Vec>
class BroadPhase {
public:
    void begin_frame(const Members<TargetRecord<Vec>, TargetHandle>& targets, const Tunings& tunings,
                     std::uint32_t frame) {
        spheres_.clear();
        for (std::uint32_t i = 0; i < targets.table.size(); ++i) {
            if (!targets.is_live(i) || targets[i].teams == 0 ||
                !detail::all_finite(targets[i].target.position)) {
                continue;
            }
            const Target<Vec>& target = targets[i].target;
            // A window tests a ball once across and once above, which together reach farther than it does.
            const double radius =
                detail::body_radius(target) + (dimensions<Vec> == 3 ? 2 * detail::amount(target.radius) : 0);
            spheres_.push_back({detail::widen(target.position), radius, targets[i].teams, i});
        }
        // An observer with too many neighbours examines only the first, so each frame starts elsewhere.
        const std::uint32_t share = frame * 0x9E3779B9U;
        const auto first = static_cast<std::size_t>(std::uint64_t{share} * spheres_.size() >> 32U);
        grids_.resize(tunings.reaches().size());
        for (std::size_t i = 0; i < grids_.size(); ++i) {
            grids_[i].build(spheres_, wide(tunings.reaches()[i]) * 1.0001, first);
        }
    }

    /// No observer has more neighbours than this.
    [[nodiscard]] std::size_t most_neighbours() const noexcept {
        std::size_t most = 0;
        for (const Grid<Vec>& grid : grids_) most = detail::greater(most, grid.most());
        return most;
    }

    [[nodiscard]] std::size_t count_neighbours(const Eye<Vec>& eye, const Tuning& tuning) const noexcept {
        if (tuning.cones.empty() || !detail::all_finite(eye.position)) return 0;
        const Grid<Vec>& grid = grids_[tuning.grid];
        return grid[grid.find(detail::widen(eye.position)).block].count + grid.large().size();
    }

    /// Visits the index of each target that he may be able to see, perhaps more than once, but of none
    /// that is in `who.in_view`. He examines about `quota` neighbours at most.
    template <class Visit>
    void find(const ObserverRecord<Vec>& who, const Tuning& tuning, std::size_t quota, Visit&& visit) const {
        const Eye<Vec>& eye = who.observer.eye;
        if (tuning.cones.empty() || !who.is_awake() || !detail::all_finite(eye.position)) return;
        const Grid<Vec>& grid = grids_[tuning.grid];
        for (std::size_t i = 0; i < grid.large().size() && i < quota; ++i) visit(grid.large()[i]);
        const auto found = grid.find(detail::widen(eye.position));
        if (found.block == 0) return;

        const Wide forward = detail::is_sweeping(eye.sweep) ? Wide{} : detail::rough_unit(eye.facing);
        const bool has_angle = detail::dot<Vec>(forward, forward) > 0;
        for (const BoundingCone& cone : tuning.cones) {
            const ConeTest test{
                found.point,
                {static_cast<float>(forward.x), static_cast<float>(forward.y), static_cast<float>(forward.z)},
                static_cast<float>(cone.range * grid.scale()),
                has_angle ? cone.cosine : -2,
                who.observer.watches,
                who.in_view};
            std::size_t examined = 0;
            for (std::uint32_t at = found.block; at != 0 && examined <= quota; at = grid[at].next) {
                detail::visit_block(grid[at], test, visit);
                examined += block_width;
            }
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        std::size_t total = detail::heap_bytes(spheres_, grids_);
        for (const Grid<Vec>& grid : grids_) total += grid.bytes();
        return total;
    }

private:
    std::vector<Sphere> spheres_;
    std::vector<Grid<Vec>> grids_;  ///< one for each of the tunings' reaches
};

}  // namespace wary::detail
