#pragma once

// One observer and one target who is in his view or in his memory.

#include <wary/detail/crowd/walls.hpp>

namespace wary::detail {

/// Where the last clear ray found the target. Between rays, memory follows his live position.
template <class Vec>
struct Confirmed {
    double age = 0;
    Vec position{0};
    Vec velocity{0};
    Vec offset{0};  ///< of the body point that the ray went to
};

/// The target at the last look that saw him. A step reads nothing else of him, so he may move before it.
template <class Vec>
struct LastSeen {
    Vec eye{0};
    Vec position{0};
    Vec velocity{0};
    Kind kind = 0;
};

template <class Vec>
struct Pair {
    std::uint32_t observer = 0;  ///< his handle's index
    TargetHandle target{};       ///< nobody, for stimuli that had no maker
    float disguise = 1;
    float sound_disguise = 1;
    Id target_id = no_id;
    Verdict verdict = Verdict::out_of_view;  ///< of the last look
    AwarenessEvents events{};                ///< that are not queued yet
    bool fresh = false;                      ///< a ray has come back clear since the last step
    bool is_unconfirmed = false;  ///< memory has moved on from `confirmed`, and may have to go back
    bool has_left_view = false;   ///< since the last follow-up
    float last_rate = 0;          ///< `rate` at the last step
    float seconds_to_credit = 0;  ///< before this frame, in which the rate may have changed
    double rate = 0;              ///< levels a second, while seen
    double stepped_at = 0;        ///< the time of all that follows, on the clock of `Pairs`
    Awareness<Vec> awareness{};
    Confirmed<Vec> confirmed{};
    LastSeen<Vec> last_seen{};
    Walls<Vec> walls{};

    /// Orders pairs by observer, then by target, in 41 bits.
    [[nodiscard]] std::uint64_t key() const noexcept {
        return std::uint64_t{observer} << 21U | lesser<std::uint64_t>(target.index, max_crowd_members);
    }

    [[nodiscard]] bool is_in_view() const noexcept { return walls.answers != Answers::out_of_view; }

    /// Behind a wall and out of view come to the same, so such a pair need not look until its next ray.
    [[nodiscard]] bool is_hidden() const noexcept {
        return verdict == Verdict::blocked && walls.shared_transmission == 0 && !walls.is_waiting();
    }

    [[nodiscard]] bool knows_nothing() const noexcept {
        return detail::is_blank(awareness) && disguise == 1 && sound_disguise == 1;
    }

    /// Whether nothing would be lost by erasing it.
    [[nodiscard]] bool is_blank() const noexcept { return !is_in_view() && knows_nothing(); }

    [[nodiscard]] Memory<Vec> confirmed_memory() const noexcept {
        Memory<Vec> memory = awareness.memory;
        memory.position = confirmed.position;
        memory.velocity = detail::all_finite(confirmed.velocity) ? confirmed.velocity : Vec(0);
        memory.age = detail::greater(confirmed.age, 0.0);
        return memory;
    }

    /// The awareness, with no position in it that a ray has not found.
    [[nodiscard]] Awareness<Vec> confirmed_awareness() const noexcept {
        Awareness<Vec> result = awareness;
        if (is_unconfirmed) result.memory = confirmed_memory();
        return result;
    }

    /// Levels a second, from a rate before the alarm is counted. It errs toward more.
    [[nodiscard]] double with_alarm(double plain_rate, const AwarenessProfile& profile) const noexcept {
        return awareness.alarm_seconds > 0 ? plain_rate * alarm_factor(profile) : plain_rate;
    }

    /// Whether the meter's rising so far could detect or discover the target. Only a fresh clear ray may let
    /// it.
    [[nodiscard]] bool could_detect(double gain, const AwarenessProfile& profile) const noexcept {
        if (awareness.alert == Alert::detected && detail::is_evidence(last_seen.kind, profile)) return true;
        if (awareness.alert == Alert::detected) return false;
        return gain + 1e-6 >= 1 - detail::exact_level(awareness.threat);
    }

    /// For a target that no ray could make seen. If memory followed him since his last ray, one more ray
    /// goes to where he was last seen: he may have gone behind a wall first.
    void leave_view() noexcept {
        verdict = Verdict::out_of_view;
        rate = 0;
        has_left_view = true;
        if (is_in_view()) walls = {Answers::out_of_view, 0, PointMask{is_unconfirmed}};
    }

    /// True when the answer could change what he sees.
    bool take_answer(std::size_t point, float transmission) noexcept {
        if (!is_in_view()) {
            is_unconfirmed = is_unconfirmed && transmission == 0;
            return false;
        }
        if (transmission > 0) confirmed = {walls.age, walls.position, walls.velocity, walls.offsets[point]};
        fresh = fresh || transmission > 0;
        const bool was_known = walls.answers == Answers::known;
        const bool differs = walls.set_transmission(point, transmission);
        if (differs && was_known) seconds_to_credit = detail::greater(seconds_to_credit, walls.interval);
        return walls.answers == Answers::known && (differs || !was_known);
    }

    /// For when its answers have not come by the end of a frame.
    void wait_for_answers(const CrowdProfile& profile, double dt) noexcept {
        const bool is_late = walls.seconds_waited >= profile.max_wait_seconds;
        walls.seconds_waited = detail::to_float(detail::wide(walls.seconds_waited) + dt);
        if (is_late && !is_in_view()) walls = {};
        if (!is_late || !is_in_view() || walls.answers == Answers::expired) return;
        walls.expire();
        verdict = Verdict::blocked;
        rate = 0;
    }
};

}  // namespace wary::detail
