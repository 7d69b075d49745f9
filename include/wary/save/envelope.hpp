#pragma once

#include <wary/core/fixed_list.hpp>
#include <wary/core/span.hpp>
#include <wary/detail/core/vector.hpp>
#include <wary/save/error.hpp>

#include <cstdint>

namespace wary {

/// The format that this release writes. It reads this one and every earlier one.
inline constexpr std::uint16_t save_version = 2;

}  // namespace wary
