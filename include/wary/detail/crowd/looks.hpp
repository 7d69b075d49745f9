#pragma once

// One look of one pair: the geometry, the choice of rays, one long step over the gap since the last look, and
// the time of the next.

#include <wary/detail/crowd/news.hpp>

namespace wary::detail {

/// A change of brightness by more than this factor gets a look at the next turn.
inline constexpr float light_step = 1.25f;

/// So does coming nearer by this share of the observer's range.
inline constexpr double approach_share = 0.1;

/// Two members that move against each other by this share of the observer's range have teleported.
inline constexpr double teleport_share = 0.25;

/// Levels a second, times the level. A mistake costs more near a full meter, so it counts as moving faster.
inline constexpr double urgency = 0.3;

/// A probe casts at so many of a body's points that all have a ray within this many looks.
inline constexpr int looks_for_a_body = 3;

/// Seconds. A look comes this much before a moment that was worked out, which rounding may have put too late.
inline constexpr double timing_slack = 1e-6;

template <class Vec>
float brightness_of(const Eye<Vec>& eye, const Target<Vec>& target) noexcept {
    float product = 1;
    detail::for_each_factor(eye, target, 1,
                            [&](auto /*field*/, float value, auto /*name*/) { product *= value; });
    return is_finite(product) ? product : 0;
}

inline bool light_has_changed(float before, float now) noexcept {
    return now > before * light_step || before > now * light_step;
}

/// Whether only a wall could hide the target now.
template <class Vec>
WARY_DETAIL_OUT_OF_LINE bool is_in_view(const CrowdState<Vec>& crowd, std::uint32_t observer,
                                        std::uint32_t target) noexcept {
    if (!crowd.is_watching(observer, target)) return false;
    const Entry* entry = crowd.entries.find(observer, target);
    const Pair<Vec>* pair = entry != nullptr ? &crowd.pairs[entry->pair] : nullptr;
    const Senses& senses = crowd.tuning_of(observer).guard.senses;
    const Target<Vec>& body = crowd.targets[target].target;
    if (pair != nullptr && detail::is_done_with(pair->awareness, senses.awareness, body.kind)) return false;
    const Glance glanced =
        detail::glance(crowd.observers[observer].eye, senses.vision, body,
                       pair != nullptr && pair->awareness.threat.seen, pair != nullptr ? pair->disguise : 1);
    return glanced.sighting.verdict == Verdict::pending;
}

template <class Vec>
void take_glance(const CrowdState<Vec>& crowd, Look<Vec>& look) noexcept {
    const Vision& vision = crowd.tunings[look.tuning].guard.senses.vision;
    if (!look.is_watched) return;
    // It is built in its place, because a copy of fields that were just written is slow.
    new (&look.glanced) Glance(detail::glance(look.eye, vision, look.body, look.was_seen, look.disguise));
    look.brightness = detail::brightness_of(look.eye, look.body);
}

/// The occlusion that all the body's points had at their last rays, or -1 if they differed.
template <class Vec>
float even_occlusion(const Pair<Vec>& pair) noexcept {
    float least = 1;
    float most = 0;
    for (std::size_t i = 0; pair.points >> i != 0; ++i) {
        least = lesser(least, has_point(pair.points, i) ? pair.occlusions[i] : 1);
        most = greater(most, has_point(pair.points, i) ? pair.occlusions[i] : 0);
    }
    return least == most ? least : -1;
}

/// The first `count` of some points, going round the body from `start`.
inline PointMask some_points(PointMask points, std::size_t start, std::size_t count) noexcept {
    PointMask chosen = 0;
    for (std::size_t i = start; count > 0 && chosen != points; ++i) {
        if (!has_point(points, i % max_body_points)) continue;
        chosen |= point_bit(i % max_body_points);
        --count;
    }
    return chosen;
}

/// A body that was evenly covered gets a probe: a few of its points in turn, which stand for the rest.
template <class Vec>
void choose_points(const CrowdProfile& profile, Pair<Vec>& pair, Look<Vec>& look) noexcept {
    const PointMask body = look.glanced.needs_ray;
    if (pair.points != body) {
        pair.points = pair.wanted = body;
        pair.occlusions.fill(1);
    }
    look.cast = pair.wanted != 0 ? pair.wanted : body;
    const bool is_one_point = (body & (body - 1)) == 0;
    if (is_one_point || pair.wanted != 0 || pair.is_fight() || look.glanced.at_eye != 0) return;
    if (finite_or_zero(profile.max_age_seconds) * finite_or_zero(profile.tolerance) == 0) return;
    if (detail::even_occlusion(pair) < 0) return;
    const auto count =
        static_cast<std::size_t>((count_points(body) + looks_for_a_body - 1) / looks_for_a_body);
    look.cast = some_points(look.glanced.in_view, pair.next_probe, count);
    look.is_probe = true;
}

/// Fills in a look that is due, up to the points that it wants rays for.
template <class Vec>
void start_look(CrowdState<Vec>& crowd, Look<Vec>& look) noexcept {
    const std::uint32_t observer = look.observer.index;
    Pair<Vec>& pair = crowd.pairs[look.pair];
    pair.is_looking = true;
    look.target = pair.target;
    look.planned_at = crowd.clock;
    look.time = crowd.frame_end();
    if (!pair.target) return;
    look.light_sum = crowd.targets[pair.target.index].light_sum;
    look.was_seen = pair.awareness.threat.seen;
    look.disguise = pair.disguise;
    look.tuning = crowd.watches[observer].tuning;
    look.is_watched = crowd.is_watching(observer, pair.target.index) &&
                      !detail::is_done_with(pair.awareness, crowd.rules_of(observer), look.body.kind);
    detail::take_glance(crowd, look);
    if (look.is_in_view()) detail::choose_points(crowd.profile, pair, look);

    // A change of cover came at some time since the last look, and one of view or light since the last turn.
    // A sweep shows its change in this very frame.
    const Watch& watch = crowd.watches[observer];
    double since = pair.looked_at;
    if (look.is_in_view() != pair.in_view || light_has_changed(pair.brightness, look.brightness)) {
        const double last_turn = watch.turn_at == look.time ? watch.turn_before : watch.turn_at;
        since = is_sweeping(look.eye.sweep) ? crowd.clock : greater(since, last_turn);
    }
    look.changed_at = (since + crowd.clock) / 2;
}

/// What the meter gets from a glance and each point's last answer. With no walls it would get `open`.
template <class Vec>
MeterInput input_behind_cover(const Senses& senses, const Pair<Vec>& pair, const Look<Vec>& look,
                              const MeterInput& open) noexcept {
    const float occlusion = look.glanced.at_eye == 0 ? detail::even_occlusion(pair) : -1;
    if (occlusion == 0) return open;
    if (occlusion == 1) return {Verdict::blocked};
    const auto transmission_of = [&](std::size_t point) { return 1 - wide(pair.occlusions[point]); };
    return meter_input_of(senses.awareness.threat,
                          detail::see_through(look.glanced, senses.vision, look.body, transmission_of));
}

/// The mean rate over a gap in which the target was seen throughout, `old_share` of it at the old rate. Under
/// a light that only flickers, both rates are scaled to the target's mean brightness.
template <class Vec>
double mean_rate(const Pair<Vec>& pair, const Look<Vec>& look, double new_rate, double old_share) noexcept {
    const double seconds = greater(look.time - pair.looked_at, 1e-9);
    const float mean = to_float(wide(look.eye.sensitivity) * (look.light_sum - pair.light_sum) / seconds);
    if (!(mean > 0) || light_has_changed(mean, pair.brightness) || light_has_changed(mean, look.brightness) ||
        light_has_changed(pair.brightness, look.brightness)) {
        return lerp(new_rate, pair.rate, old_share);
    }
    return wide(mean) * lerp(new_rate / wide(look.brightness), pair.rate / wide(pair.brightness), old_share);
}

/// Steps a pair on to `now`: at its old rate until the change that the look has found, and then at the new.
template <class Vec>
void step_over_gap(Pair<Vec>& pair, Look<Vec>& look, const AwarenessProfile& rules, MeterInput input,
                   double now, double tolerance) noexcept {
    const double new_rate = input.rate;
    double change = look.changed_at;
    // The guess at when the rate rose may add no more than the tolerance to the meter.
    if ((new_rate - pair.rate) * (look.planned_at - change) > tolerance)
        change = look.planned_at - tolerance / (new_rate - pair.rate);
    change = lesser(change, now);
    if ((new_rate > 0) != (pair.rate > 0)) {
        look.events[0] = pair.coast(rules, change);
    } else if (new_rate > 0 && change > pair.stepped_at) {
        input.rate =
            detail::mean_rate(pair, look, new_rate, (change - pair.stepped_at) / (now - pair.stepped_at));
    }

    const Target<Vec>& body = look.body;
    const auto sight = [&] {
        return detail::memory_of_sight(body.position, body.velocity, body.id, greater(now - look.time, 0.0),
                                       body.kind, body.radius);
    };
    if (new_rate > 0) detail::note_distance(pair.awareness.pursuit, look.glanced.sighting.distance);
    // News may have brought the pair up to a late look, which must count all the same.
    const double gap = now > pair.stepped_at ? now - pair.stepped_at : 1e-9;
    detail::step_awareness(pair.awareness, look.events[1], rules, input, sight, gap);
    pair.stepped_at = now;
    pair.rate = new_rate;
}

/// When time alone will next do something to a pair whose target is unseen.
template <class Vec>
double next_timer(const Pair<Vec>& pair, const AwarenessProfile& rules) noexcept {
    if (pair.rate > 0 || detail::is_blank(pair.awareness)) return never_due;
    return pair.stepped_at + detail::quiet_seconds(pair.awareness, rules) - timing_slack;
}

/// When a pair that is in view needs its next rays: at their greatest age, when the meter could have moved by
/// the tolerance, or when the alert would rise. `open_rate` is the pair's rate with no walls.
template <class Vec>
double next_rays(const Pair<Vec>& pair, const CrowdProfile& profile, const AwarenessProfile& rules,
                 double open_rate) noexcept {
    const Awareness<Vec>& state = pair.awareness;
    const double level = wide(state.threat.level);
    const double speed = level == 1 ? 1 / greater(finite_or_zero(rules.threat.drain_seconds), 1e-9)
                                    : detail::alarmed_rate(state, rules, open_rate) + urgency * level;
    const double rest = lesser(finite_or_zero(profile.max_age_seconds),
                               finite_or_zero(profile.tolerance) / greater(speed, 1e-30));
    double due = pair.looked_at + rest;
    const double rate = detail::alarmed_rate(state, rules, pair.rate);
    const double levels = detail::levels_to_next_alert(state, rules);
    if (rate > 0 && levels < rate * rest) due = lesser(due, pair.stepped_at + levels / rate);
    return due - timing_slack;
}

/// Steps a pair whose answers have come, and sets the time of its next look.
template <class Vec>
void take_in_look(CrowdState<Vec>& crowd, Look<Vec>& look) noexcept {
    Pair<Vec>& pair = crowd.pairs[look.pair];
    const CrowdProfile& profile = crowd.profile;
    const Tuning& tuning = crowd.tuning_of(look.observer.index);
    const AwarenessProfile& rules = tuning.guard.senses.awareness;
    const Sighting& sighting = look.glanced.sighting;
    MeterInput open{};
    MeterInput input{Verdict::blocked};
    pair.in_view = look.is_in_view();
    View& view = crowd.entries.find(look.observer.index, look.target.index)->view;
    if (pair.in_view) {
        open = meter_input_at(sighting.exposure, fastest_zone(rules.threat, sighting).rate, true);
        // Older answers may keep a target in sight, but only a new one brings it into sight.
        if (pair.was_clear || pair.rate > 0)
            input = detail::input_behind_cover(tuning.guard.senses, pair, look, open);
        input.fresh = pair.was_clear;
        view = {true, !(look.brightness * look.disguise > tuning.faint_exposure * light_step),
                to_float(wide(sighting.distance) - approach_share * tuning.range), look.brightness};
    } else {
        pair.points = pair.wanted = 0;
        view = {};
    }
    const double now = crowd.frame_end();
    detail::step_over_gap(pair, look, rules, input, now, finite_or_zero(profile.tolerance));
    pair.target_id = look.body.id;
    pair.kind = look.body.kind;
    pair.looked_at = look.time;
    pair.brightness = look.brightness;
    pair.light_sum = look.light_sum;
    look.leaves_nothing = !pair.in_view && pair.knows_nothing();

    // A sweep may show a target for only a part of a frame, so its rate says nothing of the next frame's.
    const bool is_swept = pair.rate > 0 && is_sweeping(look.eye.sweep);
    const bool never_waits =
        finite_or_zero(profile.notice_seconds) + finite_or_zero(profile.max_age_seconds) == 0;
    look.due = now;
    if (pair.is_fight() || pair.wanted != 0 || is_swept || never_waits) return;
    const double for_rays = pair.in_view ? detail::next_rays(pair, profile, rules, open.rate) : never_due;
    look.due = greater(lesser(for_rays, detail::next_timer(pair, rules)), now);
}

}  // namespace wary::detail
