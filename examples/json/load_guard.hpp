#pragma once

// A guard's tuning from JSON, with nlohmann/json. It names no field, so it never needs updating.

#include <wary/tuning.hpp>

#include <nlohmann/json.hpp>

#include <istream>
#include <stdexcept>
#include <string>

inline void require(const std::optional<wary::Problem>& problem) {
    if (problem) throw std::runtime_error(std::string(problem->path) + " " + problem->rule);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the file
inline void set_fields(wary::GuardProfile& guard, const nlohmann::json& json, const std::string& path = "") {
    if (json.is_null()) require(wary::set_field(guard, path, {}));
    if (json.is_number()) require(wary::set_field(guard, path, json.get<double>()));
    if (json.is_boolean()) require(wary::set_field(guard, path, json.get<bool>()));
    if (json.is_string()) require(wary::set_field(guard, path, json.get<std::string>()));
    if (json.is_array()) require(wary::set_field(guard, path, wary::ListSize{json.size()}));
    if (!json.is_structured()) return;
    const std::string before = json.is_array() ? path + "[" : path + (path.empty() ? "" : ".");
    for (const auto& [key, item] : json.items())
        set_fields(guard, item, before + key + (json.is_array() ? "]" : ""));
}

/// Fields that the file leaves out keep their values in `guard`. It throws at the first mistake.
inline wary::GuardProfile load_guard(std::istream& file, wary::GuardProfile guard = {}) {
    set_fields(guard, nlohmann::json::parse(file, nullptr, true, /*ignore_comments=*/true));
    require(wary::validate(guard));
    return guard;
}
