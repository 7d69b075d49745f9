#pragma once

// The workshop's controls. They are made from wary's field tables, so a new field gets one by itself.

#include <wary/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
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

inline std::string sentence_about(std::string_view path, const std::string& words) {
    const Caption caption = caption_of(path);
    return caption.tab + ": “" + caption.label + "” " + words + '.';
}

struct Setting {
    std::string path;
    Caption caption;
    const char* meaning = "";
    const char* unit = "";
    Type type = Type::number;
    std::string initial;  ///< the level's own value
    double low = 0;
    double high = 0;
    double step = 0;
    std::vector<const char*> choices{};
};

/// The level is flat, has no animations or body points, and depends on its own kinds.
inline bool matters_here(std::string_view path) {
    const std::string_view unused[] = {"vertical", "body_test", "kinds", "windows",
                                       ".timeout", "timing",    ".tag"};
    return std::none_of(std::begin(unused), std::end(unused),
                        [&](std::string_view part) { return path.find(part) != std::string_view::npos; });
}

/// A field with no upper limit gets a slider that ends at a few times the level's value.
inline void set_range(Setting& setting, const wary::Quantity& quantity, double value, bool is_whole) {
    const std::string_view unit = quantity.unit;
    const double roomy = std::ceil(std::max(value * (unit == "seconds" ? 5 : 2), 3.0));
    setting.high = quantity.high <= 360 ? quantity.high : roomy;
    setting.step = is_whole ? 1 : std::pow(10.0, std::floor(std::log10(setting.high / 40)));
    setting.low = quantity.low + (quantity.above_low ? setting.step : 0);
    for (const auto& [name, symbol] : {std::pair{"seconds", " s"}, {"length", " m"}, {"degrees", "°"}}) {
        if (unit == name) setting.unit = symbol;
    }
}

inline std::vector<Setting> make_settings() {
    std::vector<Setting> settings;
    level::Tuning tuning = level::level_tuning();
    wary::for_each_field(tuning, [&](const wary::Field& field, const auto& held) {
        using Held = std::decay_t<decltype(held)>;
        const wary::FieldValue value = held;
        if (value.type == Type::list || !matters_here(field.path)) return;
        Setting setting{field.path, caption_of(field.path), field.meaning, "", value.type, text_of(value)};
        if (value.type == Type::number)
            set_range(setting, field.quantity, value.number, std::is_integral_v<Held>);
        if constexpr (std::is_enum_v<Held>) setting.choices = wary::names_of<Held>();
        if constexpr (std::is_same_v<Held, wary::Easing>)
            setting.choices.pop_back();  // the table of your own
        settings.push_back(setting);
    });
    return settings;
}

inline const std::vector<Setting>& settings() {
    static const std::vector<Setting> all = make_settings();
    return all;
}

inline std::string read(const level::Tuning& tuning, std::string_view path) {
    std::string text;
    wary::for_each_field(tuning, [&](const wary::Field& field, const wary::FieldValue& value) {
        if (field.path == path) text = text_of(value);
    });
    return text;
}

/// Takes only what a control could have given. Rules between fields are left to `check`.
inline std::optional<std::string> write(level::Tuning& tuning, const std::string& path,
                                        const std::string& text) {
    const auto setting = std::find_if(settings().begin(), settings().end(),
                                      [&](const Setting& each) { return each.path == path; });
    if (setting == settings().end()) return "There is no setting “" + path.substr(0, 80) + "”.";
    const wary::FieldValue value = value_of(text);
    const bool fits = setting->type == Type::number
                          ? value.number > setting->low - 1e-6 && value.number <= setting->high
                          : setting->type == Type::flag ||
                                std::count(setting->choices.begin(), setting->choices.end(), text) > 0;
    if (fits && !wary::set_field(tuning, path, value)) return std::nullopt;
    return sentence_about(path, "cannot be “" + text.substr(0, 20) + "”");
}

/// The camera has no rules between its fields.
inline std::optional<std::string> check(const level::Tuning& tuning) {
    const std::optional<wary::Problem> problem = wary::validate(tuning.guard);
    if (!problem) return std::nullopt;
    return sentence_about("guard." + std::string(problem->path), problem->rule);
}

}  // namespace playground
