#pragma once

// How fast a sighting fills a meter:
//
//   proximity = clamp((range - distance) / (range - reach), 0, 1)
//   rate      = exposure * zone sensitivity * lerp(1 / far_seconds, 1 / close_seconds, curve(proximity))

#include <wary/core/curve.hpp>
#include <wary/core/fields.hpp>
#include <wary/core/sighting.hpp>

#include <cstdint>
#include <optional>

namespace wary {

/// What the curve blends between the edge of sight and arm's length.
enum class Blend : std::uint8_t {
    rates = 0,  ///< the close rate soon dominates: with a linear curve, half range takes 0.2 s
    times = 1,  ///< with a linear curve, half range takes 10.05 s
};

[[nodiscard]] constexpr const char* name(Blend blend) noexcept {
    return detail::name_among(blend, {"rates", "times"});
}

struct ThreatProfile {
    float far_seconds = 20;
    float close_seconds = 0.1f;
    float drain_seconds = 5;
    float drain_delay_seconds = 0;
    float reach = 0;
    Curve curve = Easing::expo_in;
    Blend blend = Blend::rates;
};

template <>
struct FieldTable<ThreatProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.far_seconds, "ThreatProfile::far_seconds", quantity::positive_seconds,
                    "The time to detect at the edge of the range.");
        table.field(t.close_seconds, "ThreatProfile::close_seconds", quantity::positive_seconds,
                    "The time to detect within reach. It is at most far_seconds.");
        table.rule(t.close_seconds <= t.far_seconds, "ThreatProfile::close_seconds",
                   "must be at most far_seconds");
        table.field(t.drain_seconds, "ThreatProfile::drain_seconds", quantity::seconds,
                    "The time from a full meter to an empty one. At 0 it empties at once.");
        table.field(t.drain_delay_seconds, "ThreatProfile::drain_delay_seconds", quantity::seconds,
                    "The wait after sight is lost, before the meter drains.");
        table.field(t.reach, "ThreatProfile::reach", quantity::length,
                    "Arm's length: within it the meter fills fastest.");
        table.part(t.curve, "ThreatProfile::curve");
        table.field(t.blend, "ThreatProfile::blend", quantity::choice,
                    "Whether the curve blends the two rates or the two times.");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const ThreatProfile& profile) noexcept {
    return detail::first_problem(profile);
}

}  // namespace wary
