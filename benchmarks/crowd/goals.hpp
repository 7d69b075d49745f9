#pragma once

// The goals that a crowd is held to.

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "../markdown.hpp"
#include "figures.hpp"
#include "scene/scene.hpp"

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

/// A crowd, and the thinking loop that it should replace.
struct Match {
    const char* crowd = "";
    const char* loop = "";
    // The least that it must reach in the district: smooth, and then lively.
    std::array<double, 2> speed{};
    std::array<double, 2> ray_saving{};
};

inline void add_goals(Goals& goals, const Figures& figures, const Match& match, bool lively) {
    const std::string motion = lively ? "lively" : "smooth";
    const auto of = [&](const std::string& scene, const char* who, const char* measure) {
        return figures[scene + "_" + motion + "_" + who + "_" + measure];
    };
    const auto ours = [&](const char* measure) { return of("district", match.crowd, measure); };
    const auto theirs = [&](const char* measure) { return of("district", match.loop, measure); };
    const auto speed_in = [&](const char* scene) {
        return of(scene, match.loop, "microseconds") / of(scene, match.crowd, "microseconds");
    };

    const std::string name = motion + ", " + match.crowd + ": ";
    goals.at_least(name + "speed", speed_in("district"), match.speed.at(lively ? 1 : 0));
    goals.at_least(name + "speed in the typical game", speed_in("typical"), 1);
    goals.at_least(name + "fewer rays", ours("ray_saving"), match.ray_saving.at(lively ? 1 : 0));
    goals.at_most(name + "p95 error, s", ours("delay_p95_seconds"),
                  theirs("delay_p95_seconds") + 1.001 / frames_a_second);
    goals.at_most(name + "mismatch, %", ours("mismatch_percent"), theirs("mismatch_percent") + 0.2);
    goals.at_most(name + "through a wall", ours("occluded_detections"), 0);
}

inline void print_goals(const Figures& figures) {
    Goals goals;
    for (const bool lively : {false, true}) {
        const std::string motion = lively ? "lively" : "smooth";
        add_goals(goals, figures, {"crowd", "think_10hz", {1.25, 1.75}, {12, 24}}, lively);
        add_goals(goals, figures, {"frugal", "think_5hz", {1.2, 1.5}, {22, 38}}, lively);
        goals.at_most(motion + ", budget: through a wall",
                      figures["district_" + motion + "_budget_occluded_detections"], 0);
        goals.at_most(motion + ", city: MB", figures["city_" + motion + "_crowd_megabytes"], 32);
        goals.at_most(motion + ", growth: time outside the query",
                      figures["growth_" + motion + "_outside_query"], 15);
    }
    goals.print();
}
