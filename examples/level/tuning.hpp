#pragma once

// How the guards and the camera are tuned.

#include <wary/crowd.hpp>

#include "support/weapons.hpp"

namespace level {

/// What a guard can be aware of.
namespace kind {
inline constexpr wary::Kind thief = 0;
inline constexpr wary::Kind body = 1;
inline constexpr wary::Kind stone = 2;
}  // namespace kind

struct Tuning {
    wary::GuardProfile guard;
    wary::Vision lens;  ///< the camera's; it has the same meter as a guard
    wary::CameraProfile sweep;
};

inline wary::Senses camera_senses(const Tuning& tuning) {
    return {tuning.lens, {0}, tuning.guard.senses.awareness};
}

/// One guard attacks at a time.
inline wary::CrowdProfile crowd_profile() {
    wary::CrowdProfile profile;
    profile.attacks.max_attackers = 1;
    profile.shout_seconds = 4;
    return profile;
}

inline Tuning level_tuning() {
    Tuning tuning{wary::GuardProfile::recommended(), {}, {}};
    wary::Vision& vision = tuning.guard.senses.vision;
    vision.zones = {
        {{wary::degrees(28), 11}}, {{wary::degrees(80), 4.5f}, 0.5f}, {{wary::degrees(180), 1.1f}, 0.2f}};
    vision.range_margin = 1;
    vision.angle_margin = wary::degrees(5);
    vision.dark_sight_range = 1;
    vision.min_exposure = 0.2f;  // a thief who crouches in shadow is below this

    wary::AwarenessProfile& mind = tuning.guard.senses.awareness;
    mind.threat.far_seconds = 4;
    mind.threat.close_seconds = 0.25f;
    mind.threat.reach = 1.5f;
    mind.investigate_seconds = 3;
    mind.search_seconds = 6;
    mind.kinds = {{kind::thief, 2}, {kind::body, 1, wary::Role::evidence}};

    tuning.guard.melee.weapon = weapons::sword();
    tuning.guard.melee.immunity_seconds = 1;
    tuning.guard.melee.arrive_distance = 0.5f;
    tuning.guard.melee.repath_distance = 0.3f;

    tuning.lens.zones = {{{wary::degrees(20), 13}, 1.4f}};
    tuning.lens.min_exposure = vision.min_exposure;
    tuning.sweep.leg_seconds = 2.5f;
    return tuning;
}

}  // namespace level

/// With a table of its own, a game's struct works with `for_each_field` as wary's do.
template <>
struct wary::FieldTable<level::Tuning> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.guard, "Tuning::guard");
        table.part(t.lens, "Tuning::lens");
        table.part(t.sweep, "Tuning::sweep");
    }
};
