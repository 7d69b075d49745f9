#pragma once

// How long a target can stand in one place before he is detected, at the worst moment to arrive.

#include <wary/detail/testing/survey.hpp>
#include <wary/testing/moment.hpp>
#include <wary/testing/scene.hpp>

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace wary {

struct SafetyOptions {
    float horizon_seconds = 30;  ///< any longer counts as never
    float step_seconds = 0.1f;   ///< the watchers' tracks are sampled at least this often
};

/// The least time to detection, over all watchers and all starting moments. Each starts unaware.
template <class Vec>
[[nodiscard]] Moment safety_at(const Scene<Vec>& scene, const detail::Given<Target<Vec>>& target,
                               const SafetyOptions& options = {}) {
    return detail::Survey<Vec>(scene, options.horizon_seconds, options.step_seconds).safety_of(target);
}

/// A rectangle of cells. In 3D it may lie in any plane.
template <class Vec>
struct MapGrid {
    Vec corner{0};
    Vec across{0};  ///< the whole edge along which the columns are counted
    Vec down{0};    ///< the same for the rows
    std::size_t columns = 100;
    std::size_t rows = 100;

    /// The centre of a cell.
    [[nodiscard]] Vec point(std::size_t column, std::size_t row) const noexcept {
        const auto share = [](std::size_t index, std::size_t count) {
            return (static_cast<double>(index) + 0.5) / static_cast<double>(count);
        };
        return detail::narrow<Vec>(detail::widen(corner) + detail::widen(across) * share(column, columns) +
                                   detail::widen(down) * share(row, rows));
    }
};

/// `safety_at` for the centre of each cell. It keeps a copy of the scene.
template <class Vec>
class SafetyMap {
public:
    /// Gives the target who stands at a point: with the light there, say, or put down on the floor.
    using TargetAt = std::function<Target<Vec>(const Vec&)>;

    /// No cell is computed yet. Without `target_at`, the target is a plain point.
    SafetyMap(const Scene<Vec>& scene, const MapGrid<Vec>& grid, TargetAt target_at = {},
              const SafetyOptions& options = {})
        : survey_(scene, options.horizon_seconds, options.step_seconds),
          grid_(grid),
          target_at_(std::move(target_at)) {}

    /// Computes up to `cells` more, row by row; by default all. Returns whether the map is complete.
    bool compute(std::size_t cells = ~std::size_t{0}) {
        for (; cells > 0 && !is_complete(); --cells) {
            const Vec point = grid_.point(computed() % grid_.columns, computed() / grid_.columns);
            cells_.push_back(survey_.safety_of(target_at_ ? target_at_(point) : Target<Vec>(point)));
        }
        return is_complete();
    }

    /// How many cells are done.
    [[nodiscard]] std::size_t computed() const noexcept { return cells_.size(); }
    [[nodiscard]] const MapGrid<Vec>& grid() const noexcept { return grid_; }

    /// A cell that is off the grid or not yet computed has a `fault`.
    [[nodiscard]] Moment at(std::size_t column, std::size_t row) const {
        if (column >= grid_.columns || row >= grid_.rows)
            return detail::no_answer("the cell is off the grid");
        const std::size_t index = row * grid_.columns + column;
        return index < computed() ? cells_[index] : detail::no_answer("the cell is not computed yet");
    }

private:
    [[nodiscard]] bool is_complete() const noexcept {
        return grid_.columns == 0 || computed() / grid_.columns >= grid_.rows;
    }

    detail::Survey<Vec> survey_;
    MapGrid<Vec> grid_;
    TargetAt target_at_;
    std::vector<Moment> cells_;
};

}  // namespace wary
