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

TEST_CASE("a crowd keeps a failed way for as long as it stands, though the clue is forgotten", "[crowd]") {
    Senses senses;
    senses.awareness.memory_seconds = 10;
    senses.awareness.unreachable_seconds = 20;
    Standoff scene(senses, {});
    scene.crowd.apply(scene.guard, {}, Stimulus<vec2>{Sense::hearing, {0, 3}});
    scene.crowd.apply(scene.guard, {}, Progress::unreachable);
    scene.run(19 * 64);
    const Awareness<vec2> known = scene.crowd.awareness(scene.guard);
    CHECK((!known.memory.known && known.pursuit.failed && known.pursuit.place == vec2(0, 3)));
    scene.run(65);
    CHECK(scene.crowd.stats().pairs == 0);
}

TEST_CASE("an observer that is removed between a plan and its resolve only forgets", "[crowd]") {
    Standoff scene(steady_senses(2 * Standoff::dt));
    scene.run(1);
    scene.crowd.answer(scene.crowd.plan(Standoff::dt)[0].ticket, false);
    scene.crowd.remove(scene.guard);
    CHECK(words(scene.crowd.resolve()) == "sight_lost completely_lost calmed forgotten");
}

TEST_CASE("a shift of the origin too large to keep a ray's length leaves that ray as it was", "[crowd]") {
    Standoff scene;
    REQUIRE(scene.crowd.plan(Standoff::dt).size() == 1);
    scene.crowd.shift_origin({1e30f, 0});
    CHECK(scene.crowd.last_rays()[0].ray.to == vec2(10, 0));
}

TEST_CASE("a noise at the ear is heard in its place among the others", "[crowd]") {
    Standoff scene;
    scene.crowd.make_noise({{3, 0}, 20, 1, no_id, 1});
    scene.crowd.make_noise({{0, 0}, 20, 1, no_id, 2});
    CHECK(scene.crowd.update(open_air, Standoff::dt)[0].events.kind == 1);
}
