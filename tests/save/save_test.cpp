#include "save/fixtures.hpp"
#include "support/heist.hpp"

namespace {

Bytes crowd_save() {
    Standoff scene;
    scene.run(100);
    return save(scene.crowd);
}

}  // namespace

TEST_CASE("a save is little-endian, with no padding, under a CRC-32", "[save]") {
    // The checksum is the one that Python's zlib.crc32 gives for the bytes before it.
    const Bytes expected{'W',  'A',  'R',  'Y',  3, 0, 1, 0,    18, 0, 0, 0,  // version 3, a threat, 18 bytes
                         0,    0,    0,    0x3F, 0, 0, 0, 0,                  // 0.5f, 0.f
                         0,    0,    0,    0,    0, 0, 0, 0x40, 1,  0,        // 2.0, true, false
                         0xC7, 0xCE, 0x54, 0xE8};
    CHECK(save(Threat{0.5f, 0, 2, true}) == expected);
}

TEST_CASE("saved at 0.6 and filling 0.2 a second, a meter detects 2 seconds after loading, once", "[save]") {
    Standoff before;
    before.run(3 * 64);
    Standoff after;
    REQUIRE_FALSE(load(after.crowd, save(before.crowd)));
    CHECK_THAT(after.awareness().threat.level, about(0.6));
    CHECK(after.run(2 * 64 - 1).empty());
    CHECK(after.run(2) == "detected");
    CHECK(after.run(500).empty());
}

TEST_CASE("a balance patch reaches an old save", "[save]") {
    Standoff before(steady_senses(), {});
    before.run(3 * 64);
    Senses patched = steady_senses(1);
    patched.awareness.memory_seconds = 6;
    Standoff after(patched, {});
    SECTION("a meter") {
        REQUIRE_FALSE(load(after.crowd, save(before.crowd)));
        CHECK(after.run(40) == "detected");
    }
    SECTION("a memory") {
        before.target().position = {-10, 0};
        before.run(9 * 64);
        REQUIRE_FALSE(load(after.crowd, save(before.crowd)));
        CHECK(after.run(1) == "forgotten");
    }
}

TEST_CASE("rays that were out are issued again", "[save]") {
    Standoff before;
    before.crowd.make_noise({{0, 3}, 10});
    REQUIRE(before.crowd.plan(Standoff::dt).size() == 2);
    if (GENERATE(false, true)) before.crowd.resolve();

    Standoff after;
    REQUIRE_FALSE(load(after.crowd, save(before.crowd)));
    CHECK(after.crowd.last_rays().size() == 2);
    CHECK(after.run(1) == "became_suspicious heard sight_gained");
    CHECK(after.rays == 2);
}

TEST_CASE("stale handles stay stale after a load, and new ones come out the same", "[save]") {
    Standoff before;
    const TargetHandle second = before.crowd.add_target(vec2(9, 0));
    before.run(1);
    before.crowd.remove(second);
    before.crowd.remove(before.thief);
    Standoff after;
    REQUIRE_FALSE(load(after.crowd, save(before.crowd)));
    CHECK(after.crowd.find(before.thief) == nullptr);
    CHECK(after.crowd.add_target({}) == before.crowd.add_target({}));
    CHECK(after.run(1) == before.run(1));
}

TEST_CASE("every NaN is saved alike", "[save]") {
    const auto saved_with = [](std::uint32_t bits) {
        Standoff scene;
        scene.target().light = float_of(bits);
        return save(scene.crowd);
    };
    CHECK(saved_with(0x7FC00000U) == saved_with(0xFFC00123U));
    CHECK(saved_with(0x7FC00000U) != saved_with(0x7F800000U));
}

TEST_CASE("bad bytes get an error that names the cause, and change nothing", "[save]") {
    const Bytes good = crowd_save();
    Standoff scene;
    scene.run(7);
    const Bytes untouched = save(scene.crowd);
    const auto error_of = [&](const Bytes& bytes) {
        const std::optional<LoadError> error = load(scene.crowd, bytes);
        CHECK((save(scene.crowd) == untouched));
        return std::string(error ? name(*error) : "none");
    };

    for (std::size_t size = 0; size < good.size(); ++size) {
        CHECK(error_of(Bytes(good.data(), good.data() + size)) == "truncated");
    }
    for (std::size_t at = 0; at < good.size(); ++at) {
        Bytes bytes = good;
        bytes[at] ^= 0x10U;
        const std::string error = error_of(bytes);
        CHECK((error == (at < 4 ? "not_a_save" : (at < 6 ? "newer_version" : "corrupt")) ||
               (at / 4 == 2 && error == "truncated")));
    }
    Bytes next_version = good;
    next_version[4] = save_version + 1;
    CHECK(error_of(next_version) == "newer_version");
    CHECK(error_of(save(Crowd<vec3>{})) == "wrong_type");
    CHECK(error_of(save(Crowd<dvec2>{})) == "wrong_type");
    CHECK(error_of(save(Melee<vec2>{})) == "wrong_type");
    CHECK(error_of(tampered(good, [](Bytes& payload) { payload.push_back(0); })) == "corrupt");
    CHECK(error_of(tampered(good, [](Bytes& payload) { payload.pop_back(); })) == "corrupt");
    CHECK(error_of(tampered(good, [](Bytes& payload) { payload[2] = 0x10; })) ==
          "too_large");  // 2^20 + 1 observers
}

TEST_CASE("values that wary never writes are refused", "[save]") {
    Threat threat{0.25f};
    CHECK(load(threat, save(Threat{2})) == LoadError::corrupt);
    CHECK(load(threat, save(Threat{0, 0, not_a_number()})) == LoadError::corrupt);
    CHECK(load(threat, tampered(save(Threat{}), [](Bytes& payload) { payload.back() = 2; })) ==
          LoadError::corrupt);
    CHECK(threat.level == 0.25f);
}

TEST_CASE("a crowd whose parts contradict each other is refused", "[save]") {
    Standoff scene;
    scene.crowd.remove(scene.crowd.add_target({}));
    scene.crowd.add_target(vec2(9, 0));
    scene.crowd.remove(scene.crowd.add_target({}));
    scene.run(1);
    REQUIRE(scene.crowd.plan(1).size() == 2);
    detail::CrowdState<vec2> state = detail::CrowdAccess::state_of(scene.crowd);
    detail::Pair<vec2>& pair = state.pairs[0];
    REQUIRE_FALSE(load(scene.crowd, detail::write_save(state)));
    SECTION("a pair twice") { pair.target = state.pairs[1].target; }
    SECTION("a pair with no observer") { state.observers.remove(scene.guard); }
    SECTION("a pair with a target past the last") { state.pairs[1].target.index = 3; }
    SECTION("a pair in view of nobody") { state.pairs[1].target = {}; }
    SECTION("a pair that is unconscious by itself") { pair.awareness.unconscious = true; }
    SECTION("a ninth point") { pair.next_probe = 8; }
    SECTION("a ray for a point that the body lacks") { pair.wanted = 2; }
    SECTION("two looks of one pair") { state.looks[1].target = state.looks[0].target; }
    SECTION("a look at a target that is yet to be added") { state.looks[1].target = {2, 3}; }
    SECTION("a ray with two owners") { state.looks[1].first_ticket = state.looks[0].first_ticket; }
    SECTION("a ray with no length") { state.requests.items[0].ray.to = {0, 0}; }
    SECTION("a live slot that is vacant") { state.targets.vacant.push_back(0); }
    SECTION("a slot that is vacant twice") { state.targets.vacant.push_back(2); }
    CHECK(load(scene.crowd, detail::write_save(state)) == LoadError::corrupt);
}

TEST_CASE("an observer whose tuning is missing is loaded, and waits for it", "[save]") {
    Standoff before;
    before.crowd.set_senses(3, steady_senses());
    before.observer().tuning = 3;
    before.run(64);
    Standoff after;
    SECTION("in a crowd") { REQUIRE_FALSE(load(after.crowd, save(before.crowd))); }
    SECTION("alone") {
        after.crowd.remove(after.guard);
        after.guard = load_observer(after.crowd, save_observer(before.crowd, before.guard)).observer;
    }
    CHECK_THAT(after.awareness().threat.level, about(1.0 / 5));
    CHECK(after.run(1) == "sight_lost");
    after.crowd.set_senses(3, steady_senses());
    CHECK(after.run(1) == "sight_gained");
}

TEST_CASE("an answer from before a load is not taken for another ray's", "[save]") {
    Standoff scene;
    Standoff saved = scene;
    if (GENERATE(false, true)) {  // In another game, the same tickets are out for other rays.
        saved.crowd.add_target(vec2(5, 0));
        REQUIRE(saved.crowd.plan(Standoff::dt).size() == 2);
    }
    const Ticket old = scene.crowd.plan(Standoff::dt)[0].ticket;
    REQUIRE_FALSE(load(scene.crowd, save(saved.crowd)));
    CHECK_FALSE(scene.crowd.answer(old, false));
    const Ticket next = scene.crowd.plan(Standoff::dt)[0].ticket;
    CHECK_FALSE(scene.crowd.answer(old, false));
    CHECK(scene.crowd.answer(next, true));
}

TEST_CASE("an observer moves to another crowd with all that he knows", "[save]") {
    Standoff here;
    here.crowd.add_target({{9, 0}, 8});
    here.crowd.set_disguise(here.guard, here.thief, 0.5f);
    here.crowd.make_noise({{0, 3}, 10});
    here.run(4 * 64);
    const Bytes bytes = save_observer(here.crowd, here.guard);

    Standoff there;
    there.crowd.remove(there.guard);
    there.crowd.remove(there.thief);
    there.crowd.add_target({{-50, 0}, 9});
    there.thief = there.crowd.add_target({{10, 0}, 7});
    const Arrival arrival = load_observer(there.crowd, bytes);
    REQUIRE_FALSE(arrival.error);
    there.guard = arrival.observer;
    CHECK(arrival.unmatched == 1);
    CHECK(there.crowd.awareness(there.guard).memory.position == vec2(0, 3));
    CHECK(there.run(64).empty());
    CHECK_THAT(there.awareness().threat.level, about(0.5));

    CHECK(save_observer(here.crowd, ObserverHandle{}).empty());
    CHECK(load_observer(there.crowd, save(here.crowd)).error == LoadError::wrong_type);
    CrowdProfile cramped;
    cramped.max_pairs = 2;
    there.crowd.set_profile(cramped);
    CHECK(load_observer(there.crowd, bytes).error == LoadError::too_large);
}

TEST_CASE("an empty slot costs little, in either format", "[save]") {
    constexpr std::uint32_t count = 100'000;
    Bytes payload;
    detail::Archive archive(&payload);
    const auto write = [&](std::uint32_t number) { archive.integers(number); };
    for (std::uint32_t i = 0; i < 2; ++i) write(0);  // no observers, and none vacant
    write(count);
    for (std::uint32_t i = 0; i < count; ++i) write(2);
    for (std::uint32_t i = 0; i < 1 + 7; ++i) write(0);             // none vacant, and seven empty lists
    for (const std::uint32_t number : {8U, 0U, 0U}) write(number);  // the next ticket, and no plan

    Crowd<vec3> crowd;
    REQUIRE_FALSE(load(crowd, detail::seal(detail::save_type<detail::CrowdState<vec3>>, 1, payload)));
    CHECK(crowd.stats().bytes < 10 * payload.size());
    REQUIRE_FALSE(load(crowd, save(crowd)));
    CHECK(crowd.stats().bytes < 10 * payload.size());
    CHECK(crowd.add_target(vec3(0)).index == count);
}

TEST_CASE("pairs load whole, however their handles are spread", "[save]") {
    Standoff before;
    const std::uint32_t stride = GENERATE(1U, 64U, 987U);
    for (std::uint32_t i = 1; i <= 4000; ++i) {
        const TargetHandle target = before.crowd.add_target(vec2(-10, 0));
        if (i % stride == 0) before.crowd.apply(before.guard, target, Stimulus<vec2>{Sense::hearing, {i, 0}});
    }
    Standoff after;
    REQUIRE_FALSE(load(after.crowd, save(before.crowd)));
    for (std::uint32_t i = 1; i <= 4000; ++i) {
        REQUIRE(after.crowd.awareness(after.guard, {i, 1}).memory.position ==
                (i % stride == 0 ? vec2(i, 0) : vec2(0)));
    }
}

TEST_CASE("a frugal crowd goes on bit for bit from a save at any moment", "[save]") {
    Random random(31);
    const std::vector<Box<vec2>> boxes = random_walls(random, 12, 40);
    Crowd<vec2> straight(steady_senses(1), GENERATE(CrowdProfile::frugal(), CrowdProfile{}));
    for (int i = 0; i < 10; ++i) straight.add_observer({{random.point<vec2>(40), random.point<vec2>(1)}});
    for (Id id = 0; id < 5; ++id) {
        straight.find(straight.add_target({random.point<vec2>(40), id}))->points = {{{0, 1}}, {{0, -1}}};
    }
    Crowd<vec2> interrupted = straight;
    for (std::uint32_t frame = 0; frame < 400; ++frame) {
        const auto step = [&](Crowd<vec2>& crowd, bool reloads) {
            crowd.find(TargetHandle{frame % 5, 1})->position += Random(frame + 1).point<vec2>(6);
            for (const auto& request : crowd.plan(0.03f)) {
                crowd.answer(request.ticket, BoxQuery<vec2>(boxes)(request.ray));
            }
            if (reloads && frame % 2 == 0) REQUIRE_FALSE(load(crowd, save(crowd)));
            const std::string story = words(crowd.resolve());
            if (reloads && frame % 2 == 1) REQUIRE_FALSE(load(crowd, save(crowd)));
            if (frame % 7 == 0) crowd.apply({frame % 10, 1}, {}, search_order(vec2(3, 4)));
            return story;
        };
        REQUIRE(step(interrupted, true) == step(straight, false));
        REQUIRE((save(interrupted) == save(straight)));
    }
}
