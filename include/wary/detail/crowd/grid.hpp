#pragma once

// Finds the spheres near a point. It is built anew in each frame, so nothing in it can be out of date,
// and a teleport costs no more than a step.

#include <wary/detail/crowd/members.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

/// Holds a target's whole body, or all the places where a noise can be heard. It is finite.
struct Sphere {
    Wide centre{};
    double radius = 0;
    Teams teams = 0;
    std::uint32_t index = 0;  ///< of the target's handle, or of the noise
};

inline constexpr std::size_t block_width = 8;

/// Some of one cell's spheres, laid out so that a compiler can test several at once. Lengths are in cells,
/// from a corner near the cell, so floats are exact enough anywhere in the world.
template <std::size_t Axes>
struct SphereBlock {
    std::array<Teams, block_width> teams{};  ///< none in an empty place
    std::array<std::uint32_t, block_width> index{};
    std::array<float, block_width> radius{};
    std::array<std::array<float, block_width>, Axes> centre{};
    std::uint32_t count = 0;  ///< in this block and those after it
    std::uint32_t next = 0;
};

/// Each sphere is listed in every cell from which it can be reached, so a search reads one cell. Cells
/// share a hash table, so the world needs no bounds.
template <class Vec>
class Grid {
public:
    static constexpr auto axes = static_cast<std::size_t>(dimensions<Vec>);

    using Block = SphereBlock<axes>;

    struct Found {
        std::uint32_t block = 0;  ///< the first; 0 for none
        std::array<float, 3> point{};
    };

    /// Those listed last are found first. The list starts at `first`, and wraps round.
    WARY_DETAIL_OUT_OF_LINE void build(Span<const Sphere> spheres, double reach, std::size_t first) {
        choose_cells(spheres, reach);
        for (std::size_t i = first; i < spheres.size(); ++i) add(spheres[i], reach);
        for (std::size_t i = 0; i < first; ++i) add(spheres[i], reach);
    }

    /// With `large`, its blocks hold all the spheres that are within reach of a finite point.
    [[nodiscard]] Found find(const Wide& point) const noexcept {
        Found found;
        std::uint64_t hash = 0;
        for (std::size_t axis = 0; axis < axes; ++axis) {
            const double place = component(point, static_cast<int>(axis)) * scale_ + farthest;
            const std::int64_t cell = cell_of(place, axis);
            hash += static_cast<std::uint64_t>(cell) * spread[axis];
            found.point[axis] = static_cast<float>(clamp(from_corner(place, cell), -1000.0, 1000.0));
        }
        found.block = table_[static_cast<std::size_t>(hash >> shift_)];
        return found;
    }

    [[nodiscard]] const Block& operator[](std::uint32_t block) const noexcept { return blocks_[block]; }

    /// The indices of the spheres that are too large for the cells, or too far out.
    [[nodiscard]] Span<const std::uint32_t> large() const noexcept { return large_; }

    /// No search finds more than this.
    [[nodiscard]] std::size_t most() const noexcept { return fullest_ + block_width + large_.size(); }

    /// Cells for each unit of length.
    [[nodiscard]] double scale() const noexcept { return scale_; }

    [[nodiscard]] std::size_t bytes() const noexcept { return detail::heap_bytes(table_, blocks_, large_); }

private:
    static constexpr double farthest = 0x1p36;  // in cells; it is added to every place, to make it positive
    static constexpr double rounding = 1e-3;    // in cells, and far more than a place can be wrong by
    // These factors spread neighbouring cells evenly over the table.
    static constexpr std::array<std::uint64_t, 3> spread{0xC13FA9A902A6328FU, 0x91E10DA5C79E7B1DU,
                                                         0x6A09E667F3BCC909U};

    /// A cell is as wide as the typical radius with the reach. The mean of floats' bits is close to their
    /// geometric mean, which one huge sphere hardly moves.
    void choose_cells(Span<const Sphere> spheres, double reach) {
        std::uint64_t bits = 0;
        for (const Sphere& sphere : spheres) bits += bit_cast<std::uint32_t>(to_float(sphere.radius + reach));
        const auto typical = static_cast<std::uint32_t>(bits / greater<std::size_t>(spheres.size(), 1));
        scale_ = 1 / greater(wide(bit_cast<float>(typical)), 1e-6);
        for (std::size_t axis = 0; axis < axes; ++axis) {
            double low = farthest;
            double high = -farthest;
            for (const Sphere& sphere : spheres) {
                const double place =
                    clamp(component(sphere.centre, static_cast<int>(axis)) * scale_, -farthest, farthest);
                low = lesser(low, place);
                high = greater(high, place);
            }
            low_[axis] = low + farthest;
            high_[axis] = high + farthest;
        }
        for (shift_ = 63; std::size_t{1} << (64 - shift_) < spheres.size() + 256;) --shift_;
        table_.assign(std::size_t{1} << (64 - shift_), 0);
        blocks_.resize(detail::greater<std::size_t>(blocks_.size(), 1));
        used_ = 1;
        fullest_ = 0;
        large_.clear();
    }

    /// A place outside the box of all centres counts as on it, so a flat world has one layer of cells.
    [[nodiscard]] std::int64_t cell_of(double place, std::size_t axis) const noexcept {
        return static_cast<std::int64_t>(clamp(place, low_[axis], high_[axis]));
    }

    /// Corners are 64 cells apart, so cells that share a place in the table seldom seem to overlap.
    [[nodiscard]] static double from_corner(double place, std::int64_t cell) noexcept {
        return place - static_cast<double>(cell & ~std::int64_t{63});
    }

    void add(const Sphere& sphere, double reach) {
        const double extent = (sphere.radius + reach) * scale_ + 2 * rounding;
        if (extent > 3 || largest_component(sphere.centre) * scale_ > farthest - 4) {
            large_.push_back(sphere.index);
            return;
        }
        std::array<double, 3> place{};
        std::array<std::int64_t, 3> low{};
        std::array<std::int64_t, 3> high{};
        for (std::size_t axis = 0; axis < axes; ++axis) {
            place[axis] = component(sphere.centre, static_cast<int>(axis)) * scale_ + farthest;
            low[axis] = cell_of(place[axis] - extent, axis);
            high[axis] = cell_of(place[axis] + extent, axis);
        }
        const auto radius = static_cast<float>(sphere.radius * scale_ + rounding);
        for (auto cell = low; cell[2] <= high[2]; ++cell[2]) {
            for (cell[1] = low[1]; cell[1] <= high[1]; ++cell[1]) {
                for (cell[0] = low[0]; cell[0] <= high[0]; ++cell[0]) {
                    Block& block = block_with_room(cell);
                    const std::size_t at = block.count++ % block_width;
                    block.teams[at] = sphere.teams;
                    block.index[at] = sphere.index;
                    block.radius[at] = radius;
                    for (std::size_t axis = 0; axis < axes; ++axis) {
                        block.centre[axis][at] = static_cast<float>(from_corner(place[axis], cell[axis]));
                    }
                }
            }
        }
    }

    [[nodiscard]] Block& block_with_room(const std::array<std::int64_t, 3>& cell) {
        std::uint64_t hash = 0;
        for (std::size_t axis = 0; axis < axes; ++axis) {
            hash += static_cast<std::uint64_t>(cell[axis]) * spread[axis];
        }
        std::uint32_t& first = table_[static_cast<std::size_t>(hash >> shift_)];
        const std::uint32_t count = blocks_[first].count;
        if (count % block_width != 0) return blocks_[first];
        if (used_ == blocks_.size()) detail::append(blocks_, {});
        Block& block = blocks_[used_];
        block.teams = {};
        block.count = count;
        fullest_ = greater(fullest_, count);
        block.next = first;
        first = used_++;
        return block;
    }

    double scale_ = 1;
    std::array<double, 3> low_{};
    std::array<double, 3> high_{};
    unsigned shift_ = 63;  ///< from a hash to a place in the table
    std::uint32_t used_ = 0;
    std::uint32_t fullest_ = 0;  ///< the most spheres in one cell's full blocks
    std::vector<std::uint32_t> table_;
    std::vector<Block> blocks_;  ///< the first is always empty
    std::vector<std::uint32_t> large_;
};

}  // namespace wary::detail
