// error: 2D rays

#include <wary/adapters/box2d.hpp>

bool is_blocked(const wary::Box2DQuery& query) {
#if MISTAKE
    return query(wary::Ray<glm::vec3>{});
#else
    return query(wary::Ray<glm::vec2>{});
#endif
}
