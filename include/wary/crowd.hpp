#pragma once

// A whole level in one value: guards, cameras, other observers and targets, with few rays.

#include <wary/guard.hpp>

namespace wary {

/// Names a member of a `Crowd`. It goes stale when that member is removed, even if its slot is used
/// again. The default handle names nobody.
template <class Tag>
struct Handle {
    std::uint32_t index = ~std::uint32_t{0};
    std::uint32_t generation = 0;

    /// Whether it ever named somebody. `Crowd::find` says whether it still does.
    [[nodiscard]] constexpr explicit operator bool() const noexcept { return generation != 0; }

    [[nodiscard]] friend constexpr bool operator==(Handle a, Handle b) noexcept {
        return a.index == b.index && a.generation == b.generation;
    }
    [[nodiscard]] friend constexpr bool operator!=(Handle a, Handle b) noexcept { return !(a == b); }
};

using ObserverHandle = Handle<struct ObserverKind>;
using TargetHandle = Handle<struct TargetKind>;

/// The most observers, and the most targets, that one crowd holds.
inline constexpr std::size_t max_crowd_members = std::size_t{1} << 20U;

/// A set of up to 32 teams, one bit each.
using Teams = std::uint32_t;
inline constexpr Teams all_teams = ~Teams{0};

/// The caller's own number for one set of tuning. Saves hold it in place of the tuning.
using TuningId = std::uint32_t;

template <class Vec>
struct Observer {
    Eye<Vec> eye{};             ///< A target with the same id is ignored.
    Teams watches = all_teams;  ///< A target that is in none of these teams is ignored.
    TuningId tuning = 0;        ///< With one that the crowd lacks, the observer notices nothing.
    bool enabled = true;        ///< When off, the observer neither sees nor hears, and its meters drain.
};

/// A crowd's pace, and how much it may take on. With `max_age_seconds` and `notice_seconds` at 0, it gives
/// the events of a plain loop over `perceive`, in the same frames.
struct CrowdProfile {
    float tolerance = 0.125f;      ///< Factor. A pair looks again when its meter could have moved this far.
    float max_age_seconds = 0.3f;  ///< Seconds. A step into or out of cover is noticed within this time.
    /// Seconds. A target that enters or leaves a view, or a change of light, team or tuning, is noticed
    /// within this time. A sweeping eye never waits.
    float notice_seconds = 0.1f;
    /// The most rays in a frame, or 0 for no cap. Sight and sound can each count on half.
    std::uint32_t ray_budget = 0;
    std::uint32_t max_pairs = 1U << 18U;  ///< At most 4194304. The most pairs in view or remembered.
    /// Seconds. After this wait for the budget or for an answer, a target counts as unseen until a new ray is
    /// answered, and a sound goes unheard.
    float max_wait_seconds = 1;
    SlotProfile attacks{};
    /// Seconds, above 0. While a target is detected, a guard shouts and a camera raises the alarm this often.
    float shout_seconds = 3;

    /// For hordes: it may be twice as late, and casts little more than half the rays.
    [[nodiscard]] static constexpr CrowdProfile frugal() noexcept { return {0.25f, 0.6f, 0.2f}; }
};

inline constexpr std::uint32_t max_crowd_pairs = 1U << 22U;

/// What happened to one pair. The ids stay good after either member is removed.
struct CrowdEvent {
    ObserverHandle observer{};
    TargetHandle target{};  ///< Nobody, for a stimulus without a maker.
    Id observer_id = no_id;
    Id target_id = no_id;
    AwarenessEvents events{};
    bool called_out = false;  ///< A guard shouted about the target, or a camera raised the alarm.
};

using Ticket = std::uint64_t;

/// A ray to cast. Give its ticket and occlusion to `Crowd::answer`.
template <class Vec>
struct RayRequest {
    Ticket ticket = 0;
    Ray<Vec> ray{};
};

/// Figures of the last frame.
struct CrowdStats {
    std::size_t pairs = 0;         ///< Those in view or remembered.
    std::size_t rays_in_view = 0;  ///< What casting for every pair in view would have cost.
    std::size_t rays = 0;          ///< Handed out, for sight and sound.
    std::size_t deferred = 0;      ///< Pairs and sounds that were due, but did not fit the budget.
    /// There were more than `max_pairs` pairs or sounds, and some were left out; or more than four times
    /// that many neighbours, so observers took turns. Pairs that exist already carry on.
    bool over_limit = false;
    std::size_t bytes = 0;  ///< All the memory that the crowd holds.
};

/// Does all of a crowd's work on the calling thread. A job system takes its place with the same call:
/// it runs `work(begin, end)` over ranges that cover 0..count once, in any order, and then returns.
struct OneThread {
    template <class Work>
    void operator()(std::size_t count, Work&& work) const {
        work(std::size_t{0}, count);
    }
};

}  // namespace wary

#include <wary/detail/crowd/frame.hpp>
#include <wary/detail/crowd/questions.hpp>

namespace wary {

/// Many observers and many targets, with a fraction of the rays. A crowd may be late, and is never unfair: no
/// alert rises by sight, and no blow lands, without a ray cast for that moment.
///
/// It is a plain value: a copy is a snapshot, and one that was moved from is empty. A stale handle is always
/// refused, with false, null, or an empty answer.
template <class Vec>
class Crowd {
public:
    /// `senses` becomes tuning 0.
    explicit Crowd(const Senses& senses = {}, const CrowdProfile& profile = {}) {
        set_senses(0, senses);
        set_profile(profile);
    }

    // Tuning. A change applies from the next update.

    void set_senses(TuningId id, const Senses& senses) {
        WARY_DETAIL_CHECK(senses);
        GuardProfile guard = state_.tunings[id].guard;
        guard.senses = senses;
        set_tuning(id, guard, state_.tunings[id].camera);
    }

    /// For the guards that have this tuning. It sets the senses too.
    void set_guard_profile(TuningId id, const GuardProfile& profile) {
        WARY_DETAIL_CHECK(profile);
        set_tuning(id, profile, state_.tunings[id].camera);
    }

    /// For the cameras that have this tuning.
    void set_camera_profile(TuningId id, const Senses& senses, const CameraProfile& profile = {}) {
        WARY_DETAIL_CHECK(profile);
        set_senses(id, senses);
        set_tuning(id, state_.tunings[id].guard, profile);
    }

    /// Null for an id that has not been set. It lasts until tuning is next set.
    [[nodiscard]] const Senses* senses(TuningId id) const noexcept {
        return state_.tunings.contains(id) ? &state_.tunings[id].guard.senses : nullptr;
    }

    [[nodiscard]] const CrowdProfile& profile() const noexcept { return state_.profile; }

    void set_profile(const CrowdProfile& profile) {
        WARY_DETAIL_CHECK(profile);
        detail::wake_all(state_);
        state_.profile = profile;
    }

    // Members. Adding one returns an invalid handle when the crowd is full.

    ObserverHandle add_observer(const Observer<Vec>& observer) {
        return detail::add_observer(state_, observer);
    }

    /// An observer with a melee, who shares attack slots and search points with the others, and shouts.
    ObserverHandle add_guard(const Observer<Vec>& guard) {
        return detail::add_observer(state_, guard, detail::GuardRecord<Vec>{});
    }

    /// A deaf observer that sweeps, tracks and raises the alarm. Give the eye of its mount. The crowd then
    /// turns that eye, and a facing that you write to it turns the mount.
    ObserverHandle add_camera(const Observer<Vec>& mount) {
        return detail::add_observer(state_, mount, {}, detail::CameraRecord<Vec>{});
    }

    TargetHandle add_target(const Target<Vec>& target, Teams teams = 1) {
        return state_.targets.add({teams, target});
    }

    /// The observer forgets its targets first, with the normal events.
    bool remove(ObserverHandle observer) {
        if (!state_.observers.contains(observer)) return false;
        detail::forget_pairs(state_, observer.index, [](TargetHandle /*target*/) { return true; });
        state_.guards.set(observer.index, std::nullopt);
        state_.cameras.set(observer.index, std::nullopt);
        state_.observers.remove(observer);
        return true;
    }

    /// Whoever knew of the target forgets it, with the normal events.
    bool remove(TargetHandle target) {
        if (!state_.targets.contains(target)) return false;
        state_.has_removed_targets = true;
        state_.targets.remove(target);
        return true;
    }

    /// Write each frame's position, light and so on through this. It lasts until the member is removed.
    [[nodiscard]] Observer<Vec>* find(ObserverHandle observer) noexcept {
        return state_.observers.find(observer);
    }

    [[nodiscard]] const Observer<Vec>* find(ObserverHandle observer) const noexcept {
        return state_.observers.find(observer);
    }

    [[nodiscard]] Target<Vec>* find(TargetHandle target) noexcept {
        return state_.targets.contains(target) ? &state_.targets[target.index].target : nullptr;
    }

    [[nodiscard]] const Target<Vec>* find(TargetHandle target) const noexcept {
        return state_.targets.contains(target) ? &state_.targets[target.index].target : nullptr;
    }

    /// The first member with this id, or nobody. It is a search through them all.
    [[nodiscard]] ObserverHandle find_observer(Id id) const noexcept {
        return state_.observers.find_if(
            [id](const Observer<Vec>& who) { return who.eye.id == id && id != no_id; });
    }
    [[nodiscard]] TargetHandle find_target(Id id) const noexcept { return detail::find_target(state_, id); }

    bool set_teams(TargetHandle target, Teams teams) noexcept {
        if (!state_.targets.contains(target)) return false;
        state_.targets[target.index].teams = teams;
        return true;
    }

    /// For this observer alone, multiplies the target's `disguise` by `sight`, and the loudness of its noises
    /// by `sound`; 1 undoes either. Also false at `max_pairs`, or unless both are finite and at least 0.
    bool set_disguise(ObserverHandle observer, TargetHandle target, float sight, float sound = 1) {
        const bool are_finite = detail::is_finite(sight) && detail::is_finite(sound);
        if (!target || !are_finite || sight < 0 || sound < 0) return false;
        detail::Pair<Vec>* pair = detail::wake_pair(state_, observer, target);
        if (pair == nullptr) return false;
        pair->disguise = sight;
        pair->sound_disguise = sound;
        return true;
    }

    /// For when the world's origin moves: adds `offset` to every position, the members' too. It causes no
    /// event and no ray. An offset that is not finite changes nothing.
    void shift_origin(const Vec& offset) noexcept { detail::shift_crowd(state_, offset); }

    // Guards. Each of these is false for an observer that is not a guard, and each value is saved.

    /// The guard walks a copy of it in a loop.
    bool set_route(ObserverHandle guard, Span<const Waypoint<Vec>> route) {
        return change(guard, [&](auto& record) { record.route.assign(route.begin(), route.end()); });
    }

    /// Reachable places to try in a search. Those who search for one target with the same list share it out.
    bool set_search_points(ObserverHandle guard, Span<const Vec> points) {
        return change(guard,
                      [&](auto& record) { record.search_points.assign(points.begin(), points.end()); });
    }

    /// The feet then move with the eye. Until they are set, they are worked out as for `GuardInput`. Also
    /// false if they are not finite.
    bool set_feet(ObserverHandle guard, const Vec& feet) {
        return detail::all_finite(feet) && change(guard, [&](auto& record) { record.new_feet = feet; });
    }

    /// See `Situation`.
    bool set_can_strike(ObserverHandle guard, bool can) {
        return change(guard, [can](auto& record) { record.can_strike = can; });
    }
    bool set_can_move(ObserverHandle guard, bool can) {
        return change(guard, [can](auto& record) { record.can_move = can; });
    }

    /// Their commands come with the next update. `Signal::death` puts out the senses too.
    bool apply(ObserverHandle guard, Signal signal) { return detail::tell_observer(state_, guard, signal); }
    bool apply(ObserverHandle guard, Notify notify) { return detail::tell_observer(state_, guard, notify); }

    /// What the last update told the guard to do, in order. It lasts as the events do. After a load, the next
    /// update gives the standing orders too.
    [[nodiscard]] Span<const Command<Vec>> commands(ObserverHandle guard) const noexcept {
        const detail::GuardRecord<Vec>* record = state_.find_guard(guard);
        if (record == nullptr) return {};
        return {state_.commands.items.data() + record->first_command, record->command_count};
    }

    [[nodiscard]] Melee<Vec> melee(ObserverHandle guard) const noexcept {
        const detail::GuardRecord<Vec>* record = state_.find_guard(guard);
        return record != nullptr ? record->melee : Melee<Vec>{};
    }

    /// The way that a guard should look now, at length 1. Any other observer keeps the way that it looks.
    [[nodiscard]] Vec facing(ObserverHandle observer) const noexcept {
        const detail::GuardRecord<Vec>* guard = state_.find_guard(observer);
        if (guard != nullptr && !detail::is_zero(guard->facing)) return guard->facing;
        if (!state_.observers.contains(observer)) return detail::zero<Vec>();
        return detail::narrow<Vec>(detail::direction(state_.observers[observer.index].eye.facing));
    }

    [[nodiscard]] Camera camera(ObserverHandle observer) const noexcept {
        const auto* record = find(observer) != nullptr ? state_.cameras.find(observer.index) : nullptr;
        return record != nullptr ? record->camera : Camera{};
    }

    // News. Its events come with the next update. Name its source by handle, by id (which is a search), or
    // by neither for a stone or a trap. It is refused if the two disagree, or name no target in the crowd.
    // News of a target takes that target's kind, unless it has one of its own.

    /// Heard in the next update by those who watch its maker, or by all if it has none. Also false if it is
    /// not finite, or `max_pairs` noises are waiting.
    bool make_noise(Noise<Vec> noise, TargetHandle maker = {}) {
        return detail::identify(state_, maker, noise.source, noise.kind) &&
               detail::add_noise(state_, {noise, maker});
    }

    /// An observer's own noise, such as a shot, which it does not hear. If it is also a target, those who
    /// watch that target hear it as the target's. To all others it is a place of interest.
    bool make_noise(Noise<Vec> noise, ObserverHandle maker) {
        return detail::add_own_noise(state_, noise, maker);
    }

    /// Damage, a report or a script's order, at once. Also false at `max_pairs`, or while unconscious.
    bool apply(ObserverHandle observer, TargetHandle target, Stimulus<Vec> stimulus) {
        return detail::identify(state_, target, stimulus.source, stimulus.kind) &&
               detail::tell(state_, observer, target, stimulus);
    }

    bool apply(ObserverHandle observer, TargetHandle target, Forget signal) {
        return detail::tell(state_, observer, target, signal);
    }

    /// Reports the guard's progress toward this lead, for a game with its own movement. `Progress::finished`
    /// on a detected target is a fight.
    bool apply(ObserverHandle observer, TargetHandle target, Progress progress) {
        return detail::tell(state_, observer, target, progress);
    }

    /// Reports the progress of a melee of your own toward its lead. Call it after each of the melee's steps.
    /// A pair in a fight then looks in every frame, so that no blow lands through a wall.
    bool apply(ObserverHandle observer, const Melee<Vec>& melee) {
        return detail::tell_progress(state_, observer, melee);
    }

    /// The observer forgets its targets at once, with the normal events, and notices nothing until `Wake`. A
    /// guard stops and frees its attack slot, and a camera stands still.
    bool apply(ObserverHandle observer, KnockOut signal) {
        return detail::tell_observer(state_, observer, signal);
    }
    bool apply(ObserverHandle observer, Wake signal) {
        return detail::tell_observer(state_, observer, signal);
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
        return plan_with(dt, std::ref(jobs));
    }

    /// What the last plan returned. A save keeps it.
    [[nodiscard]] Span<const RayRequest<Vec>> last_rays() const noexcept { return state_.requests.items; }

    /// Takes a bool, a float or a `RayAnswer`, in any order, in this frame or a later one. Threads may answer
    /// different tickets at once. False for a ticket that is unknown, already answered, or older than
    /// `max_wait_seconds`.
    template <class Occlusion>
    bool answer(Ticket ticket, Occlusion occlusion) noexcept {
        detail::PendingRay* ray = state_.find_ray(ticket);
        if (ray == nullptr || ray->is_answered || ray->is_refused) return false;
        ray->answer = detail::to_answer(occlusion);
        ray->is_answered = true;
        return true;
    }

    /// Ends the frame with the answers so far. Its events are those of removals and news, then those of
    /// sight and time by observer and target. They last until the next resolve, even through a load.
    template <class Jobs = OneThread>
    Span<const CrowdEvent> resolve(Jobs&& jobs = {}) {
        return resolve_with(std::ref(jobs));
    }

    // Questions. Each is answered for now, however long ago the pair last looked.

    /// With no target, it is about stimuli that had no maker. The memory holds only a position that a
    /// clear ray has found, so a report of it gives nothing away.
    [[nodiscard]] Awareness<Vec> awareness(ObserverHandle observer, TargetHandle target = {}) const noexcept {
        return detail::awareness_of(state_, observer, target);
    }

    /// From the present positions and the pair's last rays, whose age it gives. The verdict is `invalid` for
    /// a stale handle.
    [[nodiscard]] Explanation explain(ObserverHandle observer, TargetHandle target) const noexcept {
        return detail::explain_pair(state_, observer, target);
    }

    /// `choose_lead` over all that the observer knows. Pass the last target as `current`. A seen target is at
    /// its live position. Distances are from the eye, unless you give the observer's `feet`.
    [[nodiscard]] Lead<Vec> lead(ObserverHandle observer, Id current = no_id,
                                 const std::optional<Vec>& feet = {}) const noexcept {
        return detail::best_lead<Vec>(state_, observer, {current}, nullptr, feet);
    }

    /// The lead for the melee's next step, as `decide` chooses it: an attack under way keeps its target.
    [[nodiscard]] Lead<Vec> lead(ObserverHandle observer, const Melee<Vec>& melee,
                                 const std::optional<Vec>& feet = {}) const noexcept {
        return detail::best_lead(state_, observer, detail::focus_of(melee), &melee, feet);
    }

    /// Calls `visit(TargetHandle, const Awareness<Vec>&)` for each known target, in order of handle index.
    /// Stimuli that had no maker come last, with nobody's handle.
    template <class Visit>
    void for_each_known(ObserverHandle observer, Visit&& visit) const {
        detail::for_each_known(state_, observer, visit);
    }

    /// For a HUD: calls `visit(ObserverHandle, const Awareness<Vec>&)` for each observer who has a level or
    /// an alert for this target, in order of handle index. It costs one lookup for every observer.
    template <class Visit>
    void for_each_watcher(TargetHandle target, Visit&& visit) const {
        for (std::uint32_t i = 0; i < state_.observers.slot_count(); ++i) {
            const ObserverHandle observer = state_.observers.handle_at(i);
            const Awareness<Vec> state = awareness(observer, target);
            if (state.alert != Alert::unaware || state.threat.level > 0) visit(observer, state);
        }
    }

    /// It goes through all the pairs.
    [[nodiscard]] CrowdStats stats() const noexcept { return detail::stats_of(state_); }

private:
    friend struct detail::CrowdAccess;

    void set_tuning(TuningId id, const GuardProfile& guard, const CameraProfile& camera) {
        const detail::Tuning tuning = detail::make_tuning<Vec>(id, guard, camera);
        detail::wake_all(state_);
        state_.tunings.set(tuning);
        detail::renew_glances(state_);
    }

    template <class Change>
    bool change(ObserverHandle guard, Change&& change_record) {
        detail::GuardRecord<Vec>* record = state_.find_guard(guard);
        if (record != nullptr) change_record(*record);
        return record != nullptr;
    }

    Span<const RayRequest<Vec>> plan_with(float dt, const detail::AnyJobs& jobs);
    Span<const CrowdEvent> resolve_with(const detail::AnyJobs& jobs);

    detail::EmptiedByMove<detail::CrowdState<Vec>> state_;
};

// These two hold a whole frame. They stand outside the class, and take any job system as one type, so that
// `extern template class wary::Crowd<Vec>;` keeps them out of a source file.

template <class Vec>
Span<const RayRequest<Vec>> Crowd<Vec>::plan_with(float dt, const detail::AnyJobs& jobs) {
    detail::resolve_frame<Vec>(state_, jobs);
    state_.requests.clear();
    if (detail::is_time_step(dt)) detail::plan_frame<Vec>(state_, dt, jobs);
    return state_.requests.items;
}

template <class Vec>
Span<const CrowdEvent> Crowd<Vec>::resolve_with(const detail::AnyJobs& jobs) {
    detail::resolve_frame<Vec>(state_, jobs);
    state_.events.clear();
    state_.events.items.assign(state_.queued.begin(), state_.queued.end());
    state_.queued.clear();
    detail::deliver_commands<Vec>(state_);
    return state_.events.items;
}

}  // namespace wary
