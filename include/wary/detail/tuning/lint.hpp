#pragma once

// What is valid in each tuning struct, but surely unmeant.

namespace wary::detail {

/// Adds a warning about a field of one struct.
struct Warn {
    std::vector<Problem>& warnings;
    const FieldPath* parent = nullptr;

    void operator()(bool applies, const char* field, const char* text) const {
        if (applies) warnings.push_back(problem_at({parent, field}, text));
    }
};

template <class Tuning>
void lint_own(const Tuning& /*tuning*/, Warn /*warn*/) {}

inline void lint_own(const Cone& cone, Warn warn) {
    warn(cone.range == 0, "Cone::range", "is 0, so this cone sees nothing");
}

inline void lint_own(const Vision& vision, Warn warn) {
    bool any_on = false;
    for (const Zone& zone : vision.zones) any_on = any_on || zone.sensitivity > 0;
    warn(!any_on, "Vision::zones", "has no zone that is on, so the observer sees nothing");
    warn(vision.min_exposure >= 1, "Vision::min_exposure",
         "is 1 or more, so a target in full light is missed");
}

inline void lint_own(const Curve& curve, Warn warn) {
    bool falls = false;
    for (std::size_t i = 1; i < curve.table.size(); ++i) falls = falls || curve.table[i] < curve.table[i - 1];
    warn(curve.easing == Easing::table && falls, "Curve::table",
         "falls somewhere, so a nearer target can take longer");
}

inline void lint_own(const ThreatProfile& profile, Warn warn) {
    const double eased = profile.blend == Blend::rates ? ease(profile.curve, 0.5) : 0;
    const double close_seconds = greater(wide(profile.close_seconds), at_once_seconds);
    warn(eased > 0.1 && eased * wide(profile.far_seconds) > 20 * close_seconds, "ThreatProfile::blend",
         "is rates, so this curve detects at half range over 20 times as fast as at the edge: try "
         "Blend::times");
}

inline void lint_own(const AwarenessProfile& profile, Warn warn) {
    bool repeats = false;
    for (std::size_t i = 0; i < profile.kinds.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            repeats = repeats || profile.kinds[i].kind == profile.kinds[j].kind;
    }
    warn(repeats, "AwarenessProfile::kinds", "lists a kind twice, and only the first counts");
}

inline void lint_own(const Weapon& weapon, Warn warn) {
    warn(weapon.range == 0, "Weapon::range", "is 0, so the guard never gets near enough to attack");
}

inline void lint_own(const MeleeProfile& profile, Warn warn) {
    const Weapon& weapon = profile.weapon;
    warn(profile.timing == Timing::durations && weapon.attack.windows.empty(),
         "MeleeProfile::weapon.attack.windows", "is empty, so attacks never strike");
    warn(weapon.range > 0 && profile.arrive_distance > weapon.range, "MeleeProfile::arrive_distance",
         "is more than the weapon's range, so the guard stops short of the target");
    warn(profile.move_timeout_seconds == 0, "MeleeProfile::move_timeout_seconds",
         "is 0, so every move fails at once");
}

inline void lint_own(const SlotProfile& profile, Warn warn) {
    warn(profile.max_attackers == 0, "SlotProfile::max_attackers", "is 0, so nobody ever attacks");
}

inline void lint_slots(const SlotProfile& profile, const MeleeProfile& melee, Warn warn) {
    warn(profile.hold_seconds < melee.weapon.attack.seconds, "SlotProfile::hold_seconds",
         "is shorter than an attack, so every attack is cut short");
}

struct Linter : IdleVisitor {
    std::vector<Problem> warnings;

    template <class Tuning>
    void enter(const Tuning& tuning, const FieldPath* path) {
        detail::lint_own(tuning, {warnings, path});
    }
};

}  // namespace wary::detail

namespace wary {

template <class Tuning>
std::vector<Problem> lint(const Tuning& tuning) {
    detail::Linter linter;
    detail::walk_fields(tuning, linter);
    return linter.warnings;
}

inline std::vector<Problem> lint(const SlotProfile& profile, const MeleeProfile& melee) {
    detail::Linter linter;
    detail::walk_fields(profile, linter);
    detail::lint_slots(profile, melee, {linter.warnings});
    return linter.warnings;
}

}  // namespace wary
