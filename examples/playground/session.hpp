#pragma once

// The game on the page: the level or the horde, its tuning, and whom the panel asks.

#include <optional>
#include <string>
#include <vector>

#include "playground/horde.hpp"

namespace playground {

using level::Vec;

/// What became of the thief's last noise.
struct LastNoise {
    wary::Kind kind = level::kind::thief;
    float made_at = level::long_ago;
    std::vector<wary::Audibility> at_guards{};
};

struct Session {
    level::Tuning tuning = level::level_tuning();
    level::World world = level::new_game(tuning);
    std::optional<Horde> horde{};
    LastNoise last_noise{};
    std::size_t chosen = 0;  ///< Among the guards and then the camera, or among the horde.
    bool has_chosen = false;

    [[nodiscard]] std::size_t watcher_count() const {
        return horde ? horde->guards.size() : world.guards.size() + 1;
    }

    [[nodiscard]] level::Watcher watcher(std::size_t index) const {
        if (horde) return {"guard " + std::to_string(index + 1), horde->guards[index]};
        return index < world.guards.size() ? world.guards[index] : world.camera;
    }

    [[nodiscard]] bool is_camera(std::size_t index) const { return !horde && index == world.guards.size(); }
};

/// What a watcher is acting on: the thief, a body or a stone.
inline wary::Lead<Vec> lead_of(const level::World& world, const level::Watcher& watcher) {
    return world.crowd.lead(watcher.handle, world.melee(watcher));
}

/// Until the player chooses, the panel turns to whoever has most to tell.
inline void follow_the_action(Session& session) {
    const auto concern = [&](std::size_t index) {
        const level::Watcher watcher = session.watcher(index);
        return 2 * wary::severity(lead_of(session.world, watcher).alert) +
               (session.world.of_thief(watcher).threat.seen ? 1 : 0);
    };
    for (std::size_t i = 0; i < session.watcher_count(); ++i) {
        if (concern(i) > concern(session.chosen)) session.chosen = i;
    }
}

inline void note_last_noise(Session& session) {
    const level::World& world = session.world;
    for (const level::Ripple& ripple : world.ripples) {
        if (ripple.age > 0 || ripple.is_shout) continue;
        session.last_noise = {ripple.noise.kind, world.seconds};
        for (const level::Guard& guard : world.guards) {
            const wary::Sound<Vec> sound =
                wary::hear(world.eye(guard).position, session.tuning.guard.senses.hearing, ripple.noise,
                           level::physics());
            session.last_noise.at_guards.push_back(sound.audibility);
        }
    }
}

/// Afterwards the timeline holds only the new lines.
inline void step(Session& session, const level::Controls& controls, float dt) {
    session.world.timeline.clear();
    if (session.horde) {
        session.horde->step(session.world, controls, dt);
        return;
    }
    level::step(session.world, controls, dt);
    note_last_noise(session);
    if (!session.has_chosen) follow_the_action(session);
}

}  // namespace playground
