#pragma once

#include "support/story.hpp"

/// One enemy with a range of 150. Each call returns the commands that it caused.
struct Fighter {
    MeleeProfile profile;
    Melee<vec2> state;
    Lead<vec2> lead;
    Situation<vec2> situation;
    std::vector<Command<vec2>> log;

    Fighter() {
        profile.weapon.range = 150;
        profile.move_timeout_seconds = 30;  // Most tests do not walk the guard.
    }

    void spot(float distance) { lead = {Alert::detected, {distance, 0}, true, 7}; }

    std::string run(float seconds, float dt = 0.125f) {
        std::string story;
        for (long frame = std::lround(seconds / dt); frame > 0; --frame) {
            take(advance(state, profile, lead, situation, dt), story);
        }
        return story;
    }

    template <class Input>
    std::string tell(Input input) {
        std::string story;
        take(apply(state, profile, input), story);
        return story;
    }

    std::string notify(Mark mark) { return tell(Notify{state.action, mark}); }

    [[nodiscard]] std::string standing() const {
        std::string story;
        for (const Command<vec2>& command : standing_orders(state)) add_order(story, command);
        return story;
    }

    void arm() {
        state.weapon = profile.weapon.tag;
        state.weapon_in_hand = state.equipped = true;
    }

private:
    static void add_order(std::string& story, const Command<vec2>& command) {
        add_word(story, name(command.order));
        if (command.order == Order::play) story += std::string(":") + name(command.phase);
    }

    void take(const MeleeStep<vec2>& step, std::string& story) {
        state = step.state;
        for (const Command<vec2>& command : step.commands) {
            log.push_back(command);
            add_order(story, command);
        }
    }
};
