// What a `Guard` does beyond its parts.

#include "support/story.hpp"

#include <wary/save.hpp>

namespace {

template <class Vec = vec2>
struct Sentry {
    GuardProfile profile = GuardProfile::recommended();
    Guard<Vec> guard{};
    GuardInput<Vec> input{};
    std::vector<Target<Vec>> targets;
    std::vector<GuardEvent> events;
    int blows = 0;

    Sentry() { input.eye.facing.x = 1; }

    void keep(const GuardStep<Vec>& step) {
        guard = step.state;
        CHECK_FALSE(step.events.overflowed());
        events.insert(events.end(), step.events.begin(), step.events.end());
        for (const Command<Vec>& command : step.commands)
            blows += command.order == Order::hitbox_on && command.in_reach ? 1 : 0;
    }

    void play(float seconds) {
        for (long frame = std::lround(seconds * 16); frame > 0; --frame) {
            input.targets = targets;
            const GuardStep<Vec> step = advance(guard, profile, input, open_air, 1.f / 16);
            keep(step);
            input.eye.facing = step.facing;
            input.noises = {};
        }
    }

    [[nodiscard]] int count(bool AwarenessEvents::* event) const {
        return static_cast<int>(std::count_if(events.begin(), events.end(),
                                              [&](const GuardEvent& e) { return e.events.*event; }));
    }
};

}  // namespace

TEST_CASE("a guard neither sees nor hears itself", "[guard]") {
    STATIC_REQUIRE(std::is_trivially_copyable_v<Guard<vec3>>);
    Sentry s;
    s.input.eye.id = 3;
    s.targets = {{{0.1f, 0}, 3}};
    const Noise<vec2> noises[] = {{{0, 0}, 10, 1, 3}};
    s.input.noises = noises;
    s.play(2);
    s.keep(apply(s.guard, s.profile, reveal(vec2(0), 3)));
    CHECK(s.events.empty());
    CHECK(explain(s.guard, s.profile, s.input.eye, s.targets[0], open_air).verdict == Verdict::ignored);
}

TEST_CASE("one call stops both the senses and the melee", "[guard]") {
    Sentry s;
    const Waypoint<vec2> route[] = {{{9, 9}}};
    s.input.situation.route = route;
    s.targets = {{{1, 0}, 7}};
    s.play(1);
    const bool dies = GENERATE(false, true);
    s.keep(dies ? apply(s.guard, s.profile, Signal::death) : apply(s.guard, s.profile, KnockOut{}));
    CHECK(s.count(&AwarenessEvents::gave_up) == 1);
    s.events.clear();
    s.keep(apply(s.guard, s.profile, Signal::resume));
    s.keep(apply(s.guard, s.profile, damage_from(vec2(1, 0), 8)));
    s.play(5);
    CHECK((s.events.empty() && s.blows == 0 && s.guard.melee.travel == Travel::idle));
    CHECK(explain(s.guard, s.profile, s.input.eye, s.targets[0], open_air).disregard ==
          Disregard::unconscious);

    s.keep(apply(s.guard, s.profile, Wake{}));
    s.play(3);
    CHECK((s.blows > 0) == !dies);
    CHECK(s.events.empty() == dies);
}

TEST_CASE("feet that are left out do not keep a guard from striking", "[guard]") {
    Sentry<vec3> s;
    if (GENERATE(false, true)) s.profile.senses.vision = Cone{degrees(65), 20};
    const vec3 up = GENERATE(vec3(0, 1, 0), vec3(0, 0, 1));
    s.input.eye.position = up * 1.7f;
    if (GENERATE(false, true)) s.input.eye.up = up;
    const float x = GENERATE(1.4f, 1.6f);
    s.targets = {{{x, 0, 0}, 7}};
    s.play(6);
    CHECK(s.count(&AwarenessEvents::detected) == 1);
    CHECK((s.blows > 1) == (x < 1.5f));
}

TEST_CASE("a guard who looks down at a player who stands close still lands blows", "[guard]") {
    Sentry<vec3> s;
    s.profile.senses.vision = Cone{degrees(60), 20};
    const vec3 up = GENERATE(vec3(0, 1, 0), vec3(0, 0, 1));
    s.input.eye = {up * 1.7f, {1, 0, 0}, up * GENERATE(0.f, 1.f)};
    if (GENERATE(false, true)) s.input.situation.position = vec3(0);
    const float height = GENERATE(0.f, 1.2f);
    for (float x = 1.5f, last = GENERATE(0.f, 0.02f, 0.5f); x > last;) {
        x = std::max(x - 0.25f, last);
        s.targets = {{vec3(x, 0, 0) + up * height, 7}};
        s.play(1);
    }
    s.blows = 0;
    s.play(10);
    CHECK(s.blows == 5);  // an attack and a wait take 2 s
}

TEST_CASE("with no up, a jump does not blind a guard, and a sidestep gives it no longer reach", "[guard]") {
    Sentry<vec3> s;
    const vec3 up = GENERATE(vec3(0, 1, 0), vec3(0, 0, 1));
    const vec3 side = vec3(0, 1, 1) - up;
    s.input.eye.position = up * 1.7f;
    s.targets = {{vec3(1, 0, 0) + up * GENERATE(0.f, 1.2f), 7}};
    s.play(2);
    for (const float rise : {1.f, 1.f, -1.f, -1.f}) {
        s.targets[0].position += up * rise;
        s.play(0.125f);
    }
    s.blows = 0;
    s.play(4);
    CHECK(s.blows == 2);
    for (int step = 0; step < 4; ++step) {
        s.targets[0].position -= side * 0.6f;
        s.play(0.125f);
    }
    s.blows = 0;
    s.play(4);
    CHECK((s.blows == 0 && s.guard.melee.phase == Phase::chase));
}

TEST_CASE("a new guard who stands at its post stays there, wherever the origin is", "[guard]") {
    Sentry<vec3> s;
    const Waypoint<vec3> post[] = {{vec3(0, GENERATE(-10, 0, 10), 0), 9}};
    s.input.eye = {post[0].position + vec3(0, 1.7f, 0), {1, 0, 0}, {0, 1, 0}};
    s.input.situation.route = post;
    s.play(1);
    CHECK((s.guard.melee.action == 0 && s.guard.melee.travel == Travel::pausing));
}

TEST_CASE("a blow reaches a player who has hopped, as high as the eye and the weapon go", "[guard]") {
    Sentry s;
    s.profile.senses.vision = Cone{degrees(90), 20};
    s.input.eye = {{0, 1.6f}, {1, 0}, {0, 1}};
    if (GENERATE(false, true)) s.input.situation.position = vec2(0);
    s.targets = {{{1.2f, 0}, 7}};
    while (s.guard.melee.phase != Phase::attack) s.play(1.f / 16);
    const float height = s.targets[0].position.y = GENERATE(1.f, 2.4f, 2.6f);
    s.play(0.5f);
    CHECK(s.blows == (height < 1.6f + 0.9f ? 1 : 0));  // 1.2, 0.9 and 1.5 make a right triangle
}

TEST_CASE("a full guard still fights whoever comes near, and never drops its foe", "[guard]") {
    Sentry s;
    s.input.situation.can_move = false;
    s.targets = {{{12, 0}, 100}};
    s.keep(apply(s.guard, s.profile, damage_from(vec2(12, 0), 100)));
    s.play(0.5f);
    for (Id id = 0; id < 40; ++id) s.targets.emplace_back(vec2(11 - 0.2 * static_cast<double>(id), 1), id);
    s.play(3);
    CHECK(awareness_of(s.guard, 100).alert == Alert::detected);
    s.targets.emplace_back(vec2(1, 0), 200);
    s.play(4);
    CHECK((s.guard.melee.target == 200 && s.blows > 0));

    s.keep(apply(s.guard, s.profile, Forget{}));
    CHECK(s.count(&AwarenessEvents::detected) == s.count(&AwarenessEvents::gave_up));
    CHECK(s.count(&AwarenessEvents::sight_gained) == s.count(&AwarenessEvents::sight_lost));
    CHECK(s.count(&AwarenessEvents::sight_gained) < 60);
}

TEST_CASE("a guard among more bodies than it can know of discovers none twice", "[guard]") {
    Sentry s;
    s.profile.senses.vision = Cone{degrees(180), 20};
    s.profile.senses.awareness.kinds = {{1, 0, Role::evidence}};
    for (Id id = 0; id < 12; ++id)
        s.targets.emplace_back(vec2(3, 0.1 * static_cast<double>(id)), id).kind = 1;
    s.play(30);
    CHECK(s.count(&AwarenessEvents::discovered) == int{max_known});
    s.keep(apply(s.guard, s.profile, Stimulus<vec2>{Sense::hearing, {-2, 0}, 50}));
    CHECK(awareness_of(s.guard, 50).alert == Alert::suspicious);
    s.targets.emplace_back(vec2(1, 0), 50);
    s.play(3);
    CHECK(s.blows > 0);
}

TEST_CASE("any number of noises fits a step, even while the game is paused", "[guard]") {
    std::vector<Noise<vec2>> noises;
    noises.reserve(200);
    for (Id id = 0; id < 200; ++id) noises.push_back({{3, 0}, 10, 1, id % 2 == 0 ? no_id : id % 30});
    Sentry s;
    s.input.noises = noises;
    s.keep(advance(s.guard, s.profile, s.input, open_air, 0));
    CHECK(s.guard.of_places.alert == Alert::suspicious);
    CHECK(awareness_of(s.guard, 1).alert == Alert::suspicious);
}

TEST_CASE("targets that share an id, or have none, are all seen", "[guard]") {
    const Id id = GENERATE(Id{7}, no_id);
    Sentry s;
    s.targets = {{{-9, 0}, id}, {{1, 0}, id}};
    s.play(3);
    CHECK((s.count(&AwarenessEvents::detected) == 1 && s.blows == 1));
}

TEST_CASE("a guard says which input was bad", "[guard]") {
    Sentry s;
    s.targets = {{{not_a_number(), 0}, 7}};
    s.input.targets = s.targets;
    CHECK(advance(s.guard, s.profile, s.input, open_air, 1).bad_input == BadInput::target_position);
}

TEST_CASE("a guard's report starts an ally's search", "[guard]") {
    Sentry s;
    s.targets = {{{3, 0}, 7}};
    s.play(1);
    CHECK((lead_of(s.guard).target == 7 && lead_of(s.guard).visible));
    CHECK(words(apply(Guard<vec2>{}, s.profile, report_of(s.guard)).events[0].events) ==
          "became_suspicious search_began");
}

TEST_CASE("a guard goes on alike after a save, or a shift of the origin", "[guard]") {
    Sentry s;
    s.targets = {{{1, 0}, 7}, {{4, 1}, 8}};
    const Noise<vec2> noises[] = {{{-3, 0}, 10}};
    s.input.noises = noises;
    s.play(GENERATE(0.125f, 1.f, 1.75f));
    Sentry loaded = s;
    loaded.guard = {};
    REQUIRE_FALSE(load(loaded.guard, save(s.guard)));
    CHECK(loaded.guard == s.guard);

    const vec2 offset(512, -256);
    loaded.guard = shift_origin(loaded.guard, offset);
    for (vec2* place : {&loaded.input.eye.position, &loaded.targets[0].position, &loaded.targets[1].position})
        *place += offset;
    s.play(5);
    loaded.play(5);
    CHECK((loaded.blows == s.blows && loaded.events == s.events &&
           loaded.guard.melee.action == s.guard.melee.action));
    CHECK(loaded.guard.of_places.memory.position == vec2(-3, 0) + offset);
}

TEST_CASE(
    "with feet left out, a player who hops does not hold a blocked guard, nor one who is abandoned walk by",
    "[guard]") {
    Sentry<vec3> s;
    s.input.eye = {{0, 1.7f, 0}, {1, 0, 0}, {0, 1, 0}};
    const Waypoint<vec3> route[] = {{{0, 0, 0}, 99, {1, 0, 0}}};
    s.input.situation.route = route;
    s.targets = {{{1.8f, 0, 0}, 7}};
    s.profile.senses.awareness.unreachable_distance = 2;
    for (int second = 0; second < 12; ++second) {
        s.targets[0].position.y = 0.6f * static_cast<float>(second % 2);
        s.play(1);
    }
    CHECK(s.guard.melee.phase == Phase::patrol);
    s.targets[0].position = {1.2f, 0.6f, 0};
    s.play(2);
    CHECK(s.blows == 1);
}
