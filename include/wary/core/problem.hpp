#pragma once

// What wary says about tuning: what a field is, and what is wrong with one.

#include <wary/core/angle.hpp>
#include <wary/core/config.hpp>

#include <cstddef>
#include <optional>

namespace wary {

/// The room for a field's path and its closing 0. A longer path is cut short.
inline constexpr std::size_t max_field_path = 96;

/// What `validate` found wrong with some tuning.
struct Problem {
    const char* field = "";          ///< a string literal: "Cone::range"
    const char* rule = "";           ///< a string literal: "must be finite and at least 0"
    char path[max_field_path] = "";  ///< from the struct that was checked: "vision.zones[1].cone.range"
};

/// The unit of a field, and the values that `validate` accepts for it. A number must also be finite.
struct Quantity {
    const char* unit = "";  ///< "seconds", "length" (your own unit), "degrees", or none
    const char* rule = "";  ///< the limits in words; empty when every value is accepted
    double low = 0;
    double high = 1e300;
    bool above_low = false;  ///< whether `low` itself is refused
};

/// One field of a tuning struct, as `for_each_field` shows it.
struct Field {
    const char* path = "";  ///< "vision.zones[1].cone.range"; it lasts only during the visit
    const char* name = "";  ///< "Cone::range"
    Quantity quantity{};
    const char* meaning = "";
};

/// Describes each field of a tuning struct, once. The table stands right below its struct, and is what
/// `validate` and `for_each_field` read. Its rows are:
///
///     table.field(value, name, quantity, meaning)   a number, angle, flag, enum, or a list
///     table.part(value, name)                       a struct that has a table of its own
///     table.rule(holds, name, rule)                 a rule between fields
template <class Tuning>
struct FieldTable {};

/// The quantities that most fields have.
namespace quantity {
inline constexpr Quantity seconds{"seconds", "must be finite and at least 0"};
inline constexpr Quantity positive_seconds{"seconds", "must be finite and above 0", 0, 1e300, true};
inline constexpr Quantity length{"length", "must be finite and at least 0"};
inline constexpr Quantity factor{"", "must be finite and at least 0"};
inline constexpr Quantity positive_factor{"", "must be finite and above 0", 0, 1e300, true};
inline constexpr Quantity share{"", "must be from 0 to 1", 0, 1};
inline constexpr Quantity half_angle{"degrees", "must be from 0 to 180 degrees", 0, 180};
inline constexpr Quantity choice{};  ///< a flag, an enum or a number of your own
}  // namespace quantity

}  // namespace wary
