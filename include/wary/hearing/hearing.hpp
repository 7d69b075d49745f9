#pragma once

#include <wary/core/name.hpp>
#include <wary/core/problem.hpp>
#include <wary/core/ray.hpp>
#include <wary/core/stimulus.hpp>

#include <cstdint>
#include <optional>

namespace wary {

template <class Vec>
struct Noise {
    Vec position{0};
    float radius = 0;    ///< where it fades to nothing in the open
    float loudness = 1;  ///< its strength at its own position
    Id source = no_id;   ///< who made it; none for a thrown stone
};

struct Hearing {
    float acuity = 1;            ///< multiplies every noise's radius; 0 is deaf
    float through_walls = 0.5f;  ///< the share of the radius that is left behind a wall, 0..1
    float min_strength = 0;      ///< at or below this, a noise goes unheard
};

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

[[nodiscard]] inline std::optional<Problem> validate(const Hearing& hearing) noexcept {
    return detail::Rules{}
        .not_negative(hearing.acuity, "Hearing::acuity")
        .fraction(hearing.through_walls, "Hearing::through_walls")
        .not_negative(hearing.min_strength, "Hearing::min_strength")
        .problem();
}

/// Hears a noise that has come `distance`, such as the length of a navmesh path:
/// strength = loudness * (1 - distance / radius), where `occlusion` (0..1) shrinks the radius.
template <class Vec>
[[nodiscard]] Sound<Vec> hear_along(const Hearing& hearing, const Noise<Vec>& noise, float distance,
                                    float occlusion = 0) noexcept {
    using detail::wide;
    WARY_ASSERT(!validate(hearing));
    if (!detail::all_finite(noise.position) || !detail::is_finite(noise.radius) ||
        !detail::is_finite(noise.loudness) || !detail::is_finite(distance) || distance < 0) {
        return {};
    }
    const auto strength_within = [&](double radius) {
        return wide(distance) < radius ? wide(noise.loudness) * (1 - wide(distance) / radius) : 0;
    };
    const double open_radius = wide(noise.radius) * detail::amount(hearing.acuity);
    const double behind_wall = detail::lesser(detail::amount(hearing.through_walls), 1.0);
    const double strength =
        strength_within(open_radius * detail::lerp(1, behind_wall, wide(detail::to_occlusion(occlusion))));

    const double threshold = detail::amount(hearing.min_strength);
    if (wide(distance) > open_radius) return {Audibility::out_of_range};
    if (strength_within(open_radius) <= threshold) return {Audibility::too_faint};
    if (strength <= threshold) return {Audibility::muffled};
    return {Audibility::heard, {Sense::hearing, noise.position, noise.source, static_cast<float>(strength)}};
}

namespace detail {

template <class Vec>
[[nodiscard]] Ray<Vec> sound_ray(const Vec& ear, const Noise<Vec>& noise, Id listener) noexcept {
    return {ear, noise.position, listener, noise.source, Sense::hearing};
}

/// Hears along a straight ray from a finite ear.
template <class Vec>
[[nodiscard]] Sound<Vec> hear_from(const Vec& ear, const Hearing& hearing, const Noise<Vec>& noise,
                                   float occlusion) noexcept {
    return hear_along(hearing, noise, to_float(distance(ear, noise.position)), occlusion);
}

}  // namespace detail

/// Hears a noise in a straight line, muffled by the same query that sight uses. The query is called
/// only for a noise that would be heard in the open.
template <class Vec, class Query>
[[nodiscard]] Sound<Vec> hear(const detail::Given<Vec>& ear, const Hearing& hearing, const Noise<Vec>& noise,
                              Query&& query, Id listener = no_id) {
    if (!detail::all_finite(ear)) return {};
    const Sound<Vec> in_the_open = detail::hear_from(ear, hearing, noise, 0);
    if (in_the_open.audibility != Audibility::heard || detail::coincide(ear, noise.position)) {
        return in_the_open;
    }
    return detail::hear_from(ear, hearing, noise,
                             detail::ask(query, detail::sound_ray(ear, noise, listener)));
}

}  // namespace wary
