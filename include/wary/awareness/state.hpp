#pragma once

// What one observer knows of one target.
//
//   unaware <-> suspicious -> detected <-> searching -> unaware

#include <wary/awareness/profile.hpp>
#include <wary/awareness/threat.hpp>
#include <wary/core/lead.hpp>
#include <wary/core/sense.hpp>

#include <cstdint>

namespace wary {

/// The news of a target that matters most.
template <class Vec>
struct Memory {
    bool known = false;  ///< the rest means nothing without it
    Sense sense = Sense::sight;
    std::uint8_t relays = 0;  ///< 0 when he learned it himself
    Vec position{0};
    Vec velocity{0};
    Id target = no_id;
    double age = 0;  ///< seconds since `position` was true
    Kind kind = 0;
    float strength = 1;        ///< when it was new; a sighting has 1
    double extra_seconds = 0;  ///< added to his timers, by the walk there and by later news that was weaker
};

/// How far he has got with a piece of evidence.
enum class Discovery : std::uint8_t { none = 0, to_visit = 1, visited = 2 };

[[nodiscard]] constexpr const char* name(Discovery discovery) noexcept {
    return detail::name_among(discovery, {"none", "to_visit", "visited"});
}

/// His attempts to get to the target.
template <class Vec>
struct Pursuit {
    Progress progress = Progress::none;  ///< the last that was applied
    bool abandoned = false;  ///< he could not reach it, and disregards it while it stays near `place`
    Vec place{0};
    double walked_seconds = 0;       ///< spent on the way to this clue
    double stuck_seconds = 0;        ///< spent failing to reach it
    double unreachable_seconds = 0;  ///< left of ranking it last, or of disregarding it
};

template <class Vec>
struct Awareness {
    Alert alert = Alert::unaware;
    Threat threat{};
    Memory<Vec> memory{};
    double alarm_seconds = 0;  ///< left of filling faster
    double recognition = 0;    ///< a searcher's second meter, from 0 to `reacquire_share`
    Discovery discovery = Discovery::none;
    bool unconscious = false;
    Pursuit<Vec> pursuit{};
    bool was_told = false;  ///< he searches on another's word, and has not detected the target himself
};

/// Why he pays no attention to a target, even in plain sight.
enum class Disregard : std::uint8_t {
    none = 0,
    unconscious = 1,
    discovered = 2,  ///< it is evidence that he knows of already
    abandoned = 3,   ///< he could not reach it there
};

[[nodiscard]] constexpr const char* name(Disregard disregard) noexcept {
    return detail::name_among(disregard, {"none", "unconscious", "discovered", "abandoned"});
}

/// The meter's four events, and the changes of alert. `detected` fires once, and not again until he
/// has given up.
struct AwarenessEvents : ThreatEvents {
    bool became_suspicious = false;
    bool calmed = false;        ///< suspicious to unaware
    bool search_began = false;  ///< to searching
    bool reacquired = false;    ///< searching to detected
    bool gave_up = false;       ///< detected or searching to unaware
    bool forgotten = false;     ///< the memory is gone
    bool discovered = false;    ///< evidence filled the meter
    bool heard = false;         ///< a noise reached him; only with `AwarenessProfile::heard_events`
    Kind kind = 0;              ///< of the noise or target that the events are about
};

[[nodiscard]] constexpr bool any(const AwarenessEvents& events) noexcept {
    return events.sight_gained || events.detected || events.sight_lost || events.completely_lost ||
           events.became_suspicious || events.calmed || events.search_began || events.reacquired ||
           events.gave_up || events.forgotten || events.discovered || events.heard;
}

template <class Vec>
using AwarenessStep = Step<Awareness<Vec>, AwarenessEvents>;

/// For when the world's origin moves: adds `offset` to every position. One that is not finite changes
/// nothing.
template <class Vec>
[[nodiscard]] Awareness<Vec> shift_origin(Awareness<Vec> awareness,
                                          const detail::Given<Vec>& offset) noexcept {
    awareness.memory.position = detail::shifted(awareness.memory.position, offset);
    awareness.pursuit.place = detail::shifted(awareness.pursuit.place, offset);
    return awareness;
}

}  // namespace wary
