#pragma once

// How noises, damage, reports and scripts change an awareness.

namespace wary::detail {

/// A guard's own news, reported back, looks younger by up to this much if the ally has not been advanced yet.
/// Any echo that gets past it still dies out at `max_relays`.
inline constexpr double echo_seconds = 0.5;

/// How long a target comes first after hurting the guard. It outlasts a stagger, a wait and an equip.
inline constexpr double grudge_seconds = 4;

template <class Vec>
bool is_usable(const Stimulus<Vec>& stimulus) noexcept {
    return detail::all_finite(stimulus.position, stimulus.velocity) && is_finite(stimulus.age) &&
           finite_or_zero(stimulus.strength) > 0 && is_finite(stimulus.teller.level) &&
           is_finite(stimulus.teller.strength);
}

/// A blow or a script's order says where its source is now, so no clue of the same age or older hides it.
template <class Vec>
bool is_direct(const Memory<Vec>& clue) noexcept {
    return clue.sense == Sense::script || (clue.sense == Sense::damage && clue.target != no_id);
}

template <class Vec>
bool outranks(const Memory<Vec>& clue, const Memory<Vec>& memory, const AwarenessProfile& profile) noexcept {
    const double memory_age = wide(to_float(memory.age));
    if (detail::is_direct(clue) && !detail::is_direct(memory) && clue.age <= memory_age) return true;
    if (detail::is_direct(memory) && !detail::is_direct(clue) && memory_age <= clue.age) return false;
    return detail::rank_of(clue, profile) < detail::rank_of(memory, profile);
}

/// Makes the clue the memory if it matters more. A newer one of the same priority restarts the timers, even
/// if it is too weak for that. Returns false when it tells the guard nothing.
template <class Vec>
bool remember(Awareness<Vec>& state, const AwarenessProfile& profile, Memory<Vec> clue) noexcept {
    Memory<Vec>& memory = state.memory;
    if (memory.known && clue.relays > memory.relays && detail::coincide(clue.position, memory.position) &&
        memory.age - clue.age < echo_seconds) {
        return false;
    }
    const double timer = detail::timer_of(memory);
    const bool is_newer = clue.age < wide(to_float(timer));
    bool replaces = !memory.known || detail::outranks(clue, memory, profile);
    if (memory.known && state.alert == Alert::unaware) {
        // The memory is either a glimpse that has come to nothing yet, or the end of an alert that is over.
        const bool is_over = timer >= lesser(wide(profile.investigate_seconds), hunt_seconds(profile));
        replaces = is_over ? is_newer : replaces || memory.sense == Sense::sight;
    }
    if (state.alert == Alert::detected && state.threat.seen) return replaces || is_newer;

    const bool shares_timer =
        memory.known && priority_of(clue.kind, profile) == priority_of(memory.kind, profile);
    if (replaces) {
        if (shares_timer && !is_newer) clue.extra_seconds = greater(clue.age - timer, 0.0);
        memory = clue;
        state.pursuit.walked_seconds = 0;
    } else if (shares_timer && is_newer) {
        memory.extra_seconds = memory.age - clue.age;
    }
    return replaces || (shares_timer && is_newer);
}

template <class Vec>
bool is_search_order(const Stimulus<Vec>& stimulus) noexcept {
    return stimulus.sense == Sense::script && stimulus.teller.alert == Alert::searching;
}

/// A shout must leave some time to search, or two allies could restart each other's search as it ends.
template <class Vec>
bool calls_for_search(const Stimulus<Vec>& stimulus, const AwarenessProfile& profile) noexcept {
    return detail::is_search_order(stimulus) ||
           (stimulus.sense == Sense::report && is_hunting(stimulus.teller.alert) &&
            finite_or_zero(stimulus.age) + echo_seconds < hunt_seconds(profile));
}

/// The level that the stimulus would bring the meter to.
template <class Vec>
double level_after(double level, const Stimulus<Vec>& stimulus, const AwarenessProfile& profile) noexcept {
    Reaction reaction = profile.report;
    if (stimulus.sense == Sense::hearing) reaction = profile.noise;
    if (stimulus.sense == Sense::damage) reaction = profile.damage;
    if (stimulus.sense == Sense::script && !detail::is_search_order(stimulus)) reaction = {1, 1};

    const bool may_detect =
        (stimulus.source != no_id || stimulus.sense == Sense::script) && !detail::is_search_order(stimulus);
    double ceiling = lesser(finite_or_zero(reaction.ceiling), may_detect ? 1 : almost_full);
    if (stimulus.sense == Sense::report) {
        ceiling = lesser(ceiling, finite_or_zero(stimulus.teller.level));
    }
    return lesser(level + finite_or_zero(stimulus.strength) * finite_or_zero(reaction.gain), ceiling);
}

template <class Vec>
void apply_stimulus(Awareness<Vec>& state, AwarenessEvents& events, const AwarenessProfile& profile,
                    const Stimulus<Vec>& stimulus) noexcept {
    if (state.unconscious || !detail::is_usable(stimulus) ||
        detail::is_done_with(state, profile, stimulus.kind))
        return;
    Memory<Vec> clue{true,           stimulus.sense, stimulus.relays, stimulus.position, stimulus.velocity,
                     stimulus.source};
    clue.age = finite_or_zero(stimulus.age);
    clue.kind = stimulus.kind;
    clue.strength = to_float(finite_or_zero(stimulus.strength) * finite_or_zero(stimulus.teller.strength));
    const bool is_report = stimulus.sense == Sense::report;
    if (is_report && clue.age >= finite_or_zero(profile.investigate_seconds) && !is_hunting(state.alert))
        return;

    const bool starts_search = !is_hunting(state.alert) && detail::calls_for_search(stimulus, profile);
    if (!detail::remember(state, profile, clue) && is_report && !starts_search) return;

    if (stimulus.sense == Sense::damage && stimulus.source != no_id) {
        state.provoked_seconds = greater(grudge_seconds - clue.age, state.provoked_seconds);
        state.pursuit.abandoned = state.pursuit.retrying = false;
        state.pursuit.failed_seconds = 0;
    }
    detail::review_failure(state, profile);

    const double level = exact_level(state.threat);
    double raised = detail::level_after(level, stimulus, profile);
    // Unless it detects by itself, news never does a searcher's looking.
    if (raised < 1 && (starts_search || is_hunting(state.alert)))
        raised = lesser(raised, search_level(profile));
    if (raised > level) {
        set_level(state.threat, raised);
        state.threat.unseen_seconds = 0;
    }
    detail::suspect(state, events);
    if (raised == 1) {
        is_evidence(stimulus.kind, profile) ? detail::discover(state, events) : detail::detect(state, events);
    } else if (starts_search) {
        detail::begin_search(state, events, profile);
    }
    events.heard = stimulus.sense == Sense::hearing;
    if (wary::any(events)) events.kind = stimulus.kind;
}

}  // namespace wary::detail

namespace wary {

template <class Vec>
AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                         const Stimulus<Vec>& stimulus) noexcept {
    WARY_DETAIL_CHECK(profile);
    AwarenessStep<Vec> step{awareness, {}};
    detail::apply_stimulus(step.state, step.events, profile, stimulus);
    return step;
}

template <class Vec, class Script, class>
AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& /*profile*/,
                         Script /*signal*/) noexcept {
    AwarenessStep<Vec> step{awareness, {}};
    if (!std::is_same_v<Script, Wake>) detail::forget(step.state, step.events);
    if (std::is_same_v<Script, Forget>) step.state = {};
    step.state.unconscious =
        std::is_same_v<Script, Forget> ? awareness.unconscious : std::is_same_v<Script, KnockOut>;
    return step;
}

template <class Vec>
AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                         Progress progress) noexcept {
    AwarenessStep<Vec> step{awareness, {}};
    detail::note_progress(step.state, profile, progress, 0);
    return step;
}

template <class Vec>
Stimulus<Vec> report_of(const Awareness<Vec>& awareness) noexcept {
    const Memory<Vec>& memory = awareness.memory;
    const bool worth_telling =
        awareness.alert != Alert::unaware && memory.known && memory.relays < max_relays;
    Stimulus<Vec> report{Sense::report, memory.position, memory.target, worth_telling ? 1.f : 0.f,
                         memory.velocity};
    report.age = detail::to_float(memory.age);
    report.relays = static_cast<std::uint8_t>(memory.relays + 1);
    report.kind = memory.kind;
    report.teller = {awareness.alert, awareness.threat.level, memory.strength};
    return report;
}

}  // namespace wary
