#pragma once

#include <wary/core/id.hpp>
#include <wary/core/name.hpp>
#include <wary/core/vector.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wary {

enum class Verdict : std::uint8_t {
    seen = 0,
    out_of_range = 1,
    out_of_view = 2,
    too_faint = 3,  ///< exposure is at or below the vision's minimum
    blocked = 4,
    pending = 5,  ///< in view, but no ray has been answered; a meter holds still
    invalid = 6,  ///< something was NaN or infinite, or the eye had no direction
    ignored = 7,  ///< in a crowd: the observer is off, does not watch its team, or has its id
};

[[nodiscard]] constexpr const char* name(Verdict verdict) noexcept {
    return detail::name_among(verdict, {"seen", "out_of_range", "out_of_view", "too_faint", "blocked",
                                        "pending", "invalid", "ignored"});
}

inline constexpr std::size_t max_zones = 4;

/// What multiplies into a sighting's exposure. 1 is neutral.
struct Factors {
    float light = 1;
    float stance = 1;
    float motion = 1;
    float disguise = 1;
    float sensitivity = 1;  ///< the eye's
    float clarity = 1;      ///< the share of the body that the rays reached, 0..1
};

/// One vision zone's part in a sighting.
struct ZoneView {
    float range = 0;
    float sensitivity = 0;  ///< 0 when the zone does not contain the target
};

/// The result of one look. It lists every zone that contains the target, because which of them
/// fills a meter fastest depends on that meter's curve.
struct Sighting {
    Verdict verdict = Verdict::out_of_range;
    bool fresh = true;   ///< false when it rests on an older ray, which can fill a meter but not detect
    float distance = 0;  ///< from the eye to the target's surface
    float exposure = 0;  ///< the product of the factors; 0 outside the view
    Factors factors{};
    std::array<ZoneView, max_zones> zones{};
};

/// A sighting made without `look`: for tests, plots, or a vision system of your own.
[[nodiscard]] constexpr Sighting seen_at(float distance, float range, float exposure = 1) noexcept {
    Sighting sighting;
    sighting.verdict = Verdict::seen;
    sighting.distance = distance;
    sighting.exposure = exposure;
    sighting.zones[0] = {range, 1};
    return sighting;
}

/// A sighting with its subject. Awareness reads the rest only when the sighting is seen and fresh.
template <class Vec>
struct Glimpse {
    Sighting sighting{};
    Vec position{0};
    Vec velocity{0};
    Id target = no_id;
};

}  // namespace wary
