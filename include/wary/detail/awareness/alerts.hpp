#pragma once

// Each change of alert with its events, and how a guard's progress bears on them.

namespace wary::detail {

constexpr bool is_hunting(Alert alert) noexcept {
    return alert == Alert::detected || alert == Alert::searching;
}

inline bool is_evidence(Kind kind, const AwarenessProfile& profile) noexcept {
    return profile_of(kind, profile).role == Role::evidence;
}

/// Whether it is evidence that the observer has discovered already.
template <class Vec>
bool is_done_with(const Awareness<Vec>& state, const AwarenessProfile& profile, Kind kind) noexcept {
    return state.discovery != Discovery::none && is_evidence(kind, profile);
}

/// Whether nothing would be lost by dropping it.
template <class Vec>
bool is_blank(const Awareness<Vec>& state) noexcept {
    return state.alert == Alert::unaware && is_empty(state.threat) && !state.memory.known &&
           state.alarm_seconds == 0 && state.discovery == Discovery::none && !state.pursuit.failed &&
           !state.unconscious;
}

/// Where the meter rests during a hunt.
inline double search_level(const AwarenessProfile& profile) noexcept {
    return clamp(1 - finite_or_zero(profile.reacquire_share), 0.0, almost_full);
}

/// Adds later events to earlier ones.
inline void merge(AwarenessEvents& events, const AwarenessEvents& later) noexcept {
    using All = AwarenessEvents;
    static constexpr bool All::* flags[] = {&All::sight_gained,    &All::detected,          &All::sight_lost,
                                            &All::completely_lost, &All::became_suspicious, &All::calmed,
                                            &All::search_began,    &All::reacquired,        &All::gave_up,
                                            &All::forgotten,       &All::discovered,        &All::heard};
    for (const auto flag : flags) events.*flag = events.*flag || later.*flag;
    events.kind = later.kind;
}

template <class Vec>
void suspect(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    if (state.alert != Alert::unaware) return;
    state.alert = Alert::suspicious;
    events.became_suspicious = true;
}

template <class Vec>
void detect(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    events.detected = !is_hunting(state.alert) || state.was_told;
    events.reacquired = state.alert == Alert::searching && !state.was_told;
    state.was_told = false;
    state.discovery = Discovery::none;  // What was evidence has got up.
    state.alert = Alert::detected;
    state.threat = {1, 0, 0, state.threat.seen, true};
}

/// What a full meter does in place of detecting, for evidence. It ends the hunt for a target that has died.
template <class Vec>
void discover(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    events.discovered = true;
    events.gave_up = is_hunting(state.alert);
    state.alert = Alert::suspicious;
    state.threat = {1, 0, 0, state.threat.seen, false};
    state.was_told = false;
    state.provoked_seconds = 0;
    state.discovery = Discovery::to_visit;
    state.pursuit = {};
}

template <class Vec>
void begin_search(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile) noexcept {
    state.was_told = state.alert != Alert::detected;
    state.alert = Alert::searching;
    set_level(state.threat, greater(exact_level(state.threat), search_level(profile)));
    events.search_began = true;
}

/// Ends any alert. A failed way outlasts it, or each new sight of the target would draw the guard back.
template <class Vec>
void stand_down(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    events.calmed = events.calmed || state.alert == Alert::suspicious;
    events.gave_up = events.gave_up || is_hunting(state.alert);
    state.alert = Alert::unaware;
    state.was_told = false;
    state.provoked_seconds = 0;
    if (state.discovery == Discovery::to_visit) state.discovery = Discovery::visited;
    state.pursuit.progress = Progress::none;
    if (!state.pursuit.failed) state.pursuit = {};
}

/// Forgets all but the alarm, and what the guard has discovered or failed to reach.
template <class Vec>
void forget(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    detail::stand_down(state, events);
    empty_meter(state.threat, events);
    events.forgotten = state.memory.known;
    if (events.forgotten) events.kind = state.memory.kind;
    state.threat = {};
    state.memory = {};
    state.pursuit.walked_seconds = 0;
}

template <class Vec>
void end_failure(Pursuit<Vec>& pursuit, bool retrying = false) noexcept {
    pursuit.failed = pursuit.abandoned = false;
    pursuit.failed_seconds = 0;
    pursuit.retrying = retrying;
}

/// Whether the lead is still where a way to it failed.
template <class Vec>
bool is_at_failed_place(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    const double given = finite_or_zero(profile.unreachable_distance);
    return detail::distance(state.pursuit.place, state.memory.position) <=
           (given > 0 ? given : wide(state.pursuit.distance) / 4);
}

/// `distance` is from the guard to the lead, or 0 if that is unknown.
template <class Vec>
void note_progress(Awareness<Vec>& state, const AwarenessProfile& profile, Progress progress,
                   double distance) noexcept {
    if (state.alert == Alert::unaware || progress > Progress::unreachable) return;
    Pursuit<Vec>& pursuit = state.pursuit;
    pursuit.progress = progress;
    if (progress == Progress::finished) detail::end_failure(pursuit);
    if (progress == Progress::on_the_way && pursuit.failed)
        pursuit.failed = pursuit.abandoned = pursuit.retrying = false;
    if (progress == Progress::unreachable && !std::exchange(pursuit.failed, true)) {
        const bool is_there = detail::is_at_failed_place(state, profile);
        // A guard who was pushed back, and has only regained that ground, gets no new patience.
        if (is_there && pursuit.failed_seconds > 0 && distance > 0.9 * wide(pursuit.distance)) return;
        const bool is_again = is_there && pursuit.retrying;
        pursuit = {progress, pursuit.walked_seconds, true,
                   is_again, state.memory.position,  to_float(distance)};
    }
    const bool is_over = progress == Progress::finished || progress == Progress::unreachable;
    if (is_over && state.discovery == Discovery::to_visit) state.discovery = Discovery::visited;
}

/// A failed way says nothing about another place. Patience runs out only on news that the target is still
/// there, or once the guard has turned to something else, so a search goes on below a place out of reach.
template <class Vec>
void review_failure(Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    Pursuit<Vec>& pursuit = state.pursuit;
    if (!pursuit.failed || !state.memory.known) return;
    if (!detail::is_at_failed_place(state, profile)) {
        detail::end_failure(pursuit);
    } else if (pursuit.failed_seconds >= finite_or_zero(profile.patience_seconds)) {
        pursuit.abandoned = true;
    }
}

/// Whether the guard has yet to get to the clue. A hunter who has turned away from a failed way means to
/// try it again.
template <class Vec>
bool is_on_the_way(const Awareness<Vec>& state) noexcept {
    return state.pursuit.progress == Progress::on_the_way ||
           (state.pursuit.failed && state.pursuit.progress == Progress::none && is_hunting(state.alert));
}

/// How much longer the timers stand still, because the guard has yet to get there.
template <class Vec>
double seconds_on_hold(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    const double walk = detail::is_on_the_way(state)
                            ? finite_or_zero(profile.travel_seconds) - state.pursuit.walked_seconds
                            : 0;
    const double visit = state.discovery == Discovery::to_visit
                             ? finite_or_zero(profile.evidence_seconds) - state.memory.age
                             : 0;
    return greater(greater(walk, visit), 0.0);
}

}  // namespace wary::detail
