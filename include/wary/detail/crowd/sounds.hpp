#pragma once

// A noise's way through a crowd: to the ears in range, out as rays, and into awareness.

#include <wary/detail/crowd/news.hpp>

#include <algorithm>

namespace wary::detail {

/// Those who watch its maker hear it as his. A stone's and an ally's are only places of interest.
template <class Vec>
void reach_ear(CrowdState<Vec>& crowd, std::uint32_t observer, const MadeNoise<Vec>& made) {
    const ObserverRecord<Vec>& who = crowd.observers[observer];
    const bool is_watched = made.maker && who.watches(crowd.targets[made.maker.index]);
    PendingRay<Vec> sound{0, crowd.observers.handle_at(observer), is_watched ? made.maker : TargetHandle{},
                          true};
    if (sound.observer == made.ally || (made.maker && !is_watched && !made.ally)) return;
    sound.noise = made.noise;
    sound.ear = who.observer.eye.position;
    const std::uint32_t index = crowd.pairs.find(observer, sound.target.index);
    Pair<Vec>* pair = index != no_index ? &crowd.pairs[index] : nullptr;
    if (pair != nullptr) {
        sound.noise.loudness =
            detail::to_float(detail::wide(sound.noise.loudness) * detail::wide(pair->sound_disguise));
    }
    const Hearing& hearing = crowd.tuning_of(observer).senses.hearing;
    if (detail::hear_from(sound.ear, hearing, sound.noise, RayAnswer{}).audibility != Audibility::heard)
        return;
    crowd.sounds.push_back(sound);
    // With this noise, sight may detect him in this very frame.
    if (pair != nullptr && pair->rate > 0 && pair->awareness.alert != Alert::detected)
        pair->walls.make_ray_due();
}

/// Lists in `crowd.order` the noises that may reach an observer, in the order that they were made.
template <class Vec>
void list_noises_near(CrowdState<Vec>& crowd, std::uint32_t observer) {
    crowd.order.clear();
    if (!crowd.observers.is_live(observer)) return;
    const ObserverRecord<Vec>& who = crowd.observers[observer];
    if (!who.is_awake() || !crowd.tunings.contains(who.observer.tuning)) return;
    if (!detail::all_finite(who.observer.eye.position)) return;
    const Grid<Vec>& grid = crowd.noise_grid;
    for (std::uint32_t at = grid.find(who.observer.eye.position); at != 0; at = grid[at].next) {
        for (std::size_t i = 0; i < grid[at].size; ++i) crowd.order.push_back(grid[at].index[i]);
    }
    std::sort(crowd.order.begin(), crowd.order.end());
}

/// Turns the frame's noises into a sound for each observer who would hear one in the open. Those whom the
/// limit leaves out come first next time.
template <class Vec>
void spread_noises(CrowdState<Vec>& crowd) {
    if (crowd.noises.empty()) return;
    crowd.spheres.clear();
    for (std::uint32_t i = 0; i < crowd.noises.size(); ++i) {
        MadeNoise<Vec>& made = crowd.noises[i];
        if (!crowd.targets.contains(made.maker)) made.maker = {};  // a noise outlives its maker
        const double earshot = detail::finite_or_zero(made.noise.radius) * crowd.tunings.keenest_ear;
        crowd.spheres.push_back(detail::padded_sphere(made.noise.position, earshot, all_teams, i));
    }
    const std::uint32_t slot_count = crowd.observers.slot_count();
    crowd.noise_grid.build(crowd.spheres, 0, slot_count);

    const std::uint32_t first = crowd.first_listener;
    const std::size_t most_rays = crowd.rays.size() + crowd.max_pairs();
    std::size_t examined = 0;
    bool is_full = false;
    for (std::uint32_t n = 0; n < slot_count && !is_full; ++n) {
        const std::uint32_t observer = (first + n) % slot_count;
        detail::list_noises_near(crowd, observer);
        for (const std::uint64_t noise : crowd.order) {
            is_full =
                ++examined > 4 * crowd.max_pairs() || crowd.sounds.size() + crowd.rays.size() >= most_rays;
            if (is_full) break;
            detail::reach_ear(crowd, observer, crowd.noises[static_cast<std::size_t>(noise)]);
        }
        if (is_full) crowd.first_listener = n > 0 ? observer : observer + 1;
    }
    crowd.stats.over_limit = crowd.stats.over_limit || is_full;
    crowd.noises.clear();
}

/// Hands out a ray for the first `allowed` sounds. Of the rest, those that have waited too long lapse.
template <class Vec>
void cast_sounds(CrowdState<Vec>& crowd, std::size_t allowed) {
    detail::erase_where(crowd.sounds, [&](PendingRay<Vec>& sound) {
        if (!crowd.observers.contains(sound.observer)) return true;
        if (detail::coincide(sound.ear, sound.noise.position)) {  // it needs no ray
            sound.ticket = crowd.next_ticket++;
            sound.answered = true;
            crowd.rays.push_back(sound);
            return true;
        }
        if (allowed == 0) return !(sound.age < crowd.profile.max_wait_seconds);
        --allowed;
        crowd.hand_out(sound,
                       detail::sound_ray(sound.ear, sound.noise, crowd.observers[sound.observer.index].id()));
        return true;
    });
    crowd.stats.deferred += crowd.sounds.size();
}

template <class Vec>
void hear_answer(CrowdState<Vec>& crowd, PendingRay<Vec> sound) {
    if (!crowd.observers.contains(sound.observer)) return;
    if (!crowd.targets.contains(sound.target)) {
        sound.target = {};
        sound.noise.source = no_id;
    }
    const Hearing& hearing = crowd.tuning_of(sound.observer.index).senses.hearing;
    Sound<Vec> heard = detail::hear_from(sound.ear, hearing, sound.noise, sound.answer);
    heard.stimulus.age = sound.age;
    if (heard.audibility == Audibility::heard)
        detail::tell(crowd, sound.observer, sound.target, heard.stimulus);
}

}  // namespace wary::detail
