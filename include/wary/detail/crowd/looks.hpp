#pragma once

// Sight without rays: the rules of `look`, with each pair's last answers in place of the query.

#include <wary/detail/crowd/schedule.hpp>
#include <wary/detail/crowd/state.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace wary::detail {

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
void leave_view(Pair<Vec>& pair) noexcept {
    pair.verdict = Verdict::out_of_view;
    pair.rate = 0;
    if (pair.is_in_view()) detail::start_over(pair.walls, Answers::out_of_view);
    pair.walls.wanted = pair.confirmed.is_behind && pair.walls.out == 0 ? 1 : 0;
}

template <class Vec>
[[nodiscard]] Glance glance_at(const CrowdState<Vec>& crowd, const Pair<Vec>& pair) noexcept {
    const ObserverRecord<Vec>& who = crowd.observers[pair.observer];
    const Tuning* tuning = crowd.tunings.find(who.observer.tuning);
    const TargetRecord<Vec>& whom = crowd.targets[pair.target.index];
    if (tuning == nullptr) return {{}, unmeasured(Verdict::invalid)};
    if (!who.watches(whom.teams, whom.id())) return {{}, unmeasured(Verdict::ignored)};
    return detail::glance(who.observer.eye, tuning->senses.vision, whom.target, pair.awareness.threat.seen,
                          pair.disguise);
}

/// Whether rays could make any difference. They cannot to evidence that he has discovered.
template <class Vec>
[[nodiscard]] bool needs_rays(const CrowdState<Vec>& crowd, const Pair<Vec>& pair,
                              const Glance& glanced) noexcept {
    return glanced.sighting.verdict == Verdict::pending &&
           !detail::is_done_with(pair.awareness, crowd.senses_of(pair.observer).awareness,
                                 crowd.targets[pair.target.index].target.kind);
}

/// Looks at the target of a pair that was in view, or has just come into it, and decides on its rays.
template <class Vec>
void look_at(const CrowdState<Vec>& crowd, Pair<Vec>& pair, double dt) noexcept {
    const Glance glanced = detail::glance_at(crowd, pair);
    if (!detail::needs_rays(crowd, pair, glanced)) {
        detail::grow_older(pair, dt);
        detail::leave_view(pair);
        return;
    }
    const Observer<Vec>& observer = crowd.observers[pair.observer].observer;
    const Tuning& tuning = crowd.tunings[observer.tuning];
    const Target<Vec>& target = crowd.targets[pair.target.index].target;
    Walls<Vec>& walls = pair.walls;
    const double limit = detail::wide(crowd.profile.teleport_share) * wide(tuning.range);
    const Wide travel = detail::offset(walls.eye, observer.eye.position);
    const bool has_jumped =
        walls.first_ticket != 0 &&
        detail::largest_component(detail::offset(walls.position, target.position) - travel) > limit;
    const bool has_new_body = walls.points != 0 && walls.points != glanced.needs_ray;
    if (!pair.is_in_view() || has_jumped || has_new_body) detail::start_over(walls, Answers::awaited);
    walls.points = glanced.needs_ray;
    pair.target_id = target.id;
    detail::weigh(pair, glanced, tuning.senses, target);
    detail::grow_older(pair, dt);
    if (glanced.at_eye != 0) {
        walls.fresh = true;
        detail::confirm(pair.confirmed, target.position, target.velocity, Vec(0), 0);
    }
    detail::schedule_rays(pair, target, crowd.profile, tuning.senses.awareness, dt,
                          largest_component(travel) > limit);
}

/// A job's part of the plan, for a pair that is due. True if it wants rays, or has left the view.
template <class Vec>
[[nodiscard]] bool plan_pair(const CrowdState<Vec>& crowd, Pair<Vec>& pair, double dt) noexcept {
    crowd.catch_up(pair);
    const bool was_in_view = pair.is_in_view();
    if (detail::is_wholly_hidden(pair) && detail::seconds_to_next_ray(pair, crowd.profile) > dt) {
        detail::grow_older(pair, dt);
    } else if (was_in_view || (pair.awareness.threat.seen && pair.target)) {
        detail::look_at(crowd, pair, dt);
    } else if (pair.confirmed.is_behind || pair.is_waiting()) {
        detail::grow_older(pair, dt);
        detail::leave_view(pair);
    }
    if (pair.is_waiting()) {
        pair.walls.seconds_waited = detail::to_float(detail::wide(pair.walls.seconds_waited) + dt);
    }
    return pair.walls.wanted != 0 || was_in_view != pair.is_in_view();
}

/// For a pair in view whose answers have changed since it was looked at.
template <class Vec>
void look_again(CrowdState<Vec>& crowd, Pair<Vec>& pair) noexcept {
    const Glance glanced = detail::glance_at(crowd, pair);
    if (detail::needs_rays(crowd, pair, glanced)) {
        detail::weigh(pair, glanced, crowd.senses_of(pair.observer), crowd.targets[pair.target.index].target);
    } else {
        detail::leave_view(pair);
        crowd.note_out_of_view(pair);
    }
}

/// For a target that the broad phase could not rule out. A job may ask this, for its own observer.
template <class Vec>
[[nodiscard]] WARY_DETAIL_OUT_OF_LINE bool has_come_into_view(CrowdState<Vec>& crowd, std::uint32_t observer,
                                                              std::uint32_t target) noexcept {
    const std::uint32_t index = crowd.pairs.find(observer, target);
    if (index != no_index && crowd.pairs[index].is_in_view()) {
        for (std::uint32_t& place : crowd.observers[observer].in_view) {
            if (place == no_index) place = target;
            if (place == target) break;
        }
        return false;
    }
    const auto is_in_view = [&](const Pair<Vec>& pair) {
        return detail::needs_rays(crowd, pair, detail::glance_at(crowd, pair));
    };
    return index != no_index ? is_in_view(crowd.pairs[index])
                             : is_in_view({observer, crowd.targets.handle_at(target)});
}

/// Starts a pair looking, for each target that has come into his view.
template <class Vec>
void add_newcomers(CrowdState<Vec>& crowd, std::uint32_t observer, std::size_t quota) {
    const ObserverRecord<Vec>& who = crowd.observers[observer];
    crowd.broad_phase.find(who, crowd.tunings[who.observer.tuning], quota, [&](std::uint32_t target) {
        const bool is_full = crowd.stats.over_limit && crowd.pairs.size() >= crowd.max_pairs();
        if ((is_full && crowd.pairs.find(observer, target) == no_index) ||
            !detail::has_come_into_view(crowd, observer, target)) {
            return;
        }
        Pair<Vec>* pair =
            crowd.find_or_add_pair(crowd.observers.handle_at(observer), crowd.targets.handle_at(target));
        if (pair == nullptr) return;
        if (!pair->confirmed.is_behind) pair->confirmed = {};
        detail::start_over(pair->walls, Answers::awaited);
        // If observers take turns, he came at some time since the last one.
        pair->walls.changed =
            crowd.profile.notice_seconds > 0 && !detail::is_sweeping(who.observer.eye.sweep);
        if (pair->walls.changed) {
            pair->walls.age = detail::to_float(detail::greater(
                detail::wide(crowd.profile.notice_seconds) - detail::wide(crowd.planned_dt), 0.0));
        }
    });
}

}  // namespace wary::detail
