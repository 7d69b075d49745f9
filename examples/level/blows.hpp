#pragma once

// The thief's blows: a guard who has detected him staggers, and any other is knocked out.

#include "level/guards.hpp"
#include "level/senses.hpp"

namespace level {

inline constexpr float blow_reach = 1.9f;
inline constexpr float knock_out_seconds = 45;

/// The index of the nearest guard whom a blow would reach.
inline std::optional<std::size_t> guard_in_reach(const World& world) {
    std::optional<std::size_t> nearest;
    float reach = blow_reach;
    for (std::size_t i = 0; i < guard_count; ++i) {
        const Vec place = world.guards[i].eye.position;
        const float distance = glm::distance(place, world.thief.target.position);
        if (is_out(world.guards[i]) || distance > reach ||
            is_wall_between(place, world.thief.target.position))
            continue;
        nearest = i;
        reach = distance;
    }
    return nearest;
}

inline bool can_knock_out(const Guard& guard) { return guard.of_thief.alert != wary::Alert::detected; }

/// Applies one signal to his melee, and another to all that he is aware of.
template <class News>
void interrupt(World& world, Guard& guard, wary::Signal signal, News news) {
    obey(world, guard, wary::apply(guard.melee, world.tuning.guard.melee, signal));
    for_each_awareness(guard, [&](wary::Awareness<Vec>& awareness) {
        awareness = wary::apply(awareness, world.mind(), news).state;
    });
}

inline void strike(World& world) {
    Thief& thief = world.thief;
    if (world.since(thief.struck_at) < 0.4f) return;
    thief.struck_at = world.seconds;
    const std::optional<std::size_t> victim = guard_in_reach(world);
    if (!victim) return;

    Guard& guard = world.guards[*victim];
    thief.facing = turned_toward(thief.facing, guard.eye.position - thief.target.position, 4);
    if (can_knock_out(guard)) {
        world.note("thief", "knocks " + guard.name + " out");
        guard.knocked_out_at = world.seconds;
        interrupt(world, guard, wary::Signal::abort, wary::KnockOut{});
        return;
    }
    const bool is_drawing = guard.melee.phase == wary::Phase::equip;
    world.note("thief", "strikes " + guard.name + (is_drawing ? ", who is drawing his sword" : ""));
    obey(world, guard, wary::apply(guard.melee, world.tuning.guard.melee, wary::Signal::hit));
    learn(world, guard,
          wary::apply(guard.of_thief, world.mind(), wary::damage_from(thief.target.position, thief_id)));
}

/// A fallen guard wakes when an ally who has found him gets to him, or in the end by himself.
inline void try_to_wake(World& world, std::size_t index) {
    Guard& guard = world.guards[index];
    const Vec place = guard.eye.position;
    const bool is_helped = std::any_of(world.guards.begin(), world.guards.end(), [&](const Guard& ally) {
        return !is_out(ally) && ally.of_bodies[index].discovery != wary::Discovery::none &&
               glm::distance(ally.eye.position, place) < 1;
    });
    if (!is_helped && world.since(guard.knocked_out_at) < knock_out_seconds) return;

    world.note(guard.name, is_helped ? "is shaken awake" : "comes round");
    interrupt(world, guard, wary::Signal::resume, wary::Wake{});
    for (Guard& ally : world.guards) {
        ally.of_bodies[index] = wary::apply(ally.of_bodies[index], world.mind(), wary::Forget{}).state;
    }
    sound_alarm(world, guard, place, guard.name + " was knocked out");
}

}  // namespace level
