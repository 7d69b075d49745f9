#pragma once

// What goes into a crowd and what comes out.

#include <wary/awareness/state.hpp>
#include <wary/core/ray.hpp>
#include <wary/crowd/handle.hpp>
#include <wary/sight/eye.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace wary {

/// A set of up to 32 teams, one bit each.
using Teams = std::uint32_t;
inline constexpr Teams all_teams = ~Teams{0};

/// The caller's own number for one `Senses`. Saves hold it in place of the tuning.
using TuningId = std::uint32_t;

template <class Vec>
struct Observer {
    Eye<Vec> eye{};             ///< he ignores a target with the same id as this
    Teams watches = all_teams;  ///< he ignores a target that is in none of these
    TuningId tuning = 0;        ///< with one that the crowd lacks, he notices nothing
    bool enabled = true;        ///< when off he neither sees nor hears, and his meters drain
};

/// When a pair in view gets a ray, and how much a crowd may take on.
struct CrowdProfile {
    /// A ray is due when the meter could have moved this far since the last, or when the exposure or
    /// the body points have changed by this share.
    float tolerance = 0.09f;
    float max_age_seconds = 0.25f;  ///< and at this age; 0 casts for every pair every frame
    /// Between rays, the distance and angle of a target that is seen are checked this often. Coming into
    /// view, a change of factors and a detection never wait for it.
    float glance_seconds = 0.06f;
    /// An answer is void once either end of its ray has moved this share of the observer's range.
    float teleport_share = 0.25f;
    /// The most rays in a frame, or 0 for no cap. Keep it at or above any target's count of body points.
    std::uint32_t ray_budget = 0;
    float oldest_share = 0.25f;           ///< of the budget, kept for the longest waits; 0..1
    std::uint32_t patience_frames = 8;    ///< then an unanswered ray is asked for again; at least 1
    std::uint32_t max_pairs = 1U << 18U;  ///< at most `max_crowd_pairs`; see `CrowdStats::over_limit`
};

inline constexpr std::uint32_t max_crowd_pairs = 1U << 22U;

[[nodiscard]] inline std::optional<Problem> validate(const CrowdProfile& profile) noexcept {
    return detail::Rules{}
        .not_negative(profile.tolerance, "CrowdProfile::tolerance")
        .not_negative(profile.max_age_seconds, "CrowdProfile::max_age_seconds")
        .not_negative(profile.glance_seconds, "CrowdProfile::glance_seconds")
        .positive(profile.teleport_share, "CrowdProfile::teleport_share")
        .fraction(profile.oldest_share, "CrowdProfile::oldest_share")
        .holds(profile.patience_frames >= 1, "CrowdProfile::patience_frames", "must be at least 1")
        .holds(profile.max_pairs <= max_crowd_pairs, "CrowdProfile::max_pairs", "must be at most 4194304")
        .problem();
}

/// What happened to one pair. The ids stay good after either member is removed.
struct CrowdEvent {
    ObserverHandle observer{};
    TargetHandle target{};  ///< nobody, for a stimulus without a maker
    Id observer_id = no_id;
    Id target_id = no_id;
    AwarenessEvents events{};
};

using Ticket = std::uint64_t;

/// A ray to cast. Give its ticket and occlusion to `Crowd::answer`.
template <class Vec>
struct RayRequest {
    Ticket ticket = 0;
    Ray<Vec> ray{};
};

/// Figures of the last frame.
struct CrowdStats {
    std::size_t pairs = 0;         ///< those in view or remembered
    std::size_t rays_in_view = 0;  ///< what casting for every pair in view would have cost
    std::size_t rays = 0;          ///< handed out, for sight and sound
    std::size_t deferred = 0;      ///< pairs and sounds that were due, but did not fit the budget
    /// Some pairs or sounds were left out: there were more than `max_pairs` of either, or more than
    /// four times that many to examine in one frame. Pairs that exist already carry on.
    bool over_limit = false;
    std::size_t bytes = 0;  ///< all the memory that the crowd holds
};

/// Does all of a crowd's work on the calling thread. A job system takes its place with the same call:
/// it runs `work(begin, end)` over ranges that cover 0..count once, in any order, and then returns.
struct OneThread {
    template <class Work>
    void operator()(std::size_t count, Work&& work) const {
        work(std::size_t{0}, count);
    }
};

}  // namespace wary
