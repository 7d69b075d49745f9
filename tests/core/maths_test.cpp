#include "support/test.hpp"

TEST_CASE("our sine, cosine and arctangent agree with the standard library", "[core]") {
    for (int tenth = -7200; tenth <= 7200; tenth += 7) {
        const double angle = tenth / 10.0;
        const dvec2 way = heading(angle);
        CHECK_THAT(detail::sine_cosine(angle).sine, about(way.y, 1e-11));
        CHECK_THAT(detail::sine_cosine(angle).cosine, about(way.x, 1e-11));
        CHECK_THAT(detail::arctangent(way.y, way.x),
                   about(std::atan2(way.y, way.x) / radians_in_a_degree, 1e-7));
    }
}

TEST_CASE("our powers agree with the standard library", "[core]") {
    for (int hundredth = 0; hundredth <= 100; ++hundredth) {
        const double t = hundredth / 100.0;
        CHECK_THAT(detail::power_of_two(20 * t - 10) / std::exp2(20 * t - 10), about(1, 1e-8));
        for (const double exponent : {0.01, 0.5, 2.0, 7.3, 1e6}) {
            CHECK_THAT(detail::power(t, exponent), about(std::pow(t, exponent), 1e-8));
        }
    }
}

TEST_CASE("angles convert between units at compile time, and are exact at right angles", "[core]") {
    static_assert(degrees(90).cosine() == 0 && degrees(180).sine() == 0 && degrees(-90).sine() == -1);
    static_assert(!std::is_constructible_v<Angle, float>);
    CHECK(radians(3.14159265f).degrees() == 180);
    CHECK_THAT(degrees(30).radians(), about(30 * radians_in_a_degree));
}

TEST_CASE("NaN and infinity are told from the largest numbers", "[core]") {
    CHECK(detail::is_finite(float_of(0x7F7FFFFFU)));
    CHECK(detail::is_finite(-1.7e308));
    for (const float bad : {not_a_number(), infinite(), float_of(0xFF800000U)}) {
        CHECK_FALSE(detail::is_finite(bad));
        CHECK_FALSE(detail::is_finite(static_cast<double>(bad)));
    }
}

TEST_CASE("a full list keeps its items and says that it overflowed", "[core]") {
    FixedList<int, 2> list{1, 2};
    CHECK_FALSE(list.overflowed());
    list.push_back(3);
    CHECK(list.overflowed());
    CHECK(std::vector<int>(list.begin(), list.end()) == std::vector<int>{1, 2});
}

TEST_CASE("every enum has its names, and an unknown value has one too", "[core]") {
    const auto last_is = [](auto last, const std::string& expected) {
        CHECK(name(last) == expected);
        CHECK(name(static_cast<decltype(last)>(static_cast<int>(last) + 1)) == std::string("?"));
    };
    last_is(Easing::table, "table");
    last_is(Sense::script, "script");
    last_is(Verdict::ignored, "ignored");
    last_is(Alert::searching, "searching");
    last_is(BodyTest::first_clear, "first_clear");
    last_is(Audibility::invalid, "invalid");
    last_is(Blend::times, "times");
    last_is(Timing::notifies, "notifies");
    last_is(Phase::back_off, "back_off");
    last_is(Cause::too_close, "too_close");
    last_is(Travel::turning, "turning");
    last_is(Order::face, "face");
    last_is(Signal::resume, "resume");
    last_is(Mark::failed, "failed");
    last_is(Progress::unreachable, "unreachable");
    last_is(Role::evidence, "evidence");
    last_is(Discovery::visited, "visited");
    last_is(Disregard::abandoned, "abandoned");
}

TEMPLATE_TEST_CASE("state and tuning are trivially copyable", "[core]", vec2, dvec3) {
    STATIC_REQUIRE(std::is_trivially_copyable_v<Camera>);
    STATIC_REQUIRE(std::is_trivially_copyable_v<Awareness<TestType>>);
    STATIC_REQUIRE(std::is_trivially_copyable_v<Melee<TestType>>);
    STATIC_REQUIRE(std::is_trivially_copyable_v<SlotClaim>);
    STATIC_REQUIRE(std::is_trivially_copyable_v<GuardProfile>);
}
