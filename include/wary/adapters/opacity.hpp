#pragma once

#include <wary/core.hpp>

namespace wary {

/// An adapter, or a `BoxQuery`, whose colliders have an opacity for each sense:
///
///     wary::OpacityQuery query(wary::BulletQuery(world), [](const btCollisionObject& object, Sense sense) {
///         return is_glass(object) && sense == Sense::sight ? 0.f : 1.f;
///     });
///
/// `opacity_of(collider, sense)` returns a bool, or a float from 0 (open) to 1 (a wall); NaN is a wall.
/// The collider is what the adapter's `id_of` takes, or a `Tile` or `Box`, whose own opacity it replaces.
/// It is never asked about what the adapter skips.
template <class Adapter, class OpacityOf>
class OpacityQuery {
public:
    /// Copies the adapter, so set its fields first.
    OpacityQuery(Adapter adapter, OpacityOf opacity_of)
        : adapter_(std::move(adapter)), opacity_of_(std::move(opacity_of)) {}

    /// Transmissions multiply: two hedges of 0.5 give 0.75. A collider counts once, however many of its
    /// faces the ray crosses.
    template <class Vec>
    [[nodiscard]] float operator()(const Ray<Vec>& ray) const {
        return detail::Tracer::occlusion(adapter_, ray, &opacity_of_);
    }

    /// The nearest collider of opacity 1 for the ray's sense.
    template <class Vec>
    [[nodiscard]] std::optional<Hit> cast(const Ray<Vec>& ray) const {
        return detail::Tracer::nearest_wall(adapter_, ray, &opacity_of_);
    }

private:
    Adapter adapter_;
    mutable OpacityOf opacity_of_;  // so that a mutable lambda works
};

}  // namespace wary
