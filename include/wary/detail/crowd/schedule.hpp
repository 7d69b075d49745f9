#pragma once

// When a pair wants rays, and what their answers tell it.

#include <wary/detail/crowd/pair.hpp>

#include <cstddef>
#include <cstdint>

namespace wary::detail {

[[nodiscard]] constexpr bool has_point(PointMask points, std::size_t point) noexcept {
    return (points & point_bit(point)) != 0;
}

[[nodiscard]] constexpr std::uint8_t count_points(PointMask points) noexcept {
    std::uint8_t count = 0;
    for (unsigned left = points; left != 0; left &= left - 1) ++count;
    return count;
}

template <class Vec>
[[nodiscard]] Vec offset_of(const Target<Vec>& target, std::size_t point) noexcept {
    return point < target.points.size() ? target.points[point].offset : Vec(0);
}

/// Forgets all answers, and ignores those that are still to come.
template <class Vec>
void start_over(Walls<Vec>& walls, Answers answers) noexcept {
    walls = {};
    walls.answers = answers;
}

/// Levels a second, from the rate before the alarm is counted. It errs toward more.
template <class Vec>
[[nodiscard]] double with_alarm(double rate, const Awareness<Vec>& state,
                                const AwarenessProfile& profile) noexcept {
    return state.alarm_seconds > 0 ? rate * alarm_factor(profile) : rate;
}

/// Whether the meter's rising so far could detect the target. Only a fresh clear ray may let it.
template <class Vec>
[[nodiscard]] bool could_detect(const Awareness<Vec>& state, const AwarenessProfile& profile,
                                double gain) noexcept {
    if (state.alert == Alert::detected && state.threat.detected) return false;
    return gain + 1e-6 >= detail::headroom(state, profile);
}

/// Whether all the body's points had the same answer.
template <class Vec>
[[nodiscard]] bool is_evenly_covered(const Walls<Vec>& walls) noexcept {
    float least = 1;
    float most = 0;
    for (std::size_t i = 0; walls.points >> i != 0; ++i) {
        if (!detail::has_point(walls.points, i)) continue;
        least = detail::lesser(least, walls.transmissions[i]);
        most = detail::greater(most, walls.transmissions[i]);
    }
    return least >= most;
}

/// For a body that was all clear or all hidden: its points in turn, and with that one, any point that has
/// moved far more than it since its own last ray, as a head does that leans out.
template <class Vec>
[[nodiscard]] PointMask choose_probe(Walls<Vec>& walls, const Target<Vec>& target) noexcept {
    if (detail::count_points(walls.points) <= 1) return walls.points;
    std::size_t turn = walls.next_point;
    while (!detail::has_point(walls.points, turn)) turn = (turn + 1) % max_body_points;
    walls.next_point = static_cast<std::uint8_t>((turn + 1) % max_body_points);

    const auto moved = [&](std::size_t i) {
        return detail::largest_component(detail::offset(walls.offsets[i], detail::offset_of(target, i)));
    };
    double size = 0;
    for (const BodyPoint<Vec>& point : target.points) {
        size = detail::greater(size, detail::largest_component(detail::widen(point.offset)));
    }
    double farthest = detail::greater(3 * moved(turn), size / 3);
    std::size_t leaning = turn;
    for (std::size_t i = 0; i < target.points.size(); ++i) {
        if (!detail::has_point(walls.points, i) || moved(i) <= farthest) continue;
        farthest = moved(i);
        leaning = i;
    }
    return point_bit(turn) | point_bit(leaning);
}

template <class Vec>
void grow_older(Pair<Vec>& pair, double seconds) noexcept {
    pair.confirmed.age += seconds;
    if (!pair.is_in_view()) return;
    pair.walls.age = detail::to_float(detail::wide(pair.walls.age) + seconds);
    pair.walls.drift = static_cast<float>(
        detail::lesser(detail::wide(pair.walls.drift) + detail::wide(pair.open_rate) * seconds, 1.0));
}

/// Until the last rays are too old, or the meter could have moved by the tolerance.
template <class Vec>
[[nodiscard]] double seconds_to_next_ray(const Pair<Vec>& pair, const CrowdProfile& profile) noexcept {
    return detail::lesser(wide(profile.max_age_seconds) - detail::wide(pair.walls.age),
                          (wide(profile.tolerance) - detail::wide(pair.walls.drift)) /
                              detail::greater(detail::wide(pair.open_rate), 1e-30));
}

template <class Vec>
[[nodiscard]] bool is_ray_due(const Walls<Vec>& walls, const CrowdProfile& profile) noexcept {
    return walls.drift >= profile.tolerance || walls.age >= profile.max_age_seconds;
}

/// Behind a wall and out of view come to the same, so such a pair need not look until its next ray.
template <class Vec>
[[nodiscard]] bool is_wholly_hidden(const Pair<Vec>& pair) noexcept {
    return pair.verdict == Verdict::blocked && pair.walls.answers == Answers::known &&
           pair.walls.clear == 0 && !pair.is_waiting();
}

/// For a pair in view, in a frame of `seconds`. A change of light or pose needs no ray of its own:
/// it changes the rate, and the rate decides when the next one is due.
template <class Vec>
void schedule_rays(Pair<Vec>& pair, const Target<Vec>& target, const CrowdProfile& profile,
                   const AwarenessProfile& awareness, double seconds, bool has_travelled) noexcept {
    Walls<Vec>& walls = pair.walls;
    if (walls.out != 0) return;

    const bool may_detect =
        pair.verdict == Verdict::seen &&
        detail::could_detect(pair.awareness, awareness,
                             detail::with_alarm(pair.rate, pair.awareness, awareness) * seconds);
    const bool is_due = has_travelled || detail::is_ray_due(walls, profile);
    const bool wants_first = walls.answers != Answers::known && walls.wanted == 0;
    if (may_detect || wants_first) {
        walls.wanted = walls.points;
        walls.probing = false;
    } else if (is_due && walls.wanted == 0) {
        const bool may_probe =
            profile.max_age_seconds > 0 && profile.tolerance > 0 && detail::is_evenly_covered(walls);
        walls.wanted = may_probe ? detail::choose_probe(walls, target) : walls.points;
        walls.probing = walls.wanted != walls.points;
    }
    walls.urgent =
        walls.wanted != 0 &&
        (may_detect || (pair.verdict != Verdict::seen &&
                        detail::could_detect(pair.awareness, awareness, detail::wide(walls.drift))));
}

template <class Vec>
void confirm(Confirmed<Vec>& confirmed, const Vec& position, const Vec& velocity, const Vec& offset,
             double age) noexcept {
    confirmed.position = position;
    confirmed.velocity = detail::all_finite(velocity) ? velocity : Vec(0);
    confirmed.offset = offset;
    confirmed.age = age;
}

/// Takes the answer to one of the pair's rays. True when that could change what he sees.
template <class Vec>
bool take_answer(Pair<Vec>& pair, std::size_t point, float occlusion, double ahead) noexcept {
    Walls<Vec>& walls = pair.walls;
    const float transmission = 1 - occlusion;
    walls.out &= static_cast<PointMask>(~point_bit(point));
    walls.seconds_waited = 0;
    if (walls.answers == Answers::out_of_view) {  // the ray to where he was last seen
        if (transmission == 0) detail::rewind_memory(pair, ahead);
        pair.confirmed.is_behind = false;
        return false;
    }

    if (transmission > 0) {
        walls.fresh = true;
        detail::confirm(pair.confirmed, walls.position, walls.velocity, walls.offsets[point],
                        detail::wide(walls.age));
    }
    const bool is_known = walls.answers == Answers::known;
    const bool differs = walls.transmissions[point] != transmission;
    walls.transmissions[point] = transmission;
    walls.clear = static_cast<PointMask>(transmission > 0 ? walls.clear | point_bit(point)
                                                          : walls.clear & ~unsigned{point_bit(point)});
    walls.changed = walls.changed || (is_known && differs);
    if (differs && walls.probing) {
        walls.wanted = walls.points & static_cast<PointMask>(~point_bit(point) & ~unsigned{walls.out});
    }
    if (differs) walls.probing = false;

    if ((walls.wanted | walls.out) == 0) walls.answers = Answers::known;
    return walls.answers == Answers::known && (differs || !is_known);
}

/// For a pair whose rays were refused or lost.
template <class Vec>
void expire_if_late(Pair<Vec>& pair, const CrowdProfile& profile, double ahead) noexcept {
    Walls<Vec>& walls = pair.walls;
    if (walls.seconds_waited < profile.max_wait_seconds || walls.answers == Answers::expired) return;
    if (pair.confirmed.is_behind) detail::rewind_memory(pair, ahead);
    if (walls.answers == Answers::out_of_view) {
        detail::start_over(walls, Answers::out_of_view);
        return;
    }
    walls.answers = Answers::expired;
    walls.wanted = walls.points & static_cast<PointMask>(~walls.out);
    walls.probing = false;
    pair.verdict = Verdict::blocked;
    pair.rate = 0;
}

}  // namespace wary::detail
