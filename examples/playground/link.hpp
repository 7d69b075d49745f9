#pragma once

// Tuning as the part of a link after its #: "path=value&path=value", for what differs from the level's.

#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "playground/settings.hpp"

namespace playground {

inline constexpr std::size_t longest_link = 10000;  // More than every setting together.

inline std::string link_of(const level::Tuning& tuning, const level::Tuning& base = level::level_tuning()) {
    std::map<std::string, std::string> own = texts_of(base);
    std::string link;
    wary::for_each_field(tuning, [&](const wary::Field& field, const wary::FieldValue& value) {
        if (text_of(value) == own[field.path]) return;
        link += (link.empty() ? "" : "&") + std::string(field.path) + '=' + text_of(value);
    });
    return link;
}

struct LinkResult {
    std::optional<std::string> complaint{};  ///< Why nothing was changed.
    std::vector<std::string> gone{};         ///< The settings of an earlier release that were left out.
};

/// Makes all of the link's changes, or none.
inline LinkResult apply_link(level::Tuning& tuning, const std::string& link) {
    if (link.size() > longest_link)
        return {"It is longer than " + std::to_string(longest_link) + " letters."};
    LinkResult result;
    level::Tuning changed = tuning;
    std::istringstream parts(link);
    for (std::string part; std::getline(parts, part, '&');) {
        const std::size_t equals = part.find('=');
        const std::string stored = part.substr(0, equals);
        const std::string text = equals == std::string::npos ? "" : part.substr(equals + 1);
        const std::optional<std::string> path = wary::current_path(stored);
        if (!path) {
            result.gone.push_back(caption_of(stored).label);
        } else if (auto complaint = write(changed, *path, text)) {
            return {complaint};
        }
    }
    if (const std::optional<wary::Problem> problem = wary::validate(changed))
        return {sentence_about(problem->path, plain(problem->rule))};
    tuning = changed;
    return result;
}

}  // namespace playground
