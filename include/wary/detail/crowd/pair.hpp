#pragma once

// One observer and one target who is in his view or in his memory, and where such pairs are kept.

#include <wary/detail/crowd/members.hpp>
#include <wary/detail/sight/look.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

enum class Answers : std::uint8_t {
    out_of_view = 0,  ///< none are needed
    awaited = 1,      ///< the first have not all come
    known = 2,
    expired = 3,  ///< the next are too late, so the target counts as unseen
};

/// What a pair knows of the walls between its two members, and the rays that it wants.
template <class Vec>
struct Walls {
    Answers answers = Answers::out_of_view;
    PointMask points = 0;  ///< all that need a ray
    PointMask wanted = 0;  ///< due, and not handed out yet
    PointMask out = 0;     ///< handed out, and not answered yet
    std::uint8_t next_point = 0;
    bool urgent = false;   ///< the target could be detected now
    bool fresh = false;    ///< a ray has come back clear since the last step
    bool changed = false;  ///< an answer has changed since the last step
    bool probing = false;  ///< the last rays stand for the whole body, if they agree with the rest
    std::uint32_t frames_waited = 0;
    float seconds_waited = 0;  ///< for the next answer
    std::array<float, max_body_points> transmissions{};

    // Of the last rays that were handed out:
    float age = 0;
    float drift = 0;  ///< how far the meter could have moved since
    float gap = 0;    ///< seconds from the rays before them, in which a change must have come
    Vec eye{0};
    Vec position{0};
    Vec velocity{0};
    Ticket first_ticket = 0;
    std::array<Vec, max_body_points> offsets{};  ///< of each body point, at its own last ray
};

/// Where the last clear ray found the target. Between rays, memory follows his live position.
template <class Vec>
struct Confirmed {
    bool is_behind = false;  ///< memory has moved on from here, and may have to come back
    double age = 0;
    Vec position{0};
    Vec velocity{0};
    Vec offset{0};     ///< of the body point that the ray went to
    Vec seen_from{0};  ///< where the eye was when memory last moved
};

template <class Vec>
struct Pair {
    TargetHandle target{};  ///< nobody, for stimuli that had no maker
    Id target_id = no_id;
    float disguise = 1;
    float sound_disguise = 1;
    Awareness<Vec> awareness{};
    AwarenessEvents events{};                ///< of this frame's step
    bool is_candidate = false;               ///< the broad phase could not rule it out in this frame
    Verdict verdict = Verdict::out_of_view;  ///< of this frame's look
    double rate = 0;                         ///< levels a second, while seen
    float open_rate = 0;                     ///< how fast the meter could move, whatever a ray would say
    float last_rate = 0;                     ///< `rate` at the last step
    Confirmed<Vec> confirmed{};
    Walls<Vec> walls{};
};

/// Whether nothing would be lost by erasing it.
template <class Vec>
[[nodiscard]] bool is_blank(const Pair<Vec>& pair) noexcept {
    return pair.walls.answers == Answers::out_of_view && pair.disguise == 1 && pair.sound_disguise == 1 &&
           detail::is_blank(pair.awareness);
}

/// The awareness, with no position in it that a ray has not found.
template <class Vec>
[[nodiscard]] Awareness<Vec> confirmed_awareness(const Pair<Vec>& pair) noexcept {
    Awareness<Vec> awareness = pair.awareness;
    if (pair.confirmed.is_behind) {
        awareness.memory.position = pair.confirmed.position;
        awareness.memory.velocity = pair.confirmed.velocity;
        awareness.memory.age = pair.confirmed.age;
    }
    return awareness;
}

/// Takes memory back to where the last clear ray found the target.
template <class Vec>
void rewind_memory(Pair<Vec>& pair) noexcept {
    pair.awareness = detail::confirmed_awareness(pair);
    pair.confirmed.is_behind = false;
}

/// Each observer's pairs, in order of target. All the lists share one array, so that a crowd allocates
/// only when its pairs reach a new high.
template <class Vec>
class Pairs {
public:
    struct Entry {
        std::uint32_t target = 0;  ///< a handle's index
        std::uint32_t pair = 0;
    };

    [[nodiscard]] std::size_t size() const noexcept { return pool_.size(); }
    [[nodiscard]] Pair<Vec>& operator[](Entry entry) noexcept { return pool_[entry.pair]; }
    [[nodiscard]] const Pair<Vec>& operator[](Entry entry) const noexcept { return pool_[entry.pair]; }

    /// It lasts until a pair is added or erased.
    [[nodiscard]] Span<const Entry> of(std::size_t observer) const noexcept {
        if (observer >= lists_.size()) return {};
        return {entries_.data() + lists_[observer].begin, lists_[observer].size};
    }

    /// By the indices of two handles. Null when there is none.
    [[nodiscard]] const Pair<Vec>* find(std::uint32_t observer, std::uint32_t target) const noexcept {
        const Entry* entry = entry_of(observer, target);
        return entry != nullptr ? &pool_[entry->pair] : nullptr;
    }

    [[nodiscard]] Pair<Vec>* find(std::uint32_t observer, std::uint32_t target) noexcept {
        const Entry* entry = entry_of(observer, target);
        return entry != nullptr ? &pool_[entry->pair] : nullptr;
    }

    /// For a pair that is not there yet.
    Pair<Vec>& add(std::uint32_t observer, const Pair<Vec>& pair) {
        if (observer >= lists_.size()) lists_.resize(observer + 1);
        List& list = lists_[observer];
        if (list.size == list.capacity) grow(list);
        Entry* const entries = entries_.data() + list.begin;
        std::size_t place = list.size;
        const Entry entry{pair.target.index, pool_.add(pair)};
        for (; place > 0 && entries[place - 1].target > entry.target; --place)
            entries[place] = entries[place - 1];
        entries[place] = entry;
        ++list.size;
        return pool_[entry.pair];
    }

    /// Visits one observer's pairs in order, and erases those for which `visit` returns true.
    template <class Visit>
    void erase_if(std::size_t observer, Visit&& visit) {
        if (observer >= lists_.size()) return;
        std::uint32_t kept = 0;
        for (const Entry entry : of(observer)) {
            if (visit(pool_[entry.pair])) {
                pool_.erase(entry.pair);
            } else {
                entries_[lists_[observer].begin + kept++] = entry;
            }
        }
        lists_[observer].size = kept;
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return pool_.bytes() + detail::heap_bytes(lists_, entries_, spare_);
    }

private:
    struct List {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
        std::uint32_t capacity = 0;
    };

    [[nodiscard]] const Entry* entry_of(std::uint32_t observer, std::uint32_t target) const noexcept {
        const Span<const Entry> list = of(observer);
        const std::size_t place =
            detail::count_before(list.size(), [&](std::size_t i) { return list[i].target < target; });
        return place < list.size() && list[place].target == target ? &list[place] : nullptr;
    }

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
};

}  // namespace wary::detail
