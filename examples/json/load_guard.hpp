#pragma once

// A guard's tuning from JSON, with nlohmann/json. It names no field, so it never needs updating.

#include <wary/tuning.hpp>

#include <nlohmann/json.hpp>

#include <istream>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

inline constexpr std::size_t max_tuning_bytes = 65536;
inline constexpr int max_tuning_depth = 16;

inline void require(const std::optional<wary::Problem>& problem) {
    if (problem) throw std::runtime_error(std::string(problem->path) + " " + problem->rule);
}

/// Throws at a file that is too large or too deep, and at a repeated key, which the parser would drop.
inline nlohmann::json parse_tuning(std::istream& file) {
    std::string text(max_tuning_bytes + 1, ' ');
    file.read(text.data(), static_cast<std::streamsize>(text.size()));
    text.resize(static_cast<std::size_t>(file.gcount()));
    if (text.size() > max_tuning_bytes)
        throw std::runtime_error("the file is over " + std::to_string(max_tuning_bytes) + " bytes");

    using Event = nlohmann::json::parse_event_t;
    std::vector<std::set<std::string>> keys;  // of each object that is open
    const auto check = [&](int depth, Event event, const nlohmann::json& parsed) {
        if (depth > max_tuning_depth)
            throw std::runtime_error("the file nests over " + std::to_string(max_tuning_depth) + " deep");
        if (event == Event::object_start) keys.emplace_back();
        if (event == Event::object_end) keys.pop_back();
        if (event == Event::key && !keys.back().insert(parsed.get<std::string>()).second)
            throw std::runtime_error(parsed.dump() + " is given twice in one object");
        return true;
    };
    return nlohmann::json::parse(text, check, true, /*ignore_comments=*/true);
}

/// `done` holds the paths so far, because a key may itself be a path: "melee.weapon.range".
// NOLINTNEXTLINE(misc-no-recursion): max_tuning_depth at most
inline void set_fields(wary::GuardProfile& guard, const nlohmann::json& json, const std::string& path,
                       std::set<std::string>& done) {
    if (!json.is_object() && !done.insert(path).second) throw std::runtime_error(path + " is given twice");
    if (json.is_null()) require(wary::set_field(guard, path, {}));
    if (json.is_number()) require(wary::set_field(guard, path, json.get<double>()));
    if (json.is_boolean()) require(wary::set_field(guard, path, json.get<bool>()));
    if (json.is_string()) require(wary::set_field(guard, path, json.get<std::string>()));
    if (json.is_object()) require(wary::set_field(guard, path, wary::FieldGroup{}));
    if (json.is_array()) {
        // The file's list replaces the preset's. A curve's table cannot be emptied, and is given whole.
        static_cast<void>(wary::set_field(guard, path, wary::ListSize{0}));
        require(wary::set_field(guard, path, wary::ListSize{json.size()}));
    }
    if (!json.is_structured()) return;
    const std::string before = path + (json.is_array() ? "[" : ".");
    for (const auto& [key, item] : json.items())
        set_fields(guard, item, before + key + (json.is_array() ? "]" : ""), done);
}

/// Fields that the file leaves out keep their values in `guard`. It throws at the first mistake.
inline wary::GuardProfile load_guard(std::istream& file, wary::GuardProfile guard = {}) {
    const nlohmann::json json = parse_tuning(file);
    if (!json.is_object()) throw std::runtime_error("the file must hold one object, in braces");
    std::set<std::string> done;
    for (const auto& [key, item] : json.items()) set_fields(guard, item, key, done);
    require(wary::validate(guard));
    return guard;
}
