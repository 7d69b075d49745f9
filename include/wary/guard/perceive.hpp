#pragma once

// From the senses to awareness, for one observer and one target.

#include <wary/awareness/stimuli.hpp>
#include <wary/awareness/tiers.hpp>
#include <wary/hearing/hearing.hpp>
#include <wary/sight/look.hpp>

#include <optional>
#include <type_traits>

namespace wary {

/// All the tuning of what one kind of observer notices.
struct Senses {
    Vision vision{};
    Hearing hearing{};
    AwarenessProfile awareness{};
};

template <>
struct FieldTable<Senses> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.vision, "Senses::vision");
        table.part(t.hearing, "Senses::hearing");
        table.part(t.awareness, "Senses::awareness");
    }
};

[[nodiscard]] inline std::optional<Problem> validate(const Senses& senses) noexcept {
    return detail::first_problem(senses);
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
    const Sighting sighting = awareness.unconscious
                                  ? detail::unmeasured(Verdict::ignored)
                                  : wary::look(eye, senses.vision, target, query, awareness.threat.seen);
    const AwarenessStep<Vec> step =
        wary::advance(awareness, senses.awareness,
                      {sighting, target.position, target.velocity, target.id, target.kind}, dt);
    return {step.state, step.events, sighting};
}

/// Listens to a noise and applies what is heard. Call it when the noise is made.
template <class Vec, class Query>
[[nodiscard]] AwarenessStep<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses,
                                          const Eye<Vec>& eye, const Noise<Vec>& noise, Query&& query) {
    return wary::apply(awareness, senses.awareness,
                       wary::hear(eye.position, senses.hearing, noise, query, eye.id).stimulus);
}

/// Explains a mix of vector types.
template <class Vec, class Other, class... Rest, class = std::enable_if_t<!std::is_same_v<Vec, Other>>>
Perception<Vec> perceive(const Awareness<Vec>& /*awareness*/, const Senses& /*senses*/,
                         const Eye<Other>& /*eye*/, Rest&&... /*rest*/) {
    static_assert(detail::never<Vec>, "wary: use one vector type for the awareness and the eye");
    return {};
}

}  // namespace wary
