#include "support/any_vector.hpp"
#include "support/odd_vectors.hpp"

#include <wary/adapters/tiles.hpp>

TEST_CASE("a game's own vector gives the very bits that GLM's does", "[whole]") {
    TileQuery walls(8, 8, [](int /*column*/, int row) { return row == 7; });
    walls.origin = odd::Upper(-4, -4);
    const auto own = [](float x, float y) { return odd::Upper(y, x); };
    const auto usual = [](float x, float y) { return vec2(x, y); };
    CHECK((play_with_vector<vec2>(own, walls) == play_with_vector<vec2>(usual, walls)));
}

TEST_CASE("a vector with traits and no default constructor serves a guard", "[whole]") {
    const Target<odd::Closed> thief(odd::Closed({1, 0, 0}), 7);
    const GuardInput<odd::Closed> input{{odd::Closed({0, 0, 0}), odd::Closed({1, 0, 0})}, {&thief, 1}};
    const auto open_way = [](const odd::Closed& /*from*/, const odd::Closed& /*to*/) { return false; };
    const auto step = advance(Guard<odd::Closed>{}, GuardProfile::recommended(), input, open_way, 1);
    Guard<dvec3> twin;
    REQUIRE_FALSE(load(twin, save(step.state)));
    CHECK(lead_of(twin).alert == Alert::detected);
    CHECK(lead_of(twin).position == dvec3(1, 0, 0));
    Guard<vec3> narrower;
    CHECK(load(narrower, save(step.state)) == LoadError::wrong_type);
}
