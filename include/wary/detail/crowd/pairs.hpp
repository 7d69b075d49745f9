#pragma once

// Where a crowd keeps its pairs: how they are found, and which are due in a frame.

#include <wary/detail/crowd/pair.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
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
        const Span<const Entry> list = of(observer);
        const std::size_t place =
            detail::count_before(list.size(), [&](std::size_t i) { return list[i].target < target; });
        return place < list.size() && list[place].target == target ? list[place].pair : no_index;
    }

    /// Adds a pair that is not there yet, as of now. It is due at once.
    std::uint32_t add(const Pair<Vec>& pair) {
        if (pair.observer >= lists_.size()) lists_.resize(pair.observer + 1);
        List& list = lists_[pair.observer];
        if (list.size == list.capacity) grow(list);
        const Entry entry{pair.target.index, pool_.add(pair)};
        Entry* const entries = entries_.data() + list.begin;
        std::size_t place = list.size++;
        for (; place > 0 && entries[place - 1].target > entry.target; --place) {
            entries[place] = entries[place - 1];
        }
        entries[place] = entry;
        due_times_.resize(detail::greater<std::size_t>(due_times_.size(), entry.pair + 1));
        must_look_.resize(due_times_.size());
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
                due_times_[entry.pair] = beyond_reach;
                has_due_list_ = false;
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
        has_due_list_ = false;
        if (clock_ < 1024) return;
        for (std::size_t i = 0; i < due_times_.size(); ++i) {
            pool_[i].stepped_at -= clock_;
            due_times_[i] -= clock_;
        }
        clock_ = 0;
    }

    [[nodiscard]] double due_time(std::uint32_t index) const noexcept { return due_times_[index]; }

    /// Jobs may call it for different pairs at once. It takes effect at the next tick.
    void rest_until(std::uint32_t index, double time, bool must_look) noexcept {
        due_times_[index] = time;
        must_look_[index] = must_look ? 1 : 0;
    }

    void make_due(std::uint32_t index) noexcept {
        rest_until(index, clock_, true);
        has_due_list_ = false;
    }

    /// The indices of the pairs that are due in a frame of `dt`, in no set order.
    [[nodiscard]] Span<const std::uint32_t> due(double dt) {
        if (!std::exchange(has_due_list_, true)) {
            due_list_.resize(due_times_.size());
            std::uint32_t* const list = due_list_.data();
            const double deadline = clock_ + dt;
            std::size_t count = 0;
            std::uint32_t index = 0;
            for (const double time : due_times_) {  // no branch: which are due is as good as random
                list[count] = index++;
                count += time <= deadline ? 1 : 0;
            }
            due_count_ = count;
        }
        return {due_list_.data(), due_count_};
    }

    /// Those of them that need more than a step.
    [[nodiscard]] Span<const std::uint32_t> due_to_look(double dt) {
        look_list_.resize(due_times_.size());
        std::size_t count = 0;
        for (const std::uint32_t index : due(dt)) {
            look_list_[count] = index;
            count += must_look_[index];
        }
        return {look_list_.data(), count};
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return pool_.bytes() +
               detail::heap_bytes(lists_, entries_, spare_, due_times_, must_look_, due_list_, look_list_);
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
    std::vector<std::uint8_t> must_look_;
    std::vector<std::uint32_t> due_list_;
    std::vector<std::uint32_t> look_list_;
    std::size_t due_count_ = 0;
    bool has_due_list_ = false;
};

}  // namespace wary::detail
