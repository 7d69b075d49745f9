#pragma once

// Compares what contenders detect with what guards detect who think in every frame.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

#include "contenders/entrants.hpp"

/// One contender's run.
struct Record {
    std::size_t rays = 0;
    std::size_t occluded = 0;  ///< detections, first or later, of a target with no point in the clear
    std::map<std::pair<std::size_t, std::size_t>, int> first_frames;  ///< of each pair's detection
};

/// Plays the scene once, and gives a record for each kind.
template <class Vec>
std::vector<Record> record_runs(Scene<Vec> scene, int frames, const std::vector<Kind>& kinds,
                                const CrowdSetup& setup) {
    std::vector<std::unique_ptr<Contender<Vec>>> contenders;
    contenders.reserve(kinds.size());
    for (const Kind kind : kinds) contenders.push_back(make_contender(kind, scene, setup));

    const Sight<Vec> sight(scene);
    Tally uncounted;
    std::vector<Record> records(kinds.size());
    Frame<Vec> frame;
    for (int number = 0; number < frames; ++number) {
        scene.step(frame);
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            Tally& tally = contenders[i]->tally;
            tally.detections.clear();
            contenders[i]->update(frame);
            records[i].rays = tally.rays;
            for (const auto& [guard, target] : tally.detections) {
                records[i].first_frames.emplace(std::pair(guard, target), number);
                const Vec eye = frame.guards[guard].position;
                if (sight.exposure(eye, frame.targets[target], frame.bodies[target], ~0U, uncounted) == 0) {
                    ++records[i].occluded;
                }
            }
        }
    }
    return records;
}

/// A contender's runs against the true ones, pooled.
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
    [[nodiscard]] double detections() const { return static_cast<double>(detections_); }

    /// Early counts as much as late.
    [[nodiscard]] double delay_p95_seconds() const {
        return errors_.empty() ? 0
                               : errors_[errors_.size() * 95 / 100] / static_cast<double>(frames_a_second);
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
