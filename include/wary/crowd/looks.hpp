#pragma once

// Sight's way through a crowd: from the cull, to a look without rays, to the rays themselves.

#include <wary/crowd/state.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace wary::detail {

/// A look without its rays.
template <class Vec>
[[nodiscard]] Sighting glance_at(const Roster<Vec>& roster, const Pair<Vec>& pair) noexcept {
    const Observer<Vec>& observer = roster.observers.items[pair.observer.index];
    const Tuning* tuning = roster.find_tuning(observer.tuning);
    if (tuning == nullptr || !pair.target) return {Verdict::invalid};
    const Member<Vec>& member = roster.targets.items[pair.target.index];
    if (!Roster<Vec>::minds(observer, member)) return {Verdict::ignored};
    return glance(observer.eye, tuning->senses.vision, member.target, pair.awareness.threat.seen,
                  pair.disguise);
}

/// Ends the rest of a pair whose members are no longer as they were at its last look.
template <class Vec>
void visit_if_disturbed(CrowdState<Vec>& crowd, std::size_t index) noexcept {
    const Pair<Vec>& pair = crowd.pairs[index];
    const Observer<Vec>& observer = crowd.roster.observers.items[pair.observer.index];
    const auto looks_the_same = [&] {
        return Roster<Vec>::minds(observer, crowd.roster.targets.items[pair.target.index]) &&
               pair.appearance == crowd.appearances[pair.target.index] &&
               pair.sensitivity == observer.eye.sensitivity;
    };
    if (pair.tuning != observer.tuning || (is_within_view(pair.verdict) && !looks_the_same())) {
        crowd.pairs.visit_now(index);
    }
}

template <class Vec>
void notice_appearances(CrowdState<Vec>& crowd) {
    const std::vector<Member<Vec>>& members = crowd.roster.targets.items;
    bool any_changed =
        std::exchange(crowd.has_new_teams, false) || crowd.appearances.size() != members.size();
    crowd.appearances.resize(members.size());
    for (std::size_t i = 0; i < members.size(); ++i) {
        const float appearance = appearance_of(members[i].target);
        any_changed = std::exchange(crowd.appearances[i], appearance) != appearance || any_changed;
    }
    for (std::size_t i = 0; any_changed && i < crowd.pairs.size(); ++i) {
        if (is_within_view(crowd.pairs[i].verdict)) visit_if_disturbed(crowd, i);
    }
}

/// Hands a target that the cull cannot rule out to its pair. False if the cull must go on watching it.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE bool engage(CrowdState<Vec>& crowd, std::uint32_t observer, std::uint32_t target) {
    const std::uint32_t index = crowd.pairs.find(observer, target);
    if (index != no_index && is_within_view(crowd.pairs[index].verdict)) return true;
    const Pair<Vec> stranger{crowd.roster.observers.handle_at(observer),
                             crowd.roster.targets.handle_at(target)};
    if (!is_within_view(glance_at(crowd.roster, stranger).verdict)) return false;
    Pair<Vec>* pair = crowd.attend(stranger.observer, stranger.target);
    if (pair != nullptr) pair->verdict = Verdict::pending;
    return pair != nullptr;
}

/// Puts every pair that has come into view on the agenda.
template <class Vec, class Jobs>
void scout(CrowdState<Vec>& crowd, Jobs& jobs) {
    const Roster<Vec>& roster = crowd.roster;
    const Observer<Vec>* const observers = roster.observers.items.data();
    Cull<Vec>& cull = crowd.cull;
    cull.begin_frame(roster);
    crowd.flags.fill(roster.observers.items.size(), jobs, [&cull, observers](std::size_t i) {
        const bool must_scout = cull.must_scout(observers[i], i);
        if (must_scout) cull.prepare_to_scout(i);
        return must_scout;
    });

    std::size_t examined = 0;
    crowd.flags.visit([&](std::size_t i, std::uint8_t /*flag*/) {
        if (cull.has_changed(observers[i], i)) {
            crowd.pairs.for_each_of(i, [&](std::size_t pair) { visit_if_disturbed(crowd, pair); });
        }
        if (examined > 4 * crowd.max_pairs()) {
            crowd.stats.over_limit = true;
            return;
        }
        examined += cull.scout(roster, i, [&](std::uint32_t target) {
            return engage(crowd, static_cast<std::uint32_t>(i), target);
        });
    });
}

enum class Finding : std::uint8_t { nothing = 0, due = 1, urgent = 2, left_view = 3 };

/// Looks without rays, and says whether the pair wants some.
template <class Vec>
[[nodiscard]] Finding survey(const CrowdState<Vec>& crowd, Pair<Vec>& pair, double dt) noexcept {
    crowd.refresh(pair);
    const bool is_left_to_cull = !is_within_view(pair.verdict) && !pair.awareness.threat.seen;
    if (is_left_to_cull) return Finding::nothing;

    const Observer<Vec>& observer = crowd.roster.observers.items[pair.observer.index];
    const Sighting sighting = glance_at(crowd.roster, pair);
    const bool was_within_view = is_within_view(std::exchange(pair.verdict, sighting.verdict));
    Trace<Vec>& trace = pair.trace;
    if (sighting.verdict != Verdict::pending || (trace.answered && crowd.has_jumped(pair, trace.shot))) {
        trace = {};
    }
    if (!is_within_view(sighting.verdict)) return was_within_view ? Finding::left_view : Finding::nothing;

    const Target<Vec>& target = crowd.roster.targets.items[pair.target.index].target;
    pair.target_id = target.id;
    pair.appearance = crowd.appearances[pair.target.index];
    pair.sensitivity = observer.eye.sensitivity;
    if (sighting.verdict == Verdict::too_faint) return Finding::nothing;

    const AwarenessProfile& awareness = crowd.senses_of(pair).awareness;
    pair.exposure = sighting.exposure;
    pair.zone_rate = fastest_zone(awareness.threat, sighting).rate;
    const double rate = possible_rate(pair, awareness);
    grow_older(trace, rate, dt);

    if (trace.ticket != 0) return Finding::nothing;
    if (seconds_to_urgent(pair, rate) <= dt) return Finding::urgent;
    const bool is_due = !trace.answered || trace.frames_due != 0 ||
                        !(seconds_to_due(trace, crowd.profile, rate) > 0) ||
                        has_changed(trace, crowd.profile, pair.exposure, posture_of(target));
    return is_due ? Finding::due : Finding::nothing;
}

template <class Vec, class Emit>
[[nodiscard]] Coverage aim_pair(const CrowdState<Vec>& crowd, const Pair<Vec>& pair, Emit&& emit) {
    return aim(crowd.roster.observers.items[pair.observer.index].eye, crowd.senses_of(pair).vision,
               crowd.roster.targets.items[pair.target.index].target, emit);
}

template <class Vec>
[[nodiscard]] std::uint32_t ray_count(const CrowdState<Vec>& crowd, const Pair<Vec>& pair) noexcept {
    return static_cast<std::uint32_t>(aim_pair(crowd, pair, [](const Ray<Vec>& /*ray*/) {}).weights.size());
}

template <class Vec, class Jobs>
void bid_for_looks(CrowdState<Vec>& crowd, double dt, Jobs& jobs) {
    const Span<const std::uint32_t> agenda = crowd.pairs.agenda(dt);
    crowd.flags.fill(agenda.size(), jobs, [&crowd, agenda, dt](std::size_t i) {
        if (i + 6 < agenda.size()) {
            prefetch(crowd.pairs[agenda[i + 6]]);
            prefetch(crowd.roster.observers.items[crowd.pairs[agenda[i + 3]].observer.index]);
        }
        return survey(crowd, crowd.pairs[agenda[i]], dt);
    });
    crowd.flags.visit([&](std::size_t i, std::uint8_t flag) {
        Pair<Vec>& pair = crowd.pairs[agenda[i]];
        const auto finding = static_cast<Finding>(flag);
        if (finding == Finding::left_view) {
            crowd.cull.expire(pair.observer.index);
            return;
        }
        const std::uint32_t rays = crowd.profile.ray_budget == 0 ? 0 : ray_count(crowd, pair);
        crowd.bids.push_back(
            {false, finding == Finding::urgent, true, pair.trace.frames_due++, rays, agenda[i], pair.key()});
    });
}

template <class Vec>
void launch_look(CrowdState<Vec>& crowd, std::uint32_t index) {
    Pair<Vec>& pair = crowd.pairs[index];
    const Target<Vec>& target = crowd.roster.targets.items[pair.target.index].target;
    Flight<Vec>& flight = crowd.flights.out.emplace_back();
    flight.observer = pair.observer;
    flight.target = pair.target;
    flight.shot = {crowd.roster.observers.items[pair.observer.index].eye.position, target.position,
                   target.velocity};
    flight.pair_hint = index;
    Ticket ticket = crowd.flights.next_ticket;
    flight.coverage =
        aim_pair(crowd, pair, [&](const Ray<Vec>& ray) { crowd.requests.push_back({ticket++, ray}); });

    Trace<Vec>& trace = pair.trace;
    trace.ticket = crowd.flights.launch_last();
    trace.age = trace.drift = 0;
    trace.exposure = pair.exposure;
    trace.posture = posture_of(target);
    trace.frames_due = 0;
}

}  // namespace wary::detail
