#pragma once

// Plays a trial, one watcher at a time.

namespace wary::detail {

template <class Vec, class Options>
[[nodiscard]] std::string trial_fault(const Scene<Vec>& scene, const Track<Target<Vec>>& thief,
                                      const Options& options) {
    if (!detail::is_finite(options.start_seconds) || options.start_seconds < 0) {
        return "start_seconds must be finite and at least 0";
    }
    for (const Timed<Noise<Vec>>& noise : options.noises) {
        if (!detail::is_finite(noise.seconds) || noise.seconds < 0 ||
            wary::hear_along(Hearing{}, noise.value, 0).audibility == Audibility::invalid) {
            return "a noise or its time is invalid";
        }
    }
    std::string fault = detail::track_fault(thief);
    if (!fault.empty()) return "the thief's " + fault;
    fault = detail::clock_fault(detail::wide(options.seconds), options.step_seconds);
    return fault.empty() ? detail::scene_fault(scene) : fault;
}

template <class Vec>
struct Witness {
    Awareness<Vec> state{};

    /// Looks and listens for one step, and adds what comes of it to the timeline.
    template <class Options>
    void watch(const Scene<Vec>& scene, std::size_t index, const Target<Vec>& thief, const Options& options,
               int step, Timeline& timeline) {
        const Senses& senses = scene.watchers[index].senses;
        const float dt = options.step_seconds;
        const double begin = step * wide(dt);
        const double end = (step + 1) * wide(dt);
        const Eye<Vec> eye =
            detail::eye_for_step<Vec>(scene.watchers[index], options.start_seconds + begin, dt);
        const Perception<Vec> seen = wary::perceive(state, senses, eye, thief, scene.walls, dt);
        if (seen.sighting.verdict == Verdict::invalid)
            timeline.fault = detail::look_fault(index, seen.sighting);

        const auto record = [&](const AwarenessStep<Vec>& next, Sense sense) {
            Moment now{std::nullopt,
                       index,
                       sense,
                       next.state.threat.level,
                       wary::explain(next.state, senses.awareness, seen.sighting),
                       options.start_seconds};
            Moment& miss = timeline.nearest_misses[index];
            if (detail::is_nearer_miss(now.level, now.why, miss)) miss = now;
            now.seconds = end;
            if (wary::any(next.events))
                timeline.entries.push_back({now, next.events, state.alert, next.state.alert});
            state = next.state;
        };
        record({seen.state, seen.events}, Sense::sight);
        for (const Timed<Noise<Vec>>& noise : options.noises) {
            const double made = detail::wide(noise.seconds);
            if (made > end || (made <= begin && step > 0)) continue;
            record(wary::perceive(state, senses, eye, noise.value, scene.walls), Sense::hearing);
        }
    }
};

}  // namespace wary::detail

namespace wary {

template <class Vec>
Timeline run_trial(const Scene<Vec>& scene, const detail::NotDeduced<Track<Target<Vec>>>& thief,
                   const detail::NotDeduced<TrialOptions<Vec>>& options) {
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
