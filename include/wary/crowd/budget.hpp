#pragma once

// Which of the wanted rays go out this frame.

#include <wary/crowd/values.hpp>

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <vector>

namespace wary::detail {

/// A pair or a sound that wants rays.
struct Bid {
    bool is_sound = false;
    bool urgent = false;
    bool granted = true;
    std::uint32_t frames_due = 0;
    std::uint32_t rays = 0;
    std::uint32_t index = 0;  ///< of the pair or the sound
    std::uint64_t order = 0;  ///< breaks ties the same way in every run
};

/// Marks the bids that fit: the longest waits within their share, then the urgent, then the rest.
/// Leaves the bids with the longest wait first.
inline void grant(std::vector<Bid>& bids, const CrowdProfile& profile) {
    std::sort(bids.begin(), bids.end(), [](const Bid& a, const Bid& b) {
        return std::tie(b.frames_due, a.is_sound, a.order) < std::tie(a.frames_due, b.is_sound, b.order);
    });
    if (profile.ray_budget == 0) return;

    std::uint32_t left = profile.ray_budget;
    const auto offer = [&](Bid& bid) {
        if (bid.granted || bid.rays > left) return;
        bid.granted = true;
        left -= bid.rays;
    };
    const double for_oldest = profile.ray_budget * amount(profile.oldest_share);
    for (Bid& bid : bids) {
        bid.granted = false;
        if (profile.ray_budget - left < for_oldest && bid.frames_due > 0) offer(bid);
    }
    for (Bid& bid : bids) {
        if (bid.urgent) offer(bid);
    }
    for (Bid& bid : bids) offer(bid);
}

}  // namespace wary::detail
