#include "level/game.hpp"
#include "testing/scenes.hpp"

namespace {

/// A camera, and a guard who walks up and down past a wall. Both have margins, and meters that drain.
template <class Vec>
Scene<Vec> guarded_yard() {
    const auto place = [](float x, float y) { return Vec(vec3(x, y, 0)); };
    const auto eye = [&](float x, float y, float way) {
        return Eye<Vec>{place(x, y), place(way, 0.1f), Vec(vec3(0, 0, 1))};
    };
    Senses senses{Cone{degrees(25), 12}};
    senses.vision.angle_margin = degrees(8);
    senses.awareness.threat.far_seconds = 4;
    senses.awareness.threat.close_seconds = 0.5f;
    senses.awareness.threat.drain_seconds = 10;

    Scene<Vec> scene;
    scene.watchers = {{senses, eye(-8, 0, 1), CameraProfile{degrees(50), 1, 0.5f}},
                      {senses,
                       {{0, eye(-3, 4, 1)},
                        {1, eye(3, 4, 1)},
                        {1.5f, eye(3, 4, -1)},
                        {2.5f, eye(-3, 4, -1)},
                        {3, eye(-3, 4, 1)}}}};
    scene.walls = {{Vec(vec3(0, -2, -1)), Vec(vec3(1, 1, 1))}};
    return scene;
}

}  // namespace

TEST_CASE("before a still watcher, safety is the meter's own time", "[testing]") {
    Scene<vec2> scene{{{even_senses(2.53f), eye_2d}}};
    CHECK(safety_at(scene, vec2(8, 0)) == roughly(2.53, 1e-5));
    CHECK(safety_at(scene, vec2(8, 0), {2.52f}) == past_horizon);
    CHECK(safety_at(scene, vec2(-8, 0)) == never);
    CHECK(safety_at(scene, vec2(-8, 0)).why.verdict == Verdict::out_of_view);

    scene.watchers.push_back({even_senses(1.25f), eye_2d});
    scene.watchers.push_back({even_senses(1.26f), eye_2d});
    CHECK(told(safety_at(scene, vec2(8, 0))) ==
          "1.25 s (watcher 1, level 1: seen at distance 8 in zone 0, 0.8 a second)");
}

TEST_CASE("glimpses add up from the worst starting moment", "[testing]") {
    // Of each 4 s the watcher looks for the third, which adds half a meter. The other three drain 0.3 of one.
    const Eye<vec2> away{{0, 0}, {-1, 0}};
    Scene<vec2> scene{
        {{even_senses(2), {{0, away}, {2, away}, {2, eye_2d}, {3, eye_2d}, {3, away}, {4, away}}}}};
    scene.watchers[0].senses.awareness.threat.drain_seconds = 10;
    const Moment moment = safety_at(scene, vec2(8, 0));
    // The meter stands at 0.6 as the fourth look begins. To arrive 0.2 s into the first is as good as any.
    CHECK(moment == roughly(3 * 4 + 0.8, 1e-3));
    CHECK_THAT(std::fmod(moment.start_seconds, 4), about(2.1, 0.11));

    scene.watchers[0].senses.awareness.threat.drain_seconds = 5;
    CHECK(told(safety_at(scene, vec2(8, 0))) ==
          "never (nearest miss: watcher 0, level 0.5: seen at distance 8 in zone 0, 0.5 a second)");

    // Each round now leaves 0.01 more in the meter.
    scene.watchers[0].senses = even_senses(25);
    scene.watchers[0].senses.awareness.threat.drain_seconds = 100;
    CHECK(safety_at(scene, vec2(8, 0)) == past_horizon);
}

TEST_CASE("no step is long enough for a camera to pass over a target", "[testing]") {
    const Scene<vec2> scene{{{even_senses(0.001f, 0.5f), eye_2d, CameraProfile{degrees(90), 0.5f, 0}}}};
    for (int angle = -85; angle < 90; angle += 17) CHECK(safety_at(scene, vec2(heading(angle))) < 0.1);
}

TEST_CASE("a camera that tracks detects in its meter's own time", "[testing]") {
    // Its cone takes 1 s to pass, so a camera that only swept would drain between passes.
    Scene<vec2> scene{{{even_senses(4.28f, 20), eye_2d, CameraProfile{}}}};
    CHECK(safety_at(scene, vec2(8, 0)) == roughly(4.28));
    CHECK(safety_at(scene, vec2(-8, 0)) == never);
}

TEMPLATE_TEST_CASE("a safety map is the least of the trials from every start", "[testing]", vec2, dvec3) {
    const Scene<TestType> scene = guarded_yard<TestType>();
    const MapGrid<TestType> grid{TestType(vec3(-7, -7, 0.5f)), TestType(vec3(14, 0, 0)),
                                 TestType(vec3(0, 14, 0)), 4, 3};
    SafetyMap<TestType> map(scene, grid, {}, {8});
    REQUIRE(map.compute());

    int caught = 0;
    for (std::size_t cell = 0; cell < 12; ++cell) {
        std::optional<double> least;
        for (int start = 0; start < 12; ++start) {
            const TrialOptions<TestType> options{
                static_cast<float>(least.value_or(8)), {}, 1 / 30.f, start * 0.25};
            const Moment moment =
                run_trial(scene, grid.point(cell % 4, cell / 4), options).first(Alert::detected);
            if (moment.seconds) least = moment.seconds;
        }
        const Moment mapped = map.at(cell % 4, cell / 4);
        CAPTURE(cell, mapped, least.value_or(0));
        CHECK((least ? mapped == between(*least - 0.3, *least + 0.1) : !mapped.seconds));
        caught += least ? 1 : 0;
    }
    CHECK(caught >= 3);
    CHECK(caught <= 10);
}

TEST_CASE("in the demo's game, nobody is caught sooner than the map says", "[testing]") {
    const level::World game = level::new_game();
    Scene<vec2> scene{{}, level::physics(), game.crowd, game.thief.handle};
    scene.move = [legs = game.legs](Crowd<vec2>& crowd, float dt) mutable {
        level::move_guards(crowd, legs, dt);
    };
    const auto thief_at = [](vec2 place) { return level::thief_at(place, level::Gait::walk); };
    Random random(21);
    SafetyMap<vec2> map(scene, {random.point<vec2>(1), {level::size.x, 0}, {0, level::size.y}, 7, 5},
                        thief_at);
    REQUIRE(map.compute());

    int safe = 0;
    int caught = 0;
    for (std::size_t cell = 0; cell < 35; ++cell) {
        const vec2 place = map.grid().point(cell % 7, cell / 7);
        const Moment mapped = map.at(cell % 7, cell / 7);
        if (!level::is_free(place) || mapped == past_horizon) continue;
        level::World world = game;
        const float arrival = random.between(0, 30);
        *world.crowd.find(world.thief.handle) = thief_at(place);
        while (world.seconds < arrival + 50 && !level::is_anyone_at(world, Alert::detected)) {
            world.crowd.set_teams(world.thief.handle, world.seconds < arrival ? 0 : level::thieves);
            level::run_watchers(world, 1 / 60.f);
            world.seconds += 1 / 60.f;
        }
        CAPTURE(place, arrival, mapped, world.seconds);
        if (level::is_anyone_at(world, Alert::detected)) {
            CHECK(mapped <= static_cast<double>(world.seconds - arrival) + 0.1);
            ++caught;
        }
        safe += mapped == never ? 1 : 0;
    }
    CHECK(safe >= 5);
    CHECK(caught >= 10);
}

TEST_CASE("a step ten times finer is about ten times the work", "[testing]") {
    const auto rays = [](float step) {
        int count = 0;
        Scene<vec2> scene = guarded_yard<vec2>();
        scene.walls = [&count](vec2 /*from*/, vec2 /*to*/) { return ++count < 0; };
        CHECK(safety_at(scene, vec2(2, 5), {30, step}) < 4);
        return count;
    };
    CHECK(rays(0.0016f) < 12 * rays(0.016f));
}

TEST_CASE("work past a limit is refused, with the limit", "[testing]") {
    const Scene<vec2> scene = guarded_yard<vec2>();
    CHECK(safety_at(scene, vec2(8, 0), {30, 0.0001f}).fault ==
          "step_seconds must be finite and at least 0.001");
    CHECK(safety_at(scene, vec2(8, 0), {1e6f}).fault == "it would take more than a million steps");
    SafetyMap<vec2> map(scene, {{0, 0}, {1, 0}, {0, 1}, 100'000, 100'000});
    CHECK(map.compute());
    CHECK(map.at(5, 5).fault == "a map may have at most 1000000 cells");
}

TEST_CASE("a map computed in slices is the same map", "[testing]") {
    const Scene<vec2> scene = guarded_yard<vec2>();
    SafetyMap<vec2> map(scene, {{-6, -2}, {6, 0}, {0, 8}, 3, 2});
    CHECK(map.grid().point(2, 1) == vec2(-1, 4));
    CHECK_FALSE(map.compute(4));
    CHECK(map.computed() == 4);
    CHECK(map.at(0, 1).fault.empty());
    CHECK(told(map.at(1, 1)) == "no answer (the cell is not computed yet)");
    CHECK(told(map.at(3, 0)) == "no answer (there is no such cell)");
    CHECK(map.compute(4));
    for (std::size_t cell = 0; cell < 6; ++cell) {
        CHECK(told(map.at(cell % 3, cell / 3)) ==
              told(safety_at(scene, map.grid().point(cell % 3, cell / 3))));
    }
    CHECK(SafetyMap<vec2>(scene, {{0, 0}, {1, 0}, {0, 1}, 0, 5}).compute());
}

TEST_CASE("bad input does not make a place safe", "[testing]") {
    Scene<vec2> scene{{{even_senses(1), eye_2d}}};
    CHECK(safety_at(scene, vec2(not_a_number())).fault == "watcher 0: bad target_position");
    CHECK(safety_at(scene, vec2(8, 0), {-1}).fault == "the time to run must be finite and above 0");
    CHECK(safety_at(scene, vec2(8, 0), {30, not_a_number()}).fault ==
          "step_seconds must be finite and at least 0.001");
    scene.watchers.push_back({even_senses(1), Eye<vec2>{}});
    CHECK(safety_at(scene, vec2(8, 0)).fault == "watcher 1: bad eye_facing");
    scene.watchers[1].track = {{0, eye_2d}, {1e9f, eye_2d}};
    CHECK(safety_at(scene, vec2(8, 0)).fault == "a track may take at most 600 s");
}
