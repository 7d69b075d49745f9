#pragma once

// Plays a scene against one thief, frame by frame, with the calls that a game makes.

#include <wary/detail/testing/witness.hpp>
#include <wary/testing/scene.hpp>
#include <wary/testing/timeline.hpp>

#include <cmath>
#include <cstddef>
#include <vector>

namespace wary {

template <class Vec>
struct TrialOptions {
    float seconds = 60;  ///< any later counts as never
    /// Each is heard at the end of the step in which it is made, as the thief's.
    std::vector<Timed<Noise<Vec>>> noises{};
    float step_seconds = 1 / 60.f;
    double start_seconds = 0;  ///< how far along their tracks the watchers are when the clock starts
};

/// The thief may be a position, a `Target` or a track of them. He stays at his last key. Every time in the
/// timeline is the end of a step.
template <class Vec>
[[nodiscard]] Timeline run_trial(const Scene<Vec>& scene, const detail::Given<Track<Target<Vec>>>& thief,
                                 const detail::Given<TrialOptions<Vec>>& options = {}) {
    Timeline timeline;
    timeline.fault = detail::trial_fault(scene, thief, options);
    if (!timeline.fault.empty()) return timeline;

    timeline.nearest_misses.assign(scene.watchers.size(), detail::no_miss());
    std::vector<detail::Witness<Vec>> witnesses(scene.watchers.size());
    const double dt = detail::wide(options.step_seconds);
    const auto steps = static_cast<int>(detail::greater(std::round(detail::wide(options.seconds) / dt), 1.0));
    for (int step = 0; step < steps && timeline.fault.empty(); ++step) {
        const Target<Vec> target =
            detail::pose_at(thief, detail::end_of_step(step * dt, options.step_seconds));
        for (std::size_t i = 0; i < witnesses.size(); ++i)
            witnesses[i].watch(scene, i, target, options, step, timeline);
    }
    return timeline;
}

}  // namespace wary
