// Sight, the outline, hearing, curves, the meter and the camera.

#include "case.hpp"

#include <wary/awareness.hpp>
#include <wary/core.hpp>
#include <wary/hearing.hpp>
#include <wary/sight.hpp>

namespace conformance {
namespace {

template <class Vec>
wary::Eye<Vec> read_eye(Case& c) {
    wary::Eye<Vec> eye;
    c.read("position", eye.position);
    c.read("facing", eye.facing);
    c.read("up", eye.up);
    c.read("sensitivity", eye.sensitivity);
    const auto sweep = c.get("sweep", glm::vec2{0});
    eye.sweep = {wary::degrees(sweep.x), wary::degrees(sweep.y)};
    return eye;
}

wary::Vision read_vision(Case& c) {
    wary::Vision vision;
    c.read_tuning(vision);
    for (const Numbers& row : c.rows("zones", 3, 4)) {
        wary::Zone zone{{wary::degrees(row[0]), row[1]}, row[2]};
        if (row.size() == 4) zone.vertical_half_angle = wary::degrees(row[3]);
        vision.zones.push_back(zone);
    }
    c.require_valid(vision);
    return vision;
}

template <class Vec>
wary::Target<Vec> read_target(Case& c) {
    wary::Target<Vec> target;
    c.read("target", target.position);
    c.read("radius", target.radius);
    c.read("light", target.light);
    c.read("stance", target.stance);
    c.read("motion", target.motion);
    c.read("disguise", target.disguise);
    constexpr std::size_t length = wary::detail::dimensions<Vec> + 1;
    for (const Numbers& row : c.rows("points", length, length))
        target.points.push_back({vector_at<Vec>(row), row.back()});
    return target;
}

template <class Vec>
void look(Case& c) {
    const auto eye = read_eye<Vec>(c);
    const wary::Vision vision = read_vision(c);
    const auto target = read_target<Vec>(c);
    const bool was_seen = c.get("was_seen", false);
    const auto occlusions = c.get("occlusions", Numbers(wary::max_body_points));
    if (occlusions.size() < target.points.size()) {
        c.faults.emplace_back("too few occlusions");
        return;
    }
    const auto query = [&](const wary::Ray<Vec>& ray) {
        for (std::size_t i = 0; i < target.points.size(); ++i) {
            if (wary::detail::coincide(ray.to, target.position + target.points[i].offset))
                return occlusions[i];
        }
        return occlusions[0];
    };

    const auto plan = wary::plan_look(eye, vision, target, was_seen);
    const wary::Sighting sighting =
        c.get("answered", true) ? wary::look(eye, vision, target, query, was_seen) : plan.sighting;
    const wary::Factors& f = sighting.factors;
    Words zones;
    for (std::size_t i = 0; i < vision.zones.size(); ++i)
        zones.push_back(list(sighting.zones[i].range, sighting.zones[i].sensitivity));
    c.give("verdict", sighting.verdict);
    c.give("bad_input", sighting.bad_input);
    c.give("distance", sighting.distance);
    c.give("exposure", sighting.exposure);
    c.give("factors", list(f.light, f.stance, f.motion, f.disguise, f.sensitivity, f.clarity));
    c.give("clarity_measured", f.clarity_measured);
    c.give("light_raised", f.light_raised);
    c.give("zones", join(zones, ';'));
    c.give("rays", plan.rays.size());
}

template <class Vec>
void bearing(Case& c) {
    const auto eye = read_eye<Vec>(c);
    c.give("bearing", wary::bearing(eye, c.get("point", Vec{0})));
}

template <class Vec>
void outline(Case& c) {
    const auto eye = read_eye<Vec>(c);
    const wary::Vision vision = read_vision(c);
    constexpr std::size_t size = wary::detail::dimensions<Vec>;
    std::vector<wary::Box<Vec>> walls;
    for (const Numbers& row : c.rows("walls", 2 * size, 2 * size))
        walls.push_back({vector_at<Vec>(row), vector_at<Vec>(row, size)});
    std::vector<Vec> room(c.get<std::size_t>("room", 256));
    const wary::Span<Vec> points = wary::outline(eye, vision, wary::BoxQuery<Vec>(walls), room).points;
    double area = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        area += wary::detail::cross_length<Vec>(wary::detail::offset(points[0], points[i - 1]),
                                                wary::detail::offset(points[0], points[i])) /
                2;
    }
    c.give("ends", points.empty() ? "none" : text(points[1]) + ";" + text(points[points.size() - 1]));
    c.give("area", area);
}

void hear(Case& c, bool has_ear) {
    using Vec = glm::vec3;
    wary::Hearing hearing;
    c.read_tuning(hearing);
    c.require_valid(hearing);
    const wary::Noise<Vec> noise{c.get("position", Vec{0}), c.get("radius", 0.f), c.get("loudness", 1.f)};
    const wary::RayAnswer answer{c.get("occlusion", 0.f), c.get(has_ear ? "path_length" : "distance", 0.f)};
    const auto query = [&](const wary::Ray<Vec>& /*ray*/) { return answer; };
    const wary::Sound<Vec> sound =
        has_ear ? wary::hear(c.get("ear", Vec{0}), hearing, noise, query)
                : wary::hear_along(hearing, noise, answer.path_length, answer.occlusion);
    c.give("audibility", sound.audibility);
    c.give("strength", sound.stimulus.strength);
}

void read_table(Case& c, const std::string& key, wary::Curve& curve) {
    for (const Numbers& row : c.rows(key, curve.table.size(), curve.table.size())) {
        for (std::size_t i = 0; i < row.size(); ++i) curve.table[i] = row[i];
    }
}

void ease(Case& c) {
    wary::Curve curve;
    c.read_tuning(curve);
    read_table(c, "table", curve);
    c.require_valid(curve);
    c.give("value", wary::ease(curve, c.get("t", 0.f)));
}

void meter(Case& c) {
    wary::ThreatProfile profile;
    c.read_tuning(profile);
    read_table(c, "curve.table", profile.curve);
    c.require_valid(profile);
    wary::Threat threat;
    c.read("level", threat.level);
    c.read("unseen_seconds", threat.unseen_seconds);
    c.read("seen", threat.seen);
    c.read("detected", threat.detected);
    const wary::Sighting sighting = read_sighting(c);

    c.give("time_to_detect", wary::time_to_detect(threat, profile, sighting));
    const float dt = c.get("dt", 0.f);
    wary::ThreatEvents any;
    for (int left = c.get("repeat", 1); left > 0; --left) {
        const auto [state, events] = wary::advance(threat, profile, sighting, dt);
        threat = state;
        any = {any.sight_gained || events.sight_gained, any.detected || events.detected,
               any.sight_lost || events.sight_lost, any.completely_lost || events.completely_lost};
    }
    c.give("level", threat.level);
    c.give("unseen_seconds", threat.unseen_seconds);
    c.give("seen", threat.seen);
    c.give("detected", threat.detected);
    c.give("events", flagged({{"sight_gained", any.sight_gained},
                              {"detected", any.detected},
                              {"sight_lost", any.sight_lost},
                              {"completely_lost", any.completely_lost}}));
}

wary::Camera read_camera(Case& c) {
    const auto swept = c.get("swept", glm::vec2{0});
    return {c.get("pan", 0.0),
            c.get("rested", 0.0),
            c.get("rising", true),
            c.get("tracking", false),
            swept.x,
            swept.y};
}

void camera(Case& c) {
    wary::CameraProfile profile;
    c.read_tuning(profile);
    c.require_valid(profile);
    wary::Camera state = read_camera(c);
    const auto target_bearing = c.get<std::optional<wary::Angle>>("bearing");
    const float dt = c.get("dt", 0.f);
    wary::CameraEvents any;
    for (int left = c.get("repeat", 1); left > 0; --left) {
        const wary::CameraStep step = wary::advance(state, profile, target_bearing, dt);
        state = step.state;
        any = {any.tracking_began || step.events.tracking_began,
               any.tracking_ended || step.events.tracking_ended};
    }
    c.give("pan", state.pan_degrees);
    c.give("rested", state.rested);
    c.give("rising", state.rising);
    c.give("tracking", state.tracking);
    c.give("swept", list(state.swept_low_degrees, state.swept_high_degrees));
    c.give("events",
           flagged({{"tracking_began", any.tracking_began}, {"tracking_ended", any.tracking_ended}}));
}

template <class Vec>
void camera_eye(Case& c) {
    const wary::Camera state = read_camera(c);
    const wary::Eye<Vec> eye = wary::camera_eye(state, read_eye<Vec>(c));
    c.give("facing", eye.facing);
    c.give("sweep", list(eye.sweep.low, eye.sweep.high));
}

}  // namespace

wary::Sighting read_sighting(Case& c) {
    wary::Sighting sighting{c.get("verdict", wary::Verdict::seen), c.get("fresh", true),
                            c.get("distance", 0.f), c.get("exposure", 1.f)};
    const std::vector<Numbers> zones = c.rows("zones", 2, 2);
    if (zones.size() > wary::max_zones) c.faults.emplace_back("too many zones");
    for (std::size_t i = 0; i < zones.size() && i < wary::max_zones; ++i)
        sighting.zones[i] = {zones[i][0], zones[i][1]};
    return sighting;
}

Rules sense_rules() {
    return {{"look", {look<glm::vec2>, look<glm::vec3>}},
            {"bearing", {bearing<glm::vec2>, bearing<glm::vec3>}},
            {"outline", {outline<glm::vec2>, outline<glm::vec3>}},
            {"hear", {[](Case& c) { hear(c, true); }}},
            {"hear_along", {[](Case& c) { hear(c, false); }}},
            {"ease", {ease}},
            {"meter", {meter}},
            {"camera", {camera}},
            {"camera_eye", {camera_eye<glm::vec2>, camera_eye<glm::vec3>}}};
}

}  // namespace conformance
