#pragma once

// Where a crowd keeps things, so that they are found by index and a warm crowd does not allocate.

#include <cstdint>
#include <vector>

namespace wary::detail {

inline constexpr std::uint32_t no_index = ~std::uint32_t{0};

template <class... Vectors>
[[nodiscard]] std::size_t heap_bytes(const Vectors&... vectors) noexcept {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

/// Starts loading an object that will be needed soon. A big crowd does not fit in the processor's cache.
template <class T>
void prefetch([[maybe_unused]] const T& object) noexcept {
#ifdef __GNUC__
    for (std::size_t at = 0; at < sizeof(T); at += 64)
        __builtin_prefetch(reinterpret_cast<const char*>(&object) + at);
#endif
}

/// Grows by an eighth: doubling would leave up to half of a big crowd's memory unused.
template <class T>
void append(std::vector<T>& items, const T& item) {
    if (items.size() == items.capacity()) items.reserve(items.size() + items.size() / 8 + 8);
    items.push_back(item);
}

/// Visits the items in order, and erases those for which `visit` returns true.
template <class T, class Visit>
void erase_where(std::vector<T>& items, Visit&& visit) {
    auto kept = items.begin();
    for (T& item : items) {
        if (!visit(item)) *kept++ = item;
    }
    items.erase(kept, items.end());
}

/// Values that keep their index. An erased one is used again.
template <class T>
class Pool {
public:
    [[nodiscard]] std::size_t size() const noexcept { return items_.size() - unused_.size(); }
    [[nodiscard]] T& operator[](std::size_t index) noexcept { return items_[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const noexcept { return items_[index]; }
    [[nodiscard]] std::size_t bytes() const noexcept { return detail::heap_bytes(items_, unused_); }

    [[nodiscard]] std::uint32_t add(const T& item) {
        if (unused_.empty()) {
            detail::append(items_, item);
            unused_.reserve(items_.capacity());
            return static_cast<std::uint32_t>(items_.size() - 1);
        }
        const std::uint32_t index = unused_.back();
        unused_.pop_back();
        items_[index] = item;
        return index;
    }

    void erase(std::uint32_t index) { unused_.push_back(index); }

private:
    std::vector<T> items_;
    std::vector<std::uint32_t> unused_;
};

/// Members by handle. A slot only points to its member, so an empty one costs little.
template <class T, class Key>
struct Members {
    struct Slot {
        std::uint32_t generation = 0;  ///< odd while somebody is in it
        std::uint32_t item = 0;
    };

    std::vector<Slot> table;
    std::vector<std::uint32_t> vacant;  ///< the last is used first
    Pool<T> items;

    [[nodiscard]] std::uint32_t slot_count() const noexcept {
        return static_cast<std::uint32_t>(table.size());
    }
    [[nodiscard]] bool is_live(std::size_t index) const noexcept { return table[index].generation % 2 == 1; }
    [[nodiscard]] T& operator[](std::size_t index) noexcept { return items[table[index].item]; }
    [[nodiscard]] const T& operator[](std::size_t index) const noexcept { return items[table[index].item]; }
    [[nodiscard]] Key handle_at(std::uint32_t i) const noexcept { return {i, table[i].generation}; }
    [[nodiscard]] std::size_t bytes() const noexcept {
        return detail::heap_bytes(table, vacant) + items.bytes();
    }

    [[nodiscard]] bool contains(Key key) const noexcept {
        return key.index < table.size() && handle_at(key.index) == key && is_live(key.index);
    }

    /// The first member with this id, or nobody.
    [[nodiscard]] Key find(Id id) const noexcept {
        for (std::uint32_t i = 0; id != no_id && i < slot_count(); ++i) {
            if (is_live(i) && (*this)[i].id() == id) return handle_at(i);
        }
        return {};
    }

    [[nodiscard]] Key add(const T& member) {
        if (vacant.empty()) {
            if (table.size() >= max_crowd_members) return {};
            vacant.push_back(slot_count());
            table.push_back({});
        }
        const std::uint32_t index = vacant.back();
        table[index] = {table[index].generation + 1, items.add(member)};
        vacant.pop_back();
        return handle_at(index);
    }

    bool remove(Key key) {
        if (!contains(key)) return false;
        items.erase(table[key.index].item);
        // A slot whose generations have run out is never used again.
        if (++table[key.index].generation != 0) vacant.push_back(key.index);
        return true;
    }
};

}  // namespace wary::detail
