#pragma once

// Who is in a crowd, and with what tuning.

#include <wary/crowd/values.hpp>
#include <wary/guard/perceive.hpp>

#include <algorithm>
#include <vector>

namespace wary::detail {

struct Tuning {
    TuningId id = 0;
    float range = 0;  ///< the longest of its zones
    Senses senses{};
};

template <class Vec>
struct Member {
    Teams teams = 0;
    Target<Vec> target{};
};

template <class Vec>
struct Roster {
    Pool<Observer<Vec>, ObserverHandle> observers;
    Pool<Member<Vec>, TargetHandle> targets;
    std::vector<Tuning> tunings;  ///< by id; tuning 0 is always there

    [[nodiscard]] const Tuning* find_tuning(TuningId id) const noexcept {
        return id == 0 ? tunings.data() : search_tunings(id);
    }

    /// For an unknown id, senses that see nothing but still let memories fade.
    [[nodiscard]] const Tuning& tuning_of(TuningId id) const noexcept {
        static constexpr Tuning blind{};
        const Tuning* tuning = find_tuning(id);
        return tuning != nullptr ? *tuning : blind;
    }

    void set_tuning(TuningId id, const Senses& senses) {
        Tuning tuning{id, 0, senses};
        for (const Zone& zone : senses.vision.zones) {
            if (is_open(zone)) tuning.range = greater(tuning.range, zone.cone.range);
        }
        const auto index = place_of_tuning(id) - tunings.cbegin();
        if (search_tunings(id) == nullptr) tunings.insert(tunings.begin() + index, tuning);
        tunings.begin()[index] = tuning;
    }

    /// News may name its source by handle, by id, or both. This fills in whichever is missing. False when
    /// the two disagree, or name nobody who is here.
    [[nodiscard]] bool identify(TargetHandle& handle, Id& id) const noexcept {
        for (std::size_t i = 0; !handle && id != no_id && i < targets.items.size(); ++i) {
            if (targets.items[i].target.id == id) handle = targets.handle_at(i);
        }
        if (!handle) return id == no_id;
        if (!targets.contains(handle)) return false;
        const Id known = targets.items[handle.index].target.id;
        if (id == no_id) id = known;
        return id == known;
    }

    [[nodiscard]] static bool minds(const Observer<Vec>& observer, Teams teams, Id id) noexcept {
        const bool is_himself = id != no_id && id == observer.eye.id;
        return observer.enabled && (observer.watches & teams) != 0 && !is_himself;
    }

    [[nodiscard]] static bool minds(const Observer<Vec>& observer, const Member<Vec>& member) noexcept {
        return minds(observer, member.teams, member.target.id);
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return observers.bytes() + targets.bytes() + heap_bytes(tunings);
    }

private:
    [[nodiscard]] const Tuning* search_tunings(TuningId id) const noexcept {
        const auto found = place_of_tuning(id);
        return found != tunings.end() && found->id == id ? &*found : nullptr;
    }

    [[nodiscard]] std::vector<Tuning>::const_iterator place_of_tuning(TuningId id) const noexcept {
        return std::lower_bound(tunings.begin(), tunings.end(), id,
                                [](const Tuning& tuning, TuningId wanted) { return tuning.id < wanted; });
    }
};

}  // namespace wary::detail
