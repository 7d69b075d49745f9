#pragma once

// The fields of each part of a crowd, in the order of the newest format.

#include <wary/detail/crowd/state.hpp>
#include <wary/detail/save/awareness.hpp>

namespace wary::detail {

template <class Tag>
void transfer(Archive& archive, Handle<Tag>& handle) {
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
void transfer(Archive& archive, TargetRecord<Vec>& member) {
    Target<Vec>& target = member.target;
    archive.integers(member.teams, target.id, target.kind);
    archive.any_vector(target.position);
    archive.any_vector(target.velocity);
    archive.any_reals(target.radius, target.light, target.stance, target.motion, target.disguise);
    archive.list(target.points, [&](BodyPoint<Vec>& point) {
        archive.any_vector(point.offset);
        archive.any_reals(point.weight);
    });
}

template <class Vec>
void transfer(Archive& archive, ObserverRecord<Vec>& record) {
    detail::transfer(archive, record.observer);
    archive.flags(record.unconscious);
    archive.integers(record.last_tuning);
}

template <class Vec>
void transfer(Archive& archive, Walls<Vec>& walls) {
    archive.choice(walls.answers, Answers::expired);
    archive.integers(walls.wanted, walls.in_flight);
    if (walls.answers == Answers::out_of_view && !walls.is_waiting()) return;
    archive.integers(walls.first_ticket);
    archive.amounts(walls.seconds_waited);
    if (walls.answers == Answers::out_of_view) return;

    archive.integers(walls.points, walls.next_point);
    archive.require(walls.next_point < max_body_points);
    archive.flags(walls.probing);
    archive.amounts(walls.interval);
    archive.within(walls.age, -largest_float, 1e100);
    archive.within(walls.drift_rate, 0, 1e200);
    archive.within(walls.drift, -1e250, largest_float);
    archive.finite_vectors(walls.eye, walls.position);
    archive.any_vector(walls.velocity);
    archive.require(detail::without(walls.wanted | walls.in_flight, walls.points) == 0);
    for (std::size_t i = 0; i < max_body_points; ++i) {
        if (!detail::has_point(walls.points, i)) continue;
        archive.within(walls.transmissions[i], 0, 1);
        archive.finite_vectors(walls.offsets[i]);
    }
    walls.find_shared_transmission();
}

template <class Vec>
void transfer(Archive& archive, Pair<Vec>& pair) {
    detail::transfer(archive, pair.target);
    archive.integers(pair.observer, pair.target_id, pair.last_seen.kind);
    archive.amounts(pair.disguise, pair.sound_disguise, pair.last_rate, pair.seconds_to_credit);
    detail::transfer(archive, pair.events);
    detail::transfer(archive, pair.awareness);
    detail::transfer(archive, pair.walls);
    Confirmed<Vec>& confirmed = pair.confirmed;
    archive.flags(pair.fresh, pair.is_unconfirmed);
    const bool has_rays = pair.is_in_view() || pair.is_unconfirmed || pair.walls.is_waiting();
    archive.require(!pair.awareness.unconscious &&
                    (pair.target ? true : pair.target == TargetHandle{} && !has_rays));
    if (!has_rays) return;

    archive.within(confirmed.age, -largest_float, 1e100);
    archive.finite_vectors(confirmed.position, confirmed.offset);
    if (pair.is_unconfirmed) archive.finite_vectors(pair.last_seen.eye);
    archive.any_vector(confirmed.velocity);
    if (!pair.is_in_view()) return;
    archive.choice(pair.verdict, Verdict::ignored);
    archive.within(pair.rate, 0, 1e200);
    archive.require((pair.verdict == Verdict::seen) == (pair.rate > 0));
    if (pair.verdict != Verdict::seen) return;
    archive.finite_vectors(pair.last_seen.eye, pair.last_seen.position);
    archive.any_vector(pair.last_seen.velocity);
}

template <class Vec>
void transfer(Archive& archive, Noise<Vec>& noise) {
    archive.finite_vectors(noise.position);
    archive.within(noise.radius, -largest_float, largest_float);
    archive.within(noise.loudness, -largest_float, largest_float);
    archive.integers(noise.source, noise.kind);
}

template <class Vec>
void transfer(Archive& archive, MadeNoise<Vec>& made) {
    detail::transfer(archive, made.noise);
    detail::transfer(archive, made.maker);
    detail::transfer(archive, made.ally);
}

template <class Vec>
void transfer(Archive& archive, PendingRay<Vec>& ray) {
    detail::transfer(archive, ray.observer);
    detail::transfer(archive, ray.target);
    archive.integers(ray.ticket, ray.point, ray.frames_out);
    archive.require(ray.point < max_body_points);
    archive.flags(ray.is_sound, ray.answered);
    archive.within(ray.answer.occlusion, 0, 1);
    archive.amounts(ray.answer.path_length);
    if (!ray.is_sound) return;
    detail::transfer(archive, ray.noise);
    archive.finite_vectors(ray.ear);
    archive.amounts(ray.age);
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
void transfer(Archive& archive, Members<T, Key>& members) {
    archive.list(members.table, max_crowd_members, [&](auto& slot) { archive.integers(slot.generation); });
    const bool is_reading = members.items.size() == 0;
    for (std::size_t i = 0; i < members.slot_count() && !archive.has_failed(); ++i) {
        if (!members.is_live(i)) continue;
        if (is_reading) members.table[i].item = members.items.add({});
        detail::transfer(archive, members[i]);
    }
    std::vector<bool> listed(members.slot_count());
    archive.list(members.vacant, max_crowd_members, [&](std::uint32_t& index) {
        archive.integers(index);
        archive.require(index < listed.size() && !members.is_live(index) && !listed[index]);
        if (index < listed.size()) listed[index] = true;
    });
}

}  // namespace wary::detail
