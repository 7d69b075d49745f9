#pragma once

#include <wary/core/ray.hpp>
#include <wary/core/span.hpp>
#include <wary/detail/core/box_entry.hpp>
#include <wary/detail/core/ray_search.hpp>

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

/// Both query contracts over the caller's list of boxes, for tests and small games. It views the
/// list, and tests every box. A ray that starts inside a wall, or is not finite, is blocked.
template <class Vec>
class WARY_DETAIL_VIEW BoxQuery {
public:
    explicit BoxQuery(Span<const Box<Vec>> boxes) noexcept : boxes_(boxes) {}

    /// Transmissions multiply: two smokes of 0.5 give 0.75.
    [[nodiscard]] float operator()(const Ray<Vec>& ray) const noexcept {
        return detail::Tracer::occlusion(*this, ray);
    }

    /// The nearest box of opacity 1.
    [[nodiscard]] std::optional<Hit> cast(const Ray<Vec>& ray) const noexcept {
        return detail::Tracer::nearest_wall(*this, ray);
    }

private:
    friend detail::Tracer;
    static constexpr int ray_dimensions = detail::dimensions<Vec>;

    template <class Search>
    bool trace(Search& search) const {
        detail::trace_boxes(boxes_, search);
        return true;
    }

    Span<const Box<Vec>> boxes_;
};

}  // namespace wary
