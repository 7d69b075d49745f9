#pragma once

// A crowd's cameras: where each aims, and its alarm.

#include <wary/detail/crowd/guards.hpp>

namespace wary::detail {

/// The pair in sight that a camera follows: the gravest, then the one that it had, then the fullest meter.
template <class Vec>
const Entry* tracked_entry(const CrowdState<Vec>& crowd, std::uint32_t observer,
                           TargetHandle current) noexcept {
    const Entry* best = nullptr;
    std::tuple<int, bool, float> highest{};
    for (const Entry& entry : crowd.entries.of(observer)) {
        const Pair<Vec>& pair = crowd.pairs[entry.pair];
        const Awareness<Vec>& state = pair.awareness;
        if (!state.threat.seen || state.discovery != Discovery::none || !crowd.targets.contains(pair.target))
            continue;
        const std::tuple<int, bool, float> rank(wary::severity(state.alert), pair.target == current,
                                                state.threat.level);
        if (best == nullptr || rank > highest) best = &entry, highest = rank;
    }
    return best;
}

/// The mean of a target's body points.
template <class Vec>
Vec middle_of(const Target<Vec>& target) noexcept {
    Wide middle = detail::widen(target.position);
    for (const BodyPoint<Vec>& point : target.points)
        middle = middle + detail::widen(point.offset) * (1 / static_cast<double>(target.points.size()));
    return detail::narrow<Vec>(middle);
}

template <class Vec>
WARY_DETAIL_OUT_OF_LINE void aim_cameras(CrowdState<Vec>& crowd, float dt) {
    crowd.cameras.for_each([&](std::uint32_t i, CameraRecord<Vec>& record) {
        Eye<Vec>& eye = crowd.observers[i].eye;
        if (!detail::coincide(eye.facing, record.facing)) record.mount_facing = eye.facing;
        eye.facing = record.mount_facing;
        if (Camera& still = record.camera; !crowd.is_awake(i))
            still = {still.pan_degrees, still.rested, still.rising, false, 0, 0, still.tilt_degrees};
        const Entry* entry = detail::tracked_entry(crowd, i, record.foe);
        std::optional<Vec> seen;
        if (entry != nullptr) seen = detail::middle_of(crowd.targets[entry->target].target);
        const AimedCamera<Vec> aimed =
            wary::advance(record.camera, crowd.tunings[crowd.observers[i].tuning].camera, eye, seen,
                          crowd.is_awake(i) ? dt : 0);
        record.camera = aimed.state;
        eye = aimed.eye;
        record.facing = eye.facing;
    });
}

template <class Vec>
WARY_DETAIL_OUT_OF_LINE void raise_alarms(CrowdState<Vec>& crowd, float dt) {
    crowd.cameras.for_each([&](std::uint32_t i, CameraRecord<Vec>& record) {
        detail::forget_new_friends(crowd, i);
        const Entry* entry = detail::tracked_entry(crowd, i, record.foe);
        const TargetHandle foe = entry != nullptr ? crowd.pairs[entry->pair].target : record.foe;
        const bool has_news = entry != nullptr &&
                              crowd.pairs[entry->pair].awareness.alert == Alert::detected &&
                              crowd.tuning_of(i).camera.raises_alarm;
        if (!detail::calls_out(crowd, i, record, foe, has_news, dt)) return;
        const auto report = [&](TargetHandle target, const Awareness<Vec>& known) {
            if (!target || known.alert != Alert::detected) return;
            crowd.observers.for_each([&](std::uint32_t ally, const Observer<Vec>& /*who*/) {
                if (crowd.cameras.find(ally) == nullptr && crowd.is_watching(ally, target.index))
                    detail::tell(crowd, crowd.observers.handle_at(ally), target, wary::report_of(known));
            });
        };
        detail::for_each_known(crowd, crowd.observers.handle_at(i), report);
    });
}

}  // namespace wary::detail
