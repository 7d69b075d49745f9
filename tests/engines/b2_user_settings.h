#pragma once

// What a game supplies with B2_USER_SETTINGS. Each user data is the size of Box2D's own, so that the test
// can link to a stock build of the library.

#include <cstdlib>

#define b2_lengthUnitsPerMeter 1.0f
#define b2_maxPolygonVertices 8

struct Actor {
    unsigned number = 0;
};

// NOLINTBEGIN(readability-identifier-naming): Box2D chooses these names
struct b2BodyUserData {
    const Actor* actor = nullptr;
};

struct b2FixtureUserData {
    void* unused = nullptr;
};

struct b2JointUserData {
    void* unused = nullptr;
};

inline void* b2Alloc(int size) { return std::malloc(static_cast<std::size_t>(size)); }
inline void b2Free(void* memory) { std::free(memory); }
inline void b2Log(const char* /*message*/) {}
// NOLINTEND(readability-identifier-naming)
