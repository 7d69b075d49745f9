#pragma once

// Which of the wanted rays fit a frame's budget.

#include <algorithm>
#include <vector>

namespace wary::detail {

/// A pair that wants rays.
struct RayDemand {
    std::uint32_t pair = 0;
    float seconds_waited = 0;
    bool urgent = false;  ///< the target could be detected now
    std::uint8_t rays = 0;
    std::uint8_t granted = 0;
};

/// Grants sight's rays: to the longest waits within their share, then to the urgent, then to the rest.
/// Returns how many are left for sounds, which can always count on half.
[[nodiscard]] inline std::size_t share_budget(std::vector<RayDemand>& demands,
                                              std::vector<std::uint64_t>& order, std::size_t sounds,
                                              const CrowdProfile& profile, std::uint32_t frame) {
    const std::size_t budget = profile.ray_budget;
    if (budget == 0) return sounds;
    const std::size_t odd_ray = frame % 2 == 1 ? budget % 2 : 0;  // the two have it in turn
    const std::size_t for_sight = budget - lesser(sounds, budget / 2 + odd_ray);
    order.clear();
    for (std::uint32_t i = 0; i < demands.size(); ++i) {
        demands[i].granted = 0;
        order.push_back(std::uint64_t{~bit_cast<std::uint32_t>(demands[i].seconds_waited)} << 32U | i);
    }
    std::sort(order.begin(), order.end());

    std::size_t used = 0;
    const auto grant_each = [&](auto&& qualifies) {
        for (const std::uint64_t key : order) {
            RayDemand& demand = demands[static_cast<std::uint32_t>(key)];
            // A body's rays go out together if they can. One that is first in line and cannot goes in parts.
            const bool may_split = used == 0 && (demand.seconds_waited > 0 || demand.rays > budget);
            if (demand.granted != 0 || !qualifies(demand) || (demand.rays > for_sight - used && !may_split))
                continue;
            demand.granted = static_cast<std::uint8_t>(lesser<std::size_t>(demand.rays, for_sight - used));
            used += demand.granted;
        }
    };
    const double for_oldest = static_cast<double>(for_sight) * finite_or_zero(profile.oldest_share);
    grant_each([&](RayDemand demand) {
        return demand.seconds_waited > 0 && static_cast<double>(used) < for_oldest;
    });
    grant_each([](RayDemand demand) { return demand.urgent; });
    grant_each([](RayDemand /*demand*/) { return true; });
    return budget - used;
}

}  // namespace wary::detail
