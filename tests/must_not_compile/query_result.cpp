// error: an occlusion query returns

#include <wary/wary.hpp>

wary::Sighting look(const wary::Eye<glm::vec3>& eye, const wary::Vision& vision, glm::vec3 player) {
    const auto cast = [](const wary::Ray<glm::vec3>&) { return std::optional<wary::Hit>(); };
#if MISTAKE
    return wary::look(eye, vision, player, cast);
#else
    return wary::look(eye, vision, player, wary::ClosestHit(cast));
#endif
}
