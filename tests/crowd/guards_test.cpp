#include "support/test.hpp"

#include <wary/save.hpp>

#include <set>

#include "support/crowd_brain.hpp"
#include "support/guard_brain.hpp"
#include "support/squad.hpp"

namespace {

/// A `Guard`, and beside it a guard in a crowd with no waiting, who must do the same.
struct TwinBrain : adversary::GuardBrain {
    static inline std::string difference;
    adversary::CrowdBrain twin{profile};

    explicit TwinBrain(const GuardProfile& tuning) : GuardBrain(tuning) {
        twin.crowd.set_profile(no_waiting());
    }

    void think(const adversary::Frame& frame, const BoxQuery<vec2>& walls, adversary::Deeds& deeds) {
        adversary::Deeds twins;
        twin.profile = profile;
        GuardBrain::think(frame, walls, deeds);
        twin.think(frame, walls, twins);
        compare(deeds, twins);
    }

    template <class News>
    void tell(const News& news, adversary::Deeds& deeds) {
        adversary::Deeds twins;
        twin.profile = profile;
        GuardBrain::tell(news, deeds);
        twin.tell(news, twins);
        twins.facing = deeds.facing;  // A guard has none before the first step.
        compare(deeds, twins);
    }

    /// The two give different targets' events in different orders.
    static std::string story_of(adversary::Deeds deeds) {
        std::stable_sort(deeds.events.begin(), deeds.events.end(),
                         [](const auto& a, const auto& b) { return a.first < b.first; });
        std::string story;
        for (const auto& [id, events] : deeds.events) story += to_text(id) + ": " + words(events) + "; ";
        return story;
    }

    void compare(const adversary::Deeds& own, const adversary::Deeds& twins) const {
        if (!difference.empty()) return;
        if (story_of(own) != story_of(twins)) {
            difference = story_of(own) + "\nis not\n" + story_of(twins);
        } else if (melee() != twin.melee()) {
            difference = to_text(melee()) + "\nis not\n" + to_text(twin.melee());
        } else if (own.commands != twins.commands || own.facing != twins.facing) {
            difference = "the commands or the facing";
        }
    }
};

template <class Brain>
void play_histories(std::uint32_t count) {
    for (const auto profile_in :
         {&adversary::plain_guard, +[](float metre) { return GuardProfile::recommended(metre); }}) {
        for (std::uint32_t seed = 0; seed < count; ++seed) {
            const std::string broken = adversary::play_history<Brain>(seed, profile_in);
            const std::string difference = std::exchange(TwinBrain::difference, {});
            CAPTURE(seed, broken, difference);
            CHECK((broken.empty() && difference.empty()));
        }
    }
}

/// Guards on a circle, who face the thief at its centre.
void surround(Squad& squad, int count, vec2 centre = vec2(0)) {
    for (int i = 0; i < count; ++i) {
        const vec2 outward(heading(360.0 * i / count));
        squad.add_guard(centre + 3.f * outward, -outward);
    }
}

int attackers_of(const Squad& squad, Id target) {
    int count = 0;
    for (Id who = 0; who < squad.members.size(); ++who)
        count += squad.melee(who).phase == Phase::attack && squad.melee(who).target == target ? 1 : 0;
    return count;
}

/// One guard, and the thief at arm's length.
struct Duel : Squad {
    ObserverHandle guard = add_guard({0, 0}, {1, 0});

    Duel() { thief_position() = {1, 0}; }
};

}  // namespace

TEST_CASE("one guard in a crowd with no waiting equals a Guard", "[crowd]") { play_histories<TwinBrain>(10); }

TEST_CASE("no history fools a guard in a default crowd", "[crowd]") {
    play_histories<adversary::CrowdBrain>(20);
}

TEST_CASE("no history of many fools a guard in a crowd, or tells it from a Guard", "[.adversary]") {
    play_histories<TwinBrain>(2500);
    play_histories<adversary::CrowdBrain>(10000);
}

TEST_CASE("only a guard takes a guard's calls", "[crowd]") {
    Duel duel;
    const ObserverHandle camera = duel.add_camera({0, 0}, {1, 0});
    duel.run_to(0, Phase::attack);
    duel.crowd.remove(duel.guard);
    const ObserverHandle successor = duel.crowd.add_observer({{{0, 0}, {1, 0}}});
    REQUIRE(successor.index == duel.guard.index);
    duel.run(2);
    for (const ObserverHandle who : {camera, successor, duel.guard, ObserverHandle{}}) {
        CHECK_FALSE(duel.crowd.set_route(who, {}));
        CHECK_FALSE(duel.crowd.set_search_points(who, {}));
        CHECK_FALSE(duel.crowd.set_feet(who, {0, 0}));
        CHECK_FALSE(duel.crowd.set_can_strike(who, true));
        CHECK_FALSE(duel.crowd.set_can_move(who, true));
        CHECK_FALSE(duel.crowd.apply(who, Signal::hit));
        CHECK_FALSE(duel.crowd.apply(who, Notify{}));
        CHECK(duel.crowd.commands(who).empty());
        CHECK(duel.crowd.melee(who) == Melee<vec2>{});
    }
}

TEST_CASE("a crowd's guard walks a copy of the route, and a notify ends the move", "[crowd]") {
    Squad squad;
    const ObserverHandle guard = squad.add_guard({0, 0}, {1, 0});
    squad.crowd.set_route(guard, std::vector<Waypoint<vec2>>{{{0, 4}, 1, {-1, 0}}, {{4, 4}, 1}});
    squad.frame();
    REQUIRE(squad.orders(0) == "move");
    CHECK(squad.crowd.commands(guard)[0].position == vec2(0, 4));
    CHECK(squad.crowd.facing(guard) == vec2(0, 1));

    squad.crowd.apply(guard, Notify{squad.crowd.commands(guard)[0].action, Mark::arrived});
    squad.run(0.5f);
    CHECK(squad.crowd.facing(guard) == vec2(-1, 0));
    squad.run(0.6f);
    CHECK(squad.melee(0).goal == vec2(4, 4));
}

TEST_CASE("a blow that a notify begins needs a clear ray of the update that gives it", "[crowd]") {
    Squad squad;
    squad.speed = 0;
    squad.profile.melee.timing = Timing::notifies;
    squad.crowd.set_guard_profile(0, squad.profile);
    const ObserverHandle guard = squad.add_guard({0, 0}, {1, 0});
    squad.thief_position() = {1, 0};
    squad.run_to(0, Phase::attack);
    const int change = GENERATE(0, 1, 2);
    if (change == 1) squad.walls = {{{0.4f, -1}, {0.6f, 1}}};
    if (change == 2) squad.crowd.remove(squad.thief);
    squad.crowd.apply(guard, Notify{squad.melee(0).action, Mark::active});
    squad.frame();
    CHECK(squad.melee(0).hitbox_on);
    CHECK(squad.blows(0) == (change == 0 ? 1 : 0));
}

TEST_CASE("a guard's feet move with the eye, and the weapon's range is measured from them", "[crowd]") {
    Squad squad;
    squad.speed = 0;
    const ObserverHandle guard = squad.add_guard({0, 3}, {1, -1});
    CHECK_FALSE(squad.crowd.set_feet(guard, {not_a_number(), 0}));
    squad.crowd.set_feet(guard, {0, 0});
    squad.frame();
    squad.eye(0).position.x = 5;
    squad.thief_position() = {6.2f, 0};
    squad.run(3);
    CHECK(squad.melee(0).position == vec2(5, 0));
    CHECK(squad.blows(0) == 1);

    squad.crowd.set_can_strike(guard, false);
    squad.run(5);
    CHECK(squad.blows(0) == 1);
}

TEST_CASE("guards share a target's attack slots, and each gets a turn", "[crowd]") {
    Squad squad;
    CrowdProfile pace;
    pace.attacks.max_attackers = GENERATE(1, 2, 3);
    squad.crowd.set_profile(pace);
    squad.thief_position() = {0, 0};
    surround(squad, 6);
    int most = 0;
    squad.run_until(15, [&] {
        most = std::max(most, attackers_of(squad, Squad::thief_id));
        return false;
    });
    CHECK(most == pace.attacks.max_attackers);
    for (Id who = 0; who < 6; ++who) CHECK(squad.blows(who) > 0);
}

TEST_CASE("each target has its own attack slots, even with no id", "[crowd]") {
    Squad squad;
    *squad.crowd.find(squad.thief) = {{0, 0}};
    squad.crowd.add_target({{100, 0}});
    surround(squad, 3);
    surround(squad, 3, {100, 0});
    squad.run_to(0, Phase::attack);
    squad.run(0.3f);
    CHECK(attackers_of(squad, no_id) == 4);
}

TEST_CASE("a guard who drops out of a fight frees the attack slot", "[crowd]") {
    Squad squad;
    CrowdProfile pace;
    pace.attacks.max_attackers = 1;
    squad.crowd.set_profile(pace);
    squad.thief_position() = {0, 0};
    surround(squad, 2);
    squad.run_until(5, [&] { return attackers_of(squad, Squad::thief_id) == 1; });
    squad.run(0.2f);
    const Id first = squad.melee(0).phase == Phase::attack ? 0 : 1;
    REQUIRE(squad.melee(1 - first).phase == Phase::ready);

    SECTION("knocked out") { squad.crowd.apply(squad.members[first], KnockOut{}); }
    SECTION("staggered") { squad.crowd.apply(squad.members[first], Signal::hit); }
    SECTION("killed") { squad.crowd.apply(squad.members[first], Signal::death); }
    SECTION("removed") { squad.crowd.remove(squad.members[first]); }
    squad.frame();
    CHECK(squad.melee(1 - first).phase == Phase::attack);
}

TEST_CASE("a player who darts about never has more attackers than slots, and is still struck", "[crowd]") {
    Random random(GENERATE(1U, 2U, 3U));
    Squad squad;
    squad.thief_position() = {0, 0};
    const TargetHandle friend_of_thief = squad.crowd.add_target({{1, 1}, 71});
    surround(squad, 7);
    int most = 0;
    squad.run_until(40, [&] {
        const ObserverHandle guard = squad.members[random.below(7)];
        const TargetHandle player = random.one_in(2) ? squad.thief : friend_of_thief;
        vec2& place = squad.crowd.find(player)->position;
        if (random.one_in(40)) place = random.point<vec2>(2);
        if (random.one_in(30)) squad.crowd.apply(guard, player, damage_from(place, no_id));
        if (random.one_in(30)) squad.crowd.apply(guard, Signal::hit);
        if (random.one_in(200)) REQUIRE_FALSE(load(squad.crowd, save(squad.crowd)));
        most = std::max({most, attackers_of(squad, Squad::thief_id), attackers_of(squad, 71)});
        return false;
    });
    CHECK(most == 2);
    for (Id who = 0; who < 7; ++who) CHECK(squad.blows(who) > 0);
}

TEST_CASE("searchers share out the points, and leave none untried", "[crowd]") {
    Squad squad;
    squad.profile.senses.awareness.search_seconds = 30;
    squad.crowd.set_guard_profile(0, squad.profile);
    std::vector<vec2> points;
    points.reserve(6);
    for (int i = 0; i < 6; ++i) points.emplace_back(3.0 * heading(60 * i));
    for (int i = 0; i < 3; ++i) {
        const ObserverHandle guard = squad.add_guard({-5, i}, {1, 0});
        squad.crowd.set_search_points(guard, points);
        squad.crowd.apply(guard, squad.thief, search_order(vec2(0)));
    }
    const auto points_tried = [&](Id who) {
        std::set<std::ptrdiff_t> tried;
        for (const auto& [guard, command] : squad.commands) {
            const auto point = std::find(points.begin(), points.end(), command.position);
            if (guard == who && command.order == Order::move && point != points.end())
                tried.insert(point - points.begin());
        }
        return tried;
    };
    using Indices = std::set<std::ptrdiff_t>;

    SECTION("three searchers") {
        squad.run(10);
        CHECK(points_tried(0) == Indices{0, 3});
        CHECK(points_tried(1) == Indices{1, 4});
        CHECK(points_tried(2) == Indices{2, 5});
    }
    SECTION("the player knocks two of them out") {
        squad.run(3);
        squad.crowd.apply(squad.members[0], KnockOut{});
        squad.crowd.apply(squad.members[2], KnockOut{});
        squad.run(15);
        CHECK(points_tried(1) == Indices{0, 1, 2, 3, 4, 5});
    }
    SECTION("one searches for someone else") {
        squad.crowd.apply(squad.members[2], squad.thief, Forget{});
        squad.crowd.apply(squad.members[2], squad.crowd.add_target({{0, 900}}), search_order(vec2(0)));
        squad.run(15);
        CHECK(points_tried(0) == Indices{0, 2, 4});
        CHECK(points_tried(2).size() == 6);
    }
    SECTION("there are more searchers than points") {
        for (const ObserverHandle guard : squad.members)
            squad.crowd.set_search_points(guard, {points.data(), 2});
        squad.run(10);
        CHECK(points_tried(1) == Indices{1});
        CHECK(points_tried(2) == Indices{0});
    }
}

TEST_CASE("one call knocks a guard out in mid blow, and one wakes the guard", "[crowd]") {
    Duel duel;
    duel.run_until(5, [&] { return duel.melee(0).hitbox_on; });
    duel.events.clear();
    const bool dies = GENERATE(false, true);
    CHECK((dies ? duel.crowd.apply(duel.guard, Signal::death) : duel.crowd.apply(duel.guard, KnockOut{})));
    duel.frame();
    CHECK(duel.orders(0) == (dies ? "cancel hitbox_off play" : "cancel hitbox_off"));
    CHECK(duel.story(0) == "sight_lost completely_lost gave_up forgotten");

    duel.events.clear();
    duel.commands.clear();
    duel.crowd.make_noise({{1, 0}, 10}, duel.thief);
    duel.crowd.apply(duel.guard, Signal::resume);
    CHECK_FALSE(duel.crowd.apply(duel.guard, duel.thief, damage_from(vec2(1, 0), Squad::thief_id)));
    REQUIRE_FALSE(load(duel.crowd, save(duel.crowd)));
    duel.run(5);
    CHECK(duel.events.empty());
    CHECK(duel.blows(0) == 0);

    duel.crowd.apply(duel.guard, Wake{});
    duel.run(5);
    CHECK((duel.blows(0) > 0) == !dies);
    CHECK(duel.events.empty() == dies);
}

TEST_CASE("a guard stops when the foe becomes a friend, and fights again when the friend turns", "[crowd]") {
    Duel duel;
    duel.crowd.find(duel.guard)->watches = 1;
    duel.run_to(0, GENERATE(Phase::equip, Phase::attack, Phase::wait));
    duel.events.clear();
    duel.commands.clear();
    SECTION("the target changes sides") { duel.crowd.set_teams(duel.thief, 2); }
    SECTION("the guard changes sides") { duel.crowd.find(duel.guard)->watches = 2; }
    SECTION("the guard comes to a level where they are friends") {
        const auto bytes = save_observer(duel.crowd, duel.guard);
        duel.crowd.remove(duel.guard);
        duel.crowd.resolve();
        duel.crowd.set_teams(duel.thief, 2);
        duel.guard = duel.members[0] = load_observer(duel.crowd, bytes).observer;
    }
    duel.frame();
    CHECK(duel.alert(0) == Alert::unaware);
    CHECK(duel.story(0).find("gave_up") != std::string::npos);
    duel.run(4);
    CHECK(duel.blows(0) == 0);
    CHECK(duel.melee(0).phase == Phase::patrol);

    duel.crowd.set_teams(duel.thief, 3);
    duel.run(4);
    CHECK(duel.blows(0) > 0);
}

TEST_CASE("a foe who strikes and changes sides in one frame is a friend", "[crowd]") {
    Duel duel;
    duel.crowd.find(duel.guard)->watches = 1;
    duel.crowd.apply(duel.guard, duel.thief, damage_from(vec2(1, 0), Squad::thief_id));
    duel.crowd.set_teams(duel.thief, 2);
    duel.frame();
    CHECK(duel.alert(0) == Alert::unaware);
}

TEST_CASE("a foe who leaves all teams is still searched for", "[crowd]") {
    Duel duel;
    duel.run_to(0, Phase::wait);
    duel.crowd.set_teams(duel.thief, 0);
    duel.run(2);
    CHECK(duel.melee(0).phase == Phase::search);
}

TEST_CASE("the standing orders come out once after a load", "[crowd]") {
    Duel duel;
    std::string expected;
    SECTION("in a chase") {
        duel.thief_position() = {15, 0};
        duel.run_to(0, Phase::chase);
        expected = "move";
    }
    SECTION("in a blow, which does not land again") {
        duel.run_until(5, [&] { return duel.melee(0).hitbox_on; });
        expected = "weapon_in_hand equipped play hitbox_on";
    }
    const ActionId action = duel.melee(0).action;
    const auto blows = duel.blows(0);
    if (GENERATE(false, true)) {
        REQUIRE_FALSE(load(duel.crowd, save(duel.crowd)));
    } else {
        const auto bytes = save_observer(duel.crowd, duel.guard);
        duel.crowd.remove(duel.guard);
        duel.members[0] = load_observer(duel.crowd, bytes).observer;
    }
    duel.frame();
    CHECK(duel.orders(0) == expected);
    CHECK(duel.commands.back().second.action == action);
    CHECK(duel.blows(0) == blows);
    duel.frame();
    CHECK(duel.orders(0).empty());
}

TEST_CASE("a level that is saved and loaded at any moment plays on as one that was not", "[crowd]") {
    Squad kept;
    kept.thief_position() = {0, 0};
    surround(kept, 4);
    kept.add_guard({-12, 0}, {-1, 0});
    kept.add_camera({0, 9}, {0, -1});
    const std::vector<vec2> points{{2, 2}, {-2, 2}, {0, -3}};
    for (const ObserverHandle guard : kept.members) kept.crowd.set_search_points(guard, points);
    Squad loaded = kept;
    for (int frame = 0; frame < 12 * 60; ++frame) {
        if (frame == 6 * 60) kept.thief_position() = loaded.thief_position() = {0, 900};
        if (frame % 7 == 0) REQUIRE_FALSE(load(loaded.crowd, save(loaded.crowd)));
        kept.frame();
        loaded.frame();
    }
    CHECK(kept.melee(4).phase == Phase::search);
    CHECK(loaded.events == kept.events);
    CHECK((save(loaded.crowd) == save(kept.crowd)));
}

TEST_CASE("save_observer takes the melee and the route along, and the blow under way lands", "[crowd]") {
    Duel here;
    here.crowd.set_route(here.guard, std::vector<Waypoint<vec2>>{{{0, 0}, 5}, {{0, -4}, 5}});
    here.run_to(0, Phase::attack);
    here.run(0.2f);

    Squad there;
    there.crowd.remove(there.thief);
    there.crowd.add_target({{0, 900}, 3});
    there.thief = there.crowd.add_target({{1, 0}, Squad::thief_id});
    there.members = {load_observer(there.crowd, save_observer(here.crowd, here.guard)).observer};
    CHECK(there.melee(0) == here.melee(0));
    CHECK_THAT(there.run_until(1, [&] { return there.blows(0) == 1; }), about(0.2, 0.04));
    CHECK(there.story(0).empty());

    there.crowd.remove(there.thief);
    CHECK(there.run_until(30, [&] { return there.melee(0).goal == vec2(0, -4); }) < 30);
}

TEST_CASE("a guard who is loaded in mid attack takes no slot beyond the limit", "[crowd]") {
    Squad squad;
    squad.thief_position() = {0, 0};
    surround(squad, 2);
    squad.run_until(5, [&] { return attackers_of(squad, Squad::thief_id) == 2; });
    squad.members.push_back(
        load_observer(squad.crowd, save_observer(squad.crowd, squad.members[0])).observer);
    squad.frame();
    CHECK(attackers_of(squad, Squad::thief_id) == 2);
}

TEST_CASE("a shift of the origin takes a guard's route, feet and search along", "[crowd]") {
    Duel still;
    still.crowd.set_route(still.guard, std::vector<Waypoint<vec2>>{{{0, 4}, 60}});
    still.crowd.set_search_points(still.guard, std::vector<vec2>{{4, 0}, {-4, 0}});
    still.thief_position() = {0, 900};
    still.crowd.apply(still.guard, still.thief, search_order(vec2(2, 0)));
    still.frame();
    still.crowd.set_feet(still.guard, still.eye(0).position);
    Duel shifted = still;
    shifted.crowd.shift_origin({16, 32});
    const auto goals = [](Duel& duel, vec2 origin) {
        duel.commands.clear();
        duel.run(20);
        std::vector<vec2> found;
        for (const auto& [who, command] : duel.commands) {
            if (command.order == Order::move) found.push_back(command.position - origin);
        }
        return found;
    };
    const std::vector<vec2> expected = goals(still, {0, 0});
    CHECK(expected.front() == vec2(4, 0));
    CHECK(expected.back() == vec2(0, 4));
    CHECK(goals(shifted, {16, 32}) == expected);
}

TEST_CASE("plain observers hold no memory for a melee", "[crowd]") {
    Crowd<vec2> plain;
    Crowd<vec2> guards;
    for (int i = 0; i < 100; ++i) {
        plain.add_observer({eye_2d});
        guards.add_guard({eye_2d});
    }
    plain.update(open_air, 0.1f);
    CHECK(plain.stats().bytes + 100 * sizeof(Melee<vec2>) < guards.stats().bytes);
}

TEST_CASE("a quick load takes back the orders that the loaded guard never gave", "[crowd]") {
    Crowd<vec2> level;
    level.set_guard_profile(0, GuardProfile::recommended());
    const ObserverHandle guard = level.add_guard({{{0, 0}, {1, 0}}});
    const std::vector<std::uint8_t> at_rest = save(level);
    const auto play_until = [&](Order last) {
        for (int frame = 0; frame < 100; ++frame) {
            level.update(open_air, 0.05f);
            for (const Command<vec2>& command : level.commands(guard)) {
                if (command.order == last) return;
            }
        }
        FAIL("the order never came");
    };
    std::string expected = "stop";
    const bool loads_twice = GENERATE(false, true);
    SECTION("in a chase") {
        level.add_target({{5, 0}, 7});
        play_until(Order::move);
        if (GENERATE(false, true)) level.apply(guard, KnockOut{});  // Its own stop is still to come.
    }
    SECTION("in a blow") {
        level.add_target({{1, 0}, 7});
        play_until(Order::hitbox_on);
        expected = "cancel hitbox_off weapon_away";
    }
    REQUIRE_FALSE(load(level, at_rest));
    if (loads_twice) REQUIRE_FALSE(load(level, at_rest));
    level.update(open_air, 0.05f);
    std::string orders;
    for (const Command<vec2>& command : level.commands(guard)) add_word(orders, name(command.order));
    CHECK(orders == expected);
}
