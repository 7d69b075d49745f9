#pragma once

// What the caller asks a crowd. Each answer is for now, and no question changes the crowd.

#include <wary/detail/crowd/looks.hpp>

namespace wary::detail {

template <class Vec>
Awareness<Vec> awareness_now(const CrowdState<Vec>& crowd, std::uint32_t observer,
                             const Entry& entry) noexcept {
    Pair<Vec> pair = crowd.pairs[entry.pair];
    static_cast<void>(pair.coast(crowd.rules_of(observer), crowd.clock));
    return pair.awareness;
}

template <class Vec>
Awareness<Vec> awareness_of(const CrowdState<Vec>& crowd, ObserverHandle observer,
                            TargetHandle target) noexcept {
    const Entry* entry = crowd.find_entry(observer, target);
    Awareness<Vec> awareness =
        entry != nullptr ? detail::awareness_now(crowd, observer.index, *entry) : Awareness<Vec>{};
    awareness.unconscious = crowd.observers.contains(observer) && crowd.watches[observer.index].unconscious;
    return awareness;
}

/// From the present positions and the pair's last answers.
template <class Vec>
Explanation explain_pair(const CrowdState<Vec>& crowd, ObserverHandle observer,
                         TargetHandle target) noexcept {
    if (!target || !crowd.contains(observer, target) ||
        !crowd.tunings.contains(crowd.observers[observer.index].tuning)) {
        return wary::explain(Threat{}, {}, unmeasured(Verdict::invalid));
    }
    const Observer<Vec>& who = crowd.observers[observer.index];
    const Target<Vec>& body = crowd.targets[target.index].target;
    const Senses& senses = crowd.tunings[who.tuning].guard.senses;
    const Awareness<Vec> awareness = detail::awareness_of(crowd, observer, target);
    const Entry* entry = crowd.find_entry(observer, target);
    const Pair<Vec> pair = entry != nullptr ? crowd.pairs[entry->pair] : Pair<Vec>{};
    const Glance glanced =
        crowd.is_watching(observer.index, target.index)
            ? detail::glance(who.eye, senses.vision, body, awareness.threat.seen, pair.disguise)
            : Glance(Verdict::ignored);
    Sighting sighting = glanced.sighting;
    const bool has_answers = pair.in_view && pair.points == glanced.needs_ray;
    if (sighting.verdict == Verdict::pending &&
        detail::is_done_with(awareness, senses.awareness, body.kind)) {
        sighting.verdict = Verdict::ignored;
    } else if (has_answers) {
        sighting = detail::see_through(glanced, senses.vision, body,
                                       [&](std::size_t point) { return 1 - wide(pair.occlusions[point]); });
    }
    Explanation why = wary::explain(awareness, senses.awareness, sighting);
    if (sighting.factors.clarity_measured) why.ray_age = to_float(crowd.clock - pair.looked_at);
    return why;
}

template <class Vec, class Visit>
void for_each_known(const CrowdState<Vec>& crowd, ObserverHandle observer, Visit& visit) {
    // Each is looked up anew, because the caller may give news to anyone, or remove anyone, in a visit.
    for (std::uint32_t next = 0; crowd.observers.contains(observer);) {
        const std::size_t place = crowd.entries.place_of(observer.index, next);
        if (place == crowd.entries.of(observer.index).size()) return;
        const TargetHandle target = crowd.pairs[crowd.entries.of(observer.index)[place].pair].target;
        const Awareness<Vec> awareness = detail::awareness_of(crowd, observer, target);
        if (!detail::is_free(awareness)) visit(target, awareness);
        if (!target) return;
        next = target.index + 1;
    }
}

/// An awareness to act on. If the last look gave the observer a target's place, the target is where it is
/// now, unless it has teleported since.
template <class Vec>
Awareness<Vec> live_awareness(const CrowdState<Vec>& crowd, std::uint32_t observer,
                              const Entry& entry) noexcept {
    const Pair<Vec>& pair = crowd.pairs[entry.pair];
    Awareness<Vec> state = detail::awareness_now(crowd, observer, entry);
    Memory<Vec>& memory = state.memory;
    const bool is_from_last_look =
        memory.sense == Sense::sight && memory.age <= crowd.clock - pair.looked_at + timing_slack;
    if (!state.threat.seen || !pair.target || memory.age == 0 || !is_from_last_look) return state;
    const Target<Vec>& body = crowd.targets[entry.target].target;
    if (detail::distance(memory.position, body.position) <=
        teleport_share * crowd.tuning_of(observer).range) {
        memory = detail::memory_of_sight(body.position, body.velocity, memory.target, 0, memory.kind,
                                         memory.radius);
    }
    return state;
}

/// The index of the pair that the melee is on, or `no_index`. Of targets that share an id, it is the one
/// nearest to the melee's last lead.
template <class Vec>
std::uint32_t followed_pair(const CrowdState<Vec>& crowd, ObserverHandle observer,
                            const Melee<Vec>& melee) noexcept {
    std::uint32_t followed = no_index;
    double nearest = 2 * far_away;
    for (const Entry& entry : crowd.entries.of(observer.index)) {
        const Pair<Vec>& pair = crowd.pairs[entry.pair];
        if (pair.awareness.alert == Alert::unaware || pair.awareness.memory.target != melee.target) continue;
        const double gap = detail::distance(pair.awareness.memory.position, melee.lead_position);
        if (gap >= nearest || !crowd.contains(observer, pair.target)) continue;
        nearest = gap;
        followed = entry.pair;
    }
    return followed;
}

/// `melee` is null for a game with its own movement.
template <class Vec>
Lead<Vec> best_lead(const CrowdState<Vec>& crowd, ObserverHandle observer, const Focus& focus,
                    const Melee<Vec>* melee, const std::optional<Vec>& feet) noexcept {
    if (!crowd.observers.contains(observer)) return {};
    const Observer<Vec>& who = crowd.observers[observer.index];
    const std::uint32_t followed =
        melee != nullptr ? detail::followed_pair(crowd, observer, *melee) : no_index;
    LeadChooser<Vec> chooser(crowd.tunings[who.tuning].guard.senses.awareness,
                             feet.value_or(who.eye.position), focus);
    for (const Entry& entry : crowd.entries.of(observer.index)) {
        const Pair<Vec>& pair = crowd.pairs[entry.pair];
        if (pair.awareness.alert == Alert::unaware || !crowd.contains(observer, pair.target)) continue;
        Lead<Vec> lead = wary::lead_of(detail::live_awareness(crowd, observer.index, entry));
        if (focus.is_attacking && lead.target == focus.current && entry.pair != followed) continue;
        // A blow needs a visible lead, so in a fight, or at the start of one, only the newest ray counts.
        const bool may_start_fight =
            melee != nullptr && (entry.pair != followed || melee->phase == Phase::patrol);
        const bool has_new_ray = pair.was_clear && (pair.looked_at == crowd.clock || pair.is_looking);
        if (lead.alert == Alert::detected && (pair.is_followed || may_start_fight) && !has_new_ray)
            lead.visible = false;
        chooser.offer(lead);
    }
    return chooser.best();
}

/// Tells each of the observer's pairs how its melee is getting on. Only a change wakes a pair.
template <class Vec>
bool tell_progress(CrowdState<Vec>& crowd, ObserverHandle observer, const Melee<Vec>& melee) {
    if (!crowd.observers.contains(observer)) return false;
    detail::forget_removed_targets(crowd);
    const std::uint32_t followed = detail::followed_pair(crowd, observer, melee);
    for (Entry& entry : crowd.entries.of(observer.index)) {
        Pair<Vec>& pair = crowd.pairs[entry.pair];
        pair.is_followed = false;
        if (entry.pair != followed && pair.awareness.pursuit.progress == Progress::none) continue;
        const Awareness<Vec> before = detail::live_awareness(crowd, observer.index, entry);
        const Melee<Vec> told = entry.pair == followed ? melee : Melee<Vec>{};
        const Awareness<Vec> after = wary::apply(before, crowd.rules_of(observer.index), told).state;
        pair.is_followed =
            entry.pair == followed && melee.phase != Phase::dead && detail::is_following(melee, before);
        if (pair.is_fight()) crowd.make_due(observer.index, entry);
        const auto stage = [](const Awareness<Vec>& state) {
            return std::tuple(state.pursuit.progress, state.pursuit.failed, state.pursuit.retrying,
                              state.discovery);
        };
        if (stage(after) == stage(before)) continue;
        // The live place is not kept, since no ray has found it.
        const Memory<Vec> memory = detail::wake(crowd, observer.index, entry).awareness.memory;
        pair.awareness = after;
        pair.awareness.memory = memory;
    }
    return true;
}

template <class Vec>
CrowdStats stats_of(const CrowdState<Vec>& crowd) noexcept {
    CrowdStats stats = crowd.stats;
    stats.pairs = crowd.pairs.size();
    stats.bytes = crowd.bytes();
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        for (const Entry& entry : crowd.entries.of(i)) {
            const Pair<Vec>& pair = crowd.pairs[entry.pair];
            if (crowd.targets.contains(pair.target)) stats.rays_in_view += count_points(pair.points);
        }
    }
    return stats;
}

}  // namespace wary::detail
