// error: 2D rays

#include <wary/adapters/tiles.hpp>

float occlusion() {
    const wary::TileQuery tiles(8, 8, [](int, int) { return false; });
#if MISTAKE
    return tiles(wary::Ray<glm::vec3>{});
#else
    return tiles(wary::Ray<glm::vec2>{});
#endif
}
