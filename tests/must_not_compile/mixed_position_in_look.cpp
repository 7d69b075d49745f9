// error: (invalid initialization|no known conversion).*Target<

#include <wary/wary.hpp>

#if MISTAKE
using Place = glm::dvec3;
#else
using Place = glm::vec3;
#endif

wary::Sighting look(const wary::Eye<glm::vec3>& eye, Place player) {
    return wary::look(eye, wary::Cone{}, player, [](glm::vec3, glm::vec3) { return false; }, true);
}
