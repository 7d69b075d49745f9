#pragma once

// What the guards and the camera see and hear, and how they pass it on.

#include <optional>
#include <string>

#include "level/navigation.hpp"
#include "level/words.hpp"

namespace level {

inline constexpr float shout_radius = 12;

inline bool is_alarm_ringing(const World& world) { return world.since(world.alarm_at) < 6; }

/// Sends every guard to search at `place`. `cause` completes "the alarm rang because".
inline void sound_alarm(World& world, const Watcher& raiser, Vec place, const std::string& cause) {
    if (!is_alarm_ringing(world)) world.note(raiser.name, "sounds the alarm");
    world.alarm_at = world.seconds;
    world.alarm_cause = cause;
    for (Guard& guard : world.guards) {
        guard.of_thief = wary::apply(guard.of_thief, world.mind(), wary::search_order(place, thief_id)).state;
    }
}

/// Whether any guard, or the camera, has the thief at the highest alert.
inline bool is_detected(const World& world) {
    const auto detects = [](const Watcher& watcher) {
        return watcher.of_thief.alert == wary::Alert::detected;
    };
    return detects(world.camera) || std::any_of(world.guards.begin(), world.guards.end(), detects);
}

inline void learn(World& world, Watcher& watcher, const wary::AwarenessStep<Vec>& step) {
    tell_of_events(world, watcher, step.events);
    watcher.of_thief = step.state;
}

inline void watch_for_thief(World& world, Watcher& watcher, const wary::Senses& senses, float dt) {
    const auto step =
        wary::perceive(watcher.of_thief, senses, watcher.eye, world.thief.target, physics(), dt);
    watcher.sighting = step.sighting;
    tell_of_shadow(world, watcher);
    learn(world, watcher, {step.state, step.events});
}

/// A body lies low, so one in shadow is seen only from close by.
inline void watch_for_bodies(World& world, Guard& guard, float dt) {
    for (std::size_t i = 0; i < guard_count; ++i) {
        const Guard& fallen = world.guards[i];
        if (!is_out(fallen)) continue;
        wary::Target<Vec> body{fallen.eye.position, static_cast<wary::Id>(first_body_id + i)};
        body.kind = kind::body;
        body.radius = body_radius;
        body.light = light_at(body.position);
        body.stance = 0.6f;
        const auto step = wary::perceive(guard.of_bodies[i], world.senses(), guard.eye, body, physics(), dt);
        guard.of_bodies[i] = step.state;
        if (step.events.became_suspicious) world.note(guard.name, "sees something on the floor");
        if (!step.events.discovered) continue;
        world.note(guard.name, "finds " + fallen.name + "'s body");
        sound_alarm(world, guard, body.position, guard.name + " found " + fallen.name + "'s body");
    }
}

inline void listen(World& world, Guard& guard, const wary::Noise<Vec>& noise) {
    const bool is_stone = noise.kind == kind::stone;
    const wary::Sound<Vec> sound = wary::hear(guard.eye.position, world.senses().hearing, noise, physics());
    guard.last_noise = {noise.kind, sound.audibility, world.seconds};

    wary::Awareness<Vec>& awareness = is_stone ? guard.of_stones : guard.of_thief;
    const auto step = wary::apply(awareness, world.mind(), sound.stimulus);
    awareness = step.state;
    if (step.events.became_suspicious)
        world.note(guard.name, is_stone ? "hears the stone" : "hears footsteps");
}

inline bool has_thief_in_sight(const Watcher& watcher) {
    return watcher.of_thief.alert == wary::Alert::detected && watcher.of_thief.threat.seen;
}

/// A guard who has the thief in sight tells all who can hear him.
inline void shout(World& world, Guard& guard) {
    if (!has_thief_in_sight(guard) || world.since(guard.shouted_at) < 4) return;
    guard.shouted_at = world.seconds;
    const wary::Noise<Vec> cry{guard.eye.position, shout_radius, 1, wary::no_id, kind::shout};
    world.ripples.push_back({cry});
    for (Guard& ally : world.guards) {
        const wary::Sound<Vec> sound = wary::hear(ally.eye.position, world.senses().hearing, cry, physics());
        if (&ally == &guard || sound.audibility != wary::Audibility::heard) continue;
        const auto step = wary::apply(ally.of_thief, world.mind(), wary::report_of(guard.of_thief));
        ally.of_thief = step.state;
        ally.told_by = guard.name;
        if (wary::any(step.events)) world.note(ally.name, "hears " + guard.name + " shout");
    }
}

inline void run_camera(World& world, float dt) {
    Watcher& camera = world.camera;
    const Vec last_seen = camera.of_thief.memory.position;
    const std::optional<wary::Angle> bearing =
        has_thief_in_sight(camera) ? wary::bearing(camera_mount, last_seen) : std::nullopt;
    world.pan = wary::advance(world.pan, world.tuning.sweep, bearing, dt).state;
    camera.eye = wary::camera_eye(world.pan, camera_mount);
    watch_for_thief(world, camera, camera_senses(world.tuning), dt);
    if (has_thief_in_sight(camera) && world.since(world.alarm_at) >= 2) {
        sound_alarm(world, camera, camera.of_thief.memory.position, "the camera saw you");
    }
}

}  // namespace level
