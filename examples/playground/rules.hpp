#pragma once

// Fits the guards' meter to a designer's rules.

#include <wary/tuning.hpp>

#include <string>
#include <vector>

#include "playground/link.hpp"
#include "playground/plot.hpp"
#include "playground/why.hpp"

namespace playground {

struct Rule {
    Stance stance{};
    float distance = 0;
    float seconds = 0;
};

/// Returns the change as a link, and a sentence on each rule. It is to be applied only if `isMet`.
inline Json fit_json(level::Tuning tuning, const std::vector<Rule>& rules) {
    std::vector<wary::DetectionRule> wanted;
    for (const Rule& rule : rules) {
        // Close up, a thief in shadow shows better than the light alone would say.
        const wary::Sighting sighting =
            sighting_of(thief_ahead(rule.distance, rule.stance), tuning.guard.senses);
        const bool is_measured = sighting.verdict != wary::Verdict::out_of_range;
        wanted.push_back({rule.distance, rule.seconds, is_measured ? sighting.exposure : 1});
    }
    const level::Tuning before = tuning;
    const wary::Fit fit = wary::fit(tuning.guard.senses, wanted);
    tuning.guard.senses = fit.senses;

    std::vector<std::string> results(rules.size());
    for (std::size_t i = 0; i < rules.size(); ++i) {
        for (const wary::Problem& problem : fit.problems) {
            if (problem.path == "rules[" + std::to_string(i) + "]")
                results[i] = "This rule " + plain(problem.rule) + '.';
        }
        if (!fit.met) continue;
        const auto thief = thief_ahead(rules[i].distance, rules[i].stance);
        const float real = real_seconds(thief, tuning.guard);
        results[i] = fixed(frozen_seconds(thief, fit.senses), 1) +
                     " s if the guard kept still. A guard who walks up takes " +
                     (std::isfinite(real) ? fixed(real, 1) : "over " + fixed(plot_seconds, 0)) + " s.";
    }
    return Json::object(
        {{"isMet", fit.met}, {"link", link_of(tuning, before)}, {"results", Json::array(results)}});
}

}  // namespace playground
