#pragma once

// The queue for attack slots.

namespace wary::detail {

/// How many stand before this claim in the queue for its target. Holders come first, then the longest wait,
/// then the fewest turns, then the lowest index.
inline int claims_ahead(Span<SlotClaim> claims, std::size_t index) noexcept {
    const auto rank = [&](std::size_t i) {
        return std::tuple(!claims[i].granted, -claims[i].seconds, claims[i].turns, i);
    };
    int ahead = 0;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const bool is_rival = claims[i].wanted && claims[i].target == claims[index].target;
        if (is_rival && rank(i) < rank(index)) ++ahead;
    }
    return ahead;
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
SlotClaim renew(const SlotClaim& claim, const Melee<Vec>& melee) noexcept {
    if (melee.phase != Phase::ready && melee.phase != Phase::attack) {
        return {false, false, no_id, 0, claim.turns};
    }
    // An attack under way stays counted against the target that it began on.
    if (claim.wanted && (claim.target == melee.target || melee.phase == Phase::attack)) return claim;
    return {true, false, melee.target, 0, claim.turns};
}

inline void share_slots(Span<SlotClaim> claims, const SlotProfile& profile, float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    if (!detail::is_time_step(dt)) return;
    const double hold_seconds = detail::finite_or_zero(profile.hold_seconds);
    const auto set_granted = [](SlotClaim& claim, bool granted) {
        claim.granted = granted;
        claim.seconds = 0;
        if (granted) ++claim.turns;
    };
    // Those whose time is up leave first, so that a lower count does not take a slot from anyone else.
    for (SlotClaim& claim : claims) {
        if (claim.granted && (!claim.wanted || claim.seconds >= hold_seconds)) set_granted(claim, false);
    }
    for (std::size_t i = 0; i < claims.size(); ++i) {
        if (claims[i].granted && detail::claims_ahead(claims, i) >= profile.max_attackers)
            set_granted(claims[i], false);
    }
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const bool is_waiting = claims[i].wanted && !claims[i].granted;
        if (is_waiting && detail::claims_ahead(claims, i) < profile.max_attackers)
            set_granted(claims[i], true);
    }
    for (SlotClaim& claim : claims) {
        if (claim.wanted) claim.seconds += detail::wide(dt);
    }
}

}  // namespace wary
