#pragma once

#include <wary/detail/core/name.hpp>

#include <cstdint>

namespace wary {

/// How news reaches a guard.
enum class Sense : std::uint8_t { sight = 0, hearing = 1, damage = 2, report = 3, script = 4 };

[[nodiscard]] constexpr const char* name(Sense sense) noexcept {
    return detail::name_among(sense, {"sight", "hearing", "damage", "report", "script"});
}

}  // namespace wary
