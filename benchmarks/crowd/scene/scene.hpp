#pragma once

// Guards and targets who walk about in a level.

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "level.hpp"

inline constexpr int frames_a_second = 60;
inline constexpr float frame_seconds = 1.f / frames_a_second;
inline constexpr float sight_range = 30;
inline constexpr float sight_half_angle = 45;
inline constexpr float body_radius = 0.8f;  ///< no body point is farther from its target's position

struct Layout {
    std::size_t guards = 0;
    std::size_t targets = 0;
    float side = 0;               ///< metres
    std::size_t body_points = 0;  ///< 0, or 5 that keep still; a lively scene always has 3 that swing
    /// Guards glance about and bob, limbs swing, light flickers, and one target respawns twice a second.
    bool lively = false;
};

template <class Vec>
struct GuardPose {
    Vec position{0};
    Vec facing{0};  ///< of length 1
};

template <class Vec>
struct Body {
    float light = 1;
    std::array<Vec, 5> offsets{};  ///< with no body points, the first is zero and gets the ray
};

/// All that an engine would know in one frame.
template <class Vec>
struct Frame {
    std::vector<GuardPose<Vec>> guards;
    std::vector<Vec> targets;
    std::vector<Body<Vec>> bodies;  ///< one for each target
};

/// A copy shares the level, and goes on exactly as the original does.
template <class Vec>
class Scene {
public:
    Scene(const Layout& layout, std::uint32_t seed) : layout_(layout), random_(seed), lively_random_(~seed) {
        if (layout.lively) layout_.body_points = 3;
        if constexpr (Vec::length() == 2) {
            level_ = make_flat_level(layout.side, random_);
        } else {
            level_ = make_mesh_level(layout.side, random_);
        }
        for (std::size_t i = 0; i < layout.guards + layout.targets; ++i) {
            const float angle = random_.between(0, full_turn);
            walkers_.push_back({random_.point<glm::vec2>(layout.side / 2), direction(angle),
                                random_.between(1, 2.5f), lively_random_.between(0, 100)});
        }
    }

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] const Level<Vec>& level() const { return *level_; }

    /// Moves everyone, and writes where they are.
    void step(Frame<Vec>& frame) {
        ++frames_;
        for (Walker& walker : walkers_) walk(walker);
        if (layout_.lively && frames_ % (frames_a_second / 2) == 0) {
            walkers_[layout_.guards].position = lively_random_.point<glm::vec2>(layout_.side / 2);
        }

        frame.guards.resize(layout_.guards);
        frame.targets.resize(layout_.targets);
        frame.bodies.resize(layout_.targets, still_body());
        for (std::size_t i = 0; i < layout_.guards; ++i) frame.guards[i] = guard_pose(walkers_[i]);
        for (std::size_t i = 0; i < layout_.targets; ++i) {
            const Walker& walker = walkers_[layout_.guards + i];
            frame.targets[i] = level_->above(walker.position, chest_height);
            if (layout_.lively) frame.bodies[i] = lively_body(walker);
        }
    }

private:
    static constexpr float full_turn = glm::two_pi<float>();
    static constexpr float eye_height = 1.6f;
    static constexpr float chest_height = 1.2f;

    struct Walker {
        glm::vec2 position{0};
        glm::vec2 heading{0};
        float speed = 0;
        float lead_seconds = 0;  ///< so that no two swing in step
        float turn = 0;          ///< radians a frame
    };

    static glm::vec2 direction(float radians) { return {std::cos(radians), std::sin(radians)}; }
    static glm::vec2 left_of(glm::vec2 way) { return {-way.y, way.x}; }

    /// A sine between -1 and 1.
    [[nodiscard]] float wave(const Walker& walker, float hertz) const {
        const float turns = (static_cast<float>(frames_) * frame_seconds + walker.lead_seconds) * hertz;
        return std::sin(full_turn * (turns - static_cast<float>(static_cast<int>(turns))));
    }

    /// He wanders at up to 30 degrees a second, through walls, and turns back at the border.
    void walk(Walker& walker) {
        if (random_.one_in(120)) walker.turn = random_.between(-1, 1) * glm::pi<float>() / 6 * frame_seconds;
        walker.heading = glm::normalize(walker.heading + walker.turn * left_of(walker.heading));
        walker.position += walker.heading * walker.speed * frame_seconds;
        for (int axis = 0; axis < 2; ++axis) {
            if (std::abs(walker.position[axis]) < layout_.side / 2) continue;
            walker.heading[axis] = std::copysign(walker.heading[axis], -walker.position[axis]);
        }
    }

    /// A lively guard's head sways from side to side, and in 3D up and down too.
    [[nodiscard]] GuardPose<Vec> guard_pose(const Walker& walker) const {
        if (!layout_.lively)
            return {level_->above(walker.position, eye_height), from_map<Vec>(walker.heading)};
        const glm::vec2 left = left_of(walker.heading);
        const glm::vec2 glance = direction(0.7f * wave(walker, 0.25f));
        const float bob = 0.05f * wave(walker, 2);
        return {level_->above(walker.position + bob * left, eye_height + bob),
                from_map<Vec>(glance.x * walker.heading + glance.y * left)};
    }

    [[nodiscard]] static Body<Vec> still_body() {
        return {1,
                {Vec(0), from_map<Vec>({0.3f, 0}), from_map<Vec>({-0.3f, 0}), from_map<Vec>({0, 0.3f}),
                 from_map<Vec>({0, -0.3f})}};
    }

    /// A head, a hand and a knee.
    [[nodiscard]] Body<Vec> lively_body(const Walker& walker) const {
        const glm::vec2 swing = wave(walker, 1) * walker.heading;
        const glm::vec2 left = left_of(walker.heading);
        return {1 + 0.1f * wave(walker, 7),
                {from_map<Vec>(0.1f * swing, 0.5f), from_map<Vec>(0.25f * left + 0.3f * swing),
                 from_map<Vec>(-0.25f * left - 0.3f * swing, -0.65f)}};
    }

    Layout layout_;
    Random random_;
    Random lively_random_;  ///< apart, so that a lively scene has the smooth scene's walls and paths
    std::shared_ptr<const Level<Vec>> level_;
    std::vector<Walker> walkers_;  ///< the guards, then the targets
    int frames_ = 0;
};
