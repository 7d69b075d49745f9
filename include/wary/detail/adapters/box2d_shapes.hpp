#pragma once

// What Box2D 2.4 and 3 share. The engine finds the shapes near a ray, and they are tested here, because
// its own test passes through a chain from behind, and sometimes between two of its edges.

#include <wary/detail/adapters/segment.hpp>

namespace wary::detail {

/// The id in a body's user data. That is a `void*` in Box2D 2.4.0 and 3, and a struct in between.
inline Id box2d_id(void* data, int /*preferred*/) noexcept {
    return data == nullptr ? no_id : reinterpret_cast<std::uintptr_t>(data);
}

template <class Data, class = std::enable_if_t<std::is_integral_v<decltype(Data::pointer)>>>
Id box2d_id(const Data& data, int /*preferred*/) noexcept {
    return data.pointer == 0 ? no_id : static_cast<Id>(data.pointer);
}

/// With B2_USER_SETTINGS it can be any struct, and then there is no default id.
template <class Data>
Id box2d_id(const Data& /*data*/, long /*last_resort*/) noexcept {
    return no_id;
}

/// Every shape in Box2D is the hull of a few points, grown by a radius.
template <class Transform, class Point>
std::optional<double> enter_box2d_hull(const Segment& segment, const Transform& placement,
                                       const Point* points, int count, float radius) {
    const double cosine = wide(placement.q.c);
    const double sine = wide(placement.q.s);
    const Segment local = to_local(segment, detail::widen(placement.p),
                                   {Wide{cosine, sine, 0}, Wide{-sine, cosine, 0}, Wide{0, 0, 1}});
    return detail::enter_convex(local, [&](const Wide& direction) {
        Wide farthest = detail::widen(points[0]);
        for (int i = 1; i < count; ++i) {
            const Wide point = detail::widen(points[i]);
            if (dot(point - farthest, direction) > 0) farthest = point;
        }
        return farthest + direction * wide(radius);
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
