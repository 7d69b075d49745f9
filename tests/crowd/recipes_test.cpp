#include "support/test.hpp"

#include <array>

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
        crowd.set_senses(0, profile.senses);
        for (const float x : places) {
            guards.push_back(crowd.add_observer({{{x, 0}, {1, 0}, {}, guards.size()}}));
        }
    }

    void run(int tenths) {
        for (int i = 0; i < tenths; ++i) crowd.update(open_air, 0.1f);
    }

    [[nodiscard]] Alert alert(std::size_t guard) const { return crowd.lead(guards[guard]).alert; }
    [[nodiscard]] vec2 place(std::size_t guard) const { return crowd.lead(guards[guard]).position; }
};

Melee<vec2> searcher_at(vec2 clue) {
    Melee<vec2> melee;
    melee.phase = Phase::search;
    melee.clue = clue;
    return melee;
}

}  // namespace

TEST_CASE("A shout starts a search within earshot, which a wall halves", "[crowd]") {
    const bool has_wall = GENERATE(false, true);
    Barracks post{0, -4, -8, -13};
    post.crowd.apply(post.guards[0], post.thief, reveal(vec2(3, 4), Barracks::thief_id));
    recipes::shout(post.crowd, post.guards[0], post.thief, post.guards, 12,
                   [&](const auto&) { return has_wall; });

    CHECK(post.alert(0) == Alert::detected);
    CHECK(post.alert(1) == Alert::searching);
    CHECK(post.place(1) == vec2(3, 4));
    CHECK(post.alert(2) == (has_wall ? Alert::unaware : Alert::searching));
    CHECK(post.alert(3) == Alert::unaware);
}

TEST_CASE("A guard who knows nothing, or is gone, has nothing to shout and no alarm to raise", "[crowd]") {
    Barracks post{0, -4};
    if (GENERATE(false, true)) post.crowd.remove(post.guards[0]);
    recipes::shout(post.crowd, post.guards[0], post.thief, post.guards, 12, open_air);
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

TEST_CASE("Searchers of one place share its points, and each point is searched once", "[crowd]") {
    const std::size_t count = GENERATE(0U, 2U, 7U, 9U);
    std::vector<vec2> points(count);
    for (std::size_t i = 0; i < count; ++i) points[i] = {static_cast<float>(i), 0};
    const std::array team{searcher_at({0, 0}), Melee<vec2>{}, searcher_at({1, 0}), searcher_at({50, 0}),
                          searcher_at({0, 1})};

    std::vector<vec2> searched;
    for (const std::size_t me : {0U, 2U, 4U}) {
        const Span<const vec2> share = recipes::share_of<vec2>(points, team, me, 4);
        CHECK(share.size() >= count / 3);
        searched.insert(searched.end(), share.begin(), share.end());
    }
    CHECK(searched == points);
    CHECK(recipes::share_of<vec2>(points, team, 3, 4).size() == count);
}

TEST_CASE("A leashed guard sets out within its length, and turns back a fifth beyond it", "[crowd]") {
    const MeleeProfile profile = GuardProfile::recommended().melee;
    Melee<vec2> melee;
    const auto phase_with_thief_at = [&](float x) {
        const Lead<vec2> lead = recipes::leash({Alert::detected, {x, 0}, true, 7}, melee, vec2(0), 10);
        melee = wary::advance(melee, profile, lead, {vec2(0)}, 0.1f).state;
        return melee.phase;
    };
    CHECK(phase_with_thief_at(10.5f) == Phase::patrol);
    CHECK(phase_with_thief_at(9.5f) == Phase::chase);
    CHECK(phase_with_thief_at(11.5f) == Phase::chase);
    CHECK(phase_with_thief_at(12.5f) == Phase::patrol);
    CHECK(phase_with_thief_at(11.5f) == Phase::patrol);
}

TEST_CASE("Of five clatters from one place he falls for two, and then for one from elsewhere", "[crowd]") {
    Barracks post{0};
    recipes::Decoys<vec2> decoys;
    const auto draws_him = [&](vec2 place) {
        post.run(300);
        REQUIRE(post.alert(0) == Alert::unaware);
        recipes::tires_of(post.crowd, post.guards[0], decoys, Noise<vec2>{place, 10}, 2, open_air);
        return post.alert(0) == Alert::suspicious;
    };
    for (const bool expected : {true, true, false, false, false}) CHECK(draws_him({0, 5}) == expected);
    CHECK_FALSE(draws_him({0, 50}));  // unheard, so he is still tired
    CHECK_FALSE(draws_him({1, 5}));
    CHECK(draws_him({0, -5}));
}

TEST_CASE("A decoy that he has tired of costs him no other clue", "[crowd]") {
    Barracks post{0};
    recipes::Decoys<vec2> decoys{{0, 5}, 2};
    recipes::send_to_search(post.crowd, post.guards, vec2(8, 8));
    CHECK(recipes::tires_of(post.crowd, post.guards[0], decoys, Noise<vec2>{{0, 5}, 10}, 2, open_air));
    CHECK(post.place(0) == vec2(8, 8));
}

TEST_CASE("Only the guard who watched the thief enter the locker knows that he is there", "[crowd]") {
    Barracks post{0, 4};  // the second has his back to it
    post.crowd.find(post.thief)->position = {3, 0};
    post.run(20);
    recipes::enter_locker(post.crowd, post.thief, post.guards);

    // He is told of the thief, and stares at the locker from an arm's length.
    recipes::shout(post.crowd, post.guards[0], post.thief, post.guards, 12, open_air);
    REQUIRE(post.alert(1) == Alert::searching);
    post.crowd.find(post.guards[1])->eye.facing = {-1, 0};
    for (int i = 0; i < 400; ++i) {
        post.run(1);
        REQUIRE(post.alert(0) == Alert::detected);
        REQUIRE(post.alert(1) != Alert::detected);
    }
    CHECK(post.alert(1) == Alert::unaware);

    recipes::leave_locker(post.crowd, post.thief, post.guards);
    post.run(20);
    CHECK(post.alert(1) == Alert::detected);
}
