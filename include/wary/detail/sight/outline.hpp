#pragma once

// Finds the shape of a view with a closest-hit cast.

namespace wary::detail {

inline constexpr double outline_step_degrees = 4;
inline constexpr int outline_halvings = 11;        // finds a corner to 0.002 degrees
inline constexpr double outline_tolerance = 1e-3;  // of the distance from the eye

/// Walks the rim in even steps, and halves each one until its two ends are joined by a straight line.
template <class Vec, class Cast>
class OutlineTracer {
public:
    OutlineTracer(const Eye<Vec>& eye, const Basis& basis, const Vision& vision, Cast& cast, Span<Vec> buffer)
        : eye_(eye), basis_(basis), vision_(vision), cast_(cast), buffer_(buffer) {}

    [[nodiscard]] Outline<Vec> trace() {
        double half_angle = 0;
        for (const Zone& zone : vision_.zones) {
            if (is_open(zone)) half_angle = clamp(wide(zone.cone.half_angle.degrees()), half_angle, 180.0);
        }
        // An even count puts a ray along the facing, where every zone is, however narrow.
        const auto wanted =
            2 * static_cast<std::size_t>(greater(std::ceil(half_angle / outline_step_degrees), 1.0));
        const std::size_t steps = lesser(wanted, (buffer_.size() - 2) / 2 * 2);
        complete_ = steps == wanted;

        buffer_[count_++] = eye_.position;
        const auto sample_at = [&](std::size_t half_steps) {
            return sample(half_angle * (static_cast<double>(half_steps) / static_cast<double>(steps) - 1));
        };
        Sample from = sample_at(0);
        Sample middle = sample_at(1);
        keep(from);
        for (std::size_t step = 1; step <= steps; ++step) {
            const Sample to = sample_at(2 * step);
            const std::optional<Sample> next =
                step < steps ? std::optional(sample_at(2 * step + 1)) : std::nullopt;
            reserved_ = steps - step + 1;
            refine({from, middle, to, next}, outline_halvings);
            keep(to);
            from = to;
            middle = next.value_or(to);
        }
        return {{buffer_.data(), count_}, complete_};
    }

private:
    struct Sample {
        double degrees = 0;
        Wide way{};  ///< from the eye to the rim
        bool hit = false;
    };

    /// A stretch of the rim. `from` was the last sample to be kept, and `next` lies beyond `to`.
    struct Stretch {
        Sample from{};
        Sample middle{};
        Sample to{};
        std::optional<Sample> next{};
    };

    [[nodiscard]] Vec place(const Wide& way) const noexcept {
        return detail::narrow<Vec>(detail::widen(eye_.position) + way);
    }

    [[nodiscard]] Sample sample(double degrees) const {
        double range = 0;
        for (const Zone& zone : vision_.zones) {
            if (is_open(zone) && std::fabs(degrees) <= wide(zone.cone.half_angle.degrees())) {
                range = greater(range, wide(zone.cone.range));
            }
        }
        const Ray<Vec> ray{eye_.position, place(turned(basis_.forward, basis_.up, degrees) * range), eye_.id};
        if (detail::coincide(ray.from, ray.to)) return {degrees, {}};
        // Along the ray as it was rounded, or a flat wall far from the origin would seem rough.
        const Wide way = detail::offset(ray.from, ray.to);
        const std::optional<Hit> hit = detail::closest_hit(cast_, ray);
        return {degrees, hit ? way * lesser(finite_or_zero(hit->fraction), 1.0) : way, hit.has_value()};
    }

    [[nodiscard]] Sample between(const Sample& a, const Sample& b, double share = 0.5) const {
        return sample(lerp(a.degrees, b.degrees, share));
    }

    /// Whether `middle` lies on the line through `a` and `b`, measured along its own ray. Measured
    /// square to the line, the jump at a wall's end would pass for straight.
    [[nodiscard]] static bool is_straight(const Wide& a, const Wide& middle, const Wide& b,
                                          double tolerance) noexcept {
        const double off_line = largest_component(cross(b - a, middle - a));
        return off_line <= tolerance * largest_component(cross(b - a, middle));
    }

    /// Rays that end on different things can line up by chance. So at each end the line must go on
    /// into the next stretch, or else hold for one more ray just inside that end.
    [[nodiscard]] bool has_no_corner(const Stretch& stretch) const {
        const auto& [from, middle, to, next] = stretch;
        if (from.hit != middle.hit || middle.hit != to.hit) return false;
        if (!is_straight(from.way, middle.way, to.way, outline_tolerance)) return false;
        if (!middle.hit) return true;
        constexpr double inside = 1.0 / 32;
        const double close = 4 * inside * outline_tolerance;  // what a curve within the tolerance gives
        return ((count_ > 2 && is_straight(before_last_, to.way, last_, outline_tolerance)) ||
                is_straight(from.way, between(from, to, inside).way, to.way, close)) &&
               ((next && is_straight(from.way, next->way, to.way, outline_tolerance)) ||
                is_straight(from.way, between(to, from, inside).way, to.way, close));
    }

    // NOLINTNEXTLINE(misc-no-recursion): at most outline_halvings deep
    void refine(const Stretch& stretch, int halvings) {
        if (count_ + reserved_ >= buffer_.size()) {
            complete_ = false;
            return;
        }
        if (has_no_corner(stretch)) return;
        const auto& [from, middle, to, next] = stretch;
        if (halvings == 1) {
            keep(middle);
            return;
        }
        const Sample second = between(middle, to);
        ++reserved_;
        refine({from, between(from, middle), middle, second}, halvings - 1);
        --reserved_;
        keep(middle);
        refine({middle, second, to, next}, halvings - 1);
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

}  // namespace wary::detail

namespace wary {

template <class Vec, class Cast>
Outline<Vec> outline(const Eye<Vec>& eye, const Vision& vision, Cast&& cast,
                     detail::NotDeduced<Span<Vec>> buffer) {
    WARY_DETAIL_CHECK(vision);
    const std::optional<detail::Basis> basis = detail::basis_of(eye);
    if (!basis || buffer.size() < 4) return {};
    return detail::OutlineTracer<Vec, Cast>(eye, *basis, vision, cast, buffer).trace();
}

}  // namespace wary
