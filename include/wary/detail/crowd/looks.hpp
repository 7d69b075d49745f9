#pragma once

// Sight without rays: the rules of `look`, with each pair's last answers in place of the query.

#include <wary/detail/crowd/schedule.hpp>
#include <wary/detail/crowd/state.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace wary::detail {

template <class Vec>
[[nodiscard]] Glance glance_at(const ObserverRecord<Vec>& who, const Tuning* tuning,
                               const TargetRecord<Vec>& whom, bool was_seen, float disguise) noexcept {
    if (tuning == nullptr) return {{}, unmeasured(Verdict::invalid)};
    if (!who.watches(whom.teams, whom.id())) return {{}, unmeasured(Verdict::ignored)};
    return detail::glance(who.observer.eye, tuning->senses.vision, whom.target, was_seen, disguise);
}

/// It stays `pending` while the pair lacks the answers that it needs.
template <class Vec>
[[nodiscard]] Sighting with_answers(const Glance& glanced, const Vision& vision, const Target<Vec>& target,
                                    const Walls<Vec>& walls) noexcept {
    if (walls.answers != Answers::known && glanced.needs_ray != 0) return glanced.sighting;
    return detail::see_through(glanced, vision, target,
                               [&](std::size_t point) { return walls.transmissions[point]; });
}

/// Sets the pair's verdict and rates, from a glance that is `pending`.
template <class Vec>
void weigh(Pair<Vec>& pair, const Glance& glanced, const Senses& senses, const Target<Vec>& target) noexcept {
    const ThreatProfile& profile = senses.awareness.threat;
    const double zone_rate = fastest_zone(profile, glanced.sighting).rate;
    const Sighting sighting = detail::with_answers(glanced, senses.vision, target, pair.walls);
    Pressure pressure{pair.walls.answers == Answers::expired ? Verdict::blocked : sighting.verdict};
    if (pressure.verdict == Verdict::seen) {
        // With the whole body clear, the zones are those of the glance.
        pressure = sighting.factors.clarity == 1 && senses.vision.body_test == BodyTest::weighted
                       ? pressure_at(sighting.exposure, zone_rate, true)
                       : pressure_of(profile, sighting);
    }
    pair.verdict = pressure.verdict;
    pair.rate = pressure.rate;

    // A full meter can only drain.
    const bool is_full = pair.verdict == Verdict::seen && pair.awareness.threat.level == 1;
    pair.open_rate =
        detail::to_float(is_full ? 1 / greater(amount(profile.drain_seconds), 1e-9)
                                 : detail::with_alarm(wide(glanced.sighting.exposure) * zone_rate,
                                                      pair.awareness, senses.awareness));
}

/// For a target that no ray could make seen. If memory followed him since his last ray, one more ray
/// goes to where he was last seen: he may have gone behind a wall first.
template <class Vec>
void leave_view(Pair<Vec>& pair, Verdict verdict) noexcept {
    pair.verdict = verdict;
    pair.rate = 0;
    if (pair.walls.answers != Answers::out_of_view) detail::start_over(pair.walls, Answers::out_of_view);
    pair.walls.wanted = pair.confirmed.is_behind && pair.walls.out == 0 ? 1 : 0;
}

/// Looks at a pair's target, who is somebody, `seconds` after the last look.
template <class Vec>
void look_at(const CrowdState<Vec>& crowd, const ObserverRecord<Vec>& who, const Tuning* tuning,
             Pair<Vec>& pair, double seconds) noexcept {
    const TargetRecord<Vec>& whom = crowd.targets[pair.target.index];
    const Target<Vec>& target = whom.target;
    const Glance glanced = detail::glance_at(who, tuning, whom, pair.awareness.threat.seen, pair.disguise);
    if (glanced.sighting.verdict != Verdict::pending)
        return detail::leave_view(pair, glanced.sighting.verdict);
    const Senses& senses = tuning->senses;
    if (detail::is_done_with(pair.awareness, senses.awareness, target.kind))
        return detail::leave_view(pair, Verdict::ignored);

    Walls<Vec>& walls = pair.walls;
    const double limit = detail::wide(crowd.profile.teleport_share) * wide(tuning->range);
    const Wide travel = detail::offset(walls.eye, who.observer.eye.position);
    const bool has_jumped =
        walls.first_ticket != 0 &&
        detail::largest_component(detail::offset(walls.position, target.position) - travel) > limit;
    if (walls.answers == Answers::out_of_view && !pair.confirmed.is_behind) pair.confirmed = {};
    if (walls.answers == Answers::out_of_view || has_jumped || walls.points != glanced.needs_ray) {
        detail::start_over(walls, Answers::awaited);
    }
    walls.points = glanced.needs_ray;
    if (glanced.at_eye != 0) {
        walls.fresh = true;
        detail::confirm(pair.confirmed, target.position, target.velocity, Vec(0), 0);
    }
    pair.target_id = target.id;
    detail::weigh(pair, glanced, senses, target);
    detail::schedule_rays(pair, target, crowd.profile, senses.awareness, seconds,
                          largest_component(travel) > limit);
}

/// The part of a turn that jobs may run at once: it writes only to the turn and to his own pairs.
template <class Vec>
WARY_DETAIL_INLINE_ALL void look_around(CrowdState<Vec>& crowd, Turn& turn, std::size_t quota) noexcept {
    const ObserverRecord<Vec>& who = crowd.observers[turn.observer];
    const Tuning* tuning = crowd.tunings.find(who.observer.tuning);
    if (turn.grid != Turn::blind) {
        crowd.broad_phase.find(
            turn.grid, who.observer, *tuning, quota, crowd.frame, [&](std::uint32_t target) {
                if (Pair<Vec>* pair = crowd.pairs.find(turn.observer, target)) {
                    pair->is_candidate = true;
                } else if (!turn.has_newcomer) {
                    turn.has_newcomer =
                        detail::glance_at(who, tuning, crowd.targets[target], false, 1).sighting.verdict ==
                        Verdict::pending;
                }
            });
    }
    for (const auto entry : crowd.pairs.of(turn.observer)) {
        Pair<Vec>& pair = crowd.pairs[entry];
        if (pair.confirmed.is_behind || pair.walls.answers != Answers::out_of_view)
            pair.confirmed.age += who.behind;
        const bool is_candidate =
            std::exchange(pair.is_candidate, false) || pair.walls.answers != Answers::out_of_view;
        if (is_candidate || (pair.awareness.threat.seen && pair.target)) {
            detail::look_at(crowd, who, tuning, pair, who.behind);
        } else {
            detail::leave_view(pair, Verdict::out_of_view);
        }
        if ((pair.walls.wanted | pair.walls.out) != 0) {
            pair.walls.seconds_waited =
                detail::to_float(detail::wide(pair.walls.seconds_waited) + detail::wide(crowd.planned_dt));
        }
        turn.wants_rays = turn.wants_rays || pair.walls.wanted != 0;
    }
}

/// Makes a pair for each target that has come into his view.
template <class Vec>
void add_newcomers(CrowdState<Vec>& crowd, Turn& turn, std::size_t quota) {
    const ObserverRecord<Vec>& who = crowd.observers[turn.observer];
    const Tuning& tuning = crowd.tunings[who.observer.tuning];
    crowd.broad_phase.find(turn.grid, who.observer, tuning, quota, crowd.frame, [&](std::uint32_t target) {
        if (crowd.stats.over_limit && crowd.pairs.size() >= crowd.max_pairs()) return;
        if (crowd.pairs.find(turn.observer, target) != nullptr) return;
        Pair<Vec> pair{crowd.targets.handle_at(target)};
        detail::look_at(crowd, who, &tuning, pair, who.behind);
        if (pair.walls.answers == Answers::out_of_view) return;
        if (crowd.pairs.size() >= crowd.max_pairs()) {
            crowd.stats.over_limit = true;
            return;
        }
        crowd.pairs.add(turn.observer, pair);
        turn.wants_rays = true;
    });
}

/// From the present positions and the pair's last answers.
template <class Vec>
[[nodiscard]] Sighting sighting_of(const CrowdState<Vec>& crowd, ObserverHandle observer,
                                   TargetHandle target) noexcept {
    if (!crowd.observers.contains(observer) || !crowd.targets.contains(target))
        return unmeasured(Verdict::invalid);
    const Pair<Vec>* found = crowd.find_pair(observer, target);
    const Pair<Vec> pair = found != nullptr ? *found : Pair<Vec>{};
    const ObserverRecord<Vec>& who = crowd.observers[observer.index];
    const TargetRecord<Vec>& whom = crowd.targets[target.index];
    const Glance glanced = detail::glance_at(who, crowd.tunings.find(who.observer.tuning), whom,
                                             pair.awareness.threat.seen, pair.disguise);
    return detail::with_answers(glanced, crowd.senses_of(observer.index).vision, whom.target, pair.walls);
}

/// For a pair in view whose answers have changed since it was looked at.
template <class Vec>
void look_again(const CrowdState<Vec>& crowd, std::size_t observer, Pair<Vec>& pair) noexcept {
    const ObserverRecord<Vec>& who = crowd.observers[observer];
    const TargetRecord<Vec>& whom = crowd.targets[pair.target.index];
    const Glance glanced = detail::glance_at(who, crowd.tunings.find(who.observer.tuning), whom,
                                             pair.awareness.threat.seen, pair.disguise);
    if (glanced.sighting.verdict != Verdict::pending)
        return detail::leave_view(pair, glanced.sighting.verdict);
    detail::weigh(pair, glanced, crowd.senses_of(observer), whom.target);
}

}  // namespace wary::detail
