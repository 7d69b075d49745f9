// The adapters, each on its real engine. The wall is from 4 to 6 along X, and has the id 9.
// Define one of these parts as 1, and link that engine.

#if ADAPTERS_BOX2D
#include <wary/adapters/box2d.hpp>
#elif ADAPTERS_BULLET
#include <wary/adapters/bullet.hpp>
#elif ADAPTERS_JOLT
#include <wary/adapters/jolt.hpp>
#endif

#include "check.hpp"

#include <optional>
#include <type_traits>

template <class Vec, class Query>
static void check_wall(Query query) {
    wary::Ray<Vec> ray;
    ray.to.x = 10;
    static_assert(std::is_same_v<decltype(query(ray)), bool>);
    const std::optional<wary::Hit> hit = query.cast(ray);
    CHECK(query(ray) && hit && about(hit->fraction, 0.4, 0.01) && hit->id == 9);
    query.scale = 0.25f;
    CHECK(!query(ray));
    query.scale = 1;
    ray.target = 9;
    CHECK(!query(ray));
}

#if ADAPTERS_BOX2D
PART(adapters_box2d) {
    b2World world({0, 0});
    b2BodyDef body;
    body.position = {5, 0};
    body.userData.pointer = 9;
    b2PolygonShape shape;
    shape.SetAsBox(1, 1);
    world.CreateBody(&body)->CreateFixture(&shape, 0);

    wary::Box2DQuery query(world);
    check_wall<glm::vec2>(query);
    const wary::Ray<glm::vec2> ray{{0, 0}, {10, 0}};
    query.id_of = [](b2Fixture&) { return wary::Id{3}; };
    CHECK(query.cast(ray)->id == 3);
    query.layers = 2;
    CHECK(!query(ray));
}
#endif

#if ADAPTERS_BULLET
PART(adapters_bullet) {
    btBoxShape shape({1, 1, 1});
    btCollisionObject wall;
    wall.setCollisionShape(&shape);
    wall.getWorldTransform().setOrigin({5, 0, 0});
    wall.setUserIndex(9);
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btCollisionWorld world(&dispatcher, &broadphase, &configuration);
    world.addCollisionObject(&wall, 1);

    wary::BulletQuery query(world);
    check_wall<glm::vec3>(query);
    const wary::Ray<glm::vec3> ray{{0, 0, 0}, {10, 0, 0}};
    query.id_of = [](const btCollisionObject&) { return wary::Id{3}; };
    CHECK(query.cast(ray)->id == 3);
    query.layers = 2;
    CHECK(!query(ray));
}
#endif

#if ADAPTERS_JOLT
#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/RegisterTypes.h>

struct OneLayer final : JPH::BroadPhaseLayerInterface {
    JPH::uint GetNumBroadPhaseLayers() const override { return 1; }
    JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer) const override {
        return JPH::BroadPhaseLayer(0);
    }
};

PART(adapters_jolt) {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory();
    JPH::RegisterTypes();
    const OneLayer broad_phase;
    const JPH::ObjectVsBroadPhaseLayerFilter broad_filter{};
    const JPH::ObjectLayerPairFilter pair_filter{};
    JPH::PhysicsSystem system;
    system.Init(16, 0, 16, 16, broad_phase, broad_filter, pair_filter);
    JPH::BodyCreationSettings wall(new JPH::BoxShape({1, 1, 1}), {5, 0, 0}, JPH::Quat::sIdentity(),
                                   JPH::EMotionType::Static, 0);
    wall.mUserData = 9;
    system.GetBodyInterface().CreateAndAddBody(wall, JPH::EActivation::DontActivate);

    wary::JoltQuery query(system);
    check_wall<glm::vec3>(query);
    const wary::Ray<glm::vec3> ray{{0, 0, 0}, {10, 0, 0}};
    query.id_of = [](const JPH::Body&) { return wary::Id{3}; };
    CHECK(query.cast(ray)->id == 3);
    const JPH::SpecifiedObjectLayerFilter other_layer(1);
    query.layers = &other_layer;
    CHECK(!query(ray));
}
#endif
