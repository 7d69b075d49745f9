// Single tricks on a whole guard, with the defaults and with `recommended`, in three units of length.

#include "support/test.hpp"

#include "support/guard_brain.hpp"

namespace {

using adversary::NoPath;

/// A guard at the origin with no route, and no wall.
struct Scenario : adversary::Yard<adversary::GuardBrain> {
    explicit Scenario(float unit = GENERATE(1.f, 16.f, 100.f), bool is_plain = GENERATE(true, false))
        : Yard(is_plain ? adversary::plain_guard(unit) : GuardProfile::recommended(unit), unit),
          beat(std::move(route)) {
        route.clear();
        curtains.clear();
    }
    ~Scenario() { CHECK(broken.empty()); }
    Scenario(const Scenario&) = delete;
    Scenario& operator=(const Scenario&) = delete;

    std::vector<Waypoint<vec2>> beat;
    Target<vec2>& player = players[0];

    void show(float x, float y) {
        player.position = at(x, y);
        tell(reveal(player.position, 1));
    }
    [[nodiscard]] float distance_to(float x, float y) const {
        return glm::distance(eye.position, at(x, y)) / metre;
    }
    [[nodiscard]] Phase phase() const { return brain.melee().phase; }

    void give_up_on_a_prisoner() {
        route = beat;
        no_path = GENERATE(NoPath::refuses, NoPath::arrives_short, NoPath::pushes_on);
        show(9, 0);
        REQUIRE(play_until(12, [&] { return phase() == Phase::patrol; }));
    }
};

}  // namespace

TEST_CASE("a guard walks the route with a mover that overshoots, and no arrive distance", "[guard]") {
    const float metre = GENERATE(1.f, 100.f);
    const Waypoint<vec2> route[] = {{vec2(3, 0) * metre, 1}, {{0, 0}, 1}};
    Melee<vec2> melee;
    vec2 position(0.01f, 0.02f);
    int arrivals = 0;
    for (int frame = 0; frame < 60 * 60; ++frame) {
        const Melee<vec2> next = advance(melee, {}, {}, {position, route}, 1.f / 60).state;
        arrivals += next.waypoint != std::exchange(melee, next).waypoint ? 1 : 0;
        if (melee.travel == Travel::moving)
            position += glm::normalize(melee.goal - position) * (1.5f * metre / 60);
    }
    CHECK_THAT(arrivals, about(60 / (3 / 1.5 + 1), 1));
}

TEST_CASE("a chase asks for a few paths each second", "[guard]") {
    Scenario s;
    s.is_door_open = true;
    s.show(10, 0);
    s.velocities[0] = s.at(0, 2);
    const std::optional<float> seconds = s.play_until(9, [&] { return s.phase() == Phase::equip; });
    CHECK(static_cast<float>(s.moves) < 5 * seconds.value_or(0));
}

TEST_CASE("a guard turns to a noise, looks, gets there and looks about", "[guard]") {
    Scenario s;
    const float x = GENERATE(-6.f, -18.f);
    s.noises.push_back({s.at(x, 0), 30 * s.metre});
    s.play(0.5f);
    CHECK((s.moves == 0 && s.eye.facing == vec2(-1, 0)));
    REQUIRE(s.play_until(14, [&] { return s.distance_to(x, 0) < 0.31f; }));
    s.player.position = s.eye.position + s.at(4, 0);  // behind the guard
    CHECK(s.next_blow(9));
}

TEST_CASE("a guard leaves a prisoner for a foe who can be reached", "[guard]") {
    Scenario s;
    s.no_path = GENERATE(NoPath::refuses, NoPath::arrives_short, NoPath::pushes_on);
    s.show(9, 0);
    s.players[1].position = s.at(6, 9);
    s.tell(reveal(s.players[1].position, 2));
    CHECK(s.next_blow(18, 2));
}

TEST_CASE("a guard fights on when the lamp goes out", "[guard]") {
    Scenario s;
    s.show(5, 0);
    s.brain.profile.senses.vision = Cone{degrees(45), 20 * s.metre};
    REQUIRE(s.next_blow(5));
    s.player.light = 0;
    CHECK(s.next_blow(2.1f));
}

TEST_CASE("no rhythm of jabs stops every blow, although the first interrupts", "[guard]") {
    Scenario s(1, true);
    s.show(1, 0);
    const float period = GENERATE(0.02f, 0.4f, 1.f, 1.8f, 1.95f, 2.5f, 6.6f);
    s.play(1.2f);
    s.jab(1);
    CHECK(s.phase() == Phase::hit);
    for (int jabs = 0; static_cast<float>(jabs) * period < 30; ++jabs) {
        s.play(period);
        s.jab(1);
    }
    CHECK(s.blows[1] >= 7);
}

TEST_CASE("a faster guard hits a player who walks away", "[guard]") {
    Scenario s;
    s.is_door_open = true;
    s.dt = GENERATE(0.1f, 1.f / 60);
    s.velocities[0] = s.at(GENERATE(0.3f, 2.f, 3.f), 0);
    s.brain.profile.melee.weapon.attack = GENERATE(Action{1, {{0.4f, 0.6f}}}, Action{1.5f, {{1, 1.2f}}});
    s.show(3, 0);
    s.play(30);
    CAPTURE(s.dt, s.velocities[0].x / s.metre, s.brain.profile.melee.weapon.attack.seconds);
    CHECK(s.blows[1] >= 2);
    CHECK(s.blows[1] == s.swings);
}

TEST_CASE("an attack that is made shorter than its window still strikes", "[guard]") {
    Scenario s(1, false);
    s.brain.profile.melee.weapon.attack.seconds = 0.3f;
    s.show(1, 0);
    CHECK_THAT(s.next_blow(3).value_or(0), about(1 + 0.3 * 0.4 / 0.6, 0.04));
}

TEST_CASE("a prisoner who steps out is fought at once", "[guard]") {
    Scenario s;
    s.give_up_on_a_prisoner();
    s.play(GENERATE(1.f, 8.f));
    s.player.position = s.eye.position + glm::normalize(s.eye.facing) * 1.6f * s.metre;
    s.is_door_open = true;
    CHECK(s.next_blow(2.6f));
}

TEST_CASE("a prisoner who stays behind an open door is tried again, with no new detection", "[guard]") {
    Scenario s;
    s.give_up_on_a_prisoner();
    s.is_door_open = true;
    CHECK(s.next_blow(20));
    CHECK(s.detections[1] == 1);
}

TEST_CASE("a player who leaves a ledge as patience ends is chased", "[guard]") {
    Scenario s(1, false);
    s.route = s.beat;
    s.show(9, 0);
    s.play(GENERATE(5.f, 5.5f, 5.98f, 6.02f, 6.5f));
    s.player.position = s.at(6, 2);
    CHECK(s.next_blow(5));
}

TEST_CASE("a stone does not protect an attacker whom the guard once failed to reach", "[guard]") {
    Scenario s;
    s.show(9, 0);
    s.play(0.5f);
    s.noises.push_back({s.at(-10, 0), 15 * s.metre});
    s.play(1.5f);
    s.player.position = s.eye.position + s.at(0, 1);
    s.jab(1);
    CHECK_THAT(s.next_blow(9).value_or(0), about(0.5 + 1 + 1 + 0.4, 0.06));
}

TEST_CASE("a long chase goes on, although there is often no path", "[guard]") {
    Scenario s;
    s.route = s.beat;
    s.show(6, 0);
    s.velocities[0] = s.at(0, 3.5f);
    for (int round = 0; round < 10; ++round) {
        s.play(7);
        s.tell(Notify{s.brain.melee().action, Mark::failed});
        s.play(1);
        REQUIRE(s.phase() != Phase::patrol);
    }
    CHECK(s.detections[1] == 1);
}

TEST_CASE("a guard who is jostled under a ledge still gives up", "[guard]") {
    Scenario s;
    s.route = s.beat;
    s.no_path = NoPath::arrives_short;
    s.show(9, 0);
    const auto gives_up = [&] {
        if (s.brain.melee().travel == Travel::pausing && s.eye.position.x > 6 * s.metre)
            s.eye.position.x -= s.metre;
        return s.phase() == Phase::patrol;
    };
    CHECK(s.play_until(12, gives_up));
}

TEST_CASE("a guard who was rooted fights on", "[guard]") {
    Scenario s;
    s.route = s.beat;
    s.show(6, 0);
    s.play(0.3f);
    s.is_rooted = true;
    s.play(GENERATE(10.f, 40.f));
    s.is_rooted = false;
    CHECK(s.next_blow(2.5f));
}

TEST_CASE("a guard never gives up on someone who keeps shooting from a ledge", "[guard]") {
    Scenario s;
    s.route = s.beat;
    s.player.position = s.at(9, 0);
    for (int shot = 0; shot < 20; ++shot) {
        s.jab(1);
        CHECK_FALSE(s.play_until(3, [&] { return s.phase() == Phase::patrol; }));
    }
    CHECK(s.detections[1] == 1);
}

TEST_CASE("a hitch is not a failed move, and a blocked sentry tries again", "[guard]") {
    Scenario s;
    s.route = {{s.at(-10, 0), 1e9f}};
    s.play(1);
    s.frame(3.1f);
    CHECK_FALSE(s.play_until(0.5f, [&] { return s.brain.melee().travel != Travel::moving; }));

    s.no_path = NoPath::pushes_on;
    s.route = {{s.at(10, 0), 1e9f}};
    REQUIRE(s.play_until(20, [&] { return s.brain.melee().travel == Travel::stuck; }));
    s.is_door_open = true;
    s.play(4);
    CHECK(s.distance_to(10, 0) < 0.31f);
}

TEST_CASE("a least range never keeps a guard from attacking", "[guard]") {
    Scenario s;
    Weapon& weapon = s.brain.profile.melee.weapon;
    s.is_door_open = true;
    SECTION("with a spear") {
        weapon.least_range = s.metre;
        s.show(0.5f, 0);
    }
    SECTION("with a bow, and a player who follows") {
        weapon.least_range = 8 * s.metre;
        weapon.range = 15 * s.metre;
        s.show(4, 0);
        s.play(1);
        s.velocities[0] = s.at(-1.5f, 0);
    }
    CHECK(s.next_blow(4.6f));
}

TEST_CASE("no interruption brings a blow forward", "[guard]") {
    for (int frames = 1; frames < 300; frames += 7) {
        for (int trick = 0; trick < 3; ++trick) {
            Scenario s(1, false);
            s.brain.profile.melee.weapon.wait_seconds = 4;
            s.show(1, 0);
            REQUIRE(s.next_blow(2));
            const float delay = static_cast<float>(frames) / 60 + 1e-3f;
            s.play(delay);
            if (trick == 0) ++s.brain.profile.melee.weapon.tag;
            if (trick == 1) s.tell(Signal::hit);
            if (trick == 2) s.tell(Signal::abort), s.tell(Signal::resume);
            CHECK(delay + s.next_blow(9).value_or(0) > 5 - 0.02f);
        }
    }
}

TEST_CASE("range is to the target's surface", "[guard]") {
    Scenario s;
    s.player.radius = 2 * s.metre;
    s.player.position = s.at(6, 0);
    REQUIRE(s.next_blow(9));
    CHECK_THAT(s.distance_to(6, 0), about(2 + 1.5, 0.1));
}

TEST_CASE("a guard leaves a bystander for an archer", "[guard]") {
    Scenario s;
    s.players[1].position = s.at(3, 0);
    s.player.position = s.at(0, -6);
    REQUIRE(s.next_blow(5, 2));
    for (int shot = 0; shot < 10; ++shot) {
        s.jab(1);
        s.play(GENERATE(2.f, 5.f));
    }
    CHECK((s.blows[2] == 1 && s.blows[1] > 3));
}

TEST_CASE("a guard swings at where an invisible attacker's blows come from", "[guard]") {
    Scenario s;
    s.player.position = s.at(0, 1);
    s.player.disguise = 0;
    for (int stab = 0; stab < 10; ++stab) {
        s.jab(1);
        s.play(1);
    }
    CHECK((s.swings >= 3 && s.blows[1] == 0 && s.eye.facing == vec2(0, 1)));
}

TEST_CASE("a footstep sends a guard to the footstep, and not to a thief who barely shows", "[guard]") {
    Scenario s;
    s.player.position = s.at(15, 6);
    s.player.light = 0.001f;
    s.play(GENERATE(0.f, 1.f));
    s.noises.push_back({s.at(4, -2), 10 * s.metre, 1, 1});
    s.play(30);
    CHECK(s.distance_to(4, -2) < 0.31f);
    CHECK(s.brain.awareness(1).alert == Alert::unaware);
}

TEST_CASE("a guard settles on one of two players, when the way to each shows the other", "[guard]") {
    const GuardProfile profile = adversary::plain_guard();
    std::array<Awareness<vec2>, 2> known{};
    Melee<vec2> melee;
    int switches = 0;
    for (int frame = 0; frame < 600; ++frame) {
        for (Id id = 0; id < 2; ++id) {  // Whoever is followed is hidden.
            const Glimpse<vec2> glimpse{
                melee.target == id ? Sighting{} : seen_at(1, 20), {5, id * 10}, {0, 0}, id};
            known[id] = advance(known[id], profile.senses.awareness, glimpse, 1.f / 60).state;
        }
        const Melee<vec2> next = decide(melee, profile, known, {{frame * -0.05, 0}}, 1.f / 60).state;
        switches += melee.target != no_id && next.target != melee.target ? 1 : 0;
        melee = next;
        for (Awareness<vec2>& each : known) each = apply(each, profile.senses.awareness, melee).state;
    }
    CHECK(switches == 2);
}

TEST_CASE("a blow misses a player who has rolled behind it", "[guard]") {
    Scenario s(1, false);
    s.show(1, 0);
    REQUIRE(s.play_until(2, [&] { return s.phase() == Phase::attack; }));
    const int frames = GENERATE(1, 18);
    s.velocities[0] = s.at(-2, 0.4f) / (static_cast<float>(frames) * s.dt);
    for (int frame = 0; frame < frames; ++frame) s.frame(s.dt);
    s.velocities[0] = vec2(0);
    s.play(0.7f);
    CHECK((s.swings == 1 && s.blows[1] == 0));
    CHECK(s.next_blow(2));
}

TEST_CASE("running round a guard is no defence", "[guard]") {
    Scenario s;
    s.dt = GENERATE(1.f / 30, 1.f / 240);
    const float radius = GENERATE(0.5f, 1.f);
    const float speed = GENERATE(3.f, -6.f);
    s.show(radius, 0);
    float angle = 0;
    s.play_until(10, [&] {
        angle += speed / radius * s.dt;
        s.player.position = s.eye.position + s.at(std::cos(angle), std::sin(angle)) * radius;
        return false;
    });
    CHECK((s.swings == 5 && s.blows[1] == 5));  // after an equip of 1 s, one in every 2 s
}

TEST_CASE("a guard searches as near as it can get to a place in mid air", "[guard]") {
    Scenario s;
    s.route = s.beat;
    s.no_path = GENERATE(NoPath::arrives_short, NoPath::pushes_on);
    s.show(9, 0);
    s.player.position = s.at(-90, 0);
    s.play(6);
    CHECK_FALSE(s.play_until(8, [&] { return s.phase() != Phase::search || s.distance_to(7, 0) > 0.1f; }));
}
