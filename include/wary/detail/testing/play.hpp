#pragma once

// Plays a scene in a crowd, and finds out when it only repeats itself. Bad input is put into words, because
// left alone it would blind a watcher and make a level look safe.

#include <wary/detail/testing/moments.hpp>

namespace wary::detail {

/// Seconds. A scene that has not begun to repeat itself in this time is not known to.
inline constexpr double longest_wait = 1200;

/// Seconds. Whoever has no route or track, and stands still for this long, is taken to stay.
inline constexpr double still_seconds = 30;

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

/// Each `..._fault` is empty when all is well.
[[nodiscard]] inline std::string clock_fault(float seconds, float step_seconds, double start_seconds = 0) {
    if (!is_time_step(step_seconds)) return "step_seconds must be finite and above 0";
    if (!is_time_step(seconds)) return "the time to run must be finite and above 0";
    if (!is_finite(start_seconds) || start_seconds < 0) return "start_seconds must be finite and at least 0";
    const double steps = (start_seconds + wide(seconds)) / wide(step_seconds);
    return steps > most_steps ? "it would take more than a million steps" : "";
}

template <class Pose>
[[nodiscard]] std::string track_fault(const Track<Pose>& track) {
    float previous = 0;
    for (const Timed<Pose>& key : track.keys) {
        if (!detail::is_finite(key.seconds) || std::exchange(previous, key.seconds) > key.seconds)
            return "track must have finite times, in order from 0";
    }
    return track.keys.empty() ? "track has no keys" : "";
}

template <class Profile>
[[nodiscard]] std::string tuning_fault(const Profile& profile) {
    const std::optional<Problem> problem = wary::validate(profile);
    return problem ? std::string(problem->path) + " " + problem->rule : "";
}

/// A scene under way. A copy plays on by itself.
template <class Vec>
struct Play {
    std::shared_ptr<const Scene<Vec>> scene;
    Crowd<Vec> crowd = scene->crowd;
    std::function<void(Crowd<Vec>&, float)> move = scene->move;
    TargetHandle thief = scene->thief ? scene->thief : crowd.add_target({}, all_teams);
    Teams teams = 0;
    std::vector<ObserverHandle> watchers;  ///< Those that are on the scene's tracks.
    double clock = 0;
    float last_dt = 0;
    std::string fault;

    explicit Play(const Scene<Vec>& played) : scene(std::make_shared<Scene<Vec>>(played)) {
        const auto check = [&](std::size_t watcher, const std::string& wrong) {
            if (fault.empty() && !wrong.empty()) fault = watcher_fault(watcher, wrong);
            return fault.empty();
        };
        state().observers.for_each([&](std::uint32_t i, const Observer<Vec>& who) {
            check(i,
                  crowd.senses(who.tuning) ? tuning_fault(state().tunings[who.tuning].guard) : "no tuning");
        });
        for (const auto& [senses, track, camera] : played.watchers) {
            const std::size_t i = state().observers.slot_count();
            const CameraProfile sweep = camera.value_or(CameraProfile{});
            if (!check(i, tuning_fault(senses) + track_fault(track)) || !check(i, tuning_fault(sweep)))
                return;
            const Observer<Vec> who{track.keys[0].value, all_teams, ~static_cast<TuningId>(watchers.size())};
            crowd.set_camera_profile(who.tuning, senses, sweep);
            watchers.push_back(camera ? crowd.add_camera(who) : crowd.add_observer(who));
        }
        const Walker<Vec>& walker = played.walker;
        for (const float speed : {walker.walk_speed, walker.run_speed, walker.turn_rate.degrees()}) {
            if (!is_time_step(speed)) fault = "the walker's speeds must be finite and above 0";
        }
        if (state().observers.vacant.size() == state().observers.slot_count())
            fault = "the scene has no watchers";
        if (crowd.find(thief) == nullptr) fault = "the scene's thief is not in its crowd";
        if (fault.empty()) teams = state().targets[thief.index].teams;
    }

    [[nodiscard]] const CrowdState<Vec>& state() const noexcept { return CrowdAccess::state_of(crowd); }

    /// One frame, which a null thief is absent from. The guards move first, for the frame before, so that
    /// every eye is left as it looked.
    Span<const CrowdEvent> step(const Target<Vec>* target, float dt) {
        if (last_dt > 0) move ? move(crowd, last_dt) : walk_guards(wide(last_dt));
        for (std::size_t i = 0; i < watchers.size(); ++i) {
            const Track<Eye<Vec>>& track = scene->watchers[i].track;
            const double loop = wide(track.keys.back().seconds);
            if (Observer<Vec>* who = loop > 0 ? crowd.find(watchers[i]) : nullptr)
                who->eye = detail::pose_at<Vec>(track, std::fmod(end_of_step(clock, dt), loop));
        }
        if (crowd.set_teams(thief, target ? teams : 0) && target) *crowd.find(thief) = *target;
        clock += wide(last_dt = dt);
        return crowd.update(scene->walls, dt);
    }

    /// The watcher's meter for the thief, or for the stones, and its last look at the thief.
    [[nodiscard]] Moment moment(ObserverHandle watcher, TargetHandle about, double start_seconds) const {
        const float level = crowd.awareness(watcher, about).threat.level;
        return {{}, watcher.index, Sense::sight, level, crowd.explain(watcher, thief), start_seconds};
    }

private:
    void walk_guards(double dt) {
        const Walker<Vec>& walker = scene->walker;
        CrowdAccess::state_of(crowd).guards.for_each([&](std::uint32_t i, const GuardRecord<Vec>& guard) {
            const ObserverHandle handle = state().observers.handle_at(i);
            const Melee<Vec>& melee = guard.melee;
            Eye<Vec>& eye = crowd.find(handle)->eye;
            eye.facing = detail::part_turned(eye.facing, crowd.facing(handle), detail::turning_axis(eye), 1,
                                             wide(walker.turn_rate.degrees()) * dt);
            if (melee.travel != Travel::moving || !guard.can_move) return;
            const std::optional<Vec> next =
                walker.path ? walker.path(melee.position, melee.goal) : melee.goal;
            if (!next) return static_cast<void>(crowd.apply(handle, Notify{melee.action, Mark::failed}));
            const bool walks = melee.phase == Phase::patrol || follows_clue(melee.phase);
            const double stride = lesser(wide(walks ? walker.walk_speed : walker.run_speed) * dt,
                                         detail::distance(melee.position, *next));
            const Vec to = detail::narrow<Vec>(detail::widen(eye.position) +
                                               detail::direction(melee.position, *next) * stride);
            if (walker.path || wary::line_of_sight(Ray<Vec>{eye.position, to, eye.id}, scene->walls) > 0)
                eye.position = to;
        });
    }
};

/// Follows a play in which the thief is still or absent. The play only repeats itself once each observer has
/// gone two rounds undisturbed, from one empty meter to another.
template <class Vec>
struct Routine {
    struct Round {
        double done = 0;  ///< How many rounds.
        double rested_at = far_away;
        bool repeats = false;
        std::uint32_t waypoint = 0;
        Eye<Vec> mount{};
    };

    std::vector<Round> rounds;  ///< For each observer's slot.
    double seconds = 0;         ///< Since anybody was disturbed, or moved without a route or a track.
    bool is_hopeless = false;   ///< The sight of the thief has disturbed somebody.

    /// Call it after each step. It returns whether the play only repeats itself from here on.
    bool follow(const Play<Vec>& play) {
        rounds.resize(play.state().observers.slot_count());
        seconds += wide(play.last_dt);
        bool repeats = true;
        play.state().observers.for_each([&](std::uint32_t i, const Observer<Vec>& /*who*/) {
            Round& round = rounds[i];
            const std::optional<double> share = share_of_round(play, i);
            const std::optional<bool> rests = is_resting(play, i);
            if (!share || !rests) round = {0, far_away, false, round.waypoint, round.mount}, seconds = 0;
            round.done += share.value_or(0);
            if (rests == true) round.rested_at = lesser(round.rested_at, round.done);
            round.repeats = round.repeats || (rests == true && round.done - round.rested_at > 1.999);
            repeats = repeats && round.repeats;
        });
        return repeats && seconds >= still_seconds;
    }

private:
    /// How much of its round the observer did in the last step. It is empty for a move that is part of none.
    [[nodiscard]] std::optional<double> share_of_round(const Play<Vec>& play, std::uint32_t i) {
        const GuardRecord<Vec>* guard = play.state().guards.find(i);
        const CameraRecord<Vec>* camera = play.state().cameras.find(i);
        if (guard && guard->route.size() > 1 && !play.state().watches[i].unconscious) {
            const bool goes_on =
                std::exchange(rounds[i].waypoint, guard->melee.waypoint) != guard->melee.waypoint;
            return goes_on ? 1 / static_cast<double>(guard->route.size()) : 0;
        }
        for (std::size_t n = 0; n < play.watchers.size(); ++n) {
            const double loop = wide(play.scene->watchers[n].track.keys.back().seconds);
            if (play.watchers[n].index == i && loop > 0) return camera ? 0 : wide(play.last_dt) / loop;
        }
        Eye<Vec> mount = play.state().observers[i].eye;
        if (camera) mount.facing = camera->mount_facing;
        const Eye<Vec> before = std::exchange(rounds[i].mount, mount);
        if (!detail::coincide(before.position, mount.position) ||
            !detail::coincide(before.facing, mount.facing))
            return {};
        const CameraProfile& sweep = play.state().tuning_of(i).camera;
        return camera ? wide(play.last_dt) / (2 * (wide(sweep.leg_seconds) + wide(sweep.rest_seconds))) : 1;
    }

    /// Whether the observer's meters are empty or held full. It is empty if the observer is disturbed, or so
    /// near to it that frames of another length could tip the balance.
    [[nodiscard]] std::optional<bool> is_resting(const Play<Vec>& play, std::uint32_t i) {
        const ObserverHandle observer = play.state().observers.handle_at(i);
        const bool is_guard = play.state().guards.find(i) != nullptr;
        const float bearable = is_guard ? play.state().rules_of(i).suspicious_level / 2 : 0.75f;
        bool is_disturbed = play.crowd.camera(observer).tracking;
        bool rests = true;
        play.crowd.for_each_known(observer, [&](TargetHandle target, const Awareness<Vec>& known) {
            const bool stares = !is_guard && known.alert == Alert::detected && known.threat.seen;
            const bool is_old = known.alarm_seconds > 0 || (known.memory.known && known.memory.age > seconds);
            is_disturbed = is_disturbed || (!stares && known.threat.level > bearable) ||
                           (is_guard && known.alert != Alert::unaware);
            is_hopeless = is_hopeless || (is_disturbed && target == play.thief && known.threat.seen);
            rests = rests && (stares || (known.threat.level == 0 && !is_old));
        });
        return is_disturbed ? std::nullopt : std::optional(rests);
    }
};

/// Plays up to the horizon, and then on until the scene repeats itself or that is hopeless.
template <class Vec>
[[nodiscard]] Timeline play_trial(Play<Vec> play, const Track<Target<Vec>>& thief,
                                  const TrialOptions<Vec>& options) {
    Timeline timeline{
        {}, std::vector(play.state().observers.slot_count(), no_miss()), {}, wide(options.seconds)};
    const float dt = options.step_seconds;
    const double start = play.clock;
    const double steps = greater(std::round(wide(options.seconds) / wide(dt)), 1.0);
    double quiet_from = wide(thief.keys.back().seconds);
    for (const Timed<Noise<Vec>>& noise : options.noises)
        quiet_from = greater(quiet_from, wide(noise.seconds));
    std::vector<Timeline::Entry> later;
    Routine<Vec> routine;
    for (int step = 0; step < steps + lesser(longest_wait / wide(dt), most_steps) && timeline.fault.empty();
         ++step) {
        const double begin = step * wide(dt);
        const double end = (step + 1) * wide(dt);
        const Target<Vec> target = detail::pose_at<Vec>(thief, end_of_step(begin, dt));
        if (Target<Vec>* own = play.crowd.find(play.thief)) own->id = target.id;  // A noise may name it.
        for (const auto& [made, noise] : options.noises) {
            if (wide(made) <= end && (wide(made) > begin || step == 0) && !play.crowd.make_noise(noise))
                timeline.fault = "a noise is invalid, or its source is not in the crowd";
        }
        for (const CrowdEvent& event : play.step(&target, dt)) {
            if (!wary::any(event.events) || (event.target && event.target != play.thief)) continue;
            Moment when = play.moment(event.observer, event.target, start);
            const Awareness<Vec> known = play.crowd.awareness(event.observer, event.target);
            when.seconds = end;
            when.sense = event.events.heard  ? Sense::hearing
                         : known.threat.seen ? Sense::sight
                                             : known.memory.sense;
            (step < steps ? timeline.entries : later).push_back({when, event.events});
        }
        timeline.nearest_misses.resize(play.state().observers.slot_count(), no_miss());
        play.state().observers.for_each([&](std::uint32_t i, const Observer<Vec>& /*who*/) {
            const Moment now = play.moment(play.state().observers.handle_at(i), play.thief, start);
            if (now.why.verdict == Verdict::invalid) timeline.fault = look_fault(i, now.why.bad_input);
            if (step < steps && is_nearer_miss(now.level, now.why, timeline.nearest_misses[i]))
                timeline.nearest_misses[i] = now;
        });
        routine.is_hopeless = false;
        if (begin >= quiet_from && routine.follow(play)) timeline.later = later;
        if (step + 1 >= steps && (timeline.later || routine.is_hopeless)) break;
        timeline.later.reset();
    }
    return timeline;
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
Timeline run_trial(const Scene<Vec>& scene, const detail::NotDeduced<Track<Target<Vec>>>& thief,
                   const detail::NotDeduced<TrialOptions<Vec>>& options) {
    detail::Play<Vec> play(scene);
    const float dt = options.step_seconds;
    std::string fault = detail::clock_fault(options.seconds, dt, options.start_seconds);
    if (!detail::track_fault(thief).empty()) fault = "the thief's " + detail::track_fault(thief);
    for (const Timed<Noise<Vec>>& noise : options.noises) {
        if (!detail::is_finite(noise.seconds) || noise.seconds < 0)
            fault = "a noise's time must be finite and at least 0";
    }
    if (!fault.empty() || !play.fault.empty()) return {{}, {}, fault.empty() ? play.fault : fault};
    for (double left = options.start_seconds; left > detail::wide(dt) / 1000; left -= detail::wide(dt))
        play.step(nullptr, detail::lesser(detail::to_float(left), dt));
    return detail::play_trial(std::move(play), thief, options);
}

}  // namespace wary
