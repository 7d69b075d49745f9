#pragma once

// What the ways to run a scene's detection have in common.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "../scene/scene.hpp"

struct Detection {
    std::size_t guard = 0;
    std::size_t target = 0;
};

struct Tally {
    std::size_t rays = 0;
    double query_seconds = 0;           ///< see `CrowdSetup::times_query`
    std::vector<Detection> detections;  ///< meters that reached 1, having been empty since the last time
};

template <class Vec>
class Contender {
public:
    Tally tally;

    virtual ~Contender() = default;
    virtual void update(const Frame<Vec>& frame) = 0;

    /// Only a crowd counts its memory.
    [[nodiscard]] virtual std::size_t bytes() const { return 0; }
};

struct CrowdSetup {
    bool frugal = false;
    bool a_frame_late = false;
    bool times_query = false;  ///< reading the clock twice would show in a small frame
    std::uint32_t ray_budget = 0;
    // Each of these replaces the profile's own value.
    std::optional<float> tolerance{};
    std::optional<float> max_age_seconds{};
    std::optional<float> notice_seconds{};
};

/// wary's crowd with its default senses. The scene must outlive it.
template <class Vec>
std::unique_ptr<Contender<Vec>> make_crowd(const Scene<Vec>& scene, const CrowdSetup& setup);
