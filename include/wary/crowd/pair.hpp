#pragma once

// One observer and one target that matter to each other.
//
// A pair is visited only when something could happen to it. In between it rests under the same
// pressure, and at its next visit it catches up in one long step.

#include <wary/awareness/tiers.hpp>
#include <wary/crowd/values.hpp>
#include <wary/guard/perceive.hpp>

#include <cstdint>

namespace wary::detail {

/// Orders pairs by observer, then by target.
[[nodiscard]] constexpr std::uint64_t pair_key(std::uint32_t observer, std::uint32_t target) noexcept {
    return std::uint64_t{observer} << 32U | target;
}

/// Where things stood when a ray was issued.
template <class Vec>
struct Shot {
    Vec eye{0};
    Vec position{0};
    Vec velocity{0};
};

/// A pair's dealings with rays since it came into view.
template <class Vec>
struct Trace {
    Ticket ticket = 0;  ///< of the rays that are out, if any
    // Of the last answer:
    bool answered = false;
    bool fresh = false;  ///< it came since the last step
    float clarity = 0;
    float latency = 0;  ///< seconds that it took
    Shot<Vec> shot{};
    // Of the last rays issued:
    float age = 0;
    float drift = 0;  ///< how far the meter could have moved since
    float exposure = 0;
    float posture = 0;
    std::uint32_t frames_due = 0;  ///< spent waiting for room in the budget, or for a lost ray
};

template <class Vec>
struct Pair {
    ObserverHandle observer{};
    TargetHandle target{};
    Id target_id = no_id;
    float disguise = 1;
    // Of the last look, before rays:
    TuningId tuning = 0;
    float appearance = 0;
    float sensitivity = 0;
    float exposure = 0;
    Verdict verdict = Verdict::out_of_view;
    AwarenessEvents events{};  ///< of this visit
    double zone_rate = 0;

    double rested_at = 0;  ///< the time, on the crowd's clock, of the state below
    Awareness<Vec> awareness{};
    Trace<Vec> trace{};

    [[nodiscard]] std::uint64_t key() const noexcept { return pair_key(observer.index, target.index); }
};

/// Pairs with these verdicts look for themselves. The cull notices when any other comes into view.
[[nodiscard]] constexpr bool is_within_view(Verdict verdict) noexcept {
    return verdict == Verdict::pending || verdict == Verdict::too_faint;
}

/// Whether nothing would be lost by erasing it.
template <class Vec>
[[nodiscard]] bool is_blank(const Pair<Vec>& pair) noexcept {
    const Awareness<Vec>& state = pair.awareness;
    return !is_within_view(pair.verdict) && pair.disguise == 1 && state.alert == Alert::unaware &&
           is_empty(state.threat) && !state.memory.known && state.alarm_seconds == 0;
}

template <class Vec>
[[nodiscard]] Pressure pressure_on(const Pair<Vec>& pair, const Senses& senses) noexcept {
    const Trace<Vec>& trace = pair.trace;
    if (pair.verdict != Verdict::pending || !trace.answered) return {pair.verdict};
    const Verdict verdict = verdict_through(trace.clarity, pair.exposure, senses.vision.min_exposure);
    return verdict == Verdict::seen ? pressure_at(pair.exposure * trace.clarity, pair.zone_rate, trace.fresh)
                                    : Pressure{verdict};
}

template <class Vec>
void step_pair(Pair<Vec>& pair, const Senses& senses, const Pressure& pressure, double dt) noexcept {
    const Shot<Vec>& shot = pair.trace.shot;
    const auto news = [&] {
        return memory_of_sight(shot.position, shot.velocity, pair.target_id, wide(pair.trace.latency));
    };
    update(pair.awareness, pair.events, senses.awareness, pressure, news, dt);
    pair.trace.fresh = false;
}

}  // namespace wary::detail
