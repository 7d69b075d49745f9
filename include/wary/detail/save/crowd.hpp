#pragma once

// How a whole crowd is saved. A save holds no tuning, and nothing that can be worked out again.

#include <wary/detail/save/old_crowd.hpp>

namespace wary::detail {

template <class Value>
inline constexpr SaveType save_type{};
template <>
inline constexpr SaveType save_type<Threat>{1};
template <>
inline constexpr SaveType save_type<Camera>{2};
template <class Vec>
inline constexpr SaveType save_type<Awareness<Vec>>{3, vector_code<Vec>};
template <class Vec>
inline constexpr SaveType save_type<Melee<Vec>>{4, vector_code<Vec>};
template <>
inline constexpr SaveType save_type<SlotClaim>{5};
template <class Vec>
inline constexpr SaveType save_type<CrowdState<Vec>>{6, vector_code<Vec>};
template <class Vec>
inline constexpr SaveType save_type<LoneObserver<Vec>>{7, vector_code<Vec>};
template <class Vec>
inline constexpr SaveType save_type<Guard<Vec>>{8, vector_code<Vec>};

template <class Vec>
void transfer(Archive& archive, SavedPair<Vec>& saved) {
    Pair<Vec>& pair = saved.pair;
    archive.integers(saved.observer);
    archive.values(pair.target);
    archive.integers(pair.target_id, pair.kind, pair.points, pair.wanted, pair.next_probe);
    archive.amounts(pair.disguise, pair.sound_disguise);
    archive.values(pair.awareness);
    archive.flags(pair.was_hostile, pair.is_followed, pair.in_view, pair.was_clear);
    archive.within(pair.rate, 0, 1e200);
    archive.times(pair.looked_at, pair.stepped_at);
    archive.within(saved.due, -1e60, never_due);
    archive.require(pair.next_probe < max_body_points && without(pair.wanted, pair.points) == 0);
    for (std::size_t i = 0; i < max_body_points; ++i) {
        if (has_point(pair.points, i)) archive.within(pair.occlusions[i], 0, 1);
    }
    if (!pair.in_view) return;
    archive.within(pair.brightness, -largest_float, largest_float);
    archive.within(saved.view.near_distance, -largest_float, largest_float);
    archive.amounts(pair.light_sum);
    archive.flags(saved.view.is_faint);
    saved.view = {true, saved.view.is_faint, saved.view.near_distance, pair.brightness};
}

/// A look's or a sound's ray. A save holds it with its owner, so that no ray can have two owners or none.
template <class Vec>
void transfer_ray(Archive& archive, CrowdState<Vec>& crowd, Ticket ticket) {
    PendingRay& ray = archive.is_reading() ? crowd.rays.emplace_back() : *crowd.find_ray(ticket);
    ray.ticket = ticket;
    archive.flags(ray.is_answered);
    archive.within(ray.answer.occlusion, 0, 1);
    archive.amounts(ray.answer.path_length);
}

template <class Vec>
void transfer_look(Archive& archive, CrowdState<Vec>& crowd, Look<Vec>& look) {
    archive.values(look.observer, look.target, look.eye, look.body);
    archive.integers(look.cast, look.tuning, look.first_ticket);
    archive.flags(look.is_probe, look.is_deferred, look.is_watched, look.was_seen);
    archive.amounts(look.disguise, look.light_sum);
    archive.times(look.planned_at, look.time, look.changed_at, look.due);
    archive.require(look.target || !look.is_watched);
    for (Ticket i = 0; i < count_points(look.cast); ++i)
        detail::transfer_ray(archive, crowd, look.first_ticket + i);
}

template <class Vec>
void transfer_sound(Archive& archive, CrowdState<Vec>& crowd, PendingSound<Vec>& sound) {
    archive.values(sound.observer, sound.maker, sound.teller, sound.noise);
    archive.finite_vectors(sound.ear);
    archive.times(sound.made_at);
    archive.integers(sound.ticket);
    if (sound.ticket != 0) detail::transfer_ray(archive, crowd, sound.ticket);
}

/// In order of observer, and then of target.
template <class Vec>
std::vector<SavedPair<Vec>> saved_pairs(const CrowdState<Vec>& crowd) {
    std::vector<SavedPair<Vec>> pairs;
    pairs.reserve(crowd.pairs.size());
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        for (const Entry& entry : crowd.entries.of(i)) {
            pairs.push_back({i, crowd.pairs[entry.pair], entry.due, entry.view});
        }
    }
    return pairs;
}

/// Puts the pairs that were read in their lists. False if they contradict the members or each other.
template <class Vec>
bool link_pairs(CrowdState<Vec>& crowd, const std::vector<SavedPair<Vec>>& pairs) {
    for (const SavedPair<Vec>& saved : pairs) {
        const Pair<Vec>& pair = saved.pair;
        const std::uint32_t target = pair.target.index;
        if (saved.observer >= crowd.observers.slot_count() || !crowd.observers.is_live(saved.observer))
            return false;
        const Span<const Entry> earlier = std::as_const(crowd).entries.of(saved.observer);
        if (!earlier.empty() && earlier[earlier.size() - 1].target >= target) return false;
        const bool is_for_nobody = pair.target == TargetHandle{} && !pair.in_view && pair.rate == 0;
        if (!(pair.target ? target < crowd.targets.slot_count() : is_for_nobody) ||
            pair.awareness.unconscious)
            return false;
        crowd.entries.insert(saved.observer, {target, crowd.pairs.add(pair), saved.due, saved.view});
    }
    return true;
}

/// The same for the looks and the rays.
template <class Vec>
bool link_looks(CrowdState<Vec>& crowd) {
    for (Look<Vec>& look : crowd.looks) {
        // A handle that names nobody yet would name the next member that is added.
        if (!crowd.observers.has_issued(look.observer) ||
            (look.target != TargetHandle{} && !crowd.targets.has_issued(look.target)))
            return false;
        if (!crowd.contains(look.observer, look.target)) continue;
        const Entry* entry = crowd.find_entry(look.observer, look.target);
        if (entry == nullptr || std::exchange(crowd.pairs[entry->pair].is_looking, true)) return false;
        look.pair = entry->pair;
    }
    std::sort(crowd.rays.begin(), crowd.rays.end(),
              [](PendingRay a, PendingRay b) { return a.ticket < b.ticket; });
    Ticket last = 0;
    for (const PendingRay& ray : crowd.rays) {
        if (ray.ticket <= std::exchange(last, ray.ticket)) return false;
    }
    return crowd.next_ticket > last && crowd.next_ticket < Ticket{1} << 63U;
}

template <class Vec>
void transfer(Archive& archive, CrowdState<Vec>& crowd) {
    detail::transfer_members(archive, crowd.observers, [&](std::uint32_t i) {
        if (archive.is_reading()) crowd.fit_to_observers();
        Watch& watch = crowd.watches[i];
        archive.values(crowd.observers[i]);
        if (archive.version() < 2) watch.tuning = crowd.observers[i].tuning;
        if (archive.version() >= 2) archive.flags(watch.unconscious), archive.integers(watch.tuning);
        if (archive.version() >= 3) archive.times(watch.turn_at);
        std::optional<GuardRecord<Vec>> guard = crowd.guards.copy_of(i);
        std::optional<CameraRecord<Vec>> camera = crowd.cameras.copy_of(i);
        detail::transfer_roles(archive, guard, camera);
        crowd.guards.set(i, guard);
        crowd.cameras.set(i, camera);
    });
    crowd.fit_to_observers();
    detail::transfer_members(archive, crowd.targets, [&](std::uint32_t i) {
        archive.integers(crowd.targets[i].teams);
        archive.values(crowd.targets[i].target);
        if (archive.version() >= 3) archive.amounts(crowd.targets[i].light_sum);
    });

    std::vector<SavedPair<Vec>> pairs = detail::saved_pairs(crowd);
    if (archive.version() < 3) {
        detail::read_old_crowd(archive, crowd, pairs);
    } else {
        archive.list(pairs, max_crowd_pairs, [&](SavedPair<Vec>& saved) { archive.values(saved); });
        archive.list(crowd.looks, longest_list,
                     [&](Look<Vec>& look) { detail::transfer_look(archive, crowd, look); });
        archive.list(crowd.sounds, longest_list,
                     [&](PendingSound<Vec>& sound) { detail::transfer_sound(archive, crowd, sound); });
        detail::transfer_lists(archive, crowd.noises, crowd.requests.items, crowd.queued);
        archive.integers(crowd.next_ticket, crowd.frame, crowd.first_listener);
        archive.amounts(crowd.planned_dt);
        archive.within(crowd.clock, 0, latest_clock);
        archive.within(crowd.next_turn, 0, crowd.observers.slot_count());
    }
    if (archive.is_reading() && !archive.has_failed())
        archive.require(detail::link_pairs(crowd, pairs) && detail::link_looks(crowd));
}

/// Makes sure that no answer to one of `crowd`'s rays is taken for another ray in the crowd that replaces it.
template <class Vec>
void keep_tickets_apart(CrowdState<Vec>& crowd, CrowdState<Vec>& loaded) {
    if (crowd.next_ticket == loaded.next_ticket) return;
    loaded.next_ticket = greater(loaded.next_ticket, crowd.next_ticket);
    for (PendingRay& ray : loaded.rays) {
        const PendingRay* own = crowd.find_ray(ray.ticket);
        ray.is_refused = own != nullptr && !own->is_answered;
    }
}

/// In a running game, the engine may still be obeying orders that the loaded guard never gave.
template <class Vec>
void take_back_orders(const GuardRecord<Vec>& old, GuardRecord<Vec>& loaded) {
    MeleeStep<Vec> undo{old.melee};
    const auto take_back = [&](Order given, Order end) {
        const auto stands = [given](const Melee<Vec>& melee) {
            const auto orders = wary::standing_orders(melee);
            return std::any_of(orders.begin(), orders.end(),
                               [given](auto one) { return one.order == given; });
        };
        const bool is_obeyed = stands(old.melee) || detail::has_queued(old, end);
        if (is_obeyed && !stands(loaded.melee) && !detail::has_queued(loaded, end))
            detail::command(undo, end);
    };
    take_back(Order::move, Order::stop);
    take_back(Order::play, Order::cancel);
    take_back(Order::hitbox_on, Order::hitbox_off);
    take_back(Order::weapon_in_hand, Order::weapon_away);
    loaded.queued.insert(loaded.queued.begin(), undo.commands.begin(), undo.commands.end());
}

/// Replaces all but the crowd's tuning.
template <class Vec>
void restore(CrowdState<Vec>& crowd, CrowdState<Vec>& loaded) {
    loaded.profile = crowd.profile;
    loaded.tunings = crowd.tunings;
    loaded.has_removed_targets = loaded.was_loaded = true;
    detail::keep_tickets_apart(crowd, loaded);
    detail::renew_glances(loaded);
    for (std::uint32_t i = 0; i < loaded.observers.slot_count(); ++i) {
        const GuardRecord<Vec>* old = crowd.find_guard(loaded.observers.handle_at(i));
        if (auto* guard = loaded.guards.find(i); guard != nullptr && old != nullptr)
            detail::take_back_orders(*old, *guard);
        for (Entry& entry : loaded.entries.of(i)) {  // A patch may have shortened a timer.
            const Pair<Vec>& pair = loaded.pairs[entry.pair];
            const double timer = greater(detail::next_timer(pair, loaded.rules_of(i)), loaded.clock);
            if (!pair.is_looking && timer < entry.due - timing_slack) entry.due = timer;
        }
    }
    crowd = loaded;  // A copy keeps the members and the last events where they are, and a move would not.
}

template <class Value>
std::vector<std::uint8_t> write_save(Value value) {
    std::vector<std::uint8_t> payload;
    Archive archive(&payload);
    archive.values(value);
    return detail::seal(save_type<Value>, save_version, payload);
}

/// It fills in a new value, which is of no use after an error.
template <class Value>
std::optional<LoadError> read_save(Value& value, Span<const std::uint8_t> bytes) {
    Archive archive = detail::unseal(save_type<Value>, bytes);
    if (archive.has_failed()) return archive.error();
    archive.values(value);
    archive.require(archive.is_at_end());
    return archive.error();
}

}  // namespace wary::detail
