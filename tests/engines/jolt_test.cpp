#include "support/adapter_suite.hpp"

#include <wary/adapters/jolt.hpp>

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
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
    JoltRuntime runtime;
    OneBroadPhaseLayer broad_phase;
    JPH::ObjectVsBroadPhaseLayerFilter broad_filter;
    JPH::ObjectLayerPairFilter pair_filter;
    LayerMask layers;
    JPH::PhysicsSystem system;

    JoltWorld() { system.Init(256, 0, 16, 16, broad_phase, broad_filter, pair_filter); }

    void add(const JPH::Shape* shape, const Collider& collider) {
        const vec2 centre = (collider.low + collider.high) / 2.f;
        JPH::BodyCreationSettings body(shape, {centre.x, centre.y, 0}, JPH::Quat::sIdentity(),
                                       JPH::EMotionType::Static,
                                       static_cast<JPH::ObjectLayer>(collider.layer));
        body.mIsSensor = collider.is_trigger;
        if (collider.id != no_id) body.mUserData = collider.id;
        system.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::DontActivate);
    }

    void add(const Collider& collider) {
        const vec2 half = (collider.high - collider.low) / 2.f;
        add(new JPH::BoxShape({half.x, half.y, 10}), collider);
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

TEST_CASE("in Jolt, a mesh blocks from both sides") {
    JoltWorld jolt;
    const JPH::TriangleList sheet{
        JPH::Triangle(JPH::Float3(0, -5, -5), JPH::Float3(0, 5, -5), JPH::Float3(0, 0, 5))};
    jolt.add(JPH::MeshShapeSettings(sheet).Create().Get(), {});
    CHECK(jolt.query({})(Ray<vec3>{{-1, 0, 0}, {1, 0, 0}}));
    CHECK(jolt.query({})(Ray<vec3>{{1, 0, 0}, {-1, 0, 0}}));
}
