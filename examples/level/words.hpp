#pragma once

// Plain words for what the guards do, for their labels and the timeline.

#include <utility>

#include "level/world.hpp"

namespace level {

struct PhaseWords {
    const char* label;
    const char* on_entering;  ///< empty when the timeline need not say
};

inline PhaseWords words_for(wary::Phase phase) {
    using wary::Phase;
    switch (phase) {
        case Phase::patrol: return {"patrolling", "returns to his route"};
        case Phase::investigate: return {"investigating", "investigates"};
        case Phase::search: return {"searching", "searches"};
        case Phase::chase: return {"chasing", "gives chase"};
        case Phase::equip: return {"drawing", "draws his sword"};
        case Phase::ready: return {"waiting", "waits for the attack slot"};
        case Phase::attack: return {"attacking", "attacks"};
        case Phase::wait: return {"recovering", ""};
        case Phase::hit: return {"staggering", "staggers"};
        case Phase::sheathe: return {"sheathing", "sheathes his sword"};
        case Phase::back_off: return {"backing off", "backs off"};
        default: return {"knocked out", ""};
    }
}

inline void tell_of_phase(World& world, const Guard& guard, wary::Phase next) {
    // Every attacker passes through `ready`. It is a wait only while another attacks.
    const bool is_brief = next == wary::Phase::ready &&
                          std::none_of(world.guards.begin(), world.guards.end(), [](const Guard& other) {
                              return other.melee.phase == wary::Phase::attack;
                          });
    const std::string words = words_for(next).on_entering;
    if (next != guard.melee.phase && !words.empty() && !is_brief) world.note(guard.name, words);
}

/// Call it before the watcher takes the state that came with the events.
inline void tell_of_events(World& world, const Watcher& watcher, const wary::AwarenessEvents& events) {
    const bool was_calm = wary::severity(watcher.of_thief.alert) < wary::severity(wary::Alert::searching);
    for (const auto& [happened, words] : {std::pair{events.sight_gained && was_calm, "glimpses the thief"},
                                          {events.became_suspicious, "grows suspicious"},
                                          {events.detected, "detects the thief"},
                                          {events.reacquired, "finds the thief"},
                                          {events.sight_lost && was_calm, "loses sight of him"},
                                          {events.search_began, "has lost the thief"},
                                          {events.calmed, "calms down"},
                                          {events.gave_up, "gives up"}}) {
        if (happened) world.note(watcher.name, words);
    }
}

/// Says, now and then, that darkness has saved the thief.
inline void tell_of_shadow(World& world, Watcher& watcher) {
    if (watcher.sighting.verdict != wary::Verdict::too_faint || world.since(watcher.overlooked_at) < 15)
        return;
    if (world.thief.target.light == 1 || is_wall_between(watcher.eye.position, world.thief.target.position))
        return;
    watcher.overlooked_at = world.seconds;
    world.note(watcher.name, "looks right at the thief, and sees only shadow");
}

}  // namespace level
