#pragma once

// Tuning as the part of a link after its #: "path=value&path=value", for what differs from the level's.

#include <optional>
#include <sstream>
#include <string>

#include "playground/settings.hpp"

namespace playground {

inline std::string link_of(const level::Tuning& tuning) {
    std::string link;
    for (const Setting& setting : settings()) {
        const std::string text = read(tuning, setting.path);
        if (text != setting.initial) link += (link.empty() ? "" : "&") + setting.path + '=' + text;
    }
    return link;
}

/// Makes all of the link's changes. Otherwise it makes none, and says why.
inline std::optional<std::string> apply_link(level::Tuning& tuning, const std::string& link) {
    level::Tuning changed = tuning;
    std::istringstream parts(link);
    for (std::string part; std::getline(parts, part, '&');) {
        const std::size_t equals = part.find('=');
        const std::string text = equals == std::string::npos ? "" : part.substr(equals + 1);
        if (auto complaint = write(changed, part.substr(0, equals), text)) return complaint;
    }
    if (auto complaint = check(changed)) return complaint;
    tuning = changed;
    return std::nullopt;
}

}  // namespace playground
