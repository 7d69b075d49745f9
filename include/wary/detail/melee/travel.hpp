#pragma once

// The phases on foot: where each sends him next.

#include <wary/detail/melee/moves.hpp>
#include <wary/melee/inputs.hpp>

#include <cstddef>
#include <cstdint>

namespace wary::detail {

/// Whether this waypoint or search point is the one that he is going to, or pausing at.
template <class Vec>
[[nodiscard]] bool is_goal(const Melee<Vec>& state, const MeleeProfile& profile, const Vec& position,
                           const Vec& place) noexcept {
    if (!detail::all_finite(place)) return state.travel == Travel::stuck;
    return detail::distance(state.goal, place) <= amount(profile.repath_distance) ||
           (state.travel == Travel::pausing && detail::is_at(profile, position, place));
}

/// Tells the engine only of a change. Zero is no facing, and needs no command.
template <class Vec>
void face(MeleeStep<Vec>& step, const Vec& facing) noexcept {
    if (detail::coincide(step.state.facing, facing)) return;
    step.state.facing = facing;
    if (!detail::coincide(facing, Vec{0})) detail::command(step, Order::face);
}

template <class Vec>
void patrol(MeleeStep<Vec>& step, const MeleeProfile& profile, const Situation<Vec>& situation,
            bool is_new_phase) noexcept {
    Melee<Vec>& state = step.state;
    if (situation.route.empty()) {
        detail::halt(step, Travel::idle);
        state.facing = Vec{0};
        return;
    }
    const bool is_done = state.travel == Travel::done;
    const std::size_t next = std::size_t{state.waypoint} + (is_done ? 1 : 0);
    state.waypoint = static_cast<std::uint32_t>(next % situation.route.size());
    const Waypoint<Vec>& waypoint = situation.route[state.waypoint];

    if (is_new_phase || is_done || state.travel == Travel::idle ||
        !detail::is_goal(state, profile, situation.position, waypoint.position)) {
        detail::set_out(step, profile, situation.position, waypoint.position, waypoint.wait_seconds);
    }
    // The wait may have changed too.
    const double wait = detail::amount(waypoint.wait_seconds);
    if (state.travel == Travel::moving) state.pause_seconds = wait;
    if (state.travel == Travel::pausing) state.pause_seconds = detail::lesser(state.pause_seconds, wait);
    detail::face(step, state.travel == Travel::pausing && detail::all_finite(waypoint.facing)
                           ? waypoint.facing
                           : Vec{0});
}

/// Takes the next search point when he is done, or at once when his own has left the list.
template <class Vec>
void try_search_points(MeleeStep<Vec>& step, const MeleeProfile& profile,
                       const Situation<Vec>& situation) noexcept {
    Melee<Vec>& state = step.state;
    const Span<const Vec> points = situation.search_points;
    std::size_t next = state.search_point;
    if (state.travel != Travel::done) {
        if (next == 0) return;
        for (const Vec& point : points) {
            if (detail::is_goal(state, profile, situation.position, point)) return;
        }
        --next;
    }
    if (points.empty()) {
        detail::halt(step, Travel::done);
        return;
    }
    next %= points.size();
    state.search_point = static_cast<std::uint32_t>(next + 1);
    detail::set_out(step, profile, situation.position, points[next], profile.look_around_seconds);
}

/// Halfway between a weapon's least range and its range.
[[nodiscard]] inline double middle_range(const Weapon& weapon) noexcept {
    return (amount(weapon.least_range) + amount(weapon.range)) / 2;
}

/// Straight away from the target, at the weapon's middle range. From the very same spot, that is along X.
template <class Vec>
[[nodiscard]] Vec place_to_back_off(const Weapon& weapon, const Vec& position, const Vec& target) noexcept {
    const Wide away =
        detail::coincide(target, position) ? Wide{1, 0, 0} : detail::unit(detail::offset(target, position));
    return detail::narrow<Vec>(detail::widen(target) + away * middle_range(weapon));
}

/// Goes to the lead or backs off from it, and again whenever it moves. A search then tries its points.
template <class Vec>
void follow(MeleeStep<Vec>& step, const MeleeProfile& profile, const Situation<Vec>& situation,
            bool is_new_phase) noexcept {
    Melee<Vec>& state = step.state;
    const bool lead_moved =
        detail::distance(state.clue, state.lead_position) > amount(profile.repath_distance);
    const bool backs_off = state.phase == Phase::back_off;
    const bool retries = backs_off || state.phase == Phase::chase;
    const bool is_done = state.travel == Travel::done;
    // Another lead at the same place is new to him too.
    const bool is_unvisited = state.progress == Progress::on_the_way && (is_done || state.search_point > 0);

    if (is_new_phase || state.travel == Travel::idle || (retries && is_done) ||
        ((lead_moved || is_unvisited) && state.travel != Travel::stuck)) {
        if (state.progress != Progress::unreachable) detail::restart_progress(state);
        state.clue = state.lead_position;
        state.search_point = 0;
        detail::set_out(step, profile, situation.position,
                        backs_off ? detail::place_to_back_off(profile.weapon, situation.position, state.clue)
                                  : state.clue,
                        retries ? profile.retry_seconds : profile.look_around_seconds);
    } else if (state.phase == Phase::search) {
        detail::try_search_points(step, profile, situation);
    }
}

/// Takes or keeps a phase on foot. A move under way goes on until the next replaces it or he stops.
template <class Vec>
void walk(MeleeStep<Vec>& step, const MeleeProfile& profile, const Situation<Vec>& situation, Phase phase,
          Cause cause) noexcept {
    Melee<Vec>& state = step.state;
    const bool is_new_phase = state.phase != phase;
    if (is_new_phase && state.travel == Travel::moving) {
        state.phase = phase;
        state.cause = cause;
    } else if (is_new_phase) {
        detail::enter(step, phase, cause);
    }
    state.engaged = false;
    if (phase == Phase::patrol) {
        detail::patrol(step, profile, situation, is_new_phase);
    } else {
        detail::follow(step, profile, situation, is_new_phase);
    }
    detail::notice_headway(state, profile, situation.position);
}

}  // namespace wary::detail
