#pragma once

// One frame of the game, as JSON for the page to draw.

#include <array>
#include <string>
#include <vector>

#include "level/game.hpp"
#include "playground/horde.hpp"
#include "playground/json.hpp"
#include "playground/why.hpp"

namespace playground {

using level::Vec;

/// The guards, and then the camera.
inline std::vector<const level::Watcher*> watchers_of(const level::World& world) {
    std::vector<const level::Watcher*> watchers;
    watchers.reserve(level::guard_count + 1);
    for (const level::Guard& guard : world.guards) watchers.push_back(&guard);
    watchers.push_back(&world.camera);
    return watchers;
}

/// `lead` is what he is acting on, which may be a stone. `guard` is null for the camera and the horde.
inline Json watcher_json(const level::World& world, const level::Watcher& watcher, const wary::Vision& vision,
                         const wary::Lead<Vec>& lead, const wary::Explanation& sight,
                         const level::Guard* guard = nullptr) {
    std::array<Vec, 512> buffer{};
    const bool is_out = level::is_out(watcher);
    const bool recalls = lead.alert != wary::Alert::unaware && !lead.visible;
    const Why why = why_of(world, watcher, vision, lead, sight, guard);
    const auto row_json = [](const auto& row) { return Json::array(row); };
    return Json::object(
        {{"name", watcher.name},
         {"isCamera", &watcher == &world.camera},
         {"at", watcher.eye.position},
         {"facing", glm::normalize(watcher.eye.facing)},
         {"cone",
          is_out ? Json() : Json::array(wary::outline(watcher.eye, vision, level::physics(), buffer).points)},
         {"alert", is_out ? "out" : wary::name(lead.alert)},
         {"mood", is_out ? "knocked out" : words_for(lead.alert)},
         {"status", guard != nullptr ? level::words_for(guard->melee.phase).label : ""},
         {"meter", watcher.of_thief.threat.level},
         {"lastKnown", recalls ? Json(lead.position) : Json()},
         {"armed", guard != nullptr && guard->melee.weapon_in_hand && !is_out},
         {"striking", guard != nullptr && guard->melee.hitbox_on},
         {"distance", is_out ? Json() : Json(sight.distance)},
         {"verdict", why.verdict},
         {"news", Json::array(why.news)},
         {"rows", Json::array(why.rows, row_json)}});
}

inline std::vector<Json> watchers_json(const level::World& world) {
    const auto sight_of = [&](const level::Watcher& watcher) {
        return wary::explain(watcher.of_thief, world.mind(), watcher.sighting);
    };
    std::vector<Json> watchers;
    watchers.reserve(level::guard_count + 1);
    for (const level::Guard& guard : world.guards) {
        watchers.push_back(watcher_json(world, guard, world.senses().vision, level::lead_of(world, guard),
                                        sight_of(guard), &guard));
    }
    const level::Watcher& camera = world.camera;
    watchers.push_back(
        watcher_json(world, camera, world.tuning.lens, wary::lead_of(camera.of_thief), sight_of(camera)));
    return watchers;
}

inline Json watcher_json(const level::World& world, const Horde& horde, std::size_t index) {
    const wary::ObserverHandle guard = horde.guards[index];
    const level::Watcher watcher{"guard " + std::to_string(index + 1), horde.crowd.find(guard)->eye,
                                 horde.crowd.awareness(guard, horde.thief)};
    return watcher_json(world, watcher, world.senses().vision, horde.crowd.lead(guard),
                        horde.crowd.explain(guard, horde.thief));
}

inline Json horde_json(const Horde& horde) {
    const auto guard_json = [&](wary::ObserverHandle guard) {
        const wary::Eye<Vec>& eye = horde.crowd.find(guard)->eye;
        return Json::array(
            std::array<Json, 3>{eye.position, eye.facing, wary::name(horde.crowd.lead(guard).alert)});
    };
    return Json::object({{"guards", Json::array(horde.guards, guard_json)},
                         {"cast", horde.rays_cast},
                         {"inView", horde.rays_in_view}});
}

inline Json thief_json(const level::World& world) {
    const level::Thief& thief = world.thief;
    return Json::object({{"at", thief.target.position},
                         {"facing", thief.facing},
                         {"crouching", thief.crouching},
                         {"striking", world.since(thief.struck_at) < 0.2f},
                         {"hurt", world.since(thief.hurt_at) < 0.3f},
                         {"health", thief.health},
                         {"hasGem", thief.has_gem},
                         {"stoneLanding", level::stone_landing(thief)}});
}

inline const char* name(level::Outcome outcome) {
    if (outcome == level::Outcome::playing) return "playing";
    return outcome == level::Outcome::escaped ? "escaped" : "caught";
}

inline Json game_json(const level::World& world) {
    const std::optional<std::size_t> victim = level::guard_in_reach(world);
    return Json::object({{"seconds", world.seconds},
                         {"outcome", name(world.outcome)},
                         {"timesDetected", world.times_detected},
                         {"alarm", level::is_alarm_ringing(world) ? Json(world.alarm_cause) : Json()},
                         {"canKnockOut", victim && level::can_knock_out(world.guards[*victim])}});
}

/// A reach is how far a guard hears the noise in the open.
inline Json ripples_json(const level::World& world) {
    static const char* const kinds[] = {"footsteps", "", "stone", "shout"};  // by level::kind
    return Json::array(world.ripples, [&](const level::Ripple& ripple) {
        return Json::object({{"at", ripple.noise.position},
                             {"reach", ripple.noise.radius * world.senses().hearing.acuity},
                             {"kind", kinds[ripple.noise.kind]},
                             {"age", ripple.age}});
    });
}

inline Json happening_json(const level::Happening& line) {
    return Json::array(std::array<Json, 3>{line.seconds, line.who, line.what});
}

}  // namespace playground
