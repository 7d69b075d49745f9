#pragma once

// The exact visibility polygon of an eye at the origin, among boxes and within a range.

#include <algorithm>
#include <utility>

#include "support/test.hpp"

class ExactView {
public:
    /// The rim between two angles in degrees, all on one wall or all at the range.
    struct Piece {
        double low = 0;
        double high = 0;
        int wall = -1;  ///< -1 at the range
    };

    ExactView(const std::vector<Box<vec2>>& boxes, double range) : range_(range) {
        for (const Box<vec2>& box : boxes) {
            for (int axis = 0; axis < 2; ++axis) {
                for (const vec2 side : {box.low, box.high})
                    walls_.push_back({axis, side[axis], box.low[1 - axis], box.high[1 - axis]});
            }
        }
    }

    /// The nearest wall can change only where a wall ends, meets another or leaves the range.
    [[nodiscard]] std::vector<Piece> pieces(double low, double high) const {
        std::vector<double> angles{low, high};
        const auto add = [&](const Wall& wall, double along) {
            if (along < wall.from || along > wall.to) return;
            const double angle = (wall.axis == 0 ? std::atan2(along, wall.at) : std::atan2(wall.at, along)) /
                                 radians_in_a_degree;
            if (angle > low && angle < high) angles.push_back(angle);
        };
        for (const Wall& wall : walls_) {
            const double to_rim = std::sqrt(std::max(range_ * range_ - wall.at * wall.at, 0.0));
            for (const double along : {to_rim, -to_rim}) add(wall, along);
            for (const Wall& other : walls_) {
                if (other.axis != wall.axis) add(wall, other.at);
            }
        }
        std::sort(angles.begin(), angles.end());

        std::vector<Piece> pieces;
        for (std::size_t i = 1; i < angles.size(); ++i) {
            if (angles[i] - angles[i - 1] < 1e-9) continue;
            const int wall = nearest_wall((angles[i - 1] + angles[i]) / 2);
            if (pieces.empty() || pieces.back().wall != wall) pieces.push_back({angles[i - 1], 0, wall});
            pieces.back().high = angles[i];
        }
        return pieces;
    }

    [[nodiscard]] dvec2 point_on(const Piece& piece, double angle) const {
        const dvec2 way = heading(angle);
        if (piece.wall < 0) return way * range_;
        const Wall& wall = walls_[static_cast<std::size_t>(piece.wall)];
        return way * (wall.at / way[wall.axis]);
    }

private:
    /// The points whose `axis` coordinate is `at`, and whose other one is within `from..to`.
    struct Wall {
        int axis = 0;
        double at = 0;
        double from = 0;
        double to = 0;
    };

    [[nodiscard]] int nearest_wall(double angle) const {
        const dvec2 way = heading(angle);
        double nearest = range_;
        int found = -1;
        for (std::size_t i = 0; i < walls_.size(); ++i) {
            const Wall& wall = walls_[i];
            if (std::abs(way[wall.axis]) < 1e-12) continue;
            const double length = wall.at / way[wall.axis];
            const double along = way[1 - wall.axis] * length;
            if (length > 0 && length < nearest && along >= wall.from && along <= wall.to) {
                nearest = length;
                found = static_cast<int>(i);
            }
        }
        return found;
    }

    double range_;
    std::vector<Wall> walls_;
};
