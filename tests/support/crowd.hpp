#pragma once

#include "support/story.hpp"

#include <wary/crowd.hpp>

/// Sees 45 degrees each way and 30 far, and fills its meter in `seconds` at any distance.
inline Senses steady_senses(float seconds = 5) {
    Senses senses{Cone{degrees(45), 30}};
    senses.awareness.threat.far_seconds = senses.awareness.threat.close_seconds = seconds;
    return senses;
}

inline std::string words(Span<const CrowdEvent> events) {
    std::string text;
    for (const CrowdEvent& event : events) add_word(text, words(event.events).c_str());
    return text;
}

/// The pace at which a crowd gives the plain loop's events, in the same frames.
inline CrowdProfile no_waiting() {
    CrowdProfile profile;
    profile.max_age_seconds = profile.notice_seconds = 0;
    return profile;
}

/// One guard, with a thief 10 in front of him, in steps of 1/64 s. By default nothing waits.
struct Standoff {
    static constexpr float dt = 1.f / 64;

    Crowd<vec2> crowd;
    ObserverHandle guard = crowd.add_observer({{{0, 0}, {1, 0}, {0, 0}, 1}});
    TargetHandle thief = crowd.add_target({{10, 0}, 7});
    float cover = 0;
    int rays = 0;

    explicit Standoff(const Senses& senses = steady_senses(), const CrowdProfile& profile = no_waiting())
        : crowd(senses, profile) {}

    /// Returns the events, and counts the rays afresh.
    std::string run(int frames) {
        const auto query = [&](vec2, vec2) {
            ++rays;
            return cover;
        };
        rays = 0;
        std::string story;
        for (int frame = 0; frame < frames; ++frame) {
            const std::string happened = words(crowd.update(query, dt));
            if (!happened.empty()) add_word(story, happened.c_str());
        }
        return story;
    }

    [[nodiscard]] Awareness<vec2> awareness() const { return crowd.awareness(guard, thief); }
    [[nodiscard]] Target<vec2>& target() { return *crowd.find(thief); }
    [[nodiscard]] Observer<vec2>& observer() { return *crowd.find(guard); }
};

/// Runs the work one item at a time, in a shuffled order.
struct ShuffledJobs {
    Random random{99};

    template <class Work>
    void operator()(std::size_t count, Work&& work) {
        std::vector<std::size_t> order(count);
        for (std::size_t i = 0; i < count; ++i) {
            order[i] = i;
            std::swap(order[i], order[random.below(i + 1)]);
        }
        for (const std::size_t i : order) work(i, i + 1);
    }
};
