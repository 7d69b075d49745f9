#pragma once

#include <wary/awareness/choose.hpp>
#include <wary/awareness/explain.hpp>
#include <wary/crowd/frame.hpp>

#include <cstddef>
#include <cstdint>

namespace wary {
namespace detail {
struct CrowdAccess;
}

/// Many observers and many targets, with a fraction of the rays. It is a plain value: a copy is a
/// snapshot. A stale handle is always refused, with false, null, or an empty answer.
template <class Vec>
class Crowd {
public:
    /// `senses` becomes tuning 0.
    explicit Crowd(const Senses& senses = {}, const CrowdProfile& profile = {}) {
        set_senses(0, senses);
        set_profile(profile);
    }

    // Tuning

    void set_senses(TuningId id, const Senses& senses) {
        WARY_ASSERT(!validate(senses));
        state_.sweep_departed();
        for (std::size_t i = 0; i < state_.pairs.size(); ++i) {
            if (state_.pairs[i].tuning == id) state_.wake(i);
        }
        state_.cull.forget_observers();
        state_.roster.set_tuning(id, senses);
    }

    /// Null for an id that has not been set. It lasts until the next `set_senses`.
    [[nodiscard]] const Senses* senses(TuningId id) const noexcept {
        const detail::Tuning* tuning = state_.roster.find_tuning(id);
        return tuning != nullptr ? &tuning->senses : nullptr;
    }

    [[nodiscard]] const CrowdProfile& profile() const noexcept { return state_.profile; }

    void set_profile(const CrowdProfile& profile) noexcept {
        WARY_ASSERT(!validate(profile));
        state_.profile = profile;
    }

    // Members. Adding one gives nobody's handle at `max_crowd_members`.

    ObserverHandle add_observer(const Observer<Vec>& observer) { return state_.add_observer(observer); }

    TargetHandle add_target(const Target<Vec>& target, Teams teams = 1) {
        const TargetHandle handle = state_.roster.targets.add({teams, target});
        state_.cull.forget_target(handle.index);
        return handle;
    }

    bool remove(ObserverHandle observer) { return note_departure(state_.roster.observers.remove(observer)); }

    /// Whoever knew of it forgets it, with the normal events.
    bool remove(TargetHandle target) { return note_departure(state_.roster.targets.remove(target)); }

    /// Write each frame's position, facing, light and so on through this. It lasts until the next add.
    [[nodiscard]] Observer<Vec>* find(ObserverHandle observer) noexcept {
        return state_.roster.observers.contains(observer) ? &state_.roster.observers.items[observer.index]
                                                          : nullptr;
    }

    [[nodiscard]] const Observer<Vec>* find(ObserverHandle observer) const noexcept {
        return state_.roster.observers.contains(observer) ? &state_.roster.observers.items[observer.index]
                                                          : nullptr;
    }

    [[nodiscard]] Target<Vec>* find(TargetHandle target) noexcept {
        return state_.roster.targets.contains(target) ? &state_.roster.targets.items[target.index].target
                                                      : nullptr;
    }

    [[nodiscard]] const Target<Vec>* find(TargetHandle target) const noexcept {
        return state_.roster.targets.contains(target) ? &state_.roster.targets.items[target.index].target
                                                      : nullptr;
    }

    bool set_teams(TargetHandle target, Teams teams) noexcept {
        if (!state_.roster.targets.contains(target)) return false;
        state_.roster.targets.items[target.index].teams = teams;
        state_.has_new_teams = true;
        return true;
    }

    /// Multiplies the target's `disguise` for this observer alone; 1 undoes it. Also false at
    /// `max_pairs`, or for a factor that is negative or not finite.
    bool set_disguise(ObserverHandle observer, TargetHandle target, float factor) {
        if (!target || !detail::is_finite(factor) || factor < 0) return false;
        detail::Pair<Vec>* pair = attend(observer, target);
        if (pair != nullptr) pair->disguise = factor;
        return pair != nullptr;
    }

    // News. Its events come with the next update. Name its source by handle, by id (which is a search), or
    // by neither for a stone or a trap. It is refused if the two disagree, or name no target in the crowd.

    /// Heard in the next update by those who watch its maker, or by all if it has none. Also false if it is
    /// not finite, or `max_pairs` noises are waiting.
    bool make_noise(Noise<Vec> noise, TargetHandle maker = {}) {
        const bool is_invalid = hear_along(Hearing{}, noise, 0).audibility == Audibility::invalid;
        if (is_invalid || state_.noises.size() >= state_.max_pairs() ||
            !state_.roster.identify(maker, noise.source)) {
            return false;
        }
        state_.noises.push_back({noise, maker});
        return true;
    }

    /// Damage, a report or a script's order, at once. Also false at `max_pairs`.
    bool apply(ObserverHandle observer, TargetHandle target, Stimulus<Vec> stimulus) {
        return state_.roster.identify(target, stimulus.source) && tell(observer, target, stimulus);
    }

    bool apply(ObserverHandle observer, TargetHandle target, Forget signal) {
        return tell(observer, target, signal);
    }

    // A frame, in one call or in two phases.

    /// `plan`, the query for every ray, and `resolve`. With `jobs`, the query must be thread-safe.
    template <class Query, class Jobs = OneThread>
    Span<const CrowdEvent> update(Query&& query, float dt, Jobs&& jobs = {}) {
        const Span<const RayRequest<Vec>> requests = plan(dt, jobs);
        jobs(requests.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                answer(requests[i].ticket, detail::ask(query, requests[i].ray));
            }
        });
        return resolve(jobs);
    }

    /// Starts a frame, and lists the rays that it wants; the list lasts until the next plan. A `dt`
    /// that is not finite and positive starts none. A frame left unresolved is resolved first.
    template <class Jobs = OneThread>
    [[nodiscard]] Span<const RayRequest<Vec>> plan(float dt, Jobs&& jobs = {}) {
        detail::resolve_frame(state_, jobs);
        state_.requests.clear();
        if (detail::is_time_step(dt)) detail::plan_frame(state_, dt, jobs);
        return state_.requests;
    }

    /// What the last plan returned. A save keeps it.
    [[nodiscard]] Span<const RayRequest<Vec>> last_rays() const noexcept { return state_.requests; }

    /// Takes a bool or a float, in any order, in this frame or a later one. Threads may answer different
    /// tickets at once. False for a ticket that is unknown, already answered, or past the crowd's patience.
    template <class Occlusion>
    bool answer(Ticket ticket, Occlusion occlusion) noexcept {
        return state_.flights.answer(ticket, detail::to_occlusion(occlusion));
    }

    /// Ends the frame with the answers so far. Its events are those of removals and news, then those of
    /// sight and time by observer and target. They last until the next resolve, whatever is removed.
    template <class Jobs = OneThread>
    Span<const CrowdEvent> resolve(Jobs&& jobs = {}) {
        detail::resolve_frame(state_, jobs);
        state_.events.assign(state_.queued.begin(), state_.queued.end());
        state_.queued.clear();
        return state_.events;
    }

    // Questions

    /// With no target, what he knows of stimuli that had no maker.
    [[nodiscard]] Awareness<Vec> awareness(ObserverHandle observer, TargetHandle target = {}) const noexcept {
        const std::uint32_t index = state_.find_pair(observer, target);
        return index == detail::no_index ? Awareness<Vec>{} : state_.current(index).awareness;
    }

    /// From the present positions and the pair's last ray. The verdict is `invalid` for a stale handle.
    [[nodiscard]] Explanation explain(ObserverHandle observer, TargetHandle target) const noexcept {
        if (!state_.contains(observer, target)) return wary::explain(Threat{}, {}, {Verdict::invalid});
        const std::uint32_t index = state_.find_pair(observer, target);
        const detail::Pair<Vec> pair =
            index == detail::no_index ? detail::Pair<Vec>{observer, target} : state_.current(index);
        const Senses& senses = state_.roster.tuning_of(find(observer)->tuning).senses;
        Sighting sighting = detail::glance_at(state_.roster, pair);
        if (sighting.verdict == Verdict::pending && pair.trace.answered) {
            sighting = detail::seen_through(sighting, pair.trace.clarity, senses.vision.min_exposure);
        }
        return wary::explain(pair.awareness, senses.awareness, sighting);
    }

    /// `choose_lead` over all that he knows, for his melee. Pass `Melee::target` as `current`.
    [[nodiscard]] Lead<Vec> lead(ObserverHandle observer, Id current = no_id) const noexcept {
        const Observer<Vec>* found = find(observer);
        if (found == nullptr) return {};
        detail::LeadChooser<Vec> chooser(state_.roster.tuning_of(found->tuning).senses.awareness,
                                         found->eye.position, current);
        state_.pairs.for_each_of(observer.index, [&](std::size_t i) {
            if (is_current(i)) chooser.offer(lead_of(state_.current(i).awareness));
        });
        return chooser.best();
    }

    /// For a HUD: calls `visit(ObserverHandle, const Awareness<Vec>&)` for each observer who has a level or
    /// an alert for this target, in order of handle index. It costs one lookup for every observer.
    template <class Visit>
    void for_each_watcher(TargetHandle target, Visit&& visit) const {
        for (std::size_t i = 0; i < state_.roster.observers.items.size(); ++i) {
            const ObserverHandle observer = state_.roster.observers.handle_at(i);
            const Awareness<Vec> state = awareness(observer, target);
            if (state.alert != Alert::unaware || state.threat.level > 0) visit(observer, state);
        }
    }

    /// It looks again at every pair in view, so it costs a good part of a frame.
    [[nodiscard]] CrowdStats stats() const noexcept {
        CrowdStats result = state_.stats;
        result.pairs = state_.pairs.size();
        result.bytes = state_.bytes();
        for (std::size_t i = 0; i < state_.pairs.size(); ++i) {
            const detail::Pair<Vec>& pair = state_.pairs[i];
            if (pair.verdict == Verdict::pending && is_current(i) &&
                detail::glance_at(state_.roster, pair).verdict == Verdict::pending) {
                result.rays_in_view += detail::ray_count(state_, pair);
            }
        }
        return result;
    }

private:
    friend struct detail::CrowdAccess;

    bool note_departure(bool removed) noexcept {
        state_.has_departures = state_.has_departures || removed;
        return removed;
    }

    [[nodiscard]] bool is_current(std::size_t pair) const noexcept {
        return state_.contains(state_.pairs[pair].observer, state_.pairs[pair].target);
    }

    [[nodiscard]] detail::Pair<Vec>* attend(ObserverHandle observer, TargetHandle target) {
        return state_.contains(observer, target) ? state_.attend(observer, target) : nullptr;
    }

    template <class News>
    bool tell(ObserverHandle observer, TargetHandle target, const News& news) {
        detail::Pair<Vec>* pair = attend(observer, target);
        if (pair != nullptr) state_.tell(*pair, news);
        return pair != nullptr;
    }

    detail::CrowdState<Vec> state_;
};

}  // namespace wary
