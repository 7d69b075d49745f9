#include <btBulletCollisionCommon.h>

#include <array>
#include <cmath>
#include <optional>

#include "level.hpp"

namespace {

constexpr float tile_side = 2;

float ground_height(glm::vec2 place) { return 1.5f * std::sin(place.x / 17) * std::sin(place.y / 23); }

btVector3 ground_point(glm::vec2 place, float height = 0) {
    return {place.x, ground_height(place) + height, place.y};
}

using Quad = std::array<btVector3, 4>;

/// A rectangle of the map, at a height above the ground.
Quad rectangle(glm::vec2 low, glm::vec2 high, float height) {
    return {ground_point(low, height), ground_point({high.x, low.y}, height), ground_point(high, height),
            ground_point({low.x, high.y}, height)};
}

void add_quad(btTriangleMesh& mesh, const Quad& quad) {
    mesh.addTriangle(quad[0], quad[1], quad[2]);
    mesh.addTriangle(quad[0], quad[2], quad[3]);
}

void add_ground(btTriangleMesh& mesh, float side) {
    const auto tiles = static_cast<int>(std::ceil(side / tile_side));
    for (int row = 0; row < tiles; ++row) {
        for (int column = 0; column < tiles; ++column) {
            const glm::vec2 low = glm::vec2(column, row) * tile_side - side / 2;
            add_quad(mesh, rectangle(low, low + tile_side, 0));
        }
    }
}

/// It starts under the ground, so that no ray passes beneath it.
void add_wall(btTriangleMesh& mesh, const Wall& wall, float height) {
    const glm::vec2 size =
        wall.along_x ? glm::vec2(wall.length, Wall::thickness) : glm::vec2(Wall::thickness, wall.length);
    const Quad foot = rectangle(wall.centre - size / 2.f, wall.centre + size / 2.f, -0.5f);
    const Quad top = rectangle(wall.centre - size / 2.f, wall.centre + size / 2.f, height);
    add_quad(mesh, top);
    for (std::size_t i = 0; i < 4; ++i)
        add_quad(mesh, {foot[i], foot[(i + 1) % 4], top[(i + 1) % 4], top[i]});
}

class MeshLevel final : public Level<glm::vec3> {
public:
    MeshLevel(float side, Random& random) {
        add_ground(mesh_, side);
        for (int i = 0; i < Wall::count(side); ++i) {
            const Wall wall = Wall::anywhere(side, random);
            add_wall(mesh_, wall, random.between(1, 4));
        }
        object_.setCollisionShape(&shape_.emplace(&mesh_, true));
        world_.addCollisionObject(&object_);
    }

    [[nodiscard]] bool blocked(glm::vec3 from, glm::vec3 to) const override {
        struct AnyHit : btCollisionWorld::RayResultCallback {
            btScalar addSingleResult(btCollisionWorld::LocalRayResult& result,
                                     bool /*normal_in_world*/) override {
                m_collisionObject = result.m_collisionObject;
                m_closestHitFraction = 0;
                return 0;
            }
        } callback;
        const btVector3 start(from.x, from.y, from.z);
        const btVector3 end(to.x, to.y, to.z);
        if (!(end - start).fuzzyZero()) world_.rayTest(start, end, callback);
        return callback.hasHit();
    }

    [[nodiscard]] glm::vec3 above(glm::vec2 place, float height) const override {
        return from_map<glm::vec3>(place, ground_height(place) + height);
    }

private:
    btTriangleMesh mesh_;
    std::optional<btBvhTriangleMeshShape> shape_;  ///< made once the mesh is whole
    btCollisionObject object_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btCollisionWorld world_{&dispatcher_, &broad_phase_, &configuration_};
};

}  // namespace

std::shared_ptr<const Level<glm::vec3>> make_mesh_level(float side, Random& random) {
    return std::make_shared<MeshLevel>(side, random);
}
