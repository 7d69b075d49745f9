#pragma once

#include <wary/core.hpp>
#include <wary/detail/adapters/segment.hpp>

#include <optional>

namespace wary {

/// What every physics adapter offers: an occlusion query and a closest-hit cast. Both of them:
///
///   - skip triggers, and the colliders of the ray's observer and target;
///   - are blocked when either end of the ray is inside a solid shape, but not when it rests on a floor;
///   - are blocked by edges and meshes from both sides, and by the seam between two shapes;
///   - are clear, with no cast, when the ray has no length in the engine's precision;
///   - are blocked, with no cast, when the ray is not finite or lies beyond 1e18 of the engine's units.
///
/// For glass, hedges and smoke, wrap the adapter in an `OpacityQuery`.
template <class Adapter, class Scalar, int Dimensions>
class EngineQuery {
public:
    float scale = 1;  ///< The engine's units in one of yours; above 0.

    /// Whether anything blocks the ray. The answer is the same in both directions.
    template <class Vec>
    [[nodiscard]] bool operator()(const Ray<Vec>& ray) const {
        return detail::Tracer::occlusion(*this, ray) == 1;
    }

    /// The nearest blocker. Its fraction is 0 when the ray starts inside it.
    template <class Vec>
    [[nodiscard]] std::optional<Hit> cast(const Ray<Vec>& ray) const {
        return detail::Tracer::nearest_wall(*this, ray);
    }

private:
    friend Adapter;
    friend detail::Tracer;
    static constexpr int ray_dimensions = Dimensions;

    EngineQuery() = default;

    template <class Search>
    bool trace(Search& search) const {
        const std::optional<detail::Segment> segment = detail::to_engine<Scalar>(search.ray, scale);
        if (segment && detail::has_length<Scalar>(*segment)) {
            static_cast<const Adapter&>(*this).trace_segment(*segment, search);
        }
        return segment.has_value();
    }
};

}  // namespace wary
