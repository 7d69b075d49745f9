#include "mansion/engine/engine.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mansion {
namespace {

constexpr float knock_out_seconds = 90;
constexpr float door_reach = 1.1f;
constexpr float elbow_room = 1;
constexpr float club_reach = 1.4f;
constexpr float stride_length = 1.6f;
constexpr float full_turn = 6.2831853f;

Vec level(Vec way) { return {way.x, 0, way.z}; }

void turn(Pose& pose, float radians) {
    const float heading = std::atan2(pose.facing.z, pose.facing.x) + radians;
    pose.facing = {std::cos(heading), 0, std::sin(heading)};
}

void turn_toward(Pose& pose, Vec way, float most) {
    if (glm::length(level(way)) < 0.01f) return;
    const float needed = std::atan2(glm::cross(way, pose.facing).y, glm::dot(level(way), pose.facing));
    turn(pose, std::clamp(needed, -most, most));
}

}  // namespace

std::vector<Vec> Thief::limbs() const {
    const float height = 1.75f - 0.75f * crouch;
    const Vec swing = 0.25f * std::sin(stride / stride_length * full_turn) * pose.facing;
    const Vec side = 0.25f * glm::cross(pose.facing, up);
    return {0.95f * height * up + 0.2f * crouch * pose.facing, 0.7f * height * up,
            0.5f * height * up + side + swing, 0.25f * up - 0.5f * side - swing};
}

Engine::Engine(Scene saved) : scene(std::move(saved)) {}

Scene Engine::opening_scene() {
    Scene scene;
    for (std::size_t i = 0; i < guard_count; ++i) {
        const wary::Waypoint<Vec>& post = duties[i].route[0];
        scene.guards[i].feet = post.position;
        turn_toward(scene.guards[i], post.facing, full_turn);
    }
    return scene;
}

void Engine::step(float dt) {
    scene.seconds += static_cast<double>(dt);
    navigation.set_locked(scene.is_balcony_locked);
    for (std::size_t i = 0; i < guard_count; ++i) {
        keep_apart(i, dt);
        move(scene.guards[i], motors[i], dt);
        if (!is_awake(i) && scene.knocked_out_seconds[i] <= dt) put_right(i);
        if (!is_awake(i)) scene.knocked_out_seconds[i] -= dt;
    }
    if (scene.thief.is_present) move_thief(dt);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        if (blocks[i].material == Material::door) physics.set_solid(i, !is_open(i));
    }
    happenings = std::exchange(scene.pending, {});
    deeds.clear();
}

void Engine::move(Pose& pose, Motor& motor, float dt) const {
    const Vec before = pose.feet;
    std::vector<Vec>& corners = motor.path.corners;
    motor.arrived.reset();
    if (motor.speed > 0) {
        for (float left = motor.speed * dt; left > 0 && !corners.empty();) {
            const Vec way = level(corners.front() - pose.feet);
            const float length = glm::length(way);
            pose.feet += length <= left ? way : way * (left / length);
            if (length <= left) corners.erase(corners.begin());
            left -= length;
        }
        pose.feet.y = navigation.floor_at(pose.feet).value_or(pose.feet).y;
        if (corners.empty()) {
            motor.arrived = motor.path.is_whole;
            motor.speed = 0;
        }
    }
    pose.velocity = (pose.feet - before) / dt;
    turn_toward(pose, motor.turn_to != Vec(0) ? motor.turn_to : pose.velocity, 6 * dt);
}

void Engine::keep_apart(std::size_t guard, float dt) {
    if (!is_awake(guard)) return;
    Vec& feet = scene.guards[guard].feet;
    for (const Pose& other : scene.guards) {
        const float gap = glm::distance(feet, other.feet);
        if (gap == 0 || gap > elbow_room) continue;
        feet = navigation.floor_at(feet + level(feet - other.feet) * (0.6f * dt / gap)).value_or(feet);
    }
}

void Engine::move_thief(float dt) {
    Thief& thief = scene.thief;
    thief.crouch = std::clamp(thief.crouch + (thief.crouches ? 3.f : -3.f) * dt, 0.f, 1.f);
    if (thief.climbs_to) {
        const Vec way = *thief.climbs_to - thief.pose.feet;
        const bool lands = glm::length(way) <= hurrying * dt;
        thief.pose.velocity = lands ? way / dt : hurrying * glm::normalize(way);
        thief.pose.feet += thief.pose.velocity * dt;
        if (lands) thief.climbs_to.reset();
        return;
    }
    move(thief.pose, thief_motor, dt);
    const float steps = std::floor(thief.stride / stride_length);
    thief.stride += glm::length(level(thief.pose.velocity)) * dt;
    if (std::floor(thief.stride / stride_length) > steps && !thief.crouches) {
        announce(Event::footstep, thief_id, thief.pose.feet);
    }
}

void Engine::walk(wary::Id who, Vec goal, float speed, std::uint32_t ticket) {
    const Pose& pose = who == thief_id ? scene.thief.pose : scene.guards[who];
    Motor& motor = who == thief_id ? thief_motor : motors[who];
    motor = {navigation.path(pose.feet, goal), speed, ticket, {}};
    deeds.push_back({Event::set_out, who, goal});
}

void Engine::strike(wary::Id guard, bool lands) {
    deeds.push_back({lands ? Event::blow_landed : Event::blow_missed, guard, scene.guards[guard].feet});
    if (lands) set_in_locker(false);
}

void Engine::put_right(wary::Id evidence) {
    if (evidence < guard_count && !is_awake(evidence)) {
        scene.knocked_out_seconds[evidence] = 0;
        announce(Event::woke, evidence, scene.guards[evidence].feet);
    } else if (evidence - first_door_id < blocks.size() && scene.is_left_open[evidence - first_door_id]) {
        scene.is_left_open[evidence - first_door_id] = false;
        announce(Event::door_shut, evidence, threshold(blocks[evidence - first_door_id]));
    }
}

bool Engine::is_open(std::size_t door) const {
    const auto is_near = [&](const Pose& pose) {
        return glm::distance(pose.feet, threshold(blocks[door])) < door_reach;
    };
    if (blocks[door].has_lock() && scene.is_balcony_locked) return false;
    return scene.is_left_open[door] || (scene.thief.is_present && is_near(scene.thief.pose)) ||
           std::any_of(scene.guards.begin(), scene.guards.end(), is_near);
}

float Engine::light_at(Vec point) {
    const auto shade = physics.opacity();
    float light = 0.15f;
    for (const Lamp& lamp : lamps) {
        const float brightness = 1.5f * (1 - glm::distance(lamp.position, point) / lamp.radius);
        if (brightness > light)
            light = std::max(light, brightness * (1 - shade(wary::Ray<Vec>{lamp.position, point})));
    }
    return std::min(light, 1.f);
}

bool Engine::is_clear_between(Vec feet, Vec other_feet) {
    const wary::OpacityQuery cover(wary::BulletQuery(physics.world()), [](const auto& object, wary::Sense) {
        return Physics::material_of(object) != Material::rail;
    });
    return cover(wary::Ray<Vec>{feet + chest_height, other_feet + chest_height}) == 0;
}

void Engine::bring_thief() {
    scene.thief = {{gate}, true};
    thief_motor = {};
    announce(Event::came, thief_id, gate);
}

void Engine::remove_thief() {
    scene.thief.is_present = false;
    announce(Event::left, thief_id, scene.thief.pose.feet);
}

void Engine::set_in_locker(bool inside) {
    if (std::exchange(scene.thief.is_in_locker, inside) == inside) return;
    announce(inside ? Event::hid : Event::came_out, thief_id, locker);
}

void Engine::leave_nearest_door_open() {
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        const Vec place = threshold(blocks[i]);
        if (blocks[i].material != Material::door || blocks[i].has_lock() || scene.is_left_open[i] ||
            glm::distance(place, scene.thief.pose.feet) > door_reach) {
            continue;
        }
        scene.is_left_open[i] = true;
        announce(Event::left_open, first_door_id + i, place);
    }
}

void Engine::climb(Vec to) {
    scene.thief.climbs_to = to;
    thief_motor = {};
    announce(Event::climbed, thief_id, to);
}

bool Engine::club(std::size_t guard) {
    const Pose& victim = scene.guards[guard];
    const Vec thief = scene.thief.pose.feet;
    if (!is_awake(guard) || glm::distance(victim.feet, thief) > club_reach ||
        !is_clear_between(thief, victim.feet)) {
        return false;
    }
    const bool is_from_behind = glm::dot(victim.facing, thief - victim.feet) < 0;
    if (is_from_behind) scene.knocked_out_seconds[guard] = knock_out_seconds;
    announce(is_from_behind ? Event::knocked_out : Event::struck, guard, victim.feet);
    thief_motor = {};
    return true;
}

}  // namespace mansion
