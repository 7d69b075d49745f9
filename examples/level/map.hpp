#pragma once

// The level of the demo and the playground, in metres. Y points down the screen.

#include <wary/wary.hpp>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>

namespace level {

using Vec = glm::vec2;
using Box = wary::Box<Vec>;

inline const Vec size{32, 18};

inline const Box walls[] = {
    // The outer wall.
    {{0, 0}, {32, 0.4f}},
    {{0, 17.6f}, {32, 18}},
    {{0, 0}, {0.4f, 18}},
    {{31.6f, 0}, {32, 18}},
    // The yard, with a gate to the hall.
    {{10, 0}, {10.5f, 10.5f}},
    {{10, 13.5f}, {10.5f, 18}},
    {{3, 5}, {4.4f, 6.4f}},
    {{6.6f, 8}, {8, 9.4f}},
    // The hall's pillars.
    {{15, 5}, {16.2f, 6.2f}},
    {{19, 5}, {20.2f, 6.2f}},
    {{15, 13}, {16.2f, 14.2f}},
    {{19, 13}, {20.2f, 14.2f}},
    // The store rooms.
    {{24, 0}, {24.5f, 8}},
    {{24, 11}, {24.5f, 18}},
    {{24, 6}, {29, 6.5f}},
    {{27, 12.5f}, {29, 14.5f}},
};

inline const Box shadows[] = {
    {{0.4f, 12}, {4.5f, 17.6f}},   {{0.4f, 5}, {3, 9}},      {{7, 10.5f}, {14, 17.6f}},
    {{19, 14.2f}, {24, 17.6f}},    {{20.2f, 0.4f}, {24, 5}}, {{24.5f, 0.4f}, {29, 6}},
    {{24.5f, 12.5f}, {27, 17.6f}},
};

/// Aldo keeps the gate, Bram walks the length of the hall, and Cole stands over the gem.
inline const wary::Waypoint<Vec> aldo_route[] = {{{13, 3}, 0.5f}, {{12.6f, 8.6f}, 2}, {{17.5f, 3}, 1}};
inline const wary::Waypoint<Vec> bram_route[] = {{{30, 8}, 3, {0, 1}}, {{15.5f, 9}, 2, {-1, 0}}};
inline const wary::Waypoint<Vec> cole_route[] = {{{30.3f, 13}, 7, {0, 1}}, {{30.3f, 11.4f}, 3, {-1, 0}}};

/// Where guards look for a thief whom they have lost.
inline const Vec search_places[] = {{5, 8},  {8.5f, 3},   {5.8f, 14}, {12, 11},       {13, 2},    {17.5f, 16},
                                    {19, 3}, {22, 12.5f}, {30.3f, 4}, {25.8f, 11.2f}, {30.3f, 16}};

inline const wary::Eye<Vec> camera_mount{{5.4f, 0.7f}, {0, 1}};
inline const Vec thief_start{2.2f, 15.5f};
inline const Vec gem{30.3f, 16.4f};
inline const Box way_out{{0.4f, 0.4f}, {2.8f, 2.2f}};

inline bool is_inside(const Box& box, Vec point, float margin = 0) {
    return point.x > box.low.x - margin && point.x < box.high.x + margin && point.y > box.low.y - margin &&
           point.y < box.high.y + margin;
}

inline bool is_inside(wary::Span<const Box> boxes, Vec point, float margin = 0) {
    return std::any_of(boxes.begin(), boxes.end(),
                       [&](const Box& box) { return is_inside(box, point, margin); });
}

inline constexpr float shadow_light = 0.3f;

inline float light_at(Vec point) { return is_inside(shadows, point) ? shadow_light : 1; }

inline wary::BoxQuery<Vec> physics() { return wary::BoxQuery<Vec>(walls); }

inline bool is_wall_between(Vec a, Vec b) { return physics()({a, b}) > 0; }

}  // namespace level
