// Clang must warn on each line that says so, and on no other.

#include <wary/wary.hpp>

#include <vector>

std::vector<wary::Waypoint<glm::vec2>> make_route();
void use(const wary::Situation<glm::vec2>& situation);

void temporaries() {
    const wary::Span<const wary::Waypoint<glm::vec2>> span = make_route();  // warns
    const wary::Situation<glm::vec2> listed{{0, 0}, make_route()};          // warns
}

wary::Span<const int> part_of(wary::Span<const int> whole) {
    const wary::Span<const int> of_a_view = wary::Span<int>();
    return of_a_view.empty() ? whole : of_a_view;
}

void safe() {
    const auto route = make_route();
    const wary::Situation<glm::vec2> kept{{0, 0}, route};
    use({{0, 0}, make_route()});  // it lives until the call returns
}
