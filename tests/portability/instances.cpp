// Warnings in a template show only once it is used. This uses every one, with every vector type, and
// is compiled with the strict warnings as errors.

#include <wary/fwd.hpp>  // first, so that a declaration which disagrees is an error

#include <wary/adapters/tiles.hpp>
#include <wary/draw.hpp>
#include <wary/save.hpp>
#include <wary/tuning.hpp>
#include <wary/wary.hpp>

#include "../support/odd_vectors.hpp"

template <class Vec>
static bool use_everything(const wary::Eye<Vec>& eye, const wary::GuardProfile& profile,
                           wary::Crowd<Vec>& crowd) {
    const wary::BoxQuery<Vec> boxes({});
    const wary::Vision& vision = profile.senses.vision;
    const wary::AwarenessProfile& tuning = profile.senses.awareness;
    const Vec point = eye.position;
    std::array<Vec, 4> buffer{point, point, point, point};

    const wary::Camera camera = wary::advance(wary::Camera{}, {}, wary::bearing(eye, point), 1).state;
    const wary::Sighting sighting =
        wary::resolve_look(wary::plan_look(wary::camera_eye(camera, eye), vision, point), {});
    wary::Awareness<Vec> aware =
        wary::perceive(wary::Awareness<Vec>{}, profile.senses, eye, point, wary::ClosestHit(boxes), 1).state;
    aware = wary::perceive(aware, profile.senses, eye, wary::Noise<Vec>{}, boxes).state;
    aware =
        wary::apply(wary::apply(aware, tuning, wary::Forget{}).state, tuning, wary::report_of(aware)).state;
    wary::Melee<Vec> melee = wary::decide(wary::Melee<Vec>{}, profile, {&aware, 1}, {}, 1).state;
    melee =
        wary::apply(wary::apply(melee, profile.melee, wary::Signal::hit).state, profile.melee, wary::Notify{})
            .state;

    aware = wary::apply(wary::shift_origin(aware, point), tuning, wary::shift_origin(melee, point)).state;
    aware = wary::apply(wary::apply(aware, tuning, wary::KnockOut{}).state, tuning, wary::Wake{}).state;
    aware = wary::apply(aware, tuning, wary::search_order(point)).state;
    wary::for_each_field(profile, [](const wary::Field& /*field*/, const auto& /*value*/) {});
    if (wary::standing_orders(melee).empty()) return false;

    wary::Guard<Vec> guard = wary::advance(wary::Guard<Vec>{}, profile, {}, boxes, 1).state;
    guard = wary::apply(wary::shift_origin(guard, point), profile, wary::report_of(guard)).state;
    if (wary::load(guard, wary::save(guard))) return false;

    crowd.update(boxes, 1);
    wary::draw(crowd, {});
    crowd.apply({}, {}, wary::damage_from(point, 1));
    crowd.for_each_watcher({},
                           [](wary::ObserverHandle /*watcher*/, const wary::Awareness<Vec>& /*state*/) {});
    if constexpr (wary::detail::dimensions<Vec> == 2) {
        const wary::TileQuery tiles(1, 1, [](int /*column*/, int /*row*/) { return true; });
        if (tiles.cast(wary::Ray<Vec>{}) || tiles(wary::Ray<Vec>{}) > 0) return false;
    }
    return wary::in_view(eye, vision, point) && wary::outline(eye, vision, boxes, buffer).complete &&
           wary::line_of_sight(wary::Ray<Vec>{}, boxes) > wary::explain(aware, tuning, sighting).rate &&
           wary::renew({}, melee).wanted && wary::load(aware, wary::save(aware)) &&
           wary::load(melee, wary::save(melee)) && wary::load(crowd, wary::save(crowd)) &&
           wary::load_observer(crowd, wary::save_observer(crowd, {})).error;
}

static bool use_tuning(wary::GuardProfile& guard, wary::CrowdProfile& crowd) {
    wary::for_each_field(guard, [](const wary::Field& /*field*/, const wary::FieldValue& /*value*/) {});
    return wary::set_field(guard, "", 1) || wary::set_field(crowd, "", "") || wary::lint(guard).empty();
}

template <class... Vec>
struct Instances {
    static void use(wary::GuardProfile& profile, wary::CrowdProfile& limits, wary::Crowd<Vec>&... crowds) {
        use_tuning(profile, limits);
        (use_everything<Vec>({}, profile, crowds), ...);
    }
};

template struct Instances<glm::vec2, glm::vec3, glm::dvec2, glm::dvec3, odd::Upper, odd::Closed>;
template class wary::Crowd<glm::vec2>;
template class wary::Crowd<glm::vec3>;
template class wary::Crowd<glm::dvec2>;
template class wary::Crowd<glm::dvec3>;
template class wary::Crowd<odd::Closed>;
