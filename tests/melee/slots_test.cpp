#include "support/fighter.hpp"

TEST_CASE("six enemies share two slots: never more attack, and each gets a turn", "[melee]") {
    std::array<Fighter, 6> enemies;
    std::array<SlotClaim, 6> claims{};
    std::array<int, 6> turns{};
    for (Fighter& enemy : enemies) enemy.spot(100);
    enemies[1].profile.timing = Timing::notifies;  // none come, so he holds until the slot times out
    enemies[1].profile.weapon.attack.timeout_seconds = 1000;

    Random random(5);
    std::ptrdiff_t most = 0;
    for (int frame = 0; frame < 2000; ++frame) {
        const float dt = random.between(0.01f, 0.1f);
        for (std::size_t i = 0; i < 6; ++i) claims[i] = renew(claims[i], enemies[i].state);
        share_slots(claims, SlotProfile{2, 3}, dt);
        for (std::size_t i = 0; i < 6; ++i) {
            enemies[i].situation.has_slot = claims[i].granted;
            if (enemies[i].run(dt, dt).find("play:attack") != std::string::npos) ++turns[i];
            if (claims[i].granted && i != 1 && random.one_in(50)) {
                enemies[i].tell(i == 0 ? Signal::death : Signal::hit);
            }
        }
        most = std::max(most, std::count_if(enemies.begin(), enemies.end(), [](const Fighter& enemy) {
                            return enemy.state.phase == Phase::attack;
                        }));
    }
    CHECK(most == 2);
    CHECK((enemies[0].state.phase == Phase::dead && !claims[0].granted));
    for (std::size_t i = 1; i < 6; ++i) CHECK(turns[i] > 12);
}

TEST_CASE("slots go to the longest wait, and each target has its own", "[melee]") {
    std::array<SlotClaim, 4> claims{
        {{true, false, 1, 1}, {true, false, 1, 2}, {true, false, 2, 0}, {false, false, 3}}};
    const auto holders = [&](SlotProfile profile, float dt) {
        share_slots(claims, profile, dt);
        std::string text;
        for (const SlotClaim& claim : claims) text += claim.granted ? 'x' : '.';
        return text;
    };
    CHECK(holders({1, 2}, not_a_number()) == "....");
    CHECK(holders({1, 2}, 1) == ".xx.");
    CHECK(holders({1, 2}, 1) == ".xx.");
    CHECK(holders({1, 2}, 1) == "x.x.");
    CHECK(holders({2, 9}, 1) == "xxx.");
    CHECK(holders({1, 9}, 1) == "x.x.");
}

TEST_CASE("a claim follows a change of target, except in the middle of an attack", "[melee]") {
    Melee<vec2> melee;
    melee.target = 2;
    melee.phase = Phase::attack;
    CHECK(renew({true, true, 1}, melee).granted);
    melee.phase = Phase::ready;
    CHECK((!renew({true, true, 1}, melee).granted && renew({true, true, 1}, melee).target == 2));
}
