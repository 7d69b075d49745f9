#pragma once

// Finds the members near a place. It is built anew for each frame, so nothing in it can be out of date, and a
// teleport costs no more than a step.

#include <wary/detail/crowd/containers.hpp>

namespace wary::detail {

/// Far more than a float's rounding, as a share of a length or a difference of cosines.
inline constexpr double cull_slack = 1e-4;

/// A float's square neither overflows nor vanishes between this length and its inverse.
inline constexpr double longest_length = 1e15;

/// How many balls a search tests at once.
inline constexpr std::uint32_t batch_size = 8;

/// The map is cut into rows as tall as a usual search. Each ball is listed in two overlapping bands of two
/// rows, in order of column, so such a search reads one run of one band. Rows and columns wrap round, so the
/// world needs no bounds. In 3D the map lies along the two axes in which the balls are most spread out.
template <class Vec>
class Grid {
public:
    using Real = typename Vec::value_type;

    /// It holds a member's whole body, and its centre is finite.
    struct Ball {
        Vec centre{0};
        Real radius = 0;
        Teams teams = 0;
        std::uint32_t index = 0;  ///< Of the member's handle.
        std::array<std::uint32_t, 2> cells{};
    };

    /// The caller fills this before `build`.
    std::vector<Ball> balls;

    /// The listed balls from some place on, field by field, so that a compiler can test a batch at once.
    struct Listed {
        const Real *x, *y, *z, *radius;
        const std::uint32_t *teams, *index;
    };

    [[nodiscard]] Listed listed_from(std::size_t place) const noexcept {
        const Real* const reals = reals_.data() + place;
        const std::uint32_t* const integers = integers_.data() + place;
        return {reals + room_, reals + 2 * room_, reals + dimensions<Vec> * room_,
                reals,         integers,          integers + room_};
    }

    /// `reach` is that of a usual search. Few balls or few searches are quicker without cells.
    void build(double reach, std::size_t searches) {
        has_cells_ = balls.size() > batch_size && searches > 4;
        room_ = 2 * balls.size() + batch_size;
        reals_.resize((1 + dimensions<Vec>)*room_);
        integers_.resize(2 * room_);
        loose_count_ = 0;
        if (has_cells_) {
            choose_cells(reach);
            fill_cells();
        } else {
            for (const Ball& ball : balls) list(ball, loose_count_++);
        }
    }

    /// A stretch of the listed balls. A whole batch may be read from any place in it.
    struct Run {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    /// For a usual search, the one run that `for_each_run` would visit, which is quicker to find.
    [[nodiscard]] std::optional<Run> only_run(const Vec& centre, double reach) const noexcept {
        if (!has_cells_) return Run{0, loose_count_};
        const double x = static_cast<double>(centre[axes_[0]]) * scales_[0];
        const double y = static_cast<double>(centre[axes_[1]]) * scales_[1];
        // Farther out, the rounding of a float centre could matter.
        if (loose_count_ != 0 || reach > usual_reach_ || !(std::fabs(x) + std::fabs(y) < 1e4))
            return std::nullopt;
        const std::uint64_t column = (number_of(x - 0.99) - first_column_) & (columns_ - 1);
        if (column + 3 > columns_) return std::nullopt;
        const std::uint32_t* starts = starts_.data() + first_cell_of(number_of(y - 0.495)) + column;
        return Run{starts[0], starts[3]};
    }

    /// Calls `visit(run)` for runs that together hold every ball within `reach` of the centre, and none
    /// twice.
    template <class Visit>
    void for_each_run(const Wide& centre, double reach, Visit&& visit) const {
        if (loose_count_ != 0) visit(Run{0, loose_count_});
        if (!has_cells_) return;
        const double x = axes_[0] == 0 ? centre.x : centre.z;
        const double y = axes_[1] == 1 ? centre.y : centre.z;
        const std::uint64_t left = cell_of(x - reach - margin_, 0);
        const std::uint64_t bottom = cell_of(y - reach - margin_, 1);
        const std::uint64_t column = left & (columns_ - 1);
        const std::uint64_t width = lesser(cell_of(x + reach + margin_, 0) - left + 1, columns_);
        const std::uint64_t top = lesser(cell_of(y + reach + margin_, 1), bottom + rows_ - 1);
        for (std::uint64_t band = bottom; band <= top; band += 2) {
            const std::uint32_t* starts = starts_.data() + first_cell_of(band);
            visit(Run{starts[column], starts[lesser(column + width, columns_)]});
            if (column + width > columns_) visit(Run{starts[0], starts[column + width - columns_]});
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return detail::heap_bytes(balls, reals_, integers_, starts_);
    }

private:
    void list(const Ball& ball, std::size_t place) noexcept {
        reals_[place] = ball.radius;
        for (int axis = 0; axis < dimensions<Vec>; ++axis) {
            reals_[place + static_cast<std::size_t>(1 + axis) * room_] = ball.centre[axis];
        }
        integers_[place] = ball.teams;
        integers_[place + room_] = ball.index;
    }

    void choose_cells(double reach) {
        Vec low = balls[0].centre;
        Vec high = low;
        margin_ = 0;
        for (const Ball& ball : balls) {
            for (int axis = 0; axis < dimensions<Vec>; ++axis) {
                low[axis] = detail::lesser(low[axis], ball.centre[axis]);
                high[axis] = detail::greater(high[axis], ball.centre[axis]);
            }
            const auto radius = static_cast<double>(ball.radius);
            margin_ = greater(margin_, radius <= reach ? radius : 0);
        }
        const Wide spread = detail::offset(low, high);
        axes_ = {spread.z > spread.x && spread.y > spread.x ? 2 : 0,
                 spread.z > spread.y && spread.x >= spread.y ? 2 : 1};
        // Cells have room to spare, for the rounding of places that are very far out.
        usual_reach_ = clamp(reach, 1e-30, 1e30);
        margin_ += usual_reach_ * 0.002;
        const double rows_in_a_unit = 0.49 / (usual_reach_ + margin_);
        scales_ = {2 * rows_in_a_unit, rows_in_a_unit};
        first_column_ = 0;
        first_column_ = cell_of(static_cast<double>(low[axes_[0]]), 0) - 2;

        // The counts are powers of two. They cover the spread, unless the cells would far outnumber the
        // balls.
        const double columns = component(spread, axes_[0]) * scales_[0] + 4;
        const double rows = component(spread, axes_[1]) * scales_[1] + 1;
        columns_ = rows_ = 2;
        while (columns_ * rows_ < 2 * balls.size() + 64) {
            const double missing_columns = columns / static_cast<double>(columns_);
            const double missing_rows = rows / static_cast<double>(rows_);
            if (greater(missing_columns, missing_rows) <= 1) break;
            (missing_columns > missing_rows ? columns_ : rows_) *= 2;
        }
    }

    /// A counting sort.
    void fill_cells() {
        starts_.assign(static_cast<std::size_t>(columns_ * rows_) + 1, 0);
        for (Ball& ball : balls) {
            if (static_cast<double>(ball.radius) > margin_) {
                list(ball, loose_count_++);
                continue;
            }
            const std::uint64_t row = cell_of(static_cast<double>(ball.centre[axes_[1]]), 1);
            const std::uint64_t column =
                cell_of(static_cast<double>(ball.centre[axes_[0]]), 0) & (columns_ - 1);
            ball.cells = {first_cell_of(row) + static_cast<std::uint32_t>(column),
                          first_cell_of(row - 1) + static_cast<std::uint32_t>(column)};
            for (const std::uint32_t cell : ball.cells) ++starts_[cell];
        }
        std::uint32_t end = loose_count_;
        for (std::uint32_t& start : starts_) start = end += start;
        for (const Ball ball : balls) {
            if (static_cast<double>(ball.radius) > margin_) continue;
            for (const std::uint32_t cell : ball.cells) list(ball, --starts_[cell]);
        }
    }

    /// The number of a column (side 0) or a row (side 1), before it wraps round.
    [[nodiscard]] std::uint64_t cell_of(double coordinate, std::size_t side) const noexcept {
        const double place = lesser(greater(-0x1p40, coordinate * scales_[side]), 0x1p40);
        return number_of(place) - (side == 0 ? first_column_ : 0);
    }

    /// Adding this much rounds away the fraction, so the sum's bits number the cells in order.
    [[nodiscard]] static std::uint64_t number_of(double place) noexcept {
        return bit_cast<std::uint64_t>(place + 0x1.8p52);
    }

    [[nodiscard]] std::uint32_t first_cell_of(std::uint64_t band) const noexcept {
        return static_cast<std::uint32_t>((band & (rows_ - 1)) * columns_);
    }

    std::vector<Real> reals_;
    std::vector<std::uint32_t> integers_;
    std::size_t room_ = 0;  ///< For each field in those two.
    bool has_cells_ = false;
    std::uint32_t loose_count_ =
        0;               ///< The balls that are listed first, in no cell. Every search reads them.
    double margin_ = 0;  ///< The largest radius of a ball that is in a cell.
    double usual_reach_ = 0;
    std::uint64_t first_column_ = 0;  ///< Columns count from it, so that few searches wrap round.
    std::array<int, 2> axes_{};
    std::array<double, 2> scales_{};  ///< Columns and rows in a unit of length.
    std::uint64_t columns_ = 0;
    std::uint64_t rows_ = 0;
    std::vector<std::uint32_t> starts_;  ///< Where each cell's balls are listed, and then the end.
};

}  // namespace wary::detail
