#pragma once

// One frame of a crowd. It differs from a plain loop over `perceive` only in that rays wait.
//
//   plan:     take answers -> find newcomers -> spread noises -> look without rays -> hand out rays
//   resolve:  take answers -> step the pairs -> gather events
//
// A pair *rests* while nothing can happen to it, and is *due* in the frames when it does not. A *probe* is
// one ray that stands for a whole body. An observer's *turn* is a frame in which he searches for newcomers.

#include <wary/detail/crowd/newcomers.hpp>
#include <wary/detail/crowd/rays.hpp>

namespace wary::detail {

/// A job's part of the plan, for a pair that is due. True if it wants rays.
template <class Vec>
[[nodiscard]] bool plan_pair(const CrowdState<Vec>& crowd, Pair<Vec>& pair, double dt) noexcept {
    crowd.catch_up(pair);
    if (pair.is_hidden() && pair.walls.seconds_to_next_ray(crowd.profile) > dt) return false;
    if (pair.is_in_view() || (pair.awareness.threat.seen && pair.target)) {
        const Looker<Vec> looker = crowd.looker(pair);
        const AwarenessProfile& profile = looker.tuning.senses.awareness;
        looker.look(pair, crowd.profile, dt);
        const bool may_detect =
            pair.rate > 0 && pair.could_detect(pair.with_alarm(pair.rate, profile) * dt, profile);
        if (pair.is_in_view()) pair.walls.schedule(looker.whom.target, crowd.profile, may_detect, dt);
    }
    return pair.walls.wanted != 0 && pair.walls.in_flight == 0;
}

template <class Vec>
void plan_frame(CrowdState<Vec>& crowd, float dt, AnyJobs jobs) {
    crowd.stats = {};
    crowd.planned_dt = dt;
    ++crowd.frame;
    for (auto* list : {&crowd.sounds, &crowd.rays}) {
        for (PendingRay<Vec>& ray : *list) ray.age = detail::to_float(detail::wide(ray.age) + wide(dt));
    }
    detail::settle_rays(crowd, true);
    detail::find_newcomers(crowd, jobs);
    detail::spread_noises(crowd);
    const auto plan = [&crowd, dt](std::uint32_t index) {
        return detail::plan_pair(crowd, crowd.pairs[index], wide(dt));
    };
    detail::run_on_due_pairs(crowd, jobs, plan,
                             [&](std::uint32_t index) { detail::ask_for_rays(crowd, index); });
    detail::hand_out_rays(crowd);
}

/// A job's part of the resolve, for a pair that is due. True if it has events, has left the view or is empty.
template <class Vec>
[[nodiscard]] bool resolve_pair(CrowdState<Vec>& crowd, std::uint32_t index, double dt) noexcept {
    Pair<Vec>& pair = crowd.pairs[index];
    const ObserverRecord<Vec>& who = crowd.observers[pair.observer];
    const AwarenessProfile& profile = crowd.tunings[who.last_tuning].senses.awareness;
    crowd.catch_up(pair);
    if (pair.walls.is_waiting()) pair.wait_for_answers(crowd.profile, dt);
    detail::step_pair(pair, profile, dt);

    double& due = crowd.pairs.due_time(index);
    due = pair.stepped_at = crowd.pairs.clock() + dt;
    const double rest = detail::rest_seconds(pair, crowd.profile, profile, dt);
    if (rest > shortest_rest &&
        !(pair.verdict == Verdict::seen && detail::is_sweeping(who.observer.eye.sweep))) {
        due += wide(static_cast<float>(rest * (1 - 1e-6)));  // a float keeps the clock's sums exact
    }
    return wary::any(pair.events) || pair.has_left_view || pair.is_blank();
}

template <class Vec>
void resolve_frame(CrowdState<Vec>& crowd, AnyJobs jobs) {
    crowd.forget_removed_targets();
    const double dt = detail::wide(crowd.planned_dt);
    if (dt == 0) return;
    detail::settle_rays(crowd, false);
    const auto resolve = [&crowd, dt](std::uint32_t index) { return detail::resolve_pair(crowd, index, dt); };
    std::uint32_t observer = no_index;
    detail::run_on_due_pairs(crowd, jobs, resolve, [&](std::uint32_t flagged) {
        if (observer == crowd.pairs[flagged].observer) return;  // one pass serves all his pairs
        observer = crowd.pairs[flagged].observer;
        crowd.pairs.erase_if(observer, [&](std::uint32_t index) {
            Pair<Vec>& pair = crowd.pairs[index];
            crowd.queue_events(pair);
            if (std::exchange(pair.has_left_view, false)) crowd.observers[observer].unskip(pair.target.index);
            return pair.is_blank();
        });
    });
    crowd.pairs.tick(dt);
    crowd.planned_dt = 0;
}

}  // namespace wary::detail
