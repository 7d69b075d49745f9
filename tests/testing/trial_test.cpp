#include <tuple>

#include "testing/scenes.hpp"

TEST_CASE("a trial says when the thief was detected, and why", "[testing]") {
    const Scene<vec2> scene{{{even_senses(1), eye_2d}}};
    Target<vec2> thief({8, 0});
    thief.light = thief.stance = 0.5f;
    const Timeline timeline = run_trial(scene, thief, {10, {}, 0.125f});

    CHECK(told(timeline.first(Alert::detected)) ==
          "4 s (watcher 0, level 1: seen at distance 8 in zone 0, light 0.5, stance 0.5, 0.25 a second)");
    CHECK(timeline.first(Alert::suspicious) == between(0.3 * 4, 0.3 * 4 + 0.125));
    CHECK(timeline.first(&AwarenessEvents::sight_gained) == between(0.125, 0.125));
    CHECK(timeline.first(Alert::unaware) == never);
    CHECK(Catch::Detail::stringify(timeline).find("\n{detected} at 4 s") != std::string::npos);
}

TEST_CASE("never is not a long time", "[testing]") {
    const Scene<vec2> blind{{{Senses{}, eye_2d}}};
    const Moment moment = run_trial(blind, vec2(8, 0), {1}).first(Alert::detected);
    CHECK(moment == never);
    CHECK(std::vector{moment >= 3, moment > 0, moment < 1e30, moment <= 1e30, moment == between(0, 1e30),
                      moment != never} == std::vector(6, false));

    const Moment three{3};
    CHECK(std::vector{three >= 3, three <= 3, three > 2, three < 4, three == between(3, 5), three != never} ==
          std::vector(6, true));
    CHECK(std::vector{three >= 4, three <= 2, three > 3, three < 3, three == between(1, 2),
                      three == between(4, 5), three == never} == std::vector(7, false));
}

TEST_CASE("never means never, and not merely past the horizon", "[testing]") {
    const Scene<vec2> scene{{{even_senses(42), eye_2d}}};
    const auto detection = [&](const Track<Target<vec2>>& thief, float horizon) {
        return run_trial(scene, thief, {horizon, {}, 0.25f}).first(Alert::detected);
    };
    const Moment late = detection(vec2(8, 0), 30);
    CHECK(late == past_horizon);
    CHECK(std::vector{late == never, late != never, late > 3, late < 99} == std::vector(4, false));
    CHECK(detection(vec2(8, 0), 50) == roughly(42, 0.25));
    CHECK(detection(vec2(-8, 0), 30) == never);
    CHECK_FALSE(detection(vec2(-8, 0), 30) == past_horizon);

    const Track<Target<vec2>> long_way{{0, vec2(-8, 0)}, {80, vec2(-8, 0)}, {80, vec2(8, 0)}};
    CHECK(detection(long_way, 60) == past_horizon);
    CHECK(detection(long_way, 130) == roughly(80 + 42, 0.25));
}

TEST_CASE("never waits for the whole of a long track, and for a late noise", "[testing]") {
    const Eye<vec2> away{{0, 0}, {-1, 0}};
    const Scene<vec2> scene{{{even_senses(1), {{0, away}, {200, away}, {200, eye_2d}, {205, eye_2d}}}}};
    CHECK(run_trial(scene, vec2(8, 0), {10, {}, 0.25f}).first(Alert::detected) == past_horizon);
    CHECK(run_trial(scene, vec2(0, 8), {10, {}, 0.25f}).first(Alert::suspicious) == never);
    CHECK(run_trial(scene, vec2(0, 8), {10, {{500, {{0, 2}, 10}}}, 0.25f}).first(Alert::suspicious) ==
          past_horizon);
}

TEST_CASE("a miss says how near it was", "[testing]") {
    Scene<vec2> scene{{{even_senses(4), Eye<vec2>{{0, 0}, {-1, 0}}}, {even_senses(4), eye_2d}}};
    const auto miss = [&](std::optional<std::size_t> watcher = {}) {
        return told(run_trial(scene, vec2(8, 0), {2, {}, 0.125f}).first(Alert::detected, watcher));
    };
    CHECK(miss() ==
          "not within 2 s (nearest miss: watcher 1, level 0.5: seen at distance 8 in zone 0, 0.25 a second)");
    CHECK(miss(0) == "not within 2 s (nearest miss: watcher 0, level 0: out_of_view at distance 8)");
    CHECK(miss(2) == "no answer (there is no such watcher)");
    scene.walls = {{{4, -1}, {5, 1}}};
    CHECK(miss() == "never (nearest miss: watcher 1, level 0: blocked at distance 8 in zone 0, clarity 0)");
}

TEST_CASE("a thief walks his track, and then stays at its end", "[testing]") {
    const Scene<vec2> scene{{{even_senses(1), eye_2d}}};
    // At 2 a second along x = 5, he is within 45 degrees from y = -5 to y = 5.
    const Timeline timeline = run_trial(scene, {{0, vec2(5, -9)}, {9, vec2(5, 9)}}, {25});
    CHECK(timeline.first(&AwarenessEvents::sight_gained) == roughly(2));
    CHECK(timeline.first(Alert::detected) == roughly(3));
    CHECK(timeline.first(&AwarenessEvents::sight_lost) == roughly(7));
    CHECK(timeline.first(Alert::searching) == roughly(7.5));
    CHECK(timeline.first(Alert::unaware) == roughly(17.5));
    CHECK(timeline.first(&AwarenessEvents::reacquired) == never);
}

TEST_CASE("a watcher turns evenly between keys, and loops", "[testing]") {
    // He turns 90 degrees a second, and sees 10 to each side.
    const Track<Eye<vec3>> round{{0, eye_3d},
                                 {2, {{0, 0, 0}, {-3, 0, 0}, {0, 0, 1}}},
                                 {3, {{0, 0, 0}, {0, -1, 0}, {0, 0, 1}}},
                                 {4, eye_3d}};
    const Scene<vec3> scene{{{even_senses(5, 10), round}}};
    const auto seen = [&](vec3 place, double start) {
        return run_trial(scene, place, {5, {}, 1 / 60.f, start}).first(&AwarenessEvents::sight_gained);
    };
    CHECK(seen({5, 5, 0}, 0) == roughly(35. / 90));
    CHECK(seen({-5, -5, 0}, 0) == roughly(215. / 90));
    CHECK(seen({5, 5, 0}, 1) == roughly(3 + 35. / 90));
    CHECK(seen({0, 0, 5}, 0) == never);
}

TEST_CASE("a camera sweeps by its own rules", "[testing]") {
    // It pans 40 degrees a second from 0 to 30, rests 1.5 s, and pans back.
    const Scene<vec2> scene{{{even_senses(5, 10), eye_2d, CameraProfile{}}}};
    CHECK(run_trial(scene, vec2(heading(30)), {3}).first(&AwarenessEvents::sight_gained) == roughly(0.5));
    CHECK(run_trial(scene, vec2(heading(-30)), {4}).first(&AwarenessEvents::sight_gained) ==
          roughly(0.75 + 1.5 + 1.25));
}

TEST_CASE("a noise is heard once, through the scene's query", "[testing]") {
    Scene<vec2> scene{{{even_senses(1), eye_2d}}};
    // It adds 0.5 * (1 - 6 / 10), and the step of 0.25 s drains 0.05.
    const TrialOptions<vec2> options{2, {{1, {{-6, 0}, 10}}}, 0.25f};
    CHECK(told(run_trial(scene, vec2(-6, 0), options).first(Alert::suspicious)) ==
          "1 s (watcher 0, level 0.15: a noise)");
    scene.walls = [](vec2 /*from*/, vec2 /*to*/) { return true; };
    CHECK(run_trial(scene, vec2(-6, 0), options).first(Alert::suspicious) == never);
}

TEST_CASE("suspicion counts even when one step passes through it", "[testing]") {
    const Scene<vec2> scene{{{even_senses(0.01f), eye_2d}}};
    CHECK(run_trial(scene, vec2(8, 0), {1}).first(Alert::suspicious) < 0.02);
}

TEST_CASE("bad input is neither a time nor never", "[testing]") {
    Scene<vec2> scene{{{even_senses(1), eye_2d}}};
    Track<Target<vec2>> thief = vec2(8, 0);
    TrialOptions<vec2> options{2};
    const auto with = [&](const char* expected, auto&& spoil) {
        const auto kept = std::tuple{scene, thief, options};
        spoil();
        const Moment moment = run_trial(scene, thief, options).first(Alert::detected);
        CHECK(moment.fault == expected);
        CHECK(std::vector{moment == never, moment != never, moment >= 0} == std::vector(3, false));
        std::tie(scene, thief, options) = kept;
    };
    with("the scene has no watchers", [&] { scene.watchers.clear(); });
    with("watcher 0: bad eye_facing", [&] { scene.watchers[0].track = Eye<vec2>{}; });
    with("watcher 0: track has no keys", [&] { scene.watchers[0].track = {}; });
    with("watcher 0: hearing.acuity must be finite and at least 0",
         [&] { scene.watchers[0].senses.hearing.acuity = -1; });
    with("watcher 0: leg_seconds must be finite and above 0",
         [&] { scene.watchers[0].camera = CameraProfile{degrees(9), 0}; });
    with("watcher 0: bad target_light", [&] { thief.keys[0].value.light = not_a_number(); });
    with("the thief's track must have finite times, in order from 0",
         [&] { thief = {{2, vec2(1)}, {1, vec2(1)}}; });
    with("step_seconds must be finite and above 0", [&] { options.step_seconds = 0; });
    with("the time to run must be finite and above 0", [&] { options.seconds = infinite(); });
    with("it would take more than a million steps", [&] { options.seconds = 1e9f; });
    with("start_seconds must be finite and at least 0", [&] { options.start_seconds = -1; });
    with("a noise, its time or its source is invalid",
         [&] { options.noises = {{1, {vec2(not_a_number()), 5}}}; });
    with("a noise, its time or its source is invalid", [&] { options.noises = {{-1, {vec2(1), 5}}}; });
    with("the walker's speeds must be finite and above 0", [&] { scene.walker.run_speed = 0; });
    with("the scene's thief is not in its crowd, or is in no team", [&] { scene.thief = {3, 1}; });
    with("watcher 0: no tuning", [&] { scene.crowd.add_guard({eye_2d, all_teams, 9}); });
}
