#pragma once

// Writes the newest format, and reads any. Each thing that can be saved has three functions:
//
//   save_type_of   its tag in the envelope, and its record in format 1
//   transfer       its fields in the newest format, for both writing and reading
//   lift           from its record in format 1 to a new value, whose later fields keep their defaults

#include <wary/detail/save/awareness.hpp>
#include <wary/detail/save/camera.hpp>
#include <wary/detail/save/crowd.hpp>
#include <wary/detail/save/crowd_lift.hpp>
#include <wary/detail/save/melee.hpp>
#include <wary/detail/save/observer.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace wary::detail {

template <class Value>
[[nodiscard]] std::vector<std::uint8_t> write_save(Value value) {
    std::vector<std::uint8_t> payload;
    Archive archive(&payload);
    detail::transfer(archive, value);
    return detail::seal(detail::save_type_of(value), save_version, payload);
}

/// Leaves `value` as it was on any error.
template <class Value>
[[nodiscard]] std::optional<LoadError> read_save(Value& value, Span<const std::uint8_t> bytes) {
    const auto type = detail::save_type_of(value);
    if (const std::optional<LoadError> error = detail::inspect(type, bytes)) return error;
    Archive archive = detail::payload_of(bytes);
    Value loaded{};
    if (archive.version() == 1) {
        typename decltype(type)::InFormat1 record;
        record.read(archive);
        if (!archive.error()) detail::lift(record, loaded);
    } else {
        detail::transfer(archive, loaded);
    }
    archive.require(archive.is_at_end());
    if (!archive.error()) value = std::move(loaded);
    return archive.error();
}

}  // namespace wary::detail
