#pragma once

#include <wary/awareness/state.hpp>
#include <wary/core/lead.hpp>
#include <wary/core/span.hpp>

#include <tuple>
#include <utility>

namespace wary {

/// What one awareness gives a guard to act on; nothing while he is unaware.
template <class Vec>
[[nodiscard]] Lead<Vec> lead_of(const Awareness<Vec>& awareness) noexcept {
    const Memory<Vec>& memory = awareness.memory;
    if (awareness.alert == Alert::unaware) return {};
    return {awareness.alert, memory.position, awareness.threat.seen,
            memory.target,   memory.velocity, detail::to_float(memory.age)};
}

namespace detail {

/// Keeps the best of the leads offered to it.
template <class Vec>
class LeadChooser {
public:
    LeadChooser(const AwarenessProfile& profile, const Vec& position, Id current) noexcept
        : profile_(profile), position_(position), current_(current) {}

    void offer(const Lead<Vec>& lead) noexcept {
        if (lead.alert == Alert::unaware) return;
        if (best_.alert == Alert::unaware ||
            std::pair(rank(lead), place(lead)) < std::pair(rank(best_), place(best_))) {
            best_ = lead;
        }
    }

    [[nodiscard]] Lead<Vec> best() const noexcept { return best_; }

private:
    /// Settles a tie between targets that have no ids, whatever order they come in.
    [[nodiscard]] static std::tuple<double, double, double, Alert, bool> place(
        const Lead<Vec>& lead) noexcept {
        const Wide position = widen(lead.position);
        return {position.x, position.y, position.z, lead.alert, lead.visible};
    }

    /// Lower is better. The current target has a head start, and wins a tie.
    [[nodiscard]] std::tuple<bool, double, bool, Id> rank(const Lead<Vec>& lead) const noexcept {
        const bool is_current = lead.target == current_;
        if (lead.alert == Alert::detected) {
            const double scale = is_current ? lesser(amount(profile_.switch_distance_ratio), 1.0) : 1;
            return {false, distance(position_, lead.position) * scale, !is_current, lead.target};
        }
        return {true, wide(lead.age) - (is_current ? amount(profile_.switch_seconds) : 0), !is_current,
                lead.target};
    }

    const AwarenessProfile& profile_;
    Vec position_;
    Id current_;
    Lead<Vec> best_{};
};

}  // namespace detail

/// The nearest detected target, or else the newest clue. `current` is the target of the last choice:
/// he keeps it until a rival beats it by the profile's switch margin. Other ties go to the lower id.
template <class Vec>
[[nodiscard]] Lead<Vec> choose_lead(detail::Given<Span<const Awareness<Vec>>> known,
                                    const AwarenessProfile& profile, const Vec& position,
                                    Id current) noexcept {
    WARY_ASSERT(!validate(profile));
    detail::LeadChooser<Vec> chooser(profile, position, current);
    for (const Awareness<Vec>& awareness : known) chooser.offer(lead_of(awareness));
    return chooser.best();
}

}  // namespace wary
