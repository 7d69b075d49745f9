#pragma once

// What the caller tells a crowd between frames.

#include <wary/detail/crowd/state.hpp>

namespace wary::detail {

/// Brings a pair up to the clock, before a change that needs a new look.
template <class Vec>
Pair<Vec>& wake(CrowdState<Vec>& crowd, std::uint32_t observer, Entry& entry) {
    Pair<Vec>& pair = crowd.pairs[entry.pair];
    crowd.queue(crowd.observers.handle_at(observer), pair, pair.coast(crowd.rules_of(observer), crowd.clock));
    crowd.make_due(observer, entry);
    return pair;
}

template <class Vec>
void wake_all(CrowdState<Vec>& crowd) {
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        for (Entry& entry : crowd.entries.of(i)) detail::wake(crowd, i, entry);
    }
}

/// Puts `Observer::tuning` in force. The time until now counts under the old one.
template <class Vec>
void adopt_tuning(CrowdState<Vec>& crowd, std::uint32_t observer) {
    if (crowd.watches[observer].tuning == crowd.observers[observer].tuning) return;
    for (Entry& entry : crowd.entries.of(observer)) detail::wake(crowd, observer, entry);
    crowd.watches[observer].tuning = crowd.observers[observer].tuning;
}

/// Stores the result of `wary::apply` on a pair that has been woken.
template <class Vec>
void take_step(CrowdState<Vec>& crowd, std::uint32_t observer, Pair<Vec>& pair,
               const AwarenessStep<Vec>& step) {
    pair.awareness = step.state;
    pair.awareness.unconscious = false;
    if (!pair.awareness.threat.seen) pair.rate = 0;
    crowd.queue(crowd.observers.handle_at(observer), pair, step.events);
}

template <class Vec, class News>
void apply_to_pair(CrowdState<Vec>& crowd, std::uint32_t observer, Pair<Vec>& pair, const News& news) {
    detail::take_step(crowd, observer, pair, wary::apply(pair.awareness, crowd.rules_of(observer), news));
}

/// The rules take a stimulus with no id for a stone or a trap, so a target that has none borrows one.
template <class Vec>
void apply_to_pair(CrowdState<Vec>& crowd, std::uint32_t observer, Pair<Vec>& pair, Stimulus<Vec> stimulus) {
    const bool borrows_id = pair.target && stimulus.source == no_id;
    if (borrows_id) stimulus.source = 0;
    AwarenessStep<Vec> step = wary::apply(pair.awareness, crowd.rules_of(observer), stimulus);
    if (borrows_id) step.state.memory.target = no_id;
    detail::take_step(crowd, observer, pair, step);
}

/// Erases some of an observer's pairs, with the events of forgetting them.
template <class Vec, class Test>
void forget_pairs(CrowdState<Vec>& crowd, std::uint32_t observer, Test&& has_gone) {
    crowd.entries.erase_if(observer, [&](Entry& entry) {
        if (!has_gone(crowd.pairs[entry.pair].target)) return false;
        detail::apply_to_pair(crowd, observer, detail::wake(crowd, observer, entry), Forget{});
        crowd.pairs.erase(entry.pair);
        return true;
    });
}

/// It takes one pass, however many targets have gone.
template <class Vec>
void forget_removed_targets(CrowdState<Vec>& crowd) {
    if (!std::exchange(crowd.has_removed_targets, false)) return;
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        detail::forget_pairs(crowd, i,
                             [&](TargetHandle target) { return target && !crowd.targets.contains(target); });
    }
}

template <class Vec>
ObserverHandle add_observer(CrowdState<Vec>& crowd, const Observer<Vec>& observer,
                            const NotDeduced<std::optional<GuardRecord<Vec>>>& guard = {},
                            const NotDeduced<std::optional<CameraRecord<Vec>>>& camera = {}) {
    const ObserverHandle handle = crowd.observers.add(observer);
    crowd.fit_to_observers();
    if (!handle) return handle;
    crowd.watches[handle.index] = {crowd.clock, crowd.clock, observer.tuning};
    crowd.guards.set(handle.index, guard);
    crowd.cameras.set(handle.index, camera);
    if (GuardRecord<Vec>* added = crowd.guards.find(handle.index))
        added->queued.reserve(8);  // So that a frame need not allocate.
    return handle;
}

/// A new pair knows nothing as of `since`. Null when either member is stale, or at the limit of pairs.
template <class Vec>
Entry* find_or_add_entry(CrowdState<Vec>& crowd, ObserverHandle observer, TargetHandle target, double since) {
    if (!crowd.contains(observer, target)) return nullptr;
    detail::forget_removed_targets(crowd);
    detail::adopt_tuning(crowd, observer.index);
    if (Entry* entry = crowd.entries.find(observer.index, target.index)) return entry;
    if (crowd.pairs.size() >= crowd.max_pairs()) {
        crowd.stats.over_limit = true;
        return nullptr;
    }
    Pair<Vec> pair;
    pair.target = target;
    pair.target_id = target ? crowd.targets[target.index].target.id : no_id;
    pair.was_hostile = target && crowd.is_watching(observer.index, target.index);
    pair.looked_at = pair.stepped_at = since;
    return &crowd.entries.insert(observer.index, {target.index, crowd.pairs.add(pair), crowd.clock});
}

/// The pair is added if need be, and woken. Null when that cannot be done.
template <class Vec>
Pair<Vec>* wake_pair(CrowdState<Vec>& crowd, ObserverHandle observer, TargetHandle target) {
    Entry* entry = detail::find_or_add_entry(crowd, observer, target, crowd.clock);
    return entry != nullptr ? &detail::wake(crowd, observer.index, *entry) : nullptr;
}

template <class Vec>
TargetHandle find_target(const CrowdState<Vec>& crowd, Id id) noexcept {
    if (id == no_id) return {};
    return crowd.targets.find_if([id](const TargetRecord<Vec>& record) { return record.target.id == id; });
}

/// Returns a function that does what `find_target` does, for many ids. It is good while `crowd.batch` is.
template <class Vec>
auto index_targets(CrowdState<Vec>& crowd) {
    const auto key_of = [&crowd](std::uint32_t i) { return std::pair(crowd.targets[i].target.id, i); };
    std::vector<std::uint32_t>& batch = crowd.batch;
    batch.clear();
    crowd.targets.for_each([&](std::uint32_t i, const TargetRecord<Vec>& /*record*/) { batch.push_back(i); });
    std::sort(batch.begin(), batch.end(), [&](auto a, auto b) { return key_of(a) < key_of(b); });
    return [&crowd, &batch, key_of](Id id) {
        const auto at =
            std::partition_point(batch.begin(), batch.end(), [&](auto i) { return key_of(i).first < id; });
        return id != no_id && at != batch.end() && key_of(*at).first == id ? crowd.targets.handle_at(*at)
                                                                           : TargetHandle{};
    };
}

/// News may name its source by handle, by id, or both. This fills in what is missing. It returns false when
/// the two disagree, or name no target in the crowd.
template <class Vec>
bool identify(const CrowdState<Vec>& crowd, TargetHandle& handle, Id& id, Kind& kind) noexcept {
    if (!handle) handle = detail::find_target(crowd, id);
    if (!handle) return id == no_id;
    if (!crowd.targets.contains(handle)) return false;
    const Target<Vec>& target = crowd.targets[handle.index].target;
    if (kind == 0) kind = target.kind;
    if (id == no_id) id = target.id;
    return id == target.id;
}

/// False when the observer is unconscious, or there can be no such pair.
template <class Vec, class News>
bool tell(CrowdState<Vec>& crowd, ObserverHandle observer, TargetHandle target, const News& news) {
    const bool is_conscious =
        crowd.observers.contains(observer) && !crowd.watches[observer.index].unconscious;
    Pair<Vec>* pair = is_conscious ? detail::wake_pair(crowd, observer, target) : nullptr;
    if (pair == nullptr) return false;
    detail::apply_to_pair(crowd, observer.index, *pair, news);
    if constexpr (std::is_same_v<News, Progress>) pair->is_followed = news == Progress::finished;
    return true;
}

template <class Vec>
bool set_unconscious(CrowdState<Vec>& crowd, ObserverHandle observer, bool unconscious) {
    if (!crowd.observers.contains(observer)) return false;
    crowd.watches[observer.index].unconscious = unconscious;
    if (!unconscious) return true;
    detail::forget_removed_targets(crowd);
    for (Entry& entry : crowd.entries.of(observer.index)) {
        detail::apply_to_pair(crowd, observer.index, detail::wake(crowd, observer.index, entry), KnockOut{});
    }
    return true;
}

}  // namespace wary::detail
