#pragma once

// The alarm, and what the game makes of the crowd's events. The crowd itself passes on shouts and what the
// camera sees.

#include <algorithm>
#include <string>
#include <vector>

#include "level/words.hpp"

namespace level {

/// A guard stands still for this long to shout, which gives the thief a start.
inline constexpr float shout_seconds = 0.8f;

inline bool is_alarm_ringing(const World& world) { return world.since(world.alarm_at) < 6; }

/// `cause` completes "the alarm rang because".
inline void ring_alarm(World& world, const Watcher& raiser, const std::string& cause) {
    if (!is_alarm_ringing(world)) world.note(raiser.name, "sounds the alarm");
    world.alarm_at = world.seconds;
    world.alarm_cause = cause;
}

inline void send_all_to_search(World& world, Vec place) {
    for (const Guard& guard : world.guards)
        world.crowd.apply(guard.handle, world.thief.handle, wary::search_order(place));
}

/// Searchers try the places nearest to the clue first, and the crowd shares them out.
inline void plan_search(World& world, Vec clue) {
    std::vector<Vec> places(std::begin(search_places), std::end(search_places));
    std::sort(places.begin(), places.end(),
              [&](Vec a, Vec b) { return glm::distance(a, clue) < glm::distance(b, clue); });
    for (const Guard& guard : world.guards) world.crowd.set_search_points(guard.handle, places);
}

inline void react_to_thief(World& world, Watcher& watcher, const wary::CrowdEvent& event) {
    const bool is_camera = watcher.handle == world.camera.handle;
    tell_of_thief(world, watcher, event.events);
    if (event.events.search_began && !is_camera) plan_search(world, world.of_thief(watcher).memory.position);
    if (!event.called_out) return;
    if (is_camera) ring_alarm(world, watcher, "the camera saw you");
    if (!is_camera && world.since(watcher.called_at) > 10) world.note(watcher.name, "shouts");
    watcher.called_at = world.seconds;
    for (Legs& legs : world.legs) {
        if (legs.guard == watcher.handle) legs.held_seconds = shout_seconds;
    }
}

inline void react_to_body(World& world, const Watcher& finder, const Guard& fallen,
                          const wary::AwarenessEvents& events) {
    if (events.became_suspicious) world.note(finder.name, "sees something on the floor");
    if (!events.discovered) return;
    world.note(finder.name, "finds " + fallen.name + "'s body");
    ring_alarm(world, finder, finder.name + " found " + fallen.name + "'s body");
    send_all_to_search(world, world.eye(fallen).position);
}

inline void react(World& world, const wary::CrowdEvent& event) {
    const auto guard = std::find_if(world.guards.begin(), world.guards.end(),
                                    [&](const Guard& each) { return each.handle == event.observer; });
    Watcher& watcher = guard != world.guards.end() ? *guard : world.camera;
    if (event.target == world.thief.handle) react_to_thief(world, watcher, event);
    if (!event.target && event.events.heard) tell_of_stone(world, watcher);
    for (const Guard& fallen : world.guards) {
        if (is_out(fallen) && event.target == fallen.body)
            react_to_body(world, watcher, fallen, event.events);
    }
}

}  // namespace level
