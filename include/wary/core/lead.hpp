#pragma once

#include <wary/core/id.hpp>
#include <wary/detail/core/name.hpp>
#include <wary/detail/core/vector.hpp>

#include <cstdint>

namespace wary {

enum class Alert : std::uint8_t { unaware = 0, suspicious = 1, detected = 2, searching = 3 };

[[nodiscard]] constexpr const char* name(Alert alert) noexcept {
    return detail::name_among(alert, {"unaware", "suspicious", "detected", "searching"});
}

/// Orders the alerts, which their own values do not: unaware 0, suspicious 1, searching 2, detected 3.
[[nodiscard]] constexpr int severity(Alert alert) noexcept {
    switch (alert) {
        case Alert::suspicious: return 1;
        case Alert::searching: return 2;
        case Alert::detected: return 3;
        default: return 0;
    }
}

/// How a guard is getting on with a lead.
enum class Progress : std::uint8_t {
    none = 0,         ///< he is not following it, or is chasing it freely
    on_the_way = 1,   ///< he has not yet arrived at the clue and looked about
    finished = 2,     ///< he has, or he is within striking range
    unreachable = 3,  ///< his moves toward it fail
};

[[nodiscard]] constexpr const char* name(Progress progress) noexcept {
    return detail::name_among(progress, {"none", "on_the_way", "finished", "unreachable"});
}

/// What a guard has to act on. The default is nothing.
template <class Vec>
struct Lead {
    Alert alert = Alert::unaware;
    Vec position{0};  ///< last known, never the live position of a hidden target
    bool visible = false;
    Id target = no_id;
    Vec velocity{0};  ///< last known
    float age = 0;    ///< seconds since `position` was true
    Kind kind = 0;
    float strength = 1;        ///< of the clue when it was new; a sighting has 1
    bool unreachable = false;  ///< he has lately failed to get to it
};

}  // namespace wary
