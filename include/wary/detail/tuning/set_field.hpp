#pragma once

// Finds a field by its path, and stores a value of the right type in it.

#include <wary/tuning/field_value.hpp>

#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>
#include <string_view>
#include <type_traits>

namespace wary::detail {

// Each `store` returns the rule that the value breaks, or null.

template <class Value>
[[nodiscard]] const char* store(Value& field, const FieldValue& value) {
    using Type = FieldValue::Type;
    if constexpr (std::is_enum_v<Value>) {
        const std::optional<Value> named = wary::from_name<Value>(value.name);
        if (!named) return "must be the name of one of its choices";
        field = *named;
    } else if constexpr (std::is_same_v<Value, bool>) {
        if (value.type != Type::flag) return "must be true or false";
        field = value.number != 0;
    } else {
        if (value.type != Type::number || !is_finite(value.number)) return "must be a number";
        if (std::is_integral_v<Value> && value.number != std::floor(value.number))
            return "must be a whole number";
        if (value.number < static_cast<double>(std::numeric_limits<Value>::lowest())) return "is too low";
        if (value.number > static_cast<double>((std::numeric_limits<Value>::max)())) return "is too high";
        field = static_cast<Value>(value.number);
    }
    return nullptr;
}

[[nodiscard]] inline const char* store(Angle& field, const FieldValue& value) {
    float number = 0;
    const char* const broken = detail::store(number, value);
    field = degrees(number);
    return broken;
}

[[nodiscard]] inline const char* store(std::optional<Angle>& field, const FieldValue& value) {
    field.reset();
    return value.type == FieldValue::Type::nothing ? nullptr : detail::store(field.emplace(), value);
}

/// Past its capacity, the list overflows, which its limits refuse.
template <class Item, std::size_t Capacity>
[[nodiscard]] const char* store(FixedList<Item, Capacity>& field, const FieldValue& value) {
    if (value.type != FieldValue::Type::list) return "must be a list";
    const FixedList<Item, Capacity> before = field;
    field.clear();
    for (std::size_t i = 0; i <= Capacity && static_cast<double>(i) < value.number; ++i) {
        field.push_back(i < before.size() ? before[i] : Item{});
    }
    return nullptr;
}

/// Whether `path` is `outer`, then `separator`, then anything.
[[nodiscard]] inline bool lies_within(std::string_view path, std::string_view outer,
                                      char separator) noexcept {
    return path.size() > outer.size() && path[outer.size()] == separator &&
           path.substr(0, outer.size()) == outer;
}

/// A visitor for `for_each_field`.
class FieldSetter {
public:
    FieldSetter(std::string_view path, const FieldValue& value) noexcept : path_(path), value_(value) {}

    template <class Value>
    void operator()(const Field& field, Value& value) {
        if (path_ == field.path) {
            name_ = field.name;
            rule_ = detail::store(value, value_);
            if (rule_ == nullptr && !detail::is_within(value, field.quantity)) rule_ = field.quantity.rule;
        } else if (detail::lies_within(field.path, path_, '.')) {
            rule_ = "holds other fields: name one of them";
        } else if (detail::lies_within(field.path, path_, '[') && *name_ == 0) {
            // A table has a fixed size, and no row of its own.
            const bool fits = value_.type == FieldValue::Type::list && ++table_size_ == value_.number;
            rule_ = fits ? nullptr : "must be a list of all its values";
        } else if constexpr (is_fixed_list<Value>) {
            const ListSize needed = size_to_reach(field.path);
            if (needed.count > value.size()) static_cast<void>(detail::store(value, needed));
            if (needed.count > value.size()) rule_ = "is past the end of its list";
        }
    }

    [[nodiscard]] std::optional<Problem> problem() const {
        if (rule_ == nullptr) return std::nullopt;
        Problem problem{name_, rule_};
        path_.copy(problem.path, max_field_path - 1);
        return problem;
    }

private:
    /// 3 for the path "zones[2].cone" and the list "zones"; 0 when the path is not in that list.
    [[nodiscard]] ListSize size_to_reach(std::string_view list) const noexcept {
        if (!detail::lies_within(path_, list, '[')) return {};
        std::size_t index = 0;
        for (const char digit : path_.substr(list.size() + 1, 4)) {
            if (digit < '0' || digit > '9') break;
            index = 10 * index + static_cast<std::size_t>(digit - '0');
        }
        return {index + 1};
    }

    std::string_view path_;
    FieldValue value_;
    const char* name_ = "";
    const char* rule_ = "is not a field";
    double table_size_ = 0;
};

}  // namespace wary::detail
