#pragma once

#include <wary/core/id.hpp>
#include <wary/core/lead.hpp>
#include <wary/core/sense.hpp>
#include <wary/detail/core/vector.hpp>

#include <cstdint>

namespace wary {

/// What a report says of the guard who makes it. `report_of` fills it in.
struct Teller {
    Alert alert = Alert::suspicious;
    float level = 1;     ///< of his meter
    float strength = 1;  ///< of the clue that he passes on
};

/// News that arrives at an instant. It is ignored if any of it is not finite.
template <class Vec>
struct Stimulus {
    Sense sense = Sense::hearing;
    Vec position{0};
    Id source = no_id;   ///< none for a thrown stone or a trap: a place of interest, which never detects
    float strength = 1;  ///< ignored at 0 or below
    Vec velocity{0};
    float age = 0;            ///< seconds since it happened; add any delay in delivering it
    std::uint8_t relays = 0;  ///< how many times it has been passed on
    Kind kind = 0;
    Teller teller{};
};

/// Being hurt by `attacker`, who stands at `position`. By default this detects.
template <class Vec>
[[nodiscard]] Stimulus<Vec> damage_from(const Vec& position, Id attacker) noexcept {
    return {Sense::damage, position, attacker};
}

/// A script's order to detect `target` now, with the normal events.
template <class Vec>
[[nodiscard]] Stimulus<Vec> reveal(const Vec& position, Id target) noexcept {
    return {Sense::script, position, target};
}

/// A script's order to search at `position`, for `target` or for nobody in particular. It never detects.
template <class Vec>
[[nodiscard]] Stimulus<Vec> search_order(const Vec& position, Id target = no_id) noexcept {
    Stimulus<Vec> order{Sense::script, position, target};
    order.teller.alert = Alert::searching;
    return order;
}

}  // namespace wary
