#pragma once

// Handing out rays, and taking their answers.

#include <wary/detail/crowd/sounds.hpp>

#include <algorithm>

namespace wary::detail {

template <class Vec>
void ask_for_rays(CrowdState<Vec>& crowd, std::uint32_t index) {
    const Pair<Vec>& pair = crowd.pairs[index];
    const Walls<Vec>& walls = pair.walls;
    const double gain =
        walls.drift_rate * detail::wide(crowd.planned_dt) + (pair.verdict == Verdict::seen ? 0 : walls.drift);
    const bool urgent = pair.could_detect(gain, crowd.tuning_of(pair.observer).senses.awareness);
    const std::uint8_t rays = detail::count_points(walls.wanted);
    crowd.demands.push_back({index, walls.seconds_waited, urgent, rays, rays});
}

/// Hands out the first `count` of the rays that a pair wants.
template <class Vec>
void cast_for_pair(CrowdState<Vec>& crowd, Pair<Vec>& pair, std::size_t count) {
    const Eye<Vec>& eye = crowd.observers[pair.observer].observer.eye;
    const Target<Vec>& target = crowd.targets[pair.target.index].target;
    Walls<Vec>& walls = pair.walls;
    const auto cast = [&](std::uint8_t point, const Ray<Vec>& ray) {
        walls.wanted = detail::without(walls.wanted, point_bit(point));
        walls.in_flight |= point_bit(point);
        crowd.hand_out({0, crowd.observers.handle_at(pair.observer), pair.target, false, point}, ray);
    };
    walls.first_ticket = crowd.next_ticket;
    if (!pair.is_in_view()) {  // the ray to where he was last seen
        const Vec place = detail::shifted(pair.awareness.memory.position, pair.confirmed.offset);
        pair.is_unconfirmed = pair.is_unconfirmed && !detail::coincide(pair.last_seen.eye, place);
        if (pair.is_unconfirmed) cast(0, {pair.last_seen.eye, place, eye.id, target.id});
        walls.wanted = 0;
        return;
    }
    walls.start_rays(eye.position, target, crowd.profile, detail::wide(crowd.planned_dt));
    for (std::uint8_t point = 0; count > 0; ++point) {
        if (!detail::has_point(walls.wanted, point)) continue;
        walls.offsets[point] = target.points.empty() ? Vec(0) : target.points[point].offset;
        cast(point, detail::ray_to_point(eye, target, point));
        --count;
    }
}

/// To the pairs that have asked, and to the sounds.
template <class Vec>
void hand_out_rays(CrowdState<Vec>& crowd) {
    const std::size_t for_sounds =
        detail::share_budget(crowd.demands, crowd.order, crowd.sounds.size(), crowd.profile, crowd.frame);
    for (const RayDemand& demand : crowd.demands) {
        if (demand.granted != 0) detail::cast_for_pair(crowd, crowd.pairs[demand.pair], demand.granted);
        if (demand.granted != demand.rays) ++crowd.stats.deferred;
    }
    crowd.demands.clear();
    detail::cast_sounds(crowd, for_sounds);
    crowd.stats.rays = crowd.requests.size();
}

/// Threads may call it at once for different tickets.
template <class Vec>
bool record_answer(CrowdState<Vec>& crowd, Ticket ticket, RayAnswer answer) noexcept {
    PendingRay<Vec>* const end = crowd.rays.data() + crowd.rays.size();
    // With no gap in the tickets after it, a ray's place follows from its own.
    PendingRay<Vec>* ray = end - detail::lesser<Ticket>(crowd.next_ticket - ticket, crowd.rays.size());
    if (ray != end && ray->ticket != ticket) {
        ray = std::partition_point(ray, end, [ticket](const auto& other) { return other.ticket < ticket; });
    }
    if (ray == end || ray->ticket != ticket || ray->answered) return false;
    ray->answered = true;
    ray->answer = answer;
    return true;
}

/// For a ray of sight that is answered or lost. Its pair may have stopped waiting for it.
template <class Vec>
void settle_sight(CrowdState<Vec>& crowd, const PendingRay<Vec>& ray) noexcept {
    const std::uint32_t index = crowd.pairs.find(ray.observer.index, ray.target.index);
    if (index == no_index) return;
    Pair<Vec>& pair = crowd.pairs[index];
    if (!detail::has_point(pair.walls.in_flight, ray.point) || ray.ticket < pair.walls.first_ticket) return;
    pair.walls.in_flight = detail::without(pair.walls.in_flight, detail::point_bit(ray.point));
    if (!ray.answered) {
        pair.walls.wanted |= detail::point_bit(ray.point);
    } else if (pair.take_answer(ray.point, 1 - ray.answer.occlusion)) {
        crowd.looker(pair).look(pair, crowd.profile, detail::wide(crowd.planned_dt));
    }
}

/// Takes the answers that have come. At the start of a frame, it also asks again for rays that are lost.
template <class Vec>
void settle_rays(CrowdState<Vec>& crowd, bool starts_frame) {
    const bool was_loaded = starts_frame && std::exchange(crowd.was_loaded, false);
    detail::erase_where(crowd.rays, [&](PendingRay<Vec>& ray) {
        const bool is_lost =
            starts_frame && (++ray.frames_out >= crowd.profile.patience_frames || was_loaded);
        if (!ray.answered && !is_lost) return false;
        if (!ray.is_sound) {
            detail::settle_sight(crowd, ray);
        } else if (ray.answered) {
            detail::hear_answer(crowd, ray);
        } else if (was_loaded || ray.age < crowd.profile.max_wait_seconds) {
            crowd.sounds.push_back(ray);
        }
        return true;
    });
}

}  // namespace wary::detail
