#pragma once

// The mansion as data, in metres. X is east, Y is up and Z is south.

#include <wary/melee.hpp>

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace mansion {

using Vec = glm::vec3;

inline constexpr Vec up{0, 1, 0};
inline constexpr Vec north{0, 0, -1};
inline constexpr Vec east{1, 0, 0};
inline constexpr Vec south{0, 0, 1};
inline constexpr Vec west{-1, 0, 0};

inline constexpr float grounds_width = 34;
inline constexpr float grounds_depth = 24;
inline constexpr float upstairs = 3.5f;  ///< the height of the upper floor

inline constexpr Vec gate{9, 0, 23.3f};
inline constexpr Vec jewel{6, upstairs, 2};
inline constexpr Vec locker{4.9f, upstairs, 15};
inline constexpr Vec window{16.5f, upstairs, 15.1f};  ///< only the thief can climb from here to the balcony
inline constexpr Vec balcony{16.5f, upstairs, 18.1f};
inline constexpr Vec balcony_door{20.8f, upstairs, 16};  ///< It is the only door with a lock.
inline constexpr Vec below_balcony{15.5f, 0, 19.6f};
inline constexpr Vec camera_mount{11.5f, upstairs + 2.6f, 0.5f};
inline constexpr Vec camera_facing{-1, -0.3f, 0.75f};

enum class Material : std::uint8_t { air, floor, stair, wall, glass, door, rail, hedge, furniture };

struct Block {
    Vec low;
    Vec high;
    Material material;

    [[nodiscard]] Vec centre() const { return (low + high) / 2.f; }
    [[nodiscard]] bool has_lock() const {
        return material == Material::door && glm::distance(centre(), balcony_door) < 2;
    }
};

/// A doorway, door or window, from one place to another along its wall.
struct Opening {
    float from;
    float to;
    Material filling;
};

/// From `start` eastward or southward to `end`, one storey high. Openings come in order.
inline void add_wall(std::vector<Block>& blocks, Vec start, Vec end,
                     std::initializer_list<Opening> openings) {
    const int axis = start.x == end.x ? 2 : 0;
    const auto add = [&](float from, float to, float bottom, float top, Material material) {
        Block block{start + Vec(-0.15f, bottom, -0.15f), end + Vec(0.15f, top, 0.15f), material};
        block.low[axis] = from;
        block.high[axis] = to;
        if (material != Material::air) blocks.push_back(block);
    };
    const float ceiling = upstairs - 0.2f;
    float reached = start[axis] - 0.15f;
    for (const Opening& opening : openings) {
        const float sill = opening.filling == Material::glass ? 0.7f : 0;
        add(reached, opening.from, 0, ceiling, Material::wall);
        if (sill > 0) add(opening.from, opening.to, 0, sill, Material::wall);
        add(opening.from, opening.to, sill, 2.5f, opening.filling);
        add(opening.from, opening.to, 2.5f, ceiling, Material::wall);
        reached = opening.to;
    }
    add(reached, end[axis] + 0.15f, 0, ceiling, Material::wall);
}

inline std::vector<Block> make_blocks() {
    using M = Material;
    constexpr float u = upstairs;
    std::vector<Block> blocks{
        {{0, -0.2f, 0}, {grounds_width, 0, grounds_depth}, M::floor},
        // The upper floor, around the stair and a well that is open to the hall. Then the balcony.
        {{3.85f, u - 0.2f, 0}, {14, u, 16.15f}, M::floor},
        {{21, u - 0.2f, 0}, {34, u, 16.15f}, M::floor},
        {{14, u - 0.2f, 2.5f}, {21, u, 7}, M::floor},
        {{14, u - 0.2f, 7}, {15, u, 11}, M::floor},
        {{14, u - 0.2f, 11}, {21, u, 16.15f}, M::floor},
        {{14, u - 0.2f, 16.15f}, {22, u, 18.6f}, M::floor},
        {{13.9f, u, 0}, {14, u + 1, 2.6f}, M::rail},
        {{14, u, 2.5f}, {21, u + 1, 2.6f}, M::rail},
        {{14.9f, u, 6.9f}, {21.1f, u + 1, 7}, M::rail},
        {{14.9f, u, 11}, {21.1f, u + 1, 11.1f}, M::rail},
        {{14.9f, u, 7}, {15, u + 1, 11}, M::rail},
        {{21, u, 7}, {21.1f, u + 1, 11}, M::rail},
        {{14, u, 16.15f}, {14.1f, u + 1, 18.6f}, M::rail},
        {{21.9f, u, 16.15f}, {22, u + 1, 18.6f}, M::rail},
        {{14.1f, u, 18.5f}, {21.9f, u + 1, 18.6f}, M::rail},
        {{5, 0, 19}, {11, 1.4f, 19.9f}, M::hedge},
        {{25, 0, 19}, {31, 1.4f, 19.9f}, M::hedge},
        {{11, 0, 12.8f}, {11.85f, 0.9f, 15.85f}, M::furniture},
        {{7.2f, 0, 2}, {9.8f, 0.8f, 3.4f}, M::furniture},
        {{28, 0, 2.5f}, {30.5f, 0.8f, 4}, M::furniture},
        {{28, 0, 11.3f}, {30, 1.4f, 12.7f}, M::hedge},
        {{8, u, 13.6f}, {10, u + 0.6f, 15.85f}, M::furniture},
        {{27, u, 5}, {31.5f, u + 2.4f, 5.7f}, M::furniture},
        {{27, u, 10.3f}, {31.5f, u + 2.4f, 11}, M::furniture},
    };
    for (int step = 0; step < 14; ++step) {
        const auto along = static_cast<float>(step);
        blocks.push_back({{14 + along / 2, 0, 0}, {14.5f + along / 2, (along + 1) / 4, 2.5f}, M::stair});
    }
    add_wall(blocks, {4, 0, 0}, {34, 0, 0}, {});
    add_wall(blocks, {34, 0, 0}, {34, 0, 16}, {});
    add_wall(blocks, {4, 0, 0}, {4, 0, 16}, {{12.6f, 14.2f, M::door}});
    add_wall(blocks, {4, 0, 16}, {34, 0, 16}, {{17, 19, M::door}, {25, 33, M::glass}});
    add_wall(blocks, {12, 0, 0}, {12, 0, 16}, {{3, 4.6f, M::door}, {9.4f, 11, M::door}});
    add_wall(blocks, {24, 0, 0}, {24, 0, 16}, {{4.4f, 6, M::door}, {9, 12.4f, M::glass}, {13, 15, M::air}});
    add_wall(blocks, {4, 0, 8}, {12, 0, 8}, {{5.4f, 7.4f, M::air}});
    add_wall(blocks, {24, 0, 8}, {34, 0, 8}, {{31, 32.6f, M::door}});

    add_wall(blocks, {4, u, 0}, {34, u, 0}, {});
    add_wall(blocks, {34, u, 0}, {34, u, 16}, {});
    add_wall(blocks, {4, u, 0}, {4, u, 16}, {{3, 5, M::glass}, {10, 12, M::glass}});
    add_wall(blocks, {4, u, 16}, {34, u, 16},
             {{14.3f, 19.6f, M::glass}, {20, 21.6f, M::door}, {27, 31, M::glass}});
    add_wall(blocks, {12, u, 0}, {12, u, 16}, {{4, 5.6f, M::door}, {11.4f, 13, M::door}});
    add_wall(blocks, {24, u, 0}, {24, u, 16}, {{7, 9, M::door}});
    add_wall(blocks, {4, u, 8}, {12, u, 8}, {{5.4f, 7, M::door}});
    return blocks;
}

inline const std::vector<Block> blocks = make_blocks();

struct Lamp {
    Vec position;
    float radius;
};

inline constexpr std::array<Lamp, 11> lamps{{
    {{18, 2.4f, 17.2f}, 7},
    {{3.2f, 2.4f, 10.5f}, 4},
    {{9, 2.4f, 12.5f}, 6},
    {{18.5f, 2.4f, 9}, 7},
    {{29, 2.4f, 5}, 6},
    {{29, 2.4f, 13.5f}, 5},
    {{6.5f, upstairs + 2.2f, 2.5f}, 6},
    {{17, upstairs + 2.4f, 13.5f}, 7},
    {{16.5f, upstairs + 2.4f, 17}, 5},
    {{22.5f, upstairs + 2.4f, 5}, 5},
    {{29, upstairs + 2.4f, 8}, 6},
}};

struct Room {
    const char* name;
    Vec centre;
};

inline constexpr std::array<Room, 11> rooms{{
    {"garden", {18, 0, 23}},
    {"kitchen", {8, 0, 10.5f}},
    {"dining room", {8, 0, 5.5f}},
    {"hall", {18, 0, 6}},
    {"guardroom", {29, 0, 1.6f}},
    {"conservatory", {29, 0, 10}},
    {"study", {8, upstairs, 6}},
    {"bedroom", {8, upstairs, 10.5f}},
    {"gallery", {18, upstairs, 5.2f}},
    {"library", {29, upstairs, 2.5f}},
    {"balcony", {19.8f, upstairs, 17.7f}},
}};

/// One guard's orders.
struct Duty {
    const char* name;
    std::vector<wary::Waypoint<Vec>> route;
    bool is_archer = false;
    float leash = 100;  ///< The guard goes no farther than this from the first waypoint.
};

inline constexpr std::size_t guard_count = 8;

inline const std::array<Duty, guard_count> duties{{
    {"Ash", {{{2.2f, 0, 10.5f}, 10, south}}, false, 14},
    {"Birch", {{{10.2f, 0, 14.3f}, 10, east}}},
    {"Cole",
     {{{21, 0, 13.5f}, 3, east},
      {{32, 0, 14}, 3, south},
      {{31.8f, 0, 5.5f}, 2},
      {{21, 0, 6}, 2},
      {{14, 0, 10.2f}, 1},
      {{8.5f, 0, 10.5f}, 3, south}}},
    {"Dunn", {{{20.3f, 0, 17}, 10, south}}, false, 9},
    {"Elm", {{{30, 0, 22}, 4, east}, {{22, 0, 22.5f}, 6, {-1, 0, -0.7f}}}, true, 20},
    {"Finch", {{{26.5f, 0, 3.2f}, 10, east}}},
    {"Grey", {{{22.5f, upstairs, 13.5f}, 8, west}, {{13.3f, upstairs, 13.5f}, 6, south}}},
    {"Holt",
     {{{32.7f, upstairs, 2.5f}, 4}, {{32.7f, upstairs, 13.5f}, 4, south}, {{25.5f, upstairs, 13}, 2}}},
}};

}  // namespace mansion
