#include "support/fighter.hpp"

TEST_CASE("an archer goes on backing off from a target that flickers in and out of sight", "[melee]") {
    Fighter archer;
    archer.profile.weapon.least_range = 3;
    archer.arm();
    archer.spot(1);
    CHECK(archer.run(0.125f) == "move");
    for (int frame = 0; frame < 8; ++frame) {
        archer.lead.visible = frame % 2 == 1;
        CHECK(archer.run(0.125f).empty());
    }
    archer.lead.visible = false;
    SECTION("until he is far enough") { archer.situation.position = {-2, 0}; }
    SECTION("or has lost it") { archer.lead.alert = Alert::searching; }
    CHECK(archer.run(0.125f) == "move");
    CHECK(archer.log.back().position == vec2(1, 0));
}

TEST_CASE("he stops backing off as soon as he has no least range", "[melee]") {
    Fighter archer;
    archer.profile.weapon.least_range = 3;
    archer.profile.weapon.range_margin = 10;
    archer.arm();
    archer.spot(1);
    CHECK(archer.run(0.125f) == "move");
    archer.profile.weapon.least_range = 0;
    CHECK(archer.run(0.125f) == "stop play:attack");
}
