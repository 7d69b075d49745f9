#pragma once

// One observer and what he knows, with his targets named by the caller's ids in place of handles.

#include <wary/detail/save/crowd_parts.hpp>
#include <wary/save/observer_image.hpp>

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
};

template <class Vec>
struct ObserverImage {
    Observer<Vec> observer{};
    std::vector<Acquaintance<Vec>> known{};
};

template <class Vec>
[[nodiscard]] constexpr SaveTypeOf<format_1::LoneObserver<Vec>> save_type_of(
    const ObserverImage<Vec>& /*image*/) noexcept {
    return {detail::save_type<Vec>(SaveKind::observer)};
}

template <class Vec>
void transfer(Archive& archive, ObserverImage<Vec>& image) {
    detail::transfer(archive, image.observer);
    archive.list(image.known, max_crowd_members + 1, [&](Acquaintance<Vec>& known) {
        archive.flags(known.has_target);
        archive.integers(known.target);
        archive.amounts(known.disguise);
        detail::transfer(archive, known.awareness);
    });
}

/// For a live observer.
template <class Vec>
[[nodiscard]] ObserverImage<Vec> image_of(const CrowdState<Vec>& crowd, ObserverHandle observer) {
    std::vector<Pair<Vec>> pairs;
    crowd.pairs.for_each_of(observer.index, [&](std::size_t i) {
        Pair<Vec> pair = crowd.current(i);
        pair.verdict = Verdict::out_of_view;
        if (crowd.contains(pair.observer, pair.target) && !detail::is_blank(pair)) pairs.push_back(pair);
    });
    std::sort(pairs.begin(), pairs.end(),
              [](const Pair<Vec>& a, const Pair<Vec>& b) { return a.key() < b.key(); });

    ObserverImage<Vec> image{crowd.roster.observers.items[observer.index]};
    for (const Pair<Vec>& pair : pairs) {
        const Id id = pair.target ? crowd.roster.targets.items[pair.target.index].target.id : no_id;
        image.known.push_back({static_cast<bool>(pair.target), id, pair.disguise, pair.awareness});
    }
    return image;
}

template <class Vec>
[[nodiscard]] Arrival admit(CrowdState<Vec>& crowd, const ObserverImage<Vec>& image) {
    if (crowd.roster.find_tuning(image.observer.tuning) == nullptr) return {LoadError::unknown_tuning};
    crowd.sweep_departed();
    if (crowd.pairs.size() + image.known.size() > crowd.max_pairs()) return {LoadError::too_large};
    Arrival arrival{std::nullopt, crowd.add_observer(image.observer)};
    if (!arrival.observer) return {LoadError::too_large};

    const auto& targets = crowd.roster.targets;
    std::vector<std::pair<Id, std::size_t>> slots;
    for (std::size_t i = 0; i < targets.items.size(); ++i) {
        if (targets.items[i].target.id != no_id) slots.emplace_back(targets.items[i].target.id, i);
    }
    std::sort(slots.begin(), slots.end());

    for (const Acquaintance<Vec>& known : image.known) {
        const auto slot =
            std::lower_bound(slots.begin(), slots.end(), std::pair<Id, std::size_t>(known.target, 0));
        const bool is_here = slot != slots.end() && slot->first == known.target;
        const TargetHandle target =
            known.has_target && is_here ? targets.handle_at(slot->second) : TargetHandle{};
        if ((known.has_target && !is_here) || crowd.find_pair(arrival.observer, target) != no_index) {
            ++arrival.unmatched;
        } else if (Pair<Vec>* pair = crowd.attend(arrival.observer, target)) {
            pair->disguise = known.disguise;
            pair->awareness = known.awareness;
        }
    }
    return arrival;
}

}  // namespace wary::detail
