#pragma once

// Reads the pairs and rays of a crowd of format 1 or 2, which kept another schedule. All that the observers
// know is kept, and so is every sound and event. The schedule and the rays of sight are skipped, so every
// pair looks in the next frame. The clock stands at 0.

#include <wary/detail/save/members.hpp>

namespace wary::detail {

/// A pair with all that its observer's list holds of it.
template <class Vec>
struct SavedPair {
    std::uint32_t observer = 0;
    Pair<Vec> pair{};
    double due = 0;
    View view{};
};

/// Sets the times of a pair that had rested for a while, and queues the events that it had not yet.
template <class Vec>
void finish_old_pair(Archive& in, CrowdState<Vec>& crowd, SavedPair<Vec>& saved,
                     const AwarenessEvents& events) {
    double rested = 0;
    in.within(rested, 0, 1e60);
    in.skip<double>();
    saved.pair.stepped_at = -rested;
    saved.pair.looked_at = -lesser(rested + saved.pair.awareness.memory.age, 1e60);
    saved.pair.kind = saved.pair.awareness.memory.kind;
    if (!saved.pair.awareness.threat.seen) saved.pair.rate = 0;
    if (saved.observer < crowd.observers.slot_count() && crowd.observers.is_live(saved.observer)) {
        crowd.queue(crowd.observers.handle_at(saved.observer), saved.pair, events);
    }
}

/// It returns false for the pair of an observer that had been removed.
template <class Vec>
bool read_pair_of_format_1(Archive& in, CrowdState<Vec>& crowd, SavedPair<Vec>& saved) {
    Pair<Vec>& pair = saved.pair;
    ObserverHandle observer;
    Verdict verdict{};
    AwarenessEvents events;
    in.values(observer, pair.target);
    in.integers(pair.target_id);
    in.skip<TuningId>();
    in.amounts(pair.disguise);
    in.choice(verdict, Verdict::invalid);
    in.values(events, pair.awareness);
    if (verdict == Verdict::too_faint || verdict == Verdict::pending) in.skip<float, float>();
    if (verdict == Verdict::pending) {
        float exposure = 0;
        float clarity = 0;
        double zone_rate = 0;
        in.amounts(exposure, zone_rate);
        in.skip<Ticket, std::uint32_t, std::uint8_t, std::uint8_t>();
        in.within(clarity, 0, 1);
        in.skip<float, float, float, float, float, Vec, Vec, Vec>();
        pair.rate = wide(exposure * clarity) * zone_rate;
    }
    const bool is_live = crowd.observers.contains(observer);
    saved.observer = observer.index;
    detail::finish_old_pair(in, crowd, saved, is_live ? events : AwarenessEvents{});
    return is_live;
}

/// It returns whether the pair was in view, and whether it waited for rays.
template <class Vec>
std::pair<bool, bool> skip_walls_of_format_2(Archive& in) {
    std::uint8_t view = 0;
    PointMask wanted = 0;
    PointMask out = 0;
    in.integers(view, wanted, out);
    const bool waited = (wanted | out) != 0;
    if (view != 0 || waited) in.skip<Ticket, float>();
    if (view != 0) {
        PointMask points = 0;
        in.integers(points);
        in.skip<std::uint8_t, std::uint8_t, float, double, double, double, Vec, Vec, Vec>();
        for (int i = 0; i < count_points(points); ++i) in.skip<float, Vec>();
    }
    return {view != 0, waited};
}

template <class Vec>
void read_pair_of_format_2(Archive& in, CrowdState<Vec>& crowd, SavedPair<Vec>& saved) {
    Pair<Vec>& pair = saved.pair;
    AwarenessEvents events;
    in.values(pair.target);
    in.integers(saved.observer, pair.target_id);
    in.skip<Kind>();
    in.amounts(pair.disguise, pair.sound_disguise);
    in.skip<float, float>();
    in.values(events, pair.awareness);
    const auto [was_in_view, waited] = detail::skip_walls_of_format_2<Vec>(in);
    bool ran_ahead = false;  // The memory had followed the target beyond the last clear ray.
    in.skip<std::uint8_t>();
    in.flags(ran_ahead);
    if (was_in_view || waited || ran_ahead) {
        Memory<Vec> found = pair.awareness.memory;
        in.within(found.age, -largest_float, 1e100);
        in.finite_vectors(found.position);
        in.skip<Vec>();
        if (ran_ahead) in.skip<Vec>();
        in.any_vectors(found.velocity);
        found.age = greater(found.age, 0.0);
        if (!detail::all_finite(found.velocity)) found.velocity = detail::zero<Vec>();
        if (ran_ahead) pair.awareness.memory = found;
    }
    if (was_in_view) {
        Verdict verdict{};
        in.choice(verdict, Verdict::ignored);
        in.within(pair.rate, 0, 1e200);
        if (verdict == Verdict::seen) in.skip<Vec, Vec, Vec>();
    }
    detail::finish_old_pair(in, crowd, saved, events);
}

/// It returns whether the ray is a sound's.
template <class Vec>
bool read_old_ray(Archive& in, PendingSound<Vec>& sound, PendingRay& ray) {
    bool is_sound = false;
    float age = 0;
    in.values(sound.observer, sound.maker);
    if (in.version() == 1) {
        in.flags(is_sound);
        if (is_sound) in.values(sound.noise);
        in.finite_vectors(sound.ear);
        in.skip<Vec, Vec>();
        in.integers(ray.ticket);
        in.skip<std::uint32_t>();
        in.amounts(age);
        in.skip<float, std::uint8_t>();
        FixedList<float, max_body_points> occlusions;
        in.list(occlusions, [&](float& /*weight*/) { in.skip<float>(); });
        for (float& occlusion : occlusions) in.within(occlusion, -1, 1);  // It is negative until answered.
        ray.is_answered = occlusions[0] >= 0;
        ray.answer.occlusion = greater(occlusions[0], 0.f);
    } else {
        in.integers(ray.ticket);
        in.skip<std::uint8_t, std::uint32_t>();
        in.flags(is_sound, ray.is_answered);
        in.within(ray.answer.occlusion, 0, 1);
        in.amounts(ray.answer.path_length);
        if (!is_sound) return false;
        in.values(sound.noise);
        in.finite_vectors(sound.ear);
        in.amounts(age);
    }
    sound.made_at = -wide(age);
    return is_sound;
}

template <class Read>
void read_list(Archive& in, std::size_t limit, Read&& read_item) {
    std::uint32_t count = 0;
    in.integers(count);
    in.require(count <= limit, LoadError::too_large);
    for (; count > 0 && !in.has_failed(); --count) read_item();
}

/// All that follows the members.
template <class Vec>
void read_old_crowd(Archive& in, CrowdState<Vec>& crowd, std::vector<SavedPair<Vec>>& pairs) {
    enum class Stage : std::uint8_t { waiting, out, heard };
    std::vector<std::pair<std::size_t, PendingRay>> heard;  // Their tickets were spent, so they get new ones.
    const auto read_sounds = [&](Stage stage) {
        detail::read_list(in, longest_list, [&] {
            PendingSound<Vec> sound;
            PendingRay ray;
            if (!detail::read_old_ray(in, sound, ray)) return;
            if (stage == Stage::heard) heard.emplace_back(crowd.sounds.size(), ray);
            if (stage == Stage::out) crowd.rays.push_back(ray);
            sound.ticket = stage == Stage::out ? ray.ticket : 0;
            crowd.sounds.push_back(sound);
        });
    };

    detail::read_list(in, max_crowd_pairs, [&] {
        SavedPair<Vec>& saved = pairs.emplace_back();
        if (in.version() == 2) return detail::read_pair_of_format_2(in, crowd, saved);
        if (!detail::read_pair_of_format_1(in, crowd, saved)) pairs.pop_back();
    });
    const std::vector<CrowdEvent> of_pairs = std::exchange(crowd.queued, {});
    if (in.version() == 1) read_sounds(Stage::out);
    detail::transfer_lists(in, crowd.noises);
    read_sounds(Stage::waiting);
    read_sounds(in.version() == 1 ? Stage::heard : Stage::out);
    if (in.version() == 1) detail::transfer_lists(in, crowd.queued, crowd.requests.items);
    if (in.version() == 2) detail::transfer_lists(in, crowd.requests.items, crowd.queued);
    in.integers(crowd.next_ticket);
    if (in.version() == 2) in.integers(crowd.frame, crowd.first_listener);
    in.amounts(crowd.planned_dt);
    if (in.version() == 2) in.skip<double>();

    crowd.queued.insert(crowd.queued.end(), of_pairs.begin(), of_pairs.end());
    for (auto& [sound, ray] : heard) {
        crowd.sounds[sound].ticket = ray.ticket = crowd.next_ticket++;
        crowd.rays.push_back(ray);
    }
}

}  // namespace wary::detail
