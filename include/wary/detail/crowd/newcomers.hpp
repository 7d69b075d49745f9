#pragma once

// Finds the targets that have come into an observer's view, and starts their pairs looking.

#include <wary/detail/crowd/jobs.hpp>

namespace wary::detail {

/// The observers who search in this frame, counted from `first` and wrapping round.
struct Turns {
    std::uint32_t slot_count = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::uint32_t sweeping_count = 0;  ///< the same, for sweeping eyes
    float seconds_between = 0;         ///< from the end of one of his turns to the start of the next

    [[nodiscard]] bool include(std::uint32_t observer, const Sweep& sweep) const noexcept {
        const std::uint32_t place = observer - first + (observer < first ? slot_count : 0);
        return place < count || (is_sweeping(sweep) && place < sweeping_count);
    }
};

/// Everyone has a turn, unless `notice_seconds` lets them wait, or they have too many neighbours in all.
template <class Vec>
[[nodiscard]] Turns begin_search(CrowdState<Vec>& crowd, double dt) {
    const std::uint32_t slot_count = crowd.observers.slot_count();
    double wanted =
        slot_count * (dt / detail::greater(detail::finite_or_zero(crowd.profile.notice_seconds), dt));
    // The last is the one whom `next_turn` stops within, and he is the next frame's first too.
    Turns turns{slot_count, static_cast<std::uint32_t>(crowd.next_turn), 0, slot_count};
    turns.count = lesser(static_cast<std::uint32_t>(crowd.next_turn + wanted) - turns.first + 1, slot_count);
    const double others = 1 - 1.0 / greater(slot_count, 1U);
    turns.seconds_between = detail::to_float(
        detail::greater(detail::finite_or_zero(crowd.profile.notice_seconds) * others - dt, 0.0));
    const std::uint64_t most_for_one = crowd.broad_phase.build(crowd.targets, crowd.tunings, turns.count);

    const std::uint64_t limit = 4 * std::uint64_t{crowd.max_pairs()};
    std::uint64_t total = 0;
    for (std::uint32_t n = 0; slot_count * most_for_one > limit && n < turns.sweeping_count; ++n) {
        const std::uint32_t i = (turns.first + n) % slot_count;
        if (!crowd.observers.is_live(i) || !turns.include(i, crowd.observers[i].observer.eye.sweep)) continue;
        total += crowd.broad_phase.count_neighbours(crowd.observers[i], crowd.tuning_of(i));
        if (total <= limit) continue;
        crowd.stats.over_limit = true;
        turns.count = lesser(turns.count, n + 1);
        turns.sweeping_count = n + 1;
        wanted = lesser(wanted, n + 1.0);
    }
    crowd.next_turn += wanted - (crowd.next_turn + wanted >= slot_count ? slot_count : 0);
    return turns;
}

/// For a target that the broad phase could not rule out. A job may ask this, for its own observer.
template <class Vec>
[[nodiscard]] WARY_DETAIL_OUT_OF_LINE bool is_newcomer(CrowdState<Vec>& crowd, std::uint32_t observer,
                                                       std::uint32_t target) noexcept {
    const auto could_be_seen = [&](const Pair<Vec>& pair) {
        return crowd.looker(pair).needs_rays(pair, crowd.looker(pair).glance(pair));
    };
    const std::uint32_t index = crowd.pairs.find(observer, target);
    if (index == no_index) {
        const bool is_full = crowd.stats.over_limit && crowd.pairs.size() >= crowd.max_pairs();
        return !is_full && could_be_seen({observer, crowd.targets.handle_at(target)});
    }
    if (crowd.pairs[index].is_in_view()) crowd.observers[observer].skip(target);
    return !crowd.pairs[index].is_in_view() && could_be_seen(crowd.pairs[index]);
}

template <class Vec>
void enter_view(CrowdState<Vec>& crowd, std::uint32_t observer, std::uint32_t target,
                float seconds_unwatched) {
    Pair<Vec>* pair =
        crowd.find_or_add_pair(crowd.observers.handle_at(observer), crowd.targets.handle_at(target));
    if (pair == nullptr) return;
    if (!pair->is_unconfirmed) pair->confirmed = {};
    pair->walls = {Answers::awaited};
    pair->seconds_to_credit = seconds_unwatched;
}

/// It also resumes the pairs of anyone who has been given other tuning.
template <class Vec>
void find_newcomers(CrowdState<Vec>& crowd, AnyJobs jobs) {
    const Turns turns = detail::begin_search(crowd, detail::wide(crowd.planned_dt));
    const auto search = [&crowd, turns](std::uint32_t i) {
        if (!crowd.observers.is_live(i)) return false;
        const ObserverRecord<Vec>& who = crowd.observers[i];
        bool found = who.last_tuning != who.observer.tuning;
        if (!turns.include(i, who.observer.eye.sweep)) return found;
        crowd.broad_phase.find(who, crowd.tuning_of(i), [&](std::uint32_t target) {
            found = found || detail::is_newcomer(crowd, i, target);
        });
        return found;
    };
    detail::run_jobs(jobs, crowd.flags, crowd.observers.slot_count(), search, [&](std::uint32_t i) {
        ObserverRecord<Vec>& who = crowd.observers[i];
        if (who.last_tuning != who.observer.tuning) crowd.resume_pairs_of(i);
        who.last_tuning = who.observer.tuning;
        if (!turns.include(i, who.observer.eye.sweep)) return;
        const bool has_waited = i != turns.first && !detail::is_sweeping(who.observer.eye.sweep);
        crowd.broad_phase.find(who, crowd.tuning_of(i), [&](std::uint32_t target) {
            if (detail::is_newcomer(crowd, i, target))
                detail::enter_view(crowd, i, target, has_waited ? turns.seconds_between : 0);
        });
    });
}

}  // namespace wary::detail
