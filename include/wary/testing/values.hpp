#pragma once

// ==, != and << for all of wary's values, so that a test framework compares them and prints their fields.
// An operator of your own for one of wary's types is chosen before these.

#include <wary/detail/testing/doctest.hpp>
#include <wary/detail/testing/members.hpp>
#include <wary/detail/testing/writer.hpp>

#include <optional>
#include <ostream>
#include <string>

namespace wary {

/// "{level: 0.5, seen: true, ...}". It also takes vectors, optionals, containers, and whatever has a <<.
template <class Value>
[[nodiscard]] std::string to_text(const Value& value) {
    return detail::written(value, detail::Style::readable);
}

/// Exact, field by field. NaN equals NaN, so a value always equals its copy. A `Span` counts by its items.
template <class Value, detail::IfStruct<Value> = 0>
[[nodiscard]] bool operator==(const Value& a, const Value& b) {
    return detail::written(a, detail::Style::exact) == detail::written(b, detail::Style::exact);
}

template <class Value, detail::IfStruct<Value> = 0>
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

}  // namespace wary
