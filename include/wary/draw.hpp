#pragma once

// One way to draw a crowd, for a debug view, a picture or an editor. What is drawn is what is in force.

#include <wary/crowd.hpp>

namespace wary {

/// Set those that you want. Each span lasts only for its call, and no callback may change the crowd.
template <class Vec>
struct Pen {
    /// Finds the closest wall along a ray, to cut the views. Without it they are whole.
    std::function<std::optional<Hit>(const Ray<Vec>& ray)> cast{};

    /// The outline of what an observer sees: the eye, and then the rim. The alert is the observer's gravest.
    /// The view has the vision's margins while any target is seen. An observer who cannot see has none.
    std::function<void(ObserverHandle observer, Span<const Vec> outline, Alert alert)> view{};
    /// The gravest and fullest of an observer's meters, unless all are calm and empty.
    std::function<void(ObserverHandle observer, const Vec& eye, float level, Alert alert)> meter{};
    /// What a guard is acting on, or what another observer would.
    std::function<void(ObserverHandle observer, const Vec& eye, const Lead<Vec>& lead)> lead{};
    /// A place that an observer remembers, of a sound or of a target that is out of sight.
    std::function<void(ObserverHandle observer, const Memory<Vec>& memory, Alert alert)> memory{};
    /// A guard's route, and the index of the waypoint that comes next.
    std::function<void(ObserverHandle guard, Span<const Waypoint<Vec>> route, std::size_t next)> route{};
    /// A noise or a shout that spread in the last update.
    std::function<void(const Noise<Vec>& noise, bool is_shout)> noise{};
};

namespace detail {

[[nodiscard]] inline Vision with_margins(Vision vision) noexcept {
    for (Zone& zone : vision.zones) {
        if (!is_open(zone)) continue;
        zone.cone.range = to_float(wide(zone.cone.range) + range_margin_of(vision, true));
        zone.cone.half_angle =
            degrees(lesser(zone.cone.half_angle.degrees() + vision.angle_margin.degrees(), 180.f));
    }
    return vision;
}

/// For an eye with none, it is Y or Z: the one above the feet, or else the one that is faced along less.
template <class Vec>
Vec likely_up(const Eye<Vec>& eye, const Vec& eye_to_feet) noexcept {
    if (!detail::is_zero(eye.up)) return eye.up;
    const Wide down = detail::widen(eye_to_feet);
    const Wide gaze = detail::widen(eye.facing);
    const bool z_is_up = down.z < down.y || (down.y == 0 && std::fabs(gaze.y) > std::fabs(gaze.z));
    return detail::narrow<Vec>(z_is_up ? Wide{0, 0, 1} : Wide{0, 1, 0});
}

}  // namespace detail

/// Draws one observer: its route, view, memories, lead and meter, in that order. A stale handle draws
/// nothing. A 3D view is a level slice; for an eye with no `up`, that is guessed.
template <class Vec>
void draw(const Crowd<Vec>& crowd, ObserverHandle observer, const detail::NotDeduced<Pen<Vec>>& pen) {
    const detail::CrowdState<Vec>& state = detail::CrowdAccess::state_of(crowd);
    if (!state.observers.contains(observer)) return;
    Eye<Vec> eye = state.observers[observer.index].eye;
    const detail::GuardRecord<Vec>* guard = state.find_guard(observer);
    if (pen.route && guard != nullptr && !guard->route.empty())
        pen.route(observer, guard->route, guard->melee.waypoint % guard->route.size());

    const auto cast = [&](const Ray<Vec>& ray) { return pen.cast ? pen.cast(ray) : std::nullopt; };
    Awareness<Vec> gravest;
    bool sees = false;
    const auto rank = [](const Awareness<Vec>& known) {
        return std::pair(wary::severity(known.alert), known.threat.level);
    };
    crowd.for_each_known(observer, [&](TargetHandle /*target*/, const Awareness<Vec>& known) {
        if (rank(known) > rank(gravest)) gravest = known;
        sees |= known.threat.seen;
    });

    const Vision& vision = state.tuning_of(observer.index).guard.senses.vision;
    if (!detail::needs_up(eye, vision)) eye.up = detail::likely_up(eye, crowd.melee(observer).eye_to_feet);
    if (pen.view && state.is_awake(observer.index) && eye.sensitivity > 0) {
        std::vector<Vec> buffer(256, eye.position);
        const Span<Vec> points =
            wary::outline(eye, sees ? detail::with_margins(vision) : vision, cast, buffer).points;
        if (!points.empty() && detail::longest_range(vision) > 0) pen.view(observer, points, gravest.alert);
    }
    crowd.for_each_known(observer, [&](TargetHandle /*target*/, const Awareness<Vec>& known) {
        const bool is_held = known.memory.known && known.alert != Alert::unaware;
        if (pen.memory && is_held && !wary::lead_of(known).visible)
            pen.memory(observer, known.memory, known.alert);
    });
    const Lead<Vec> lead =
        guard != nullptr ? crowd.lead(observer, guard->melee, guard->melee.position) : crowd.lead(observer);
    const bool can_act = guard == nullptr || guard->melee.phase != Phase::suspended;
    if (pen.lead && can_act && lead.alert != Alert::unaware) pen.lead(observer, eye.position, lead);
    if (pen.meter && rank(gravest) > rank({}))
        pen.meter(observer, eye.position, gravest.threat.level, gravest.alert);
}

/// Draws every observer, and then the noises.
template <class Vec>
void draw(const Crowd<Vec>& crowd, const detail::NotDeduced<Pen<Vec>>& pen) {
    const detail::CrowdState<Vec>& state = detail::CrowdAccess::state_of(crowd);
    for (std::uint32_t i = 0; i < state.observers.slot_count(); ++i)
        wary::draw(crowd, state.observers.handle_at(i), pen);
    if (!pen.noise) return;
    for (const detail::MadeNoise<Vec>& made : state.last_noises) pen.noise(made.noise, made.is_shout);
}

}  // namespace wary
