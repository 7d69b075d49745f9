#pragma once

// Handing out rays, and taking their answers.

#include <wary/detail/crowd/budget.hpp>
#include <wary/detail/crowd/looks.hpp>
#include <wary/detail/crowd/sounds.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace wary::detail {

/// Hands out the first `count` of the rays that a pair wants.
template <class Vec>
void cast_for_pair(CrowdState<Vec>& crowd, Pair<Vec>& pair, std::size_t count) {
    const Eye<Vec>& eye = crowd.observers[pair.observer].observer.eye;
    const Target<Vec>& target = crowd.targets[pair.target.index].target;
    Walls<Vec>& walls = pair.walls;
    walls.first_ticket = crowd.next_ticket;
    const auto cast = [&](std::size_t point, const Ray<Vec>& ray) {
        walls.wanted &= static_cast<PointMask>(~point_bit(point));
        walls.out |= point_bit(point);
        crowd.requests.push_back({crowd.next_ticket, ray});
        crowd.rays.push_back({crowd.next_ticket++, crowd.observers.handle_at(pair.observer), pair.target,
                              false, static_cast<std::uint8_t>(point)});
    };

    if (!pair.is_in_view()) {  // the ray to where he was last seen
        const Vec last_seen = detail::narrow<Vec>(detail::widen(pair.awareness.memory.position) +
                                                  detail::widen(pair.confirmed.offset));
        const Ray<Vec> ray{pair.confirmed.seen_from, last_seen, eye.id, target.id};
        pair.confirmed.is_behind = detail::is_finite_ray(ray) && !detail::coincide(ray.from, ray.to);
        if (pair.confirmed.is_behind) cast(0, ray);
        walls.wanted = 0;
        return;
    }

    // The rest of a body shares the gap of the probe, or of the part, that went before it.
    const bool follows_up = !walls.probing && walls.wanted != walls.points;
    walls.gap = follows_up ? detail::to_float(detail::wide(walls.gap) + detail::wide(walls.age)) : walls.age;
    walls.age = walls.drift = 0;
    walls.eye = eye.position;
    walls.position = target.position;
    walls.velocity = target.velocity;
    for (std::size_t point = 0; count > 0; ++point) {
        if (!detail::has_point(walls.wanted, point)) continue;
        walls.offsets[point] = detail::offset_of(target, point);
        cast(point, detail::ray_to_point(eye, target, point));
        --count;
    }
}

/// To the flagged pairs, and to the sounds.
template <class Vec>
void hand_out_rays(CrowdState<Vec>& crowd) {
    crowd.demands.clear();
    for (const Ranked flagged : crowd.flagged) {
        const Walls<Vec>& walls = crowd.pairs[flagged.index].walls;
        if (walls.wanted == 0 || walls.out != 0) continue;
        const std::uint8_t rays = detail::count_points(walls.wanted);
        crowd.demands.push_back({flagged.index, walls.frames_waited, walls.urgent, rays, rays});
    }
    const bool has_budget = crowd.profile.ray_budget != 0;
    const std::size_t for_sounds = has_budget
                                       ? detail::share_budget(crowd.demands, crowd.order, crowd.sounds.size(),
                                                              crowd.profile, crowd.frame)
                                       : crowd.sounds.size();
    for (const RayDemand& demand : crowd.demands) {
        Pair<Vec>& pair = crowd.pairs[demand.pair];
        if (demand.granted != 0) detail::cast_for_pair(crowd, pair, demand.granted);
        pair.walls.frames_waited = demand.granted == demand.rays ? 0 : demand.frames_waited + 1;
        if (demand.granted == demand.rays) continue;
        ++crowd.stats.deferred;
        if (demand.granted == 0) detail::expire_if_late(pair, crowd.profile, detail::wide(crowd.planned_dt));
    }
    detail::cast_sounds(crowd, for_sounds);
    crowd.stats.rays = crowd.requests.size();
}

/// Threads may call it at once for different tickets.
template <class Vec>
bool record_answer(CrowdState<Vec>& crowd, Ticket ticket, RayAnswer answer) noexcept {
    auto& rays = crowd.rays;
    // With no gap in the tickets after it, a ray's place follows from its own.
    auto place = static_cast<std::size_t>(rays.size() -
                                          detail::lesser<Ticket>(crowd.next_ticket - ticket, rays.size()));
    if (place < rays.size() && rays[place].ticket != ticket) {
        place = detail::count_before(rays.size(), [&](std::size_t i) { return rays[i].ticket < ticket; });
    }
    if (place == rays.size() || rays[place].ticket != ticket || rays[place].answered) return false;
    rays[place].answered = true;
    rays[place].answer = answer;
    return true;
}

/// The pair that still waits for a ray of sight, or null.
template <class Vec>
[[nodiscard]] Pair<Vec>* pair_waiting_for(CrowdState<Vec>& crowd, const PendingRay<Vec>& ray) noexcept {
    if (!crowd.observers.contains(ray.observer)) return nullptr;
    const std::uint32_t index = crowd.pairs.find(ray.observer.index, ray.target.index);
    Pair<Vec>* pair = index != no_index ? &crowd.pairs[index] : nullptr;
    const bool is_waiting = pair != nullptr && detail::has_point(pair->walls.out, ray.point) &&
                            ray.ticket >= pair->walls.first_ticket;
    return is_waiting ? pair : nullptr;
}

/// Removes each ray for which `settle` returns true, in order of ticket.
template <class Vec, class Settle>
void settle_rays(CrowdState<Vec>& crowd, Settle&& settle) {
    std::size_t kept = 0;
    for (PendingRay<Vec>& ray : crowd.rays) {
        if (!settle(ray)) crowd.rays[kept++] = ray;
    }
    crowd.rays.resize(kept);
}

/// At the start of a plan: takes the answers of sight that have come, and asks again for rays that are lost.
template <class Vec>
void age_rays(CrowdState<Vec>& crowd, float dt) {
    const auto add_age = [dt](PendingRay<Vec>& sound) {
        sound.age = detail::to_float(detail::wide(sound.age) + wide(dt));
    };
    for (PendingRay<Vec>& sound : crowd.sounds) add_age(sound);
    const bool was_loaded = std::exchange(crowd.was_loaded, false);
    detail::settle_rays(crowd, [&](PendingRay<Vec>& ray) {
        const bool is_lost =
            !ray.answered && (++ray.frames_out >= crowd.profile.patience_frames || was_loaded);
        if (ray.is_sound) {
            add_age(ray);
            if (is_lost && (was_loaded || ray.age < crowd.profile.max_wait_seconds)) {
                crowd.sounds.push_back(ray);
            }
            return is_lost;
        }
        Pair<Vec>* pair = ray.answered || is_lost ? detail::pair_waiting_for(crowd, ray) : nullptr;
        if (pair != nullptr && is_lost) {
            pair->walls.out &= static_cast<PointMask>(~detail::point_bit(ray.point));
            pair->walls.wanted |= detail::point_bit(ray.point);
            pair->walls.frames_waited = ray.frames_out;
            detail::expire_if_late(*pair, crowd.profile, 0);
        } else if (pair != nullptr) {
            detail::take_answer(*pair, ray.point, ray.answer.occlusion, 0);
        }
        return ray.answered || is_lost;
    });
}

/// At the start of a resolve. Sight goes first, as it would have at the plan, and then sounds.
template <class Vec>
void take_answers(CrowdState<Vec>& crowd, double dt) {
    for (const PendingRay<Vec>& ray : crowd.rays) {
        Pair<Vec>* pair = ray.answered && !ray.is_sound ? detail::pair_waiting_for(crowd, ray) : nullptr;
        if (pair != nullptr && detail::take_answer(*pair, ray.point, ray.answer.occlusion, dt)) {
            detail::look_again(crowd, *pair);
        }
    }
    detail::settle_rays(crowd, [&](const PendingRay<Vec>& ray) {
        if (ray.answered && ray.is_sound) detail::hear_answer(crowd, ray);
        return ray.answered;
    });
}

}  // namespace wary::detail
