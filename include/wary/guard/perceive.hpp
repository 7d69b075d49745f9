#pragma once

// From the senses to awareness, for one observer and one target.

#include <wary/awareness/stimuli.hpp>
#include <wary/awareness/tiers.hpp>
#include <wary/hearing/hearing.hpp>
#include <wary/sight/look.hpp>

#include <optional>

namespace wary {

/// All the tuning of what one kind of observer notices.
struct Senses {
    Vision vision{};
    Hearing hearing{};
    AwarenessProfile awareness{};
};

[[nodiscard]] inline std::optional<Problem> validate(const Senses& senses) noexcept {
    return detail::Rules{}
        .include(validate(senses.vision))
        .include(validate(senses.hearing))
        .include(validate(senses.awareness))
        .problem();
}

template <class Vec>
struct Perception {
    Awareness<Vec> state{};
    AwarenessEvents events{};
    Sighting sighting{};  ///< for `explain`
};

/// Looks at a target and advances the awareness of it. Call it once a frame.
template <class Vec, class Query>
[[nodiscard]] Perception<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses,
                                       const Eye<Vec>& eye, const detail::Given<Target<Vec>>& target,
                                       Query&& query, float dt) {
    const Sighting sighting = look(eye, senses.vision, target, query, awareness.threat.seen);
    const AwarenessStep<Vec> step =
        advance(awareness, senses.awareness, {sighting, target.position, target.velocity, target.id}, dt);
    return {step.state, step.events, sighting};
}

/// Listens to a noise and applies what is heard. Call it when the noise is made.
template <class Vec, class Query>
[[nodiscard]] AwarenessStep<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses,
                                          const Eye<Vec>& eye, const Noise<Vec>& noise, Query&& query) {
    return apply(awareness, senses.awareness,
                 hear(eye.position, senses.hearing, noise, query, eye.id).stimulus);
}

}  // namespace wary
