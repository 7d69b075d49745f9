// The game of the demo and the playground, played through the player's controls.

#include "support/test.hpp"

#include "level/chase.hpp"

namespace {

using level::Gait;
using level::go;
using level::stay;
using level::stay_until;
using level::World;

constexpr std::size_t aldo = 0;
constexpr std::size_t bram = 1;
constexpr std::size_t cole = 2;

std::string story_of(const World& world) {
    std::string story;
    for (const level::Happening& line : world.timeline) story += line.who + ' ' + line.what + '\n';
    return story;
}

/// The first phrase that the timeline lacks, when they are looked for in order.
std::string missing_from(const World& world, std::initializer_list<const char*> phrases) {
    const std::string story = story_of(world);
    std::size_t place = 0;
    for (const char* phrase : phrases) {
        place = story.find(phrase, place);
        if (place == std::string::npos) return phrase + ("\nin\n" + story);
    }
    return "";
}

World world_with_thief_at(level::Vec place) {
    World world = level::new_game();
    world.thief.target.position = place;
    return world;
}

bool has_gem(const World& world) { return world.thief.has_gem; }

}  // namespace

TEST_CASE("a patient thief gets away with the gem, and is never detected", "[level]") {
    const auto has_left = [](const World& world) { return world.eye(world.guards[bram]).position.x < 22; };
    const auto is_back = [](const World& world) { return world.eye(world.guards[bram]).position.x > 26; };
    const auto cole_looks_south = [](const World& world) {
        return world.eye(world.guards[cole]).facing.y > 0.9f;
    };
    const std::vector<level::Cue> script{
        // Along the south wall, and into the store room behind Bram's back.
        go({6, 15}, Gait::walk), go({8, 13}, Gait::walk), go({13, 15.5f}, Gait::crouch),
        go({19.5f, 16}, Gait::walk), go({23, 15}, Gait::crouch), go({25.5f, 11.2f}, Gait::walk),
        go({25.7f, 13.5f}, Gait::crouch), stay_until(Gait::crouch, is_back),
        stay_until(Gait::crouch, has_left), stay_until(Gait::crouch, cole_looks_south),
        // Cole, the gem, and back into the dark until the fuss is over.
        go({29.8f, 10.5f}, Gait::walk), level::creep_up_on(cole, Gait::crouch), go(level::gem, Gait::walk),
        stay_until(Gait::crouch, has_gem), go({25.2f, 17}, Gait::walk),
        stay_until(Gait::crouch, level::is_alarm_ringing), stay(Gait::crouch, 1),
        stay_until(Gait::crouch, level::is_all_calm), go({25.2f, 13}, Gait::crouch),
        stay_until(Gait::crouch, is_back), stay_until(Gait::crouch, has_left),
        stay_until(Gait::crouch, is_back), stay_until(Gait::crouch, cole_looks_south),
        // Home, and past the camera.
        go({23.3f, 11.5f}, Gait::crouch), go({22, 15.5f}, Gait::walk), go({14, 16}, Gait::walk),
        go({8, 13}, Gait::crouch), go({4, 14}, Gait::walk), go({1.2f, 8}, Gait::crouch),
        go({1.2f, 1.5f}, Gait::crouch)};

    World world = level::new_game();
    level::play(world, script, GENERATE(1.f / 20, 1.f / 60));
    INFO(story_of(world));
    CHECK(world.outcome == level::Outcome::escaped);
    CHECK(world.times_detected == 0);
    CHECK(world.thief.health == level::full_health);
    CHECK(missing_from(world, {"thief knocks Cole out", "thief takes the gem", "Bram finds Cole's body",
                               "Bram sounds the alarm", "Aldo searches", "Cole is shaken awake", "gives up",
                               "thief gets away"})
              .empty());
}

TEST_CASE("a thief who only runs never wins, whenever the run starts", "[level]") {
    const bool strikes = GENERATE(false, true);
    // The thief makes for the gem and then for the way out, and waits at each until it opens.
    const level::Cue run = [&](const World& world, level::Controls& controls, float seconds) {
        const bool is_there =
            go(has_gem(world) ? level::Vec(1.5f, 1.3f) : level::gem, Gait::run)(world, controls, seconds);
        if (is_there) controls.direction = {0, 0};
        controls.strike = strikes && level::guard_in_reach(world);
        return false;
    };
    World rounds = level::new_game();
    for (int start = 0; start < 15; ++start) {
        World world = rounds;
        level::play(world, {run}, chase::dt);
        INFO(story_of(world));
        CHECK(world.outcome == level::Outcome::caught);
        level::play(rounds, {stay(Gait::crouch, 2)}, chase::dt);
    }
}

TEST_CASE("a thief who stands in the hall is caught, and then nothing moves", "[level]") {
    World world = level::new_game();
    CHECK_FALSE(level::play(world, {go({17.5f, 9}, Gait::walk), stay(Gait::walk, 30)}, chase::dt));
    CHECK(world.outcome == level::Outcome::caught);
    CHECK(world.times_detected == 1);
    CHECK(missing_from(world, {"detects the thief", "shout", "wounds", "wounds", "wounds", "thief is caught"})
              .empty());

    const World before = world;
    level::step(world, {{1, 0}}, chase::dt);
    CHECK(world.seconds == before.seconds);
    CHECK(world.thief.target.position == before.thief.target.position);
}

TEST_CASE("the way out is shut to a thief without the gem", "[level]") {
    World world = world_with_thief_at({1.2f, 1.2f});
    level::step(world, {}, chase::dt);
    CHECK(world.outcome == level::Outcome::playing);
    world.thief.has_gem = true;
    level::step(world, {}, chase::dt);
    CHECK(world.outcome == level::Outcome::escaped);
}

TEST_CASE("nobody notices a thief who stays at the start", "[level]") {
    World world = level::new_game();
    level::play(world, {stay(Gait::walk, 50)}, chase::dt);
    CHECK(story_of(world).empty());
}

TEST_CASE("the camera's alarm sends every guard to where it saw the thief", "[level]") {
    World world = world_with_thief_at({5.4f, 4});
    REQUIRE(level::play(world, {stay_until(Gait::walk, level::is_alarm_ringing)}, chase::dt));
    for (const level::Guard& guard : world.guards) {
        CHECK(world.of_thief(guard).alert == wary::Alert::searching);
        CHECK(world.of_thief(guard).memory.position == level::Vec(5.4f, 4));
    }
}

TEST_CASE("a guard whom nobody finds comes round by himself", "[level]") {
    World world = world_with_thief_at({13, 1.8f});
    level::play(world, {level::creep_up_on(aldo, Gait::crouch)}, chase::dt);
    world.eye(world.guards[aldo]).position = {25, 1};
    world.thief.target.position = level::thief_start;
    level::play(world, {stay(Gait::crouch, level::knock_out_seconds - 1)}, chase::dt);
    CHECK(level::is_out(world.guards[aldo]));
    level::play(world, {stay(Gait::crouch, 2)}, chase::dt);
    CHECK(missing_from(world, {"Aldo comes round", "Aldo sounds the alarm", "Aldo searches"}).empty());
}

TEST_CASE("a guard fights on when the thief crouches in shadow in front of him", "[level]") {
    World world = world_with_thief_at({12.6f, 11.5f});
    const auto is_fighting = [](const World& now) {
        return now.melee(now.guards[aldo]).phase == wary::Phase::attack;
    };
    REQUIRE(level::play(world, {stay_until(Gait::walk, is_fighting), stay(Gait::crouch, 2)}, chase::dt));
    CHECK(world.thief.target.light < 1);
    CHECK(world.of_thief(world.guards[aldo]).alert == wary::Alert::detected);
    CHECK(world.of_thief(world.guards[aldo]).threat.seen);
}

TEST_CASE("a stone always lands where a guard can stand, and never beyond a wall", "[level]") {
    Random random(7);
    for (int i = 0; i < 2000; ++i) {
        level::Thief thief;
        thief.target.position = (random.point<level::Vec>(0.5f) + 0.5f) * level::size;
        thief.facing = glm::normalize(random.point<level::Vec>(1));
        if (!level::is_free(thief.target.position)) continue;
        const level::Vec landing = level::stone_landing(thief);
        REQUIRE(level::is_free(landing));
        REQUIRE_FALSE(level::is_wall_between(thief.target.position, landing));
    }
}

TEST_CASE("breaking the line of sight and hiding usually shakes off a chase", "[level]") {
    const chase::Tally of_100 = chase::run(100, 2024);
    INFO(of_100.crouching << " crouching, " << of_100.standing << " standing");
    CHECK(of_100.crouching > 60);
    CHECK(of_100.crouching < 95);  // the guards are no fools
    CHECK(of_100.crouching > of_100.standing + 15);
}
