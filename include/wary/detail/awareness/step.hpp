#pragma once

// How sight and time move an awareness. A step is cut at each moment when the rules change, so one long step
// gives what many short ones do.

namespace wary::detail {

inline double alarm_factor(const AwarenessProfile& profile) noexcept {
    return greater(finite_or_zero(profile.alarm_factor), 1.0);
}

/// What every timer reads. It follows the age of the news, so old news cannot restart one.
template <class Vec>
double timer_of(const Memory<Vec>& memory) noexcept {
    return memory.age - memory.extra_seconds;
}

/// The timer's reading at which a hunt ends.
inline double hunt_seconds(const AwarenessProfile& profile) noexcept {
    return finite_or_zero(profile.grace_seconds) + finite_or_zero(profile.search_seconds);
}

/// The levels that sight has yet to add before the alert next rises. It is `far_away` when it cannot rise.
template <class Vec>
double levels_to_next_alert(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    if (state.alert == Alert::detected) return far_away;
    const double needed =
        state.alert == Alert::unaware ? lesser(finite_or_zero(profile.suspicious_level), 1.0) : 1;
    return greater(needed - exact_level(state.threat), 0.0);
}

/// The seconds until an unseen target's meter has drained to a level.
inline double seconds_to_drain(const Threat& threat, const ThreatProfile& profile, double level) noexcept {
    if (exact_level(threat) <= level) return 0;
    return greater(finite_or_zero(profile.drain_delay_seconds) - threat.unseen_seconds, 0.0) +
           (exact_level(threat) - level) * finite_or_zero(profile.drain_seconds);
}

/// The seconds until an unseen target's alert falls or its memory ends. It is `far_away` for never.
template <class Vec>
double seconds_to_fall(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    if (!state.memory.known) return far_away;
    const auto until_timer = [&](double reading) {
        const double left = reading - detail::timer_of(state.memory);
        return left > 0 ? left + detail::seconds_on_hold(state, profile) : 0;
    };
    const auto until_quiet = [&](float seconds, double level) {
        return greater(until_timer(finite_or_zero(seconds)),
                       seconds_to_drain(state.threat, profile.threat, level));
    };
    switch (state.alert) {
        case Alert::detected:
            return greater(finite_or_zero(profile.grace_seconds) - state.threat.unseen_seconds, 0.0);
        case Alert::searching: return until_timer(hunt_seconds(profile));
        case Alert::suspicious:
            return until_quiet(profile.investigate_seconds, finite_or_zero(profile.calm_level));
        default: return until_quiet(profile.memory_seconds, 0);
    }
}

/// Levels a second, for a target that is seen.
template <class Vec>
double alarmed_rate(const Awareness<Vec>& state, const AwarenessProfile& profile, double rate) noexcept {
    return state.alarm_seconds > 0 ? rate * alarm_factor(profile) : rate;
}

/// The seconds until the alert changes, or the rules do, if the input holds. It is `far_away` for never.
template <class Vec>
double seconds_to_change(const Awareness<Vec>& state, const AwarenessProfile& profile,
                         const MeterInput& input) noexcept {
    double seconds = far_away;
    if (input.verdict == Verdict::seen) {
        if (input.fresh && state.alert != Alert::detected) {
            seconds = detail::levels_to_next_alert(state, profile) /
                      detail::alarmed_rate(state, profile, input.rate);
        }
        if (state.alarm_seconds > 0) seconds = lesser(seconds, state.alarm_seconds);
    } else if (input.verdict != Verdict::pending) {
        seconds = detail::seconds_to_fall(state, profile);
    }
    if (state.pursuit.failed) {
        const double to_patience = finite_or_zero(profile.patience_seconds) - state.pursuit.failed_seconds;
        if (to_patience > 0) seconds = lesser(seconds, to_patience);
        seconds =
            lesser(seconds,
                   greater(finite_or_zero(profile.unreachable_seconds) - state.pursuit.failed_seconds, 0.0));
    }
    // A little more, so that rounding cannot stop a step just short of the change.
    return seconds < far_away ? seconds * (1 + 1e-12) + 1e-9 : far_away;
}

/// For an unseen target, the seconds until the next event, or until nothing is left to remember.
template <class Vec>
double quiet_seconds(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    if (state.threat.seen) return 0;
    const double seconds = detail::seconds_to_change(state, profile, {});
    if (!is_empty(state.threat) && !is_hunting(state.alert)) {
        return lesser(seconds, seconds_to_drain(state.threat, profile.threat, 0));
    }
    return !state.memory.known && state.alarm_seconds > 0 ? lesser(seconds, state.alarm_seconds) : seconds;
}

/// Makes the changes that are due while the target is unseen.
template <class Vec>
void run_timers(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile) noexcept {
    while (detail::seconds_to_fall(state, profile) == 0) {
        if (state.alert == Alert::detected) {
            detail::begin_search(state, events, profile);
        } else if (state.alert == Alert::unaware) {
            detail::forget(state, events);
        } else {
            if (state.alert == Alert::searching) {
                state.alarm_seconds = finite_or_zero(profile.alarm_seconds);
                empty_meter(state.threat, events);
            }
            detail::stand_down(state, events);
        }
    }
}

/// Whether a sighting tells the observer where the target is. A searcher must first recognise it. A guard who
/// follows a clue is drawn off only by what shows at least half as well as a lit target at the edge of sight.
inline bool gives_place(Alert alert, const AwarenessProfile& profile, double rate) noexcept {
    if (alert == Alert::suspicious) return rate * wide(profile.threat.far_seconds) >= 0.5;
    return alert != Alert::searching;
}

/// Makes the changes that a fresh sighting brings about, once it has filled the meter.
template <class Vec>
void take_in_sighting(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
                      const Memory<Vec>& sight, double rate) noexcept {
    const bool is_full = state.threat.level == 1;
    if (is_full || gives_place(state.alert, profile, rate)) {
        state.memory = sight;
        state.pursuit.walked_seconds = 0;
        detail::review_failure(state, profile);
    }
    if (detail::levels_to_next_alert(state, profile) == 0) detail::suspect(state, events);
    if (!is_full && state.alert != Alert::detected) return;
    if (is_evidence(sight.kind, profile)) {
        detail::discover(state, events);
    } else if (state.alert != Alert::detected) {
        detail::detect(state, events);
    }
}

/// A stretch of time within which the rules do not change.
template <class Vec>
AwarenessEvents pass_stretch(Awareness<Vec>& state, const AwarenessProfile& profile, MeterInput input,
                             const Memory<Vec>& sight, double dt) noexcept {
    input.rate = detail::alarmed_rate(state, profile, input.rate);
    state.alarm_seconds -= lesser(state.alarm_seconds, dt);
    state.provoked_seconds -= lesser(state.provoked_seconds, dt);
    Pursuit<Vec>& pursuit = state.pursuit;
    if (state.memory.known) {
        state.memory.extra_seconds += lesser(detail::seconds_on_hold(state, profile), dt);
        state.memory.age += dt;
        if (detail::is_on_the_way(state)) pursuit.walked_seconds += dt;
    }
    if (pursuit.failed) pursuit.failed_seconds += dt;
    if (pursuit.progress == Progress::none) detail::review_failure(state, profile);
    if (pursuit.failed && pursuit.failed_seconds >= finite_or_zero(profile.unreachable_seconds)) {
        detail::end_failure(pursuit, pursuit.abandoned && state.alert != Alert::unaware);
    }

    AwarenessEvents events;
    const double floor = is_hunting(state.alert) ? search_level(profile) : 0;
    step_meter(state.threat, events, profile.threat, input, dt, floor);
    events.detected = false;  // What a full meter means depends on the alert and the kind.
    if (!state.threat.seen) detail::run_timers(state, events, profile);
    if (input.verdict == Verdict::seen && input.fresh)
        detail::take_in_sighting(state, events, profile, sight, input.rate);
    if (!events.forgotten) events.kind = state.memory.known ? state.memory.kind : sight.kind;
    return events;
}

/// One step. `news()` gives the memory that the sighting would leave, and is called only if the target is
/// seen. An input that is not fresh moves the meter, but never raises the alert.
template <class Vec, class News>
void step_awareness(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
                    MeterInput input, News&& news, double dt) noexcept {
    if (state.unconscious) input = {Verdict::ignored};
    const Memory<Vec> sight = input.verdict == Verdict::seen ? news() : Memory<Vec>{};
    for (int cuts_left = 8; dt > 0; --cuts_left) {
        if (input.verdict == Verdict::seen) {
            if (detail::is_done_with(state, profile, sight.kind)) input = {Verdict::ignored};
            if (input.verdict == Verdict::seen) state.discovery = Discovery::none;
        }
        const double stretch =
            cuts_left > 0 ? lesser(dt, detail::seconds_to_change(state, profile, input)) : dt;
        const AwarenessEvents happened = detail::pass_stretch(state, profile, input, sight, stretch);
        if (wary::any(happened)) merge(events, happened);
        dt -= stretch;
    }
}

/// A failure that was reported with no distance takes that of the next sighting.
template <class Vec>
void note_distance(Pursuit<Vec>& pursuit, float distance) noexcept {
    if (pursuit.failed && pursuit.distance == 0) pursuit.distance = distance;
}

template <class Vec>
Memory<Vec> memory_of_sight(const Vec& position, const Vec& velocity, Id target, double age, Kind kind = 0,
                            float radius = 0) noexcept {
    const Vec motion = detail::all_finite(velocity) ? velocity : detail::zero<Vec>();
    Memory<Vec> sight{true, Sense::sight, 0, position, motion, target, age, kind};
    sight.radius = to_float(finite_or_zero(radius));
    return sight;
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
AwarenessStep<Vec> advance(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                           const detail::NotDeduced<Glimpse<Vec>>& glimpse, float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    AwarenessStep<Vec> step{awareness, {}};
    if (!detail::is_time_step(dt)) return step;
    const detail::MeterInput input = detail::all_finite(glimpse.position)
                                         ? detail::meter_input_of(profile.threat, glimpse.sighting)
                                         : detail::MeterInput{Verdict::invalid};
    if (input.rate > 0) detail::note_distance(step.state.pursuit, glimpse.sighting.distance);
    const auto news = [&] {
        return detail::memory_of_sight(glimpse.position, glimpse.velocity, glimpse.target, 0, glimpse.kind,
                                       glimpse.radius);
    };
    detail::step_awareness(step.state, step.events, profile, input, news, detail::wide(dt));
    return step;
}

template <class Vec>
Awareness<Vec> shift_origin(Awareness<Vec> awareness, const detail::NotDeduced<Vec>& offset) noexcept {
    awareness.memory.position = detail::shifted(awareness.memory.position, offset);
    awareness.pursuit.place = detail::shifted(awareness.pursuit.place, offset);
    return awareness;
}

}  // namespace wary
