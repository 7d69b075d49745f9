// error: 3D rays

#include <wary/adapters/bullet.hpp>

bool is_blocked(const wary::BulletQuery& query) {
#if MISTAKE
    return query(wary::Ray<glm::vec2>{});
#else
    return query(wary::Ray<glm::vec3>{});
#endif
}
