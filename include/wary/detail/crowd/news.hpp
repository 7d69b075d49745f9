#pragma once

// What the caller tells a crowd about its pairs, and asks of them, between frames.

#include <wary/detail/crowd/looks.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace wary::detail {

/// News may name its source by handle, by id, or both. This fills in what is missing. False when the two
/// disagree, or name nobody who is here.
template <class Vec>
[[nodiscard]] bool identify(const CrowdState<Vec>& crowd, TargetHandle& handle, Id& id, Kind& kind) noexcept {
    if (!handle) handle = crowd.targets.find(id);
    if (!handle) return id == no_id;
    if (!crowd.targets.contains(handle)) return false;
    const Target<Vec>& target = crowd.targets[handle.index].target;
    if (kind == 0) kind = target.kind;
    if (id == no_id) id = target.id;
    return id == target.id;
}

/// False when he is unconscious, or there can be no such pair.
template <class Vec, class News>
bool tell(CrowdState<Vec>& crowd, ObserverHandle observer, TargetHandle target, const News& news) {
    const bool is_conscious =
        crowd.observers.contains(observer) && !crowd.observers[observer.index].unconscious;
    Pair<Vec>* pair = is_conscious ? crowd.find_or_add_pair(observer, target) : nullptr;
    if (pair != nullptr) crowd.apply(*pair, news);
    return pair != nullptr;
}

template <class Vec>
bool tell_progress(CrowdState<Vec>& crowd, ObserverHandle observer, const Melee<Vec>& melee) {
    if (!crowd.observers.contains(observer)) return false;
    crowd.forget_removed_targets();
    for (const auto entry : crowd.pairs.of(observer.index)) {
        if (crowd.pairs[entry.pair].awareness.alert != Alert::unaware) {
            crowd.apply(crowd.wake(entry.pair), melee);
        }
    }
    return true;
}

template <class Vec>
bool set_unconscious(CrowdState<Vec>& crowd, ObserverHandle observer, bool unconscious) {
    if (!crowd.observers.contains(observer)) return false;
    crowd.observers[observer.index].unconscious = unconscious;
    if (!unconscious) return true;
    crowd.forget_removed_targets();
    for (const auto entry : crowd.pairs.of(observer.index)) {
        Pair<Vec>& pair = crowd.wake(entry.pair);
        crowd.apply(pair, KnockOut{});
        detail::leave_view(pair);
        crowd.note_out_of_view(pair);
    }
    return true;
}

template <class Vec>
bool set_disguise(CrowdState<Vec>& crowd, ObserverHandle observer, TargetHandle target, float sight,
                  float sound) {
    if (!target || !is_finite(wide(sight) + wide(sound)) || sight < 0 || sound < 0) return false;
    Pair<Vec>* pair = crowd.find_or_add_pair(observer, target);
    if (pair == nullptr) return false;
    pair->disguise = sight;
    pair->sound_disguise = sound;
    return true;
}

template <class Vec>
[[nodiscard]] Awareness<Vec> awareness_of(const CrowdState<Vec>& crowd, ObserverHandle observer,
                                          TargetHandle target) noexcept {
    const std::uint32_t index = crowd.find_pair(observer, target);
    Awareness<Vec> awareness =
        index != no_index ? detail::confirmed_awareness(crowd.current(index)) : Awareness<Vec>{};
    awareness.unconscious = crowd.observers.contains(observer) && crowd.observers[observer.index].unconscious;
    return awareness;
}

/// From the present positions and the pair's last answers. The observer is live.
template <class Vec>
[[nodiscard]] Sighting sighting_of(const CrowdState<Vec>& crowd, ObserverHandle observer,
                                   TargetHandle target) noexcept {
    if (!crowd.targets.contains(target)) return unmeasured(Verdict::invalid);
    const std::uint32_t index = crowd.find_pair(observer, target);
    const Pair<Vec> pair = index != no_index ? crowd.pairs[index] : Pair<Vec>{observer.index, target};
    return detail::with_answers(detail::glance_at(crowd, pair), crowd.senses_of(observer.index).vision,
                                crowd.targets[target.index].target, pair.walls);
}

template <class Vec, class Visit>
void for_each_known(const CrowdState<Vec>& crowd, ObserverHandle observer, Visit& visit) {
    // The list is read anew each time, because the caller may give news to anyone while he visits.
    for (std::size_t i = 0; i < crowd.pairs.of(observer.index).size(); ++i) {
        const TargetHandle target = crowd.pairs[crowd.pairs.of(observer.index)[i].pair].target;
        Awareness<Vec> awareness = detail::awareness_of(crowd, observer, target);
        const bool unconscious = std::exchange(awareness.unconscious, false);
        if (detail::is_blank(awareness)) continue;
        awareness.unconscious = unconscious;
        visit(target, std::as_const(awareness));
    }
}

/// With `keeps_current`, no rival counts while he is aware of `current`.
template <class Vec>
[[nodiscard]] Lead<Vec> best_lead(const CrowdState<Vec>& crowd, ObserverHandle observer, Id current,
                                  bool keeps_current) noexcept {
    if (!crowd.observers.contains(observer)) return {};
    LeadChooser<Vec> chooser(crowd.senses_of(observer.index).awareness,
                             crowd.observers[observer.index].observer.eye.position, current);
    for (const auto entry : crowd.pairs.of(observer.index)) {
        const Pair<Vec>& pair = crowd.pairs[entry.pair];
        if (pair.awareness.alert == Alert::unaware || !crowd.contains(observer, pair.target)) continue;
        const Lead<Vec> lead = wary::lead_of(
            pair.stepped_at == crowd.pairs.clock() ? pair.awareness : crowd.current(entry.pair).awareness);
        if (keeps_current && lead.target == current && lead.alert != Alert::unaware) return lead;
        chooser.offer(lead);
    }
    return chooser.best();
}

template <class Vec>
[[nodiscard]] CrowdStats stats_of(const CrowdState<Vec>& crowd) noexcept {
    CrowdStats stats = crowd.stats;
    stats.pairs = crowd.pairs.size();
    stats.bytes = crowd.bytes();
    for (std::size_t i = 0; i < crowd.observers.table.size(); ++i) {
        for (const auto entry : crowd.pairs.of(i)) {
            const Pair<Vec>& pair = crowd.pairs[entry.pair];
            if (!pair.is_in_view() || !crowd.targets.contains(pair.target)) continue;
            const Glance glanced = detail::glance_at(crowd, pair);
            if (glanced.sighting.verdict == Verdict::pending) {
                stats.rays_in_view += count_points(glanced.needs_ray);
            }
        }
    }
    return stats;
}

}  // namespace wary::detail
