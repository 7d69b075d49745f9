#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "../scene/scene.hpp"

/// Targets sorted into square cells of the map, so that each row of a search is one run of memory.
/// Anything outside the level counts as in the nearest cell.
template <class Vec>
class Grid {
public:
    struct Entry {
        Vec position{0};
        std::uint32_t target = 0;
    };

    /// A few targets are quicker to test than to sort, and share one cell.
    explicit Grid(const Layout& layout)
        : columns_(layout.targets <= 8 ? 1 : static_cast<std::size_t>(layout.side / sight_range) + 1),
          half_side_(layout.side / 2),
          last_column_(static_cast<float>(columns_ - 1)),
          starts_(columns_ * columns_ + 1),
          cells_(layout.targets),
          entries_(layout.targets) {}

    /// A counting sort.
    void rebuild(const std::vector<Vec>& targets) {
        std::fill(starts_.begin(), starts_.end(), 0);
        for (std::size_t i = 0; i < targets.size(); ++i) {
            const glm::vec2 place = on_map(targets[i]);
            cells_[i] = static_cast<std::uint32_t>(column_of(place.y) * columns_ + column_of(place.x));
            ++starts_[cells_[i]];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (std::uint32_t i = 0; i < targets.size(); ++i) entries_[--starts_[cells_[i]]] = {targets[i], i};
    }

    /// Visits at least every target within the radius.
    template <class Visit>
    void for_each_near(glm::vec2 centre, float radius, Visit&& visit) const {
        if (columns_ == 1) {
            for (const Entry& entry : entries_) visit(entry);
            return;
        }
        const std::size_t left = column_of(centre.x - radius);
        const std::size_t right = column_of(centre.x + radius);
        const std::size_t last_row = column_of(centre.y + radius);
        for (std::size_t row = column_of(centre.y - radius); row <= last_row; ++row) {
            const std::uint32_t end = starts_[row * columns_ + right + 1];
            for (std::uint32_t i = starts_[row * columns_ + left]; i < end; ++i) visit(entries_[i]);
        }
    }

private:
    [[nodiscard]] std::size_t column_of(float coordinate) const {
        const float column = (coordinate + half_side_) * (1 / sight_range);
        return static_cast<std::uint32_t>(std::min(std::max(column, 0.f), last_column_));
    }

    std::size_t columns_;
    float half_side_;
    float last_column_;
    std::vector<std::uint32_t> starts_;  ///< each cell's first entry, and then the end
    std::vector<std::uint32_t> cells_;   ///< each target's cell
    std::vector<Entry> entries_;
};
