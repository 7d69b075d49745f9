#pragma once

// What Box2D 2.4 and 3 share. The engine finds the shapes near a ray, and they are tested here, because
// its own test passes through a chain from behind, and sometimes between two of its edges.

#include <wary/core.hpp>
#include <wary/detail/adapters/convex.hpp>

#include <cstdint>
#include <optional>

namespace wary::detail {

template <class Point>
[[nodiscard]] Wide from_box2d(const Point& point) noexcept {
    return {static_cast<double>(point.x), static_cast<double>(point.y), 0};
}

/// Every shape in Box2D is the hull of a few points, grown by a radius.
template <class Transform, class Point>
[[nodiscard]] std::optional<double> enter_box2d_hull(const Segment& segment, const Transform& placement,
                                                     const Point* points, int count, float radius) {
    const double cosine = detail::wide(placement.q.c);
    const double sine = detail::wide(placement.q.s);
    const Segment local = detail::to_local(segment, detail::from_box2d(placement.p),
                                           {Wide{cosine, sine, 0}, Wide{-sine, cosine, 0}, Wide{0, 0, 1}});
    return detail::enter_convex(local, [&](const Wide& direction) {
        Wide farthest = detail::from_box2d(points[0]);
        for (int i = 1; i < count; ++i) {
            const Wide point = detail::from_box2d(points[i]);
            if (detail::dot(point - farthest, direction) > 0) farthest = point;
        }
        return farthest + direction * detail::wide(radius);
    });
}

/// A chain's edges come one by one, but it dims a ray only once. Past 32 chains that dim the same ray,
/// each edge counts.
class CrossedChains {
public:
    /// Whether an edge adds anything to the search.
    [[nodiscard]] bool admit(std::uintptr_t chain, float opacity) noexcept {
        if (opacity == 0 || opacity == 1) return true;
        for (const std::uintptr_t crossed : chains_) {
            if (crossed == chain) return false;
        }
        chains_.push_back(chain);
        return true;
    }

private:
    FixedList<std::uintptr_t, 32> chains_;
};

}  // namespace wary::detail
