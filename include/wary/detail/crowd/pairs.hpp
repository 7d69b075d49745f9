#pragma once

// Where a crowd keeps its pairs: how they are found, and when each is next due.

#include <wary/detail/crowd/pair.hpp>

#include <algorithm>
#include <vector>

namespace wary::detail {

/// Each observer has a list of his pairs, in order of target. All the lists share one array, so that a crowd
/// allocates only when its pairs reach a new high.
template <class Vec>
class Pairs {
public:
    struct Entry {
        std::uint32_t target = 0;  ///< a handle's index
        std::uint32_t pair = 0;
    };

    [[nodiscard]] std::size_t size() const noexcept { return pool_.size(); }
    [[nodiscard]] Pair<Vec>& operator[](std::uint32_t index) noexcept { return pool_[index]; }
    [[nodiscard]] const Pair<Vec>& operator[](std::uint32_t index) const noexcept { return pool_[index]; }

    /// It lasts until a pair is added or erased.
    [[nodiscard]] Span<const Entry> of(std::size_t observer) const noexcept {
        if (observer >= lists_.size()) return {};
        return {entries_.data() + lists_[observer].begin, lists_[observer].size};
    }

    /// By the indices of two handles; `no_index` when there is none.
    [[nodiscard]] std::uint32_t find(std::uint32_t observer, std::uint32_t target) const noexcept {
        const Entry entry = first_from(observer, target);
        return entry.target == target ? entry.pair : no_index;
    }

    /// His first entry for this target or a later one. Its pair is `no_index` when there is none.
    [[nodiscard]] Entry first_from(std::uint32_t observer, std::uint32_t target) const noexcept {
        const Span<const Entry> list = of(observer);
        const Entry* entry =
            std::partition_point(list.begin(), list.end(), [&](Entry e) { return e.target < target; });
        return entry != list.end() ? *entry : Entry{no_index, no_index};
    }

    /// Adds a pair that is not there yet, as of now. It is due at once.
    std::uint32_t add(const Pair<Vec>& pair) {
        if (pair.observer >= lists_.size()) lists_.resize(pair.observer + 1);
        List& list = lists_[pair.observer];
        if (list.size == list.capacity) grow(list);
        const Entry entry{pair.target.index, pool_.add(pair)};
        std::size_t place = list.begin + list.size++;
        for (; place > list.begin && entries_[place - 1].target > entry.target; --place)
            entries_[place] = entries_[place - 1];
        entries_[place] = entry;
        if (entry.pair == due_times_.size()) due_times_.push_back(0);
        pool_[entry.pair].stepped_at = clock_;
        make_due(entry.pair);
        return entry.pair;
    }

    /// Visits one observer's pairs by index, in order, and erases those for which `visit` returns true.
    template <class Visit>
    void erase_if(std::size_t observer, Visit&& visit) {
        if (observer >= lists_.size()) return;
        std::uint32_t kept = 0;
        for (const Entry entry : of(observer)) {
            if (visit(entry.pair)) {
                pool_.erase(entry.pair);
                due_times_[entry.pair] = far_away;
                due_count_ = no_index;
            } else {
                entries_[lists_[observer].begin + kept++] = entry;
            }
        }
        lists_[observer].size = kept;
    }

    /// Seconds, up to the start of the frame. It only adds floats and stays small, so its sums are exact.
    [[nodiscard]] double clock() const noexcept { return clock_; }

    void tick(double dt) noexcept {
        clock_ += dt;
        due_count_ = no_index;
        if (clock_ < 1024) return;
        for (std::size_t i = 0; i < due_times_.size(); ++i) {
            pool_[i].stepped_at -= clock_;
            due_times_[i] -= clock_;
        }
        clock_ = 0;
    }

    /// Jobs may set it for different pairs at once. That takes effect at the next tick.
    [[nodiscard]] double& due_time(std::uint32_t index) noexcept { return due_times_[index]; }
    [[nodiscard]] double due_time(std::uint32_t index) const noexcept { return due_times_[index]; }

    void make_due(std::uint32_t index) noexcept {
        due_times_[index] = clock_;
        due_count_ = no_index;
    }

    /// The indices of the pairs that are due in a frame of `dt`, in no set order.
    [[nodiscard]] Span<const std::uint32_t> due(double dt) {
        if (due_count_ != no_index) return {due_list_.data(), due_count_};
        due_list_.resize(due_times_.size());
        std::uint32_t* next = due_list_.data();
        const double deadline = clock_ + dt;
        std::uint32_t index = 0;
        for (const double time : due_times_) {  // no branch: which are due is as good as random
            *next = index++;
            next += time <= deadline ? 1 : 0;
        }
        due_count_ = static_cast<std::uint32_t>(next - due_list_.data());
        return {due_list_.data(), due_count_};
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return pool_.bytes() + detail::heap_bytes(lists_, entries_, spare_, due_times_, due_list_);
    }

private:
    struct List {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
        std::uint32_t capacity = 0;
    };

    /// Gives a list more room, after all the others. When there is none left, packs them first.
    void grow(List& growing) {
        const std::uint32_t capacity = 2 * growing.size + 2;
        if (used_ + capacity > entries_.size()) {
            spare_.resize(detail::greater(entries_.size(), 4 * size() + lists_.size() + 2));
            used_ = 0;
            for (List& list : lists_) move(list, spare_, list.size);
            entries_.swap(spare_);
            spare_.resize(entries_.size());
        }
        move(growing, entries_, capacity);
    }

    void move(List& list, std::vector<Entry>& to, std::uint32_t capacity) noexcept {
        for (std::uint32_t i = 0; i < list.size; ++i) to[used_ + i] = entries_[list.begin + i];
        list = {used_, list.size, capacity};
        used_ += capacity;
    }

    Pool<Pair<Vec>> pool_;
    std::vector<List> lists_;  ///< by the index of the observer's handle
    std::vector<Entry> entries_;
    std::vector<Entry> spare_;
    std::uint32_t used_ = 0;

    double clock_ = 0;
    std::vector<double> due_times_;  ///< apart from the pairs, because all are read in every frame
    std::vector<std::uint32_t> due_list_;
    std::uint32_t due_count_ = no_index;  ///< until the list is made
};

}  // namespace wary::detail
