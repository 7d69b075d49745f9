#pragma once

#include <wary/core.hpp>

#include <cmath>
#include <type_traits>
#include <utility>

namespace wary::detail {

/// The first and last of `count` cells that touch the stretch from a to b. The last is lower when none does.
[[nodiscard]] inline std::pair<int, int> cells_touching(double a, double b, int count) noexcept {
    const double end = detail::greater(count, 0);
    return {static_cast<int>(detail::clamp(std::ceil(detail::lesser(a, b)) - 1, 0.0, end)),
            static_cast<int>(detail::clamp(std::floor(detail::greater(a, b)), -1.0, end - 1))};
}

/// Calls `visit(cell)` for each cell that a path, measured in cells, may touch. It takes the grid in strips
/// across the path's longer axis, nearest first, until the search has met a wall.
template <class Search, class Visit>
void walk_grid(const Ray<glm::dvec2>& path, glm::ivec2 size, const Search& search, const Visit& visit) {
    const glm::dvec2 run = path.to - path.from;
    const int along = std::fabs(run.y) > std::fabs(run.x) ? 1 : 0;
    const int across = 1 - along;
    if (run[along] == 0) return;
    const auto across_at = [&](int line) {
        return path.from[across] + (line - path.from[along]) * (run[across] / run[along]);
    };

    const auto [first, last] = detail::cells_touching(path.from[along], path.to[along], size[along]);
    for (int strip = 0; strip <= last - first && !search.wall; ++strip) {
        glm::ivec2 cell(0);
        cell[along] = run[along] > 0 ? first + strip : last - strip;
        const double enter = across_at(cell[along]);
        const double leave = across_at(cell[along] + 1);
        // A little wide, so that rounding loses no corner. The box test decides.
        const auto [low, high] = detail::cells_touching(detail::lesser(enter, leave) - 1e-6,
                                                        detail::greater(enter, leave) + 1e-6, size[across]);
        for (cell[across] = low; cell[across] <= high; ++cell[across]) visit(cell);
    }
}

/// How many cells' lengths of a path are in the cell that it crosses. A path along a grid line is half in
/// the cells to each side.
[[nodiscard]] inline double length_in_cell(const Ray<glm::dvec2>& path, const Crossing& crossing) noexcept {
    const auto is_on_line = [&](int axis) {
        return path.from[axis] == path.to[axis] && path.from[axis] == std::floor(path.from[axis]);
    };
    const double length = (crossing.leave - crossing.enter) * detail::distance(path.from, path.to);
    return is_on_line(0) || is_on_line(1) ? length / 2 : length;
}

/// What `tile_at` returned, as a whole tile.
template <class Tile, class Answer>
[[nodiscard]] Tile to_tile(const Answer& answer) noexcept {
    if constexpr (std::is_same_v<Answer, Tile>) {
        return answer;
    } else {
        return {detail::to_occlusion(answer)};
    }
}

/// False for a bad grid, or a ray that overflows when it is measured in cells.
template <class Tile, class Query, class TileAt, class Search>
[[nodiscard]] bool trace_tiles(const Query& grid, glm::ivec2 size, TileAt& tile_at, Search& search) {
    const double cell_size = detail::finite_or_zero(grid.cell_size);
    if (cell_size == 0) return false;
    const Ray<glm::dvec2> path{(glm::dvec2(search.ray.from) - grid.origin) / cell_size,
                               (glm::dvec2(search.ray.to) - grid.origin) / cell_size};
    if (!detail::is_finite_ray(path) || !detail::all_finite(path.to - path.from)) return false;

    detail::walk_grid(path, size, search, [&](glm::ivec2 cell) {
        const Tile tile = detail::to_tile<Tile>(tile_at(cell.x, cell.y));
        if ((tile.layers & grid.layers) == 0 || search.skips(tile.id)) return;
        const float opacity = search.opacity(tile, tile.opacity);
        if (opacity == 0) return;
        const glm::dvec2 corner(cell);
        const auto crossing =
            detail::cross_box(path.from, path.to, corner, corner + 1.0, 2 * rounding_of<glm::vec2>);
        if (!crossing) return;
        if (opacity < 1 && grid.fog_by_length) {
            const double length = detail::length_in_cell(path, *crossing);
            search.transmission *= static_cast<float>(detail::power(1 - detail::wide(opacity), length));
        } else {
            search.add(opacity, crossing->enter, tile.id);
        }
    });
    return true;
}

}  // namespace wary::detail
