// error: (could not convert|no known conversion).*Span<

#include <wary/wary.hpp>

#if MISTAKE
using Place = glm::vec2;
#else
using Place = glm::vec3;
#endif

bool outline(const wary::Eye<glm::vec3>& eye, std::array<Place, 64>& buffer) {
    const auto cast = [](const wary::Ray<glm::vec3>&) { return std::optional<wary::Hit>(); };
    return wary::outline(eye, wary::Cone{}, cast, buffer).complete;
}
