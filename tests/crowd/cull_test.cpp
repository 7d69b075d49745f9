#include "support/crowd.hpp"

TEST_CASE("with no wait for a turn, a target is seen in just the frames when it is in view", "[crowd]") {
    const auto [target_count, speed, turn] =
        GENERATE(std::tuple(6, 0.f, 0.01f), std::tuple(6, 0.1f, 0.f), std::tuple(120, 0.05f, 0.004f));
    Random random(15);
    Senses senses = steady_senses();
    senses.vision.zones[0].cone.half_angle = degrees(GENERATE(20.f, 180.f));
    Crowd<vec2> crowd(senses, {0.1f, 0.3f, 0});
    std::vector<ObserverHandle> guards(40);
    std::vector<TargetHandle> targets(static_cast<std::size_t>(target_count));
    for (ObserverHandle& guard : guards) {
        guard = crowd.add_observer({{random.point<vec2>(70), glm::normalize(random.point<vec2>(1))}});
    }
    for (TargetHandle& target : targets) target = crowd.add_target(random.point<vec2>(70));

    int in_view_count = 0;
    int missed = 0;
    for (int frame = 0; frame < (target_count > 10 ? 120 : 900); ++frame) {
        for (const TargetHandle target : targets) crowd.find(target)->position.x -= speed;
        for (const ObserverHandle guard : guards) {
            Eye<vec2>& eye = crowd.find(guard)->eye;
            eye.position.x += speed;
            eye.facing += turn * vec2(-eye.facing.y, eye.facing.x);
        }
        crowd.update(open_air, 0.02f);
        for (const ObserverHandle guard : guards) {
            for (const TargetHandle target : targets) {
                const bool expected =
                    in_view(crowd.find(guard)->eye, senses.vision, crowd.find(target)->position);
                in_view_count += expected ? 1 : 0;
                missed += crowd.awareness(guard, target).threat.seen != expected ? 1 : 0;
            }
        }
    }
    CHECK(missed == 0);
    CHECK(in_view_count > 500);
}

TEMPLATE_TEST_CASE("the cull leaves out nobody in view, at any scale and any distance from the origin",
                   "[crowd]", vec2, vec3, dvec2, dvec3) {
    using Vec = TestType;
    using Real = typename Vec::value_type;
    const float unit = GENERATE(1e-25f, 1.f, 1e25f);
    const Vec origin(static_cast<Real>(unit * GENERATE(0.f, -3e5f, 1e9f)));
    Random random(16);
    const auto point = [&](float most) { return random.point<Vec>(most) * static_cast<Real>(unit); };

    Crowd<Vec> crowd({}, no_waiting());
    for (TuningId id = 0; id < 6; ++id) {
        Senses senses = steady_senses();
        senses.vision.zones = {{{degrees(random.between(0, 60)), unit * random.between(10, 40)}},
                               {{degrees(random.between(60, 180)), unit * random.between(0, 9)}}};
        if (id % 2 == 0) senses.vision.zones[0].vertical_half_angle = degrees(random.between(5, 100));
        crowd.set_senses(id, senses);
    }
    std::vector<ObserverHandle> guards(60);
    std::vector<TargetHandle> targets(GENERATE(10U, 90U));
    for (ObserverHandle& guard : guards) {
        const auto length = static_cast<Real>(std::array{1.f, 1e-30f, 1e30f, 0.01f}[random.below(4)]);
        const Eye<Vec> eye{origin + point(70), random.point<Vec>(1) * length, random.point<Vec>(1)};
        guard = crowd.add_observer({eye, all_teams, random.below(6)});
    }
    for (TargetHandle& handle : targets) {
        Target<Vec> target(origin + point(70));
        if (random.one_in(3)) target.radius = unit * random.between(0, random.one_in(4) ? 300 : 6);
        if (random.one_in(3)) target.points = {{point(8)}, {point(8)}};
        handle = crowd.add_target(target);
    }

    crowd.update(open_air, 0.01f);
    int in_view_count = 0;
    for (const ObserverHandle guard : guards) {
        const Observer<Vec>& observer = *crowd.find(guard);
        for (const TargetHandle target : targets) {
            const bool expected =
                in_view(observer.eye, crowd.senses(observer.tuning)->vision, *crowd.find(target));
            in_view_count += expected ? 1 : 0;
            if (crowd.awareness(guard, target).threat.seen != expected)
                FAIL(guard.index << " and " << target.index);
        }
    }
    CHECK(in_view_count > 0);
}
