#pragma once

// How noises, damage, reports and scripts change an awareness.

#include <wary/awareness/tiers.hpp>
#include <wary/core/stimulus.hpp>
#include <wary/detail/awareness/news.hpp>

#include <cstdint>

namespace wary {

/// A script's order to forget the target, with any alarm or discovery. It fires the normal events.
struct Forget {};

/// Puts him out: he forgets the target with the normal events, and notices nothing until `Wake`.
struct KnockOut {};
struct Wake {};

/// A report that has been passed on this often goes no further.
inline constexpr std::uint8_t max_relays = 8;

/// Any stimulus makes him suspicious and raises the meter by its `Reaction`. It becomes the memory if it
/// ranks higher, in the order of `choose_lead`. A report counts only if it tells him something, and is
/// younger than `investigate_seconds`.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                       const Stimulus<Vec>& stimulus) noexcept {
    WARY_DETAIL_CHECK(profile);
    AwarenessStep<Vec> step{awareness, {}};
    detail::react(step.state, step.events, profile, stimulus);
    return step;
}

template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& /*profile*/,
                                       Forget /*signal*/) noexcept {
    AwarenessStep<Vec> step{awareness, {}};
    detail::forget(step.state, step.events);
    step.state = {};
    step.state.unconscious = awareness.unconscious;
    return step;
}

template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& /*profile*/,
                                       KnockOut /*signal*/) noexcept {
    AwarenessStep<Vec> step{awareness, {}};
    detail::forget(step.state, step.events);
    step.state.unconscious = true;
    return step;
}

template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& /*profile*/,
                                       Wake /*signal*/) noexcept {
    AwarenessStep<Vec> step{awareness, {}};
    step.state.unconscious = false;
    return step;
}

/// Tells him how he is getting on with this lead. It holds until the next one, and fires no events.
/// `travel_seconds`, `unreachable_seconds` and evidence need it. With wary's melee, apply the `Melee` itself.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& /*profile*/,
                                       Progress progress) noexcept {
    AwarenessStep<Vec> step{awareness, {}};
    detail::note_progress(step.state, progress);
    return step;
}

/// What he would tell an ally. It keeps the age of the original news, so that two guards cannot keep
/// each other alert. With nothing to tell it has no strength, and applying it does nothing.
template <class Vec>
[[nodiscard]] Stimulus<Vec> report_of(const Awareness<Vec>& awareness) noexcept {
    const Memory<Vec>& memory = awareness.memory;
    const bool worth_telling =
        awareness.alert != Alert::unaware && memory.known && memory.relays < max_relays;
    return {Sense::report,
            memory.position,
            memory.target,
            worth_telling ? 1.f : 0.f,
            memory.velocity,
            detail::to_float(memory.age),
            static_cast<std::uint8_t>(memory.relays + 1),
            memory.kind,
            {awareness.alert, awareness.threat.level, memory.strength}};
}

}  // namespace wary
