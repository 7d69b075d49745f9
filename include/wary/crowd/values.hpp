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

/// When a pair in view gets a ray, and how much a crowd may take on. The table below explains each field.
struct CrowdProfile {
    float tolerance = 0.09f;
    float max_age_seconds = 0.25f;
    float glance_seconds = 0;
    float teleport_share = 0.25f;
    std::uint32_t ray_budget = 0;
    float oldest_share = 0.25f;
    std::uint32_t patience_frames = 8;
    std::uint32_t max_pairs = 1U << 18U;
    float max_wait_seconds = 1;
    float notice_seconds = 0;

    /// For hordes. Observers take turns, so range, angle, light, meters, leads and events may all be a
    /// turn late, and a target that crosses a cone between two turns is missed. Walls are noticed later
    /// too. A detection still needs a fresh clear ray.
    [[nodiscard]] static constexpr CrowdProfile frugal() noexcept {
        CrowdProfile profile;
        profile.tolerance = 0.15f;
        profile.max_age_seconds = 0.5f;
        profile.glance_seconds = profile.notice_seconds = 0.2f;
        return profile;
    }
};

inline constexpr std::uint32_t max_crowd_pairs = 1U << 22U;

template <>
struct FieldTable<CrowdProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.tolerance, "CrowdProfile::tolerance", quantity::factor,
                    "A ray is due when the meter could have moved this far since the last one.");
        table.field(t.max_age_seconds, "CrowdProfile::max_age_seconds", quantity::seconds,
                    "A ray is also due at this age. With 0, every body point in view is cast every frame.");
        table.field(t.glance_seconds, "CrowdProfile::glance_seconds", quantity::seconds,
                    "An observer who sees someone checks distance and angle at least this often. It "
                    "matters only when it is below notice_seconds.");
        table.field(t.teleport_share, "CrowdProfile::teleport_share", quantity::positive_factor,
                    "An answer is void once the ends of its ray have moved against each other by this "
                    "share of the observer's range. If they move so far together, a new ray is due.");
        table.field(t.ray_budget, "CrowdProfile::ray_budget", quantity::choice,
                    "The most rays in a frame, or 0 for no cap. Sight and sound can each count on half.");
        table.field(t.oldest_share, "CrowdProfile::oldest_share", quantity::share,
                    "The share of sight's budget that is kept for the longest waits.");
        table.field(t.patience_frames, "CrowdProfile::patience_frames", {"", "must be at least 1", 1},
                    "After this many frames, a ray with no answer is asked for again.");
        table.field(t.max_pairs, "CrowdProfile::max_pairs",
                    {"", "must be at most 4194304", 0, max_crowd_pairs},
                    "The most pairs that are in view or remembered. CrowdStats::over_limit tells of more.");
        table.field(t.max_wait_seconds, "CrowdProfile::max_wait_seconds", quantity::seconds,
                    "A target whose answers take longer than this counts as unseen. A sound that still "
                    "needs a ray by then goes unheard.");
        table.field(t.notice_seconds, "CrowdProfile::notice_seconds", quantity::seconds,
                    "Above 0, observers take turns, and each may take this long to notice any change. "
                    "A sweeping eye never waits.");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const CrowdProfile& profile) noexcept {
    return detail::first_problem(profile);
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
    /// There were more than `max_pairs` pairs or sounds, and some were left out; or more than four times
    /// that many neighbours, so observers took turns. Pairs that exist already carry on.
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
