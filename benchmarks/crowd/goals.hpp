#pragma once

// The figures that are worked out from the measured ones, and the goals that a crowd is held to.

#include <string>
#include <utility>
#include <vector>

#include "../markdown.hpp"
#include "figures.hpp"

/// Short keys for the smooth scenes. Their speed-ups are over the loop of all pairs.
inline void add_short_keys(Figures& figures) {
    const std::string district = "district_smooth_";
    for (const char* measure :
         {"ray_saving", "occluded_detections", "delay_p95_seconds", "mismatch_percent"}) {
        const std::string suffix = std::string("_") + measure;
        figures.set(measure, figures["district_smooth_crowd" + suffix]);
        figures.set("budget" + suffix, figures["district_smooth_budget" + suffix]);
        figures.set("fixed_interval" + suffix, figures["district_smooth_fixed_interval" + suffix]);
        figures.set("typical" + suffix, figures["typical_smooth_crowd" + suffix]);
    }
    figures.set("occluded_detections",
                figures["occluded_detections"] + figures["budget_occluded_detections"]);
    figures.set("district_detections", figures[district + "every_frame_detections"]);

    for (const std::string scene : {"room", "typical", "district", "city"}) {
        const double ours = figures[scene + "_smooth_crowd_microseconds"];
        figures.set(scene + "_microseconds", ours);
        figures.set(scene + "_speedup", figures[scene + "_smooth_all_pairs_microseconds"] / ours);
    }
    const double baseline = figures[district + "all_pairs_microseconds"];
    figures.set("district_baseline_microseconds", baseline);
    figures.set("fixed_interval_speedup", baseline / figures[district + "fixed_interval_microseconds"]);
    figures.set("article_speedup", baseline / figures[district + "article_microseconds"]);
    figures.set("city_megabytes", figures["city_smooth_crowd_megabytes"]);
    figures.set("city_outside_query_microseconds", figures["city_smooth_crowd_outside_query_microseconds"]);
    figures.set("district_outside_query_microseconds", figures["growth_smooth_outside_query_microseconds"]);
    figures.set("time_growth", figures["growth_smooth_outside_query"]);
    figures.set("memory_growth", figures["growth_smooth_memory"]);
}

class Goals {
public:
    void at_least(const std::string& what, double result, double goal) {
        add(what, result, "at least ", goal, result >= goal);
    }
    void at_most(const std::string& what, double result, double goal) {
        add(what, result, "at most ", goal, result <= goal);
    }

    void print() const {
        if (!rows_.empty()) print_heading({"goal", "result", "limit", "verdict"});
        for (const std::vector<std::string>& row : rows_) print_row(row);
    }

private:
    /// It leaves out a goal that was not measured.
    void add(const std::string& what, double result, const char* relation, double goal, bool is_met) {
        if (std::isnan(result) || std::isnan(goal)) return;
        rows_.push_back({what, to_text(result), relation + to_text(goal), is_met ? "met" : "**missed**"});
    }

    std::vector<std::vector<std::string>> rows_;
};

inline void add_district_goals(Goals& goals, const Figures& figures, bool lively) {
    const std::string motion = lively ? "lively" : "smooth";
    const auto of = [&](const std::string& key) { return figures["district_" + motion + "_" + key]; };

    std::string name = motion + " district: ";
    goals.at_least(name + "fewer rays", of("crowd_ray_saving"), lively ? 20 : 12);
    goals.at_most(name + "p95 error, s", of("crowd_delay_p95_seconds"), 0.1);
    goals.at_most(name + "mismatch, %", of("crowd_mismatch_percent"), lively ? 1.6 : 1);
    goals.at_most(name + "through a wall", of("crowd_occluded_detections"), 0);
    goals.at_most(name + "through a wall, with a budget", of("budget_occluded_detections"), 0);
    goals.at_least(name + "speed over thinking every 0.1 s", of("crowd_speed"), lively ? 1.3 : 1);

    name = motion + " district, frugal: ";
    goals.at_least(name + "fewer rays", of("frugal_ray_saving"), lively ? 30 : 16);
    goals.at_most(name + "p95 error, s", of("frugal_delay_p95_seconds"), of("think_5hz_delay_p95_seconds"));
    goals.at_most(name + "mismatch, %", of("frugal_mismatch_percent"), of("think_5hz_mismatch_percent"));
    goals.at_most(name + "through a wall", of("frugal_occluded_detections"), 0);
    goals.at_least(name + "speed over thinking every 0.2 s",
                   of("think_5hz_microseconds") / of("frugal_microseconds"), lively ? 1.3 : 1);
}

inline void print_goals(const Figures& figures) {
    Goals goals;
    add_district_goals(goals, figures, false);
    add_district_goals(goals, figures, true);
    for (const std::string motion : {"smooth", "lively"}) {
        const std::string growth = "growth_" + motion;
        goals.at_most(motion + " city: MB", figures["city_" + motion + "_crowd_megabytes"], 32);
        goals.at_most(motion + " growth: time outside the query", figures[growth + "_outside_query"], 15);
        goals.at_most(motion + " growth: memory", figures[growth + "_memory"], 12);
    }
    goals.at_most("a far target moves 5 m a frame: times longer", figures["far_target_fast"], 1.5);
    goals.at_most("a far target respawns: times longer", figures["far_target_respawning"], 1.5);
    goals.at_least("smooth room: speed over all pairs", figures["room_speedup"], 0.7);
    goals.at_least("smooth district: speed over all pairs", figures["district_speedup"], 5);
    goals.at_least("smooth city: speed over all pairs", figures["city_speedup"], 50);
    goals.print();
}
