#pragma once

// The level in motion: the game code that a user of wary would write.

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "level/actors.hpp"
#include "level/navigation.hpp"

namespace level {

struct Happening {
    float seconds = 0;
    std::string who;
    std::string what;
};

class World {
public:
    wary::GuardProfile profile = guard_profile();
    wary::Senses lens = camera_senses();

    float seconds = 0;
    Thief thief;
    Watcher camera{"camera", camera_mount};
    std::array<Guard, 2> guards{{{{"Aldo", {routes[0][0].position, {0, 1}}}, routes[0]},
                                 {{"Bram", {routes[1][0].position, {1, 0}}}, routes[1]}}};
    std::vector<Ripple> ripples;
    std::vector<Happening> timeline;

    void step(const Controls& controls, float dt) {
        move_thief(controls, dt);
        for (const Ripple& ripple : ripples) {
            if (ripple.age == 0) listen(ripple.noise);
        }
        if (controls.strike) strike();
        turn_camera(dt);
        for (std::size_t i = 0; i < guards.size(); ++i) claims_[i] = wary::renew(claims_[i], guards[i].melee);
        wary::share_slots(claims_, {1}, dt);
        for (std::size_t i = 0; i < guards.size(); ++i) think(guards[i], claims_[i].granted, dt);
    }

    /// The thief's part of a step. The playground's crowd takes the place of the rest.
    void move_thief(const Controls& controls, float dt) {
        seconds += dt;
        for (Ripple& ripple : ripples) ripple.age += dt;
        ripples.erase(std::remove_if(ripples.begin(), ripples.end(),
                                     [](const Ripple& ripple) { return ripple.age > 1; }),
                      ripples.end());

        wary::Target<Vec>& body = thief.target;
        const bool moves = controls.direction != Vec(0);
        const bool runs = moves && controls.running && !controls.crouching;
        const float pace = controls.crouching ? 1.3f : 2.2f;
        if (moves) thief.facing = glm::normalize(controls.direction);
        body.velocity = moves ? thief.facing * (runs ? 5 : pace) : Vec(0);
        body.position = slide(body.position, body.velocity * dt);
        body.radius = body_radius;
        body.light = is_inside(shadows, body.position) ? 0.3f : 1;
        body.stance = controls.crouching ? 0.5f : 1;
        body.motion = runs ? 1.5f : 1;
        thief.crouching = controls.crouching;
        thief.since_blow += dt;
        thief.since_hurt += dt;

        thief.stride += runs ? 5 * dt : 0;
        if (thief.stride > 2) {
            thief.stride = 0;
            ripples.push_back({{body.position, 4, 1, body.id}});
        }
        if (controls.throw_toward) throw_stone(*controls.throw_toward);
    }

private:
    void note(const std::string& who, const std::string& what) { timeline.push_back({seconds, who, what}); }

    void throw_stone(Vec toward) {
        const Vec from = thief.target.position;
        const float share = physics().cast({from, toward}).value_or(wary::Hit{1}).fraction;
        Vec landing = from + (toward - from) * share;
        for (int bounce = 0; bounce < 50 && is_inside(walls, landing, body_radius); ++bounce) {
            landing = glm::mix(landing, from, 0.05f);
        }
        note("thief", "throws a stone");
        ripples.push_back({{landing, 9}});
    }

    void listen(const wary::Noise<Vec>& noise) {
        for (Guard& guard : guards) {
            wary::Awareness<Vec>& awareness = noise.source == wary::no_id ? guard.of_stones : guard.of_thief;
            const auto step = wary::perceive(awareness, profile.senses, guard.eye, noise, physics());
            awareness = step.state;
            if (step.events.became_suspicious) note(guard.name, "hears something");
        }
    }

    void strike() {
        thief.since_blow = 0;
        const wary::Target<Vec>& body = thief.target;
        for (Guard& guard : guards) {
            const bool is_close = glm::distance(guard.eye.position, body.position) < 2;
            if (!is_close ||
                wary::line_of_sight(wary::Ray<Vec>{body.position, guard.eye.position}, physics()) == 0) {
                continue;
            }
            note("thief", "strikes " + guard.name +
                              (guard.melee.phase == wary::Phase::equip ? ", who is drawing his sword" : ""));
            thief.facing = turned_toward(thief.facing, guard.eye.position - body.position, 4);
            obey(guard, wary::apply(guard.melee, profile.melee, wary::Signal::hit));
            learn(guard, wary::apply(guard.of_thief, profile.senses.awareness,
                                     wary::damage_from(body.position, body.id)));
        }
    }

    void turn_camera(float dt) {
        const wary::Lead<Vec> lead = wary::lead_of(camera.of_thief);
        const bool tracks = lead.visible && lead.alert == wary::Alert::detected;
        pan_ = wary::advance(pan_, {}, tracks ? wary::bearing(camera_mount, lead.position) : std::nullopt, dt)
                   .state;
        camera.eye = wary::camera_eye(pan_, camera_mount);
        watch(camera, lens, dt);
    }

    void watch(Watcher& watcher, const wary::Senses& senses, float dt) {
        const auto step = wary::perceive(watcher.of_thief, senses, watcher.eye, thief.target, physics(), dt);
        const bool looks_past =
            step.sighting.verdict == wary::Verdict::too_faint && seconds >= watcher.quiet_until &&
            wary::line_of_sight(wary::Ray<Vec>{watcher.eye.position, thief.target.position}, physics()) > 0;
        if (looks_past) {
            note(watcher.name, "looks right at the thief, and sees only shadow");
            watcher.quiet_until = seconds + 15;
        }
        watcher.sighting = step.sighting;
        learn(watcher, {step.state, step.events});

        if (watcher.of_thief.alert != wary::Alert::detected) return;
        for (Guard& ally : guards) {
            const auto told =
                wary::apply(ally.of_thief, profile.senses.awareness, wary::report_of(watcher.of_thief));
            ally.of_thief = told.state;
            if (told.events.became_suspicious) note(ally.name, "hears the alarm from " + watcher.name);
        }
    }

    void learn(Watcher& watcher, const wary::AwarenessStep<Vec>& step) {
        const bool was_hunting = watcher.of_thief.alert >= wary::Alert::detected;
        const wary::AwarenessEvents& events = step.events;
        watcher.of_thief = step.state;
        for (const auto& [happened, what] :
             {std::pair{events.sight_gained && !was_hunting, "glimpses the thief"},
              {events.became_suspicious, "grows suspicious"},
              {events.detected, "detects the thief"},
              {events.reacquired, "finds the thief again"},
              {events.sight_lost && !was_hunting, "loses sight of him"},
              {events.search_began, "has lost the thief"},
              {events.calmed, "calms down"},
              {events.gave_up, "gives up"}}) {
            if (happened) note(watcher.name, what);
        }
    }

    void think(Guard& guard, bool has_slot, float dt) {
        watch(guard, profile.senses, dt);
        guard.of_stones = wary::advance(guard.of_stones, profile.senses.awareness, {}, dt).state;

        // Each guard tries the hiding places nearest to where he lost the thief.
        std::vector<Vec> places(std::begin(hiding_places), std::end(hiding_places));
        const Vec lost_at = guard.of_thief.memory.position;
        std::sort(places.begin(), places.end(),
                  [&](Vec a, Vec b) { return glm::distance(a, lost_at) < glm::distance(b, lost_at); });
        if (&guard == guards.data()) std::swap(places[0], places[1]);

        const wary::Situation<Vec> situation{guard.eye.position, guard.route, places, true, has_slot};
        obey(guard,
             wary::decide(guard.melee, profile, std::array{guard.of_thief, guard.of_stones}, situation, dt));
        walk(guard, dt);
    }

    void obey(Guard& guard, const wary::MeleeStep<Vec>& step) {
        using wary::Phase;
        const Phase phase = step.state.phase;
        const bool is_queueing =
            phase == Phase::ready && std::any_of(guards.begin(), guards.end(), [](const Guard& other) {
                return other.melee.phase == Phase::attack;
            });
        static const char* const verbs[] = {"returns to his route",
                                            "investigates",
                                            "searches",
                                            "gives chase",
                                            "draws his sword",
                                            "waits for the attack slot",
                                            "attacks",
                                            "",
                                            "staggers",
                                            "sheathes his sword",
                                            "",
                                            ""};
        const std::string verb = verbs[static_cast<int>(phase)];
        if (phase != guard.melee.phase && !verb.empty() && (phase != Phase::ready || is_queueing)) {
            note(guard.name, verb);
        }

        guard.melee = step.state;
        for (const wary::Command<Vec>& command : step.commands) {
            if (command.order == wary::Order::move) guard.move = command;
            if (command.order == wary::Order::stop) guard.move.reset();
            if (command.order == wary::Order::hitbox_on && command.in_reach) thief.since_hurt = 0;
        }
    }

    void walk(Guard& guard, float dt) {
        wary::Eye<Vec>& eye = guard.eye;
        const wary::Phase phase = guard.melee.phase;
        const bool looks_around = phase == wary::Phase::investigate || phase == wary::Phase::search;
        Vec attention =
            looks_around ? turned_toward(eye.facing, {-eye.facing.y, eye.facing.x}, 1.2f * dt) : eye.facing;
        if (guard.of_thief.alert == wary::Alert::detected) {
            attention = guard.melee.lead_position - eye.position;
        }

        if (guard.move) {
            const std::optional<Vec> next = navigation_.next(eye.position, guard.move->position);
            if (next && *next != eye.position) {
                const bool hurries =
                    guard.of_thief.memory.sense == wary::Sense::report && phase != wary::Phase::patrol;
                const float pace = phase == wary::Phase::patrol ? 1.4f : 2;
                attention = glm::normalize(*next - eye.position);
                eye.position = slide(eye.position,
                                     attention * (phase == wary::Phase::chase || hurries ? 3.4f : pace) * dt);
            } else {
                guard.melee = wary::apply(guard.melee, profile.melee,
                                          wary::Notify{guard.move->action, wary::Mark::failed})
                                  .state;
                guard.move.reset();
            }
        }
        for (const Guard& other : guards) {
            const Vec apart = eye.position - other.eye.position;
            if (apart != Vec(0) && glm::length(apart) < 1.2f) {
                eye.position = slide(eye.position, glm::normalize(apart) * dt);
            }
        }
        eye.facing = turned_toward(eye.facing, attention, 5 * dt);
    }

    Navigation navigation_;
    wary::Camera pan_;
    std::array<wary::SlotClaim, 2> claims_{};
};

}  // namespace level
