#pragma once

// The "why" panel: wary's explanation and a watcher's memory, in plain words.

#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

#include "level/world.hpp"
#include "playground/settings.hpp"

namespace playground {

struct Why {
    std::string verdict;                           ///< what sight says now
    std::vector<std::string> news;                 ///< what else he knows, and how he learned it
    std::vector<std::array<std::string, 2>> rows;  ///< the numbers behind the verdict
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
    if (sight.disregard == wary::Disregard::unconscious) return "Knocked out: he notices nothing";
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

/// A factor is shown only where it played a part, and the countdown only while it runs.
inline std::vector<std::array<std::string, 2>> rows_of(const wary::Explanation& sight, wary::Alert alert,
                                                       float min_exposure) {
    const bool is_seen = sight.verdict == wary::Verdict::seen;
    const bool is_in_view = (is_seen || sight.verdict == wary::Verdict::too_faint) && sight.zone >= 0;
    const bool is_filling = is_seen && alert != wary::Alert::detected && std::isfinite(sight.seconds_left);
    const auto factor = [&](const std::string& words, float value) {
        return is_in_view ? words + " ×" + fixed(value, 2) : "–";
    };
    const wary::Factors& factors = sight.factors;
    const char* lit = factors.light_raised ? "too close to hide" : "lit";
    const std::string total = fixed(sight.exposure, 2) + " (seen above " + fixed(min_exposure, 2) + ')';
    return {{"distance", sight.disregard == wary::Disregard::none ? fixed(sight.distance, 1) + " m" : "–"},
            {"part of the view", factor(zone_names[std::max(sight.zone, 0)], sight.zone_sensitivity)},
            {"light", factor(factors.light < 1 ? "in shadow" : lit, factors.light)},
            {"stance", factor(factors.stance < 1 ? "crouching" : "upright", factors.stance)},
            {"motion", factor(factors.motion > 1 ? "running" : "slow", factors.motion)},
            {"how well you show", is_in_view ? total : "–"},
            {"finds you in", is_filling ? fixed(std::ceil(sight.seconds_left * 10) / 10, 1) + " s" : "–"}};
}

/// `guard` is null for a watcher who takes no part in the game's shouts and alarms.
inline std::string words_for_memory(const level::World& world, const wary::Memory<level::Vec>& memory,
                                    const level::Guard* guard) {
    const std::string when = ago(memory.age);
    switch (memory.sense) {
        case wary::Sense::hearing: return "Heard your footsteps " + when + '.';
        case wary::Sense::damage: return "You struck him " + when + '.';
        case wary::Sense::report:
            return (guard != nullptr ? guard->told_by : "An ally") + " shouted where you were " + when + '.';
        case wary::Sense::script: return "The alarm sent him to search, because " + world.alarm_cause + '.';
        default: return "Last saw you " + when + '.';
    }
}

inline void add_news_of_thief(Why& why, const level::World& world, const level::Watcher& watcher,
                              const level::Guard* guard) {
    const wary::Awareness<level::Vec>& awareness = watcher.of_thief;
    if (awareness.alert != wary::Alert::unaware && !awareness.threat.seen) {
        why.news.push_back(words_for_memory(world, awareness.memory, guard));
    }
    if (awareness.alert == wary::Alert::searching) {
        const float left = wary::time_to(wary::Alert::unaware, awareness, world.mind(), {});
        why.news.push_back(awareness.pursuit.progress == wary::Progress::on_the_way
                               ? "Is heading for the ? mark, and will search from there."
                               : "Stay hidden for " + fixed(std::ceil(left), 0) +
                                     " s more, and the search ends.");
    }
    if (awareness.alarm_seconds > 0) {
        why.news.push_back("On edge after a search: the meter fills " + text_of(world.mind().alarm_factor) +
                           " times as fast for " + fixed(std::ceil(awareness.alarm_seconds), 0) + " s.");
    }
}

inline void add_unheard_noise(Why& why, const level::World& world, const level::LastNoise& noise) {
    if (world.since(noise.made_at) > 3 || noise.audibility == wary::Audibility::heard) return;
    const std::string what = noise.kind == level::kind::stone ? "your stone" : "your footsteps";
    why.news.push_back(
        (noise.audibility == wary::Audibility::muffled ? "A wall muffled " : "Was too far away to hear ") +
        what + '.');
}

/// For when there is no news.
inline const char* advice_on(const wary::Awareness<level::Vec>& awareness) {
    if (!awareness.threat.seen) return "Suspects nothing.";
    return awareness.alert == wary::Alert::detected ? "Run round a corner, and then crouch in a shadow."
                                                    : "Get out of his sight, and the meter drains.";
}

/// `lead` is what he is acting on.
inline Why why_of(const level::World& world, const level::Watcher& watcher, const wary::Vision& vision,
                  const wary::Lead<level::Vec>& lead, wary::Explanation sight, const level::Guard* guard) {
    // wary casts no ray at a thief who is too faint anyway. The player should still be told of the wall.
    if (sight.verdict == wary::Verdict::too_faint && !sight.factors.clarity_measured &&
        level::is_wall_between(watcher.eye.position, world.thief.target.position)) {
        sight.verdict = wary::Verdict::blocked;
    }
    const wary::Alert alert = watcher.of_thief.alert;
    Why why{verdict_of(sight, alert), {}, rows_of(sight, alert, vision.min_exposure)};
    if (level::is_out(watcher)) {
        why.news.emplace_back("If another guard finds him, the alarm rings.");
        return why;
    }
    add_news_of_thief(why, world, watcher, guard);
    if (lead.kind == level::kind::stone) why.news.push_back("Heard a stone land " + ago(lead.age) + '.');
    if (lead.kind == level::kind::body) why.news.emplace_back("Has seen someone lying on the floor.");
    if (guard != nullptr) add_unheard_noise(why, world, guard->last_noise);
    if (&watcher == &world.camera) why.news.emplace_back("It is deaf. If it finds you, it sounds the alarm.");
    if (why.news.empty()) why.news.emplace_back(advice_on(watcher.of_thief));
    return why;
}

}  // namespace playground
