#pragma once

// Finds the spheres near a point. It is built anew in each frame, so nothing in it can be out of date,
// and a teleport costs no more than a step.

#include <wary/detail/crowd/members.hpp>

#include <array>
#include <limits>
#include <type_traits>
#include <utility>
#include <vector>

namespace wary::detail {

/// Holds a target's whole body, or all the places where a noise can be heard. It is finite.
template <class Vec>
struct Sphere {
    Vec centre{0};
    typename Vec::value_type radius = 0;
    Teams teams = 0;
    std::uint32_t index = 0;  ///< of the target's handle, or of the noise
};

inline constexpr std::size_t block_width = 8;

/// A float's square neither overflows nor vanishes between this length and its inverse.
inline constexpr double longest_length = 1e15;

/// Far more than a float's rounding: a share of a length, or a difference of cosines.
inline constexpr double cull_slack = 1e-4;

/// Adds room for rounding. A radius that is too long to square becomes the longest of all, and touches
/// everything.
template <class Vec>
[[nodiscard]] Sphere<Vec> padded_sphere(const Vec& centre, double radius, Teams teams,
                                        std::uint32_t index) noexcept {
    using Real = typename Vec::value_type;
    const double padded = radius * (1 + cull_slack) + 1 / longest_length;
    return {centre, padded < longest_length ? static_cast<Real>(padded) : (std::numeric_limits<Real>::max)(),
            teams, index};
}

/// Some of one cell's spheres, laid out so that a compiler can test several at once.
template <class Vec>
struct alignas(16) SphereBlock {
    template <class T>
    using Row = std::array<T, block_width>;

    std::array<Row<typename Vec::value_type>, std::size_t{dimensions<Vec>}> centre{};
    Row<typename Vec::value_type> radius{};
    Row<Teams> teams{};  ///< none in an empty place
    Row<std::uint32_t> index{};
    std::uint32_t size = 0;
    std::uint32_t last = no_index;  ///< the index that was added last
    std::uint32_t total = 0;        ///< the size of this block and all after it
    std::uint32_t next = 0;         ///< 0 for none
};

/// Each sphere is listed in every cell from which it can be reached, so a search reads one cell. Cells
/// share a hash table, so the world needs no bounds.
template <class Vec>
class Grid {
public:
    using Real = typename Vec::value_type;

    /// Returns a number of spheres that no search finds more than. Few searches get wide cells, which are
    /// quicker to fill.
    std::size_t build(Span<const Sphere<Vec>> spheres, Real reach, std::size_t searches) {
        choose_cells(spheres, reach, searches < 4 * spheres.size() ? 2 : 1);
        const auto is_large = [&](const Sphere<Vec>& sphere) { return (sphere.radius + reach) * scale_ > 3; };
        if (blocks_.empty()) detail::append(blocks_, {});
        used_ = shared_ = fullest_ = 0;
        longest_ = 0;
        // Every cell's list ends with the same blocks, of the spheres that are too large for cells.
        std::uint32_t large = 0;
        for (const Sphere<Vec>& sphere : spheres) {
            if (is_large(sphere)) add_to_list(large, sphere);
        }
        shared_ = large;
        table_.assign(std::size_t{1} << (64 - shift_), shared_);
        for (std::size_t i = spheres.size(); i-- > 0;) {
            if (!is_large(spheres[i])) add_to_cells(spheres[i], spheres[i].radius + reach);
        }
        return fullest_ + block_width;
    }

    /// The first of the blocks that hold all the spheres within reach of a point, each once. With one
    /// player in a big level, most points are far from them all.
    [[nodiscard]] std::uint32_t find(const Vec& point) const noexcept {
        for (int axis = 0; axis < dimensions<Vec>; ++axis) {
            if (point[axis] < low_[axis] - longest_ || point[axis] > high_[axis] + longest_) return shared_;
        }
        return table_[place_of(cell_of(point))];
    }

    [[nodiscard]] const SphereBlock<Vec>& operator[](std::uint32_t block) const noexcept {
        return blocks_[block];
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return detail::heap_bytes(table_, blocks_); }

private:
    using Bits = std::conditional_t<std::is_same_v<Real, float>, std::uint32_t, std::uint64_t>;
    using Cell = std::array<Bits, 3>;

    /// In cells from the origin. Adding three times this rounds away any fraction, so the sum's bits number
    /// the cells in order. That is quicker than a cast, and safe for a NaN.
    static constexpr auto farthest = static_cast<Real>(Bits{1} << (std::numeric_limits<Real>::digits - 2U));

    /// The mean of floats' bits is close to their geometric mean, which one huge sphere hardly moves.
    void choose_cells(Span<const Sphere<Vec>> spheres, Real reach, double radii_across) {
        std::uint64_t bits = 0;
        low_ = high_ = spheres.empty() ? Vec(0) : spheres[0].centre;
        for (const Sphere<Vec>& sphere : spheres) {
            bits +=
                detail::bit_cast<std::uint32_t>(detail::to_float(static_cast<double>(sphere.radius + reach)));
            for (int axis = 0; axis < dimensions<Vec>; ++axis) {
                low_[axis] = detail::lesser(low_[axis], sphere.centre[axis]);
                high_[axis] = detail::greater(high_[axis], sphere.centre[axis]);
            }
        }
        const auto typical =
            static_cast<std::uint32_t>(bits / detail::greater<std::size_t>(spheres.size(), 1));
        scale_ = static_cast<Real>(1 / clamp(radii_across * wide(bit_cast<float>(typical)), 1e-6, 1e30));
        for (shift_ = 56; std::size_t{1} << (64 - shift_) < spheres.size() + 256;) --shift_;
    }

    /// A point outside the box of all centres counts as on it, so a flat world has one layer of cells.
    [[nodiscard]] Cell cell_of(const Vec& point) const noexcept {
        Cell cell{};
        for (int axis = 0; axis < dimensions<Vec>; ++axis) {
            const Real place = detail::clamp(detail::clamp(point[axis], low_[axis], high_[axis]) * scale_,
                                             -farthest, farthest);
            cell[static_cast<std::size_t>(axis)] = detail::bit_cast<Bits>(place + 3 * farthest);
        }
        return cell;
    }

    /// The factors spread neighbouring cells evenly over the table.
    [[nodiscard]] std::size_t place_of(const Cell& cell) const noexcept {
        const std::uint64_t hash =
            cell[0] * 0xC13FA9A902A6328FU + cell[1] * 0x91E10DA5C79E7B1DU + cell[2] * 0x6A09E667F3BCC909U;
        return static_cast<std::size_t>(hash >> shift_);
    }

    void add_to_cells(Sphere<Vec> sphere, Real extent) {
        longest_ = detail::greater(longest_, extent);
        const Cell low = cell_of(sphere.centre - extent);
        const Cell high = cell_of(sphere.centre + extent);
        for (Cell cell = low; cell[2] <= high[2]; ++cell[2]) {
            for (cell[1] = low[1]; cell[1] <= high[1]; ++cell[1]) {
                for (cell[0] = low[0]; cell[0] <= high[0]; ++cell[0])
                    add_to_list(table_[place_of(cell)], sphere);
            }
        }
    }

    void add_to_list(std::uint32_t& first, const Sphere<Vec>& sphere) {
        if (first == shared_ || blocks_[first].size == block_width) {
            if (blocks_[first].last == sphere.index) return;
            if (++used_ == blocks_.size()) detail::append(blocks_, {});
            SphereBlock<Vec>& added = blocks_[used_];
            added.teams = {};
            added.size = 0;
            added.last = no_index;
            added.total = blocks_[first].total;
            added.next = std::exchange(first, used_);
            fullest_ = detail::greater(fullest_, added.total);
        }
        SphereBlock<Vec>& block = blocks_[first];
        if (std::exchange(block.last, sphere.index) == sphere.index) return;  // two cells share this list
        const std::uint32_t at = block.size++;
        ++block.total;
        for (int axis = 0; axis < dimensions<Vec>; ++axis) {
            block.centre[static_cast<std::size_t>(axis)][at] = sphere.centre[axis];
        }
        block.radius[at] = sphere.radius;
        block.teams[at] = sphere.teams;
        block.index[at] = sphere.index;
    }

    Real scale_ = 1;  ///< cells for each unit of length
    Vec low_{0};      ///< of all the centres
    Vec high_{0};
    Real longest_ = 0;        ///< the longest radius with the reach, of the spheres that are in cells
    unsigned shift_ = 56;     ///< from a hash to a place in the table
    std::uint32_t used_ = 0;  ///< the last block
    std::uint32_t shared_ = 0;
    std::uint32_t fullest_ = 0;
    std::vector<std::uint32_t> table_;
    std::vector<SphereBlock<Vec>> blocks_;  ///< the first is always empty
};

}  // namespace wary::detail
