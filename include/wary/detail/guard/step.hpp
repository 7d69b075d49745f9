#pragma once

// How a guard's parts are joined, and how a `Guard` keeps what it knows.

namespace wary::detail {

/// Leads that have no id are told apart by their places.
template <class Vec>
bool is_following(const Melee<Vec>& melee, const Awareness<Vec>& awareness) noexcept {
    const Memory<Vec>& memory = awareness.memory;
    return awareness.alert != Alert::unaware && memory.target == melee.target &&
           (memory.target != no_id || detail::coincide(memory.position, melee.lead_position));
}

/// So that two targets cannot pull for ever, a guard on the way to one turns back to the other only from a
/// search, and only once.
template <class Vec>
Focus focus_of(const Melee<Vec>& melee) noexcept {
    const bool is_on_the_way =
        melee.progress == Progress::on_the_way && (melee.phase == Phase::chase || melee.turned_back);
    return {melee.target, melee.phase == Phase::attack && melee.target != no_id,
            is_on_the_way ? melee.passed_over : no_id, melee.strike_range > 0 ? wide(melee.strike_range) : -1,
            melee.has_route};
}

template <class Vec>
bool is_free(Awareness<Vec> awareness) noexcept {
    awareness.unconscious = false;
    return detail::is_blank(awareness);
}

/// The index in `known`, or `max_known` for a target that is not there.
template <class Vec>
std::size_t find_known(const Guard<Vec>& guard, Id id, std::uint32_t namesake = 0) noexcept {
    std::size_t i = 0;
    for (; i < max_known; ++i) {
        const auto& known = guard.known[i];
        if (known.id == id && known.namesake == namesake && !detail::is_free(known.awareness)) break;
    }
    return i;
}

template <class Vec>
Awareness<Vec> followed_by(const Guard<Vec>& guard) noexcept {
    for (const auto& known : guard.known) {
        if (detail::is_following(guard.melee, known.awareness)) return known.awareness;
    }
    return detail::is_following(guard.melee, guard.of_places) ? guard.of_places : Awareness<Vec>{};
}

/// Guesses which of Y and Z is up, for an eye in 3D that does not say. A guard heads for its goal along the
/// ground, so up is the axis on which it closes less. False for a guard who stands, which shows nothing.
template <class Vec>
bool guess_up(Melee<Vec>& melee, const Eye<Vec>& eye, const Vec& feet, const Vec& goal) noexcept {
    const bool patrols = melee.phase == Phase::patrol;
    const Wide ground = patrols ? detail::direction(eye.facing) : detail::direction(melee.position, feet);
    if (!patrols && (melee.travel != Travel::moving || detail::is_zero(ground))) return false;
    if (lesser(std::fabs(ground.y), std::fabs(ground.z)) > 0.01) return true;  // A slope fits either guess.
    const Wide way = detail::direction(eye.position, goal);
    melee.z_is_up = (std::fabs(ground.y) + 0.008) * (std::fabs(way.z) + 0.01) >
                    (std::fabs(ground.z) + 0.008) * (std::fabs(way.y) + 0.01);
    return true;
}

/// Steps a guard's melee from its eye. `choose(feet)` gives the lead. Feet that are left out are level with
/// the guard's goal, and at most twice the weapon's range below the eye.
template <class Vec, class Choose>
MeleeStep<Vec> act(Melee<Vec> melee, const MeleeProfile& profile, const Eye<Vec>& eye,
                   Situation<Vec> situation, Choose&& choose, float dt) noexcept {
    const bool has_feet = detail::all_finite(situation.position) || !detail::all_finite(eye.position);
    const Vec carried = detail::shifted(eye.position, melee.eye_to_feet);
    const Vec feet = situation.position = has_feet ? situation.position : carried;
    if (detail::all_finite(feet, carried) && !detail::coincide(feet, carried))
        melee.eye_to_feet = detail::narrow<Vec>(detail::offset(eye.position, feet));
    const Lead<Vec> lead = choose(feet);
    const auto& route = situation.route;
    Vec goal = route.empty() ? feet : route[melee.waypoint % route.size()].position;
    if (lead.alert != Alert::unaware) goal = lead.position;
    Wide up = detail::direction(eye.up);
    if (dimensions<Vec> == 3 && detail::is_zero(up) && has_feet) up = detail::direction(feet, eye.position);
    const bool lacks_up = dimensions<Vec> == 3 && detail::is_zero(up);
    const bool keeps_feet = lacks_up && !detail::guess_up(melee, eye, feet, goal);
    if (lacks_up) up = melee.z_is_up ? Wide{0, 0, 1} : Wide{0, 1, 0};
    if (detail::is_zero(situation.up)) situation.up = detail::narrow<Vec>(up);
    // The body stays upright, however far up or down the eye looks.
    if (detail::is_zero(situation.facing))
        situation.facing = detail::narrow<Vec>(level_part(detail::direction(eye.facing), up));
    if (!has_feet && !keeps_feet && is_time_step(dt) && detail::all_finite(goal)) {
        const double height =
            clamp(dot(detail::offset(goal, eye.position), up), 0.0, 2 * finite_or_zero(profile.weapon.range));
        const Vec before = std::exchange(melee.eye_to_feet, detail::narrow<Vec>(up * -height));
        situation.position = detail::shifted(eye.position, melee.eye_to_feet);
        // A goal that rises or falls is no ground covered.
        const Vec change = detail::narrow<Vec>(detail::offset(before, melee.eye_to_feet));
        melee.anchor = detail::shifted(melee.anchor, change);
        melee.position = detail::shifted(melee.position, change);
    }
    return wary::advance(melee, profile, lead, situation, dt);
}

/// The melee's heading starts at the feet. For a lead, the eye must also look up or down.
template <class Vec>
Vec facing_of(const Melee<Vec>& melee, const Eye<Vec>& eye) noexcept {
    if (melee.phase != Phase::patrol) {
        const Vec toward = detail::narrow<Vec>(detail::direction(melee.position, melee.lead_position));
        const bool faces = detail::is_zero(toward) ? melee.engaged : detail::coincide(melee.heading, toward);
        const Wide from_eye = detail::direction(eye.position, melee.lead_position);
        // An eye that looks along its up has no left or right, so it leans forward.
        const double lean = std::fabs(dot(from_eye, detail::direction(eye.up))) < 0.999 ? 0 : 0.1;
        if (faces && !detail::is_zero(from_eye))
            return detail::narrow<Vec>(unit(from_eye + detail::direction(melee.heading) * lean));
    }
    return detail::is_zero(melee.heading) ? detail::narrow<Vec>(detail::direction(eye.facing))
                                          : melee.heading;
}

/// What a guard's melee makes of news. Death and a knock-out put out the senses too.
template <class Vec, class News>
MeleeStep<Vec> tell_melee(const Melee<Vec>& melee, const MeleeProfile& profile,
                          [[maybe_unused]] const News& news, [[maybe_unused]] bool is_unconscious) noexcept {
    if constexpr (std::is_same_v<News, KnockOut>) {
        return wary::apply(melee, profile, Signal::abort);
    } else if constexpr (std::is_same_v<News, Wake>) {
        return is_unconscious ? wary::apply(melee, profile, Signal::resume) : MeleeStep<Vec>{melee};
    } else if constexpr (std::is_same_v<News, Signal>) {
        return is_unconscious && news == Signal::resume ? MeleeStep<Vec>{melee}
                                                        : wary::apply(melee, profile, news);
    } else if constexpr (std::is_same_v<News, Notify>) {
        return wary::apply(melee, profile, news);
    } else {
        return {melee};
    }
}

/// One step of a guard, as it is being made.
template <class Vec>
class GuardStepper {
public:
    GuardStepper(GuardStep<Vec>& step, const GuardProfile& profile) noexcept
        : step_(step), guard_(step.state), senses_(profile.senses) {}

    /// Known targets come first, so that a newcomer is weighed against how they stand now.
    template <class Query>
    void see(const Eye<Vec>& eye, Span<const Target<Vec>> targets, Query& query, float dt) {
        std::array<const Target<Vec>*, max_known> present{};
        for (std::size_t i = 0; i < max_known; ++i) {
            const auto& known = guard_.known[i];
            if (detail::is_free(known.awareness)) continue;
            std::uint32_t namesake = 0;
            for (const Target<Vec>& target : targets) {
                if (target.id == known.id && namesake++ == known.namesake && !is_self(target.id))
                    present[i] = &target;
            }
            if (present[i] == nullptr) {
                keep(i, wary::advance(known.awareness, senses_.awareness, {}, dt));
                continue;
            }
            keep_look(i, wary::perceive(known.awareness, senses_, eye, *present[i], query, dt));
        }
        keep(max_known, wary::advance(guard_.of_places, senses_.awareness, {}, dt));
        if (guard_.of_places.unconscious) return;
        for (const Target<Vec>& target : targets) {
            bool is_known = is_self(target.id);
            for (const Target<Vec>* const other : present) is_known |= other == &target;
            if (is_known) continue;
            const Perception<Vec> seen = wary::perceive(Awareness<Vec>{}, senses_, eye, target, query, dt);
            note_bad_input(seen.sighting);
            if (detail::is_blank(seen.state)) continue;
            std::uint32_t namesake = 0;
            for (const Target<Vec>* other = targets.begin(); other != &target; ++other)
                namesake += std::uint32_t{other->id == target.id};
            const std::size_t i = make_room(target.id, namesake, seen.state, true);
            if (i < max_known) keep_look(i, seen);
        }
    }

    void learn(const Stimulus<Vec>& news) noexcept {
        if (is_self(news.source) || guard_.of_places.unconscious) return;
        std::size_t i = news.source == no_id ? max_known : detail::find_known(guard_, news.source);
        const bool is_new = news.source != no_id && i == max_known;
        const AwarenessStep<Vec> next =
            wary::apply(is_new ? Awareness<Vec>{} : awareness(i), senses_.awareness, news);
        if (is_new && !detail::is_blank(next.state)) i = make_room(news.source, 0, next.state, false);
        if (!is_new || i < max_known) keep(i, next);
    }

    /// Applies the same news to all that the guard knows.
    template <class News>
    void tell_all(const News& news) noexcept {
        for (std::size_t i = 0; i <= max_known; ++i)
            keep(i, wary::apply(awareness(i), senses_.awareness, news));
    }

    [[nodiscard]] Lead<Vec> choose_lead(const Vec& position) noexcept {
        LeadChooser<Vec> chooser(senses_.awareness, position, detail::focus_of(guard_.melee));
        for (std::size_t i = 0; i <= max_known; ++i) chooser.offer(wary::lead_of(awareness(i)));
        return chooser.best();
    }

    [[nodiscard]] bool is_self(Id id) const noexcept { return id != no_id && id == guard_.id; }

private:
    /// Events are merged past this many, which leaves room for one more about each thing that is known.
    static constexpr std::size_t roomy_events = 32 - (max_known + 1) - 2;

    /// The index `max_known` stands for places.
    [[nodiscard]] Awareness<Vec>& awareness(std::size_t i) noexcept {
        return i < max_known ? guard_.known[i].awareness : guard_.of_places;
    }

    void keep(std::size_t i, const AwarenessStep<Vec>& next) noexcept {
        awareness(i) = next.state;
        if (!wary::any(next.events)) return;
        const Id id = i < max_known ? guard_.known[i].id : no_id;
        for (std::size_t n = step_.events.size(); step_.events.size() > roomy_events && n-- > 0;) {
            if (step_.events[n].target_id == id) {
                merge(step_.events[n].events, next.events);
                return;
            }
        }
        step_.events.push_back({id, next.events});
    }

    void keep_look(std::size_t i, const Perception<Vec>& seen) noexcept {
        note_bad_input(seen.sighting);
        in_sight_[i] = seen.sighting.verdict == Verdict::seen;
        keep(i, {seen.state, seen.events});
    }

    void note_bad_input(const Sighting& sighting) noexcept {
        if (sighting.bad_input != BadInput::none) step_.bad_input = sighting.bad_input;
    }

    /// Higher matters more. Evidence that is in sight keeps its place from other evidence, or a guard among
    /// many bodies would discover them over and over.
    [[nodiscard]] std::pair<int, double> importance(const Awareness<Vec>& state, bool in_sight,
                                                    bool is_new) const noexcept {
        if (detail::is_free(state)) return {0, 0};
        if (!is_new && detail::is_following(guard_.melee, state)) return {6, 0};
        const double nearness =
            -detail::distance(guard_.melee.position, state.memory.position) * (is_new ? 1.5 : 1);
        if (state.provoked_seconds > 0) return {5, state.provoked_seconds};
        if (!in_sight && !state.threat.seen)
            return {state.alert == Alert::unaware ? 1 : 3,
                    wary::severity(state.alert) * 1e6 - state.memory.age};
        const bool is_thing =
            state.discovery != Discovery::none || is_evidence(state.memory.kind, senses_.awareness);
        return is_thing ? std::pair(2, is_new ? 0.0 : 1.0) : std::pair(4, nearness);
    }

    /// Returns an empty entry for a newcomer, or `max_known` if all that is known matters more.
    [[nodiscard]] std::size_t make_room(Id id, std::uint32_t namesake, const Awareness<Vec>& newcomer,
                                        bool in_sight) noexcept {
        std::size_t least = max_known;
        std::pair<int, double> lowest = importance(newcomer, in_sight, true);
        for (std::size_t i = 0; i < max_known; ++i) {
            const std::pair<int, double> own = importance(awareness(i), in_sight_[i], false);
            if (own < lowest) least = i, lowest = own;
        }
        if (least == max_known || (lowest.first > 0 && step_.events.size() > roomy_events)) return max_known;
        keep(least, wary::apply(awareness(least), senses_.awareness, Forget{}));
        guard_.known[least] = {id, namesake};
        in_sight_[least] = false;
        return least;
    }

    GuardStep<Vec>& step_;
    Guard<Vec>& guard_;
    const Senses& senses_;
    std::array<bool, max_known> in_sight_{};
};

}  // namespace wary::detail

namespace wary {

template <class Vec, class Query>
Perception<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses, const Eye<Vec>& eye,
                         const detail::NotDeduced<Target<Vec>>& target, Query&& query, float dt) {
    const Sighting sighting = awareness.unconscious
                                  ? detail::unmeasured(Verdict::ignored)
                                  : wary::look(eye, senses.vision, target, query, awareness.threat.seen);
    const AwarenessStep<Vec> step = wary::advance(
        awareness, senses.awareness,
        {sighting, target.position, target.velocity, target.id, target.kind, target.radius}, dt);
    return {step.state, step.events, sighting};
}

template <class Vec, class Query>
AwarenessStep<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses, const Eye<Vec>& eye,
                            const Noise<Vec>& noise, Query&& query) {
    return wary::apply(awareness, senses.awareness,
                       wary::hear(eye.position, senses.hearing, noise, query, eye.id).stimulus);
}

template <class Vec>
MeleeStep<Vec> decide(const Melee<Vec>& melee, const GuardProfile& profile,
                      detail::NotDeduced<Span<const Awareness<Vec>>> known,
                      const detail::NotDeduced<Situation<Vec>>& situation, float dt) noexcept {
    WARY_DETAIL_CHECK(profile.senses.awareness);
    detail::LeadChooser<Vec> chooser(profile.senses.awareness, situation.position, detail::focus_of(melee));
    for (const Awareness<Vec>& awareness : known) chooser.offer(wary::lead_of(awareness));
    return wary::advance(melee, profile.melee, chooser.best(), situation, dt);
}

template <class Vec>
AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                         const Melee<Vec>& melee) noexcept {
    AwarenessStep<Vec> step{awareness, {}};
    detail::note_progress(step.state, profile,
                          detail::is_following(melee, awareness) ? melee.progress : Progress::none,
                          detail::distance(melee.position, melee.lead_position));
    return step;
}

template <class Vec, class Query>
GuardStep<Vec> advance(const Guard<Vec>& guard, const GuardProfile& profile,
                       const detail::NotDeduced<GuardInput<Vec>>& input, Query&& query, float dt) {
    const Eye<Vec>& eye = input.eye;
    GuardStep<Vec> step{guard};
    step.state.id = eye.id;
    detail::GuardStepper<Vec> stepper(step, profile);
    for (const Noise<Vec>& noise : input.noises) {
        if (stepper.is_self(noise.source) || guard.of_places.unconscious) continue;
        stepper.learn(wary::hear(eye.position, profile.senses.hearing, noise, query, eye.id).stimulus);
    }
    if (detail::is_time_step(dt)) stepper.see(eye, input.targets, query, dt);

    const auto choose = [&](const Vec& feet) { return stepper.choose_lead(feet); };
    const MeleeStep<Vec> melee = detail::act(guard.melee, profile.melee, eye, input.situation, choose, dt);
    step.state.melee = melee.state;
    step.commands = melee.commands;
    stepper.tell_all(melee.state);
    step.facing = step.state.facing = detail::facing_of(melee.state, eye);
    return step;
}

template <class Vec, class News>
GuardStep<Vec> apply(const Guard<Vec>& guard, const GuardProfile& profile, const News& news) noexcept {
    const MeleeStep<Vec> melee =
        detail::tell_melee(guard.melee, profile.melee, news, guard.of_places.unconscious);
    GuardStep<Vec> step{guard, {}, melee.commands, guard.facing};
    step.state.melee = melee.state;
    detail::GuardStepper<Vec> stepper(step, profile);
    if constexpr (std::is_same_v<News, Stimulus<Vec>>) {
        stepper.learn(news);
    } else if constexpr (detail::is_one_of<News, KnockOut, Wake, Forget>) {
        stepper.tell_all(news);
    } else {
        static_assert(std::is_same_v<News, Signal> || std::is_same_v<News, Notify>,
                      "wary: a Guard takes a Stimulus, Forget, KnockOut, Wake, Signal or Notify; noises go "
                      "in GuardInput");
    }
    if (melee.state.phase == Phase::dead) stepper.tell_all(KnockOut{});
    return step;
}

template <class Vec>
Awareness<Vec> awareness_of(const Guard<Vec>& guard, Id target) noexcept {
    const std::size_t i = detail::find_known(guard, target);
    Awareness<Vec> awareness = i < max_known ? guard.known[i].awareness : Awareness<Vec>{};
    awareness.unconscious = guard.of_places.unconscious;
    return awareness;
}

template <class Vec>
Lead<Vec> lead_of(const Guard<Vec>& guard) noexcept {
    return wary::lead_of(detail::followed_by(guard));
}

template <class Vec>
Stimulus<Vec> report_of(const Guard<Vec>& guard) noexcept {
    // A guard who has just detected someone has not yet decided to follow them.
    Awareness<Vec> gravest = detail::followed_by(guard);
    for (const auto& known : guard.known) {
        if (wary::severity(known.awareness.alert) > wary::severity(gravest.alert)) gravest = known.awareness;
    }
    return wary::report_of(gravest);
}

template <class Vec, class Query>
Explanation explain(const Guard<Vec>& guard, const GuardProfile& profile, const Eye<Vec>& eye,
                    const detail::NotDeduced<Target<Vec>>& target, Query&& query) {
    const Awareness<Vec> awareness = wary::awareness_of(guard, target.id);
    const Sighting sighting =
        target.id != no_id && target.id == eye.id
            ? detail::unmeasured(Verdict::ignored)
            : wary::look(eye, profile.senses.vision, target, query, awareness.threat.seen);
    return wary::explain(awareness, profile.senses.awareness, sighting);
}

template <class Vec>
Guard<Vec> shift_origin(Guard<Vec> guard, const detail::NotDeduced<Vec>& offset) noexcept {
    for (auto& known : guard.known) known.awareness = wary::shift_origin(known.awareness, offset);
    guard.of_places = wary::shift_origin(guard.of_places, offset);
    guard.melee = wary::shift_origin(guard.melee, offset);
    return guard;
}

}  // namespace wary
