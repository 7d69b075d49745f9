#pragma once

// The game that the manual's fragments take for granted. They are compiled but not linked, so nothing here
// needs a definition. A name that means different things on different pages is in each page's namespace.

#include <wary/adapters/box2d.hpp>
#include <wary/adapters/bullet.hpp>
#include <wary/adapters/opacity.hpp>
#include <wary/adapters/tiles.hpp>
#include <wary/crowd.hpp>
#include <wary/wary.hpp>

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

void shout();
float light_at(Vec place);

namespace basics_page {
struct Physics {
    [[nodiscard]] bool hits_wall(Vec from, Vec to) const;
};
extern const Physics physics;
extern const wary::Glimpse<Vec> glimpse;
}  // namespace basics_page

namespace guard_page {
extern wary::Guard<Vec> sentry;
extern const wary::GuardProfile profile;
extern const std::vector<wary::Target<Vec>> players;
extern const std::vector<wary::Noise<Vec>> noises;
extern const std::vector<wary::Waypoint<Vec>> route;
extern const Vec feet;
void obey(const wary::Command<Vec>& order);
void turn_toward(Vec facing);
}  // namespace guard_page

namespace sight_page {
extern const wary::Vision vision;
extern const wary::Cone cone;
extern const wary::Threat threat;
extern const std::vector<float> occlusions;
extern const Vec middle_of_arc;
extern wary::Camera camera;
void draw_triangle_fan(wary::Span<Vec> points);
}  // namespace sight_page

namespace awareness_page {
extern const wary::Noise<Vec> footstep;
extern const float path_length;
extern const wary::Perception<Vec> step;
extern wary::Awareness<Vec> of_noises;
}  // namespace awareness_page

namespace melee_page {
extern const wary::MeleeProfile profile;
extern const wary::Lead<Vec> lead;
extern const wary::Command<Vec> command;
extern const std::vector<wary::Waypoint<Vec>> route;
extern const std::vector<Vec> search_points;
extern const std::vector<wary::Melee<Vec>> enemies;
extern const std::size_t count;
extern std::vector<wary::SlotClaim> claims;
void obey(const wary::Command<Vec>& order);
}  // namespace melee_page

namespace tuning_page {
struct DesignerCurve {
    [[nodiscard]] float evaluate(float t) const;
};
extern const DesignerCurve designer_curve;
extern wary::ThreatProfile profile;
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
extern const Vec guard_position;
extern const wary::MeleeProfile melee_profile;
extern const wary::Situation<Vec> situation;
extern const wary::Ticket ticket;
extern const bool blocked;
void raise_alarm(wary::Id observer, wary::Id intruder);
void start_trace(wary::Ticket number, const wary::Ray<Vec>& ray);
void handle(const wary::CrowdEvent& event);
}  // namespace crowds_page

namespace saves_page {
extern wary::Crowd<Vec> here, there;
}  // namespace saves_page

namespace engines_page {
struct TileMap {
    int width = 0;
    int height = 0;
    [[nodiscard]] bool is_solid(int x, int y) const;
};
struct FVector {
    double X, Y, Z;
};
extern const TileMap map;
extern const std::uint16_t wall_bits, door_bits;
extern b2World world;
extern btCollisionWorld bullet_world;
wary::Id entity_of(b2Fixture& fixture);
bool is_glass(const btCollisionObject& object);
bool is_hedge(const btCollisionObject& object);
}  // namespace engines_page
