#pragma once

// How guards carry out the crowd's moves. In an engine, this is the character controller. It touches only the
// crowd, so the test kit can use it too.

#include <wary/crowd.hpp>

#include <algorithm>
#include <optional>
#include <vector>

#include "level/navigation.hpp"

namespace level {

inline constexpr float patrol_speed = 1.4f;
inline constexpr float investigate_speed = 1.7f;
inline constexpr float chase_speed = 2.9f;
inline constexpr float turn_radians_a_second = 5;

struct Legs {
    wary::ObserverHandle guard{};
    std::optional<wary::Command<Vec>> move{};  ///< The move that is being carried out.
    std::optional<Vec> corner{};               ///< The next point on its path.
    float held_seconds = 0;                    ///< The time left in which the guard must stand still.
};

/// A searcher hurries to where the thief was, and then slows down to look.
inline float speed_of(const wary::Melee<Vec>& melee) {
    const bool hurries = melee.phase == wary::Phase::search && melee.progress == wary::Progress::on_the_way;
    if (melee.phase == wary::Phase::chase || hurries) return chase_speed;
    return melee.phase == wary::Phase::patrol ? patrol_speed : investigate_speed;
}

/// Takes one step along the guard's move, and tells the crowd if the move has ended.
inline void take_step(wary::Crowd<Vec>& crowd, Legs& legs, float dt) {
    for (const wary::Command<Vec>& command : crowd.commands(legs.guard)) {
        if (command.order == wary::Order::move) legs = {legs.guard, command, {}, legs.held_seconds};
        if (command.order == wary::Order::stop) legs.move.reset();
    }
    legs.held_seconds = std::max(legs.held_seconds - dt, 0.f);
    crowd.set_can_move(legs.guard, legs.held_seconds == 0);
    if (!legs.move || legs.held_seconds > 0) return;

    Vec& position = crowd.find(legs.guard)->eye.position;
    const Vec goal = legs.move->position;
    if (!legs.corner || glm::distance(position, *legs.corner) < 0.1f)
        legs.corner = navigation().next(position, goal);
    if (!legs.corner || glm::distance(position, goal) < 0.1f) {
        const wary::Mark end = legs.corner ? wary::Mark::arrived : wary::Mark::failed;
        crowd.apply(legs.guard, wary::Notify{legs.move->action, end});
        legs.move.reset();
        return;
    }
    const Vec way = *legs.corner - position;
    position =
        slide(position, way * std::min(speed_of(crowd.melee(legs.guard)) * dt / glm::length(way), 1.f));
}

/// Call it after each update.
inline void move_guards(wary::Crowd<Vec>& crowd, std::vector<Legs>& all_legs, float dt) {
    for (Legs& legs : all_legs) {
        take_step(crowd, legs, dt);
        const wary::Phase phase = crowd.melee(legs.guard).phase;
        if (phase == wary::Phase::suspended) continue;
        wary::Eye<Vec>& eye = crowd.find(legs.guard)->eye;
        eye.facing = turned_toward(eye.facing, crowd.facing(legs.guard), turn_radians_a_second * dt);
        if (phase == wary::Phase::patrol) continue;

        // Guards who have come to the same place make room for each other.
        for (const Legs& other : all_legs) {
            const Vec apart = eye.position - crowd.find(other.guard)->eye.position;
            if (apart == Vec(0) || glm::length(apart) > 1 || crowd.awareness(other.guard).unconscious)
                continue;
            eye.position = slide(eye.position, glm::normalize(apart) * dt);
            legs.corner.reset();
        }
    }
}

}  // namespace level
