// error: vector type

#include <wary/wary.hpp>

wary::Sighting look(const wary::Eye<glm::vec3>& eye, const wary::Vision& vision, glm::vec3 player) {
#if MISTAKE
    return wary::look(eye, vision, player, wary::BoxQuery<glm::vec2>({}));
#else
    return wary::look(eye, vision, player, wary::BoxQuery<glm::vec3>({}));
#endif
}
