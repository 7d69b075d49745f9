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

inline void tell_of_phase(World& world, Guard& guard) {
    const wary::Phase phase = world.melee(guard).phase;
    if (std::exchange(guard.told_phase, phase) == phase) return;
    // Being ready is a wait only while another guard attacks.
    const bool is_brief = phase == wary::Phase::ready && !is_any_guard_in(world, wary::Phase::attack);
    const std::string words = words_for(phase).on_entering;
    if (!words.empty() && !is_brief) world.note(guard.name, words);
}

inline void tell_of_thief(World& world, const Watcher& watcher, const wary::AwarenessEvents& events) {
    const wary::Awareness<Vec> known = world.of_thief(watcher);
    const bool is_calm = wary::severity(known.alert) < wary::severity(wary::Alert::searching);
    const bool is_own_search = events.search_began && !known.was_told;
    const bool is_called = events.search_began && known.was_told && known.memory.sense == wary::Sense::report;
    for (const auto& [happened, words] :
         {std::pair{events.sight_gained && is_calm, "glimpses the thief"},
          {events.became_suspicious && is_calm, events.heard ? "hears footsteps" : "grows suspicious"},
          {is_called, "is called to help"},
          {events.detected, "detects the thief"},
          {events.reacquired && !events.detected, "finds the thief"},
          {events.sight_lost && is_calm && !known.unconscious, "loses sight of the thief"},
          {is_own_search, "has lost the thief"},
          {events.calmed && !known.unconscious, "calms down"},
          {events.gave_up && !known.unconscious, "gives up"}}) {
        if (happened) world.note(watcher.name, words);
    }
}

inline void tell_of_stone(World& world, const Watcher& guard) {
    const bool goes = world.crowd.lead(guard.handle, world.melee(guard)).kind == kind::stone;
    world.note(guard.name, goes ? "hears the stone" : "hears the stone, but has a better lead");
}

/// Says, now and then, that darkness has saved the thief.
inline void tell_of_shadow(World& world, Watcher& watcher) {
    const wary::Target<Vec>& thief = world.thief.target;
    if (thief.light == 1 || world.since(watcher.overlooked_at) < 15 ||
        world.crowd.explain(watcher.handle, world.thief.handle).verdict != wary::Verdict::too_faint ||
        is_wall_between(world.eye(watcher).position, thief.position))
        return;
    watcher.overlooked_at = world.seconds;
    world.note(watcher.name, "looks right at the thief, and sees only shadow");
}

}  // namespace level
