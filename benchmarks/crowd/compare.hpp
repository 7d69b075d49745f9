#pragma once

// Measures the contenders in one scene, and prints its table.

#include <string>
#include <vector>

#include "../markdown.hpp"
#include "accuracy.hpp"
#include "figures.hpp"
#include "options.hpp"
#include "timing.hpp"

struct Comparison {
    std::string name;
    Layout layout{};
    int seeds = 0;     ///< for accuracy; with none, that pass needs `--seeds`
    int seconds = 60;  ///< for each seed
    Duration duration{};
    std::vector<Entrant> entrants{
        {Kind::every_frame}, {Kind::think_10hz}, {Kind::think_5hz}, {Kind::crowd}, {Kind::frugal}};
    CrowdSetup crowd{};

    /// Such as "district_lively_frugal_microseconds".
    [[nodiscard]] std::string key(Kind kind, const std::string& measure) const {
        return name + (layout.lively ? "_lively_" : "_smooth_") + name_of(kind).key + "_" + measure;
    }
};

inline Duration chosen(const Duration& usual, const Options& options) {
    return {options.warm_seconds.value_or(usual.warm), options.seconds.value_or(usual.timed)};
}

template <class Vec>
void measure_accuracy(const Comparison& comparison, const Options& options, Figures& figures) {
    const auto seeds = static_cast<std::uint32_t>(options.seeds.value_or(comparison.seeds));
    if (seeds == 0) return;
    std::vector<Kind> kinds{Kind::every_frame};
    for (const Entrant& entrant : comparison.entrants) {
        if (entrant.kind != Kind::every_frame) kinds.push_back(entrant.kind);
    }

    const int frames = options.seconds.value_or(comparison.seconds) * frames_a_second;
    std::vector<Accuracy> pooled(kinds.size());
    for (std::uint32_t seed = options.first_seed(); seed < options.first_seed() + seeds; ++seed) {
        const auto records =
            record_runs(Scene<Vec>(comparison.layout, seed), frames, kinds, comparison.crowd);
        for (std::size_t i = 0; i < kinds.size(); ++i) pooled[i].add(records[0], records[i]);
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        figures.set(comparison.key(kinds[i], "ray_saving"), pooled[i].ray_saving());
        figures.set(comparison.key(kinds[i], "delay_p95_seconds"), pooled[i].delay_p95_seconds());
        figures.set(comparison.key(kinds[i], "mismatch_percent"), pooled[i].mismatch_percent());
        figures.set(comparison.key(kinds[i], "occluded_detections"), pooled[i].occluded());
        figures.set(comparison.key(kinds[i], "detections"), pooled[i].detections());
    }
}

template <class Vec>
void measure_speed(const Comparison& comparison, const Options& options, Figures& figures) {
    const Scene<Vec> scene(comparison.layout, options.first_seed());
    std::deque<Runner<Vec>> runners;
    for (const Entrant& entrant : comparison.entrants) runners.emplace_back(scene, entrant, comparison.crowd);
    race(runners, chosen(comparison.duration, options));

    for (const Runner<Vec>& runner : runners) {
        figures.set(comparison.key(runner.kind(), "microseconds"), runner.microseconds());
        figures.set(comparison.key(runner.kind(), "rays"), runner.rays());
        if (!is_crowd(runner.kind())) continue;
        figures.set(comparison.key(runner.kind(), "megabytes"), runner.megabytes());
        if (!comparison.crowd.times_query) continue;
        figures.set(comparison.key(runner.kind(), "outside_query_microseconds"),
                    runner.outside_query_microseconds());
    }
    for (const Runner<Vec>& runner : runners) {
        figures.set(comparison.key(runner.kind(), "speed"),
                    figures[comparison.key(Kind::think_10hz, "microseconds")] / runner.microseconds());
    }
}

/// It leaves out a column with no figures.
inline void print_table(const Comparison& comparison, const Figures& figures) {
    const std::vector<std::pair<const char*, const char*>> columns{{"rays", "rays a frame"},
                                                                   {"ray_saving", "fewer rays"},
                                                                   {"delay_p95_seconds", "p95 error, s"},
                                                                   {"mismatch_percent", "mismatch, %"},
                                                                   {"occluded_detections", "through a wall"},
                                                                   {"microseconds", "frame, µs"},
                                                                   {"speed", "speed"},
                                                                   {"megabytes", "MB"}};
    std::vector<std::string> heading{comparison.name + (comparison.layout.lively ? ", lively" : ", smooth")};
    std::vector<std::vector<std::string>> rows;
    rows.reserve(comparison.entrants.size());
    for (const Entrant& entrant : comparison.entrants) rows.push_back({name_of(entrant.kind).label});

    for (const auto& column : columns) {
        const auto cell = [&](const Entrant& entrant) {
            return to_text(figures[comparison.key(entrant.kind, column.first)]);
        };
        const auto is_blank = [&](const Entrant& entrant) { return cell(entrant).empty(); };
        if (std::all_of(comparison.entrants.begin(), comparison.entrants.end(), is_blank)) continue;
        heading.emplace_back(column.second);
        for (std::size_t i = 0; i < rows.size(); ++i) rows[i].push_back(cell(comparison.entrants[i]));
    }
    print_heading(heading);
    for (const std::vector<std::string>& row : rows) print_row(row);
}

/// Does as much of the comparison as the options ask for.
template <class Vec>
void compare(Comparison comparison, const Options& options, Figures& figures) {
    std::vector<Entrant>& entrants = comparison.entrants;
    const auto is_left_out = [&](const Entrant& entrant) {
        return !options.kinds.has(name_of(entrant.kind).key);
    };
    entrants.erase(std::remove_if(entrants.begin(), entrants.end(), is_left_out), entrants.end());
    if (!options.scenes.has(comparison.name) || entrants.empty()) return;

    if (options.passes.has("accuracy")) measure_accuracy<Vec>(comparison, options, figures);
    if (options.passes.has("speed")) measure_speed<Vec>(comparison, options, figures);
    print_table(comparison, figures);
}
