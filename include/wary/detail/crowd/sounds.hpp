#pragma once

// A noise's way through a crowd: to the ears in range, out as rays, and into awareness.

#include <wary/detail/crowd/state.hpp>

#include <cstddef>
#include <cstdint>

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
    return crowd.identify(maker, noise.source, noise.kind) &&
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
    if (const Pair<Vec>* pair = crowd.find_pair(sound.observer, sound.target)) {
        sound.noise.loudness =
            detail::to_float(detail::wide(sound.noise.loudness) * detail::wide(pair->sound_disguise));
    }
    if (detail::hear_from(sound.ear, crowd.senses_of(observer).hearing, sound.noise, RayAnswer{})
            .audibility != Audibility::heard)
        return;
    if (detail::coincide(sound.ear, sound.noise.position)) {  // it needs no ray
        sound.ticket = crowd.next_ticket++;
        sound.answered = true;
        crowd.rays.push_back(sound);
    } else {
        crowd.sounds.push_back(sound);
    }
}

/// Turns the frame's noises into a sound for each observer who would hear one in the open.
template <class Vec>
void spread_noises(CrowdState<Vec>& crowd) {
    if (crowd.noises.empty()) return;
    double keenest = 0;
    crowd.tunings.for_each(
        [&](const Tuning& tuning) { keenest = greater(keenest, amount(tuning.senses.hearing.acuity)); });
    crowd.noise_spheres.clear();
    for (MadeNoise<Vec>& made : crowd.noises) {
        if (!crowd.targets.contains(made.maker)) made.maker = {};  // a noise outlives its maker
        crowd.noise_spheres.push_back(
            {detail::widen(made.noise.position), detail::amount(made.noise.radius) * keenest});
    }
    crowd.noise_grid.build(crowd.noise_spheres, 0);

    // Over the limit, those who come last hear nothing, so each frame starts where the last one stopped.
    const std::size_t count = crowd.observers.table.size();
    const std::size_t rays_before = crowd.rays.size();
    std::size_t examined = 0;
    for (std::size_t n = 0; n < count; ++n) {
        const std::size_t i = (crowd.first_listener + n) % count;
        if (!crowd.observers.is_live(i) || !crowd.observers[i].is_awake()) continue;
        const Observer<Vec>& observer = crowd.observers[i].observer;
        if (!detail::all_finite(observer.eye.position) || crowd.tunings.find(observer.tuning) == nullptr)
            continue;
        const Span<const std::uint32_t> nearby =
            crowd.noise_grid.around(detail::widen(observer.eye.position));
        const Span<const std::uint32_t> large = crowd.noise_grid.large();
        // He hears them in the order that they were made. A cell may list one twice.
        for (std::size_t s = 0, l = 0; s < nearby.size() || l < large.size();) {
            const std::uint32_t noise =
                l == large.size() || (s < nearby.size() && nearby[s] < large[l]) ? nearby[s] : large[l++];
            while (s < nearby.size() && nearby[s] == noise) ++s;
            if (++examined > 4 * crowd.max_pairs() ||
                crowd.sounds.size() + crowd.rays.size() - rays_before >= crowd.max_pairs()) {
                crowd.stats.over_limit = true;
                crowd.first_listener = static_cast<std::uint32_t>(i);
                crowd.noises.clear();
                return;
            }
            detail::reach_ear(crowd, i, crowd.noises[noise]);
        }
    }
    crowd.first_listener = 0;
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
    if (heard.audibility == Audibility::heard) crowd.tell(sound.observer, sound.target, heard.stimulus);
}

}  // namespace wary::detail
