#pragma once

#include <cmath>
#include <fstream>
#include <limits>
#include <map>
#include <string>

/// Results by key. One that was not measured is NaN, and so is anything worked out from it.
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
