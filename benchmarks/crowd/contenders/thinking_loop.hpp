#pragma once

#include <utility>
#include <vector>

#include "by_hand.hpp"
#include "grid.hpp"

/// What a game with many guards runs. Each guard thinks once in so many frames, in turn: he looks at the
/// targets that a grid finds near him, and moves his meters on by the whole interval.
template <class Vec>
class ThinkingLoop final : public Contender<Vec> {
public:
    ThinkingLoop(const Scene<Vec>& scene, std::size_t interval_frames)
        : sight_(scene),
          grid_(scene.layout()),
          candidates_(scene.layout().targets),
          memories_(scene.layout().guards),
          interval_frames_(interval_frames),
          interval_seconds_(static_cast<float>(interval_frames) * frame_seconds) {}

    void update(const Frame<Vec>& frame) override {
        grid_.rebuild(frame.targets);
        const std::size_t begin = memories_.size() * turn_ / interval_frames_;
        const std::size_t end = memories_.size() * (turn_ + 1) / interval_frames_;
        for (std::size_t guard = begin; guard < end; ++guard) think(frame, guard);
        if (++turn_ == interval_frames_) turn_ = 0;
    }

private:
    using Entry = typename Grid<Vec>::Entry;

    /// A guard keeps only the meters that are not empty.
    struct Memory {
        std::uint32_t target = 0;
        Meter meter{};
    };

    /// The smallest ball round a 45 degree cone has this radius, and its centre is this far ahead.
    static constexpr float cone_radius = sight_range * 0.7072f;

    /// Lists the targets who are in range and near the cone. It has no branch to mispredict.
    std::size_t find_candidates(const GuardPose<Vec>& pose) {
        std::size_t count = 0;
        const glm::vec2 centre = on_map(pose.position + cone_radius * pose.facing);
        grid_.for_each_near(centre, cone_radius + 2 * body_radius, [&](const Entry& entry) {
            const Vec way = entry.position - pose.position;
            candidates_[count] = entry;
            count += static_cast<std::size_t>(sight_.is_near_range(way)) &
                     static_cast<std::size_t>(sight_.is_near_cone(way, pose.facing));
        });
        return count;
    }

    void think(const Frame<Vec>& frame, std::size_t guard) {
        const GuardPose<Vec> pose = frame.guards[guard];
        std::vector<Memory>& known = memories_[guard];
        std::size_t seen = 0;  // the memories of targets that he sees now come first

        const std::size_t count = find_candidates(pose);
        for (std::size_t i = 0; i < count; ++i) {
            const Entry& entry = candidates_[i];
            const Vec way = entry.position - pose.position;
            const Body<Vec>& body = frame.bodies[entry.target];
            const unsigned in_view = sight_.points_in_view(way, pose.facing, body);
            if (in_view == 0) continue;
            const float exposure = sight_.exposure(pose.position, entry.position, body, in_view, this->tally);
            if (exposure == 0) continue;

            std::size_t found = seen;
            while (found < known.size() && known[found].target != entry.target) ++found;
            if (found == known.size()) known.push_back({entry.target});
            std::swap(known[found], known[seen]);
            if (known[seen++].meter.fill(sight_.distance(way, body), exposure, interval_seconds_)) {
                this->tally.detections.push_back({guard, entry.target});
            }
        }

        for (std::size_t i = known.size(); i-- > seen;) {
            known[i].meter.drain(interval_seconds_);
            if (!known[i].meter.is_empty()) continue;
            known[i] = known.back();
            known.pop_back();
        }
    }

    Sight<Vec> sight_;
    Grid<Vec> grid_;
    std::vector<Entry> candidates_;
    std::vector<std::vector<Memory>> memories_;
    std::size_t interval_frames_;
    float interval_seconds_;
    std::size_t turn_ = 0;
};
