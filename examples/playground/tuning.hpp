#pragma once

// The sliders, and what follows from them: the plot and the C++ to copy.

#include <array>
#include <sstream>
#include <string>
#include <vector>

#include "playground/json.hpp"

namespace playground {

struct Slider {
    const char* label;
    const char* unit;
    float low;
    float high;
    float step;
    float (*read)(const wary::Senses&);
    void (*write)(wary::Senses&, float);
};

template <float wary::ThreatProfile::* Field>
constexpr Slider meter_slider(const char* label, const char* unit, float low, float high, float step) {
    return {label,
            unit,
            low,
            high,
            step,
            [](const wary::Senses& senses) { return senses.awareness.threat.*Field; },
            [](wary::Senses& senses, float value) { senses.awareness.threat.*Field = value; }};
}

// The two times cannot cross, so every setting is valid.
inline const std::array<Slider, 6> sliders{{
    {"Range", "m", 5, 20, 0.5f, [](const wary::Senses& senses) { return senses.vision.zones[0].cone.range; },
     [](wary::Senses& senses, float value) { senses.vision.zones[0].cone.range = value; }},
    {"Half angle", "°", 5, 120, 1,
     [](const wary::Senses& senses) { return senses.vision.zones[0].cone.half_angle.degrees(); },
     [](wary::Senses& senses, float value) {
         senses.vision.zones[0].cone.half_angle = wary::degrees(value);
     }},
    meter_slider<&wary::ThreatProfile::far_seconds>("At the edge", "s", 1, 20, 0.5f),
    meter_slider<&wary::ThreatProfile::close_seconds>("Up close", "s", 0.05f, 1, 0.05f),
    meter_slider<&wary::ThreatProfile::reach>("Reach", "m", 0, 4, 0.1f),
    meter_slider<&wary::ThreatProfile::drain_seconds>("Drain", "s", 0.5f, 15, 0.5f),
}};

inline constexpr float plot_metres = 20;

/// Seconds to detect a target straight ahead, at even steps of distance.
inline Json plot(const wary::Senses& senses, float stance) {
    std::vector<float> seconds;
    for (int step = 0; step <= 200; ++step) {
        wary::Target<level::Vec> target = level::Vec(plot_metres * static_cast<float>(step) / 200, 0);
        target.stance = stance;
        const wary::Sighting sighting = wary::look(wary::Eye<level::Vec>{{0, 0}, {1, 0}}, senses.vision,
                                                   target, [](const auto& /*ray*/) { return false; });
        seconds.push_back(wary::time_to_detect({}, senses.awareness.threat, sighting));
    }
    return Json::array(seconds);
}

inline std::string literal(float value) {
    std::ostringstream text;
    text << value << (value == std::floor(value) ? "" : "f");
    return text.str();
}

/// One string for each line.
inline std::vector<std::string> code_of(const wary::Senses& senses) {
    const wary::Vision& vision = senses.vision;
    const wary::ThreatProfile& threat = senses.awareness.threat;
    std::vector<std::string> lines{"wary::Senses senses;", "senses.vision.zones = {"};
    for (const wary::Zone& zone : vision.zones) {
        lines.push_back("    {{wary::degrees(" + literal(zone.cone.half_angle.degrees()) + "), " +
                        literal(zone.cone.range) + "}, " + literal(zone.sensitivity) + "},");
    }
    lines.insert(
        lines.end(),
        {"};", "senses.vision.range_margin = " + literal(vision.range_margin) + ";",
         "senses.vision.angle_margin = wary::degrees(" + literal(vision.angle_margin.degrees()) + ");",
         "senses.vision.min_exposure = " + literal(vision.min_exposure) + ";",
         "senses.awareness.investigate_seconds = " + literal(senses.awareness.investigate_seconds) + ";",
         "senses.awareness.search_seconds = " + literal(senses.awareness.search_seconds) + ";",
         "auto& meter = senses.awareness.threat;", "meter.far_seconds = " + literal(threat.far_seconds) + ";",
         "meter.close_seconds = " + literal(threat.close_seconds) + ";",
         "meter.drain_seconds = " + literal(threat.drain_seconds) + ";",
         "meter.reach = " + literal(threat.reach) + ";",
         "meter.curve = wary::Easing::" + std::string(wary::name(threat.curve.easing)) + ";",
         "meter.blend = wary::Blend::" + std::string(wary::name(threat.blend)) + ";"});
    return lines;
}

}  // namespace playground
