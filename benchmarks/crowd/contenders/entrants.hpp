#pragma once

// Every contender, by name.

#include <array>
#include <cstdint>
#include <memory>

#include "thinking_loop.hpp"

enum class Kind : std::uint8_t {
    every_frame,
    think_10hz,
    think_5hz,
    crowd,
    frugal,
    budget,
};

struct KindName {
    const char* key = "";  ///< in arguments and in the JSON
    const char* label = "";
};

/// In the order of `Kind`.
inline constexpr std::array<KindName, 6> kind_names{{
    {"every_frame", "think every frame"},
    {"think_10hz", "think every 0.1 s"},
    {"think_5hz", "think every 0.2 s"},
    {"crowd", "`Crowd`"},
    {"frugal", "`Crowd`, frugal"},
    {"budget", "`Crowd`, 32 rays a frame"},
}};

inline const KindName& name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

inline bool is_crowd(Kind kind) {
    return kind == Kind::crowd || kind == Kind::frugal || kind == Kind::budget;
}

/// A contender's place in one comparison.
struct Entrant {
    Kind kind{};
    int slowness = 1;  ///< it is timed over this many times fewer frames
};

/// The scene must outlive the contender.
template <class Vec>
std::unique_ptr<Contender<Vec>> make_contender(Kind kind, const Scene<Vec>& scene, CrowdSetup setup) {
    switch (kind) {
        case Kind::every_frame: return std::make_unique<ThinkingLoop<Vec>>(scene, 1);
        case Kind::think_10hz: return std::make_unique<ThinkingLoop<Vec>>(scene, frames_a_second / 10);
        case Kind::think_5hz: return std::make_unique<ThinkingLoop<Vec>>(scene, frames_a_second / 5);
        case Kind::frugal: setup.frugal = true; break;
        case Kind::budget: setup.ray_budget = 32; break;
        case Kind::crowd: break;
    }
    return make_crowd(scene, setup);
}
