#pragma once

#include <wary/core/boxes.hpp>

#include <cmath>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace wary {

struct Tile {
    float opacity = 0;  ///< 0 for floor or a trigger, 0.5 for smoke, 1 for a wall
    Id id = no_id;      ///< for a door or a turret that is itself an observer or a target
    std::uint32_t layers = 1;
};

/// Both query contracts over a 2D grid. `tile_at(column, row)` returns a bool (solid), a float (opacity)
/// or a `Tile`. A cell includes its edges, so no ray slips between two that meet at a corner. Outside
/// the grid is open. A ray that starts inside a wall, or is not finite, is blocked.
template <class TileAt>
class TileQuery {
public:
    glm::dvec2 origin{0};                ///< the low corner of cell (0, 0)
    float cell_size = 1;                 ///< above 0
    std::uint32_t layers = 0xFFFFFFFFU;  ///< a tile counts only if it shares one of these

    TileQuery(int columns, int rows, TileAt tile_at) : size_(columns, rows), tile_at_(std::move(tile_at)) {}

    /// Each cell of smoke that the ray touches multiplies the transmission.
    template <class Vec>
    [[nodiscard]] float operator()(const Ray<Vec>& ray) const {
        float transmission = 1;
        const bool is_valid = walk(
            ray, [&](const Tile& tile, double /*fraction*/) { transmission *= 1 - tile.opacity; },
            [&] { return transmission == 0; });
        return is_valid ? 1 - transmission : 1;
    }

    /// The nearest cell of opacity 1.
    template <class Vec>
    [[nodiscard]] std::optional<Hit> cast(const Ray<Vec>& ray) const {
        std::optional<Hit> nearest;
        const auto keep_nearest = [&](const Tile& tile, double fraction) {
            const Hit hit{static_cast<float>(fraction), tile.id};
            if (tile.opacity == 1 && (!nearest || hit.fraction < nearest->fraction)) nearest = hit;
        };
        return walk(ray, keep_nearest, [&] { return nearest.has_value(); }) ? nearest : Hit{};
    }

private:
    [[nodiscard]] Tile tile_at(glm::ivec2 cell) const {
        const auto tile = tile_at_(cell.x, cell.y);
        if constexpr (std::is_same_v<decltype(tile), const Tile>) {
            return {detail::to_occlusion(tile.opacity), tile.id, tile.layers};
        } else {
            return {detail::to_occlusion(tile)};
        }
    }

    /// The first and last cell along one axis that touch a stretch. The last is lower when none does.
    [[nodiscard]] std::pair<int, int> cells_touching(double a, double b, int axis) const noexcept {
        const double count = detail::greater(size_[axis], 0);
        return {static_cast<int>(detail::clamp(std::ceil(detail::lesser(a, b)) - 1, 0.0, count)),
                static_cast<int>(detail::clamp(std::floor(detail::greater(a, b)), -1.0, count - 1))};
    }

    /// Takes the grid in strips across the ray's longer axis, nearest first. False for a bad ray or grid.
    template <class Vec, class Visit, class IsDone>
    [[nodiscard]] bool walk(const Ray<Vec>& ray, Visit&& visit, IsDone&& is_done) const {
        static_assert(detail::dimensions<Vec> == 2, "a tile grid takes 2D rays");
        const double size = detail::amount(cell_size);
        if (size == 0) return false;
        const Ray<glm::dvec2> path{(glm::dvec2(ray.from) - origin) / size,
                                   (glm::dvec2(ray.to) - origin) / size};
        const glm::dvec2 run = path.to - path.from;
        if (!detail::is_finite_ray(path) || !detail::all_finite(run)) return false;

        const int along = std::fabs(run.y) > std::fabs(run.x) ? 1 : 0;
        const int across = 1 - along;
        if (run[along] == 0) return true;
        const auto across_at = [&](int line) {
            return path.from[across] + (line - path.from[along]) * (run[across] / run[along]);
        };

        const auto [first, last] = cells_touching(path.from[along], path.to[along], along);
        for (int strip = 0; strip <= last - first && !is_done(); ++strip) {
            glm::ivec2 cell(0);
            cell[along] = run[along] > 0 ? first + strip : last - strip;
            const double enter = across_at(cell[along]);
            const double leave = across_at(cell[along] + 1);
            // A little wide, so that rounding loses no corner. The box test decides.
            const auto [low, high] = cells_touching(detail::lesser(enter, leave) - 1e-6,
                                                    detail::greater(enter, leave) + 1e-6, across);
            for (cell[across] = low; cell[across] <= high; ++cell[across]) {
                const Tile tile = tile_at(cell);
                if (tile.opacity == 0 || (tile.layers & layers) == 0 || detail::is_endpoint(ray, tile.id)) {
                    continue;
                }
                const glm::dvec2 corner(cell);
                if (const std::optional<double> entry = detail::entry(path, {corner, corner + 1.0})) {
                    visit(tile, *entry);
                }
            }
        }
        return true;
    }

    glm::ivec2 size_;
    TileAt tile_at_;
};

}  // namespace wary
