#pragma once

// Attack slots: only so many of a group attack one target at a time, and they take turns.
//
//   claims[i] = wary::renew(claims[i], enemies[i]);    for each enemy
//   wary::share_slots(claims, profile, dt);
//   situation.has_slot = claims[i].granted;            for each enemy, then advance it

#include <wary/core/fields.hpp>
#include <wary/core/span.hpp>
#include <wary/detail/melee/slots.hpp>
#include <wary/melee/state.hpp>

#include <cstdint>
#include <optional>

namespace wary {

// Qt defines `slots` as a macro. It is put back below.
#pragma push_macro("slots")
#undef slots

struct SlotProfile {
    int slots = 2;
    float hold_seconds = 8;

    /// The field `slots`, under a name that Qt leaves alone: `profile.slot_count() = 3`.
    [[nodiscard]] constexpr int& slot_count() noexcept { return slots; }
    [[nodiscard]] constexpr int slot_count() const noexcept { return slots; }
};

template <>
struct FieldTable<SlotProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.slots, "SlotProfile::slots", {"", "must be at least 0"},
                    "How many may attack each target at a time.");
        table.field(t.hold_seconds, "SlotProfile::hold_seconds", quantity::positive_seconds,
                    "After this a holder goes to the back of the queue. Keep it above an attack's length.");
    }
};

#pragma pop_macro("slots")

[[nodiscard]] inline std::optional<Problem> validate(const SlotProfile& profile) noexcept {
    return detail::first_problem(profile);
}

/// One enemy's place in the queue.
struct SlotClaim {
    bool wanted = false;
    bool granted = false;
    Id target = no_id;
    double seconds = 0;       ///< spent holding, if granted; otherwise waiting
    std::uint32_t turns = 0;  ///< slots granted so far; of two who have waited as long, the fewer goes first
};

/// He wants a slot while ready or attacking. Anything else frees it, a hit and death included.
template <class Vec>
[[nodiscard]] SlotClaim renew(const SlotClaim& claim, const Melee<Vec>& melee) noexcept {
    if (melee.phase != Phase::ready && melee.phase != Phase::attack) {
        return {false, false, no_id, 0, claim.turns};
    }
    // An attack under way stays counted against the target that it began on.
    if (claim.wanted && (claim.target == melee.target || melee.phase == Phase::attack)) return claim;
    return {true, false, melee.target, 0, claim.turns};
}

/// Updates a group's claims in place, once a frame. Its cost is the square of the number that want
/// a slot. A `dt` that is not finite and positive changes nothing.
inline void share_slots(Span<SlotClaim> claims, const SlotProfile& profile, float dt) noexcept {
    WARY_DETAIL_CHECK(profile);
    if (!detail::is_time_step(dt)) return;
    detail::run_slot_queue(claims, profile.slot_count(), detail::amount(profile.hold_seconds),
                           detail::wide(dt));
}

}  // namespace wary
