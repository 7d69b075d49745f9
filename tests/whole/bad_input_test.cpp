// Feeds every public function the worst numbers there are, in its input and in its tuning. States are
// checked by saving and loading them, because a load refuses NaN and anything out of range.

#include "support/crowd.hpp"

#include <wary/save.hpp>

namespace {

template <class Vec>
class Chaos {
public:
    explicit Chaos(std::uint32_t seed) : random_(seed) {}

    bool one_in(std::size_t count) { return random_.one_in(count); }
    std::uint32_t below(std::size_t count) { return random_.below(count); }

    /// Mostly ordinary, so that the bad values reach deep.
    float number(float low, float high) {
        static const float worst[] = {
            not_a_number(), infinite(), float_of(0xFF800000U), float_of(1), 1e-30f, 0, -1, 1e9f,
            3e38f,          -3e38f};
        return one_in(14) ? worst[below(std::size(worst))] : random_.between(low, high);
    }

    float seconds() { return one_in(8) ? 0 : number(0, 2); }
    float dt() { return one_in(30) ? 1e9f : number(0, 0.5f); }

    Vec point(float size = 5) {
        Vec result(0);
        for (int axis = 0; axis < Vec::length(); ++axis) result[axis] = number(-size, size);
        if constexpr (std::is_same_v<Vec, dvec3>)
            result[0] *= one_in(20) ? std::array{1e-300, 1e260}[below(2)] : 1;
        return result;
    }

    Eye<Vec> eye() {
        return {point(), point(), point(), 1, number(0, 2), one_in(4) ? Sweep{angle(), angle()} : Sweep{}};
    }

    Target<Vec> target() {
        Target<Vec> target{point(), 7};
        target.velocity = point();
        target.kind = kind();
        for (float* factor :
             {&target.radius, &target.light, &target.stance, &target.motion, &target.disguise}) {
            *factor = number(0.5f, 1);
        }
        for (std::uint32_t i = one_in(2) ? 0 : below(one_in(8) ? 11 : 3); i > 0; --i) {
            target.points.push_back({point(1), number(0, 1)});
        }
        return target;
    }

    Noise<Vec> noise() { return {point(), number(0, 20), number(0, 2), one_in(2) ? 7 : no_id}; }

    Stimulus<Vec> stimulus() {
        return {static_cast<Sense>(below(5)),
                point(),
                7,
                number(0, 1),
                point(),
                seconds(),
                static_cast<std::uint8_t>(below(256)),
                kind(),
                {static_cast<Alert>(below(4)), number(0, 1), number(0, 1)}};
    }

    Senses senses() {
        Senses senses;
        for (std::uint32_t i = below(6); i > 0; --i) {
            senses.vision.zones.push_back(
                {{angle(), number(0, 20)}, number(0, 2), one_in(3) ? std::optional(angle()) : std::nullopt});
        }
        senses.vision.range_margin = seconds();
        senses.vision.angle_margin = angle();
        senses.vision.min_exposure = number(0, 0.1f);
        senses.vision.body_test = static_cast<BodyTest>(below(2));
        senses.hearing = {number(0, 2), number(0, 1), number(0, 0.1f)};
        Curve curve = sample_curve([&](float) { return number(0, 1); });
        curve.easing = static_cast<Easing>(below(15));
        curve.exponent = number(0, 4);
        curve.steps = static_cast<int>(below(5)) - 1;
        senses.awareness = {{number(1, 3), number(0, 1), seconds(), seconds(), seconds(), curve,
                             static_cast<Blend>(below(2))},
                            number(0, 1),
                            number(0, 1),
                            seconds(),
                            seconds(),
                            seconds(),
                            seconds(),
                            seconds(),
                            number(1, 3),
                            reaction(),
                            reaction(),
                            reaction(),
                            number(0, 1),
                            seconds(),
                            {{kind(), 1, Role::evidence}, {kind(), -1}},
                            seconds(),
                            seconds(),
                            seconds(),
                            seconds(),
                            seconds(),
                            number(0, 1)};
        senses.vision.dark_sight_range = seconds();
        senses.vision.far_min_exposure = number(0, 1);
        return senses;
    }

    MeleeProfile melee() {
        return {{below(2), number(0, 9), seconds(), seconds(), action(), action(), action(), seconds(),
                 seconds()},
                static_cast<Timing>(below(2)),
                action(),
                seconds(),
                one_in(2),
                one_in(2),
                seconds(),
                seconds(),
                seconds(),
                seconds(),
                seconds(),
                seconds()};
    }

    Angle angle() { return one_in(2) ? degrees(number(0, 180)) : radians(number(-1, 3)); }

private:
    Kind kind() { return static_cast<Kind>(below(4)); }

    Reaction reaction() { return {number(0, 1), number(0, 1)}; }

    Action action() {
        Action action{seconds(), {}, seconds()};
        for (std::uint32_t i = below(6); i > 0; --i) action.windows.push_back({seconds(), seconds()});
        return action;
    }

    Random random_;
};

template <class State>
bool is_sound(State state) {
    return !load(state, save(state));
}

template <class Vec>
void check_ray(const Ray<Vec>& ray) {
    REQUIRE((detail::all_finite(ray.from, ray.to) && !detail::coincide(ray.from, ray.to)));
}

}  // namespace

TEMPLATE_TEST_CASE("no input makes sight or hearing cast a bad ray, or see through a wall", "[whole]", vec2,
                   dvec3) {
    const CountedAsserts asserts;
    Chaos<TestType> chaos(9);
    const auto wall = [&](const Ray<TestType>& ray) {
        check_ray(ray);
        return chaos.one_in(2) ? 1 : not_a_number();
    };
    const auto cast = [&](const Ray<TestType>& ray) {
        check_ray(ray);
        return std::optional(Hit{chaos.number(0, 1)});
    };
    for (int trial = 0; trial < 4000; ++trial) {
        const Senses senses = chaos.senses();
        const Eye<TestType> eye = chaos.eye();
        const Target<TestType> target = chaos.target();
        const Sighting sighting = look(eye, senses.vision, target, wall, chaos.one_in(2));
        const bool is_finite = detail::all_finite(eye.position, target.position);
        if (!is_finite) CHECK((sighting.verdict == Verdict::invalid && !in_view(eye, senses.vision, target)));
        if (sighting.verdict == Verdict::seen) {
            CHECK(plan_look(eye, senses.vision, target, true).view.at_eye != 0);
        }
        CHECK(detail::is_finite(resolve_look(plan_look(eye, senses.vision, target), {}).exposure));
        CHECK(detail::is_finite(ease(senses.awareness.threat.curve, chaos.number(0, 1))));
        CHECK(detail::is_finite(hear(eye.position, senses.hearing, chaos.noise(), wall).stimulus.strength));
        CHECK(detail::is_finite(
            hear_along(senses.hearing, chaos.noise(), chaos.number(0, 9), chaos.number(0, 1))
                .stimulus.strength));
        CHECK(detail::is_finite(bearing(eye, target.position).value_or(Angle{}).degrees()));

        const Box<TestType> boxes[] = {{chaos.point(), chaos.point(), chaos.number(0, 1)},
                                       {chaos.point(), chaos.point()}};
        const BoxQuery<TestType> query({boxes, chaos.below(3)});
        const Ray<TestType> ray{eye.position, target.position};
        CHECK(detail::is_finite(line_of_sight(ray, query) + query(ray) +
                                query.cast(ray).value_or(Hit{}).fraction));

        if (trial % 8 != 0) continue;
        std::vector<TestType> buffer(chaos.below(24));
        for (const TestType& point : outline(eye, senses.vision, cast, buffer).points) {
            CHECK(detail::all_finite(point));
        }
    }
    CHECK(CountedAsserts::failures > 0);
}

TEMPLATE_TEST_CASE("no input puts NaN in a state, or detects the unseen", "[whole]", vec2, dvec3) {
    const CountedAsserts asserts;
    Chaos<TestType> chaos(10);
    Camera camera;
    Threat threat;
    Awareness<TestType> aware;
    Melee<TestType> melee;
    std::array<SlotClaim, 2> claims{};
    for (int trial = 0; trial < 6000; ++trial) {
        const GuardProfile profile{chaos.senses(), chaos.melee()};
        const AwarenessProfile& awareness = profile.senses.awareness;
        const CameraProfile sweep{chaos.angle(), chaos.seconds(), chaos.seconds(), chaos.angle()};
        camera =
            advance(camera, sweep, chaos.one_in(2) ? std::optional(chaos.angle()) : std::nullopt, chaos.dt())
                .state;

        Sighting sighting = seen_at(chaos.number(0, 9), chaos.number(0, 9), chaos.number(0, 1));
        sighting.verdict = static_cast<Verdict>(chaos.below(7));
        const ThreatStep step = advance(threat, awareness.threat, sighting, chaos.dt());
        threat = step.state;
        if (step.events.detected) CHECK(sighting.verdict == Verdict::seen);
        CHECK(detail::is_finite(explain(aware, awareness, sighting).rate));

        const auto seen = perceive(aware, profile.senses, camera_eye(camera, chaos.eye()), chaos.target(),
                                   open_air, chaos.dt());
        if (seen.events.detected || seen.events.reacquired) CHECK(seen.sighting.verdict == Verdict::seen);
        aware = perceive(seen.state, profile.senses, chaos.eye(), chaos.noise(), open_air).state;
        aware = apply(aware, awareness, chaos.one_in(4) ? report_of(aware) : chaos.stimulus()).state;
        if (chaos.one_in(9)) aware = apply(aware, awareness, Forget{}).state;
        if (chaos.one_in(40)) aware = apply(aware, awareness, KnockOut{}).state;
        if (chaos.one_in(3)) aware = apply(aware, awareness, Wake{}).state;
        aware = apply(aware, awareness, static_cast<Progress>(chaos.below(5))).state;
        if (chaos.one_in(9)) aware = shift_origin(aware, chaos.point());
        if (chaos.one_in(9)) melee = shift_origin(melee, chaos.point());
        const float forecast = time_to(static_cast<Alert>(chaos.below(4)), aware, awareness, sighting);
        CHECK(detail::bit_cast<std::uint32_t>(forecast) <= 0x7F800000U);  // 0 to infinity

        const Waypoint<TestType> route[] = {{chaos.point(), chaos.seconds(), chaos.point()},
                                            {chaos.point(), chaos.seconds()}};
        const TestType points[] = {chaos.point()};
        const Situation<TestType> situation{
            chaos.point(), {route, chaos.below(3)}, {points, chaos.below(2)}, true, !chaos.one_in(5)};
        const Lead<TestType> lead{static_cast<Alert>(chaos.below(4)), chaos.point(), true};
        const MeleeStep<TestType> acted =
            chaos.one_in(2) ? decide(melee, profile, {&aware, chaos.below(2)}, situation, chaos.dt())
                            : advance(melee, profile.melee, lead, situation, chaos.dt());
        CHECK((!acted.commands.overflowed() && detail::is_finite(acted.unspent_seconds)));
        for (const Command<TestType>& command : acted.commands) CHECK(detail::all_finite(command.position));
        melee =
            apply(acted.state, profile.melee, Notify{acted.state.action, static_cast<Mark>(chaos.below(5))})
                .state;
        if (chaos.one_in(5)) melee = apply(melee, profile.melee, static_cast<Signal>(chaos.below(4))).state;
        if (melee.phase == Phase::dead) melee = {};

        claims[chaos.below(2)] = renew(claims[0], melee);
        share_slots({claims.data(), chaos.below(3)}, {static_cast<int>(chaos.below(4)) - 1, chaos.seconds()},
                    chaos.dt());
        CAPTURE(trial);
        REQUIRE((is_sound(camera) && is_sound(threat) && is_sound(claims[0])));
        REQUIRE(is_sound(aware));
        REQUIRE(is_sound(melee));
    }
}

TEMPLATE_TEST_CASE("no input breaks a crowd", "[whole]", vec2, dvec3) {
    const CountedAsserts asserts;
    Chaos<TestType> chaos(11);
    Crowd<TestType> crowd;
    std::array<ObserverHandle, 5> guards{};
    std::array<TargetHandle, 5> targets{};
    int rays = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        ObserverHandle& guard = guards[chaos.below(5)];
        TargetHandle& target = targets[chaos.below(5)];
        if (chaos.one_in(20)) crowd.set_senses(0, chaos.senses());
        if (chaos.one_in(50)) {
            crowd.set_profile({chaos.seconds(), chaos.seconds(), chaos.one_in(2) ? 0 : chaos.seconds(),
                               chaos.below(9), chaos.below(60), chaos.seconds()});
        }
        if (crowd.find(guard) == nullptr) guard = crowd.add_observer({});
        if (crowd.find(target) == nullptr) target = crowd.add_target({});
        if (chaos.one_in(3)) crowd.find(guard)->eye = chaos.eye();
        if (chaos.one_in(3)) *crowd.find(target) = chaos.target();
        crowd.find(guard)->eye.id = no_id;
        if (chaos.one_in(9)) crowd.make_noise(chaos.noise(), chaos.one_in(2) ? target : TargetHandle{});
        if (chaos.one_in(9)) crowd.set_disguise(guard, target, chaos.number(0, 1), chaos.number(0, 2));
        if (chaos.one_in(20)) crowd.make_noise(chaos.noise(), guard);
        if (chaos.one_in(40)) crowd.shift_origin(chaos.point());
        if (chaos.one_in(40)) crowd.apply(guard, KnockOut{});
        if (chaos.one_in(3)) crowd.apply(guard, Wake{});

        for (const RayRequest<TestType>& request : crowd.plan(chaos.dt())) {
            check_ray(request.ray);
            ++rays;
            if (!chaos.one_in(5))
                crowd.answer(request.ticket, RayAnswer{chaos.number(0, 1), chaos.number(0, 9)});
        }
        if (chaos.one_in(9)) crowd.apply(guard, target, chaos.stimulus());
        if (chaos.one_in(20)) crowd.remove(guard);
        if (chaos.one_in(20)) crowd.remove(target);
        if (!chaos.one_in(9)) crowd.resolve();

        CAPTURE(trial);
        CHECK(detail::is_finite(crowd.explain(guard, target).rate));
        CHECK(detail::is_finite(crowd.lead(guard).age));
        REQUIRE(is_sound(crowd.awareness(guard, target)));
        REQUIRE(is_sound(crowd));
    }
    CHECK(rays > 1000);
}
