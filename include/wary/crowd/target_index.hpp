#pragma once

// Where the targets are, and a bound on how far any has moved since a given frame.

#include <wary/crowd/ball_tree.hpp>
#include <wary/crowd/leeway.hpp>
#include <wary/crowd/roster.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

template <class Vec>
class TargetIndex {
public:
    struct Mark {
        Vec position{0};
        float radius = 0;  ///< around its body points too
        Teams teams = 0;   ///< none when it cannot be seen
        Id id = no_id;
    };

    /// Reads this frame's targets. False when `travel` starts again from 0, and bounds nothing before.
    [[nodiscard]] bool follow(const Roster<Vec>& roster) {
        marks_.resize(roster.targets.items.size());
        double step = 0;
        bool any_new = false;
        for (std::size_t i = 0; i < marks_.size(); ++i) {
            const Member<Vec>& member = roster.targets.items[i];
            const Target<Vec>& target = member.target;
            Mark& mark = marks_[i];
            if (member.teams == 0 || !all_finite(target.position)) {
                mark.teams = 0;
                continue;
            }
            const Mark now{target.position, extent_of(target), member.teams, target.id};
            const double growth = greater(wide(now.radius - mark.radius), 0.0);
            any_new = any_new || (now.teams & ~mark.teams) != 0 || now.id != mark.id;
            step = greater(step, measure<Vec>(offset(mark.position, now.position)).length +
                                     window_radius_factor * growth);
            mark = now;
        }
        // The total also starts again before it grows so large that rounding would swallow a step.
        const bool continues = !any_new && (step == 0 || travel_ <= step * 1e6);
        travel_ = continues ? travel_ + step : 0;
        has_tree_ = has_tree_ && continues;
        return continues;
    }

    /// For when its slot changes hands.
    void forget(std::size_t target) noexcept {
        if (target < marks_.size()) marks_[target].teams = 0;
    }

    /// The sum of each frame's longest step by any target.
    [[nodiscard]] double travel() const noexcept { return travel_; }

    [[nodiscard]] const Mark& operator[](std::size_t target) const noexcept { return marks_[target]; }

    /// Visits the index of each target that touches the probe. An old tree still serves, searched wider
    /// by the travel since; it is built anew once the wider searches have cost about as much as that does.
    template <class Visit>
    void find(const Ball& probe, Visit&& visit) {
        if (!has_tree_ || wasted_ > 4 * marks_.size()) build_tree();
        tree_.find({probe.centre, probe.radius + (travel_ - tree_travel_), probe.teams},
                   [&](std::uint32_t target) {
                       if (touch(probe, ball_of(target))) {
                           visit(target);
                       } else {
                           ++wasted_;
                       }
                   });
    }

    [[nodiscard]] std::size_t bytes() const noexcept { return heap_bytes(marks_) + tree_.bytes(); }

private:
    [[nodiscard]] static float extent_of(const Target<Vec>& target) noexcept {
        double extent = amount(target.radius);
        for (const BodyPoint<Vec>& point : target.points) {
            const double length = distance(target.position, place_of(point, target));
            if (length < beyond_reach) extent = greater(extent, length);
        }
        return to_float(extent);
    }

    [[nodiscard]] Ball ball_of(std::uint32_t target) const noexcept {
        const Mark& mark = marks_[target];
        return {widen(mark.position), wide(mark.radius), mark.teams, target};
    }

    WARY_DETAIL_OUT_OF_LINE void build_tree() {
        tree_.clear();
        for (std::uint32_t i = 0; i < marks_.size(); ++i) {
            if (marks_[i].teams != 0) tree_.add(ball_of(i));
        }
        tree_.build();
        has_tree_ = true;
        tree_travel_ = travel_;
        wasted_ = 0;
    }

    std::vector<Mark> marks_;
    double travel_ = 0;

    BallTree tree_;
    bool has_tree_ = false;
    double tree_travel_ = 0;
    std::size_t wasted_ = 0;
};

}  // namespace wary::detail
