#pragma once

#include <wary/detail/core/name.hpp>

#include <cstdint>

namespace wary {

enum class LoadError : std::uint8_t {
    not_a_save = 0,
    truncated = 1,
    corrupt = 2,         ///< the checksum is wrong, or a value is one that wary never writes
    newer_version = 3,   ///< written by a later release
    wrong_type = 4,      ///< a save of something else, or of another vector type
    too_large = 5,       ///< past `max_crowd_members` or `max_crowd_pairs`, or an observer does not fit
    unknown_tuning = 6,  ///< the crowd lacks an observer's tuning id: call `set_senses` first
};

[[nodiscard]] constexpr const char* name(LoadError error) noexcept {
    return detail::name_among(error, {"not_a_save", "truncated", "corrupt", "newer_version", "wrong_type",
                                      "too_large", "unknown_tuning"});
}

}  // namespace wary
