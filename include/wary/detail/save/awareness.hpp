#pragma once

// How a `Threat` and an `Awareness` are saved.

#include <wary/detail/save/envelope.hpp>
#include <wary/detail/save/format_1.hpp>

namespace wary::detail {

[[nodiscard]] constexpr SaveTypeOf<format_1::Threat> save_type_of(const Threat& /*state*/) noexcept {
    return {{SaveKind::threat}};
}

inline void transfer(Archive& archive, Threat& threat) {
    archive.within(threat.level, 0, 1);
    archive.within(threat.remainder, -1e-7, 1e-7);
    archive.amounts(threat.unseen_seconds);
    archive.flags(threat.seen, threat.detected);
    archive.require(exact_level(threat) >= 0 && exact_level(threat) <= 1);
}

inline void lift(const format_1::Threat& old, Threat& threat) noexcept {
    threat = {old.level, old.remainder, old.unseen_seconds, old.seen, old.detected};
}

template <class Vec>
[[nodiscard]] constexpr SaveTypeOf<format_1::Awareness<Vec>> save_type_of(
    const Awareness<Vec>& /*state*/) noexcept {
    return {detail::save_type<Vec>(SaveKind::awareness)};
}

template <class Vec>
void transfer(Archive& archive, Awareness<Vec>& awareness) {
    Memory<Vec>& memory = awareness.memory;
    archive.choice(awareness.alert, Alert::searching);
    detail::transfer(archive, awareness.threat);
    archive.flags(memory.known);
    archive.choice(memory.sense, Sense::script);
    archive.integers(memory.relays, memory.target);
    archive.finite_vectors(memory.position, memory.velocity);
    archive.amounts(memory.age, awareness.alarm_seconds, memory.strength, memory.extra_seconds);
    archive.integers(memory.kind);
    archive.amounts(awareness.provoked_seconds);
    archive.choice(awareness.discovery, Discovery::visited);

    Pursuit<Vec>& pursuit = awareness.pursuit;
    archive.flags(awareness.unconscious, pursuit.abandoned, awareness.was_told);
    archive.choice(pursuit.progress, Progress::unreachable);
    archive.finite_vectors(pursuit.place);
    archive.amounts(pursuit.walked_seconds, pursuit.failed_seconds);
    if (archive.version() >= 3) {
        archive.flags(pursuit.failed, pursuit.retrying);
        archive.amounts(pursuit.distance, memory.radius);
        archive.require(pursuit.failed || !pursuit.abandoned);
        return;
    }
    // Format 2 had a searcher's second meter where `provoked_seconds` is, which ran to a quarter in most
    // games.
    const double recognition = std::exchange(awareness.provoked_seconds, 0.0);
    if (awareness.alert == Alert::searching && recognition > 0) {
        set_level(awareness.threat,
                  greater(lesser(0.75 + recognition, almost_full), exact_level(awareness.threat)));
    }
    double seconds_ranked_last = 0;
    archive.amounts(seconds_ranked_last);
    pursuit.failed = pursuit.abandoned || seconds_ranked_last > 0;
    if (pursuit.failed && !pursuit.abandoned) pursuit.place = memory.position;
}

template <class Vec>
void lift(const format_1::Awareness<Vec>& old, Awareness<Vec>& awareness) noexcept {
    awareness.alert = static_cast<Alert>(old.alert);
    detail::lift(old.threat, awareness.threat);
    awareness.memory = {
        old.known, static_cast<Sense>(old.sense), old.relays, old.position, old.velocity, old.target,
        old.age};
    awareness.alarm_seconds = old.alarm_seconds;
}

/// A crowd's save holds events that it has not delivered yet.
inline void transfer(Archive& archive, AwarenessEvents& events) {
    archive.flags(events.sight_gained, events.detected, events.sight_lost, events.completely_lost,
                  events.became_suspicious, events.calmed, events.search_began, events.reacquired,
                  events.gave_up, events.forgotten, events.discovered, events.heard);
    archive.integers(events.kind);
}

inline void lift(const format_1::Events& old, AwarenessEvents& events) noexcept {
    events = {{old.sight_gained, old.detected, old.sight_lost, old.completely_lost},
              old.became_suspicious,
              old.calmed,
              old.search_began,
              old.reacquired,
              old.gave_up,
              old.forgotten};
}

}  // namespace wary::detail
