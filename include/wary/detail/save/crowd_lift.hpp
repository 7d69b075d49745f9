#pragma once

// From format 1's crowd and observer to today's.

#include <wary/detail/save/crowd.hpp>
#include <wary/detail/save/observer.hpp>

#include <cstddef>
#include <vector>

namespace wary::detail {

template <class Tag>
void lift(format_1::Handle old, Handle<Tag>& handle) noexcept {
    handle = {old.index, old.generation};
}

template <class Vec>
void lift(const format_1::Observer<Vec>& old, Observer<Vec>& observer) noexcept {
    const Sweep sweep{wary::degrees(old.sweep_low_degrees), wary::degrees(old.sweep_high_degrees)};
    observer = {{old.position, old.facing, old.up, old.id, old.sensitivity, sweep},
                old.watches,
                old.tuning,
                old.enabled};
}

template <class Vec>
void lift(const format_1::Target<Vec>& old, TargetRecord<Vec>& member) noexcept {
    member = {old.teams, {old.position, old.id}};
    Target<Vec>& target = member.target;
    target.velocity = old.velocity;
    target.radius = old.radius;
    target.light = old.light;
    target.stance = old.stance;
    target.motion = old.motion;
    target.disguise = old.disguise;
    for (const auto& point : old.points.items) target.points.push_back({point.offset, point.weight});
    if (old.points.overflowed) target.points.push_back({});
}

template <class Vec>
void lift(const format_1::Observer<Vec>& old, ObserverRecord<Vec>& record) noexcept {
    detail::lift(old, record.observer);
    record.last_tuning = old.tuning;
}

template <class Old, class T, class Key>
void lift(const format_1::Pool<Old>& old, Members<T, Key>& members) {
    members.vacant = old.vacant;
    members.table.resize(old.generations.size());
    for (std::size_t i = 0; i < old.generations.size(); ++i) {
        members.table[i].generation = old.generations[i];
        if (!members.is_live(i)) continue;
        members.table[i].item = members.items.add({});
        detail::lift(old.live[members.items.size() - 1], members[i]);
    }
}

/// Format 1 has one answer for a whole body, so a pair in view keeps it only until the next plan casts anew.
template <class Vec>
void lift(const format_1::Pair<Vec>& old, SavedPair<Vec>& saved) noexcept {
    saved = {{old.observer.index, {}, old.disguise, 1, old.target_id}, old.rested_seconds};
    Pair<Vec>& pair = saved.pair;
    detail::lift(old.target, pair.target);
    detail::lift(old.awareness, pair.awareness);
    if (old.verdict != format_1::Pair<Vec>::pending) return;

    pair.walls.answers = Answers::awaited;
    pair.rate = old.trace.answered ? detail::wide(old.exposure * old.trace.clarity) * old.zone_rate : 0;
    pair.verdict = old.trace.answered ? Verdict::blocked : Verdict::pending;
    if (pair.rate > 0 && pair.awareness.threat.seen) pair.verdict = Verdict::seen;
    if (pair.verdict != Verdict::seen) pair.rate = 0;
    pair.confirmed.position = pair.awareness.memory.position;
    pair.confirmed.velocity = pair.awareness.memory.velocity;
    pair.confirmed.age = pair.awareness.memory.age;
}

template <class Vec>
void lift(const format_1::Noise<Vec>& old, Noise<Vec>& noise) noexcept {
    noise = {old.position, old.radius, old.loudness, old.source};
}

template <class Vec>
void lift(const format_1::MadeNoise<Vec>& old, MadeNoise<Vec>& made) noexcept {
    detail::lift(old.noise, made.noise);
    detail::lift(old.maker, made.maker);
}

/// For a sound.
template <class Vec>
void lift(const format_1::Flight<Vec>& old, PendingRay<Vec>& ray) noexcept {
    ray = {old.ticket, {}, {}, true, 0, false, old.frames};
    detail::lift(old.observer, ray.observer);
    detail::lift(old.target, ray.target);
    detail::lift(old.noise, ray.noise);
    ray.ear = old.shot.eye;
    ray.age = old.age;
}

template <class Vec>
void lift(const format_1::RayRequest<Vec>& old, RayRequest<Vec>& request) noexcept {
    request = {old.ticket, {old.from, old.to, old.observer, old.target, static_cast<Sense>(old.sense)}};
}

inline void lift(const format_1::CrowdEvent& old, CrowdEvent& event) noexcept {
    event = {{}, {}, old.observer_id, old.target_id};
    detail::lift(old.observer, event.observer);
    detail::lift(old.target, event.target);
    detail::lift(old.events, event.events);
}

template <class Vec>
void lift(const format_1::Acquaintance<Vec>& old, Acquaintance<Vec>& known) noexcept {
    known = {old.has_target, old.target, old.disguise};
    detail::lift(old.awareness, known.awareness);
}

template <class Old, class T>
void lift(const std::vector<Old>& old, std::vector<T>& items) {
    items.resize(old.size());
    for (std::size_t i = 0; i < old.size(); ++i) detail::lift(old[i], items[i]);
}

/// Format 1 stepped a pair from where its members were at the time.
template <class Vec>
void note_last_seen(const CrowdImage<Vec>& image, Pair<Vec>& pair) noexcept {
    if (!image.targets.contains(pair.target)) return;
    const Vec& eye = image.observers[pair.observer].observer.eye.position;
    const Target<Vec>& target = image.targets[pair.target.index].target;
    if (detail::all_finite(eye) && detail::all_finite(target.position)) {
        pair.last_seen = {eye, target.position, target.velocity};
    } else {
        pair.leave_view();
    }
}

template <class Vec>
void lift(const format_1::Crowd<Vec>& old, CrowdImage<Vec>& image) {
    detail::lift(old.observers, image.observers);
    detail::lift(old.targets, image.targets);
    detail::lift(old.noises, image.noises);
    detail::lift(old.sounds, image.sounds);
    detail::lift(old.queued, image.queued);
    detail::lift(old.requests, image.requests);
    image.next_ticket = old.next_ticket;
    image.planned_dt = old.planned_dt;
    for (const format_1::Pair<Vec>& pair : old.pairs) {
        if (!image.observers.contains({pair.observer.index, pair.observer.generation})) continue;
        if (pair.target.generation == 0 && !pair.target.is_nobody()) continue;
        detail::lift(pair, image.pairs.emplace_back());
        detail::note_last_seen(image, image.pairs.back().pair);
    }

    const auto add_sound = [&](const format_1::Flight<Vec>& flight) {
        PendingRay<Vec>& ray = image.rays.emplace_back();
        detail::lift(flight, ray);
        ray.answered = flight.occlusions[0] >= 0;
        ray.answer.occlusion = detail::greater(flight.occlusions[0], 0.f);
    };
    for (const format_1::Flight<Vec>& flight : old.flights) {
        if (flight.is_sound) add_sound(flight);
    }
    for (const format_1::Flight<Vec>& flight : old.heard) {
        add_sound(flight);
        image.rays.back().ticket = image.next_ticket++;
    }
}

template <class Vec>
void lift(const format_1::LoneObserver<Vec>& old, ObserverImage<Vec>& image) {
    detail::lift(old.observer, image.observer);
    detail::lift(old.known, image.known);
}

}  // namespace wary::detail
