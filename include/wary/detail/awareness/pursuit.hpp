#pragma once

// How getting to a lead, or failing to, changes an awareness.

#include <wary/detail/awareness/alerts.hpp>

namespace wary::detail {

template <class Vec>
void note_progress(Awareness<Vec>& state, Progress progress) noexcept {
    if (state.alert == Alert::unaware || progress > Progress::unreachable) return;
    Pursuit<Vec>& pursuit = state.pursuit;
    pursuit.progress = progress;
    if (progress == Progress::finished) pursuit.stuck_seconds = pursuit.unreachable_seconds = 0;
    const bool is_over = progress == Progress::finished || progress == Progress::unreachable;
    if (is_over && state.discovery == Discovery::to_visit) state.discovery = Discovery::visited;
}

/// How much longer his timers stand still, because he has yet to get there.
template <class Vec>
[[nodiscard]] double seconds_on_hold(const Awareness<Vec>& state, const AwarenessProfile& profile) noexcept {
    const double walk = state.pursuit.progress == Progress::on_the_way
                            ? amount(profile.travel_seconds) - state.pursuit.walked_seconds
                            : 0;
    const double visit =
        state.discovery == Discovery::to_visit ? amount(profile.evidence_seconds) - state.memory.age : 0;
    return greater(greater(walk, visit), 0.0);
}

/// Whether news comes from the place that he has given up on. Each such piece keeps him away for longer, and
/// news from anywhere else ends it.
template <class Vec>
[[nodiscard]] bool stays_abandoned(Awareness<Vec>& state, const AwarenessProfile& profile,
                                   const Vec& position) noexcept {
    Pursuit<Vec>& pursuit = state.pursuit;
    if (!pursuit.abandoned) return false;
    pursuit.unreachable_seconds = amount(profile.unreachable_seconds);
    if (detail::distance(pursuit.place, position) > amount(profile.unreachable_distance)) pursuit = {};
    return pursuit.abandoned;
}

/// Counts the time spent failing to reach the lead, and abandons it when his patience runs out.
template <class Vec>
void pursue(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
            double dt) noexcept {
    Pursuit<Vec>& pursuit = state.pursuit;
    if (pursuit.progress == Progress::on_the_way) pursuit.walked_seconds += dt;
    if (pursuit.progress != Progress::unreachable || amount(profile.unreachable_seconds) == 0) {
        pursuit.unreachable_seconds -= detail::lesser(pursuit.unreachable_seconds, dt);
        if (pursuit.unreachable_seconds > 0) return;
        pursuit.stuck_seconds = 0;
        pursuit.abandoned = false;
        return;
    }
    pursuit.unreachable_seconds = amount(profile.unreachable_seconds);
    pursuit.stuck_seconds += dt;
    if (pursuit.stuck_seconds < amount(profile.patience_seconds)) return;

    pursuit = {Progress::none, true, state.memory.position, 0, 0, pursuit.unreachable_seconds};
    if (detail::is_hunting(state.alert)) detail::give_up(state, events, profile, 0);
    detail::forget(state, events);
}

}  // namespace wary::detail
