#pragma once

// From format 1's crowd and observer to today's.

#include <wary/detail/save/crowd.hpp>
#include <wary/detail/save/observer.hpp>

#include <cstddef>
#include <vector>

namespace wary::detail {

template <class Kind>
void lift(format_1::Handle old, Handle<Kind>& handle) noexcept {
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
void lift(const format_1::Target<Vec>& old, Member<Vec>& member) noexcept {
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

template <class Old, class T, class Key>
void lift(const format_1::Pool<Old>& old, Pool<T, Key>& pool) {
    pool = {std::vector<T>(old.generations.size()), old.generations, old.vacant};
    std::size_t next = 0;
    for (std::size_t i = 0; i < pool.items.size(); ++i) {
        if (pool.is_live(i)) detail::lift(old.live[next++], pool.items[i]);
    }
}

template <class Vec>
void lift(const format_1::Shot<Vec>& old, Shot<Vec>& shot) noexcept {
    shot = {old.eye, old.position, old.velocity};
}

template <class Vec>
void lift(const format_1::Pair<Vec>& old, RestingPair<Vec>& resting) noexcept {
    resting = {{{},
                {},
                old.target_id,
                old.disguise,
                old.tuning,
                old.appearance,
                old.sensitivity,
                old.exposure,
                static_cast<Verdict>(old.verdict),
                {},
                old.zone_rate},
               old.rested_seconds,
               old.seconds_to_visit};
    Pair<Vec>& pair = resting.pair;
    const format_1::Trace<Vec>& trace = old.trace;
    pair.trace = {trace.ticket, trace.answered, trace.fresh,    trace.clarity, trace.latency,   {},
                  trace.age,    trace.drift,    trace.exposure, trace.posture, trace.frames_due};
    detail::lift(old.observer, pair.observer);
    detail::lift(old.target, pair.target);
    detail::lift(old.events, pair.events);
    detail::lift(old.awareness, pair.awareness);
    detail::lift(trace.shot, pair.trace.shot);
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

template <class Vec>
void lift(const format_1::Flight<Vec>& old, Flight<Vec>& flight) noexcept {
    flight = {{},
              {},
              old.is_sound,
              {},
              {},
              {{}, old.touching, static_cast<BodyTest>(old.body_test)},
              old.ticket,
              old.frames,
              old.age,
              0,
              old.occlusions};
    detail::lift(old.observer, flight.observer);
    detail::lift(old.target, flight.target);
    detail::lift(old.noise, flight.noise);
    detail::lift(old.shot, flight.shot);
    for (const float weight : old.weights.items) flight.coverage.weights.push_back(weight);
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

template <class Vec>
void lift(const format_1::Crowd<Vec>& old, CrowdImage<Vec>& image) {
    detail::lift(old.observers, image.observers);
    detail::lift(old.targets, image.targets);
    detail::lift(old.pairs, image.pairs);
    detail::lift(old.flights, image.flights.out);
    detail::lift(old.noises, image.noises);
    detail::lift(old.sounds, image.sounds);
    detail::lift(old.heard, image.heard);
    detail::lift(old.queued, image.queued);
    detail::lift(old.requests, image.requests);
    image.flights.next_ticket = old.next_ticket;
    image.planned_dt = old.planned_dt;
}

template <class Vec>
void lift(const format_1::LoneObserver<Vec>& old, ObserverImage<Vec>& image) {
    detail::lift(old.observer, image.observer);
    detail::lift(old.known, image.known);
}

}  // namespace wary::detail
