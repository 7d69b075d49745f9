#include "support/crowd.hpp"

TEST_CASE("in steady motion, every target is seen on the very frame that it comes into view", "[crowd]") {
    const auto [target_count, speed, turn] =
        GENERATE(std::tuple(6, 0.f, 0.01f), std::tuple(6, 0.1f, 0.f), std::tuple(120, 0.05f, 0.004f));
    Random random(15);
    Senses senses = steady_senses();
    senses.vision.zones[0].cone.half_angle = degrees(GENERATE(20.f, 180.f));
    Crowd<vec2> crowd(senses);
    std::vector<ObserverHandle> guards(40);
    std::vector<TargetHandle> targets(static_cast<std::size_t>(target_count));
    for (ObserverHandle& guard : guards) {
        guard = crowd.add_observer({{random.point<vec2>(70), glm::normalize(random.point<vec2>(1))}});
    }
    for (TargetHandle& target : targets) target = crowd.add_target(random.point<vec2>(70));

    int in_view_count = 0;
    int missed = 0;
    for (int frame = 0; frame < (target_count > 10 ? 120 : 900); ++frame) {
        for (const TargetHandle target : targets) crowd.find(target)->position.x -= speed;
        for (const ObserverHandle guard : guards) {
            Eye<vec2>& eye = crowd.find(guard)->eye;
            eye.position.x += speed;
            eye.facing += turn * vec2(-eye.facing.y, eye.facing.x);
        }
        crowd.update(open_air, 0.02f);
        for (const ObserverHandle guard : guards) {
            for (const TargetHandle target : targets) {
                if (!in_view(crowd.find(guard)->eye, senses.vision, crowd.find(target)->position)) continue;
                ++in_view_count;
                missed += crowd.awareness(guard, target).threat.seen ? 0 : 1;
            }
        }
    }
    CHECK(missed == 0);
    CHECK(in_view_count > 500);
}
