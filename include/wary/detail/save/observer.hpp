#pragma once

// One observer and what he knows, with his targets named by the caller's ids in place of handles.

#include <wary/detail/save/crowd_parts.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace wary::detail {

template <class Vec>
struct Acquaintance {
    bool has_target = false;
    Id target = no_id;
    float disguise = 1;
    Awareness<Vec> awareness{};
    float sound_disguise = 1;
};

template <class Vec>
struct ObserverImage {
    Observer<Vec> observer{};
    std::vector<Acquaintance<Vec>> known{};
    bool unconscious = false;
};

template <class Vec>
[[nodiscard]] constexpr SaveTypeOf<format_1::LoneObserver<Vec>> save_type_of(
    const ObserverImage<Vec>& /*image*/) noexcept {
    return {detail::save_type<Vec>(SaveKind::observer)};
}

template <class Vec>
void transfer(Archive& archive, ObserverImage<Vec>& image) {
    detail::transfer(archive, image.observer);
    archive.flags(image.unconscious);
    archive.list(image.known, max_crowd_members + 1, [&](Acquaintance<Vec>& known) {
        archive.flags(known.has_target);
        archive.integers(known.target);
        archive.amounts(known.disguise, known.sound_disguise);
        detail::transfer(archive, known.awareness);
    });
}

/// For a live observer.
template <class Vec>
[[nodiscard]] ObserverImage<Vec> image_of(const CrowdState<Vec>& crowd, ObserverHandle observer) {
    const ObserverRecord<Vec>& record = crowd.observers[observer.index];
    ObserverImage<Vec> image{record.observer, {}, record.unconscious};
    for (const auto entry : crowd.pairs.of(observer.index)) {
        const Pair<Vec> pair = crowd.current(crowd.pairs[entry.pair]);
        if (pair.knows_nothing() || !crowd.contains(observer, pair.target)) continue;
        const Id id = pair.target ? crowd.targets[pair.target.index].id() : no_id;
        image.known.push_back({static_cast<bool>(pair.target), id, pair.disguise, pair.confirmed_awareness(),
                               pair.sound_disguise});
    }
    return image;
}

template <class Vec>
[[nodiscard]] Arrival admit(CrowdState<Vec>& crowd, const ObserverImage<Vec>& image) {
    if (!crowd.tunings.contains(image.observer.tuning)) return {LoadError::unknown_tuning};
    crowd.forget_removed_targets();
    if (crowd.pairs.size() + image.known.size() > crowd.max_pairs()) return {LoadError::too_large};
    Arrival arrival{std::nullopt,
                    crowd.observers.add({image.observer, image.unconscious, image.observer.tuning})};
    if (!arrival.observer) return {LoadError::too_large};

    std::vector<std::pair<Id, std::uint32_t>> by_id;
    for (std::uint32_t i = 0; i < crowd.targets.slot_count(); ++i) {
        if (crowd.targets.is_live(i) && crowd.targets[i].id() != no_id) {
            by_id.emplace_back(crowd.targets[i].id(), i);
        }
    }
    std::sort(by_id.begin(), by_id.end());

    for (const Acquaintance<Vec>& known : image.known) {
        const auto match =
            std::lower_bound(by_id.begin(), by_id.end(), std::pair<Id, std::uint32_t>(known.target, 0));
        const bool is_here = match != by_id.end() && match->first == known.target;
        const TargetHandle target =
            known.has_target && is_here ? crowd.targets.handle_at(match->second) : TargetHandle{};
        if ((known.has_target && !is_here) || crowd.find_pair(arrival.observer, target) != nullptr) {
            ++arrival.unmatched;
        } else {
            Pair<Vec>& pair = crowd.pairs[crowd.pairs.add(
                {arrival.observer.index, target, known.disguise, known.sound_disguise, known.target})];
            pair.awareness = known.awareness;
            pair.awareness.unconscious = false;
        }
    }
    return arrival;
}

}  // namespace wary::detail
