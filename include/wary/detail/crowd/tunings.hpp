#pragma once

// A crowd's senses by id, each with simple shapes that settle most questions of view without the full rules.

#include <wary/detail/crowd/grid.hpp>

namespace wary::detail {

/// A cone that is quick to test: a way is inside it if `along * |along| >= cosine_squared * length * length`.
struct RoundCone {
    float range = 0;
    float cosine_squared = -1;  ///< It has the sign of the half angle's cosine.
};

/// The shapes leave out the vision's margins, because the full rules check any target that was in view.
struct Tuning {
    TuningId id = 0;
    GuardProfile guard{};  ///< Its senses serve every kind of observer.
    CameraProfile camera{};
    float faint_exposure = 0;                 ///< Above this, nobody in a zone is too faint to see.
    FixedList<RoundCone, max_zones> outer{};  ///< Each holds a whole zone.
    FixedList<RoundCone, max_zones> inner{};  ///< Each lies within a zone.
    double range = 0;                         ///< The longest of all.
    double ball_ahead = 0;                    ///< A ball this far ahead of the eye holds all the zones...
    double ball_radius = 0;                   ///< ...with this radius.
};

template <class Vec>
Tuning make_tuning(TuningId id, const GuardProfile& guard, const CameraProfile& camera) noexcept {
    const float faint_exposure = greater(min_exposure_at(guard.senses.vision, to_float(largest_float)), 0.f);
    Tuning tuning{id, guard, camera, faint_exposure};
    const auto cone = [](double range, double cosine) {
        return RoundCone{to_float(range), to_float(cosine * std::fabs(cosine))};
    };
    for (const Zone& zone : guard.senses.vision.zones) {
        if (!is_open(zone)) continue;
        const double range = wide(zone.cone.range);
        double outer = zone.cone.half_angle.degrees() >= 180 ? -1 : wide(zone.cone.half_angle.cosine());
        double inner = outer;
        if (detail::has_vertical_limit<Vec>(zone)) {  // The corners of a window lie outside its own cone.
            const Angle vertical = zone.vertical_half_angle.value_or(Angle{});
            const double cosine = vertical.degrees() < 90 ? finite_or_zero(vertical.cosine()) : 0;
            outer *= outer > 0 ? cosine : 1;
            inner = greater(inner, cosine);
        }
        outer = range > longest_length ? -1 : outer;
        tuning.outer.push_back(cone(range * (1 + cull_slack), outer - cull_slack));
        tuning.inner.push_back(cone(range * (1 - cull_slack), inner + cull_slack));
        if (range <= tuning.range) continue;
        tuning.range = range;
        tuning.ball_ahead = outer > 0 ? range * lesser(outer, 0.5 / outer) : 0;
    }
    for (const RoundCone& outer : tuning.outer) {  // The farthest point of a cone is its tip or on its rim.
        const double range = wide(outer.range);
        const double ahead = tuning.ball_ahead;
        const double cosine = outer.cosine_squared > 0 ? std::sqrt(wide(outer.cosine_squared)) : -1;
        const double rim = std::sqrt(greater(range * range + ahead * (ahead - 2 * range * cosine), 0.0));
        tuning.ball_radius = greater(tuning.ball_radius, greater(rim, ahead) * (1 + cull_slack));
    }
    return tuning;
}

struct Tunings {
    std::vector<Tuning> all;  ///< In order of id.

    /// For an unknown id, it gives senses that notice nothing but still let memories fade.
    [[nodiscard]] const Tuning& operator[](TuningId id) const noexcept {
        static constexpr Tuning blind{};
        if (id == 0 && !all.empty() && all[0].id == 0) return all[0];
        const auto place = place_of(id);
        return place != all.end() && place->id == id ? *place : blind;
    }

    /// Tuning 0 is always there.
    [[nodiscard]] bool contains(TuningId id) const noexcept { return (*this)[id].id == id; }

    void set(const Tuning& tuning) {
        const auto place = place_of(tuning.id);
        all.insert(place != all.end() && place->id == tuning.id ? all.erase(place) : place, tuning);
    }

    [[nodiscard]] std::vector<Tuning>::const_iterator place_of(TuningId id) const noexcept {
        return std::partition_point(all.begin(), all.end(), [id](const Tuning& t) { return t.id < id; });
    }
};

}  // namespace wary::detail
