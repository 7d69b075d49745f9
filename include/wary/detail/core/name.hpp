#pragma once

#include <cstddef>
#include <initializer_list>

namespace wary::detail {

/// For enums numbered from 0. Any other value is named "?".
template <class Enum>
[[nodiscard]] constexpr const char* name_among(Enum value,
                                               std::initializer_list<const char*> names) noexcept {
    const auto index = static_cast<std::size_t>(value);
    return index < names.size() ? names.begin()[index] : "?";
}

}  // namespace wary::detail
