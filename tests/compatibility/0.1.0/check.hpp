#pragma once

// These programs were written against release 0.1.0, and are never edited. If one fails, fix wary.
//
// Each part uses the names of one header. With CHOSEN_PARTS, a program includes nothing of wary
// itself, and has only the parts that are defined as 1: headers.txt says which each header must offer.

#include <cmath>
#include <cstdio>
#include <cstring>
#include <initializer_list>

inline int checks = 0;
inline int failures = 0;

inline void record(bool passed, const char* file, int line, const char* text) {
    ++checks;
    if (passed) return;
    ++failures;
    std::printf("%s:%d: failed: %s\n", file, line, text);
}

#define CHECK(...) record(static_cast<bool>(__VA_ARGS__), __FILE__, __LINE__, #__VA_ARGS__)

/// A function that runs before `main`.
#define PART(title)                                                   \
    static void title();                                              \
    [[maybe_unused]] static const bool title##_ran = (title(), true); \
    static void title()

inline bool about(double value, double expected, double margin = 1e-4) {
    return std::fabs(value - expected) <= margin;
}

inline bool same(const char* a, const char* b) { return std::strcmp(a, b) == 0; }

template <class Enum>
struct Named {
    Enum value;
    const char* text;
};

/// Whether the values count up from 0, and have these names.
template <class Enum>
bool are_named(std::initializer_list<Named<Enum>> values) {
    int number = 0;
    for (const Named<Enum>& each : values) {
        if (static_cast<int>(each.value) != number++ || !same(name(each.value), each.text)) return false;
    }
    return true;
}
