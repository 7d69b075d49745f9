// The shared values, sight and hearing.

#if !CHOSEN_PARTS
#include <wary/adapters/tiles.hpp>
#include <wary/wary.hpp>
#endif

#include "check.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#if !CHOSEN_PARTS || CORE_CONFIG
#if !defined(WARY_VERSION_PATCH) || WARY_VERSION_MAJOR * 1000 + WARY_VERSION_MINOR < 1
#error "the version is missing, or has gone back"
#endif
PART(core_config) { WARY_ASSERT(failures >= 0); }
#endif

#if !CHOSEN_PARTS || CORE_ID
static_assert(std::is_same_v<wary::Id, std::uint64_t> && wary::no_id == UINT64_MAX);
#endif

#if !CHOSEN_PARTS || CORE_ANGLE
PART(core_angle) {
    constexpr wary::Angle angle = wary::degrees(30);
    static_assert(angle.degrees() == 30 && wary::Angle{}.cosine() == 1);
    CHECK(about(angle.sine(), 0.5) && about(angle.cosine(), std::sqrt(0.75)));
    CHECK(about(angle.radians(), std::asin(0.5)) && about(wary::radians(std::atan(1.f)).degrees(), 45));
}
#endif

#if !CHOSEN_PARTS || CORE_FIXED_LIST
PART(core_fixed_list) {
    wary::FixedList<int, 3> list{1, 2};
    const auto& view = list;
    list.push_back(3);
    CHECK(!view.empty() && !view.overflowed() && view.size() == 3);
    list.push_back(4);
    list[0] = 5;
    CHECK(view.overflowed() && view[0] == 5 && view.data()[2] == 3 && view.end() - view.begin() == 3);
    CHECK(list.data() == list.begin() && list.end()[-1] == 3);
}
#endif

#if !CHOSEN_PARTS || CORE_SPAN
PART(core_span) {
    std::vector<int> numbers{1, 2, 3};
    const int plain[] = {4, 5};
    const wary::Span<int> span = numbers;
    const wary::Span<const int> constant = span;
    span[1] = 7;
    CHECK(constant.size() == 3 && constant.data() == numbers.data() && constant.begin()[1] == 7);
    CHECK(wary::Span<const int>(plain).end() == plain + 2 && wary::Span<const int>(plain, 1).size() == 1);
    CHECK(wary::Span<int>{}.empty());
}
#endif

#if !CHOSEN_PARTS || CORE_STEP
PART(core_step) {
    const wary::Step<int, bool> step;
    CHECK(step.state == 0 && !step.events);
}
#endif

#if !CHOSEN_PARTS || CORE_PROBLEM
PART(core_problem) {
    const wary::Problem problem;
    CHECK(same(problem.field, "") && same(problem.rule, ""));
}
#endif

#if !CHOSEN_PARTS || CORE_SENSE
PART(core_sense) {
    using S = wary::Sense;
    CHECK(are_named<S>({{S::sight, "sight"},
                        {S::hearing, "hearing"},
                        {S::damage, "damage"},
                        {S::report, "report"},
                        {S::script, "script"}}));
}
#endif

#if !CHOSEN_PARTS || CORE_CURVE
PART(core_curve) {
    using E = wary::Easing;
    CHECK(are_named<E>({{E::linear, "linear"},
                        {E::step, "step"},
                        {E::sine_in, "sine_in"},
                        {E::sine_out, "sine_out"},
                        {E::sine_in_out, "sine_in_out"},
                        {E::power_in, "power_in"},
                        {E::power_out, "power_out"},
                        {E::power_in_out, "power_in_out"},
                        {E::expo_in, "expo_in"},
                        {E::expo_out, "expo_out"},
                        {E::expo_in_out, "expo_in_out"},
                        {E::circular_in, "circular_in"},
                        {E::circular_out, "circular_out"},
                        {E::circular_in_out, "circular_in_out"},
                        {E::table, "table"}}));
    CHECK(about(wary::ease(E::expo_in, 0.5f), 31. / 1023) && about(wary::ease(E::circular_in, 0.6f), 0.2));

    wary::Curve curve = E::power_in;
    curve.exponent = 3;
    CHECK(about(wary::ease(curve, 0.5f), 0.125));
    curve.easing = E::step;
    curve.steps = 5;
    CHECK(about(wary::ease(curve, 0.3f), 0.25));
    curve = wary::sample_curve([](float t) { return t * t; });
    CHECK(curve.table.size() == 33 && about(curve.table[8], 0.0625) && about(wary::ease(curve, 0.5f), 0.25));
    curve.steps = 1;
    const std::optional<wary::Problem> problem = wary::validate(curve);
    CHECK(problem && same(problem->field, "Curve::steps") && !wary::validate(wary::Curve{}));
}
#endif

#if !CHOSEN_PARTS || CORE_LEAD
PART(core_lead) {
    using A = wary::Alert;
    CHECK(are_named<A>({{A::unaware, "unaware"},
                        {A::suspicious, "suspicious"},
                        {A::detected, "detected"},
                        {A::searching, "searching"}}));
    const wary::Lead<glm::vec2> lead;
    CHECK(lead.alert == A::unaware && !lead.visible && lead.target == wary::no_id && lead.age == 0);
    CHECK(lead.position == glm::vec2(0) && lead.velocity == glm::vec2(0));
}
#endif

#if !CHOSEN_PARTS || CORE_STIMULUS
PART(core_stimulus) {
    const wary::Stimulus<glm::vec2> blow = wary::damage_from(glm::vec2(1, 2), 7);
    CHECK(blow.sense == wary::Sense::damage && blow.position == glm::vec2(1, 2) && blow.source == 7);
    CHECK(blow.strength == 1 && blow.velocity == glm::vec2(0) && blow.age == 0 && blow.relays == 0);
    CHECK(wary::reveal(glm::dvec3(1), 7).sense == wary::Sense::script);
}
#endif

#if !CHOSEN_PARTS || CORE_SIGHTING
PART(core_sighting) {
    using V = wary::Verdict;
    CHECK(are_named<V>({{V::seen, "seen"},
                        {V::out_of_range, "out_of_range"},
                        {V::out_of_view, "out_of_view"},
                        {V::too_faint, "too_faint"},
                        {V::blocked, "blocked"},
                        {V::pending, "pending"},
                        {V::invalid, "invalid"},
                        {V::ignored, "ignored"}}));
    constexpr wary::Sighting sighting = wary::seen_at(3, 10, 0.5f);
    CHECK(sighting.verdict == V::seen && sighting.fresh && sighting.distance == 3 &&
          sighting.exposure == 0.5f);
    const wary::ZoneView zone = sighting.zones[0];
    CHECK(zone.range == 10 && zone.sensitivity == 1 && sighting.zones.size() == wary::max_zones &&
          wary::max_zones >= 4);
    const wary::Factors factors = wary::seen_at(3, 10).factors;
    CHECK(factors.light * factors.stance * factors.motion * factors.disguise * factors.sensitivity *
              factors.clarity ==
          1);
    const wary::Glimpse<glm::vec3> glimpse;
    CHECK(glimpse.sighting.verdict != V::seen && glimpse.position == glimpse.velocity &&
          glimpse.target == wary::no_id);
}
#endif

#if !CHOSEN_PARTS || CORE_RAY
PART(core_ray) {
    const wary::Ray<glm::vec2> ray{{0, 0}, {4, 0}, 1, 2, wary::Sense::hearing};
    CHECK(ray.from.x == 0 && ray.to.x == 4 && ray.observer == 1 && ray.target == 2 &&
          ray.sense == wary::Sense::hearing);
    const auto hitting = [](wary::Id id) {
        return wary::ClosestHit([id](const wary::Ray<glm::vec2>&) {
            wary::Hit hit;
            hit.fraction = 0.5f;
            hit.id = id;
            return std::optional<wary::Hit>(hit);
        });
    };
    CHECK(hitting(3)(ray) && !hitting(2)(ray));
}
#endif

#if !CHOSEN_PARTS || CORE_BOXES
PART(core_boxes) {
    using Box = wary::Box<glm::vec2>;
    const std::vector<Box> boxes{Box{{1, -1}, {2, 1}, 0.5f, 8}, Box{{3, -1}, {4, 1}, 0.5f},
                                 Box{{6, -1}, {7, 1}, 1, 9}};
    CHECK(boxes[0].low.x == 1 && boxes[0].high.x == 2 && boxes[0].opacity == 0.5f && boxes[0].id == 8);
    const wary::BoxQuery<glm::vec2> query(boxes);
    const std::optional<wary::Hit> hit = query.cast({{0, 0}, {10, 0}});
    CHECK(about(query({{0, 0}, {5, 0}}), 0.75) && hit && about(hit->fraction, 0.6) && hit->id == 9);
    CHECK(wary::ClosestHit(query)(wary::Ray<glm::vec2>{{0, 0}, {10, 0}}));
}
#endif

#if !CHOSEN_PARTS || ADAPTERS_TILES
PART(adapters_tiles) {
    const wary::Ray<glm::vec2> ray{{8, 8}, {72, 8}};
    wary::TileQuery walls(8, 8, [](int x, int /*y*/) { return x == 2; });
    walls.cell_size = 16;
    walls.origin = glm::dvec2(8, 0);
    CHECK(walls(ray) == 1 && walls.cast(ray) && about(walls.cast(ray)->fraction, 0.5));

    wary::TileQuery smoke(80, 80, [](int x, int y) {
        wary::Tile tile;
        tile.opacity = x == 20 && y == 8 ? 0.5f : 0;
        tile.id = 5;
        tile.layers = 2;
        return tile;
    });
    CHECK(about(smoke(ray), 0.5));
    smoke.layers = 1;
    CHECK(smoke(ray) == 0);
}
#endif

#if !CHOSEN_PARTS || SIGHT_EYE
PART(sight_eye) {
    const wary::Sweep sweep;
    const wary::Eye<glm::vec3> eye{{1, 0, 0}, {2, 0, 0}, {0, 0, 1}, 4, 0.5f, sweep};
    CHECK(eye.position.x == 1 && eye.facing.x == 2 && eye.up.z == 1 && eye.id == 4 &&
          eye.sensitivity == 0.5f);
    CHECK(eye.sweep.low.degrees() == 0 && eye.sweep.high.degrees() == 0);
    const std::optional<wary::Angle> turn = wary::bearing(eye, {2, 1, 0});
    CHECK(turn && about(turn->degrees(), 45) && !wary::bearing(eye, eye.position));
}
#endif

#if !CHOSEN_PARTS || SIGHT_TARGET
PART(sight_target) {
    wary::Target<glm::vec3> player{glm::vec3(1, 2, 3), 7};
    player.points = {{{0, 0, 1.7f}, 1}, {{0, 0, 1.0f}, 3}};
    const wary::BodyPoint<glm::vec3> chest = player.points[1];
    CHECK(chest.offset.z == 1 && chest.weight == 3 && wary::max_body_points >= 8);
    CHECK(player.position.y == 2 && player.id == 7 && player.velocity == glm::vec3(0) && player.radius == 0);
    CHECK(player.light * player.stance * player.motion * player.disguise == 1);
    const wary::Target<glm::dvec2> converted = glm::dvec2(1, 2);
    CHECK(converted.id == wary::no_id && wary::Target<glm::vec2>{}.points.empty());
}
#endif

#if !CHOSEN_PARTS || SIGHT_VISION
PART(sight_vision) {
    using B = wary::BodyTest;
    CHECK(are_named<B>({{B::weighted, "weighted"}, {B::first_clear, "first_clear"}}));
    const wary::Cone cone{wary::degrees(20), 640};
    CHECK(cone.half_angle.degrees() == 20 && cone.range == 640 && !wary::validate(cone));
    wary::Vision vision = cone;
    vision.zones = {
        {{wary::degrees(30), 20}}, {{wary::degrees(90), 8}, 0.5f}, {{wary::degrees(180), 1.5f}, 0.2f}};
    const wary::Zone zone = vision.zones[1];
    CHECK(zone.cone.range == 8 && zone.sensitivity == 0.5f && !zone.vertical_half_angle &&
          !wary::validate(vision));
    CHECK(vision.range_margin == 0 && vision.angle_margin.degrees() == 0 && vision.min_exposure == 0 &&
          vision.body_test == B::weighted);
    vision.zones[1].cone.range = -1;
    const auto problem = wary::validate(vision);
    CHECK(problem && same(problem->field, "Cone::range"));
}
#endif

#if !CHOSEN_PARTS || SIGHT_VIEW
PART(sight_view) {
    const wary::Eye<glm::dvec3> eye{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    wary::Vision vision = wary::Cone{wary::degrees(60), 10};
    vision.zones[0].vertical_half_angle = wary::degrees(30);
    vision.range_margin = 2;
    CHECK(wary::in_view(eye, vision, glm::dvec3(4, 4, 0)) &&
          !wary::in_view(eye, vision, glm::dvec3(4, 0, 4)));
    CHECK(wary::in_view(eye, vision, glm::dvec3(11, 0, 0), true) &&
          !wary::in_view(eye, vision, glm::dvec3(11, 0, 0)));
}
#endif

#if !CHOSEN_PARTS || SIGHT_LOOK
PART(sight_look) {
    const wary::Eye<glm::vec2> eye{{0, 0}, {1, 0}};
    const wary::Cone cone{wary::degrees(45), 10};
    const auto wall = [](glm::vec2 /*from*/, glm::vec2 to) { return to.x > 6; };
    const auto hazy = [](const wary::Ray<glm::vec2>& ray) {
        return ray.sense == wary::Sense::sight ? 0.25f : 0.f;
    };
    CHECK(wary::look(eye, cone, glm::vec2(7, 0), wall).verdict == wary::Verdict::blocked);
    CHECK(wary::look(eye, cone, glm::vec2(11, 0), wall).verdict == wary::Verdict::out_of_range);
    CHECK(wary::look(eye, cone, glm::vec2(-1, 0), wall, true).verdict == wary::Verdict::out_of_view);
    CHECK(about(wary::line_of_sight(wary::Ray<glm::vec2>{{0, 0}, {1, 0}}, hazy), 0.75));

    wary::Target<glm::vec2> player{glm::vec2(4, 3), 7};
    player.light = 0.4f;
    const wary::Sighting sighting = wary::look(eye, cone, player, hazy);
    CHECK(sighting.verdict == wary::Verdict::seen && about(sighting.distance, 5) &&
          about(sighting.exposure, 0.4 * 0.75));

    player.points = {{{0, -1}, 1}, {{0, -2}, 3}};
    const wary::LookPlan<glm::vec2> plan = wary::plan_look(eye, cone, player, false);
    CHECK(plan.sighting.verdict == wary::Verdict::pending && plan.rays.size() == 2 &&
          plan.rays[1].to == glm::vec2(4, 1));
    CHECK(plan.min_exposure == 0);
    static_cast<void>(plan.coverage);
    const std::array<float, 2> occlusions{1, 0};
    CHECK(about(wary::resolve_look(plan, occlusions).factors.clarity, 0.75));
}
#endif

#if !CHOSEN_PARTS || SIGHT_CAMERA
PART(sight_camera) {
    wary::CameraProfile profile;
    CHECK(profile.half_arc.degrees() == 30 && profile.leg_seconds == 1.5f && profile.rest_seconds == 1.5f &&
          !wary::validate(profile));
    profile.turn_rate = wary::degrees(10);
    const wary::Camera resting = wary::advance(wary::Camera{}, profile, 1).state;
    CHECK(about(resting.pan_degrees, 30) && about(resting.rested, 0.25) && resting.rising &&
          !resting.tracking);
    CHECK(about(resting.swept_low_degrees, -30) && about(resting.swept_high_degrees, 0));
    const wary::Eye<glm::vec3> mount{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    CHECK(about(wary::camera_eye(resting, mount).facing.y, 0.5));

    const wary::CameraStep step = wary::advance(resting, profile, wary::bearing(mount, {5, 0, 0}), 1);
    const wary::CameraEvents events = step.events;
    CHECK(about(step.state.pan_degrees, 20) && events.tracking_began && !events.tracking_ended);
    CHECK(wary::advance(step.state, profile, std::nullopt, 1).events.tracking_ended);
}
#endif

#if !CHOSEN_PARTS || SIGHT_OUTLINE
PART(sight_outline) {
    const wary::Eye<glm::vec2> eye{{0, 0}, {1, 0}};
    const auto nothing = [](const wary::Ray<glm::vec2>&) { return std::optional<wary::Hit>(); };
    std::array<glm::vec2, 256> buffer;
    const wary::Outline<glm::vec2> shape =
        wary::outline(eye, wary::Cone{wary::degrees(30), 10}, nothing, buffer);
    CHECK(shape.complete && shape.points.size() >= 4 && shape.points[0] == eye.position);
    CHECK(about(shape.points[1].y, -5, 0.01) && about(shape.points[shape.points.size() - 1].y, 5, 0.01));
}
#endif

#if !CHOSEN_PARTS || HEARING_HEARING
PART(hearing_hearing) {
    using A = wary::Audibility;
    CHECK(are_named<A>({{A::heard, "heard"},
                        {A::out_of_range, "out_of_range"},
                        {A::too_faint, "too_faint"},
                        {A::muffled, "muffled"},
                        {A::invalid, "invalid"}}));
    const wary::Hearing hearing;
    CHECK(hearing.acuity == 1 && hearing.through_walls == 0.5f && hearing.min_strength == 0 &&
          !wary::validate(hearing));
    const wary::Noise<glm::vec2> noise{{3, 4}, 20, 2, 7};
    CHECK(noise.position.y == 4 && noise.radius == 20 && noise.loudness == 2 && noise.source == 7);
    const auto wall = [](glm::vec2, glm::vec2) { return true; };
    const wary::Sound<glm::vec2> sound = wary::hear({0, 0}, hearing, noise, wall, 1);
    CHECK(sound.audibility == A::heard && about(sound.stimulus.strength, 2 * (1 - 5. / 10)) &&
          sound.stimulus.source == 7);
    CHECK(wary::hear(glm::vec2(3, 40), hearing, noise, wall).audibility == A::out_of_range);
    CHECK(about(wary::hear_along(hearing, noise, 15).stimulus.strength, 2 * (1 - 15. / 20)));
    CHECK(wary::hear_along(hearing, noise, 15, 1).audibility == A::muffled);
}
#endif
