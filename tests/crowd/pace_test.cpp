// How late a crowd may be, and which rays that takes.

#include "support/crowd.hpp"

namespace {

/// The most frames, over many timings, from a change to the first frame in which `has_noticed` holds.
template <class Prepare, class Change, class Noticed>
int slowest_notice(const CrowdProfile& profile, Prepare&& prepare, Change&& change, Noticed&& has_noticed) {
    int slowest = 0;
    for (int start = 40; start < 80; ++start) {
        Standoff scene(steady_senses(100), profile);
        for (int i = 0; i < 20; ++i) scene.crowd.add_observer({{{500, 0}, {1, 0}}});
        prepare(scene);
        scene.run(start);
        change(scene);
        int frames = 0;
        for (; frames < 200 && !has_noticed(scene); ++frames) scene.run(1);
        slowest = std::max(slowest, frames);
    }
    return slowest;
}

int frames_in(float seconds) { return static_cast<int>(std::ceil(seconds / Standoff::dt)); }
bool is_seen(const Standoff& scene) { return scene.awareness().threat.seen; }
bool is_unseen(const Standoff& scene) { return !is_seen(scene); }
void as_it_is(Standoff& /*scene*/) {}

}  // namespace

TEST_CASE("a change of view, light, team or tuning is noticed within notice_seconds", "[crowd]") {
    const CrowdProfile profile = GENERATE(CrowdProfile{}, CrowdProfile::frugal());
    using Change = void (*)(Standoff&, bool hides);
    const Change change = GENERATE(
        Change{[](Standoff& scene, bool hides) { scene.target().position.x = hides ? -10 : 10; }},
        Change{[](Standoff& scene, bool hides) { scene.observer().eye.facing.y = hides ? 2 : 0; }},
        Change{[](Standoff& scene, bool hides) { scene.target().light = hides ? 0 : 1; }},
        Change{[](Standoff& scene, bool hides) { scene.observer().enabled = !hides; }},
        Change{[](Standoff& scene, bool hides) { scene.crowd.set_teams(scene.thief, hides ? 0 : 1); }},
        Change{[](Standoff& scene, bool hides) { scene.observer().tuning = hides ? 1 : 0; }});
    const auto hide = [&](Standoff& scene) { change(scene, true); };
    const auto show = [&](Standoff& scene) { change(scene, false); };
    CHECK(slowest_notice(profile, as_it_is, hide, is_unseen) <= frames_in(profile.notice_seconds));
    CHECK(slowest_notice(profile, hide, show, is_seen) == frames_in(profile.notice_seconds));
}

TEST_CASE("a small change of light that hides a target is noticed within notice_seconds too", "[crowd]") {
    const auto dim = [](Standoff& scene) {
        Senses senses = steady_senses(100);
        senses.vision.far_min_exposure = 2.85f;  // It is 0.95 at a third of the range.
        scene.crowd.set_senses(0, senses);
    };
    const auto dimmer = [](Standoff& scene) {
        REQUIRE(is_seen(scene));
        scene.target().light = 0.9f;
    };
    CHECK(slowest_notice({}, dim, dimmer, is_unseen) <= frames_in(0.1f));
}

TEST_CASE("a target that brightens or comes much nearer gets a look at the next turn", "[crowd]") {
    const bool brightens = GENERATE(false, true);
    const auto change = [&](Standoff& scene) {
        (brightens ? scene.target().light : scene.target().position.x) = brightens ? 1.5f : 6;
        scene.rays = 0;
    };
    CHECK(slowest_notice({}, as_it_is, change, [](Standoff& scene) { return scene.rays > 0; }) <=
          frames_in(0.1f));
}

TEST_CASE("a step into or out of cover is noticed within max_age_seconds, and sooner when near", "[crowd]") {
    const CrowdProfile profile = GENERATE(CrowdProfile{}, CrowdProfile::frugal());
    const auto hide = [](Standoff& scene) { scene.cover = 1; };
    const auto show = [](Standoff& scene) { scene.cover = 0; };
    CHECK(slowest_notice(profile, as_it_is, hide, is_unseen) == frames_in(profile.max_age_seconds));
    CHECK(slowest_notice(profile, hide, show, is_seen) == frames_in(profile.max_age_seconds));

    const auto hide_near = [](Standoff& scene) {
        scene.crowd.set_senses(0, steady_senses(0.2f));
        scene.cover = 1;
    };
    CHECK(slowest_notice(profile, hide_near, show, is_seen) == frames_in(profile.tolerance * 0.2f));
}

TEST_CASE("one body point that shows for a second is seen", "[crowd]") {
    const int points = GENERATE(2, 3, 5, 8);
    const float peeking = GENERATE(0.f, 1.f);
    for (int start = 30; start < 110; ++start) {
        Standoff scene(steady_senses(100), {});
        for (int i = 0; i < points; ++i) scene.target().points.push_back({{0, i}});
        for (int frame = 0; frame < start + 64 && !is_seen(scene); ++frame) {
            scene.crowd.update([&](vec2, vec2 to) { return frame < start || to.y != peeking; }, Standoff::dt);
        }
        REQUIRE(is_seen(scene));
    }
}

TEST_CASE("a sweeping camera misses nobody, and fills its meters as the plain loop does", "[crowd]") {
    const Senses senses{Cone{degrees(1), 30}};
    Crowd<vec2> crowd(senses, CrowdProfile::frugal());
    for (int i = 0; i < 40; ++i) crowd.add_observer({{{500, 0}, {1, 0}}});
    const ObserverHandle lens = crowd.add_observer({});
    Random random(22);
    std::vector<std::pair<TargetHandle, Awareness<vec2>>> targets(20);
    for (auto& target : targets) target.first = crowd.add_target(vec2(10, 0) + random.point<vec2>(8));
    Camera camera;
    CameraProfile restless;
    restless.rest_seconds = 0;
    int passes = 0;
    for (int frame = 0; frame < 600; ++frame) {
        camera = advance(camera, restless, 0.05f).state;
        const Eye<vec2> eye = crowd.find(lens)->eye = camera_eye(camera, eye_2d);
        crowd.update(open_air, 0.05f);
        for (auto& [handle, plain] : targets) {
            const auto step = perceive(plain, senses, eye, *crowd.find(handle), open_air, 0.05f);
            plain = step.state;
            passes += step.events.sight_gained ? 1 : 0;
            REQUIRE(crowd.awareness(lens, handle).threat.seen == plain.threat.seen);
            REQUIRE_THAT(crowd.awareness(lens, handle).threat.level, about(plain.threat.level));
        }
    }
    CHECK(passes > 20);
}

TEST_CASE("a slow pair gets a ray at each greatest age, and a quick one for each tolerance", "[crowd]") {
    const auto [seconds, rays] = GENERATE(std::pair(1000.f, 320 / 16), std::pair(1.f, 320 / 8));
    Standoff scene(steady_senses(seconds), {0.125f, 0.25f});
    scene.cover = 1;
    scene.run(1);
    scene.run(320);
    CHECK(scene.rays == rays);
    CHECK(scene.crowd.stats().rays_in_view == 1);

    scene.target().position.x = -10;
    scene.run(8);
    scene.run(100);
    CHECK((scene.rays == 0 && scene.crowd.stats().pairs == 0));
}

TEST_CASE("a full meter needs rays only as fast as it could drain", "[crowd]") {
    Standoff scene(steady_senses(0.1f), {0.1f, 10});
    scene.run(64);
    scene.run(320);
    CHECK(scene.rays == 10);
}

TEST_CASE("an evenly covered body gets one ray at its points in turn, and all if that one disagrees",
          "[crowd]") {
    Standoff scene(steady_senses(1000), {1, 0.25f});
    scene.target().points = {{{0, 1}}, {{0, 0}}, {{0, -1}}};
    float wall_height = -5;
    const auto run = [&](int frames) {
        std::vector<float> cast;
        const auto wall = [&](vec2, vec2 to) { return cast.emplace_back(to.y) < wall_height; };
        for (int frame = 0; frame < frames; ++frame) scene.crowd.update(wall, Standoff::dt);
        return cast;
    };
    CHECK(run(1) == std::vector<float>{1, 0, -1});
    CHECK(run(64) == std::vector<float>{1, 0, -1, 1});
    wall_height = 0.5f;
    CHECK(run(16) == std::vector<float>{0});
    CHECK(run(1) == std::vector<float>{1, 0, -1});
    CHECK(run(16) == std::vector<float>{1, 0, -1});
    CHECK_THAT(scene.crowd.explain(scene.guard, scene.thief).factors.clarity, about(1.0 / 3));
}

TEST_CASE("a flickering light costs no rays, and counts at its mean", "[crowd]") {
    Standoff scene(steady_senses(50), {1, 0.25f});
    int rays = 0;
    for (int frame = 0; frame <= 640; ++frame) {
        scene.target().light = frame % 2 == 0 ? 1.1f : 0.9f;  // Every look falls on a bright frame.
        scene.run(1);
        rays += scene.rays;
    }
    CHECK(rays == 1 + 640 / 16);
    CHECK_THAT(scene.awareness().threat.level, about((640 + 1.1) / 64 / 50));
}

TEST_CASE("a HUD's meter moves in every frame, and an alert rises on time", "[crowd]") {
    Standoff scene(steady_senses(1), {1, 10});
    int rays = 0;
    for (int frame = 1; frame <= 64; ++frame) {
        const std::string happened = scene.run(1);
        rays += scene.rays;
        REQUIRE_THAT(scene.awareness().threat.level, about(frame / 64.0));
        REQUIRE((happened == "became_suspicious") == (frame == 20));
        REQUIRE((happened == "detected") == (frame == 64));
    }
    CHECK(rays == 3);
}

TEST_CASE("a change counts from halfway since the last look or turn, so on average it is on time",
          "[crowd]") {
    const int change = GENERATE(0, 1, 2);
    double frames_ahead = 0;
    for (int start = 64; start < 128; ++start) {
        Standoff scene(steady_senses(10), {1, 0.25f, 0.125f});
        const auto hide = [&](bool hides) {
            if (change == 0) scene.cover = hides ? 1 : 0;
            if (change == 1) scene.target().position.x = hides ? -10 : 10;
            if (change == 2) scene.target().light = hides ? 1e-6f : 1;
        };
        hide(true);
        scene.run(start);
        hide(false);
        scene.run(32);
        frames_ahead += 640 * double{scene.awareness().threat.level} - 32;
    }
    CHECK_THAT(frames_ahead / 64, about(0, 0.05));
}

TEST_CASE("the guess at when a target appeared adds no more than the tolerance", "[crowd]") {
    for (int start = 1; start < 20; ++start) {
        Standoff scene(steady_senses(0.1f), {});
        scene.target().position.x = -10;
        scene.run(start);
        scene.target().position.x = 10;
        while (!is_seen(scene)) scene.run(1);
        REQUIRE(scene.awareness().threat.level <= CrowdProfile{}.tolerance + Standoff::dt / 0.1f + 1e-5f);
    }
}

TEST_CASE("an unseen target's events come on the plain loop's frames, at any pace", "[crowd]") {
    Random random(GENERATE(range(1U, 20U)));
    Senses senses = steady_senses();
    AwarenessProfile& rules = senses.awareness;
    for (float* seconds :
         {&rules.threat.drain_seconds, &rules.threat.drain_delay_seconds, &rules.grace_seconds,
          &rules.investigate_seconds, &rules.search_seconds, &rules.memory_seconds, &rules.alarm_seconds,
          &rules.travel_seconds, &rules.unreachable_seconds}) {
        *seconds = random.between(0, 3);
    }
    Standoff scene(senses, CrowdProfile::frugal());
    scene.target().position.x = -10;
    Awareness<vec2> plain;
    for (int frame = 0; frame < 30 * 64; ++frame) {
        std::string expected;
        const auto keep = [&](const AwarenessStep<vec2>& step) {
            plain = step.state;
            if (any(step.events)) add_word(expected, words(step.events).c_str());
        };
        const auto tell = [&](const auto& news) {
            scene.crowd.apply(scene.guard, scene.thief, news);
            keep(apply(plain, rules, news));
        };
        if (frame < 10 * 64 && random.one_in(200)) tell(reveal(vec2(1), 7));
        if (frame < 10 * 64 && random.one_in(200)) tell(Stimulus<vec2>{Sense::hearing, {0, 3}, 7});
        if (frame < 10 * 64 && random.one_in(200)) tell(static_cast<Progress>(random.below(4)));
        keep(advance(plain, rules, {}, Standoff::dt));
        REQUIRE(scene.run(1) == expected);
    }
    CHECK(scene.crowd.stats().pairs == 0);
}

TEST_CASE("everyone has a turn within notice_seconds, whatever the length of a frame", "[crowd]") {
    for (int start = 0; start < 10; ++start) {
        Crowd<vec2> crowd(steady_senses(), {0.1f, 0.3f, 0.125f});
        for (int i = 0; i < 50; ++i) crowd.add_observer({eye_2d});
        for (int frame = 0; frame < start; ++frame) crowd.update(open_air, 0.045f);
        crowd.add_target(vec2(10, 0));
        for (int frame = 0; frame < 3; ++frame) crowd.update(open_air, 0.045f);
        CHECK(crowd.stats().pairs == 50);
    }
}

TEST_CASE("a new profile applies at the next update", "[crowd]") {
    Standoff scene(steady_senses(100), {1, 100});
    scene.run(5);
    scene.crowd.set_profile(no_waiting());
    scene.run(3);
    CHECK(scene.rays == 3);
}
