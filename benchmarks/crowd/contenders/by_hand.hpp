#pragma once

// wary's default sight and meter, as a game's programmer would write them for this one scene.

#include <algorithm>
#include <cmath>

#include "contender.hpp"

/// The sign of the level holds whether the target is detected.
class Meter {
public:
    /// True when this detects the target.
    bool fill(float distance, float exposure, float seconds) {
        const float eased = (std::exp2(10 * (1 - distance / sight_range)) - 1) / 1023;
        const float raised = std::min(std::abs(level_) + exposure * (0.05f + 9.95f * eased) * seconds, 1.f);
        const bool detects = raised == 1 && level_ >= 0;
        level_ = raised == 1 || level_ < 0 ? -raised : raised;
        return detects;
    }

    void drain(float seconds) {
        if (level_ != 0) level_ = std::copysign(std::max(std::abs(level_) - seconds / 5, 0.f), level_);
    }

    [[nodiscard]] bool is_empty() const { return level_ == 0; }

private:
    float level_ = 0;
};

template <class Vec>
class Sight {
public:
    explicit Sight(const Scene<Vec>& scene)
        : level_(scene.level()),
          points_(scene.layout().body_points),
          rays_(std::max<std::size_t>(points_, 1)),
          share_(1 / static_cast<float>(rays_)),
          setback_(points_ > 0 ? 1.5f * body_radius : 0),
          reach_squared_((sight_range + setback_) * (sight_range + setback_)) {}

    /// False when no body point can be in the cone.
    [[nodiscard]] bool is_near_cone(Vec way, Vec facing) const {
        return is_ahead(way + setback_ * facing, facing);
    }

    /// False when no body point can be in range.
    [[nodiscard]] bool is_near_range(Vec way) const { return glm::dot(way, way) <= reach_squared_; }

    /// For a target near the range and the cone: a bit for each body point that is within both.
    [[nodiscard]] unsigned points_in_view(Vec way, Vec facing, const Body<Vec>& body) const {
        if (points_ == 0) return 1;
        unsigned points = 0;
        for (std::size_t i = 0; i < points_; ++i) {
            const Vec to = way + body.offsets[i];
            points |= (static_cast<unsigned>(is_ahead(to, facing)) &
                       static_cast<unsigned>(glm::dot(to, to) <= sight_range * sight_range))
                      << i;
        }
        return points;
    }

    /// To the nearest body point.
    [[nodiscard]] float distance(Vec way, const Body<Vec>& body) const {
        float squared = sight_range * sight_range;
        for (std::size_t i = 0; i < rays_; ++i) {
            squared = std::min(squared, glm::dot(way + body.offsets[i], way + body.offsets[i]));
        }
        return std::sqrt(squared);
    }

    /// The share of the body in the clear, times its light. It is 0 unless a point `in_view` is clear.
    float exposure(Vec eye, Vec target, const Body<Vec>& body, unsigned in_view, Tally& tally) const {
        tally.rays += rays_;
        if (points_ == 0) return level_.blocked(eye, target) ? 0 : 1;
        float clarity = 0;
        unsigned clear = 0;
        for (std::size_t i = 0; i < points_; ++i) {
            if (level_.blocked(eye, target + body.offsets[i])) continue;
            clarity += share_;
            clear |= 1U << i;
        }
        return (clear & in_view) != 0 ? clarity * body.light : 0;
    }

private:
    static bool is_ahead(Vec way, Vec facing) {
        const float along = glm::dot(way, facing);
        return along * std::abs(along) >= 0.5f * glm::dot(way, way);
    }

    const Level<Vec>& level_;
    std::size_t points_;
    std::size_t rays_;
    float share_;
    float setback_;  ///< moving the cone's tip this far back widens it by more than a body's radius
    float reach_squared_;
};
