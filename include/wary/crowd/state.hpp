#pragma once

// All that a crowd holds, and the changes to it that can happen at any time.

#include <wary/awareness/stimuli.hpp>
#include <wary/crowd/budget.hpp>
#include <wary/crowd/cull.hpp>
#include <wary/crowd/flags.hpp>
#include <wary/crowd/flights.hpp>
#include <wary/crowd/pairs.hpp>
#include <wary/crowd/schedule.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

template <class Vec>
struct MadeNoise {
    Noise<Vec> noise{};
    TargetHandle maker{};
};

template <class Vec>
struct CrowdState {
    CrowdProfile profile;

    // What a save holds, less the roster's tunings.
    Roster<Vec> roster;
    Pairs<Vec> pairs;
    Flights<Vec> flights;
    std::vector<MadeNoise<Vec>> noises;  ///< since the last plan
    std::vector<Flight<Vec>> sounds;     ///< in earshot, and waiting for a ray
    std::vector<Flight<Vec>> heard;      ///< answered, and waiting for the frame to resolve
    std::vector<CrowdEvent> queued;      ///< for the next resolve to deliver
    float planned_dt = 0;                ///< 0 unless a plan awaits its resolve

    // What the last frame gave the caller.
    std::vector<RayRequest<Vec>> requests;
    std::vector<CrowdEvent> events;
    CrowdStats stats;

    // Caches and scratch.
    bool has_departures = false;
    bool has_new_teams = false;
    Cull<Vec> cull;
    BallTree noise_tree;
    Flags flags;
    std::vector<std::uint32_t> found;
    std::vector<float> appearances;
    std::vector<Bid> bids;

    [[nodiscard]] std::size_t max_pairs() const noexcept {
        return lesser(profile.max_pairs, max_crowd_pairs);
    }

    ObserverHandle add_observer(const Observer<Vec>& observer) {
        const ObserverHandle handle = roster.observers.add(observer);
        cull.forget_observer(handle.index);
        return handle;
    }

    /// A pair's target may be nobody, but neither member may be stale.
    [[nodiscard]] bool contains(ObserverHandle observer, TargetHandle target) const noexcept {
        return roster.observers.contains(observer) &&
               (target == TargetHandle{} || roster.targets.contains(target));
    }

    [[nodiscard]] const Senses& senses_of(const Pair<Vec>& pair) const noexcept {
        return roster.tuning_of(pair.tuning).senses;
    }

    /// `no_index` when there is none, or either member is stale.
    [[nodiscard]] std::uint32_t find_pair(ObserverHandle observer, TargetHandle target) const noexcept {
        const std::uint32_t index =
            contains(observer, target) ? pairs.find(observer.index, target.index) : no_index;
        return index != no_index && pairs[index].observer == observer && pairs[index].target == target
                   ? index
                   : no_index;
    }

    /// A copy of a pair as it stands now, without ending its rest.
    [[nodiscard]] Pair<Vec> current(std::size_t index) const noexcept {
        Pair<Vec> pair = pairs[index];
        catch_up(pair, senses_of(pair), pairs.clock());
        return pair;
    }

    /// Catches up under the tuning that it rested with, then takes its observer's.
    void refresh(Pair<Vec>& pair) const noexcept {
        catch_up(pair, senses_of(pair), pairs.clock());
        pair.tuning = roster.observers.items[pair.observer.index].tuning;
    }

    /// Ends a pair's rest.
    Pair<Vec>& wake(std::size_t index) noexcept {
        refresh(pairs[index]);
        pairs.visit_now(index);
        return pairs[index];
    }

    /// The pair of two live members, woken, and made if need be. Null at the limit.
    [[nodiscard]] Pair<Vec>* attend(ObserverHandle observer, TargetHandle target) {
        sweep_departed();
        const std::uint32_t index = pairs.find(observer.index, target.index);
        if (index != no_index) return &wake(index);
        if (pairs.size() >= max_pairs()) {
            stats.over_limit = true;
            return nullptr;
        }
        Pair<Vec> pair{observer, target, target ? roster.targets.items[target.index].target.id : no_id};
        pair.rested_at = pairs.clock();
        return &wake(pairs.add(pair));
    }

    /// Whether either member has moved so far since a shot that its answer says nothing.
    [[nodiscard]] bool has_jumped(const Pair<Vec>& pair, const Shot<Vec>& shot) const noexcept {
        const double limit = wide(profile.teleport_share * roster.tuning_of(pair.tuning).range);
        return largest_component(offset(shot.eye, roster.observers.items[pair.observer.index].eye.position)) >
                   limit ||
               largest_component(
                   offset(shot.position, roster.targets.items[pair.target.index].target.position)) > limit;
    }

    void queue(const Pair<Vec>& pair, const AwarenessEvents& happened) {
        if (!any(happened)) return;
        const Id observer_id = roster.observers.items[pair.observer.index].eye.id;
        queued.push_back({pair.observer, pair.target, observer_id, pair.target_id, happened});
    }

    /// Puts the events from `first` on in order of pair. Each pair must appear once at most.
    void sort_queued(std::size_t first) {
        std::sort(queued.data() + first, queued.data() + queued.size(),
                  [](const CrowdEvent& a, const CrowdEvent& b) {
                      return pair_key(a.observer.index, a.target.index) <
                             pair_key(b.observer.index, b.target.index);
                  });
    }

    template <class News>
    void tell(Pair<Vec>& pair, const News& news) {
        const AwarenessStep<Vec> step = wary::apply(pair.awareness, senses_of(pair).awareness, news);
        pair.awareness = step.state;

        queue(pair, step.events);
    }

    /// Erases the pairs of removed members: one pass, however many have gone. Observers forget a
    /// removed target with the normal events.
    void sweep_departed() {
        if (!has_departures) return;
        has_departures = false;
        const std::size_t first = queued.size();
        for (std::size_t i = pairs.size(); i-- > 0;) {
            if (contains(pairs[i].observer, pairs[i].target)) continue;
            if (roster.observers.contains(pairs[i].observer)) tell(wake(i), Forget{});
            pairs.erase(i);
        }
        sort_queued(first);
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return sizeof(*this) + roster.bytes() + pairs.bytes() + cull.bytes() + noise_tree.bytes() +
               heap_bytes(flights.out, noises, sounds, heard, queued, requests, events, found, appearances,
                          bids) +
               flags.bytes();
    }
};

}  // namespace wary::detail
