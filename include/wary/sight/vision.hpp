#pragma once

#include <wary/core/angle.hpp>
#include <wary/core/fixed_list.hpp>
#include <wary/core/name.hpp>
#include <wary/core/problem.hpp>
#include <wary/core/sighting.hpp>

#include <cstdint>
#include <optional>

namespace wary {

/// A field of view. Its edges are inside it.
struct Cone {
    Angle half_angle = degrees(20);  ///< 0..180 degrees to each side of the facing
    float range = 0;                 ///< in your unit of length
};

struct Zone {
    Cone cone{};
    float sensitivity = 1;  ///< multiplies the meter's rate; 0 turns the zone off
    /// 3D only, 0..180 degrees. With it, the cone's half angle is measured across, and this one
    /// above and below the facing. The eye then needs an `up` that is not along its facing.
    std::optional<Angle> vertical_half_angle{};
};

/// How the rays to a target's body points combine.
enum class BodyTest : std::uint8_t {
    weighted = 0,     ///< every point is cast, and counts by its weight
    first_clear = 1,  ///< the clearest point counts for the whole body; `look` stops at a clear one
};

[[nodiscard]] constexpr const char* name(BodyTest test) noexcept {
    return detail::name_among(test, {"weighted", "first_clear"});
}

/// Everything about how an observer sees. It converts from a `Cone`.
struct Vision {
    FixedList<Zone, max_zones> zones{};  ///< they may overlap; the one with the highest rate counts
    float range_margin = 0;              ///< added to every range while the target is seen
    Angle angle_margin{};                ///< added to every half angle while the target is seen
    float min_exposure = 0;              ///< at or below this, a target is `too_faint`
    BodyTest body_test = BodyTest::weighted;

    constexpr Vision() noexcept = default;
    constexpr Vision(const Cone& cone) noexcept : zones{Zone{cone}} {}
};

[[nodiscard]] inline std::optional<Problem> validate(const Cone& cone) noexcept {
    return detail::Rules{}
        .half_turn(cone.half_angle, "Cone::half_angle")
        .not_negative(cone.range, "Cone::range")
        .problem();
}

[[nodiscard]] inline std::optional<Problem> validate(const Vision& vision) noexcept {
    detail::Rules rules;
    rules.holds(!vision.zones.overflowed(), "Vision::zones", "must number at most 4");
    for (const Zone& zone : vision.zones) {
        rules.include(validate(zone.cone))
            .not_negative(zone.sensitivity, "Zone::sensitivity")
            .half_turn(zone.vertical_half_angle.value_or(Angle{}), "Zone::vertical_half_angle");
    }
    return rules.not_negative(vision.range_margin, "Vision::range_margin")
        .half_turn(vision.angle_margin, "Vision::angle_margin")
        .not_negative(vision.min_exposure, "Vision::min_exposure")
        .problem();
}

namespace detail {

/// False for a zone that is turned off, or so badly tuned that it must see nothing.
[[nodiscard]] inline bool is_open(const Zone& zone) noexcept {
    const float half_angle = zone.cone.half_angle.degrees();
    return is_finite(wide(half_angle) + wide(zone.cone.range) + wide(zone.sensitivity)) &&
           zone.sensitivity > 0 && half_angle >= 0 && zone.cone.range >= 0;
}

}  // namespace detail
}  // namespace wary
