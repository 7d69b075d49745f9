#pragma once

#include "support/test.hpp"

#include <wary/testing.hpp>

/// Any sighting in full light fills the meter in `seconds`, whatever the distance.
inline Senses even_senses(float seconds, float half_angle = 45) {
    Senses senses{Cone{degrees(half_angle), 20}};
    senses.awareness.threat.far_seconds = senses.awareness.threat.close_seconds = seconds;
    return senses;
}

inline TimeRange roughly(double seconds, double margin = 0.02) {
    return between(seconds - margin, seconds + margin);
}

inline std::string told(const Moment& moment) { return Catch::Detail::stringify(moment); }

/// It has no guards yet. They see 12 far and 30 degrees to each side, and detect in 2 s.
template <class Vec = vec2>
Scene<Vec> guard_room() {
    GuardProfile profile = GuardProfile::recommended();
    profile.senses.vision = Cone{degrees(30), 12};
    profile.senses.awareness.threat.far_seconds = profile.senses.awareness.threat.close_seconds = 2;
    Scene<Vec> scene;
    scene.crowd.set_guard_profile(0, profile);
    return scene;
}
