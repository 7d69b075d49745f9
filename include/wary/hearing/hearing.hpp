#pragma once

#include <wary/core/ray.hpp>
#include <wary/detail/hearing/sound.hpp>
#include <wary/hearing/noise.hpp>

namespace wary {

/// Hears a noise that has come `distance`, such as the length of a navmesh path:
/// strength = loudness * (1 - distance / radius), where `occlusion` (0..1) shrinks the radius.
template <class Vec>
[[nodiscard]] Sound<Vec> hear_along(const Hearing& hearing, const Noise<Vec>& noise, float distance,
                                    float occlusion = 0) noexcept {
    WARY_DETAIL_CHECK(hearing);
    return detail::sound_after(hearing, noise, distance, occlusion);
}

/// Hears a noise, muffled by the same query that sight uses. It comes in a straight line, unless the query
/// returns a `RayAnswer` with a longer path. The query is called only for a noise that would be heard in the
/// open.
template <class Vec, class Query>
[[nodiscard]] Sound<Vec> hear(const detail::Given<Vec>& ear, const Hearing& hearing, const Noise<Vec>& noise,
                              Query&& query, Id listener = no_id) {
    WARY_DETAIL_CHECK(hearing);
    if (!detail::all_finite(ear)) return {};
    const Sound<Vec> in_the_open = detail::hear_from(ear, hearing, noise, RayAnswer{});
    if (in_the_open.audibility != Audibility::heard || detail::coincide(ear, noise.position)) {
        return in_the_open;
    }
    return detail::hear_from(ear, hearing, noise,
                             detail::ask_with_path(query, detail::sound_ray(ear, noise, listener)));
}

}  // namespace wary
