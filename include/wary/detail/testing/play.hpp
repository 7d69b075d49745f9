#pragma once

// Plays a scene in a crowd, and finds out when it only repeats itself. Bad input is put into words, because
// left alone it would blind a watcher and make a level look safe.

#include <wary/detail/testing/moments.hpp>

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

    explicit Play(const Scene<Vec>& played) : scene(std::make_shared<Scene<Vec>>(played)) {
        const auto check = [&](std::size_t i, const std::optional<Problem>& problem, std::string wrong) {
            if (problem) wrong = std::string(problem->path) + " " + problem->rule;
            if (!wrong.empty()) fault = "watcher " + std::to_string(i) + ": " + wrong;
        };
        for_each_observer([&](ObserverHandle who, const Observer<Vec>& observer) {
            const bool is_tuned = state().tunings.contains(observer.tuning);
            check(who.index, validate(state().tunings[observer.tuning].guard), is_tuned ? "" : "no tuning");
        });
        TuningId tuning = 0;
        for (const auto& [senses, track, camera] : played.watchers) {
            const CameraProfile sweep = camera.value_or(CameraProfile{});
            check(slots(), validate(senses) ? validate(senses) : validate(sweep), track_fault(track));
            if (!fault.empty()) return;
            crowd.set_camera_profile(--tuning, senses, sweep);
            const Observer<Vec> observer{track.keys[0].value, all_teams, tuning};
            camera ? crowd.add_camera(observer) : crowd.add_observer(observer);
        }
        const auto& [walk_speed, run_speed, turn_rate, path] = played.walker;
        if (!is_time_step(walk_speed) || !is_time_step(run_speed) || !is_time_step(turn_rate.degrees()))
            fault = "the walker's speeds must be finite and above 0";
        if (state().observers.vacant.size() == slots()) fault = "the scene has no watchers";
        if (teams == 0) fault = "the scene's thief is not in its crowd, or is in no team";
    }

    [[nodiscard]] const CrowdState<Vec>& state() const noexcept { return CrowdAccess::state_of(crowd); }
    [[nodiscard]] std::size_t slots() const noexcept { return state().observers.slot_count(); }

    template <class Visit>
    void for_each_observer(Visit&& visit) const {
        state().observers.for_each([&](auto i, auto& it) { visit(state().observers.handle_at(i), it); });
    }

    /// The seconds that the observer's track takes, or 0 if it has none.
    [[nodiscard]] double loop_of(const Observer<Vec>& observer) const noexcept {
        const std::size_t n = ~observer.tuning;
        return n < scene->watchers.size() ? wide(scene->watchers[n].track.keys.back().seconds) : 0;
    }

    /// A meter that stays at or below this level changes nothing, even in frames of another length.
    [[nodiscard]] float bearable_level(ObserverHandle who) const noexcept {
        if (state().find_guard(who)) return state().rules_of(who.index).suspicious_level / 2;
        return state().cameras.find(who.index) ? 0 : 0.75f;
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
    [[nodiscard]] Moment moment(ObserverHandle watcher, TargetHandle about, double start_seconds) const {
        const float level = crowd.awareness(watcher, about).threat.level;
        return {{}, watcher.index, Sense::sight, level, crowd.explain(watcher, thief), start_seconds};
    }

private:
    void walk(ObserverHandle guard, Eye<Vec>& eye) {
        const auto& [walk_speed, run_speed, turn_rate, path] = scene->walker;
        const Melee<Vec>& melee = state().find_guard(guard)->melee;
        const double turn = wide(turn_rate.degrees() * last_dt);
        eye.facing = detail::part_turned(eye.facing, crowd.facing(guard), detail::turning_axis(eye), 1, turn);
        if (melee.travel != Travel::moving || !state().find_guard(guard)->can_move) return;
        const std::optional<Vec> next = path ? path(melee.position, melee.goal) : melee.goal;
        if (!next) return static_cast<void>(crowd.apply(guard, Notify{melee.action, Mark::failed}));
        const Wide left = detail::offset(melee.position, *next);
        const bool walks = melee.phase == Phase::patrol || follows_clue(melee.phase);
        const double stride = wide((walks ? walk_speed : run_speed) * last_dt);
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
        double done = 0;  ///< How many rounds since the meters were first empty.
        bool repeats = false;
    };

    std::vector<Round> rounds;  ///< For each observer's slot.
    double seconds = 0;         ///< Since anybody was disturbed, or moved without a route or a track.

    /// Call it after each step. It returns whether the play only repeats itself from here on.
    bool follow(const Play<Vec>& play) {
        rounds.resize(play.slots());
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
            round.repeats |= rests && round.done > 1.999;
            if (is_disturbed) round = {round.waypoint, observer.eye}, seconds = 0;
            repeats &= round.repeats;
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

}  // namespace wary::detail

// After the horizon it plays on while nobody is disturbed, to see whether the scene only repeats itself.
template <class Vec>
wary::Timeline wary::run_trial(const Scene<Vec>& scene, const detail::NotDeduced<Track<Target<Vec>>>& thief,
                               const detail::NotDeduced<TrialOptions<Vec>>& options) {
    const float dt = options.step_seconds;
    const double length = detail::wide(dt);
    const double start = options.start_seconds;
    detail::Play<Vec> play(scene);
    Timeline timeline{{}, {}, play.fault, detail::wide(options.seconds)};
    std::string& fault = timeline.fault;
    if (fault.empty()) fault = detail::clock_fault(options.seconds, dt, start);
    if (!detail::track_fault(thief).empty()) fault = "the thief's " + detail::track_fault(thief);
    for (double left = start; fault.empty() && left > length / 1000; left -= length)
        play.step(nullptr, detail::lesser(detail::to_float(left), dt));

    const double steps = detail::greater(std::round(timeline.horizon_seconds / length), 1.0);
    const double most = steps + detail::lesser(detail::longest_wait / length, detail::most_steps);
    std::vector<Timeline::Entry> later;
    detail::Routine<Vec> routine;
    for (int step = 0; fault.empty() && step < most && !timeline.later; ++step) {
        if (step >= steps && routine.seconds == 0) break;
        const double begin = step * length;
        const Target<Vec> target = detail::pose_at<Vec>(thief, detail::end_of_step(begin, dt));
        if (Target<Vec>* own = play.crowd.find(play.thief)) own->id = target.id;  // A noise may name it.
        bool is_quiet = begin >= detail::wide(thief.keys.back().seconds);
        for (const auto& [made, noise] : options.noises) {
            const bool is_past = step > 0 && detail::wide(made) <= begin;
            is_quiet &= is_past;
            if (!detail::is_finite(made) || made < 0) fault = "a noise's time must be finite and at least 0";
            if (!is_past && detail::wide(made) <= (step + 1) * length && !play.crowd.make_noise(noise))
                fault = "a noise is invalid, or its source is not in the crowd";
        }
        for (const CrowdEvent& event : play.step(&target, dt)) {
            if (!wary::any(event.events) || (event.target && event.target != play.thief)) continue;
            Moment when = play.moment(event.observer, event.target, start);
            const Awareness<Vec> known = play.crowd.awareness(event.observer, event.target);
            when.seconds = (step + 1) * length;
            if (!known.threat.seen) when.sense = known.memory.sense;
            if (event.events.heard) when.sense = Sense::hearing;
            (step < steps ? timeline.entries : later).push_back({when, event.events});
        }
        timeline.nearest_misses.resize(play.slots(), detail::no_miss());
        play.for_each_observer([&](ObserverHandle who, const Observer<Vec>& /*observer*/) {
            const Moment now = play.moment(who, play.thief, start);
            Moment& nearest = timeline.nearest_misses[who.index];
            if (now.why.verdict == Verdict::invalid) fault = detail::look_fault(who.index, now.why.bad_input);
            if (step < steps && detail::is_nearer_miss(now.level, now.why, nearest)) nearest = now;
        });
        if (is_quiet && routine.follow(play) && step + 1 >= steps) timeline.later = later;
    }
    return timeline;
}
