#pragma once

// All that a crowd holds, and the changes to it that can happen at any time.

#include <wary/awareness/choose.hpp>
#include <wary/detail/crowd/broad_phase.hpp>
#include <wary/detail/crowd/pair.hpp>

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

/// An observer who looks in this frame.
struct Turn {
    static constexpr std::uint32_t blind = ~std::uint32_t{0};

    std::uint32_t observer = 0;
    std::uint32_t grid = blind;
    // What the jobs found, for one thread to act on:
    bool has_newcomer = false;
    bool wants_rays = false;
    bool has_changes = false;  ///< events, or pairs to erase
};

/// A pair that wants rays.
struct RayDemand {
    std::uint32_t observer = 0;
    std::uint32_t target = 0;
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
    std::vector<Turn> turns;
    BroadPhase<Vec> broad_phase;
    std::vector<RayDemand> demands;
    std::vector<Sphere> noise_spheres;
    Grid noise_grid;
    std::vector<std::uint32_t> indices;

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

    /// Null when there is none, or either member is stale.
    [[nodiscard]] const Pair<Vec>* find_pair(ObserverHandle observer, TargetHandle target) const noexcept {
        const Pair<Vec>* pair =
            contains(observer, target) ? pairs.find(observer.index, target.index) : nullptr;
        return pair != nullptr && pair->target == target ? pair : nullptr;
    }

    /// Visits the pairs of an observer who may be stale, but none whose target has been removed.
    template <class Visit>
    void for_each_pair(ObserverHandle observer, Visit&& visit) const {
        for (const auto entry : pairs.of(observer.index)) {
            if (contains(observer, pairs[entry].target)) visit(pairs[entry]);
        }
    }

    /// What the caller is told of a pair, which may be null.
    [[nodiscard]] Awareness<Vec> awareness_of(ObserverHandle observer, const Pair<Vec>* pair) const noexcept {
        Awareness<Vec> awareness = pair != nullptr ? detail::confirmed_awareness(*pair) : Awareness<Vec>{};
        awareness.unconscious = observers.contains(observer) && observers[observer.index].unconscious;
        return awareness;
    }

    template <class Visit>
    void for_each_known(ObserverHandle observer, Visit& visit) const {
        // It goes by index, because the caller may give him news while he reads.
        for (std::size_t i = 0; i < pairs.of(observer.index).size(); ++i) {
            const Pair<Vec>& pair = pairs[pairs.of(observer.index)[i]];
            if (!contains(observer, pair.target) || detail::is_blank(pair.awareness)) continue;
            const TargetHandle target = pair.target;
            visit(target, awareness_of(observer, &pair));
        }
    }

    /// With `keeps_current`, no rival counts while he is aware of `current`.
    [[nodiscard]] Lead<Vec> lead(ObserverHandle observer, Id current, bool keeps_current) const noexcept {
        if (!observers.contains(observer)) return {};
        LeadChooser<Vec> chooser(senses_of(observer.index).awareness,
                                 observers[observer.index].observer.eye.position, current);
        Lead<Vec> kept;
        for_each_pair(observer, [&](const Pair<Vec>& pair) {
            const Lead<Vec> offered = wary::lead_of(pair.awareness);
            if (keeps_current && offered.target == current && offered.alert != Alert::unaware) kept = offered;
            chooser.offer(offered);
        });
        return kept.alert != Alert::unaware ? kept : chooser.best();
    }

    bool remove(ObserverHandle observer) {
        if (!observers.remove(observer)) return false;
        pairs.erase_if(observer.index, [](const Pair<Vec>& /*pair*/) { return true; });
        return true;
    }

    bool remove(TargetHandle target) {
        has_removed_targets = has_removed_targets || targets.contains(target);
        return targets.remove(target);
    }

    bool set_disguise(ObserverHandle observer, TargetHandle target, float sight, float sound) {
        if (!target || !is_finite(wide(sight) + wide(sound)) || sight < 0 || sound < 0) return false;
        Pair<Vec>* pair = find_or_add_pair(observer, target);
        if (pair == nullptr) return false;
        pair->disguise = sight;
        pair->sound_disguise = sound;
        return true;
    }

    bool set_unconscious(ObserverHandle observer, bool unconscious) {
        if (!observers.contains(observer)) return false;
        observers[observer.index].unconscious = unconscious;
        observers[observer.index].may_wait = 0;
        return !unconscious ||
               tell_all(observer, [](const Awareness<Vec>& known, const AwarenessProfile& tuning) {
                   return wary::apply(known, tuning, KnockOut{});
               });
    }

    /// Null when either member is stale, or at the limit.
    [[nodiscard]] Pair<Vec>* find_or_add_pair(ObserverHandle observer, TargetHandle target) {
        if (!contains(observer, target)) return nullptr;
        forget_removed_targets();
        if (Pair<Vec>* pair = pairs.find(observer.index, target.index)) return pair;
        if (pairs.size() >= max_pairs()) {
            stats.over_limit = true;
            return nullptr;
        }
        return &pairs.add(observer.index, {target, target ? targets[target.index].id() : no_id});
    }

    /// News may name its source by handle, by id, or both. This fills in what is missing. False when
    /// the two disagree, or name nobody who is here.
    [[nodiscard]] bool identify(TargetHandle& handle, Id& id, Kind& kind) const noexcept {
        if (!handle) handle = targets.find(id);
        if (!handle) return id == no_id;
        if (!targets.contains(handle)) return false;
        if (kind == 0) kind = targets[handle.index].target.kind;
        if (id == no_id) id = targets[handle.index].id();
        return id == targets[handle.index].id();
    }

    void queue(std::size_t observer, const Pair<Vec>& pair, const AwarenessEvents& happened) {
        if (!wary::any(happened)) return;
        this->queued.push_back(
            {observers.handle_at(observer), pair.target, observers[observer].id(), pair.target_id, happened});
    }

    /// Takes the result of `wary::apply` on a pair's awareness.
    void take(std::size_t observer, Pair<Vec>& pair, const AwarenessStep<Vec>& step) {
        const Memory<Vec>& memory = step.state.memory;
        if (!memory.known || !detail::coincide(memory.position, pair.awareness.memory.position)) {
            pair.confirmed.is_behind = false;
        }
        pair.awareness = step.state;
        pair.awareness.unconscious = false;  // his record holds that once, for all his pairs
        queue(observer, pair, step.events);
    }

    /// False when he is unconscious, or there can be no such pair.
    template <class News>
    bool tell(ObserverHandle observer, TargetHandle target, const News& news) {
        const bool is_conscious = observers.contains(observer) && !observers[observer.index].unconscious;
        Pair<Vec>* pair = is_conscious ? find_or_add_pair(observer, target) : nullptr;
        if (pair == nullptr) return false;
        take(observer.index, *pair, wary::apply(pair->awareness, senses_of(observer.index).awareness, news));
        observers[observer.index].may_wait = 0;
        return true;
    }

    /// Gives each of his pairs the result of `apply(awareness, profile)`.
    template <class Apply>
    bool tell_all(ObserverHandle observer, Apply&& apply) {
        if (!observers.contains(observer)) return false;
        forget_removed_targets();
        for (const auto entry : pairs.of(observer.index)) {
            take(observer.index, pairs[entry],
                 apply(pairs[entry].awareness, senses_of(observer.index).awareness));
        }
        return true;
    }

    /// With the normal events, in one pass however many have gone.
    void forget_removed_targets() {
        if (!std::exchange(has_removed_targets, false)) return;
        for (std::size_t i = 0; i < observers.table.size(); ++i) {
            pairs.erase_if(i, [&](Pair<Vec>& pair) {
                if (!pair.target || targets.contains(pair.target)) return false;
                take(i, pair, wary::apply(pair.awareness, senses_of(i).awareness, Forget{}));
                return true;
            });
        }
    }

    /// Nobody waits for his turn in the next frame.
    void give_all_a_turn() noexcept {
        for (std::size_t i = 0; profile.notice_seconds > 0 && i < observers.table.size(); ++i) {
            if (observers.is_live(i)) observers[i].may_wait = 0;
        }
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return sizeof(*this) + observers.bytes() + targets.bytes() + tunings.bytes() + pairs.bytes() +
               broad_phase.bytes() + noise_grid.bytes() +
               detail::heap_bytes(this->noises, this->sounds, this->rays, this->requests, this->queued,
                                  events, turns, demands, noise_spheres, indices);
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
