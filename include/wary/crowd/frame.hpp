#pragma once

// One frame of a crowd.
//
//   plan:     land answers -> scout -> survey the agenda -> grant the budget -> hand out rays
//   resolve:  land answers -> apply sounds -> step the agenda -> gather events

#include <wary/crowd/looks.hpp>
#include <wary/crowd/sounds.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace wary::detail {

template <class Vec>
[[nodiscard]] Pair<Vec>* owner_of(Pairs<Vec>& pairs, const Flight<Vec>& flight) noexcept {
    const auto owns = [&](std::size_t i) {
        return i < pairs.size() && pairs[i].trace.ticket == flight.ticket;
    };
    const std::uint32_t index =
        owns(flight.pair_hint) ? flight.pair_hint : pairs.find(flight.observer.index, flight.target.index);
    return owns(index) ? &pairs[index] : nullptr;
}

template <class Vec>
void land_answers(CrowdState<Vec>& crowd) {
    crowd.flights.land([&](const Flight<Vec>& flight) {
        if (!flight.is_answered()) return false;
        if (flight.is_sound) {
            crowd.heard.push_back(flight);
        } else if (Pair<Vec>* pair = owner_of(crowd.pairs, flight)) {
            Trace<Vec>& trace = pair->trace;
            if (flight.age > 0 && crowd.has_jumped(*pair, flight.shot)) {
                trace = {};
                return true;
            }
            trace.ticket = 0;
            trace.answered = trace.fresh = true;
            trace.clarity = clarity_of(flight.coverage, [&](std::size_t i) { return flight.occlusions[i]; });
            trace.latency = flight.age;
            trace.shot = flight.shot;
        }
        return true;
    });
}

/// Ages what is under way, and gives up on rays that have been out too long.
template <class Vec>
void age_flights(CrowdState<Vec>& crowd, float dt) {
    const auto add_age = [dt](Flight<Vec>& flight) { flight.age = to_float(wide(flight.age) + wide(dt)); };
    for (Flight<Vec>& sound : crowd.sounds) add_age(sound);
    const std::uint32_t patience =
        std::exchange(crowd.flights.orphaned, false) ? 0 : crowd.profile.patience_frames;
    crowd.flights.land([&](Flight<Vec>& flight) {
        add_age(flight);
        if (flight.is_answered() || ++flight.frames < patience) return false;
        if (flight.is_sound) {
            flight.frames = 1;
            crowd.sounds.push_back(flight);
        } else if (Pair<Vec>* pair = owner_of(crowd.pairs, flight)) {
            pair->trace.ticket = 0;
            pair->trace.frames_due = 1;
        }
        return true;
    });
}

template <class Vec>
void hand_out_rays(CrowdState<Vec>& crowd) {
    grant(crowd.bids, crowd.profile);
    for (const Bid& bid : crowd.bids) {
        if (!bid.granted) {
            ++crowd.stats.deferred;
        } else if (bid.is_sound) {
            launch_sound(crowd, crowd.sounds[bid.index], bid.rays > 0);
        } else {
            launch_look(crowd, bid.index);
        }
    }
    const auto is_sent = [](const Flight<Vec>& sound) { return !sound.observer; };
    crowd.sounds.erase(std::remove_if(crowd.sounds.begin(), crowd.sounds.end(), is_sent), crowd.sounds.end());
    crowd.stats.rays = crowd.requests.size();
}

template <class Vec, class Jobs>
void plan_frame(CrowdState<Vec>& crowd, float dt, Jobs& jobs) {
    crowd.stats = {};
    crowd.planned_dt = dt;
    crowd.sweep_departed();
    age_flights(crowd, dt);
    land_answers(crowd);
    notice_appearances(crowd);
    scout(crowd, jobs);
    spread_noises(crowd);
    crowd.bids.clear();
    bid_for_looks(crowd, wide(dt), jobs);
    bid_for_sounds(crowd);
    hand_out_rays(crowd);
}

/// Steps a pair to the end of the frame, and books its next visit.
template <class Vec>
void finish_visit(CrowdState<Vec>& crowd, std::size_t index, double dt) noexcept {
    Pair<Vec>& pair = crowd.pairs[index];
    const Senses& senses = crowd.senses_of(pair);
    const Pressure pressure = pressure_on(pair, senses);
    step_pair(pair, senses, pressure, dt);
    pair.rested_at = crowd.pairs.clock() + dt;
    crowd.pairs.visit_at(index, pair.rested_at + wide(rest_seconds(pair, senses, crowd.profile, pressure)));
}

template <class Vec, class Jobs>
void resolve_frame(CrowdState<Vec>& crowd, Jobs& jobs) {
    crowd.sweep_departed();
    const double dt = wide(std::exchange(crowd.planned_dt, 0.f));
    if (dt == 0) return;
    land_answers(crowd);
    apply_heard(crowd);

    const Span<const std::uint32_t> agenda = crowd.pairs.agenda(dt);
    crowd.flags.fill(agenda.size(), jobs, [&crowd, agenda, dt](std::size_t i) {
        finish_visit(crowd, agenda[i], dt);
        return any(crowd.pairs[agenda[i]].events) || is_blank(crowd.pairs[agenda[i]]);
    });

    const std::size_t first = crowd.queued.size();
    crowd.flags.visit(
        [&](std::size_t i, std::uint8_t /*flag*/) {  // last first, so erasing moves none still to come
            Pair<Vec>& pair = crowd.pairs[agenda[i]];
            crowd.queue(pair, std::exchange(pair.events, {}));
            if (is_blank(pair)) crowd.pairs.erase(agenda[i]);
        });
    crowd.sort_queued(first);
    crowd.pairs.tick(dt);
}

}  // namespace wary::detail
