#pragma once

// What is valid in each tuning struct, but surely unmeant.

namespace wary::detail {

struct Linter : IdleVisitor {
    std::vector<Problem> warnings;

    template <class Tuning>
    void enter([[maybe_unused]] const Tuning& t, const FieldPath* path) {
        [[maybe_unused]] const auto warn = [&](bool applies, const char* field, const char* text) {
            if (applies) warnings.push_back(problem_at({path, field}, text));
        };
        if constexpr (std::is_same_v<Tuning, Cone>) {
            warn(t.range == 0, "Cone::range", "is 0, so this cone sees nothing");
        } else if constexpr (std::is_same_v<Tuning, Vision>) {
            bool any_on = false;
            for (const Zone& zone : t.zones) any_on = any_on || zone.sensitivity > 0;
            warn(!any_on, "Vision::zones", "has no zone that is on, so the observer sees nothing");
            warn(t.min_exposure >= 1, "Vision::min_exposure",
                 "is 1 or more, so a target in full light is missed");
        } else if constexpr (std::is_same_v<Tuning, Curve>) {
            const bool falls = !std::is_sorted(t.table.begin(), t.table.end());
            warn(t.easing == Easing::table && falls, "Curve::table",
                 "falls somewhere, so a nearer target can take longer");
        } else if constexpr (std::is_same_v<Tuning, ThreatProfile>) {
            const double eased = t.blend == Blend::rates ? ease(t.curve, 0.5) : 0;
            const double close_seconds = greater(wide(t.close_seconds), at_once_seconds);
            warn(eased > 0.1 && eased * wide(t.far_seconds) > 20 * close_seconds, "ThreatProfile::blend",
                 "is rates, so this curve detects at half range over 20 times as fast as at the edge: try "
                 "Blend::times");
        } else if constexpr (std::is_same_v<Tuning, AwarenessProfile>) {
            std::array<bool, 256> listed{};
            bool repeats = false;
            for (const KindProfile& one : t.kinds) repeats = std::exchange(listed[one.kind], true) || repeats;
            warn(repeats, "AwarenessProfile::kinds", "lists a kind twice, and only the first counts");
        } else if constexpr (std::is_same_v<Tuning, Weapon>) {
            warn(t.range == 0, "Weapon::range", "is 0, so the guard never gets near enough to attack");
        } else if constexpr (std::is_same_v<Tuning, MeleeProfile>) {
            const Weapon& weapon = t.weapon;
            warn(t.timing == Timing::durations && weapon.attack.windows.empty(),
                 "MeleeProfile::weapon.attack.windows", "is empty, so attacks never strike");
            warn(weapon.range > 0 && t.arrive_distance > weapon.range, "MeleeProfile::arrive_distance",
                 "is more than the weapon's range, so the guard stops short of the target");
            warn(t.move_timeout_seconds == 0, "MeleeProfile::move_timeout_seconds",
                 "is 0, so every move fails at once");
        } else if constexpr (std::is_same_v<Tuning, SlotProfile>) {
            warn(t.max_attackers == 0, "SlotProfile::max_attackers", "is 0, so nobody ever attacks");
        }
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
    const char* const cut_short = "is shorter than an attack, so every attack is cut short";
    if (profile.hold_seconds < melee.weapon.attack.seconds)
        linter.warnings.push_back(detail::problem_at({nullptr, "SlotProfile::hold_seconds"}, cut_short));
    return linter.warnings;
}

}  // namespace wary
