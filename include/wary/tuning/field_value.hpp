#pragma once

#include <wary/tuning/names.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

namespace wary {

/// How many items a list has. Items that it adds have their default values.
struct ListSize {
    std::size_t count = 0;
};

/// The value of a field, whatever its type. It converts from plain data, to pass to `set_field`, and from
/// every value that `for_each_field` gives, to show or store.
struct FieldValue {
    enum class Type : std::uint8_t { nothing = 0, number = 1, flag = 2, name = 3, list = 4 };

    Type type = Type::nothing;  ///< `nothing` is an optional angle that is not set
    double number = 0;          ///< an angle is in degrees, a flag is 0 or 1, and a list gives its size
    std::string_view name{};    ///< of an enum's value; it only views the text

    FieldValue() noexcept = default;
    FieldValue(Angle angle) noexcept : FieldValue(angle.degrees()) {}
    FieldValue(const std::optional<Angle>& angle) noexcept
        : FieldValue(angle ? FieldValue(*angle) : FieldValue()) {}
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
            *this = FieldValue(wary::name(value));
        } else {
            type = Type::name;
            name = value;
        }
    }
};

}  // namespace wary
