#include "mansion/minds.hpp"

namespace mansion {
namespace {

enum : std::uint8_t { intruders = 1, evidence = 2 };  // teams
enum : std::uint8_t { swordsman, archer, lens };      // tunings

/// Bullet answers for sight. A sound with no straight way takes Detour's path, where shut doors muffle it.
wary::RayAnswer trace(Engine& engine, wary::Ray<Vec> ray) {
    if (ray.sense == wary::Sense::sight) return {engine.physics.opacity()(ray)};
    if (!wary::BulletQuery(engine.physics.world())(ray)) return {};
    const Path path = engine.navigation.path(ray.from, ray.to);
    if (!path.is_whole) return {1};
    float passes = 1;
    for (std::size_t i = 1; i < path.corners.size(); ++i) {
        ray.from = path.corners[i - 1] + up;
        ray.to = path.corners[i] + up;
        passes *= 1 - engine.physics.opacity()(ray);
    }
    return {1 - passes, path.length()};
}

/// The position is on the floor, where a guard can walk to it. What a guard sees is the points.
wary::Target<Vec> target_at(Vec feet, wary::Id id, wary::Kind kind, const std::vector<Vec>& points) {
    wary::Target<Vec> target(feet, id);
    target.kind = kind;
    for (const Vec& offset : points) target.points.push_back({offset});
    return target;
}

}  // namespace

Minds::Minds(Engine& engine, const Tuning& tuning) : engine_(&engine) {
    crowd.set_guard_profile(swordsman, tuning.swordsman);
    crowd.set_guard_profile(archer, tuning.archer);
    crowd.set_camera_profile(lens, tuning.lens, tuning.pan);
    for (std::size_t i = 0; i < guard_count; ++i) {
        observers[i] = crowd.add_guard({{}, intruders | evidence, duties[i].is_archer ? archer : swordsman});
        crowd.set_route(observers[i], duties[i].route);
    }
    observers[camera_id] = crowd.add_camera({{camera_mount, camera_facing, up, camera_id}, intruders, lens});
    thief = crowd.add_target({gate, thief_id}, 0);
}

wary::Span<const wary::CrowdEvent> Minds::update(float dt) {
    for (const Happening& happening : engine_->happenings) take_in(happening);
    copy_poses();
    const auto events = crowd.update([&](const wary::Ray<Vec>& ray) { return trace(*engine_, ray); }, dt);
    for (std::size_t i = 0; i < guard_count; ++i) {
        for (const wary::Command<Vec>& command : crowd.commands(observers[i])) obey(i, command);
        engine_->motors[i].turn_to = crowd.facing(observers[i]);
        const wary::Melee<Vec> melee = crowd.melee(observers[i]);
        if (melee.phase == wary::Phase::search && std::exchange(clues_[i], melee.clue) != melee.clue)
            crowd.set_search_points(observers[i],
                                    engine_->navigation.points_around(melee.clue, melee.position));
        if (melee.progress == wary::Progress::finished) engine_->put_right(melee.target);
    }
    return events;
}

void Minds::take_in(const Happening& happening) {
    const auto [event, who, place] = happening;
    switch (event) {
        case Event::came: crowd.set_teams(thief, intruders); break;
        case Event::left: crowd.set_teams(thief, 0); break;
        case Event::footstep: crowd.make_noise({place, 7, 1, who, kind::footstep}, thief); break;
        case Event::stone: crowd.make_noise({place, 11, 1, wary::no_id, kind::clatter}); break;
        case Event::hid: recipes::enter_locker(crowd, thief, observers); break;
        case Event::came_out: recipes::leave_locker(crowd, thief, observers); break;
        case Event::left_open: crowd.add_target(target_at(place, who, kind::door, {up}), evidence); break;
        case Event::struck:
            crowd.apply(observers[who], thief, wary::damage_from(engine_->scene.thief.pose.feet, thief_id));
            crowd.apply(observers[who], wary::Signal::hit);
            break;
        case Event::knocked_out:
            crowd.apply(observers[who], wary::KnockOut{});
            crowd.add_target(target_at(place, who, kind::body, lying_limbs), evidence);
            break;
        case Event::woke: crowd.apply(observers[who], wary::Wake{}); [[fallthrough]];
        case Event::door_shut: crowd.remove(crowd.find_target(who)); break;
        default: break;
    }
}

void Minds::copy_poses() {
    const Scene& scene = engine_->scene;
    wary::Target<Vec>& body = *crowd.find(thief);
    body = target_at(scene.thief.pose.feet, thief_id, kind::intruder, scene.thief.limbs());
    body.light = engine_->light_at(body.position + body.points[1].offset);
    body.stance = 1 - 0.4f * scene.thief.crouch;
    for (std::size_t i = 0; i < guard_count; ++i) {
        const Pose& pose = scene.guards[i];
        crowd.find(observers[i])->eye = {pose.feet + eye_height, pose.facing, up, i};
        crowd.set_feet(observers[i], pose.feet);
        // A guard can see through glass, but cannot strike through it.
        const bool is_alert = crowd.awareness(observers[i], thief).alert != wary::Alert::unaware;
        crowd.set_can_strike(observers[i], is_alert && engine_->is_clear_between(pose.feet, body.position));
        if (const Motor& motor = engine_->motors[i]; motor.arrived)
            crowd.apply(observers[i],
                        {motor.ticket, *motor.arrived ? wary::Mark::arrived : wary::Mark::failed});
    }
}

void Minds::obey(std::size_t guard, const wary::Command<Vec>& command) {
    const Duty& duty = duties[guard];
    if (command.order == wary::Order::move || command.order == wary::Order::stop) engine_->motors[guard] = {};
    if (command.order == wary::Order::move) {
        if (recipes::leash(crowd, observers[guard], command, duty.route[0].position, duty.leash)) return;
        const bool hurries = command.phase == wary::Phase::search || command.phase == wary::Phase::back_off;
        const float pace = hurries ? hurrying : walking;
        engine_->walk(guard, command.position, command.phase == wary::Phase::chase ? running : pace,
                      command.action);
    } else if (command.order == wary::Order::hitbox_on) {
        engine_->strike(guard, command.in_reach);
        const wary::Noise<Vec> clash{engine_->scene.guards[guard].feet, 12, 1, guard, kind::fighting};
        if (!duty.is_archer) crowd.make_noise(clash, observers[guard]);
    }
}

}  // namespace mansion
