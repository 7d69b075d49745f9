#include "support/crowd.hpp"

TEST_CASE("noises are heard once each, in the order made, with their maker's kind unless they have one",
          "[crowd]") {
    Senses senses;
    Standoff scene(senses);
    scene.target().kind = 1;
    std::vector<int> made;
    for (Kind kind = 0; kind < 20; ++kind) {
        scene.crowd.make_noise({{0, 3}, kind == 7 ? 1e6f : 10, 1, no_id, kind}, scene.thief);
        made.push_back(kind == 0 ? 1 : kind);
    }
    std::vector<int> heard;
    for (const CrowdEvent& event : scene.crowd.update(open_air, Standoff::dt))
        heard.push_back(event.events.kind);
    CHECK(heard == made);
}

TEST_CASE("waking changes nothing for a guard who is awake, and one who was out sees again", "[crowd]") {
    Standoff scene;
    scene.run(5);
    scene.crowd.apply(scene.guard, Wake{});
    CHECK(scene.run(1).empty());
    scene.crowd.apply(scene.guard, KnockOut{});
    scene.run(1);
    scene.crowd.apply(scene.guard, Wake{});
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("an attack keeps its target, wherever that comes in his list", "[crowd]") {
    Standoff scene;
    const TargetHandle second = scene.crowd.add_target({{20, 0}, 8});
    scene.crowd.apply(scene.guard, scene.thief, reveal(vec2(1, 0), 7));
    scene.crowd.apply(scene.guard, second, reveal(vec2(20, 0), 8));
    Melee<vec2> melee;
    melee.phase = Phase::attack;
    melee.target = GENERATE(Id{7}, Id{8});
    CHECK(scene.crowd.lead(scene.guard, melee).target == melee.target);
}

TEST_CASE("a crowd remembers the place that a guard has abandoned", "[crowd]") {
    Senses senses;
    senses.awareness.unreachable_seconds = 20;
    Standoff scene(senses);
    const Stimulus<vec2> clatter{Sense::hearing, {0, 3}};
    scene.crowd.apply(scene.guard, {}, clatter);
    scene.crowd.apply(scene.guard, {}, Progress::unreachable);
    CHECK(scene.run(7 * 64) == "became_suspicious completely_lost calmed forgotten");
    scene.crowd.apply(scene.guard, {}, clatter);
    CHECK(scene.run(1).empty());
}

TEST_CASE("an observer who is removed between a plan and its resolve has no more events", "[crowd]") {
    Standoff scene;
    scene.run(1);
    scene.target().light = 0;
    static_cast<void>(scene.crowd.plan(Standoff::dt));
    scene.crowd.remove(scene.guard);
    CHECK(scene.crowd.resolve().empty());
}

TEST_CASE("a shift of the origin too large to keep a ray's length leaves that ray as it was", "[crowd]") {
    Standoff scene;
    REQUIRE(scene.crowd.plan(Standoff::dt).size() == 1);
    scene.crowd.shift_origin({1e30f, 0});
    CHECK(scene.crowd.last_rays()[0].ray.to == vec2(10, 0));
}
