#include "support/test.hpp"

#include "support/recipes.hpp"

namespace {

/// Guards on the X axis who all face +X, and a thief who starts out of everyone's sight.
struct Barracks {
    static constexpr Id thief_id = 99;

    GuardProfile profile = GuardProfile::recommended();
    Crowd<vec2> crowd;
    std::vector<ObserverHandle> guards;
    TargetHandle thief = crowd.add_target({{0, 100}, thief_id});

    Barracks(std::initializer_list<float> places) {
        profile.senses.vision.zones = {{{degrees(45), 10}}};
        profile.senses.awareness.threat.far_seconds = 1;
        crowd.set_guard_profile(0, profile);
        for (const float x : places) {
            guards.push_back(crowd.add_guard({{{x, 0}, {1, 0}, {}, guards.size()}}));
        }
    }

    void run(int tenths) {
        for (int i = 0; i < tenths; ++i) crowd.update(open_air, 0.1f);
    }

    [[nodiscard]] Alert alert(std::size_t guard) const { return crowd.lead(guards[guard]).alert; }
    [[nodiscard]] vec2 place(std::size_t guard) const { return crowd.lead(guards[guard]).position; }
};

}  // namespace

TEST_CASE("A guard who knows nothing, or is gone, has no alarm to raise", "[crowd]") {
    Barracks post{0, -4};
    if (GENERATE(false, true)) post.crowd.remove(post.guards[0]);
    recipes::raise_alarm(post.crowd, post.guards[0], post.thief, post.guards);
    CHECK(post.alert(1) == Alert::unaware);
}

TEST_CASE("An alarm sends the whole team to the last known place, and detects for nobody", "[crowd]") {
    Barracks post{0, -500, -900};
    post.crowd.apply(post.guards[2], KnockOut{});
    post.crowd.apply(post.guards[0], post.thief, reveal(vec2(3, 4), Barracks::thief_id));
    recipes::raise_alarm(post.crowd, post.guards[0], post.thief, post.guards);

    CHECK(post.alert(1) == Alert::searching);
    CHECK(post.place(1) == vec2(3, 4));
    CHECK(post.alert(2) == Alert::unaware);
}

TEST_CASE("The nearest guard who is free and awake is sent to search", "[crowd]") {
    Barracks post{30, 10, 20, 5, 6};
    post.crowd.apply(post.guards[3], KnockOut{});
    post.crowd.remove(post.guards[4]);
    for (const std::size_t next : {1U, 2U, 0U}) {
        CHECK(recipes::send_to_search(post.crowd, post.guards, vec2(0, 1)) == post.guards[next]);
        CHECK(post.alert(next) == Alert::searching);
        CHECK(post.place(next) == vec2(0, 1));
    }
    CHECK_FALSE(static_cast<bool>(recipes::send_to_search(post.crowd, post.guards, vec2(0, 1))));
}

TEST_CASE("A leashed guard goes back to the post, and comes when the thief steps within the leash",
          "[crowd]") {
    Barracks post{0};
    const ObserverHandle guard = post.guards[0];
    const Waypoint<vec2> route[] = {{{0, 0}, 1, {1, 0}}};
    post.crowd.set_route(guard, route);
    const auto moves_with_thief_at = [&](float x, int tenths) {
        post.crowd.find(post.thief)->position = {x, 0};
        int moves = 0;
        for (int i = 0; i < tenths; ++i) {
            post.run(1);
            for (const Command<vec2>& command : post.crowd.commands(guard)) {
                if (command.order == Order::move && !recipes::leash(post.crowd, guard, command, vec2(0), 5))
                    ++moves;
            }
        }
        return moves;
    };
    CHECK(moves_with_thief_at(8, 20) == 0);
    CHECK(post.crowd.melee(guard).phase == Phase::chase);
    CHECK(moves_with_thief_at(8, 60) == 0);  // The guard's patience lasts for 6 s.
    CHECK(post.crowd.melee(guard).phase == Phase::patrol);
    CHECK(post.crowd.awareness(guard, post.thief).alert == Alert::detected);
    CHECK(moves_with_thief_at(4.5f, 10) == 1);
}

TEST_CASE("Of five clatters from one place a guard falls for two, and then for one from elsewhere",
          "[crowd]") {
    Barracks post{0};
    recipes::Decoys<vec2> decoys;
    const auto draws_guard = [&](vec2 place) {
        post.run(600);
        REQUIRE(post.alert(0) == Alert::unaware);
        recipes::tires_of(post.crowd, post.guards[0], decoys, Noise<vec2>{place, 10}, 2, open_air);
        return post.alert(0) == Alert::suspicious;
    };
    for (const bool expected : {true, true, false, false, false}) CHECK(draws_guard({0, 5}) == expected);
    CHECK_FALSE(draws_guard({0, 50}));  // It is unheard, so the guard stays tired.
    CHECK_FALSE(draws_guard({1, 5}));
    CHECK(draws_guard({0, -5}));
}

TEST_CASE("A decoy that a guard has tired of costs no other clue", "[crowd]") {
    Barracks post{0};
    recipes::Decoys<vec2> decoys{{0, 5}, 2};
    recipes::send_to_search(post.crowd, post.guards, vec2(8, 8));
    CHECK(recipes::tires_of(post.crowd, post.guards[0], decoys, Noise<vec2>{{0, 5}, 10}, 2, open_air));
    CHECK(post.place(0) == vec2(8, 8));
}

TEST_CASE("Only the guard who watched the thief enter the locker knows of it", "[crowd]") {
    Barracks post{0, 4};  // The second guard faces away from it.
    for (const ObserverHandle guard : post.guards) post.crowd.set_can_move(guard, false);
    post.crowd.find(post.thief)->position = {3, 0};
    post.run(20);
    recipes::enter_locker(post.crowd, post.thief, post.guards);

    // The second guard has heard the first one shout, and stares at the locker from an arm's length.
    REQUIRE(post.alert(1) == Alert::searching);
    post.crowd.find(post.guards[1])->eye.facing = {-1, 0};
    for (int i = 0; i < 400; ++i) {
        post.run(1);
        REQUIRE(post.alert(0) == Alert::detected);
        REQUIRE(post.alert(1) != Alert::detected);
    }

    recipes::leave_locker(post.crowd, post.thief, post.guards);
    post.run(20);
    CHECK(post.alert(1) == Alert::detected);
}
