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
          setback_(points_ > 0 ? 1.5f * body_radius : 0) {}

    /// False when no body point can be in the cone.
    [[nodiscard]] bool is_near_cone(Vec way, Vec facing) const {
        return is_ahead(way + setback_ * facing, facing);
    }

    /// For a target in range: whether his position or any body point is within 45 degrees.
    [[nodiscard]] bool is_in_cone(Vec way, Vec facing, const Body<Vec>& body) const {
        if (is_ahead(way, facing)) return true;
        return points_ > 0 && is_near_cone(way, facing) &&
               std::any_of(body.offsets.data(), body.offsets.data() + points_,
                           [&](Vec offset) { return is_ahead(way + offset, facing); });
    }

    /// The share of the body in the clear, times its light.
    float exposure(Vec eye, Vec target, const Body<Vec>& body, Tally& tally) const {
        tally.rays += rays_;
        if (points_ == 0) return level_.blocked(eye, target) ? 0 : 1;
        float clarity = 0;
        for (std::size_t i = 0; i < points_; ++i) {
            if (!level_.blocked(eye, target + body.offsets[i])) clarity += share_;
        }
        return clarity * body.light;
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
};
