#pragma once

#include <wary/core/ray.hpp>
#include <wary/core/span.hpp>

#include <optional>

namespace wary {

/// An axis-aligned box, its faces included. One with a corner that is not finite is ignored.
template <class Vec>
struct Box {
    Vec low{0};
    Vec high{0};
    float opacity = 1;  ///< 0 is glass, 0.5 is smoke, 1 is a wall
    Id id = no_id;
};

namespace detail {

/// The fraction of a finite ray at which it enters the box; 0 when it starts inside.
template <class Vec>
[[nodiscard]] std::optional<double> entry(const Ray<Vec>& ray, const Box<Vec>& box) noexcept {
    const Wide way = offset(ray.from, ray.to);
    const Wide low = offset(ray.from, box.low);
    const Wide high = offset(ray.from, box.high);
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < dimensions<Vec>; ++axis) {
        const double run = component(way, axis);
        const double first = lesser(component(low, axis), component(high, axis));
        const double last = greater(component(low, axis), component(high, axis));
        if (first > greater(run, 0.0) || last < lesser(run, 0.0)) return std::nullopt;
        if (run == 0) continue;
        enter = greater(enter, lesser(first / run, last / run));
        leave = lesser(leave, greater(first / run, last / run));
    }
    if (enter > leave || !all_finite(box.low) || !all_finite(box.high)) return std::nullopt;
    return enter;
}

}  // namespace detail

/// Both query contracts over the caller's list of boxes, for tests and small games. It views the
/// list, and tests every box. A ray that starts inside a wall, or is not finite, is blocked.
template <class Vec>
class BoxQuery {
public:
    explicit BoxQuery(Span<const Box<Vec>> boxes) noexcept : boxes_(boxes) {}

    /// Transmissions multiply: two smokes of 0.5 give 0.75.
    [[nodiscard]] float operator()(const Ray<Vec>& ray) const noexcept {
        if (!detail::is_finite_ray(ray)) return 1;
        float transmission = 1;
        for (const Box<Vec>& box : boxes_) {
            if (detail::is_endpoint(ray, box.id) || !detail::entry(ray, box)) continue;
            transmission *= 1 - detail::to_occlusion(box.opacity);
            if (transmission == 0) break;
        }
        return 1 - transmission;
    }

    /// The nearest box of opacity 1.
    [[nodiscard]] std::optional<Hit> cast(const Ray<Vec>& ray) const noexcept {
        if (!detail::is_finite_ray(ray)) return Hit{};
        std::optional<Hit> nearest;
        for (const Box<Vec>& box : boxes_) {
            const std::optional<double> entry = detail::entry(ray, box);
            if (!entry || detail::is_endpoint(ray, box.id) || detail::to_occlusion(box.opacity) < 1) continue;
            const auto fraction = static_cast<float>(*entry);
            if (!nearest || fraction < nearest->fraction) nearest = Hit{fraction, box.id};
        }
        return nearest;
    }

private:
    Span<const Box<Vec>> boxes_;
};

}  // namespace wary
