#pragma once

// What the physics adapters share. Each is both an occlusion query and a closest-hit cast, and:
//
//   - skips triggers, and the colliders of the ray's observer and target;
//   - is blocked, at fraction 0, when the ray starts inside a solid shape;
//   - is clear, with no cast, when the ray has no length in the engine's precision;
//   - is blocked, with no cast, when the ray is not finite or lies beyond 1e18 of the engine's units.

#include <wary/core/ray.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

namespace wary::detail {

/// A ray in an engine's own units and precision.
template <class Scalar>
struct Segment {
    std::array<Scalar, 3> from{};
    std::array<Scalar, 3> to{};
};

/// Whether a search may stop at its first blocker.
enum class Wanted : bool { any = false, closest = true };

/// `Adapter::trace(ray, segment, wanted)` is called only with segments that its engine can take.
template <class Adapter, class Scalar, int Dimensions>
class EngineQuery {
public:
    float scale = 1;  ///< the engine's units in one of yours; above 0

    template <class Vec>
    [[nodiscard]] bool operator()(const Ray<Vec>& ray) const {
        return search(ray, Wanted::any).has_value();
    }

    template <class Vec>
    [[nodiscard]] std::optional<Hit> cast(const Ray<Vec>& ray) const {
        return search(ray, Wanted::closest);
    }

private:
    friend Adapter;
    EngineQuery() = default;

    template <class Vec>
    [[nodiscard]] std::optional<Hit> search(const Ray<Vec>& ray, Wanted wanted) const {
        static_assert(dimensions<Vec> == Dimensions, "Box2D takes 2D rays; Bullet and Jolt take 3D rays");
        if (!is_finite_ray(ray) || amount(scale) == 0) return Hit{};
        const Wide from = widen(ray.from) * wide(scale);
        const Wide to = widen(ray.to) * wide(scale);
        if (greater(largest_component(from), largest_component(to)) > 1e18) return Hit{};

        Segment<Scalar> segment;
        bool has_length = false;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            segment.from[axis] = static_cast<Scalar>(component(from, static_cast<int>(axis)));
            segment.to[axis] = static_cast<Scalar>(component(to, static_cast<int>(axis)));
            // Engines square the length, so it must not vanish when squared.
            has_length =
                has_length || std::fabs(static_cast<double>(segment.to[axis] - segment.from[axis])) > 1e-18;
        }
        return has_length ? static_cast<const Adapter&>(*this).trace(ray, segment, wanted) : std::nullopt;
    }
};

}  // namespace wary::detail
