// States of format 1 that no fixture holds, made by changing the record of one.

#include "save/fixtures.hpp"
#include "support/crowd.hpp"

namespace {

/// A guard has watched thief 7 for 3 of the 5 seconds that detection takes. A stone has landed 3 away with a
/// radius of 10, and its ray is out.
struct OldScene {
    static constexpr ObserverHandle guard{0, 1};
    static constexpr TargetHandle thief{0, 1};

    detail::format_1::Crowd<vec3> record;

    OldScene() {
        const std::vector<std::uint8_t> bytes = fixture("crowd");
        detail::Archive archive = detail::payload_of(bytes);
        record.read(archive);
    }

    [[nodiscard]] Crowd<vec3> lifted() const {
        Crowd<vec3> crowd(steady_senses());
        detail::CrowdImage<vec3> image;
        detail::lift(record, image);
        REQUIRE_FALSE(detail::restore(detail::CrowdAccess::state_of(crowd), image));
        return crowd;
    }
};

}  // namespace

TEST_CASE("a target of format 1 keeps each of its factors", "[save]") {
    OldScene scene;
    auto& old = scene.record.targets.live.at(0);
    old.light = 2;
    old.stance = 3;
    old.motion = 4;
    old.disguise = 5;
    const Target<vec3> target = *scene.lifted().find(OldScene::thief);
    CHECK((target.light == 2 && target.stance == 3 && target.motion == 4 && target.disguise == 5));
}

TEST_CASE("a pair of format 1 is brought up to the time of the save, by its last answer", "[save]") {
    OldScene scene;
    auto& pair = scene.record.pairs.at(0);
    pair.awareness.threat = {0.5f, 0, 0, true, false};
    pair.rested_seconds = 1;
    double change = 0;
    SECTION("clear") { change = 1.0 / 5; }
    SECTION("blocked") {
        pair.trace.clarity = 0;
        change = -1.0 / 5;
    }
    SECTION("clear, but he was unseen") {
        pair.awareness.threat.seen = false;
        change = -1.0 / 5;
    }
    SECTION("none yet") { pair.trace.answered = false; }
    CHECK_THAT(scene.lifted().awareness(OldScene::guard, OldScene::thief).threat.level, about(0.5 + change));
}

TEST_CASE("a frame of format 1 that was planned is resolved with the answers that it had", "[save]") {
    OldScene scene;
    scene.record.planned_dt = 0.5f;
    scene.record.flights.back().occlusions[0] = 1;
    Crowd<vec3> crowd = scene.lifted();
    crowd.resolve();
    // The wall halves the radius. A noise adds half its strength, and the meter then drains.
    CHECK_THAT(crowd.awareness(OldScene::guard).threat.level, about(0.5 * (1 - 3.0 / 5) - 0.5 / 5));
}

TEST_CASE("a ray of sight of format 1 does not become a sound", "[save]") {
    Crowd<vec3> crowd(steady_senses());
    REQUIRE_FALSE(load(crowd, fixture("partly_answered_vec3")));
    const auto requests = crowd.plan(0.01f);
    REQUIRE(requests.size() == 3);
    for (const RayRequest<vec3>& request : requests) CHECK(request.ray.sense == Sense::sight);
}

TEST_CASE("a planned frame of format 1 does not make an old sighting younger", "[save]") {
    OldScene scene;
    scene.record.planned_dt = 0.5f;
    scene.record.pairs.at(0).awareness.age = 2;
    scene.record.targets.live.at(0).position.y = 1;
    Crowd<vec3> crowd = scene.lifted();
    crowd.resolve();
    const Memory<vec3> memory = crowd.awareness(OldScene::guard, OldScene::thief).memory;
    CHECK((memory.position == vec3(10, 0, 0) && memory.age >= 2));
}

TEST_CASE("a planned frame of format 1 comes after a pair's rest, and needs a target that is finite",
          "[save]") {
    OldScene scene;
    scene.record.planned_dt = 0.5f;
    scene.record.pairs.at(0).awareness.threat = {0.5f, 0, 0, true, false};
    scene.record.pairs.at(0).rested_seconds = 1;
    const bool is_finite = GENERATE(true, false);
    if (!is_finite) scene.record.targets.live.at(0).position.y = not_a_number();
    Crowd<vec3> crowd = scene.lifted();
    crowd.resolve();
    CHECK_THAT(crowd.awareness(OldScene::guard, OldScene::thief).threat.level,
               about(0.5 + (is_finite ? 1.5 : -1.5) / 5));
}
