#pragma once

// The values that wary's modules exchange, and the contract with your raycast. For logs, `name(value)` spells
// a value of any of wary's enums.

// These are macros so that #if can read them. CMake takes the project's version from here.
#define WARY_VERSION_MAJOR 0
#define WARY_VERSION_MINOR 3
#define WARY_VERSION_PATCH 0

// To replace any of the next three, define it the same way in every translation unit, before any wary header.

/// Fires on tuning that `validate` rejects. It may return, and every function then stays defined.
#ifndef WARY_ASSERT
#include <cassert>
#define WARY_ASSERT(condition) assert(condition)
#endif

/// Is given the `Problem` just before that assert fires.
#ifndef WARY_REPORT_TUNING
#define WARY_REPORT_TUNING(problem) std::fprintf(stderr, "wary: %s %s\n", (problem).path, (problem).rule)
#endif

/// At 0, no call checks its tuning, which makes a debug build faster. Your own asserts stay on.
#ifndef WARY_CHECK_TUNING
#define WARY_CHECK_TUNING 1
#endif

// Define WARY_NO_GLM if you use only your engine's vectors.
#ifndef WARY_NO_GLM
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#endif

#include <wary/detail/core/containers.hpp>
#include <wary/detail/core/vector.hpp>

namespace wary {

/// Any vector with public `x, y[, z]` or `X, Y[, Z]` works as it is. For another, specialise this with:
///
///     static std::array<float, 3> read(const Vec& v);   2 or 3 of float or double
///     static Vec make(float x, float y, float z);
template <class Vec>
struct VectorTraits {};

/// Your own name for a guard, a target or a collider: an entity, an index or a pointer.
using Id = std::uint64_t;

/// Stands for nobody. It is not 0, because 0 is a real entity in most engines.
inline constexpr Id no_id = ~Id{0};

/// Your own number for a kind of target or noise, such as an intruder, a body or a shot. Events, memories
/// and leads carry it back, and `AwarenessProfile::kinds` says how much it matters.
using Kind = std::uint8_t;

/// Made by `degrees()` or `radians()`, so that the unit is never in doubt. It keeps its sine and
/// cosine, which spares view tests all trigonometry.
class Angle {
public:
    constexpr Angle() noexcept = default;

    [[nodiscard]] constexpr float degrees() const noexcept { return degrees_; }
    [[nodiscard]] constexpr float radians() const noexcept {
        return static_cast<float>(detail::wide(degrees_) * detail::radians_per_degree);
    }
    [[nodiscard]] constexpr float sine() const noexcept { return sine_; }
    [[nodiscard]] constexpr float cosine() const noexcept { return cosine_; }

private:
    friend constexpr Angle degrees(float value) noexcept;

    float degrees_ = 0;
    float sine_ = 0;
    float cosine_ = 1;
};

[[nodiscard]] constexpr Angle degrees(float value) noexcept {
    const detail::SineCosine turn = detail::sine_cosine(detail::wide(value));
    Angle angle;
    angle.degrees_ = value;
    angle.sine_ = static_cast<float>(turn.sine);
    angle.cosine_ = static_cast<float>(turn.cosine);
    return angle;
}

[[nodiscard]] constexpr Angle radians(float value) noexcept {
    return degrees(detail::to_float(detail::wide(value) / detail::radians_per_degree));
}

/// What `advance` and `apply` return: the state to keep, and what happened on the way to it.
template <class State, class Events>
struct Step {
    State state{};
    Events events{};
};

// Tuning

/// The room for a field's path and its closing 0. A longer path is cut short.
inline constexpr std::size_t max_field_path = 96;

/// What `validate` found wrong with some tuning.
struct Problem {
    const char* field = "";          ///< A string literal: "Cone::range".
    const char* rule = "";           ///< A string literal: "must be finite and at least 0".
    char path[max_field_path] = "";  ///< From the struct that was checked: "vision.zones[1].cone.range".
};

/// Returns the first rule that any tuning struct breaks, if it breaks one.
template <class Tuning>
[[nodiscard]] std::optional<Problem> validate(const Tuning& tuning) noexcept;

/// The unit of a field, and the values that `validate` accepts for it. A number must also be finite.
struct Quantity {
    const char* unit = "";  ///< "seconds", "length" (your own unit), "degrees", or none.
    const char* rule = "";  ///< The limits in words; empty when every value is accepted.
    double low = 0;
    double high = 1e300;
    bool above_low = false;  ///< Whether `low` itself is refused.
};

/// Lists the fields of a tuning struct for `validate` and `for_each_field`. Its rows are:
///
///     table.field(value, name, quantity, meaning)   a number, angle, flag, enum or list
///     table.part(value, name)                       a struct that has a table of its own
template <class Tuning, class = void>
struct FieldTable {};

/// Each `_out` is 1 - in(1 - t). Each `_in_out` is the two, joined at one half.
enum class Easing : std::uint8_t {
    linear = 0,   ///< t
    step = 1,     ///< min(floor(steps t) / (steps - 1), 1)
    sine_in = 2,  ///< 1 - cos(pi t / 2)
    sine_out = 3,
    sine_in_out = 4,
    power_in = 5,  ///< t^exponent
    power_out = 6,
    power_in_out = 7,
    expo_in = 8,  ///< (2^(10 t) - 1) / 1023, which unlike 2^(10 (t - 1)) starts at 0
    expo_out = 9,
    expo_in_out = 10,
    circular_in = 11,  ///< 1 - sqrt(1 - t^2)
    circular_out = 12,
    circular_in_out = 13,
    table = 14,  ///< The caller's own: see `sample_curve`.
};

/// A map from 0..1 to 0..1. It converts from an `Easing`.
struct Curve {
    Easing easing = Easing::linear;  ///< The shape of the curve.
    float exponent = 2;              ///< Above 0. The exponent of the power curves.
    int steps = 2;                   ///< At least 2. The number of steps in the step curve.
    std::array<float, 33> table{};   ///< 0 to 1. The table curve's evenly spaced values, joined by lines.

    constexpr Curve() noexcept = default;
    constexpr Curve(Easing shape) noexcept : easing(shape) {}
};

/// Copies a designer's curve, `float function(float t)`, into a table.
template <class Function>
[[nodiscard]] Curve sample_curve(Function&& function);

/// Returns the curve's value. `t` is clamped to 0..1, and counts as 0 when it is not finite.
[[nodiscard]] inline float ease(const Curve& curve, float t) noexcept;

// Rays. wary has two contracts with your physics, and passes neither of them a segment that has no length
// or is not finite.
//
//   A query:  query(from, to) or query(ray) returns a bool, a float in 0..1, or a RayAnswer.
//             true or 1 is blocked, and so is NaN.
//   A cast:   cast(ray), or an object's .cast(ray), returns the closest hit as a std::optional<Hit>.

/// How news reaches a guard.
enum class Sense : std::uint8_t { sight = 0, hearing = 1, damage = 2, report = 3, script = 4 };

template <class Vec>
struct Ray {
    Vec from = detail::Zero<Vec>();
    Vec to = detail::Zero<Vec>();
    Id observer = no_id;
    Id target = no_id;
    Sense sense = Sense::sight;  ///< It may also be `hearing`: glass stops one and not the other.
};

struct Hit {
    float fraction = 0;  ///< 0 at `from`, 1 at `to`.
    Id id = no_id;
};

/// What a query returns when it also knows how far a sound has to travel.
struct RayAnswer {
    float occlusion = 0;  ///< 0 is clear and 1 is blocked.
    /// For a sound: the length of its way round the walls. The straight distance counts if that is longer.
    /// Infinity or NaN means that there is no way. Sight ignores it.
    float path_length = 0;
};

/// Makes a query of a cast. The ray is clear when it hits nothing, or hits the target itself. The cast must
/// skip the observer's own collider.
template <class Cast>
class ClosestHit {
public:
    explicit ClosestHit(Cast cast) : cast_(std::move(cast)) {}

    template <class Vec>
    [[nodiscard]] bool operator()(const Ray<Vec>& ray) const;

private:
    mutable Cast cast_;  // It may be a mutable lambda.
};

/// An axis-aligned box, its faces included. One with a corner that is not finite is ignored.
template <class Vec>
struct Box {
    Vec low = detail::Zero<Vec>();
    Vec high = detail::Zero<Vec>();
    float opacity = 1;  ///< 0 is glass, 0.5 is smoke, 1 is a wall.
    Id id = no_id;
};

/// A query and a cast over your list of boxes, for tests and small games. It views the list, and tests every
/// box. A ray is blocked if it is not finite or has an end inside a wall, but not if an end rests on a floor.
template <class Vec>
class WARY_DETAIL_VIEW BoxQuery {
public:
    explicit BoxQuery(Span<const Box<Vec>> boxes) noexcept : boxes_(boxes) {}

    /// The boxes must outlive the query, so they cannot be a temporary list.
    template <class Boxes, class = detail::IfTemporaryOwner<Boxes>>
    explicit BoxQuery(Boxes&& boxes) = delete;

    /// Returns the ray's occlusion. Transmissions multiply, so two smokes of 0.5 give 0.75.
    [[nodiscard]] float operator()(const Ray<Vec>& ray) const noexcept;

    /// Returns the nearest box of opacity 1.
    [[nodiscard]] std::optional<Hit> cast(const Ray<Vec>& ray) const noexcept;

private:
    friend detail::Tracer;
    static constexpr int ray_dimensions = detail::dimensions<Vec>;

    template <class Search>
    bool trace(Search& search) const;

    Span<const Box<Vec>> boxes_;
};

// From sight to awareness

enum class Verdict : std::uint8_t {
    seen = 0,
    out_of_range = 1,
    out_of_view = 2,
    too_faint = 3,  ///< The exposure is at or below the vision's minimum.
    blocked = 4,
    pending = 5,  ///< The target is in view, but no ray has been answered. A meter holds still.
    invalid = 6,  ///< The sighting's `bad_input` says why.
    ignored = 7,  ///< The observer is unconscious, disregards the target, or does not watch its team.
};

/// Which input made a look `invalid`: it was NaN or infinite, or as noted. Of several, one is named.
enum class BadInput : std::uint8_t {
    none = 0,
    eye_position = 1,
    eye_facing = 2,  ///< Also a facing with no length.
    eye_up = 3,      ///< Also an up that was needed, and was zero or along the facing.
    eye_sensitivity = 4,
    target_position = 5,
    target_radius = 6,
    target_points = 7,  ///< Also too many points, a negative weight, or no weight at all.
    target_light = 8,
    target_stance = 9,
    target_motion = 10,
    target_disguise = 11,
};

inline constexpr std::size_t max_zones = 4;

/// What multiplies into a sighting's exposure. 1 is neutral. A factor that the look did not get as
/// far as measuring is 0: all of them outside the view, and `clarity` until the rays are answered.
struct Factors {
    float light = 1;
    float stance = 1;
    float motion = 1;
    float disguise = 1;
    float sensitivity = 1;          ///< The eye's sensitivity.
    float clarity = 1;              ///< The clear share of the body, 0..1; 0 if no point in view is clear.
    bool clarity_measured = false;  ///< False when the look ended, or is waiting, with no ray answered.
    bool light_raised = false;      ///< `light` is above the target's own, because the target is so near.
};

/// One vision zone's part in a sighting.
struct ZoneView {
    float range = 0;
    float sensitivity = 0;  ///< 0 when the zone does not contain the target
};

/// The result of one look. It lists every zone that sees the target, because which of them fills a
/// meter fastest depends on that meter's curve. A `blocked` or `pending` one lists all that would.
struct Sighting {
    Verdict verdict = Verdict::out_of_range;
    bool fresh = true;   ///< False when it rests on an older ray, which can fill a meter but not detect.
    float distance = 0;  ///< From the eye to the target's nearest point, or to its ball.
    float exposure = 0;  ///< The product of the measured factors; 0 outside the view.
    Factors factors{};
    std::array<ZoneView, max_zones> zones{};
    BadInput bad_input = BadInput::none;
};

/// A sighting made without `look`: for tests, plots, or a vision system of your own.
[[nodiscard]] constexpr Sighting seen_at(float distance, float range, float exposure = 1) noexcept {
    Sighting sighting;
    sighting.verdict = Verdict::seen;
    sighting.distance = distance;
    sighting.exposure = exposure;
    sighting.zones[0] = {range, 1};
    return sighting;
}

/// A sighting with its subject. Awareness reads the rest only when the sighting is seen and fresh.
template <class Vec>
struct Glimpse {
    Sighting sighting{};
    Vec position = detail::Zero<Vec>();
    Vec velocity = detail::Zero<Vec>();
    Id target = no_id;
    Kind kind = 0;
    float radius = 0;
};

// From awareness to melee

enum class Alert : std::uint8_t { unaware = 0, suspicious = 1, detected = 2, searching = 3 };

/// Orders the alerts, which their own values do not: unaware 0, suspicious 1, searching 2, detected 3.
[[nodiscard]] constexpr int severity(Alert alert) noexcept {
    switch (alert) {
        case Alert::suspicious: return 1;
        case Alert::searching: return 2;
        case Alert::detected: return 3;
        default: return 0;
    }
}

/// How a guard is getting on with a lead.
enum class Progress : std::uint8_t {
    none = 0,         ///< The guard is not walking toward the lead.
    on_the_way = 1,   ///< The guard is chasing, or has yet to arrive at the clue and look about.
    finished = 2,     ///< The guard has done that, or is within striking range.
    unreachable = 3,  ///< The guard's moves toward the lead fail.
};

/// What a guard has to act on. The default is nothing.
template <class Vec>
struct Lead {
    Alert alert = Alert::unaware;
    Vec position = detail::Zero<Vec>();  ///< The last known position, never the live one of a hidden target.
    bool visible = false;
    Id target = no_id;
    Vec velocity = detail::Zero<Vec>();  ///< The last known velocity.
    float age = 0;                       ///< Seconds since `position` was true.
    Kind kind = 0;
    float strength = 1;          ///< The clue's strength when it was new. A sighting has 1.
    bool unreachable = false;    ///< A way to it has failed, so it comes last.
    bool abandoned = false;      ///< Patience with it is out, so it counts only within striking range.
    bool provoked = false;       ///< The target has just hurt the guard.
    Sense sense = Sense::sight;  ///< How the guard learned of `position`.
    float radius = 0;            ///< The target's radius. A weapon's range is measured to its surface.
};

// From hearing to awareness

/// What a report says of the guard who makes it. `report_of` fills it in.
struct Teller {
    Alert alert = Alert::suspicious;
    float level = 1;     ///< The level of the teller's meter.
    float strength = 1;  ///< The strength of the clue that is passed on.
};

/// News that arrives at an instant. It is ignored if any of it is not finite.
template <class Vec>
struct Stimulus {
    Sense sense = Sense::hearing;
    Vec position = detail::Zero<Vec>();
    Id source = no_id;   ///< With none, as for a stone or a trap, it marks a place and never detects.
    float strength = 1;  ///< At 0 or below, the stimulus is ignored.
    Vec velocity = detail::Zero<Vec>();
    float age = 0;            ///< Seconds since it happened. Add any delay in delivering it.
    std::uint8_t relays = 0;  ///< How many times it has been passed on.
    Kind kind = 0;
    Teller teller{};
};

}  // namespace wary

// clang-format off
#include <wary/detail/core/fields.hpp>
#include <wary/detail/core/tables.hpp>
#include <wary/detail/core/curve.hpp>
#include <wary/detail/core/rays.hpp>
// clang-format on
