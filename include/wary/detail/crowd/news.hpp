#pragma once

// What the caller tells a crowd between frames.

#include <wary/detail/crowd/state.hpp>

namespace wary::detail {

/// News may name its source by handle, by id, or both. This fills in what is missing. False when the two
/// disagree, or name nobody who is here.
template <class Vec>
[[nodiscard]] bool identify(const CrowdState<Vec>& crowd, TargetHandle& handle, Id& id, Kind& kind) noexcept {
    if (!handle) handle = crowd.targets.find(id);
    if (!handle) return id == no_id;
    if (!crowd.targets.contains(handle)) return false;
    const Target<Vec>& target = crowd.targets[handle.index].target;
    if (kind == 0) kind = target.kind;
    if (id == no_id) id = target.id;
    return id == target.id;
}

/// False if it is not finite, or too many are waiting.
template <class Vec>
bool add_noise(CrowdState<Vec>& crowd, const MadeNoise<Vec>& made) {
    const bool is_valid = wary::hear_along(Hearing{}, made.noise, 0).audibility != Audibility::invalid;
    if (!is_valid || crowd.noises.size() >= crowd.max_pairs()) return false;
    crowd.noises.push_back(made);
    return true;
}

/// Its rays carry his id, so that his own collider does not block them.
template <class Vec>
bool add_own_noise(CrowdState<Vec>& crowd, Noise<Vec> noise, ObserverHandle maker) {
    if (!crowd.observers.contains(maker)) return false;
    const Id id = crowd.observers[maker.index].id();
    if (noise.source != no_id && noise.source != id) return false;
    noise.source = id;
    return detail::add_noise(crowd, {noise, crowd.targets.find(id), maker});
}

/// False when he is unconscious, or there can be no such pair.
template <class Vec, class News>
bool tell(CrowdState<Vec>& crowd, ObserverHandle observer, TargetHandle target, const News& news) {
    const bool is_conscious =
        crowd.observers.contains(observer) && !crowd.observers[observer.index].unconscious;
    Pair<Vec>* pair = is_conscious ? crowd.find_or_add_pair(observer, target) : nullptr;
    if (pair != nullptr) crowd.apply(*pair, news);
    return pair != nullptr;
}

template <class Vec>
bool tell_progress(CrowdState<Vec>& crowd, ObserverHandle observer, const Melee<Vec>& melee) {
    if (!crowd.observers.contains(observer)) return false;
    crowd.forget_removed_targets();
    for (const auto entry : crowd.pairs.of(observer.index)) {
        if (crowd.pairs[entry.pair].awareness.alert != Alert::unaware)
            crowd.apply(crowd.resume(entry.pair), melee);
    }
    return true;
}

template <class Vec>
bool set_unconscious(CrowdState<Vec>& crowd, ObserverHandle observer, bool unconscious) {
    if (!crowd.observers.contains(observer)) return false;
    crowd.observers[observer.index].unconscious = unconscious;
    if (!unconscious) return true;
    crowd.forget_removed_targets();
    for (const auto entry : crowd.pairs.of(observer.index)) {
        crowd.apply(crowd.resume(entry.pair), KnockOut{});
        crowd.pairs[entry.pair].leave_view();
    }
    return true;
}

template <class Vec>
bool set_disguise(CrowdState<Vec>& crowd, ObserverHandle observer, TargetHandle target, float sight,
                  float sound) {
    if (!target || !is_finite(wide(sight) + wide(sound)) || sight < 0 || sound < 0) return false;
    Pair<Vec>* pair = crowd.find_or_add_pair(observer, target);
    if (pair == nullptr) return false;
    pair->disguise = sight;
    pair->sound_disguise = sound;
    return true;
}

template <class Vec>
void shift_crowd(CrowdState<Vec>& crowd, const Vec& by) noexcept {
    const auto shift = [&](auto&... places) { ((places = detail::shifted(places, by)), ...); };
    for (std::uint32_t i = 0; i < crowd.targets.slot_count(); ++i) {
        if (crowd.targets.is_live(i)) shift(crowd.targets[i].target.position);
    }
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        if (crowd.observers.is_live(i)) shift(crowd.observers[i].observer.eye.position);
        for (const auto entry : crowd.pairs.of(i)) {
            Pair<Vec>& pair = crowd.pairs[entry.pair];
            pair.awareness = wary::shift_origin(pair.awareness, by);
            shift(pair.confirmed.position, pair.last_seen.eye, pair.last_seen.position, pair.walls.eye,
                  pair.walls.position);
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
