#pragma once

// The time to detect a thief who keeps still straight ahead, on open ground.

#include <wary/testing.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "level/thief.hpp"
#include "playground/json.hpp"

namespace playground {

struct Stance {
    const char* name = "";
    level::Gait gait = level::Gait::walk;
    float light = 1;
};

inline constexpr Stance stances[] = {{"standing, lit", level::Gait::walk, 1},
                                     {"crouching, lit", level::Gait::crouch, 1},
                                     {"standing, shadow", level::Gait::walk, level::shadow_light},
                                     {"crouching, shadow", level::Gait::crouch, level::shadow_light}};

inline constexpr float plot_seconds = 60;
inline constexpr float too_long = std::numeric_limits<float>::infinity();

inline const wary::Eye<level::Vec> eye_at_origin{{0, 0}, {1, 0}};

/// The distance is to the near side of the thief, as in the panel.
inline wary::Target<level::Vec> thief_ahead(float distance, const Stance& stance) {
    wary::Target<level::Vec> thief = level::thief_at({distance + level::body_radius, 0}, stance.gait);
    thief.light = stance.light;
    return thief;
}

/// From the second frame on, when the margins are in force for a thief who was seen in the first.
inline wary::Sighting sighting_of(const wary::Target<level::Vec>& thief, const wary::Senses& senses) {
    const auto open_air = [](const auto& /*ray*/) { return false; };
    const bool was_seen =
        wary::look(eye_at_origin, senses.vision, thief, open_air).verdict == wary::Verdict::seen;
    return wary::look(eye_at_origin, senses.vision, thief, open_air, was_seen);
}

/// For a watcher who never moves.
inline float frozen_seconds(const wary::Target<level::Vec>& thief, const wary::Senses& senses) {
    return wary::time_to_detect({}, senses.awareness.threat, sighting_of(thief, senses));
}

/// For a guard at a post, who walks up on growing suspicious. It is infinite past `plot_seconds`.
inline float real_seconds(const wary::Target<level::Vec>& thief, const wary::GuardProfile& guard) {
    const float frozen = frozen_seconds(thief, guard.senses);
    if (frozen * guard.senses.awareness.suspicious_level > plot_seconds || !std::isfinite(frozen))
        return too_long;
    wary::Scene<level::Vec> scene;
    scene.crowd.set_guard_profile(0, guard);
    scene.crowd.add_guard({eye_at_origin});
    scene.walker.walk_speed = level::investigate_speed;
    scene.walker.run_speed = level::chase_speed;
    // A trial plays to its end, so it is kept as short as the answer allows.
    const float longest = std::min(frozen + 1, plot_seconds);
    const wary::Timeline trial = wary::run_trial(scene, thief, {longest, {}, longest / 120});
    return static_cast<float>(trial.first(wary::Alert::detected).seconds.value_or(too_long));
}

/// A little past the longest zone, in fours, so that the axis has whole numbers.
inline float plot_metres(const wary::Vision& vision) {
    float longest = 0;
    for (const wary::Zone& zone : vision.zones) longest = std::max(longest, zone.cone.range);
    return 4 * (std::floor(longest / 4) + 1);
}

/// A camera never comes closer, so it has no second set of lines.
inline Json plot_json(const level::Tuning& tuning, bool is_camera) {
    constexpr int steps = 48;
    const wary::Senses senses = is_camera ? level::camera_senses(tuning) : tuning.guard.senses;
    const float metres = plot_metres(senses.vision);
    const auto line_json = [&](const Stance& stance) {
        std::vector<float> real;
        std::vector<float> frozen;
        for (int step = 0; step <= steps; ++step) {
            const auto thief = thief_ahead(metres * static_cast<float>(step) / steps, stance);
            frozen.push_back(frozen_seconds(thief, senses));
            real.push_back(is_camera ? frozen.back() : real_seconds(thief, tuning.guard));
        }
        return Json::object({{"real", Json::array(real)}, {"frozen", Json::array(frozen)}});
    };
    return Json::object({{"metres", metres},
                         {"isCamera", is_camera},
                         {"longest", plot_seconds},
                         {"lines", Json::array(stances, line_json)}});
}

}  // namespace playground
