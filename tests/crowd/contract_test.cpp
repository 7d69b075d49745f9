// Only rays wait: what that means for fast targets, walls, and the last known position.

#include "support/crowd.hpp"

TEST_CASE("a target that runs past at 30 a second is detected on the plain loop's frame", "[crowd]") {
    const Senses senses{Cone{degrees(45), 30}};
    Random random(21);
    int detections = 0;
    for (int run = 0; run < 40; ++run) {
        Standoff scene(senses);
        scene.target().position = {random.between(20, 35), random.between(-1, 1)};
        Awareness<vec2> plain;
        for (int frame = 0; frame < 90; ++frame) {
            scene.target().position.x -= 30 * Standoff::dt;
            const auto step =
                perceive(plain, senses, scene.observer().eye, scene.target(), open_air, Standoff::dt);
            plain = step.state;
            detections += step.events.detected ? 1 : 0;
            REQUIRE(scene.run(1) == words(step.events));
        }
    }
    CHECK(detections > 10);
}

TEST_CASE("a sweeping camera sees still targets as the plain loop does", "[crowd]") {
    const Senses senses{Cone{degrees(20), 30}};
    Crowd<vec2> crowd(senses);
    const ObserverHandle lens = crowd.add_observer({});
    Random random(22);
    std::vector<std::pair<TargetHandle, Awareness<vec2>>> targets(20);
    for (auto& target : targets) target.first = crowd.add_target(vec2(5, 0) + random.point<vec2>(12));
    Camera camera;
    int detections = 0;
    for (int frame = 0; frame < 900; ++frame) {
        camera = advance(camera, {}, 0.05f).state;
        const Eye<vec2> eye = crowd.find(lens)->eye = camera_eye(camera, eye_2d);
        crowd.update(open_air, 0.05f);
        for (auto& [handle, plain] : targets) {
            const auto step = perceive(plain, senses, eye, *crowd.find(handle), open_air, 0.05f);
            plain = step.state;
            detections += step.events.detected ? 1 : 0;
            REQUIRE(crowd.awareness(lens, handle).threat.level == plain.threat.level);
        }
    }
    CHECK(detections > 3);
}

TEST_CASE("no blow lands on a target that has stepped back out of reach", "[crowd]") {
    MeleeProfile profile;
    profile.weapon.range = 2;
    const float speed = GENERATE(0.f, 10.f);
    int blows = 0;
    for (int start = 0; start < 24; ++start) {
        Standoff scene(steady_senses(0.01f));
        scene.target().position = {1.5f, 0};
        Melee<vec2> melee;
        int frames_attacking = 0;
        for (int frame = 0; frame < 160; ++frame) {
            if (melee.phase == Phase::attack) ++frames_attacking;
            if (frames_attacking > start) scene.target().position.x += speed * Standoff::dt;
            scene.run(1);
            const auto step = advance(melee, profile, scene.crowd.lead(scene.guard, melee), {}, Standoff::dt);
            melee = step.state;
            if (melee.hitbox_on && melee.in_reach) {
                ++blows;
                REQUIRE(scene.target().position.x <= 2);
            }
        }
    }
    CHECK(blows > 0);
}

TEST_CASE("flickering light and swinging limbs cost no rays of their own", "[crowd]") {
    Standoff scene(steady_senses(20));
    scene.cover = GENERATE(0.f, 1.f);
    int rays = 0;
    for (int frame = 0; frame < 640; ++frame) {
        const float swing = 0.3f * std::sin(static_cast<float>(frame) / 10);
        scene.target().light = frame % 2 == 0 ? 0.9f : 1.1f;
        scene.target().points = {{{swing / 3, 0}}, {{swing, 0.25f}}, {{-swing, -0.25f}}};
        scene.run(1);
        rays += scene.rays;
    }
    CHECK(3 * 640 / rays >= 20);
}

TEST_CASE("a target that leans out of cover is noticed within the age, and sooner when near", "[crowd]") {
    const float distance = GENERATE(28.f, 3.f);
    const std::size_t leaning = GENERATE(0U, 1U, 2U);
    const auto wall = [](vec2, vec2 to) { return to.y < 0.5f; };
    int slowest = 0;
    for (int start = 1; start < 50; ++start) {
        Standoff scene({Cone{degrees(45), 30}});
        scene.target().position = {distance, 0};
        scene.target().points = {{{0, 0}}, {{0.3f, 0}}, {{-0.3f, 0}}};
        for (int frame = 0; frame < start; ++frame) scene.crowd.update(wall, Standoff::dt);
        scene.target().points[leaning].offset.y = 0.9f;
        int frames = 0;
        for (; frames < 100 && !scene.awareness().threat.seen; ++frames) {
            scene.crowd.update(wall, Standoff::dt);
        }
        slowest = std::max(slowest, frames);
    }
    CHECK(slowest <= (distance > 10 ? 16 : 2));  // at 3 the meter fills by the tolerance in two frames
}

TEST_CASE("an even body gets one ray, at its points in turn, and the rest only if that one disagrees",
          "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.target().points = {{{0, 1}}, {{0, 0}}, {{0, -1}}};
    std::vector<float> cast;
    const auto run = [&](int frames) {
        cast.clear();
        for (int frame = 0; frame < frames; ++frame) {
            scene.crowd.update(
                [&](vec2, vec2 to) {
                    cast.push_back(to.y);
                    return scene.cover;
                },
                Standoff::dt);
        }
        return cast;
    };
    CHECK(run(1) == std::vector<float>{1, 0, -1});
    CHECK(run(48) == std::vector<float>{1, 0, -1});
    scene.cover = 1;
    CHECK(run(16) == std::vector<float>{1});
    CHECK(run(1) == std::vector<float>{0, -1});
    CHECK_FALSE(scene.awareness().threat.seen);
}

TEST_CASE("a change of cover counts from halfway since the last ray", "[crowd]") {
    Standoff scene(steady_senses(10));
    scene.cover = 1;
    scene.run(1);
    scene.cover = 0;
    CHECK(scene.run(16) == "sight_gained");
    CHECK_THAT(scene.awareness().threat.level, about((15.0 / 2 + 1) / 640));
    scene.run(160);
    scene.cover = 1;
    CHECK(scene.run(16) == "sight_lost");
    CHECK_THAT(scene.awareness().threat.level, about((8.5 + 160 + 7.5) / 640 - 8.5 / 320));
}

TEST_CASE("a full meter gained nothing behind the wall, so it gives nothing back", "[crowd]") {
    Standoff scene(steady_senses(0.01f));
    scene.run(1);
    scene.cover = 1;
    CHECK(scene.run(16) == "sight_lost");
    CHECK_THAT(scene.awareness().threat.level, about(1 - (15.0 / 2 + 1) / 320));
}

TEST_CASE("nobody learns where a target went behind a wall", "[crowd]") {
    Standoff scene(steady_senses(0.01f));
    const bool leaves_the_cone = GENERATE(false, true);
    const auto wall = [](vec2, vec2 to) { return to.y > 0.5f; };
    scene.crowd.update(wall, Standoff::dt);
    for (const float y : {0.4f, 1.f, 2.f}) {
        scene.target().position.y = y;
        scene.crowd.update(wall, Standoff::dt);
        CHECK(scene.crowd.lead(scene.guard).position == vec2(10, y));
        CHECK(report_of(scene.awareness()).position == vec2(10, 0));
    }
    if (leaves_the_cone) scene.observer().eye.facing = {-1, 0};
    while (scene.crowd.lead(scene.guard).visible) scene.crowd.update(wall, Standoff::dt);
    CHECK(scene.crowd.lead(scene.guard).position == vec2(10, 0));
    CHECK(scene.crowd.lead(scene.guard).age == (leaves_the_cone ? 4 : 16) * Standoff::dt);
}

TEST_CASE("among walls, each detection has a clear ray of its own frame", "[crowd]") {
    CrowdProfile profile = GENERATE(CrowdProfile{}, CrowdProfile::frugal());
    profile.ray_budget = GENERATE(0U, 6U);
    Senses senses = steady_senses(0.7f);
    senses.awareness.reacquire_share = profile.ray_budget == 0 ? 0 : 0.2f;
    Crowd<vec2> crowd(senses, profile);
    Random random(23);
    const std::vector<Box<vec2>> boxes = random_walls(random, 25, 50);
    std::vector<TargetHandle> targets(8);
    for (Id id = 0; id < 12; ++id) {
        crowd.add_observer({{random.point<vec2>(50), random.point<vec2>(1), {0, 0}, id}});
    }
    for (Id id = 0; id < targets.size(); ++id) {
        Target<vec2> target{random.point<vec2>(50), 100 + id};
        target.points = {{{0, 0.3f}}, {{0, -0.3f}}};
        targets[static_cast<std::size_t>(id)] = crowd.add_target(target);
    }
    int detections = 0;
    for (int frame = 0; frame < 1500; ++frame) {
        for (const TargetHandle handle : targets) {
            Target<vec2>& target = *crowd.find(handle);
            if (random.one_in(40)) target.velocity = (random.point<vec2>(50) - target.position) * 0.005f;
            target.position += target.velocity;
        }
        std::vector<Id> clear;
        const auto query = [&](const Ray<vec2>& ray) {
            const float occlusion = BoxQuery<vec2>(boxes)(ray);
            if (occlusion < 1) clear.push_back(ray.observer * 1000 + ray.target);
            return occlusion;
        };
        for (const CrowdEvent& event : crowd.update(query, 0.03f)) {
            if (!event.events.detected && !event.events.reacquired) continue;
            ++detections;
            REQUIRE(std::count(clear.begin(), clear.end(), event.observer_id * 1000 + event.target_id) > 0);
        }
    }
    CHECK(detections > 30);
}

TEST_CASE("on a train, with answers four frames late, detection takes as long as when still", "[crowd]") {
    const auto frames_to_detect = [](float speed) {
        Senses senses = steady_senses(1);
        senses.vision.zones[0].cone.range = 6;
        Standoff scene(senses);
        std::array<std::vector<Ticket>, 4> late;
        std::size_t frame = 0;
        for (; frame < 500 && scene.awareness().alert != Alert::detected; ++frame) {
            scene.observer().eye.position.x += speed * Standoff::dt;
            scene.target().position = scene.observer().eye.position + vec2(3, 0);
            for (const Ticket ticket : std::exchange(late[frame % 4], {})) scene.crowd.answer(ticket, false);
            for (const auto& request : scene.crowd.plan(Standoff::dt)) {
                late[frame % 4].push_back(request.ticket);
            }
            scene.crowd.resolve();
        }
        return frame;
    };
    for (const float speed : {0.f, 30.f, 300.f}) {
        const std::size_t frames = frames_to_detect(speed);
        CHECK(
            (frames >= 4 + 64 && frames <= 4 + 64 + 4));  // the first answer, the meter, and the last answer
    }
}

TEST_CASE("a new profile applies at the next update", "[crowd]") {
    Standoff scene(steady_senses(100), CrowdProfile{1, 100});
    scene.cover = GENERATE(0.f, 1.f);
    scene.run(5);
    scene.crowd.set_profile({1, 0});
    scene.run(3);
    CHECK(scene.rays == 3);
}

TEST_CASE("a frugal crowd is at most a turn late, and a sweeping eye never waits", "[crowd]") {
    const CrowdProfile frugal = CrowdProfile::frugal();
    const auto turn = static_cast<int>(std::ceil(frugal.notice_seconds / Standoff::dt));
    int slowest = 0;
    for (int start = 1; start < 20; ++start) {
        Standoff scene(steady_senses(1), frugal);
        for (int i = 0; i < 99; ++i) scene.crowd.add_observer({{{500, 0}, {1, 0}}});
        const bool sweeps = start % 5 == 0;
        scene.observer().eye.sweep.high = degrees(sweeps ? 1 : 0);
        scene.target().position = {-10, 0};
        scene.run(start);
        scene.target().position = {10, 0};
        int frames = 1;
        while (frames < 100 && scene.run(1).empty()) ++frames;
        CHECK(frames <= (sweeps ? 1 : turn));
        slowest = std::max(slowest, frames);
        for (; frames < 100 && scene.awareness().alert != Alert::detected; ++frames) scene.run(1);
        CHECK(std::abs(frames - 64) <= turn / 2 + 1);
        scene.target().light = 0;
        CHECK(scene.run(turn) == "sight_lost");
    }
    CHECK(slowest > turn / 2);
}

TEST_CASE("a searcher who has yet to recognise a target keeps no place behind a wall", "[crowd]") {
    Senses senses = steady_senses(100);
    senses.awareness.reacquire_share = 0.3f;
    senses.awareness.report = {0, 0};  // or the order would fill his second meter too
    Standoff scene(senses);
    scene.cover = GENERATE(0.f, 1.f);
    scene.crowd.update(open_air, Standoff::dt);
    scene.target().position.y = 2;
    scene.run(1);
    scene.crowd.apply(scene.guard, scene.thief, search_order(vec2(25, 5)));
    scene.run(20);
    CHECK_FALSE(scene.awareness().threat.seen);
    CHECK(scene.awareness().memory.position == vec2(10, scene.cover == 0 ? 2 : 0));
}

TEST_CASE("a noise and a sighting that together fill the meter detect in that frame", "[crowd]") {
    Senses senses = steady_senses(1);
    senses.awareness.noise = {1, 0.99f};
    Standoff scene(senses);
    scene.run(2);
    scene.crowd.make_noise({{10, 0}, 100, 2}, scene.thief);
    CHECK(scene.run(1) == "became_suspicious detected");
}

TEST_CASE("a noise at the ear is heard in its place among the others", "[crowd]") {
    Standoff scene;
    scene.crowd.make_noise({{3, 0}, 20, 1, no_id, 1});
    scene.crowd.make_noise({{0, 0}, 20, 1, no_id, 2});
    CHECK(scene.crowd.update(open_air, Standoff::dt)[0].events.kind == 1);
}

TEST_CASE("a detected target who becomes evidence is discovered only by a clear ray", "[crowd]") {
    Senses senses = steady_senses(0.01f);
    Standoff scene(senses);
    const bool by_tuning = GENERATE(false, true);
    scene.target().kind = by_tuning ? 1 : 0;
    scene.run(2);
    senses.awareness.kinds = {{1, 0, Role::evidence}};
    scene.crowd.set_senses(0, senses);
    scene.target().kind = 1;
    scene.cover = GENERATE(0.f, 1.f);
    CHECK(scene.run(1) == (scene.cover == 0 ? "gave_up discovered" : "sight_lost"));
}
