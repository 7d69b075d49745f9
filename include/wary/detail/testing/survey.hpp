#pragma once

// The least time in which anybody detects a target that stands still. Observers tell each other nothing
// before that, so each one's round can be tried by itself. The rounds are recorded once with no target, and
// the crowd is then played from each moment at which the recording has the target in sight.

#include <wary/detail/testing/play.hpp>

namespace wary::detail {

/// Seconds. While a place is in sight, an arrival there is tried this often.
inline constexpr double arrival_seconds = 0.25;

template <class Vec>
class Survey {
public:
    Survey(const Scene<Vec>& scene, const SafetyOptions& options) : options_(options) {
        Play<Vec> play(scene);
        const float dt = options.step_seconds;
        fault_ = play.fault.empty() ? clock_fault(options.horizon_seconds, dt) : play.fault;
        if (fault_.empty() && dt < 0.001f) fault_ = "step_seconds must be at least 0.001";
        if (!fault_.empty()) return;
        stride_ = static_cast<std::size_t>(greater(arrival_seconds / wide(dt), 1.0));
        for (std::uint32_t i = 0; i < play.state().observers.slot_count(); ++i)
            play.crowd.apply(play.state().observers.handle_at(i), play.thief, Forget{});
        record(play);
    }

    [[nodiscard]] Moment safety_of(const Target<Vec>& target) {
        if (!fault_.empty()) return no_answer(fault_);
        Moment best = no_miss();
        arrivals_.clear();
        for (std::uint32_t i = 0; i < rounds_.size() && best.fault.empty(); ++i) look_round(i, target, best);
        if (!best.fault.empty()) return best;
        if (!arrivals_.empty()) {
            const std::size_t first =
                std::min_element(arrivals_.begin(), arrivals_.end(), [](auto a, auto b) {
                    return a.step < b.step;
                })->step;
            // The likeliest come first, because the best time so far cuts the others short.
            std::stable_sort(arrivals_.begin(), arrivals_.end(),
                             [](auto a, auto b) { return a.rate > b.rate; });
            for (const Arrival& arrival : arrivals_) stand(arrival, target, best);
            if (best.seconds) return best;
            const TrialOptions<Vec> trial{options_.horizon_seconds, {}, options_.step_seconds};
            best = detail::play_trial<Vec>(play_at(first), target, trial).first(Alert::detected);
        }
        if (!repeats_ && !best.seconds) best.horizon_seconds = wide(options_.horizon_seconds);
        return best;
    }

private:
    struct Round {
        std::vector<Eye<Vec>> eyes;  ///< For each step, until they repeat.
        std::vector<double> gains;   ///< For the present target: all that the meter gains before each step.
    };

    struct Arrival {
        std::uint32_t watcher = 0;
        std::size_t step = 0;
        float rate = 0;
    };

    void record(Play<Vec>& play) {
        Routine<Vec> routine;
        rounds_.resize(play.state().observers.slot_count());
        std::vector<std::size_t> lengths(rounds_.size());
        std::size_t bytes = 0;
        for (std::size_t step = 0; !repeats_ && play.clock < longest_wait && fault_.empty(); ++step) {
            if (step % stride_ == 0) bytes += plays_.emplace_back(play).state().bytes();
            if ((bytes += rounds_.size() * sizeof(Eye<Vec>)) > 500'000'000)
                fault_ = "the rounds take more than 500 MB to record";
            play.step(nullptr, options_.step_seconds);
            repeats_ = routine.follow(play);
            for (std::uint32_t i = 0; i < rounds_.size(); ++i) {
                if (!play.state().observers.is_live(i)) continue;
                rounds_[i].eyes.push_back(play.state().observers[i].eye);
                if (!routine.rounds[i].repeats || step == 0) lengths[i] = step + 1;
            }
        }
        for (std::size_t i = 0; i < rounds_.size(); ++i)
            rounds_[i].eyes.resize(lesser(lengths[i], rounds_[i].eyes.size()));
    }

    /// Lists the arrivals that one observer would see, and keeps the nearest miss or a fault in `best`.
    void look_round(std::uint32_t i, Target<Vec> target, Moment& best) {
        const CrowdState<Vec>& crowd = plays_[0].state();
        auto& [eyes, gains] = rounds_[i];
        if (eyes.empty()) return;
        const Senses& senses = crowd.tunings[crowd.observers[i].tuning].guard.senses;
        if (const Entry* entry = crowd.find_entry(crowd.observers.handle_at(i), plays_[0].thief))
            target.disguise *= crowd.pairs[entry->pair].disguise;
        gains.assign(1, 0);
        bool was_seen = false;
        for (std::size_t step = 0; step < eyes.size(); ++step) {
            const Sighting sighting =
                wary::look(eyes[step], senses.vision, target, plays_[0].scene->walls, was_seen);
            const double rate = meter_input_of(senses.awareness.threat, sighting).rate;
            gains.push_back(gains.back() + rate * wide(options_.step_seconds));
            if (rate > 0 && (!was_seen || step % stride_ == 0))
                arrivals_.push_back({i, step, to_float(rate)});
            was_seen = rate > 0;
            if (sighting.verdict == Verdict::invalid) best.fault = look_fault(i, sighting.bad_input);
            if (best.fault.empty() && is_nearer_miss(0, sighting, best))
                best = {{}, i, Sense::sight, 0, wary::explain(Threat{}, senses.awareness.threat, sighting)};
        }
    }

    [[nodiscard]] Play<Vec> play_at(std::size_t step) const {
        Play<Vec> play = plays_[step / stride_];
        for (std::size_t i = 0; i < step % stride_; ++i) play.step(nullptr, options_.step_seconds);
        return play;
    }

    /// Plays one arrival, for as long as it could beat `best`.
    void stand(const Arrival& arrival, const Target<Vec>& target, Moment& best) const {
        const CrowdState<Vec>& crowd = plays_[0].state();
        const ObserverHandle watcher = crowd.observers.handle_at(arrival.watcher);
        const double dt = wide(options_.step_seconds);
        const double limit = best.seconds.value_or(wide(options_.horizon_seconds));
        const auto steps = static_cast<std::size_t>(std::ceil(limit / dt));
        // Only a camera leaves its round before it is suspicious.
        const std::vector<double>& gains = rounds_[watcher.index].gains;
        const double needed = wide(crowd.rules_of(watcher.index).suspicious_level - crowd.profile.tolerance);
        if (!crowd.cameras.find(watcher.index) && arrival.step + steps < gains.size() &&
            gains[arrival.step + steps] - gains[arrival.step] < needed)
            return;

        Play<Vec> play = play_at(arrival.step);
        const double start = play.clock;
        double level = 0;
        for (std::size_t step = 0; step < steps; ++step) {
            play.step(&target, options_.step_seconds);
            const Awareness<Vec> known = play.crowd.awareness(watcher, play.thief);
            if (known.alert == Alert::detected || known.discovery != Discovery::none) {
                Moment found = play.moment(watcher, play.thief, start);
                found.seconds = static_cast<double>(step) * dt +
                                lesser((1 - level) / greater(wide(found.why.rate), 1e-30), dt);
                if (found <= limit) best = found;
                return;
            }
            // With the meter empty again, the rest is a later arrival.
            if (std::exchange(level, exact_level(known.threat)) > 0 && level == 0 &&
                known.alert == Alert::unaware)
                return;
        }
    }

    SafetyOptions options_;
    std::string fault_;
    bool repeats_ = false;
    std::size_t stride_ = 1;
    std::vector<Play<Vec>> plays_;  ///< The recording at every `stride_` steps.
    std::vector<Round> rounds_;     ///< For each observer's slot.
    std::vector<Arrival> arrivals_;
};

}  // namespace wary::detail

namespace wary {

template <class Vec>
Moment safety_at(const Scene<Vec>& scene, const detail::NotDeduced<Target<Vec>>& target,
                 const SafetyOptions& options) {
    return detail::Survey<Vec>(scene, options).safety_of(target);
}

}  // namespace wary
