#pragma once

// Writes any value out field by field, either to be read or to be compared.

#include <wary/wary.hpp>

#include <cstdlib>
#include <sstream>

namespace wary {
// Declared only, so that the kit does not bring in crowds, saves, adapters or tuning by name.
struct Arrival;
struct CrowdStats;
struct DetectionRule;
struct Field;
struct FieldValue;
struct Fit;
template <class Of>
struct Handle;
struct ListSize;
struct Tile;
}  // namespace wary

namespace wary::detail {

/// Lists a struct's fields.
template <class Value>
struct MemberList : FieldTable<Value> {};

template <template <class> class Use, class Value, class = void>
inline constexpr bool allows = false;
template <template <class> class Use, class Value>
inline constexpr bool allows<Use, Value, std::void_t<Use<Value>>> = true;

template <class Value>
using Rows = decltype(MemberList<Value>::list(std::declval<const Value&>(), std::declval<class Writer&>()));
template <class Value>
using Naming = decltype(detail::name_of(std::declval<std::enable_if_t<std::is_enum_v<Value>, Value>>()));
template <class Value>
using Looping = decltype(std::begin(std::declval<const Value&>()));

template <class Value>
inline constexpr bool is_signal =
    std::is_same_v<Value, Forget> || std::is_same_v<Value, KnockOut> || std::is_same_v<Value, Wake>;

template <class Value>
inline constexpr bool is_struct = allows<Rows, Value> || is_signal<Value> || is_fixed_list<Value> ||
                                  is_span<Value> || std::is_same_v<Value, Angle>;

template <class Value>
using IfPrintable = std::enable_if_t<is_struct<Value> || allows<Naming, Value>, int>;

/// The shortest text that reads back as the same number, or with `most_digits` a rounded one.
[[nodiscard]] inline std::string number_text(double number, bool is_float, int most_digits = 17) {
    char text[32] = "";
    for (int digits = lesser(6, most_digits); digits <= most_digits; ++digits) {
        static_cast<void>(std::snprintf(text, sizeof text, "%.*g", digits, number));
        if ((is_float ? wide(std::strtof(text, nullptr)) : std::strtod(text, nullptr)) == number) break;
    }
    return text;
}

class Writer {
public:
    bool is_exact = false;   ///< For comparing.
    bool in_events = false;  ///< Of events, only what happened is worth reading.
    std::string text{};

    template <class Value>
    Writer& write(const Value& value) {  // NOLINT(*-cognitive-complexity): one branch for each kind of type
        if constexpr (std::is_floating_point_v<Value>) {
            // Exact is by the bits, which -ffast-math leaves alone. Both zeros are one, and so are all NaNs.
            auto bits = bit_cast<std::uint64_t>(double(value));
            if (!is_finite(double(value)) && bits << 12U != 0) bits = ~std::uint64_t{0};
            if (is_exact) text += std::to_string(bits << 1U == 0 ? 0 : bits);
            if (!is_exact) text += number_text(double(value), std::is_same_v<Value, float>);
        } else if constexpr (std::is_same_v<Value, bool>) {
            text += value ? "true" : "false";
        } else if constexpr (std::is_integral_v<Value>) {
            text += std::is_same_v<Value, Id> && value == Value(no_id) ? "no_id" : std::to_string(+value);
        } else if constexpr (std::is_enum_v<Value>) {
            if constexpr (allows<Naming, Value>) text += detail::name_of(value);
            if (!allows<Naming, Value> || text.back() == '?') write(static_cast<int>(value));
        } else if constexpr (std::is_convertible_v<const Value&, std::string_view>) {
            text += '"' + std::string(value) + '"';
        } else if constexpr (std::is_same_v<Value, Angle>) {
            write(value.degrees()).text += " degrees";
        } else if constexpr (dimensions<Value> > 0) {
            text += '(';
            for (int i = 0; i < dimensions<Value>; ++i) separate().write(detail::coordinates(value)[i]);
            text += ')';
        } else if constexpr (allows<Rows, Value> || is_signal<Value>) {
            text += '{';
            in_events = std::is_base_of_v<ThreatEvents, Value> || std::is_same_v<Value, CameraEvents>;
            if constexpr (allows<Rows, Value>) MemberList<Value>::list(value, *this);
            in_events = false;
            text += '}';
        } else if constexpr (allows<Looping, Value>) {
            text += '[';
            for (const auto& item : value) separate().write(item);
            if constexpr (is_fixed_list<Value>) text += value.overflowed() ? ", overflowed" : "";
            text += ']';
        } else {
            std::ostringstream out;
            out << value;
            text += out.str();
        }
        return *this;
    }

    template <class Value>
    Writer& write(const std::optional<Value>& value) {
        if (!value) text += "nothing";
        return value ? write(*value) : *this;
    }

    /// `names` is "first, second, third".
    template <class... Values>
    void members(const char* names, const Values&... values) {
        (member(names, values), ...);
    }

    // The rows of a `FieldTable`.
    template <class Value>
    void field(const Value& value, const char* name, Quantity /*quantity*/, const char* /*meaning*/ = "") {
        part(value, name);
    }
    template <class Value>
    void part(const Value& value, const char* name) {
        members(std::strrchr(name, ':') + 1, value);
    }
    void rule(bool /*holds*/, const char* /*name*/, const char* /*rule*/) const noexcept {}

private:
    template <class Value>
    void member(const char*& names, const Value& value) {
        const char* const name = names + std::strspn(names, ", ");
        names = name + std::strcspn(name, ",");
        if constexpr (std::is_integral_v<Value>) {
            if (in_events && value == Value{}) return;
        }
        separate().text.append(name, names);
        if (in_events && std::is_same_v<Value, bool>) return;
        text += ": ";
        write(value);
    }

    Writer& separate() {
        if (std::strchr("([{", text.back()) == nullptr) text += ", ";
        return *this;
    }
};

// The fields of each public struct that is not tuning. A row that misses a field does not compile once it is
// used, and tests/testing/values_test.cpp uses them all.
// NOLINTBEGIN(bugprone-macro-parentheses): a type and a list of names cannot have them
#define WARY_DETAIL_MEMBERS(Type, ...)                         \
    struct MemberList<Type> {                                  \
        template <class Value>                                 \
        static void list(const Value& value, Writer& writer) { \
            const auto& [__VA_ARGS__] = value;                 \
            writer.members(#__VA_ARGS__, __VA_ARGS__);         \
        }                                                      \
    }
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
template <> WARY_DETAIL_MEMBERS(Problem, field, rule, path);
template <> WARY_DETAIL_MEMBERS(Quantity, unit, rule, low, high, above_low);
template <> WARY_DETAIL_MEMBERS(Field, path, name, quantity, meaning);
template <> WARY_DETAIL_MEMBERS(FieldValue, type, number, name);
template <> WARY_DETAIL_MEMBERS(ListSize, count);
template <> WARY_DETAIL_MEMBERS(DetectionRule, distance, seconds, exposure);
template <> WARY_DETAIL_MEMBERS(Fit, senses, met, problems);
template <class Vec> WARY_DETAIL_MEMBERS(Box<Vec>, low, high, opacity, id);
template <class Vec> WARY_DETAIL_MEMBERS(Ray<Vec>, from, to, observer, target, sense);
template <> WARY_DETAIL_MEMBERS(Hit, fraction, id);
template <> WARY_DETAIL_MEMBERS(RayAnswer, occlusion, path_length);
template <> WARY_DETAIL_MEMBERS(Tile, opacity, id, layers);

// Sight
template <> WARY_DETAIL_MEMBERS(Sweep, low, high);
template <class Vec> WARY_DETAIL_MEMBERS(Eye<Vec>, position, facing, up, id, sensitivity, sweep);
template <class Vec> WARY_DETAIL_MEMBERS(BodyPoint<Vec>, offset, weight);
template <class Vec> WARY_DETAIL_MEMBERS(Target<Vec>, position, id, velocity, radius, light, stance, motion,
    disguise, points, kind);
template <> WARY_DETAIL_MEMBERS(Factors, light, stance, motion, disguise, sensitivity, clarity,
    clarity_measured, light_raised);
template <> WARY_DETAIL_MEMBERS(ZoneView, range, sensitivity);
template <> WARY_DETAIL_MEMBERS(Sighting, verdict, fresh, distance, exposure, factors, zones, bad_input);
template <class Vec> WARY_DETAIL_MEMBERS(Glimpse<Vec>, sighting, position, velocity, target, kind, radius);
template <class Vec> WARY_DETAIL_MEMBERS(LookPlan<Vec>, sighting, rays, view, weights, min_exposure);
template <> WARY_DETAIL_MEMBERS(BodyView, in_view, at_eye, needs_ray, zones);
template <> WARY_DETAIL_MEMBERS(BodyWeights, of_point, test);
template <class Vec> WARY_DETAIL_MEMBERS(Outline<Vec>, points, complete);
template <> WARY_DETAIL_MEMBERS(Camera, pan_degrees, rested, rising, tracking, swept_low_degrees,
    swept_high_degrees, tilt_degrees, hold_seconds);
template <> WARY_DETAIL_MEMBERS(CameraEvents, tracking_began, tracking_ended);
template <class Vec> WARY_DETAIL_MEMBERS(AimedCamera<Vec>, state, events, eye);

// Hearing and awareness
template <class Vec> WARY_DETAIL_MEMBERS(Noise<Vec>, position, radius, loudness, source, kind);
template <class Vec> WARY_DETAIL_MEMBERS(Sound<Vec>, audibility, stimulus);
template <> WARY_DETAIL_MEMBERS(Teller, alert, level, strength);
template <class Vec> WARY_DETAIL_MEMBERS(Stimulus<Vec>, sense, position, source, strength, velocity, age,
    relays, kind, teller);
template <> WARY_DETAIL_MEMBERS(Reaction, gain, ceiling);
template <> WARY_DETAIL_MEMBERS(Threat, level, remainder, unseen_seconds, seen, detected);
template <> WARY_DETAIL_MEMBERS(ThreatEvents, sight_gained, detected, sight_lost, completely_lost);
template <class Vec> WARY_DETAIL_MEMBERS(Memory<Vec>, known, sense, relays, position, velocity, target, age,
    kind, strength, extra_seconds, radius);
template <class Vec> WARY_DETAIL_MEMBERS(Pursuit<Vec>, progress, walked_seconds, failed, abandoned, place,
    distance, failed_seconds, retrying);
template <class Vec> WARY_DETAIL_MEMBERS(Awareness<Vec>, alert, threat, memory, alarm_seconds,
    provoked_seconds, discovery, unconscious, pursuit, was_told);
template <class Vec> WARY_DETAIL_MEMBERS(Perception<Vec>, state, events, sighting);
template <> WARY_DETAIL_MEMBERS(Explanation, verdict, zone, zone_sensitivity, distance, proximity, factors,
    exposure, alarm, rate, seconds_left, disregard, bad_input, ray_age);
template <class Vec> WARY_DETAIL_MEMBERS(Lead<Vec>, alert, position, visible, target, velocity, age, kind,
    strength, unreachable, abandoned, provoked, sense, radius);

// Melee
template <class Vec> WARY_DETAIL_MEMBERS(Waypoint<Vec>, position, wait_seconds, facing);
template <class Vec> WARY_DETAIL_MEMBERS(Situation<Vec>, position, route, search_points, can_strike,
    has_slot, can_move, facing, up);
template <> WARY_DETAIL_MEMBERS(Notify, action, mark);
template <class Vec> WARY_DETAIL_MEMBERS(Melee<Vec>, phase, cause, travel, weapon_in_hand, equipped,
    hitbox_on, engaged, in_reach, marks, action, weapon, waypoint, search_point, target, lead_position, clue,
    goal, action_seconds, pause_seconds, immunity_seconds, anchor, has_anchor, facing, progress,
    heading, aim, position, passed_over, lead_radius, retreat_speed, circling_speed, arrive_distance,
    strike_range, lead_unreachable, has_route, turned_back, z_is_up, cooldown_seconds, poise_seconds,
    backed_seconds, eye_to_feet);
template <class Vec> WARY_DETAIL_MEMBERS(Command<Vec>, order, phase, in_reach, action, weapon, target,
    position, facing);
template <class Vec> WARY_DETAIL_MEMBERS(MeleeStep<Vec>, state, commands, unspent_seconds);
template <> WARY_DETAIL_MEMBERS(SlotClaim, wanted, granted, target, seconds, turns);

// Guards
template <class Vec> WARY_DETAIL_MEMBERS(KnownTarget<Vec>, id, namesake, awareness);
template <class Vec> WARY_DETAIL_MEMBERS(Guard<Vec>, known, of_places, melee, id, facing);
template <class Vec> WARY_DETAIL_MEMBERS(GuardInput<Vec>, eye, targets, noises, situation);
template <> WARY_DETAIL_MEMBERS(GuardEvent, target_id, events);
template <class Vec> WARY_DETAIL_MEMBERS(GuardStep<Vec>, state, events, commands, facing, bad_input);

// Crowds
template <class Of> WARY_DETAIL_MEMBERS(Handle<Of>, index, generation);
template <class Vec> WARY_DETAIL_MEMBERS(Observer<Vec>, eye, watches, tuning, enabled);
template <> WARY_DETAIL_MEMBERS(CrowdEvent, observer, target, observer_id, target_id, events, called_out);
template <class Vec> WARY_DETAIL_MEMBERS(RayRequest<Vec>, ticket, ray);
template <> WARY_DETAIL_MEMBERS(CrowdStats, pairs, rays_in_view, rays, deferred, over_limit, bytes);
template <> WARY_DETAIL_MEMBERS(Arrival, error, observer, unmatched);
template <class... Parts> WARY_DETAIL_MEMBERS(Step<Parts...>, state, events);
// clang-format on

/// It has a base, so it cannot be taken apart as the others are. The test counts its fields.
template <>
struct MemberList<AwarenessEvents> {
    template <class Events>
    static void list(const Events& e, Writer& writer) {
        MemberList<ThreatEvents>::list(static_cast<const ThreatEvents&>(e), writer);
        writer.members("became_suspicious, calmed, search_began, reacquired, gave_up, forgotten",
                       e.became_suspicious, e.calmed, e.search_began, e.reacquired, e.gave_up, e.forgotten);
        writer.members("discovered, heard, kind", e.discovered, e.heard, e.kind);
    }
};

}  // namespace wary::detail

#undef WARY_DETAIL_MEMBERS
