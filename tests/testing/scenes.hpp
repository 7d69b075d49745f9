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
