#pragma once

// All the tuning that a script can send, as one struct with one table of fields.

#include <wary/crowd.hpp>
#include <wary/tuning.hpp>

namespace addon {

/// A person is about one tile of 32 pixels wide, and sees 640 pixels.
inline constexpr float pixels_per_metre = 32;

struct Tuning {
    wary::GuardProfile guard{};
    wary::CameraProfile sweep{};
    wary::CrowdProfile pace{};
};

inline Tuning default_tuning(int dimensions) {
    return {wary::GuardProfile::recommended(dimensions == 2 ? pixels_per_metre : 1)};
}

}  // namespace addon

template <>
struct wary::FieldTable<addon::Tuning> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.guard, "Tuning::guard");
        table.part(t.sweep, "Tuning::sweep");
        table.part(t.pace, "Tuning::pace");
    }
};
