#pragma once

namespace wary {

/// What `advance` and `apply` return: the state to keep, and what happened on the way to it.
template <class State, class Events>
struct Step {
    State state{};
    Events events{};
};

}  // namespace wary
