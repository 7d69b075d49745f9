#pragma once

// Each change of alert, with its events.

#include <wary/awareness/state.hpp>
#include <wary/detail/awareness/meter.hpp>
#include <wary/detail/awareness/order.hpp>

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
    state.alarm_seconds = greater(amount(profile.alarm_seconds) - overdue, 0.0);
    detail::empty(state.threat, events);
}

/// Forgets all but the alarm, and what he has discovered or abandoned.
template <class Vec>
void forget(Awareness<Vec>& state, AwarenessEvents& events) noexcept {
    detail::stand_down(state, events);
    detail::empty(state.threat, events);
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

}  // namespace wary::detail
