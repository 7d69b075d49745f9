#pragma once

// From awareness to commands, for one guard.

#include <wary/awareness/choose.hpp>
#include <wary/guard/perceive.hpp>
#include <wary/melee/machine.hpp>

#include <optional>

namespace wary {

/// All the tuning of one kind of guard.
struct GuardProfile {
    Senses senses{};
    MeleeProfile melee{};
};

[[nodiscard]] inline std::optional<Problem> validate(const GuardProfile& profile) noexcept {
    return detail::Rules{}.include(validate(profile.senses)).include(validate(profile.melee)).problem();
}

/// Chooses a lead from all that he is aware of, and advances his melee along it.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> decide(const Melee<Vec>& melee, const GuardProfile& profile,
                                    detail::Given<Span<const Awareness<Vec>>> known,
                                    const detail::Given<Situation<Vec>>& situation, float dt) noexcept {
    const Lead<Vec> lead = choose_lead(known, profile.senses.awareness, situation.position, melee.target);
    return advance(melee, profile.melee, lead, situation, dt);
}

}  // namespace wary
