#pragma once

#include <wary/crowd.hpp>

#include "support/adversary.hpp"

namespace adversary {

/// One guard in a crowd.
struct CrowdBrain {
    wary::GuardProfile profile;
    wary::Crowd<Vec> crowd;
    wary::ObserverHandle guard = crowd.add_guard({});
    std::array<wary::TargetHandle, 2> players{crowd.add_target({{}, 1}), crowd.add_target({{}, 2})};
    wary::WeaponTag weapon = profile.melee.weapon.tag;

    explicit CrowdBrain(const wary::GuardProfile& tuning) : profile(tuning) {
        crowd.set_guard_profile(0, profile);
    }

    [[nodiscard]] wary::Melee<Vec> melee() const { return crowd.melee(guard); }
    [[nodiscard]] wary::Awareness<Vec> awareness(Id player) const {
        return crowd.awareness(guard, players[player - 1]);
    }

    void think(const Frame& frame, const wary::BoxQuery<Vec>& walls, Deeds& deeds) {
        follow_weapon();
        crowd.find(guard)->eye = frame.eye;
        for (const auto& player : frame.players) *crowd.find(players[player.id - 1]) = player;
        for (const auto& noise : frame.noises) crowd.make_noise(noise);
        crowd.set_route(guard, frame.route);
        crowd.set_can_move(guard, !frame.is_rooted);
        keep(crowd.update(walls, frame.dt), deeds);
    }

    /// A resolve with no plan delivers the events and commands of the news.
    template <class News>
    void tell(const News& news, Deeds& deeds) {
        follow_weapon();
        if constexpr (std::is_same_v<News, wary::Stimulus<Vec>>) {
            crowd.apply(guard, {}, news);
        } else {
            crowd.apply(guard, news);
        }
        keep(crowd.resolve(), deeds);
    }

private:
    void follow_weapon() {
        if (std::exchange(weapon, profile.melee.weapon.tag) != profile.melee.weapon.tag)
            crowd.set_guard_profile(0, profile);
    }

    void keep(wary::Span<const wary::CrowdEvent> events, Deeds& deeds) const {
        for (const wary::CrowdEvent& event : events) {
            if (wary::any(event.events)) deeds.events.emplace_back(event.target_id, event.events);
        }
        const auto commands = crowd.commands(guard);
        deeds.commands.insert(deeds.commands.end(), commands.begin(), commands.end());
        deeds.facing = crowd.facing(guard);
    }
};

}  // namespace adversary
