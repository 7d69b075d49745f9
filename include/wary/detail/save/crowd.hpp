#pragma once

// A whole crowd as a save holds it: no tuning, nothing that a frame builds anew, and its pairs in order.

#include <wary/detail/save/crowd_parts.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace wary::detail {

struct CrowdAccess {
    template <class Vec>
    [[nodiscard]] static CrowdState<Vec>& state_of(Crowd<Vec>& crowd) noexcept {
        return crowd.state_;
    }

    template <class Vec>
    [[nodiscard]] static const CrowdState<Vec>& state_of(const Crowd<Vec>& crowd) noexcept {
        return crowd.state_;
    }
};

template <class Vec>
struct SavedPair {
    Pair<Vec> pair{};
    double seconds_rested = 0;
    double seconds_to_rest = 0;
};

template <class Vec>
struct CrowdImage : SavedState<Vec> {
    std::vector<SavedPair<Vec>> pairs;  ///< by observer, then by target
};

template <class Vec>
[[nodiscard]] constexpr SaveTypeOf<format_1::Crowd<Vec>> save_type_of(
    const CrowdImage<Vec>& /*image*/) noexcept {
    return {detail::save_type<Vec>(SaveKind::crowd)};
}

/// Without them a pair would wait for ever. The rays must be in order of ticket.
template <class Vec>
[[nodiscard]] bool has_own_rays(const CrowdImage<Vec>& image, const SavedPair<Vec>& saved) noexcept {
    const Walls<Vec>& walls = saved.pair.walls;
    const auto is_earlier = [&](const PendingRay<Vec>& ray) { return ray.ticket < walls.first_ticket; };
    const auto first = static_cast<std::size_t>(
        std::partition_point(image.rays.begin(), image.rays.end(), is_earlier) - image.rays.begin());
    PointMask missing = walls.in_flight;
    for (std::size_t i = first; i < image.rays.size() && i < first + max_body_points; ++i) {
        const PendingRay<Vec>& ray = image.rays[i];
        if (!ray.is_sound && ray.observer == image.observers.handle_at(saved.pair.observer) &&
            ray.target == saved.pair.target) {
            missing = detail::without(missing, detail::point_bit(ray.point));
        }
    }
    return missing == 0;
}

/// What a frame takes for granted, and the fields alone do not show.
template <class Vec>
[[nodiscard]] bool is_consistent(const CrowdImage<Vec>& image) noexcept {
    Ticket last = 0;
    for (const PendingRay<Vec>& ray : image.rays) {
        if (ray.ticket <= std::exchange(last, ray.ticket)) return false;
    }
    if (image.next_ticket <= last || image.next_ticket > Ticket{1} << 63U) return false;
    for (const PendingRay<Vec>& sound : image.sounds) {
        if (!sound.is_sound || sound.answered) return false;
    }

    for (std::size_t i = 0; i < image.pairs.size(); ++i) {
        const SavedPair<Vec>& saved = image.pairs[i];
        if (saved.pair.observer >= image.observers.slot_count() ||
            !image.observers.is_live(saved.pair.observer)) {
            return false;
        }
        if (saved.pair.target && saved.pair.target.index >= image.targets.slot_count()) return false;
        if (!detail::has_own_rays(image, saved) ||
            (i > 0 && image.pairs[i - 1].pair.key() >= saved.pair.key())) {
            return false;
        }
    }
    return true;
}

template <class Vec>
void transfer(Archive& archive, CrowdImage<Vec>& image) {
    const auto lists = [&](auto&... each) {
        constexpr std::size_t limit = std::size_t{max_crowd_pairs} * max_body_points;
        (archive.list(each, limit, [&](auto& item) { detail::transfer(archive, item); }), ...);
    };
    detail::transfer(archive, image.observers);
    detail::transfer(archive, image.targets);
    archive.list(image.pairs, max_crowd_pairs, [&](SavedPair<Vec>& saved) {
        detail::transfer(archive, saved.pair);
        archive.within(saved.seconds_rested, 0, 1e60);
        archive.within(saved.seconds_to_rest, 0, longest_rest);
    });
    lists(image.noises, image.sounds, image.rays, image.requests, image.queued);
    archive.integers(image.next_ticket, image.frame, image.first_listener);
    archive.amounts(image.planned_dt);
    archive.within(image.next_turn, 0, image.observers.slot_count());
    archive.require(archive.has_failed() || detail::is_consistent(image));
}

template <class Vec>
[[nodiscard]] SavedPair<Vec> image_of(const CrowdState<Vec>& crowd, std::uint32_t index) noexcept {
    const Pair<Vec>& pair = crowd.pairs[index];
    if (pair.is_in_view() || !detail::is_empty(pair.awareness.threat)) {
        const double now = crowd.pairs.clock();
        return {pair, now - pair.stepped_at, detail::greater(crowd.pairs.due_time(index) - now, 0.0)};
    }
    // A long rest holds only under today's tuning, so it is cut short. That changes no bits.
    return {crowd.current(pair)};
}

template <class Vec>
[[nodiscard]] CrowdImage<Vec> image_of(const CrowdState<Vec>& crowd) {
    CrowdImage<Vec> image{crowd, {}};
    image.pairs.reserve(crowd.pairs.size());
    for (std::uint32_t i = 0; i < crowd.observers.slot_count(); ++i) {
        for (const auto entry : crowd.pairs.of(i)) image.pairs.push_back(detail::image_of(crowd, entry.pair));
    }
    return image;
}

/// Replaces all but the crowd's tuning.
template <class Vec>
[[nodiscard]] std::optional<LoadError> restore(CrowdState<Vec>& crowd, CrowdImage<Vec> image) {
    CrowdState<Vec> loaded;
    for (std::uint32_t i = 0; i < image.observers.slot_count(); ++i) {
        if (!image.observers.is_live(i)) continue;
        if (!crowd.tunings.contains(image.observers[i].observer.tuning)) {
            return LoadError::unknown_tuning;
        }
    }
    static_cast<SavedState<Vec>&>(loaded) = std::move(static_cast<SavedState<Vec>&>(image));
    loaded.profile = crowd.profile;
    loaded.tunings = crowd.tunings;
    for (const SavedPair<Vec>& saved : image.pairs) {
        const std::uint32_t index = loaded.pairs.add(saved.pair);
        loaded.pairs[index].stepped_at = -saved.seconds_rested;
        loaded.pairs.due_time(index) = saved.seconds_to_rest;
    }
    loaded.has_removed_targets = loaded.was_loaded = true;
    crowd = std::move(loaded);
    return std::nullopt;
}

}  // namespace wary::detail
