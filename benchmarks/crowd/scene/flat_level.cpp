#include <box2d/box2d.h>

#include "level.hpp"

namespace {

class FlatLevel final : public Level<glm::vec2> {
public:
    FlatLevel(float side, Random& random) {
        const b2BodyDef fixed;
        b2Body* ground = world_.CreateBody(&fixed);
        for (int i = 0; i < Wall::count(side); ++i) {
            const Wall wall = Wall::anywhere(side, random);
            b2PolygonShape shape;
            shape.SetAsBox(wall.length / 2, Wall::thickness / 2, {wall.centre.x, wall.centre.y},
                           wall.along_x ? 0 : b2_pi / 2);
            ground->CreateFixture(&shape, 0);
        }
    }

    [[nodiscard]] bool blocked(glm::vec2 from, glm::vec2 to) const override {
        struct AnyHit : b2RayCastCallback {
            bool hit = false;
            float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                                float /*fraction*/) override {
                hit = true;
                return 0;
            }
        } callback;
        if (from != to) world_.RayCast(&callback, {from.x, from.y}, {to.x, to.y});
        return callback.hit;
    }

    [[nodiscard]] glm::vec2 above(glm::vec2 place, float /*height*/) const override { return place; }

private:
    b2World world_{{0, 0}};
};

}  // namespace

std::shared_ptr<const Level<glm::vec2>> make_flat_level(float side, Random& random) {
    return std::make_shared<FlatLevel>(side, random);
}
