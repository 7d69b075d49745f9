#pragma once

// Events and commands as text, so that a test can state a whole sequence in one line.

#include "support/test.hpp"

inline void add_word(std::string& text, const char* word) {
    text += (text.empty() ? "" : " ") + std::string(word);
}

inline std::string words(const AwarenessEvents& events) {
    std::string text;
    for (const auto& [fired, word] : {std::pair{events.sight_gained, "sight_gained"},
                                      {events.became_suspicious, "became_suspicious"},
                                      {events.detected, "detected"},
                                      {events.reacquired, "reacquired"},
                                      {events.sight_lost, "sight_lost"},
                                      {events.search_began, "search_began"},
                                      {events.completely_lost, "completely_lost"},
                                      {events.calmed, "calmed"},
                                      {events.gave_up, "gave_up"},
                                      {events.forgotten, "forgotten"},
                                      {events.discovered, "discovered"},
                                      {events.heard, "heard"}}) {
        if (fired) add_word(text, word);
    }
    return text;
}

/// One awareness, driven in steps of 1/64 s. Each call returns the events that it caused.
struct Watcher {
    AwarenessProfile profile;
    Awareness<vec2> state;

    /// Any sighting fills the meter in one second.
    Watcher() { profile.threat.far_seconds = profile.threat.close_seconds = 1; }

    std::string run(float seconds, const Glimpse<vec2>& glimpse) {
        std::string story;
        for (long frame = std::lround(seconds * 64); frame > 0; --frame) {
            const auto step = advance(state, profile, glimpse, 1.f / 64);
            state = step.state;
            CHECK(any(step.events) == !words(step.events).empty());
            if (any(step.events)) add_word(story, words(step.events).c_str());
        }
        return story;
    }

    std::string watch(float seconds) { return run(seconds, {seen_at(5, 10), {5, 0}, {0, 1}, 7}); }
    std::string wait(float seconds) { return run(seconds, {Sighting{}, {99, 99}, {9, 9}, 7}); }

    template <class News>
    std::string learn(const News& news) {
        const auto step = apply(state, profile, news);
        state = step.state;
        return words(step.events);
    }
};
