#pragma once

// A noise's way through a crowd: to the ears in range, out as rays, and into awareness.

#include <wary/crowd/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace wary::detail {

template <class Vec>
[[nodiscard]] Sound<Vec> sound_of(const CrowdState<Vec>& crowd, const Flight<Vec>& sound) noexcept {
    const Hearing& hearing =
        crowd.roster.tuning_of(crowd.roster.observers.items[sound.observer.index].tuning).senses.hearing;
    Sound<Vec> result = hear_from(sound.shot.eye, hearing, sound.noise, sound.occlusions[0]);
    result.stimulus.age = sound.age;
    return result;
}

template <class Vec>
void reach_ear(CrowdState<Vec>& crowd, std::size_t index, const MadeNoise<Vec>& made) {
    const Observer<Vec>& observer = crowd.roster.observers.items[index];
    if (made.maker && !Roster<Vec>::minds(observer, crowd.roster.targets.items[made.maker.index])) return;
    const Flight<Vec> sound{
        crowd.roster.observers.handle_at(index), made.maker, true, made.noise, {observer.eye.position}};
    if (sound_of(crowd, sound).audibility == Audibility::heard) crowd.sounds.push_back(sound);
}

/// Turns the frame's noises into a sound for each observer who would hear one in the open.
template <class Vec>
void spread_noises(CrowdState<Vec>& crowd) {
    if (crowd.noises.empty()) return;
    const Roster<Vec>& roster = crowd.roster;
    double keenest = 0;
    for (const Tuning& tuning : roster.tunings) {
        keenest = greater(keenest, amount(tuning.senses.hearing.acuity));
    }

    crowd.noise_tree.clear();
    for (std::uint32_t i = 0; i < crowd.noises.size(); ++i) {
        MadeNoise<Vec>& made = crowd.noises[i];
        if (!roster.targets.contains(made.maker)) made.maker = {};  // the noise outlives its maker
        if (!made.maker) made.noise.source = no_id;
        const Teams teams = made.maker ? roster.targets.items[made.maker.index].teams : all_teams;
        crowd.noise_tree.add({widen(made.noise.position), amount(made.noise.radius) * keenest, teams, i});
    }
    crowd.noise_tree.build();

    std::size_t tried = crowd.sounds.size();
    for (std::size_t i = 0; i < roster.observers.items.size() && tried <= crowd.max_pairs(); ++i) {
        const Observer<Vec>& observer = roster.observers.items[i];
        if (!roster.observers.is_live(i) || !observer.enabled || !all_finite(observer.eye.position) ||
            roster.find_tuning(observer.tuning) == nullptr) {
            continue;
        }
        crowd.found.clear();
        crowd.noise_tree.find({widen(observer.eye.position), 0, observer.watches},
                              [&](std::uint32_t noise) { crowd.found.push_back(noise); });
        std::sort(crowd.found.begin(), crowd.found.end());
        for (const std::uint32_t noise : crowd.found) {
            if (++tried <= crowd.max_pairs()) reach_ear(crowd, i, crowd.noises[noise]);
        }
    }
    crowd.stats.over_limit = crowd.stats.over_limit || tried > crowd.max_pairs();
    crowd.noises.clear();
}

template <class Vec>
void bid_for_sounds(CrowdState<Vec>& crowd) {
    for (std::uint32_t i = 0; i < crowd.sounds.size(); ++i) {
        Flight<Vec>& sound = crowd.sounds[i];
        const bool needs_ray = crowd.roster.observers.contains(sound.observer) &&
                               !coincide(sound.shot.eye, sound.noise.position);
        crowd.bids.push_back({true, true, true, sound.frames++, needs_ray ? 1U : 0U, i, i});
    }
}

/// Marks the sound as sent by clearing its observer.
template <class Vec>
void launch_sound(CrowdState<Vec>& crowd, Flight<Vec>& sound, bool needs_ray) {
    sound.coverage = {};
    sound.occlusions = {};
    if (needs_ray) sound.coverage.weights.push_back(1);
    crowd.flights.out.push_back(sound);
    const Ticket ticket = crowd.flights.launch_last();
    if (needs_ray) {
        const Id listener = crowd.roster.observers.items[sound.observer.index].eye.id;
        crowd.requests.push_back({ticket, sound_ray(sound.shot.eye, sound.noise, listener)});
    }
    sound.observer = {};
}

template <class Vec>
void apply_heard(CrowdState<Vec>& crowd) {
    for (Flight<Vec>& sound : crowd.heard) {
        if (!crowd.roster.observers.contains(sound.observer)) continue;
        if (!crowd.roster.targets.contains(sound.target)) {
            sound.target = {};
            sound.noise.source = no_id;
        }
        const Sound<Vec> result = sound_of(crowd, sound);
        if (result.audibility != Audibility::heard) continue;
        if (Pair<Vec>* pair = crowd.attend(sound.observer, sound.target)) crowd.tell(*pair, result.stimulus);
    }
    crowd.heard.clear();
}

}  // namespace wary::detail
