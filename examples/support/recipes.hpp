#pragma once

// Things that many stealth games want, and that each wants a little differently. Copy them and change them.
// docs/recipes.md says when to call each.

#include <wary/crowd.hpp>

#include <glm/geometric.hpp>

namespace recipes {

using wary::Crowd;
using wary::ObserverHandle;
using wary::TargetHandle;
using Guards = wary::Span<const ObserverHandle>;

/// The whole team searches where the teller last knew the target to be, however far away they are.
template <class Vec>
void raise_alarm(Crowd<Vec>& crowd, ObserverHandle teller, TargetHandle target, Guards team) {
    const wary::Memory<Vec> memory = crowd.awareness(teller, target).memory;
    if (!memory.known) return;
    for (const ObserverHandle guard : team) {
        if (guard != teller) crowd.apply(guard, target, wary::search_order(memory.position));
    }
}

/// Sends the nearest idle guard, and returns that guard. The handle is invalid if all are busy.
template <class Vec>
ObserverHandle send_to_search(Crowd<Vec>& crowd, Guards team, const Vec& place) {
    const auto distance = [&](ObserverHandle guard) {
        return glm::distance(crowd.find(guard)->eye.position, place);
    };
    ObserverHandle nearest;
    for (const ObserverHandle guard : team) {
        const bool is_free = crowd.find(guard) != nullptr && !crowd.awareness(guard).unconscious &&
                             crowd.lead(guard).alert == wary::Alert::unaware;
        if (is_free && (!nearest || distance(guard) < distance(nearest))) nearest = guard;
    }
    crowd.apply(nearest, {}, wary::search_order(place));
    return nearest;
}

/// Reports a move as failed, and returns true, if it ends farther than `length` from the guard's post.
template <class Vec>
bool leash(Crowd<Vec>& crowd, ObserverHandle guard, const wary::Command<Vec>& move, const Vec& post,
           float length) {
    if (glm::distance(move.position, post) <= length) return false;
    return crowd.apply(guard, wary::Notify{move.action, wary::Mark::failed});
}

/// One guard's count of the decoys heard from one place.
template <class Vec>
struct Decoys {
    Vec place{0};
    int count = 0;
};

/// The guard falls for two decoys in a row within `radius` of one place, and no more. Returns true when the
/// guard heard this one and ignored it.
template <class Vec, class Query>
bool tires_of(Crowd<Vec>& crowd, ObserverHandle guard, Decoys<Vec>& decoys, const wary::Noise<Vec>& noise,
              float radius, Query&& query) {
    const wary::Observer<Vec>* listener = crowd.find(guard);
    const wary::Senses* senses = listener != nullptr ? crowd.senses(listener->tuning) : nullptr;
    if (senses == nullptr || !listener->enabled || crowd.awareness(guard).unconscious) return false;
    const auto sound = wary::hear(listener->eye.position, senses->hearing, noise, query, listener->eye.id);
    if (sound.audibility != wary::Audibility::heard) return false;

    const bool is_new = decoys.count == 0 || glm::distance(decoys.place, noise.position) > radius;
    if (is_new) decoys = {noise.position, 0};
    if (++decoys.count > 2) return true;
    crowd.apply(guard, {}, sound.stimulus);
    return false;
}

/// Hides the target from all but those who are watching it go in. The locker itself must not block rays.
template <class Vec>
void enter_locker(Crowd<Vec>& crowd, TargetHandle target, Guards guards) {
    for (const ObserverHandle guard : guards) {
        const wary::Awareness<Vec> awareness = crowd.awareness(guard, target);
        const bool watches = awareness.threat.seen && awareness.alert != wary::Alert::unaware;
        if (!watches) crowd.set_disguise(guard, target, 0);
    }
}

template <class Vec>
void leave_locker(Crowd<Vec>& crowd, TargetHandle target, Guards guards) {
    for (const ObserverHandle guard : guards) crowd.set_disguise(guard, target, 1);
}

}  // namespace recipes
