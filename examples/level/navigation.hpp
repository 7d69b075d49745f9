#pragma once

// A stand-in for an engine's pathfinding and collision. wary does neither.

#include <cmath>
#include <optional>
#include <vector>

#include "level/map.hpp"

namespace level {

inline constexpr float body_radius = 0.35f;

/// Whether someone can stand there.
inline bool is_free(Vec point) {
    return is_inside(Box{{0, 0}, size}, point) && !is_inside(walls, point, body_radius);
}

/// Moves along each axis that is free, and so slides along walls.
inline Vec slide(Vec position, Vec step) {
    for (const Vec part : {Vec(step.x, 0), Vec(0, step.y)}) {
        if (is_free(position + part)) position += part;
    }
    return position;
}

inline Vec turned_toward(Vec facing, Vec wanted, float most_radians) {
    const float needed =
        wary::bearing(wary::Eye<Vec>{{0, 0}, facing}, wanted).value_or(wary::Angle{}).radians();
    const float angle = std::atan2(facing.y, facing.x) + glm::clamp(needed, -most_radians, most_radians);
    return {std::cos(angle), std::sin(angle)};
}

/// Shortest paths by way of the walls' corners.
class Navigation {
public:
    Navigation() {
        for (const Box& wall : walls) {
            obstacles_.push_back({wall.low - (body_radius - 0.01f), wall.high + (body_radius - 0.01f)});
            const Vec low = wall.low - 2 * body_radius;
            const Vec high = wall.high + 2 * body_radius;
            for (const Vec corner : {low, high, Vec(low.x, high.y), Vec(high.x, low.y)}) {
                if (is_free(corner)) corners_.push_back(corner);
            }
        }
        for (const Vec from : corners_) {
            lengths_.emplace_back();
            for (const Vec to : corners_) lengths_.back().push_back(straight(from, to));
        }
        for (std::size_t via = 0; via < corners_.size(); ++via) {
            for (std::vector<float>& from : lengths_) {
                for (std::size_t to = 0; to < from.size(); ++to) {
                    from[to] = std::min(from[to], from[via] + lengths_[via][to]);
                }
            }
        }
    }

    /// The next point to make for, if the goal can be reached.
    [[nodiscard]] std::optional<Vec> next(Vec from, Vec goal) const {
        if (straight(from, goal) < unreachable) return goal;
        std::vector<float> last_legs;
        last_legs.reserve(corners_.size());
        for (const Vec corner : corners_) last_legs.push_back(straight(corner, goal));

        std::optional<Vec> best;
        float shortest = unreachable;
        for (std::size_t first = 0; first < corners_.size(); ++first) {
            const float first_leg = straight(from, corners_[first]);
            if (first_leg < 0.1f || first_leg >= shortest) continue;
            for (std::size_t last = 0; last < corners_.size(); ++last) {
                const float length = first_leg + lengths_[first][last] + last_legs[last];
                if (length >= shortest) continue;
                shortest = length;
                best = corners_[first];
            }
        }
        return best;
    }

private:
    static constexpr float unreachable = 1e6f;

    [[nodiscard]] float straight(Vec from, Vec to) const {
        return wary::BoxQuery<Vec>(obstacles_)({from, to}) > 0 ? unreachable : glm::distance(from, to);
    }

    std::vector<Box> obstacles_;
    std::vector<Vec> corners_;
    std::vector<std::vector<float>> lengths_;
};

inline const Navigation& navigation() {
    static const Navigation instance;
    return instance;
}

}  // namespace level
