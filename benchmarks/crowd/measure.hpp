#pragma once

// Runs contenders over a scene, for time or for accuracy.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <vector>

#include "contenders.hpp"

/// For each frame.
struct Cost {
    double seconds = 0;
    double outside_query_seconds = 0;
    double rays = 0;
    double megabytes = 0;  ///< a crowd's, at the end
};

/// One contender with its own copy of a scene. Moving the walkers is not timed.
template <class Contender>
class Runner {
public:
    template <class... Setup>
    explicit Runner(const Layout& layout, const Setup&... setup)
        : scene_(layout, 1), contender_(scene_, setup...) {}

    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            frames_ += 1;
            scene_.step();
            contender_.tally.detections.clear();
            const Clock::time_point start = Clock::now();
            contender_.frame(scene_);
            seconds_ += seconds_since(start);
        }
    }

    /// Runs without counting, so that memories build up.
    Runner& warm(int frames) {
        run(frames);
        frames_ = seconds_ = 0;
        contender_.tally = {};
        return *this;
    }

    [[nodiscard]] Cost cost() const {
        const Tally& tally = contender_.tally;
        Cost cost{seconds_ / frames_, (seconds_ - tally.query_seconds) / frames_,
                  static_cast<double>(tally.rays) / frames_};
        if constexpr (std::is_same_v<Contender, CrowdLoop>)
            cost.megabytes = static_cast<double>(contender_.crowd.stats().bytes) / 1e6;
        return cost;
    }

private:
    Scene scene_;
    Contender contender_;
    double seconds_ = 0;
    double frames_ = 0;
};

/// Runners take turns, so that a busy spell on the machine slows them alike.
template <class... Runners>
void race(int turns, int frames_a_turn, Runners&... runners) {
    for (int turn = 0; turn < turns; ++turn) (runners.run(frames_a_turn), ...);
}

/// One run's rays, and the frame of each pair's first detection.
struct Record {
    std::size_t rays = 0;
    std::size_t occluded = 0;  ///< detections, first or later, of a target with no point in the clear
    std::map<std::pair<std::size_t, std::size_t>, int> first_frames;
};

template <class Contender, class... Setup>
Record record_run(const Layout& layout, std::uint32_t seed, int frames, bool five_points,
                  const Setup&... setup) {
    Scene scene(layout, seed);
    Contender contender(scene, setup...);
    const std::vector<glm::vec2> offsets = body_offsets(five_points);
    Record record;
    for (int frame = 0; frame < frames; ++frame) {
        scene.step();
        contender.tally.detections.clear();
        contender.frame(scene);
        for (const Detection& found : contender.tally.detections) {
            record.first_frames.emplace(std::pair(found.guard, found.target), frame);
            const auto is_blocked = [&](glm::vec2 offset) {
                return scene.blocked(scene.guards[found.guard].position,
                                     scene.targets[found.target].position + offset);
            };
            if (std::all_of(offsets.begin(), offsets.end(), is_blocked)) ++record.occluded;
        }
    }
    record.rays = contender.tally.rays;
    return record;
}

/// A contender's runs against the baseline's, pooled.
class Accuracy {
public:
    void add(const Record& truth, const Record& run) {
        true_rays_ += truth.rays;
        rays_ += run.rays;
        occluded_ += run.occluded;
        true_detections_ += truth.first_frames.size();
        detections_ += run.first_frames.size();
        for (const auto& [pair, frame] : run.first_frames) {
            const auto match = truth.first_frames.find(pair);
            if (match != truth.first_frames.end()) errors_.push_back(std::abs(frame - match->second));
        }
        std::sort(errors_.begin(), errors_.end());
    }

    [[nodiscard]] double ray_saving() const {
        return static_cast<double>(true_rays_) / static_cast<double>(rays_);
    }
    [[nodiscard]] double occluded() const { return static_cast<double>(occluded_); }
    [[nodiscard]] std::size_t true_detections() const { return true_detections_; }

    /// Early counts as much as late.
    [[nodiscard]] double delay_p95_seconds() const {
        return errors_.empty() ? 0 : errors_[errors_.size() * 95 / 100] / 60.0;
    }

    [[nodiscard]] double mismatch_percent() const {
        const std::size_t missed_or_extra = true_detections_ + detections_ - 2 * errors_.size();
        return 100 * static_cast<double>(missed_or_extra) / static_cast<double>(true_detections_);
    }

private:
    std::size_t true_rays_ = 0;
    std::size_t rays_ = 0;
    std::size_t occluded_ = 0;
    std::size_t true_detections_ = 0;
    std::size_t detections_ = 0;
    std::vector<int> errors_;
};
