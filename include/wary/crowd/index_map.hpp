#pragma once

#include <wary/crowd/memory.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

inline constexpr std::uint32_t no_index = ~std::uint32_t{0};

/// A hash map from 64-bit keys to indices. Unlike the standard one, it allocates only to grow.
class IndexMap {
public:
    /// `no_index` when absent.
    [[nodiscard]] std::uint32_t find(std::uint64_t key) const noexcept { return slots_[place_of(key)].index; }

    /// For a key that is present.
    [[nodiscard]] std::uint32_t& at(std::uint64_t key) noexcept { return slots_[place_of(key)].index; }

    /// For a key that is absent.
    void insert(std::uint64_t key, std::uint32_t index) {
        if (2 * ++size_ > slots_.size()) {
            std::vector<Slot> old(slots_.size() + slots_.size() / 4);
            old.swap(slots_);
            for (const Slot& slot : old) {
                if (slot.index != no_index) slots_[place_of(slot.key)] = slot;
            }
        }
        slots_[place_of(key)] = {key, index};
    }

    /// For a key that is present. Later keys of its run move back, so that none is cut off by the gap.
    void erase(std::uint64_t key) noexcept {
        std::size_t gap = place_of(key);
        for (std::size_t at = after(gap); slots_[at].index != no_index; at = after(at)) {
            if (steps(home_of(slots_[at].key), at) < steps(gap, at)) continue;
            slots_[gap] = slots_[at];
            gap = at;
        }
        slots_[gap] = {};
        --size_;
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return heap_bytes(slots_); }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t index = no_index;
    };

    [[nodiscard]] std::size_t after(std::size_t place) const noexcept {
        return place + 1 < slots_.size() ? place + 1 : 0;
    }

    [[nodiscard]] std::size_t steps(std::size_t from, std::size_t to) const noexcept {
        return from <= to ? to - from : to + slots_.size() - from;
    }

    [[nodiscard]] std::size_t home_of(std::uint64_t key) const noexcept {
        const std::uint64_t mixed = key * 0x9E3779B97F4A7C15U;
        const std::uint64_t hash = ((mixed ^ mixed >> 32U) * 0x9E3779B97F4A7C15U) >> 32U;
        return static_cast<std::uint32_t>(hash * slots_.size() >> 32U);
    }

    [[nodiscard]] std::size_t place_of(std::uint64_t key) const noexcept {
        std::size_t at = home_of(key);
        while (slots_[at].index != no_index && slots_[at].key != key) at = after(at);
        return at;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);  ///< at most half full
    std::size_t size_ = 0;
};

}  // namespace wary::detail
