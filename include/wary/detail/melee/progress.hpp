#pragma once

// How he is getting on with his lead.

#include <wary/melee/inputs.hpp>

namespace wary::detail {

[[nodiscard]] constexpr bool follows_clue(Phase phase) noexcept {
    return phase == Phase::investigate || phase == Phase::search;
}

/// Whether the present move and its pause are for the lead's own place.
template <class Vec>
[[nodiscard]] bool is_bound_for_lead(const Melee<Vec>& state) noexcept {
    return (state.phase == Phase::chase || detail::follows_clue(state.phase)) && state.search_point == 0;
}

/// Nothing is finished, and nothing is known to be in his way.
template <class Vec>
void restart_progress(Melee<Vec>& state) noexcept {
    state.progress = detail::follows_clue(state.phase) ? Progress::on_the_way : Progress::none;
}

/// An engine also says "arrived" at the end of a partial path, as under a balcony. So a chase has failed
/// if it ends out of range of its goal, or next to a target whom he sees and still cannot strike.
template <class Vec>
void judge_arrival(Melee<Vec>& state, const MeleeProfile& profile, const Vec& position,
                   bool is_visible) noexcept {
    if (state.travel != Travel::pausing || !detail::is_bound_for_lead(state)) return;
    const double near_enough = greater(amount(profile.weapon.range), amount(profile.arrive_distance));
    const bool fell_short = detail::distance(position, state.clue) > near_enough;
    const bool is_barred = is_visible && detail::distance(position, state.lead_position) <= near_enough;
    if (state.phase == Phase::chase && (fell_short || is_barred)) {
        state.progress = Progress::unreachable;
    } else {
        detail::restart_progress(state);
    }
}

/// In range, he is finished. Otherwise only `unreachable` outlasts the phases that follow a clue.
template <class Vec>
void settle_progress(Melee<Vec>& state, bool is_in_range) noexcept {
    if (is_in_range) {
        state.progress = Progress::finished;
    } else if (!detail::follows_clue(state.phase) && state.progress != Progress::unreachable) {
        state.progress = Progress::none;
    }
}

}  // namespace wary::detail
