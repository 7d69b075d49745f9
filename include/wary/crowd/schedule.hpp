#pragma once

// When a pair wants a ray, and how long it may rest.

#include <wary/crowd/pair.hpp>
#include <wary/sight/target.hpp>

#include <cmath>
#include <cstdint>

namespace wary::detail {

/// One number that changes when the body points do.
template <class Vec>
[[nodiscard]] float posture_of(const Target<Vec>& target) noexcept {
    double size = 0;
    for (const BodyPoint<Vec>& point : target.points) size += largest_component(widen(point.offset));
    return static_cast<float>(lesser(size, largest_float));
}

/// One number that changes when the factors or the body points do. It is finite.
template <class Vec>
[[nodiscard]] float appearance_of(const Target<Vec>& target) noexcept {
    const float appearance =
        target.light * target.stance * target.motion * target.disguise * (1 + posture_of(target));
    return is_finite(appearance) ? appearance : -1;
}

/// Levels a second that the meter of a pair in view could move, whatever a ray would say.
template <class Vec>
[[nodiscard]] double possible_rate(const Pair<Vec>& pair, const AwarenessProfile& profile) noexcept {
    if (pair.awareness.threat.level == 1 && pair.trace.clarity > 0) {
        return 1 / greater(amount(profile.threat.drain_seconds), 1e-9);
    }
    const double alarm = pair.awareness.alarm_seconds > 0 ? alarm_factor(profile) : 1;
    return greater(wide(pair.exposure) * pair.zone_rate * alarm, 1e-30);
}

/// Seconds from the last step until the pair could be detected.
template <class Vec>
[[nodiscard]] double seconds_to_urgent(const Pair<Vec>& pair, double rate) noexcept {
    const Threat& threat = pair.awareness.threat;
    const Trace<Vec>& trace = pair.trace;
    if (threat.detected) return largest_float;
    const double headroom = 1 - exact_level(threat);
    // Behind cover, the meter may really have been filling ever since the last ray.
    return trace.clarity > 0 ? headroom / (rate * wide(trace.clarity))
                             : (headroom - wide(trace.drift)) / rate;
}

/// Seconds until the last rays are too old, or the meter could have moved by the tolerance.
template <class Vec>
[[nodiscard]] double seconds_to_due(const Trace<Vec>& trace, const CrowdProfile& profile,
                                    double rate) noexcept {
    return lesser(wide(profile.max_age_seconds) - wide(trace.age),
                  (wide(profile.tolerance) - wide(trace.drift)) / rate);
}

template <class Vec>
[[nodiscard]] bool has_changed(const Trace<Vec>& trace, const CrowdProfile& profile, float exposure,
                               float posture) noexcept {
    const auto differs = [&](float before, float now) {
        return std::fabs(now - before) > profile.tolerance * before;
    };
    return differs(trace.exposure, exposure) || differs(trace.posture, posture);
}

template <class Vec>
void grow_older(Trace<Vec>& trace, double rate, double seconds) noexcept {
    trace.age = static_cast<float>(lesser(wide(trace.age) + seconds, largest_float));
    trace.drift = static_cast<float>(lesser(wide(trace.drift) + rate * seconds, 1.0));
}

/// Brings a resting pair up to `now`. Its rest ended before any event could.
template <class Vec>
void catch_up(Pair<Vec>& pair, const Senses& senses, double now) noexcept {
    const double rested = now - pair.rested_at;
    if (rested <= 0) return;
    if (pair.verdict == Verdict::pending) {
        grow_older(pair.trace, possible_rate(pair, senses.awareness), rested);
    }
    step_pair(pair, senses, pressure_on(pair, senses), rested);
    pair.rested_at = now;
}

/// How long a pair that has just been stepped may go without a visit. It is a float, to keep the
/// clock's sums exact, and errs toward less.
template <class Vec>
[[nodiscard]] float rest_seconds(const Pair<Vec>& pair, const Senses& senses, const CrowdProfile& profile,
                                 const Pressure& pressure) noexcept {
    const Trace<Vec>& trace = pair.trace;
    if (trace.ticket != 0 || trace.frames_due != 0) return 0;
    double seconds = quiet_seconds(pair.awareness, senses.awareness, pressure);
    // Timers alone come out the same in one step as in many. A meter's rounding does not, quite.
    if (is_within_view(pair.verdict) || !is_empty(pair.awareness.threat)) {
        seconds = lesser(seconds, wide(profile.max_age_seconds));
    }
    if (pair.verdict == Verdict::pending) {
        const double rate = possible_rate(pair, senses.awareness);
        seconds =
            lesser(seconds, lesser(seconds_to_due(trace, profile, rate), seconds_to_urgent(pair, rate)));
        // Behind a wall and out of view come to the same, so only a target in the clear needs glances.
        if (trace.clarity > 0) seconds = lesser(seconds, wide(profile.glance_seconds));
    }
    return is_finite(seconds) && seconds > 1e-3 ? static_cast<float>(seconds * (1 - 1e-6)) : 0;
}

}  // namespace wary::detail
