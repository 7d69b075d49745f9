#pragma once

// How a crowd's members, noises and events are saved, and one observer alone.

#include <wary/detail/save/states.hpp>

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
void transfer(Archive& archive, Eye<Vec>& eye) {
    archive.any_vectors(eye.position, eye.facing, eye.up);
    archive.any_reals(eye.sensitivity);
    archive.values(eye.sweep.low, eye.sweep.high);
    archive.integers(eye.id);
}

template <class Vec>
void transfer(Archive& archive, Observer<Vec>& observer) {
    archive.values(observer.eye);
    archive.integers(observer.watches, observer.tuning);
    archive.flags(observer.enabled);
}

template <class Vec>
void transfer(Archive& archive, Target<Vec>& target) {
    archive.integers(target.id);
    if (archive.version() >= 2) archive.integers(target.kind);
    archive.any_vectors(target.position, target.velocity);
    archive.any_reals(target.radius, target.light, target.stance, target.motion, target.disguise);
    archive.list(target.points, [&](BodyPoint<Vec>& point) {
        archive.any_vectors(point.offset);
        archive.any_reals(point.weight);
    });
}

/// Generations and the order of the vacant slots are kept, so handles stay good and new ones come out the
/// same. `transfer_member(index)` serves each member.
template <class T, class Key, class Transfer>
void transfer_members(Archive& archive, Members<T, Key>& members, Transfer&& transfer_member) {
    std::vector<std::uint32_t> generations(members.slot_count());
    for (std::uint32_t i = 0; i < members.slot_count(); ++i) generations[i] = members.handle_at(i).generation;
    archive.list(generations, max_crowd_members,
                 [&](std::uint32_t& generation) { archive.integers(generation); });
    for (std::uint32_t i = 0; i < generations.size() && !archive.has_failed(); ++i) {
        members.set_generation(i, generations[i]);
        if (members.is_live(i)) transfer_member(i);
    }
    std::vector<bool> listed(members.slot_count());
    archive.list(members.vacant, max_crowd_members, [&](std::uint32_t& index) {
        archive.integers(index);
        archive.require(index < listed.size() && !members.is_live(index) && !listed[index]);
        if (index < listed.size()) listed[index] = true;
    });
}

template <class Vec>
void transfer(Archive& archive, Noise<Vec>& noise) {
    archive.finite_vectors(noise.position);
    archive.within(noise.radius, -largest_float, largest_float);
    archive.within(noise.loudness, -largest_float, largest_float);
    archive.integers(noise.source);
    if (archive.version() >= 2) archive.integers(noise.kind);
}

template <class Vec>
void transfer(Archive& archive, MadeNoise<Vec>& made) {
    archive.values(made.noise, made.maker);
    if (archive.version() >= 2) archive.values(made.ally);
    if (archive.version() >= 3) archive.flags(made.is_shout);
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
    archive.values(event.observer, event.target);
    archive.integers(event.observer_id, event.target_id);
    archive.values(event.events);
    if (archive.version() >= 3) archive.flags(event.called_out);
}

template <class Vec>
void transfer(Archive& archive, Command<Vec>& command) {
    archive.choice(command.order, Order::face);
    archive.choice(command.phase, Phase::back_off);
    archive.flags(command.in_reach);
    archive.integers(command.action, command.weapon, command.target);
    archive.finite_vectors(command.position, command.facing);
}

/// The most items in any of a crowd's lists of rays, noises or events.
inline constexpr std::size_t longest_list = std::size_t{max_crowd_pairs} * max_body_points;

template <class... Item>
void transfer_lists(Archive& archive, std::vector<Item>&... lists) {
    (archive.list(lists, longest_list, [&](auto& item) { archive.values(item); }), ...);
}

/// A flag, and then `transfer_value(value)` if there is one.
template <class Value, class Transfer>
void transfer_optional(Archive& archive, std::optional<Value>& value, Transfer&& transfer_value,
                       const Value& blank = {}) {
    bool has_value = value.has_value();
    archive.flags(has_value);
    if (has_value) transfer_value(value ? *value : value.emplace(blank));
}

/// What makes an observer a guard or a camera.
template <class Vec>
void transfer_roles(Archive& archive, std::optional<GuardRecord<Vec>>& as_guard,
                    std::optional<CameraRecord<Vec>>& as_camera) {
    if (archive.version() < 3) return;
    detail::transfer_optional(archive, as_guard, [&](GuardRecord<Vec>& guard) {
        archive.values(guard.melee, guard.claim, guard.foe);
        archive.finite_vectors(guard.facing);
        detail::transfer_optional(
            archive, guard.new_feet, [&](Vec& feet) { archive.finite_vectors(feet); }, zero<Vec>());
        archive.flags(guard.has_feet, guard.can_strike, guard.can_move);
        archive.amounts(guard.quiet_seconds);
        archive.list(guard.route, longest_list, [&](Waypoint<Vec>& waypoint) {
            archive.any_vectors(waypoint.position);
            archive.any_reals(waypoint.wait_seconds);
            archive.any_vectors(waypoint.facing);
        });
        archive.list(
            guard.search_points, longest_list, [&](Vec& point) { archive.any_vectors(point); }, zero<Vec>());
        detail::transfer_lists(archive, guard.queued);
        guard.owes_standing_orders = true;
    });
    detail::transfer_optional(archive, as_camera, [&](CameraRecord<Vec>& camera) {
        archive.require(!as_guard);
        archive.values(camera.camera);
        archive.any_vectors(camera.mount_facing, camera.facing);
        archive.values(camera.foe);
        archive.amounts(camera.quiet_seconds);
    });
}

/// What an observer knows of one target, which is named by the caller's id in place of a handle.
template <class Vec>
struct Acquaintance {
    bool has_target = false;
    Id target = no_id;
    float disguise = 1;
    float sound_disguise = 1;
    Awareness<Vec> awareness{};
};

template <class Vec>
struct LoneObserver {
    Observer<Vec> observer{};
    bool unconscious = false;
    std::optional<GuardRecord<Vec>> guard{};
    std::optional<CameraRecord<Vec>> camera{};
    std::vector<Acquaintance<Vec>> known{};
};

template <class Vec>
void transfer(Archive& archive, LoneObserver<Vec>& lone) {
    archive.values(lone.observer);
    if (archive.version() >= 2) archive.flags(lone.unconscious);
    detail::transfer_roles(archive, lone.guard, lone.camera);
    archive.list(lone.known, max_crowd_members + 1, [&](Acquaintance<Vec>& known) {
        archive.flags(known.has_target);
        archive.integers(known.target);
        archive.amounts(known.disguise);
        if (archive.version() >= 2) archive.amounts(known.sound_disguise);
        archive.values(known.awareness);
    });
}

/// For a live observer.
template <class Vec>
LoneObserver<Vec> lone_observer(const CrowdState<Vec>& crowd, ObserverHandle observer) {
    LoneObserver<Vec> lone{crowd.observers[observer.index], crowd.watches[observer.index].unconscious,
                           crowd.guards.copy_of(observer.index), crowd.cameras.copy_of(observer.index)};
    // Handles and attack slots mean nothing in another crowd.
    if (lone.guard) lone.guard->foe = {}, lone.guard->claim = {};
    if (lone.camera) lone.camera->foe = {};
    for (const Entry& entry : crowd.entries.of(observer.index)) {
        const Pair<Vec>& pair = crowd.pairs[entry.pair];
        if (pair.knows_nothing() || !crowd.contains(observer, pair.target)) continue;
        const Id id = pair.target ? crowd.targets[entry.target].target.id : no_id;
        lone.known.push_back({static_cast<bool>(pair.target), id, pair.disguise, pair.sound_disguise,
                              detail::awareness_now(crowd, observer.index, entry)});
    }
    return lone;
}

template <class Vec>
Arrival admit(CrowdState<Vec>& crowd, const LoneObserver<Vec>& lone) {
    detail::forget_removed_targets(crowd);
    if (crowd.pairs.size() + lone.known.size() > crowd.max_pairs()) return {LoadError::too_large};
    Arrival arrival{std::nullopt, detail::add_observer(crowd, lone.observer, lone.guard, lone.camera)};
    if (!arrival.observer) return {LoadError::too_large};
    crowd.watches[arrival.observer.index].unconscious = lone.unconscious;

    const auto find = detail::index_targets(crowd);
    for (const Acquaintance<Vec>& known : lone.known) {
        const TargetHandle target = known.has_target ? find(known.target) : TargetHandle{};
        if ((known.has_target && !target) || crowd.find_entry(arrival.observer, target) != nullptr) {
            ++arrival.unmatched;
        } else if (Pair<Vec>* pair = detail::wake_pair(crowd, arrival.observer, target)) {
            pair->disguise = known.disguise;
            pair->sound_disguise = known.sound_disguise;
            pair->awareness = known.awareness;
            pair->awareness.unconscious = false;
            pair->was_hostile = true;  // So that a guard forgets an old foe who is a friend here.
        }
    }
    return arrival;
}

}  // namespace wary::detail
