#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <memory>

#include "support/random.hpp"

/// A square about the origin, with a wall 2 to 8 m long for every 100 square metres.
template <class Vec>
class Level {
public:
    virtual ~Level() = default;

    /// The any-hit ray that every contender uses.
    [[nodiscard]] virtual bool blocked(Vec from, Vec to) const = 0;

    /// The point at a height above a place on the map. A flat level ignores the height.
    [[nodiscard]] virtual Vec above(glm::vec2 place, float height) const = 0;
};

/// Boxes in Box2D.
std::shared_ptr<const Level<glm::vec2>> make_flat_level(float side, Random& random);

/// Rolling ground and walls of many heights, as one triangle mesh in Bullet. Y is up.
std::shared_ptr<const Level<glm::vec3>> make_mesh_level(float side, Random& random);

struct Wall {
    glm::vec2 centre{0};
    float length = 0;
    bool along_x = false;

    static constexpr float thickness = 0.3f;

    static int count(float side) { return static_cast<int>(side * side / 100); }

    static Wall anywhere(float side, Random& random) {
        return {random.point<glm::vec2>(side / 2), random.between(2, 8), random.one_in(2)};
    }
};

inline glm::vec2 on_map(glm::vec2 v) { return v; }
inline glm::vec2 on_map(glm::vec3 v) { return {v.x, v.z}; }

/// A direction or an offset, from its parts along the map and upwards.
template <class Vec>
Vec from_map(glm::vec2 along, [[maybe_unused]] float up = 0) {
    if constexpr (Vec::length() == 2) {
        return along;
    } else {
        return {along.x, up, along.y};
    }
}
