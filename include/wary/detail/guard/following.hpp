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

/// An attack under way keeps its target.
template <class Vec>
[[nodiscard]] bool keeps_target(const Melee<Vec>& melee) noexcept {
    return melee.phase == Phase::attack && melee.target != no_id;
}

template <class Vec>
[[nodiscard]] Lead<Vec> lead_for(const Melee<Vec>& melee, Span<const Awareness<Vec>> known,
                                 const AwarenessProfile& profile, const Vec& position) noexcept {
    WARY_DETAIL_CHECK(profile);
    LeadChooser<Vec> chooser(profile, position, melee.target, detail::keeps_target(melee));
    for (const Awareness<Vec>& awareness : known) chooser.offer(wary::lead_of(awareness));
    return chooser.best();
}

}  // namespace wary::detail
