#pragma once

// The measured figures by key, and how they are printed and written.

#include <array>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <limits>
#include <map>
#include <string>
#include <vector>

/// A figure that was not measured is NaN, and so is anything worked out from it.
class Figures {
public:
    void set(const std::string& key, double value) {
        if (std::isfinite(value)) values_[key] = value;
    }

    [[nodiscard]] double operator[](const std::string& key) const {
        const auto found = values_.find(key);
        return found == values_.end() ? std::numeric_limits<double>::quiet_NaN() : found->second;
    }

    [[nodiscard]] bool write_json(const std::string& path) const {
        std::ofstream json(path);
        json << "{";
        const char* separator = "\n";
        for (const auto& [key, value] : values_) {
            json << separator << "  \"" << key << "\": " << value;
            separator = ",\n";
        }
        json << "\n}\n";
        return static_cast<bool>(json.flush());
    }

private:
    std::map<std::string, double> values_;
};

/// Three significant digits, or a whole number. It is empty for NaN.
inline std::string to_text(double value) {
    if (std::isnan(value)) return "";
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), value < 100 ? "%.3g" : "%.0f", value);
    return text.data();
}

/// A line of a Markdown table.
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
