#pragma once

// What one pair knows of the walls between its two members, and when it wants rays to know more.

#include <wary/detail/crowd/members.hpp>

#include <array>
#include <utility>

namespace wary::detail {

enum class Answers : std::uint8_t {
    out_of_view = 0,  ///< none are needed
    awaited = 1,      ///< the first have not all come
    known = 2,
    expired = 3,  ///< the next are too late, so the target counts as unseen
};

template <class Vec>
struct Walls {
    Answers answers = Answers::out_of_view;
    PointMask points = 0;     ///< all that need a ray
    PointMask wanted = 0;     ///< due, and not handed out yet
    PointMask in_flight = 0;  ///< handed out, and not answered yet
    std::uint8_t next_point = 0;
    bool probing = false;            ///< the last rays stand for the whole body, if they agree with the rest
    float shared_transmission = -1;  ///< of every point; -1 unless all are known and the same
    float seconds_waited = 0;
    double drift_rate = 0;  ///< levels a second that the meter could move, whatever a ray would say

    // Of the last rays that were handed out. Time counts from the end of their frame, so it starts below 0.
    double age = 0;
    double drift = 0;  ///< how far the meter could have moved since
    Ticket first_ticket = 0;
    Vec eye{0};
    Vec position{0};
    Vec velocity{0};
    float interval = 0;  ///< seconds from the rays before them, in which a change must have come

    // Of each body point, at its own last ray.
    std::array<float, max_body_points> transmissions{};
    std::array<Vec, max_body_points> offsets{};

    [[nodiscard]] bool is_waiting() const noexcept { return (wanted | in_flight) != 0; }

    /// Until the last rays are too old, or the meter could have moved by the tolerance.
    [[nodiscard]] double seconds_to_next_ray(const CrowdProfile& profile) const noexcept {
        const double by_drift = (finite_or_zero(profile.tolerance) - drift) / greater(drift_rate, 1e-30);
        return lesser(finite_or_zero(profile.max_age_seconds) - age, by_drift);
    }

    /// Forgets answers, and those to come, if the body has other points now or either member has teleported.
    void drop_void_answers(PointMask body, const Vec& from, const Vec& to, double teleport) noexcept {
        const Wide travel = detail::offset(eye, from);
        const bool has_jumped = detail::largest_component(detail::offset(position, to) - travel) > teleport;
        if (answers == Answers::out_of_view || points != body || (has_jumped && first_ticket != 0)) {
            const float waited = answers != Answers::out_of_view ? seconds_waited : 0;
            *this = {answers == Answers::expired && body != 0 ? answers : Answers::awaited, body, body};
            seconds_waited = waited;  // or a target who kept changing would wait for ever
        } else if (largest_component(travel) > teleport && first_ticket != 0) {
            make_ray_due();  // the two have gone far together
        }
    }

    /// A change of light or pose needs no ray of its own: it changes the rate, and so when the next is due.
    void schedule(const Target<Vec>& target, const CrowdProfile& profile, bool may_detect,
                  double dt) noexcept {
        if (is_waiting() || !(may_detect || seconds_to_next_ray(profile) <= dt)) return;
        const bool may_probe =
            !may_detect && shared_transmission >= 0 && profile.max_age_seconds > 0 && profile.tolerance > 0;
        wanted = may_probe && count_points(points) > 1 ? choose_probe(target) : points;
        probing = wanted != points;
    }

    /// For when some of the wanted rays are about to be handed out.
    void start_rays(const Vec& from, const Target<Vec>& target, const CrowdProfile& profile,
                    double dt) noexcept {
        // The rest of a body, after a probe or a first part, counts from the rays before those.
        const bool is_rest_of_body = !probing && wanted != points;
        const double since = is_rest_of_body ? wide(interval) + age + dt : age;
        age = -dt;
        drift = -dt * drift_rate;
        // A longer interval than the schedule allows came of waiting for the budget, and earns no more.
        const double longest =
            detail::greater(seconds_to_next_ray(profile) - dt, finite_or_zero(profile.notice_seconds));
        interval = to_float(clamp(since, 0.0, longest));
        eye = from;
        position = target.position;
        velocity = target.velocity;
    }

    /// True if the point's answer has changed. The other points then follow a probe.
    bool set_transmission(std::size_t point, float transmission) noexcept {
        const bool differs = std::exchange(transmissions[point], transmission) != transmission;
        if (differs && std::exchange(probing, false)) wanted = without(points, in_flight | point_bit(point));
        if (!is_waiting()) {
            answers = Answers::known;
            seconds_waited = 0;
        }
        find_shared_transmission();
        return differs;
    }

    void make_ray_due() noexcept { drift = largest_float; }

    void expire() noexcept {
        answers = Answers::expired;
        wanted = without(points, in_flight);
        probing = false;
        shared_transmission = -1;
    }

    void find_shared_transmission() noexcept {
        float least = 1;
        float most = 0;
        for (std::size_t i = 0; points >> i != 0; ++i) {
            if (!has_point(points, i)) continue;
            least = lesser(least, transmissions[i]);
            most = greater(most, transmissions[i]);
        }
        shared_transmission = answers == Answers::known && least == most ? least : -1;
    }

    /// The body's points in turn, and with that one, any point that has moved far more than it since its own
    /// last ray, as a head does that leans out.
    [[nodiscard]] PointMask choose_probe(const Target<Vec>& target) noexcept {
        std::size_t turn = next_point;
        while (!has_point(points, turn)) turn = (turn + 1) % max_body_points;
        next_point = static_cast<std::uint8_t>((turn + 1) % max_body_points);

        const auto moved = [&](std::size_t i) {
            return detail::largest_component(detail::offset(offsets[i], target.points[i].offset));
        };
        double farthest = 3 * moved(turn);
        for (const BodyPoint<Vec>& point : target.points) {
            farthest = detail::greater(farthest, detail::largest_component(detail::widen(point.offset)) / 3);
        }
        std::size_t leaning = turn;
        for (std::size_t i = 0; i < target.points.size(); ++i) {
            if (!has_point(points, i) || moved(i) <= farthest) continue;
            farthest = moved(i);
            leaning = i;
        }
        return point_bit(turn) | point_bit(leaning);
    }
};

}  // namespace wary::detail
