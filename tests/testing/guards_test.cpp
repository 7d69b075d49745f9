// Trials and maps of guards who react.

#include "testing/scenes.hpp"

namespace {

/// It has no constructors and no operators.
struct PlainPlace {
    float x, y;
};

}  // namespace

TEST_CASE("a stone draws the guard off, and the thief gets past", "[testing]") {
    Scene<vec2> scene = guard_room();
    scene.crowd.add_guard({eye_2d});
    // The thief is within 30 degrees of the post's facing for 2 * 6 * tan 30 / 2 = 3.5 s.
    const Track<Target<vec2>> thief{{0, vec2(6, -8)}, {8, vec2(6, 8)}, {12, vec2(30, 30)}};
    CHECK(run_trial(scene, thief).first(Alert::detected) < 5);

    const Timeline timeline = run_trial(scene, thief, {60, {{0.5f, {{-9, 0}, 20}}}});
    CHECK(timeline.first(Alert::suspicious) == roughly(0.5));
    CHECK(timeline.first(Alert::suspicious).sense == Sense::hearing);
    CHECK(timeline.first(Alert::detected) == never);
}

TEST_CASE("a stone adds nothing to the meter for the thief, and a footstep does", "[testing]") {
    const Scene<vec2> scene{{{even_senses(2), eye_2d}}};
    const auto detection = [&](Id source) {
        const TrialOptions<vec2> options{3, {{0.1f, {{-2, 0}, 20, 1, source}}}};
        return run_trial(scene, Target<vec2>{{8, 0}, 7}, options).first(Alert::detected);
    };
    CHECK(detection(no_id) == roughly(2));
    CHECK(detection(7) < 1.8);
}

TEST_CASE("a guard walks its route at the walker's speed", "[testing]") {
    Scene<vec2> scene = guard_room();
    const Waypoint<vec2> route[] = {{{20, 0}}, {{0, 0}}};
    scene.crowd.set_route(scene.crowd.add_guard({eye_2d}), route);
    const auto seen = [&] {
        return run_trial(scene, vec2(26, 0), {12}).first(&AwarenessEvents::sight_gained);
    };
    CHECK(seen() == roughly(14 / 1.4, 0.05));
    scene.walker.walk_speed = 7;
    CHECK(seen() == roughly(14. / 7, 0.05));

    SECTION("a wall stops it") {
        scene.walls = [](vec2 from, vec2 to) { return from.x < 5 && to.x >= 5 && to.x < 6; };
        CHECK(seen() == never);
    }
    SECTION("a path leads it") {
        // The detour is 5 + 5 long, and gains 6.
        scene.walker.path = [](vec2 from, vec2 goal) {
            if (from.x < 2.999f) return vec2(3, 4);
            return from.x < 5.999f ? vec2(6, 0) : goal;
        };
        CHECK(seen() == roughly((10. + 8) / 7, 0.07));
    }
    SECTION("with no path it stays") {
        scene.walker.path = [](vec2 /*from*/, vec2 /*goal*/) { return std::optional<vec2>(); };
        CHECK(seen() == never);
    }
    SECTION("the game's own movement replaces the walker") {
        scene.move = [](Crowd<vec2>& crowd, float dt) {
            crowd.find(ObserverHandle{0, 1})->eye.position.x += 2 * dt;
        };
        CHECK(seen() == roughly(14. / 2, 0.05));
    }
}

TEST_CASE("a guard gives chase, and its shout brings another", "[testing]") {
    Scene<vec2> scene = guard_room();
    scene.crowd.add_guard({eye_2d});
    scene.crowd.add_guard({{{-3, 0}, {-1, 0}}});
    // At 1 a second, the thief would be out of range of the post after 6 s.
    const Timeline timeline = run_trial(scene, {{0, vec2(6, 0)}, {30, vec2(36, 0)}}, {20});
    CHECK(timeline.first(Alert::detected, 0) == roughly(2));
    CHECK_FALSE(timeline.first(&AwarenessEvents::sight_lost, 0).seconds);
    CHECK(timeline.first(&AwarenessEvents::sight_gained, 1) == between(2, 5));
}

TEST_CASE("a guard who walks up is quicker than its meter from the post", "[testing]") {
    Scene<vec2> scene;
    scene.crowd.set_guard_profile(0, GuardProfile::recommended());
    const Scene<vec2> frozen{{{*scene.crowd.senses(0), eye_2d}}};
    const ObserverHandle guard = scene.crowd.add_guard({eye_2d});
    const Moment played = run_trial(scene, vec2(12, 0)).first(Alert::detected);
    CHECK(played < safety_at(frozen, vec2(12, 0)).seconds.value_or(0) - 0.5);
    CHECK(safety_at(scene, vec2(12, 0)) == roughly(played.seconds.value_or(0), 0.1));

    scene.crowd.apply(guard, KnockOut{});
    CHECK(safety_at(scene, vec2(12, 0)) == never);
}

TEST_CASE("a trial and a map take a plain struct as their vector", "[testing]") {
    Scene<PlainPlace> scene = guard_room<PlainPlace>();
    const Waypoint<PlainPlace> route[] = {{{7, 0}, 3}, {{0, 0}, 3}};
    scene.crowd.set_route(scene.crowd.add_guard({{{0, 0}, {1, 0}}}), route);
    scene.walls = {{{9, -20}, {10, 20}}};
    const Track<Target<PlainPlace>> thief{{0, Target<PlainPlace>{{8, 1}}}, {9, Target<PlainPlace>{{8, 0}}}};
    CHECK(run_trial(scene, thief, {3}).first(Alert::detected) == roughly(2));

    SafetyMap<PlainPlace> map(scene, {{6, -1}, {8, 0}, {0, 2}, 2, 1});
    REQUIRE(map.compute());
    CHECK(to_text(map.grid().point(1, 0)) == "(12, 0)");
    CHECK(map.at(0, 0) == roughly(2));
    CHECK(map.at(1, 0) == never);
}
