#pragma once

// How noises, damage, reports and scripts change an awareness.

#include <wary/awareness/tiers.hpp>
#include <wary/core/stimulus.hpp>
#include <wary/detail/awareness/news.hpp>

#include <cstdint>

namespace wary {

/// A script's order to forget the target, alarm and all, with the normal events.
struct Forget {};

/// A report that has been passed on this often goes no further.
inline constexpr std::uint8_t max_relays = 8;

/// Any stimulus makes him suspicious, raises the meter by its `Reaction`, and becomes the memory
/// unless that is newer. A report counts only if it is news, and younger than `investigate_seconds`.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                       const Stimulus<Vec>& stimulus) noexcept {
    using detail::amount;
    WARY_DETAIL_CHECK(profile);
    AwarenessStep<Vec> step{awareness, {}};
    Awareness<Vec>& state = step.state;
    if (!detail::is_usable(stimulus)) return step;

    const bool is_news = detail::is_news(stimulus, state.memory);
    const bool is_recent = detail::amount(stimulus.age) < detail::amount(profile.investigate_seconds);
    if (stimulus.sense == Sense::report && !(is_news && (is_recent || detail::is_hunting(state.alert)))) {
        return step;
    }
    if (is_news && !(state.threat.seen && state.memory.known)) {
        state.memory = {true,
                        stimulus.sense,
                        stimulus.relays,
                        stimulus.position,
                        stimulus.velocity,
                        stimulus.source,
                        detail::amount(stimulus.age)};
    }

    const Reaction reaction = detail::reaction_to(stimulus.sense, profile);
    const bool names_someone = stimulus.source != no_id || stimulus.sense == Sense::script;
    const double ceiling =
        detail::lesser(detail::amount(reaction.ceiling), names_someone ? 1 : detail::almost_full);
    const double level = detail::exact_level(state.threat);
    const double raised =
        detail::lesser(level + detail::amount(stimulus.strength) * detail::amount(reaction.gain), ceiling);

    if (raised > level) {
        detail::set_level(state.threat, raised);
        // The drain delay starts again, but the grace must not: footsteps do not keep a target in sight.
        if (state.alert != Alert::detected) state.threat.unseen_seconds = 0;
    }
    detail::suspect(state, step.events);
    if (raised == 1) detail::detect(state, step.events);
    return step;
}

template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& /*profile*/,
                                       Forget /*signal*/) noexcept {
    AwarenessStep<Vec> step{awareness, {}};
    detail::forget(step.state, step.events);
    step.state.alarm_seconds = 0;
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
            static_cast<std::uint8_t>(memory.relays + 1)};
}

}  // namespace wary
