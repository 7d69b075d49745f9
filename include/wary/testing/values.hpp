#pragma once

// ==, != and << for all of wary's values, so that a test framework compares them and prints their fields.
// An operator of your own for one of wary's types is chosen before these.

#include <wary/detail/testing/members.hpp>

namespace wary {

/// "{level: 0.5, seen: true, ...}". It also takes vectors, optionals, containers, and whatever has a <<.
template <class Value>
[[nodiscard]] std::string to_text(const Value& value) {
    return detail::Writer{}.write(value).text;
}

/// Exact, field by field. NaN equals NaN, so a value always equals its copy. A `Span` counts by its items.
template <class Value, std::enable_if_t<detail::is_struct<Value>, int> = 0>
[[nodiscard]] bool operator==(const Value& a, const Value& b) {
    return detail::Writer{true}.write(a).text == detail::Writer{true}.write(b).text;
}

template <class Value, std::enable_if_t<detail::is_struct<Value>, int> = 0>
[[nodiscard]] bool operator!=(const Value& a, const Value& b) {
    return !(a == b);
}

template <class Value, detail::IfPrintable<Value> = 0>
std::ostream& operator<<(std::ostream& out, const Value& value) {
    return out << wary::to_text(value);
}

template <class Value, detail::IfPrintable<Value> = 0>
std::ostream& operator<<(std::ostream& out, const std::optional<Value>& value) {
    return out << wary::to_text(value);
}

/// doctest finds this for a failed comparison. Without it, 2.4.9 prints an enum's number, whatever << says.
template <class Enum, std::enable_if_t<detail::allows<detail::Naming, Enum>, int> = 0>
const char* stringifyBinaryExpr(const Enum& a, const char* sign, const Enum& b) {  // NOLINT(*-naming)
    thread_local std::string text;
    return (text = wary::to_text(a) + sign + wary::to_text(b)).c_str();
}

}  // namespace wary
