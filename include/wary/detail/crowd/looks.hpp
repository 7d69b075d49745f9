#pragma once

// Sight without rays: the rules of `look`, with each pair's last answers in place of the query.

#include <wary/detail/crowd/pair.hpp>

namespace wary::detail {

/// The two members of a pair, and the observer's tuning.
template <class Vec>
struct Looker {
    const ObserverRecord<Vec>& who;
    const TargetRecord<Vec>& whom;
    const Tuning& tuning;

    [[nodiscard]] Glance glance(const Pair<Vec>& pair) const noexcept {
        if (tuning.id != who.observer.tuning) return Glance(Verdict::invalid);
        if (!who.watches(whom)) return Glance(Verdict::ignored);
        return detail::glance(who.observer.eye, tuning.senses.vision, whom.target, pair.awareness.threat.seen,
                              pair.disguise);
    }

    /// Whether rays could make any difference. They cannot to evidence that he has discovered.
    [[nodiscard]] bool needs_rays(const Pair<Vec>& pair, const Glance& glanced) const noexcept {
        return glanced.sighting.verdict == Verdict::pending &&
               !detail::is_done_with(pair.awareness, tuning.senses.awareness, whom.target.kind);
    }

    /// It stays `pending` while the pair lacks the answers that it needs.
    [[nodiscard]] WARY_DETAIL_OUT_OF_LINE Sighting with_answers(const Pair<Vec>& pair,
                                                                const Glance& glanced) const noexcept {
        if (pair.walls.answers != Answers::known && glanced.needs_ray != 0) return glanced.sighting;
        return detail::see_through(glanced, tuning.senses.vision, whom.target,
                                   [&](std::size_t point) { return pair.walls.transmissions[point]; });
    }

    /// Sets the verdict and rates of a pair that was in view, or has just come into it.
    WARY_DETAIL_OUT_OF_LINE void look(Pair<Vec>& pair, const CrowdProfile& crowd, double dt) const noexcept {
        const Glance glanced = glance(pair);
        if (!needs_rays(pair, glanced)) return pair.leave_view();
        const AwarenessProfile& profile = tuning.senses.awareness;
        const Target<Vec>& target = whom.target;
        Walls<Vec>& walls = pair.walls;
        walls.drop_void_answers(glanced.needs_ray, who.observer.eye.position, target.position,
                                wide(crowd.teleport_share) * wide(tuning.range));
        if (glanced.at_eye != 0) {
            pair.confirmed = {-dt, target.position, target.velocity};
            pair.fresh = true;
        }

        const double zone_rate = fastest_zone(profile.threat, glanced.sighting).rate;
        const MeterInput in_the_open = meter_input_at(glanced.sighting.exposure, zone_rate, true);
        MeterInput input = walls.shared_transmission == 1
                               ? in_the_open
                               : detail::meter_input_of(profile.threat, with_answers(pair, glanced));
        if (walls.answers == Answers::expired) input = {Verdict::blocked};
        const bool can_only_drain = input.verdict == Verdict::seen && pair.awareness.threat.level == 1;
        walls.drift_rate =
            can_only_drain ? drain_rate(profile.threat) : pair.with_alarm(in_the_open.rate, profile);
        pair.verdict = input.verdict;
        pair.rate = input.rate;
        pair.target_id = target.id;
        if (pair.rate > 0)
            pair.last_seen = {who.observer.eye.position, target.position, target.velocity, target.kind};
    }
};

}  // namespace wary::detail
