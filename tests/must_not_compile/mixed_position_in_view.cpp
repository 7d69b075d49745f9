// error: (invalid initialization|no known conversion).*Target<

#include <wary/wary.hpp>

#if MISTAKE
using Place = glm::vec2;
#else
using Place = glm::vec3;
#endif

bool in_view(const wary::Eye<glm::vec3>& eye, Place player) {
    return wary::in_view(eye, wary::Cone{}, player);
}
