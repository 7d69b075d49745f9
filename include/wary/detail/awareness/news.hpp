#pragma once

// How a stimulus changes an awareness.

#include <wary/core/stimulus.hpp>
#include <wary/detail/awareness/tiers.hpp>

namespace wary::detail {

inline constexpr double echo_seconds = 0.5;

[[nodiscard]] inline Reaction reaction_to(Sense sense, const AwarenessProfile& profile) noexcept {
    switch (sense) {
        case Sense::hearing: return profile.noise;
        case Sense::damage: return profile.damage;
        case Sense::script: return {1, 1};
        default: return profile.report;
    }
}

template <class Vec>
[[nodiscard]] bool is_usable(const Stimulus<Vec>& stimulus) noexcept {
    return detail::all_finite(stimulus.position) && detail::all_finite(stimulus.velocity) &&
           detail::is_finite(stimulus.age) && detail::amount(stimulus.strength) > 0;
}

template <class Vec>
[[nodiscard]] bool is_news(const Stimulus<Vec>& stimulus, const Memory<Vec>& memory) noexcept {
    if (!memory.known) return true;
    // His own news, come back, looks a frame younger if the ally has not been advanced yet. Any echo
    // that gets past this still dies out at `max_relays`.
    const bool is_echo = stimulus.relays > memory.relays &&
                         detail::coincide(stimulus.position, memory.position) &&
                         memory.age - detail::wide(stimulus.age) < echo_seconds;
    if (is_echo) return false;
    // Ages are compared as floats, which is what a report carries.
    return stimulus.relays == 0 ? stimulus.age <= detail::to_float(memory.age)
                                : stimulus.age < detail::to_float(memory.age);
}

}  // namespace wary::detail
