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
        if (frame_ < 0.001f) fault_ = "step_seconds must be finite and at least 0.001";
        play.for_each_observer([&](ObserverHandle who, const Observer<Vec>& observer) {
            if (play.loop_of(observer) > longest_wait / 2) fault_ = "a track may take at most 600 s";
            play.crowd.apply(who, play.thief, Forget{});
        });
        Routine<Vec> routine;
        for (std::size_t frame = 0; fault_.empty() && !repeats_ && play.clock < longest_wait; ++frame) {
            if (frame % stride() == 0) plays_.push_back(play);
            const std::size_t bytes = play.state().bytes() + stride() * play.slots() * sizeof(Eye<Vec>);
            if (plays_.size() > 500'000'000 / bytes) fault_ = "the rounds take more than 500 MB to record";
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
        }
    }

    [[nodiscard]] Moment safety_of(const Target<Vec>& target) const {
        if (!fault_.empty()) return no_answer(fault_);
        Moment best = no_miss();
        std::vector<Arrival> list;
        bool is_safe = repeats_;
        plays_.back().for_each_observer([&](auto who, auto&) { is_safe &= scan(who, target, list, best); });
        if (is_safe || !best.fault.empty()) return best;
        // The likeliest come first, because the best time so far cuts the others short.
        std::stable_sort(list.begin(), list.end(), [](auto a, auto b) { return a.wait < b.wait; });
        for (const Arrival& arrival : list) stand(arrival, target, best);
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
        ObserverHandle watcher{};
        std::size_t frame = 0;
        double gain = 0;         ///< All that the round has added to the meter before it.
        double wait = far_away;  ///< Seconds. If it is known, the watcher does not leave its round sooner.
    };

    /// The frames between two arrivals, which come to a quarter of a second.
    [[nodiscard]] std::size_t stride() const { return static_cast<std::size_t>(0.251f / frame_); }

    /// Lists the arrivals that one observer would see, and keeps the nearest miss or a fault in `best`. It
    /// returns whether the meter stays low, and empties in each round.
    bool scan(ObserverHandle who, Target<Vec> target, std::vector<Arrival>& list, Moment& best) const {
        const Play<Vec>& play = plays_.back();
        const auto& [eyes, once, twice] = rounds_[who.index];
        const auto& [vision, hearing, rules] = play.state().tuning_of(who.index).guard.senses;
        if (const Entry* entry = play.state().find_entry(who, play.thief))
            target.disguise *= play.state().pairs[entry->pair].disguise;
        // Only a camera leaves its round before it is suspicious.
        const double needed = play.state().cameras.find(who.index) ? 0 : 0.9 * wide(rules.suspicious_level);
        std::size_t unnoticed = list.size();  // The first arrival that has not yet added so much.
        double gain = 0;
        auto [meter, events] = ThreatStep{};
        bool stays_low = true;
        bool empties = false;
        for (std::size_t frame = 0; frame <= twice && best.fault.empty(); ++frame) {
            Sighting look;
            if (eyes[frame]) look = wary::look(*eyes[frame], vision, target, play.scene->walls, meter.seen);
            const MeterInput input = meter_input_of(rules.threat, look);
            step_meter(meter, events, rules.threat, input, wide(frame_));
            if (events.sight_gained || (meter.seen && frame % stride() == 0))
                list.push_back({who, frame, gain});
            gain += input.rate * wide(frame_);
            for (; unnoticed < list.size() && gain - list[unnoticed].gain >= needed; ++unnoticed)
                list[unnoticed].wait = double(frame - list[unnoticed].frame) * wide(frame_);
            if (meter.level == 0) list.resize(unnoticed);
            stays_low &= meter.level <= play.bearable_level(who);
            empties |= frame >= once && meter.level == 0;
            if (is_nearer_miss(meter.level, look, best))
                best = {{}, who.index, Sense::sight, meter.level, wary::explain(meter, rules.threat, look)};
            if (look.verdict == Verdict::invalid) best.fault = look_fault(who.index, look.bad_input);
        }
        return stays_low && empties;
    }

    /// Plays one arrival, for as long as it could beat `best`.
    void stand(const Arrival& arrival, const Target<Vec>& target, Moment& best) const {
        const double limit = best.seconds.value_or(wide(options_.horizon_seconds));
        if (arrival.wait > limit && arrival.wait < far_away) return;
        Play<Vec> play = plays_[arrival.frame / stride()];
        for (std::size_t i = 0; i < arrival.frame % stride(); ++i) play.step(nullptr, frame_);
        const float dt = best.seconds ? options_.step_seconds : frame_;
        bool is_calm = true;
        for (double start = play.clock, time = 0, level = 0; time < limit; time += wide(dt)) {
            play.step(&target, dt);
            const Awareness<Vec> known = play.crowd.awareness(arrival.watcher, play.thief);
            if (known.alert == Alert::detected || known.discovery != Discovery::none) {
                Moment found = play.moment(arrival.watcher, play.thief, start);
                found.seconds = time + lesser((1 - level) / greater(wide(found.why.rate), 1e-30), wide(dt));
                if (found <= limit) best = found;
                return;
            }
            // With the meter empty again and the round unbroken, the rest is a later arrival.
            is_calm &= known.alert == Alert::unaware && !play.crowd.camera(arrival.watcher).tracking;
            if (std::exchange(level, exact_level(known.threat)) > 0 && level == 0 && is_calm) return;
        }
    }

    SafetyOptions options_;
    float frame_ = is_time_step(options_.step_seconds) ? lesser(options_.step_seconds, 1 / 60.f) : 0;
    std::string fault_;
    bool repeats_ = false;
    std::vector<Play<Vec>> plays_;  ///< The recording, at every stride.
    std::vector<Round> rounds_;     ///< For each observer's slot.
};

}  // namespace wary::detail
