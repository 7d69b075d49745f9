#include "support/crowd.hpp"

#include <deque>

namespace {

/// Plans and resolves a frame without answering, and returns its tickets.
std::vector<Ticket> unanswered_frame(Standoff& scene) {
    std::vector<Ticket> tickets;
    for (const RayRequest<vec2>& request : scene.crowd.plan(Standoff::dt)) tickets.push_back(request.ticket);
    scene.crowd.resolve();
    return tickets;
}

}  // namespace

TEST_CASE("rays carry ids, and answers count once, in any order", "[crowd]") {
    Standoff scene;
    scene.target().points = {{{0, 1}, 1}, {{0, 0}, 3}};
    scene.crowd.make_noise({{0, 4}, 10});
    const auto rays = scene.crowd.plan(1);
    REQUIRE(rays.size() == 3);
    CHECK((rays[0].ray.observer == 1 && rays[0].ray.target == 7 && rays[0].ray.to == vec2(10, 1)));
    CHECK((rays[2].ray.sense == Sense::hearing && rays[2].ray.observer == 1 && rays[2].ray.target == no_id));

    CHECK(scene.crowd.answer(rays[2].ticket, true));
    CHECK(scene.crowd.answer(rays[1].ticket, not_a_number()));
    CHECK(scene.crowd.answer(rays[0].ticket, 0.0));
    CHECK_FALSE(scene.crowd.answer(rays[1].ticket, false));
    for (const Ticket unknown : {Ticket{0}, rays[1].ticket + 1, rays[2].ticket + 64, ~Ticket{0}}) {
        CHECK_FALSE(scene.crowd.answer(unknown, false));
    }
    scene.crowd.resolve();
    CHECK_THAT(scene.awareness().threat.level, about(0.25 / 5));
    CHECK(scene.crowd.awareness(scene.guard).memory.position == vec2(0, 4));
}

TEST_CASE("the last known position is where the target stood when the answered ray was issued", "[crowd]") {
    Standoff scene(steady_senses(), {});
    scene.target().velocity = {0, 3};
    const Ticket ticket = unanswered_frame(scene).at(0);
    scene.target().position = {10, 1};
    CHECK(unanswered_frame(scene).empty());
    CHECK(scene.awareness().threat.level == 0);

    scene.crowd.answer(ticket, false);
    CHECK(scene.run(1) == "sight_gained");
    const Memory<vec2> memory = scene.awareness().memory;
    CHECK(
        (memory.position == vec2(10, 0) && memory.velocity == vec2(0, 3) && memory.age == 2 * Standoff::dt));
}

TEST_CASE("an answer is ignored if the pair has teleported, gone or stopped mattering since", "[crowd]") {
    Standoff scene(steady_senses(0.001f));
    scene.cover = 1;
    const Ticket ticket = unanswered_frame(scene).at(0);
    SECTION("no longer watched") { scene.crowd.set_teams(scene.thief, 0); }
    SECTION("knocked out") { scene.crowd.apply(scene.guard, KnockOut{}); }
    SECTION("the target teleported") { scene.target().position = {25, 5}; }
    SECTION("the observer teleported") { scene.observer().eye.position = {-15, 0}; }
    SECTION("its slot was reused") {
        scene.crowd.remove(scene.thief);
        scene.thief = scene.crowd.add_target({{10, 0}, 8});
    }
    scene.crowd.answer(ticket, false);
    CHECK(scene.run(10).empty());
}

TEST_CASE("a bad time step starts no frame, but still delivers events", "[crowd]") {
    Standoff scene;
    scene.crowd.apply(scene.guard, scene.thief, reveal(vec2(1, 1), 7));
    const float dt = GENERATE(0.f, -1.f, not_a_number(), infinite());
    CHECK(words(scene.crowd.update(open_air, dt)) == "became_suspicious detected");
    CHECK(scene.crowd.update(open_air, dt).empty());
    CHECK((scene.crowd.last_rays().empty() && scene.awareness().memory.age == 0));
}

TEST_CASE("a frame that was never resolved loses nothing", "[crowd]") {
    Standoff scene;
    scene.crowd.answer(scene.crowd.plan(1)[0].ticket, false);
    CHECK(scene.run(1) == "sight_gained");
    CHECK_THAT(scene.awareness().threat.level, about((1 + Standoff::dt) / 5));
}

TEST_CASE("a target or a noise at the eye needs no ray", "[crowd]") {
    Standoff scene;
    scene.target().position = {0, 0};
    scene.crowd.make_noise({{0, 0}, 1});
    CHECK(scene.run(1) == "became_suspicious heard sight_gained");
    CHECK(scene.rays == 0);
}

TEST_CASE("a late answer counts in the frame that it arrives", "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.run(1);
    std::vector<Ticket> tickets;
    for (int frame = 0; frame < 20 && tickets.empty(); ++frame) tickets = unanswered_frame(scene);
    scene.crowd.answer(tickets.at(0), true);
    scene.cover = 1;
    CHECK(scene.run(1) == "sight_lost completely_lost");
}

TEST_CASE("a move between a plan and its resolve belongs to the next frame", "[crowd]") {
    Standoff scene(steady_senses(1));
    scene.run(63);
    scene.crowd.answer(scene.crowd.plan(Standoff::dt)[0].ticket, false);
    scene.target().position.x = GENERATE(-500.f, not_a_number());
    CHECK(words(scene.crowd.resolve()) == "detected");
    CHECK(scene.crowd.lead(scene.guard).position == vec2(10, 0));
    CHECK(scene.run(1) == "sight_lost");
}

TEST_CASE("a ray is lost after max_wait_seconds: its target counts as unseen, and it is asked for again",
          "[crowd]") {
    Standoff scene(steady_senses(100));
    scene.run(1);
    const Ticket lost = unanswered_frame(scene).at(0);
    for (int frame = 0; frame <= 64; ++frame) REQUIRE(unanswered_frame(scene).empty());
    CHECK(scene.awareness().threat.seen);
    const Ticket again = unanswered_frame(scene).at(0);
    CHECK_FALSE(scene.awareness().threat.seen);
    CHECK_FALSE(scene.crowd.answer(lost, false));
    CHECK(scene.crowd.answer(again, false));
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("a sound is heard as old as it is, or not at all after max_wait_seconds", "[crowd]") {
    Standoff scene;
    scene.crowd.remove(scene.thief);
    scene.crowd.make_noise({{0, 4}, 10});
    const Ticket ticket = unanswered_frame(scene).at(0);
    const int frames = GENERATE(64, 65);
    for (int frame = 0; frame < frames; ++frame) REQUIRE(unanswered_frame(scene).empty());
    CHECK(scene.crowd.answer(ticket, false) == (frames == 64));
    scene.run(1);
    CHECK(scene.crowd.awareness(scene.guard).memory.age == (frames == 64 ? 66 * Standoff::dt : 0));
}

TEST_CASE("late answers delay a detection by their latency, at any frame rate and on any vehicle",
          "[crowd]") {
    const auto [rate, latency] = GENERATE(std::pair(60, 0.02), std::pair(240, 0.04), std::pair(500, 0.02));
    const float speed = GENERATE(0.f, 300.f);
    const float dt = 1 / static_cast<float>(rate);
    Standoff scene(steady_senses(1), {});
    std::deque<std::pair<double, Ticket>> out;
    double now = 0;
    while (now < 5 && scene.awareness().alert != Alert::detected) {
        scene.observer().eye.position.x += speed * dt;
        scene.target().position = scene.observer().eye.position + vec2(3, 0);
        for (; !out.empty() && out.front().first <= now; out.pop_front())
            scene.crowd.answer(out.front().second, false);
        for (const auto& request : scene.crowd.plan(dt)) out.emplace_back(now + latency, request.ticket);
        scene.crowd.resolve();
        now += double{dt};
    }
    CHECK((now >= 1 && now <= 1 + 2 * (latency + double{dt})));
}

TEST_CASE("with answers a frame late, a fight still has a ray in every frame", "[crowd]") {
    Standoff scene(steady_senses(0.01f), {});
    scene.run(1);
    scene.crowd.apply(scene.guard, scene.thief, Progress::finished);
    for (int frame = 0; frame < 10; ++frame) {
        const Ticket ticket = unanswered_frame(scene).at(0);
        CHECK(scene.crowd.lead(scene.guard).visible == (frame <= 5));
        scene.crowd.answer(ticket, frame >= 5);
    }
}
