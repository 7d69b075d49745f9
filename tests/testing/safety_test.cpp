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
    CHECK(safety_at(scene, vec2(8, 0), {2.52f}) == never);
    CHECK(safety_at(scene, vec2(-8, 0)) == never);
    CHECK(safety_at(scene, vec2(-8, 0)).why.verdict == Verdict::out_of_view);

    scene.watchers.push_back({even_senses(1.25f), eye_2d});
    scene.watchers.push_back({even_senses(1.26f), eye_2d});
    CHECK(told(safety_at(scene, vec2(8, 0))) ==
          "1.25 s (watcher 1, level 1: seen at distance 8 in zone 0, 0.8 a second)");
}

TEST_CASE("glimpses add up from the worst starting moment", "[testing]") {
    // Of each 4 s he looks for the third, which adds half a meter. The other three drain 0.3 of one.
    const Eye<vec2> away{{0, 0}, {-1, 0}};
    Scene<vec2> scene{
        {{even_senses(2), {{0, away}, {2, away}, {2, eye_2d}, {3, eye_2d}, {3, away}, {4, away}}}}};
    scene.watchers[0].senses.awareness.threat.drain_seconds = 10;
    const Moment moment = safety_at(scene, vec2(8, 0));
    // The meter stands at 0.6 as the fourth look begins. To arrive 0.2 s into the first is as good as any.
    CHECK(moment == roughly(3 * 4 + 0.8, 1e-3));
    CHECK(moment.start_seconds > 1.99);
    CHECK(moment.start_seconds < 2.21);

    scene.watchers[0].senses.awareness.threat.drain_seconds = 5;
    CHECK(told(safety_at(scene, vec2(8, 0))) ==
          "never (nearest miss: watcher 0 from 2 s on its track, level 0.5: seen at distance 8 in zone 0, "
          "0.5 a second)");
}

TEST_CASE("no step is long enough for a camera to pass over a target", "[testing]") {
    const Scene<vec2> scene{{{even_senses(0.001f, 0.5f), eye_2d, CameraProfile{degrees(90), 0.5f, 0}}}};
    for (int angle = -85; angle < 90; angle += 17) CHECK(safety_at(scene, vec2(heading(angle))) < 0.1);
}

TEMPLATE_TEST_CASE("a safety map is the least of the trials from every start", "[testing]", vec2, dvec3) {
    const Scene<TestType> scene = guarded_yard<TestType>();
    const MapGrid<TestType> grid{TestType(vec3(-7, -7, 0.5f)), TestType(vec3(14, 0, 0)),
                                 TestType(vec3(0, 14, 0)), 5, 4};
    const auto thief_at = [](const TestType& point) {
        Target<TestType> thief(point);
        thief.light = point.y < 0 ? 0.7f : 1;
        return thief;
    };
    const float step = 0.25f;
    SafetyMap<TestType> map(scene, grid, thief_at, {8, step});
    REQUIRE(map.compute());

    int safe = 0;
    int over_a_loop = 0;
    for (std::size_t cell = 0; cell < 20; ++cell) {
        std::optional<double> least;
        for (int start = 0; start < 12; ++start) {
            const Moment moment =
                run_trial(scene, thief_at(grid.point(cell % 5, cell / 5)), {8, {}, step, start * 0.25})
                    .first(Alert::detected);
            if (moment < least.value_or(99)) least = moment.seconds;
        }
        CAPTURE(cell);
        if (least) {
            CHECK(map.at(cell % 5, cell / 5) == between(*least - 0.25, *least));
        } else {
            CHECK(map.at(cell % 5, cell / 5) == never);
        }
        safe += least ? 0 : 1;
        over_a_loop += least > 3 ? 1 : 0;
    }
    CHECK(safe >= 3);
    CHECK(over_a_loop >= 3);
}

TEST_CASE("a map computed in slices is the same map", "[testing]") {
    const Scene<vec2> scene = guarded_yard<vec2>();
    SafetyMap<vec2> map(scene, {{-6, -2}, {6, 0}, {0, 8}, 3, 2});
    CHECK(map.grid().point(2, 1) == vec2(-1, 4));
    CHECK_FALSE(map.compute(4));
    CHECK(map.computed() == 4);
    CHECK(map.at(0, 1).fault.empty());
    CHECK(told(map.at(1, 1)) == "no answer (the cell is not computed yet)");
    CHECK(told(map.at(3, 0)) == "no answer (the cell is off the grid)");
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
          "step_seconds must be finite and above 0");
    scene.watchers.push_back({even_senses(1), Eye<vec2>{}});
    CHECK(safety_at(scene, vec2(8, 0)).fault == "watcher 1: bad eye_facing");
    scene.watchers[1].track = {{0, eye_2d}, {1e9f, eye_2d}};
    CHECK(safety_at(scene, vec2(8, 0)).fault == "it would take more than a million steps");
}
