#pragma once

// State to bytes and back: the same bytes on every platform, and readable by every later release.
// A save holds no tuning. A load that fails names the cause, and changes nothing.

#include <wary/crowd.hpp>

#include <vector>

namespace wary {

/// The format that this release writes. It reads this one and every earlier one.
inline constexpr std::uint16_t save_version = 3;

enum class LoadError : std::uint8_t {
    not_a_save = 0,
    truncated = 1,
    corrupt = 2,        ///< The checksum is wrong, or a value is one that wary never writes.
    newer_version = 3,  ///< Written by a later release.
    wrong_type = 4,     ///< A save of something else, or of another vector type.
    too_large = 5,      ///< Past `max_crowd_members` or `max_crowd_pairs`, or an observer does not fit.
};

/// The result of `load_observer`.
struct Arrival {
    std::optional<LoadError> error{};
    ObserverHandle observer{};
    /// How many of the targets that the observer knew have no id in this crowd, and are forgotten.
    std::size_t unmatched = 0;
};

}  // namespace wary

#include <wary/detail/save/crowd.hpp>

namespace wary {

/// For a `Guard`, `Threat`, `Awareness`, `Camera`, `Melee` or `SlotClaim`.
template <class State>
[[nodiscard]] std::vector<std::uint8_t> save(const State& state) {
    return detail::write_save(state);
}

/// Opens a save of any format up to `save_version`.
template <class State>
[[nodiscard]] std::optional<LoadError> load(State& state, Span<const std::uint8_t> bytes) {
    State loaded{};
    const std::optional<LoadError> error = detail::read_save(loaded, bytes);
    if (!error) state = loaded;
    return error;
}

/// At any time, even between `plan` and `resolve`.
template <class Vec>
[[nodiscard]] std::vector<std::uint8_t> save(const Crowd<Vec>& crowd) {
    return detail::write_save<detail::CrowdState<Vec>>(detail::CrowdAccess::state_of(crowd));
}

/// The crowd keeps its own tuning, and handles from before the save stay good. An observer
/// whose tuning the crowd lacks notices nothing until `set_senses` gives it. The next
/// plan asks again for any ray that was out; to lose no frame, answer `last_rays` before it.
template <class Vec>
[[nodiscard]] std::optional<LoadError> load(Crowd<Vec>& crowd, Span<const std::uint8_t> bytes) {
    detail::CrowdState<Vec> loaded;
    const std::optional<LoadError> error = detail::read_save(loaded, bytes);
    if (!error) detail::restore<Vec>(detail::CrowdAccess::state_of(crowd), loaded);
    return error;
}

/// Saves one observer, guard or camera with all that it knows, and keeps it. A stale handle gives no bytes.
template <class Vec>
[[nodiscard]] std::vector<std::uint8_t> save_observer(const Crowd<Vec>& crowd, ObserverHandle observer) {
    if (crowd.find(observer) == nullptr) return {};
    return detail::write_save(detail::lone_observer<Vec>(detail::CrowdAccess::state_of(crowd), observer));
}

/// Adds a saved observer to a crowd. Its targets are matched by id, so add them first.
template <class Vec>
[[nodiscard]] Arrival load_observer(Crowd<Vec>& crowd, Span<const std::uint8_t> bytes) {
    detail::LoneObserver<Vec> lone;
    const std::optional<LoadError> error = detail::read_save(lone, bytes);
    return error ? Arrival{error} : detail::admit<Vec>(detail::CrowdAccess::state_of(crowd), lone);
}

}  // namespace wary
