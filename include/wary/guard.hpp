#pragma once

// Joins the parts: `perceive` from the senses to awareness, and `decide` from awareness to commands.

#include <wary/awareness.hpp>
#include <wary/hearing.hpp>
#include <wary/melee.hpp>
#include <wary/sight.hpp>

namespace wary {

/// All the tuning of what one kind of observer notices.
struct Senses {
    Vision vision{};
    Hearing hearing{};
    AwarenessProfile awareness{};
};

/// All the tuning of one kind of guard.
struct GuardProfile {
    Senses senses{};
    MeleeProfile melee{};

    /// Turns on what a guard in a real level needs. `metre` is one metre in your unit of length. The vision's
    /// zones, the weapon and the kinds are still yours to set.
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

template <class Vec>
struct Perception {
    Awareness<Vec> state{};
    AwarenessEvents events{};
    Sighting sighting{};  ///< For `explain`.
};

/// Looks at a target and advances the awareness of it. Call it once a frame.
template <class Vec, class Query>
[[nodiscard]] Perception<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses,
                                       const Eye<Vec>& eye, const detail::NotDeduced<Target<Vec>>& target,
                                       Query&& query, float dt);

/// Listens to a noise and applies what is heard. Call it when the noise is made.
template <class Vec, class Query>
[[nodiscard]] AwarenessStep<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses,
                                          const Eye<Vec>& eye, const Noise<Vec>& noise, Query&& query);

/// Chooses a lead from all that the guard knows, and advances the melee along it. An attack under way keeps
/// its own target as the lead.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> decide(const Melee<Vec>& melee, const GuardProfile& profile,
                                    detail::NotDeduced<Span<const Awareness<Vec>>> known,
                                    const detail::NotDeduced<Situation<Vec>>& situation, float dt) noexcept;

/// Reports the melee's progress toward this awareness's lead, or that it follows another. Call it for each
/// awareness after `decide`: `travel_seconds`, `unreachable_seconds` and evidence need it.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                       const Melee<Vec>& melee) noexcept;

}  // namespace wary

#include <wary/detail/guard/parts.hpp>
