#pragma once

// A whole guard in one value, and the two functions that it is made of: `perceive` goes from the senses to
// awareness, and `decide` from awareness to commands.

#include <wary/awareness.hpp>
#include <wary/hearing.hpp>
#include <wary/melee.hpp>
#include <wary/sight.hpp>

namespace wary {

/// All the tuning of what one kind of observer notices.
struct Senses {
    Vision vision{};
    Hearing hearing{};
    AwarenessProfile awareness{};
};

/// All the tuning of one kind of guard. Given a cone and a weapon's range, it suits any unit of length.
struct GuardProfile {
    Senses senses{};
    MeleeProfile melee{};
    /// Factor. In a crowd, a guard's shout carries this many times as far as the guard sees. At 0 the guard
    /// is silent.
    float voice = 1;

    /// Adds a person's body to the defaults: a focus, the corners of the eyes, a short sense of who stands
    /// behind, a sword, and lengths to match. `metre` is one metre in your unit of length.
    [[nodiscard]] static GuardProfile recommended(float metre = 1) noexcept {
        GuardProfile profile;
        profile.senses.vision.zones = {{{degrees(45), 20 * metre}},
                                       {{degrees(90), 8 * metre}, 0.5f},
                                       {{degrees(180), 1.5f * metre}, 0.2f}};
        profile.senses.vision.dark_sight_range = 1.5f * metre;
        profile.melee.weapon.range = 1.5f * metre;
        profile.melee.arrive_distance = 0.3f * metre;
        profile.melee.repath_distance = 0.5f * metre;
        return profile;
    }
};

// A whole guard

/// The most targets that a `Guard` knows of at once. A full guard drops the least important, with the normal
/// events: first the calm ones, then evidence and those out of sight, then the farthest, and never the one
/// being followed.
inline constexpr std::size_t max_known = 8;

template <class Vec>
struct KnownTarget {
    Id id = no_id;
    std::uint32_t namesake = 0;  ///< Targets that share an id are told apart by their order in the input.
    Awareness<Vec> awareness{};
};

/// All the state of one guard. It is trivially copyable, and a new one is unaware.
template <class Vec>
struct Guard {
    std::array<KnownTarget<Vec>, max_known> known{};  ///< An entry with nothing in its awareness is free.
    Awareness<Vec> of_places{};  ///< What the guard makes of news that has no source, such as a stone.
    Melee<Vec> melee{};
    Id id = no_id;                     ///< The eye's id at the last `advance`.
    Vec facing = detail::Zero<Vec>();  ///< What the last step said.
};

/// The world as one guard finds it in this frame.
template <class Vec>
struct GuardInput {
    Eye<Vec> eye{};  ///< Targets and noises with the eye's id are the guard's own, and are ignored.
    Span<const Target<Vec>> targets{};
    Span<const Noise<Vec>> noises{};  ///< Those made since the last `advance`.
    /// Its position is the guard's feet. Left unset, they are below the eye, level with the guard's goal.
    /// Below is against `eye.up`; in 3D with no up, it is along Y or Z, whichever the guard does not walk.
    Situation<Vec> situation{detail::Unset<Vec>()};
};

struct GuardEvent {
    Id target_id = no_id;  ///< It is `no_id` for news that had no source.
    AwarenessEvents events{};
};

template <class Vec>
struct GuardStep {
    Guard<Vec> state{};
    FixedList<GuardEvent, 32> events{};      ///< In a very busy step, several for one target may be merged.
    FixedList<Command<Vec>, 16> commands{};  ///< Carry them out in order.
    /// The way to look now, at length 1: toward a sound, about at a clue, at the foe, or along the walk. Turn
    /// toward it at your own rate.
    Vec facing = detail::Zero<Vec>();
    BadInput bad_input = BadInput::none;  ///< Why a look was invalid, if one was.
};

/// Hears, sees, chooses a lead, walks and fights. With a `dt` that is not finite and positive, the guard
/// only hears.
template <class Vec, class Query>
[[nodiscard]] GuardStep<Vec> advance(const Guard<Vec>& guard, const GuardProfile& profile,
                                     const detail::NotDeduced<GuardInput<Vec>>& input, Query&& query,
                                     float dt);

/// Takes a `Stimulus`, `Forget`, `KnockOut`, `Wake`, `Signal` or `Notify`. `KnockOut` and `Signal::death`
/// each stop both the senses and the melee. For a blow, apply `Signal::hit` and `damage_from`.
template <class Vec, class News>
[[nodiscard]] GuardStep<Vec> apply(const Guard<Vec>& guard, const GuardProfile& profile,
                                   const News& news) noexcept;

/// Returns what the guard knows of a target, which has the meter to draw. With `no_id` it is the first target
/// that has no id.
template <class Vec>
[[nodiscard]] Awareness<Vec> awareness_of(const Guard<Vec>& guard, Id target) noexcept;

/// Returns the lead that the guard is acting on.
template <class Vec>
[[nodiscard]] Lead<Vec> lead_of(const Guard<Vec>& guard) noexcept;

/// Returns what the guard would tell an ally: the gravest thing that the guard knows.
template <class Vec>
[[nodiscard]] Stimulus<Vec> report_of(const Guard<Vec>& guard) noexcept;

/// Looks at a target, and says why the guard does or does not notice it.
template <class Vec, class Query>
[[nodiscard]] Explanation explain(const Guard<Vec>& guard, const GuardProfile& profile, const Eye<Vec>& eye,
                                  const detail::NotDeduced<Target<Vec>>& target, Query&& query);

/// Adds `offset` to every position, for when the world's origin moves.
template <class Vec>
[[nodiscard]] Guard<Vec> shift_origin(Guard<Vec> guard, const detail::NotDeduced<Vec>& offset) noexcept;

// The parts, for an AI of your own

template <class Vec>
struct Perception {
    Awareness<Vec> state{};
    AwarenessEvents events{};
    Sighting sighting{};  ///< For `explain`.
};

/// Looks at a target and advances the awareness of it. Call it once a frame.
template <class Vec, class Query>
[[nodiscard]] Perception<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses,
                                       const Eye<Vec>& eye, const detail::NotDeduced<Target<Vec>>& target,
                                       Query&& query, float dt);

/// Listens to a noise and applies what is heard. Call it when the noise is made.
template <class Vec, class Query>
[[nodiscard]] AwarenessStep<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses,
                                          const Eye<Vec>& eye, const Noise<Vec>& noise, Query&& query);

/// Chooses a lead from all that the guard knows, and advances the melee along it. An attack under way keeps
/// its own target as the lead.
template <class Vec>
[[nodiscard]] MeleeStep<Vec> decide(const Melee<Vec>& melee, const GuardProfile& profile,
                                    detail::NotDeduced<Span<const Awareness<Vec>>> known,
                                    const detail::NotDeduced<Situation<Vec>>& situation, float dt) noexcept;

/// Reports the melee's progress toward this awareness's lead, or that it follows another. Call it for each
/// awareness after `decide`, or the guard neither waits for a walk nor gives up on a way that fails.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                       const Melee<Vec>& melee) noexcept;

}  // namespace wary

#include <wary/detail/guard/step.hpp>
