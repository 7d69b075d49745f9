#pragma once

// What a guard decides, and how he carries out wary's commands.

#include <algorithm>
#include <vector>

#include "level/navigation.hpp"
#include "level/words.hpp"

namespace level {

/// The two cuts of one attack count as one wound.
inline void wound_thief(World& world, const Guard& guard) {
    Thief& thief = world.thief;
    if (world.since(thief.hurt_at) < 1) return;
    thief.hurt_at = world.seconds;
    --thief.health;
    world.note(guard.name, "wounds the thief");
}

inline void obey(World& world, Guard& guard, const wary::MeleeStep<Vec>& step) {
    tell_of_phase(world, guard, step.state.phase);
    guard.melee = step.state;
    for (const wary::Command<Vec>& command : step.commands) {
        if (command.order == wary::Order::move) {
            guard.move = command;
            guard.corner.reset();
        }
        if (command.order == wary::Order::stop) guard.move.reset();
        if (command.order == wary::Order::hitbox_on && command.in_reach) wound_thief(world, guard);
    }
}

/// The places nearest to where he lost the thief. Each guard starts at a different one.
inline std::vector<Vec> places_to_search(const Guard& guard, std::size_t index) {
    if (guard.of_thief.alert != wary::Alert::searching) return {};
    std::vector<Vec> places(std::begin(search_places), std::end(search_places));
    const Vec lost_at = guard.of_thief.memory.position;
    std::sort(places.begin(), places.end(),
              [&](Vec a, Vec b) { return glm::distance(a, lost_at) < glm::distance(b, lost_at); });
    std::swap(places[0], places[index]);
    return places;
}

inline void decide(World& world, std::size_t index, float dt) {
    Guard& guard = world.guards[index];
    guard.of_stones = wary::advance(guard.of_stones, world.mind(), {}, dt).state;
    const std::vector<Vec> places = places_to_search(guard, index);
    const wary::Situation<Vec> situation{guard.eye.position, guard.route, places, true,
                                         world.claims[index].granted};
    obey(world, guard, wary::decide(guard.melee, world.tuning.guard, known_to(guard), situation, dt));
    for_each_awareness(guard, [&](wary::Awareness<Vec>& awareness) {
        awareness = wary::apply(awareness, world.mind(), guard.melee).state;
    });
}

/// He stands still to shout, which gives the thief a start.
inline constexpr float shout_seconds = 0.8f;

/// He hurries to where the thief was, and then slows down to look.
inline float speed_of(const wary::Melee<Vec>& melee) {
    const bool hurries = melee.phase == wary::Phase::search && melee.progress == wary::Progress::on_the_way;
    if (melee.phase == wary::Phase::chase || hurries) return 2.9f;
    return melee.phase == wary::Phase::patrol ? 1.4f : 1.7f;
}

/// Takes one step along his move, and tells wary if it has ended. Returns the way that he went, or zero.
inline Vec take_step(World& world, Guard& guard, float dt) {
    if (!guard.move || world.since(guard.shouted_at) < shout_seconds) return Vec(0);
    Vec& position = guard.eye.position;
    const Vec goal = guard.move->position;
    if (!guard.corner || glm::distance(position, *guard.corner) < 0.1f) {
        guard.corner = navigation().next(position, goal);
    }
    if (!guard.corner || glm::distance(position, goal) < 0.1f) {
        const wary::Notify end{guard.move->action, guard.corner ? wary::Mark::arrived : wary::Mark::failed};
        guard.move.reset();
        obey(world, guard, wary::apply(guard.melee, world.tuning.guard.melee, end));
        return Vec(0);
    }
    const Vec way = *guard.corner - position;
    position = slide(position, way * std::min(speed_of(guard.melee) * dt / glm::length(way), 1.f));
    return way;
}

/// Where he looks while he stands.
inline Vec attention_of(const Guard& guard, float dt) {
    const Vec facing = guard.eye.facing;
    const wary::Phase phase = guard.melee.phase;
    if (guard.of_thief.alert == wary::Alert::detected) return guard.melee.lead_position - guard.eye.position;
    if (phase == wary::Phase::investigate || phase == wary::Phase::search) {
        return turned_toward(facing, {-facing.y, facing.x}, 1.2f * dt);
    }
    return guard.melee.facing != Vec(0) ? guard.melee.facing : facing;
}

inline void walk(World& world, Guard& guard, float dt) {
    wary::Eye<Vec>& eye = guard.eye;
    const Vec way = take_step(world, guard, dt);
    eye.facing = turned_toward(eye.facing, way != Vec(0) ? way : attention_of(guard, dt), 5 * dt);
    for (const Guard& other : world.guards) {
        const Vec apart = eye.position - other.eye.position;
        if (is_out(other) || apart == Vec(0) || glm::length(apart) > 1) continue;
        eye.position = slide(eye.position, glm::normalize(apart) * dt);
        guard.corner.reset();
    }
}

}  // namespace level
