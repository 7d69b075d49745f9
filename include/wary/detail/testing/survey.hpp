#pragma once

// The least time in which anybody detects a target that stands still. Observers tell each other nothing
// before that, so each one's round can be tried by itself. The rounds are recorded once with no target, and
// the crowd is then played from each moment at which the recording has the target in sight.

#include <wary/detail/testing/play.hpp>

namespace wary::detail {

template <class Vec>
class Survey {
public:
    Survey(const Scene<Vec>& scene, const SafetyOptions& options) : options_(options) {
        Play<Vec> play(scene);
        fault_ = play.fault.empty() ? clock_fault(options.horizon_seconds, frame_) : play.fault;
        if (!is_time_step(options.step_seconds) || frame_ < 0.001f)
            fault_ = "step_seconds must be at least 0.001";
        play.for_each_observer([&](ObserverHandle who, const Observer<Vec>& observer) {
            if (play.loop_of(observer) > longest_wait / 2)
                fault_ = "a watcher's track may take at most 600 s";
            play.crowd.apply(who, play.thief, Forget{});
        });
        if (!fault_.empty()) return;
        stride_ = static_cast<std::size_t>(std::round(0.25f / frame_));
        Routine<Vec> routine;
        for (std::size_t frame = 0, bytes = 0; !repeats_ && play.clock < longest_wait; ++frame) {
            if (frame % stride_ == 0) bytes += plays_.emplace_back(play).state().bytes();
            play.step(nullptr, frame_);
            repeats_ = routine.follow(play);
            rounds_.resize(play.slots());
            play.for_each_observer([&](ObserverHandle who, const Observer<Vec>& observer) {
                auto& [eyes, once, twice] = rounds_[who.index];
                eyes.resize(frame + 1);
                if (play.state().is_awake(who.index) && (observer.watches & play.teams))
                    eyes[frame] = observer.eye;
                if (routine.rounds[who.index].done < 1.001) once = frame;
                if (!routine.rounds[who.index].repeats) twice = frame;
            });
            bytes += rounds_.size() * sizeof(Eye<Vec>);
            if (bytes > 500'000'000) fault_ = "the rounds take more than 500 MB to record";
            if (!fault_.empty()) return;
        }
    }

    [[nodiscard]] Moment safety_of(const Target<Vec>& target) const {
        if (!fault_.empty()) return no_answer(fault_);
        Moment best = no_miss();
        std::vector<Arrival> arrivals;
        bool is_safe = repeats_;
        for (std::uint32_t i = 0; i < rounds_.size(); ++i) is_safe &= look_round(i, target, arrivals, best);
        if (is_safe || !best.fault.empty()) return best;
        // The likeliest come first, because the best time so far cuts the others short.
        std::stable_sort(arrivals.begin(), arrivals.end(), [](auto a, auto b) { return a.wait < b.wait; });
        Arrival last;
        for (const Arrival& next : arrivals) {
            const bool is_alike = next.watcher == last.watcher && next.wait == last.wait &&
                                  std::fabs(next.distance - last.distance) < last.distance / 50;
            if (!best.seconds || !is_alike) stand(last = next, target, best);
        }
        if (!best.seconds) best.horizon_seconds = wide(options_.horizon_seconds);
        return best;
    }

private:
    struct Round {
        std::vector<std::optional<Eye<Vec>>> eyes;  ///< For each frame, if the observer is watching in it.
        std::size_t once = 0;                       ///< The last frame of the first round.
        std::size_t twice = 0;                      ///< The same for the second.
    };

    struct Arrival {
        std::uint32_t watcher = 0;
        std::size_t frame = 0;
        float distance = 0;
        double wait = 0;  ///< Seconds. A watcher who keeps to its round is not suspicious sooner.
    };

    /// Lists the arrivals that one observer would see, and keeps the nearest miss or a fault in `best`. It
    /// returns whether the meter stays low, and empties in each round.
    bool look_round(std::uint32_t i, Target<Vec> target, std::vector<Arrival>& arrivals, Moment& best) const {
        const Play<Vec>& play = plays_.back();
        const CrowdState<Vec>& crowd = play.state();
        const auto& [eyes, once, twice] = rounds_[i];
        if (!crowd.observers.is_live(i)) return eyes.empty();
        const ObserverHandle who = crowd.observers.handle_at(i);
        const auto& [vision, hearing, rules] = crowd.tuning_of(i).guard.senses;
        if (const Entry* it = crowd.find_entry(who, play.thief))
            target.disguise *= crowd.pairs[it->pair].disguise;
        std::vector<double> gains{0};  // All that the meter gains before each frame.
        ThreatStep meter;
        bool stays_low = true;
        bool empties = false;
        for (std::size_t frame = 0; frame <= twice && best.fault.empty(); ++frame) {
            Sighting look;
            if (eyes[frame])
                look = wary::look(*eyes[frame], vision, target, play.scene->walls, meter.state.seen);
            const MeterInput input = meter_input_of(rules.threat, look);
            step_meter(meter.state, meter.events, rules.threat, input, wide(frame_));
            gains.push_back(gains.back() + input.rate * wide(frame_));
            if (meter.state.seen && (meter.events.sight_gained || frame % stride_ == 0))
                arrivals.push_back({i, frame, look.distance});
            const float level = meter.state.level;
            stays_low &= level <= play.bearable_level(who);
            empties |= frame >= once && level == 0;
            if (is_nearer_miss(level, look, best))
                best = {{}, i, Sense::sight, level, wary::explain(meter.state, rules.threat, look)};
            if (look.verdict == Verdict::invalid) best.fault = look_fault(i, look.bad_input);
        }
        for (auto it = arrivals.rbegin(); it != arrivals.rend() && it->watcher == i; ++it) {
            const double needed = gains[it->frame] + 0.9 * wide(rules.suspicious_level);
            const auto reacts = std::lower_bound(gains.begin(), gains.end(), needed) - gains.begin();
            it->wait = (static_cast<double>(reacts - 1) - static_cast<double>(it->frame)) * wide(frame_);
        }
        return stays_low && empties;
    }

    /// Plays one arrival, for as long as it could beat `best`.
    void stand(const Arrival& arrival, const Target<Vec>& target, Moment& best) const {
        const double limit = best.seconds.value_or(wide(options_.horizon_seconds));
        // Only a camera leaves its round before it is suspicious.
        if (arrival.wait > limit && !plays_.back().state().cameras.find(arrival.watcher)) return;
        Play<Vec> play = plays_[arrival.frame / stride_];
        for (std::size_t i = 0; i < arrival.frame % stride_; ++i) play.step(nullptr, frame_);
        const ObserverHandle watcher = plays_.back().state().observers.handle_at(arrival.watcher);
        const float dt = best.seconds ? options_.step_seconds : frame_;
        bool is_calm = true;
        for (double start = play.clock, seconds = 0, level = 0; seconds < limit; seconds += wide(dt)) {
            play.step(&target, dt);
            const Awareness<Vec> known = play.crowd.awareness(watcher, play.thief);
            if (known.alert == Alert::detected || known.discovery != Discovery::none) {
                Moment found = play.moment(watcher, play.thief, start);
                found.seconds =
                    seconds + lesser((1 - level) / greater(wide(found.why.rate), 1e-30), wide(dt));
                if (found <= limit) best = found;
                return;
            }
            // With the meter empty again and the round unbroken, the rest is a later arrival.
            is_calm &= known.alert == Alert::unaware && !play.crowd.camera(watcher).tracking;
            if (std::exchange(level, exact_level(known.threat)) > 0 && level == 0 && is_calm) return;
        }
    }

    SafetyOptions options_;
    float frame_ = lesser(options_.step_seconds, 1 / 60.f);
    std::size_t stride_ = 1;  ///< The frames between two arrivals, which come to a quarter of a second.
    std::string fault_;
    bool repeats_ = false;
    std::vector<Play<Vec>> plays_;  ///< The recording at every `stride_` frames.
    std::vector<Round> rounds_;     ///< For each observer's slot.
};

}  // namespace wary::detail
