// error: deduced conflicting types

#include <wary/wary.hpp>

auto perceive(const wary::Eye<glm::vec3>& eye, const wary::Target<glm::vec3>& player) {
#if MISTAKE
    const wary::Awareness<glm::dvec3> awareness;
#else
    const wary::Awareness<glm::vec3> awareness;
#endif
    return wary::perceive(
        awareness, wary::Senses{}, eye, player, [](glm::vec3, glm::vec3) { return false; }, 1);
}
