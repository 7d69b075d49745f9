#pragma once

// State to bytes and back: the same bytes on every platform, and readable by every later release.
// A save holds no tuning. A load that fails names the cause, and changes nothing.

#include <wary/crowd.hpp>
#include <wary/detail/save/versions.hpp>
#include <wary/save/observer_image.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace wary {

/// For a `Threat`, `Awareness`, `Camera`, `Melee` or `SlotClaim`.
template <class State>
[[nodiscard]] std::vector<std::uint8_t> save(const State& state) {
    return detail::write_save(state);
}

/// Opens a save of any format up to `save_version`.
template <class State>
[[nodiscard]] std::optional<LoadError> load(State& state, Span<const std::uint8_t> bytes) {
    return detail::read_save(state, bytes);
}

/// At any time, even between `plan` and `resolve`.
template <class Vec>
[[nodiscard]] std::vector<std::uint8_t> save(const Crowd<Vec>& crowd) {
    return detail::write_save(detail::image_of(detail::CrowdAccess::state_of(crowd)));
}

/// The crowd keeps its own senses and profile, and handles from before the save stay good. The next
/// plan asks again for any ray that was out; to lose no frame, answer `last_rays` before it.
template <class Vec>
[[nodiscard]] std::optional<LoadError> load(Crowd<Vec>& crowd, Span<const std::uint8_t> bytes) {
    detail::CrowdImage<Vec> image;
    const std::optional<LoadError> error = detail::read_save(image, bytes);
    return error ? error : detail::restore(detail::CrowdAccess::state_of(crowd), std::move(image));
}

/// One observer and all that he knows. He stays until you remove him. Empty for a stale handle.
template <class Vec>
[[nodiscard]] std::vector<std::uint8_t> save_observer(const Crowd<Vec>& crowd, ObserverHandle observer) {
    if (crowd.find(observer) == nullptr) return {};
    return detail::write_save(detail::image_of(detail::CrowdAccess::state_of(crowd), observer));
}

/// Adds him to a crowd. His targets are matched by id, so add them first.
template <class Vec>
[[nodiscard]] Arrival load_observer(Crowd<Vec>& crowd, Span<const std::uint8_t> bytes) {
    detail::ObserverImage<Vec> image;
    const std::optional<LoadError> error = detail::read_save(image, bytes);
    return error ? Arrival{error} : detail::admit(detail::CrowdAccess::state_of(crowd), image);
}

}  // namespace wary
