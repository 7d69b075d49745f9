#pragma once

#include <wary/core/fields.hpp>
#include <wary/core/stimulus.hpp>
#include <wary/detail/core/name.hpp>

#include <cstdint>
#include <optional>

namespace wary {

template <class Vec>
struct Noise {
    Vec position{0};
    float radius = 0;    ///< where it fades to nothing in the open
    float loudness = 1;  ///< its strength at its own position
    Id source = no_id;   ///< who made it; none for a thrown stone
    Kind kind = 0;
};

struct Hearing {
    float acuity = 1;
    float through_walls = 0.5f;
    float min_strength = 0;
};

template <>
struct FieldTable<Hearing> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.field(t.acuity, "Hearing::acuity", quantity::factor,
                    "Multiplies every noise's radius. At 0 he is deaf.");
        table.field(t.through_walls, "Hearing::through_walls", quantity::share,
                    "The share of a noise's radius that is left behind a wall.");
        table.field(t.min_strength, "Hearing::min_strength", quantity::factor,
                    "A noise at or below this strength goes unheard.");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const Hearing& hearing) noexcept {
    return detail::first_problem(hearing);
}

enum class Audibility : std::uint8_t {
    heard = 0,
    out_of_range = 1,
    too_faint = 2,
    muffled = 3,  ///< it would have been heard in the open
    invalid = 4,
};

[[nodiscard]] constexpr const char* name(Audibility audibility) noexcept {
    return detail::name_among(audibility, {"heard", "out_of_range", "too_faint", "muffled", "invalid"});
}

/// What reached an ear. Unheard, its stimulus has no strength, so applying it does nothing.
template <class Vec>
struct Sound {
    Audibility audibility = Audibility::invalid;
    Stimulus<Vec> stimulus{Sense::hearing, Vec(0), no_id, 0};
};

}  // namespace wary
