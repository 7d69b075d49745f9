#pragma once

#define WARY_DETAIL_CHECK(tuning) WARY_ASSERT(!WARY_CHECK_TUNING || ::wary::detail::is_valid_tuning(tuning))

// Marks a class that only views its data, so that Clang warns of a view of a temporary container.
#ifdef __clang__
#define WARY_DETAIL_VIEW [[gsl::Pointer]]
#else
#define WARY_DETAIL_VIEW
#endif

// For code that is large, or rare beside a hot loop. One copy is also quicker to compile.
#ifdef __GNUC__
#define WARY_DETAIL_OUT_OF_LINE __attribute__((noinline))
#else
#define WARY_DETAIL_OUT_OF_LINE
#endif

// For the few loops that run for every pair in every frame.
#if defined(__GNUC__) && defined(NDEBUG)
#define WARY_DETAIL_INLINE_ALL __attribute__((flatten))
#else
#define WARY_DETAIL_INLINE_ALL
#endif
