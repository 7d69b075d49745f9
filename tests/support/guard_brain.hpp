#pragma once

#include "support/adversary.hpp"

namespace adversary {

struct GuardBrain {
    wary::GuardProfile profile;
    wary::Guard<Vec> guard{};

    explicit GuardBrain(const wary::GuardProfile& tuning) : profile(tuning) {}

    [[nodiscard]] wary::Melee<Vec> melee() const { return guard.melee; }
    [[nodiscard]] wary::Awareness<Vec> awareness(Id player) const {
        return wary::awareness_of(guard, player);
    }

    void think(const Frame& frame, const wary::BoxQuery<Vec>& walls, Deeds& deeds) {
        wary::GuardInput<Vec> input{frame.eye, frame.players, frame.noises};
        input.situation.route = frame.route;
        input.situation.can_move = !frame.is_rooted;
        keep(wary::advance(guard, profile, input, walls, frame.dt), deeds);
    }

    template <class News>
    void tell(const News& news, Deeds& deeds) {
        keep(wary::apply(guard, profile, news), deeds);
    }

private:
    void keep(const wary::GuardStep<Vec>& step, Deeds& deeds) {
        guard = step.state;
        for (const wary::GuardEvent& event : step.events)
            deeds.events.emplace_back(event.target_id, event.events);
        deeds.commands.insert(deeds.commands.end(), step.commands.begin(), step.commands.end());
        deeds.facing = step.facing;
    }
};

}  // namespace adversary
