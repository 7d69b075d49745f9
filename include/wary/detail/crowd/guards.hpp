#pragma once

// A crowd's guards: each melee's step, and the attack slots, search points and shouts that they share.

#include <wary/detail/crowd/sounds.hpp>

namespace wary::detail {

template <class Vec>
void keep_step(GuardRecord<Vec>& guard, const MeleeStep<Vec>& step) {
    guard.melee = step.state;
    for (const Command<Vec>& command : step.commands) guard.queued.push_back(command);
}

template <class Vec>
bool has_queued(const GuardRecord<Vec>& guard, Order order, std::optional<ActionId> action = {}) noexcept {
    const auto is_same = [&](const Command<Vec>& one) {
        return one.order == order && one.action == action.value_or(one.action);
    };
    return std::any_of(guard.queued.begin(), guard.queued.end(), is_same);
}

/// Gives `KnockOut`, `Wake`, a `Signal` or a `Notify` to an observer's melee and senses.
template <class Vec, class News>
bool tell_observer(CrowdState<Vec>& crowd, ObserverHandle observer, const News& news) {
    constexpr bool is_for_senses = std::is_same_v<News, KnockOut> || std::is_same_v<News, Wake>;
    GuardRecord<Vec>* guard = crowd.find_guard(observer);
    if (guard != nullptr) {
        const MeleeProfile& profile = crowd.tunings[crowd.observers[observer.index].tuning].guard.melee;
        detail::keep_step(*guard, detail::tell_melee(guard->melee, profile, news,
                                                     crowd.watches[observer.index].unconscious));
        if (guard->melee.phase == Phase::dead) return detail::set_unconscious(crowd, observer, true);
    }
    return is_for_senses ? detail::set_unconscious(crowd, observer, std::is_same_v<News, KnockOut>)
                         : guard != nullptr;
}

/// Lists the guards that pass `test` in `crowd.batch`, and calls `visit(group)` for each group of them that
/// `is_less` cannot tell apart.
template <class Vec, class Test, class Less, class Visit>
void for_each_group(CrowdState<Vec>& crowd, Test&& test, Less&& is_less, Visit&& visit) {
    std::vector<std::uint32_t>& batch = crowd.batch;
    batch.clear();
    crowd.guards.for_each([&](std::uint32_t i, GuardRecord<Vec>& guard) {
        if (test(guard)) batch.push_back(i);
    });
    const auto before = [&](std::uint32_t a, std::uint32_t b) {
        return is_less(*crowd.guards.find(a), *crowd.guards.find(b));
    };
    std::sort(batch.begin(), batch.end(),
              [&](std::uint32_t a, std::uint32_t b) { return a < b ? !before(b, a) : before(a, b); });
    for (std::size_t first = 0, end = 0; first < batch.size(); first = end) {
        while (end < batch.size() && !before(batch[first], batch[end])) ++end;
        visit(Span<const std::uint32_t>(&batch[first], end - first));
    }
}

/// Leaves in `crowd.order` how many guards want to attack each target.
template <class Vec>
void share_attack_slots(CrowdState<Vec>& crowd, float dt) {
    using Guard = GuardRecord<Vec>;
    crowd.order.assign(crowd.targets.slot_count(), 0);
    const auto wants = [&](Guard& guard) {
        guard.claim = wary::renew(guard.claim, guard.melee);
        return guard.claim.wanted;
    };
    const auto by_foe = [](const Guard& a, const Guard& b) { return a.foe.index < b.foe.index; };
    detail::for_each_group(crowd, wants, by_foe, [&](Span<const std::uint32_t> rivals) {
        crowd.claims.clear();
        for (const std::uint32_t i : rivals) crowd.claims.push_back(crowd.guards.find(i)->claim);
        wary::share_slots(crowd.claims, crowd.profile.attacks, dt);
        for (std::size_t n = 0; n < rivals.size(); ++n) crowd.guards.find(rivals[n])->claim = crowd.claims[n];
        const TargetHandle foe = crowd.guards.find(rivals[0])->foe;
        if (crowd.targets.contains(foe)) crowd.order[foe.index] = rivals.size();
    });
}

/// Numbers the guards who search for the same target with the same points.
template <class Vec>
void share_search_points(CrowdState<Vec>& crowd) {
    using Guard = GuardRecord<Vec>;
    const auto searches = [](Guard& guard) {
        guard.searchers = 1;
        return guard.melee.phase == Phase::search && !guard.search_points.empty();
    };
    const auto bits = [](const Vec& point) {
        const Wide at = detail::widen(point);
        return std::tuple(bit_cast<std::uint64_t>(at.x), bit_cast<std::uint64_t>(at.y),
                          bit_cast<std::uint64_t>(at.z));
    };
    const auto by_search = [&](const Guard& a, const Guard& b) {
        if (a.foe.index != b.foe.index) return a.foe.index < b.foe.index;
        return std::lexicographical_compare(a.search_points.begin(), a.search_points.end(),
                                            b.search_points.begin(), b.search_points.end(),
                                            [&](const Vec& p, const Vec& q) { return bits(p) < bits(q); });
    };
    detail::for_each_group(crowd, searches, by_search, [&](Span<const std::uint32_t> fellows) {
        for (std::size_t n = 0; n < fellows.size(); ++n) {
            Guard& guard = *crowd.guards.find(fellows[n]);
            guard.searchers = lesser(fellows.size(), guard.search_points.size());
            guard.searcher = n % guard.searchers;
        }
    });
}

/// Points are dealt out in turn, so that those at the head of the list are tried first.
template <class Vec>
Span<const Vec> own_search_points(CrowdState<Vec>& crowd, const GuardRecord<Vec>& guard) {
    if (guard.searchers == 1) return guard.search_points;
    crowd.search_points.clear();
    for (std::size_t n = guard.searcher; n < guard.search_points.size(); n += guard.searchers)
        crowd.search_points.push_back(guard.search_points[n]);
    return crowd.search_points;
}

/// A target in no team has only left the scene. One that goes over to a team that is not watched is a friend.
template <class Vec>
void forget_new_friends(CrowdState<Vec>& crowd, std::uint32_t observer) {
    for (Entry& entry : crowd.entries.of(observer)) {
        Pair<Vec>& pair = crowd.pairs[entry.pair];
        if (!pair.target || crowd.targets[entry.target].teams == 0) continue;
        const bool is_hostile = (crowd.targets[entry.target].teams & crowd.observers[observer].watches) != 0;
        if (std::exchange(pair.was_hostile, is_hostile) && !is_hostile)
            detail::apply_to_pair(crowd, observer, detail::wake(crowd, observer, entry), Forget{});
    }
}

/// Counts down a guard's or a camera's quiet, and says whether it is time to tell the others of `foe`.
template <class Vec, class Record>
bool calls_out(CrowdState<Vec>& crowd, std::uint32_t observer, Record& record, TargetHandle foe,
               bool has_news, float dt) {
    const double period = finite_or_zero(crowd.profile.shout_seconds);
    record.quiet_seconds = greater(lesser(record.quiet_seconds, period) - wide(dt), 0.0);
    if (std::exchange(record.foe, foe) != foe) record.quiet_seconds = 0;
    if (!has_news || !foe || record.quiet_seconds > 0) return false;
    record.quiet_seconds = period;
    const Id id = crowd.observers[observer].eye.id;
    crowd.queued.push_back(
        {crowd.observers.handle_at(observer), foe, id, crowd.targets[foe.index].target.id});
    crowd.queued.back().called_out = true;
    return true;
}

template <class Vec>
void step_guard(CrowdState<Vec>& crowd, std::uint32_t slot, GuardRecord<Vec>& guard, float dt) {
    const ObserverHandle observer = crowd.observers.handle_at(slot);
    const Eye<Vec>& eye = crowd.observers[slot].eye;
    const Tuning& tuning = crowd.tunings[crowd.observers[slot].tuning];
    detail::forget_new_friends(crowd, slot);

    Situation<Vec> situation = GuardInput<Vec>{}.situation;
    guard.has_feet = guard.has_feet || (guard.new_feet && detail::all_finite(eye.position));
    if (guard.has_feet)
        situation.position = guard.new_feet.value_or(detail::shifted(eye.position, guard.melee.eye_to_feet));
    guard.new_feet.reset();
    situation.route = guard.route;
    situation.search_points = detail::own_search_points(crowd, guard);
    situation.can_strike = guard.can_strike;
    situation.can_move = guard.can_move;

    Alert alert = Alert::unaware;
    const auto choose = [&](const Vec& feet) {
        const Lead<Vec> lead =
            detail::best_lead<Vec>(crowd, observer, detail::focus_of(guard.melee), &guard.melee, feet);
        alert = lead.alert;
        return lead;
    };
    // A guard who is not in a queue yet strikes without waiting a frame, unless that is one too many.
    situation.has_slot = guard.claim.granted || !guard.claim.wanted;
    MeleeStep<Vec> step = detail::act(guard.melee, tuning.guard.melee, eye, situation, choose, dt);
    const std::uint32_t followed = detail::followed_pair(crowd, observer, step.state);
    const TargetHandle foe = followed != no_index ? crowd.pairs[followed].target : TargetHandle{};
    const bool had_slot =
        guard.claim.granted && guard.foe && (foe == guard.foe || guard.melee.phase == Phase::attack);
    if (step.state.phase == Phase::attack && !had_slot && foe) {
        const bool has_room =
            static_cast<std::int64_t>(crowd.order[foe.index]++) < crowd.profile.attacks.max_attackers;
        guard.claim = {true, has_room, step.state.target, 0, guard.claim.turns + (has_room ? 1 : 0)};
        situation.has_slot = false;
        if (!has_room) step = detail::act(guard.melee, tuning.guard.melee, eye, situation, choose, dt);
    }
    // A blow that a notify began since the last update lands only if this frame's look agrees.
    for (Command<Vec>& begun : guard.queued) begun.in_reach = begun.in_reach && step.state.in_reach;
    detail::keep_step(guard, step);
    detail::tell_progress(crowd, observer, guard.melee);
    guard.facing = detail::facing_of(guard.melee, eye);

    const float earshot = to_float(tuning.range * finite_or_zero(tuning.guard.voice));
    const bool can_shout = earshot > 0 && guard.melee.phase != Phase::suspended;
    if (detail::calls_out(crowd, slot, guard, foe, can_shout && alert == Alert::detected, dt))
        detail::add_noise(crowd, {{eye.position, earshot, 1, eye.id}, foe, observer, true});
}

template <class Vec>
WARY_DETAIL_OUT_OF_LINE void step_guards(CrowdState<Vec>& crowd, float dt) {
    detail::share_search_points(crowd);
    detail::share_attack_slots(crowd, dt);
    crowd.guards.for_each([&](std::uint32_t i, GuardRecord<Vec>& guard) {
        if (std::exchange(guard.owes_standing_orders, false)) {
            for (const Command<Vec>& order : wary::standing_orders(guard.melee)) {
                if (!detail::has_queued(guard, order.order, order.action)) guard.queued.push_back(order);
            }
        }
        detail::step_guard(crowd, i, guard, dt);
    });
}

template <class Vec>
void deliver_commands(CrowdState<Vec>& crowd) {
    std::vector<Command<Vec>>& commands = crowd.commands.items;
    crowd.commands.clear();
    crowd.guards.for_each([&](std::uint32_t /*slot*/, GuardRecord<Vec>& guard) {
        guard.first_command = commands.size();
        guard.command_count = guard.queued.size();
        commands.insert(commands.end(), guard.queued.begin(), guard.queued.end());
        guard.queued.clear();
    });
}

}  // namespace wary::detail
