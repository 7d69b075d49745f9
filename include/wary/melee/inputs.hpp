#pragma once

// What the engine tells the state machine.

#include <wary/core/span.hpp>
#include <wary/melee/state.hpp>

#include <cstdint>

namespace wary {

template <class Vec>
struct Waypoint {
    Vec position{0};
    float wait_seconds = 0;
    Vec facing{0};  ///< the direction to face on arriving; zero or not finite for none
};

/// The world as one enemy finds it this frame.
template <class Vec>
struct Situation {
    Vec position{0};
    Span<const Waypoint<Vec>> route{};  ///< walked in a loop; with none he stands
    Span<const Vec> search_points{};    ///< reachable places to try, in turn, after the last known one
    bool can_strike = true;             ///< false when a floor or a fence is in the way
    bool has_slot = true;               ///< see `share_slots`; false also ends an attack under way
};

enum class Signal : std::uint8_t {
    hit = 0,  ///< ignored during a stagger, the immunity after it, or a suspension
    death = 1,
    abort = 2,  ///< a takedown or a cutscene: cleans up as a hit does, then suspends
    resume = 3,
};

[[nodiscard]] constexpr const char* name(Signal signal) noexcept {
    return detail::name_among(signal, {"hit", "death", "abort", "resume"});
}

enum class Mark : std::uint8_t {
    active = 0,  ///< the hand meets the weapon, or the blow begins
    inactive = 1,
    finished = 2,
    arrived = 3,  ///< a move
    failed = 4,   ///< a move
};

[[nodiscard]] constexpr const char* name(Mark mark) noexcept {
    return detail::name_among(mark, {"active", "inactive", "finished", "arrived", "failed"});
}

/// The engine's word on a `play` or a `move`. A late or repeated one is ignored.
struct Notify {
    ActionId action = 0;  ///< from the command
    Mark mark = Mark::finished;
};

}  // namespace wary
