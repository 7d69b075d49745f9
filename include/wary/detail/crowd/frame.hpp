#pragma once

// One frame of a crowd.
//
//   plan:     late answers -> cameras -> turns -> noises -> start the looks that are due -> hand out rays
//   resolve:  hear sounds -> finish the looks that have their answers -> move the clock on -> step guards
//
// A *turn* checks one observer's view, with no rays. A *look* is geometry and rays for one pair at one
// moment. Between looks a pair *coasts* at its last rate, which never raises an alert.

#include <wary/detail/crowd/cameras.hpp>
#include <wary/detail/crowd/turns.hpp>

namespace wary::detail {

/// Under a budget, this share of sight's rays goes to the looks that have waited longest.
inline constexpr double oldest_share = 0.25;

/// Adds a look for each pair that is due, in order of observer and then of target. The looks before
/// `first_new` are still waiting for answers.
template <class Vec>
void list_looks(CrowdState<Vec>& crowd, std::size_t first_new) {
    const Target<Vec> nobody;
    const double now = crowd.frame_end();
    crowd.batch.resize(crowd.dues.size() + 1);
    std::uint32_t* next = crowd.batch.data();
    std::uint32_t slot = 0;
    for (const double due : crowd.dues) {  // It has no branch, because which are due is as good as random.
        *next = slot++;
        next += due <= now ? 1 : 0;
    }
    const Span<const std::uint32_t> observers(crowd.batch.data(),
                                              static_cast<std::size_t>(next - crowd.batch.data()));
    for (const std::uint32_t observer : observers) {
        const Span<Entry> entries = crowd.entries.of(observer);
        if (!entries.empty()) detail::prefetch(entries[0]);
    }
    for (const std::uint32_t observer : observers) {
        double first_due = never_due;
        for (Entry& entry : crowd.entries.of(observer)) {
            if (entry.due > now || (first_new != 0 && crowd.pairs[entry.pair].is_looking)) {
                first_due = lesser(first_due, entry.due);
                continue;
            }
            detail::prefetch(crowd.pairs[entry.pair]);
            Look<Vec>& look = crowd.looks.emplace_back(
                crowd.observers[observer].eye,
                entry.target != no_index ? crowd.targets[entry.target].target : nobody);
            look.observer = crowd.observers.handle_at(observer);
            look.pair = entry.pair;
            look.due = std::exchange(entry.due, never_due);
        }
        crowd.dues[observer] = first_due;
    }
}

/// Which looks a budget serves first. Lower comes first.
template <class Vec>
int budget_rank(const CrowdState<Vec>& crowd, const Look<Vec>& look) noexcept {
    const Pair<Vec>& pair = crowd.pairs[look.pair];
    if (pair.is_fight()) return 0;
    const double levels = detail::levels_to_next_alert(pair.awareness, crowd.rules_of(look.observer.index));
    if (pair.rate == 0 || pair.awareness.alert == Alert::detected) return 3;
    if (pair.rate * (look.time - pair.stepped_at + timing_slack) >= levels) return 1;
    // A meter that is filling must not lapse behind pairs that may see nothing.
    return 2 * (look.time - look.due) > finite_or_zero(crowd.profile.max_wait_seconds) ? 2 : 3;
}

/// Cuts the new looks' rays down to `allowed`: first the longest waits within their share, and then by rank.
/// It returns how many are left.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE std::size_t fit_budget(CrowdState<Vec>& crowd, std::size_t first_new,
                                               std::size_t allowed) {
    const auto look_at = [&](std::uint64_t key) -> Look<Vec>& {
        return crowd.looks[static_cast<std::uint32_t>(key)];
    };
    const auto grant = [&](Look<Vec>& look) {
        const PointMask wanted = look.cast;
        look.cast = some_points(wanted, crowd.pairs[look.pair].next_probe, allowed);
        allowed -= count_points(look.cast);
        look.is_deferred = look.cast == 0;
        if (look.cast == wanted) return;
        ++crowd.stats.deferred;
        if (!look.is_deferred && !look.is_probe) crowd.pairs[look.pair].wanted = wanted;
    };
    std::vector<std::uint64_t>& order = crowd.order;
    order.clear();
    for (std::size_t i = first_new; i < crowd.looks.size(); ++i) {
        const float waited = to_float(crowd.looks[i].time - crowd.looks[i].due);
        // The longest wait sorts first, and the top two bits are left for the rank.
        if (crowd.looks[i].cast != 0)
            order.push_back(std::uint64_t{~bit_cast<std::uint32_t>(waited) >> 2U} << 32U | i);
    }
    std::sort(order.begin(), order.end());

    // A small budget's share is less than a ray, so it is rounded up in some frames only.
    const double share = static_cast<double>(allowed) * oldest_share + (crowd.frame / 2 % 4) * oldest_share;
    const std::size_t for_the_rest = allowed - lesser(static_cast<std::size_t>(share), allowed);
    auto rest = order.begin();
    for (; rest != order.end() && allowed > for_the_rest; ++rest) grant(look_at(*rest));
    for (auto key = rest; key != order.end(); ++key) {
        *key |= static_cast<std::uint64_t>(detail::budget_rank(crowd, look_at(*key))) << 62U;
    }
    std::sort(rest, order.end());
    for (; rest != order.end(); ++rest) grant(look_at(*rest));
    return allowed;
}

/// Sight and sound can each count on half of a budget, and either may use what the other leaves.
template <class Vec>
void hand_out_rays(CrowdState<Vec>& crowd, std::size_t first_new) {
    std::size_t for_sounds = crowd.sounds.size();
    if (const std::size_t budget = crowd.profile.ray_budget; budget != 0) {
        const auto waits = [](const PendingSound<Vec>& sound) { return sound.ticket == 0; };
        const auto waiting =
            static_cast<std::size_t>(std::count_if(crowd.sounds.begin(), crowd.sounds.end(), waits));
        const std::size_t odd_ray = crowd.frame % 2 * (budget % 2);  // The two have it in turn.
        for_sounds = lesser(waiting, budget / 2 + odd_ray);
        for_sounds += detail::fit_budget(crowd, first_new, budget - for_sounds);
    }
    for (std::size_t i = first_new; i < crowd.looks.size(); ++i) {
        Look<Vec>& look = crowd.looks[i];
        look.first_ticket = crowd.next_ticket;
        for (std::size_t point = 0; look.cast >> point != 0; ++point) {
            if (has_point(look.cast, point)) crowd.hand_out(detail::ray_to_point(look.eye, look.body, point));
        }
    }
    detail::cast_sounds(crowd, for_sounds);
    crowd.stats.rays = crowd.requests.items.size();
}

/// Whether a look no longer says anything of its pair, because of what happened while its rays were out.
template <class Vec>
bool is_void(const CrowdState<Vec>& crowd, const Look<Vec>& look) noexcept {
    const std::uint32_t observer = look.observer.index;
    if (!look.is_in_view()) return false;
    // New tuning may have brought it into view, with no rays.
    if (crowd.pairs[look.pair].points != look.glanced.needs_ray) return true;
    if (look.time == crowd.frame_end() && crowd.planned_dt > 0) return crowd.watches[observer].unconscious;
    const Vec& eye = crowd.observers[observer].eye.position;
    const Vec& place = crowd.targets[look.target.index].target.position;
    const double jump =
        largest_component(detail::offset(look.body.position, place) - detail::offset(look.eye.position, eye));
    return !crowd.is_watching(observer, look.target.index) ||
           jump > teleport_share * crowd.tuning_of(observer).range;
}

/// Puts a look's answers in its pair. It returns false for a probe that disagrees with the rest of the body,
/// which then gets a whole look in the next frame.
template <class Vec>
bool take_answers(Pair<Vec>& pair, const Look<Vec>& look, const PendingRay* ray) noexcept {
    bool differs = false;
    pair.was_clear = (look.glanced.at_eye & look.glanced.in_view) != 0;
    for (std::size_t point = 0; look.cast >> point != 0; ++point) {
        if (!has_point(look.cast, point)) continue;
        const float occlusion = ray++->answer.occlusion;
        differs = differs || occlusion != pair.occlusions[point];
        pair.occlusions[point] = occlusion;
        pair.was_clear = pair.was_clear || (occlusion < 1 && has_point(look.glanced.in_view, point));
    }
    if (look.cast != pair.points) {  // The next probe or part goes on from where this one stopped.
        for (PointMask left = look.cast; left != 0;
             pair.next_probe = (pair.next_probe + 1U) % max_body_points) {
            left = without(left, point_bit(pair.next_probe));
        }
    }
    pair.wanted = look.is_probe && differs ? pair.points : without(pair.wanted, look.cast);
    return !(look.is_probe && differs);
}

/// A job's part of ending a look. One that has no result leaves its pair due.
template <class Vec>
void finish_look(CrowdState<Vec>& crowd, Look<Vec>& look, bool starts_frame) noexcept {
    const double max_wait = finite_or_zero(crowd.profile.max_wait_seconds);
    const Span<PendingRay> rays(look.cast != 0 ? crowd.find_ray(look.first_ticket) : nullptr,
                                count_points(look.cast));
    bool is_answered = true;
    for (const PendingRay& ray : rays) is_answered = is_answered && ray.is_answered;
    const bool is_lost = starts_frame && (crowd.was_loaded || crowd.clock - look.time > max_wait);
    const bool has_pair = crowd.contains(look.observer, look.target);
    if (has_pair && !is_answered && !is_lost) return;
    look.has_ended = true;
    for (PendingRay& ray : rays) ray.is_closed = true;
    if (!has_pair) return;

    Pair<Vec>& pair = crowd.pairs[look.pair];
    pair.is_looking = false;
    if (is_answered && !look.is_deferred && !detail::is_void(crowd, look) &&
        detail::take_answers(pair, look, rays.data())) {
        detail::take_in_look(crowd, look);
    } else {
        pair.was_clear = false;
        if (crowd.clock - look.due > max_wait) {  // The target counts as unseen until a look succeeds.
            const AwarenessProfile& rules = crowd.rules_of(look.observer.index);
            look.events[0] = pair.coast(rules, look.due + max_wait);
            pair.rate = 0;
            look.events[1] = pair.coast(rules, crowd.frame_end());
        }
    }
}

/// Ends the sounds and looks that have their answers or have waited too long, and queues their events.
template <class Vec>
void take_all_answers(CrowdState<Vec>& crowd, const AnyJobs& jobs, bool starts_frame) {
    if (!crowd.sounds.empty()) detail::finish_sounds(crowd, starts_frame);
    detail::run_jobs(jobs, crowd.looks.size(), [&crowd, starts_frame](std::size_t i) {
        detail::finish_look(crowd, crowd.looks[i], starts_frame);
    });
    crowd.batch.clear();
    detail::erase_where(crowd.looks, [&](const Look<Vec>& look) {
        if (!look.has_ended || !crowd.contains(look.observer, look.target)) return look.has_ended;
        const std::uint32_t observer = look.observer.index;
        for (const AwarenessEvents& events : look.events)
            crowd.queue(look.observer, crowd.pairs[look.pair], events);
        Entry& entry = *crowd.entries.find(observer, look.target.index);
        entry.due = lesser(entry.due, look.due);
        crowd.dues[observer] = lesser(crowd.dues[observer], entry.due);
        if (!look.leaves_nothing) return true;
        entry.pair = no_index;  // One pass below erases all of an observer's.
        crowd.pairs.erase(look.pair);
        if (crowd.batch.empty() || crowd.batch.back() != observer) crowd.batch.push_back(observer);
        return true;
    });
    for (const std::uint32_t observer : crowd.batch) {
        crowd.entries.erase_if(observer, [](const Entry& entry) { return entry.pair == no_index; });
    }
    detail::erase_where(crowd.rays, [](const PendingRay& ray) { return ray.is_closed; });
}

/// Takes the clock back to 0, and every time with it.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE void wind_back(CrowdState<Vec>& crowd) noexcept {
    const double by = std::exchange(crowd.clock, 0);
    const auto wind = [by](auto&... times) { ((times -= by), ...); };
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        wind(crowd.dues[i], crowd.watches[i].turn_at);
        for (Entry& entry : crowd.entries.of(i)) {
            wind(entry.due, crowd.pairs[entry.pair].looked_at, crowd.pairs[entry.pair].stepped_at);
        }
    }
    for (Look<Vec>& look : crowd.looks) wind(look.planned_at, look.time, look.changed_at, look.due);
    for (PendingSound<Vec>& sound : crowd.sounds) wind(sound.made_at);
}

template <class Vec>
void resolve_frame(CrowdState<Vec>& crowd, const AnyJobs& jobs) {
    detail::forget_removed_targets(crowd);
    if (crowd.planned_dt == 0) return;
    detail::take_all_answers(crowd, jobs, false);
    const float dt = std::exchange(crowd.planned_dt, 0.f);
    crowd.clock += wide(dt);
    if (!crowd.cameras.held.empty()) detail::raise_alarms(crowd, dt);
    if (!crowd.guards.held.empty()) detail::step_guards(crowd, dt);
    if (crowd.clock >= latest_clock) detail::wind_back(crowd);
}

template <class Vec>
void plan_frame(CrowdState<Vec>& crowd, float dt, const AnyJobs& jobs) {
    crowd.stats = {};
    if (!crowd.looks.empty() || !crowd.sounds.empty()) detail::take_all_answers(crowd, jobs, true);
    crowd.was_loaded = false;
    crowd.planned_dt = dt;
    ++crowd.frame;
    if (!crowd.cameras.held.empty()) detail::aim_cameras(crowd, dt);
    detail::take_turns(crowd, jobs);
    crowd.last_noises.clear();
    if (!crowd.noises.empty()) detail::spread_noises(crowd);
    const std::size_t first_new = crowd.looks.size();
    detail::list_looks(crowd, first_new);
    detail::run_jobs(jobs, crowd.looks.size() - first_new, [&crowd, first_new](std::size_t i) {
        detail::start_look(crowd, crowd.looks[first_new + i]);
    });
    detail::hand_out_rays(crowd, first_new);
}

/// For when the tuning or the members' copies have changed under the looks that are out.
template <class Vec>
void renew_glances(CrowdState<Vec>& crowd) noexcept {
    for (Look<Vec>& look : crowd.looks) detail::take_glance(crowd, look);
}

template <class Vec>
void shift_crowd(CrowdState<Vec>& crowd, const Vec& by) noexcept {
    const auto shift = [&](auto&... places) { ((places = detail::shifted(places, by)), ...); };
    crowd.targets.for_each(
        [&](std::uint32_t /*index*/, TargetRecord<Vec>& record) { shift(record.target.position); });
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        if (crowd.observers.is_live(i)) shift(crowd.observers[i].eye.position);
        for (const Entry& entry : crowd.entries.of(i)) {
            Awareness<Vec>& awareness = crowd.pairs[entry.pair].awareness;
            awareness = wary::shift_origin(awareness, by);
        }
    }
    for (Look<Vec>& look : crowd.looks) shift(look.eye.position, look.body.position);
    crowd.guards.for_each([&](std::uint32_t /*slot*/, GuardRecord<Vec>& guard) {
        guard.melee = wary::shift_origin(guard.melee, by);
        if (guard.new_feet) shift(*guard.new_feet);
        for (Waypoint<Vec>& waypoint : guard.route) shift(waypoint.position);
        for (Vec& point : guard.search_points) shift(point);
        for (Command<Vec>& command : guard.queued) shift(command.position);
    });
    for (Command<Vec>& command : crowd.commands.items) shift(command.position);
    for (MadeNoise<Vec>& made : crowd.last_noises) shift(made.noise.position);
    for (MadeNoise<Vec>& made : crowd.noises) shift(made.noise.position);
    for (PendingSound<Vec>& sound : crowd.sounds) shift(sound.noise.position, sound.ear);
    for (RayRequest<Vec>& request : crowd.requests.items) {
        Ray<Vec> ray = request.ray;
        shift(ray.from, ray.to);
        // No query is given a ray with no length.
        if (!detail::coincide(ray.from, ray.to)) request.ray = ray;
    }
    detail::renew_glances(crowd);
}

}  // namespace wary::detail
