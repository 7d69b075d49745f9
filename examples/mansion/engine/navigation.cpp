#include "mansion/engine/navigation.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace mansion {
namespace {

constexpr float cell = 0.1f;
constexpr float layer = 0.05f;
constexpr int height_in_layers = 36;
constexpr int climb_in_layers = 7;
constexpr int radius_in_cells = 4;
constexpr unsigned char lock_area = 1;
constexpr unsigned short floor_flag = 1;
constexpr unsigned short lock_flag = 2;
constexpr Vec low_corner{0, -0.2f, 0};
constexpr Vec high_corner{grounds_width, 2 * upstairs, grounds_depth};

void require(bool succeeded, const char* step) {
    if (succeeded) return;
    std::fprintf(stderr, "the navigation mesh failed at: %s\n", step);
    std::exit(1);
}

int count_of(float length, float unit) { return static_cast<int>(std::lround(length / unit)); }

/// Blocks lie along the axes, so they go in as solid columns and need no triangles. Doors leave a gap.
void add_block(rcContext& context, rcHeightfield& field, const Block& block) {
    if (block.material == Material::door) return;
    const bool is_walkable = block.material == Material::floor || block.material == Material::stair;
    const auto bottom = static_cast<unsigned short>(count_of(block.low.y - low_corner.y, layer));
    const auto top = static_cast<unsigned short>(count_of(block.high.y - low_corner.y, layer));
    const int x_end = std::min(count_of(block.high.x, cell), field.width);
    const int z_end = std::min(count_of(block.high.z, cell), field.height);
    for (int z = std::max(count_of(block.low.z, cell), 0); z < z_end; ++z) {
        for (int x = std::max(count_of(block.low.x, cell), 0); x < x_end; ++x) {
            require(rcAddSpan(&context, field, x, z, bottom, top,
                              is_walkable ? RC_WALKABLE_AREA : RC_NULL_AREA, 0),
                    "blocks");
        }
    }
}

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* item, void (*release)(T*)) {
    require(item != nullptr, "memory");
    return {item, release};
}

void hand_to_detour(rcPolyMesh& polygons, const rcPolyMeshDetail& heights, dtNavMesh& mesh) {
    std::transform(polygons.areas, polygons.areas + polygons.npolys, polygons.flags,
                   [](unsigned char area) { return area == lock_area ? lock_flag : floor_flag; });
    dtNavMeshCreateParams parts{};
    parts.verts = polygons.verts;
    parts.vertCount = polygons.nverts;
    parts.polys = polygons.polys;
    parts.polyAreas = polygons.areas;
    parts.polyFlags = polygons.flags;
    parts.polyCount = polygons.npolys;
    parts.nvp = polygons.nvp;
    parts.detailMeshes = heights.meshes;
    parts.detailVerts = heights.verts;
    parts.detailVertsCount = heights.nverts;
    parts.detailTris = heights.tris;
    parts.detailTriCount = heights.ntris;
    parts.walkableHeight = height_in_layers * layer;
    parts.walkableRadius = radius_in_cells * cell;
    parts.walkableClimb = climb_in_layers * layer;
    parts.cs = cell;
    parts.ch = layer;
    parts.buildBvTree = true;
    rcVcopy(parts.bmin, polygons.bmin);
    rcVcopy(parts.bmax, polygons.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&parts, &data, &size), "packing");
    require(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)), "loading");
}

}  // namespace

float Path::length() const {
    float sum = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) sum += glm::distance(corners[i - 1], corners[i]);
    return sum;
}

Navigation::Navigation() {
    rcContext context(false);
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context, *field, count_of(grounds_width, cell),
                                count_of(grounds_depth, cell), &low_corner.x, &high_corner.x, cell, layer),
            "height field");
    for (const Block& block : blocks) add_block(context, *field, block);
    rcFilterWalkableLowHeightSpans(&context, height_in_layers, *field);

    const auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    require(rcBuildCompactHeightfield(&context, height_in_layers, climb_in_layers, *field, *open) &&
                rcErodeWalkableArea(&context, radius_in_cells, *open),
            "open space");
    for (const Block& block : blocks) {
        const Vec low = block.low - 0.2f * up;
        if (block.has_lock()) rcMarkBoxArea(&context, &low.x, &block.high.x, lock_area, *open);
    }
    require(rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, 0, 64, 400), "regions");

    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    const auto heights = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    require(rcBuildContours(&context, *open, 1.1f, 30, *contours) &&
                rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons) &&
                rcBuildPolyMeshDetail(&context, *polygons, *open, 0.5f, 0.1f, *heights),
            "polygons");
    hand_to_detour(*polygons, *heights, mesh_);
    require(dtStatusSucceed(query_.init(&mesh_, 2048)), "query");
    set_locked(true);
}

void Navigation::set_locked(bool locked) { filter_.setExcludeFlags(locked ? lock_flag : 0); }

Navigation::Place Navigation::place_of(Vec point) const {
    const auto nearest = [&](Vec centre, Vec extent) {
        Place place;
        const dtStatus status =
            query_.findNearestPoly(&centre.x, &extent.x, &filter_, &place.polygon, &place.position.x);
        return dtStatusSucceed(status) ? place : Place{};
    };
    // The wide search alone would pull feet on the stair down to a lower step.
    const Place underfoot = nearest(point, Vec(0.4f));
    const bool is_underfoot = underfoot.polygon != 0 && glm::distance(underfoot.position, point) < 0.4f;
    return is_underfoot ? underfoot : nearest(point - 0.7f * up, {1, 1.2f, 1});
}

std::optional<Vec> Navigation::floor_at(Vec point) const {
    const Place place = place_of(point);
    return place.polygon != 0 ? std::optional(place.position) : std::nullopt;
}

Path Navigation::path(Vec from, Vec to) const {
    const Place start = place_of(from);
    const Place goal = place_of(to);
    if (start.polygon == 0 || goal.polygon == 0) return {};

    constexpr int most = 256;
    std::array<dtPolyRef, most> polygons{};
    int count = 0;
    const dtStatus search = query_.findPath(start.polygon, goal.polygon, &start.position.x, &goal.position.x,
                                            &filter_, polygons.data(), &count, most);
    if (dtStatusFailed(search) || count == 0) return {};

    Path path{std::vector<Vec>(most)};
    const dtStatus straightening =
        query_.findStraightPath(&start.position.x, &goal.position.x, polygons.data(), count,
                                &path.corners[0].x, nullptr, nullptr, &count, most);
    if (dtStatusFailed(straightening)) return {};
    // Detour also reports success for a path that falls short of its goal, or that did not fit the buffer.
    path.is_whole = !dtStatusDetail(search | straightening, DT_PARTIAL_RESULT | DT_BUFFER_TOO_SMALL);
    path.corners.resize(static_cast<std::size_t>(count));
    return path;
}

std::vector<Vec> Navigation::points_around(Vec centre, Vec from) const {
    if (!path(from, centre).is_whole) return {};
    std::vector<Vec> points;
    for (int i = 0; i < 16; ++i) {
        const float angle = static_cast<float>(i) * 0.3927f;
        const float distance = i % 2 == 0 ? 4 : 8;
        const Path way = path(centre, centre + distance * Vec(std::cos(angle), 0, std::sin(angle)));
        if (way.is_whole && way.length() <= search_radius) points.push_back(way.corners.back());
    }
    return points;
}

}  // namespace mansion
