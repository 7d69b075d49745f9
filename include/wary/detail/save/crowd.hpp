#pragma once

// A whole crowd as a save holds it: no tuning, no caches, no clock, and its pairs in a fixed order.

#include <wary/crowd.hpp>
#include <wary/detail/save/crowd_parts.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace wary::detail {

struct CrowdAccess {
    template <class AnyCrowd>
    [[nodiscard]] static auto& state_of(AnyCrowd& crowd) noexcept {
        return crowd.state_;
    }
};

template <class Vec>
struct RestingPair {
    Pair<Vec> pair{};
    double rested_seconds = 0;
    double seconds_to_visit = 0;
};

template <class Vec>
struct CrowdImage {
    Pool<Observer<Vec>, ObserverHandle> observers;
    Pool<Member<Vec>, TargetHandle> targets;
    std::vector<RestingPair<Vec>> pairs;
    Flights<Vec> flights;
    std::vector<MadeNoise<Vec>> noises;
    std::vector<Flight<Vec>> sounds;
    std::vector<Flight<Vec>> heard;
    std::vector<CrowdEvent> queued;
    std::vector<RayRequest<Vec>> requests;
    float planned_dt = 0;
};

template <class Vec>
[[nodiscard]] constexpr SaveTypeOf<format_1::Crowd<Vec>> save_type_of(
    const CrowdImage<Vec>& /*image*/) noexcept {
    return {detail::save_type<Vec>(SaveKind::crowd)};
}

template <class Vec>
void transfer(Archive& archive, RestingPair<Vec>& resting) {
    detail::transfer(archive, resting.pair);
    archive.within(resting.rested_seconds, 0, 1e60);
    archive.amounts(resting.seconds_to_visit);
}

/// Without it the pair would wait for ever.
template <class Vec>
[[nodiscard]] bool has_own_flight(const Pair<Vec>& pair, const Flights<Vec>& flights) noexcept {
    const std::uint32_t index = flights.find(pair.trace.ticket);
    if (index == no_index) return false;
    const Flight<Vec>& flight = flights.out[index];
    return !flight.is_sound && flight.observer == pair.observer && flight.target == pair.target;
}

/// What a frame takes for granted, and the fields alone do not show.
template <class Vec>
[[nodiscard]] bool is_consistent(const CrowdImage<Vec>& image) noexcept {
    Ticket last = 0;
    for (const Flight<Vec>& flight : image.flights.out) {
        if (flight.ticket <= last || flight.ticket % max_body_points != 0) return false;
        last = flight.ticket;
    }
    const Ticket next = image.flights.next_ticket;
    if (next <= last || next % max_body_points != 0 || next > Ticket{1} << 62U) return false;

    for (std::size_t i = 0; i < image.pairs.size(); ++i) {
        const Pair<Vec>& pair = image.pairs[i].pair;
        const bool has_slots =
            pair.observer.index < image.observers.items.size() &&
            (pair.target == TargetHandle{} || pair.target.index < image.targets.items.size());
        const bool has_flight = pair.trace.ticket == 0 || detail::has_own_flight(pair, image.flights);
        if (!has_slots || !has_flight || (i > 0 && image.pairs[i - 1].pair.key() >= pair.key())) return false;
    }
    return true;
}

template <class Vec>
void transfer(Archive& archive, CrowdImage<Vec>& image) {
    const auto each = [&](auto& item) { detail::transfer(archive, item); };
    constexpr std::size_t max_in_transit = std::size_t{max_crowd_pairs} * max_body_points;
    detail::transfer(archive, image.observers);
    detail::transfer(archive, image.targets);
    archive.list(image.pairs, max_crowd_pairs, each);
    archive.list(image.flights.out, max_in_transit, each);
    archive.list(image.noises, max_in_transit, each);
    archive.list(image.sounds, max_in_transit, each);
    archive.list(image.heard, max_in_transit, each);
    archive.list(image.queued, max_in_transit, each);
    archive.list(image.requests, max_in_transit, each);
    archive.integers(image.flights.next_ticket);
    archive.amounts(image.planned_dt);
    archive.require(detail::is_consistent(image));
}

template <class Vec>
[[nodiscard]] RestingPair<Vec> resting_pair(const CrowdState<Vec>& crowd, std::size_t index) noexcept {
    const double now = crowd.pairs.clock();
    RestingPair<Vec> resting{crowd.pairs[index], now - crowd.pairs[index].rested_at,
                             detail::greater(crowd.pairs.visit_time(index) - now, 0.0)};
    if (detail::is_within_view(resting.pair.verdict)) return resting;
    // A long rest was booked under the old tuning, so it is cut short. That changes no bits.
    if (detail::is_empty(resting.pair.awareness.threat)) resting = {crowd.current(index)};
    resting.pair.verdict = Verdict::out_of_view;
    return resting;
}

template <class Vec>
[[nodiscard]] CrowdImage<Vec> image_of(const CrowdState<Vec>& crowd) {
    CrowdImage<Vec> image{crowd.roster.observers, crowd.roster.targets, {},          crowd.flights,
                          crowd.noises,           crowd.sounds,         crowd.heard, crowd.queued,
                          crowd.requests,         crowd.planned_dt};
    for (std::size_t i = 0; i < crowd.pairs.size(); ++i)
        image.pairs.push_back(detail::resting_pair(crowd, i));
    std::sort(
        image.pairs.begin(), image.pairs.end(),
        [](const RestingPair<Vec>& a, const RestingPair<Vec>& b) { return a.pair.key() < b.pair.key(); });
    return image;
}

/// Replaces all but the crowd's tuning.
template <class Vec>
[[nodiscard]] std::optional<LoadError> restore(CrowdState<Vec>& crowd, CrowdImage<Vec> image) {
    for (const Observer<Vec>& observer : image.observers.items) {
        if (crowd.roster.find_tuning(observer.tuning) == nullptr) return LoadError::unknown_tuning;
    }
    CrowdState<Vec> loaded;
    loaded.profile = crowd.profile;
    loaded.roster = {std::move(image.observers), std::move(image.targets), crowd.roster.tunings};
    for (RestingPair<Vec>& resting : image.pairs) {
        resting.pair.rested_at = -resting.rested_seconds;
        loaded.pairs.visit_at(loaded.pairs.add(resting.pair), resting.seconds_to_visit);
    }
    loaded.flights = std::move(image.flights);
    loaded.flights.orphaned = true;
    loaded.noises = std::move(image.noises);
    loaded.sounds = std::move(image.sounds);
    loaded.heard = std::move(image.heard);
    loaded.queued = std::move(image.queued);
    loaded.requests = std::move(image.requests);
    loaded.planned_dt = image.planned_dt;
    loaded.has_departures = true;
    crowd = std::move(loaded);
    return std::nullopt;
}

}  // namespace wary::detail
