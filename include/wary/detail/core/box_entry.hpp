#pragma once

#include <wary/detail/core/vector.hpp>

#include <optional>

namespace wary::detail {

/// The fractions of a ray between which it is in a shape.
struct Crossing {
    double enter = 0;
    double leave = 1;
};

/// Where the ray from the origin to `way` crosses the box between two corners, its faces included.
template <int Dimensions>
[[nodiscard]] std::optional<Crossing> cross_box(const Wide& way, const Wide& corner,
                                                const Wide& opposite) noexcept {
    Crossing crossing;
    for (int axis = 0; axis < Dimensions; ++axis) {
        const double run = detail::component(way, axis);
        const double a = detail::component(corner, axis);
        const double b = detail::component(opposite, axis);
        if (detail::lesser(a, b) > detail::greater(run, 0.0)) return std::nullopt;
        if (detail::greater(a, b) < detail::lesser(run, 0.0)) return std::nullopt;
        if (run == 0) continue;
        crossing.enter = detail::greater(crossing.enter, detail::lesser(a / run, b / run));
        crossing.leave = detail::lesser(crossing.leave, detail::greater(a / run, b / run));
    }
    if (crossing.enter > crossing.leave) return std::nullopt;
    return crossing;
}

/// The same for a finite ray between two points. A box that is not finite is never crossed.
template <class Vec>
[[nodiscard]] std::optional<Crossing> cross_box(const Vec& from, const Vec& to, const Vec& corner,
                                                const Vec& opposite) noexcept {
    const std::optional<Crossing> crossing = detail::cross_box<dimensions<Vec>>(
        detail::offset(from, to), detail::offset(from, corner), detail::offset(from, opposite));
    return crossing && detail::all_finite(corner) && detail::all_finite(opposite) ? crossing : std::nullopt;
}

template <class Boxes, class Search>
void trace_boxes(const Boxes& boxes, Search& search) {
    for (const auto& box : boxes) {
        const auto crossing = detail::cross_box(search.ray.from, search.ray.to, box.low, box.high);
        if (!crossing || search.skips(box.id)) continue;
        search.add(search.opacity(box, box.opacity), crossing->enter, box.id);
        if (search.is_done()) return;
    }
}

}  // namespace wary::detail
