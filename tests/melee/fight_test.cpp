#include "support/fighter.hpp"

#include "support/weapons.hpp"

TEST_CASE("an enemy chases, stops, equips once, attacks, waits and attacks again", "[melee]") {
    Fighter enemy;
    enemy.spot(400);
    CHECK(enemy.run(1) == "move");
    CHECK(enemy.log[0].position == vec2(400, 0));
    CHECK(enemy.log[0].phase == Phase::chase);
    CHECK(enemy.log[0].target == 7);
    enemy.situation.position = {250, 0};
    CHECK(enemy.run(0.375f) == "stop play:equip");
    CHECK(enemy.run(0.125f) == "weapon_in_hand");
    CHECK(enemy.run(0.5f) == "equipped");
    CHECK(enemy.run(1) == "play:attack hitbox_on hitbox_off");
    CHECK(enemy.state.phase == Phase::wait);
    CHECK(enemy.state.cause == Cause::finished);
    CHECK(enemy.run(1).empty());
    CHECK(enemy.run(0.125f) == "play:attack");
}

TEST_CASE("an interrupted equip is forced to completion, or cancelled", "[melee]") {
    Fighter enemy;
    enemy.spot(100);
    const bool after_begin = GENERATE(false, true);
    enemy.profile.cancel_interrupted_equip = GENERATE(false, true);
    enemy.run(after_begin ? 0.75f : 0.25f);
    if (enemy.profile.cancel_interrupted_equip) {
        CHECK(enemy.tell(Signal::hit) == (after_begin ? "cancel weapon_away play:hit" : "cancel play:hit"));
        CHECK(enemy.run(1.625f) == "play:equip");
    } else {
        CHECK(enemy.tell(Signal::hit) ==
              (after_begin ? "cancel equipped play:hit" : "cancel weapon_in_hand equipped play:hit"));
        CHECK(enemy.state.phase == Phase::hit);
        CHECK(enemy.run(1.625f) == "play:attack");
    }
}

TEST_CASE("an interrupted attack turns its hitbox off, and never on", "[melee]") {
    Fighter enemy;
    enemy.arm();
    enemy.spot(100);
    const bool hitbox_on = GENERATE(false, true);
    enemy.run(hitbox_on ? 0.5f : 0.25f);
    CHECK(enemy.tell(Signal::hit) == (hitbox_on ? "cancel hitbox_off play:hit" : "cancel play:hit"));
    CHECK(enemy.run(1.5f).empty());
}

TEST_CASE("range has hysteresis, and is tested again after equipping", "[melee]") {
    Fighter enemy;
    enemy.profile.weapon.range_margin = 20;
    enemy.spot(160);
    CHECK(enemy.run(0.125f) == "move");
    enemy.spot(150);
    enemy.run(1);
    const bool escapes = GENERATE(false, true);
    enemy.situation.position.x = escapes ? -21 : -20;
    CHECK(enemy.run(0.125f) == (escapes ? "move" : "play:attack"));
    if (escapes) CHECK(enemy.state.cause == Cause::out_of_range);
    enemy.situation.position.x = -10;
    if (escapes) CHECK(enemy.run(0.125f).empty());
}

TEST_CASE("a blow lands if the target is within reach when it falls", "[melee]") {
    Fighter enemy;
    enemy.arm();
    enemy.profile.weapon.reach = 200;
    enemy.profile.weapon.attack.windows = {{0.5f, 0.75f}};
    const float speed = GENERATE(100.f, 140.f);
    for (int frame = 0; !enemy.state.hitbox_on && frame < 1000; ++frame) {
        enemy.spot(140 + speed * static_cast<float>(frame) / 256);
        enemy.run(1.f / 256, 1.f / 256);
    }
    CHECK_THAT(enemy.log.back().position.x, about(140 + speed / 2, 1));
    CHECK(enemy.log.back().in_reach == (speed == 100));
}

TEST_CASE("he does not strike through a floor, or at a target out of sight", "[melee]") {
    Fighter enemy;
    enemy.spot(10);
    SECTION("floor") { enemy.situation.can_strike = false; }
    SECTION("hidden") { enemy.lead.visible = false; }
    CHECK(enemy.run(1) == "move");
}

TEST_CASE("an action whose end never comes times out", "[melee]") {
    Fighter enemy;
    enemy.arm();
    enemy.profile.timing = Timing::notifies;
    enemy.profile.weapon.attack.timeout_seconds = 2;
    enemy.spot(100);
    CHECK(enemy.run(1.9f, 0.1f) == "play:attack");
    CHECK(enemy.notify(Mark::active) == "hitbox_on");
    CHECK(enemy.state.phase == Phase::attack);
    CHECK(enemy.run(0.2f, 0.1f) == "cancel hitbox_off");
    CHECK(enemy.state.phase == Phase::wait);
    CHECK(enemy.state.cause == Cause::timed_out);
}

TEST_CASE("a late notify of an old attack is ignored", "[melee]") {
    Fighter enemy;
    enemy.arm();
    enemy.profile.timing = Timing::notifies;
    enemy.profile.weapon.wait_seconds = 0.25f;
    enemy.spot(100);
    enemy.run(0.3f, 0.1f);
    const ActionId first = enemy.log.back().action;
    enemy.tell(Signal::hit);
    enemy.run(0.4f, 0.1f);
    enemy.notify(Mark::finished);
    CHECK(enemy.run(0.4f, 0.1f) == "play:attack");
    CHECK(enemy.tell(Notify{first, Mark::finished}).empty());
    CHECK(enemy.state.phase == Phase::attack);
}

TEST_CASE("with durations, animation notifies are ignored", "[melee]") {
    Fighter enemy;
    enemy.spot(100);
    enemy.run(0.125f);
    CHECK(enemy.notify(Mark::finished).empty());
}

TEST_CASE("a stagger is not restarted, and immunity follows it", "[melee]") {
    Fighter enemy;
    enemy.profile.immunity_seconds =
        GENERATE(1.f, 7.f);  // The guard always gets 6 s in which to strike back.
    std::vector<float> staggers;
    for (int step = 0; step < 32; ++step) {
        if (!enemy.tell(Signal::hit).empty()) staggers.push_back(0.25f * static_cast<float>(step));
        enemy.run(0.25f, 0.25f);
    }
    CHECK(staggers == std::vector{0.f, 0.5f + std::max(enemy.profile.immunity_seconds, 6.f)});
}

TEST_CASE("abort suspends until resume, and death is terminal", "[melee]") {
    Fighter enemy;
    enemy.spot(400);
    enemy.run(1);
    CHECK(enemy.tell(Signal::resume).empty());
    CHECK(enemy.tell(Signal::abort) == "stop");
    CHECK(enemy.tell(Signal::hit).empty());
    CHECK(enemy.run(60).empty());
    enemy.tell(Signal::resume);
    CHECK(enemy.run(0.125f) == "move");

    CHECK(enemy.tell(Signal::death) == "stop play:dead");
    for (const Signal signal : {Signal::hit, Signal::death, Signal::abort, Signal::resume}) {
        CHECK(enemy.tell(signal).empty());
        CHECK(enemy.run(5).empty());
    }
    CHECK(enemy.state.phase == Phase::dead);
}

TEST_CASE("weapons are data, and may be swapped in the middle of a blow", "[melee]") {
    Fighter enemy;
    enemy.profile.weapon = weapons::sword();
    enemy.spot(1);
    enemy.run(1);
    CHECK(enemy.run(0.75f) == "play:attack hitbox_on hitbox_off hitbox_on");

    enemy.profile.weapon = weapons::fireball();
    enemy.spot(10);
    CHECK(enemy.run(0.125f) == "cancel hitbox_off weapon_away play:equip");
    CHECK(enemy.log[enemy.log.size() - 2].weapon == weapons::sword_tag);
    CHECK(enemy.run(2.5f) == "weapon_in_hand equipped play:attack hitbox_on hitbox_off");
    CHECK(enemy.log.back().weapon == weapons::fireball_tag);

    enemy.profile.weapon = weapons::warp();
    enemy.spot(8);
    CHECK(enemy.run(3) ==
          "cancel weapon_away play:equip weapon_in_hand equipped play:attack hitbox_on hitbox_off");
}

TEST_CASE("a long step passes every mark, and returns the time that it could not spend", "[melee]") {
    Fighter enemy;
    enemy.arm();
    enemy.spot(100);
    const auto step_of = [&](float dt) { return advance(enemy.state, enemy.profile, enemy.lead, {}, dt); };
    CHECK(step_of(1.25f).state.pause_seconds == 0.75);
    CHECK(step_of(1.25f).unspent_seconds == 0);
    CHECK(step_of(5).unspent_seconds == 3);
    for (const float bad : {0.f, -1.f, not_a_number(), infinite()}) CHECK(step_of(bad).commands.empty());

    enemy.profile.weapon.attack = {0, {{0, 0}}};
    enemy.profile.weapon.wait_seconds = 0;
    CHECK(enemy.run(1e9f, 1e9f) == "play:attack hitbox_on hitbox_off");
}

TEST_CASE("immunity runs from the end of the stagger, however long the step", "[melee]") {
    Fighter enemy;
    enemy.profile.immunity_seconds = 1;
    enemy.tell(Signal::hit);
    enemy.run(0.75f, 0.75f);
    CHECK(enemy.state.immunity_seconds == 0.75);
}

TEST_CASE("validate names the field of a bad weapon", "[melee]") {
    CHECK(broken_field(validate(Action{1, {{0.5f, 0.4f}}})) == "Action::windows");
    CHECK_FALSE(validate(Action{1, {{0.5f, 1.5f}}}));
    CHECK(broken_field(validate(Weapon{0, -1})) == "Weapon::range");
    Weapon bow = weapons::bow();
    bow.least_range = bow.range;
    CHECK(broken_field(validate(bow)) == "Weapon::least_range");
}

TEST_CASE("with no reach set, a blow lands within the range", "[melee]") {
    Fighter enemy;
    enemy.arm();
    enemy.spot(150);
    CHECK(enemy.run(0.5f) == "play:attack hitbox_on");
    CHECK(enemy.log.back().in_reach);
}

TEST_CASE("an attack keeps its target when the lead becomes another", "[melee]") {
    Fighter enemy;
    enemy.arm();
    enemy.spot(100);
    enemy.run(0.25f);
    enemy.lead = {Alert::detected, {-100, 0}, true, 2};
    SECTION("to its end") { CHECK(enemy.run(0.75f) == "hitbox_on hitbox_off"); }
    SECTION("with no lead") {
        enemy.lead = {};
        CHECK(enemy.run(0.75f) == "hitbox_on hitbox_off");
    }
    for (const Command<vec2>& command : enemy.log) {
        CHECK(command.target == 7);
        CHECK(command.position == vec2(100, 0));
        if (command.order == Order::hitbox_on) CHECK(!command.in_reach);
    }
    enemy.lead = {Alert::detected, {-100, 0}, true, 2};
    CHECK(enemy.run(1.5f) == "play:attack hitbox_on");
    CHECK(enemy.log.back().target == 2);
    CHECK(enemy.log.back().in_reach);
}

TEST_CASE("standing orders repeat what is in force, and land no blow twice", "[melee]") {
    Fighter enemy;
    CHECK(enemy.standing().empty());
    enemy.spot(400);
    enemy.run(1);
    REQUIRE(enemy.standing() == "move");
    CHECK(standing_orders(enemy.state)[0] == enemy.log[0]);

    enemy.spot(100);
    enemy.run(0.75f);
    CHECK(enemy.standing() == "weapon_in_hand play:equip");
    enemy.run(0.75f);
    REQUIRE(enemy.standing() == "weapon_in_hand equipped play:attack hitbox_on");
    CHECK((enemy.log.back().in_reach && !standing_orders(enemy.state)[3].in_reach));
    enemy.tell(Signal::death);
    CHECK(enemy.standing() == "weapon_in_hand equipped play:dead");
}

TEST_CASE("an archer draws, backs off, and shoots once he has room", "[melee]") {
    Fighter archer;
    archer.profile.weapon = weapons::bow();  // from 3 to 14, with a margin of 1
    archer.spot(2);
    CHECK(archer.run(2) == "play:equip weapon_in_hand equipped move");
    CHECK(archer.log.back().phase == Phase::back_off);
    CHECK(archer.state.cause == Cause::too_close);
    CHECK(archer.log.back().position == vec2(2 - 8.5f, 0));

    SECTION("beyond the margin") {
        archer.situation.position = {-1.5f, 0};
        CHECK(archer.run(1).empty());
        archer.situation.position = {-2, 0};
        CHECK(archer.run(0.125f) == "stop play:attack");
    }
    SECTION("at the least range, if he can go no farther") {
        archer.situation.position = {-1, 0};
        archer.notify(GENERATE(Mark::arrived, Mark::failed));
        CHECK(archer.run(0.125f) == "play:attack");
    }
    SECTION("cornered, he tries again, or takes the sword that he is given") {
        archer.notify(Mark::failed);
        CHECK(archer.run(2) == "move");
        archer.profile.weapon = weapons::sword();
        archer.spot(1);
        CHECK(archer.run(0.125f) == "weapon_away stop play:equip");
    }
    SECTION("from the very same spot") {
        archer.spot(0);
        CHECK(archer.run(1) == "move");
        CHECK(glm::length(archer.log.back().position) == 8.5f);
    }
}

TEST_CASE("the cause is what last changed the phase", "[melee]") {
    Fighter guard;
    guard.situation.has_slot = false;
    guard.spot(400);
    guard.run(1);
    CHECK((guard.state.phase == Phase::chase && guard.state.cause == Cause::lead));
    guard.spot(100);
    guard.run(5);
    CHECK((guard.state.phase == Phase::ready && guard.state.cause == Cause::finished));
    guard.spot(400);
    guard.run(1);
    CHECK((guard.state.phase == Phase::chase && guard.state.cause == Cause::out_of_range));
}

TEST_CASE("an unaware lead names no target", "[melee]") {
    Fighter guard;
    guard.lead.target = 7;
    guard.run(1);
    CHECK(guard.state.target == no_id);
}

TEST_CASE("an attack that loses its slot is cancelled", "[melee]") {
    Fighter guard;
    guard.arm();
    guard.spot(100);
    CHECK(guard.run(0.125f) == "play:attack");
    guard.situation.has_slot = false;
    CHECK(guard.run(0.125f) == "cancel");
    CHECK(guard.state.cause == Cause::slot_lost);
}

TEST_CASE("notifies switch the hitbox, and a second end does not start the wait again", "[melee]") {
    Fighter guard;
    guard.profile.timing = Timing::notifies;
    guard.arm();
    guard.spot(100);
    guard.run(0.125f);
    CHECK(guard.notify(Mark::active) == "hitbox_on");
    CHECK(guard.notify(Mark::inactive) == "hitbox_off");
    guard.notify(Mark::finished);
    guard.run(0.75f);
    guard.notify(Mark::finished);
    CHECK(guard.run(0.5f) == "play:attack");
}
