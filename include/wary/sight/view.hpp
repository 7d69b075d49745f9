#pragma once

#include <wary/core/sighting.hpp>
#include <wary/detail/sight/mistakes.hpp>
#include <wary/detail/sight/view.hpp>
#include <wary/sight/eye.hpp>
#include <wary/sight/target.hpp>
#include <wary/sight/vision.hpp>

namespace wary {

/// Whether any of the target's points is within a zone's range and angle; walls and light play no
/// part. A target at the eye is in view, and invalid input is not. `was_seen` adds the vision's margins.
template <class Vec>
[[nodiscard]] WARY_DETAIL_INLINE_ALL bool in_view(const Eye<Vec>& eye, const Vision& vision,
                                                  const detail::Given<Target<Vec>>& target,
                                                  bool was_seen = false) noexcept {
    WARY_DETAIL_CHECK(vision);
    Sighting sighting;
    detail::BodyView body;
    detail::locate(sighting, body, eye, vision, target, was_seen);
    return body.in_view != 0;
}

}  // namespace wary
