#pragma once

// Which of a guard's awarenesses his melee follows.

#include <wary/awareness/choose.hpp>
#include <wary/melee/state.hpp>

namespace wary::detail {

/// Leads that have no id are told apart by their places.
template <class Vec>
[[nodiscard]] bool is_following(const Melee<Vec>& melee, const Awareness<Vec>& awareness) noexcept {
    const Memory<Vec>& memory = awareness.memory;
    return awareness.alert != Alert::unaware && memory.target == melee.target &&
           (memory.target != no_id || detail::coincide(memory.position, melee.lead_position));
}

template <class Vec>
[[nodiscard]] Lead<Vec> lead_for(const Melee<Vec>& melee, Span<const Awareness<Vec>> known,
                                 const AwarenessProfile& profile, const Vec& position) noexcept {
    if (melee.phase == Phase::attack && melee.target != no_id) {
        for (const Awareness<Vec>& awareness : known) {
            if (detail::is_following(melee, awareness)) return wary::lead_of(awareness);
        }
    }
    return wary::choose_lead(known, profile, position, melee.target);
}

}  // namespace wary::detail
