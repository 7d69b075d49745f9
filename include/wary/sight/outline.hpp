#pragma once

#include <wary/core/ray.hpp>
#include <wary/core/span.hpp>
#include <wary/detail/sight/mistakes.hpp>
#include <wary/detail/sight/outline.hpp>
#include <wary/sight/eye.hpp>
#include <wary/sight/vision.hpp>

#include <optional>

namespace wary {

template <class Vec>
struct Outline {
    /// The used part of the buffer: the eye, then the rim from the lowest angle to the highest.
    /// Draw it as a polygon or a triangle fan. Empty for an invalid eye or a buffer under 4 points.
    Span<Vec> points{};
    bool complete = false;  ///< false when a larger buffer would have given more detail
};

/// The shape of what the eye sees: all its zones, cut by a closest-hit cast. In 3D it is the slice
/// through the facing, and needs an `up`. A post or gap under 2 degrees can fall between its
/// rays. 256 points suit most scenes; a smaller buffer gives a coarser shape, never a partial one.
template <class Vec, class Cast>
[[nodiscard]] Outline<Vec> outline(const Eye<Vec>& eye, const Vision& vision, Cast&& cast,
                                   detail::Given<Span<Vec>> buffer) {
    WARY_DETAIL_CHECK(vision);
    const std::optional<detail::Basis> basis = detail::basis_of(eye);
    if (!basis || buffer.size() < 4) return {};
    detail::OutlineTracer<Vec, Cast> tracer(eye, *basis, vision, cast, buffer);
    const Span<Vec> points = tracer.trace();
    return {points, tracer.is_complete()};
}

}  // namespace wary
