#pragma once

// The values that pass between wary and the caller's physics. ray.hpp has the contracts.

#include <wary/core/id.hpp>
#include <wary/core/sense.hpp>
#include <wary/detail/core/vector.hpp>

namespace wary {

template <class Vec>
struct Ray {
    Vec from{0};
    Vec to{0};
    Id observer = no_id;
    Id target = no_id;
    Sense sense = Sense::sight;  ///< or `hearing`: glass stops one and not the other
};

struct Hit {
    float fraction = 0;  ///< 0 at `from`, 1 at `to`
    Id id = no_id;
};

/// What a query returns when it also knows how far a sound has to travel.
struct RayAnswer {
    float occlusion = 0;  ///< 0 is clear and 1 is blocked
    /// For a sound: the length of its way round the walls. The straight distance counts if that is longer.
    /// Infinity or NaN means that there is no way. Sight ignores it.
    float path_length = 0;
};

}  // namespace wary
