#pragma once

// Bad input, in words. Left alone, it would blind a watcher and make a level look safe.

#include <wary/testing/moment.hpp>
#include <wary/testing/scene.hpp>

#include <cstddef>
#include <string>

namespace wary::detail {

/// Each `..._fault` is empty when all is well.
[[nodiscard]] inline std::string clock_fault(double seconds, float step_seconds) {
    if (!is_time_step(step_seconds)) return "step_seconds must be finite and above 0";
    if (!is_finite(seconds) || seconds <= 0) return "the time to run must be finite and above 0";
    return seconds / wide(step_seconds) > 1e6 ? "it would take more than a million steps" : "";
}

template <class Pose>
[[nodiscard]] std::string track_fault(const Track<Pose>& track) {
    float previous = 0;
    for (const Timed<Pose>& key : track.keys) {
        if (!detail::is_finite(key.seconds) || key.seconds < previous) {
            return "track must have finite times, in order from 0";
        }
        previous = key.seconds;
    }
    return track.keys.empty() ? "track has no keys" : "";
}

[[nodiscard]] inline std::string watcher_fault(std::size_t watcher, const std::string& fault) {
    return "watcher " + std::to_string(watcher) + ": " + fault;
}

[[nodiscard]] inline std::string look_fault(std::size_t watcher, const Sighting& sighting) {
    return detail::watcher_fault(watcher, std::string("bad ") + wary::name(sighting.bad_input));
}

template <class Vec>
[[nodiscard]] std::string scene_fault(const Scene<Vec>& scene) {
    for (std::size_t i = 0; i < scene.watchers.size(); ++i) {
        const auto& watcher = scene.watchers[i];
        std::optional<Problem> problem = wary::validate(watcher.senses);
        if (!problem && watcher.camera) problem = wary::validate(*watcher.camera);
        const std::string fault =
            problem ? std::string(problem->path) + " " + problem->rule : detail::track_fault(watcher.track);
        if (!fault.empty()) return detail::watcher_fault(i, fault);
    }
    return scene.watchers.empty() ? "the scene has no watchers" : "";
}

[[nodiscard]] inline Moment no_answer(const std::string& fault) {
    Moment moment;
    moment.fault = fault;
    return moment;
}

}  // namespace wary::detail
