#pragma once

// Moves every position that a crowd holds.

#include <wary/detail/crowd/state.hpp>

#include <cstddef>

namespace wary::detail {

template <class Vec>
void shift_crowd(CrowdState<Vec>& crowd, const Vec& by) noexcept {
    const auto shift = [&](auto&... places) { ((places = detail::shifted(places, by)), ...); };
    for (std::size_t i = 0; i < crowd.targets.table.size(); ++i) {
        if (crowd.targets.is_live(i)) shift(crowd.targets[i].target.position);
    }
    for (std::size_t i = 0; i < crowd.observers.table.size(); ++i) {
        if (crowd.observers.is_live(i)) shift(crowd.observers[i].observer.eye.position);
        for (const auto entry : crowd.pairs.of(i)) {
            Pair<Vec>& pair = crowd.pairs[entry.pair];
            pair.awareness = wary::shift_origin(pair.awareness, by);
            shift(pair.confirmed.position, pair.confirmed.seen_from, pair.walls.eye, pair.walls.position);
        }
    }
    for (MadeNoise<Vec>& made : crowd.noises) shift(made.noise.position);
    for (auto* list : {&crowd.sounds, &crowd.rays}) {
        for (PendingRay<Vec>& ray : *list) shift(ray.noise.position, ray.ear);
    }
    for (RayRequest<Vec>& request : crowd.requests) {
        Ray<Vec> ray = request.ray;
        shift(ray.from, ray.to);
        if (!detail::coincide(ray.from, ray.to)) request.ray = ray;  // no query is given a ray without length
    }
}

}  // namespace wary::detail
