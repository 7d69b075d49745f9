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

/// Each sphere is listed in every cell from which it can be reached, so a search reads one cell. Cells
/// share a hash table, so the world needs no bounds.
class Grid {
public:
    WARY_DETAIL_OUT_OF_LINE void build(Span<const Sphere> spheres, double reach) {
        choose_cells(spheres, reach);
        listings_.clear();
        large_.clear();
        for (std::uint32_t i = 0; i < spheres.size(); ++i) {
            const double radius = (spheres[i].radius + reach) * 1.0001;
            if (radius * scale_ > 3) {
                large_.push_back(i);
                continue;
            }
            const Cell low = cell_of(spheres[i].centre - Wide{radius, radius, radius});
            const Cell high = cell_of(spheres[i].centre + Wide{radius, radius, radius});
            for (Cell cell = low; cell[2] <= high[2]; ++cell[2]) {
                for (cell[1] = low[1]; cell[1] <= high[1]; ++cell[1]) {
                    for (cell[0] = low[0]; cell[0] <= high[0]; ++cell[0])
                        listings_.push_back({bucket_of(cell), i});
                }
            }
        }
        sort_listings();
    }

    /// Indices of spheres. With `large`, they include all that are within reach of a finite point.
    [[nodiscard]] Span<const std::uint32_t> around(const Wide& point) const noexcept {
        const std::uint32_t bucket = bucket_of(cell_of(point));
        return {sorted_.data() + starts_[bucket], starts_[bucket + 1] - starts_[bucket]};
    }

    /// Those that would be in too many cells.
    [[nodiscard]] Span<const std::uint32_t> large() const noexcept { return large_; }

    /// The most that any search finds.
    [[nodiscard]] std::size_t most() const noexcept { return fullest_ + large_.size(); }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return detail::heap_bytes(listings_, starts_, sorted_, large_);
    }

private:
    using Cell = std::array<std::int64_t, 3>;

    struct Listing {
        std::uint32_t bucket = 0;
        std::uint32_t sphere = 0;
    };

    /// A cell is as wide as the typical radius with the reach. The mean of floats' bits is close to their
    /// geometric mean, which one huge sphere hardly moves.
    void choose_cells(Span<const Sphere> spheres, double reach) noexcept {
        std::uint64_t bits = 0;
        low_ = high_ = spheres.empty() ? Wide{} : spheres[0].centre;
        for (const Sphere& sphere : spheres) {
            const Wide& p = sphere.centre;
            bits += bit_cast<std::uint32_t>(to_float(sphere.radius + reach));
            low_ = {lesser(low_.x, p.x), lesser(low_.y, p.y), lesser(low_.z, p.z)};
            high_ = {greater(high_.x, p.x), greater(high_.y, p.y), greater(high_.z, p.z)};
        }
        const auto typical = static_cast<std::uint32_t>(bits / greater<std::size_t>(spheres.size(), 1));
        scale_ = 1 / greater(wide(bit_cast<float>(typical)), 1e-30);
        for (table_bits_ = 1; std::size_t{1} << table_bits_ < 4 * spheres.size();) ++table_bits_;
    }

    /// A point outside the box of all centres counts as on it, so a flat world has one layer of cells.
    [[nodiscard]] Cell cell_of(const Wide& point) const noexcept {
        const auto along = [&](double value, double low, double high) {
            constexpr double most = 0x1p40;
            return static_cast<std::int64_t>(clamp(clamp(value, low, high) * scale_, -most, most) + most);
        };
        return {along(point.x, low_.x, high_.x), along(point.y, low_.y, high_.y),
                along(point.z, low_.z, high_.z)};
    }

    /// These three factors spread neighbouring cells evenly over the table.
    [[nodiscard]] std::uint32_t bucket_of(const Cell& cell) const noexcept {
        const std::uint64_t hash = static_cast<std::uint64_t>(cell[0]) * 0xC13FA9A902A6328FU +
                                   static_cast<std::uint64_t>(cell[1]) * 0x91E10DA5C79E7B1DU +
                                   static_cast<std::uint64_t>(cell[2]) * 0x6A09E667F3BCC909U;
        return static_cast<std::uint32_t>(hash >> (64 - table_bits_));
    }

    /// A counting sort, which keeps each bucket in order of sphere.
    void sort_listings() {
        starts_.assign((std::size_t{1} << table_bits_) + 2, 0);
        for (const Listing& listing : listings_) ++starts_[listing.bucket + 2];
        fullest_ = 0;
        for (std::size_t i = 2; i < starts_.size(); ++i) {
            fullest_ = greater(fullest_, starts_[i]);
            starts_[i] += starts_[i - 1];
        }
        sorted_.resize(listings_.size());
        for (const Listing& listing : listings_) sorted_[starts_[listing.bucket + 1]++] = listing.sphere;
    }

    Wide low_{};
    Wide high_{};
    double scale_ = 1;  ///< cells for each unit of length
    unsigned table_bits_ = 1;
    std::uint32_t fullest_ = 0;
    std::vector<Listing> listings_;
    std::vector<std::uint32_t> starts_;  ///< of each bucket in `sorted_`
    std::vector<std::uint32_t> sorted_;
    std::vector<std::uint32_t> large_;
};

}  // namespace wary::detail
