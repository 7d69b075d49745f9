#pragma once

// All that a crowd holds, and the changes to it that can happen at any time.

#include <wary/detail/crowd/broad_phase.hpp>
#include <wary/detail/crowd/pairs.hpp>
#include <wary/detail/crowd/step.hpp>
#include <wary/guard/decide.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace wary::detail {

template <class Vec>
struct MadeNoise {
    Noise<Vec> noise{};
    TargetHandle maker{};
    ObserverHandle ally{};  ///< the observer who made it, if one did
};

/// A ray that has been handed out, or a sound that waits for one.
template <class Vec>
struct PendingRay {
    Ticket ticket = 0;
    ObserverHandle observer{};
    TargetHandle target{};  ///< or the maker of a sound
    bool is_sound = false;
    std::uint8_t point = 0;
    bool answered = false;
    std::uint32_t frames_out = 0;
    RayAnswer answer{};
    // Only for a sound:
    Noise<Vec> noise{};
    Vec ear{0};
    float age = 0;
};

/// Anything that must be put in order. One type for all keeps `std::sort` from being compiled many times.
struct Ranked {
    std::uint64_t key = 0;
    std::uint32_t index = 0;

    [[nodiscard]] bool operator<(const Ranked& other) const noexcept { return key < other.key; }
};

/// A pair that wants rays.
struct RayDemand {
    std::uint32_t pair = 0;
    std::uint32_t frames_waited = 0;
    bool urgent = false;
    std::uint8_t rays = 0;
    std::uint8_t granted = 0;
};

/// What a save holds, the pairs aside.
template <class Vec>
struct SavedState {
    Members<ObserverRecord<Vec>, ObserverHandle> observers;
    Members<TargetRecord<Vec>, TargetHandle> targets;
    std::vector<MadeNoise<Vec>> noises;     ///< since the last plan
    std::vector<PendingRay<Vec>> sounds;    ///< in earshot and waiting for a ray, the oldest first
    std::vector<PendingRay<Vec>> rays;      ///< by ticket
    std::vector<RayRequest<Vec>> requests;  ///< what the last plan returned
    std::vector<CrowdEvent> queued;         ///< for the next resolve to deliver
    Ticket next_ticket = 1;
    std::uint32_t frame = 0;
    std::uint32_t first_listener = 0;  ///< 0 unless the last noises were over the limit
    float planned_dt = 0;              ///< 0 unless a plan awaits its resolve
    double round = 0;                  ///< the share of the observers who have had their turn, 0..1
};

template <class Vec>
struct CrowdState : SavedState<Vec> {
    using SavedState<Vec>::observers;
    using SavedState<Vec>::targets;

    CrowdProfile profile;
    Tunings tunings;
    Pairs<Vec> pairs;
    bool has_removed_targets = false;  ///< whose pairs are still there
    bool was_loaded = false;           ///< so nobody may be left to answer the rays that are out

    // Of the last frame.
    std::vector<CrowdEvent> events;
    CrowdStats stats;
    std::vector<std::uint8_t> flags;  ///< one for each item of the last jobs
    std::vector<Ranked> flagged;      ///< the pairs that need more than a job could do for them
    BroadPhase<Vec> broad_phase;
    std::vector<RayDemand> demands;
    std::vector<Sphere> noise_spheres;
    Grid<Vec> noise_grid;
    std::vector<Ranked> order;

    [[nodiscard]] std::size_t max_pairs() const noexcept {
        return lesser(profile.max_pairs, max_crowd_pairs);
    }

    [[nodiscard]] const Senses& senses_of(std::size_t observer) const noexcept {
        return tunings[observers[observer].observer.tuning].senses;
    }

    /// A pair's target may be nobody, but neither member may be stale.
    [[nodiscard]] bool contains(ObserverHandle observer, TargetHandle target) const noexcept {
        return observers.contains(observer) && (target == TargetHandle{} || targets.contains(target));
    }

    /// `no_index` when there is none, or either member is stale.
    [[nodiscard]] std::uint32_t find_pair(ObserverHandle observer, TargetHandle target) const noexcept {
        const std::uint32_t index =
            contains(observer, target) ? pairs.find(observer.index, target.index) : no_index;
        return index != no_index && pairs[index].target == target ? index : no_index;
    }

    /// Brings a pair, or a copy of one, up to the start of the frame.
    void catch_up(Pair<Vec>& pair) const noexcept {
        if (pair.stepped_at == pairs.clock()) return;
        detail::step_after_rest(pair, tunings[observers[pair.observer].last_tuning].senses.awareness,
                                pairs.clock());
    }

    /// A copy of a pair as it stands now, without ending its rest.
    [[nodiscard]] Pair<Vec> current(std::uint32_t index) const noexcept {
        Pair<Vec> pair = pairs[index];
        catch_up(pair);
        return pair;
    }

    Pair<Vec>& wake(std::uint32_t index) noexcept {
        catch_up(pairs[index]);
        pairs.make_due(index);
        return pairs[index];
    }

    void wake_all() noexcept {
        for (std::size_t i = 0; i < observers.table.size(); ++i) {
            for (const auto entry : pairs.of(i)) wake(entry.pair);
        }
    }

    /// It is woken. Null when either member is stale, or at the limit.
    [[nodiscard]] Pair<Vec>* find_or_add_pair(ObserverHandle observer, TargetHandle target) {
        if (!contains(observer, target)) return nullptr;
        forget_removed_targets();
        const std::uint32_t index = pairs.find(observer.index, target.index);
        if (index != no_index) return &wake(index);
        if (pairs.size() >= max_pairs()) {
            stats.over_limit = true;
            return nullptr;
        }
        return &pairs[pairs.add({observer.index, target, 1, 1, target ? targets[target.index].id() : no_id})];
    }

    /// The broad phase must watch for this target again.
    void note_out_of_view(const Pair<Vec>& pair) noexcept {
        for (std::uint32_t& target : observers[pair.observer].in_view) {
            if (target == pair.target.index) target = no_index;
        }
    }

    bool remove(ObserverHandle observer) {
        if (!observers.remove(observer)) return false;
        pairs.erase_if(observer.index, [](std::uint32_t /*index*/) { return true; });
        return true;
    }

    bool remove(TargetHandle target) {
        has_removed_targets = has_removed_targets || targets.contains(target);
        return targets.remove(target);
    }

    void queue(const Pair<Vec>& pair, const AwarenessEvents& happened) {
        if (!wary::any(happened)) return;
        this->queued.push_back({observers.handle_at(pair.observer), pair.target,
                                observers[pair.observer].id(), pair.target_id, happened});
    }

    /// `wary::apply`, for a pair that has been woken.
    template <class News>
    void apply(Pair<Vec>& pair, const News& news) {
        const AwarenessStep<Vec> step = wary::apply(pair.awareness, senses_of(pair.observer).awareness, news);
        const Memory<Vec>& memory = step.state.memory;
        if (!memory.known || !detail::coincide(memory.position, pair.awareness.memory.position)) {
            pair.confirmed.is_behind = false;
        }
        pair.awareness = step.state;
        pair.awareness.unconscious = false;  // his record holds that once, for all his pairs
        queue(pair, std::exchange(pair.events, {}));
        queue(pair, step.events);
    }

    /// With the normal events, in one pass however many have gone.
    void forget_removed_targets() {
        if (!std::exchange(has_removed_targets, false)) return;
        for (std::size_t i = 0; i < observers.table.size(); ++i) {
            pairs.erase_if(i, [&](std::uint32_t index) {
                if (!pairs[index].target || targets.contains(pairs[index].target)) return false;
                apply(wake(index), Forget{});
                note_out_of_view(pairs[index]);
                return true;
            });
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return sizeof(*this) + observers.bytes() + targets.bytes() + tunings.bytes() + pairs.bytes() +
               broad_phase.bytes() + noise_grid.bytes() +
               detail::heap_bytes(this->noises, this->sounds, this->rays, this->requests, this->queued,
                                  events, flags, flagged, demands, noise_spheres, order);
    }
};

struct CrowdAccess;  // how saves reach the state

template <class State>
struct EmptiedByMove : State {
    EmptiedByMove() = default;
    EmptiedByMove(const EmptiedByMove&) = default;
    EmptiedByMove(EmptiedByMove&& other) noexcept : State(std::exchange<State>(other, {})) {}
    EmptiedByMove& operator=(const EmptiedByMove&) = default;
    EmptiedByMove& operator=(EmptiedByMove&& other) noexcept {
        State::operator=(std::exchange<State>(other, {}));
        return *this;
    }
    ~EmptiedByMove() = default;
};

}  // namespace wary::detail
