#pragma once

#include <cstdint>

namespace wary {

/// The caller's own name for a guard, a target or a collider: an entity, an index or a pointer.
using Id = std::uint64_t;

/// Nobody. It is not 0, because 0 is a real entity in most engines.
inline constexpr Id no_id = ~Id{0};

/// The caller's own number for a kind of target or noise: an intruder, a body, a shot. Events, memories
/// and leads carry it back, and `AwarenessProfile::kinds` says how much it matters.
using Kind = std::uint8_t;

}  // namespace wary
