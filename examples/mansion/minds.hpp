#pragma once

// The guards' minds. This and minds.cpp are all the code that joins wary to the engine.

#include <wary/save.hpp>
#include <wary/wary.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "mansion/engine/engine.hpp"
#include "mansion/tuning.hpp"
#include "support/recipes.hpp"

namespace mansion {

struct SavedMinds {
    std::vector<std::uint8_t> crowd;
    std::vector<std::uint8_t> camera;
    std::array<std::vector<std::uint8_t>, guard_count> melees;
    std::array<std::vector<std::uint8_t>, guard_count> claims;
    std::array<recipes::Decoys<Vec>, guard_count> decoys;
};

class Minds {
public:
    Tuning tuning;
    wary::Crowd<Vec> crowd;
    wary::Camera camera;
    std::array<wary::ObserverHandle, guard_count + 1> observers;  ///< by id: the guards, then the camera
    wary::TargetHandle thief;
    std::array<wary::Melee<Vec>, guard_count> melees;
    std::vector<wary::CrowdEvent> events;  ///< of the last update

    Minds(Engine& engine, const Tuning& chosen);

    /// Call it after each step of the engine.
    void update(float dt);

    [[nodiscard]] SavedMinds save() const;

    /// For new minds, in an engine that has just loaded its scene.
    [[nodiscard]] std::optional<wary::LoadError> load(const SavedMinds& saved);

    [[nodiscard]] const wary::GuardProfile& profile_of(std::size_t guard) const {
        return duties[guard].is_archer ? tuning.archer : tuning.swordsman;
    }

private:
    struct Search {
        std::optional<Vec> centre;
        std::vector<Vec> points;
    };

    [[nodiscard]] recipes::Guards guards() const { return {observers.data(), guard_count}; }
    void take_in(const Happening& happening);
    void copy_poses(float dt);
    void tell_others(const wary::CrowdEvent& event);
    void think(std::size_t guard, float dt);
    void take(std::size_t guard, const wary::MeleeStep<Vec>& step);
    void obey(std::size_t guard, const wary::Command<Vec>& command);

    Engine* engine_;
    std::array<wary::SlotClaim, guard_count> claims_;
    std::array<recipes::Decoys<Vec>, guard_count> decoys_;
    std::array<Search, guard_count> searches_;
};

}  // namespace mansion
