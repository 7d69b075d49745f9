#pragma once

// The way back from `name(value)`.

#include <wary/save/error.hpp>
#include <wary/wary.hpp>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace wary {

/// The names of all the values of one of wary's enums. Each stands at the index of its value.
template <class Enum>
[[nodiscard]] std::vector<const char*> names_of() {
    std::vector<const char*> names;
    while (*wary::name(static_cast<Enum>(names.size())) != '?')
        names.push_back(wary::name(static_cast<Enum>(names.size())));
    return names;
}

/// The value with exactly this name, if there is one: `from_name<Easing>("expo_in")`.
template <class Enum>
[[nodiscard]] std::optional<Enum> from_name(std::string_view text) {
    const std::vector<const char*> names = wary::names_of<Enum>();
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (text == names[i]) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

}  // namespace wary
