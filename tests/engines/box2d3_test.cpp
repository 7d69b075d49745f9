#include "support/adapter_suite.hpp"

#include <wary/adapters/box2d3.hpp>

#include <functional>

namespace {

struct Box2D3World {
    using Vec = vec2;
    static constexpr bool is_engine = true;
    b2WorldDef definition = b2DefaultWorldDef();
    b2WorldId world = b2CreateWorld(&definition);

    Box2D3World() = default;
    Box2D3World(const Box2D3World&) = delete;
    Box2D3World& operator=(const Box2D3World&) = delete;
    ~Box2D3World() { b2DestroyWorld(world); }

    static Id id_of(b2ShapeId shape) {
        return reinterpret_cast<std::uintptr_t>(b2Body_GetUserData(b2Shape_GetBody(shape)));
    }

    [[nodiscard]] b2BodyId add_body(const Collider& collider = {}) const {
        b2BodyDef body = b2DefaultBodyDef();
        body.position = {collider.centre().x, collider.centre().y};
        const vec2 turn = heading(collider.turn);  // b2MakeRot is only approximate
        body.rotation = {turn.x, turn.y};
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        if (collider.id != no_id) body.userData = reinterpret_cast<void*>(collider.id);
        return b2CreateBody(world, &body);
    }

    void add(const Collider& collider) const {
        b2ShapeDef shape = b2DefaultShapeDef();
        shape.isSensor = collider.is_trigger;
        shape.filter.categoryBits = 1U << collider.layer;
        const b2Polygon box = b2MakeBox(collider.half_size().x, collider.half_size().y);
        b2CreatePolygonShape(add_body(collider), &shape, &box);
    }

    void add(const Fence& fence) const {
        // The first and last points of an open chain are not part of it.
        std::vector<b2Vec2> posts{{0, 0}};
        for (const vec2 post : fence.posts) posts.push_back({post.x, post.y});
        posts.push_back({0, 0});
        b2ChainDef chain = b2DefaultChainDef();
        chain.points = posts.data();
        chain.count = static_cast<int>(posts.size());
        b2CreateChain(add_body({{}, {}, fence.id}), &chain);
    }

    [[nodiscard]] Box2D3Query query(AdapterOptions options) const {
        Box2D3Query adapter(world);
        adapter.layers = options.layers;
        adapter.scale = options.scale;
        return adapter;
    }

    [[nodiscard]] Box2D3Query counting_query() const {
        Box2D3Query adapter(world);
        adapter.id_of = [](b2ShapeId) { return ++id_lookups, no_id; };
        return adapter;
    }
};

}  // namespace

TEST_CASE("Box2D 3 is a sound adapter") { check_adapter<Box2D3World>(); }

TEST_CASE("in Box2D 3, a circle is right to 0.1 mm") {
    const Box2D3World box2d;
    const b2ShapeDef shape = b2DefaultShapeDef();
    const b2Circle circle{{0, 0}, 2};
    b2CreateCircleShape(box2d.add_body(), &shape, &circle);
    check_round<vec2>(box2d.query({}));
}

TEST_CASE("in Box2D 3, capsules, rounded boxes and segments block where they are") {
    const Box2D3World box2d;
    const b2ShapeDef shape = b2DefaultShapeDef();
    const b2Capsule capsule{{0, -1}, {0, 1}, 1};
    const b2Polygon rounded = b2MakeRoundedBox(1, 1, 1);
    const b2Segment segment{{0, -2}, {0, 2}};
    const int kind = GENERATE(0, 1, 2);
    if (kind == 0) b2CreateCapsuleShape(box2d.add_body(), &shape, &capsule);
    if (kind == 1) b2CreatePolygonShape(box2d.add_body(), &shape, &rounded);
    if (kind == 2) b2CreateSegmentShape(box2d.add_body(), &shape, &segment);
    CHECK(both_ways(box2d.query({}), vec2(-5, 1.999f), vec2(5, 1.999f)) == 1);
    CHECK(both_ways(box2d.query({}), vec2(-5, 2.001f), vec2(5, 2.001f)) == 0);
}

TEST_CASE("in Box2D 3, a debug build says when id 0 is hidden by its own body") {
    const Box2D3World box2d;
    const b2ShapeDef shape = b2DefaultShapeDef();
    const b2Circle circle{{5, 0}, 1};
    const b2BodyId body = box2d.add_body();
    b2CreateCircleShape(body, &shape, &circle);
    check_id_0<vec2>(box2d.query({}), [&] { b2Body_SetType(body, b2_dynamicBody); });
}

// A debug build of Box2D stops at its own assertion instead.
TEST_CASE("in Box2D 3, a ray from a pre-solve callback is blocked") {
    const Box2D3World box2d;
    const Ray<vec2> through_wall{{-5, 0}, {5, 0}};
    CHECK_FALSE(box2d.query({})(through_wall));
    box2d.add(Collider{{-1, -1}, {1, 1}});
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.enablePreSolveEvents = true;
    const b2Circle circle{{0, 1.5f}, 1};
    const b2BodyId ball = box2d.add_body();
    b2Body_SetType(ball, b2_dynamicBody);
    b2CreateCircleShape(ball, &shape, &circle);

    static std::optional<bool> blocked;
    static std::function<void()> cast;
    cast = [&] { blocked = box2d.query({})(through_wall); };
    const auto call_back = [&](auto set) {  // 3.2 takes a second callback, and its first returns nothing
        if constexpr (std::is_invocable_v<decltype(set), b2WorldId, std::nullptr_t, void*>) {
            set(box2d.world, [](auto, auto, auto, auto) { return cast(), true; }, nullptr);
        } else {
            set(box2d.world, [](auto, auto, auto, auto) { cast(); }, nullptr, nullptr);
        }
    };
    call_back(&b2World_SetPreSolveCallback);
    b2World_Step(box2d.world, 1.f / 60, 1);
    CHECK(blocked == true);
}
