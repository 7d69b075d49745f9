#pragma once

// A noise's way through a crowd: to the ears in range, out as rays, and into awareness.

#include <wary/detail/crowd/news.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace wary::detail {

/// False if it is not finite, or too many are waiting.
template <class Vec>
bool add_noise(CrowdState<Vec>& crowd, const MadeNoise<Vec>& made) {
    const bool is_valid = wary::hear_along(Hearing{}, made.noise, 0).audibility != Audibility::invalid;
    if (!is_valid || crowd.noises.size() >= crowd.max_pairs()) return false;
    crowd.noises.push_back(made);
    return true;
}

template <class Vec>
bool add_noise(CrowdState<Vec>& crowd, Noise<Vec> noise, TargetHandle maker) {
    return detail::identify(crowd, maker, noise.source, noise.kind) &&
           detail::add_noise(crowd, MadeNoise<Vec>{noise, maker});
}

/// Its rays carry his id, so that his own collider does not block them.
template <class Vec>
bool add_noise(CrowdState<Vec>& crowd, Noise<Vec> noise, ObserverHandle maker) {
    if (!crowd.observers.contains(maker)) return false;
    const Id id = crowd.observers[maker.index].id();
    if (noise.source != no_id && noise.source != id) return false;
    noise.source = id;
    return detail::add_noise(crowd, MadeNoise<Vec>{noise, crowd.targets.find(id), maker});
}

/// Those who watch its maker hear it as his. A stone's and an ally's are only places of interest.
template <class Vec>
void reach_ear(CrowdState<Vec>& crowd, std::size_t observer, const MadeNoise<Vec>& made) {
    const ObserverRecord<Vec>& who = crowd.observers[observer];
    PendingRay<Vec> sound{0, crowd.observers.handle_at(observer), made.maker, true};
    sound.noise = made.noise;
    sound.ear = who.observer.eye.position;
    if (sound.observer == made.ally) return;
    if (made.maker &&
        !who.watches(crowd.targets[made.maker.index].teams, crowd.targets[made.maker.index].id())) {
        if (!made.ally) return;
        sound.target = {};
    }
    if (const std::uint32_t pair = crowd.find_pair(sound.observer, sound.target); pair != no_index) {
        sound.noise.loudness = detail::to_float(detail::wide(sound.noise.loudness) *
                                                detail::wide(crowd.pairs[pair].sound_disguise));
    }
    if (detail::hear_from(sound.ear, crowd.senses_of(observer).hearing, sound.noise, RayAnswer{})
            .audibility != Audibility::heard) {
        return;
    }
    if (detail::coincide(sound.ear, sound.noise.position)) {  // it needs no ray
        sound.ticket = crowd.next_ticket++;
        sound.answered = true;
        crowd.rays.push_back(sound);
    } else {
        crowd.sounds.push_back(sound);
    }
}

/// Lists in `crowd.order` the noises that may reach an observer, in the order that they were made.
template <class Vec>
void list_noises_near(CrowdState<Vec>& crowd, std::size_t observer) {
    crowd.order.clear();
    if (!crowd.observers.is_live(observer)) return;
    const ObserverRecord<Vec>& who = crowd.observers[observer];
    const Vec& ear = who.observer.eye.position;
    if (!who.is_awake() || !detail::all_finite(ear) || crowd.tunings.find(who.observer.tuning) == nullptr) {
        return;
    }
    const Grid<Vec>& grid = crowd.noise_grid;
    for (const std::uint32_t noise : grid.large()) crowd.order.push_back({noise, noise});
    for (std::uint32_t at = grid.find(detail::widen(ear)).block; at != 0; at = grid[at].next) {
        for (std::size_t i = 0; i < block_width && grid[at].teams[i] != 0; ++i) {
            crowd.order.push_back({grid[at].index[i], grid[at].index[i]});
        }
    }
    std::sort(crowd.order.begin(), crowd.order.end());
}

/// False when it stops at the limit. Those who come last then hear nothing, so they come first next time.
template <class Vec>
[[nodiscard]] bool reach_all_ears(CrowdState<Vec>& crowd) {
    const std::size_t count = crowd.observers.table.size();
    const std::size_t first = std::exchange(crowd.first_listener, 0);
    const std::size_t most_rays = crowd.rays.size() + crowd.max_pairs();
    std::size_t examined = 0;
    for (std::size_t n = 0; n < count; ++n) {
        const std::size_t observer = (first + n) % count;
        detail::list_noises_near(crowd, observer);
        std::uint32_t last = no_index;
        for (const Ranked noise : crowd.order) {
            if (std::exchange(last, noise.index) == noise.index) continue;  // the grid may list one twice
            if (++examined > 4 * crowd.max_pairs() || crowd.sounds.size() + crowd.rays.size() >= most_rays) {
                crowd.first_listener = static_cast<std::uint32_t>(n > 0 ? observer : observer + 1);
                return false;
            }
            detail::reach_ear(crowd, observer, crowd.noises[noise.index]);
        }
    }
    return true;
}

/// Turns the frame's noises into a sound for each observer who would hear one in the open.
template <class Vec>
void spread_noises(CrowdState<Vec>& crowd) {
    if (crowd.noises.empty()) return;
    crowd.noise_spheres.clear();
    for (std::uint32_t i = 0; i < crowd.noises.size(); ++i) {
        MadeNoise<Vec>& made = crowd.noises[i];
        if (!crowd.targets.contains(made.maker)) made.maker = {};  // a noise outlives its maker
        crowd.noise_spheres.push_back({detail::widen(made.noise.position),
                                       detail::amount(made.noise.radius) * crowd.tunings.keenest_ear(),
                                       all_teams, i});
    }
    crowd.noise_grid.build(crowd.noise_spheres, 0, 0);
    if (!detail::reach_all_ears(crowd)) crowd.stats.over_limit = true;
    crowd.noises.clear();
}

/// Hands out a ray for the first `allowed` sounds. Of the rest, those that have waited too long lapse.
template <class Vec>
void cast_sounds(CrowdState<Vec>& crowd, std::size_t allowed) {
    std::size_t kept = 0;
    for (PendingRay<Vec>& sound : crowd.sounds) {
        if (!crowd.observers.contains(sound.observer)) continue;
        if (allowed > 0) {
            --allowed;
            sound.ticket = crowd.next_ticket++;
            sound.frames_out = 0;
            crowd.requests.push_back(
                {sound.ticket,
                 detail::sound_ray(sound.ear, sound.noise, crowd.observers[sound.observer.index].id())});
            crowd.rays.push_back(sound);
        } else if (sound.age < crowd.profile.max_wait_seconds) {
            crowd.sounds[kept++] = sound;
        }
    }
    crowd.sounds.resize(kept);
    crowd.stats.deferred += kept;
}

template <class Vec>
void hear_answer(CrowdState<Vec>& crowd, PendingRay<Vec> sound) {
    if (!crowd.observers.contains(sound.observer)) return;
    if (!crowd.targets.contains(sound.target)) {
        sound.target = {};
        sound.noise.source = no_id;
    }
    Sound<Vec> heard = detail::hear_from(sound.ear, crowd.senses_of(sound.observer.index).hearing,
                                         sound.noise, sound.answer);
    heard.stimulus.age = sound.age;
    if (heard.audibility == Audibility::heard) {
        detail::tell(crowd, sound.observer, sound.target, heard.stimulus);
    }
}

}  // namespace wary::detail
