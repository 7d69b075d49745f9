#pragma once

// The one order of leads and clues.

#include <wary/awareness/state.hpp>

#include <tuple>
#include <utility>

namespace wary::detail {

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
        const Wide position = detail::widen(lead.position);
        return {position.x, position.y, position.z, lead.alert, lead.visible};
    }

    /// Lower is better. The current target has a head start, and wins a tie.
    [[nodiscard]] std::tuple<bool, double, bool, Id> rank(const Lead<Vec>& lead) const noexcept {
        const bool is_current = lead.target == current_;
        if (lead.alert == Alert::detected) {
            const double scale = is_current ? lesser(amount(profile_.switch_distance_ratio), 1.0) : 1;
            return {false, detail::distance(position_, lead.position) * scale, !is_current, lead.target};
        }
        return {true, detail::wide(lead.age) - (is_current ? amount(profile_.switch_seconds) : 0),
                !is_current, lead.target};
    }

    const AwarenessProfile& profile_;
    Vec position_;
    Id current_;
    Lead<Vec> best_{};
};

}  // namespace wary::detail
