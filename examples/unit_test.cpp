#include <wary/testing.hpp>

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

using glm::vec2;

const wary::Senses sentry{wary::Cone{wary::degrees(45), 30}};  // your game's tuning
const wary::Eye<vec2> post{{0, 0}, {1, 0}};

TEST_CASE("crouched in shadow at 8 m, the thief has between 3 and 5 s") {
    const wary::Scene<vec2> scene{{{sentry, post}}};
    wary::Target<vec2> thief({8, 0});
    thief.light = 0.3f;
    thief.stance = 0.5f;
    CHECK(wary::run_trial(scene, thief).first(wary::Alert::detected) == wary::between(3, 5));
}

TEST_CASE("the start is safe, and the vault is not") {
    wary::Scene<vec2> scene;
    scene.watchers = {{sentry, post, wary::CameraProfile{}}};
    scene.walls = {{{4, -6}, {5, -1}}};
    CHECK(wary::safety_at(scene, vec2(8, -4)) == wary::never);
    CHECK(wary::safety_at(scene, vec2(8, 4)) < 1);
}

TEST_CASE("a stone draws the guard off, and the thief gets past") {
    wary::Scene<vec2> scene;
    scene.crowd.set_guard_profile(0, wary::GuardProfile::recommended());
    scene.crowd.add_guard({post});
    const wary::Track<wary::Target<vec2>> dash{{0, vec2(4, -12)}, {12, vec2(4, 12)}, {20, vec2(40, 40)}};
    CHECK(wary::run_trial(scene, dash).first(wary::Alert::detected) < 10);

    wary::TrialOptions<vec2> stone;
    stone.noises = {{0.5f, {{-12, 0}, 20}}};  // seconds, then the place and the radius
    CHECK(wary::run_trial(scene, dash, stone).first(wary::Alert::detected) == wary::never);
}
