#pragma once

// Overloads that answer a position of the wrong vector type with one sentence. Only calls that
// could not compile anyway reach them. A constructor of `Target` would also catch calls that can.

#include <wary/core/sighting.hpp>
#include <wary/sight/eye.hpp>
#include <wary/sight/vision.hpp>

#include <type_traits>
#include <utility>

namespace wary {

template <class Vec>
struct LookPlan;

template <class Vec>
struct Outline;

namespace detail {

template <class Vec, class Other>
using IfOtherVector = std::enable_if_t<dimensions<Other> != 0 && !std::is_same_v<Vec, Other>>;

template <class Result, class Other>
[[nodiscard]] Result mixed_vectors() noexcept {
    static_assert(never<Other>, "wary: use one vector type for the eye and the target");
    return {};
}

}  // namespace detail

template <class Vec, class Other, class = detail::IfOtherVector<Vec, Other>>
bool in_view(const Eye<Vec>& /*eye*/, const Vision& /*vision*/, const Other& /*target*/,
             bool /*was_seen*/ = false) {
    return detail::mixed_vectors<bool, Other>();
}

template <class Vec, class Other, class... Rest, class = detail::IfOtherVector<Vec, Other>>
Sighting look(const Eye<Vec>& /*eye*/, const Vision& /*vision*/, const Other& /*target*/,
              const Rest&... /*rest*/) {
    return detail::mixed_vectors<Sighting, Other>();
}

template <class Vec, class Other, class = detail::IfOtherVector<Vec, Other>>
LookPlan<Vec> plan_look(const Eye<Vec>& /*eye*/, const Vision& /*vision*/, const Other& /*target*/,
                        bool /*was_seen*/ = false) {
    return detail::mixed_vectors<LookPlan<Vec>, Other>();
}

template <class Vec, class Cast, class Buffer,
          class = detail::IfOtherVector<Vec, std::decay_t<decltype(std::declval<Buffer&>()[0])>>>
Outline<Vec> outline(const Eye<Vec>& /*eye*/, const Vision& /*vision*/, const Cast& /*cast*/,
                     const Buffer& /*buffer*/) {
    static_assert(detail::never<Buffer>, "wary: use one vector type for the eye and the outline's buffer");
    return {};
}

}  // namespace wary
