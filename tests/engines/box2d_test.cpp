#include "support/adapter_suite.hpp"
#include "support/any_vector.hpp"

#include <wary/adapters/box2d.hpp>

namespace {

struct Box2DWorld {
    using Vec = vec2;
    static constexpr bool is_engine = true;
    b2World world{{0, 0}};

    static Id id_of(b2Fixture& fixture) { return fixture.GetBody()->GetUserData().pointer; }

    void add(const b2Shape& shape, const Collider& collider = {}) {
        b2BodyDef body;
        body.position = {collider.centre().x, collider.centre().y};
        body.angle = collider.radians();
        if (collider.id != no_id) body.userData.pointer = collider.id;
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.isSensor = collider.is_trigger;
        fixture.filter.categoryBits = static_cast<std::uint16_t>(1U << collider.layer);
        world.CreateBody(&body)->CreateFixture(&fixture);
    }

    void add(const Collider& collider) {
        b2PolygonShape box;
        box.SetAsBox(collider.half_size().x, collider.half_size().y);
        add(box, collider);
    }

    void add(const Fence& fence) {
        std::vector<b2Vec2> posts;
        posts.reserve(fence.posts.size());
        for (const vec2 post : fence.posts) posts.emplace_back(post.x, post.y);
        b2ChainShape chain;
        chain.CreateChain(posts.data(), static_cast<int32>(posts.size()), posts.front(), posts.back());
        add(chain, {{}, {}, fence.id});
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

TEST_CASE("in Box2D, a one-sided edge blocks both ways") {
    Box2DWorld box2d;
    b2EdgeShape edge;
    edge.SetOneSided({0, -2}, {0, -1}, {0, 1}, {0, 2});
    box2d.add(edge);
    CHECK(both_ways(box2d.query({}), vec2(-1, 0), vec2(1, 0)) == 1);
    CHECK(both_ways(box2d.query({}), vec2(-1, 1.001f), vec2(1, 1.001f)) == 0);
}

TEST_CASE("in Box2D, a circle is right to 0.1 mm") {
    Box2DWorld box2d;
    b2CircleShape circle;
    circle.m_radius = 2;
    box2d.add(circle);
    check_round<vec2>(box2d.query({}));
}

TEST_CASE("in Box2D, a debug build says when id 0 is hidden by its own body") {
    Box2DWorld box2d;
    box2d.add(Collider{{4, -1}, {6, 1}});
    check_id_0<vec2>(box2d.query({}), [&] { box2d.world.GetBodyList()->SetType(b2_dynamicBody); });
}

TEST_CASE("the user data of Box2D 2.4.0, which is a bare pointer, is an id") {
    int actor = 0;
    CHECK(detail::box2d_id(static_cast<void*>(&actor), 0) == reinterpret_cast<std::uintptr_t>(&actor));
    CHECK(detail::box2d_id(static_cast<void*>(nullptr), 0) == no_id);
}

TEST_CASE("b2Vec2 serves a whole level, with no conversion") {
    Box2DWorld world;
    world.add(Collider{{-2, 3}, {2, 4}});
    play_with_vector<vec2>([](float x, float y) { return b2Vec2(x, y); }, world.query({}));
}
