#pragma once

// The game that the manual's fragments take for granted. They are compiled but not linked, so nothing here
// needs a definition. A name that means different things on different pages is in each page's namespace.

#include <wary/adapters/box2d.hpp>
#include <wary/adapters/bullet.hpp>
#include <wary/adapters/opacity.hpp>
#include <wary/adapters/tiles.hpp>
#include <wary/crowd.hpp>
#include <wary/tuning.hpp>

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

using Vec = glm::vec3;

extern const float dt;
extern const Vec position, up;
extern const wary::Id player_id;
extern const wary::BoxQuery<Vec> query, cast;
extern const wary::Eye<Vec> eye;
extern wary::Target<Vec> target;
extern wary::Senses senses;
extern wary::Awareness<Vec> awareness;
extern wary::Melee<Vec> melee;
extern wary::Crowd<Vec> crowd;
extern wary::ObserverHandle guard;
extern const wary::TargetHandle player;
extern const std::vector<wary::Waypoint<Vec>> route;

struct MyVector {
    MyVector(float x, float y, float z);
    float operator[](int axis) const;
};

void shout();
void obey(const wary::Command<Vec>& order);
void turn_toward(Vec facing);
float light_at(Vec place);

namespace readme_page {
extern wary::Guard<Vec> guard;
extern const wary::GuardProfile profile;
extern const std::vector<wary::Target<Vec>> players;
}  // namespace readme_page

namespace basics_page {
struct Physics {
    [[nodiscard]] bool hits_wall(Vec from, Vec to) const;
};
extern const Physics physics;
}  // namespace basics_page

namespace guard_page {
extern wary::Guard<Vec> sentry;
extern const wary::GuardProfile profile;
extern const std::vector<wary::Target<Vec>> players;
extern const std::vector<wary::Noise<Vec>> noises;
}  // namespace guard_page

namespace sight_page {
extern const wary::Vision vision;
extern const wary::Cone cone;
extern const wary::Eye<Vec> mount;
extern const std::vector<float> occlusions;
extern wary::Threat threat;
extern wary::Camera camera;
}  // namespace sight_page

namespace awareness_page {
extern const wary::Noise<Vec> footstep;
extern wary::Awareness<Vec> of_stones;
}  // namespace awareness_page

namespace melee_page {
extern const std::vector<wary::Melee<Vec>> enemies;
extern std::vector<wary::SlotClaim> claims;
}  // namespace melee_page

namespace tuning_page {
void show(const char* path, const char* rule);
}  // namespace tuning_page

namespace recipes_page {
extern const bool is_crouching, is_running;
extern const wary::ObserverHandle servant, captain;
extern const Vec doorway;
extern const wary::Id door_id;
void draw_meter(float level, wary::Alert alert);
void send_meter(wary::Id observer, wary::Alert alert, std::uint8_t level);
}  // namespace recipes_page

namespace crowds_page {
extern const Vec middle_of_arc;
extern const wary::Ticket ticket;
extern const bool blocked;
void start_music(wary::Id observer, wary::Id intruder);
void draw_fan(wary::Span<const Vec> outline, wary::Alert alert);
void start_trace(wary::Ticket number, const wary::Ray<Vec>& ray);
void handle(const wary::CrowdEvent& event);
}  // namespace crowds_page

namespace engines_page {
struct TileMap {
    int width = 0;
    int height = 0;
    [[nodiscard]] bool is_solid(int x, int y) const;
};
extern const TileMap map;
extern const std::uint16_t wall_bits, door_bits;
extern b2World world;
extern btCollisionWorld bullet_world;
wary::Id entity_of(b2Fixture& fixture);
bool is_glass(const btCollisionObject& object);
bool is_hedge(const btCollisionObject& object);
}  // namespace engines_page
