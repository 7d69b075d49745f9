#pragma once

#include <wary/core/id.hpp>
#include <wary/detail/core/name.hpp>
#include <wary/detail/core/vector.hpp>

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
    invalid = 6,  ///< the sighting's `bad_input` says why
    ignored = 7,  ///< he is unconscious or disregards it, or a crowd does not have him watch it
};

[[nodiscard]] constexpr const char* name(Verdict verdict) noexcept {
    return detail::name_among(verdict, {"seen", "out_of_range", "out_of_view", "too_faint", "blocked",
                                        "pending", "invalid", "ignored"});
}

/// Which input made a look `invalid`: it was NaN or infinite, or as noted. Of several, one is named.
enum class BadInput : std::uint8_t {
    none = 0,
    eye_position = 1,
    eye_facing = 2,  ///< or it had no length
    eye_up = 3,      ///< or it was needed, and was zero or along the facing
    eye_sensitivity = 4,
    target_position = 5,
    target_radius = 6,
    target_points = 7,  ///< or they were too many, a weight was negative, or none had any
    target_light = 8,
    target_stance = 9,
    target_motion = 10,
    target_disguise = 11,
};

[[nodiscard]] constexpr const char* name(BadInput input) noexcept {
    return detail::name_among(input, {"none", "eye_position", "eye_facing", "eye_up", "eye_sensitivity",
                                      "target_position", "target_radius", "target_points", "target_light",
                                      "target_stance", "target_motion", "target_disguise"});
}

inline constexpr std::size_t max_zones = 4;

/// What multiplies into a sighting's exposure. 1 is neutral. A factor that the look did not get as
/// far as measuring is 0: all of them outside the view, and `clarity` until the rays are answered.
struct Factors {
    float light = 1;
    float stance = 1;
    float motion = 1;
    float disguise = 1;
    float sensitivity = 1;          ///< the eye's
    float clarity = 1;              ///< the clear share of the body, 0..1; 0 if no point in view is clear
    bool clarity_measured = false;  ///< false when the look ended, or is waiting, with no ray answered
    bool light_raised = false;      ///< `light` is 1 only because of the vision's `dark_sight_range`
};

/// One vision zone's part in a sighting.
struct ZoneView {
    float range = 0;
    float sensitivity = 0;  ///< 0 when the zone does not contain the target
};

/// The result of one look. It lists every zone that sees the target, because which of them fills a
/// meter fastest depends on that meter's curve. A `blocked` or `pending` one lists all that would.
struct Sighting {
    Verdict verdict = Verdict::out_of_range;
    bool fresh = true;   ///< false when it rests on an older ray, which can fill a meter but not detect
    float distance = 0;  ///< from the eye to the target's nearest point, or to its ball
    float exposure = 0;  ///< the product of the measured factors; 0 outside the view
    Factors factors{};
    std::array<ZoneView, max_zones> zones{};
    BadInput bad_input = BadInput::none;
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
    Kind kind = 0;
};

}  // namespace wary
