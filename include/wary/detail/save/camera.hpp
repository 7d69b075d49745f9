#pragma once

// How a `Camera` is saved.

#include <wary/detail/save/envelope.hpp>
#include <wary/detail/save/format_1.hpp>

namespace wary::detail {

[[nodiscard]] constexpr SaveTypeOf<format_1::Camera> save_type_of(const Camera& /*state*/) noexcept {
    return {{SaveKind::camera}};
}

inline void transfer(Archive& archive, Camera& camera) {
    archive.within(camera.pan_degrees, -181, 181);
    archive.amounts(camera.rested);
    archive.flags(camera.rising, camera.tracking);
    archive.within(camera.swept_low_degrees, -361, 0);
    archive.within(camera.swept_high_degrees, 0, 361);
}

inline void lift(const format_1::Camera& old, Camera& camera) noexcept {
    camera = {old.pan_degrees,       old.rested, old.rising, old.tracking, old.swept_low_degrees,
              old.swept_high_degrees};
}

}  // namespace wary::detail
