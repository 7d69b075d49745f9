#pragma once

// One frame of a crowd. It differs from a plain loop over `perceive` only in that rays wait.
//
//   plan:     take answers -> find newcomers -> look without rays -> spread noises -> hand out rays
//   resolve:  take answers -> step the pairs -> gather events
//
// Jobs work on each observer or pair alone, and flag the few that need more. One thread then takes those in
// order of handle, so any split gives the same result.

#include <wary/detail/crowd/jobs.hpp>
#include <wary/detail/crowd/rays.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace wary::detail {

/// How many neighbours each observer may examine in this frame.
template <class Vec>
[[nodiscard]] std::size_t neighbour_quota(CrowdState<Vec>& crowd) noexcept {
    const std::uint64_t limit = 4 * std::uint64_t{crowd.max_pairs()};
    const std::uint64_t observers = crowd.observers.items.size();
    if (observers * crowd.broad_phase.most_neighbours() <= limit) return max_crowd_members;
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < crowd.observers.table.size(); ++i) {
        if (!crowd.observers.is_live(i) || !crowd.observers[i].is_awake()) continue;
        const Observer<Vec>& observer = crowd.observers[i].observer;
        total += crowd.broad_phase.count_neighbours(observer.eye, crowd.tunings[observer.tuning]);
    }
    if (total <= limit) return max_crowd_members;
    crowd.stats.over_limit = true;
    return static_cast<std::size_t>(limit / observers + 1);
}

/// Every observer looks for targets that have come into view; or, with `notice_seconds`, the next few do.
template <class Vec>
void find_newcomers(CrowdState<Vec>& crowd, AnyJobs jobs, double dt) {
    const std::size_t count = crowd.observers.table.size();
    const double share = dt / detail::greater(detail::amount(crowd.profile.notice_seconds), dt);
    const auto index_at = [count](double round) {
        return static_cast<std::size_t>(round * static_cast<double>(count));
    };
    const std::size_t first = share < 1 ? index_at(crowd.round) : 0;
    const std::size_t turns = share < 1 ? index_at(crowd.round + share) - first + 1 : count;
    crowd.round = share < 1 ? crowd.round + share - std::floor(crowd.round + share) : 0;

    crowd.broad_phase.begin_frame(crowd.targets, crowd.tunings, crowd.frame);
    const std::size_t quota = detail::neighbour_quota(crowd);
    detail::run_jobs(jobs, crowd.flags, count, [&crowd, count, first, turns, quota](std::size_t i) {
        if (!crowd.observers.is_live(i)) return false;
        const ObserverRecord<Vec>& who = crowd.observers[i];
        bool is_flagged = who.last_tuning != who.observer.tuning;
        if ((i < first ? i + count : i) - first >= turns && !detail::is_sweeping(who.observer.eye.sweep)) {
            return is_flagged;
        }
        crowd.broad_phase.find(who, crowd.tunings[who.observer.tuning], quota, [&](std::uint32_t target) {
            is_flagged =
                is_flagged || detail::has_come_into_view(crowd, static_cast<std::uint32_t>(i), target);
        });
        return is_flagged;
    });
    detail::for_each_flag(crowd.flags, [&](std::uint32_t i) {
        ObserverRecord<Vec>& who = crowd.observers[i];
        if (who.last_tuning != who.observer.tuning) {
            for (const auto entry : crowd.pairs.of(i)) crowd.wake(entry.pair);
            who.last_tuning = who.observer.tuning;
        }
        detail::add_newcomers(crowd, i, quota);
    });
}

template <class Vec>
void plan_frame(CrowdState<Vec>& crowd, float dt, AnyJobs jobs) {
    crowd.stats = {};
    crowd.planned_dt = dt;
    ++crowd.frame;
    detail::age_rays(crowd, dt);
    detail::find_newcomers(crowd, jobs, wide(dt));
    detail::run_on_pairs(crowd, jobs, crowd.pairs.due_to_look(wide(dt)), [&crowd, dt](std::uint32_t index) {
        return detail::plan_pair(crowd, crowd.pairs[index], wide(dt));
    });
    for (const Ranked flagged : crowd.flagged) {
        if (!crowd.pairs[flagged.index].is_in_view()) crowd.note_out_of_view(crowd.pairs[flagged.index]);
    }
    detail::spread_noises(crowd);
    detail::hand_out_rays(crowd);
}

/// A job's part of the resolve, for a pair that is due. True if it has events, or can be erased.
template <class Vec>
[[nodiscard]] bool resolve_pair(CrowdState<Vec>& crowd, std::uint32_t index, double dt) noexcept {
    Pair<Vec>& pair = crowd.pairs[index];
    crowd.catch_up(pair);
    const Observer<Vec>& observer = crowd.observers[pair.observer].observer;
    const AwarenessProfile& profile = crowd.tunings[observer.tuning].senses.awareness;
    const Target<Vec>* target =
        pair.verdict == Verdict::seen ? &crowd.targets[pair.target.index].target : nullptr;
    // The caller may have moved either since the plan.
    if (target != nullptr &&
        !(detail::all_finite(target->position) && detail::all_finite(observer.eye.position))) {
        target = nullptr;
    }
    detail::step_pair(pair, &observer.eye, target, crowd.profile, profile, dt);

    const double rest = target != nullptr && detail::is_sweeping(observer.eye.sweep)
                            ? 0
                            : detail::rest_seconds(pair, crowd.profile, profile, dt);
    pair.stepped_at = crowd.pairs.clock() + dt;
    // It is rounded to a float, to keep the clock's sums exact.
    const double due_time =
        pair.stepped_at + (rest > shortest_rest ? wide(static_cast<float>(rest * (1 - 1e-6))) : 0);
    crowd.pairs.rest_until(index, due_time,
                           pair.is_in_view() || pair.confirmed.is_behind || pair.is_waiting());
    return wary::any(pair.events) || detail::is_blank(pair);
}

template <class Vec>
void resolve_frame(CrowdState<Vec>& crowd, AnyJobs jobs) {
    crowd.forget_removed_targets();
    const double dt = detail::wide(std::exchange(crowd.planned_dt, 0.f));
    if (dt == 0) return;
    detail::take_answers(crowd, dt);
    detail::run_on_pairs(crowd, jobs, crowd.pairs.due(dt), [&crowd, dt](std::uint32_t index) {
        return detail::resolve_pair(crowd, index, dt);
    });
    for (const Ranked flagged : crowd.flagged) {
        crowd.queue(crowd.pairs[flagged.index], std::exchange(crowd.pairs[flagged.index].events, {}));
    }
    std::uint32_t swept = no_index;
    for (const Ranked flagged : crowd.flagged) {
        const Pair<Vec>& pair = crowd.pairs[flagged.index];
        if (pair.observer == swept || !detail::is_blank(pair)) continue;
        swept = pair.observer;
        crowd.pairs.erase_if(swept,
                             [&](std::uint32_t index) { return detail::is_blank(crowd.pairs[index]); });
    }
    crowd.pairs.tick(dt);
}

}  // namespace wary::detail
