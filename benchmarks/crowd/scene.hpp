#pragma once

// A square of walls in Box2D, with guards and targets walking about in it.

#include <box2d/box2d.h>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>
#include <cstdint>
#include <vector>

#include "support/random.hpp"

inline constexpr float frame_seconds = 1.f / 60;
inline constexpr float sight_range = 30;
inline constexpr float sight_half_angle = 45;

struct Layout {
    std::size_t guards = 0;
    std::size_t targets = 0;
    float side = 0;  ///< metres
};

struct Walker {
    glm::vec2 position{0};
    glm::vec2 facing{0};
    float speed = 0;
    float turn = 0;  ///< radians a frame
};

class Scene {
public:
    std::vector<Walker> guards;
    std::vector<Walker> targets;

    Scene(const Layout& layout, std::uint32_t seed) : random_(seed), half_side_(layout.side / 2) {
        const b2BodyDef fixed;
        b2Body* ground = world_.CreateBody(&fixed);
        for (auto walls = static_cast<int>(layout.side * layout.side / 100); walls > 0; --walls) {
            const auto centre = random_.point<glm::vec2>(half_side_);
            const float length = random_.between(2, 8);
            b2PolygonShape shape;
            shape.SetAsBox(length / 2, 0.15f, {centre.x, centre.y}, random_.one_in(2) ? 0 : b2_pi / 2);
            ground->CreateFixture(&shape, 0);
        }
        for (std::size_t i = 0; i < layout.guards + layout.targets; ++i) {
            const float angle = random_.between(0, 2 * b2_pi);
            const Walker walker{random_.point<glm::vec2>(half_side_),
                                {std::cos(angle), std::sin(angle)},
                                random_.between(1, 2.5f)};
            (i < layout.guards ? guards : targets).push_back(walker);
        }
    }

    /// Everyone wanders at up to 30 degrees a second, through walls, and turns back at the border.
    void step() {
        for (std::vector<Walker>* group : {&guards, &targets}) {
            for (Walker& walker : *group) {
                if (random_.one_in(120)) walker.turn = random_.between(-1, 1) * b2_pi / 6 * frame_seconds;
                walker.facing = glm::normalize(walker.facing +
                                               walker.turn * glm::vec2(-walker.facing.y, walker.facing.x));
                walker.position += walker.facing * walker.speed * frame_seconds;
                for (int axis = 0; axis < 2; ++axis) {
                    if (std::abs(walker.position[axis]) < half_side_) continue;
                    walker.facing[axis] = std::copysign(walker.facing[axis], -walker.position[axis]);
                }
            }
        }
    }

    /// The any-hit ray that every contender uses.
    [[nodiscard]] bool blocked(glm::vec2 from, glm::vec2 to) const {
        struct AnyHit : b2RayCastCallback {
            bool hit = false;
            float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                                float /*fraction*/) override {
                hit = true;
                return 0;
            }
        } callback;
        if (from != to) world_.RayCast(&callback, {from.x, from.y}, {to.x, to.y});
        return callback.hit;
    }

private:
    Random random_;
    float half_side_;
    b2World world_{{0, 0}};
};
