// A crowd may be late, and is never unfair.

#include "support/adversary.hpp"
#include "support/crowd.hpp"

#include <map>

namespace {

/// Every pace, and a budget that is too small for a whole body.
CrowdProfile any_pace() {
    return GENERATE(CrowdProfile{}, CrowdProfile::frugal(), CrowdProfile{1, 5, 1},
                    CrowdProfile{0.1f, 0.3f, 0.1f, 2});
}

/// One guard whose senses are in a crowd, for the adversary. A few others share the turns.
template <bool IsFrugal>
struct CrowdBrain {
    GuardProfile profile;
    Crowd<vec2> crowd{profile.senses, IsFrugal ? CrowdProfile::frugal() : CrowdProfile{}};
    ObserverHandle guard = crowd.add_observer({});
    std::array<TargetHandle, 3> players{
        {{}, crowd.add_target({vec2(1e6f), 1}), crowd.add_target({vec2(1e6f), 2})}};
    Melee<vec2> state{};

    explicit CrowdBrain(const GuardProfile& tuning) : profile(tuning) {}

    [[nodiscard]] Melee<vec2> melee() const { return state; }
    [[nodiscard]] Awareness<vec2> awareness(Id player) const {
        return crowd.awareness(guard, players.at(static_cast<std::size_t>(player)));
    }

    void think(const adversary::Frame& frame, const BoxQuery<vec2>& walls, adversary::Deeds& deeds) {
        crowd.find(guard)->eye = frame.eye;
        for (std::size_t i = 0; i < 2; ++i) *crowd.find(players[i + 1]) = frame.players[i];
        for (const Noise<vec2>& noise : frame.noises) crowd.make_noise(noise);
        keep(crowd.update(walls, frame.dt), deeds);
        Situation<vec2> situation{frame.eye.position, frame.route};
        situation.can_move = !frame.is_rooted;
        keep(advance(state, profile.melee, crowd.lead(guard, state), situation, frame.dt), deeds);
        crowd.apply(guard, state);
    }

    template <class News>
    void tell(const News& news, adversary::Deeds& deeds) {
        if constexpr (std::is_same_v<News, Stimulus<vec2>>) {
            crowd.apply(guard, {}, news);
        } else if constexpr (std::is_empty_v<News>) {
            crowd.apply(guard, news);
            tell(std::is_same_v<News, Wake> ? Signal::resume : Signal::abort, deeds);
        } else {
            keep(apply(state, profile.melee, news), deeds);
        }
    }

private:
    static void keep(Span<const CrowdEvent> events, adversary::Deeds& deeds) {
        for (const CrowdEvent& event : events) deeds.events.emplace_back(event.target_id, event.events);
    }

    void keep(const MeleeStep<vec2>& step, adversary::Deeds& deeds) {
        state = step.state;
        deeds.commands.insert(deeds.commands.end(), step.commands.begin(), step.commands.end());
    }
};

template <class Brain>
void check_histories(std::uint32_t count) {
    for (std::uint32_t seed = 1; seed <= count; ++seed) {
        CAPTURE(seed);
        const auto recommended = [](float metre) { return GuardProfile::recommended(metre); };
        CHECK(adversary::play_history<Brain>(seed, seed % 2 == 0 ? adversary::plain_guard : +recommended)
                  .empty());
    }
}

}  // namespace

TEST_CASE("the adversary cannot fool a guard in a crowd", "[crowd]") {
    check_histories<CrowdBrain<false>>(150);
    check_histories<CrowdBrain<true>>(150);
}

TEST_CASE("the adversary cannot fool a guard in a crowd, in 100,000 histories", "[.adversary]") {
    check_histories<CrowdBrain<false>>(50'000);
    check_histories<CrowdBrain<true>>(50'000);
}

TEST_CASE("no blow lands on a target that has stepped behind a wall", "[crowd]") {
    const CrowdProfile pace = any_pace();
    MeleeProfile profile;
    profile.weapon.range = 1.5f;
    int blows = 0;
    for (int hides_at = 60; hides_at < 180; ++hides_at) {
        Standoff scene(steady_senses(0.1f), pace);
        scene.target().position = {1.2f, 0};
        scene.target().points = {{{0, 0}}, {{0, 0.1f}}, {{0, -0.1f}}};
        Melee<vec2> melee;
        for (int frame = 0; frame < hides_at + 40; ++frame) {
            scene.cover = frame < hides_at ? 0 : 1;
            scene.run(1);
            melee = advance(melee, profile, scene.crowd.lead(scene.guard, melee), {}, Standoff::dt).state;
            scene.crowd.apply(scene.guard, melee);
            blows += melee.hitbox_on && melee.in_reach ? 1 : 0;
            REQUIRE_FALSE((melee.in_reach && frame >= hides_at));
        }
    }
    CHECK(blows > 0);
}

TEST_CASE("a fight that starts on an old ray starts with no visible lead", "[crowd]") {
    Standoff scene(steady_senses(100), {});
    scene.run(3);
    scene.crowd.apply(scene.guard, scene.thief, damage_from(vec2(10, 0), 7));
    CHECK(scene.crowd.lead(scene.guard).visible);
    CHECK_FALSE(scene.crowd.lead(scene.guard, Melee<vec2>{}).visible);
    scene.run(1);
    CHECK(scene.crowd.lead(scene.guard, Melee<vec2>{}).visible);
}

TEST_CASE("a pair in a fight looks in every frame, until the fight is over", "[crowd]") {
    Standoff scene(steady_senses(0.01f), CrowdProfile::frugal());
    scene.run(1);
    Melee<vec2> melee = advance(Melee<vec2>{}, {}, scene.crowd.lead(scene.guard), {}, Standoff::dt).state;
    const bool has_own_melee = GENERATE(false, true);
    has_own_melee ? scene.crowd.apply(scene.guard, scene.thief, Progress::finished)
                  : scene.crowd.apply(scene.guard, melee);
    scene.run(30);
    CHECK(scene.rays == 30);
    melee = apply(melee, {}, Signal::death).state;
    has_own_melee ? scene.crowd.apply(scene.guard, scene.thief, Progress::none)
                  : scene.crowd.apply(scene.guard, melee);
    scene.run(30);
    CHECK(scene.rays == 1);
}

TEST_CASE("no alert rises for a target that has stepped behind a wall", "[crowd]") {
    const CrowdProfile pace = any_pace();
    int alerts = 0;
    for (int hides_at = 1; hides_at <= 120; ++hides_at) {
        Standoff scene(steady_senses(95.5f / 64), pace);
        scene.run(hides_at);
        const Alert before = scene.awareness().alert;
        alerts += before == Alert::detected ? 1 : 0;
        scene.cover = 1;
        for (int frame = 0; frame < 40; ++frame) {
            scene.run(1);
            REQUIRE(severity(scene.awareness().alert) <= severity(before));
        }
    }
    CHECK(alerts == 120 - 95);
}

TEST_CASE("among walls, each rise has a clear ray of its frame, and events pair up", "[crowd]") {
    Crowd<vec2> crowd(steady_senses(0.7f), any_pace());
    Random random(23);
    const std::vector<Box<vec2>> boxes = random_walls(random, 25, 40);
    std::vector<TargetHandle> targets;
    for (Id id = 0; id < 12; ++id)
        crowd.add_observer({{random.point<vec2>(40), random.point<vec2>(1), {0, 0}, id}});
    for (Id id = 0; id < 8; ++id) {
        Target<vec2> target{random.point<vec2>(40), id + 100};
        if (id % 2 == 0) target.points = {{{0, 0.3f}}, {{0, -0.3f}}, {{0.3f, 0}}};
        targets.push_back(crowd.add_target(target));
    }
    std::map<Id, std::array<int, 2>> balances;
    int rises = 0;
    for (int frame = 0; frame < 2000; ++frame) {
        for (const TargetHandle handle : targets) {
            Target<vec2>& target = *crowd.find(handle);
            if (random.one_in(40)) target.velocity = (random.point<vec2>(40) - target.position) * 0.005f;
            target.position += target.velocity;
        }
        std::vector<Id> clear;
        const auto query = [&](const Ray<vec2>& ray) {
            const float occlusion = BoxQuery<vec2>(boxes)(ray);
            if (occlusion < 1) clear.push_back(ray.observer * 1000 + ray.target);
            return occlusion;
        };
        for (const auto& [observer, target, observer_id, target_id, events, called_out] :
             crowd.update(query, 0.03f)) {
            auto& [seen, hunted] = balances[observer_id * 1000 + target_id];
            seen += int{events.sight_gained} - int{events.sight_lost};
            hunted += int{events.detected} - int{events.gave_up};
            REQUIRE(((seen == 0 || seen == 1) && (hunted == 0 || hunted == 1)));
            if (!events.sight_gained && !events.became_suspicious && !events.detected && !events.reacquired)
                continue;
            ++rises;
            REQUIRE(std::count(clear.begin(), clear.end(), observer_id * 1000 + target_id) > 0);
        }
    }
    CHECK(rises > 50);
}

TEST_CASE("a lead is live, but nobody remembers or reports where a target went behind a wall", "[crowd]") {
    Standoff scene(steady_senses(0.01f), {1, 0.25f});
    const bool leaves_the_cone = GENERATE(false, true);
    const auto wall = [](vec2, vec2 to) { return to.y > 0.5f; };
    scene.crowd.update(wall, Standoff::dt);
    for (const float y : {0.4f, 1.f, 2.f}) {
        scene.target().position.y = y;
        scene.crowd.update(wall, Standoff::dt);
        CHECK(scene.crowd.lead(scene.guard).position == vec2(10, y));
        CHECK(report_of(scene.awareness()).position == vec2(10, 0));
    }
    if (leaves_the_cone) scene.observer().eye.facing = {-1, 0};
    int frames = 3;
    for (; scene.crowd.lead(scene.guard).visible; ++frames) scene.crowd.update(wall, Standoff::dt);
    CHECK(scene.crowd.lead(scene.guard).position == vec2(10, 0));
    CHECK(scene.crowd.lead(scene.guard).age == static_cast<float>(frames) * Standoff::dt);
}

TEST_CASE("a lead does not follow a teleport, or a target that a searcher has yet to recognise", "[crowd]") {
    const bool is_searching = GENERATE(false, true);
    Standoff scene(steady_senses(is_searching ? 100 : 0.01f), {});
    if (is_searching) scene.crowd.apply(scene.guard, scene.thief, search_order(vec2(9, 1)));
    scene.run(2);
    REQUIRE(scene.awareness().threat.seen);
    scene.target().position = is_searching ? vec2(10, 1) : vec2(25, 5);
    CHECK(scene.crowd.lead(scene.guard).position == (is_searching ? vec2(9, 1) : vec2(10, 0)));
}

TEST_CASE("an explanation gives the age of its ray", "[crowd]") {
    Standoff scene(steady_senses(100), {});
    scene.run(1);
    scene.cover = 1;
    scene.run(5);
    const Explanation why = scene.crowd.explain(scene.guard, scene.thief);
    CHECK((why.verdict == Verdict::seen && why.ray_age == 5 * Standoff::dt));
}

TEST_CASE("a detected target that becomes evidence is discovered only by a clear ray", "[crowd]") {
    Senses senses = steady_senses(0.01f);
    senses.awareness.kinds = {{1, 0, Role::evidence}};
    Standoff scene(senses, {});
    scene.run(2);
    scene.target().kind = 1;
    scene.cover = GENERATE(0.f, 1.f);
    CHECK(scene.run(20) == (scene.cover == 0 ? "gave_up discovered sight_lost" : "sight_lost"));
}

TEST_CASE("a noise and a sighting that together fill the meter detect in that frame", "[crowd]") {
    Senses senses = steady_senses(1);
    senses.awareness.noise = {1, 0.99f};
    Standoff scene(senses, {});
    scene.run(2);
    scene.crowd.make_noise({{10, 0}, 100, 2}, scene.thief);
    CHECK(scene.run(1) == "became_suspicious heard detected");
}

TEST_CASE("a searcher who gives up with the target in sight gains and loses sight in turn", "[crowd]") {
    const CrowdProfile pace = any_pace();
    for (int frames = 0; frames < 40; ++frames) {
        Senses senses = steady_senses(1000);
        senses.awareness.search_seconds = 1.004f + static_cast<float>(frames) * Standoff::dt;
        Standoff scene(senses, pace);
        scene.crowd.apply(scene.guard, scene.thief, search_order(vec2(5, 5)));
        CHECK(scene.run(3 * 64) == "became_suspicious search_began sight_gained");
        scene.target().position.x = -5;
        CHECK(scene.run(64).rfind("sight_lost", 0) == 0);
    }
}

TEST_CASE("a guard leaves a target on a ledge as soon at any pace and in any place", "[crowd]") {
    const auto frames_on_patrol = [](const CrowdProfile& pace, vec2 ledge) {
        const GuardProfile profile = GuardProfile::recommended();
        Standoff scene(profile.senses, pace);
        const vec2 feet = scene.observer().eye.position = (scene.target().position = ledge) - vec2(3, 0);
        const Waypoint<vec2> post[] = {{feet}};
        Melee<vec2> melee;
        int frames = 0;
        for (int frame = 0; frame < 15 * 64; ++frame) {
            scene.run(1);
            melee = advance(melee, profile.melee, scene.crowd.lead(scene.guard, melee), {feet, post},
                            Standoff::dt)
                        .state;
            if (melee.phase == Phase::chase)
                melee = apply(melee, profile.melee, Notify{melee.action, Mark::failed}).state;
            scene.crowd.apply(scene.guard, melee);
            frames += melee.phase == Phase::patrol ? 1 : 0;
        }
        return frames;
    };
    const int expected = frames_on_patrol(no_waiting(), {0, 0});
    CHECK(expected > 5 * 64);
    const CrowdProfile pace = GENERATE(CrowdProfile{}, CrowdProfile::frugal());
    CHECK(std::abs(frames_on_patrol(pace, GENERATE(vec2(0, 0), vec2(50, 0))) - expected) <= 1);
}
