#pragma once

// How the parts of a guard are joined.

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

}  // namespace wary
