#include "support/story.hpp"

#include <algorithm>

namespace {

Stimulus<vec2> clue_at(vec2 position, float strength, Kind kind = 0) {
    Stimulus<vec2> clue{Sense::hearing, position, no_id, strength};
    clue.kind = kind;
    return clue;
}

vec2 lead_between(const Watcher& a, const Watcher& b, Id current) {
    const vec2 chosen = choose_lead(std::array{a.state, b.state}, a.profile, vec2(0), current).position;
    CHECK(choose_lead(std::array{b.state, a.state}, a.profile, vec2(0), current).position == chosen);
    return chosen;
}

}  // namespace

TEST_CASE("a blast outranks a drip in either order, and between awarenesses", "[awareness]") {
    const Stimulus<vec2> blast = clue_at({9, 0}, 1);
    const Stimulus<vec2> drip = clue_at({0, 3}, 0.02f);
    Watcher first;
    Watcher second;
    first.learn(blast);
    second.learn(drip);
    CHECK(lead_between(first, second, no_id) == vec2(9, 0));
    first.learn(drip);
    second.learn(blast);
    CHECK(first.state.memory.position == vec2(9, 0));
    CHECK(second.state.memory.position == vec2(9, 0));
}

TEST_CASE("a clue loses half its strength every switch_seconds", "[awareness]") {
    const float half_life = GENERATE(0.5f, 1.f, 2.f);
    const float strength = GENERATE(0.12f, 0.13f);  // three halvings leave 0.125
    Watcher guard;
    guard.profile.switch_seconds = half_life;
    guard.learn(clue_at({9, 0}, 1));
    guard.wait(3 * half_life);
    guard.learn(clue_at({0, 3}, strength));
    CHECK(guard.state.memory.position == (strength > 0.125f ? vec2(0, 3) : vec2(9, 0)));
}

TEST_CASE("a searcher ignores a faint stone, and is drawn off by a loud one", "[awareness]") {
    const float searched = GENERATE(4.f, 10.f);
    Watcher of_thief;
    of_thief.watch(1);
    of_thief.wait(searched);
    REQUIRE(of_thief.state.alert == Alert::searching);
    Watcher of_stones;
    of_stones.learn(clue_at({0, 3}, 0.0004f));
    CHECK(lead_between(of_thief, of_stones, 7) == vec2(5, 0));
    of_stones.learn(clue_at({0, 3}, 0.9f));
    CHECK(lead_between(of_thief, of_stones, 7) == vec2(0, 3));
}

TEST_CASE("news too weak to move the memory still restarts the timers", "[awareness]") {
    Watcher guard;
    guard.learn(clue_at({9, 0}, 1));
    guard.wait(5);
    guard.learn(clue_at({0, 3}, 0.001f));
    CHECK(guard.wait(7.9f) == "completely_lost");
    CHECK(guard.state.memory.position == vec2(9, 0));
    CHECK(guard.wait(0.2f) == "calmed");
}

TEST_CASE("a clue that he has calmed down about hides nothing", "[awareness]") {
    Watcher guard;
    guard.learn(clue_at({9, 0}, 1e6f));
    guard.wait(9);
    CHECK(guard.learn(clue_at({0, 3}, 0.001f)) == "became_suspicious heard");
    CHECK(guard.state.memory.position == vec2(0, 3));
}

TEST_CASE("a blow says where the attacker is, however loud he was before", "[awareness]") {
    Watcher guard;
    guard.learn(Stimulus<vec2>{Sense::hearing, {9, 0}, 7, 100});
    guard.wait(1);
    guard.learn(damage_from(vec2(-1, 0), 7));
    guard.learn(Stimulus<vec2>{Sense::hearing, {9, 0}, 7, 100});
    CHECK(guard.state.memory.position == vec2(-1, 0));
}

TEST_CASE("a report of a drip is only a drip", "[awareness]") {
    Watcher teller;
    Watcher guard;
    guard.learn(clue_at({9, 0}, 1));
    guard.wait(1);
    teller.learn(clue_at({0, 3}, 0.02f));
    guard.learn(report_of(teller.state));
    CHECK(guard.state.memory.position == vec2(9, 0));
}

TEST_CASE("priority comes before strength and nearness, but after being detected", "[awareness]") {
    Watcher shot;
    shot.profile.kinds = {{1, 5}};
    Watcher other = shot;
    shot.learn(clue_at({9, 0}, 0.01f, 1));
    shot.wait(4);
    other.learn(clue_at({0, 3}, 1));
    CHECK(lead_between(shot, other, no_id) == vec2(9, 0));

    shot.learn(clue_at({0, 3}, 1));  // and it does not keep him on the shot for longer
    CHECK(lead_of(shot.state).kind == 1);
    CHECK(Watcher(shot).wait(4.1f) == "completely_lost calmed");

    other.learn(reveal(vec2(0, 3), 2));
    CHECK(lead_between(shot, other, no_id) == vec2(0, 3));
    Stimulus<vec2> leader = reveal(vec2(9, 0), 1);
    leader.kind = 1;
    shot.learn(leader);
    CHECK(lead_between(shot, other, 2) == vec2(9, 0));
}

TEST_CASE("the order of one frame's stimuli changes neither the memory nor its timer", "[awareness]") {
    Random random(12);
    for (int trial = 0; trial < 300; ++trial) {
        Watcher before;
        before.profile.kinds = {{1, 1}};
        before.profile.switch_seconds = static_cast<float>(random.below(3));
        if (random.one_in(2)) before.learn(clue_at({1, 1}, random.between(0.01f, 2)));
        before.wait(static_cast<float>(random.below(10)));

        const bool has_blows = random.one_in(2);  // a blow is ranked against news of its own moment
        std::array<Stimulus<vec2>, 4> news;
        for (Stimulus<vec2>& one : news) {
            one = clue_at(random.point<vec2>(9), random.one_in(2) ? 1 : random.between(0.01f, 2),
                          random.one_in(4) ? 1 : 0);
            if (random.one_in(3)) one.sense = Sense::report;
            if (has_blows && random.one_in(3)) one = damage_from(one.position, 7);
            if (!has_blows) one.age = 0.25f * static_cast<float>(random.below(3));
        }
        std::array order{0U, 1U, 2U, 3U};
        std::optional<Memory<vec2>> first;
        do {
            Watcher guard = before;
            for (const unsigned i : order) guard.learn(news[i]);
            const Memory<vec2>& memory = guard.state.memory;
            if (!first) first = memory;
            REQUIRE(memory.position == first->position);
            REQUIRE(memory.age == first->age);
            if (!has_blows) REQUIRE(memory.extra_seconds == first->extra_seconds);
        } while (std::next_permutation(order.begin(), order.end()));
    }
}
