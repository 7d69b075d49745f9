#pragma once

// A whole crowd as a save holds it: no tuning, nothing that a frame builds anew, and its pairs in order.

#include <wary/crowd.hpp>
#include <wary/detail/save/crowd_parts.hpp>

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
    std::uint32_t observer = 0;  ///< his handle's index
    Pair<Vec> pair{};
    double seconds_behind = 0;  ///< only in format 1, where a pair could be older than the save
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
    const std::size_t first = detail::count_before(
        image.rays.size(), [&](std::size_t i) { return image.rays[i].ticket < walls.first_ticket; });
    PointMask missing = walls.out;
    for (std::size_t i = first; i < image.rays.size() && i < first + max_body_points; ++i) {
        const PendingRay<Vec>& ray = image.rays[i];
        if (!ray.is_sound && ray.observer == image.observers.handle_at(saved.observer) &&
            ray.target == saved.pair.target) {
            missing &= static_cast<PointMask>(~detail::point_bit(ray.point));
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

    const auto key_of = [](const SavedPair<Vec>& saved) {
        return std::pair(saved.observer, saved.pair.target.index);
    };
    for (std::size_t i = 0; i < image.pairs.size(); ++i) {
        const SavedPair<Vec>& saved = image.pairs[i];
        if (saved.observer >= image.observers.table.size() || !image.observers.is_live(saved.observer))
            return false;
        if (saved.pair.target && saved.pair.target.index >= image.targets.table.size()) return false;
        if (!detail::has_own_rays(image, saved) || (i > 0 && key_of(image.pairs[i - 1]) >= key_of(saved)))
            return false;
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
        archive.integers(saved.observer);
        detail::transfer(archive, saved.pair);
    });
    lists(image.noises, image.sounds, image.rays, image.requests, image.queued);
    archive.integers(image.next_ticket, image.frame, image.first_listener);
    archive.amounts(image.planned_dt);
    archive.within(image.round, 0, 1);
    archive.require(archive.has_failed() || detail::is_consistent(image));
}

template <class Vec>
[[nodiscard]] CrowdImage<Vec> image_of(const CrowdState<Vec>& crowd) {
    CrowdImage<Vec> image{crowd, {}};
    image.pairs.reserve(crowd.pairs.size());
    for (std::uint32_t i = 0; i < crowd.observers.table.size(); ++i) {
        for (const auto entry : crowd.pairs.of(i)) image.pairs.push_back({i, crowd.pairs[entry]});
    }
    return image;
}

/// Brings a pair of format 1 up to the time of its save. Nothing could happen to it in that time.
template <class Vec>
void catch_up(CrowdState<Vec>& crowd, SavedPair<Vec>& saved) {
    Pair<Vec>& pair = saved.pair;
    const Memory<Vec> memory = pair.awareness.memory;
    AwarenessEvents events;
    detail::update(
        pair.awareness, events, crowd.senses_of(saved.observer).awareness,
        Pressure{pair.verdict, false, pair.rate}, [&] { return memory; }, saved.seconds_behind);
    crowd.queue(saved.observer, pair, events);  // today's tuning may differ
}

/// Replaces all but the crowd's tuning.
template <class Vec>
[[nodiscard]] std::optional<LoadError> restore(CrowdState<Vec>& crowd, CrowdImage<Vec> image) {
    CrowdState<Vec> loaded;
    for (std::uint32_t i = 0; i < image.observers.table.size(); ++i) {
        if (!image.observers.is_live(i)) continue;
        if (crowd.tunings.find(image.observers[i].observer.tuning) == nullptr)
            return LoadError::unknown_tuning;
        if (image.observers[i].has_turn) loaded.turns.push_back({i});
    }
    static_cast<SavedState<Vec>&>(loaded) = std::move(static_cast<SavedState<Vec>&>(image));
    loaded.profile = crowd.profile;
    loaded.tunings = crowd.tunings;
    for (SavedPair<Vec>& saved : image.pairs) {
        if (saved.seconds_behind > 0) detail::catch_up(loaded, saved);
        loaded.pairs.add(saved.observer, saved.pair);
    }
    loaded.has_removed_targets = loaded.was_loaded = true;
    crowd = std::move(loaded);
    return std::nullopt;
}

}  // namespace wary::detail
