#pragma once

#include <wary/core.hpp>
#include <wary/detail/adapters/grid.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace wary {

struct Tile {
    float opacity = 0;  ///< 0 for floor or a trigger, 0.5 for smoke, 1 for a wall.
    Id id = no_id;      ///< For a door or a turret that is itself an observer or a target.
    std::uint32_t layers = 1;
};

/// Both query contracts over a 2D grid. `tile_at(column, row)` returns a bool (solid), a float (opacity)
/// or a `Tile`. A cell includes its edges, so no ray slips between two that meet at a corner. Outside
/// the grid is open. A ray is blocked if it is not finite or has an end inside a wall, but not if an end
/// rests on a floor.
template <class TileAt>
class TileQuery {
public:
    glm::dvec2 origin{0};                ///< The low corner of cell (0, 0)
    float cell_size = 1;                 ///< Above 0.
    std::uint32_t layers = 0xFFFFFFFFU;  ///< A tile counts only if it shares one of these.

    /// Off: each cell of smoke that a ray touches counts in full. On: its opacity is for one cell's length,
    /// so fog is as thick on a diagonal as along a row. A wall blocks on any touch either way.
    bool fog_by_length = false;

    TileQuery(int columns, int rows, TileAt tile_at) : size_(columns, rows), tile_at_(std::move(tile_at)) {}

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

    template <class Search>
    bool trace(Search& search) const {
        return detail::trace_tiles<Tile>(*this, size_, tile_at_, search);
    }

    glm::ivec2 size_;
    mutable TileAt tile_at_;  // so that a mutable lambda works
};

}  // namespace wary
