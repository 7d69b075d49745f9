#pragma once

// Who is in the level, and how they are tuned.

#include <optional>
#include <string>

#include "level/map.hpp"
#include "support/weapons.hpp"

namespace level {

/// Anyone with eyes: the camera or a guard.
struct Watcher {
    std::string name;
    wary::Eye<Vec> eye{};
    wary::Awareness<Vec> of_thief{};
    wary::Sighting sighting{};
    float quiet_until = 0;  ///< keeps the timeline from repeating itself
};

struct Guard : Watcher {
    wary::Span<const wary::Waypoint<Vec>> route{};
    wary::Awareness<Vec> of_stones{};
    wary::Melee<Vec> melee{};
    std::optional<wary::Command<Vec>> move{};  ///< the one being carried out
};

struct Thief {
    wary::Target<Vec> target{thief_start, 1};
    Vec facing{1, 0};
    bool crouching = false;
    float stride = 0;        ///< metres since his last footstep
    float since_blow = 100;  ///< seconds since he struck
    float since_hurt = 100;
};

/// What the player, or the demo's script, asks of the thief in one frame.
struct Controls {
    Vec direction{0};
    bool running = false;
    bool crouching = false;
    bool strike = false;
    std::optional<Vec> throw_toward{};
};

struct Ripple {
    wary::Noise<Vec> noise{};
    float age = 0;
};

inline wary::GuardProfile guard_profile() {
    wary::GuardProfile profile;
    wary::Vision& vision = profile.senses.vision;
    vision.zones = {
        {{wary::degrees(28), 11}}, {{wary::degrees(80), 4.5f}, 0.5f}, {{wary::degrees(180), 1.1f}, 0.2f}};
    vision.range_margin = 1;
    vision.angle_margin = wary::degrees(5);
    vision.min_exposure = 0.2f;  // a thief who crouches in shadow is below this

    profile.senses.awareness.threat.far_seconds = 4;
    profile.senses.awareness.threat.close_seconds = 0.25f;
    profile.senses.awareness.threat.reach = 1.5f;
    profile.senses.awareness.investigate_seconds = 5;
    profile.senses.awareness.search_seconds = 8;

    profile.melee.weapon = weapons::sword();
    profile.melee.sheathe_on_giving_up = true;
    profile.melee.immunity_seconds = 1;
    profile.melee.arrive_distance = 0.5f;
    profile.melee.repath_distance = 0.3f;
    return profile;
}

inline wary::Senses camera_senses() {
    wary::Senses senses = guard_profile().senses;
    senses.vision.zones = {{{wary::degrees(20), 13}, 1.4f}};
    return senses;
}

/// For the label under him.
inline std::string status_of(const Guard& guard) {
    return guard.melee.phase == wary::Phase::ready ? "waits his turn" : wary::name(guard.melee.phase);
}

}  // namespace level
