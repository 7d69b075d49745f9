#pragma once

// What an observer makes of sightings and news over time: the meter, the alert, the memory and the lead.

#include <wary/core.hpp>

namespace wary {

// The meter. While the target is seen, it fills at this rate:
//
//   proximity = clamp((range - distance) / (range - reach), 0, 1)
//   rate      = exposure * zone sensitivity * lerp(1 / far_seconds, 1 / close_seconds, curve(proximity))

/// What the curve blends between the edge of sight and arm's length.
enum class Blend : std::uint8_t {
    rates = 0,  ///< The close rate soon dominates: with a linear curve, half range takes 0.2 s.
    times = 1,  ///< With a linear curve, half range takes 10.05 s.
};

struct ThreatProfile {
    float far_seconds = 20;         ///< Seconds. The time to detect at the edge of the range.
    float close_seconds = 0.1f;     ///< Seconds. The time to detect within reach, if below far_seconds.
    float drain_seconds = 5;        ///< Seconds. The time from a full meter to an empty one.
    float drain_delay_seconds = 0;  ///< Seconds. The wait after sight is lost, before the meter drains.
    float reach = 0;                ///< Length. Within this distance the meter fills fastest.
    Curve curve = Easing::expo_in;
    Blend blend = Blend::rates;  ///< Whether the curve blends the two rates or the two times.
};

/// One observer's meter for one target.
struct Threat {
    float level = 0;            ///< From 0 to 1.
    float remainder = 0;        ///< What rounding took from `level`. Without it a slow fill would stick.
    double unseen_seconds = 0;  ///< Since sight was lost, or a stimulus last raised the level.
    bool seen = false;
    bool detected = false;  ///< It is true from the level reaching 1 until it reaches 0.
};

struct ThreatEvents {
    bool sight_gained = false;
    bool detected = false;  ///< The level reached 1.
    bool sight_lost = false;
    bool completely_lost = false;  ///< The level reached 0.
};

using ThreatStep = Step<Threat, ThreatEvents>;

/// Fills the meter while the target is seen, holds it while the sighting is `pending`, and drains it
/// otherwise. A `dt` that is not finite and positive changes nothing.
[[nodiscard]] inline ThreatStep advance(Threat threat, const ThreatProfile& profile, const Sighting& sighting,
                                        float dt) noexcept;

/// Returns the seconds until the meter is full, if this sighting holds. That is infinite when the target is
/// not seen, and 0 when it is already detected.
[[nodiscard]] inline float time_to_detect(Threat threat, const ThreatProfile& profile,
                                          const Sighting& sighting) noexcept;

// Awareness adds a memory and an alert to the meter:
//
//   unaware <-> suspicious -> detected <-> searching -> unaware
//
// During a hunt the meter drains only to 1 - reacquire_share, and only sight fills the rest.

/// How one kind of stimulus moves the meter.
struct Reaction {
    float gain = 0;     ///< Factor. The levels that it adds for each unit of its strength.
    float ceiling = 0;  ///< 0 to 1. The highest level that it brings about. Only 1 lets it detect.
};

enum class Role : std::uint8_t {
    hostile = 0,   ///< A full meter detects it.
    evidence = 1,  ///< A full meter discovers it, once. The guard goes to it, and never attacks it.
};

/// How much one kind of target or noise matters.
struct KindProfile {
    Kind kind = 0;              ///< Your own number for the kind.
    int priority = 0;           ///< A higher priority comes first, however near or loud the others are.
    Role role = Role::hostile;  ///< Whether the guard attacks it, or only discovers it.
};

inline constexpr std::size_t max_kinds = 16;

struct AwarenessProfile {
    ThreatProfile threat{};
    float suspicious_level = 0.3f;  ///< 0 to 1. Sight makes the guard suspicious at this level.
    float calm_level = 0.1f;        ///< 0 to 1. The guard calms only at or below this level.
    float investigate_seconds = 8;  ///< Seconds. The guard stays suspicious this long after the last news.
    float grace_seconds = 0.5f;     ///< Seconds. A detected target stays detected this long out of sight.
    float search_seconds = 10;      ///< Seconds. The search lasts this long after the grace or the last news.
    float memory_seconds = 15;  ///< Seconds. A guard who is calm again forgets this long after the last news.
    float alarm_seconds = 30;   ///< Seconds. After a search ends, the meter fills faster for this long.
    float alarm_factor = 2;     ///< Factor, at least 1. How many times as fast the meter fills then.
    Reaction noise{0.5f, 0.6f};
    Reaction damage{1, 1};
    Reaction report{0.75f, 0.75f};
    /// 0 to 1. The guard turns to another detected target at this share of the distance to the present one.
    float switch_distance_ratio = 0.7f;
    /// Seconds. A clue loses half its strength in this time. A rival must be twice as strong to replace it.
    float switch_seconds = 2;
    /// The kinds that differ from the rest, which are hostile and have priority 0.
    FixedList<KindProfile, max_kinds> kinds{};
    float evidence_seconds = 120;    ///< Seconds. Discovered evidence waits at most this long for a visit.
    float travel_seconds = 30;       ///< Seconds. The timers wait at most this long for a walk to a clue.
    float unreachable_seconds = 20;  ///< Seconds. A way that has failed is tried afresh after this long.
    float patience_seconds = 6;  ///< Seconds. The guard stays this long with a target that is out of reach.
    /// Length. A lead that moves this far from where a way failed is tried afresh. With 0 it is a quarter of
    /// the guard's distance from that place.
    float unreachable_distance = 0;
    float reacquire_share = 0.25f;  ///< 0 to 1. The share of the meter that sight must fill to end a search.
};

/// The news of a target that matters most.
template <class Vec>
struct Memory {
    bool known = false;  ///< The rest means nothing without it.
    Sense sense = Sense::sight;
    std::uint8_t relays = 0;  ///< It is 0 when the observer learned it at first hand.
    Vec position = detail::Zero<Vec>();
    Vec velocity = detail::Zero<Vec>();
    Id target = no_id;
    double age = 0;  ///< Seconds since `position` was true.
    Kind kind = 0;
    float strength = 1;        ///< The clue's strength when it was new. A sighting has 1.
    double extra_seconds = 0;  ///< The walk there, and later news that was weaker, add this to the timers.
    float radius = 0;          ///< The target's radius, if it was seen.
};

/// How far a guard has got with a piece of evidence.
enum class Discovery : std::uint8_t { none = 0, to_visit = 1, visited = 2 };

/// A guard's attempts to get to the target. A failure ends when the guard covers ground toward the lead or
/// arrives, when the lead leaves `place`, or after `unreachable_seconds`. It never affects what is noticed.
template <class Vec>
struct Pursuit {
    Progress progress = Progress::none;  ///< The last that was applied.
    double walked_seconds = 0;           ///< How long the timers have waited for this clue.
    bool failed = false;                 ///< A way to `place` has failed.
    bool abandoned = false;              ///< The guard's patience with it has run out.
    Vec place = detail::Zero<Vec>();
    float distance = 0;         ///< From the guard to `place` at the time, or 0 if that is unknown.
    double failed_seconds = 0;  ///< Since the failure, or since the target last hurt the guard.
    bool retrying = false;      ///< `place` was abandoned, and gets no more patience if its way fails again.
};

/// All that one observer knows of one target.
template <class Vec>
struct Awareness {
    Alert alert = Alert::unaware;
    Threat threat{};
    Memory<Vec> memory{};
    double alarm_seconds = 0;     ///< The time left in which the meter fills faster.
    double provoked_seconds = 0;  ///< The time left in which the target comes first for hurting the guard.
    Discovery discovery = Discovery::none;
    bool unconscious = false;
    Pursuit<Vec> pursuit{};
    bool was_told = false;  ///< The observer searches on another's word, and has not detected the target.
};

/// The meter's four events, and the changes of alert. `detected` fires once, and not again until the guard
/// has given up.
struct AwarenessEvents : ThreatEvents {
    bool became_suspicious = false;
    bool calmed = false;        ///< The alert went from suspicious to unaware.
    bool search_began = false;  ///< The alert went to searching.
    bool reacquired = false;    ///< The alert went from searching to detected.
    bool gave_up = false;       ///< The alert went from detected or searching to unaware.
    bool forgotten = false;     ///< The memory is gone.
    bool discovered = false;    ///< Evidence filled the meter.
    bool heard = false;         ///< A noise was heard.
    Kind kind = 0;              ///< The kind of the noise or target that the events are about.
};

[[nodiscard]] constexpr bool any(const AwarenessEvents& events) noexcept {
    return events.sight_gained || events.detected || events.sight_lost || events.completely_lost ||
           events.became_suspicious || events.calmed || events.search_began || events.reacquired ||
           events.gave_up || events.forgotten || events.discovered || events.heard;
}

template <class Vec>
using AwarenessStep = Step<Awareness<Vec>, AwarenessEvents>;

/// Runs the meter and the timers. A `dt` that is not finite and positive changes nothing, and a
/// glimpse whose position is not finite counts as unseen.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> advance(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                         const detail::NotDeduced<Glimpse<Vec>>& glimpse, float dt) noexcept;

/// Adds `offset` to every position, for when the world's origin moves. One that is not finite does nothing.
template <class Vec>
[[nodiscard]] Awareness<Vec> shift_origin(Awareness<Vec> awareness,
                                          const detail::NotDeduced<Vec>& offset) noexcept;

// News

/// Any stimulus makes the observer suspicious, and raises the meter by its `Reaction`. It becomes the memory
/// if it ranks higher, in the order of `choose_lead`. A report counts only if it tells the observer
/// something, and is younger than `investigate_seconds`.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                       const Stimulus<Vec>& stimulus) noexcept;

/// The news of being hurt by `attacker`, who stands at `position`. By default it detects.
template <class Vec>
[[nodiscard]] Stimulus<Vec> damage_from(const Vec& position, Id attacker) noexcept {
    return {Sense::damage, position, attacker};
}

/// A script's order to detect `target` now, with the normal events.
template <class Vec>
[[nodiscard]] Stimulus<Vec> reveal(const Vec& position, Id target) noexcept {
    return {Sense::script, position, target};
}

/// A script's order to search at `position`, for `target` or for nobody in particular. It never detects.
template <class Vec>
[[nodiscard]] Stimulus<Vec> search_order(const Vec& position, Id target = no_id) noexcept {
    Stimulus<Vec> order{Sense::script, position, target};
    order.teller.alert = Alert::searching;
    return order;
}

/// A report that has been passed on this often goes no further.
inline constexpr std::uint8_t max_relays = 8;

/// Returns what the observer would tell an ally. The report keeps the age of the original news, so that two
/// guards cannot keep each other alert. With nothing to tell it has no strength, and does nothing.
template <class Vec>
[[nodiscard]] Stimulus<Vec> report_of(const Awareness<Vec>& awareness) noexcept;

/// A script's order to forget the target, with any alarm or discovery. It fires the normal events.
struct Forget {};

/// The observer forgets the target with the normal events, and notices nothing until `Wake`.
struct KnockOut {};
struct Wake {};

template <class Vec, class Script,
          class = std::enable_if_t<detail::is_one_of<Script, Forget, KnockOut, Wake>>>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                       Script signal) noexcept;

/// Reports the guard's progress toward this lead. It holds until the next one, and fires no events.
/// Without it the timers never wait for a walk. With wary's melee, apply the `Melee` itself.
template <class Vec>
[[nodiscard]] AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                       Progress progress) noexcept;

// Leads

/// Returns what one awareness gives a guard to act on, which is nothing while the guard is unaware.
template <class Vec>
[[nodiscard]] Lead<Vec> lead_of(const Awareness<Vec>& awareness) noexcept;

/// Returns the lead that matters most. Whoever has just hurt the guard comes first. Detected targets follow,
/// by priority and then by nearness, and then other clues, by priority and then by strength, which halves
/// every `switch_seconds`. An unreachable lead comes last, and an abandoned one is left out. `current` is the
/// target of the last choice, which is kept until a rival beats it by the profile's margin.
template <class Vec>
[[nodiscard]] Lead<Vec> choose_lead(detail::NotDeduced<Span<const Awareness<Vec>>> known,
                                    const AwarenessProfile& profile, const Vec& position,
                                    Id current) noexcept;

// For the HUD

/// Why an observer does nothing about a target, even in plain sight.
enum class Disregard : std::uint8_t {
    none = 0,
    unconscious = 1,
    discovered = 2,  ///< The target is evidence that the observer knows of already.
    abandoned = 3,   ///< The guard sees the target, but has given up on getting to it there.
};

/// The answer to "why did the guard see me?".
struct Explanation {
    Verdict verdict = Verdict::out_of_range;
    int zone = -1;  ///< The index in `Vision::zones` of the zone that counts, or -1 outside them all.
    float zone_sensitivity = 0;
    float distance = 0;
    float proximity = 0;  ///< It is 0 at the zone's edge, and 1 within reach.
    Factors factors{};
    float exposure = 0;
    float alarm = 1;         ///< The factor for having been alarmed.
    float rate = 0;          ///< Levels a second, with all of the above. It is 0 unless seen.
    float seconds_left = 0;  ///< The same as `time_to_detect`.
    Disregard disregard = Disregard::none;
    BadInput bad_input = BadInput::none;  ///< The reason for the verdict `invalid`.
    float ray_age = 0;  ///< Seconds since its rays were cast. Only a `Crowd` keeps old rays.
};

[[nodiscard]] inline Explanation explain(Threat threat, const ThreatProfile& profile,
                                         const Sighting& sighting) noexcept;

template <class Vec>
[[nodiscard]] Explanation explain(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                  const Sighting& sighting) noexcept;

/// Returns the seconds until the observer is at `alert`, if this sighting holds and no news comes. For a more
/// severe alert, it is the time to rise that far or farther; for a less severe one, to fall that far or
/// farther. It is infinite for never. For evidence, `Alert::detected` gives the time to discover it.
template <class Vec>
[[nodiscard]] float time_to(Alert alert, const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                            const Sighting& sighting) noexcept;

/// The same as `time_to(Alert::detected, ...)`.
template <class Vec>
[[nodiscard]] float time_to_detect(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                                   const Sighting& sighting) noexcept {
    return wary::time_to(Alert::detected, awareness, profile, sighting);
}

}  // namespace wary

// clang-format off
#include <wary/detail/awareness/meter.hpp>
#include <wary/detail/awareness/leads.hpp>
#include <wary/detail/awareness/alerts.hpp>
#include <wary/detail/awareness/step.hpp>
#include <wary/detail/awareness/news.hpp>
#include <wary/detail/awareness/forecast.hpp>
// clang-format on
