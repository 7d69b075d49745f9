#include "support/adapter_suite.hpp"

#include <wary/adapters/bullet.hpp>

#include <BulletCollision/CollisionDispatch/btGhostObject.h>

#include <memory>

namespace {

struct BulletWorld {
    using Vec = vec3;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btCollisionObject>> objects;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};

    void add(const Collider& collider) {
        const vec2 half = (collider.high - collider.low) / 2.f;
        shapes.push_back(std::make_unique<btBoxShape>(btVector3(half.x, half.y, 10)));
        const bool is_ghost = collider.is_trigger && objects.empty();  // Bullet has two kinds of trigger
        objects.push_back(is_ghost ? std::make_unique<btGhostObject>()
                                   : std::make_unique<btCollisionObject>());
        btCollisionObject& object = *objects.back();
        if (collider.is_trigger && !is_ghost) {
            object.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
        }
        if (collider.id != no_id) object.setUserIndex(static_cast<int>(collider.id));
        object.setCollisionShape(shapes.back().get());
        object.getWorldTransform().setOrigin({collider.low.x + half.x, collider.low.y + half.y, 0});
        world.addCollisionObject(&object, 1 << collider.layer);
    }

    [[nodiscard]] BulletQuery query(AdapterOptions options) {
        BulletQuery adapter(world);
        adapter.layers = static_cast<int>(options.layers);
        adapter.scale = options.scale;
        return adapter;
    }

    [[nodiscard]] BulletQuery counting_query() {
        BulletQuery adapter(world);
        adapter.id_of = [](const btCollisionObject&) { return ++id_lookups, no_id; };
        return adapter;
    }
};

}  // namespace

TEST_CASE("Bullet is a sound adapter") { check_adapter<BulletWorld>(); }

TEST_CASE("in Bullet, an eye inside one part of a compound is blocked, and one between its parts is not") {
    btSphereShape ball(1);
    btCompoundShape dumbbell;
    for (const btScalar y : {-3.f, 3.f}) {
        dumbbell.addChildShape(btTransform(btQuaternion::getIdentity(), {0, y, 0}), &ball);
    }
    btCollisionObject object;
    object.setCollisionShape(&dumbbell);
    BulletWorld bullet;
    bullet.world.addCollisionObject(&object);
    CHECK(bullet.query({})(Ray<vec3>{{0, 3, 0}, {9, 3, 0}}));
    CHECK_FALSE(bullet.query({})(Ray<vec3>{{0, 0, 0}, {9, 0, 0}}));
}
