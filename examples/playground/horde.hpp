#pragma once

// A thousand observers in the level's crowd. They wander, and turn to stare at whatever they are aware of.

#include <vector>

#include "level/game.hpp"
#include "support/random.hpp"

namespace playground {

class Horde {
public:
    std::vector<wary::ObserverHandle> guards;
    std::size_t rays_cast = 0;
    std::size_t rays_in_view = 0;

    explicit Horde(level::World& world) {
        while (guards.size() < 1000) {
            const level::Vec position = (random_.point<level::Vec>(0.5f) + 0.5f) * level::size;
            if (!level::is_free(position)) continue;
            const level::Vec facing = glm::normalize(random_.point<level::Vec>(1));
            guards.push_back(world.crowd.add_observer({{position, facing}}));
        }
    }

    void step(level::World& world, const level::Controls& controls, float dt) {
        level::move_thief(world, controls, dt);
        for (const wary::ObserverHandle guard : guards)
            move(world.crowd.find(guard)->eye, world.crowd.lead(guard), dt);
        world.crowd.update(level::physics(), dt);
        level::spread_ripples(world, dt);

        for (const auto& request : world.crowd.last_rays()) {
            rays_cast += request.ray.sense == wary::Sense::sight ? 1 : 0;
        }
        rays_in_view += world.crowd.stats().rays_in_view;
    }

private:
    void move(wary::Eye<level::Vec>& eye, const wary::Lead<level::Vec>& lead, float dt) {
        if (lead.alert == wary::Alert::suspicious || lead.alert == wary::Alert::detected) {
            eye.facing = level::turned_toward(eye.facing, lead.position - eye.position, 3 * dt);
            return;
        }
        const level::Vec next = eye.position + eye.facing * 0.8f * dt;
        if (!level::is_free(next) || random_.one_in(600)) {
            eye.facing = glm::normalize(random_.point<level::Vec>(1));
        } else {
            eye.position = next;
        }
    }

    Random random_{1};
};

}  // namespace playground
