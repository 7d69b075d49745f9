#pragma once

// Who is in a crowd, and with what tuning.

#include <wary/crowd/values.hpp>
#include <wary/guard/perceive.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

template <class... Vectors>
[[nodiscard]] std::size_t heap_bytes(const Vectors&... vectors) noexcept {
    return ((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...);
}

/// Grows by an eighth: doubling would leave up to half of a big crowd's memory unused.
template <class T>
void append(std::vector<T>& items, const Given<T>& item) {
    if (items.size() == items.capacity()) items.reserve(items.size() + items.size() / 8 + 8);
    items.push_back(item);
}

/// How many of the first `count` items are `is_before`, when all of those come first.
template <class IsBefore>
[[nodiscard]] std::size_t count_before(std::size_t count, IsBefore&& is_before) {
    std::size_t low = 0;
    while (low < count) {
        const std::size_t middle = (low + count) / 2;
        if (is_before(middle)) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

/// Values that keep their index. An erased one is used again.
template <class T>
class Pool {
public:
    [[nodiscard]] std::size_t size() const noexcept { return items_.size() - unused_.size(); }
    [[nodiscard]] T& operator[](std::size_t index) noexcept { return items_[index]; }
    [[nodiscard]] const T& operator[](std::size_t index) const noexcept { return items_[index]; }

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

    [[nodiscard]] std::size_t bytes() const noexcept { return detail::heap_bytes(items_, unused_); }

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

    [[nodiscard]] bool is_live(std::size_t index) const noexcept { return table[index].generation % 2 == 1; }
    [[nodiscard]] T& operator[](std::size_t index) noexcept { return items[table[index].item]; }
    [[nodiscard]] const T& operator[](std::size_t index) const noexcept { return items[table[index].item]; }

    [[nodiscard]] Key handle_at(std::size_t index) const noexcept {
        return {static_cast<std::uint32_t>(index), table[index].generation};
    }

    [[nodiscard]] bool contains(Key key) const noexcept {
        return key.index < table.size() && table[key.index].generation == key.generation &&
               is_live(key.index);
    }

    /// The first member with this id, or nobody.
    [[nodiscard]] Key find(Id id) const noexcept {
        for (std::size_t i = 0; id != no_id && i < table.size(); ++i) {
            if (is_live(i) && (*this)[i].id() == id) return handle_at(i);
        }
        return {};
    }

    [[nodiscard]] Key add(const T& member) {
        if (vacant.empty()) {
            if (table.size() >= max_crowd_members) return {};
            vacant.push_back(static_cast<std::uint32_t>(table.size()));
            table.emplace_back();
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

    [[nodiscard]] std::size_t bytes() const noexcept {
        return detail::heap_bytes(table, vacant) + items.bytes();
    }
};

inline constexpr std::uint32_t no_index = ~std::uint32_t{0};

/// Indices of target handles, or `no_index`.
using FewTargets = std::array<std::uint32_t, 4>;

template <class Vec>
struct ObserverRecord {
    Observer<Vec> observer{};
    bool unconscious = false;
    TuningId last_tuning = 0;  ///< the one that his pairs have been resting under
    /// Some of the targets whose pairs are in view, and so look for themselves. It only saves time.
    FewTargets in_view{no_index, no_index, no_index, no_index};

    [[nodiscard]] Id id() const noexcept { return observer.eye.id; }
    [[nodiscard]] bool is_awake() const noexcept { return observer.enabled && !unconscious; }

    [[nodiscard]] bool watches(Teams teams, Id target) const noexcept {
        const bool is_himself = target != no_id && target == id();
        return is_awake() && (observer.watches & teams) != 0 && !is_himself;
    }
};

template <class Vec>
struct TargetRecord {
    Teams teams = 0;
    Target<Vec> target{};

    [[nodiscard]] Id id() const noexcept { return target.id; }
};

/// A round cone that holds a whole zone.
struct BoundingCone {
    double range = 0;
    float cosine = -1;
};

struct Tuning {
    TuningId id = 0;
    Senses senses{};
    float range = 0;  ///< the longest of its zones
    FixedList<BoundingCone, max_zones> cones{};
    std::uint32_t grid = 0;  ///< its place in `Tunings::reaches`
};

/// Tuning 0 is always there.
class Tunings {
public:
    /// Null for an id that has not been set.
    [[nodiscard]] const Tuning* find(TuningId id) const noexcept {
        if (id == 0) return &first_;
        const std::size_t place = place_of(id);
        return place < others_.size() && others_[place].id == id ? &others_[place] : nullptr;
    }

    /// For an unknown id, senses that see nothing but still let memories fade.
    [[nodiscard]] const Tuning& operator[](TuningId id) const noexcept {
        static constexpr Tuning blind{};
        const Tuning* tuning = find(id);
        return tuning != nullptr ? *tuning : blind;
    }

    void set(const Tuning& tuning) {
        const std::size_t place = place_of(tuning.id);
        if (find(tuning.id) == nullptr) {
            others_.insert(others_.begin() + static_cast<std::ptrdiff_t>(place), tuning);
        }
        (tuning.id == 0 ? first_ : others_[place]) = tuning;
        reaches_.clear();
        keenest_ear_ = 0;
        take_in(first_);
        for (Tuning& other : others_) take_in(other);
    }

    /// The longest range in each group of tunings that share a grid.
    [[nodiscard]] Span<const float> reaches() const noexcept { return reaches_; }

    [[nodiscard]] double keenest_ear() const noexcept { return keenest_ear_; }

    [[nodiscard]] std::size_t bytes() const noexcept { return detail::heap_bytes(others_, reaches_); }

private:
    [[nodiscard]] std::size_t place_of(TuningId id) const noexcept {
        return detail::count_before(others_.size(), [&](std::size_t i) { return others_[i].id < id; });
    }

    /// Ranges with the same exponent, and so within a factor of two, share a grid.
    void take_in(Tuning& tuning) {
        keenest_ear_ = greater(keenest_ear_, amount(tuning.senses.hearing.acuity));
        if (tuning.cones.empty()) return;
        const auto exponent = [](float range) { return bit_cast<std::uint32_t>(range) >> 23U; };
        tuning.grid = 0;
        while (tuning.grid < reaches_.size() && exponent(reaches_[tuning.grid]) != exponent(tuning.range)) {
            ++tuning.grid;
        }
        if (tuning.grid == reaches_.size()) reaches_.push_back(0);
        reaches_[tuning.grid] = greater(reaches_[tuning.grid], tuning.range);
    }

    Tuning first_{};
    double keenest_ear_ = 1;
    std::vector<float> reaches_;
    std::vector<Tuning> others_;  ///< by id
};

}  // namespace wary::detail
