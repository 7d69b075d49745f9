#pragma once

// Which of the wanted rays fit a frame's budget.

#include <wary/detail/crowd/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

/// Grants sight's rays: to the longest waits within their share, then to the urgent, then to the rest.
/// Returns how many are left for sounds, which can always count on half.
[[nodiscard]] inline std::size_t share_budget(std::vector<RayDemand>& demands, std::vector<Ranked>& order,
                                              std::size_t sounds, const CrowdProfile& profile,
                                              std::uint32_t frame) {
    const std::size_t budget = profile.ray_budget;
    const std::size_t for_sounds = lesser(sounds, budget / 2 + (budget & frame & 1U));
    const std::size_t for_sight = budget - for_sounds;

    order.clear();
    for (std::uint32_t i = 0; i < demands.size(); ++i) {
        demands[i].granted = 0;
        order.push_back({std::uint64_t{~demands[i].frames_waited} << 32U | i, i});
    }
    std::sort(order.begin(), order.end());

    std::size_t used = 0;
    const auto grant_each = [&](auto&& qualifies) {
        for (const Ranked ranked : order) {
            RayDemand& demand = demands[ranked.index];
            if (demand.granted != 0 || !qualifies(demand)) continue;
            // A body's rays go out together if they can. One that is first in line and cannot goes in parts.
            const bool may_split = used == 0 && (demand.frames_waited > 0 || demand.rays > budget);
            if (demand.rays > for_sight - used && !may_split) continue;
            demand.granted = static_cast<std::uint8_t>(lesser<std::size_t>(demand.rays, for_sight - used));
            used += demand.granted;
        }
    };
    const double for_oldest = static_cast<double>(for_sight) * amount(profile.oldest_share);
    grant_each([&](const RayDemand& demand) {
        return demand.frames_waited > 0 && static_cast<double>(used) < for_oldest;
    });
    grant_each([](const RayDemand& demand) { return demand.urgent; });
    grant_each([](const RayDemand& /*demand*/) { return true; });
    return budget - used;
}

}  // namespace wary::detail
