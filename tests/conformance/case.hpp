#pragma once

// One line of a vector file. docs/specification.md defines the format.

#include <wary/tuning.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace conformance {

using Words = std::vector<std::string>;
using Numbers = std::vector<float>;
using Values = std::map<std::string, std::string>;

inline Words split(const std::string& text, char separator) {
    Words parts(1);
    for (const char letter : text) {
        if (letter == separator) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

inline std::string join(const Words& parts, char separator = ',') {
    std::string joined;
    for (const std::string& part : parts) joined += separator + part;
    return parts.empty() ? "none" : joined.substr(1);
}

inline std::optional<double> to_number(const std::string& word) {
    char* end = nullptr;
    const double number = std::strtod(word.c_str(), &end);
    return word.empty() || *end != 0 ? std::nullopt : std::optional(number);
}

/// A value as a vector file spells it.
template <class T>
std::string text(const T& value) {
    if constexpr (std::is_convertible_v<T, std::string>) {
        return value;
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_enum_v<T>) {
        return name(value);
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_same_v<T, wary::Angle>) {
        return text(value.degrees());
    } else if constexpr (wary::detail::dimensions<T> != 0) {
        Words parts;
        for (int axis = 0; axis < T::length(); ++axis) parts.push_back(text(value[axis]));
        return join(parts);
    } else {
        char digits[32] = "";
        static_cast<void>(std::snprintf(digits, sizeof digits, "%.7g", static_cast<double>(value)));
        return std::strcmp(digits, "-0") == 0 ? "0" : digits;
    }
}

template <class T>
std::string text(const std::optional<T>& value) {
    return value ? text(*value) : "none";
}

template <class... T>
std::string list(const T&... values) {
    return join({text(values)...});
}

/// An id, which may be `none`.
using MaybeId = std::optional<wary::Id>;

inline wary::Id to_id(const MaybeId& id) { return id.value_or(wary::no_id); }
inline MaybeId from_id(wary::Id id) { return id == wary::no_id ? MaybeId{} : id; }

template <class Vec>
Vec vector_at(const Numbers& row, std::size_t first = 0) {
    Vec result{0};
    for (int axis = 0; axis < Vec::length(); ++axis)
        result[axis] = row[first + static_cast<std::size_t>(axis)];
    return result;
}

/// The list of the names whose flags are set.
inline std::string flagged(std::initializer_list<std::pair<const char*, bool>> flags) {
    Words names;
    for (const auto& [word, is_set] : flags) {
        if (is_set) names.emplace_back(word);
    }
    return join(names);
}

/// A rule takes its inputs from here, and gives its outputs. An input that it leaves behind is a fault.
struct Case {
    Values inputs;
    Words outputs;
    Words state;  ///< the outputs that a story lists only when they change
    Words faults;

    template <class T>
    void give(const std::string& key, const T& value) {
        outputs.push_back(key + "=" + text(value));
    }

    template <class T>
    void give_state(const std::string& key, const T& value) {
        state.push_back(key + "=" + text(value));
    }

    /// Leaves `value` as it is when the key is not there.
    template <class T>
    void read(const std::string& key, T& value) {
        const auto input = inputs.extract(key);
        if (input && !parse(input.mapped(), value)) faults.push_back("cannot read " + key);
    }

    template <class T>
    T get(const std::string& key, const T& fallback = T{}) {
        T value = fallback;
        read(key, value);
        return value;
    }

    wary::Id get_id(const std::string& key) {
        if (inputs.count(key) != 0 && inputs[key] == "none") inputs.erase(key);
        return get(key, wary::no_id);
    }

    Words row_texts(const std::string& key) {
        const auto all = get<std::string>(key, "none");
        return all == "none" ? Words{} : split(all, ';');
    }

    /// A list of lists of numbers. A row of the wrong length is a fault, and is left out.
    std::vector<Numbers> rows(const std::string& key, std::size_t shortest, std::size_t longest) {
        std::vector<Numbers> result;
        for (const std::string& row : row_texts(key)) {
            Numbers numbers;
            if (parse(row, numbers) && numbers.size() >= shortest && numbers.size() <= longest) {
                result.push_back(numbers);
            } else {
                faults.push_back("cannot read " + key);
            }
        }
        return result;
    }

    /// Reads a row whose items are of several types.
    template <class... T>
    void read_row(const std::string& row, T&... values) {
        const Words items = split(row, ',');
        std::size_t next = 0;
        if (items.size() != sizeof...(T) || !(parse(items[next++], values) && ...))
            faults.push_back("cannot read " + row);
    }

    /// Reads each field of a tuning struct under its own path. Lists are left to the caller.
    template <class Tuning>
    void read_tuning(Tuning& tuning, const std::string& prefix = "") {
        wary::for_each_field(tuning, [&](const wary::Field& field, auto& value) {
            if constexpr (!wary::detail::is_fixed_list<std::decay_t<decltype(value)>>)
                read(prefix + field.path, value);
        });
    }

    /// Bad tuning is a fault, and is replaced so that the library does not assert.
    template <class Tuning>
    void require_valid(Tuning& tuning) {
        const auto problem = validate(tuning);
        if (!problem) return;
        faults.push_back(std::string(problem->path) + " " + problem->rule);
        tuning = Tuning{};
    }

    [[nodiscard]] bool is_3d(const std::string& key) const {
        const auto input = inputs.find(key);
        return input != inputs.end() && split(input->second, ',').size() == 3;
    }

    template <class T>
    static bool parse(const std::string& word, std::optional<T>& value) {
        value.reset();
        return word == "none" || parse(word, value.emplace());
    }

    template <class T>
    static bool parse(const std::string& word, T& value) {
        if constexpr (std::is_same_v<T, std::string>) {
            value = word;
            return true;
        } else if constexpr (std::is_same_v<T, bool>) {
            value = word == "true";
            return value || word == "false";
        } else if constexpr (std::is_enum_v<T>) {
            for (int i = 0; text(static_cast<T>(i)) != "?"; ++i) {
                value = static_cast<T>(i);
                if (text(value) == word) return true;
            }
            return false;
        } else if constexpr (std::is_same_v<T, Numbers>) {
            value.clear();
            for (const std::string& item : split(word, ',')) {
                if (!parse(item, value.emplace_back())) return false;
            }
            return true;
        } else if constexpr (wary::detail::dimensions<T> != 0) {
            Numbers numbers;
            if (!parse(word, numbers) || numbers.size() != std::size_t{wary::detail::dimensions<T>})
                return false;
            for (int axis = 0; axis < T::length(); ++axis)
                value[axis] = numbers[static_cast<std::size_t>(axis)];
            return true;
        } else if constexpr (std::is_same_v<T, wary::Angle>) {
            const std::optional<double> number = to_number(word);
            value = wary::degrees(static_cast<float>(number.value_or(0)));
            return number.has_value();
        } else {
            const std::optional<double> number = to_number(word);
            value = static_cast<T>(number.value_or(0));
            return number.has_value();
        }
    }
};

enum class Story : std::uint8_t {
    other,
    starts,
    keeps_inputs,  ///< an input that is left out is as this rule last had it
};

struct Rule {
    void (*replay)(Case&) = nullptr;
    void (*replay_3d)(Case&) = nullptr;  ///< if given, for a case whose `facing` has three numbers
    Story story = Story::other;
};

using Rules = std::map<std::string, Rule>;

Rules sense_rules();
Rules awareness_rules();
Rules melee_rules();

wary::Sighting read_sighting(Case& c);

}  // namespace conformance
