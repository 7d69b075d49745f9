#include "support/test.hpp"

#include <wary/save.hpp>

#include "support/squad.hpp"

namespace {

/// The default camera, which sees 20 degrees each way and 15 far, as one call in each frame.
template <class Vec>
struct PureCamera {
    Senses senses = steady_senses(0.5f);
    CameraProfile profile;
    Eye<Vec> mount;
    Camera camera;
    Awareness<Vec> awareness;

    PureCamera(const Eye<Vec>& its_mount, const CameraProfile& tuning) : profile(tuning), mount(its_mount) {
        senses.vision = Cone{degrees(20), 15};
    }

    void frame(const Vec& thief, const BoxQuery<Vec>& walls) {
        const auto seen = awareness.threat.seen ? std::optional(thief) : std::nullopt;
        const AimedCamera<Vec> aimed = advance(camera, profile, mount, seen, Squad::dt);
        camera = aimed.state;
        awareness = perceive(awareness, senses, aimed.eye, thief, walls, Squad::dt).state;
    }
};

/// The same camera in a crowd.
template <class Vec>
struct CrowdCamera : PureCamera<Vec> {
    Crowd<Vec> crowd;
    ObserverHandle handle = crowd.add_camera({this->mount});
    TargetHandle target = crowd.add_target({Vec(0), 7});

    CrowdCamera(const Eye<Vec>& its_mount, const CameraProfile& tuning) : PureCamera<Vec>(its_mount, tuning) {
        crowd.set_camera_profile(0, this->senses, tuning);
    }

    void frame(const Vec& thief, const BoxQuery<Vec>& walls) {
        crowd.find(target)->position = thief;
        crowd.update(walls, Squad::dt);
        this->camera = crowd.camera(handle);
        this->awareness = crowd.awareness(handle, target);
    }
};

double pan_of(const Eye<vec2>& eye) { return std::atan2(eye.facing.y, eye.facing.x) / radians_in_a_degree; }

/// A camera with the thief before it, and a guard far away.
struct Gatehouse : Squad {
    ObserverHandle camera;
    ObserverHandle guard;

    explicit Gatehouse(const CameraProfile& pan = {})
        : camera(add_camera({0, 0}, {1, 0}, pan)), guard(add_guard({-200, 0}, {-1, 0})) {
        thief_position() = {10, 2};
    }
};

}  // namespace

TEMPLATE_TEST_CASE("a camera holds its aim while the thief passes a post", "[crowd]", PureCamera<vec2>,
                   CrowdCamera<vec2>) {
    // The post's shadow is 0.77 wide at the thief's distance, which takes 0.51 s to cross.
    const Box<vec2> post[] = {{{6.5f, -0.25f}, {7, 0.25f}}};
    TestType lens(eye_2d, {});
    vec2 thief(10, 3);
    int hidden_frames = 0;
    double worst = 0;
    for (int frame = 0; frame < 4 * 60; ++frame) {
        thief.y -= 1.5f / 60;
        lens.frame(thief, BoxQuery<vec2>(post));
        if (frame < 60) continue;
        hidden_frames += lens.awareness.threat.seen ? 0 : 1;
        const double to_thief = std::atan2(double{thief.y}, 10) / radians_in_a_degree;
        worst = std::max(worst, std::abs(lens.camera.pan_degrees - to_thief));
        REQUIRE(lens.camera.tracking);
    }
    CHECK(hidden_frames > 10);
    CHECK(hidden_frames <= 36);
    CHECK(worst < 5.5);
    CHECK(lens.awareness.alert == Alert::detected);
}

TEMPLATE_TEST_CASE("a camera holds for hold_seconds, and then sweeps", "[crowd]", PureCamera<vec2>,
                   CrowdCamera<vec2>) {
    CameraProfile profile;
    profile.hold_seconds = GENERATE(0.5f, 2.f);
    const BoxQuery<vec2> no_walls(Span<const Box<vec2>>{});
    TestType lens(eye_2d, profile);
    for (int frame = 0; frame < 60; ++frame) lens.frame(10.f * vec2(heading(12)), no_walls);
    CHECK_THAT(lens.camera.pan_degrees, about(12, 1e-3));

    // The camera is not led off by a thief who vanishes and turns up elsewhere.
    int frames = 0;
    for (; lens.camera.tracking && frames < 600; ++frames) {
        CHECK_THAT(lens.camera.pan_degrees, about(12, 1.01));
        lens.frame({-10, -10}, no_walls);
    }
    CHECK_THAT(frames / 60.0, about(double{profile.hold_seconds} + 0.06, 0.07));
}

TEMPLATE_TEST_CASE("a camera on a pole tilts, within its limit", "[crowd]", PureCamera<vec3>,
                   CrowdCamera<vec3>) {
    // The mount looks 30 degrees down from 4 high.
    CameraProfile profile;
    const double limit = GENERATE(0, 15, 30);
    profile.max_tilt = degrees(static_cast<float>(limit));
    profile.half_arc = degrees(0);
    const BoxQuery<vec3> no_walls(Span<const Box<vec3>>{});
    TestType lens({{0, 0, 4}, {std::sqrt(3.f), 0, -1}, {0, 0, 1}}, profile);
    vec3 thief(14, 0, 0);
    while (thief.x > 0 && (thief.x > 13 || lens.awareness.threat.seen)) {
        lens.frame(thief, no_walls);
        thief.x -= 1.f / 60;
    }
    const double lost_at = 4 / std::tan((30 + limit + 20) * radians_in_a_degree);
    CHECK_THAT(thief.x, about(lost_at - 0.08, 0.08));
    CHECK_THAT(lens.camera.tilt_degrees, about(-limit, 1e-3));

    for (int frame = 0; frame < 110; ++frame) lens.frame({-9, 0, 0}, no_walls);
    CHECK_THAT(lens.camera.tilt_degrees, about(-limit, 1e-3));
    for (int frame = 0; frame < 60; ++frame) lens.frame({-9, 0, 0}, no_walls);
    CHECK(lens.camera.tilt_degrees == 0);
}

TEST_CASE("a crowd's camera sweeps about its mount, which a written facing turns", "[crowd]") {
    Gatehouse house;
    house.thief_position() = {0, 900};
    const bool is_written_in_each_frame = GENERATE(false, true);
    const auto run = [&](int frames, vec2 mount) {
        for (int frame = 0; frame < frames; ++frame) {
            if (frame == 0 || is_written_in_each_frame) house.eye(0).facing = mount;
            house.crowd.update(open_air, Squad::dt);
        }
    };
    run(30, {1, 0});
    CHECK_THAT(pan_of(house.eye(0)), about(20, 1e-3));
    run(195, {0, 1});
    CHECK_THAT(pan_of(house.eye(0)), about(90 - 30, 1e-3));
}

TEST_CASE("a camera is not turned by an engine that gives every observer its facing", "[crowd]") {
    Gatehouse house;
    house.thief_position() = {0, 900};
    house.eye(0).facing = vec2(heading(10));
    house.run(6.5f);
    CHECK_THAT(pan_of(house.eye(0)), about(10 + 20, 1e-3));
}

TEST_CASE("a camera hears neither a stone nor a footstep, which a guard beside it hears", "[crowd]") {
    Squad squad;
    squad.add_camera({0, 0}, {1, 0});
    squad.add_guard({0, 1}, {1, 0});
    const TargetHandle maker = GENERATE(false, true) ? squad.thief : TargetHandle{};
    REQUIRE(squad.crowd.make_noise({{-2, 0}, 10}, maker));
    squad.frame();
    CHECK(squad.crowd.awareness(squad.members[0], maker).alert == Alert::unaware);
    CHECK(squad.crowd.awareness(squad.members[1], maker).alert == Alert::suspicious);
}

TEST_CASE("a camera's alarm sends every guard to the place, again and again while it sees", "[crowd]") {
    Gatehouse house;
    house.run_to(0, Alert::detected);
    CHECK(house.calls(0) == std::vector{house.frames});
    CHECK(house.alert(1) == Alert::searching);
    CHECK(house.melee(1).goal == vec2(10, 2));

    house.thief_position() = {10, -1};
    house.run(3.1f);
    CHECK(house.calls(0).size() == 2);
    CHECK(house.awareness(1).memory.position == vec2(10, -1));
    CHECK(house.alert(1) == Alert::searching);

    house.thief_position() = {0, 900};
    house.run(10);
    CHECK(house.calls(0).size() == 2);
}

TEST_CASE("no guard is alarmed by a camera that may not, or about a friend", "[crowd]") {
    CameraProfile profile;
    profile.raises_alarm = GENERATE(false, true);
    Gatehouse house(profile);
    if (profile.raises_alarm) house.crowd.find(house.guard)->watches = 2;
    house.run(4);
    CHECK(house.alert(0) == Alert::detected);
    CHECK(house.story(1).empty());
}

TEST_CASE("a camera that is off stands still and raises no alarm, until it is on again", "[crowd]") {
    Gatehouse house;
    house.run_to(0, Alert::suspicious);
    const bool is_knocked_out = GENERATE(false, true);
    house.crowd.find(house.camera)->enabled = is_knocked_out;
    if (is_knocked_out) house.crowd.apply(house.camera, KnockOut{});
    const double pan = pan_of(house.eye(0));
    house.run(5);
    CHECK(pan_of(house.eye(0)) == pan);
    CHECK_FALSE(house.crowd.camera(house.camera).tracking);
    CHECK(house.calls(0).empty());

    house.crowd.find(house.camera)->enabled = true;
    house.crowd.apply(house.camera, Wake{});
    house.run(1);
    CHECK(house.calls(0).size() == 1);
}

TEST_CASE("a camera is not drawn off a detected thief by a newcomer, nor held by a body or a friend",
          "[crowd]") {
    Gatehouse house;
    house.crowd.find(house.camera)->watches = 1;
    house.thief_position() = 10.f * vec2(heading(10));
    house.run_to(0, Alert::detected);
    Senses senses = *house.crowd.senses(1);
    senses.awareness.kinds = {{1, 0, Role::evidence}};
    house.crowd.set_senses(1, senses);
    Target<vec2> newcomer(3.f * vec2(heading(-5)), 71);
    newcomer.kind = GENERATE(Kind{0}, Kind{1});
    const TargetHandle other = house.crowd.add_target(newcomer);
    house.run(2);
    CHECK_THAT(pan_of(house.eye(0)), about(10, 1e-3));

    house.crowd.set_teams(house.thief, 2);
    house.run(2.5f);
    CHECK(house.alert(0) == Alert::unaware);
    CHECK(house.crowd.camera(house.camera).tracking == (newcomer.kind == 0));
    CHECK((house.crowd.awareness(house.guard, other).alert == Alert::searching) == (newcomer.kind == 0));
}

TEST_CASE("a camera raises the alarm for each intruder that it detects", "[crowd]") {
    Gatehouse house;
    house.run_to(0, Alert::detected);
    const TargetHandle accomplice = house.crowd.add_target({{8, 0}, 71});
    house.run(4);
    REQUIRE(house.crowd.awareness(house.camera, accomplice).alert == Alert::detected);
    CHECK(house.crowd.awareness(house.guard, accomplice).alert == Alert::searching);
}

TEST_CASE("save_observer takes a camera's mount and aim along", "[crowd]") {
    Gatehouse here;
    here.thief_position() = {0, 900};
    here.run(2);
    Gatehouse there;
    there.thief_position() = {0, 900};
    there.members[0] = load_observer(there.crowd, save_observer(here.crowd, here.camera)).observer;
    here.run(1);
    there.run(1);
    CHECK(there.eye(0) == here.eye(0));
    CHECK_THAT(pan_of(there.eye(0)), about(0, 1e-3));
}
