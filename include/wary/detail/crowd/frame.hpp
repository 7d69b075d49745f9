#pragma once

// One frame of a crowd. It differs from a plain loop over `perceive` only in that rays wait.
//
//   plan:     take answers -> choose turns -> look without rays -> spread noises -> hand out rays
//   resolve:  take answers -> step every pair -> gather events
//
// Jobs share the looks and the steps. All else runs on one thread in order of handle, so any split gives
// the same result.

#include <wary/detail/crowd/jobs.hpp>
#include <wary/detail/crowd/rays.hpp>
#include <wary/detail/crowd/step.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace wary::detail {

/// Lists the observers who look in this frame. That is all of them, unless `notice_seconds` is above 0.
template <class Vec>
void choose_turns(CrowdState<Vec>& crowd, double dt) {
    const auto count = static_cast<double>(crowd.observers.table.size());
    const double share = dt / detail::greater(detail::amount(crowd.profile.notice_seconds), dt);
    const double first = share < 1 ? crowd.round * count : 0;
    const double last = share < 1 ? (crowd.round + share) * count : count;
    crowd.round = share < 1 ? crowd.round + share - std::floor(crowd.round + share) : 0;

    crowd.turns.clear();
    for (std::uint32_t i = 0; i < crowd.observers.table.size(); ++i) {
        if (!crowd.observers.is_live(i)) continue;
        ObserverRecord<Vec>& who = crowd.observers[i];
        who.behind += dt;
        const bool is_in_round = (i >= first && i < last) || i + count < last;
        who.has_turn = is_in_round || who.behind >= detail::wide(who.may_wait) ||
                       detail::is_sweeping(who.observer.eye.sweep);
        if (!who.has_turn) continue;
        const Tuning& tuning = crowd.tunings[who.observer.tuning];
        const bool can_see = who.is_awake() && !tuning.cones.empty();
        crowd.turns.push_back({i, can_see ? crowd.broad_phase.grid_for(tuning, crowd.tunings) : Turn::blind});
    }
}

/// How many neighbours each observer may examine in this frame.
template <class Vec>
[[nodiscard]] std::size_t neighbour_quota(CrowdState<Vec>& crowd) noexcept {
    const std::uint64_t limit = 4 * std::uint64_t{crowd.max_pairs()};
    const std::size_t most = detail::greater<std::size_t>(crowd.broad_phase.most_neighbours(), 1);
    if (std::uint64_t{most} * crowd.turns.size() <= limit) return most;
    std::uint64_t total = 0;
    for (const Turn& turn : crowd.turns) {
        if (turn.grid == Turn::blind) continue;
        total += crowd.broad_phase.count_neighbours(turn.grid,
                                                    crowd.observers[turn.observer].observer.eye.position);
    }
    if (total <= limit) return most;
    crowd.stats.over_limit = true;
    return static_cast<std::size_t>(limit / crowd.turns.size() + 1);
}

template <class Vec>
void plan_frame(CrowdState<Vec>& crowd, float dt, AnyJobs jobs) {
    crowd.stats = {};
    crowd.planned_dt = dt;
    ++crowd.frame;
    detail::age_rays(crowd, dt);
    crowd.broad_phase.begin_frame(crowd.targets);
    detail::choose_turns(crowd, wide(dt));
    const std::size_t quota = detail::neighbour_quota(crowd);
    jobs(crowd.turns.size(), [&crowd, quota](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) detail::look_around(crowd, crowd.turns[i], quota);
    });
    for (Turn& turn : crowd.turns) {
        if (turn.has_newcomer) detail::add_newcomers(crowd, turn, quota);
    }
    detail::spread_noises(crowd);
    detail::hand_out_rays(crowd);
}

template <class Vec>
void resolve_frame(CrowdState<Vec>& crowd, AnyJobs jobs) {
    crowd.forget_removed_targets();
    const double dt = detail::wide(std::exchange(crowd.planned_dt, 0.f));
    if (dt == 0) return;
    detail::take_answers(crowd);
    jobs(crowd.turns.size(), [&crowd, dt](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) detail::step_observer(crowd, crowd.turns[i], dt);
    });
    for (const Turn& turn : crowd.turns) {
        if (!turn.has_changes) continue;
        crowd.pairs.erase_if(turn.observer, [&](Pair<Vec>& pair) {
            crowd.queue(turn.observer, pair, std::exchange(pair.events, {}));
            return detail::is_blank(pair);
        });
    }
}

template <class Vec>
[[nodiscard]] CrowdStats stats_of(const CrowdState<Vec>& crowd) noexcept {
    CrowdStats stats = crowd.stats;
    stats.pairs = crowd.pairs.size();
    stats.bytes = crowd.bytes();
    for (std::size_t i = 0; i < crowd.observers.table.size(); ++i) {
        crowd.for_each_pair(crowd.observers.handle_at(i), [&](const Pair<Vec>& pair) {
            stats.rays_in_view += detail::count_points(pair.walls.points);
        });
    }
    return stats;
}

}  // namespace wary::detail
