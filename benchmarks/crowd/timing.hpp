#pragma once

// Times contenders against each other.

#include <algorithm>
#include <deque>
#include <memory>
#include <vector>

#include "../clock.hpp"
#include "contenders/entrants.hpp"

/// One contender with its own copy of a scene. Moving the scene is not timed.
template <class Vec>
class Runner {
public:
    Runner(const Scene<Vec>& scene, const Entrant& entrant, const CrowdSetup& setup)
        : scene_(scene),
          entrant_(entrant),
          contender_(make_contender(entrant.kind, scene_, setup)),
          batch_(1 + 4000 / (scene.layout().guards + scene.layout().targets)) {}

    /// Runs without counting, so that memories build up. A loop's meters settle sooner than a crowd's alerts.
    void warm(int frames) {
        run(is_crowd(entrant_.kind) ? frames : std::min(frames, 5 * frames_a_second));
        frames_ = seconds_ = 0;
        contender_->tally = {};
    }

    /// A small scene's frames are timed in batches, because reading the clock costs as much as one of them.
    void run(int frames) {
        auto left = static_cast<std::size_t>(std::max(frames / entrant_.slowness, 1));
        frames_ += static_cast<double>(left);
        while (left > 0) {
            const std::size_t count = std::min(left, batch_.size());
            for (std::size_t i = 0; i < count; ++i) scene_.step(batch_[i]);
            contender_->tally.detections.clear();
            const double start = cpu_seconds();
            for (std::size_t i = 0; i < count; ++i) contender_->update(batch_[i]);
            seconds_ += cpu_seconds() - start;
            left -= count;
        }
    }

    [[nodiscard]] Kind kind() const { return entrant_.kind; }
    [[nodiscard]] double megabytes() const { return static_cast<double>(contender_->bytes()) / 1e6; }

    // For each frame.
    [[nodiscard]] double rays() const { return static_cast<double>(contender_->tally.rays) / frames_; }
    [[nodiscard]] double microseconds() const { return 1e6 * seconds_ / frames_; }
    [[nodiscard]] double outside_query_microseconds() const {
        return 1e6 * (seconds_ - contender_->tally.query_seconds) / frames_;
    }

private:
    Scene<Vec> scene_;
    Entrant entrant_;
    std::unique_ptr<Contender<Vec>> contender_;
    std::vector<Frame<Vec>> batch_;
    double seconds_ = 0;
    double frames_ = 0;
};

/// Seconds of play.
struct Duration {
    int warm = 0;
    int timed = 0;
};

/// Runners take turns, so that a busy spell on the machine slows them alike.
template <class Vec>
void race(std::deque<Runner<Vec>>& runners, const Duration& duration) {
    const int turns = std::min(20, 2 * duration.timed);
    for (Runner<Vec>& runner : runners) runner.warm(duration.warm * frames_a_second);
    for (int turn = 0; turn < turns; ++turn) {
        for (Runner<Vec>& runner : runners) runner.run(duration.timed * frames_a_second / turns);
    }
}
