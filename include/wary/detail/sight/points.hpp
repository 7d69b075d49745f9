#pragma once

// Sets of body points, and what a look keeps of a body while it waits for rays.

namespace wary::detail {

/// One bit for each body point.
using PointMask = std::uint8_t;
inline constexpr std::size_t point_mask_bits = 8;

constexpr PointMask point_bit(std::size_t point) noexcept { return static_cast<PointMask>(1U << point); }

constexpr bool has_point(PointMask points, std::size_t point) noexcept {
    return (points & point_bit(point)) != 0;
}

constexpr PointMask without(PointMask points, PointMask others) noexcept {
    return static_cast<PointMask>(points & ~unsigned{others});
}

constexpr std::uint8_t count_points(PointMask points) noexcept {
    std::uint8_t count = 0;
    for (unsigned left = points; left != 0; left &= left - 1) ++count;
    return count;
}

/// Where a body's points are. A point with no weight is in none of the masks.
struct BodyView {
    PointMask in_view = 0;    ///< in some zone, or swept by one
    PointMask at_eye = 0;     ///< clear without a ray
    PointMask needs_ray = 0;  ///< all that are not at the eye, in view or not
    std::array<PointMask, max_zones> zones{};
};

/// All that the second half of a look needs to know of the body.
struct BodyWeights {
    std::array<float, point_mask_bits> of_point{};
    BodyTest test{};
};

}  // namespace wary::detail
