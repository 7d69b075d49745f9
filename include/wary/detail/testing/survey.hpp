#pragma once

// The least time in which any watcher detects a target that stands still, over all starting moments.

namespace wary::detail {

template <class Vec>
class Survey {
public:
    Survey(Scene<Vec> scene, float horizon_seconds, float step_seconds)
        : scene_(std::move(scene)),
          horizon_(wide(horizon_seconds)),
          fault_(clock_fault(horizon_, step_seconds)) {
        if (fault_.empty()) fault_ = detail::scene_fault(scene_);
        for (const auto& watcher : scene_.watchers) {
            if (!fault_.empty()) return;
            const double seconds = detail::loop_seconds(watcher);
            sample(watcher, seconds > 0 ? seconds : wide(step_seconds), step_seconds);
        }
    }

    [[nodiscard]] Moment safety_of(const Target<Vec>& target) {
        if (!fault_.empty()) return detail::no_answer(fault_);
        Moment best = no_miss();
        for (std::size_t watcher = 0; watcher < loops_.size(); ++watcher) {
            if (!look_round(watcher, target, best)) return best;
            // A start at which the watcher sees nothing only adds a wait to a later one.
            for (std::size_t start = 0; start < glances_.size(); ++start) {
                if (glances_[start].input.verdict == Verdict::seen) stand(watcher, target, start, best);
            }
        }
        return best;
    }

private:
    /// A watcher's eye for each step of its loop.
    struct Loop {
        float dt = 0;
        std::vector<Eye<Vec>> eyes{};
    };

    struct Look {
        Sighting sighting{};
        MeterInput input{};
    };

    /// The step shrinks a little if it must, so that a whole number of them fits the loop.
    void sample(const typename Scene<Vec>::Watcher& watcher, double seconds, float step_seconds) {
        fault_ = clock_fault(seconds, step_seconds);
        if (!fault_.empty()) return;
        const double steps = greater(std::ceil(seconds / wide(step_seconds) - 1e-3), 1.0);
        Loop loop{to_float(seconds / steps)};
        fault_ = detail::clock_fault(horizon_, loop.dt);
        for (int i = 0; i < static_cast<int>(steps); ++i) {
            loop.eyes.push_back(detail::eye_for_step<Vec>(watcher, seconds * i / steps, loop.dt));
        }
        loops_.push_back(std::move(loop));
    }

    [[nodiscard]] Look look_at(std::size_t watcher, const Target<Vec>& target, std::size_t step,
                               bool was_seen) const {
        const Senses& senses = scene_.watchers[watcher].senses;
        const Sighting sighting =
            wary::look(loops_[watcher].eyes[step], senses.vision, target, scene_.walls, was_seen);
        return {sighting, meter_input_of(senses.awareness.threat, sighting)};
    }

    [[nodiscard]] const Look& stare(std::size_t watcher, const Target<Vec>& target, std::size_t step) {
        std::optional<Look>& known = stares_[step];
        return known ? *known : known.emplace(look_at(watcher, target, step, true));
    }

    /// Takes every look of the loop once. False on bad input, which `best` then names.
    [[nodiscard]] bool look_round(std::size_t watcher, const Target<Vec>& target, Moment& best) {
        glances_.clear();
        stares_.assign(loops_[watcher].eyes.size(), std::nullopt);
        for (std::size_t step = 0; step < stares_.size(); ++step) {
            const Sighting& sighting = glances_.emplace_back(look_at(watcher, target, step, false)).sighting;
            if (sighting.verdict == Verdict::invalid) {
                best = detail::no_answer(look_fault(watcher, sighting));
                return false;
            }
            if (!best.seconds && detail::is_nearer_miss(0, sighting, best))
                best = moment(watcher, {}, sighting, step);
        }
        return true;
    }

    /// Runs the meter from one start, for as long as it could beat `best`.
    void stand(std::size_t watcher, const Target<Vec>& target, std::size_t start, Moment& best) {
        const AwarenessProfile& profile = scene_.watchers[watcher].senses.awareness;
        const double dt = detail::wide(loops_[watcher].dt);
        const double limit = best.seconds.value_or(horizon_);
        const auto news = [&] {
            return detail::memory_of_sight(target.position, target.velocity, target.id, 0, target.kind);
        };
        Awareness<Vec> state;
        for (std::size_t steps = 0; static_cast<double>(steps) * dt < limit; ++steps) {
            const std::size_t step = (start + steps) % glances_.size();
            const Look& look = state.threat.seen ? stare(watcher, target, step) : glances_[step];
            const double room = 1 - detail::exact_level(state.threat);
            AwarenessEvents events;
            detail::step_awareness(state, events, profile, look.input, news, dt);

            if (events.detected || events.discovered) {
                const double seconds =
                    static_cast<double>(steps) * dt + detail::lesser(room / look.input.rate, dt);
                if (seconds > limit) return;
                best = moment(watcher, state, look.sighting, start);
                best.seconds = seconds;
                return;
            }
            if (detail::is_empty(state.threat)) return;  // from here on it is a later start
            if (!best.seconds && state.threat.level > best.level)
                best = moment(watcher, state, look.sighting, start);
        }
    }

    [[nodiscard]] Moment moment(std::size_t watcher, const Awareness<Vec>& state, const Sighting& sighting,
                                std::size_t start) const {
        return {std::nullopt,
                watcher,
                Sense::sight,
                state.threat.level,
                wary::explain(state, scene_.watchers[watcher].senses.awareness, sighting),
                static_cast<double>(start) * detail::wide(loops_[watcher].dt)};
    }

    Scene<Vec> scene_;
    double horizon_;
    std::string fault_;
    std::vector<Loop> loops_;
    std::vector<Look> glances_;                ///< For each step, with the target unseen in the last.
    std::vector<std::optional<Look>> stares_;  ///< The same with the margins, taken when needed.
};

}  // namespace wary::detail

namespace wary {

template <class Vec>
Moment safety_at(const Scene<Vec>& scene, const detail::NotDeduced<Target<Vec>>& target,
                 const SafetyOptions& options) {
    return detail::Survey<Vec>(scene, options.horizon_seconds, options.step_seconds).safety_of(target);
}

}  // namespace wary
