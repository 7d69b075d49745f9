#pragma once

// Blows, both ways. The thief's blow staggers a guard who has detected the thief, and knocks any other out.

#include "level/alarm.hpp"

namespace level {

inline constexpr float blow_reach = 1.9f;
inline constexpr float knock_out_seconds = 45;

/// The two cuts of one attack count as one wound.
inline void land_blows(World& world, const Guard& guard) {
    Thief& thief = world.thief;
    for (const wary::Command<Vec>& command : world.crowd.commands(guard.handle)) {
        if (command.order != wary::Order::hitbox_on || !command.in_reach || world.since(thief.hurt_at) < 1)
            continue;
        thief.hurt_at = world.seconds;
        --thief.health;
        world.note(guard.name, "wounds the thief");
    }
}

/// The index of the nearest guard whom a blow would reach.
inline std::optional<std::size_t> guard_in_reach(const World& world) {
    std::optional<std::size_t> nearest;
    float reach = blow_reach;
    for (std::size_t i = 0; i < world.guards.size(); ++i) {
        const Vec place = world.eye(world.guards[i]).position;
        const float distance = glm::distance(place, world.thief.target.position);
        if (is_out(world.guards[i]) || distance > reach ||
            is_wall_between(place, world.thief.target.position))
            continue;
        nearest = i;
        reach = distance;
    }
    return nearest;
}

inline bool can_knock_out(const World& world, const Guard& guard) {
    return world.of_thief(guard).alert != wary::Alert::detected;
}

/// A body lies low, so one in shadow is seen only from close by.
inline void knock_out(World& world, Guard& guard, wary::Id body_id) {
    wary::Target<Vec> body{world.eye(guard).position, body_id};
    body.kind = kind::body;
    body.radius = body_radius;
    body.light = light_at(body.position);
    body.stance = 0.6f;
    guard.body = world.crowd.add_target(body, bodies);
    guard.knocked_out_at = world.seconds;
    world.crowd.apply(guard.handle, wary::KnockOut{});
    world.note("thief", "knocks " + guard.name + " out");
}

inline void strike(World& world) {
    Thief& thief = world.thief;
    if (world.since(thief.struck_at) < 0.4f) return;
    thief.struck_at = world.seconds;
    const std::optional<std::size_t> victim = guard_in_reach(world);
    if (!victim) return;

    Guard& guard = world.guards[*victim];
    thief.facing = turned_toward(thief.facing, world.eye(guard).position - thief.target.position, 4);
    if (can_knock_out(world, guard)) {
        knock_out(world, guard, thief_id + 1 + *victim);
        return;
    }
    const bool is_drawing = world.melee(guard).phase == wary::Phase::equip;
    world.note("thief", "strikes " + guard.name + (is_drawing ? ", who is drawing his sword" : ""));
    world.crowd.apply(guard.handle, wary::Signal::hit);
    world.crowd.apply(guard.handle, thief.handle, wary::damage_from(thief.target.position, thief_id));
}

/// A fallen guard wakes when an ally who has found the body gets to it, or in the end alone.
inline void try_to_wake(World& world, Guard& guard) {
    const Vec place = world.eye(guard).position;
    const bool is_helped = std::any_of(world.guards.begin(), world.guards.end(), [&](const Guard& ally) {
        return world.crowd.awareness(ally.handle, guard.body).discovery != wary::Discovery::none &&
               glm::distance(world.eye(ally).position, place) < 1;
    });
    if (!is_helped && world.since(guard.knocked_out_at) < knock_out_seconds) return;

    world.note(guard.name, is_helped ? "is shaken awake" : "comes round");
    world.crowd.apply(guard.handle, wary::Wake{});
    world.crowd.remove(guard.body);
    guard.body = {};
    ring_alarm(world, guard, guard.name + " was knocked out");
    send_all_to_search(world, place);
}

}  // namespace level
