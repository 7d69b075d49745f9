#pragma once

// How strong a noise is when it reaches an ear.

#include <wary/core.hpp>

namespace wary {

template <class Vec>
struct Noise {
    Vec position = detail::Zero<Vec>();
    float radius = 0;    ///< The distance at which it fades to nothing in the open.
    float loudness = 1;  ///< Its strength at its own position.
    Id source = no_id;   ///< Who made it. A thrown stone has no source.
    Kind kind = 0;
};

struct Hearing {
    float acuity = 1;            ///< Factor. Multiplies every noise's radius. At 0 the observer is deaf.
    float through_walls = 0.5f;  ///< 0 to 1. The share of a noise's radius that is left behind a wall.
    float min_strength = 0;      ///< Factor. A noise at or below this strength goes unheard.
};

enum class Audibility : std::uint8_t {
    heard = 0,
    out_of_range = 1,
    too_faint = 2,
    muffled = 3,  ///< It would have been heard in the open.
    invalid = 4,
};

/// What reached an ear. If it was not heard, its stimulus has no strength, so applying it does nothing.
template <class Vec>
struct Sound {
    Audibility audibility = Audibility::invalid;
    Stimulus<Vec> stimulus{Sense::hearing, detail::Zero<Vec>(), no_id, 0};
};

}  // namespace wary

#include <wary/detail/hearing/sound.hpp>

namespace wary {

/// Hears a noise, muffled by the same query that sight uses. The noise comes in a straight line, unless the
/// query returns a `RayAnswer` with a longer path. The query is called only for a noise that would be heard
/// in the open.
template <class Vec, class Query>
[[nodiscard]] Sound<Vec> hear(const detail::NotDeduced<Vec>& ear, const Hearing& hearing,
                              const Noise<Vec>& noise, Query&& query, Id listener = no_id) {
    WARY_DETAIL_CHECK(hearing);
    if (!detail::all_finite(ear)) return {};
    const Sound<Vec> in_the_open = detail::hear_from(ear, hearing, noise, RayAnswer{});
    if (in_the_open.audibility != Audibility::heard || detail::coincide(ear, noise.position)) {
        return in_the_open;
    }
    return detail::hear_from(ear, hearing, noise,
                             detail::ask(query, detail::sound_ray(ear, noise, listener)));
}

/// Hears a noise that has come `distance`, such as the length of a navmesh path:
/// strength = loudness * (1 - distance / radius), where `occlusion` (0..1) shrinks the radius.
template <class Vec>
[[nodiscard]] Sound<Vec> hear_along(const Hearing& hearing, const Noise<Vec>& noise, float distance,
                                    float occlusion = 0) noexcept {
    WARY_DETAIL_CHECK(hearing);
    return detail::sound_after(hearing, noise, distance, occlusion);
}

}  // namespace wary
