#pragma once

// The one order of leads and clues. It decides what a guard remembers, and what the guard acts on.

namespace wary::detail {

inline KindProfile profile_of(Kind kind, const AwarenessProfile& profile) noexcept {
    for (const KindProfile& listed : profile.kinds) {
        if (listed.kind == kind) return listed;
    }
    return {kind};
}

inline double priority_of(Kind kind, const AwarenessProfile& profile) noexcept {
    return profile_of(kind, profile).priority;
}

/// A clue's strength halves every `switch_seconds`. This is the age of a clue of strength 1 that has faded
/// to the same strength, which cannot vanish or overflow as the strength itself would.
inline double faded_age(float age, float strength, const AwarenessProfile& profile) noexcept {
    return wide(age) -
           finite_or_zero(profile.switch_seconds) * log_2(greater(finite_or_zero(strength), 1e-50));
}

/// Lower comes first. Ages are compared as floats, as a report carries them. The last entries break ties.
template <class Vec>
auto rank_of(const Memory<Vec>& clue, const AwarenessProfile& profile) noexcept {
    const Wide place = detail::widen(clue.position);
    const Wide motion = detail::widen(clue.velocity);
    return std::tuple(-priority_of(clue.kind, profile), faded_age(to_float(clue.age), clue.strength, profile),
                      -clue.strength, clue.relays, clue.sense, clue.kind, clue.target, place.x, place.y,
                      place.z, motion.x, motion.y, motion.z);
}

/// What a guard is doing about its leads, as far as that bears on the next choice.
struct Focus {
    Id current = no_id;
    bool is_attacking = false;  ///< The first lead to the current target then beats every rival.
    Id passed_over = no_id;    ///< The target that the guard turned away from, on the way to the current one.
    double strike_range = -1;  ///< A target that is seen within this needs no way to it.
    bool has_route = true;     ///< With nothing to go back to, the guard keeps trying an abandoned lead.
};

/// Keeps the best of the leads offered to it.
template <class Vec>
class LeadChooser {
public:
    LeadChooser(const AwarenessProfile& profile, const Vec& position, const Focus& focus) noexcept
        : profile_(profile), position_(position), focus_(focus) {}

    void offer(const Lead<Vec>& lead) noexcept {
        if (lead.alert == Alert::unaware || is_kept(best_)) return;
        if (lead.abandoned && focus_.has_route && !is_kept(lead) && !is_in_range(lead)) return;
        if (best_.alert == Alert::unaware || is_kept(lead) || rank(lead) < rank(best_)) best_ = lead;
    }

    [[nodiscard]] Lead<Vec> best() const noexcept { return best_; }

private:
    [[nodiscard]] bool is_kept(const Lead<Vec>& lead) const noexcept {
        return focus_.is_attacking && lead.alert != Alert::unaware && lead.target == focus_.current;
    }

    [[nodiscard]] bool is_in_range(const Lead<Vec>& lead) const noexcept {
        return lead.alert == Alert::detected && lead.visible &&
               detail::gap_to(position_, lead.position, lead.radius) <= focus_.strike_range;
    }

    /// The first thing that leads are compared by. Lower comes first.
    [[nodiscard]] double standing(const Lead<Vec>& lead) const noexcept {
        if (lead.unreachable && !is_in_range(lead)) return 4;
        if (lead.provoked) return 0;
        if (lead.target != no_id && lead.target == focus_.passed_over && !is_in_range(lead)) return 3;
        return lead.alert == Alert::detected ? 1 : 2;
    }

    /// The current target has a head start, and wins a tie.
    [[nodiscard]] auto rank(const Lead<Vec>& lead) const noexcept {
        const bool is_current = lead.target == focus_.current;
        const bool is_clue = lead.alert != Alert::detected;
        const double nearer = is_current ? lesser(finite_or_zero(profile_.switch_distance_ratio), 1.0) : 1;
        const double newer = is_current ? finite_or_zero(profile_.switch_seconds) : 0;
        const Wide place = detail::widen(lead.position);
        const double remoteness = is_clue ? faded_age(lead.age, lead.strength, profile_) - newer
                                          : detail::gap_to(position_, lead.position, lead.radius) * nearer;
        return std::tuple(standing(lead), is_clue, -priority_of(lead.kind, profile_), remoteness,
                          is_clue ? -lead.strength : 0, !is_current, lead.target, place.x, place.y, place.z,
                          lead.alert, lead.visible, lead.kind);
    }

    const AwarenessProfile& profile_;
    Vec position_;
    Focus focus_;
    Lead<Vec> best_{};
};

}  // namespace wary::detail

namespace wary {

template <class Vec>
Lead<Vec> lead_of(const Awareness<Vec>& awareness) noexcept {
    const Memory<Vec>& memory = awareness.memory;
    if (awareness.alert == Alert::unaware) return {};
    // A searcher has yet to recognise what it sees, and a faint sight leaves a clue as it is.
    const bool visible = awareness.threat.seen && awareness.alert != Alert::searching &&
                         (awareness.alert == Alert::detected || memory.sense == Sense::sight);
    Lead<Vec> lead{awareness.alert, memory.position, visible, memory.target, memory.velocity};
    lead.age = detail::to_float(memory.age);
    lead.kind = memory.kind;
    lead.strength = memory.strength;
    lead.unreachable = awareness.pursuit.failed;
    lead.abandoned = awareness.pursuit.abandoned;
    lead.provoked = awareness.provoked_seconds > 0;
    lead.sense = memory.sense;
    lead.radius = memory.radius;
    return lead;
}

template <class Vec>
Lead<Vec> choose_lead(detail::NotDeduced<Span<const Awareness<Vec>>> known, const AwarenessProfile& profile,
                      const Vec& position, Id current) noexcept {
    WARY_DETAIL_CHECK(profile);
    detail::LeadChooser<Vec> chooser(profile, position, {current});
    for (const Awareness<Vec>& awareness : known) chooser.offer(wary::lead_of(awareness));
    return chooser.best();
}

}  // namespace wary
