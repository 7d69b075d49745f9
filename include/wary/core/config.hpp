#pragma once

// Macros, so that #if can read them. CMake takes the project's version from here.
#define WARY_VERSION_MAJOR 0
#define WARY_VERSION_MINOR 2
#define WARY_VERSION_PATCH 0

// To replace any of the next three, define it the same way in every translation unit, before any wary header.

/// Fires on tuning that `validate` rejects. It may return: every function stays defined.
#ifndef WARY_ASSERT
#include <cassert>
#define WARY_ASSERT(condition) assert(condition)
#endif

/// Is given the `Problem` just before that assert fires.
#ifndef WARY_REPORT_TUNING
#include <cstdio>
#define WARY_REPORT_TUNING(problem) std::fprintf(stderr, "wary: %s %s\n", (problem).path, (problem).rule)
#endif

/// At 0, no call checks its tuning, which makes a debug build faster. Your own asserts stay on.
#ifndef WARY_CHECK_TUNING
#define WARY_CHECK_TUNING 1
#endif

#include <wary/detail/core/macros.hpp>
