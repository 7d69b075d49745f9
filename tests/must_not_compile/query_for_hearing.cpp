// error: an occlusion query takes

#include <wary/wary.hpp>

wary::Sound<glm::vec2> hear(glm::vec2 ear, const wary::Noise<glm::vec2>& noise) {
#if MISTAKE
    return wary::hear(ear, {}, noise, [] { return false; });
#else
    return wary::hear(ear, {}, noise, [](glm::vec2, glm::vec2) { return false; });
#endif
}
