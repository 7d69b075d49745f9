#pragma once

// Who is in a crowd, and with what tuning.

#include <wary/detail/crowd/containers.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace wary::detail {

template <class Vec>
struct TargetRecord {
    Teams teams = 0;
    Target<Vec> target{};

    [[nodiscard]] Id id() const noexcept { return target.id; }
};

template <class Vec>
struct ObserverRecord {
    Observer<Vec> observer{};
    bool unconscious = false;
    TuningId last_tuning = 0;  ///< the one that his pairs have been resting under
    /// Some targets who are in view, so that the broad phase need not report them. It only saves time.
    std::array<std::uint32_t, 4> skipped{no_index, no_index, no_index, no_index};

    [[nodiscard]] Id id() const noexcept { return observer.eye.id; }
    [[nodiscard]] bool is_awake() const noexcept { return observer.enabled && !unconscious; }
    void skip(std::uint32_t target) noexcept {
        *std::find(skipped.begin(), skipped.end() - 1, no_index) = target;
    }
    void unskip(std::uint32_t target) noexcept {
        std::replace(skipped.begin(), skipped.end(), target, no_index);
    }

    [[nodiscard]] bool watches(const TargetRecord<Vec>& whom) const noexcept {
        const bool is_himself = whom.id() == id() && id() != no_id;
        return is_awake() && (observer.watches & whom.teams) != 0 && !is_himself;
    }
};

/// A round cone that holds a whole zone.
struct BoundingCone {
    float range = 0;
    float signed_cosine_squared = -1;  ///< of its half angle
};

struct Tuning {
    TuningId id = 0;
    FixedList<BoundingCone, max_zones> cones{};
    float range = 0;         ///< the longest of its zones
    std::uint32_t grid = 0;  ///< its place in `Tunings::reaches`
    Senses senses{};
};

/// Tuning 0 is always there.
struct Tunings {
    Tuning first{};
    std::vector<Tuning> others;  ///< by id
    std::vector<float> reaches;  ///< the longest range in each group of tunings that share a grid
    double keenest_ear = 1;

    /// For an unknown id, senses that notice nothing but still let memories fade.
    [[nodiscard]] const Tuning& operator[](TuningId id) const noexcept {
        static constexpr Tuning blind{};
        if (id == 0) return first;
        const auto place = place_of(id);
        return place != others.end() && place->id == id ? *place : blind;
    }

    [[nodiscard]] bool contains(TuningId id) const noexcept { return (*this)[id].id == id; }

    void set(const Tuning& tuning) {
        const auto place = place_of(tuning.id) - others.cbegin();
        if (!contains(tuning.id)) others.insert(others.begin() + place, tuning);
        (tuning.id == 0 ? first : others.begin()[place]) = tuning;
        reaches.clear();
        keenest_ear = 0;
        assign_grid(first);
        for (Tuning& other : others) assign_grid(other);
    }

private:
    [[nodiscard]] std::vector<Tuning>::const_iterator place_of(TuningId id) const noexcept {
        return std::partition_point(others.begin(), others.end(),
                                    [id](const Tuning& t) { return t.id < id; });
    }

    /// Ranges with the same exponent, and so within a factor of two, share a grid.
    void assign_grid(Tuning& tuning) {
        keenest_ear = greater(keenest_ear, finite_or_zero(tuning.senses.hearing.acuity));
        if (tuning.cones.empty()) return;
        const auto exponent = [](float range) { return bit_cast<std::uint32_t>(range) >> 23U; };
        tuning.grid = 0;
        while (tuning.grid < reaches.size() && exponent(reaches[tuning.grid]) != exponent(tuning.range))
            ++tuning.grid;
        if (tuning.grid == reaches.size()) reaches.push_back(0);
        reaches[tuning.grid] = greater(reaches[tuning.grid], tuning.range);
    }
};

}  // namespace wary::detail
