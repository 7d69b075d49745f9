#include "support/crowd.hpp"

#include <wary/save.hpp>

TEST_CASE("a seen target that is removed gives one loss event, and its successor starts at 0", "[crowd]") {
    Standoff scene(steady_senses(1));
    scene.run(100);
    const TargetHandle old = scene.thief;
    CHECK(scene.crowd.remove(old));
    scene.thief = scene.crowd.add_target({{10, 0}, 8});
    CHECK((scene.thief.index == old.index && scene.thief != old));
    CHECK(scene.awareness().threat.level == 0);
    CHECK(scene.crowd.lead(scene.guard).alert == Alert::unaware);

    const auto events = scene.crowd.update(open_air, 0.25f);
    REQUIRE(events.size() == 2);
    CHECK(words(events[0].events) == "sight_lost completely_lost gave_up forgotten");
    CHECK((events[0].target == old && events[0].target_id == 7 && events[0].observer_id == 1));
    CHECK((words(events[1].events) == "sight_gained" && events[1].target_id == 8));
    CHECK(scene.awareness().threat.level == 0.25f);
}

TEST_CASE("a hunter that is removed gives the usual events, and its successor knows nothing", "[crowd]") {
    Standoff scene(steady_senses(1));
    scene.run(100);
    const Observer<vec2> twin = scene.observer();
    scene.crowd.remove(scene.guard);
    const ObserverHandle old = std::exchange(scene.guard, scene.crowd.add_observer(twin));
    const auto events = scene.crowd.update(open_air, Standoff::dt);
    REQUIRE(words(events) == "sight_lost completely_lost gave_up forgotten sight_gained");
    CHECK((events[0].observer == old && events[0].observer_id == 1 && events[1].observer == scene.guard));
}

TEST_CASE("members may be removed while the events are read", "[crowd]") {
    Crowd<vec2> crowd(steady_senses(), no_waiting());
    for (Id id = 0; id < 3; ++id) {
        crowd.add_observer({{{0, 0}, {1, 0}, {0, 0}, id}});
        crowd.add_target({{5, 0}, 10 + id});
    }
    std::vector<Id> order;
    for (const CrowdEvent& event : crowd.update(open_air, 0.1f)) {
        order.push_back(event.observer_id * 100 + event.target_id);
        crowd.apply(event.observer, event.target, Forget{});
        crowd.remove(event.target);
    }
    CHECK(order == std::vector<Id>{10, 11, 12, 110, 111, 112, 210, 211, 212});
    CHECK(crowd.update(open_air, 0.1f).size() == 9);
    CHECK(crowd.stats().pairs == 0);
}

TEST_CASE("stale handles are refused everywhere", "[crowd]") {
    Standoff scene;
    Crowd<vec2>& crowd = scene.crowd;
    scene.run(200);
    const bool guard_is_stale = GENERATE(false, true);
    CHECK((guard_is_stale ? crowd.remove(scene.guard) : crowd.remove(scene.thief)));
    CHECK_FALSE((guard_is_stale ? crowd.remove(scene.guard) : crowd.remove(scene.thief)));

    CHECK((crowd.find(scene.guard) == nullptr) == guard_is_stale);
    CHECK(crowd.set_teams(scene.thief, 2) == guard_is_stale);
    CHECK(crowd.make_noise({{0, 0}, 1}, scene.thief) == guard_is_stale);
    CHECK_FALSE(crowd.set_disguise(scene.guard, scene.thief, 0.5f));
    CHECK_FALSE(crowd.apply(scene.guard, scene.thief, Forget{}));
    CHECK(crowd.explain(scene.guard, scene.thief).verdict == Verdict::invalid);
    CHECK(scene.awareness().alert == Alert::unaware);
    CHECK(crowd.lead(scene.guard).alert == Alert::unaware);
    CHECK(crowd.find(ObserverHandle{}) == nullptr);
    CHECK(crowd.find(TargetHandle{0, 2}) == nullptr);
}

TEST_CASE("a crowd says why, and who is watching", "[crowd]") {
    Standoff scene;
    const ObserverHandle fooled = scene.crowd.add_observer({eye_2d});
    const ObserverHandle turned = scene.crowd.add_observer({{{0, 0}, {-1, 0}}});
    CHECK(scene.crowd.set_disguise(fooled, scene.thief, 0));
    CHECK_FALSE(scene.crowd.set_disguise(fooled, scene.thief, not_a_number()));
    scene.cover = 0.5f;
    scene.run(70);

    const Explanation why = scene.crowd.explain(scene.guard, scene.thief);
    CHECK((why.verdict == Verdict::seen && why.factors.clarity == 0.5f && why.distance == 10));
    CHECK_THAT(why.seconds_left, about(10 - 70.0 / 64));
    CHECK(scene.crowd.explain(fooled, scene.thief).verdict == Verdict::too_faint);
    CHECK(scene.crowd.explain(turned, scene.thief).verdict == Verdict::out_of_view);

    std::vector<ObserverHandle> watchers;
    scene.crowd.for_each_watcher(scene.thief, [&](ObserverHandle watcher, const Awareness<vec2>& state) {
        watchers.push_back(watcher);
        CHECK_THAT(state.threat.level, about(70.0 / 640));
    });
    CHECK(watchers == std::vector{scene.guard});
}

TEST_CASE("a pair that the observer ignores says so", "[crowd]") {
    Standoff scene;
    SECTION("off") { scene.observer().enabled = false; }
    SECTION("team") { scene.observer().watches = 2; }
    SECTION("himself") { scene.target().id = 1; }
    scene.crowd.make_noise({{1, 0}, 10}, scene.thief);
    CHECK(scene.run(1).empty());
    CHECK(scene.crowd.explain(scene.guard, scene.thief).verdict == Verdict::ignored);
}

TEST_CASE("news names its source by handle or by id, and the two must agree", "[crowd]") {
    Standoff scene;
    Crowd<vec2>& crowd = scene.crowd;
    scene.target().position = {-10, 0};
    CHECK_FALSE(crowd.make_noise({{1, 0}, 10, 1, 8}));
    CHECK_FALSE(crowd.apply(scene.guard, scene.thief, reveal(vec2(1), 8)));
    CHECK(scene.run(1).empty());

    SECTION("a noise by id") { CHECK(crowd.make_noise({{1, 1}, 10, 1, 7})); }
    SECTION("damage by id") { CHECK(crowd.apply(scene.guard, {}, damage_from(vec2(1), 7))); }
    SECTION("damage by handle") { CHECK(crowd.apply(scene.guard, scene.thief, damage_from(vec2(1), no_id))); }
    scene.run(1);
    CHECK((scene.awareness().memory.target == 7 && !crowd.awareness(scene.guard).memory.known));
}

TEST_CASE("a report passes between two observers", "[crowd]") {
    Standoff scene(steady_senses(1));
    const ObserverHandle ally = scene.crowd.add_observer({{{500, 0}, {1, 0}}});
    scene.run(64);
    CHECK(scene.crowd.apply(ally, scene.thief, report_of(scene.awareness())));
    CHECK(scene.run(1) == "became_suspicious search_began");
    CHECK(scene.crowd.lead(ally).position == vec2(10, 0));
}

TEST_CASE("an observer with an unknown tuning notices nothing until it is set", "[crowd]") {
    Standoff scene;
    scene.observer().tuning = 0xC0FFEE;
    scene.crowd.make_noise({{1, 0}, 10});
    CHECK(scene.run(10).empty());
    CHECK(scene.crowd.explain(scene.guard, scene.thief).verdict == Verdict::invalid);
    scene.crowd.set_senses(0xC0FFEF, {});
    CHECK((scene.crowd.senses(0xC0FFEE) == nullptr && scene.crowd.profile().ray_budget == 0));
    scene.crowd.set_senses(0xC0FFEE, *scene.crowd.senses(0));
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("new tuning reaches a memory that is resting", "[crowd]") {
    Standoff scene;
    scene.run(1);
    scene.target().position = {-10, 0};
    scene.run(128);
    Senses forgetful = steady_senses();
    forgetful.awareness.memory_seconds = 1;
    const TuningId id = GENERATE(0U, 5U);
    scene.crowd.set_senses(id, forgetful);
    scene.observer().tuning = id;
    CHECK(scene.run(1) == "forgotten");
}

TEST_CASE("timers stay exact over days", "[crowd]") {
    Standoff scene(steady_senses(1));
    scene.observer().enabled = false;
    for (int hour = 0; hour < 100; ++hour) scene.crowd.update(open_air, 3600);
    scene.crowd.update(open_air, 1020);
    scene.crowd.apply(scene.guard, {}, Stimulus<vec2>{});
    CHECK(scene.run(15 * 64 - 1) == "became_suspicious heard completely_lost calmed");
    CHECK(scene.run(1) == "forgotten");
}

TEST_CASE("a noise outlives its maker, as a place of interest", "[crowd]") {
    Standoff scene;
    scene.crowd.make_noise({{0, 3}, 10}, scene.thief);
    scene.crowd.remove(scene.thief);
    CHECK(scene.run(1) == "became_suspicious heard");
    CHECK(scene.crowd.lead(scene.guard).target == no_id);
}

TEST_CASE("a crowd that was moved from is an empty crowd", "[crowd]") {
    Standoff scene;
    scene.run(1);
    static_cast<void>(scene.crowd.plan(1));
    Crowd<vec2> taker;
    SECTION("by construction") { taker = Crowd<vec2>(std::move(scene.crowd)); }
    SECTION("by assignment") { taker = std::move(scene.crowd); }
    CHECK(taker.awareness(scene.guard, scene.thief).threat.seen);
    CHECK(
        (scene.run(1).empty() && scene.crowd.stats().pairs == 0 && scene.crowd.find(scene.guard) == nullptr));

    scene.crowd.set_senses(0, steady_senses());
    scene.crowd.add_observer({eye_2d});
    scene.crowd.add_target(vec2(5, 0));
    CHECK(scene.run(1) == "sight_gained");
}

TEST_CASE("a query and a job system may be mutable lambdas", "[crowd]") {
    Standoff scene(steady_senses(), CrowdProfile{1, 0});
    auto closing_door = [calls = 0](vec2, vec2) mutable { return ++calls > 1; };
    auto jobs = [order = ShuffledJobs{}](std::size_t count, const auto& work) mutable { order(count, work); };
    CHECK(words(scene.crowd.update(closing_door, 1, jobs)) == "sight_gained");
    CHECK(words(scene.crowd.update(closing_door, 0.01f, jobs)) == "sight_lost");
}

TEST_CASE("all that he knows is visited, though a removal takes effect during the visit", "[crowd]") {
    Standoff scene;
    for (int i = 0; i < 3; ++i) scene.crowd.add_target(vec2(10, 0));
    scene.crowd.make_noise({{0, 3}, 10});
    scene.run(1);
    scene.crowd.remove(scene.thief);
    std::vector<TargetHandle> visited;
    scene.crowd.for_each_known(scene.guard, [&](TargetHandle target, const Awareness<vec2>& known) {
        visited.push_back(target);
        scene.crowd.apply(scene.guard, target, search_order(known.memory.position));
    });
    CHECK(visited == std::vector<TargetHandle>{{1, 1}, {2, 1}, {3, 1}, {}});
}

TEST_CASE("events and memory carry the id that a target has now", "[crowd]") {
    Standoff scene(steady_senses(1));
    scene.run(63);
    scene.target().id = 8;
    CHECK(scene.crowd.update(open_air, Standoff::dt)[0].target_id == 8);
    CHECK(scene.awareness().memory.target == 8);
}

TEST_CASE("nobody cannot be disguised or explained", "[crowd]") {
    Standoff scene;
    CHECK_FALSE(scene.crowd.set_disguise(scene.guard, {}, 0.5f));
    CHECK(scene.crowd.explain(scene.guard, {}).verdict == Verdict::invalid);
}

TEST_CASE("a disguise of sound alone lasts, and is not something that he knows", "[crowd]") {
    Standoff scene;
    scene.target().position = {-10, 0};
    scene.crowd.set_disguise(scene.guard, scene.thief, 1, 0);
    scene.run(2);
    scene.crowd.make_noise({{0, 3}, 10}, scene.thief);
    CHECK(scene.run(1).empty());
    scene.crowd.apply(scene.guard, KnockOut{});
    int known = 0;
    scene.crowd.for_each_known(scene.guard,
                               [&](TargetHandle /*target*/, const Awareness<vec2>& /*state*/) { ++known; });
    CHECK(known == 0);
}

TEST_CASE("news of a target in a removed one's slot is not mixed with what was known of that one",
          "[crowd]") {
    Standoff scene(steady_senses(1));
    scene.run(100);
    scene.crowd.remove(scene.thief);
    scene.thief = scene.crowd.add_target({{-10, 0}, 8});
    CHECK(scene.crowd.stats().rays_in_view == 0);
    scene.crowd.apply(scene.guard, scene.thief, reveal(vec2(-10, 0), 8));
    CHECK(scene.awareness().alert == Alert::detected);
}

TEST_CASE("a sound that waits for the budget outlives its maker, but not its hearer", "[crowd]") {
    CrowdProfile profile;
    profile.ray_budget = 1;
    Standoff scene(steady_senses(), profile);
    scene.target().position = {-10, 0};
    const ObserverHandle second = scene.crowd.add_observer({eye_2d});
    const ObserverHandle third = scene.crowd.add_observer({eye_2d});
    scene.crowd.make_noise({{0, 3}, 10}, scene.thief);
    scene.run(1);
    CHECK(scene.crowd.stats().deferred == 2);
    scene.crowd.remove(second);
    scene.crowd.remove(scene.thief);
    scene.run(1);
    CHECK(scene.crowd.awareness(third).alert == Alert::suspicious);
}

TEST_CASE("an observer's own noise may carry his id, and no other", "[crowd]") {
    Standoff scene;
    CHECK(scene.crowd.make_noise({{0, 0}, 10, 1, 1}, scene.guard));
    CHECK_FALSE(scene.crowd.make_noise({{0, 0}, 10, 1, 2}, scene.guard));
}

TEST_CASE("a pointer to a member lasts through adds, a load and a rollback", "[crowd]") {
    Standoff scene;
    const Observer<vec2>* const observer = &scene.observer();
    const Target<vec2>* const target = &scene.target();
    Crowd<vec2> bigger = scene.crowd;
    Crowd<vec2>& growing = GENERATE(false, true) ? scene.crowd : bigger;
    for (int i = 0; i < 1000; ++i) {
        growing.add_observer({});
        growing.add_target({});
    }
    SECTION("an add") {}
    SECTION("a load") { REQUIRE_FALSE(load(scene.crowd, save(bigger))); }
    SECTION("a rollback") { scene.crowd = bigger; }
    CHECK((observer == &scene.observer() && target == &scene.target()));
}

TEST_CASE("a checkpoint may be loaded while the events or the rays are read", "[crowd]") {
    Standoff scene;
    scene.target().id = 100;
    for (Id id = 2; id < 40; ++id) scene.crowd.add_observer({{{0, 0}, {1, 0}, {0, 0}, id}});
    Standoff other = scene;
    other.crowd.add_target(vec2(5, 0));
    other.run(1);
    const int way = GENERATE(0, 1, 2);
    const auto rewind = [&] {
        if (way == 0) REQUIRE_FALSE(load(scene.crowd, save(other.crowd)));
        if (way == 1) scene.crowd = other.crowd;
        if (way == 2) scene.crowd = Crowd<vec2>(other.crowd);
    };
    Id next = 1;
    SECTION("events") {
        for (const CrowdEvent& event : scene.crowd.update(open_air, Standoff::dt)) {
            rewind();
            REQUIRE(event.observer_id == next++);
        }
    }
    SECTION("rays") {
        for (const RayRequest<vec2>& request : scene.crowd.plan(Standoff::dt)) {
            rewind();
            REQUIRE(request.ray.observer == next++);
        }
    }
    CHECK(next == 40);
}

TEST_CASE("two targets that share an id, or have none, are told apart", "[crowd]") {
    const Id id = GENERATE(Id{7}, no_id);
    Senses senses = steady_senses(0.01f);
    senses.vision.zones[0].cone.half_angle = degrees(180);
    Standoff scene(senses, {});
    scene.target().id = id;
    scene.crowd.add_target({{-1, 0}, id});
    MeleeProfile profile;
    profile.weapon.range = 1.5f;
    Melee<vec2> melee;
    int blows = 0;
    for (int frame = 0; frame < 5 * 64; ++frame) {
        scene.run(1);
        const auto step = advance(melee, profile, scene.crowd.lead(scene.guard, melee), {}, Standoff::dt);
        scene.crowd.apply(scene.guard, melee = step.state);
        for (const Command<vec2>& command : step.commands) {
            if (command.order == Order::hitbox_on) REQUIRE((++blows > 0 && command.in_reach));
        }
    }
    CHECK(blows > 0);
    CHECK(scene.awareness().pursuit.progress == Progress::none);
}

TEST_CASE("damage by handle detects a target that has no id", "[crowd]") {
    Standoff scene;
    const TargetHandle nameless = scene.crowd.add_target(vec2(-1, 0));
    CHECK(scene.crowd.apply(scene.guard, nameless, damage_from(vec2(-1, 0), no_id)));
    const Awareness<vec2> known = scene.crowd.awareness(scene.guard, nameless);
    CHECK((known.alert == Alert::detected && known.memory.target == no_id));
}
