#pragma once

// Where everyone in a scene is at a given time.

namespace wary::detail {

template <class Vec>
[[nodiscard]] Vec part_way(const Vec& from, const Vec& to, double share) noexcept {
    return detail::narrow<Vec>(detail::widen(from) + detail::offset(from, to) * share);
}

/// Opposite directions turn about `axis`, the positive way. A bad direction stays, for `look` to report.
template <class Vec>
[[nodiscard]] Vec part_turned(const Vec& from, const Vec& to, Wide axis, double share) noexcept {
    if (!detail::all_finite(from) || !detail::all_finite(to)) return from;
    const Wide a = detail::unit(detail::widen(from));
    const Wide b = detail::unit(detail::widen(to));
    const double sine = measure(cross(a, b)).length;
    if (sine > 1e-6) {
        axis = unit(cross(a, b));
    } else if (dot(a, b) >= 0) {
        return from;
    }
    return detail::narrow<Vec>(turned(a, axis, arctangent(sine, dot(a, b)) * share));
}

template <class Vec>
[[nodiscard]] Eye<Vec> blended(Eye<Vec> eye, const Eye<Vec>& next, double share,
                               double /*seconds*/) noexcept {
    eye.position = detail::part_way(eye.position, next.position, share);
    eye.facing = detail::part_turned(eye.facing, next.facing, detail::turning_axis(eye), share);
    eye.up = detail::part_turned(eye.up, next.up, detail::unit(detail::widen(eye.facing)), share);
    return eye;
}

/// A target with no velocity of its own gets the track's.
template <class Vec>
[[nodiscard]] Target<Vec> blended(Target<Vec> target, const Target<Vec>& next, double share,
                                  double seconds) noexcept {
    if (target.velocity == Vec(0)) {
        target.velocity = detail::narrow<Vec>(detail::offset(target.position, next.position) * (1 / seconds));
    }
    target.position = detail::part_way(target.position, next.position, share);
    return target;
}

/// For a track that has keys. Outside them it stays at the nearest.
template <class Pose>
[[nodiscard]] Pose pose_at(const Track<Pose>& track, double seconds) noexcept {
    // The first key that is not yet past.
    std::size_t next = 0;
    for (std::size_t end = track.keys.size(); next < end;) {
        const std::size_t middle = (next + end) / 2;
        if (detail::wide(track.keys[middle].seconds) < seconds) {
            next = middle + 1;
        } else {
            end = middle;
        }
    }
    if (next == 0) return track.keys.front().value;
    if (next == track.keys.size()) return track.keys.back().value;
    const Timed<Pose>& from = track.keys[next - 1];
    const Timed<Pose>& to = track.keys[next];
    const double length = detail::wide(to.seconds) - detail::wide(from.seconds);
    return detail::blended(from.value, to.value, (seconds - detail::wide(from.seconds)) / length, length);
}

/// The time after which a watcher repeats its track, or 0 if it never moves.
template <class Watcher>
[[nodiscard]] double loop_seconds(const Watcher& watcher) noexcept {
    const double length = watcher.track.keys.size() > 1 ? detail::wide(watcher.track.keys.back().seconds) : 0;
    if (length > 0 || !watcher.camera) return length;
    return 2 * (detail::wide(watcher.camera->leg_seconds) + detail::wide(watcher.camera->rest_seconds));
}

/// Just short of it, so that rounding cannot carry a step over a jump that it only reaches.
[[nodiscard]] inline double end_of_step(double begin, float dt) noexcept { return begin + wide(dt) * 0.999; }

/// The watcher's eye for the step that starts at `begin`. Like a game's, it is where the step leaves it.
template <class Vec>
[[nodiscard]] Eye<Vec> eye_for_step(const typename Scene<Vec>::Watcher& watcher, double begin,
                                    float dt) noexcept {
    const double loop = detail::loop_seconds(watcher);
    const auto in_loop = [loop](double seconds) { return loop > 0 ? std::fmod(seconds, loop) : 0; };
    const Eye<Vec> eye = detail::pose_at(watcher.track, in_loop(end_of_step(begin, dt)));
    if (!watcher.camera) return eye;
    const Camera before = wary::advance(Camera{}, *watcher.camera, detail::to_float(in_loop(begin))).state;
    return wary::camera_eye(wary::advance(before, *watcher.camera, dt).state, eye);
}

}  // namespace wary::detail
