// Whole situations from real levels, through the pure functions and the recommended tuning.

#include "support/test.hpp"

#include <wary/save.hpp>

#include <algorithm>

namespace {

constexpr Kind body_kind = 1;

/// A guard with eyes all round, who walks at 1.5 and cannot pass y = 4. Awareness 0 is of stones.
struct LevelGuard {
    static constexpr float dt = 1.f / 16;
    static inline const Waypoint<vec2> post[] = {{{0, 0}, 1}};

    GuardProfile profile = GuardProfile::recommended();
    Eye<vec2> eye = eye_2d;
    std::vector<Target<vec2>> targets;
    std::array<Awareness<vec2>, 3> known{};
    Melee<vec2> melee;

    std::array<int, 3> blows{};
    std::vector<Phase> phases;
    int discoveries = 0;
    float farthest = 0;

    LevelGuard() {
        profile.senses.vision.zones = {{{degrees(180), 12}}};
        profile.senses.awareness.threat.far_seconds = 0.5f;
        profile.senses.awareness.kinds = {{body_kind, 0, Role::evidence}};
        profile.melee.weapon.range = 1.5f;
    }

    template <class News>
    void tell(std::size_t index, const News& news) {
        known[index] = apply(known[index], profile.senses.awareness, news).state;
    }

    void run(float seconds) {
        for (long frame = std::lround(seconds / dt); frame > 0; --frame) {
            notice();
            act();
            // Nothing that he knows may be lost by a save.
            for (Awareness<vec2>& awareness : known) REQUIRE_FALSE(load(awareness, save(awareness)));
        }
    }

    [[nodiscard]] long times_in(Phase phase) const { return std::count(phases.begin(), phases.end(), phase); }

private:
    void notice() {
        known[0] = advance(known[0], profile.senses.awareness, {}, dt).state;
        for (const Target<vec2>& target : targets) {
            Awareness<vec2>& awareness = known[static_cast<std::size_t>(target.id)];
            const Perception<vec2> step = perceive(awareness, profile.senses, eye, target, open_air, dt);
            awareness = step.state;
            discoveries += step.events.discovered ? 1 : 0;
        }
    }

    void act() {
        const MeleeStep<vec2> step = decide(melee, profile, known, {eye.position, post}, dt);
        if (step.state.phase != melee.phase) phases.push_back(step.state.phase);
        melee = step.state;
        for (std::size_t i = 0; i < known.size(); ++i) tell(i, melee);
        for (const Command<vec2>& command : step.commands) {
            if (command.order == Order::hitbox_on && command.in_reach)
                ++blows[static_cast<std::size_t>(command.target)];
        }
        if (melee.travel != Travel::moving) return;
        eye.position += glm::normalize(melee.goal - eye.position) * 1.5f * dt;
        eye.position.y = std::min(eye.position.y, 4.f);
        farthest = std::max(farthest, glm::length(eye.position));
    }
};

}  // namespace

TEST_CASE("he arrives at a far noise, or a far last known place, and goes home", "[guard]") {
    LevelGuard guard;
    const bool is_noise = GENERATE(true, false);
    const vec2 place(is_noise ? 18 : 25, 0);
    is_noise ? guard.tell(0, Stimulus<vec2>{Sense::hearing, place}) : guard.tell(0, reveal(place, no_id));
    guard.run(60);
    CHECK_THAT(guard.farthest, about(place.x, 0.31));
    CHECK(guard.melee.phase == Phase::patrol);
    CHECK(glm::length(guard.eye.position) < 0.31f);
}

TEST_CASE("a cap ends a walk that is too long", "[guard]") {
    LevelGuard guard;
    guard.tell(0, Stimulus<vec2>{Sense::hearing, {500, 0}});
    guard.run(60);
    CHECK_THAT(guard.farthest, about(1.5 * (30 + 8 - 0.6), 0.31));
}

TEST_CASE("he fights the attacker, and later goes to the body, once", "[guard]") {
    LevelGuard guard;
    guard.targets = {{{-3, 0}, 1}, {{6, 0}, 2}};
    guard.targets[0].kind = body_kind;
    guard.run(40);
    CHECK(guard.blows[1] == 0);
    CHECK(guard.blows[2] > 10);

    guard.targets.pop_back();
    guard.tell(2, Forget{});
    guard.run(10);
    CHECK(glm::distance(guard.eye.position, vec2(-3, 0)) < 0.31f);
    guard.phases.clear();
    guard.run(120);
    CHECK(guard.phases == std::vector{Phase::sheathe, Phase::patrol});
    CHECK(guard.discoveries == 1);
    CHECK(guard.blows[1] == 0);
}

TEST_CASE("a target on a roof yields to an archer whom he can reach", "[guard]") {
    LevelGuard guard;
    guard.targets = {{{0, 7}, 1}};
    guard.run(8);
    REQUIRE(guard.melee.target == 1);
    guard.targets.emplace_back(vec2(10, 4), 2);
    guard.tell(2, damage_from(vec2(10, 4), 2));
    guard.run(12);
    CHECK(guard.blows[1] == 0);
    CHECK(guard.blows[2] > 0);
}

TEST_CASE("alone with a target on a roof, the guard goes home, and tries again every 20 s", "[guard]") {
    LevelGuard guard;
    guard.targets = {{{0, 7}, 1}};
    guard.run(119);
    CHECK(guard.times_in(Phase::chase) == 5);
    CHECK(guard.times_in(Phase::patrol) == 5);
    CHECK(glm::length(guard.eye.position) < 0.31f);
    guard.targets[0].position = {0, 3};
    guard.run(6);
    CHECK(guard.blows[1] > 0);
}

TEST_CASE("a target that jumps down and runs is chased for as long as it takes", "[guard]") {
    LevelGuard guard;
    guard.targets = {{{0, 7}, 1}};
    guard.run(8);
    for (int second = 0; second < 30; ++second) {
        guard.targets[0].position = guard.eye.position + vec2(8, 0);
        guard.run(1);
        REQUIRE(guard.melee.phase == Phase::chase);
    }
}

TEST_CASE("he fights on with a thief who crouches in the dark at arm's length", "[guard]") {
    LevelGuard guard;
    guard.targets = {{{1, 0}, 1}};
    guard.run(3);
    guard.targets[0].light = 0;
    guard.run(30);
    CHECK(guard.times_in(Phase::search) == 0);
    CHECK(guard.blows[1] > 10);
}

TEST_CASE("a blow lands on the one he swung at, though a nearer rival appears", "[guard]") {
    LevelGuard guard;
    guard.targets = {{{1.4f, 0}, 1}};
    while (guard.melee.phase != Phase::attack) guard.run(LevelGuard::dt);
    guard.targets.emplace_back(vec2(-0.5f, 0), 2);
    guard.run(1);
    CHECK(guard.blows[1] == 1);
    CHECK(guard.blows[2] == 0);
}

TEST_CASE("a guard who is out casts no rays", "[guard]") {
    const Awareness<vec2> out = apply(Awareness<vec2>{}, {}, KnockOut{}).state;
    int rays = 0;
    const auto counted = [&](vec2, vec2) { return ++rays < 0; };
    CHECK(perceive(out, {Cone{degrees(45), 10}}, eye_2d, vec2(5, 0), counted, 1).sighting.verdict ==
          Verdict::ignored);
    CHECK(rays == 0);
}
