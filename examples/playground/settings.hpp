#pragma once

// The workshop's controls. They are made from wary's field tables, so a new field gets one by itself.

#include <wary/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <initializer_list>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "level/tuning.hpp"

namespace playground {

using Type = wary::FieldValue::Type;

/// As it stands in a control, and in a link.
inline std::string text_of(const wary::FieldValue& value) {
    if (value.type == Type::name) return std::string(value.name);
    if (value.type == Type::flag) return value.number != 0 ? "true" : "false";
    std::ostringstream text;
    text << value.number;
    return text.str();
}

/// The way back. A name only views `text`.
inline wary::FieldValue value_of(const std::string& text) {
    if (text == "true" || text == "false") return text == "true";
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    return !text.empty() && *end == 0 ? wary::FieldValue(number) : wary::FieldValue(text);
}

inline constexpr const char* zone_names[] = {"focus", "side", "behind"};

/// Where a field stands in the workshop.
struct Caption {
    std::string tab;
    std::string label;
};

inline Caption caption_of(std::string_view path) {
    static const std::pair<std::string_view, const char*> tabs[] = {
        {"guard.senses.vision.", "Sight"},
        {"guard.senses.awareness.threat.", "Meter"},
        {"guard.senses.awareness.", "Alerts"},
        {"guard.senses.hearing.", "Hearing"},
        {"guard.melee.", "Fighting"},
        {"guard.", "Hearing"},
        {"lens.", "Camera"},
        {"sweep.", "Camera"}};
    Caption caption{"Guard", std::string(path)};
    for (const auto& [prefix, tab] : tabs) {
        if (path.substr(0, prefix.size()) != prefix) continue;
        caption = {tab, std::string(path.substr(prefix.size()))};
        break;
    }
    std::string& label = caption.label;
    for (std::size_t i = 0; i < std::size(zone_names); ++i) {
        const std::string zone = "zones[" + std::to_string(i) + "]";
        for (const std::string& prefix : {zone + ".cone", zone}) {
            if (label.rfind(prefix, 0) == 0) label.replace(0, prefix.size(), zone_names[i]);
        }
    }
    std::replace_if(label.begin(), label.end(), [](char c) { return c == '.' || c == '_'; }, ' ');
    return caption;
}

/// The library's text in the page's words: "far_seconds" and "Blend::times" become "far seconds" and "times".
inline std::string plain(std::string text) {
    for (std::size_t at = text.find("::"); at != std::string::npos; at = text.find("::")) {
        const std::size_t start = text.rfind(' ', at) + 1;
        text.erase(start, at + 2 - start);
    }
    text.erase(std::remove(text.begin(), text.end(), '`'), text.end());
    std::replace(text.begin(), text.end(), '_', ' ');
    return text;
}

inline std::string sentence_about(std::string_view path, const std::string& words) {
    const Caption caption = caption_of(path);
    return caption.tab + ": “" + caption.label + "” " + words + '.';
}

struct Setting {
    std::string path;
    Caption caption;
    std::string meaning;
    const char* unit = "";
    Type type = Type::number;
    std::string initial;  ///< the level's own value
    double low = 0;
    double high = 0;
    double step = 0;
    std::vector<const char*> choices{};
};

inline bool has_any_of(std::string_view path, std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](std::string_view part) { return path.find(part) != std::string_view::npos; });
}

/// The level is flat, has no animations or body points, and depends on its own kinds.
inline bool has_control(std::string_view path) {
    return !has_any_of(path,
                       {"vertical", "tilt", "body_test", "kinds", "windows", ".timeout", "timing", ".tag"});
}

/// Why a setting changes nothing in the level. It is empty for one that does.
inline const char* why_idle(std::string_view path) {
    if (has_any_of(path, {".damage."})) return "a guard who has not found you is knocked out, and never hurt";
    if (has_any_of(path, {"switch_distance_ratio"})) return "there is only one thief";
    if (has_any_of(path, {"unreachable_", "patience_", "retry_"})) return "guards can reach every place";
    return "";
}

/// The horde only looks and listens.
inline bool is_idle_in_horde(std::string_view path) {
    return has_any_of(path, {".melee.", "lens.", "sweep.", ".voice", ".report.", "evidence_", "travel_"});
}

/// A field with no upper limit gets a slider that ends at a few times the level's value.
inline void set_range(Setting& setting, const wary::Quantity& quantity, double value, bool is_whole) {
    const std::string_view unit = quantity.unit;
    const double roomy = std::ceil(std::max(value * (unit == "seconds" ? 5 : 2), 3.0));
    setting.high = quantity.high <= 360 ? quantity.high : roomy;
    setting.step = is_whole ? 1 : std::pow(10.0, std::floor(std::log10(setting.high / 40)));
    setting.low = quantity.low + (quantity.above_low ? setting.step : 0);
    for (const auto& [name, symbol] : {std::pair{"seconds", "s"}, {"length", "m"}, {"degrees", "°"}}) {
        if (unit == name) setting.unit = symbol;
    }
}

inline std::vector<Setting> make_settings() {
    std::vector<Setting> settings;
    level::Tuning tuning = level::level_tuning();
    wary::for_each_field(tuning, [&](const wary::Field& field, const auto& held) {
        using Held = std::decay_t<decltype(held)>;
        const wary::FieldValue value = held;
        if (value.type == Type::list || !has_control(field.path)) return;
        Setting setting{field.path, caption_of(field.path), plain(field.meaning), "",
                        value.type, text_of(value)};
        if (value.type == Type::number)
            set_range(setting, field.quantity, value.number, std::is_integral_v<Held>);
        if constexpr (std::is_enum_v<Held>) setting.choices = wary::names_of<Held>();
        settings.push_back(setting);
    });
    return settings;
}

inline const std::vector<Setting>& settings() {
    static const std::vector<Setting> all = make_settings();
    return all;
}

/// Every field's value, by its path.
inline std::map<std::string, std::string> texts_of(const level::Tuning& tuning) {
    std::map<std::string, std::string> texts;
    wary::for_each_field(tuning, [&](const wary::Field& field, const wary::FieldValue& value) {
        texts[field.path] = text_of(value);
    });
    return texts;
}

/// A number that is typed may pass the end of its slider, up to this.
inline constexpr int largest_number = 1000;

/// Takes only what a control or Fit could have given. Rules between fields are left to `validate`.
inline std::optional<std::string> write(level::Tuning& tuning, const std::string& path,
                                        const std::string& text) {
    const bool is_setting = std::any_of(settings().begin(), settings().end(),
                                        [&](const Setting& each) { return each.path == path; });
    if (!is_setting && path.rfind("guard.senses.awareness.threat.curve.table[", 0) != 0)
        return "There is no setting “" + path.substr(0, 80) + "”.";
    const wary::FieldValue value = value_of(text);
    const std::string refusal = "cannot be “" + text.substr(0, 20) + "”: it ";
    if (value.number > largest_number)
        return sentence_about(path, refusal + "must be at most " + std::to_string(largest_number));
    const std::optional<wary::Problem> problem = wary::set_field(tuning, path, value);
    if (!problem) return std::nullopt;
    return sentence_about(path, refusal + plain(problem->rule));
}

}  // namespace playground
