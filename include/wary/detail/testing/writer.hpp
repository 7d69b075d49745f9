#pragma once

// Writes any value out field by field, either to be read or to be compared.

#include <wary/wary.hpp>

#include <cstdlib>
#include <sstream>
#include <string>

namespace wary::detail {

/// Lists the fields of a struct that is not tuning: see members.hpp.
template <class Value>
struct MemberList : FieldTable<Value> {};

template <template <class> class Use, class Value, class = void>
inline constexpr bool allows = false;
template <template <class> class Use, class Value>
inline constexpr bool allows<Use, Value, std::void_t<Use<Value>>> = true;

template <class Value>
using Listing =
    decltype(MemberList<Value>::list(std::declval<const Value&>(), std::declval<class Writer&>()));
template <class Value>
using Naming = decltype(detail::name_of(std::declval<std::enable_if_t<std::is_enum_v<Value>, Value>>()));
template <class Value>
using Looping = decltype(std::begin(std::declval<const Value&>()));

template <class Value>
inline constexpr bool is_signal =
    std::is_same_v<Value, Forget> || std::is_same_v<Value, KnockOut> || std::is_same_v<Value, Wake>;

template <class Value>
inline constexpr bool is_struct = allows<Listing, Value> || is_signal<Value> || is_fixed_list<Value> ||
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

/// By its bits, which -ffast-math leaves alone. Both zeros are one value, and so are all NaNs.
[[nodiscard]] inline std::string exact_text(double number) {
    const auto bits = bit_cast<std::uint64_t>(number);
    return !is_finite(number) && bits << 12U != 0 ? "nan" : std::to_string(bits << 1U == 0 ? 0 : bits);
}

class Writer {
public:
    bool is_exact = false;   ///< For comparing.
    bool in_events = false;  ///< Of events, only what happened is worth reading.
    std::string text{};

    template <class Value>
    Writer& write(const Value& value) {
        if constexpr (std::is_floating_point_v<Value>) {
            const auto number = static_cast<double>(value);
            text += is_exact ? exact_text(number) : number_text(number, std::is_same_v<Value, float>);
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
        } else if constexpr (allows<Listing, Value> || is_signal<Value>) {
            text += '{';
            in_events = std::is_base_of_v<ThreatEvents, Value> || std::is_same_v<Value, CameraEvents>;
            if constexpr (allows<Listing, Value>) MemberList<Value>::list(value, *this);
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

}  // namespace wary::detail
