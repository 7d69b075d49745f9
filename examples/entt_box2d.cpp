// A `Guard` as an EnTT component, over a Box2D world. A thief slides out from behind a wall.

#include <wary/adapters/box2d.hpp>
#include <wary/wary.hpp>

#include <entt/entity/registry.hpp>
#include <glm/geometric.hpp>

#include <cstdio>

namespace {

using Vec = glm::vec2;
using Eye = wary::Eye<Vec>;
using Guard = wary::Guard<Vec>;

struct Body {
    b2Body* body = nullptr;

    [[nodiscard]] Vec position() const { return {body->GetPosition().x, body->GetPosition().y}; }
};

/// Box2D's user data is 0 for nobody, and EnTT's first entity is 0.
wary::Id id_of(entt::entity entity) { return wary::Id{entt::to_integral(entity)} + 1; }

entt::entity spawn(entt::registry& registry, b2World& world, b2BodyType type, Vec position, Vec half_size) {
    const entt::entity entity = registry.create();
    b2BodyDef definition;
    definition.type = type;
    definition.position = {position.x, position.y};
    definition.userData.pointer = id_of(entity);
    b2PolygonShape shape;
    shape.SetAsBox(half_size.x, half_size.y);
    registry.emplace<Body>(entity, world.CreateBody(&definition)).body->CreateFixture(&shape, 1);
    return entity;
}

void guard_system(entt::registry& registry, const wary::GuardProfile& profile, entt::entity thief,
                  const b2World& world, float dt) {
    const wary::Target<Vec> target{registry.get<Body>(thief).position(), id_of(thief)};
    for (auto [entity, body, eye, guard] : registry.view<Body, Eye, Guard>().each()) {
        eye.position = body.position();
        const auto step = wary::advance(guard, profile, {eye, {&target, 1}}, wary::Box2DQuery(world), dt);
        guard = step.state;
        eye.facing = step.facing;
        for (const wary::GuardEvent& event : step.events) {
            if (event.events.detected) std::printf("guard %u detects the thief\n", entt::to_integral(entity));
        }
        for (const auto& command : step.commands) {
            if (command.order == wary::Order::move) {
                const Vec velocity = 3.f * glm::normalize(command.position - eye.position);
                body.body->SetLinearVelocity({velocity.x, velocity.y});
            }
            if (command.order == wary::Order::stop) body.body->SetLinearVelocity({0, 0});
            if (command.order == wary::Order::hitbox_on)
                std::printf("guard %u strikes\n", entt::to_integral(entity));
        }
    }
}

}  // namespace

int main() {
    wary::GuardProfile profile;
    profile.senses.vision = wary::Cone{wary::degrees(50), 20};
    profile.melee.weapon.range = 1.5f;

    b2World world({0, 0});
    entt::registry registry;
    spawn(registry, world, b2_staticBody, {5, 0}, {0.25f, 2});
    const entt::entity thief = spawn(registry, world, b2_kinematicBody, {6, 0}, {0.3f, 0.3f});
    for (const float y : {-1.f, 1.f}) {
        const entt::entity guard = spawn(registry, world, b2_dynamicBody, {0, y}, {0.3f, 0.3f});
        registry.emplace<Eye>(guard, Vec(0, y), Vec(1, 0)).id = id_of(guard);
        registry.emplace<Guard>(guard);
    }

    const float dt = 1.f / 60;
    for (int frame = 0; frame < 9 * 60; ++frame) {
        registry.get<Body>(thief).body->SetLinearVelocity({0, frame < 4 * 60 ? 1.f : 0.f});
        world.Step(dt, 8, 3);
        guard_system(registry, profile, thief, world, dt);
    }
}
