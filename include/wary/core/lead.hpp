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

/// What a guard has to act on. The default is nothing.
template <class Vec>
struct Lead {
    Alert alert = Alert::unaware;
    Vec position{0};  ///< last known, never the live position of a hidden target
    bool visible = false;
    Id target = no_id;
    Vec velocity{0};  ///< last known
    float age = 0;    ///< seconds since `position` was true
};

}  // namespace wary
