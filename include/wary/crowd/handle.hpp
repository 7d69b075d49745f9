#pragma once

#include <wary/crowd/memory.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary {

/// Names a member of a `Crowd`. It goes stale when that member is removed, even if its slot is used
/// again. The default handle names nobody.
template <class Kind>
struct Handle {
    std::uint32_t index = ~std::uint32_t{0};
    std::uint32_t generation = 0;

    /// Whether it ever named somebody. `Crowd::find` says whether it still does.
    [[nodiscard]] constexpr explicit operator bool() const noexcept { return generation != 0; }

    [[nodiscard]] friend constexpr bool operator==(Handle a, Handle b) noexcept {
        return a.index == b.index && a.generation == b.generation;
    }
    [[nodiscard]] friend constexpr bool operator!=(Handle a, Handle b) noexcept { return !(a == b); }
};

using ObserverHandle = Handle<struct ObserverKind>;
using TargetHandle = Handle<struct TargetKind>;

/// The most observers, and the most targets, that one crowd holds.
inline constexpr std::size_t max_crowd_members = std::size_t{1} << 20U;

namespace detail {

/// Slots with generations. An odd generation is live.
template <class T, class Key>
struct Pool {
    std::vector<T> items;
    std::vector<std::uint32_t> generations;
    std::vector<std::uint32_t> vacant;

    [[nodiscard]] bool is_live(std::size_t index) const noexcept { return generations[index] % 2 == 1; }

    [[nodiscard]] Key handle_at(std::size_t index) const noexcept {
        return {static_cast<std::uint32_t>(index), generations[index]};
    }

    [[nodiscard]] bool contains(Key key) const noexcept {
        return key.index < generations.size() && generations[key.index] == key.generation &&
               is_live(key.index);
    }

    /// By value, because the item may be one of ours.
    [[nodiscard]] Key add(T item) {
        if (vacant.empty()) {
            if (items.size() >= max_crowd_members) return {};
            vacant.push_back(static_cast<std::uint32_t>(items.size()));
            append(items, item);
            generations.push_back(0);
        }
        const std::uint32_t index = vacant.back();
        vacant.pop_back();
        items[index] = item;
        ++generations[index];
        return handle_at(index);
    }

    bool remove(Key key) {
        if (!contains(key)) return false;
        items[key.index] = T{};
        // A slot whose generations have run out is never used again.
        if (++generations[key.index] != 0) vacant.push_back(key.index);
        return true;
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return heap_bytes(items, generations, vacant); }
};

}  // namespace detail
}  // namespace wary
