#pragma once

// Ways to run a scene's detection. Each has `frame(scene)`, and counts its rays.

#include <wary/crowd.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <vector>

#include "../article.hpp"
#include "scene.hpp"

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

struct Detection {
    std::size_t guard = 0;
    std::size_t target = 0;
};

struct Tally {
    std::size_t rays = 0;
    double query_seconds = 0;  ///< measured only where the rays go out together
    std::vector<Detection>
        detections;  ///< this frame's meters that reached 1, having been empty since the last time
};

/// A head, two shoulders and two hands, or just the centre.
inline std::vector<glm::vec2> body_offsets(bool five_points) {
    if (!five_points) return {{0, 0}};
    return {{0, 0}, {0.3f, 0}, {-0.3f, 0}, {0, 0.3f}, {0, -0.3f}};
}

/// The default meter, written by hand, for every pair. The sign of a level holds `detected`.
class Meters {
public:
    explicit Meters(const Scene& scene)
        : targets_(scene.targets.size()), levels_(scene.guards.size() * targets_) {}

    void fill(std::size_t guard, std::size_t target, float distance, float exposure, Tally& tally) {
        float& level = levels_[guard * targets_ + target];
        const float eased = (std::exp2(10 * (1 - distance / sight_range)) - 1) / 1023;
        const float raised =
            std::min(std::abs(level) + exposure * (0.05f + 9.95f * eased) * frame_seconds, 1.f);
        if (raised == 1 && level >= 0) tally.detections.push_back({guard, target});
        level = raised == 1 || level < 0 ? -raised : raised;
    }

    void drain(std::size_t guard, std::size_t target) {
        float& level = levels_[guard * targets_ + target];
        if (level != 0) level = std::copysign(std::max(std::abs(level) - frame_seconds / 5, 0.f), level);
    }

private:
    std::size_t targets_;
    std::vector<float> levels_;
};

/// The loop of a careful programmer: all pairs, squared range, dot product, an any-hit ray, a meter.
/// With an interval, a pair in view keeps its answer for that many frames.
template <int IntervalFrames, bool FivePoints = false>
class CarefulLoop {
public:
    Tally tally;

    explicit CarefulLoop(const Scene& scene)
        : meters_(scene),
          offsets_(body_offsets(FivePoints)),
          positions_(scene.targets.size()),
          answers_(IntervalFrames > 1 ? scene.guards.size() * scene.targets.size() : 0) {}

    void frame(const Scene& scene) {
        ++frame_;
        const std::size_t count = positions_.size();
        for (std::size_t t = 0; t < count; ++t) positions_[t] = scene.targets[t].position;
        for (std::size_t g = 0; g < scene.guards.size(); ++g) {
            const Walker guard = scene.guards[g];
            for (std::size_t t = 0; t < count; ++t) {
                const glm::vec2 way = positions_[t] - guard.position;
                const float squared = glm::dot(way, way);
                float exposure = 0;
                if (squared <= sight_range * sight_range &&
                    (is_ahead(way, guard.facing) || has_point_ahead(way, guard.facing))) {
                    exposure = clarity(scene, g, t);
                }
                exposure > 0 ? meters_.fill(g, t, std::sqrt(squared), exposure, tally) : meters_.drain(g, t);
            }
        }
    }

private:
    struct Answer {
        int frame = -IntervalFrames;
        float clarity = 0;
    };

    static bool is_ahead(glm::vec2 way, glm::vec2 facing) {
        const float along = glm::dot(way, facing);
        return along >= 0 && along * along >= 0.5f * glm::dot(way, way);
    }

    [[nodiscard]] bool has_point_ahead(glm::vec2 way, glm::vec2 facing) const {
        if constexpr (!FivePoints) return false;
        return std::any_of(offsets_.begin() + 1, offsets_.end(),
                           [&](glm::vec2 offset) { return is_ahead(way + offset, facing); });
    }

    float clarity(const Scene& scene, std::size_t guard, std::size_t target) {
        Answer fresh;
        Answer& answer = IntervalFrames > 1 ? answers_[guard * positions_.size() + target] : fresh;
        if (frame_ - answer.frame < IntervalFrames) return answer.clarity;
        answer = {frame_, 0};
        for (const glm::vec2 offset : offsets_) {
            ++tally.rays;
            if (!scene.blocked(scene.guards[guard].position, positions_[target] + offset)) {
                answer.clarity += share_;
            }
        }
        return answer.clarity;
    }

    Meters meters_;
    std::vector<glm::vec2> offsets_;
    float share_ = 1 / static_cast<float>(offsets_.size());
    std::vector<glm::vec2> positions_;
    std::vector<Answer> answers_;
    int frame_ = 0;
};

using Baseline = CarefulLoop<1>;
using FivePointBaseline = CarefulLoop<1, true>;
using FixedInterval = CarefulLoop<12>;  // 0.2 s

class ArticleLoop {
public:
    Tally tally;

    explicit ArticleLoop(const Scene& scene) : meters_(scene) {}

    void frame(const Scene& scene) {
        const auto blocked = [&](glm::vec2 from, glm::vec2 to) {
            ++tally.rays;
            return scene.blocked(from, to);
        };
        for (std::size_t g = 0; g < scene.guards.size(); ++g) {
            const Walker& guard = scene.guards[g];
            for (std::size_t t = 0; t < scene.targets.size(); ++t) {
                const glm::vec2 target = scene.targets[t].position;
                if (article_sees(guard.position, guard.facing, sight_half_angle * b2_pi / 180, sight_range,
                                 target, blocked)) {
                    meters_.fill(g, t, glm::distance(guard.position, target), 1, tally);
                } else {
                    meters_.drain(g, t);
                }
            }
        }
    }

private:
    Meters meters_;
};

struct CrowdSetup {
    wary::CrowdProfile profile{};
    bool five_points = false;
    bool a_frame_late = false;
    bool times_query = false;  ///< reading the clock twice would show in a frame as small as the room's
};

/// wary's crowd with its default senses, including the cost of writing everyone's position into it.
class CrowdLoop {
public:
    Tally tally;
    wary::Crowd<glm::vec2> crowd;

    explicit CrowdLoop(const Scene& scene, const CrowdSetup& setup = {})
        : crowd({wary::Cone{wary::degrees(sight_half_angle), sight_range}}, setup.profile), setup_(setup) {
        wary::Target<glm::vec2> target;
        if (setup.five_points) {
            for (const glm::vec2 offset : body_offsets(true)) target.points.push_back({offset});
        }
        for (std::size_t i = 0; i < scene.guards.size(); ++i) guards_.push_back(crowd.add_observer({}));
        for (std::size_t i = 0; i < scene.targets.size(); ++i) targets_.push_back(crowd.add_target(target));
    }

    void frame(const Scene& scene) {
        for (std::size_t i = 0; i < guards_.size(); ++i) {
            wary::Eye<glm::vec2>& eye = crowd.find(guards_[i])->eye;
            eye.position = scene.guards[i].position;
            eye.facing = scene.guards[i].facing;
        }
        for (std::size_t i = 0; i < targets_.size(); ++i) {
            crowd.find(targets_[i])->position = scene.targets[i].position;
        }

        deliver_answers();
        const auto requests = crowd.plan(frame_seconds);
        const Clock::time_point start = setup_.times_query ? Clock::now() : Clock::time_point{};
        for (const auto& request : requests) {
            answers_.emplace_back(request.ticket, scene.blocked(request.ray.from, request.ray.to));
        }
        if (setup_.times_query) tally.query_seconds += seconds_since(start);
        tally.rays += requests.size();
        if (!setup_.a_frame_late) deliver_answers();

        for (const wary::CrowdEvent& event : crowd.resolve()) {
            if (event.events.detected || event.events.reacquired) {
                tally.detections.push_back({event.observer.index, event.target.index});
            }
        }
    }

private:
    void deliver_answers() {
        for (const auto& [ticket, blocked] : answers_) crowd.answer(ticket, blocked);
        answers_.clear();
    }

    CrowdSetup setup_;
    std::vector<wary::ObserverHandle> guards_;
    std::vector<wary::TargetHandle> targets_;
    std::vector<std::pair<wary::Ticket, bool>> answers_;
};
