#pragma once

// All the state of the level. `step`, in game.hpp, moves it on.

#include <wary/crowd.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "level/guards.hpp"
#include "level/tuning.hpp"

namespace level {

inline constexpr wary::Id thief_id = 1;
inline constexpr wary::Teams thieves = 1;
inline constexpr wary::Teams bodies = 2;
inline constexpr wary::TuningId guard_tuning = 0;
inline constexpr wary::TuningId camera_tuning = 1;
inline constexpr int full_health = 3;
inline constexpr float long_ago = -1000;

/// The camera or a guard. The crowd holds its eye, and all that it knows.
struct Watcher {
    std::string name;
    wary::ObserverHandle handle{};
    float called_at = long_ago;      ///< When it last shouted or raised the alarm.
    float overlooked_at = long_ago;  ///< When the timeline last said that it saw only shadow.
};

struct Guard : Watcher {
    wary::Phase told_phase = wary::Phase::patrol;
    wary::TargetHandle body{};  ///< What the others can find while the guard is knocked out.
    float knocked_out_at = long_ago;
};

struct Thief {
    wary::TargetHandle handle{};
    wary::Target<Vec> target{thief_start, thief_id};
    Vec facing{1, 0};
    bool crouching = false;
    bool has_gem = false;
    int health = full_health;
    float picked_seconds = 0;  ///< Spent on the lock of the gem's case.
    float stride = 0;          ///< Metres run since the last footstep.
    float threw_at = long_ago;
    float struck_at = long_ago;
    float hurt_at = long_ago;
};

/// A noise, which is kept for a second so that it can be drawn.
struct Ripple {
    wary::Noise<Vec> noise{};
    bool is_shout = false;
    float age = 0;
};

/// One line of the timeline.
struct Happening {
    float seconds = 0;
    std::string who;
    std::string what;
};

enum class Outcome : std::uint8_t { playing, escaped, caught };

/// A copy is a snapshot of the whole game.
struct World {
    wary::Crowd<Vec> crowd;
    Thief thief;
    std::vector<Guard> guards;
    std::vector<Legs> legs;  ///< One for each guard.
    Watcher camera{"camera"};

    float seconds = 0;
    Outcome outcome = Outcome::playing;
    int times_detected = 0;
    float alarm_at = long_ago;  ///< When it last sounded.
    std::string alarm_cause;
    std::vector<Ripple> ripples;
    std::vector<Happening> timeline;

    [[nodiscard]] float since(float moment) const { return seconds - moment; }
    [[nodiscard]] wary::Eye<Vec>& eye(const Watcher& who) { return crowd.find(who.handle)->eye; }
    [[nodiscard]] const wary::Eye<Vec>& eye(const Watcher& who) const { return crowd.find(who.handle)->eye; }
    [[nodiscard]] wary::Melee<Vec> melee(const Watcher& who) const { return crowd.melee(who.handle); }
    [[nodiscard]] wary::Awareness<Vec> of_thief(const Watcher& who) const {
        return crowd.awareness(who.handle, thief.handle);
    }

    void note(const std::string& who, const std::string& what) { timeline.push_back({seconds, who, what}); }
};

inline bool is_out(const Guard& guard) { return static_cast<bool>(guard.body); }

inline bool is_any_guard_in(const World& world, wary::Phase phase) {
    return std::any_of(world.guards.begin(), world.guards.end(),
                       [&](const Guard& guard) { return world.melee(guard).phase == phase; });
}

/// Whether any guard, or the camera, has this alert about the thief.
inline bool is_anyone_at(const World& world, wary::Alert alert) {
    bool is_anyone = false;
    world.crowd.for_each_watcher(world.thief.handle, [&](wary::ObserverHandle /*who*/, const auto& known) {
        is_anyone = is_anyone || known.alert == alert;
    });
    return is_anyone;
}

inline void retune(World& world, const Tuning& tuning) {
    world.crowd.set_guard_profile(guard_tuning, tuning.guard);
    world.crowd.set_camera_profile(camera_tuning, camera_senses(tuning), tuning.sweep);
}

/// The thief, with nobody to watch.
inline World empty_world(const Tuning& tuning) {
    World world;
    world.crowd.set_profile(crowd_profile());
    retune(world, tuning);
    world.thief.handle = world.crowd.add_target(world.thief.target, thieves);
    return world;
}

inline void add_guard(World& world, const char* name, wary::Span<const wary::Waypoint<Vec>> route) {
    const wary::ObserverHandle guard = world.crowd.add_guard({{route[0].position, {0, 1}}});
    world.crowd.set_route(guard, route);
    world.guards.push_back({{name, guard}});
    world.legs.push_back({guard});
}

inline World new_game(const Tuning& tuning = level_tuning()) {
    World world = empty_world(tuning);
    add_guard(world, "Aldo", aldo_route);
    add_guard(world, "Bram", bram_route);
    add_guard(world, "Cole", cole_route);
    world.camera.handle = world.crowd.add_camera({camera_mount, thieves, camera_tuning});
    return world;
}

}  // namespace level
