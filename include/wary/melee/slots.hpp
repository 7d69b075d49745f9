#pragma once

// Attack slots: only so many of a group attack one target at a time, and they take turns.
//
//   claims[i] = wary::renew(claims[i], enemies[i]);    for each enemy
//   wary::share_slots(claims, profile, dt);
//   situation.has_slot = claims[i].granted;            for each enemy, then advance it

#include <wary/core/problem.hpp>
#include <wary/core/span.hpp>
#include <wary/melee/state.hpp>

#include <cstddef>
#include <optional>

namespace wary {

struct SlotProfile {
    int slots = 2;  ///< for each target; at least 0
    float hold_seconds =
        8;  ///< then a holder goes to the back of the queue; keep it above an attack's length
};

/// One enemy's place in the queue.
struct SlotClaim {
    bool wanted = false;
    bool granted = false;
    Id target = no_id;
    double seconds = 0;  ///< spent holding, if granted; otherwise waiting
};

[[nodiscard]] inline std::optional<Problem> validate(const SlotProfile& profile) noexcept {
    return detail::Rules{}
        .holds(profile.slots >= 0, "SlotProfile::slots", "must be at least 0")
        .positive(profile.hold_seconds, "SlotProfile::hold_seconds")
        .problem();
}

/// He wants a slot while ready or attacking. Anything else frees it, a hit and death included.
template <class Vec>
[[nodiscard]] SlotClaim renew(const SlotClaim& claim, const Melee<Vec>& melee) noexcept {
    if (melee.phase != Phase::ready && melee.phase != Phase::attack) return {};
    // An attack under way stays counted against the target that it began on.
    if (claim.wanted && (claim.target == melee.target || melee.phase == Phase::attack)) return claim;
    return {true, false, melee.target};
}

namespace detail {

/// How many of the group stand before this claim: holders first, then the longest wait, then by index.
[[nodiscard]] inline int claims_ahead(Span<const SlotClaim> claims, std::size_t index) noexcept {
    const SlotClaim& claim = claims[index];
    int ahead = 0;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const SlotClaim& rival = claims[i];
        if (!rival.wanted || rival.target != claim.target) continue;
        const bool is_earlier =
            rival.seconds > claim.seconds || (rival.seconds == claim.seconds && i < index);
        if (rival.granted == claim.granted ? is_earlier : rival.granted) ++ahead;
    }
    return ahead;
}

}  // namespace detail

/// Updates a group's claims in place, once a frame. Its cost is the square of the number that want
/// a slot. A `dt` that is not finite and positive changes nothing.
inline void share_slots(Span<SlotClaim> claims, const SlotProfile& profile, float dt) noexcept {
    WARY_ASSERT(!validate(profile));
    if (!detail::is_time_step(dt)) return;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        SlotClaim& claim = claims[i];
        if (!claim.granted) continue;
        const bool has_expired = claim.seconds >= detail::amount(profile.hold_seconds);
        if (!claim.wanted || has_expired || detail::claims_ahead(claims, i) >= profile.slots) {
            claim = {claim.wanted, false, claim.target};
        }
    }
    for (std::size_t i = 0; i < claims.size(); ++i) {
        SlotClaim& claim = claims[i];
        if (claim.wanted && !claim.granted && detail::claims_ahead(claims, i) < profile.slots) {
            claim = {true, true, claim.target};
        }
    }
    for (SlotClaim& claim : claims) {
        if (claim.wanted) claim.seconds += detail::wide(dt);
    }
}

}  // namespace wary
