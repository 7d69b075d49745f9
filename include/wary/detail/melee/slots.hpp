#pragma once

// The queue for attack slots. `Claim` is `SlotClaim`, whose header includes this one.

#include <wary/core/span.hpp>
#include <wary/detail/core/maths.hpp>

#include <cstddef>

namespace wary::detail {

/// Holders come first, then the longest wait, then the fewest turns, then the lowest index.
template <class Claim>
[[nodiscard]] bool stands_before(Span<Claim> claims, std::size_t first, std::size_t second) noexcept {
    const Claim& a = claims[first];
    const Claim& b = claims[second];
    if (a.granted != b.granted) return a.granted;
    if (a.seconds != b.seconds) return a.seconds > b.seconds;
    return a.turns != b.turns ? a.turns < b.turns : first < second;
}

/// How many stand before this claim in the queue for its target.
template <class Claim>
[[nodiscard]] int claims_ahead(Span<Claim> claims, std::size_t index) noexcept {
    int ahead = 0;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const bool is_rival = claims[i].wanted && claims[i].target == claims[index].target;
        if (is_rival && detail::stands_before(claims, i, index)) ++ahead;
    }
    return ahead;
}

template <class Claim>
void run_slot_queue(Span<Claim> claims, int slot_count, double hold_seconds, double dt) noexcept {
    const auto set_granted = [](Claim& claim, bool granted) {
        claim.granted = granted;
        claim.seconds = 0;
        if (granted) ++claim.turns;
    };
    // Those whose time is up leave first, so that a lower count does not take a slot from anyone else.
    for (Claim& claim : claims) {
        if (claim.granted && (!claim.wanted || claim.seconds >= hold_seconds)) set_granted(claim, false);
    }
    for (std::size_t i = 0; i < claims.size(); ++i) {
        if (claims[i].granted && detail::claims_ahead(claims, i) >= slot_count) set_granted(claims[i], false);
    }
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const bool is_waiting = claims[i].wanted && !claims[i].granted;
        if (is_waiting && detail::claims_ahead(claims, i) < slot_count) set_granted(claims[i], true);
    }
    for (Claim& claim : claims) {
        if (claim.wanted) claim.seconds += dt;
    }
}

}  // namespace wary::detail
