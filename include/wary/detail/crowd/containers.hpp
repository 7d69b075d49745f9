#pragma once

// Where a crowd keeps things, so that nothing dangles and a warm crowd does not allocate.

#include <algorithm>
#include <functional>
#include <memory>
#include <vector>

namespace wary::detail {

inline constexpr std::uint32_t no_index = ~std::uint32_t{0};

template <class... Vectors>
std::size_t heap_bytes(const Vectors&... vectors) noexcept {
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

/// Visits the items in order, and erases those for which `visit` returns true.
template <class T, class Visit>
void erase_where(std::vector<T>& items, Visit&& visit) {
    auto kept = items.begin();
    for (T& item : items) {
        if (visit(item)) continue;
        if (&*kept != &item) *kept = item;
        ++kept;
    }
    items.erase(kept, items.end());
}

/// A list that the caller may be reading while a load or a rollback replaces it. The items that were lent
/// stay where they are until the next `clear`.
template <class T>
struct LentList {
    std::vector<T> items;
    std::vector<T> replaced;

    LentList() = default;
    LentList(const LentList& other) : items(other.items) {}
    LentList(LentList&&) noexcept = default;
    ~LentList() = default;

    LentList& operator=(const LentList& other) {
        if (this == &other) return *this;
        if (replaced.empty()) replaced.swap(items);
        items = other.items;
        return *this;
    }

    void clear() noexcept {
        items.clear();
        replaced.clear();
    }
};

/// Members by handle. None ever moves, so a pointer to one lasts until it is removed.
template <class T, class Key>
class Members {
public:
    /// The slots that are free to use, the last first.
    std::vector<std::uint32_t> vacant;

    Members() = default;
    Members(const Members& other) { *this = other; }
    Members(Members&&) noexcept = default;
    Members& operator=(Members&&) noexcept = default;
    ~Members() = default;

    /// Copies into the members that are there, so that pointers also last through a load or a rollback.
    Members& operator=(const Members& other) {
        if (this == &other) return *this;
        vacant = other.vacant;
        slots_.resize(other.slots_.size());
        for (std::uint32_t i = 0; i < slot_count(); ++i) {
            set_generation(i, other.slots_[i].generation);
            if (is_live(i)) (*this)[i] = other[i];
        }
        return *this;
    }

    [[nodiscard]] std::uint32_t slot_count() const noexcept {
        return static_cast<std::uint32_t>(slots_.size());
    }
    [[nodiscard]] bool is_live(std::size_t i) const noexcept { return slots_[i].member != nullptr; }
    [[nodiscard]] T& operator[](std::size_t i) const noexcept { return *slots_[i].member; }
    [[nodiscard]] Key handle_at(std::uint32_t i) const noexcept { return {i, slots_[i].generation}; }
    [[nodiscard]] bool contains(Key key) const noexcept { return find(key) != nullptr; }

    /// Whether the handle is or was a member's.
    [[nodiscard]] bool has_issued(Key key) const noexcept {
        return key.index < slots_.size() && key.generation - 1 <= slots_[key.index].generation - 1;
    }

    /// Null for a stale handle.
    [[nodiscard]] T* find(Key key) const noexcept {
        const bool is_current = key.index < slots_.size() && slots_[key.index].generation == key.generation;
        return is_current ? slots_[key.index].member : nullptr;
    }

    /// The first member for which `test` returns true, or nobody.
    template <class Test>
    [[nodiscard]] Key find_if(Test&& test) const noexcept {
        for (std::uint32_t i = 0; i < slot_count(); ++i) {
            if (is_live(i) && test((*this)[i])) return handle_at(i);
        }
        return {};
    }

    /// Calls `visit(index, member)` for each member, in order.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (const Slot& slot : slots_) {
            if (slot.member != nullptr)
                visit(static_cast<std::uint32_t>(&slot - slots_.data()), *slot.member);
        }
    }

    /// A slot with an odd generation has a member. `i` may be one past the last slot.
    void set_generation(std::uint32_t i, std::uint32_t generation) {
        if (i == slots_.size()) slots_.emplace_back();
        if (generation % 2 != 0 && i >= storage_.size()) storage_.resize(i + 1);
        if (generation % 2 != 0 && !storage_[i]) storage_[i] = std::make_unique<T>();
        slots_[i] = {generation % 2 != 0 ? storage_[i].get() : nullptr, generation};
    }

    [[nodiscard]] Key add(const T& member) {
        if (vacant.empty() && slots_.size() >= max_crowd_members) return {};
        const std::uint32_t index = vacant.empty() ? slot_count() : vacant.back();
        set_generation(index, vacant.empty() ? 1 : slots_[index].generation + 1);
        if (!vacant.empty()) vacant.pop_back();
        (*this)[index] = member;
        return handle_at(index);
    }

    /// For a live member. A slot whose generations have run out is never used again.
    void remove(Key key) {
        set_generation(key.index, key.generation + 1);
        if (key.generation + 1 != 0) vacant.push_back(key.index);
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        std::size_t total = detail::heap_bytes(slots_, vacant, storage_);
        for (const auto& member : storage_) total += member ? sizeof(T) : 0;
        return total;
    }

private:
    struct Slot {
        T* member = nullptr;
        std::uint32_t generation = 0;
    };

    std::vector<Slot> slots_;
    std::vector<std::unique_ptr<T>> storage_;  ///< A vacant slot keeps its own for the next member.
};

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
            // Doubling would leave up to half of a big crowd's memory unused.
            if (items_.size() == items_.capacity()) items_.reserve(items_.size() + items_.size() / 8 + 8);
            unused_.reserve(items_.capacity());
            unused_.push_back(static_cast<std::uint32_t>(items_.size()));
            items_.emplace_back();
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

/// A list for each observer, in order of each item's `target`. The lists share one array, so they allocate
/// only when their total reaches a new high. A pointer into one lasts until the next `insert` or erasure.
template <class T>
class Lists {
public:
    void resize(std::size_t observers) { lists_.resize(observers); }
    [[nodiscard]] std::size_t bytes() const noexcept { return detail::heap_bytes(lists_, items_, spare_); }

    [[nodiscard]] Span<const T> of(std::size_t observer) const noexcept {
        return {items_.data() + lists_[observer].begin, lists_[observer].size};
    }
    [[nodiscard]] Span<T> of(std::size_t observer) noexcept {
        return {items_.data() + lists_[observer].begin, lists_[observer].size};
    }

    /// How many of the observer's items are for an earlier target.
    [[nodiscard]] std::size_t place_of(std::size_t observer, std::uint32_t target) const noexcept {
        const Span<const T> list = of(observer);
        const auto is_earlier = [target](const T& item) { return item.target < target; };
        return static_cast<std::size_t>(std::partition_point(list.begin(), list.end(), is_earlier) -
                                        list.begin());
    }

    /// Null when there is none.
    [[nodiscard]] const T* find(std::size_t observer, std::uint32_t target) const noexcept {
        const T* item = of(observer).begin() + place_of(observer, target);
        return item != of(observer).end() && item->target == target ? item : nullptr;
    }
    [[nodiscard]] T* find(std::size_t observer, std::uint32_t target) noexcept {
        return const_cast<T*>(std::as_const(*this).find(observer, target));
    }

    T& insert(std::size_t observer, const T& item) {
        List& list = lists_[observer];
        if (list.size == list.capacity) grow(list);
        std::size_t place = list.begin + list.size++;
        for (; place > list.begin && items_[place - 1].target > item.target; --place) {
            items_[place] = items_[place - 1];
        }
        ++total_;
        return items_[place] = item;
    }

    /// Visits one observer's items in order, and erases those for which `visit` returns true.
    template <class Visit>
    void erase_if(std::size_t observer, Visit&& visit) {
        std::uint32_t kept = 0;
        for (T& item : of(observer)) {
            if (!visit(item)) items_[lists_[observer].begin + kept++] = item;
        }
        total_ -= std::exchange(lists_[observer].size, kept) - kept;
    }

private:
    struct List {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
        std::uint32_t capacity = 0;
    };

    /// Gives a list more room, after all the others. When there is none left, it packs them first.
    void grow(List& growing) {
        const std::uint32_t capacity = growing.size + growing.size / 2 + 2;
        if (used_ + capacity > items_.size()) {
            const std::size_t size = greater(items_.size(), 2 * total_ + capacity + lists_.size());
            spare_.resize(size);
            used_ = 0;
            for (List& list : lists_) move(list, spare_, list.size);
            items_.swap(spare_);
            spare_.resize(size);
        }
        move(growing, items_, capacity);
    }

    void move(List& list, std::vector<T>& to, std::uint32_t capacity) noexcept {
        for (std::uint32_t i = 0; i < list.size; ++i) to[used_ + i] = items_[list.begin + i];
        list = {used_, list.size, capacity};
        used_ += capacity;
    }

    std::vector<List> lists_;
    std::vector<T> items_;
    std::vector<T> spare_;
    std::uint32_t used_ = 0;
    std::size_t total_ = 0;
};

}  // namespace wary::detail
