#include "support/crowd.hpp"

TEST_CASE("a crowd sees all that is in view, with any zone, body and unit of length", "[crowd]") {
    const float unit = GENERATE(0.001f, 1.f, 100.f);
    Random random(16);
    int in_view_count = 0;
    for (int scene = 0; scene < 30; ++scene) {
        Senses senses = steady_senses();
        senses.vision.zones = {{{degrees(random.between(0, 180)), 10 * unit}}};
        if (scene % 3 != 0) senses.vision.zones[0].vertical_half_angle = degrees(random.between(0, 90));
        if (scene % 3 == 1) senses.vision.zones[0] = {{degrees(scene), 10 * unit}, 1, degrees(scene)};
        Crowd<vec3> crowd(senses);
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

TEST_CASE("an observer sees as far as his new tuning says, whatever the tunings were before", "[crowd]") {
    Senses senses = steady_senses();
    Standoff scene(senses);
    scene.observer().tuning = 1;
    for (const float range : {3.f, 300.f, 30.f, 3.f, 3000.f, 31.f}) {
        senses.vision.zones[0].cone.range = range;
        scene.crowd.set_senses(1, senses);
        const TargetHandle target = scene.crowd.add_target(vec2(0.9f * range, 0));
        scene.run(1);
        CHECK(scene.crowd.awareness(scene.guard, target).threat.seen);
    }
}
