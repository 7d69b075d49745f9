#pragma once

// All the state of the level. `step`, in game.hpp, moves it on.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "level/map.hpp"
#include "level/tuning.hpp"

namespace level {

inline constexpr std::size_t guard_count = 3;
inline constexpr wary::Id thief_id = 1;
inline constexpr wary::Id first_body_id = 2;
inline constexpr int full_health = 3;
inline constexpr float long_ago = -1000;

/// Anyone with eyes: the camera or a guard.
struct Watcher {
    std::string name;
    wary::Eye<Vec> eye{};
    wary::Awareness<Vec> of_thief{};
    wary::Sighting sighting{};       ///< of the thief
    float overlooked_at = long_ago;  ///< when the timeline last said that he saw only shadow
};

/// What became of the thief's last noise, at one guard's ear.
struct LastNoise {
    wary::Kind kind = kind::thief;
    wary::Audibility audibility = wary::Audibility::out_of_range;
    float made_at = long_ago;
};

struct Guard : Watcher {
    wary::Span<const wary::Waypoint<Vec>> route{};
    wary::Awareness<Vec> of_stones{};
    std::array<wary::Awareness<Vec>, guard_count> of_bodies{};  ///< by the fallen guard's index
    wary::Melee<Vec> melee{};
    std::optional<wary::Command<Vec>> move{};  ///< the one being carried out
    std::optional<Vec> corner{};               ///< the next point on its path
    LastNoise last_noise{};
    std::string told_by{};  ///< who last shouted to him
    float shouted_at = long_ago;
    float knocked_out_at = long_ago;
};

inline bool is_out(const Watcher& watcher) { return watcher.of_thief.unconscious; }

/// All that he is aware of, for `decide` and `choose_lead`.
inline std::array<wary::Awareness<Vec>, 2 + guard_count> known_to(const Guard& guard) {
    std::array<wary::Awareness<Vec>, 2 + guard_count> known{guard.of_thief, guard.of_stones};
    std::copy(guard.of_bodies.begin(), guard.of_bodies.end(), known.begin() + 2);
    return known;
}

template <class Change>
void for_each_awareness(Guard& guard, Change&& change) {
    change(guard.of_thief);
    change(guard.of_stones);
    for (wary::Awareness<Vec>& awareness : guard.of_bodies) change(awareness);
}

inline Guard guard_on(wary::Span<const wary::Waypoint<Vec>> route, const char* name) {
    return {{name, {route[0].position, {0, 1}}}, route};
}

struct Thief {
    wary::Target<Vec> target{thief_start, thief_id};
    Vec facing{1, 0};
    bool crouching = false;
    bool has_gem = false;
    int health = full_health;
    float stride = 0;  ///< metres run since his last footstep
    float threw_at = long_ago;
    float struck_at = long_ago;
    float hurt_at = long_ago;
};

/// A noise, which is kept for a second so that it can be drawn.
struct Ripple {
    wary::Noise<Vec> noise{};
    float age = 0;
};

/// One line of the timeline.
struct Happening {
    float seconds = 0;
    std::string who;
    std::string what;
};

enum class Outcome : std::uint8_t { playing, escaped, caught };

struct World {
    Tuning tuning = level_tuning();
    float seconds = 0;
    Outcome outcome = Outcome::playing;
    int times_detected = 0;

    Thief thief;
    std::array<Guard, guard_count> guards{guard_on(aldo_route, "Aldo"), guard_on(bram_route, "Bram"),
                                          guard_on(cole_route, "Cole")};
    std::array<wary::SlotClaim, guard_count> claims{};
    Watcher camera{"camera", camera_mount};
    wary::Camera pan;
    float alarm_at = long_ago;  ///< when it last sounded
    std::string alarm_cause;

    std::vector<Ripple> ripples;
    std::vector<Happening> timeline;

    [[nodiscard]] float since(float moment) const { return seconds - moment; }
    [[nodiscard]] const wary::Senses& senses() const { return tuning.guard.senses; }
    [[nodiscard]] const wary::AwarenessProfile& mind() const { return senses().awareness; }

    void note(const std::string& who, const std::string& what) { timeline.push_back({seconds, who, what}); }
};

/// What a guard is acting on: the thief, a body or a stone.
inline wary::Lead<Vec> lead_of(const World& world, const Guard& guard) {
    return wary::choose_lead(known_to(guard), world.mind(), guard.eye.position, guard.melee.target);
}

}  // namespace level
