#pragma once

#include <wary/core.hpp>

namespace wary {

struct Tile {
    float opacity = 0;  ///< 0 for floor or a trigger, 0.5 for smoke, 1 for a wall.
    Id id = no_id;      ///< For a door or a turret that is itself an observer or a target.
    std::uint32_t layers = 1;
};

/// Two numbers, or any 2D vector.
struct TileCorner {
    double x = 0;
    double y = 0;

    TileCorner(double across, double along) noexcept : x(across), y(along) {}
    template <class Vec, class = std::enable_if_t<detail::dimensions<Vec> == 2>>
    TileCorner(const Vec& point) noexcept : x(detail::widen(point).x), y(detail::widen(point).y) {}
};

/// Both query contracts over a 2D grid. `tile_at(column, row)` returns a bool (solid), a float (opacity)
/// or a `Tile`. A cell includes its edges, so no ray slips between two that meet at a corner. Outside
/// the grid is open. A ray is blocked if it is not finite or has an end inside a wall, but not if an end
/// rests on a floor.
template <class TileAt>
class TileQuery {
public:
    TileCorner origin{0, 0};             ///< The low corner of cell (0, 0).
    float cell_size = 1;                 ///< Above 0.
    std::uint32_t layers = 0xFFFFFFFFU;  ///< A tile counts only if it shares one of these.

    /// Off: each cell of smoke that a ray touches counts in full. On: its opacity is for one cell's length,
    /// so fog is as thick on a diagonal as along a row. A wall blocks on any touch either way.
    bool fog_by_length = false;

    TileQuery(int columns, int rows, TileAt tile_at) : size_{columns, rows}, tile_at_(std::move(tile_at)) {}

    /// Transmissions multiply: two cells of 0.5 give 0.75.
    template <class Vec>
    [[nodiscard]] float operator()(const Ray<Vec>& ray) const {
        return detail::Tracer::occlusion(*this, ray);
    }

    /// The nearest cell of opacity 1.
    template <class Vec>
    [[nodiscard]] std::optional<Hit> cast(const Ray<Vec>& ray) const {
        return detail::Tracer::nearest_wall(*this, ray);
    }

private:
    friend detail::Tracer;
    static constexpr int ray_dimensions = 2;

    /// Returns false for a bad grid, or a ray that overflows when it is measured in cells. It takes the grid
    /// in strips across the ray's longer axis, nearest first, until it has met a wall.
    template <class Search>
    bool trace(Search& search) const {
        const double size = detail::finite_or_zero(cell_size);
        if (size == 0) return false;
        const auto in_cells = [&](const detail::Wide& point) {
            return detail::Wide{(point.x - origin.x) / size, (point.y - origin.y) / size};
        };
        const detail::Wide from = in_cells(detail::widen(search.ray.from));
        const detail::Wide to = in_cells(detail::widen(search.ray.to));
        const detail::Wide run = to - from;
        if (!detail::all_finite(run)) return false;

        const int along = std::fabs(run.y) > std::fabs(run.x) ? 1 : 0;
        const int across = 1 - along;
        if (run[along] == 0) return true;
        const auto across_at = [&](int line) {
            return from[across] + (line - from[along]) * (run[across] / run[along]);
        };
        const auto [first, last] = cells_touching(from[along], to[along], 0, size_[along]);
        for (int strip = 0; strip <= last - first && !search.wall; ++strip) {
            const int line = run[along] > 0 ? first + strip : last - strip;
            // It is a little wide, so that rounding loses no corner. The box test decides.
            const auto [low, high] =
                cells_touching(across_at(line), across_at(line + 1), 1e-6, size_[across]);
            for (int cell = low; cell <= high; ++cell) {
                test_cell(along == 0 ? line : cell, along == 0 ? cell : line, from, to, search);
            }
        }
        return true;
    }

    /// The first and last of `count` cells that touch the stretch from a to b. With none, the last is lower.
    [[nodiscard]] static std::pair<int, int> cells_touching(double a, double b, double margin,
                                                            int count) noexcept {
        const double end = detail::greater(count, 0);
        return {static_cast<int>(detail::clamp(std::ceil(detail::lesser(a, b) - margin) - 1, 0.0, end)),
                static_cast<int>(detail::clamp(std::floor(detail::greater(a, b) + margin), -1.0, end - 1))};
    }

    template <class Search>
    void test_cell(int column, int row, const detail::Wide& from, const detail::Wide& to,
                   Search& search) const {
        Tile tile;
        if constexpr (std::is_same_v<std::decay_t<decltype(tile_at_(column, row))>, Tile>) {
            tile = tile_at_(column, row);
        } else {
            tile.opacity = detail::to_occlusion(tile_at_(column, row));
        }
        if ((tile.layers & layers) == 0 || search.skips(tile.id)) return;
        const float opacity = search.opacity(std::as_const(tile), tile.opacity);
        if (opacity == 0) return;
        const detail::Wide corner{1.0 * column, 1.0 * row};
        const auto crossing = detail::cross_box(from, to, corner, corner + detail::Wide{1, 1},
                                                2 * detail::rounding_of<detail::Triple<float>>);
        if (!crossing) return;
        if (opacity == 1 || !fog_by_length) return search.add(opacity, crossing->enter, tile.id);

        // A ray along a grid line is half in the cells to each side.
        const auto is_on_line = [&](int axis) {
            return from[axis] == to[axis] && from[axis] == std::floor(from[axis]);
        };
        const double share = (crossing->leave - crossing->enter) * (is_on_line(0) || is_on_line(1) ? 0.5 : 1);
        search.transmission *=
            static_cast<float>(detail::power(1 - detail::wide(opacity), share * detail::distance(from, to)));
    }

    detail::Triple<int> size_;
    mutable TileAt tile_at_;  // so that a mutable lambda works
};

}  // namespace wary
