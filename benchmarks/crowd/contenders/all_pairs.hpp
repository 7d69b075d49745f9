#pragma once

// Loops that test every guard against every target in every frame.

#include <vector>

#include "../../article.hpp"
#include "by_hand.hpp"

/// The loop of a careful programmer: squared range, dot product, an any-hit ray, a meter. With an
/// interval, a pair in view keeps its answer for that many frames.
template <class Vec, int IntervalFrames>
class AllPairsLoop final : public Contender<Vec> {
public:
    explicit AllPairsLoop(const Scene<Vec>& scene)
        : sight_(scene),
          meters_(scene.layout().guards * scene.layout().targets),
          answers_(IntervalFrames > 1 ? meters_.size() : 0) {}

    void update(const Frame<Vec>& frame) override {
        ++frames_;
        const std::size_t count = frame.targets.size();
        const Vec* targets = frame.targets.data();
        for (std::size_t g = 0; g < frame.guards.size(); ++g) {
            const GuardPose<Vec> guard = frame.guards[g];
            Meter* meters = &meters_[g * count];
            for (std::size_t t = 0; t < count; ++t) {
                const Vec way = targets[t] - guard.position;
                const bool is_near = sight_.is_near_range(way) && sight_.is_near_cone(way, guard.facing);
                const unsigned in_view =
                    is_near ? sight_.points_in_view(way, guard.facing, frame.bodies[t]) : 0;
                const float exposure = in_view != 0 ? look(frame, g, t, in_view) : 0;
                if (exposure == 0) {
                    meters[t].drain(frame_seconds);
                } else if (meters[t].fill(sight_.distance(way, frame.bodies[t]), exposure, frame_seconds)) {
                    this->tally.detections.push_back({g, t});
                }
            }
        }
    }

private:
    struct Answer {
        int frame = -IntervalFrames;
        float exposure = 0;
    };

    float look(const Frame<Vec>& frame, std::size_t g, std::size_t t, unsigned in_view) {
        Answer fresh;
        Answer& answer = IntervalFrames > 1 ? answers_[g * frame.targets.size() + t] : fresh;
        if (frames_ - answer.frame >= IntervalFrames) {
            answer = {frames_, sight_.exposure(frame.guards[g].position, frame.targets[t], frame.bodies[t],
                                               in_view, this->tally)};
        }
        return answer.exposure;
    }

    Sight<Vec> sight_;
    std::vector<Meter> meters_;
    std::vector<Answer> answers_;
    int frames_ = 0;
};

/// It knows nothing of body points or light.
class ArticleLoop final : public Contender<glm::vec2> {
public:
    explicit ArticleLoop(const Scene<glm::vec2>& scene)
        : level_(scene.level()), meters_(scene.layout().guards * scene.layout().targets) {}

    void update(const Frame<glm::vec2>& frame) override {
        const auto blocked = [&](glm::vec2 from, glm::vec2 to) {
            ++tally.rays;
            return level_.blocked(from, to);
        };
        for (std::size_t g = 0; g < frame.guards.size(); ++g) {
            const GuardPose<glm::vec2>& guard = frame.guards[g];
            for (std::size_t t = 0; t < frame.targets.size(); ++t) {
                const glm::vec2 target = frame.targets[t];
                Meter& meter = meters_[g * frame.targets.size() + t];
                if (!article_sees(guard.position, guard.facing, sight_half_angle * glm::pi<float>() / 180,
                                  sight_range, target, blocked)) {
                    meter.drain(frame_seconds);
                } else if (meter.fill(glm::distance(guard.position, target), 1, frame_seconds)) {
                    tally.detections.push_back({g, t});
                }
            }
        }
    }

private:
    const Level<glm::vec2>& level_;
    std::vector<Meter> meters_;
};
