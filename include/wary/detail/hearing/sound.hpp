#pragma once

// How a noise fades with distance and walls.

namespace wary::detail {

template <class Vec>
Sound<Vec> sound_after(const Hearing& hearing, const Noise<Vec>& noise, float path_length,
                       float occlusion) noexcept {
    if (!detail::all_finite(noise.position) || !is_finite(noise.radius) || !is_finite(noise.loudness) ||
        !is_finite(path_length) || path_length < 0) {
        return {};
    }
    const auto strength_within = [&](double radius) {
        return wide(path_length) < radius ? wide(noise.loudness) * (1 - wide(path_length) / radius) : 0;
    };
    const double open_radius = wide(noise.radius) * finite_or_zero(hearing.acuity);
    const double behind_wall = lesser(finite_or_zero(hearing.through_walls), 1.0);
    const double strength =
        strength_within(open_radius * lerp(1, behind_wall, wide(to_occlusion(occlusion))));

    const double threshold = finite_or_zero(hearing.min_strength);
    if (wide(path_length) > open_radius) return {Audibility::out_of_range};
    if (strength_within(open_radius) <= threshold) return {Audibility::too_faint};
    if (strength <= threshold) return {Audibility::muffled};
    Stimulus<Vec> stimulus{Sense::hearing, noise.position, noise.source, static_cast<float>(strength)};
    stimulus.kind = noise.kind;
    return {Audibility::heard, stimulus};
}

template <class Vec>
Ray<Vec> sound_ray(const Vec& ear, const Noise<Vec>& noise, Id listener) noexcept {
    return {ear, noise.position, listener, noise.source, Sense::hearing};
}

/// Hears with a finite ear, along the answer's path or the straight line, whichever is longer.
template <class Vec>
Sound<Vec> hear_from(const Vec& ear, const Hearing& hearing, const Noise<Vec>& noise,
                     RayAnswer answer) noexcept {
    const float straight = to_float(detail::distance(ear, noise.position));
    return detail::sound_after(hearing, noise, greater(straight, answer.path_length), answer.occlusion);
}

}  // namespace wary::detail
