#pragma once

// Tuning from a designer's rules, and as data for editors and loaders: visit each field, set one by its path,
// and find what is surely unmeant. wary itself reads no files; examples/json/load_guard.hpp loads a guard.

#include <wary/wary.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace wary {

/// How long an unaware guard takes to detect a target that stands straight ahead.
struct DetectionRule {
    float distance = 0;
    float seconds = 0;
    float exposure = 1;  ///< Light times stance. Close up, `Vision::dark_sight_range` raises the light.
};

struct Fit {
    Senses senses{};
    bool met = false;                 ///< Every rule takes its time to within 5%.
    std::vector<Problem> problems{};  ///< One for each rule that does not, with a path such as "rules[2]".
};

/// Returns the senses with a meter that meets the rules, and is never slower nearer. The meter keeps its own
/// times at the eye and at the edge if the rules allow. Rules need a sixteenth of the range between them.
[[nodiscard]] inline Fit fit(const Senses& senses, Span<const DetectionRule> rules);

/// One field of a tuning struct, as `for_each_field` shows it.
struct Field {
    const char* path = "";  ///< "vision.zones[1].cone.range"; it lasts only during the visit.
    const char* name = "";  ///< "Cone::range".
    Quantity quantity{};
    const char* meaning = "";
};

/// Calls `visit(const Field&, value)` for each field of any tuning struct and of its parts, in order.
/// `value` is a reference, so the visitor may change it. It is a number, a bool, an enum, an `Angle`, an
/// optional `Angle` or a `FixedList`. A list is visited before its items, so the visitor may resize it.
template <class Tuning, class Visit>
void for_each_field(Tuning& tuning, Visit&& visit);

/// How many items a list has. Items that it adds have their default values.
struct ListSize {
    std::size_t count = 0;
};

/// Stands for a struct, such as an object in a file. `set_field` only checks that the path names one.
struct FieldGroup {};

/// The value of a field, whatever its type. It converts from plain data, to pass to `set_field`, and from
/// every value that `for_each_field` gives, to show or store.
struct FieldValue {
    enum class Type : std::uint8_t { nothing = 0, number = 1, flag = 2, name = 3, list = 4, group = 5 };

    Type type = Type::nothing;  ///< `nothing` is an optional angle that is not set.
    double number = 0;          ///< An angle is in degrees, a flag is 0 or 1, and a list gives its size.
    std::string_view name{};    ///< Of an enum's value; it only views the text.

    FieldValue() noexcept = default;
    FieldValue(Angle angle) noexcept : FieldValue(angle.degrees()) {}
    FieldValue(const std::optional<Angle>& angle) noexcept
        : FieldValue(angle ? FieldValue(*angle) : FieldValue()) {}
    FieldValue(FieldGroup /*group*/) noexcept : type(Type::group) {}
    FieldValue(ListSize size) noexcept : type(Type::list), number(static_cast<double>(size.count)) {}

    template <class Item, std::size_t Capacity>
    FieldValue(const FixedList<Item, Capacity>& list) noexcept : FieldValue(ListSize{list.size()}) {}

    /// From a number, a bool, an enum, or text.
    template <class Value>
    FieldValue(const Value& value) noexcept {
        if constexpr (std::is_arithmetic_v<Value>) {
            type = std::is_same_v<Value, bool> ? Type::flag : Type::number;
            number = static_cast<double>(value);
        } else if constexpr (std::is_enum_v<Value>) {
            *this = FieldValue(detail::name_of(value));
        } else {
            type = Type::name;
            name = value;
        }
    }
};

/// Sets one field of any tuning struct: `set_field(senses, "vision.zones[0].cone.range", 20)`. A list grows
/// to hold the item that is named. An unknown path, a value of the wrong type, or one outside the field's
/// limits is a problem, and changes nothing. Call `validate` last, for the rules between fields.
template <class Tuning>
[[nodiscard]] std::optional<Problem> set_field(Tuning& tuning, std::string_view path,
                                               const FieldValue& value);

/// Returns today's path for one that an earlier release stored, or nothing if that field is gone. `set_field`
/// applies this, and ignores a field that is gone.
[[nodiscard]] inline std::optional<std::string> current_path(std::string_view path);

/// Lists what `validate` accepts but nobody would mean, in any tuning struct: a guard who sees nothing, say.
template <class Tuning>
[[nodiscard]] std::vector<Problem> lint(const Tuning& tuning);

/// Also checks the slots against the melee of those who share them.
[[nodiscard]] inline std::vector<Problem> lint(const SlotProfile& profile, const MeleeProfile& melee);

/// The names of all the values of one of wary's enums. Each stands at the index of its value.
template <class Enum>
[[nodiscard]] std::vector<const char*> names_of() {
    std::vector<const char*> names;
    while (*detail::name_of(static_cast<Enum>(names.size())) != '?')
        names.push_back(detail::name_of(static_cast<Enum>(names.size())));
    return names;
}

/// The value with this name, if there is one: `from_name<Easing>("expo_in")`. Case, spaces, hyphens and
/// underscores do not matter.
template <class Enum>
[[nodiscard]] std::optional<Enum> from_name(std::string_view text);

}  // namespace wary

#include <wary/detail/tuning/fit.hpp>
#include <wary/detail/tuning/lint.hpp>
#include <wary/detail/tuning/set_field.hpp>
