// error: (invalid initialization|no known conversion).*Target<

#include <wary/wary.hpp>

wary::Sighting look(const wary::Eye<glm::vec3>& eye, const wary::Vision& vision) {
#if MISTAKE
    const wary::Target<glm::vec2> player;
#else
    const wary::Target<glm::vec3> player;
#endif
    return wary::look(eye, vision, player, [](glm::vec3, glm::vec3) { return false; });
}
