#pragma once

// Writes any value out field by field, either to be read or to be compared.

#include <wary/wary.hpp>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wary::detail {

/// Lists the fields of a struct that is not tuning: see members.hpp.
template <class Value>
struct MemberList {};

enum class Style : std::uint8_t { readable = 0, exact = 1 };

class Writer;

template <class Table, class Value, class = void>
inline constexpr bool has_list = false;

template <class Table, class Value>
inline constexpr bool
    has_list<Table, Value, decltype(Table::list(std::declval<const Value&>(), std::declval<Writer&>()))> =
        true;

template <class Value, class = void>
inline constexpr bool is_named_enum = false;

template <class Value>
inline constexpr bool is_named_enum<Value, std::void_t<decltype(detail::name_of(std::declval<Value>()))>> =
    std::is_enum_v<Value>;

template <class Value, class = void>
inline constexpr bool has_items = false;

template <class Value>
inline constexpr bool has_items<Value, std::void_t<decltype(std::begin(std::declval<const Value&>()))>> =
    true;

template <class Value>
inline constexpr bool is_struct = has_list<MemberList<Value>, Value> || has_list<FieldTable<Value>, Value> ||
                                  is_fixed_list<Value> || is_span<Value> || std::is_same_v<Value, Angle>;

template <class Value>
using IfStruct = std::enable_if_t<is_struct<Value>, int>;

template <class Value>
using IfPrintable = std::enable_if_t<is_struct<Value> || is_named_enum<Value>, int>;

/// Of these, only what happened is worth reading.
template <class Value>
inline constexpr bool is_events =
    std::is_base_of_v<ThreatEvents, Value> || std::is_same_v<Value, CameraEvents>;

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
    explicit Writer(Style style) noexcept : readable_(style == Style::readable) {}

    std::string text;

    template <class Value>
    void write(const Value& value) {
        if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            write_scalar(value);
        } else if constexpr (std::is_convertible_v<const Value&, std::string_view>) {
            text += '"' + std::string(value) + '"';
        } else if constexpr (std::is_same_v<Value, Angle>) {
            write(value.degrees());
            text += " degrees";
        } else if constexpr (dimensions<Value> > 0) {
            open('(');
            for (int axis = 0; axis < dimensions<Value>; ++axis) item(detail::coordinates(value)[axis]);
            close(')');
        } else if constexpr (has_list<MemberList<Value>, Value>) {
            open('{', is_events<Value>);
            MemberList<Value>::list(value, *this);
            close('}');
        } else if constexpr (has_list<FieldTable<Value>, Value>) {
            open('{');
            FieldTable<Value>::list(value, *this);
            close('}');
        } else if constexpr (!has_items<Value>) {
            std::ostringstream out;
            out << value;
            text += out.str();
        } else {
            open('[');
            for (const auto& each : value) item(each);
            if constexpr (is_fixed_list<Value>) {
                if (value.overflowed()) text += ", overflowed";
            }
            close(']');
        }
    }

    template <class Value>
    void write(const std::optional<Value>& value) {
        if (value) {
            write(*value);
        } else {
            text += "nothing";
        }
    }

    /// `names` is "first, second, third".
    template <class... Values>
    void members(const char* names, const Values&... values) {
        (member(names, values), ...);
    }

    // The rows of a `FieldTable`.
    template <class Value>
    void field(const Value& value, const char* name, const Quantity& /*quantity*/,
               const char* /*meaning*/ = "") {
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
            if (in_events_ && value == Value{}) return;
        }
        separate();
        if (readable_) text.append(name, names);
        if (in_events_ && std::is_same_v<Value, bool>) return;
        text += ": ";
        write(value);
    }

    template <class Value>
    void item(const Value& value) {
        separate();
        write(value);
    }

    template <class Value>
    void write_scalar(Value value) {
        if constexpr (std::is_same_v<Value, bool>) {
            text += value ? "true" : "false";
        } else if constexpr (std::is_floating_point_v<Value>) {
            write_number(static_cast<double>(value), std::is_same_v<Value, float>);
        } else if constexpr (std::is_same_v<Value, Id>) {
            text += value == no_id ? "no_id" : std::to_string(value);
        } else if constexpr (std::is_integral_v<Value>) {
            text += std::to_string(+value);
        } else if constexpr (is_named_enum<Value>) {
            text += detail::name_of(value);
            if (text.back() == '?') write_scalar(static_cast<int>(value));
        } else {
            write_scalar(static_cast<int>(value));
        }
    }

    void write_number(double number, bool is_float) {
        if (readable_) {
            text += number_text(number, is_float);
            return;
        }
        // By its bits, which -ffast-math leaves alone. Both zeros are one value, and so are all NaNs.
        auto bits = bit_cast<std::uint64_t>(number);
        if (bits << 1U == 0) bits = 0;
        if (!is_finite(number) && bits << 12U != 0) bits = ~std::uint64_t{0};
        char bytes[sizeof bits];
        std::memcpy(bytes, &bits, sizeof bits);
        text.append(bytes, sizeof bytes);
    }

    void open(char bracket, bool events = false) {
        text += bracket;
        first_ = true;
        in_events_ = events && readable_;
    }

    void close(char bracket) {
        text += bracket;
        first_ = in_events_ = false;
    }

    void separate() {
        if (!first_) text += ", ";
        first_ = false;
    }

    bool readable_;
    bool first_ = true;
    bool in_events_ = false;
};

template <class Value>
[[nodiscard]] std::string written(const Value& value, Style style) {
    Writer writer(style);
    writer.write(value);
    return writer.text;
}

}  // namespace wary::detail
