#pragma once

// One frame of the game, as JSON for the page to draw.

#include <wary/draw.hpp>

#include <array>
#include <string>
#include <vector>

#include "playground/json.hpp"
#include "playground/why.hpp"

namespace playground {

/// All that `wary::draw` gives for one watcher.
struct Drawing {
    Json cone;
    Json lead;
    Json route;
    std::vector<Json> memories;
    wary::Alert alert = wary::Alert::unaware;
    float meter = 0;
};

inline Drawing drawing_of(const level::World& world, const level::Watcher& watcher) {
    Drawing drawing;
    wary::Pen<Vec> pen;
    pen.cast = [](const wary::Ray<Vec>& ray) { return level::physics().cast(ray); };
    pen.view = [&](auto /*who*/, wary::Span<const Vec> outline, wary::Alert /*alert*/) {
        drawing.cone = Json::array(outline);
    };
    pen.meter = [&](auto /*who*/, Vec /*eye*/, float level, wary::Alert alert) {
        drawing.meter = level;
        drawing.alert = alert;
    };
    pen.lead = [&](auto /*who*/, Vec /*eye*/, const wary::Lead<Vec>& lead) { drawing.lead = lead.position; };
    pen.memory = [&](auto /*who*/, const wary::Memory<Vec>& memory, wary::Alert /*alert*/) {
        drawing.memories.emplace_back(memory.position);
    };
    pen.route = [&](auto /*who*/, wary::Span<const wary::Waypoint<Vec>> route, std::size_t /*next*/) {
        drawing.route = Json::array(route, [](const wary::Waypoint<Vec>& stop) { return stop.position; });
    };
    wary::draw(world.crowd, watcher.handle, pen);
    return drawing;
}

inline Json watcher_json(const Session& session, std::size_t index) {
    const level::World& world = session.world;
    const level::Watcher watcher = session.watcher(index);
    const wary::Melee<Vec> melee = world.melee(watcher);
    const bool is_out = world.of_thief(watcher).unconscious;
    const Drawing drawing = drawing_of(world, watcher);
    const Why why = why_of(session, index);
    const auto row_json = [](const auto& row) { return Json::array(row); };
    return Json::object({{"name", watcher.name},
                         {"isCamera", session.is_camera(index)},
                         {"at", world.eye(watcher).position},
                         {"facing", glm::normalize(world.eye(watcher).facing)},
                         {"cone", drawing.cone},
                         {"lead", drawing.lead},
                         {"route", drawing.route},
                         {"memories", Json::array(drawing.memories)},
                         {"meter", drawing.meter},
                         {"alert", is_out ? "out" : wary::name(drawing.alert)},
                         {"mood", is_out ? "knocked out" : words_for(drawing.alert)},
                         {"status", level::words_for(melee.phase).label},
                         {"armed", melee.weapon_in_hand && !is_out},
                         {"striking", melee.hitbox_on},
                         {"meterForYou", world.of_thief(watcher).threat.level},
                         {"distance", is_out ? Json() : Json(why.distance)},
                         {"verdict", why.verdict},
                         {"news", Json::array(why.news)},
                         {"rows", Json::array(why.rows, row_json)}});
}

/// Of a horde, it describes only the chosen guard.
inline Json watchers_json(const Session& session) {
    std::vector<Json> watchers;
    for (std::size_t i = 0; i < session.watcher_count(); ++i) {
        if (!session.horde || i == session.chosen) watchers.push_back(watcher_json(session, i));
    }
    return Json::array(watchers);
}

inline Json horde_json(const level::World& world, const Horde& horde) {
    const auto guard_json = [&](wary::ObserverHandle guard) {
        const wary::Eye<Vec>& eye = world.crowd.find(guard)->eye;
        return Json::array(
            std::array<Json, 3>{eye.position, eye.facing, wary::name(world.crowd.lead(guard).alert)});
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
                         {"isAtGem", level::is_at_gem(thief)},
                         {"isAtWayOut", level::is_inside(level::way_out, thief.target.position)},
                         {"lock", thief.picked_seconds / level::lock_seconds},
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
                         {"isHunted", level::is_hunted(world)},
                         {"alarm", level::is_alarm_ringing(world) ? Json(world.alarm_cause) : Json()},
                         {"canKnockOut", victim && level::can_knock_out(world, world.guards[*victim])}});
}

/// A reach is how far a guard hears the noise in the open.
inline Json ripples_json(const Session& session) {
    const wary::Hearing& hearing = session.tuning.guard.senses.hearing;
    return Json::array(session.world.ripples, [&](const level::Ripple& ripple) {
        const char* kind = ripple.noise.kind == level::kind::stone ? "stone" : "footsteps";
        const float loud_share = std::max(1 - hearing.min_strength / ripple.noise.loudness, 0.f);
        return Json::object({{"at", ripple.noise.position},
                             {"reach", ripple.noise.radius * hearing.acuity * loud_share},
                             {"kind", ripple.is_shout ? "shout" : kind},
                             {"age", ripple.age}});
    });
}

inline Json frame_json(const Session& session) {
    const level::World& world = session.world;
    const auto line_json = [](const level::Happening& line) {
        return Json::array(std::array<Json, 3>{line.seconds, line.who, line.what});
    };
    return Json::object({{"game", game_json(world)},
                         {"thief", thief_json(world)},
                         {"watchers", watchers_json(session)},
                         {"chosen", session.chosen},
                         {"horde", session.horde ? horde_json(world, *session.horde) : Json()},
                         {"ripples", ripples_json(session)},
                         {"timeline", Json::array(world.timeline, line_json)}});
}

}  // namespace playground
