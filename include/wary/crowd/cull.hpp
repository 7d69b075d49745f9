#pragma once

// Rules out pairs by team and space. It may let too many through, but never too few: the rules of
// sight decide.
//
// When an observer scouts, he goes through his neighbours and works out his leeway: how far he may
// move and turn, and they may move, before any could come into view. Until that is used up he costs
// a few comparisons a frame.

#include <wary/crowd/leeway.hpp>
#include <wary/crowd/target_index.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace wary::detail {

template <class Vec>
class Cull {
public:
    void begin_frame(const Roster<Vec>& roster) {
        posts_.resize(roster.observers.items.size());
        neighbourhoods_.resize(posts_.size());
        if (!targets_.follow(roster)) forget_observers();
    }

    [[nodiscard]] bool must_scout(const Observer<Vec>& observer, std::size_t index) const noexcept {
        const Post& post = posts_[index];
        const Eye<Vec>& eye = observer.eye;
        const double shift = taxicab(eye.position, post.position) + targets_.travel();
        return !(shift < post.shift_limit &&
                 shift + taxicab(eye.facing, post.facing) * post.lever < post.aside_limit &&
                 is_same_observer(observer, post) && (!is_sweeping(eye.sweep) || post.sweeping));
    }

    void prepare_to_scout(std::size_t observer) const noexcept { prefetch(neighbourhoods_[observer]); }

    /// Whether he has changed in more than his pose since he last scouted. True when unsure.
    [[nodiscard]] bool has_changed(const Observer<Vec>& observer, std::size_t index) const noexcept {
        return !posts_[index].known || !is_same_observer(observer, posts_[index]);
    }

    /// Calls `engage(target index)` for each target that the observer may be able to see, and returns
    /// how many he examined. If `engage` refuses one, he scouts again next frame.
    template <class Engage>
    WARY_DETAIL_INLINE_ALL std::size_t scout(const Roster<Vec>& roster, std::size_t index, Engage&& engage) {
        const Observer<Vec>& observer = roster.observers.items[index];
        const Eye<Vec>& eye = observer.eye;
        Post& post = posts_[index];
        if (observer.watches != post.watches || observer.tuning != post.tuning) forget_observer(index);
        post = {eye.id,          eye.sensitivity,  observer.watches,
                observer.tuning, observer.enabled, is_sweeping(eye.sweep)};
        post.known = true;
        if (!all_finite(eye.position) || !all_finite(eye.facing)) return 0;
        post.position = eye.position;
        post.facing = eye.facing;

        const Tuning* tuning = roster.find_tuning(observer.tuning);
        if (!roster.observers.is_live(index) || !observer.enabled || tuning == nullptr) {
            post.shift_limit = post.aside_limit = beyond_reach;
            return 0;
        }

        const ViewBounds<Vec> bounds(eye, tuning->senses.vision);
        Leeway leeway;
        std::size_t examined = 0;
        const double unlisted =
            visit_neighbours(observer, index, wide(tuning->range), [&](std::uint32_t target) {
                ++examined;
                const auto& mark = targets_[target];
                if (!Roster<Vec>::minds(observer, mark.teams, mark.id)) return;
                const Leeway own = bounds.leeway(mark.position, wide(mark.radius));
                if (!own.is_none() || !engage(target)) leeway.limit_to(own);
            });
        leeway.limit_to({unlisted});
        spend(post, leeway, bounds.facing_length());
        return examined;
    }

    /// For when a target leaves his view, and is again the cull's to watch.
    void expire(std::size_t observer) noexcept {
        if (observer < posts_.size()) posts_[observer].shift_limit = 0;
    }

    // For when a slot changes hands, or tuning changes.

    void forget_target(std::size_t target) noexcept { targets_.forget(target); }

    void forget_observer(std::size_t observer) noexcept {
        if (observer < posts_.size()) {
            posts_[observer].shift_limit = neighbourhoods_[observer].shift_limit = 0;
        }
    }

    void forget_observers() noexcept {
        for (std::size_t i = 0; i < posts_.size(); ++i) forget_observer(i);
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        return heap_bytes(posts_, neighbourhoods_) + targets_.bytes();
    }

private:
    static constexpr double margin_share = 0.4;  // of his range: how far beyond it his neighbours lie

    /// An observer as he was when he last scouted. Its limits include the targets' travel until then.
    struct Post {
        Id id = no_id;
        float sensitivity = 0;
        Teams watches = 0;
        TuningId tuning = 0;
        bool enabled = false;
        bool sweeping = false;
        bool known = false;
        Vec position{0};
        Vec facing{0};
        double shift_limit = 0;
        double aside_limit = 0;
        double lever = 0;  ///< from a change in the facing to a distance
    };

    /// The targets that were around him. When they are too many to list, he searches every time.
    struct Neighbourhood {
        Vec centre{0};
        double shift_limit = 0;
        FixedList<std::uint32_t, 11> targets{};
    };

    [[nodiscard]] static bool is_same_observer(const Observer<Vec>& observer, const Post& post) noexcept {
        // Few branches: this runs for every observer in every frame.
        return ((observer.eye.id ^ post.id) | (observer.watches ^ post.watches) |
                (observer.tuning ^ post.tuning) |
                (bit_cast<std::uint32_t>(observer.eye.sensitivity) ^
                 bit_cast<std::uint32_t>(post.sensitivity))) == 0 &&
               observer.enabled == post.enabled;
    }

    /// Never less than the distance, and cheaper.
    [[nodiscard]] static double taxicab(const Vec& a, const Vec& b) noexcept {
        auto sum = std::fabs(a.x - b.x) + std::fabs(a.y - b.y);
        if constexpr (dimensions<Vec> == 3) sum += std::fabs(a.z - b.z);
        return static_cast<double>(sum);
    }

    /// Returns the least distance by which any other target is out of range.
    template <class Visit>
    double visit_neighbours(const Observer<Vec>& observer, std::size_t index, double range, Visit&& visit) {
        Neighbourhood& around = neighbourhoods_[index];
        const Vec& position = observer.eye.position;
        const double margin = range * margin_share;
        const double margin_left = around.shift_limit - targets_.travel() - taxicab(position, around.centre);
        if (margin_left > margin / 8 && !around.targets.overflowed()) {
            for (const std::uint32_t target : around.targets) visit(target);
            return margin_left;
        }
        around = {position, targets_.travel() + margin};
        targets_.find({widen(position), range + margin, observer.watches}, [&](std::uint32_t target) {
            around.targets.push_back(target);
            visit(target);
        });
        return margin;
    }

    /// Turns a leeway into the limits that `must_scout` reads.
    void spend(Post& post, const Leeway& leeway, double facing_length) const noexcept {
        if (leeway.is_none() || leeway.turn < 1e-50 || facing_length < 1e-200) return;
        post.shift_limit = targets_.travel() + leeway.shift * (1 - 1e-5);
        post.aside_limit = targets_.travel() + leeway.aside;
        // If a facing moves by up to half its length, its unit moves by at most 1.04 times that share.
        if (leeway.aside < beyond_reach) {
            post.lever = 1.04 * leeway.aside / (lesser(leeway.turn, 0.5) * facing_length);
        }
    }

    TargetIndex<Vec> targets_;
    std::vector<Post> posts_;
    std::vector<Neighbourhood> neighbourhoods_;
};

}  // namespace wary::detail
