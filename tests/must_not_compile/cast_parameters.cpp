// error: a closest-hit cast takes

#include <wary/wary.hpp>

wary::Outline<glm::vec2> outline(const wary::Eye<glm::vec2>& eye, wary::Span<glm::vec2> buffer) {
#if MISTAKE
    const auto cast = [](glm::vec2, glm::vec2) { return std::optional<wary::Hit>(); };
#else
    const auto cast = [](const wary::Ray<glm::vec2>&) { return std::optional<wary::Hit>(); };
#endif
    return wary::outline(eye, wary::Vision{}, cast, buffer);
}
