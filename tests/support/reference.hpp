#pragma once

// Reads the answers recorded from other software, under tests/data.

#include "support/test.hpp"

#include <fstream>
#include <sstream>

/// The numbers of each line that starts with `keyword`.
inline std::vector<std::vector<float>> reference_rows(const std::string& file, const std::string& keyword) {
    std::ifstream lines(std::string(WARY_TEST_DATA "/") + file);
    std::vector<std::vector<float>> rows;
    for (std::string line, first; std::getline(lines, line);) {
        std::istringstream words(line);
        if (!(words >> first) || first != keyword) continue;
        rows.emplace_back();
        for (float number = 0; words >> number;) rows.back().push_back(number);
    }
    return rows;
}

inline std::vector<Box<vec2>> godot_walls() {
    std::vector<Box<vec2>> walls;
    for (const auto& row : reference_rows("godot_sight_2d.txt", "wall")) {
        walls.push_back({{row[0], row[1]}, {row[2], row[3]}});
    }
    return walls;
}

/// `query` must hold `godot_walls()`. In 3D the scene lies in the plane z = 0.
template <class Vec, class Query>
void check_godot_cases(const Query& query) {
    const auto place = [](double x, double y) { return Vec(dvec3(x, y, 0)); };
    const auto rows = reference_rows("godot_sight_2d.txt", "case");
    REQUIRE(rows.size() >= 400);
    for (const auto& row : rows) {
        CAPTURE(row);
        const Eye<Vec> eye{place(row[0], row[1]), place(heading(row[2]).x, heading(row[2]).y)};
        const Cone cone{degrees(row[3]), row[4]};
        CHECK(in_view(eye, cone, place(row[5], row[6])) == (row[7] == 1));
        CHECK((look(eye, cone, place(row[5], row[6]), query).verdict == Verdict::seen) == (row[8] == 1));
    }
}
