#pragma once

#include <cstddef>
#include <cstdint>

namespace wary {

/// Names a member of a `Crowd`. It goes stale when that member is removed, even if its slot is used
/// again. The default handle names nobody.
template <class Tag>
struct Handle {
    std::uint32_t index = ~std::uint32_t{0};
    std::uint32_t generation = 0;

    /// Whether it ever named somebody. `Crowd::find` says whether it still does.
    [[nodiscard]] constexpr explicit operator bool() const noexcept { return generation != 0; }

    [[nodiscard]] friend constexpr bool operator==(Handle a, Handle b) noexcept {
        return a.index == b.index && a.generation == b.generation;
    }
    [[nodiscard]] friend constexpr bool operator!=(Handle a, Handle b) noexcept { return !(a == b); }
};

using ObserverHandle = Handle<struct ObserverKind>;
using TargetHandle = Handle<struct TargetKind>;

/// The most observers, and the most targets, that one crowd holds.
inline constexpr std::size_t max_crowd_members = std::size_t{1} << 20U;

}  // namespace wary
