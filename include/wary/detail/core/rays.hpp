#pragma once

// How wary calls the caller's physics and makes its answers safe, and what its own queries share.

namespace wary::detail {

/// A query's answer as a float in 0..1.
template <class Answer>
float to_occlusion([[maybe_unused]] const Answer& answer) noexcept {
    if constexpr (std::is_same_v<Answer, bool>) {
        return answer ? 1.f : 0.f;
    } else if constexpr (std::is_floating_point_v<Answer>) {
        return is_finite(answer) ? static_cast<float>(clamp<Answer>(answer, 0, 1)) : 1.f;
    } else if constexpr (std::is_same_v<Answer, RayAnswer>) {
        return to_occlusion(answer.occlusion);
    } else {
        static_assert(always_false<Answer>,
                      "wary: an occlusion query returns bool, float or wary::RayAnswer; wrap a closest-hit "
                      "cast in wary::ClosestHit");
        return 1;
    }
}

/// A query's answer with an occlusion in 0..1, and a path length that is finite and not negative.
template <class Answer>
RayAnswer to_answer(const Answer& answer) noexcept {
    RayAnswer safe{to_occlusion(answer)};
    if constexpr (std::is_same_v<Answer, RayAnswer>) {
        safe.path_length = is_finite(answer.path_length) ? greater(answer.path_length, 0.f)
                                                         : static_cast<float>(largest_float);
    }
    return safe;
}

/// Any value converts to it.
struct AnyValue {
    template <class T>
    AnyValue(const T& /*value*/) noexcept {}
};

template <class Query, class... Arguments>
inline constexpr bool gives_value = std::is_invocable_r_v<AnyValue, Query&, const Arguments&...>;

template <class Query, class Vec>
RayAnswer ask([[maybe_unused]] Query& query, [[maybe_unused]] const Ray<Vec>& ray) {
    if constexpr (gives_value<Query, Ray<Vec>>) {
        return detail::to_answer(query(ray));
    } else if constexpr (gives_value<Query, Vec, Vec>) {
        return detail::to_answer(query(ray.from, ray.to));
    } else {
        static_assert(always_false<Query>,
                      "wary: an occlusion query takes (Vec from, Vec to) or (const wary::Ray<Vec>&), with "
                      "the eye's vector type, and returns bool or float");
        return {};
    }
}

template <class Cast, class Vec, class = void>
inline constexpr bool has_cast = false;

template <class Cast, class Vec>
inline constexpr bool has_cast<Cast, Vec, std::void_t<decltype(std::declval<Cast&>().cast(Ray<Vec>{}))>> =
    true;

template <class Cast, class Vec>
std::optional<Hit> closest_hit([[maybe_unused]] Cast& cast, [[maybe_unused]] const Ray<Vec>& ray) {
    if constexpr (has_cast<Cast, Vec>) {
        return cast.cast(ray);
    } else if constexpr (std::is_invocable_r_v<std::optional<Hit>, Cast&, const Ray<Vec>&>) {
        return cast(ray);
    } else {
        static_assert(always_false<Cast>,
                      "wary: a closest-hit cast takes (const wary::Ray<Vec>&), with the eye's vector type, "
                      "and returns std::optional<wary::Hit>");
        return Hit{};
    }
}

// `BoxQuery` and each adapter have one private function, `trace(search)`. It reports the colliders on
// `search.ray` in any order, or returns false if it cannot take that ray. This file adds them up.

/// In place of the caller's `opacity_of`: each collider keeps the opacity that its query gives it.
struct OwnOpacity {};

/// One ray, and what it has met so far.
template <class Vec, class OpacityOf>
struct RaySearch {
    Ray<Vec> ray;
    OpacityOf* opacity_of = nullptr;
    bool wants_nearest = false;  ///< otherwise any wall will do
    std::optional<Hit> wall{};   ///< the nearest collider of opacity 1
    float transmission = 1;      ///< through the others

    /// The ray's own observer and target never block it.
    [[nodiscard]] bool skips(Id id) const noexcept {
        return id != no_id && (id == ray.observer || id == ray.target);
    }
    [[nodiscard]] bool is_done() const noexcept { return wall && (!wants_nearest || wall->fraction == 0); }

    template <class Collider>
    [[nodiscard]] float opacity(Collider& collider, float own = 1) const {
        constexpr bool is_given = std::is_invocable_v<OpacityOf&, Collider&, Sense>;
        static_assert(is_given || std::is_same_v<OpacityOf, OwnOpacity>,
                      "wary: OpacityQuery needs a function of the adapter's collider and a wary::Sense");
        if constexpr (is_given) {
            return to_occlusion((*opacity_of)(collider, ray.sense));
        } else {
            return to_occlusion(own);
        }
    }

    /// Call it once for each collider that is not a wall; a wall may come again.
    void add(float collider_opacity, double fraction, Id collider) noexcept {
        const Hit hit{static_cast<float>(fraction), collider};
        if (collider_opacity < 1) {
            transmission *= 1 - collider_opacity;
        } else if (!wall || hit.fraction < wall->fraction) {
            wall = hit;
        }
    }
};

/// The friend of every query that has a `trace`.
struct Tracer {
    /// Both directions of a ray are traced as one, so that rounding cannot make them differ. That one
    /// starts from the end nearer the origin, where floats are finest.
    template <class Query, class Vec, class OpacityOf = OwnOpacity>
    [[nodiscard]] static float occlusion(const Query& query, Ray<Vec> ray, OpacityOf* opacity_of = nullptr) {
        const auto rank = [](const Wide& v) { return std::tuple(largest_component(v), v.x, v.y, v.z); };
        if (rank(detail::widen(ray.to)) < rank(detail::widen(ray.from))) std::swap(ray.from, ray.to);
        RaySearch<Vec, OpacityOf> search{ray, opacity_of};
        Tracer::run(query, search);
        return search.wall ? 1 : 1 - search.transmission;
    }

    template <class Query, class Vec, class OpacityOf = OwnOpacity>
    [[nodiscard]] static std::optional<Hit> nearest_wall(const Query& query, const Ray<Vec>& ray,
                                                         OpacityOf* opacity_of = nullptr) {
        RaySearch<Vec, OpacityOf> search{ray, opacity_of, true};
        Tracer::run(query, search);
        return search.wall;
    }

private:
    template <class Query, class Vec, class OpacityOf>
    static void run(const Query& query, RaySearch<Vec, OpacityOf>& search) {
        constexpr bool fits = dimensions<Vec> == Query::ray_dimensions;
        static_assert(fits || Query::ray_dimensions != 2, "wary: this query is 2D, so it takes only 2D rays");
        static_assert(fits || Query::ray_dimensions != 3, "wary: this query is 3D, so it takes only 3D rays");
        if constexpr (fits) {
            if (!detail::all_finite(search.ray.from, search.ray.to) || !query.trace(search))
                search.wall = Hit{};
        }
    }
};

/// The fractions of a ray between which it is in a shape.
struct Crossing {
    double enter = 0;
    double leave = 1;
};

/// Where the ray from the origin to `way` crosses the box between two corners, its faces included.
template <int Dimensions>
std::optional<Crossing> cross_box(const Wide& way, const Wide& corner, const Wide& opposite) noexcept {
    Crossing crossing;
    for (int axis = 0; axis < Dimensions; ++axis) {
        const double run = way[axis];
        const double a = corner[axis];
        const double b = opposite[axis];
        if (lesser(a, b) > greater(run, 0.0)) return std::nullopt;
        if (greater(a, b) < lesser(run, 0.0)) return std::nullopt;
        if (run == 0) continue;
        crossing.enter = greater(crossing.enter, lesser(a / run, b / run));
        crossing.leave = lesser(crossing.leave, greater(a / run, b / run));
    }
    if (crossing.enter > crossing.leave) return std::nullopt;
    return crossing;
}

/// The same for a finite ray between two points. A box that is not finite is never crossed, and nor is one on
/// whose face an end of the ray only rests, to within the rounding of that end.
template <class Vec>
std::optional<Crossing> cross_box(const Vec& from, const Vec& to, const Vec& corner, const Vec& opposite,
                                  double rounding = 2 * rounding_of<Vec>) noexcept {
    const std::optional<Crossing> crossing = detail::cross_box<dimensions<Vec>>(
        detail::offset(from, to), detail::offset(from, corner), detail::offset(from, opposite));
    if (!crossing || !detail::all_finite(corner, opposite)) return std::nullopt;
    for (int axis = 0; axis < dimensions<Vec>; ++axis) {
        const auto along = [axis](const Vec& point) { return detail::widen(point)[axis]; };
        const auto lies_beyond = [&](double end, double other_end) {
            const double side = end > other_end ? 1 : -1;
            const double face = lesser(side * along(corner), side * along(opposite));
            const double skin = rounding * std::fabs(end);
            return face >= side * end - skin && face > side * other_end + skin;
        };
        if (lies_beyond(along(to), along(from)) || lies_beyond(along(from), along(to))) return std::nullopt;
    }
    return crossing;
}

}  // namespace wary::detail

namespace wary {

template <class Cast>
template <class Vec>
bool ClosestHit<Cast>::operator()(const Ray<Vec>& ray) const {
    const std::optional<Hit> hit = detail::closest_hit(cast_, ray);
    return hit && (hit->id == no_id || hit->id != ray.target);
}

template <class Vec>
float BoxQuery<Vec>::operator()(const Ray<Vec>& ray) const noexcept {
    return detail::Tracer::occlusion(*this, ray);
}

template <class Vec>
std::optional<Hit> BoxQuery<Vec>::cast(const Ray<Vec>& ray) const noexcept {
    return detail::Tracer::nearest_wall(*this, ray);
}

template <class Vec>
template <class Search>
bool BoxQuery<Vec>::trace(Search& search) const {
    for (const Box<Vec>& box : boxes_) {
        const auto crossing = detail::cross_box(search.ray.from, search.ray.to, box.low, box.high);
        if (!crossing || search.skips(box.id)) continue;
        search.add(search.opacity(box, box.opacity), crossing->enter, box.id);
        if (search.is_done()) break;
    }
    return true;
}

}  // namespace wary
