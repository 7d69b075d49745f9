// Prints the crowd's table, and writes its keys as JSON to the file named by the first argument.

#include <cstdio>
#include <fstream>
#include <string>
#include <vector>

#include "measure.hpp"

namespace {

constexpr Layout room{32, 1, 54};
constexpr Layout district{1000, 64, 300};
constexpr Layout ten_districts{10'000, 640, 948.7f};
constexpr Layout city{10'000, 10'000, 3750};
constexpr Layout typical_game{200, 4, 134};  // the district's density of guards
constexpr int minute = 3600;
constexpr std::uint32_t district_budget = 32;  // a little under what the district asks for

struct Row {
    std::string key;
    double value = 0;
    std::string note;
};

class Table {
public:
    void at_least(const std::string& key, double value, double goal) {
        add(key, value, ">=", goal, value >= goal);
    }
    void at_most(const std::string& key, double value, double goal) {
        add(key, value, "<=", goal, value <= goal);
    }
    void show(const std::string& key, double value) { others_.push_back({key, value, ""}); }

    void show(const std::string& prefix, const Accuracy& accuracy) {
        show(prefix + "_ray_saving", accuracy.ray_saving());
        show(prefix + "_occluded_detections", accuracy.occluded());
        show(prefix + "_delay_p95_seconds", accuracy.delay_p95_seconds());
        show(prefix + "_mismatch_percent", accuracy.mismatch_percent());
    }

    [[nodiscard]] bool print_and_write(const char* path) const {
        std::ofstream json(path);
        const char* separator = "{\n";
        for (const std::vector<Row>* rows : {&goals_, &others_}) {
            for (const Row& row : *rows) {
                std::printf("%-42s %10.2f  %s\n", row.key.c_str(), row.value, row.note.c_str());
                json << separator << "  \"" << row.key << "\": " << row.value;
                separator = ",\n";
            }
            std::printf("\n");
        }
        return static_cast<bool>(json << "\n}"
                                      << std::endl);  // NOLINT(performance-avoid-endl): to see a failed write
    }

private:
    void add(const std::string& key, double value, const char* relation, double goal, bool met) {
        std::array<char, 64> note{};
        std::snprintf(note.data(), note.size(), "%s %-4g %s", relation, goal, met ? "met" : "MISSED");
        goals_.push_back({key, value, note.data()});
    }

    std::vector<Row> goals_;
    std::vector<Row> others_;
};

CrowdSetup timing_query() {
    CrowdSetup setup;
    setup.times_query = true;
    return setup;
}

void district_accuracy(Table& table) {
    CrowdSetup capped;
    capped.profile.ray_budget = district_budget;
    Accuracy ours;
    Accuracy budgeted;
    Accuracy fixed;
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        const Record truth = record_run<Baseline>(district, seed, minute, false);
        ours.add(truth, record_run<CrowdLoop>(district, seed, minute, false));
        budgeted.add(truth, record_run<CrowdLoop>(district, seed, minute, false, capped));
        fixed.add(truth, record_run<FixedInterval>(district, seed, minute, false));
    }
    table.at_least("ray_saving", ours.ray_saving(), 12);
    table.at_most("occluded_detections", ours.occluded() + budgeted.occluded(), 0);
    table.at_most("delay_p95_seconds", ours.delay_p95_seconds(), 0.1);
    table.at_most("mismatch_percent", ours.mismatch_percent(), 1);
    table.show("district_detections", static_cast<double>(ours.true_detections()));
    table.show("budget", budgeted);
    table.show("fixed_interval", fixed);
}

void district_speed(Table& table) {
    Runner<Baseline> baseline(district);
    Runner<CrowdLoop> ours(district, timing_query());
    Runner<FixedInterval> fixed(district);
    Runner<ArticleLoop> article(district);
    race(24, minute / 24, baseline, ours, fixed);
    article.run(20);
    table.at_least("district_speedup", baseline.cost().seconds / ours.cost().seconds, 5);
    table.show("fixed_interval_speedup", baseline.cost().seconds / fixed.cost().seconds);
    table.show("article_speedup", baseline.cost().seconds / article.cost().seconds);
    table.show("district_baseline_microseconds", baseline.cost().seconds * 1e6);
    table.show("district_microseconds", ours.cost().seconds * 1e6);
    table.show("district_outside_query_microseconds", ours.cost().outside_query_seconds * 1e6);
}

void city_speed(Table& table) {
    Runner<Baseline> baseline(city);
    Runner<CrowdLoop> ours(city, timing_query());
    baseline.warm(1);
    ours.warm(minute);
    for (int turn = 0; turn < 10; ++turn) {
        baseline.run(2);
        ours.run(120);
    }
    table.at_least("city_speedup", baseline.cost().seconds / ours.cost().seconds, 50);
    table.at_most("city_megabytes", ours.cost().megabytes, 32);
    table.show("city_microseconds", ours.cost().seconds * 1e6);
    table.show("city_outside_query_microseconds", ours.cost().outside_query_seconds * 1e6);
}

void room_speed(Table& table) {
    Runner<Baseline> baseline(room);
    Runner<CrowdLoop> ours(room);
    race(60, minute, baseline, ours);
    table.at_least("room_speedup", baseline.cost().seconds / ours.cost().seconds, 0.7);
    table.show("room_microseconds", ours.cost().seconds * 1e6);
}

void growth(Table& table) {
    Runner<CrowdLoop> one(district, timing_query());
    Runner<CrowdLoop> ten(ten_districts, timing_query());
    race(24, minute / 24, one, ten);
    table.at_most("time_growth", ten.cost().outside_query_seconds / one.cost().outside_query_seconds, 15);
    table.at_most("memory_growth", ten.cost().megabytes / one.cost().megabytes, 12);
}

void typical(Table& table) {
    CrowdSetup setup;
    setup.five_points = setup.a_frame_late = true;
    Accuracy accuracy;
    for (std::uint32_t seed = 1; seed <= 8; ++seed) {
        accuracy.add(record_run<FivePointBaseline>(typical_game, seed, minute, true),
                     record_run<CrowdLoop>(typical_game, seed, minute, true, setup));
    }
    Runner<FivePointBaseline> baseline(typical_game);
    Runner<CrowdLoop> ours(typical_game, setup);
    race(24, minute / 6, baseline, ours);
    table.show("typical", accuracy);
    table.show("typical_speedup", baseline.cost().seconds / ours.cost().seconds);
    table.show("typical_microseconds", ours.cost().seconds * 1e6);
}

}  // namespace

int main(int argc, char** argv) {
    Table table;
    for (const auto measure : {district_accuracy, district_speed, city_speed, room_speed, growth, typical}) {
        measure(table);
    }
    const char* path = argc > 1 ? argv[1] : "bench.json";
    if (table.print_and_write(path)) return 0;
    std::fprintf(stderr, "could not write %s\n", path);
    return 1;
}
