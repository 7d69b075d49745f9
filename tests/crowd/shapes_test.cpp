#include "support/crowd.hpp"

TEST_CASE("a crowd sees all that is in view, with any zone, body and unit of length", "[crowd]") {
    const float unit = GENERATE(0.001f, 1.f, 100.f);
    Random random(16);
    int in_view_count = 0;
    for (int scene = 0; scene < 30; ++scene) {
        Senses senses = steady_senses();
        senses.vision.zones = {{{degrees(random.between(0, 180)), 10 * unit}}};
        if (scene % 3 != 0) senses.vision.zones[0].vertical_half_angle = degrees(random.between(0, 90));
        Crowd<vec3> crowd(senses, no_waiting());
        const Eye<vec3> eye{{0, 0, 0}, random.point<vec3>(1), {0, 0, 1}};
        const ObserverHandle guard = crowd.add_observer({eye});
        std::vector<TargetHandle> targets(100);
        for (TargetHandle& handle : targets) {
            Target<vec3> target = random.point<vec3>(8 * unit);
            if (random.one_in(2)) target.radius = random.between(0, 6 * unit);
            if (random.one_in(4)) target.points = {{random.point<vec3>(2 * unit)}};
            handle = crowd.add_target(target);
        }
        crowd.update(open_air, 0.01f);
        for (const TargetHandle target : targets) {
            const bool is_in_view = in_view(eye, senses.vision, *crowd.find(target));
            in_view_count += is_in_view ? 1 : 0;
            REQUIRE(crowd.awareness(guard, target).threat.seen == is_in_view);
        }
    }
    CHECK(in_view_count > 500);
}

TEST_CASE("a crowd sees a ball that meets a window across and above, though not in one place", "[crowd]") {
    Senses senses = steady_senses();
    senses.vision.zones = {{{degrees(23), 10}, 1, degrees(7)}};
    Target<vec3> ball = vec3(-3, -1.25f, 3.5f);
    ball.radius = 3.5f;
    REQUIRE(in_view(eye_3d, senses.vision, ball));
    Crowd<vec3> crowd(senses, no_waiting());
    crowd.add_observer({eye_3d});
    crowd.add_target(ball);
    CHECK(words(crowd.update(open_air, 0.01f)) == "sight_gained");
}

TEST_CASE("an observer sees as far as his tuning says, however the other tunings change", "[crowd]") {
    Standoff scene;
    const auto set_range = [&](TuningId id, float range) {
        scene.crowd.set_senses(id, {Cone{degrees(45), range}});
    };
    set_range(1, 3);
    set_range(2, 300);
    scene.observer().tuning = 2;
    scene.run(1);
    for (const TuningId id : {0U, 1U}) set_range(id, 300);
    scene.crowd.add_target(vec2(280, 0));
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("a facing may be of any length in a crowd too", "[crowd]") {
    Crowd<dvec2> crowd(steady_senses());
    crowd.add_observer({{{0, 0}, {GENERATE(1e-60, 0.5, 1e200), 0}}});
    crowd.add_target(dvec2(10, 9));
    CHECK(words(crowd.update(open_air, 0.01f)) == "sight_gained");
}
