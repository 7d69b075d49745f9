#pragma once

// What the mansion's guards and camera notice, and how they fight.

#include <wary/wary.hpp>

#include "support/weapons.hpp"

namespace mansion {

namespace kind {
inline constexpr wary::Kind intruder = 0;
inline constexpr wary::Kind body = 1;
inline constexpr wary::Kind door = 2;  ///< One that was left open.
inline constexpr wary::Kind footstep = 3;
inline constexpr wary::Kind clatter = 4;
inline constexpr wary::Kind fighting = 5;
}  // namespace kind

inline wary::GuardProfile guard_with(const wary::Weapon& weapon, float range_of_sight) {
    wary::GuardProfile profile = wary::GuardProfile::recommended();
    profile.voice = 16 / range_of_sight;
    profile.melee.weapon = weapon;
    profile.melee.look_around_seconds = 2;
    profile.senses.vision.zones = {{{wary::degrees(40), range_of_sight}, 1, wary::degrees(55)},
                                   {{wary::degrees(85), 4}, 0.4f, wary::degrees(70)}};
    profile.senses.vision.min_exposure = 0.1f;
    profile.senses.hearing.through_walls = 0.4f;

    wary::AwarenessProfile& mind = profile.senses.awareness;
    mind.threat.far_seconds = 3;
    mind.threat.close_seconds = 0.4f;
    mind.threat.curve = wary::Easing::linear;
    mind.threat.blend = wary::Blend::times;
    mind.investigate_seconds = 5;
    mind.search_seconds = 12;
    mind.memory_seconds = 20;
    mind.grace_seconds = 1;
    mind.kinds = {{kind::intruder, 2},
                  {kind::footstep, 2},
                  {kind::fighting, 1},
                  {kind::body, 1, wary::Role::evidence},
                  {kind::door, 0, wary::Role::evidence}};
    return profile;
}

inline wary::Senses camera_senses() {
    wary::Senses senses = guard_with({}, 9).senses;
    senses.vision = wary::Cone{wary::degrees(22), 9};
    senses.awareness.threat.far_seconds = 1.5f;
    senses.awareness.search_seconds = 2;
    return senses;
}

inline wary::CameraProfile camera_pan() {
    wary::CameraProfile pan{wary::degrees(35), 3, 2};
    pan.max_tilt = wary::degrees(10);  // The floor under the camera stays a blind spot.
    return pan;
}

struct Tuning {
    wary::GuardProfile swordsman = guard_with(weapons::sword(), 11);
    wary::GuardProfile archer = guard_with(weapons::bow(), 15);
    wary::Senses lens = camera_senses();
    wary::CameraProfile pan = camera_pan();
};

}  // namespace mansion
