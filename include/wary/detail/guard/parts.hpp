#pragma once

// How the parts of a guard are joined.

namespace wary::detail {

/// Leads that have no id are told apart by their places.
template <class Vec>
[[nodiscard]] bool is_following(const Melee<Vec>& melee, const Awareness<Vec>& awareness) noexcept {
    const Memory<Vec>& memory = awareness.memory;
    return awareness.alert != Alert::unaware && memory.target == melee.target &&
           (memory.target != no_id || detail::coincide(memory.position, melee.lead_position));
}

/// An attack under way keeps its target.
template <class Vec>
[[nodiscard]] bool keeps_target(const Melee<Vec>& melee) noexcept {
    return melee.phase == Phase::attack && melee.target != no_id;
}

template <class Vec>
[[nodiscard]] Lead<Vec> lead_for(const Melee<Vec>& melee, Span<const Awareness<Vec>> known,
                                 const AwarenessProfile& profile, const Vec& position) noexcept {
    WARY_DETAIL_CHECK(profile);
    LeadChooser<Vec> chooser(profile, position, melee.target, detail::keeps_target(melee));
    for (const Awareness<Vec>& awareness : known) chooser.offer(wary::lead_of(awareness));
    return chooser.best();
}

}  // namespace wary::detail

namespace wary {

template <>
struct FieldTable<Senses> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.vision, "Senses::vision");
        table.part(t.hearing, "Senses::hearing");
        table.part(t.awareness, "Senses::awareness");
    }
};

template <>
struct FieldTable<GuardProfile> {
    template <class Tuning, class Table>
    static void list(Tuning& t, Table& table) {
        table.part(t.senses, "GuardProfile::senses");
        table.part(t.melee, "GuardProfile::melee");
    }
};

template <class Vec, class Query>
Perception<Vec> perceive(const Awareness<Vec>& awareness, const Senses& senses, const Eye<Vec>& eye,
                         const detail::NotDeduced<Target<Vec>>& target, Query&& query, float dt) {
    const Sighting sighting = awareness.unconscious
                                  ? detail::unmeasured(Verdict::ignored)
                                  : wary::look(eye, senses.vision, target, query, awareness.threat.seen);
    const AwarenessStep<Vec> step =
        wary::advance(awareness, senses.awareness,
                      {sighting, target.position, target.velocity, target.id, target.kind}, dt);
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
    const Lead<Vec> lead = detail::lead_for(melee, known, profile.senses.awareness, situation.position);
    return wary::advance(melee, profile.melee, lead, situation, dt);
}

template <class Vec>
AwarenessStep<Vec> apply(const Awareness<Vec>& awareness, const AwarenessProfile& profile,
                         const Melee<Vec>& melee) noexcept {
    return wary::apply(awareness, profile,
                       detail::is_following(melee, awareness) ? wary::progress_of(melee) : Progress::none);
}

}  // namespace wary
