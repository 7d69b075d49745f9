#include "support/adapter_suite.hpp"
#include "support/any_vector.hpp"

#include <wary/adapters/jolt.hpp>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/PhysicsStepListener.h>
#include <Jolt/RegisterTypes.h>

namespace {

struct JoltRuntime {
    JoltRuntime() {
        if (JPH::Factory::sInstance != nullptr) return;
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
};

struct OneBroadPhaseLayer final : JPH::BroadPhaseLayerInterface {
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 1; }
    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer /*layer*/) const override {
        return JPH::BroadPhaseLayer(0);
    }
};

struct LayerMask final : JPH::ObjectLayerFilter {
    unsigned mask = 0;
    [[nodiscard]] bool ShouldCollide(JPH::ObjectLayer layer) const override {
        return (mask >> layer & 1U) != 0;
    }
};

struct JoltWorld {
    using Vec = vec3;
    static constexpr bool is_engine = true;
    JoltRuntime runtime;
    OneBroadPhaseLayer broad_phase;
    JPH::ObjectVsBroadPhaseLayerFilter broad_filter;
    JPH::ObjectLayerPairFilter pair_filter;
    LayerMask layers;
    JPH::PhysicsSystem system;

    JoltWorld() { system.Init(256, 0, 16, 16, broad_phase, broad_filter, pair_filter); }

    static Id id_of(const JPH::Body& body) { return body.GetUserData(); }

    void add(const JPH::Shape* shape, const Collider& collider = {}) {
        JPH::BodyCreationSettings body(shape, {collider.centre().x, collider.centre().y, 0},
                                       JPH::Quat::sRotation(JPH::Vec3::sAxisZ(), collider.radians()),
                                       JPH::EMotionType::Static,
                                       static_cast<JPH::ObjectLayer>(collider.layer));
        body.mIsSensor = collider.is_trigger;
        if (collider.id != no_id) body.mUserData = collider.id;
        system.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::DontActivate);
    }

    void add(const Collider& collider) {
        add(new JPH::BoxShape({collider.half_size().x, collider.half_size().y, 10}), collider);
    }

    void add(const Fence& fence) {
        const std::vector<vec3> corners = fence.triangles();
        const auto corner = [&](std::size_t i) {
            return JPH::Float3(corners[i].x, corners[i].y, corners[i].z);
        };
        JPH::TriangleList triangles;
        for (std::size_t i = 0; i < corners.size(); i += 3)
            triangles.emplace_back(corner(i), corner(i + 1), corner(i + 2));
        add(JPH::MeshShapeSettings(triangles).Create().Get(), {{}, {}, fence.id});
    }

    [[nodiscard]] JoltQuery query(AdapterOptions options) {
        JoltQuery adapter(system);
        layers.mask = options.layers;
        adapter.layers = &layers;
        adapter.scale = options.scale;
        return adapter;
    }

    [[nodiscard]] JoltQuery counting_query() const {
        JoltQuery adapter(system);
        adapter.id_of = [](const JPH::Body&) { return ++id_lookups, no_id; };
        return adapter;
    }
};

}  // namespace

TEST_CASE("Jolt is a sound adapter") { check_adapter<JoltWorld>(); }

TEST_CASE("in Jolt, a query that takes no locks works in a step listener and a contact callback") {
    struct Listener final : JPH::PhysicsStepListener, JPH::ContactListener {
        JoltQuery query;
        std::optional<bool> in_step;
        std::optional<bool> in_contact;

        explicit Listener(const JoltQuery& unlocked) : query(unlocked) {}

        [[nodiscard]] bool is_blocked() const { return query(Ray<vec3>{{0, 0, 0}, {5, 0, 0}}); }
        void OnStep(const JPH::PhysicsStepListenerContext& /*context*/) override { in_step = is_blocked(); }
        void OnContactAdded(const JPH::Body& /*a*/, const JPH::Body& /*b*/,
                            const JPH::ContactManifold& /*manifold*/,
                            JPH::ContactSettings& /*settings*/) override {
            in_contact = is_blocked();
        }
    };

    JoltWorld jolt;
    jolt.add({{2, -1}, {3, 1}});
    jolt.system.GetBodyInterface().CreateAndAddBody(
        {new JPH::BoxShape({1, 1, 1}), {2.5f, 1.9f, 0}, JPH::Quat::sIdentity(), JPH::EMotionType::Dynamic, 0},
        JPH::EActivation::Activate);
    Listener listener(jolt.query({}));
    listener.query.lock_bodies = false;
    jolt.system.AddStepListener(&listener);
    jolt.system.SetContactListener(&listener);

    JPH::TempAllocatorMalloc allocator;
    JPH::JobSystemSingleThreaded jobs(JPH::cMaxPhysicsJobs);
    jolt.system.Update(1.f / 60, 1, &allocator, &jobs);
    CHECK(listener.in_step == true);
    CHECK(listener.in_contact == true);
}

TEST_CASE("in Jolt, a debug build says when id 0 is hidden by its own body") {
    JoltWorld jolt;
    JPH::BodyCreationSettings body(new JPH::BoxShape({1, 1, 1}), {5, 0, 0}, JPH::Quat::sIdentity(),
                                   JPH::EMotionType::Static, 0);
    body.mAllowDynamicOrKinematic = true;
    JPH::BodyInterface& bodies = jolt.system.GetBodyInterface();
    const JPH::BodyID id = bodies.CreateAndAddBody(body, JPH::EActivation::DontActivate);
    check_id_0<vec3>(JoltQuery(jolt.system), [&] {
        bodies.SetMotionType(id, JPH::EMotionType::Kinematic, JPH::EActivation::DontActivate);
    });
}

TEST_CASE("JPH::Vec3 serves a whole level, with no conversion") {
    JoltWorld world;
    world.add(Collider{{-2, 3}, {2, 4}});
    play_with_vector<vec3>([](float x, float y) { return JPH::Vec3(x, y, 0); }, world.query({}));
}
