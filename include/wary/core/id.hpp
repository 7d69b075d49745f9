#pragma once

#include <cstdint>

namespace wary {

/// The caller's own name for a guard, a target or a collider: an entity, an index or a pointer.
using Id = std::uint64_t;

/// Nobody. It is not 0, because 0 is a real entity in most engines.
inline constexpr Id no_id = ~Id{0};

}  // namespace wary
