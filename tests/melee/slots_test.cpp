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
    CHECK(enemies[0].state.phase == Phase::dead);
    CHECK_FALSE(claims[0].granted);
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
    CHECK_FALSE(renew({true, true, 1}, melee).granted);
    CHECK(renew({true, true, 1}, melee).target == 2);
}

namespace {

/// Armed enemies who are in range of target 7, and never wait after an attack.
struct Gang {
    std::vector<Fighter> enemies;
    std::vector<SlotClaim> claims;
    SlotProfile profile;

    Gang(int count, int slot_count) : enemies(static_cast<std::size_t>(count)), claims(enemies.size()) {
        profile.max_attackers = slot_count;
        for (Fighter& enemy : enemies) {
            enemy.arm();
            enemy.spot(100);
            enemy.profile.weapon.wait_seconds = 0;
        }
    }

    void step() {
        for (std::size_t i = 0; i < enemies.size(); ++i) claims[i] = renew(claims[i], enemies[i].state);
        share_slots(claims, profile, 0.25f);
        for (std::size_t i = 0; i < enemies.size(); ++i) {
            enemies[i].situation.has_slot = claims[i].granted;
            enemies[i].run(0.25f, 0.25f);
        }
    }

    [[nodiscard]] std::ptrdiff_t attacking(Id target) const {
        return std::count_if(enemies.begin(), enemies.end(), [&](const Fighter& enemy) {
            return enemy.state.phase == Phase::attack && enemy.state.target == target;
        });
    }
};

}  // namespace

TEST_CASE("turns are fair, whatever the numbers of enemies and slots", "[melee]") {
    Gang gang(GENERATE(4, 5, 7), GENERATE(1, 2, 3));
    for (int frame = 0; frame < 600 * 4; ++frame) gang.step();
    std::vector<std::ptrdiff_t> blows;
    blows.reserve(gang.enemies.size());
    for (const Fighter& enemy : gang.enemies) {
        blows.push_back(std::count_if(enemy.log.begin(), enemy.log.end(), [](const Command<vec2>& command) {
            return command.order == Order::hitbox_on;
        }));
    }
    const auto [fewest, most] = std::minmax_element(blows.begin(), blows.end());
    CHECK(*fewest >= 600 / 7);
    CHECK(*most - *fewest <= 1);
}

TEST_CASE("no target has more attackers than slots, as leads and the count change", "[melee]") {
    Gang gang(6, 2);
    Random random(11);
    int excess = 0;
    int full = 0;
    for (int frame = 0; frame < 3000; ++frame) {
        if (random.one_in(20)) gang.profile.max_attackers = static_cast<int>(random.below(3));
        for (Fighter& enemy : gang.enemies) {
            if (random.one_in(4)) enemy.lead.target = random.one_in(2) ? 7 : 8;
        }
        gang.step();
        const std::ptrdiff_t most = std::max(gang.attacking(7), gang.attacking(8));
        excess += most > gang.profile.max_attackers ? 1 : 0;
        full += most == 2 ? 1 : 0;
    }
    CHECK(excess == 0);
    CHECK(full > 100);
}

TEST_CASE("a holder whose time is up makes room when the count falls", "[melee]") {
    std::array<SlotClaim, 2> claims{{{true, true, 1, 1}, {true, true, 1, 9}}};
    share_slots(claims, {1, 8}, 1);
    CHECK(claims[0].granted);
    CHECK(claims[0].seconds == 2);
    CHECK_FALSE(claims[1].granted);
}
