#pragma once

// A crowd's pairs: how they are found, and when each is next visited.

#include <wary/core/span.hpp>
#include <wary/crowd/index_map.hpp>
#include <wary/crowd/pair.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

template <class Vec>
class Pairs {
public:
    [[nodiscard]] std::size_t size() const noexcept { return pairs_.size(); }

    /// Erasing a pair moves the last one to its index.
    [[nodiscard]] Pair<Vec>& operator[](std::size_t index) noexcept { return pairs_[index]; }
    [[nodiscard]] const Pair<Vec>& operator[](std::size_t index) const noexcept { return pairs_[index]; }

    /// Whoever holds the two slots; `no_index` when there is no such pair.
    [[nodiscard]] std::uint32_t find(std::uint32_t observer, std::uint32_t target) const noexcept {
        return indices_.find(pair_key(observer, target));
    }

    /// Visits the index of each pair in one observer's slot, in no set order.
    template <class Visit>
    void for_each_of(std::size_t observer, Visit&& visit) const {
        for (std::uint32_t i = observer < firsts_.size() ? firsts_[observer] : no_index; i != no_index;
             i = chains_[i].next) {
            visit(i);
        }
    }

    /// Adds a pair whose key is not there yet, to be visited at once. Returns its index.
    std::uint32_t add(const Pair<Vec>& pair) {
        const auto index = static_cast<std::uint32_t>(pairs_.size());
        if (pair.observer.index >= firsts_.size()) firsts_.resize(pair.observer.index + 1, no_index);
        indices_.insert(pair.key(), index);
        append(pairs_, pair);
        append(chains_, {});
        append(visit_times_, clock_);
        chain(index);
        has_agenda_ = false;
        return index;
    }

    void erase(std::size_t index) noexcept {
        const std::size_t last = pairs_.size() - 1;
        unchain(index);
        indices_.erase(pairs_[index].key());
        if (index != last) {
            unchain(last);
            pairs_[index] = pairs_[last];
            visit_times_[index] = visit_times_[last];
            indices_.at(pairs_[index].key()) = static_cast<std::uint32_t>(index);
            chain(index);
        }
        pairs_.pop_back();
        chains_.pop_back();
        visit_times_.pop_back();
        has_agenda_ = false;
    }

    /// Seconds, up to the start of the frame. It only ever adds floats and stays small, so its sums are
    /// exact.
    [[nodiscard]] double clock() const noexcept { return clock_; }

    void tick(double dt) noexcept {
        clock_ += dt;
        has_agenda_ = false;
        if (clock_ < 1024) return;
        for (Pair<Vec>& pair : pairs_) pair.rested_at -= clock_;
        for (double& time : visit_times_) time -= clock_;
        clock_ = 0;
    }

    [[nodiscard]] double visit_time(std::size_t index) const noexcept { return visit_times_[index]; }

    /// Safe from many threads, for different pairs. It takes effect at the next tick.
    void visit_at(std::size_t index, double time) noexcept { visit_times_[index] = time; }

    void visit_now(std::size_t index) noexcept {
        visit_times_[index] = clock_;
        has_agenda_ = false;
    }

    /// The indices, rising, of the pairs to visit in a frame of `dt`.
    [[nodiscard]] Span<const std::uint32_t> agenda(double dt) {
        if (!has_agenda_) {
            agenda_.resize(pairs_.size());
            std::uint32_t* end = agenda_.data();
            const double deadline = clock_ + dt;
            std::uint32_t index = 0;
            for (const double time : visit_times_) {  // no branch: which are due is as good as random
                *end = index++;
                end += time <= deadline ? 1 : 0;
            }
            agenda_size_ = static_cast<std::size_t>(end - agenda_.data());
            has_agenda_ = true;
        }
        return {agenda_.data(), agenda_size_};
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return heap_bytes(pairs_, chains_, visit_times_, firsts_, agenda_) + indices_.bytes();
    }

private:
    /// Links the pairs of one observer.
    struct Chain {
        std::uint32_t previous = no_index;
        std::uint32_t next = no_index;
    };

    void chain(std::size_t index) noexcept {
        std::uint32_t& first = firsts_[pairs_[index].observer.index];
        chains_[index] = {no_index, first};
        if (first != no_index) chains_[first].previous = static_cast<std::uint32_t>(index);
        first = static_cast<std::uint32_t>(index);
    }

    void unchain(std::size_t index) noexcept {
        const Chain link = chains_[index];
        (link.previous == no_index ? firsts_[pairs_[index].observer.index] : chains_[link.previous].next) =
            link.next;
        if (link.next != no_index) chains_[link.next].previous = link.previous;
    }

    std::vector<Pair<Vec>> pairs_;
    std::vector<Chain> chains_;
    std::vector<std::uint32_t> firsts_;  ///< of each observer's chain
    IndexMap indices_;

    double clock_ = 0;
    std::vector<double> visit_times_;  ///< apart from the pairs, because all are read every frame
    std::vector<std::uint32_t> agenda_;
    std::size_t agenda_size_ = 0;
    bool has_agenda_ = false;
};

}  // namespace wary::detail
