#pragma once

// Draws a meter's curve through a designer's rules.

namespace wary::detail {

/// A point that the curve must pass through: the time to detect at an exposure and a sensitivity of 1.
struct Knot {
    double proximity = 0;
    double seconds = 0;
};

/// The sighting of a rule's target, straight ahead. If the rule can never be met, `fault` says why.
inline Sighting sighting_of(const DetectionRule& rule, const Vision& vision, const char*& fault) noexcept {
    Sighting sighting = wary::seen_at(rule.distance, 0, rule.exposure);
    fault = "is beyond the range of every zone";
    for (std::size_t i = 0; i < vision.zones.size(); ++i) {
        const Zone& zone = vision.zones[i];
        const bool sees = zone.sensitivity > 0 && rule.distance <= zone.cone.range;
        sighting.zones[i] = {zone.cone.range, sees ? zone.sensitivity : 0};
        if (sees) fault = nullptr;
    }
    if (is_too_faint(rule.exposure, min_exposure_at(vision, rule.distance))) fault = "is too faint to see";
    if (!is_finite(rule.distance + rule.exposure) || rule.distance < 0 || !is_time_step(rule.seconds))
        fault = "needs finite numbers, a distance of at least 0 and a time above 0";
    return sighting;
}

/// The times of a table curve. Between knots they change by an even ratio, and never grow toward the eye.
inline auto times_through(const std::vector<Knot>& knots, Knot edge, Knot eye) noexcept {
    std::array<double, std::tuple_size_v<decltype(Curve::table)>> times{};
    const auto last = static_cast<double>(times.size() - 1);
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double here = static_cast<double>(i) / last;
        Knot before = edge;
        Knot after = eye;
        for (const Knot& knot : knots) {
            if (knot.proximity <= here && knot.proximity >= before.proximity) before = knot;
            if (knot.proximity >= here && knot.proximity <= after.proximity) after = knot;
        }
        const double share = (here - before.proximity) / greater(after.proximity - before.proximity, 1e-9);
        times[i] = before.seconds * power(after.seconds / before.seconds, share);
    }
    // A table cuts the corner at a knot, so one of the two values around it moves toward the knot. That is
    // exact unless two knots share a value, which the later passes settle.
    for (int pass = 0; pass < 32; ++pass) {
        for (const auto& [place, seconds] : knots) {
            const std::size_t i = lesser(static_cast<std::size_t>(place * last), times.size() - 2);
            const double along = clamp(place * last - static_cast<double>(i), 1e-9, 1 - 1e-9);
            const double now = lerp(times[i], times[i + 1], along);
            if (pass > 0) {
                times[i] *= seconds / now;
                times[i + 1] *= seconds / now;
            } else if (now > seconds) {
                times[i] = greater(times[i] - (now - seconds) / (1 - along), seconds);
            } else {
                times[i + 1] = lesser(times[i + 1] + (seconds - now) / along, seconds);
            }
        }
        for (std::size_t i = times.size() - 1; i > 0; --i) times[i - 1] = greater(times[i - 1], times[i]);
    }
    return times;
}

/// No zone may be quicker than a rule, so each gives a knot. One that a nearer knot makes slower is dropped.
inline void fit_meter(ThreatProfile& meter, const Vision& vision, Span<const DetectionRule> rules) {
    std::vector<Knot> bounds;
    const char* fault = nullptr;
    for (const DetectionRule& rule : rules) {
        static_cast<void>(sighting_of(rule, vision, fault));
        if (fault == nullptr) meter.reach = lesser(meter.reach, rule.distance);
    }
    for (const DetectionRule& rule : rules) {
        for (const ZoneView& zone : sighting_of(rule, vision, fault).zones) {
            if (fault != nullptr || zone.sensitivity == 0) continue;
            bounds.push_back({proximity(wide(rule.distance), wide(zone.range), wide(meter.reach)),
                              wide(rule.seconds) * wide(rule.exposure) * wide(zone.sensitivity)});
        }
    }
    Knot edge{0, greater(wide(meter.far_seconds), at_once_seconds)};
    Knot eye{1, greater(wide(meter.close_seconds), at_once_seconds)};
    std::vector<Knot> knots;
    for (const Knot& bound : bounds) {
        const auto overrules = [&](const Knot& other) {
            return other.proximity >= bound.proximity && other.seconds > bound.seconds * (1 + 1e-6);
        };
        if (std::any_of(bounds.begin(), bounds.end(), overrules)) continue;
        knots.push_back(bound);
        edge.seconds = greater(edge.seconds, bound.seconds);
        eye.seconds = lesser(eye.seconds, bound.seconds);
    }
    if (knots.empty()) return;

    const auto times = detail::times_through(knots, edge, eye);
    meter.far_seconds = to_float(times.front());
    meter.close_seconds = to_float(times.back());
    meter.blend = Blend::times;
    meter.curve = Easing::table;
    const double span = greater(times.front() - times.back(), 1e-9);
    for (std::size_t i = 0; i < times.size(); ++i)
        meter.curve.table[i] = to_float((times.front() - times[i]) / span);
}

}  // namespace wary::detail

namespace wary {

inline Fit fit(const Senses& senses, Span<const DetectionRule> rules) {
    Fit result{senses};
    if (const std::optional<Problem> problem = wary::validate(senses)) return {senses, false, {*problem}};
    ThreatProfile& meter = result.senses.awareness.threat;
    detail::fit_meter(meter, senses.vision, rules);
    for (std::size_t i = 0; i < rules.size(); ++i) {
        const DetectionRule& rule = rules[i];
        const char* fault = nullptr;
        const Sighting sighting = detail::sighting_of(rule, senses.vision, fault);
        if (fault == nullptr) {
            const float ratio = wary::time_to_detect(Threat{}, meter, sighting) / rule.seconds;
            if (ratio >= 0.95f && ratio <= 1.05f) continue;
            fault = "clashes with a nearer rule that is slower, or with one too close beside it";
        }
        Problem& problem = result.problems.emplace_back(Problem{"DetectionRule", fault});
        ("rules[" + std::to_string(i) + "]").copy(problem.path, max_field_path - 1);
    }
    result.met = result.problems.empty();
    return result;
}

}  // namespace wary
