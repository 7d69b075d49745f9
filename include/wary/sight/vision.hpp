#pragma once

#include <wary/core/angle.hpp>
#include <wary/core/fields.hpp>
#include <wary/core/fixed_list.hpp>
#include <wary/core/problem.hpp>
#include <wary/core/sighting.hpp>
#include <wary/detail/core/name.hpp>

#include <cstdint>
#include <optional>

namespace wary {

/// A field of view. Its edges are inside it.
struct Cone {
    Angle half_angle = degrees(20);
    float range = 0;
};

template <>
struct FieldTable<Cone> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.half_angle, "Cone::half_angle", quantity::half_angle,
                    "How far he sees to each side of his facing.");
        table.field(t.range, "Cone::range", quantity::length, "How far away he sees.");
    }
};

/// One part of a view: the focus, say, or the corner of the eye.
struct Zone {
    Cone cone{};
    float sensitivity = 1;
    std::optional<Angle> vertical_half_angle{};
};

template <>
struct FieldTable<Zone> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.cone, "Zone::cone");
        table.field(t.sensitivity, "Zone::sensitivity", quantity::factor,
                    "Multiplies the meter's rate in this zone. 0 turns the zone off.");
        table.field(t.vertical_half_angle, "Zone::vertical_half_angle", quantity::half_angle,
                    "3D only. How far he sees above and below his facing; the cone's half angle is then "
                    "measured across. The eye needs an up that is not along its facing.");
    }
};

/// How the rays to a target's body points combine.
enum class BodyTest : std::uint8_t {
    weighted = 0,     ///< every point counts by its weight
    first_clear = 1,  ///< the clearest point counts for the whole body; `look` stops at a clear one
};

[[nodiscard]] constexpr const char* name(BodyTest test) noexcept {
    return detail::name_among(test, {"weighted", "first_clear"});
}

/// Everything about how an observer sees. It converts from a `Cone`.
struct Vision {
    FixedList<Zone, max_zones> zones{};
    float range_margin = 0;
    Angle angle_margin{};
    float min_exposure = 0;
    BodyTest body_test = BodyTest::weighted;
    float dark_sight_range = 0;

    constexpr Vision() noexcept = default;
    constexpr Vision(const Cone& cone) noexcept : zones{Zone{cone}} {}
};

template <>
struct FieldTable<Vision> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.zones, "Vision::zones", {"", "must number at most 4", 0, max_zones},
                    "They may overlap. The one that fills the meter fastest counts.");
        table.field(t.range_margin, "Vision::range_margin", quantity::length,
                    "Added to every range while the target is seen.");
        table.field(t.angle_margin, "Vision::angle_margin", quantity::half_angle,
                    "Added to every half angle while the target is seen.");
        table.field(t.min_exposure, "Vision::min_exposure", quantity::factor,
                    "At or below this exposure, a target is too faint to see.");
        table.field(t.body_test, "Vision::body_test", quantity::choice,
                    "How the rays to a target's body points combine.");
        table.field(t.dark_sight_range, "Vision::dark_sight_range", quantity::length,
                    "Within this distance darkness hides nobody: a target's light counts as at least 1. 0 "
                    "turns it off.");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const Cone& cone) noexcept {
    return detail::first_problem(cone);
}

[[nodiscard]] inline std::optional<Problem> validate(const Vision& vision) noexcept {
    return detail::first_problem(vision);
}

}  // namespace wary
