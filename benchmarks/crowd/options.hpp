#pragma once

// The command line.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "contenders/entrants.hpp"

inline constexpr const char* usage = R"(bench_crowd [FILE.json] [OPTION]...

Prints tables in Markdown. It writes their figures to FILE.json, or with no arguments to bench.json.

  --scene=A,B      room, typical, district, district_3d, city, growth
  --motion=A       smooth, lively
  --only=A,B       every_frame, think_10hz, think_5hz, crowd, frugal, budget
  --pass=A         accuracy, speed
  --seed=N         the first seed; reported figures start at 1, so tune from 101
  --seeds=N        how many seeds the accuracy is pooled over
  --seconds=N      of play, for each seed and for the timing
  --warm=N         seconds of play before the timing
  --tolerance=X  --max-age=X  --notice=X    replace these in every crowd's profile
)";

/// Some of a list of names. Until any is chosen, it holds them all.
class Choice {
public:
    explicit Choice(std::vector<std::string> names) : names_(std::move(names)) {}

    [[nodiscard]] bool has(const std::string& name) const {
        return std::find(names_.begin(), names_.end(), name) != names_.end();
    }

    /// False if a name in the list is unknown.
    bool narrow_to(const std::string& list) {
        std::vector<std::string> chosen;
        std::istringstream stream(list);
        for (std::string name; std::getline(stream, name, ',');) {
            if (!has(name)) return false;
            chosen.push_back(name);
        }
        names_ = chosen;
        return !names_.empty();
    }

private:
    std::vector<std::string> names_;
};

inline std::vector<std::string> kind_keys() {
    std::vector<std::string> keys(kind_names.size());
    std::transform(kind_names.begin(), kind_names.end(), keys.begin(),
                   [](KindName name) { return name.key; });
    return keys;
}

struct Options {
    std::string json_path;
    Choice scenes{{"room", "typical", "district", "district_3d", "city", "growth"}};
    Choice motions{{"smooth", "lively"}};
    Choice kinds{kind_keys()};
    Choice passes{{"accuracy", "speed"}};
    std::optional<int> seed;
    std::optional<int> seeds;
    std::optional<int> seconds;
    std::optional<int> warm_seconds;
    CrowdSetup crowd;

    [[nodiscard]] std::uint32_t first_seed() const { return static_cast<std::uint32_t>(seed.value_or(1)); }

    /// False for an argument that `usage` does not allow.
    bool read(const std::string& argument) {
        if (argument.rfind('-', 0) != 0) {
            json_path = argument;
            return true;
        }
        const std::size_t equals = argument.find('=');
        const std::string name = argument.substr(0, equals);
        const std::string value = equals == std::string::npos ? "" : argument.substr(equals + 1);
        if (name == "--scene") return scenes.narrow_to(value);
        if (name == "--motion") return motions.narrow_to(value);
        if (name == "--only") return kinds.narrow_to(value);
        if (name == "--pass") return passes.narrow_to(value);
        if (name == "--seed") return read_number(value, 0, seed);
        if (name == "--seeds") return read_number(value, 1, seeds);
        if (name == "--seconds") return read_number(value, 1, seconds);
        if (name == "--warm") return read_number(value, 0, warm_seconds);
        if (name == "--tolerance") return read_number(value, 0.f, crowd.tolerance);
        if (name == "--max-age") return read_number(value, 0.f, crowd.max_age_seconds);
        if (name == "--notice") return read_number(value, 0.f, crowd.notice_seconds);
        return false;
    }

private:
    template <class Number>
    static bool read_number(const std::string& text, Number least, std::optional<Number>& result) {
        std::istringstream stream(text);
        Number number{};
        if (!(stream >> number) || !stream.eof() || number < least || number > 1'000'000) return false;
        result = number;
        return true;
    }
};
