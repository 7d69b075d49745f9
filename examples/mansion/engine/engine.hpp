#pragma once

// A small headless game engine: bodies that walk, doors, lamps and the thief's actions. It has no AI.

#include <wary/core.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "mansion/engine/navigation.hpp"
#include "mansion/engine/physics.hpp"

namespace mansion {

// A guard's id is his index in `duties`, whether he is standing or lying down.
inline constexpr wary::Id camera_id = guard_count;
inline constexpr wary::Id thief_id = guard_count + 1;
inline constexpr wary::Id first_door_id = 100;  ///< plus the index of its block

inline constexpr Vec chest_height{0, 1.2f, 0};
inline constexpr Vec eye_height{0, 1.65f, 0};

// Speeds, in metres a second.
inline constexpr float sneaking = 1.7f;
inline constexpr float walking = 1.5f;
inline constexpr float hurrying = 2.6f;
inline constexpr float running = 3.8f;
inline constexpr float sprinting = 4.8f;

struct Pose {
    Vec feet{0};
    Vec facing = north;
    Vec velocity{0};
};

/// What a body has been told to do. No save holds it.
struct Motor {
    Path path;
    float speed = 0;
    std::uint32_t ticket = 0;     ///< the caller's number for the move
    std::optional<bool> arrived;  ///< set for one frame, when a move ends
    Vec turn_to{0};               ///< or zero

    [[nodiscard]] bool is_moving() const { return !path.corners.empty(); }
};

struct Thief {
    Pose pose;
    bool is_present = false;
    bool is_in_locker = false;
    bool has_jewel = false;
    bool crouches = true;
    float crouch = 1;  ///< follows `crouches`, from 0 to 1
    float stride = 0;  ///< metres walked

    std::optional<Vec> climbs_to{};

    /// His head, chest, hand and foot, from his feet.
    [[nodiscard]] std::vector<Vec> limbs() const;
};

/// The two ends of a guard who has been knocked out, from where the guard stood.
inline const std::vector<Vec> lying_limbs{{-0.3f, 0.3f, 0}, {0.3f, 0.3f, 0}};

enum class Event : std::uint8_t {
    // Made by the thief and the engine.
    came,
    left,
    footstep,
    stone,
    knocked_out,
    struck,  ///< the thief hit a guard who was ready for him
    woke,
    left_open,
    door_shut,
    hid,
    came_out,
    took_jewel,
    climbed,
    // Made by the guards.
    set_out,
    blow_landed,
    blow_missed,
};

struct Happening {
    Event event;
    wary::Id who;
    Vec place;
};

/// The engine's part of a save.
struct Scene {
    double seconds = 0;
    std::array<Pose, guard_count> guards{};
    std::array<float, guard_count> knocked_out_seconds{};  ///< left
    Thief thief;
    std::vector<bool> is_left_open = std::vector<bool>(blocks.size());  ///< for each block that is a door
    bool is_balcony_locked = true;
    std::vector<Happening> pending;  ///< They take effect at the next step.
};

class Engine {
public:
    Scene scene;
    std::array<Motor, guard_count> motors;
    Motor thief_motor;
    Physics physics;
    Navigation navigation;
    std::vector<Happening> happenings;  ///< what the last step did
    std::vector<Happening> deeds;       ///< what the guards have done since

    explicit Engine(Scene saved);

    /// Every guard at his first waypoint, and no thief.
    [[nodiscard]] static Scene opening_scene();

    /// Moves the bodies and the doors.
    void step(float dt);

    /// Takes effect at the next step, as the thief's actions do.
    void announce(Event event, wary::Id who, Vec place) { scene.pending.push_back({event, who, place}); }

    void walk(wary::Id who, Vec goal, float speed, std::uint32_t ticket = 0);
    void strike(wary::Id guard, bool lands);

    /// Wakes a guard who is lying down, or shuts a door that was left open. Any other id changes nothing.
    void put_right(wary::Id evidence);

    [[nodiscard]] bool is_open(std::size_t door) const;
    [[nodiscard]] bool is_awake(std::size_t guard) const { return scene.knocked_out_seconds[guard] <= 0; }

    /// From 0.15 in the dark to 1 under a lamp.
    [[nodiscard]] float light_at(Vec point);

    /// Whether a sword or an arrow could pass between the chests of people who stand at these places.
    [[nodiscard]] bool is_clear_between(Vec feet, Vec other_feet);

    // The thief's actions.
    void bring_thief();
    void remove_thief();
    void set_in_locker(bool inside);
    void leave_nearest_door_open();
    void climb(Vec to);

    /// Knocks him out from behind, and only hurts him from the front. False if he is out of reach.
    bool club(std::size_t guard);

private:
    void move(Pose& pose, Motor& motor, float dt) const;
    void move_thief(float dt);
    void keep_apart(std::size_t guard, float dt);
};

/// Where a door stands on its floor.
[[nodiscard]] inline Vec threshold(const Block& door) {
    return {door.centre().x, door.low.y, door.centre().z};
}

}  // namespace mansion
