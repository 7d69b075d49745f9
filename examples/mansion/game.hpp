#pragma once

// The engine and the minds together, and the steps that a thief's script is made of.

#include <wary/save.hpp>

#include <cstdio>
#include <cstdlib>
#include <deque>
#include <functional>
#include <memory>
#include <utility>

#include "mansion/minds.hpp"

namespace mansion {

inline constexpr int frames_per_second = 30;
inline constexpr float frame_seconds = 1.f / frames_per_second;

struct Game {
    Tuning tuning;
    Engine engine;
    Minds minds;
    wary::Span<const wary::CrowdEvent> events;  ///< Those of the last step.

    explicit Game(const Tuning& chosen = {}, Scene scene = Engine::opening_scene())
        : tuning(chosen), engine(std::move(scene)), minds(engine, tuning) {}

    void step() {
        engine.step(frame_seconds);
        events = minds.update(frame_seconds);
    }

    [[nodiscard]] wary::Melee<Vec> melee(std::size_t guard) const {
        return minds.crowd.melee(minds.observers[guard]);
    }

    [[nodiscard]] bool is_all_calm() const {
        for (std::size_t i = 0; i < guard_count; ++i) {
            if (melee(i).phase != wary::Phase::patrol) return false;
        }
        return true;
    }

    /// What an observer knows of the thief.
    [[nodiscard]] wary::Awareness<Vec> awareness(wary::Id observer) const {
        return minds.crowd.awareness(minds.observers[observer], minds.thief);
    }

    /// Whether the guard is on patrol, and at a waypoint.
    [[nodiscard]] bool is_on_route(std::size_t guard) const {
        const Vec waypoint = duties[guard].route[melee(guard).waypoint].position;
        return melee(guard).phase == wary::Phase::patrol &&
               glm::distance(engine.scene.guards[guard].feet, waypoint) < 0.5f;
    }
};

/// Saves the game, and loads it into a new engine that knows of no move under way.
inline std::unique_ptr<Game> save_and_load(const Game& game) {
    auto loaded = std::make_unique<Game>(game.tuning, game.engine.scene);
    if (const auto error = wary::load(loaded->minds.crowd, wary::save(game.minds.crowd))) {
        std::fprintf(stderr, "the save did not load: %s\n", wary::name(*error));
        std::exit(1);
    }
    return loaded;
}

/// Called once a frame, until it returns true.
using Step = std::function<bool(Game&)>;

struct Script {
    std::deque<Step> steps;

    /// Plays one frame of it.
    void play(Game& game) {
        if (!steps.empty() && steps.front()(game)) steps.pop_front();
    }
};

template <class Action>
Step act(Action action) {
    return [action](Game& game) {
        action(game.engine);
        return true;
    };
}

inline Step pause(float seconds) {
    return [seconds](Game& game) mutable {
        game.engine.thief_motor = {};
        seconds -= frame_seconds;
        return seconds <= 0;
    };
}

/// The thief crouches and is silent at `sneaking`, and is heard at any other speed.
inline Step go(Vec goal, float speed = sneaking) {
    return [=](Game& game) {
        Engine& engine = game.engine;
        engine.scene.thief.crouches = speed == sneaking;
        if (std::exchange(engine.thief_motor.arrived, std::nullopt)) return true;
        if (!engine.thief_motor.is_moving()) engine.walk(thief_id, goal, speed);
        return false;
    };
}

inline Step throw_stone(Vec place) {
    return act([=](Engine& engine) { engine.announce(Event::stone, thief_id, place); });
}

inline Step climb(Vec to) {
    return [to, has_begun = false](Game& game) mutable {
        if (!std::exchange(has_begun, true)) game.engine.climb(to);
        return !game.engine.scene.thief.climbs_to;
    };
}

/// Creeps up and clubs a guard, or gives up after `seconds`.
inline Step club(std::size_t guard, float seconds = 20) {
    return [guard, seconds](Game& game) mutable {
        Engine& engine = game.engine;
        seconds -= frame_seconds;
        if (engine.club(guard) || !engine.is_awake(guard) || seconds <= 0) {
            engine.thief_motor = {};
            return true;
        }
        engine.scene.thief.crouches = true;
        engine.walk(thief_id, engine.scene.guards[guard].feet, sneaking);
        return false;
    };
}

}  // namespace mansion
