#pragma once

// The queue for attack slots. `Claim` is `SlotClaim`, whose header includes this one.

#include <wary/core/maths.hpp>
#include <wary/core/span.hpp>

#include <cstddef>

namespace wary::detail {

/// How many of the group stand before this claim: holders first, then the longest wait, then by index.
template <class Claim>
[[nodiscard]] int claims_ahead(Span<Claim> claims, std::size_t index) noexcept {
    const Claim& claim = claims[index];
    int ahead = 0;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const Claim& rival = claims[i];
        if (!rival.wanted || rival.target != claim.target) continue;
        const bool is_earlier =
            rival.seconds > claim.seconds || (rival.seconds == claim.seconds && i < index);
        if (rival.granted == claim.granted ? is_earlier : rival.granted) ++ahead;
    }
    return ahead;
}

template <class Claim>
void run_slot_queue(Span<Claim> claims, int slot_count, double hold_seconds, double dt) noexcept {
    for (std::size_t i = 0; i < claims.size(); ++i) {
        Claim& claim = claims[i];
        if (!claim.granted) continue;
        if (!claim.wanted || claim.seconds >= hold_seconds || detail::claims_ahead(claims, i) >= slot_count) {
            claim = {claim.wanted, false, claim.target};
        }
    }
    for (std::size_t i = 0; i < claims.size(); ++i) {
        Claim& claim = claims[i];
        if (claim.wanted && !claim.granted && detail::claims_ahead(claims, i) < slot_count) {
            claim = {true, true, claim.target};
        }
    }
    for (Claim& claim : claims) {
        if (claim.wanted) claim.seconds += dt;
    }
}

}  // namespace wary::detail
