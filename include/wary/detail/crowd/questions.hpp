#pragma once

// What the caller asks a crowd between frames. No question ends a pair's rest.

#include <wary/detail/crowd/state.hpp>

namespace wary::detail {

template <class Vec>
[[nodiscard]] Awareness<Vec> awareness_of(const CrowdState<Vec>& crowd, ObserverHandle observer,
                                          TargetHandle target) noexcept {
    const Pair<Vec>* pair = crowd.find_pair(observer, target);
    Awareness<Vec> awareness =
        pair != nullptr ? crowd.current(*pair).confirmed_awareness() : Awareness<Vec>{};
    awareness.unconscious = crowd.observers.contains(observer) && crowd.observers[observer.index].unconscious;
    return awareness;
}

/// From the present positions and the pair's last answers. The observer is live.
template <class Vec>
[[nodiscard]] Sighting sighting_of(const CrowdState<Vec>& crowd, ObserverHandle observer,
                                   TargetHandle target) noexcept {
    if (!crowd.targets.contains(target)) return unmeasured(Verdict::invalid);
    const Pair<Vec>* known = crowd.find_pair(observer, target);
    const Pair<Vec> pair = known != nullptr ? *known : Pair<Vec>{observer.index, target};
    return crowd.looker(pair).with_answers(pair, crowd.looker(pair).glance(pair));
}

template <class Vec, class Visit>
void for_each_known(const CrowdState<Vec>& crowd, ObserverHandle observer, Visit& visit) {
    // Each is looked up anew, because the caller may give news to anyone, or remove him, while he visits.
    for (auto entry = crowd.pairs.first_from(observer.index, 0); entry.pair != no_index;
         entry = crowd.pairs.first_from(observer.index, entry.target + 1)) {
        const TargetHandle target = crowd.pairs[entry.pair].target;
        const Awareness<Vec> awareness = detail::awareness_of(crowd, observer, target);
        Awareness<Vec> awake = awareness;
        awake.unconscious = false;
        if (!detail::is_blank(awake)) visit(target, awareness);
        if (!target) return;
    }
}

template <class Vec>
[[nodiscard]] Lead<Vec> best_lead(const CrowdState<Vec>& crowd, ObserverHandle observer,
                                  const Focus& focus) noexcept {
    if (!crowd.observers.contains(observer)) return {};
    LeadChooser<Vec> chooser(crowd.tuning_of(observer.index).senses.awareness,
                             crowd.observers[observer.index].observer.eye.position, focus);
    for (const auto entry : crowd.pairs.of(observer.index)) {
        const Pair<Vec>& pair = crowd.pairs[entry.pair];
        if (pair.awareness.alert == Alert::unaware || !crowd.contains(observer, pair.target)) continue;
        const bool is_resting = pair.stepped_at != crowd.pairs.clock();  // only then is it worth a copy
        chooser.offer(wary::lead_of(is_resting ? crowd.current(pair).awareness : pair.awareness));
    }
    return chooser.best();
}

template <class Vec>
[[nodiscard]] CrowdStats stats_of(const CrowdState<Vec>& crowd) noexcept {
    CrowdStats stats = crowd.stats;
    stats.pairs = crowd.pairs.size();
    stats.bytes = crowd.bytes();
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        for (const auto entry : crowd.pairs.of(i)) {
            const Pair<Vec>& pair = crowd.pairs[entry.pair];
            if (!pair.is_in_view() || !crowd.targets.contains(pair.target)) continue;
            const Glance glanced = crowd.looker(pair).glance(pair);
            if (glanced.sighting.verdict == Verdict::pending)
                stats.rays_in_view += count_points(glanced.needs_ray);
        }
    }
    return stats;
}

}  // namespace wary::detail
