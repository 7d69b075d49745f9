#pragma once

// All that a crowd holds, and the changes to it that can happen at any time.

#include <wary/detail/crowd/broad_phase.hpp>
#include <wary/detail/crowd/budget.hpp>
#include <wary/detail/crowd/looks.hpp>
#include <wary/detail/crowd/pairs.hpp>
#include <wary/detail/crowd/step.hpp>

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

/// What a save holds, the pairs aside.
template <class Vec>
struct SavedState {
    Members<ObserverRecord<Vec>, ObserverHandle> observers;
    Members<TargetRecord<Vec>, TargetHandle> targets;
    std::vector<MadeNoise<Vec>> noises;     ///< since the last plan
    std::vector<PendingRay<Vec>> sounds;    ///< in earshot and waiting for a ray, in order
    std::vector<PendingRay<Vec>> rays;      ///< by ticket
    std::vector<RayRequest<Vec>> requests;  ///< what the last plan returned
    std::vector<CrowdEvent> queued;         ///< for the next resolve to deliver
    Ticket next_ticket = 1;
    std::uint32_t frame = 0;
    std::uint32_t first_listener = 0;  ///< the first whom the limit on sounds last left out
    float planned_dt = 0;              ///< 0 unless a plan awaits its resolve
    double next_turn = 0;              ///< the index of the next observer to search, with a fraction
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
    BroadPhase<Vec> broad_phase;
    std::vector<std::uint8_t> flags;  ///< one for each item of the last jobs
    std::vector<RayDemand> demands;
    std::vector<Sphere<Vec>> spheres;
    Grid<Vec> noise_grid;
    std::vector<std::uint64_t> order;  ///< for whatever needs sorting

    [[nodiscard]] std::size_t max_pairs() const noexcept {
        return lesser(profile.max_pairs, max_crowd_pairs);
    }

    [[nodiscard]] const Tuning& tuning_of(std::size_t observer) const noexcept {
        return tunings[observers[observer].observer.tuning];
    }

    [[nodiscard]] Looker<Vec> looker(const Pair<Vec>& pair) const noexcept {
        return {observers[pair.observer], targets[pair.target.index], tuning_of(pair.observer)};
    }

    /// A pair's target may be nobody, but neither member may be stale.
    [[nodiscard]] bool contains(ObserverHandle observer, TargetHandle target) const noexcept {
        return observers.contains(observer) && (target == TargetHandle{} || targets.contains(target));
    }

    /// Null when there is none, or either member is stale.
    [[nodiscard]] const Pair<Vec>* find_pair(ObserverHandle observer, TargetHandle target) const noexcept {
        const std::uint32_t index =
            contains(observer, target) ? pairs.find(observer.index, target.index) : no_index;
        return index != no_index && pairs[index].target == target ? &pairs[index] : nullptr;
    }

    /// Brings a pair, or a copy of one, up to the start of the frame.
    void catch_up(Pair<Vec>& pair) const noexcept {
        if (pair.stepped_at == pairs.clock()) return;
        detail::end_rest(pair, tunings[observers[pair.observer].last_tuning].senses.awareness, pairs.clock());
    }

    /// A copy of a pair as it stands now, which does not end its rest.
    [[nodiscard]] Pair<Vec> current(Pair<Vec> pair) const noexcept {
        catch_up(pair);
        return pair;
    }

    Pair<Vec>& resume(std::uint32_t index) noexcept {
        catch_up(pairs[index]);
        pairs.make_due(index);
        observers[pairs[index].observer].unskip(pairs[index].target.index);
        return pairs[index];
    }

    void resume_pairs_of(std::uint32_t observer) noexcept {
        for (const auto entry : pairs.of(observer)) resume(entry.pair);
    }

    void resume_all() noexcept {
        for (std::uint32_t i = 0; i < observers.slot_count(); ++i) resume_pairs_of(i);
    }

    /// It is resumed. Null when either member is stale, or at the limit.
    [[nodiscard]] Pair<Vec>* find_or_add_pair(ObserverHandle observer, TargetHandle target) {
        if (!contains(observer, target)) return nullptr;
        forget_removed_targets();
        const std::uint32_t index = pairs.find(observer.index, target.index);
        if (index != no_index) return &resume(index);
        if (pairs.size() >= max_pairs()) {
            stats.over_limit = true;
            return nullptr;
        }
        return &pairs[pairs.add({observer.index, target, 1, 1, target ? targets[target.index].id() : no_id})];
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

    void hand_out(PendingRay<Vec> pending, const Ray<Vec>& ray) {
        pending.ticket = this->next_ticket++;
        pending.frames_out = 0;
        this->requests.push_back({pending.ticket, ray});
        this->rays.push_back(pending);
    }

    void queue_events(Pair<Vec>& pair) {
        if (!wary::any(pair.events)) return;
        this->queued.push_back({observers.handle_at(pair.observer), pair.target,
                                observers[pair.observer].id(), pair.target_id,
                                std::exchange(pair.events, {})});
    }

    /// `wary::apply`, for a pair that has been resumed.
    template <class News>
    void apply(Pair<Vec>& pair, const News& news) {
        const AwarenessStep<Vec> step =
            wary::apply(pair.awareness, tuning_of(pair.observer).senses.awareness, news);
        const Memory<Vec>& memory = step.state.memory;
        if (!memory.known || !detail::coincide(memory.position, pair.awareness.memory.position)) {
            pair.is_unconfirmed = false;
        }
        pair.awareness = step.state;
        pair.awareness.unconscious = false;  // his record holds that once, for all his pairs
        queue_events(pair);
        pair.events = step.events;
        queue_events(pair);
    }

    /// With the normal events, in one pass however many have gone.
    void forget_removed_targets() {
        if (!std::exchange(has_removed_targets, false)) return;
        for (std::uint32_t i = 0; i < observers.slot_count(); ++i) {
            pairs.erase_if(i, [&](std::uint32_t index) {
                const bool has_gone = pairs[index].target && !targets.contains(pairs[index].target);
                if (has_gone) apply(resume(index), Forget{});
                return has_gone;
            });
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return sizeof(*this) + observers.bytes() + targets.bytes() + pairs.bytes() + broad_phase.bytes() +
               noise_grid.bytes() +
               detail::heap_bytes(this->noises, this->sounds, this->rays, this->requests, this->queued,
                                  tunings.others, tunings.reaches, events, flags, demands, spheres, order);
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
