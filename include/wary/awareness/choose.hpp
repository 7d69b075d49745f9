#pragma once

#include <wary/awareness/state.hpp>
#include <wary/core/lead.hpp>
#include <wary/core/span.hpp>
#include <wary/detail/awareness/order.hpp>

namespace wary {

/// What one awareness gives a guard to act on; nothing while he is unaware.
template <class Vec>
[[nodiscard]] Lead<Vec> lead_of(const Awareness<Vec>& awareness) noexcept {
    const Memory<Vec>& memory = awareness.memory;
    if (awareness.alert == Alert::unaware) return {};
    return {awareness.alert, memory.position, awareness.threat.seen,
            memory.target,   memory.velocity, detail::to_float(memory.age),
            memory.kind,     memory.strength, awareness.pursuit.unreachable_seconds > 0};
}

/// The lead that matters most. Detected targets come first, by priority and then by nearness. Other clues
/// follow, by priority and then by strength, which halves every `switch_seconds`. What he has failed to reach
/// comes last. `current` is the target of the last choice: he keeps it until a rival beats it by the
/// profile's margin. Other ties go to the lower id.
template <class Vec>
[[nodiscard]] Lead<Vec> choose_lead(detail::Given<Span<const Awareness<Vec>>> known,
                                    const AwarenessProfile& profile, const Vec& position,
                                    Id current) noexcept {
    WARY_DETAIL_CHECK(profile);
    detail::LeadChooser<Vec> chooser(profile, position, current);
    for (const Awareness<Vec>& awareness : known) chooser.offer(wary::lead_of(awareness));
    return chooser.best();
}

}  // namespace wary
