// Parts of a save that a whole scene seldom shows.

#include "save/fixtures.hpp"
#include "support/crowd.hpp"

TEST_CASE("every field of an awareness is saved", "[save]") {
    Awareness<vec2> full{Alert::searching,
                         {0.5f, 0, 2, true, true},
                         {true, Sense::report, 3, {4, 5}, {6, 7}, 8, 9, 10, 11, 12},
                         13,
                         0.25,
                         Discovery::visited,
                         true,
                         {Progress::finished, 16, true, true, {14, 15}, 17, 18, true}};
    full.memory.radius = 19;
    full.was_told = true;
    Awareness<vec2> loaded;
    REQUIRE_FALSE(load(loaded, save(full)));
    CHECK(loaded == full);
}

TEST_CASE("a meter that is more than full by its remainder is refused", "[save]") {
    Threat threat;
    CHECK(load(threat, save(Threat{1, 1e-8f})) == LoadError::corrupt);
}

TEST_CASE("a loaded crowd whose last observer has gone still works", "[save]") {
    Standoff scene;
    scene.crowd.make_noise({{0, 3}, 10});
    for (const auto& request : scene.crowd.plan(Standoff::dt)) scene.crowd.answer(request.ticket, false);
    scene.crowd.remove(scene.guard);
    REQUIRE_FALSE(load(scene.crowd, save(scene.crowd)));
    scene.crowd.shift_origin({1, 0});
    scene.crowd.make_noise({{0, 3}, 10});
    CHECK(scene.run(2).empty());
    CHECK_FALSE(scene.crowd.apply(scene.guard, Melee<vec2>{}));
    CHECK_FALSE(scene.awareness().unconscious);
    CHECK(scene.crowd.lead(scene.guard).alert == Alert::unaware);
}

TEST_CASE("a lone observer takes along a disguise, but no target that has been removed", "[save]") {
    Standoff here;
    here.target().position = {-10, 0};
    here.crowd.set_disguise(here.guard, here.thief, 0.5f);
    const TargetHandle gone = here.crowd.add_target({{9, 0}, 8});
    here.run(64);
    here.crowd.remove(gone);

    CrowdProfile room_for_one;
    room_for_one.max_pairs = 1;
    Standoff there(steady_senses(), room_for_one);
    there.run(1);
    there.crowd.remove(there.thief);  // which makes the room
    there.thief = there.crowd.add_target({{10, 0}, 7});
    const Arrival arrival = load_observer(there.crowd, save_observer(here.crowd, here.guard));
    CHECK((!arrival.error && arrival.unmatched == 0));
    CHECK(there.crowd.explain(arrival.observer, there.thief).factors.disguise == 0.5f);
}

TEST_CASE("a lone observer who was saved while out sees again once he is woken", "[save]") {
    Standoff scene;
    detail::LoneObserver<vec2> image{{eye_2d}, true, {}, {}, {{true, 7}}};
    image.known[0].awareness.unconscious = true;
    scene.crowd.remove(scene.guard);
    scene.guard = load_observer(scene.crowd, detail::write_save(image)).observer;
    CHECK(scene.run(1).empty());
    scene.crowd.apply(scene.guard, Wake{});
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("tuning that is changed between a plan and its resolve waits, with or without a save", "[save]") {
    Standoff scene;
    Senses forgetful = steady_senses();
    forgetful.awareness.memory_seconds = 0.5f;
    scene.crowd.set_senses(1, forgetful);
    scene.run(1);
    scene.target().position = {-10, 0};
    scene.run(128);
    static_cast<void>(scene.crowd.plan(Standoff::dt));
    scene.observer().tuning = 1;
    if (GENERATE(false, true)) REQUIRE_FALSE(load(scene.crowd, save(scene.crowd)));
    CHECK(scene.crowd.resolve().empty());
    CHECK(scene.run(1) == "forgotten");
}
