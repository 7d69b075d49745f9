#pragma once

// Format 1, as release 0.1.0 wrote it. This file only reads, uses no live struct, and must not change.
// Each record lists its fields in the order of the bytes. An enum is a byte, numbered as in 0.1.0.

#include <wary/detail/save/archive.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace wary::detail::format_1 {

inline constexpr std::size_t member_limit = std::size_t{1} << 20U;
inline constexpr std::size_t pair_limit = std::size_t{1} << 22U;
inline constexpr std::size_t point_limit = 8;  ///< also the step between the first tickets of two flights

inline void read_enum(Archive& in, std::uint8_t& value, int last) {
    in.integers(value);
    in.require(value <= last);
}

template <class... Record>
void read_each(Archive& in, Record&... records) {
    (records.read(in), ...);
}

template <class Record>
void read_list(Archive& in, std::vector<Record>& records, std::size_t limit) {
    in.list(records, limit, [&](Record& record) { record.read(in); });
}

/// Something for each body point.
template <class T>
struct PointList {
    std::vector<T> items;
    bool overflowed = false;

    template <class Read>
    void read(Archive& in, Read&& read_item) {
        std::uint8_t count = 0;
        format_1::read_enum(in, count, point_limit + 1);
        overflowed = count > point_limit;
        items.resize(overflowed ? point_limit : count);
        for (T& item : items) read_item(item);
    }
};

struct Threat {
    float level{}, remainder{};
    double unseen_seconds{};
    bool seen{}, detected{};

    void read(Archive& in) {
        in.within(level, 0, 1);
        in.within(remainder, -1e-7, 1e-7);
        in.amounts(unseen_seconds);
        in.flags(seen, detected);
        const double exact = static_cast<double>(level) + static_cast<double>(remainder);
        in.require(exact >= 0 && exact <= 1);
    }
};

struct Camera {
    double pan_degrees{}, rested{};
    bool rising{}, tracking{};
    float swept_low_degrees{}, swept_high_degrees{};

    void read(Archive& in) {
        in.within(pan_degrees, -181, 181);
        in.amounts(rested);
        in.flags(rising, tracking);
        in.within(swept_low_degrees, -361, 0);
        in.within(swept_high_degrees, 0, 361);
    }
};

template <class Vec>
struct Awareness {
    std::uint8_t alert{};
    Threat threat;
    bool known{};  ///< this and the fields down to `age` are the memory
    std::uint8_t sense{}, relays{};
    std::uint64_t target{};
    Vec position{0}, velocity{0};
    double age{}, alarm_seconds{};

    void read(Archive& in) {
        format_1::read_enum(in, alert, 3);
        threat.read(in);
        in.flags(known);
        format_1::read_enum(in, sense, 4);
        in.integers(relays, target);
        in.finite_vectors(position, velocity);
        in.amounts(age, alarm_seconds);
    }
};

template <class Vec>
struct Melee {
    std::uint8_t phase{}, cause{}, travel{};
    bool weapon_in_hand{}, equipped{}, hitbox_on{}, engaged{}, in_reach{};
    std::uint8_t marks{};
    std::uint32_t action{}, weapon{}, waypoint{}, search_point{};
    std::uint64_t target{};
    Vec lead_position{0}, clue{0}, goal{0};
    double action_seconds{}, pause_seconds{}, immunity_seconds{};

    void read(Archive& in) {
        format_1::read_enum(in, phase, 11);
        format_1::read_enum(in, cause, 8);
        format_1::read_enum(in, travel, 4);
        in.flags(weapon_in_hand, equipped, hitbox_on, engaged, in_reach);
        in.integers(marks, action, weapon, waypoint, search_point, target);
        in.finite_vectors(lead_position, clue, goal);
        in.amounts(action_seconds, pause_seconds, immunity_seconds);
    }
};

struct SlotClaim {
    bool wanted{}, granted{};
    std::uint64_t target{};
    double seconds{};

    void read(Archive& in) {
        in.flags(wanted, granted);
        in.integers(target);
        in.amounts(seconds);
    }
};

/// Any handle may be stale, because a removed member's pairs and flights were swept later.
struct Handle {
    std::uint32_t index{}, generation{};

    void read(Archive& in) { in.integers(index, generation); }
    [[nodiscard]] bool is_nobody() const { return index == ~std::uint32_t{0} && generation == 0; }
    [[nodiscard]] bool is(Handle other) const {
        return index == other.index && generation == other.generation;
    }
};

struct Events {
    bool sight_gained{}, detected{}, sight_lost{}, completely_lost{}, became_suspicious{}, calmed{},
        search_began{}, reacquired{}, gave_up{}, forgotten{};

    void read(Archive& in) {
        in.flags(sight_gained, detected, sight_lost, completely_lost, became_suspicious, calmed, search_began,
                 reacquired, gave_up, forgotten);
    }
};

template <class Vec>
struct Observer {
    Vec position{0}, facing{0}, up{0};
    float sensitivity{}, sweep_low_degrees{}, sweep_high_degrees{};
    std::uint64_t id{};
    std::uint32_t watches{}, tuning{};
    bool enabled{};

    void read(Archive& in) {
        for (Vec* vector : {&position, &facing, &up}) in.any_vector(*vector);
        in.any_reals(sensitivity, sweep_low_degrees, sweep_high_degrees);
        in.integers(id, watches, tuning);
        in.flags(enabled);
    }
};

template <class Vec>
struct Target {
    struct Point {
        Vec offset{0};
        float weight{};
    };
    std::uint32_t teams{};
    std::uint64_t id{};
    Vec position{0}, velocity{0};
    float radius{}, light{}, stance{}, motion{}, disguise{};
    PointList<Point> points;

    void read(Archive& in) {
        in.integers(teams, id);
        for (Vec* vector : {&position, &velocity}) in.any_vector(*vector);
        in.any_reals(radius, light, stance, motion, disguise);
        points.read(in, [&](Point& point) {
            in.any_vector(point.offset);
            in.any_reals(point.weight);
        });
    }
};

template <class Member>
struct Pool {
    std::vector<std::uint32_t> generations;  ///< one for each slot; an odd one is live
    std::vector<Member> live;                ///< in order of slot, so an empty slot costs nothing here
    std::vector<std::uint32_t> vacant;       ///< the last is used first

    void read(Archive& in) {
        in.list(generations, member_limit, [&](std::uint32_t& generation) { in.integers(generation); });
        for (const std::uint32_t generation : generations) {
            if (generation % 2 == 1 && !in.has_failed()) live.emplace_back().read(in);
        }
        std::vector<bool> listed(generations.size());
        in.list(vacant, member_limit, [&](std::uint32_t& index) {
            in.integers(index);
            in.require(index < listed.size() && generations[index] % 2 == 0 && !listed[index]);
            if (index < listed.size()) listed[index] = true;
        });
    }
};

/// Where things stood when a ray was issued.
template <class Vec>
struct Shot {
    Vec eye{0}, position{0}, velocity{0};

    void read(Archive& in) {
        in.finite_vectors(eye, position);
        in.any_vector(velocity);
    }
};

/// A pair's rays since it came into view.
template <class Vec>
struct Trace {
    std::uint64_t ticket{};  ///< of the flight that is out, or 0
    std::uint32_t frames_due{};
    bool answered{}, fresh{};
    float clarity{}, latency{};                   ///< of the last answer, as is `shot`
    float age{}, drift{}, exposure{}, posture{};  ///< of the last rays issued
    Shot<Vec> shot;

    void read(Archive& in) {
        in.integers(ticket, frames_due);
        in.flags(answered, fresh);
        in.within(clarity, 0, 1);
        in.amounts(latency, age, drift, exposure, posture);
        shot.read(in);
    }
};

template <class Vec>
struct Pair {
    static constexpr std::uint8_t too_faint = 3, pending = 5;  ///< the verdicts of a target in view

    Handle observer, target;  ///< the target is nobody for stimuli that had no maker
    std::uint64_t target_id{};
    std::uint32_t tuning{};
    float disguise{};
    std::uint8_t verdict{};  ///< of the last look, before rays
    Events events;           ///< not yet queued
    Awareness<Vec> awareness;
    float appearance{}, sensitivity{};  ///< only in view
    float exposure{};                   ///< only when pending, as are the next two
    double zone_rate{};
    Trace<Vec> trace;
    /// `awareness` and `trace` are this much behind the save. Through that time the meter filled at
    /// exposure * clarity * zone_rate if the pair was seen, and otherwise drained.
    double rested_seconds{};
    double seconds_to_visit{};

    void read(Archive& in) {
        format_1::read_each(in, observer, target);
        in.integers(target_id, tuning);
        in.amounts(disguise);
        format_1::read_enum(in, verdict, 6);
        format_1::read_each(in, events, awareness);
        if (verdict == too_faint || verdict == pending) {
            in.require(target.generation != 0);
            in.any_reals(appearance, sensitivity);
        }
        if (verdict == pending) {
            in.amounts(exposure, zone_rate);
            trace.read(in);
        }
        in.within(rested_seconds, 0, 1e60);
        in.amounts(seconds_to_visit);
    }
};

template <class Vec>
struct Noise {
    Vec position{0};
    float radius{}, loudness{};
    std::uint64_t source{};

    void read(Archive& in) {
        in.finite_vectors(position);
        in.within(radius, -detail::largest_float, detail::largest_float);
        in.within(loudness, -detail::largest_float, detail::largest_float);
        in.integers(source);
    }
};

template <class Vec>
struct MadeNoise {
    Noise<Vec> noise;
    Handle maker;

    void read(Archive& in) { format_1::read_each(in, noise, maker); }
};

/// The rays of one look, or the one ray of a sound on its way to the ear at `shot.eye`.
template <class Vec>
struct Flight {
    Handle observer, target;
    bool is_sound{};
    Noise<Vec> noise;  ///< only for a sound
    Shot<Vec> shot;
    std::uint64_t ticket{};  ///< of the first ray; the others follow it
    std::uint32_t frames{};
    float age{};
    float touching{};  ///< the weight of body points at the eye
    std::uint8_t body_test{};
    PointList<float> weights;                     ///< one for each ray
    std::array<float, point_limit> occlusions{};  ///< negative until answered

    void read(Archive& in) {
        format_1::read_each(in, observer, target);
        in.flags(is_sound);
        if (is_sound) noise.read(in);
        shot.read(in);
        in.integers(ticket, frames);
        in.amounts(age, touching);
        format_1::read_enum(in, body_test, 1);
        weights.read(in, [&](float& weight) { in.amounts(weight); });
        for (std::size_t i = 0; i < weights.items.size(); ++i) in.within(occlusions[i], -1, 1);
    }
};

template <class Vec>
struct RayRequest {
    std::uint64_t ticket{}, observer{}, target{};
    Vec from{0}, to{0};
    std::uint8_t sense{};

    void read(Archive& in) {
        in.integers(ticket, observer, target);
        in.finite_vectors(from, to);
        format_1::read_enum(in, sense, 1);
        in.require(!detail::coincide(from, to));
    }
};

struct CrowdEvent {
    Handle observer, target;
    std::uint64_t observer_id{}, target_id{};
    Events events;

    void read(Archive& in) {
        format_1::read_each(in, observer, target);
        in.integers(observer_id, target_id);
        events.read(in);
    }
};

template <class Vec>
struct Crowd {
    Pool<Observer<Vec>> observers;
    Pool<Target<Vec>> targets;
    std::vector<Pair<Vec>> pairs;           ///< by the observer's slot, then the target's
    std::vector<Flight<Vec>> flights;       ///< handed out, by ticket
    std::vector<MadeNoise<Vec>> noises;     ///< made since the last plan
    std::vector<Flight<Vec>> sounds;        ///< in earshot, and waiting for a ray
    std::vector<Flight<Vec>> heard;         ///< answered, and waiting for the frame to resolve
    std::vector<CrowdEvent> queued;         ///< for the next resolve to deliver
    std::vector<RayRequest<Vec>> requests;  ///< what the last plan returned
    std::uint64_t next_ticket{};
    float planned_dt{};  ///< 0 unless a plan awaits its resolve

    void read(Archive& in) {
        const auto read_lists = [&](auto&... lists) {
            (format_1::read_list(in, lists, pair_limit * point_limit), ...);
        };
        format_1::read_each(in, observers, targets);
        format_1::read_list(in, pairs, pair_limit);
        read_lists(flights, noises, sounds, heard, queued, requests);
        in.integers(next_ticket);
        in.amounts(planned_dt);
        in.require(is_consistent());
    }

    /// What the fields alone do not show.
    [[nodiscard]] bool is_consistent() const {
        std::uint64_t last = 0;
        for (const Flight<Vec>& flight : flights) {
            if (flight.ticket <= last || flight.ticket % point_limit != 0) return false;
            last = flight.ticket;
        }
        if (next_ticket <= last || next_ticket % point_limit != 0 || next_ticket > 1ULL << 62U) return false;

        const auto slots_of = [](const Pair<Vec>& pair) {
            return std::pair(pair.observer.index, pair.target.index);
        };
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const Pair<Vec>& pair = pairs[i];
            if (pair.observer.index >= observers.generations.size()) return false;
            if (!pair.target.is_nobody() && pair.target.index >= targets.generations.size()) return false;
            if (pair.trace.ticket != 0 && flight_of(pair) == nullptr) return false;
            if (i > 0 && slots_of(pairs[i - 1]) >= slots_of(pair)) return false;
        }
        return true;
    }

    /// The rays that a pair is waiting for, or null.
    [[nodiscard]] const Flight<Vec>* flight_of(const Pair<Vec>& pair) const {
        const auto found = std::partition_point(
            flights.begin(), flights.end(),
            [&](const Flight<Vec>& flight) { return flight.ticket < pair.trace.ticket; });
        if (found == flights.end() || found->ticket != pair.trace.ticket || found->is_sound) return nullptr;
        return found->observer.is(pair.observer) && found->target.is(pair.target) ? &*found : nullptr;
    }
};

template <class Vec>
struct Acquaintance {
    bool has_target{};
    std::uint64_t target{};
    float disguise{};
    Awareness<Vec> awareness;

    void read(Archive& in) {
        in.flags(has_target);
        in.integers(target);
        in.amounts(disguise);
        awareness.read(in);
    }
};

/// What `save_observer` wrote.
template <class Vec>
struct LoneObserver {
    Observer<Vec> observer;
    std::vector<Acquaintance<Vec>> known;

    void read(Archive& in) {
        observer.read(in);
        format_1::read_list(in, known, member_limit + 1);
    }
};

}  // namespace wary::detail::format_1
