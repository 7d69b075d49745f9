#pragma once

// A thousand guards in a Crowd. They wander, and turn to stare at whatever they are aware of.

#include <wary/crowd.hpp>

#include <vector>

#include "level/navigation.hpp"
#include "level/world.hpp"
#include "support/random.hpp"

namespace playground {

class Horde {
public:
    wary::Crowd<level::Vec> crowd;
    wary::TargetHandle thief = crowd.add_target({});
    std::vector<wary::ObserverHandle> guards;
    std::size_t rays_cast = 0;
    std::size_t rays_in_view = 0;

    explicit Horde(const wary::Senses& senses) : crowd(senses) {
        while (guards.size() < 1000) {
            const level::Vec position = (random_.point<level::Vec>(0.5f) + 0.5f) * level::size;
            if (!level::is_free(position)) continue;
            guards.push_back(crowd.add_observer({{position, glm::normalize(random_.point<level::Vec>(1))}}));
        }
    }

    void step(const level::World& world, float dt) {
        *crowd.find(thief) = world.thief.target;
        for (const level::Ripple& ripple : world.ripples) {
            if (ripple.age == 0) {
                crowd.make_noise(ripple.noise,
                                 ripple.noise.source == wary::no_id ? wary::TargetHandle{} : thief);
            }
        }
        for (const wary::ObserverHandle guard : guards) move(guard, dt);
        crowd.update(level::physics(), dt);

        const wary::CrowdStats stats = crowd.stats();
        for (const auto& request : crowd.last_rays()) {
            rays_cast += request.ray.sense == wary::Sense::sight ? 1 : 0;
        }
        rays_in_view += stats.rays_in_view;
    }

private:
    void move(wary::ObserverHandle guard, float dt) {
        wary::Eye<level::Vec>& eye = crowd.find(guard)->eye;
        const wary::Lead<level::Vec> lead = crowd.lead(guard);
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
