#pragma once

#include <wary/core/step.hpp>

namespace wary {

/// One observer's meter for one target.
struct Threat {
    float level = 0;            ///< 0..1
    float remainder = 0;        ///< what rounding took from `level`; without it a slow fill would stick
    double unseen_seconds = 0;  ///< since sight was lost, or a stimulus last raised the level
    bool seen = false;
    bool detected = false;  ///< from the level reaching 1 until it reaches 0
};

struct ThreatEvents {
    bool sight_gained = false;
    bool detected = false;  ///< the level reached 1
    bool sight_lost = false;
    bool completely_lost = false;  ///< the level reached 0
};

using ThreatStep = Step<Threat, ThreatEvents>;

}  // namespace wary
