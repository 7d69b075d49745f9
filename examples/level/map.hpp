#pragma once

// The level of the demo and the playground, in metres. Y points down the screen.

#include <wary/wary.hpp>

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
    {{0.4f, 12}, {4, 17.6f}},
    {{8, 10}, {14, 17.6f}},
    {{24.5f, 0.4f}, {29, 6}},
};

inline const wary::Waypoint<Vec> routes[2][3] = {
    {{{13, 3}, 0.5f}, {{12.6f, 8.6f}, 2}, {{17.5f, 3}, 1}},
    {{{26, 16}, 3}, {{30.3f, 16}, 3.5f}, {{26.5f, 9.6f}, 2}},
};

inline const Vec hiding_places[] = {{2, 3},  {8.5f, 3}, {2, 14},    {12, 16}, {13, 2},
                                    {22, 2}, {22, 16},  {30.3f, 9}, {26, 13}, {30.3f, 16}};
inline const wary::Eye<Vec> camera_mount{{5.4f, 0.7f}, {0, 1}};
inline const Vec thief_start{1.6f, 15.5f};

inline bool is_inside(wary::Span<const Box> boxes, Vec point, float margin = 0) {
    return std::any_of(boxes.begin(), boxes.end(), [&](const Box& box) {
        return point.x > box.low.x - margin && point.x < box.high.x + margin &&
               point.y > box.low.y - margin && point.y < box.high.y + margin;
    });
}

inline wary::BoxQuery<Vec> physics() { return wary::BoxQuery<Vec>(walls); }

}  // namespace level
