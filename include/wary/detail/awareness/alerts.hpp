#pragma once

// How sight, time and a guard's progress change the alert.

namespace wary::detail {

[[nodiscard]] constexpr bool is_hunting(Alert alert) noexcept {
    return alert == Alert::detected || alert == Alert::searching;
}

[[nodiscard]] inline bool is_evidence(Kind kind, const AwarenessProfile& profile) noexcept {
    return profile_of(kind, profile).role == Role::evidence;
}

template <class Vec>
void suspect(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    if (state.alert != Alert::unaware) return;
    state.alert = Alert::suspicious;
    events.became_suspicious = true;
}

template <class Vec>
void detect(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    events.detected = !detail::is_hunting(state.alert) || state.was_told;
    events.reacquired = state.alert == Alert::searching && !state.was_told;
    state.was_told = false;
    state.discovery = Discovery::none;  // what was evidence has got up
    state.alert = Alert::detected;
    state.threat = {1, 0, 0, state.threat.seen, true};
    state.recognition = 0;
}

/// What a full meter does in place of detecting, for evidence. It ends the hunt for a target that has died.
template <class Vec>
void discover(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    events.detected = false;
    events.discovered = true;
    events.gave_up = detail::is_hunting(state.alert);
    state.alert = Alert::suspicious;
    state.threat = {1, 0, 0, state.threat.seen, false};
    state.recognition = 0;
    state.was_told = false;
    state.discovery = Discovery::to_visit;
    state.pursuit = {};
}

template <class Vec>
void begin_search(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    state.was_told = state.alert != Alert::detected;
    state.alert = Alert::searching;
    state.recognition = state.threat.seen ? detail::exact_level(state.threat) : 0;
    events.search_began = true;
}

/// Ends any alert.
template <class Vec>
void stand_down(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    events.calmed = events.calmed || state.alert == Alert::suspicious;
    events.gave_up = events.gave_up || detail::is_hunting(state.alert);
    state.alert = Alert::unaware;
    state.was_told = false;
    state.recognition = 0;
    if (state.discovery == Discovery::to_visit) state.discovery = Discovery::visited;
    if (!state.pursuit.abandoned) state.pursuit = {};
}

/// Ends a hunt that ran out `overdue` seconds ago.
template <class Vec>
void give_up(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
             double overdue) noexcept {
    detail::stand_down(state, events);
    state.alarm_seconds = greater(finite_or_zero(profile.alarm_seconds) - overdue, 0.0);
    detail::empty_meter(state.threat, events);
}

/// Forgets all but the alarm, and what the guard has discovered or abandoned.
template <class Vec>
void forget(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    detail::stand_down(state, events);
    detail::empty_meter(state.threat, events);
    events.forgotten = state.memory.known;
    if (events.forgotten) events.kind = state.memory.kind;
    state.threat = {};
    state.memory = {};
}

/// Whether nothing would be lost by dropping it.
template <class Vec>
[[nodiscard]] bool is_blank(const Awareness<Vec>& state) noexcept {
    return state.alert == Alert::unaware && detail::is_empty(state.threat) && !state.memory.known &&
           state.alarm_seconds == 0 && state.discovery == Discovery::none && !state.pursuit.abandoned &&
           !state.unconscious;
}

template <class Vec>
void note_progress(Awareness<Vec>& state, Progress progress) noexcept {
    if (state.alert == Alert::unaware || progress > Progress::unreachable) return;
    Pursuit<Vec>& pursuit = state.pursuit;
    pursuit.progress = progress;
    if (progress == Progress::finished) pursuit.stuck_seconds = pursuit.unreachable_seconds = 0;
    const bool is_over = progress == Progress::finished || progress == Progress::unreachable;
    if (is_over && state.discovery == Discovery::to_visit) state.discovery = Discovery::visited;
}

/// How much longer the timers stand still, because the guard has yet to get there.
template <class Vec>
[[nodiscard]] double seconds_on_hold(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    const double walk = state.pursuit.progress == Progress::on_the_way
                            ? finite_or_zero(profile.travel_seconds) - state.pursuit.walked_seconds
                            : 0;
    const double visit = state.discovery == Discovery::to_visit
                             ? finite_or_zero(profile.evidence_seconds) - state.memory.age
                             : 0;
    return greater(greater(walk, visit), 0.0);
}

/// Whether news comes from an abandoned place. Each such piece keeps the guard away for longer, and
/// news from anywhere else ends it.
template <class Vec>
[[nodiscard]] bool stays_abandoned(Awareness<Vec>& state, const AwarenessProfile& profile,
                                   const Vec& position) noexcept {
    Pursuit<Vec>& pursuit = state.pursuit;
    if (!pursuit.abandoned) return false;
    pursuit.unreachable_seconds = finite_or_zero(profile.unreachable_seconds);
    if (detail::distance(pursuit.place, position) > finite_or_zero(profile.unreachable_distance))
        pursuit = {};
    return pursuit.abandoned;
}

/// Counts the time spent failing to reach the lead, and abandons it when patience runs out.
template <class Vec>
void pursue(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
            double dt) noexcept {
    Pursuit<Vec>& pursuit = state.pursuit;
    if (pursuit.progress == Progress::on_the_way) pursuit.walked_seconds += dt;
    if (pursuit.progress != Progress::unreachable || finite_or_zero(profile.unreachable_seconds) == 0) {
        pursuit.unreachable_seconds -= detail::lesser(pursuit.unreachable_seconds, dt);
        if (pursuit.unreachable_seconds > 0) return;
        pursuit.stuck_seconds = 0;
        pursuit.abandoned = false;
        return;
    }
    pursuit.unreachable_seconds = finite_or_zero(profile.unreachable_seconds);
    pursuit.stuck_seconds += dt;
    if (pursuit.stuck_seconds < finite_or_zero(profile.patience_seconds)) return;

    pursuit = {Progress::none, true, state.memory.position, 0, 0, pursuit.unreachable_seconds};
    if (detail::is_hunting(state.alert)) detail::give_up(state, events, profile, 0);
    detail::forget(state, events);
}

[[nodiscard]] inline double alarm_factor(const AwarenessProfile& profile) noexcept {
    return greater(finite_or_zero(profile.alarm_factor), 1.0);
}

/// The mean factor on the fill rate over the next `dt`, in which the alarm may run out.
template <class Vec>
[[nodiscard]] double alarm_boost(const Awareness<Vec>& state, const AwarenessProfile& profile,
                                 double dt) noexcept {
    if (state.alarm_seconds == 0) return 1;
    return detail::lerp(1, alarm_factor(profile), detail::lesser(state.alarm_seconds / dt, 1.0));
}

/// What every timer reads. It follows the age of the news, so old news cannot restart one.
template <class Vec>
[[nodiscard]] double timer_of(const Memory<Vec>& memory) noexcept {
    return memory.age - memory.extra_seconds;
}

/// The timer's reading at which a hunt ends.
[[nodiscard]] inline double hunt_seconds(const AwarenessProfile& profile) noexcept {
    return lesser(wide(profile.grace_seconds) + wide(profile.search_seconds), wide(profile.memory_seconds));
}

/// Makes the changes that time brings about while the target is unseen.
template <class Vec>
void run_timers(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
                double dt) noexcept {
    const double timer = detail::timer_of(state.memory);
    if (state.alert == Alert::detected && state.threat.unseen_seconds >= wide(profile.grace_seconds)) {
        detail::begin_search(state, events);
    }
    if (detail::is_hunting(state.alert) && timer >= hunt_seconds(profile)) {
        detail::give_up(state, events, profile,
                        is_finite(hunt_seconds(profile)) ? lesser(timer - hunt_seconds(profile), dt) : 0);
    }
    if (state.alert == Alert::suspicious && state.threat.level <= profile.calm_level &&
        timer >= wide(profile.investigate_seconds)) {
        detail::stand_down(state, events);
    }
    if (state.memory.known && timer >= wide(profile.memory_seconds)) detail::forget(state, events);
}

/// Whether it is evidence that the observer has discovered already.
template <class Vec>
[[nodiscard]] bool is_done_with(const Awareness<Vec>& state, const AwarenessProfile& profile,
                                Kind kind) noexcept {
    return state.discovery != Discovery::none && is_evidence(kind, profile);
}

[[nodiscard]] inline double reacquire_share(const AwarenessProfile& profile) noexcept {
    return lesser(finite_or_zero(profile.reacquire_share), 1.0);
}

/// The levels that sight has yet to add before the observer detects, discovers or finds again.
template <class Vec>
[[nodiscard]] double levels_to_detect(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    if (state.alert == Alert::searching)
        return detail::greater(reacquire_share(profile) - state.recognition, 0.0);
    return state.threat.detected ? 0 : 1 - detail::exact_level(state.threat);
}

/// Whether the observer takes in a target that is in plain sight. A searcher must first recognise it.
template <class Vec>
[[nodiscard]] bool notices(Awareness<Vec>& state, const AwarenessProfile& profile, const Memory<Vec>& sight,
                           const MeterInput& input, double dt) noexcept {
    if (detail::is_done_with(state, profile, sight.kind)) return false;
    state.discovery = Discovery::none;
    if (detail::stays_abandoned(state, profile, sight.position)) return false;
    if (state.alert != Alert::searching || reacquire_share(profile) == 0) return true;
    state.recognition = detail::lesser(state.recognition + input.rate * dt, reacquire_share(profile));
    return input.fresh && state.recognition == reacquire_share(profile);
}

/// Makes the changes that a sighting brings about, once it has filled the meter.
template <class Vec>
void take_in_sighting(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
                      const Memory<Vec>& sight, bool fresh) noexcept {
    if (fresh) {
        state.memory = sight;
        state.pursuit.walked_seconds = 0;
    }
    if (state.memory.known && state.threat.level >= profile.suspicious_level) detail::suspect(state, events);
    if (!events.detected && !(fresh && detail::is_hunting(state.alert))) return;
    if (detail::is_evidence(sight.kind, profile)) {
        detail::discover(state, events);
    } else if (events.detected || state.alert == Alert::searching) {
        detail::detect(state, events);
    }
}

/// One step. `news()` gives the memory that the sighting would leave, and is called only if it is seen.
template <class Vec, class News>
void step_awareness(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
                    MeterInput input, News&& news, double dt) noexcept {
    Memory<Vec> sight;
    if (state.unconscious) {
        input = {Verdict::ignored};
    } else if (input.verdict == Verdict::seen) {
        sight = news();
        input.rate *= detail::alarm_boost(state, profile, dt);
        if (!detail::notices(state, profile, sight, input, dt)) input = {Verdict::ignored};
    } else if (state.recognition > 0 && input.verdict != Verdict::pending) {
        const double drained = dt / greater(finite_or_zero(profile.threat.drain_seconds), 1e-50);
        state.recognition = detail::greater(state.recognition - drained, 0.0);
    }

    state.alarm_seconds -= detail::lesser(state.alarm_seconds, dt);
    if (state.memory.known) {
        const double on_hold = detail::seconds_on_hold(state, profile);
        if (on_hold > 0) state.memory.extra_seconds += detail::lesser(on_hold, dt);
        state.memory.age += dt;
    }
    detail::step_meter(state.threat, events, profile.threat, input, dt);

    if (!state.threat.seen) detail::run_timers(state, events, profile, dt);
    if (input.verdict == Verdict::seen) detail::take_in_sighting(state, events, profile, sight, input.fresh);
    detail::pursue(state, events, profile, dt);
    if (wary::any(events) && !events.forgotten)
        events.kind = state.memory.known ? state.memory.kind : sight.kind;
}

template <class Vec>
[[nodiscard]] Memory<Vec> memory_of_sight(const Vec& position, const Vec& velocity, Id target, double age,
                                          Kind kind = 0) noexcept {
    return {true,   Sense::sight, 0,   position, detail::all_finite(velocity) ? velocity : Vec(0),
            target, age,          kind};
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
    const auto news = [&] {
        return detail::memory_of_sight(glimpse.position, glimpse.velocity, glimpse.target, 0, glimpse.kind);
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
