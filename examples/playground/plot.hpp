#pragma once

// The plot of the time to detect against distance.

#include <algorithm>
#include <cmath>
#include <vector>

#include "level/thief.hpp"
#include "playground/json.hpp"

namespace playground {

inline constexpr int plot_steps = 200;

/// A little past the longest zone, in fours, so that the axis has whole numbers.
inline float plot_metres(const wary::Vision& vision) {
    float longest = 0;
    for (const wary::Zone& zone : vision.zones) longest = std::max(longest, zone.cone.range);
    return 4 * (std::floor(longest / 4) + 1);
}

/// For a calm watcher, and a thief who keeps still straight ahead, at even steps of distance.
inline std::vector<float> seconds_to_detect(const wary::Senses& senses, level::Gait gait, float light) {
    const wary::Eye<level::Vec> eye{{0, 0}, {1, 0}};
    std::vector<float> seconds;
    for (int step = 0; step <= plot_steps; ++step) {
        const float distance = plot_metres(senses.vision) * static_cast<float>(step) / plot_steps;
        wary::Target<level::Vec> target = level::thief_at({distance, 0}, gait);
        target.radius = 0;
        target.light = light;
        const wary::Sighting sighting =
            wary::look(eye, senses.vision, target, [](const auto& /*ray*/) { return false; });
        seconds.push_back(wary::time_to_detect({}, senses.awareness.threat, sighting));
    }
    return seconds;
}

inline Json plot_json(const wary::Senses& senses) {
    const auto line = [&](level::Gait gait, float light) {
        return Json::array(seconds_to_detect(senses, gait, light));
    };
    return Json::object({{"metres", plot_metres(senses.vision)},
                         {"standing", line(level::Gait::walk, 1)},
                         {"crouching", line(level::Gait::crouch, 1)},
                         {"standingInShadow", line(level::Gait::walk, level::shadow_light)},
                         {"crouchingInShadow", line(level::Gait::crouch, level::shadow_light)}});
}

}  // namespace playground
