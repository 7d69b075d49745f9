#pragma once

// All that a crowd holds. Its times are readings of `CrowdState::clock`.

#include <wary/detail/crowd/tunings.hpp>

namespace wary::detail {

inline constexpr double never_due = far_away;

/// Seconds. The clock is wound back when it gets this far.
inline constexpr double latest_clock = 1024;

template <class Vec>
struct TargetRecord {
    Teams teams = 0;
    Target<Vec> target{};
    double light_sum = 0;  ///< Brightness times seconds, from which a look finds the mean since the last.
};

/// What a crowd keeps of an observer, beside the fields that the caller writes.
struct Watch {
    double turn_at = 0;
    double turn_before = 0;    ///< Only read in the frame of a turn.
    TuningId tuning = 0;       ///< The one in force. It follows `Observer::tuning` by the next turn.
    bool unconscious = false;  ///< This holds for all the observer's pairs.
};

/// What a guard has beyond an observer.
template <class Vec>
struct GuardRecord {
    Melee<Vec> melee{};
    SlotClaim claim{};
    TargetHandle foe{};  ///< The target of the melee's lead, if it has one.
    Vec facing = detail::zero<Vec>();
    std::optional<Vec> new_feet{};  ///< Given since the last step.
    bool has_feet = false;          ///< Feet were given once, so `melee.eye_to_feet` is no guess.
    bool can_strike = true;
    bool can_move = true;
    double quiet_seconds = 0;  ///< Left before the next shout.
    std::vector<Waypoint<Vec>> route{};
    std::vector<Vec> search_points{};
    std::vector<Command<Vec>> queued{};  ///< For the next resolve to deliver.

    // No save holds these.
    bool owes_standing_orders = false;
    std::size_t first_command = 0;  ///< In `CrowdState::commands`.
    std::size_t command_count = 0;
    std::size_t searcher = 0;  ///< The guard's place among the `searchers` who share its points.
    std::size_t searchers = 1;
};

/// What a camera has beyond an observer.
template <class Vec>
struct CameraRecord {
    Camera camera{};
    Vec mount_facing = detail::zero<Vec>();
    Vec facing = detail::zero<Vec>();  ///< What the crowd last wrote. Any other is the caller's.
    TargetHandle foe{};
    double quiet_seconds = 0;  ///< Left before the next alarm.
};

/// Records for some observers, by slot. It is empty until there is one.
template <class Record>
struct Roles {
    std::vector<std::optional<Record>> held;

    [[nodiscard]] const Record* find(std::size_t i) const noexcept {
        const std::optional<Record>* slot = i < held.size() ? &held[i] : nullptr;
        return slot != nullptr && slot->has_value() ? &**slot : nullptr;
    }
    [[nodiscard]] Record* find(std::size_t i) noexcept {
        return const_cast<Record*>(std::as_const(*this).find(i));
    }

    [[nodiscard]] std::optional<Record> copy_of(std::size_t i) const {
        return i < held.size() ? held[i] : std::nullopt;
    }

    void set(std::size_t i, const std::optional<Record>& record) {
        if (record && i >= held.size()) held.resize(i + 1);
        if (i < held.size()) held[i] = record;
    }

    /// Calls `visit(slot, record)` for each, in order.
    template <class Visit>
    void for_each(Visit&& visit) {
        for (std::uint32_t i = 0; i < held.size(); ++i) {
            if (Record* record = find(i)) visit(i, *record);
        }
    }
};

/// One observer and one target that is in view or remembered.
template <class Vec>
struct Pair {
    TargetHandle target{};  ///< Nobody, for stimuli that had no maker.
    Id target_id = no_id;
    float disguise = 1;
    float sound_disguise = 1;
    bool is_followed = false;  ///< The observer's melee is on this lead.
    bool was_hostile = false;  ///< At a guard's last step, the guard watched one of the target's teams.
    bool is_looking = false;   ///< A look has started, and not ended.

    // What the last look found.
    bool in_view = false;    ///< Only a wall could have hidden the target.
    bool was_clear = false;  ///< One of the look's own rays got through to a point in view.
    PointMask points = 0;    ///< Those of the body that have an occlusion below.
    PointMask wanted = 0;    ///< Those that the next look must cast at. With none, it may probe.
    std::uint8_t next_probe = 0;
    Kind kind = 0;
    float brightness = 0;
    double rate = 0;  ///< Levels a second, or 0 for a target that was not seen.
    double looked_at = 0;
    double light_sum = 0;  ///< The target's, at that time.
    std::array<float, max_body_points> occlusions{};

    double stepped_at = 0;  ///< The time of `awareness`.
    Awareness<Vec> awareness{};

    [[nodiscard]] bool is_fight() const noexcept { return is_followed && awareness.alert == Alert::detected; }

    [[nodiscard]] bool knows_nothing() const noexcept {
        return detail::is_blank(awareness) && disguise == 1 && sound_disguise == 1;
    }

    /// Steps the awareness on to `time`, as the last look found things. With no ray, no alert rises.
    WARY_DETAIL_OUT_OF_LINE AwarenessEvents coast(const AwarenessProfile& rules, double time) noexcept {
        AwarenessEvents events;
        if (time <= stepped_at) return events;
        const MeterInput input{rate > 0 ? Verdict::seen : Verdict::blocked, false, rate};
        const auto sight = [&] {
            return detail::memory_of_sight(detail::zero<Vec>(), detail::zero<Vec>(), target_id, 0, kind);
        };
        detail::step_awareness(awareness, events, rules, input, sight,
                               time - std::exchange(stepped_at, time));
        return events;
    }
};

/// All that a turn needs of a pair's last look.
struct View {
    bool holds_target = false;
    bool is_faint = false;    ///< A small change of light or distance could hide the target.
    float near_distance = 0;  ///< A target that comes nearer than this gets a look at once.
    float brightness = 0;
};

/// A pair in its observer's list.
struct Entry {
    std::uint32_t target = 0;  ///< The index of its handle, so that the pair with no target comes last.
    std::uint32_t pair = 0;
    double due = 0;  ///< The next look is in the first frame that ends at this time or later.
    View view{};
};

/// A look from its plan to its last answer. It keeps both members as they were, so they may move meanwhile.
template <class Vec>
struct Look {
    ObserverHandle observer{};
    TargetHandle target{};
    PointMask cast = 0;  ///< The points that get a ray, with tickets from `first_ticket` on.
    bool is_probe = false;
    bool is_deferred = false;  ///< The budget had no ray for it.
    bool is_watched = false;
    bool was_seen = false;
    float disguise = 1;
    TuningId tuning = 0;
    Ticket first_ticket = 0;
    double planned_at = 0;  ///< The start of its frame.
    double time = 0;        ///< The end of its frame, which is the moment that it is a look at.
    double changed_at = 0;  ///< The best guess of when a change that it finds came about.
    double due = 0;         ///< When it was due, and once it has ended, when the next is.
    double light_sum = 0;
    Eye<Vec> eye{};
    Target<Vec> body{};

    // These follow from the fields above, so no save holds them.
    std::uint32_t pair = 0;
    float brightness = 0;
    Glance glanced{};

    // What a job leaves for the part of a resolve that must run in order.
    bool has_ended = false;
    bool leaves_nothing = false;
    std::array<AwarenessEvents, 2> events{};  ///< Before the change and after it.

    Look() = default;
    Look(const Eye<Vec>& its_eye, const Target<Vec>& its_body) noexcept : eye(its_eye), body(its_body) {}

    [[nodiscard]] bool is_in_view() const noexcept { return glanced.sighting.verdict == Verdict::pending; }
};

template <class Vec>
struct MadeNoise {
    Noise<Vec> noise{};
    TargetHandle maker{};
    ObserverHandle ally{};  ///< The observer that made it, if one did.
    bool is_shout = false;  ///< It tells what `ally` knows of `maker`.
};

/// A noise on its way to one ear.
template <class Vec>
struct PendingSound {
    ObserverHandle observer{};
    TargetHandle maker{};
    Noise<Vec> noise{};
    Vec ear = detail::zero<Vec>();
    double made_at = 0;
    Ticket ticket = 0;        ///< 0 while it waits for the budget.
    ObserverHandle teller{};  ///< For a shout about `maker`, the guard who shouted.
};

/// A ray that has been handed out.
struct PendingRay {
    Ticket ticket = 0;
    RayAnswer answer{};
    bool is_answered = false;
    bool is_refused = false;  ///< From before a load, another ray with the same ticket may still be out.
    bool is_closed = false;   ///< Its look or sound has ended, so it is about to be erased.
};

template <class Vec>
struct CrowdState {
    CrowdProfile profile;
    Tunings tunings;

    // What a save holds.
    Members<Observer<Vec>, ObserverHandle> observers;
    Members<TargetRecord<Vec>, TargetHandle> targets;
    std::vector<Watch> watches;  ///< One for each observer's slot.
    Roles<GuardRecord<Vec>> guards;
    Roles<CameraRecord<Vec>> cameras;
    Lists<Entry> entries;
    Pool<Pair<Vec>> pairs;
    std::vector<Look<Vec>> looks;
    std::vector<MadeNoise<Vec>> noises;  ///< Since the last plan.
    std::vector<PendingSound<Vec>> sounds;
    std::vector<PendingRay> rays;  ///< In order of ticket.
    LentList<RayRequest<Vec>> requests;
    std::vector<CrowdEvent> queued;  ///< For the next resolve to deliver.
    /// Seconds, up to the last resolve. It adds only floats, and is wound back while its sums are exact.
    double clock = 0;
    float planned_dt = 0;  ///< 0 unless a plan awaits its resolve.
    double next_turn = 0;  ///< The slot whose turn is next, with a fraction.
    Ticket next_ticket = 1;
    std::uint32_t frame = 0;
    std::uint32_t first_listener = 0;  ///< The first that the limit on sounds last left out.

    std::vector<double> dues;          ///< For each observer's slot, a time before which no look is due.
    bool has_removed_targets = false;  ///< Their pairs are still there.
    bool was_loaded = false;           ///< So nobody may be left to answer the rays that are out.

    // Of the last frame.
    LentList<CrowdEvent> events;
    LentList<Command<Vec>> commands;
    std::vector<MadeNoise<Vec>> last_noises;
    std::vector<SlotClaim> claims;
    std::vector<Vec> search_points;  ///< One searcher's share.
    CrowdStats stats;
    Grid<Vec> grid;
    std::vector<std::uint32_t> batch;  ///< The observers that the present part of the frame works on.
    std::vector<std::uint8_t> flags;   ///< One for each of those.
    std::vector<std::uint64_t> order;  ///< For whatever needs sorting.

    [[nodiscard]] double frame_end() const noexcept { return clock + wide(planned_dt); }
    [[nodiscard]] std::size_t max_pairs() const noexcept {
        return lesser(profile.max_pairs, max_crowd_pairs);
    }
    [[nodiscard]] const Tuning& tuning_of(std::size_t observer) const noexcept {
        return tunings[watches[observer].tuning];
    }
    [[nodiscard]] const AwarenessProfile& rules_of(std::size_t observer) const noexcept {
        return tuning_of(observer).guard.senses.awareness;
    }

    [[nodiscard]] bool is_awake(std::size_t observer) const noexcept {
        return observers[observer].enabled && !watches[observer].unconscious;
    }

    [[nodiscard]] bool is_watching(std::size_t observer, std::size_t target) const noexcept {
        const Id id = observers[observer].eye.id;
        const bool is_itself = id != no_id && id == targets[target].target.id;
        return is_awake(observer) && (observers[observer].watches & targets[target].teams) != 0 && !is_itself;
    }

    /// Null for a stale handle, or one that is not a guard's.
    [[nodiscard]] GuardRecord<Vec>* find_guard(ObserverHandle guard) noexcept {
        return observers.contains(guard) ? guards.find(guard.index) : nullptr;
    }
    [[nodiscard]] const GuardRecord<Vec>* find_guard(ObserverHandle guard) const noexcept {
        return observers.contains(guard) ? guards.find(guard.index) : nullptr;
    }

    /// A pair's target may be nobody, but neither member may be stale.
    [[nodiscard]] bool contains(ObserverHandle observer, TargetHandle target) const noexcept {
        return observers.contains(observer) && (target == TargetHandle{} || targets.contains(target));
    }

    /// Null when there is none, or either member is stale.
    [[nodiscard]] const Entry* find_entry(ObserverHandle observer, TargetHandle target) const noexcept {
        const Entry* entry =
            contains(observer, target) ? entries.find(observer.index, target.index) : nullptr;
        return entry != nullptr && pairs[entry->pair].target == target ? entry : nullptr;
    }

    /// Null for a ticket that is not out.
    [[nodiscard]] PendingRay* find_ray(Ticket ticket) noexcept {
        PendingRay* const end = rays.data() + rays.size();
        // With no gap in the tickets after it, a ray's place follows from its own.
        PendingRay* ray = end - lesser<Ticket>(next_ticket - ticket, rays.size());
        if (ray != end && ray->ticket != ticket) {
            ray =
                std::partition_point(ray, end, [ticket](PendingRay other) { return other.ticket < ticket; });
        }
        return ray != end && ray->ticket == ticket ? ray : nullptr;
    }

    /// Returns its ticket.
    Ticket hand_out(const Ray<Vec>& ray) {
        RayRequest<Vec>& request = requests.items.emplace_back();
        request.ticket = rays.emplace_back().ticket = next_ticket;
        request.ray = ray;
        return next_ticket++;
    }

    void fit_to_observers() {
        watches.resize(observers.slot_count());
        dues.resize(observers.slot_count(), -never_due);
        entries.resize(observers.slot_count());
    }

    /// The pair has a look in the next plan.
    void make_due(std::size_t observer, Entry& entry) noexcept {
        entry.due = lesser(entry.due, clock);
        dues[observer] = lesser(dues[observer], clock);
    }

    void queue(ObserverHandle observer, const Pair<Vec>& pair, const AwarenessEvents& happened) {
        if (!wary::any(happened)) return;
        queued.push_back({observer, pair.target, observers[observer.index].eye.id, pair.target_id, happened});
    }

    [[nodiscard]] std::size_t bytes() const noexcept {
        std::size_t roles =
            detail::heap_bytes(guards.held, cameras.held, commands.items, claims, search_points);
        for (const auto& guard : guards.held) {
            if (guard) roles += detail::heap_bytes(guard->route, guard->search_points, guard->queued);
        }
        return sizeof(*this) + roles + observers.bytes() + targets.bytes() + entries.bytes() + pairs.bytes() +
               grid.bytes() +
               detail::heap_bytes(tunings.all, watches, looks, noises, last_noises, sounds, rays,
                                  requests.items, queued, dues, events.items, batch, flags, order);
    }
};

/// How saves and drawing reach the state.
struct CrowdAccess {
    template <class AnyCrowd>
    [[nodiscard]] static auto& state_of(AnyCrowd& crowd) noexcept {
        return crowd.state_;
    }
};

template <class State>
struct EmptiedByMove : State {
    EmptiedByMove() = default;
    EmptiedByMove(const EmptiedByMove&) = default;
    EmptiedByMove(EmptiedByMove&& other) noexcept : State(std::exchange<State>(other, {})) {}
    EmptiedByMove& operator=(const EmptiedByMove&) = default;
    EmptiedByMove& operator=(EmptiedByMove&& other) noexcept {
        State::operator=(std::exchange<State>(other, {}));
        return *this;
    }
    ~EmptiedByMove() = default;
};

// With these, a frame is compiled once for all job systems. They hold only references, so never allocate.
using AnyWork = std::function<void(std::size_t begin, std::size_t end)>;
using AnyJobs = std::function<void(std::size_t count, AnyWork work)>;

/// Runs `work(i)` for each `i` below `count`. Each may change only its own observer's or look's state, so
/// that any split into jobs gives the same result.
template <class Work>
void run_jobs(const AnyJobs& jobs, std::size_t count, const Work& work) {
    const auto work_on = [&work](std::size_t begin, std::size_t end) WARY_DETAIL_INLINE_ALL {
        for (std::size_t i = begin; i < end; ++i) work(i);
    };
    if (count != 0) jobs(count, std::cref(work_on));
}

}  // namespace wary::detail
