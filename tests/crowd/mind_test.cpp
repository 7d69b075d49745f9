// Kinds, allies' noises, knock-outs and the rest of a guard's mind, through a crowd.

#include "support/crowd.hpp"

#include <wary/save.hpp>

namespace {

constexpr Kind fallen_guard_kind = 1;
constexpr Kind gunner_shot_kind = 2;

Senses mindful_senses() {
    Senses senses = steady_senses(1);
    senses.awareness = GuardProfile::recommended().senses.awareness;
    senses.awareness.threat = steady_senses(1).awareness.threat;
    senses.awareness.kinds = {{fallen_guard_kind, 0, Role::evidence}};
    return senses;
}

void save_and_load(Crowd<vec2>& crowd) { REQUIRE_FALSE(load(crowd, save(crowd))); }

}  // namespace

TEST_CASE("evidence is discovered once, and then costs no rays", "[crowd]") {
    Standoff scene(mindful_senses());
    scene.target().kind = fallen_guard_kind;
    save_and_load(scene.crowd);
    int discoveries = 0;
    for (int frame = 0; frame < 100; ++frame) {
        for (const CrowdEvent& event : scene.crowd.update(open_air, Standoff::dt)) {
            discoveries += event.events.discovered ? 1 : 0;
            CHECK((!event.events.detected && event.events.kind == fallen_guard_kind));
        }
    }
    CHECK((discoveries == 1 && scene.crowd.lead(scene.guard).kind == fallen_guard_kind));
    scene.run(300);
    CHECK(scene.rays == 0);
    const Explanation why = scene.crowd.explain(scene.guard, scene.thief);
    CHECK((why.verdict == Verdict::ignored && why.disregard == Disregard::discovered));
}

TEST_CASE("a guard lists all that he knows, and ids lead to handles", "[crowd]") {
    Standoff scene;
    scene.crowd.set_disguise(scene.guard, scene.crowd.add_target({{-10, 0}, 8}), 0.5f);
    scene.crowd.make_noise({{0, 3}, 10});
    scene.run(1);
    std::vector<std::pair<TargetHandle, vec2>> known;
    const auto list = [&](TargetHandle target, const Awareness<vec2>& state) {
        known.emplace_back(target, state.memory.position);
    };
    scene.crowd.for_each_known(scene.guard, list);
    CHECK(known == decltype(known){{scene.thief, {10, 0}}, {TargetHandle{}, {0, 3}}});

    CHECK((scene.crowd.find_observer(1) == scene.guard && scene.crowd.find_target(7) == scene.thief));
    scene.crowd.remove(scene.thief);
    CHECK_FALSE(
        (scene.crowd.find_target(7) || scene.crowd.find_observer(7) || scene.crowd.find_target(no_id)));
    known.clear();
    scene.crowd.for_each_known({scene.guard.index, 3}, list);
    CHECK(known.empty());
}

TEST_CASE("a guard's shot is a place of interest to allies, and his own to those who watch him", "[crowd]") {
    Crowd<vec2> crowd(mindful_senses());
    const ObserverHandle gunner = crowd.add_observer({{{0, 0}, {1, 0}, {0, 0}, 1}, 2});
    const ObserverHandle ally = crowd.add_observer({{{5, 0}, {1, 0}, {0, 0}, 2}, 2});
    const ObserverHandle enemy = crowd.add_observer({{{0, 5}, {0, 1}, {0, 0}, 3}, 1});
    const TargetHandle his_body = crowd.add_target({{0, 0}, 1}, 1);
    CHECK_FALSE(crowd.make_noise({{0, 0}, 20, 1, 2}, gunner));
    CHECK_FALSE(crowd.make_noise({{0, 0}, 20}, ObserverHandle{}));
    CHECK(crowd.make_noise({{0, 0}, 20, 1, no_id, gunner_shot_kind}, gunner));
    save_and_load(crowd);

    const auto events = crowd.update([](const Ray<vec2>& ray) { return ray.target != 1; }, 0.01f);
    REQUIRE(events.size() == 2);
    CHECK((events[0].observer == ally && !events[0].target && events[0].events.heard &&
           events[0].events.kind == gunner_shot_kind));
    CHECK((events[1].observer == enemy && events[1].target == his_body));
    CHECK((crowd.lead(ally).target == no_id && crowd.lead(ally).position == vec2(0, 0) &&
           crowd.lead(enemy).target == 1));
    CHECK_THAT(crowd.lead(ally).strength, about(1 - 5.0 / 20));
}

TEST_CASE("a sound's ray may be answered with the length of its path", "[crowd]") {
    Standoff scene;
    scene.crowd.remove(scene.thief);
    scene.crowd.make_noise({{0, 3}, 20});
    SECTION("by a query") {
        scene.crowd.update([](vec2, vec2) { return RayAnswer{0.5f, 12}; }, 0.01f);
    }
    SECTION("by ticket, and saved") {
        scene.crowd.answer(scene.crowd.plan(0.01f)[0].ticket, RayAnswer{0.5f, 12});
        save_and_load(scene.crowd);
        scene.crowd.resolve();
    }
    CHECK_THAT(scene.crowd.lead(scene.guard).strength, about(1 - 12 / (20 * 0.75)));
}

TEST_CASE("a pair's disguise may cover sound", "[crowd]") {
    Standoff scene;
    const float factor = GENERATE(0.f, 0.5f);
    CHECK(scene.crowd.set_disguise(scene.guard, scene.thief, 0, factor));
    CHECK_FALSE(scene.crowd.set_disguise(scene.guard, scene.thief, 0, -1));
    save_and_load(scene.crowd);
    scene.crowd.make_noise({{10, 0}, 20}, scene.thief);
    CHECK(scene.run(1) == (factor > 0 ? "became_suspicious heard" : ""));
    if (factor > 0) CHECK_THAT(scene.crowd.lead(scene.guard).strength, about(0.5 * 0.5));
}

TEST_CASE("a guard who is put out leaves the HUD at once, and is inert until he wakes", "[crowd]") {
    Standoff scene(steady_senses(1));
    scene.run(70);
    if (GENERATE(false, true)) static_cast<void>(scene.crowd.plan(Standoff::dt));
    CHECK(scene.crowd.apply(scene.guard, KnockOut{}));
    scene.crowd.for_each_watcher(scene.thief, [](ObserverHandle, const Awareness<vec2>&) { FAIL(); });
    SECTION("here") { save_and_load(scene.crowd); }
    SECTION("moved") {
        const auto bytes = save_observer(scene.crowd, scene.guard);
        scene.crowd.remove(scene.guard);
        scene.guard = load_observer(scene.crowd, bytes).observer;
    }
    CHECK_FALSE(scene.crowd.apply(scene.guard, scene.thief, damage_from(vec2(10, 0), 7)));
    scene.crowd.make_noise({{1, 0}, 10});
    CHECK(scene.run(100) == "sight_lost completely_lost gave_up forgotten");
    CHECK((scene.rays == 0 && scene.awareness().unconscious && scene.crowd.stats().pairs == 0));
    CHECK(scene.crowd.explain(scene.guard, scene.thief).verdict == Verdict::ignored);

    CHECK(scene.crowd.apply(scene.guard, Wake{}));
    CHECK(scene.run(1) == "sight_gained");
    CHECK_FALSE(scene.crowd.apply(ObserverHandle{}, KnockOut{}));
}

TEST_CASE("told how his melee is getting on, a guard walks all the way to a far noise", "[crowd]") {
    GuardProfile profile = GuardProfile::recommended();
    profile.senses.hearing.acuity = 10;
    Standoff scene(profile.senses);
    scene.crowd.remove(scene.thief);
    const bool is_told = GENERATE(false, true);
    scene.crowd.make_noise({{0, 18}, 10});
    Melee<vec2> melee;
    vec2& position = scene.observer().eye.position;
    for (int frame = 0; frame < 15 * 64; ++frame) {
        scene.run(1);
        melee = advance(melee, profile.melee, scene.crowd.lead(scene.guard, melee), {position}, Standoff::dt)
                    .state;
        if (is_told) scene.crowd.apply(scene.guard, melee);
        if (melee.travel == Travel::moving && melee.goal.y > position.y) position.y += 1.5f * Standoff::dt;
    }
    // Untold, the guard turns for a moment, and walks for the rest of `investigate_seconds`.
    CHECK_THAT(position.y, is_told ? about(18, 0.4) : about(7.5 * 1.5, 0.75));
}

TEST_CASE("an attack under way keeps its target as the lead", "[crowd]") {
    Standoff scene(steady_senses(0.01f));
    scene.crowd.add_target({{1, 0}, 8});
    scene.run(1);
    Melee<vec2> melee;
    melee.target = 7;
    CHECK(scene.crowd.lead(scene.guard, melee).target == 8);
    melee.phase = Phase::attack;
    CHECK(scene.crowd.lead(scene.guard, melee).target == 7);
}

TEST_CASE("a shift of the origin causes no event and no ray", "[crowd]") {
    Standoff still(steady_senses(2));
    still.crowd.make_noise({{0, 3}, 10});
    const vec2 shift(4096, -4096);
    const bool is_mid_frame = GENERATE(false, true);
    const auto walk = [](Standoff& scene) {
        scene.target().position.y += 1.f / 32;
        return scene.run(1);
    };
    for (int frame = 0; frame < 20; ++frame) walk(still);
    still.crowd.make_noise({{0, -2}, 10}, still.thief);
    if (is_mid_frame) static_cast<void>(still.crowd.plan(Standoff::dt));

    Standoff moved = still;
    moved.crowd.shift_origin(vec2(not_a_number(), 0));
    moved.crowd.shift_origin(shift);
    for (int frame = 0; frame < 400; ++frame) {
        REQUIRE(walk(moved) == walk(still));
        REQUIRE(moved.rays == still.rays);
        REQUIRE(moved.awareness().memory.position == still.awareness().memory.position + shift);
    }
    CHECK(moved.crowd.awareness(moved.guard).memory.position == vec2(0, 3) + shift);
}

TEST_CASE("each of many observers that are also targets makes its noise as its own target", "[crowd]") {
    Crowd<vec2> crowd;
    for (Id id = 0; id < 300; ++id) crowd.add_target({{-100, 0}, 299 - id});
    for (Id id = 0; id < 400; ++id) {  // They stand in twos, far from the others.
        const vec2 place(id / 2 * 100 + id % 2, 0);
        crowd.make_noise({place, 5}, crowd.add_observer({{place, {0, 1}, {0, 0}, id}}));
    }
    const auto events = crowd.update(open_air, 0.01f);
    CHECK(events.size() == 400);
    for (const CrowdEvent& event : events) {
        REQUIRE(event.target_id == (event.observer_id < 300 ? event.observer_id ^ 1U : no_id));
    }
}

TEST_CASE("given the guard's feet, a crowd picks the lead that decide does", "[crowd]") {
    const GuardProfile profile;
    Crowd<vec3> crowd(profile.senses);
    const ObserverHandle guard = crowd.add_observer({{{0, 1.7f, 0}, {1, 0, 0}, {0, 1, 0}}});
    std::vector<Awareness<vec3>> known;
    for (const Target<vec3>& target : {Target<vec3>{{1.2f, 0, 0}, 1}, {{1.8f, 2, 0.3f}, 2}}) {
        const TargetHandle handle = crowd.add_target(target);
        crowd.apply(guard, handle, reveal(target.position, target.id));
        known.push_back(crowd.awareness(guard, handle));
    }
    CHECK(decide(Melee<vec3>{}, profile, known, {vec3(0)}, 0.01f).state.target == 1);
    CHECK(crowd.lead(guard, Melee<vec3>{}, vec3(0)).target == 1);
    CHECK(crowd.lead(guard, no_id, vec3(0)).target == 1);
    CHECK(crowd.lead(guard).target == 2);
}
