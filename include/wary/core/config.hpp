#pragma once

// Macros, so that #if can read them. CMake takes the project's version from here.
#define WARY_VERSION_MAJOR 0
#define WARY_VERSION_MINOR 1
#define WARY_VERSION_PATCH 0

/// Fires on tuning that `validate` rejects. To replace it, define it the same way in every
/// translation unit, before any wary header. It may return: every function stays defined.
#ifndef WARY_ASSERT
#include <cassert>
#define WARY_ASSERT(condition) assert(condition)
#endif

// For the few loops that run for every pair in every frame.
#if defined(__GNUC__) && defined(NDEBUG)
#define WARY_DETAIL_INLINE_ALL __attribute__((flatten))
#define WARY_DETAIL_OUT_OF_LINE __attribute__((noinline))
#else
#define WARY_DETAIL_INLINE_ALL
#define WARY_DETAIL_OUT_OF_LINE
#endif
