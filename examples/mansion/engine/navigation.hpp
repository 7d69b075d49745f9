#pragma once

// A navigation mesh of the plan, built by Recast and searched by Detour.

#include <DetourNavMeshQuery.h>

#include <optional>
#include <vector>

#include "mansion/plan.hpp"

namespace mansion {

struct Path {
    std::vector<Vec> corners;  ///< the first is the start
    bool is_whole = false;     ///< otherwise it ends as near to the goal as the mesh allows

    [[nodiscard]] float length() const;
};

/// Every point may be up to a man's height above its floor.
class Navigation {
public:
    /// No search point is a longer walk than this from its centre.
    static constexpr float search_radius = 12;

    Navigation();

    /// No path leads through a locked door.
    void set_locked(bool locked);

    [[nodiscard]] std::optional<Vec> floor_at(Vec point) const;

    /// The path is empty if either end is off the mesh, or a query fails.
    [[nodiscard]] Path path(Vec from, Vec to) const;

    /// Places to search, in order round the compass. There are none if no way leads there from `from`.
    [[nodiscard]] std::vector<Vec> points_around(Vec centre, Vec from) const;

private:
    struct Place {
        dtPolyRef polygon = 0;  ///< 0 when the mesh is not near
        Vec position{0};
    };

    [[nodiscard]] Place place_of(Vec point) const;

    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
};

}  // namespace mansion
