// error: (invalid initialization|no known conversion).*Target<

#include <wary/wary.hpp>

#if MISTAKE
using Place = glm::vec2;
#else
using Place = glm::vec3;
#endif

std::size_t rays(const wary::Eye<glm::vec3>& eye, Place player) {
    return wary::plan_look(eye, wary::Cone{}, player).rays.size();
}
