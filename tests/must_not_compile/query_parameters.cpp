// error: an occlusion query takes

#include <wary/wary.hpp>

wary::Sighting look(const wary::Eye<glm::vec3>& eye, const wary::Vision& vision, glm::vec3 player) {
#if MISTAKE
    return wary::look(eye, vision, player, [](glm::vec3) { return false; });
#else
    return wary::look(eye, vision, player, [](glm::vec3, glm::vec3) { return false; });
#endif
}
