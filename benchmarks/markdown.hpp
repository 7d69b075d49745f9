#pragma once

// Prints tables that can be pasted into the docs.

#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

/// Three significant digits, or a whole number. It is empty for NaN.
inline std::string to_text(double value) {
    if (std::isnan(value)) return "";
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), value < 100 ? "%.3g" : "%.0f", value);
    return text.data();
}

inline void print_row(const std::vector<std::string>& cells) {
    for (const std::string& cell : cells) std::printf("| %s ", cell.c_str());
    std::printf("|\n");
    std::fflush(stdout);
}

inline void print_heading(const std::vector<std::string>& cells) {
    std::printf("\n");
    print_row(cells);
    print_row(std::vector<std::string>(cells.size(), "---"));
}
