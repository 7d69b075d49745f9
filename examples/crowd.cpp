// A thief runs past a hundred sentries. Their rays are answered a frame late, like an engine's async traces.

#include <wary/crowd.hpp>

#include <cstdio>

int main() {
    using Vec = glm::vec2;
    const wary::Box<Vec> walls[] = {{{20, 2}, {180, 3}}};
    const wary::BoxQuery<Vec> physics(walls);

    wary::Crowd<Vec> crowd({wary::Cone{wary::degrees(45), 30}});
    for (wary::Id id = 0; id < 100; ++id) {
        wary::Observer<Vec> sentry{{{2 * id, 12}, {0, -1}}};
        sentry.eye.id = id;
        crowd.add_observer(sentry);
    }
    const wary::TargetHandle thief = crowd.add_target({{0, 0}, 1000});

    int detections = 0;
    std::size_t rays = 0;
    std::size_t rays_in_view = 0;
    for (int frame = 0; frame < 40 * 60; ++frame) {
        crowd.find(thief)->position.x += 5.f / 60;

        for (const auto& request : crowd.last_rays()) crowd.answer(request.ticket, physics(request.ray));
        rays += crowd.plan(1.f / 60).size();
        for (const wary::CrowdEvent& event : crowd.resolve()) detections += event.events.detected ? 1 : 0;
        rays_in_view += crowd.stats().rays_in_view;
    }
    std::printf("%d sentries detected the thief, with %zu rays in place of %zu\n", detections, rays,
                rays_in_view);
}
