#pragma once

// The fields of each part of a crowd, in the order of the newest format.

#include <wary/crowd/state.hpp>
#include <wary/detail/save/awareness.hpp>

namespace wary::detail {

template <class Kind>
void transfer(Archive& archive, Handle<Kind>& handle) {
    archive.integers(handle.index, handle.generation);
}

inline void transfer(Archive& archive, Angle& angle) {
    float value = angle.degrees();
    archive.any_reals(value);
    angle = degrees(value);
}

template <class Vec>
void transfer(Archive& archive, Observer<Vec>& observer) {
    Eye<Vec>& eye = observer.eye;
    for (Vec* vector : {&eye.position, &eye.facing, &eye.up}) archive.any_vector(*vector);
    archive.any_reals(eye.sensitivity);
    detail::transfer(archive, eye.sweep.low);
    detail::transfer(archive, eye.sweep.high);
    archive.integers(eye.id, observer.watches, observer.tuning);
    archive.flags(observer.enabled);
}

template <class Vec>
void transfer(Archive& archive, Member<Vec>& member) {
    Target<Vec>& target = member.target;
    archive.integers(member.teams, target.id);
    archive.any_vector(target.position);
    archive.any_vector(target.velocity);
    archive.any_reals(target.radius, target.light, target.stance, target.motion, target.disguise);
    archive.list(target.points, [&](BodyPoint<Vec>& point) {
        archive.any_vector(point.offset);
        archive.any_reals(point.weight);
    });
}

template <class Vec>
void transfer(Archive& archive, Shot<Vec>& shot) {
    archive.finite_vectors(shot.eye, shot.position);
    archive.any_vector(shot.velocity);
}

template <class Vec>
void transfer(Archive& archive, Trace<Vec>& trace) {
    archive.integers(trace.ticket, trace.frames_due);
    archive.flags(trace.answered, trace.fresh);
    archive.within(trace.clarity, 0, 1);
    archive.amounts(trace.latency, trace.age, trace.drift, trace.exposure, trace.posture);
    detail::transfer(archive, trace.shot);
}

/// All but `rested_at`, which is a time on one crowd's clock.
template <class Vec>
void transfer(Archive& archive, Pair<Vec>& pair) {
    detail::transfer(archive, pair.observer);
    detail::transfer(archive, pair.target);
    archive.integers(pair.target_id, pair.tuning);
    archive.amounts(pair.disguise);
    archive.choice(pair.verdict, Verdict::invalid);
    detail::transfer(archive, pair.events);
    detail::transfer(archive, pair.awareness);
    if (!detail::is_within_view(pair.verdict)) return;
    archive.require(static_cast<bool>(pair.target));
    archive.any_reals(pair.appearance, pair.sensitivity);
    if (pair.verdict != Verdict::pending) return;
    archive.amounts(pair.exposure, pair.zone_rate);
    detail::transfer(archive, pair.trace);
}

template <class Vec>
void transfer(Archive& archive, Noise<Vec>& noise) {
    archive.finite_vectors(noise.position);
    archive.within(noise.radius, -largest_float, largest_float);
    archive.within(noise.loudness, -largest_float, largest_float);
    archive.integers(noise.source);
}

template <class Vec>
void transfer(Archive& archive, MadeNoise<Vec>& made) {
    detail::transfer(archive, made.noise);
    detail::transfer(archive, made.maker);
}

template <class Vec>
void transfer(Archive& archive, Flight<Vec>& flight) {
    detail::transfer(archive, flight.observer);
    detail::transfer(archive, flight.target);
    archive.flags(flight.is_sound);
    if (flight.is_sound) detail::transfer(archive, flight.noise);
    detail::transfer(archive, flight.shot);
    archive.integers(flight.ticket, flight.frames);
    archive.amounts(flight.age, flight.coverage.touching);
    archive.choice(flight.coverage.test, BodyTest::first_clear);
    archive.list(flight.coverage.weights, [&](float& weight) { archive.amounts(weight); });
    for (std::size_t i = 0; i < flight.coverage.weights.size(); ++i) {
        archive.within(flight.occlusions[i], -1, 1);
    }
}

template <class Vec>
void transfer(Archive& archive, RayRequest<Vec>& request) {
    Ray<Vec>& ray = request.ray;
    archive.integers(request.ticket, ray.observer, ray.target);
    archive.finite_vectors(ray.from, ray.to);
    archive.choice(ray.sense, Sense::hearing);
    archive.require(!detail::coincide(ray.from, ray.to));
}

inline void transfer(Archive& archive, CrowdEvent& event) {
    detail::transfer(archive, event.observer);
    detail::transfer(archive, event.target);
    archive.integers(event.observer_id, event.target_id);
    detail::transfer(archive, event.events);
}

/// Generations and the order of the vacant slots are kept, so handles stay good and new ones come out the
/// same.
template <class T, class Key>
void transfer(Archive& archive, Pool<T, Key>& pool) {
    archive.list(pool.generations, max_crowd_members,
                 [&](std::uint32_t& generation) { archive.integers(generation); });
    for (std::size_t i = 0; i < pool.generations.size() && !archive.has_failed(); ++i) {
        if (i == pool.items.size()) detail::append(pool.items, {});
        if (pool.is_live(i)) detail::transfer(archive, pool.items[i]);
    }
    std::vector<bool> listed(pool.items.size());
    archive.list(pool.vacant, max_crowd_members, [&](std::uint32_t& index) {
        archive.integers(index);
        archive.require(index < listed.size() && !pool.is_live(index) && !listed[index]);
        if (index < listed.size()) listed[index] = true;
    });
}

}  // namespace wary::detail
