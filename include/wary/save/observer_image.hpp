#pragma once

#include <wary/awareness/stimuli.hpp>
#include <wary/crowd.hpp>
#include <wary/melee/slots.hpp>
#include <wary/save/envelope.hpp>
#include <wary/sight/camera.hpp>

#include <cstddef>
#include <optional>

namespace wary {

/// The result of `load_observer`.
struct Arrival {
    std::optional<LoadError> error{};
    ObserverHandle observer{};
    /// How many of the targets that he knew have no id in this crowd, and are forgotten.
    std::size_t unmatched = 0;
};

}  // namespace wary
