#define B2_USER_SETTINGS  // Box2D then includes b2_user_settings.h

#include "support/test.hpp"

#include <wary/adapters/box2d.hpp>

TEST_CASE("Box2D works with the game's own user data, and its id_of") {
    const Actor thief{7};
    b2World world({0, 0});
    b2BodyDef body;
    body.position = {5, 0};
    body.userData.actor = &thief;
    b2CircleShape shape;
    shape.m_radius = 1;
    world.CreateBody(&body)->CreateFixture(&shape, 0);

    const Ray<vec2> to_thief{{0, 0}, {5, 0}, no_id, 7};
    Box2DQuery query(world);
    CHECK(query(to_thief));
    query.id_of = [](b2Fixture& fixture) { return Id{fixture.GetBody()->GetUserData().actor->number}; };
    CHECK_FALSE(query(to_thief));
}
