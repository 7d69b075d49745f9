#pragma once

#include "support/crowd.hpp"

#include <algorithm>

/// A crowd at its default pace, and an engine that walks its guards in straight lines. The thief starts far
/// away. Each observer's id is its index in `members`.
struct Squad {
    static constexpr float dt = 1.f / 60;
    static constexpr Id thief_id = 70;

    GuardProfile profile = GuardProfile::recommended();
    Crowd<vec2> crowd;
    std::vector<ObserverHandle> members;
    TargetHandle thief = crowd.add_target({{0, 900}, thief_id});
    std::vector<Box<vec2>> walls;
    float speed = 4;
    int frames = 0;
    std::vector<std::pair<int, CrowdEvent>> events;  ///< Each with its frame.
    std::vector<std::pair<Id, Command<vec2>>> commands;

    /// A guard who sees the thief fills the meter in half a second.
    Squad() {
        profile.senses.awareness.threat.far_seconds = profile.senses.awareness.threat.close_seconds = 0.5f;
        crowd.set_guard_profile(0, profile);
    }

    ObserverHandle add_guard(vec2 position, vec2 facing) {
        return members.emplace_back(crowd.add_guard({{position, facing, {}, members.size()}}));
    }

    /// It sees 20 degrees each way and 15 far, and has the tuning 1.
    ObserverHandle add_camera(vec2 position, vec2 facing, const CameraProfile& camera = {}) {
        crowd.set_camera_profile(1, {Cone{degrees(20), 15}, {}, profile.senses.awareness}, camera);
        return members.emplace_back(crowd.add_camera({{position, facing, {}, members.size()}, all_teams, 1}));
    }

    [[nodiscard]] vec2& thief_position() { return crowd.find(thief)->position; }
    [[nodiscard]] Eye<vec2>& eye(Id who) { return crowd.find(members[who])->eye; }
    [[nodiscard]] Melee<vec2> melee(Id who) const { return crowd.melee(members[who]); }
    [[nodiscard]] Awareness<vec2> awareness(Id who) const { return crowd.awareness(members[who], thief); }
    [[nodiscard]] Alert alert(Id who) const { return awareness(who).alert; }

    void frame() {
        ++frames;
        for (const CrowdEvent& event : crowd.update(BoxQuery<vec2>(walls), dt))
            events.emplace_back(frames, event);
        for (Id who = 0; who < members.size(); ++who) {
            if (crowd.find(members[who]) == nullptr) continue;
            for (const auto& command : crowd.commands(members[who])) commands.emplace_back(who, command);
            const vec2 way = melee(who).goal - eye(who).position;
            if (melee(who).travel == Travel::moving && way != vec2(0))
                eye(who).position += way * std::min(1.f, speed * dt / glm::length(way));
            eye(who).facing = crowd.facing(members[who]);
        }
    }

    /// Returns the seconds until `is_done` held, or a billion.
    template <class Done>
    float run_until(float seconds, Done&& is_done) {
        for (long n = 1; n <= std::lround(seconds / dt); ++n) {
            frame();
            if (is_done()) return static_cast<float>(n) * dt;
        }
        return 1e9f;
    }

    void run(float seconds) {
        run_until(seconds, [] { return false; });
    }

    void run_to(Id who, Phase phase) {
        REQUIRE(run_until(30, [&] { return melee(who).phase == phase; }) < 30);
    }

    void run_to(Id who, Alert wanted) {
        REQUIRE(run_until(30, [&] { return alert(who) == wanted; }) < 30);
    }

    [[nodiscard]] std::ptrdiff_t blows(Id who) const {
        return std::count_if(commands.begin(), commands.end(), [&](const auto& given) {
            return given.first == who && given.second.order == Order::hitbox_on && given.second.in_reach;
        });
    }

    /// The frames in which an observer shouted or raised the alarm.
    [[nodiscard]] std::vector<int> calls(Id who) const {
        std::vector<int> found;
        for (const auto& [when, event] : events) {
            if (event.called_out && event.observer_id == who) found.push_back(when);
        }
        return found;
    }

    /// An observer's events since they were last cleared.
    [[nodiscard]] std::string story(Id who) const {
        std::string text;
        for (const auto& [when, event] : events) {
            if (event.observer_id == who && any(event.events)) add_word(text, words(event.events).c_str());
        }
        return text;
    }

    /// The orders that a guard got in the last frame.
    [[nodiscard]] std::string orders(Id who) const {
        std::string text;
        for (const auto& command : crowd.commands(members[who])) add_word(text, name(command.order));
        return text;
    }
};
