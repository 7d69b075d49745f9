#pragma once

// Plays a scene in a crowd, for a trial or a map. Bad input is put into words, because left alone it would
// blind a watcher and make a level look safe.

namespace wary::detail {

inline constexpr double longest_wait = 1200;  ///< Seconds. It is how long a scene gets to repeat itself.
inline constexpr double still_seconds = 30;   ///< Whoever stands this long with no route is taken to stay.
inline constexpr double most_steps = 1e6;

/// Turns a share of the way, and by at most `most` degrees. Opposite directions turn about `axis`, or at once
/// if that is zero. A bad direction stays, for `look` to report.
template <class Vec>
[[nodiscard]] Vec part_turned(const Vec& from, const Vec& to, Wide axis, double share, double most = 180) {
    const Wide a = detail::direction(from);
    const Wide b = detail::direction(to);
    const double sine = measure(cross(a, b)).length;
    if (sine <= 1e-6 && dot(a, b) >= 0) return from;
    if (sine > 1e-6) axis = unit(cross(a, b));
    const double turn = lesser(arctangent(sine, dot(a, b)) * share, most);
    return is_zero(axis) ? to : detail::narrow<Vec>(turned(a, axis, turn));
}

/// Outside its keys, a track stays at the nearest. A target with no velocity of its own gets the track's.
template <class Vec, class Pose>
[[nodiscard]] Pose pose_at(const Track<Pose>& track, double seconds) {
    const auto to = std::partition_point(track.keys.begin(), track.keys.end(),
                                         [&](const Timed<Pose>& key) { return wide(key.seconds) < seconds; });
    if (to == track.keys.begin()) return to->value;
    auto [begin, pose] = to[-1];
    if (to == track.keys.end()) return pose;
    const double length = wide(to->seconds) - wide(begin);
    const double share = (seconds - wide(begin)) / length;
    const Wide way = detail::offset(pose.position, to->value.position);
    pose.position = detail::narrow<Vec>(detail::widen(pose.position) + way * share);
    if constexpr (std::is_same_v<Pose, Eye<Vec>>) {
        pose.facing = detail::part_turned(pose.facing, to->value.facing, detail::turning_axis(pose), share);
        pose.up = detail::part_turned(pose.up, to->value.up, detail::direction(pose.facing), share);
    } else if (is_zero(detail::widen(pose.velocity))) {
        pose.velocity = detail::narrow<Vec>(way * (1 / length));
    }
    return pose;
}

/// Just short of it, so that rounding cannot carry a step over a jump that it only reaches.
[[nodiscard]] inline double end_of_step(double begin, float dt) noexcept { return begin + wide(dt) * 0.999; }

[[nodiscard]] inline std::string look_fault(std::size_t watcher, BadInput input) {
    return "watcher " + std::to_string(watcher) + ": bad " + wary::name(input);
}

/// It is empty when all is well.
template <class Pose>
[[nodiscard]] std::string track_fault(const Track<Pose>& track) {
    float previous = 0;
    for (const Timed<Pose>& key : track.keys) {
        if (!detail::is_finite(key.seconds) || std::exchange(previous, key.seconds) > key.seconds)
            return "track must have finite times, in order from 0";
    }
    return track.keys.empty() ? "track has no keys" : "";
}

/// A scene under way. A copy plays on by itself.
template <class Vec>
struct Play {
    std::shared_ptr<const Scene<Vec>> scene;
    Crowd<Vec> crowd = scene->crowd;
    std::function<void(Crowd<Vec>&, float)> move = scene->move;
    TargetHandle thief = scene->thief ? scene->thief : crowd.add_target({}, all_teams);
    Teams teams = crowd.find(thief) ? state().targets[thief.index].teams : 0;
    double clock = 0;
    float last_dt = 0;
    std::string fault;

    Play(const Scene<Vec>& from, float seconds, float dt, double start) : scene(new Scene<Vec>(from)) {
        const auto blame = [&](std::size_t i, const std::optional<Problem>& problem, std::string wrong) {
            if (problem) wrong = std::string(problem->path) + " " + problem->rule;
            if (!wrong.empty()) fault = "watcher " + std::to_string(i) + ": " + wrong;
        };
        for_each_observer([&](ObserverHandle who, const Observer<Vec>& it) {
            const char* const wrong = crowd.senses(it.tuning) ? "" : "no tuning";
            blame(who.index, validate(state().tunings[it.tuning].guard), wrong);
        });
        TuningId tuning = 0;
        for (const auto& [senses, track, camera] : from.watchers) {
            const CameraProfile sweep = camera.value_or(CameraProfile{});
            blame(slot_count(), validate(senses) ? validate(senses) : validate(sweep), track_fault(track));
            if (!fault.empty()) return;
            crowd.set_camera_profile(--tuning, senses, sweep);
            const Observer<Vec> observer{track.keys[0].value, all_teams, tuning};
            camera ? crowd.add_camera(observer) : crowd.add_observer(observer);
        }
        const auto& [walk_speed, run_speed, turn_rate, path] = from.walker;
        if (!is_time_step(walk_speed) || !is_time_step(run_speed) || !is_time_step(turn_rate.degrees()))
            fault = "the walker's speeds must be finite and above 0";
        if (state().observers.vacant.size() == slot_count()) fault = "the scene has no watchers";
        if (teams == 0) fault = "the scene's thief is not in its crowd, or is in no team";
        if (start + wide(seconds) > most_steps * wide(dt)) fault = "it would take more than a million steps";
        if (!is_finite(start) || start < 0) fault = "start_seconds must be finite and at least 0";
        if (!is_time_step(seconds)) fault = "the time to run must be finite and above 0";
        if (!is_time_step(dt)) fault = "step_seconds must be finite and above 0";
    }

    [[nodiscard]] const CrowdState<Vec>& state() const noexcept { return CrowdAccess::state_of(crowd); }
    [[nodiscard]] std::size_t slot_count() const noexcept { return state().observers.slot_count(); }

    template <class Visit>
    void for_each_observer(Visit&& visit) const {
        state().observers.for_each([&](auto i, auto& it) { visit(state().observers.handle_at(i), it); });
    }

    /// The seconds that the observer's track takes, or 0 if it has none.
    [[nodiscard]] double loop_of(const Observer<Vec>& observer) const noexcept {
        const std::size_t n = ~observer.tuning;
        return n < scene->watchers.size() ? wide(scene->watchers[n].track.keys.back().seconds) : 0;
    }

    /// A meter that stays this low changes nothing, even with other frames or at the crowd's worst pace.
    [[nodiscard]] float bearable_level(ObserverHandle who) const noexcept {
        const float clear = state().rules_of(who.index).suspicious_level - crowd.profile().tolerance;
        if (state().find_guard(who)) return greater(clear / 2, 0.f);
        return state().cameras.find(who.index) ? 0 : greater(0.9f - crowd.profile().tolerance, 0.f);
    }

    /// One frame, which a null thief is absent from. The guards move first, for the frame before, so that
    /// every eye is left as it looked.
    Span<const CrowdEvent> step(const Target<Vec>* target, float dt) {
        if (last_dt > 0 && move) move(crowd, last_dt);
        for_each_observer([&](ObserverHandle who, const Observer<Vec>& observer) {
            if (last_dt > 0 && !move && state().find_guard(who)) walk(who, crowd.find(who)->eye);
            if (loop_of(observer) == 0) return;
            const double seconds = std::fmod(end_of_step(clock, dt), loop_of(observer));
            crowd.find(who)->eye = detail::pose_at<Vec>(scene->watchers[~observer.tuning].track, seconds);
        });
        if (crowd.set_teams(thief, target ? teams : 0) && target) *crowd.find(thief) = *target;
        clock += wide(last_dt = dt);
        return crowd.update(scene->walls, dt);
    }

    /// The watcher's meter for the thief, or for the stones, and its last look at the thief.
    [[nodiscard]] Moment moment(ObserverHandle watcher, TargetHandle about, double start) const {
        const float level = crowd.awareness(watcher, about).threat.level;
        return {{}, watcher.index, Sense::sight, level, crowd.explain(watcher, thief), start};
    }

private:
    void walk(ObserverHandle guard, Eye<Vec>& eye) {
        const auto& [walk_speed, run_speed, turn_rate, path] = scene->walker;
        const Melee<Vec>& melee = state().find_guard(guard)->melee;
        const double turn = wide(turn_rate.degrees() * last_dt);
        eye.facing = detail::part_turned(eye.facing, crowd.facing(guard), detail::turning_axis(eye), 1, turn);
        if (melee.travel != Travel::moving || !state().find_guard(guard)->can_move) return;
        const std::optional<Vec> next = path ? path(melee.position, melee.goal) : melee.goal;
        if (!next) crowd.apply(guard, Notify{melee.action, Mark::failed});
        const Wide left = detail::offset(melee.position, next.value_or(melee.position));
        const bool runs = melee.phase != Phase::patrol && !follows_clue(melee.phase);
        const double stride = wide((runs ? run_speed : walk_speed) * last_dt);
        const Wide way = unit(left) * lesser(stride, measure(left).length);
        const Ray<Vec> ray{eye.position, detail::narrow<Vec>(detail::widen(eye.position) + way), eye.id};
        if (path || wary::line_of_sight(ray, scene->walls) > 0) eye.position = ray.to;
    }
};

/// Follows a play in which the thief is still or absent. The play only repeats itself once each observer has
/// gone two rounds undisturbed, from one empty meter to another. Only a guard is disturbed by a long stare.
template <class Vec>
struct Routine {
    struct Round {
        std::uint32_t waypoint = 0;
        Eye<Vec> eye{};
        double done = 0;          ///< How many rounds since the meters were first empty.
        double once = 0;          ///< The clock at the end of the first round.
        double twice = far_away;  ///< The clock from which it only repeats itself.
    };

    std::vector<Round> rounds;  ///< For each observer's slot.
    double seconds = 0;         ///< Since anybody was disturbed, or moved without a route or a track.

    /// Call it after each step. It returns whether the play only repeats itself from here on.
    bool follow(const Play<Vec>& play) {
        rounds.resize(play.slot_count());
        seconds += wide(play.last_dt);
        bool repeats = true;
        play.for_each_observer([&](ObserverHandle who, const Observer<Vec>& observer) {
            Round& round = rounds[who.index];
            const std::optional<double> share = share_of_round(play, who.index, observer);
            const bool is_guard = play.state().find_guard(who) != nullptr;
            bool is_disturbed = !share;
            bool rests = true;
            play.crowd.for_each_known(who, [&](TargetHandle /*target*/, const Awareness<Vec>& known) {
                if (!is_guard && known.alert == Alert::detected && known.threat.seen) return;
                is_disturbed |= known.threat.level > play.bearable_level(who);
                is_disturbed |= known.alert != Alert::unaware && (is_guard || known.memory.relays > 0);
                rests &= known.threat.level == 0 && known.alarm_seconds == 0;
                rests &= !known.memory.known || known.memory.age <= seconds;
            });
            if (rests || round.done > 0) round.done += greater(share.value_or(0), 1e-12);
            if (is_disturbed) round = {round.waypoint, observer.eye}, seconds = 0;
            if (round.done < 1.001) round.once = play.clock;
            if (round.done > 1.999 && rests) round.twice = lesser(round.twice, play.clock);
            repeats &= round.twice <= play.clock;
        });
        return repeats && seconds >= still_seconds;
    }

    /// How much of its round the observer did in the last step. It is empty for a move that is part of none.
    std::optional<double> share_of_round(const Play<Vec>& play, std::size_t i, const Observer<Vec>& now) {
        const GuardRecord<Vec>* guard = play.state().guards.find(i);
        const bool is_camera = play.state().cameras.find(i) != nullptr;
        if (guard && guard->route.size() > 1 && !play.state().watches[i].unconscious) {
            const std::uint32_t before = std::exchange(rounds[i].waypoint, guard->melee.waypoint);
            return before != guard->melee.waypoint ? 1 / static_cast<double>(guard->route.size()) : 0;
        }
        if (play.loop_of(now) > 0) return is_camera ? 0 : wide(play.last_dt) / play.loop_of(now);
        if (!detail::coincide(rounds[i].eye.position, now.eye.position)) return {};
        const CameraProfile& sweep = play.state().tuning_of(i).camera;
        if (is_camera) return wide(play.last_dt / (2 * (sweep.leg_seconds + sweep.rest_seconds)));
        return detail::coincide(rounds[i].eye.facing, now.eye.facing) ? std::optional(1.0) : std::nullopt;
    }
};

/// Makes the noises of one step, and returns whether all were made before it.
template <class Vec>
bool make_noises(Play<Vec>& play, const TrialOptions<Vec>& options, int step) {
    bool are_past = true;
    for (const auto& [made, noise] : options.noises) {
        const double due = greater(std::ceil(wide(made) / wide(options.step_seconds)) - 1, 0.0);
        if (!is_finite(made) || made < 0 || (due == step && !play.crowd.make_noise(noise)))
            play.fault = "a noise, its time or its source is invalid";
        are_past &= due < step;
    }
    return are_past;
}

/// Lists the events of one step, and keeps the nearest misses.
template <class Vec>
void note(Play<Vec>& play, Span<const CrowdEvent> events, double start, Timeline& timeline) {
    for (const CrowdEvent& event : events) {
        if (!wary::any(event.events) || (event.target && event.target != play.thief)) continue;
        const Awareness<Vec> known = play.crowd.awareness(event.observer, event.target);
        Moment when = play.moment(event.observer, event.target, start);
        when.seconds = play.clock - start;
        if (!known.threat.seen) when.sense = known.memory.sense;
        if (event.events.heard) when.sense = Sense::hearing;
        timeline.entries.push_back({when, event.events});
    }
    timeline.nearest_misses.resize(play.slot_count(), no_miss());
    play.for_each_observer([&](ObserverHandle who, const Observer<Vec>& /*observer*/) {
        const Moment now = play.moment(who, play.thief, start);
        Moment& nearest = timeline.nearest_misses[who.index];
        if (now.why.verdict == Verdict::invalid) play.fault = look_fault(who.index, now.why.bad_input);
        if (is_nearer_miss(now.level, now.why, nearest)) nearest = now;
    });
}

/// The least time in which anybody detects a target that stands still. Observers tell each other nothing
/// before that, so each one's round can be tried by itself. The rounds are recorded once with no target, and
/// the crowd is then played from each moment at which the recording has the target in sight.
template <class Vec>
class Survey {
public:
    Survey(const Scene<Vec>& scene, const SafetyOptions& options) : options_(options) {
        Play<Vec> play(scene, options.horizon_seconds, frame_, 0);
        fault_ = frame_ < 0.001f ? "step_seconds must be finite and at least 0.001" : play.fault;
        play.for_each_observer([&](ObserverHandle who, const Observer<Vec>& observer) {
            if (play.loop_of(observer) > longest_wait / 2) fault_ = "a track may take at most 600 s";
            play.crowd.apply(who, play.thief, Forget{});
        });
        for (std::size_t frame = 0; fault_.empty() && !repeats_ && play.clock < longest_wait; ++frame) {
            if (frame % stride_ == 0) plays_.push_back(play);
            const std::size_t bytes = play.state().bytes() + stride_ * play.slot_count() * sizeof(Eye<Vec>);
            if (plays_.size() > 500'000'000 / bytes) fault_ = "the rounds take more than 500 MB to record";
            play.step(nullptr, frame_);
            repeats_ = routine_.follow(play);
            eyes_.resize(play.slot_count());
            play.for_each_observer([&](ObserverHandle who, const Observer<Vec>& observer) {
                if (routine_.rounds[who.index].twice < play.clock) return;
                eyes_[who.index].resize(frame + 1);
                if (play.state().is_awake(who.index) && (observer.watches & play.teams) != 0)
                    eyes_[who.index][frame] = observer.eye;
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
        std::sort(list.begin(), list.end(), [](const auto& a, const auto& b) { return a.wait < b.wait; });
        for (const Arrival& arrival : list) stand(arrival, target, best);
        if (!best.seconds) best.horizon_seconds = wide(options_.horizon_seconds);
        return best;
    }

private:
    struct Arrival {
        ObserverHandle watcher{};
        std::size_t frame = 0;
        double gain = 0;         ///< All that the round has added to the meter before it.
        double wait = far_away;  ///< Seconds. If it is known, the watcher does not detect sooner.
    };

    /// Lists the arrivals that one observer would see, and keeps the nearest miss or a fault in `best`. It
    /// returns whether the meter stays low, and empties in each round.
    bool scan(ObserverHandle who, Target<Vec> target, std::vector<Arrival>& list, Moment& best) const {
        const Play<Vec>& play = plays_.back();
        const auto& round = routine_.rounds[who.index];
        const auto& [vision, hearing, rules] = play.state().tuning_of(who.index).guard.senses;
        if (const Entry* entry = play.state().find_entry(who, play.thief))
            target.disguise *= play.state().pairs[entry->pair].disguise;
        const double needed = lesser(1.8 * wide(play.bearable_level(who)), 0.99);  // For any reaction.
        // A fixed camera in 2D tracks only where it also sweeps, so it is no quicker than it is there.
        const bool is_fixed = dimensions<Vec> == 2 && play.state().cameras.find(who.index) && repeats_;
        std::size_t unnoticed = list.size();  // The first arrival that has not yet added so much.
        double gain = 0;
        auto [meter, news] = ThreatStep{};
        bool stays_low = true;
        bool empties = false;
        for (std::size_t frame = 0; frame < eyes_[who.index].size() && best.fault.empty(); ++frame) {
            const auto& eye = eyes_[who.index][frame];
            auto look = eye ? wary::look(*eye, vision, target, play.scene->walls, meter.seen) : Sighting{};
            const MeterInput input = meter_input_of(rules.threat, look);
            step_meter(meter, news, rules.threat, input, wide(frame_));
            if (meter.seen && (news.sight_gained || frame % stride_ == 0)) list.push_back({who, frame, gain});
            gain += input.rate * wide(frame_);
            for (; unnoticed < list.size() && gain - list[unnoticed].gain >= needed; ++unnoticed)
                list[unnoticed].wait =
                    is_fixed ? 1.0001 / input.rate : double(frame - list[unnoticed].frame) * wide(frame_);
            if (meter.level == 0) list.resize(unnoticed);
            stays_low &= meter.level <= play.bearable_level(who);
            empties |= double(frame + 1) * wide(frame_) >= round.once && meter.level == 0;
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
        Play<Vec> play = plays_[arrival.frame / stride_];
        for (std::size_t i = 0; i < arrival.frame % stride_; ++i) play.step(nullptr, frame_);
        const float dt = best.seconds ? options_.step_seconds : frame_;
        bool is_calm = true;
        double level = 0;
        for (const double start = play.clock; play.clock - start < limit;) {
            play.step(&target, dt);
            const Awareness<Vec> known = play.crowd.awareness(arrival.watcher, play.thief);
            if (known.alert == Alert::detected || known.discovery != Discovery::none) {
                Moment found = play.moment(arrival.watcher, play.thief, start);
                const double needed = (1 - level) / greater(wide(found.why.rate), 1e-30);
                found.seconds = play.clock - start - greater(wide(dt) - needed, 0.0);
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
    std::size_t stride_ = std::size_t(0.251f / greater(frame_, 0.001f));  ///< The frames between arrivals.
    std::string fault_;
    bool repeats_ = false;
    std::vector<Play<Vec>> plays_;                            ///< The recording, at every stride.
    std::vector<std::vector<std::optional<Eye<Vec>>>> eyes_;  ///< By slot and frame, while it watches.
    Routine<Vec> routine_;
};

}  // namespace wary::detail

// After the horizon it plays on while nobody is disturbed, to see whether the scene only repeats itself.
template <class Vec>
wary::Timeline wary::run_trial(const Scene<Vec>& scene, const detail::NotDeduced<Track<Target<Vec>>>& thief,
                               const detail::NotDeduced<TrialOptions<Vec>>& options) {
    const auto& [horizon, noises, dt, start] = options;
    const double length = detail::wide(dt);
    detail::Play<Vec> play(scene, horizon, dt, start);
    if (!detail::track_fault(thief).empty()) play.fault = "the thief's " + detail::track_fault(thief);
    while (play.fault.empty() && start - play.clock > length / 1000)
        play.step(nullptr, detail::lesser(detail::to_float(start - play.clock), dt));

    const double steps = detail::greater(std::round(detail::wide(horizon) / length), 1.0);
    const double most = steps + detail::lesser(detail::longest_wait / length, detail::most_steps);
    Timeline timeline{{}, {}, {}, detail::wide(horizon)};
    Timeline later;
    detail::Routine<Vec> routine;
    for (int step = 0; play.fault.empty() && !timeline.later && step < most; ++step) {
        if (step >= steps && routine.seconds == 0) break;
        const Target<Vec> target = detail::pose_at<Vec>(thief, detail::end_of_step(step * length, dt));
        if (Target<Vec>* own = play.crowd.find(play.thief)) own->id = target.id;  // A noise may name it.
        const bool is_quiet = detail::make_noises(play, options, step);
        detail::note(play, play.step(&target, dt), start, step < steps ? timeline : later);
        if (!is_quiet || step * length < detail::wide(thief.keys.back().seconds)) continue;
        if (routine.follow(play) && step + 1 >= steps) timeline.later = later.entries;
    }
    timeline.fault = play.fault;
    return timeline;
}
