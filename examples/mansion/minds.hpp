#pragma once

// The guards' minds. This and minds.cpp are all the code that joins wary to the engine.

#include "mansion/engine/engine.hpp"
#include "mansion/tuning.hpp"
#include "support/recipes.hpp"

namespace mansion {

class Minds {
public:
    wary::Crowd<Vec> crowd;                                       ///< It is all that needs saving.
    std::array<wary::ObserverHandle, guard_count + 1> observers;  ///< By id: the guards, then the camera.
    wary::TargetHandle thief;

    Minds(Engine& engine, const Tuning& tuning);

    /// Call it after each step of the engine.
    wary::Span<const wary::CrowdEvent> update(float dt);

private:
    void take_in(const Happening& happening);
    void copy_poses();
    void obey(std::size_t guard, const wary::Command<Vec>& command);

    Engine* engine_;
    std::array<Vec, guard_count> clues_{};  ///< Each guard's search points lie around this place.
};

}  // namespace mansion
