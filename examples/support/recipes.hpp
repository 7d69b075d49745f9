#pragma once

// Seven things that most stealth games want, and that each wants a little differently. Copy them and change
// them. docs/recipes.md says when to call each.

#include <wary/crowd.hpp>
#include <wary/wary.hpp>

#include <glm/geometric.hpp>

#include <cstddef>
#include <vector>

namespace recipes {

using wary::Crowd;
using wary::ObserverHandle;
using wary::TargetHandle;
using Guards = wary::Span<const ObserverHandle>;

/// Whether a noise reaches this guard, by his own hearing.
template <class Vec, class Query>
wary::Sound<Vec> listen(const Crowd<Vec>& crowd, ObserverHandle guard, const wary::Noise<Vec>& noise,
                        Query&& query) {
    const wary::Observer<Vec>* listener = crowd.find(guard);
    const wary::Senses* senses = listener != nullptr ? crowd.senses(listener->tuning) : nullptr;
    if (senses == nullptr || !listener->enabled || crowd.awareness(guard).unconscious) return {};
    return wary::hear(listener->eye.position, senses->hearing, noise, query, listener->eye.id);
}

/// Tells what he knows of the target to the allies who can hear him.
template <class Vec, class Query>
void shout(Crowd<Vec>& crowd, ObserverHandle teller, TargetHandle target, Guards allies, float radius,
           Query&& query) {
    if (crowd.find(teller) == nullptr) return;
    const wary::Noise<Vec> cry{crowd.find(teller)->eye.position, radius};
    const wary::Stimulus<Vec> report = wary::report_of(crowd.awareness(teller, target));
    for (const ObserverHandle ally : allies) {
        const bool hears = recipes::listen(crowd, ally, cry, query).audibility == wary::Audibility::heard;
        if (hears && ally != teller) crowd.apply(ally, target, report);
    }
}

/// Has the whole team search where the teller last knew the target to be, however far away they are.
template <class Vec>
void raise_alarm(Crowd<Vec>& crowd, ObserverHandle teller, TargetHandle target, Guards team) {
    const wary::Memory<Vec> memory = crowd.awareness(teller, target).memory;
    if (!memory.known) return;
    for (const ObserverHandle guard : team) {
        if (guard != teller) crowd.apply(guard, target, wary::search_order(memory.position));
    }
}

/// Sends the nearest guard who has nothing else to do, and returns him. Returns nobody if all are busy.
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

/// The run of `points` that falls to `team[me]`, among all who search within `radius` of his own clue.
template <class Vec>
wary::Span<const Vec> share_of(const std::vector<Vec>& points, wary::Span<const wary::Melee<Vec>> team,
                               std::size_t me, float radius) {
    std::size_t searchers = 1;
    std::size_t ahead = 0;
    for (std::size_t i = 0; i < team.size(); ++i) {
        if (i == me || team[i].phase != wary::Phase::search) continue;
        if (glm::distance(team[i].clue, team[me].clue) > radius) continue;
        ++searchers;
        ahead += i < me ? 1 : 0;
    }
    const std::size_t first = points.size() * ahead / searchers;
    return {points.data() + first, points.size() * (ahead + 1) / searchers - first};
}

/// The lead, or none if it is farther than `length` from his post. The lead that he is following gets a fifth
/// more, so that he does not turn back and forth at the edge.
template <class Vec>
wary::Lead<Vec> leash(const wary::Lead<Vec>& lead, const wary::Melee<Vec>& melee, const Vec& post,
                      float length) {
    const bool follows = melee.phase != wary::Phase::patrol && melee.target == lead.target;
    const float limit = follows ? 1.2f * length : length;
    return glm::distance(lead.position, post) <= limit ? lead : wary::Lead<Vec>{};
}

/// One guard's count of the decoys that he has heard from one place.
template <class Vec>
struct Decoys {
    Vec place{0};
    int count = 0;
};

/// In place of `make_noise`: he falls for two decoys in a row within `radius` of one place, and no more.
/// True when he heard this one and ignored it.
template <class Vec, class Query>
bool tires_of(Crowd<Vec>& crowd, ObserverHandle guard, Decoys<Vec>& decoys, const wary::Noise<Vec>& noise,
              float radius, Query&& query) {
    const wary::Sound<Vec> sound = recipes::listen(crowd, guard, noise, query);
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
