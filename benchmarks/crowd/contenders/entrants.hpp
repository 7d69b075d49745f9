#pragma once

// Every contender, by name.

#include <array>
#include <cstdint>
#include <memory>

#include "all_pairs.hpp"
#include "thinking_loop.hpp"

enum class Kind : std::uint8_t {
    every_frame,
    think_10hz,
    think_5hz,
    crowd,
    frugal,
    budget,
    all_pairs,
    fixed_interval,
    article,
};

struct KindName {
    const char* key = "";  ///< in arguments and in the JSON
    const char* label = "";
};

/// In the order of `Kind`.
inline constexpr std::array<KindName, 9> kind_names{{
    {"every_frame", "think every frame"},
    {"think_10hz", "think every 0.1 s"},
    {"think_5hz", "think every 0.2 s"},
    {"crowd", "`Crowd`"},
    {"frugal", "`Crowd`, frugal"},
    {"budget", "`Crowd`, 32 rays a frame"},
    {"all_pairs", "all pairs"},
    {"fixed_interval", "all pairs, a ray every 0.2 s"},
    {"article", "the article's loop"},
}};

inline const KindName& name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

inline bool is_crowd(Kind kind) {
    return kind == Kind::crowd || kind == Kind::frugal || kind == Kind::budget;
}

/// A contender's place in one comparison.
struct Entrant {
    Kind kind{};
    int slowness = 1;  ///< it is timed over this many times fewer frames
    bool has_accuracy = true;
};

/// The scene must outlive the contender. The article's loop is for 2D only.
template <class Vec>
std::unique_ptr<Contender<Vec>> make_contender(Kind kind, const Scene<Vec>& scene, CrowdSetup setup) {
    switch (kind) {
        case Kind::every_frame: return std::make_unique<ThinkingLoop<Vec>>(scene, 1);
        case Kind::think_10hz: return std::make_unique<ThinkingLoop<Vec>>(scene, frames_a_second / 10);
        case Kind::think_5hz: return std::make_unique<ThinkingLoop<Vec>>(scene, frames_a_second / 5);
        case Kind::all_pairs: return std::make_unique<AllPairsLoop<Vec, 1>>(scene);
        case Kind::fixed_interval: return std::make_unique<AllPairsLoop<Vec, frames_a_second / 5>>(scene);
        case Kind::article:
            if constexpr (Vec::length() == 2) return std::make_unique<ArticleLoop>(scene);
            return nullptr;
        case Kind::frugal: setup.frugal = true; break;
        case Kind::budget: setup.ray_budget = 32; break;
        case Kind::crowd: break;
    }
    return make_crowd(scene, setup);
}
