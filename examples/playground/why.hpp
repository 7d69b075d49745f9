#pragma once

// The "why" panel: wary's explanation and a watcher's memory, in plain words.

#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "playground/forecast.hpp"
#include "playground/session.hpp"
#include "playground/settings.hpp"

namespace playground {

using Row = std::array<std::string, 2>;

struct Why {
    float distance = 0;
    std::string verdict;              ///< What sight says now.
    std::vector<std::string> news{};  ///< What else the watcher knows, and how it learned that.
    std::vector<Row> rows{};          ///< The numbers behind the verdict.
};

inline std::string fixed(double number, int decimals) {
    std::array<char, 48> digits{};
    std::snprintf(digits.data(), digits.size(), "%.*f", decimals, number);
    return digits.data();
}

inline std::string ago(double seconds) { return seconds < 1 ? "just now" : fixed(seconds, 0) + " s ago"; }

inline const char* words_for(wary::Alert alert) {
    switch (alert) {
        case wary::Alert::suspicious: return "suspicious";
        case wary::Alert::detected: return "has found you";
        case wary::Alert::searching: return "searching";
        default: return "calm";
    }
}

inline const char* verdict_of(const wary::Explanation& sight, wary::Alert alert) {
    if (sight.disregard == wary::Disregard::unconscious) return "Knocked out, and notices nothing";
    switch (sight.verdict) {
        case wary::Verdict::seen:
            if (alert == wary::Alert::detected) return "Has you in sight";
            return alert == wary::Alert::searching ? "Sees something, and looks closer"
                                                   : "Sees you: the meter is filling";
        case wary::Verdict::out_of_range: return "You are too far away";
        case wary::Verdict::out_of_view: return "Is not looking your way";
        case wary::Verdict::blocked: return "A wall is in the way";
        case wary::Verdict::too_faint:
            return sight.factors.light < 1 ? "The dark hides you" : "You are too faint to see";
        case wary::Verdict::pending: return "Is about to check for walls";
        default: return "Pays you no attention";
    }
}

/// A factor is shown only where it plays a part. Each total is the product of all the factors above it.
inline std::vector<Row> factor_rows(const wary::Explanation& sight, const wary::Vision& vision) {
    const bool is_seen = sight.verdict == wary::Verdict::seen;
    const bool is_in_view = (is_seen || sight.verdict == wary::Verdict::too_faint) && sight.zone >= 0;
    const auto factor = [](bool counts, const std::string& words, float value) {
        return counts ? words + " ×" + fixed(value, 2) : "–";
    };
    const wary::Factors& factors = sight.factors;
    const char* lit = factors.light < 1 ? "in shadow" : "lit";
    std::string least = fixed(vision.min_exposure, 2);
    if (vision.far_min_exposure > vision.min_exposure) least += " to " + fixed(vision.far_min_exposure, 2);
    const float speed = sight.exposure * sight.zone_sensitivity * sight.alarm;
    return {
        {"light", factor(is_in_view, factors.light_raised ? "too close to hide" : lit, factors.light)},
        {"stance", factor(is_in_view, factors.stance < 1 ? "crouching" : "upright", factors.stance)},
        {"motion", factor(is_in_view, factors.motion > 1 ? "running" : "slow", factors.motion)},
        {"you show (seen above " + least + ')', is_in_view ? "= " + fixed(sight.exposure, 2) : "–"},
        {"part of the view", factor(is_seen, zone_names[std::max(sight.zone, 0)], sight.zone_sensitivity)},
        {"nerves", factor(is_seen, sight.alarm > 1 ? "on edge" : "steady", sight.alarm)},
        {"speed of the meter", is_seen ? "= " + fixed(speed, 2) : "–"}};
}

/// The first time is what will happen, since a guard walks on or comes closer, and a camera turns.
inline void add_countdowns(Why& why, const level::World& world, const level::Watcher& watcher,
                           const wary::Explanation& sight, bool is_asked) {
    std::string real = "–";
    std::string frozen = "–";
    if (is_asked && sight.verdict == wary::Verdict::seen && world.outcome == level::Outcome::playing &&
        world.of_thief(watcher).alert != wary::Alert::detected) {
        const std::optional<float> seconds = seconds_until_found(world, watcher);
        real = seconds ? fixed(*seconds, 1) + " s" : "not in " + fixed(forecast_seconds, 0) + " s";
        frozen = fixed(sight.seconds_left, 1) + " s";
    }
    why.rows.push_back({"if you keep still, found in", real});
    why.rows.push_back({"if " + watcher.name + " kept still too", frozen});
}

inline std::string words_for_memory(const level::World& world, const wary::Memory<Vec>& memory) {
    const std::string when = ago(memory.age);
    switch (memory.sense) {
        case wary::Sense::hearing: return "Heard your footsteps " + when + '.';
        case wary::Sense::damage: return "Felt your blow " + when + '.';
        case wary::Sense::report: return "Was told by a shout or the camera where you were " + when + '.';
        case wary::Sense::script: return "Was sent to search, because " + world.alarm_cause + '.';
        default: return "Last saw you " + when + '.';
    }
}

inline void add_news_of_thief(Why& why, const level::World& world, const level::Watcher& watcher,
                              const wary::AwarenessProfile& mind) {
    const wary::Awareness<Vec> awareness = world.of_thief(watcher);
    if (awareness.alert != wary::Alert::unaware && !awareness.threat.seen) {
        why.news.push_back(words_for_memory(world, awareness.memory));
    }
    if (awareness.alert == wary::Alert::searching) {
        const float left = wary::time_to(wary::Alert::unaware, awareness, mind, {});
        why.news.push_back(awareness.pursuit.progress == wary::Progress::on_the_way
                               ? "Is heading for the ? mark, and will search from there."
                               : "Stay hidden for " + fixed(std::ceil(left), 0) +
                                     " s more, and the search ends.");
    }
    if (awareness.alarm_seconds > 0) {
        why.news.push_back("Is on edge after a search, for " + fixed(std::ceil(awareness.alarm_seconds), 0) +
                           " s more.");
    }
}

/// Only a stone makes a noise that has no maker.
inline void add_other_leads(Why& why, const level::World& world, const level::Watcher& watcher) {
    const wary::Lead<Vec> lead = lead_of(world, watcher);
    const wary::Awareness<Vec> of_stone = world.crowd.awareness(watcher.handle);
    if (lead.kind == level::kind::body) why.news.emplace_back("Has seen someone lying on the floor.");
    if (of_stone.alert == wary::Alert::unaware) return;
    const std::string rival = lead.kind == level::kind::body ? "a body" : "news of you";
    why.news.push_back("Heard a stone land " + ago(of_stone.memory.age) +
                       (lead.kind == level::kind::stone ? "." : ", but " + rival + " matters more."));
}

inline void add_unheard_noise(Why& why, const Session& session, std::size_t index) {
    const LastNoise& noise = session.last_noise;
    if (session.world.since(noise.made_at) > 3 || index >= noise.at_guards.size()) return;
    const wary::Audibility audibility = noise.at_guards[index];
    if (audibility == wary::Audibility::heard) return;
    const std::string what = noise.kind == level::kind::stone ? "your stone." : "your footsteps.";
    why.news.push_back(
        (audibility == wary::Audibility::muffled ? "A wall muffled " : "Was too far away to hear ") + what);
}

/// For when there is no news.
inline const char* advice_on(const wary::Awareness<Vec>& awareness) {
    if (!awareness.threat.seen) return "Suspects nothing.";
    return awareness.alert == wary::Alert::detected ? "Run round a corner, and then crouch in a shadow."
                                                    : "Get out of sight, and the meter drains.";
}

inline Why why_of(const Session& session, std::size_t index) {
    const level::World& world = session.world;
    const level::Watcher watcher = session.watcher(index);
    const wary::Senses& senses = *world.crowd.senses(world.crowd.find(watcher.handle)->tuning);
    const wary::Awareness<Vec> awareness = world.of_thief(watcher);
    wary::Explanation sight = world.crowd.explain(watcher.handle, world.thief.handle);
    // wary casts no ray at a thief who is too faint anyway. The player should still be told of the wall.
    if (sight.verdict == wary::Verdict::too_faint && !sight.factors.clarity_measured &&
        level::is_wall_between(world.eye(watcher).position, world.thief.target.position)) {
        sight.verdict = wary::Verdict::blocked;
    }
    Why why{sight.distance, verdict_of(sight, awareness.alert), {}, factor_rows(sight, senses.vision)};
    // A horde is too large to play ahead in every frame.
    if (!session.horde) add_countdowns(why, world, watcher, sight, index == session.chosen);
    if (awareness.unconscious) {
        why.news.emplace_back("If another guard finds the body, the alarm rings.");
        return why;
    }
    add_news_of_thief(why, world, watcher, senses.awareness);
    add_other_leads(why, world, watcher);
    add_unheard_noise(why, session, index);
    if (session.is_camera(index)) {
        why.news.emplace_back(session.tuning.sweep.raises_alarm
                                  ? "It is deaf. If it finds you, it sounds the alarm."
                                  : "It is deaf, and its alarm is off.");
    }
    if (why.news.empty()) why.news.emplace_back(advice_on(awareness));
    return why;
}

}  // namespace playground
