#include "support/test.hpp"

namespace {

/// The default camera, which starts half way up a leg.
double default_pan_at(double seconds) {
    const double t = std::fmod(seconds + 0.75, 6);
    return t < 3 ? std::min(-30 + 40 * t, 30.0) : std::max(30 - 40 * (t - 3), -30.0);
}

}  // namespace

TEST_CASE("the default camera swings 30 degrees each way in a period of 6 s", "[sight]") {
    const float dt = GENERATE(1.f / 60, 0.7f, 4.f, 100.3f);
    Camera camera;
    for (int frame = 1; frame <= 800; ++frame) {
        camera = advance(camera, {}, dt).state;
        CHECK_THAT(camera.pan_degrees, about(default_pan_at(frame * double{dt})));
    }
    CHECK(Cone{}.half_angle.degrees() == 20);
}

TEST_CASE("a camera is still right after ten days", "[sight]") {
    const float dt = 1.7f;
    const int steps = 510'000;
    Camera camera;
    for (int step = 0; step < steps; ++step) camera = advance(camera, {}, dt).state;
    for (int frame = 1; frame <= 400; ++frame) {
        camera = advance(camera, {}, 1.f / 64).state;
        CHECK_THAT(camera.pan_degrees, about(default_pan_at(steps * double{dt} + frame / 64.0), 1e-3));
    }
}

TEST_CASE("a camera with no arc stays on its mount", "[sight]") {
    CameraProfile fixed;
    fixed.half_arc = degrees(0);
    const Camera panned = advance(Camera{}, {}, 0.5f).state;
    CHECK(camera_eye(advance(panned, fixed, 1).state, eye_2d).facing == vec2(1, 0));
}

TEST_CASE("a camera pans about up, and keeps its tilt", "[sight]") {
    const Camera camera = advance(Camera{}, {}, 1).state;
    const vec3 facing = camera_eye(camera, Eye<vec3>{{0, 0, 0}, {4, 0, -3}, {0, 0, 2}}).facing;
    CHECK_THAT(glm::distance(dvec3(facing), dvec3(heading(30) * 0.8, -0.6)), about(0));

    const Eye<vec3> no_up = camera_eye(camera, Eye<vec3>{{0, 0, 0}, {1, 0, 0}});
    CHECK(look(no_up, Cone{degrees(90), 9}, vec3(1, 0, 0), open_air).verdict == Verdict::invalid);
}

TEST_CASE("a bearing is measured about up", "[sight]") {
    CHECK_THAT(bearing(eye_2d, {-1, -1}).value_or(Angle{}).degrees(), about(-135));
    const Eye<vec3> tilted{{0, 0, 9}, {1, 0, -1}, {0, 0, 1}};
    CHECK_THAT(bearing(tilted, {2, 2, 0}).value_or(Angle{}).degrees(), about(45));
    CHECK_FALSE(bearing(eye_2d, {0, 0}));
    CHECK_FALSE(bearing(eye_2d, {not_a_number(), 0}));
}

TEST_CASE("a camera tracks to the end of its arc, then resumes with no jump", "[sight]") {
    const CameraStep first = advance(Camera{}, {}, degrees(-25), 0.1f);
    CHECK_THAT(first.state.pan_degrees, about(-6));  // 60 degrees a second
    CHECK(first.events.tracking_began);

    Camera camera = first.state;
    for (int angle = -6; angle <= 45; ++angle) {
        const CameraStep step = advance(camera, {}, bearing(eye_2d, vec2(heading(angle))), 0.1f);
        camera = step.state;
        CHECK_THAT(camera.pan_degrees, about(std::min(angle, 30), 1e-4));
        CHECK_FALSE(step.events.tracking_began);
    }
    for (int frame = 1; frame <= 60; ++frame) {
        const CameraStep step = advance(camera, {}, 0.1f);
        camera = step.state;
        CHECK_THAT(camera.pan_degrees, about(default_pan_at(0.75 + frame * 0.1), 1e-4));
        CHECK(step.events.tracking_ended == (frame == 1));
    }
}

TEST_CASE("a long step cannot pass over a target unseen", "[sight]") {
    const Cone beam{degrees(2), 10};
    const auto sighting_after = [&](float dt, double angle) {
        return look(camera_eye(advance(Camera{}, {}, dt).state, eye_2d), beam, vec2(heading(angle)),
                    open_air);
    };
    CHECK(sighting_after(1, 15).verdict == Verdict::seen);
    CHECK_THAT(sighting_after(1, 15).zones[0].sensitivity, about(4.0 / 30, 2e-4));
    CHECK_THAT(sighting_after(1, 31).zones[0].sensitivity, about(1.0 / 30, 2e-4));
    CHECK(sighting_after(1, -3).verdict == Verdict::out_of_view);
    CHECK(sighting_after(3, 31).verdict == Verdict::seen);  // there and back to 0
    CHECK(sighting_after(3, -31).verdict == Verdict::out_of_view);
    CHECK(sighting_after(6, -31).verdict == Verdict::seen);  // a whole period
    CHECK(sighting_after(6, 33).verdict == Verdict::out_of_view);
}

TEST_CASE("a camera ignores a bad time step, and validate names a bad field", "[sight]") {
    for (const float dt : {0.f, -1.f, not_a_number(), infinite()}) {
        CHECK(advance(Camera{}, {}, dt).state.pan_degrees == 0);
    }
    CHECK(broken_field(validate(CameraProfile{degrees(30), 0})) == "CameraProfile::leg_seconds");
}

TEST_CASE("tracking starts a camera's rest again", "[sight]") {
    const Camera resting = advance(Camera{}, {}, 2).state;
    const Camera released = advance(resting, {}, degrees(45), 0.1f).state;
    CHECK(advance(released, {}, 1.4f).state.pan_degrees == 30);
}

TEST_CASE("a camera that turns all round takes the short way, and sees only what it passed", "[sight]") {
    const CameraProfile all_round{degrees(180)};
    const double side = GENERATE(1, -1);
    const Angle goal = degrees(static_cast<float>(side * -179));
    CHECK_THAT(advance(Camera{side * 179}, all_round, goal, 0.01f).state.pan_degrees, about(side * 179.6));

    const Camera camera = advance(Camera{side * 179}, all_round, goal, 100).state;
    CHECK_THAT(camera.pan_degrees, about(side * -179));
    CHECK_THAT(camera.swept_high_degrees - camera.swept_low_degrees, about(2));
    const Cone beam{degrees(0.1f), 10};
    CHECK(in_view(camera_eye(camera, eye_2d), beam, vec2(-1, 0)));
    CHECK_FALSE(in_view(camera_eye(camera, eye_2d), beam, vec2(heading(side * 178))));
}

TEST_CASE("a camera with ends never turns past them, and a bearing may be of any size", "[sight]") {
    CHECK_THAT(advance(Camera{169}, {degrees(170)}, degrees(-169), 0.1f).state.pan_degrees, about(163));
    CHECK_THAT(advance(Camera{}, {}, degrees(350), 1).state.pan_degrees, about(-10));
    CHECK_THAT(advance(Camera{}, {degrees(180)}, degrees(-730), 1).state.pan_degrees, about(-10));
}

TEST_CASE("a step in the middle of a leg sweeps only what lies behind it", "[sight]") {
    const Sweep sweep = camera_eye(advance(Camera{}, {}, 0.25f).state, eye_2d).sweep;  // from 0 to 10
    CHECK_THAT(sweep.low.degrees(), about(-10));
    CHECK(sweep.high.degrees() == 0);
}

TEST_CASE("an invalid eye has no bearing", "[sight]") {
    CHECK_FALSE(bearing(Eye<vec3>{{0, 0, 0}, {1, 0, 0}}, vec3(1, 1, 0)));
}

TEST_CASE("a pass is credited with its own time at every frame rate", "[sight]") {
    const float hz = GENERATE(7.f, 10.f, 60.f, 240.f);
    const CameraProfile profile{degrees(60), 1.5f, 1.5f};  // It passes 16 degrees in 0.2 s.
    Camera camera{-60};
    float credit = 0;
    for (int frame = 0; static_cast<float>(frame) < 1.5f * hz; ++frame) {
        camera = advance(camera, profile, 1 / hz).state;
        credit += look(camera_eye(camera, eye_2d), Cone{degrees(8), 20}, vec2(heading(3)), open_air)
                      .zones[0]
                      .sensitivity /
                  hz;
    }
    CHECK_THAT(credit, about(0.2, 1e-3));
}

TEST_CASE("a camera outside its arc turns back at its rate, and then sweeps on", "[sight]") {
    const CameraProfile profile{degrees(45), 6, 0.5f, degrees(18)};
    const double side = GENERATE(1, -1);
    CHECK_THAT(advance(Camera{81 * side}, profile, 1).state.pan_degrees, about(63 * side));
    CHECK_THAT(advance(Camera{81 * side}, profile, 3).state.pan_degrees, about(30 * side));
    CHECK_THAT(advance(Camera{81 * side}, profile, degrees(0), 1).state.pan_degrees, about(63 * side));
}
