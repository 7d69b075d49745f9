#pragma once

// A noise's way through a crowd: to the ears in range, out as rays, and into awareness.

#include <wary/detail/crowd/questions.hpp>

namespace wary::detail {

/// False if the noise is not finite, or too many are waiting.
template <class Vec>
bool add_noise(CrowdState<Vec>& crowd, const MadeNoise<Vec>& made) {
    const bool is_valid = wary::hear_along(Hearing{}, made.noise, 0).audibility != Audibility::invalid;
    if (!is_valid || crowd.noises.size() >= crowd.max_pairs()) return false;
    crowd.noises.push_back(made);
    return true;
}

/// Its rays carry the observer's id, so that the observer's own collider does not block them.
template <class Vec>
bool add_own_noise(CrowdState<Vec>& crowd, Noise<Vec> noise, ObserverHandle maker) {
    if (!crowd.observers.contains(maker)) return false;
    const Id id = crowd.observers[maker.index].eye.id;
    if (noise.source != no_id && noise.source != id) return false;
    noise.source = id;
    return detail::add_noise(crowd, {noise, {}, maker});
}

/// For the observers that made a noise and are also targets, finds those targets.
template <class Vec>
void find_makers(CrowdState<Vec>& crowd) {
    const auto is_own = [](const auto& one) { return one.ally && !one.maker && one.noise.source != no_id; };
    for (MadeNoise<Vec>& made : crowd.noises) {
        if (!crowd.targets.contains(made.maker)) made.maker = {};  // A noise outlives its maker.
    }
    if (std::none_of(crowd.noises.begin(), crowd.noises.end(), is_own)) return;
    const auto find = detail::index_targets(crowd);
    for (MadeNoise<Vec>& made : crowd.noises) {
        if (is_own(made)) made.maker = find(made.noise.source);
    }
}

/// Those that watch a noise's maker hear it as the maker's. A stone's or an ally's is a place of interest.
template <class Vec>
void reach_ear(CrowdState<Vec>& crowd, ObserverHandle observer, const MadeNoise<Vec>& made) {
    const bool is_watched = made.maker && crowd.is_watching(observer.index, made.maker.index);
    if (observer == made.ally || (made.maker && !is_watched && !made.ally)) return;
    if ((made.is_shout && !is_watched) || crowd.cameras.find(observer.index) != nullptr) return;
    const Observer<Vec>& who = crowd.observers[observer.index];
    PendingSound<Vec> sound{observer, is_watched ? made.maker : TargetHandle{}, made.noise, who.eye.position,
                            crowd.clock};
    if (made.is_shout) {
        sound.teller = made.ally;
    } else if (const Entry* entry = crowd.find_entry(observer, sound.maker)) {
        sound.noise.loudness =
            to_float(wide(sound.noise.loudness) * wide(crowd.pairs[entry->pair].sound_disguise));
    }
    const Hearing& hearing = crowd.tunings[who.tuning].guard.senses.hearing;
    if (detail::hear_from(sound.ear, hearing, sound.noise, RayAnswer{}).audibility != Audibility::heard)
        return;
    // The pair looks in this frame, because the noise and the sight together may raise its alert.
    detail::wake_pair(crowd, observer, sound.maker);
    crowd.sounds.push_back(sound);
}

/// Puts every ear in the grid, and returns the best acuity among them.
template <class Vec>
double build_ear_grid(CrowdState<Vec>& crowd) {
    double keenest = 0;
    crowd.grid.balls.clear();
    crowd.observers.for_each([&](std::uint32_t i, const Observer<Vec>& who) {
        if (!crowd.is_awake(i) || !crowd.tunings.contains(who.tuning) ||
            !detail::all_finite(who.eye.position))
            return;
        crowd.grid.balls.push_back({detail::coordinates(who.eye.position), 0, all_teams, i});
        keenest = greater(keenest, finite_or_zero(crowd.tunings[who.tuning].guard.senses.hearing.acuity));
    });
    // The mean of floats' bits is close to their geometric mean, which one huge noise hardly moves.
    std::uint64_t bits = 0;
    for (const MadeNoise<Vec>& made : crowd.noises)
        bits += bit_cast<std::uint32_t>(std::fabs(made.noise.radius));
    const auto usual = bit_cast<float>(static_cast<std::uint32_t>(bits / crowd.noises.size()));
    crowd.grid.build(wide(usual) * keenest, crowd.noises.size());
    return keenest;
}

/// Turns the frame's noises into a sound for each observer that would hear one in the open. Those that the
/// limit leaves out come first next time.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE void spread_noises(CrowdState<Vec>& crowd) {
    detail::find_makers(crowd);
    const double keenest = detail::build_ear_grid(crowd);
    const std::size_t most_sounds = crowd.sounds.size() + crowd.max_pairs();
    std::size_t examined = 0;
    for (const MadeNoise<Vec>& made : crowd.noises) {
        const double earshot = finite_or_zero(made.noise.radius) * keenest * (1 + cull_slack);
        crowd.batch.clear();  // It holds each index less `first_listener`, which wraps round.
        crowd.grid.for_each_run(detail::widen(made.noise.position), earshot, [&](auto ears) {
            for (const auto& ear : ears) {
                if (detail::distance(ear.centre, detail::coordinates(made.noise.position)) <= earshot)
                    crowd.batch.push_back(ear.index - crowd.first_listener);
            }
        });
        std::sort(crowd.batch.begin(), crowd.batch.end());
        for (const std::uint32_t place : crowd.batch) {
            const std::uint32_t i = place + crowd.first_listener;
            if (++examined > 4 * crowd.max_pairs() || crowd.sounds.size() >= most_sounds) {
                crowd.first_listener = i;
                crowd.stats.over_limit = true;
                return crowd.noises.swap(crowd.last_noises);
            }
            detail::reach_ear(crowd, crowd.observers.handle_at(i), made);
        }
    }
    crowd.noises.swap(crowd.last_noises);
}

/// Hands out a ray for the first `allowed` of the sounds that wait for one.
template <class Vec>
void cast_sounds(CrowdState<Vec>& crowd, std::size_t allowed) {
    for (PendingSound<Vec>& sound : crowd.sounds) {
        if (sound.ticket != 0 || !crowd.observers.contains(sound.observer)) continue;
        if (detail::coincide(sound.ear, sound.noise.position)) {  // It needs no ray.
            sound.ticket = crowd.next_ticket++;
            crowd.rays.push_back({sound.ticket, {}, true});
        } else if (allowed == 0) {
            ++crowd.stats.deferred;
        } else {
            --allowed;
            const Id listener = crowd.observers[sound.observer.index].eye.id;
            sound.ticket = crowd.hand_out(detail::sound_ray(sound.ear, sound.noise, listener));
        }
    }
}

template <class Vec>
void hear_answer(CrowdState<Vec>& crowd, PendingSound<Vec> sound, RayAnswer answer) {
    if (!crowd.targets.contains(sound.maker)) {
        sound.maker = {};
        sound.noise.source = no_id;
    }
    const Hearing& hearing = crowd.tunings[crowd.observers[sound.observer.index].tuning].guard.senses.hearing;
    Sound<Vec> heard = detail::hear_from(sound.ear, hearing, sound.noise, answer);
    heard.stimulus.age = to_float(crowd.clock - sound.made_at);
    if (sound.teller)
        heard.stimulus = wary::report_of(detail::awareness_of(crowd, sound.teller, sound.maker));
    if (heard.audibility == Audibility::heard && (sound.maker || !sound.teller))
        detail::tell(crowd, sound.observer, sound.maker, heard.stimulus);
}

/// Hears the sounds that have their answers. At a frame's start, it drops those that have waited too long.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE void finish_sounds(CrowdState<Vec>& crowd, bool starts_frame) {
    detail::erase_where(crowd.sounds, [&](PendingSound<Vec>& sound) {
        PendingRay* ray = crowd.find_ray(sound.ticket);
        const bool has_answer = ray != nullptr && ray->is_answered;
        const bool has_ear = crowd.observers.contains(sound.observer);
        if (has_answer && has_ear) detail::hear_answer(crowd, sound, ray->answer);
        const bool is_too_late =
            starts_frame && crowd.clock - sound.made_at > finite_or_zero(crowd.profile.max_wait_seconds);
        const bool has_ended = has_answer || !has_ear || is_too_late;
        if (has_ended || (starts_frame && crowd.was_loaded)) {
            if (ray != nullptr) ray->is_closed = true;
            sound.ticket = 0;
        }
        return has_ended;
    });
}

}  // namespace wary::detail
