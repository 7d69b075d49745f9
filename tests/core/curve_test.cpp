#include "support/test.hpp"

TEST_CASE("the curves follow their formulas", "[core]") {
    const auto check_family = [](Easing in, Easing out, Easing in_out, auto formula) {
        for (int i = 0; i <= 64; ++i) {
            const float t = static_cast<float>(i) / 64;
            CAPTURE(name(in), t);
            CHECK_THAT(ease(in, t), about(formula(t)));
            CHECK_THAT(ease(out, t), about(1 - formula(1 - t)));
            CHECK_THAT(ease(in_out, t), about(t < 0.5 ? formula(2 * t) / 2 : 1 - formula(2 - 2 * t) / 2));
        }
    };
    check_family(Easing::sine_in, Easing::sine_out, Easing::sine_in_out,
                 [](double t) { return 1 - heading(90 * t).x; });
    check_family(Easing::power_in, Easing::power_out, Easing::power_in_out, [](double t) { return t * t; });
    check_family(Easing::expo_in, Easing::expo_out, Easing::expo_in_out,
                 [](double t) { return (std::exp2(10 * t) - 1) / 1023; });
    check_family(Easing::circular_in, Easing::circular_out, Easing::circular_in_out,
                 [](double t) { return 1 - std::sqrt(1 - t * t); });
    CHECK(ease(Easing::linear, 0.3f) == 0.3f);
    CHECK(ease(Easing::step, 0.49f) == 0);
    CHECK(ease(Easing::step, 0.5f) == 1);
}

TEST_CASE("curves take an exponent and a step count", "[core]") {
    Curve curve = Easing::power_in;
    curve.exponent = 3;
    CHECK_THAT(ease(curve, 0.5f), about(0.125));
    curve = Easing::step;
    curve.steps = 5;
    CHECK_THAT(ease(curve, 0.5f), about(0.5));
    CHECK_THAT(ease(curve, 0.39f), about(0.25));
}

TEST_CASE("every curve runs from 0 to 1, and clamps beyond them", "[core]") {
    for (int index = 0; index < 14; ++index) {
        const auto easing = static_cast<Easing>(index);
        CAPTURE(name(easing));
        CHECK_THAT(ease(easing, -3), about(0, 1e-9));
        CHECK_THAT(ease(easing, not_a_number()), about(0, 1e-9));
        CHECK_THAT(ease(easing, 3), about(1, 1e-9));
    }
}

TEST_CASE("a sampled curve follows the caller's function", "[core]") {
    const auto smoothstep = [](float t) { return t * t * (3 - 2 * t); };
    const Curve curve = sample_curve(smoothstep);
    for (const float t : {0.f, 0.11f, 0.52f, 0.99f, 1.f}) {
        CHECK_THAT(ease(curve, t), about(smoothstep(t), 1e-3));
    }
    CHECK(broken_field(validate(sample_curve([](float t) { return 2 * t; }))) == "Curve::table");
}

TEST_CASE("the curves agree with Penner's equations, which Godot's Tween uses", "[core]") {
    const double pi = 180 * radians_in_a_degree;
    for (int i = 1; i < 256; ++i) {
        const double t = i / 256.0;
        const double u = 2 * t - 2;
        const auto agrees = [t](Easing easing, double penner, double margin = 5e-7) {
            CAPTURE(name(easing), t);
            CHECK_THAT(ease(easing, static_cast<float>(t)), about(penner, margin));
        };
        agrees(Easing::sine_in, 1 - std::cos(t * pi / 2));
        agrees(Easing::sine_out, std::sin(t * pi / 2));
        agrees(Easing::sine_in_out, (1 - std::cos(t * pi)) / 2);
        agrees(Easing::power_in, t * t);
        agrees(Easing::power_out, t * (2 - t));
        agrees(Easing::power_in_out, t < 0.5 ? 2 * t * t : 1 - u * u / 2);
        agrees(Easing::circular_in, 1 - std::sqrt(1 - t * t));
        agrees(Easing::circular_out, std::sqrt(t * (2 - t)));
        agrees(Easing::circular_in_out,
               (t < 0.5 ? 1 - std::sqrt(1 - 4 * t * t) : 1 + std::sqrt(1 - u * u)) / 2);
        agrees(Easing::expo_in, std::exp2(10 * t - 10), 0.001);
        agrees(Easing::expo_out, 1 - std::exp2(-10 * t), 0.001);
        agrees(Easing::expo_in_out, t < 0.5 ? std::exp2(20 * t - 11) : 1 - std::exp2(9 - 20 * t), 0.001);
    }
}
