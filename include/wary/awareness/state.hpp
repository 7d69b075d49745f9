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

/// The last news of a target.
template <class Vec>
struct Memory {
    bool known = false;  ///< the rest means nothing without it
    Sense sense = Sense::sight;
    std::uint8_t relays = 0;  ///< 0 when he learned it himself
    Vec position{0};
    Vec velocity{0};
    Id target = no_id;
    double age = 0;  ///< seconds since `position` was true
};

template <class Vec>
struct Awareness {
    Alert alert = Alert::unaware;
    Threat threat{};
    Memory<Vec> memory{};
    double alarm_seconds = 0;  ///< left of filling faster
};

/// The meter's four events, and the changes of alert. `detected` fires once, and not again until he
/// has given up.
struct AwarenessEvents : ThreatEvents {
    bool became_suspicious = false;
    bool calmed = false;        ///< suspicious to unaware
    bool search_began = false;  ///< detected to searching
    bool reacquired = false;    ///< searching to detected
    bool gave_up = false;       ///< detected or searching to unaware
    bool forgotten = false;     ///< the memory is gone
};

[[nodiscard]] constexpr bool any(const AwarenessEvents& events) noexcept {
    return events.sight_gained || events.detected || events.sight_lost || events.completely_lost ||
           events.became_suspicious || events.calmed || events.search_began || events.reacquired ||
           events.gave_up || events.forgotten;
}

template <class Vec>
using AwarenessStep = Step<Awareness<Vec>, AwarenessEvents>;

}  // namespace wary
