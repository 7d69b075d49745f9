#include "support/test.hpp"

#include <wary/draw.hpp>

#include "support/squad.hpp"

namespace {

/// All that `draw` gave for one observer, and the noises.
struct Drawing {
    std::string order;
    std::vector<vec2> view;
    Alert alert = Alert::unaware;
    float level = 0;
    Lead<vec2> lead;
    std::vector<vec2> memories;
    std::vector<vec2> route;
    std::size_t next = 0;
    std::vector<std::pair<Noise<vec2>, bool>> noises;

    explicit Drawing(const Squad& squad, Id who = 0) {
        const BoxQuery<vec2> walls(squad.walls);
        Pen<vec2> pen;
        pen.cast = [&](const Ray<vec2>& ray) { return walls.cast(ray); };
        pen.view = [&](ObserverHandle, Span<const vec2> outline, Alert gravest) {
            add_word(order, "view");
            view.assign(outline.begin(), outline.end());
            alert = gravest;
        };
        pen.meter = [&](ObserverHandle, const vec2&, float fullest, Alert) {
            add_word(order, "meter");
            level = fullest;
        };
        pen.lead = [&](ObserverHandle, const vec2&, const Lead<vec2>& chosen) {
            add_word(order, "lead");
            lead = chosen;
        };
        pen.memory = [&](ObserverHandle, const Memory<vec2>& memory, Alert) {
            add_word(order, "memory");
            memories.push_back(memory.position);
        };
        pen.route = [&](ObserverHandle, Span<const Waypoint<vec2>> waypoints, std::size_t coming) {
            add_word(order, "route");
            for (const Waypoint<vec2>& waypoint : waypoints) route.push_back(waypoint.position);
            next = coming;
        };
        draw(squad.crowd, squad.members[who], pen);

        Pen<vec2> for_noises;
        for_noises.noise = [&](const Noise<vec2>& noise, bool is_shout) {
            noises.emplace_back(noise, is_shout);
        };
        draw(squad.crowd, for_noises);
    }

    /// Counts the edges that a line from the point toward +X crosses.
    [[nodiscard]] bool covers(vec2 point) const {
        bool is_inside = false;
        for (std::size_t i = 0; i < view.size(); ++i) {
            const vec2 a = view[i];
            const vec2 b = view[(i + 1) % view.size()];
            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
                is_inside = !is_inside;
        }
        return is_inside;
    }

    [[nodiscard]] bool is_near_edge(vec2 point) const {
        for (int angle = 0; angle < 360; angle += 45) {
            if (covers(point + 0.05f * vec2(heading(angle))) != covers(point)) return true;
        }
        return false;
    }
};

}  // namespace

TEST_CASE("a thief is seen just where the view is drawn, with its walls and margins", "[crowd]") {
    Random random(GENERATE(1U, 2U, 3U, 4U));
    const bool starts_in_sight = GENERATE(false, true);
    Squad squad;
    squad.profile.senses.vision.range_margin = 3;
    squad.profile.senses.vision.angle_margin = degrees(15);
    squad.crowd.set_guard_profile(0, squad.profile);
    squad.crowd.set_profile(no_waiting());
    for (const Box<vec2>& wall : random_walls(random, 6, 12))
        squad.walls.push_back({wall.low + vec2(14, 0), wall.high + vec2(14, 0)});
    squad.add_guard({0, 0}, {1, 0});
    if (starts_in_sight) squad.thief_position() = {1, 0};
    squad.frame();

    const Drawing drawing(squad);
    int inside = 0;
    for (int i = 0; i < 300; ++i) {
        const vec2 place = random.point<vec2>(16) + vec2(8, 0);
        if (drawing.is_near_edge(place)) continue;
        Crowd<vec2> crowd = squad.crowd;
        crowd.find(squad.thief)->position = place;
        crowd.update(BoxQuery<vec2>(squad.walls), Squad::dt);
        CAPTURE(place);
        CHECK(crowd.awareness(squad.members[0], squad.thief).threat.seen == drawing.covers(place));
        inside += drawing.covers(place) ? 1 : 0;
    }
    CHECK(inside > 10);
}

TEST_CASE("a camera's view is drawn where it has turned", "[crowd]") {
    Squad squad;
    squad.add_camera({0, 0}, {1, 0});
    squad.run(1);
    const Drawing drawing(squad);
    CHECK(drawing.covers(14.f * vec2(heading(49))));
    CHECK_FALSE(drawing.covers(14.f * vec2(heading(9))));
}

TEST_CASE("an observer who cannot see has no view", "[crowd]") {
    Squad squad;
    const ObserverHandle guard = squad.add_guard({0, 0}, {1, 0});
    REQUIRE(Drawing(squad).order == "view");
    SECTION("knocked out") { squad.crowd.apply(guard, KnockOut{}); }
    SECTION("dead") { squad.crowd.apply(guard, Signal::death); }
    SECTION("turned off") { squad.crowd.find(guard)->enabled = false; }
    SECTION("blinded") { squad.eye(0).sensitivity = 0; }
    SECTION("with a tuning that the crowd lacks") { squad.crowd.find(guard)->tuning = 9; }
    SECTION("removed") { squad.crowd.remove(guard); }
    squad.run(0.2f);
    CHECK(Drawing(squad).order.empty());
}

TEST_CASE("the route, meter, lead and memories are drawn as the guard has them", "[crowd]") {
    Squad squad;
    const ObserverHandle guard = squad.add_guard({0, 0}, {1, 0});
    squad.crowd.set_route(guard, std::vector<Waypoint<vec2>>{{{0, 0}}, {{9, 0}}});
    squad.run(0.2f);
    CHECK(Drawing(squad).order == "route view");
    CHECK(Drawing(squad).route == std::vector<vec2>{{0, 0}, {9, 0}});
    CHECK(Drawing(squad).next == 1);

    // The meter moves in every frame, although the pair does not look in each.
    squad.thief_position() = {15, 0};
    squad.run_until(1, [&] { return squad.awareness(0).threat.seen; });
    const double first = double{Drawing(squad).level};
    squad.frame();
    CHECK_THAT(Drawing(squad).level, about(first + 2.0 / 60));

    squad.run_to(0, Alert::detected);
    CHECK(Drawing(squad).order == "route view lead meter");
    CHECK(Drawing(squad).alert == Alert::detected);

    squad.thief_position() = {0, 900};
    squad.crowd.make_noise({{0, -3}, 10});
    squad.run(1);
    const Drawing drawing(squad);
    CHECK(drawing.order == "route view memory memory lead meter");
    CHECK(drawing.alert == Alert::searching);
    CHECK(drawing.memories == std::vector<vec2>{{15, 0}, {0, -3}});
    CHECK(drawing.lead.position == squad.melee(0).goal);
}

TEST_CASE("a guard who is held in a takedown is drawn with no lead", "[crowd]") {
    Squad squad;
    squad.thief_position() = {5, 0};
    squad.crowd.apply(squad.add_guard({0, 0}, {1, 0}), Signal::abort);
    squad.run(1);
    CHECK(Drawing(squad).order == "view meter");
}

TEST_CASE("a noise and a shout are drawn in the frame in which they spread", "[crowd]") {
    Squad squad;
    squad.speed = 0;
    squad.add_guard({0, 0}, {1, 0});
    squad.crowd.make_noise({{50, 0}, 6});
    CHECK(Drawing(squad).noises.empty());
    squad.frame();
    CHECK(Drawing(squad).noises == std::vector{std::pair(Noise<vec2>{{50, 0}, 6}, false)});
    squad.frame();
    CHECK(Drawing(squad).noises.empty());

    squad.thief_position() = {5, 0};
    squad.run_to(0, Alert::detected);
    squad.frame();
    CHECK(Drawing(squad).noises == std::vector{std::pair(Noise<vec2>{{0, 0}, 20, 1, 0}, true)});
}

TEST_CASE("draw visits every observer, and with no cast a view is whole", "[crowd]") {
    Squad squad;
    for (int i = 0; i < 3; ++i) squad.add_camera({i, 0}, {1, 0});
    squad.crowd.remove(squad.members[1]);
    std::vector<ObserverHandle> drawn;
    Pen<vec2> pen;
    pen.view = [&](ObserverHandle observer, Span<const vec2> outline, Alert) {
        drawn.push_back(observer);
        for (std::size_t i = 1; i < outline.size(); ++i)
            CHECK_THAT(glm::distance(outline[0], outline[i]), about(15, 1e-4));
    };
    draw(squad.crowd, pen);
    CHECK(drawn == std::vector{squad.members[0], squad.members[2]});
}

TEST_CASE("a 3D guard with no up is drawn in the plane that it walks in", "[crowd]") {
    Crowd<vec3> crowd(Senses{Cone{degrees(45), 10}});
    crowd.add_guard({{{0, 2, 0}, {0, 0, 1}}});
    Pen<vec3> pen;
    std::vector<vec3> view;
    pen.view = [&](ObserverHandle, Span<const vec3> outline, Alert) {
        view.assign(outline.begin(), outline.end());
    };
    draw(crowd, pen);
    REQUIRE(view.size() > 3);
    CHECK_THAT(std::abs(view.back().x), about(10 * std::sqrt(0.5), 1e-4));
    CHECK(std::all_of(view.begin(), view.end(), [](vec3 point) { return point.y == 2; }));
}
