// error: an occlusion query takes

#include <wary/crowd.hpp>

void update(wary::Crowd<glm::vec3>& crowd) {
#if MISTAKE
    crowd.update([](const wary::Ray<glm::vec2>&) { return false; }, 1);
#else
    crowd.update([](const wary::Ray<glm::vec3>&) { return false; }, 1);
#endif
}
