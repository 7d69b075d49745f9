#pragma once

#include <wary/core/ray.hpp>
#include <wary/core/span.hpp>
#include <wary/sight/eye.hpp>
#include <wary/sight/vision.hpp>

#include <cmath>
#include <cstddef>
#include <optional>

namespace wary {

template <class Vec>
struct Outline {
    /// The used part of the buffer: the eye, then the rim from the lowest angle to the highest.
    /// Draw it as a polygon or a triangle fan. Empty for an invalid eye or a buffer under 4 points.
    Span<Vec> points{};
    bool complete = false;  ///< false when a larger buffer would have given more detail
};

namespace detail {

inline constexpr double outline_step_degrees = 4;
inline constexpr int outline_halvings = 11;        // finds a corner to 0.002 degrees
inline constexpr double outline_tolerance = 1e-3;  // of the distance from the eye

/// Walks the rim in even steps, and halves each one until its two ends are joined by a straight line.
template <class Vec, class Cast>
class OutlineTracer {
public:
    OutlineTracer(const Eye<Vec>& eye, const Basis& basis, const Vision& vision, Cast& cast, Span<Vec> buffer)
        : eye_(eye), basis_(basis), vision_(vision), cast_(cast), buffer_(buffer) {}

    [[nodiscard]] Outline<Vec> trace(double half_angle) {
        // An even count puts a ray along the facing, where every zone is, however narrow.
        const auto wanted =
            2 * static_cast<std::size_t>(greater(std::ceil(half_angle / outline_step_degrees), 1.0));
        const std::size_t steps = lesser(wanted, (buffer_.size() - 2) / 2 * 2);
        complete_ = steps == wanted;

        buffer_[count_++] = eye_.position;
        Sample from = sample(-half_angle);
        keep(from);
        for (std::size_t step = 1; step <= steps; ++step) {
            const Sample to =
                sample(half_angle * (2 * static_cast<double>(step) / static_cast<double>(steps) - 1));
            reserved_ = steps - step + 1;
            refine(from, to, outline_halvings);
            keep(to);
            from = to;
        }
        return {{buffer_.data(), count_}, complete_};
    }

private:
    struct Sample {
        double degrees = 0;
        Wide way{};  ///< from the eye to the rim
    };

    [[nodiscard]] Vec place(const Wide& way) const noexcept {
        return narrow<Vec>(widen(eye_.position) + way);
    }

    [[nodiscard]] Sample sample(double degrees) const {
        double range = 0;
        for (const Zone& zone : vision_.zones) {
            if (is_open(zone) && std::fabs(degrees) <= wide(zone.cone.half_angle.degrees())) {
                range = greater(range, wide(zone.cone.range));
            }
        }
        const Wide way = turned(basis_.forward, basis_.up, degrees) * range;
        const Ray<Vec> ray{eye_.position, place(way), eye_.id};
        if (coincide(ray.from, ray.to)) return {degrees, {}};
        const std::optional<Hit> hit = closest_hit(cast_, ray);
        return {degrees, hit ? way * lesser(amount(hit->fraction), 1.0) : way};
    }

    /// Whether `middle` lies on the line from `a` to `b`, measured along its own ray. Measured
    /// square to the line, the jump at a wall's end would pass for straight.
    [[nodiscard]] static bool is_straight(const Wide& a, const Wide& middle, const Wide& b,
                                          double tolerance) noexcept {
        const double off_line = largest_component(cross(b - a, middle - a));
        return off_line <= tolerance * largest_component(cross(b - a, middle));
    }

    // NOLINTNEXTLINE(misc-no-recursion): at most outline_halvings deep
    void refine(const Sample& from, const Sample& to, int halvings) {
        if (halvings == 0) return;
        if (count_ + reserved_ >= buffer_.size()) {
            complete_ = false;
            return;
        }
        const Sample middle = sample((from.degrees + to.degrees) / 2);
        if (is_straight(from.way, middle.way, to.way, outline_tolerance)) return;
        ++reserved_;
        refine(from, middle, halvings - 1);
        --reserved_;
        keep(middle);
        refine(middle, to, halvings - 1);
    }

    /// Appends a point, in place of the last one if that lies on the way to it.
    void keep(const Sample& next) noexcept {
        if (count_ > 2 && is_straight(before_last_, last_, next.way, outline_tolerance / 100)) {
            --count_;
        } else {
            before_last_ = last_;
        }
        last_ = next.way;
        buffer_[count_++] = place(next.way);
    }

    const Eye<Vec>& eye_;
    const Basis& basis_;
    const Vision& vision_;
    Cast& cast_;
    Span<Vec> buffer_;
    std::size_t count_ = 0;
    std::size_t reserved_ = 0;  ///< room owed to samples that are already promised a place
    Wide before_last_{};
    Wide last_{};
    bool complete_ = true;
};

}  // namespace detail

/// The shape of what the eye sees: all its zones, cut by a closest-hit cast. In 3D it is the slice
/// through the facing, and needs an `up`. Anything narrower than 2 degrees can fall between its
/// rays. 256 points suit most scenes; a smaller buffer gives a coarser shape, never a partial one.
template <class Vec, class Cast>
[[nodiscard]] Outline<Vec> outline(const Eye<Vec>& eye, const Vision& vision, Cast&& cast,
                                   detail::Given<Span<Vec>> buffer) {
    WARY_ASSERT(!validate(vision));
    const std::optional<detail::Basis> basis = detail::basis_of(eye);
    if (!basis || buffer.size() < 4) return {};
    float half_angle = 0;
    for (const Zone& zone : vision.zones) {
        if (detail::is_open(zone)) {
            half_angle = detail::clamp(zone.cone.half_angle.degrees(), half_angle, 180.f);
        }
    }
    return detail::OutlineTracer<Vec, Cast>(eye, *basis, vision, cast, buffer)
        .trace(detail::wide(half_angle));
}

}  // namespace wary
