// The promises of sight, on seeded 3D scenes, against plain trigonometry.

#include "support/test.hpp"

namespace {

/// An eye at the origin that faces +X, with two zones, a body somewhere about, and a few boxes.
struct FairScene {
    Vision vision;
    Target<vec3> target;
    std::vector<Box<vec3>> walls;

    explicit FairScene(Random& random) : target(random.point<vec3>(5) + vec3(3, 0, 0)) {
        for (int i = 0; i < 2; ++i) {
            Zone zone{{degrees(random.between(10, 120)), random.between(2, 10)}, random.between(0.2f, 1)};
            if (random.one_in(2)) zone.vertical_half_angle = degrees(random.between(10, 60));
            vision.zones.push_back(zone);
        }
        vision.body_test = random.one_in(2) ? BodyTest::weighted : BodyTest::first_clear;
        vision.dark_sight_range = random.one_in(2) ? random.between(0, 4) : 0;
        target.light = random.between(0.1f, 1.5f);
        for (std::uint32_t i = random.below(max_body_points) + 1; i > 0; --i) {
            const float weight = target.points.empty() || !random.one_in(5) ? random.between(0.1f, 3) : 0;
            target.points.push_back({random.point<vec3>(1.5f), weight});
        }
        for (int i = 0; i < 3; ++i) {
            const vec3 centre = target.position * random.between(0.4f, 0.9f) + random.point<vec3>(1.5f);
            walls.push_back({centre - vec3(0.6f), centre + vec3(0.6f)});
        }
    }

    [[nodiscard]] bool is_clear(vec3 place) const {
        return line_of_sight(Ray<vec3>{vec3(0), place}, BoxQuery<vec3>(walls)) > 0;
    }
};

/// How far a place is outside a zone, in metres or degrees. It is negative inside.
double outside_zone(const Zone& zone, dvec3 place) {
    const double length = glm::length(place);
    const double half_angle = zone.cone.half_angle.degrees();
    double angle = std::acos(place.x / length) / radians_in_a_degree - half_angle;
    if (zone.vertical_half_angle) {
        angle = std::max(std::abs(std::atan2(place.y, place.x)) / radians_in_a_degree - half_angle,
                         std::abs(std::asin(place.z / length)) / radians_in_a_degree -
                             double{zone.vertical_half_angle->degrees()});
    }
    return std::max(angle, length - double{zone.cone.range});
}

/// The rule of a body, written out point by point.
struct FairAnswer {
    bool is_on_edge = false;
    bool is_in_view = false;
    std::array<bool, 2> zone_sees{};
    double distance = 1e9;
    double clear_weight = 0;
    double total_weight = 0;

    explicit FairAnswer(const FairScene& scene) {
        for (const BodyPoint<vec3>& point : scene.target.points) {
            if (point.weight == 0) continue;
            const vec3 place = scene.target.position + point.offset;
            const bool clear = scene.is_clear(place);
            distance = std::min(distance, glm::length(dvec3(place)));
            total_weight += double{point.weight};
            if (clear) clear_weight += double{point.weight};
            for (std::size_t i = 0; i < zone_sees.size(); ++i) {
                const double outside = outside_zone(scene.vision.zones[i], place);
                is_on_edge = is_on_edge || std::abs(outside) < 1e-3;
                is_in_view = is_in_view || outside < 0;
                zone_sees[i] = zone_sees[i] || (outside < 0 && clear);
            }
        }
    }
};

}  // namespace

TEST_CASE("a body is seen exactly when one point is in range, in angle and clear", "[sight]") {
    Random random(10);
    int seen = 0;
    int only_clear_out_of_view = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const FairScene scene(random);
        const FairAnswer right(scene);
        if (right.is_on_edge) continue;
        INFO("trial " << trial);
        const Sighting sighting = look(eye_3d, scene.vision, scene.target, BoxQuery<vec3>(scene.walls));
        CHECK(in_view(eye_3d, scene.vision, scene.target) == right.is_in_view);
        CHECK_THAT(sighting.distance, about(right.distance));
        REQUIRE((sighting.verdict == Verdict::seen) == (right.zone_sees[0] || right.zone_sees[1]));
        if (sighting.verdict != Verdict::seen) {
            CHECK((sighting.verdict == Verdict::blocked) == right.is_in_view);
            CHECK(advance(Threat{}, {}, sighting, 1000).state.level == 0);
            only_clear_out_of_view += right.is_in_view && right.clear_weight > 0 ? 1 : 0;
            continue;
        }
        ++seen;
        const bool is_weighted = scene.vision.body_test == BodyTest::weighted;
        CHECK_THAT(sighting.factors.clarity,
                   about(is_weighted ? right.clear_weight / right.total_weight : 1));
        CHECK_THAT(sighting.exposure, about(sighting.factors.light * sighting.factors.clarity));
        CHECK(std::array{sighting.zones[0].sensitivity > 0, sighting.zones[1].sensitivity > 0} ==
              right.zone_sees);
    }
    CHECK(seen > 500);
    CHECK(only_clear_out_of_view > 50);
}

TEST_CASE("a plan that is answered gives what a look gives", "[sight]") {
    Random random(11);
    for (int trial = 0; trial < 1000; ++trial) {
        FairScene scene(random);
        scene.target.radius = random.between(0, 2);
        Eye<vec3> eye = eye_3d;
        if (random.one_in(2)) eye.sweep = {degrees(random.between(-90, 0)), degrees(random.between(0, 90))};
        const auto fog = [&](const Ray<vec3>& ray) {
            if (!scene.is_clear(ray.to)) return 1.f;
            return ray.to.z > 0 ? 0.f : 0.25f;
        };

        const LookPlan<vec3> plan = plan_look(eye, scene.vision, scene.target);
        std::vector<float> occlusions;
        for (const Ray<vec3>& ray : plan.rays) occlusions.push_back(fog(ray));
        const Explanation later = explain(Threat{}, {}, resolve_look(plan, occlusions));
        const Explanation now = explain(Threat{}, {}, look(eye, scene.vision, scene.target, fog));
        CHECK((later.verdict == now.verdict && later.zone == now.zone));
        CHECK_THAT(later.rate, about(now.rate));
    }
}

TEST_CASE("nearer is never slower, while he stays in view and no more of him is hidden", "[sight]") {
    Random random(12);
    int compared = 0;
    for (int trial = 0; trial < 150; ++trial) {
        FairScene scene(random);
        const vec3 start = scene.target.position * 2.f;
        const std::uint32_t hidden = random.below(256) & random.below(256);
        const auto cover = [&](vec3 /*from*/, vec3 to) {
            for (std::size_t i = 0; i < scene.target.points.size(); ++i) {
                if (glm::distance(to, scene.target.position + scene.target.points[i].offset) < 1e-4f) {
                    return (hidden >> i & 1U) != 0;
                }
            }
            return true;
        };

        Explanation last;
        for (int step = 40; step > 0; --step) {
            scene.target.position = start * (static_cast<float>(step) / 40);
            const Sighting sighting = look(eye_3d, scene.vision, scene.target, cover);
            const Explanation why = explain(Threat{}, {}, sighting);
            if (last.verdict == Verdict::seen && why.verdict == Verdict::seen &&
                why.distance <= last.distance &&
                sighting.zones[static_cast<std::size_t>(last.zone)].sensitivity > 0) {
                CHECK(why.rate >= last.rate * (1 - 1e-6f));
                ++compared;
            }
            last = why;
        }
    }
    CHECK(compared > 1000);
}

TEST_CASE("the drawn cone is the real one, however the eye is tilted", "[sight]") {
    Random random(13);
    int cut_by_walls = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const FairScene scene(random);
        const BoxQuery<vec3> query(scene.walls);
        const Eye<vec3> eye{vec3(0), scene.target.position, random.point<vec3>(1)};
        std::array<vec3, 256> buffer{};
        const Span<vec3> rim = outline(eye, scene.vision, query, buffer).points;
        REQUIRE(rim.size() >= 3);
        for (std::size_t i = 2; i < rim.size(); ++i) {
            // An edge that points at the eye is the side of a shadow or a zone, and has no middle to test.
            if (glm::length(rim[i - 1]) * glm::length(rim[i]) < 0.01f) continue;
            if (glm::distance(glm::normalize(rim[i - 1]), glm::normalize(rim[i])) < 0.035f) continue;
            const vec3 middle = (rim[i - 1] + rim[i]) / 2.f;
            CHECK(look(eye, scene.vision, middle * 0.99f, query).verdict == Verdict::seen);
            const Verdict beyond = look(eye, scene.vision, middle * 1.002f, query).verdict;
            CHECK(beyond != Verdict::seen);
            cut_by_walls += beyond == Verdict::blocked ? 1 : 0;
        }
    }
    CHECK(cut_by_walls > 30);
}
