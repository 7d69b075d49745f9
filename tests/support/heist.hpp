#pragma once

// A long scene that uses every feature, with rays answered a frame late. Its state is a plain value,
// and its own arithmetic is as portable as wary's. Each frame draws from a seed of its own.

#include "support/crowd.hpp"

#include <wary/save.hpp>

#include "support/weapons.hpp"

using Bytes = std::vector<std::uint8_t>;

/// FNV-1a.
struct Hash {
    std::uint64_t value = 0xCBF29CE484222325U;

    void add(std::uint64_t number) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            value = (value ^ (number >> shift & 0xFFU)) * 0x100000001B3U;
        }
    }
    void add(float number) { add(std::uint64_t{detail::bit_cast<std::uint32_t>(number)}); }
    void add(const vec3& v) {
        for (const float component : {v.x, v.y, v.z}) add(component);
    }
    template <class Range>
    void add_all(const Range& bytes) {
        for (const auto byte : bytes) add(static_cast<std::uint64_t>(byte));
    }
};

class Heist {
public:
    struct Guard {
        ObserverHandle handle;
        Melee<vec3> melee;
    };

    std::uint32_t frame = 0;
    Crowd<vec3> crowd;
    std::array<Guard, 8> guards{};
    std::array<SlotClaim, 8> claims{};
    std::array<TargetHandle, 4> thieves{};
    ObserverHandle lens;
    Camera camera;
    Threat siren;

    /// What has happened at least once, to show that the scene is not a dull one.
    std::uint32_t phases_seen = 0;
    bool has_discovered = false;
    bool has_abandoned = false;

    Heist() : crowd(empty_crowd()) {
        Random random(1);
        for (std::size_t i = 0; i < guards.size(); ++i) {
            guards[i].handle = crowd.add_observer(
                {{place(random), {1, 0, 0}, {0, 0, 1}, i}, all_teams, static_cast<TuningId>(10 + i % 4)});
        }
        for (std::size_t i = 0; i < thieves.size(); ++i) thieves[i] = spawn(random, 100 + i);
        lens = crowd.add_observer({mount(), 1, 10});
    }

    static Crowd<vec3> empty_crowd() {
        CrowdProfile profile;
        profile.ray_budget = 9;
        Crowd<vec3> crowd({}, profile);
        for (TuningId id = 10; id < 14; ++id) crowd.set_senses(id, senses(id));
        return crowd;
    }

    /// Returns a hash of all that the frame gave out.
    template <class Jobs = OneThread>
    std::uint64_t step(Jobs&& jobs = {}) {
        Random random(++frame);
        const float dt = random.between(0.01f, 0.05f);
        const BoxQuery<vec3> walls(boxes());
        Hash hash;
        for (const RayRequest<vec3>& request : crowd.last_rays()) {
            const float occlusion = walls(request.ray);
            crowd.answer(request.ticket, RayAnswer{occlusion, 5 * occlusion});
        }

        move_thieves(random, dt);
        turn_camera(hash, dt);
        for (const RayRequest<vec3>& request : crowd.plan(dt, jobs)) {
            hash.add(request.ray.to);
            if (request.ticket % 3 == 0) crowd.answer(request.ticket, walls(request.ray));
        }
        for (const CrowdEvent& event : crowd.resolve(jobs)) {
            for (const Id id : {event.observer_id, event.target_id, Id{event.target.generation}}) {
                hash.add(id);
            }
            hash.add_all(words(event.events));
        }
        for (std::size_t i = 0; i < guards.size(); ++i) claims[i] = renew(claims[i], guards[i].melee);
        share_slots(claims, {1, 3}, dt);
        for (std::size_t i = 0; i < guards.size(); ++i) act(i, random, hash, dt);
        return hash.value;
    }

    /// Every piece of state, each as a save of its own.
    [[nodiscard]] std::vector<Bytes> save_all() const {
        std::vector<Bytes> saves{save(crowd), save(camera), save(siren)};
        for (const Guard& guard : guards) saves.push_back(save(guard.melee));
        for (const SlotClaim& claim : claims) saves.push_back(save(claim));
        return saves;
    }

    /// A new scene that shares nothing with this one but its saves, handles and frame number.
    [[nodiscard]] Heist reloaded() const {
        const std::vector<Bytes> saves = save_all();
        Heist heist;
        auto next = saves.begin();
        const auto restore = [&](auto& state) { REQUIRE_FALSE(load(state, *next++)); };
        restore(heist.crowd);
        restore(heist.camera);
        restore(heist.siren);
        for (Guard& guard : heist.guards) restore(guard.melee);
        for (SlotClaim& claim : heist.claims) restore(claim);
        heist.thieves = thieves;
        heist.frame = frame;
        return heist;
    }

private:
    static constexpr Kind body = 1;
    static constexpr Kind shot = 2;

    static Senses senses(TuningId id) {
        Senses senses;
        senses.vision.zones = {{{degrees(30), 14}, 1, degrees(40)}, {{radians(1.4f), 7}, 0.6f}};
        senses.vision.range_margin = 1;
        senses.vision.angle_margin = degrees(5);
        senses.vision.min_exposure = 0.1f;
        senses.vision.body_test = static_cast<BodyTest>(id % 2);
        senses.awareness = {{4, 0.2f, 3, 0.4f, 1}, 0.3f, 0.1f, 2, 0.5f, 3, 5, 6};
        senses.awareness.threat.blend = static_cast<Blend>(id / 12);
        senses.awareness.threat.curve =
            std::array{Easing::expo_in, Easing::sine_out, Easing::power_in_out, Easing::circular_in}[id - 10];
        senses.awareness.threat.curve.exponent = 1.7f;
        if (id >= 12) give_mind(senses);
        return senses;
    }

    /// Half of the guards have all that is off by default.
    static void give_mind(Senses& senses) {
        senses.vision.dark_sight_range = 2;
        AwarenessProfile& mind = senses.awareness;
        mind.kinds = {{body, 1, Role::evidence}, {shot, 2}};
        mind.evidence_seconds = mind.travel_seconds = mind.unreachable_seconds = 4;
        mind.patience_seconds = mind.unreachable_distance = 1;
        mind.reacquire_share = 0.3f;
    }

    static Span<const Box<vec3>> boxes() {
        static const Box<vec3> all[] = {{{-9, -1, -1}, {-2, 0, 3}},
                                        {{3, -8, -1}, {4, 2, 1}},
                                        {{-4, 5, -1}, {6, 6, 3}},
                                        {{6, -9, -1}, {12, -4, 3}, 0.4f}};
        return all;
    }

    static Eye<vec3> mount() { return {{0, -12, 3}, {0, 1, -0.3f}, {0, 0, 1}, 50}; }

    static vec3 place(Random& random) { return {random.point<vec2>(18), 0}; }

    TargetHandle spawn(Random& random, Id id) {
        Target<vec3> thief{place(random), id};
        thief.radius = 0.3f;
        thief.points = {{{0, 0, 1.6f}, 1}, {{0, 0, 0.8f}, 2}};
        thief.kind = id % 3 == 0 ? body : Kind{0};
        return crowd.add_target(thief, id % 5 == 0 ? 2 : 1);
    }

    void move_thieves(Random& random, float dt) {
        for (TargetHandle& handle : thieves) {
            Target<vec3>& thief = *crowd.find(handle);
            if (random.one_in(60)) thief.velocity = (place(random) - thief.position) * 0.15f;
            if (random.one_in(80)) thief.light = random.between(0, 1.2f);
            thief.position += thief.velocity * dt;
            if (random.one_in(300)) crowd.make_noise({thief.position, 8}, handle);
            if (random.one_in(900)) crowd.make_noise({place(random), 12});
            if (random.one_in(500)) crowd.set_disguise(guards[random.below(8)].handle, handle, 0.3f, 0.5f);
            if (random.one_in(700)) {
                crowd.remove(handle);
                handle = spawn(random, 200 + frame);
            }
        }
    }

    void turn_camera(Hash& hash, float dt) {
        const Lead<vec3> lead = crowd.lead(lens);
        camera = advance(camera, {}, lead.visible ? bearing(mount(), lead.position) : std::nullopt, dt).state;
        const Eye<vec3> eye = crowd.find(lens)->eye = camera_eye(camera, mount());
        const BoxQuery<vec3> walls(boxes());
        siren = advance(siren, {}, look(eye, senses(10).vision, *crowd.find(thieves[0]), walls), dt).state;
        hash.add(crowd.explain(lens, thieves[1]).rate);
        if (frame % 200 != 0) return;
        std::array<vec3, 128> buffer{};
        for (const vec3& point : outline(eye, senses(10).vision, walls, buffer).points) hash.add(point);
    }

    void act(std::size_t i, Random& random, Hash& hash, float dt) {
        static const Waypoint<vec3> route[] = {
            {{-15, -15, 0}, 1}, {{15, -12, 0}, 0.5f, {0, 1, 0}}, {{2, 15, 0}, 0.5f}};
        static const vec3 hides[] = {{0, 2, 0}, {-8, 8, 0}};
        MeleeProfile profile{i % 4 == 3 ? weapons::fireball() : weapons::sword()};
        if (i == 3) profile.weapon.least_range = 3;
        profile.sheathe_on_giving_up = true;
        profile.arrive_distance = profile.repath_distance = profile.immunity_seconds = 0.5f;

        Guard& guard = guards[i];
        Eye<vec3>& eye = crowd.find(guard.handle)->eye;
        const auto take = [&](const MeleeStep<vec3>& step) {
            guard.melee = step.state;
            phases_seen |= 1U << static_cast<unsigned>(step.state.phase);
            for (const Command<vec3>& command : step.commands) {
                hash.add(static_cast<std::uint64_t>(command.order));
                hash.add(command.position);
            }
        };
        if (random.one_in(600)) {
            take(apply(guard.melee, profile, random.one_in(4) ? Signal::abort : Signal::hit));
            const Target<vec3>& attacker = *crowd.find(thieves[i % 4]);
            crowd.apply(guard.handle, thieves[i % 4], damage_from(attacker.position, attacker.id));
        }
        if (random.one_in(40)) {
            take(apply(guard.melee, profile, i == 7 && frame > 5000 ? Signal::death : Signal::resume));
        }
        if (random.one_in(1500)) crowd.apply(guard.handle, KnockOut{});
        if (random.one_in(100)) crowd.apply(guard.handle, Wake{});
        if (random.one_in(1500)) crowd.make_noise({eye.position, 10, 1, no_id, shot}, guard.handle);
        if (i % 2 == 0 && random.one_in(60))
            take(apply(guard.melee, profile, Notify{guard.melee.action, Mark::failed}));
        if (random.one_in(200)) {
            crowd.apply(guards[(i + 1) % 8].handle, thieves[0],
                        report_of(crowd.awareness(guard.handle, thieves[0])));
        }
        const Lead<vec3> lead = crowd.lead(guard.handle, guard.melee);
        take(advance(guard.melee, profile, lead, {eye.position, route, hides, true, claims[i].granted}, dt));
        crowd.apply(guard.handle, guard.melee);
        crowd.for_each_known(guard.handle, [&](TargetHandle, const Awareness<vec3>& known) {
            has_discovered = has_discovered || known.discovery != Discovery::none;
            has_abandoned = has_abandoned || known.pursuit.abandoned;
        });

        if (guard.melee.travel != Travel::moving) return;
        eye.facing = guard.melee.goal - eye.position;
        eye.position +=
            eye.facing * (3 * dt / std::sqrt(eye.facing.x * eye.facing.x + eye.facing.y * eye.facing.y));
    }
};
