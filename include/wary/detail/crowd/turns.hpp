#pragma once

// An observer's turn, once in `notice_seconds`: which targets have come into view or left it, and which have
// come much nearer or into another light. A turn casts no ray. It only makes pairs due for a look.

#include <wary/detail/crowd/looks.hpp>

namespace wary::detail {

/// The radius of a ball that holds all of a target that can be seen, with room for rounding.
template <class Vec, class Real = ScalarOf<Vec>>
Real radius_round(const Target<Vec>& target) noexcept {
    // A window tests a ball once across and once above, which together reach farther than the ball does.
    double radius = finite_or_zero(target.radius) * (dimensions<Vec> == 3 ? 3 : 1);
    if (!target.points.empty()) {
        double squared = 0;
        for (const BodyPoint<Vec>& point : target.points) {
            squared =
                greater(squared, detail::dot<Vec>(detail::widen(point.offset), detail::widen(point.offset)));
        }
        // Adding an offset to a far position rounds it, but to no more than twice its length.
        const double rounding = largest_component(detail::widen(target.position)) * 1e-6;
        radius += std::sqrt(squared) + lesser(rounding, std::sqrt(squared));
    }
    radius = radius * (1 + cull_slack) + 1 / longest_length;
    const bool is_usual = is_finite(radius) && radius < longest_length;
    return is_usual ? static_cast<Real>(radius) : (std::numeric_limits<Real>::max)();
}

/// Quick tests of an observer's view, in the precision of `Vec`. The full rules settle what these cannot.
template <class Vec>
class Outlook {
public:
    using Real = ScalarOf<Vec>;
    using Point = Triple<Real>;

    Outlook(const Observer<Vec>& who, const Tuning& tuning) noexcept
        : tuning_(tuning), eye_(detail::coordinates(who.eye.position)), watches_(who.watches) {
        const Point facing = detail::coordinates(who.eye.facing);
        const Real squared = dot(facing, facing);
        has_angle_ = !is_sweeping(who.eye.sweep) && squared > Real(1e-30) && squared < Real(1e30);
        if (has_angle_)
            forward_ = std::fabs(squared - 1) < Real(1e-5) ? facing : facing * (1 / std::sqrt(squared));
    }

    [[nodiscard]] Real distance_squared(Point point) const noexcept {
        return dot(point - eye_, point - eye_);
    }

    [[nodiscard]] bool is_well_inside(Point point) const noexcept {
        const Real squared = distance_squared(point);
        const Real along = dot(point - eye_, forward_);
        bool inside = false;
        for (const RoundCone& cone : tuning_.inner) {
            inside |= squared < Real(cone.range) * Real(cone.range) &&
                      along * std::fabs(along) > Real(cone.cosine_squared) * squared;
        }
        return inside && has_angle_ && is_finite(squared);
    }

    /// Calls `visit(index)` for each watched ball that may touch a zone, once for each such zone.
    template <class Visit>
    void for_each_touching(Span<const typename Grid<Vec>::Ball> balls, Visit&& visit) const {
        for (const RoundCone& cone : tuning_.outer) {
            const auto reach = Real(cone.range);
            const auto cosine_squared = Real(has_angle_ ? cone.cosine_squared : -1);
            for (const auto& ball : balls) {
                const Real squared = distance_squared(ball.centre);
                // No point of the ball is more than a radius farther along the facing, or a radius nearer.
                const Real along = dot(ball.centre - eye_, forward_) + 2 * ball.radius;
                // One branch for both tests, because which balls pass either is as good as random.
                const int misses = int{squared > (reach + ball.radius) * (reach + ball.radius)} +
                                   int{along * std::fabs(along) < cosine_squared * squared};
                if (misses == 0 && (ball.teams & watches_) != 0) visit(ball.index);
            }
        }
    }

    template <class Visit>
    void for_each_run(const Grid<Vec>& grid, Visit&& visit) const {
        grid.for_each_run(detail::widen(eye_) + detail::widen(forward_) * tuning_.ball_ahead,
                          has_angle_ ? tuning_.ball_radius : tuning_.range * (1 + cull_slack), visit);
    }

private:
    [[nodiscard]] static Real dot(Point a, Point b) noexcept {
        return dimensions<Vec> == 2 ? a.x * b.x + a.y * b.y : a.x * b.x + a.y * b.y + a.z * b.z;
    }

    const Tuning& tuning_;
    Point eye_;
    Point forward_{};  ///< Of length 1, or zero if the facing is of no use to the tests.
    Teams watches_;
    bool has_angle_ = false;
};

/// Makes a pair that was in view due if it needs a look before its time.
template <class Vec>
void check_view(CrowdState<Vec>& crowd, std::uint32_t observer, const Outlook<Vec>& outlook,
                Entry& entry) noexcept {
    const View& view = entry.view;
    const Target<Vec>& target = crowd.targets[entry.target].target;
    const BodyPoint<Vec> point = target.points.empty() ? BodyPoint<Vec>{} : target.points[0];
    const auto place = detail::coordinates(target.position) + detail::coordinates(point.offset);
    const bool is_sure = point.weight > 0 && !view.is_faint && crowd.is_watching(observer, entry.target) &&
                         outlook.is_well_inside(place);
    const auto near_distance = static_cast<ScalarOf<Vec>>(view.near_distance);
    if (outlook.distance_squared(place) < near_distance * std::fabs(near_distance) ||
        light_has_changed(view.brightness, detail::brightness_of(crowd.observers[observer].eye, target)) ||
        (!is_sure && !detail::is_in_view(crowd, observer, entry.target))) {
        crowd.make_due(observer, entry);
    }
}

/// Calls `visit(target)` for each target that is in view, and was not at its last look, once or more.
template <class Vec, class Visit>
void for_each_newcomer(const CrowdState<Vec>& crowd, std::uint32_t observer, const Outlook<Vec>& outlook,
                       Visit&& visit) {
    const auto examine = [&](std::uint32_t target) {
        const Entry* entry = crowd.entries.find(observer, target);
        const bool has_no_room = crowd.stats.over_limit && crowd.pairs.size() >= crowd.max_pairs();
        if (entry != nullptr ? entry->view.holds_target : has_no_room) return;
        if (detail::is_in_view(crowd, observer, target)) visit(target);
    };
    outlook.for_each_run(crowd.grid, [&](auto balls) { outlook.for_each_touching(balls, examine); });
}

/// A job's part of a turn. It returns true if `welcome_newcomers` must follow.
template <class Vec>
bool take_turn(CrowdState<Vec>& crowd, std::uint32_t observer) noexcept {
    if (!crowd.observers.is_live(observer)) return false;
    Watch& watch = crowd.watches[observer];
    watch.turn_before = std::exchange(watch.turn_at, crowd.frame_end());
    const Observer<Vec>& who = crowd.observers[observer];
    if (watch.tuning != who.tuning) return true;
    const Outlook<Vec> outlook(who, crowd.tunings[who.tuning]);
    for (Entry& entry : crowd.entries.of(observer)) {
        if (entry.view.holds_target) detail::check_view(crowd, observer, outlook, entry);
    }
    if (!crowd.is_awake(observer)) return false;
    bool has_newcomer = false;
    detail::for_each_newcomer(crowd, observer, outlook,
                              [&](std::uint32_t /*target*/) { has_newcomer = true; });
    return has_newcomer;
}

/// The rest of a turn, which adds pairs and so cannot run in a job.
template <class Vec>
void welcome_newcomers(CrowdState<Vec>& crowd, std::uint32_t observer) {
    detail::adopt_tuning(crowd, observer);
    const Outlook<Vec> outlook(crowd.observers[observer], crowd.tuning_of(observer));
    detail::for_each_newcomer(crowd, observer, outlook, [&](std::uint32_t target) {
        Entry* entry =
            detail::find_or_add_entry(crowd, crowd.observers.handle_at(observer),
                                      crowd.targets.handle_at(target), crowd.watches[observer].turn_before);
        if (entry != nullptr) crowd.make_due(observer, *entry);
    });
}

/// Lists the slots from `first` on whose turn it is, and then every other sweeping eye.
template <class Vec>
void list_turns(CrowdState<Vec>& crowd, std::uint32_t first, std::uint32_t count) {
    const std::uint32_t slot_count = crowd.observers.slot_count();
    crowd.batch.resize(count);
    for (std::uint32_t n = 0; n < count; ++n)
        crowd.batch[n] = first + n - (first + n < slot_count ? 0 : slot_count);
    crowd.observers.for_each([&](std::uint32_t i, const Observer<Vec>& who) {
        const auto bits = [](const Angle& angle) { return bit_cast<std::uint32_t>(angle.degrees()); };
        if ((bits(who.eye.sweep.low) | bits(who.eye.sweep.high)) == 0) return;  // It is the quickest test.
        if (is_sweeping(who.eye.sweep) && (i + slot_count - first) % slot_count >= count)
            crowd.batch.push_back(i);
    });
}

/// Adds the frame to each target's light, and lists the targets in cells that suit the median of three of the
/// observers whose turn it is.
template <class Vec>
void build_target_grid(CrowdState<Vec>& crowd) {
    crowd.grid.balls.clear();
    crowd.targets.for_each([&](std::uint32_t i, TargetRecord<Vec>& record) {
        record.light_sum +=
            wide(crowd.planned_dt) * wide(clamp(detail::brightness_of({}, record.target), 0.f, 1e3f));
        if (record.teams == 0 || !detail::all_finite(record.target.position)) return;
        crowd.grid.balls.push_back({detail::coordinates(record.target.position),
                                    detail::radius_round(record.target), record.teams, i});
    });
    if (crowd.batch.empty()) return;
    const auto reach_of = [&](std::size_t place) { return crowd.tuning_of(crowd.batch[place]).ball_radius; };
    const double a = reach_of(0);
    const double b = reach_of(crowd.batch.size() - 1);
    crowd.grid.build(clamp(reach_of(crowd.batch.size() / 2), lesser(a, b), greater(a, b)),
                     crowd.batch.size());
}

/// Cuts the list of turns short once its observers have four times `max_pairs` neighbours to examine.
template <class Vec>
void limit_turns(CrowdState<Vec>& crowd) {
    const std::uint64_t limit = 4 * std::uint64_t{crowd.max_pairs()};
    if (std::uint64_t{crowd.batch.size()} * crowd.grid.balls.size() <= limit) return;
    std::uint64_t total = 0;
    for (std::size_t n = 0; n < crowd.batch.size(); ++n) {
        const std::uint32_t i = crowd.batch[n];
        if (!crowd.observers.is_live(i) || !crowd.is_awake(i)) continue;
        const Outlook<Vec> outlook(crowd.observers[i], crowd.tuning_of(i));
        outlook.for_each_run(crowd.grid, [&](auto balls) { total += balls.size(); });
        if (total <= limit) continue;
        crowd.stats.over_limit = true;
        crowd.batch.resize(n + 1);
    }
}

template <class Vec>
void take_turns(CrowdState<Vec>& crowd, const AnyJobs& jobs) {
    const std::uint32_t slot_count = crowd.observers.slot_count();
    if (slot_count == 0) return;
    const double dt = wide(crowd.planned_dt);
    const double share = dt / greater(finite_or_zero(crowd.profile.notice_seconds), dt);
    const double first = std::ceil(crowd.next_turn);
    double next = crowd.next_turn + slot_count * share;
    const auto count =
        share < 1 ? lesser(static_cast<std::uint32_t>(std::ceil(next) - first), slot_count) : slot_count;
    detail::list_turns(crowd, static_cast<std::uint32_t>(first) % slot_count, count);
    detail::build_target_grid(crowd);
    detail::limit_turns(crowd);
    if (crowd.batch.size() < count) next = first + static_cast<double>(crowd.batch.size());
    crowd.next_turn = next - (next >= slot_count ? slot_count : 0);

    crowd.flags.resize(crowd.batch.size());
    detail::run_jobs(jobs, crowd.batch.size(), [&crowd](std::size_t n) {
        crowd.flags[n] = detail::take_turn(crowd, crowd.batch[n]) ? 1 : 0;
    });
    for (std::size_t n = 0; n < crowd.batch.size(); ++n) {
        if (crowd.flags[n] != 0) detail::welcome_newcomers(crowd, crowd.batch[n]);
    }
}

}  // namespace wary::detail
