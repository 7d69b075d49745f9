#pragma once

#include <wary/core.hpp>
#include <wary/detail/adapters/segment.hpp>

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

    /// Where user data of 0 is nobody, an adapter hides this with a test for a moving body that has none.
    template <class Collider>
    [[nodiscard]] static bool may_be_id_0(const Collider& /*collider*/) {
        return false;
    }

    /// Whether the ray starts in such a body. That is most likely the body of whoever has id 0.
    template <class Vec>
    [[nodiscard]] bool starts_in_id_0(const Vec& from, const Vec& to) const {
        auto counts = [this](auto& collider, Sense /*sense*/) {
            return static_cast<const Adapter&>(*this).may_be_id_0(collider);
        };
        detail::RaySearch<Vec, decltype(counts)> search{{from, to}, &counts, true};
        if (const auto segment = detail::to_engine<Scalar>(search.ray, scale))
            static_cast<const Adapter&>(*this).trace_segment(*segment, search);
        return search.wall && search.wall->fraction == 0;
    }

    template <class Search>
    bool trace(Search& search) const {
        const std::optional<detail::Segment> segment = detail::to_engine<Scalar>(search.ray, scale);
        if (segment && detail::has_length<Scalar>(*segment)) {
            [[maybe_unused]] const auto& ray = search.ray;
            WARY_ASSERT(((ray.observer != 0 && ray.target != 0) ||
                         !(starts_in_id_0(ray.from, ray.to) || starts_in_id_0(ray.to, ray.from))) &&
                        "user data of 0 is nobody, so id 0 is hidden by its own body: set the query's id_of");
            static_cast<const Adapter&>(*this).trace_segment(*segment, search);
        }
        return segment.has_value();
    }
};

}  // namespace wary
