#pragma once

// How a noise fades with distance and walls.

namespace wary::detail {

template <class Vec>
[[nodiscard]] Sound<Vec> sound_after(const Hearing& hearing, const Noise<Vec>& noise, float path_length,
                                     float occlusion) noexcept {
    if (!detail::all_finite(noise.position) || !detail::is_finite(noise.radius) ||
        !detail::is_finite(noise.loudness) || !detail::is_finite(path_length) || path_length < 0) {
        return {};
    }
    const auto strength_within = [&](double radius) {
        return wide(path_length) < radius ? detail::wide(noise.loudness) * (1 - wide(path_length) / radius)
                                          : 0;
    };
    const double open_radius = detail::wide(noise.radius) * detail::finite_or_zero(hearing.acuity);
    const double behind_wall = detail::lesser(detail::finite_or_zero(hearing.through_walls), 1.0);
    const double strength =
        strength_within(open_radius * detail::lerp(1, behind_wall, wide(detail::to_occlusion(occlusion))));

    const double threshold = detail::finite_or_zero(hearing.min_strength);
    if (wide(path_length) > open_radius) return {Audibility::out_of_range};
    if (strength_within(open_radius) <= threshold) return {Audibility::too_faint};
    if (strength <= threshold) return {Audibility::muffled};
    Stimulus<Vec> stimulus{Sense::hearing, noise.position, noise.source, static_cast<float>(strength)};
    stimulus.kind = noise.kind;
    return {Audibility::heard, stimulus};
}

template <class Vec>
[[nodiscard]] Ray<Vec> sound_ray(const Vec& ear, const Noise<Vec>& noise, Id listener) noexcept {
    return {ear, noise.position, listener, noise.source, Sense::hearing};
}

/// Hears with a finite ear, along the answer's path or the straight line, whichever is longer.
template <class Vec>
[[nodiscard]] Sound<Vec> hear_from(const Vec& ear, const Hearing& hearing, const Noise<Vec>& noise,
                                   RayAnswer answer) noexcept {
    const float straight = detail::to_float(detail::distance(ear, noise.position));
    return detail::sound_after(hearing, noise, greater(straight, answer.path_length), answer.occlusion);
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
Sound<Vec> hear_along(const Hearing& hearing, const Noise<Vec>& noise, float distance,
                      float occlusion) noexcept {
    WARY_DETAIL_CHECK(hearing);
    return detail::sound_after(hearing, noise, distance, occlusion);
}

template <class Vec, class Query>
Sound<Vec> hear(const detail::NotDeduced<Vec>& ear, const Hearing& hearing, const Noise<Vec>& noise,
                Query&& query, Id listener) {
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
