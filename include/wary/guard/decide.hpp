#pragma once

// From awareness to commands, for one guard.

#include <wary/awareness/choose.hpp>
#include <wary/detail/guard/following.hpp>
#include <wary/guard/perceive.hpp>
#include <wary/melee/machine.hpp>

#include <optional>

namespace wary {

/// All the tuning of one kind of guard.
struct GuardProfile {
    Senses senses{};
    MeleeProfile melee{};

    /// Turns on what a guard in a real level needs, all of which is off by default. `metre` is one metre in
    /// your unit of length. His vision's zones, his weapon and your kinds are still yours to set.
    [[nodiscard]] static GuardProfile recommended(float metre = 1) noexcept {
        GuardProfile profile;
        profile.senses.vision.dark_sight_range = 1.5f * metre;
        AwarenessProfile& mind = profile.senses.awareness;
        mind.switch_seconds = 2;
        mind.travel_seconds = 30;
        mind.unreachable_seconds = 20;
        mind.unreachable_distance = 2.5f * metre;
        mind.reacquire_share = 0.25f;
        mind.weigh_reports = mind.heard_events = true;
        profile.melee.arrive_distance = 0.3f * metre;
        profile.melee.repath_distance = 0.5f * metre;
        profile.melee.move_timeout_seconds = 3;
        profile.melee.sheathe_on_giving_up = true;
        return profile;
    }
};

template <>
struct FieldTable<GuardProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.senses, "GuardProfile::senses");
        table.part(t.melee, "GuardProfile::melee");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const GuardProfile& profile) noexcept {
    return detail::first_problem(profile);
}

/// Chooses a lead from all that he is aware of, and advances his melee along it. An attack under way keeps
/// its own target as the lead.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> decide(const Melee<Vec>& melee, const GuardProfile& profile,
                                    detail::Given<Span<const Awareness<Vec>>> known,
                                    const detail::Given<Situation<Vec>>& situation, float dt) noexcept {
    const Lead<Vec> lead = detail::lead_for(melee, known, profile.senses.awareness, situation.position);
    return wary::advance(melee, profile.melee, lead, situation, dt);
}

/// Tells an awareness how he is getting on with it, or that he is following another lead. Call it for each
/// awareness after `decide`: `travel_seconds`, `unreachable_seconds` and evidence need it. It fires no
/// events.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                       const Melee<Vec>& melee) noexcept {
    return wary::apply(awareness, profile,
                       detail::is_following(melee, awareness) ? wary::progress_of(melee) : Progress::none);
}

}  // namespace wary
