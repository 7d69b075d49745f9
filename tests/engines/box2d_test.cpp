#include "support/adapter_suite.hpp"

#include <wary/adapters/box2d.hpp>

namespace {

struct Box2DWorld {
    using Vec = vec2;
    b2World world{{0, 0}};

    void add(const Collider& collider) {
        const vec2 half = (collider.high - collider.low) / 2.f;
        b2BodyDef body;
        body.position = {collider.low.x + half.x, collider.low.y + half.y};
        if (collider.id != no_id) body.userData.pointer = collider.id;
        b2PolygonShape shape;
        shape.SetAsBox(half.x, half.y);
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.isSensor = collider.is_trigger;
        fixture.filter.categoryBits = static_cast<std::uint16_t>(1U << collider.layer);
        world.CreateBody(&body)->CreateFixture(&fixture);
    }

    [[nodiscard]] Box2DQuery query(AdapterOptions options) const {
        Box2DQuery adapter(world);
        adapter.layers = static_cast<std::uint16_t>(options.layers);
        adapter.scale = options.scale;
        return adapter;
    }

    [[nodiscard]] Box2DQuery counting_query() const {
        Box2DQuery adapter(world);
        adapter.id_of = [](b2Fixture&) { return ++id_lookups, no_id; };
        return adapter;
    }
};

}  // namespace

TEST_CASE("Box2D is a sound adapter") { check_adapter<Box2DWorld>(); }
