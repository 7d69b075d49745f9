#include "support/adapter_suite.hpp"
#include "support/any_vector.hpp"

#include <wary/adapters/bullet.hpp>

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletSoftBody/btSoftBodyHelpers.h>
#include <BulletSoftBody/btSoftBodyRigidBodyCollisionConfiguration.h>
#include <BulletSoftBody/btSoftRigidDynamicsWorld.h>
#include <btBulletDynamicsCommon.h>

#include <memory>

namespace {

/// Each kind of shape takes its own path through the adapter.
enum class Build : std::uint8_t { boxes, hulls, compounds };

template <Build Kind = Build::boxes>
struct BulletWorld {
    using Vec = vec3;
    static constexpr bool is_engine = true;
    std::vector<std::unique_ptr<btTriangleMesh>> meshes;
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btCollisionObject>> objects;
    btDefaultCollisionConfiguration configuration{small_pools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};

    static btDefaultCollisionConstructionInfo small_pools() {
        btDefaultCollisionConstructionInfo info;
        info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize = 1;
        return info;
    }

    static Id id_of(const btCollisionObject& object) { return static_cast<Id>(object.getUserIndex()); }

    template <class Shape, class... Arguments>
    Shape& make(const Arguments&... arguments) {
        shapes.push_back(std::make_unique<Shape>(arguments...));
        return static_cast<Shape&>(*shapes.back());
    }

    void add(btCollisionShape& shape, const Collider& collider = {}) {
        const bool is_ghost = collider.is_trigger && objects.empty();  // Bullet has two kinds of trigger
        objects.push_back(is_ghost ? std::make_unique<btGhostObject>()
                                   : std::make_unique<btCollisionObject>());
        btCollisionObject& object = *objects.back();
        if (collider.is_trigger && !is_ghost) {
            object.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
        }
        if (collider.id != no_id) object.setUserIndex(static_cast<int>(collider.id));
        btTransform placement(btQuaternion({0, 0, 1}, collider.radians()),
                              {collider.centre().x, collider.centre().y, 0});
        object.setCollisionShape(&shape);
        if (Kind == Build::compounds) {
            auto& compound = make<btCompoundShape>();
            compound.addChildShape(placement, &shape);
            object.setCollisionShape(&compound);
            placement.setIdentity();
        }
        object.setWorldTransform(placement);
        world.addCollisionObject(&object, 1 << collider.layer);
    }

    void add(const Collider& collider) {
        const btVector3 half(collider.half_size().x, collider.half_size().y, 10);
        if (Kind != Build::hulls) {
            add(make<btBoxShape>(half), collider);
            return;
        }
        auto& hull = make<btConvexHullShape>();
        hull.setMargin(0);
        for (const btScalar x : {-1.f, 1.f}) {
            for (const btScalar y : {-1.f, 1.f}) {
                for (const btScalar z : {-1.f, 1.f}) hull.addPoint(half * btVector3(x, y, z));
            }
        }
        add(hull, collider);
    }

    void add(const Fence& fence) {
        btTriangleMesh& mesh = *meshes.emplace_back(std::make_unique<btTriangleMesh>());
        const std::vector<vec3> corners = fence.triangles();
        const auto corner = [&](std::size_t i) {
            return btVector3(corners[i].x, corners[i].y, corners[i].z);
        };
        for (std::size_t i = 0; i < corners.size(); i += 3)
            mesh.addTriangle(corner(i), corner(i + 1), corner(i + 2));
        const bool is_quantized = Kind != Build::hulls;
        add(make<btBvhTriangleMeshShape>(&mesh, is_quantized), {{}, {}, fence.id});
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

TEST_CASE("Bullet is a sound adapter with boxes") { check_adapter<BulletWorld<Build::boxes>>(); }
TEST_CASE("Bullet is a sound adapter with hulls") { check_adapter<BulletWorld<Build::hulls>>(); }
TEST_CASE("Bullet is a sound adapter with compounds") { check_adapter<BulletWorld<Build::compounds>>(); }

TEST_CASE("in Bullet, an eye inside one part of a compound is blocked, and one between its parts is not") {
    BulletWorld bullet;
    const bool has_tree = GENERATE(false, true);
    auto& dumbbell = bullet.make<btCompoundShape>(has_tree);
    for (const btScalar y : {-3.f, 3.f}) {
        dumbbell.addChildShape(btTransform(btQuaternion::getIdentity(), {0, y, 0}),
                               &bullet.make<btSphereShape>(1.f));
    }
    bullet.add(dumbbell);
    CHECK(both_ways(bullet.query({}), vec3(0, 3, 0), vec3(9, 3, 0)) == 1);
    CHECK(both_ways(bullet.query({}), vec3(0, 0, 0), vec3(9, 0, 0)) == 0);

    const OpacityQuery smoke(bullet.query({}), [](const btCollisionObject&, Sense) { return 0.5f; });
    CHECK(both_ways(smoke, vec3(0, -9, 0), vec3(0, 9, 0)) == 0.5f);
}

TEST_CASE("in Bullet, round shapes are right to 0.1 mm") {
    BulletWorld bullet;
    const int kind = GENERATE(0, 1, 2);
    if (kind == 0) bullet.add(bullet.make<btSphereShape>(2.f));
    if (kind == 1) bullet.add(bullet.make<btCapsuleShapeZ>(2.f, 3.f));
    if (kind == 2) bullet.add(bullet.make<btCylinderShapeZ>(btVector3(2, 2, 3)));
    check_round<vec3>(bullet.query({}));
}

TEST_CASE("in Bullet, a turned hull agrees with the same box") {
    Random random(4);
    for (int scene = 0; scene < 30; ++scene) {
        const dvec2 half(random.between(0.05f, 1), random.between(1, 500));
        const Collider wall{-half, half, no_id, false, 0, random.between(0, 360)};
        BulletWorld<Build::boxes> box;
        BulletWorld<Build::hulls> hull;
        box.add(wall);
        hull.add(wall);
        for (int trial = 0; trial < 100; ++trial) {
            const Ray<vec3> ray{random.point<vec3>(20), random.point<vec3>(20)};
            CHECK_THAT(hull.query({}).cast(ray).value_or(Hit{2}).fraction,
                       about(box.query({}).cast(ray).value_or(Hit{2}).fraction, 1e-4));
        }
    }
}

TEST_CASE("in Bullet, a scaled mesh blocks where it is drawn") {
    BulletWorld bullet;
    btTriangleMesh sheet;
    sheet.addTriangle({1, -1, -1}, {1, 1, -1}, {1, 0, 1});
    auto& mesh = bullet.make<btBvhTriangleMeshShape>(&sheet, true);
    bullet.add(bullet.make<btScaledBvhTriangleMeshShape>(&mesh, btVector3(-3, 10, 1)));
    CHECK_THAT(bullet.query({}).cast(Ray<vec3>{{0, 4.9f, 0}, {-10, 4.9f, 0}}).value_or(Hit{}).fraction,
               about(0.3));
    CHECK(both_ways(bullet.query({}), vec3(0, 5.1f, 0), vec3(-10, 5.1f, 0)) == 0);
}

TEST_CASE("in Bullet, all that is behind a plane is solid") {
    BulletWorld bullet;
    bullet.add(bullet.make<btStaticPlaneShape>(btVector3(0, 0, 1), 2.f));
    const BulletQuery query = bullet.query({});
    CHECK(both_ways(query, vec3(0, 0, 1), vec3(9, 0, -1)) == 1);
    CHECK(both_ways(query, vec3(0, 0, 2.0001f), vec3(900, 0, 2.0001f)) == 0);
    CHECK_THAT(query.cast(Ray<vec3>{{0, 0, 3}, {5, 0, -1}}).value_or(Hit{}).fraction, about(0.25));
}

TEST_CASE("in Bullet, a ridge of a height field blocks, along the grid's lines too") {
    std::array<btScalar, 25> heights{};
    for (std::size_t row = 0; row < 5; ++row) heights[row * 5 + 2] = 2;
    BulletWorld bullet;
    bullet.add(
        bullet.make<btHeightfieldTerrainShape>(5, 5, heights.data(), 1.f, -2.f, 2.f, 2, PHY_FLOAT, false));
    for (const float y : {-1.f, 0.f, 0.3f}) {
        CHECK(both_ways(bullet.query({}), vec3(-1.5f, y, 1), vec3(1.5f, y, 1)) == 1);
        CHECK(both_ways(bullet.query({}), vec3(-1.5f, y, 2.1f), vec3(1.5f, y, 2.1f)) == 0);
    }
}

TEST_CASE("in Bullet, every kind of height field blocks as its own triangles do") {
    const int up = GENERATE(0, 1, 2);
    const int kind = GENERATE(0, 1, 2, 3, 4);
    Random random(7);
    std::vector<btScalar> heights(std::size_t{33} * 33);
    for (btScalar& height : heights) height = random.between(-2, 2);
    BulletWorld land;
    auto& field = land.make<btHeightfieldTerrainShape>(33, 33, heights.data(), 1.f, -2.f, 2.f, up, PHY_FLOAT,
                                                       kind == 1);
    field.setUseDiamondSubdivision(kind == 2);
    field.setUseZigzagSubdivision(kind == 3);
    if (kind == 4) field.buildAccelerator();
    field.setLocalScaling({0.7f, 1, 1.3f});
    land.add(field);

    struct : btTriangleCallback {
        btTriangleMesh mesh;
        void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
            mesh.addTriangle(corners[0], corners[1], corners[2]);
        }
    } triangles;
    field.processAllTriangles(&triangles, {-99, -99, -99}, {99, 99, 99});
    BulletWorld copy;
    copy.add(copy.make<btBvhTriangleMeshShape>(&triangles.mesh, true));

    int blocked = 0;
    int different = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        Ray<vec3> ray{random.point<vec3>(20), random.point<vec3>(20)};
        ray.from[up] = random.between(0, 4);
        ray.to[up] = random.between(0, 4);
        const float expected = copy.query({}).cast(ray).value_or(Hit{2}).fraction;
        blocked += expected < 2 ? 1 : 0;
        different += std::fabs(land.query({}).cast(ray).value_or(Hit{2}).fraction - expected) > 1e-4f ? 1 : 0;
    }
    CAPTURE(up, kind);
    CHECK((blocked > 300 && blocked < 1200));
    CHECK(different == 0);
}

TEST_CASE("in Bullet, the caller can make a character's ghost block") {
    BulletWorld bullet;
    bullet.add({{2, -1}, {3, 1}, 7, true});
    bullet.objects[0]->setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    BulletQuery query = bullet.query({});
    CHECK_FALSE(query(Ray<vec3>{{0, 0, 0}, {5, 0, 0}}));
    query.is_trigger = [](const btCollisionObject& object) { return !object.hasContactResponse(); };
    CHECK(query(Ray<vec3>{{0, 0, 0}, {5, 0, 0}}));
    CHECK_FALSE(query(Ray<vec3>{{0, 0, 0}, {5, 0, 0}, 7}));
}

TEST_CASE("in Bullet, a soft body blocks") {
    btSoftBodyRigidBodyCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSoftRigidDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    const std::unique_ptr<btSoftBody> curtain(btSoftBodyHelpers::CreatePatch(
        world.getWorldInfo(), {2, -1, -1}, {2, 1, -1}, {2, -1, 1}, {2, 1, 1}, 3, 3, 0, true));
    world.addSoftBody(curtain.get());
    CHECK(both_ways(BulletQuery(world), vec3(0, 0.2f, 0.3f), vec3(5, 0.2f, 0.3f)) == 1);
    CHECK(both_ways(BulletQuery(world), vec3(0, 1.1f, 0.3f), vec3(5, 1.1f, 0.3f)) == 0);
    world.removeSoftBody(curtain.get());
}

TEST_CASE("btVector3 serves a whole level, with no conversion") {
    BulletWorld<> world;
    world.add(Collider{{-2, 3}, {2, 4}});
    play_with_vector<vec3>([](float x, float y) { return btVector3(x, y, 0); }, world.query({}));
}
