// wary must compile after an engine's and a platform's macros. This file is compiled, and not run.

// The standard library defends itself, in ways that differ by vendor, so it comes first.
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#endif

// Those of windows.h that MinGW leaves out, and Unreal's. Any use of one is a syntax error.
// NOLINTBEGIN
#undef near
#undef far
#undef small
#undef interface
#undef TEXT
#define min(...) )(
#define max(...) )(
#define near )(
#define far )(
#define small )(
#define interface )(
#define check(...) )(
#define checkf(...) )(
#define checkSlow(...) )(
#define verify(...) )(
#define verifyf(...) )(
#define ensure(...) )(
#define ensureAlways(...) )(
#define unimplemented(...) )(
#define likely(...) )(
#define unlikely(...) )(
#define PI )(
#define HALF_PI )(
#define SMALL_NUMBER )(
#define BIG_NUMBER )(
#define DELTA )(
#define TEXT(...) )(
// NOLINTEND

#include <wary/adapters/tiles.hpp>
#include <wary/crowd.hpp>
#include <wary/save.hpp>
#include <wary/wary.hpp>

template class wary::Crowd<glm::vec2>;
template class wary::Crowd<glm::dvec3>;
