#pragma once

// Finds the members near a place. It is built anew for each frame, so nothing in it can be out of date, and a
// teleport costs no more than a step.

#include <wary/detail/crowd/containers.hpp>

namespace wary::detail {

/// Far more than a float's rounding, as a share of a length or a difference of cosines.
inline constexpr double cull_slack = 1e-4;

/// A float's square neither overflows nor vanishes between this length and its inverse.
inline constexpr double longest_length = 1e15;

/// The map is cut into rows as tall as a usual search. Each ball is listed in two overlapping bands of two
/// rows, in order of column, so such a search reads one run of one band. Rows and columns wrap round, so the
/// world needs no bounds. In 3D the map lies along the two axes in which the balls are most spread out.
template <class Vec>
class Grid {
public:
    /// It holds a member's whole body, and its centre is finite.
    struct Ball {
        Triple<ScalarOf<Vec>> centre{};
        ScalarOf<Vec> radius = 0;
        Teams teams = 0;
        std::uint32_t index = 0;  ///< Of the member's handle.
    };

    /// The caller fills this before `build`.
    std::vector<Ball> balls;

    /// `reach` is that of a usual search. Few balls or few searches are quicker without cells.
    void build(double reach, std::size_t searches) {
        has_cells_ = balls.size() > 8 && searches > 4;
        if (!has_cells_) return;
        choose_cells(reach);
        fill_cells();
    }

    /// Calls `visit(balls)` for runs that together hold each ball within `reach` of the centre, once.
    template <class Visit>
    void for_each_run(const Wide& centre, double reach, Visit&& visit) const {
        if (!has_cells_) return visit(Span<const Ball>(balls));
        const auto visit_run = [&](std::uint32_t begin, std::uint32_t end) {
            visit(Span<const Ball>(listed_.data() + begin, end - begin));
        };
        if (starts_[0] != 0) visit_run(0, starts_[0]);
        reach += margin_;
        const std::uint64_t left = cell_of(centre[axes_[0]] - reach, 0);
        const std::uint64_t bottom = cell_of(centre[axes_[1]] - reach, 1);
        const std::uint64_t column = left & (columns_ - 1);
        const std::uint64_t width = lesser(cell_of(centre[axes_[0]] + reach, 0) - left + 1, columns_);
        const std::uint64_t top = lesser(cell_of(centre[axes_[1]] + reach, 1), bottom + rows_ - 1);
        for (std::uint64_t band = bottom; band <= top; band += 2) {
            const std::uint32_t* starts = starts_.data() + first_cell_of(band);
            visit_run(starts[column], starts[lesser(column + width, columns_)]);
            if (column + width > columns_) visit_run(starts[0], starts[column + width - columns_]);
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return detail::heap_bytes(balls, listed_, starts_); }

private:
    void choose_cells(double reach) {
        Wide low = detail::widen(balls[0].centre);
        Wide high = low;
        margin_ = 0;
        for (const Ball& ball : balls) {
            const Wide at = detail::widen(ball.centre);
            low = {lesser(low.x, at.x), lesser(low.y, at.y), lesser(low.z, at.z)};
            high = {greater(high.x, at.x), greater(high.y, at.y), greater(high.z, at.z)};
            const auto radius = static_cast<double>(ball.radius);
            margin_ = greater(margin_, radius <= reach ? radius : 0);
        }
        const Wide spread = detail::offset(low, high);
        axes_ = {spread.z > spread.x && spread.y > spread.x ? 2 : 0,
                 spread.z > spread.y && spread.x >= spread.y ? 2 : 1};
        // Cells have room to spare, for the rounding of places that are very far out.
        reach = clamp(reach, 1e-30, 1e30);
        margin_ += reach * 0.002;
        scales_ = {0.98 / (reach + margin_), 0.49 / (reach + margin_)};
        first_column_ = 0;
        first_column_ = cell_of(low[axes_[0]], 0) - 2;

        // The counts are powers of two. They cover the spread, unless cells would far outnumber balls.
        columns_ = rows_ = 2;
        while (columns_ * rows_ < 2 * balls.size() + 64) {
            const double missing_columns =
                (spread[axes_[0]] * scales_[0] + 4) / static_cast<double>(columns_);
            const double missing_rows = (spread[axes_[1]] * scales_[1] + 1) / static_cast<double>(rows_);
            if (greater(missing_columns, missing_rows) <= 1) break;
            (missing_columns > missing_rows ? columns_ : rows_) *= 2;
        }
    }

    /// A counting sort. Balls that are too large for a cell come first, and every search reads them.
    void fill_cells() {
        starts_.assign(static_cast<std::size_t>(columns_ * rows_) + 1, 0);
        listed_.resize(2 * balls.size());
        const auto for_each_cell = [this](const Ball& ball, auto&& visit) {
            const Wide at = detail::widen(ball.centre);
            const std::uint64_t row = cell_of(at[axes_[1]], 1);
            const auto column = static_cast<std::uint32_t>(cell_of(at[axes_[0]], 0) & (columns_ - 1));
            visit(starts_[first_cell_of(row) + column]);
            visit(starts_[first_cell_of(row - 1) + column]);
        };
        std::uint32_t end = 0;
        for (const Ball& ball : balls) {
            if (static_cast<double>(ball.radius) > margin_) listed_[end++] = ball;
            if (static_cast<double>(ball.radius) <= margin_)
                for_each_cell(ball, [](std::uint32_t& count) { ++count; });
        }
        for (std::uint32_t& start : starts_) start = end += start;
        for (const Ball& ball : balls) {
            if (static_cast<double>(ball.radius) > margin_) continue;
            for_each_cell(ball, [&](std::uint32_t& start) { listed_[--start] = ball; });
        }
    }

    /// The number of a column (side 0) or a row (side 1), before it wraps round.
    [[nodiscard]] std::uint64_t cell_of(double coordinate, std::size_t side) const noexcept {
        const double place = lesser(greater(-0x1p40, coordinate * scales_[side]), 0x1p40);
        // Adding this much rounds away the fraction, so the sum's bits number the cells in order.
        return bit_cast<std::uint64_t>(place + 0x1.8p52) - (side == 0 ? first_column_ : 0);
    }

    [[nodiscard]] std::uint32_t first_cell_of(std::uint64_t band) const noexcept {
        return static_cast<std::uint32_t>((band & (rows_ - 1)) * columns_);
    }

    std::vector<Ball> listed_;
    bool has_cells_ = false;
    double margin_ = 0;               ///< The largest radius of a ball that is in a cell.
    std::uint64_t first_column_ = 0;  ///< Columns count from it, so that few searches wrap round.
    std::array<int, 2> axes_{};
    std::array<double, 2> scales_{};  ///< Columns and rows in a unit of length.
    std::uint64_t columns_ = 0;
    std::uint64_t rows_ = 0;
    std::vector<std::uint32_t> starts_;  ///< Where each cell's balls are listed, and then the end.
};

}  // namespace wary::detail
