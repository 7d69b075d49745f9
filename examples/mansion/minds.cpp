#include "mansion/minds.hpp"

#include <wary/adapters/bullet.hpp>
#include <wary/adapters/opacity.hpp>

namespace mansion {
namespace {

constexpr wary::Teams intruders = 1;
constexpr wary::Teams evidence = 2;
enum : std::uint8_t { swordsman_senses, archer_senses, lens_senses };

/// Sight is Bullet's to answer. A sound with no straight way walks Detour's, and shut doors muffle it.
struct Rays {
    Engine* engine;

    wary::RayAnswer operator()(const wary::Ray<Vec>& ray) const {
        const wary::BulletQuery solid(engine->physics.world());
        const wary::OpacityQuery opacity(solid, [](const btCollisionObject& object, wary::Sense sense) {
            const Material material = Physics::material_of(object);
            if (sense == wary::Sense::sight) return opacity_to_sight(material);
            return material == Material::door ? 0.5f : 0.f;
        });
        if (ray.sense == wary::Sense::sight) return {opacity(ray)};
        if (!solid(ray)) return {};
        const Path path = engine->navigation.path(ray.from, ray.to);
        if (!path.is_whole) return {1};
        float passes = 1;
        for (std::size_t i = 1; i < path.corners.size(); ++i) {
            const Vec from = path.corners[i - 1] + up;
            passes *=
                1 - opacity(wary::Ray<Vec>{from, path.corners[i] + up, ray.observer, ray.target, ray.sense});
        }
        return {1 - passes, path.length()};
    }
};

/// Its position is on the floor, where a guard will walk to. Its points are what he can see.
wary::Target<Vec> target_at(Vec feet, wary::Id id, wary::Kind kind, std::initializer_list<Vec> points = {}) {
    wary::Target<Vec> target(feet, id);
    target.kind = kind;
    for (const Vec& offset : points) target.points.push_back({offset});
    return target;
}

float speed_for(wary::Phase phase) {
    if (phase == wary::Phase::chase) return running;
    return phase == wary::Phase::search || phase == wary::Phase::back_off ? hurrying : walking;
}

}  // namespace

Minds::Minds(Engine& engine, const Tuning& chosen) : tuning(chosen), engine_(&engine) {
    crowd.set_senses(swordsman_senses, tuning.swordsman.senses);
    crowd.set_senses(archer_senses, tuning.archer.senses);
    crowd.set_senses(lens_senses, tuning.lens);
    for (std::size_t i = 0; i < guard_count; ++i) {
        observers[i] = crowd.add_observer(
            {{}, intruders | evidence, duties[i].is_archer ? archer_senses : swordsman_senses});
    }
    observers[camera_id] = crowd.add_observer({{}, intruders, lens_senses});
    thief = crowd.add_target({gate, thief_id}, 0);
}

void Minds::update(float dt) {
    for (const Happening& happening : engine_->happenings) take_in(happening);
    copy_poses(dt);
    const wary::Span<const wary::CrowdEvent> fired = crowd.update(Rays{engine_}, dt);
    events.assign(fired.begin(), fired.end());
    for (const wary::CrowdEvent& event : events) tell_others(event);

    for (std::size_t i = 0; i < guard_count; ++i) claims_[i] = wary::renew(claims_[i], melees[i]);
    wary::share_slots(claims_, {}, dt);
    for (std::size_t i = 0; i < guard_count; ++i) think(i, dt);
}

void Minds::take_in(const Happening& happening) {
    const auto [event, who, place] = happening;

    const auto signal = [&, guard = who](wary::Signal sent) {
        take(guard, wary::apply(melees[guard], profile_of(guard).melee, sent));
    };
    switch (event) {
        case Event::came: crowd.set_teams(thief, intruders); break;
        case Event::left: crowd.set_teams(thief, 0); break;
        case Event::door_shut: crowd.remove(crowd.find_target(who)); break;
        case Event::footstep: crowd.make_noise({place, 7, 1, who, kind::footstep}, thief); break;
        case Event::hid: recipes::enter_locker(crowd, thief, observers); break;
        case Event::came_out: recipes::leave_locker(crowd, thief, observers); break;
        case Event::door_left_open:
            crowd.add_target(target_at(place, who, kind::open_door, {up}), evidence);
            break;
        case Event::stone:
            for (std::size_t i = 0; i < guard_count; ++i) {
                const wary::Noise<Vec> noise{place, 11, 1, wary::no_id, kind::clatter};
                if (recipes::tires_of(crowd, observers[i], decoys_[i], noise, 3, Rays{engine_})) {
                    engine_->deeds.push_back({Event::ignored_stone, i, place});
                }
            }
            break;
        case Event::struck:
            crowd.apply(observers[who], thief, wary::damage_from(engine_->scene.thief.pose.feet, thief_id));
            signal(wary::Signal::hit);
            break;
        case Event::knocked_out:
            crowd.apply(observers[who], wary::KnockOut{});
            crowd.add_target(target_at(place, who, kind::body, {{-0.3f, 0.3f, 0}, {0.3f, 0.3f, 0}}),
                             evidence);
            signal(wary::Signal::abort);
            break;
        case Event::woke:
            crowd.remove(crowd.find_target(who));
            crowd.apply(observers[who], wary::Wake{});
            signal(wary::Signal::resume);
            break;
        default: break;
    }
}

void Minds::copy_poses(float dt) {
    const Scene& scene = engine_->scene;
    for (std::size_t i = 0; i < guard_count; ++i) {
        crowd.find(observers[i])->eye = {scene.guards[i].feet + eye_height, scene.guards[i].facing, up, i};
    }
    wary::Target<Vec>& body = *crowd.find(thief);
    body = target_at(scene.thief.pose.feet, thief_id, kind::intruder);
    for (const Vec& offset : scene.thief.limbs()) body.points.push_back({offset});
    body.velocity = scene.thief.pose.velocity;
    body.light = engine_->light_at(body.position + body.points[1].offset);
    body.stance = 1 - 0.4f * scene.thief.crouch;

    const wary::Eye<Vec> mount{camera_mount, camera_facing, up, camera_id};
    const wary::Lead<Vec> lead = crowd.lead(observers[camera_id]);
    const auto bearing = lead.visible ? wary::bearing(mount, lead.position) : std::nullopt;
    camera = wary::advance(camera, tuning.pan, bearing, dt).state;
    crowd.find(observers[camera_id])->eye = wary::camera_eye(camera, mount);
}

void Minds::tell_others(const wary::CrowdEvent& event) {
    const wary::Id who = event.observer_id;
    const bool finds_thief = event.events.detected || event.events.reacquired;
    const Vec place = crowd.awareness(event.observer, event.target).memory.position;
    if (finds_thief && who == camera_id) {
        recipes::raise_alarm(crowd, event.observer, event.target, guards());
        engine_->deeds.push_back({Event::raised_alarm, who, place});
    } else if (finds_thief) {
        recipes::shout(crowd, event.observer, event.target, guards(), 16, Rays{engine_});
        engine_->deeds.push_back({Event::shouted, who, engine_->scene.guards[who].feet});
    } else if (event.events.discovered && event.events.kind == kind::body &&
               melees[who].phase != wary::Phase::search) {
        const wary::ObserverHandle helper = recipes::send_to_search(crowd, guards(), place);
        if (helper) engine_->deeds.push_back({Event::sent_to_search, crowd.find(helper)->eye.id, place});
    }
}

void Minds::think(std::size_t guard, float dt) {
    const wary::Melee<Vec>& melee = melees[guard];
    const wary::GuardProfile& profile = profile_of(guard);
    const Duty& duty = duties[guard];
    const Vec feet = engine_->scene.guards[guard].feet;
    Motor& motor = engine_->motors[guard];
    if (motor.arrived) {
        const wary::Notify end{motor.ticket, *motor.arrived ? wary::Mark::arrived : wary::Mark::failed};
        take(guard, wary::apply(melee, profile.melee, end));
    }

    Search& search = searches_[guard];
    if (melee.phase == wary::Phase::search && search.centre != melee.clue) {
        search = {melee.clue, engine_->navigation.points_around(melee.clue)};
    }
    const wary::Lead<Vec> lead =
        recipes::leash(crowd.lead(observers[guard], melee), melee, duty.route[0].position, duty.leash);
    wary::Situation<Vec> situation{feet, duty.route, recipes::share_of<Vec>(search.points, melees, guard, 4)};
    situation.can_strike = lead.visible && engine_->is_clear_between(feet, lead.position);
    situation.has_slot = claims_[guard].granted;
    take(guard, wary::advance(melee, profile.melee, lead, situation, dt));
    crowd.apply(observers[guard], melee);

    const bool is_at_clue = melee.phase == wary::Phase::investigate || melee.phase == wary::Phase::search;
    motor.looks_about = is_at_clue && !motor.is_moving() && !lead.visible;
    if (lead.visible) motor.turn_to = lead.position - feet;
    if (is_at_clue && melee.progress == wary::Progress::finished) engine_->put_right(melee.target);
}

void Minds::take(std::size_t guard, const wary::MeleeStep<Vec>& step) {
    melees[guard] = step.state;
    for (const wary::Command<Vec>& command : step.commands) obey(guard, command);
}

void Minds::obey(std::size_t guard, const wary::Command<Vec>& command) {
    switch (command.order) {
        case wary::Order::move:
            engine_->walk(guard, command.position, speed_for(command.phase), command.action);
            break;
        case wary::Order::stop: engine_->motors[guard] = {}; break;
        case wary::Order::face: engine_->motors[guard].turn_to = command.facing; break;
        case wary::Order::weapon_in_hand: engine_->scene.is_armed[guard] = true; break;
        case wary::Order::weapon_away: engine_->scene.is_armed[guard] = false; break;
        case wary::Order::hitbox_on:
            engine_->strike(guard, command.in_reach);
            if (command.weapon == weapons::bow_tag) break;
            crowd.make_noise({engine_->scene.guards[guard].feet, 12, 1, wary::no_id, kind::fighting},
                             observers[guard]);
            break;
        default: break;  // an engine with animations plays and cancels them here
    }
}

SavedMinds Minds::save() const {
    SavedMinds saved{wary::save(crowd), wary::save(camera), {}, {}, decoys_};
    for (std::size_t i = 0; i < guard_count; ++i) {
        saved.melees[i] = wary::save(melees[i]);
        saved.claims[i] = wary::save(claims_[i]);
    }
    return saved;
}

std::optional<wary::LoadError> Minds::load(const SavedMinds& saved) {
    if (const auto error = wary::load(crowd, saved.crowd)) return error;
    if (const auto error = wary::load(camera, saved.camera)) return error;
    decoys_ = saved.decoys;
    for (std::size_t i = 0; i < guard_count; ++i) {
        if (const auto error = wary::load(melees[i], saved.melees[i])) return error;
        if (const auto error = wary::load(claims_[i], saved.claims[i])) return error;
        for (const wary::Command<Vec>& command : wary::standing_orders(melees[i])) {
            if (command.order != wary::Order::hitbox_on) obey(i, command);
        }
    }
    return std::nullopt;
}

}  // namespace mansion
