// What the page calls. Every rule runs here; the page only draws the JSON that it gets.

#include <optional>
#include <string>
#include <vector>

#include "playground/horde.hpp"
#include "playground/tuning.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#else
#define EMSCRIPTEN_KEEPALIVE
#endif

namespace {

using level::Vec;
using playground::Json;

struct Game {
    level::World world;
    std::optional<playground::Horde> horde;
    std::size_t chosen = 0;  ///< among the guards and then the camera, or among the horde
};

Game& game() {
    static Game instance;
    return instance;
}

wary::Senses& senses() { return game().world.profile.senses; }

/// Good until the next reply.
const char* reply(const Json& json) {
    static std::string text;
    text = json.text();
    return text.c_str();
}

Json box_json(const level::Box& box) { return Json::array(std::array{box.low, box.high}); }

Json why_json(const wary::Explanation& why) {
    return Json::object({{"verdict", wary::name(why.verdict)},
                         {"zone", why.zone},
                         {"zoneSensitivity", why.zone_sensitivity},
                         {"distance", why.distance},
                         {"light", why.factors.light},
                         {"stance", why.factors.stance},
                         {"motion", why.factors.motion},
                         {"clarity", why.factors.clarity},
                         {"alarm", why.alarm},
                         {"rate", why.rate},
                         {"secondsLeft", why.seconds_left}});
}

/// `lead` is what he is acting on, which may be a stone.
Json watcher_json(const level::Watcher& watcher, const wary::Vision& vision, const wary::Lead<Vec>& lead,
                  const std::string& status, const wary::Explanation& why,
                  const wary::Melee<Vec>& melee = {}) {
    std::array<Vec, 512> buffer{};
    const bool recalls = lead.alert != wary::Alert::unaware && !lead.visible;
    return Json::object(
        {{"name", watcher.name},
         {"at", watcher.eye.position},
         {"facing", glm::normalize(watcher.eye.facing)},
         {"cone", Json::array(wary::outline(watcher.eye, vision, level::physics(), buffer).points)},
         {"alert", wary::name(lead.alert)},
         {"level", watcher.of_thief.threat.level},
         {"status", status},
         {"lastKnown", recalls ? Json(lead.position) : Json()},
         {"armed", melee.weapon_in_hand},
         {"striking", melee.hitbox_on},
         {"why", why_json(why)}});
}

std::vector<Json> level_watchers(const level::World& world) {
    const wary::AwarenessProfile& awareness = senses().awareness;
    std::vector<Json> watchers;
    for (const level::Guard& guard : world.guards) {
        const auto lead = wary::choose_lead(std::array{guard.of_thief, guard.of_stones}, awareness,
                                            guard.eye.position, guard.melee.target);
        watchers.push_back(watcher_json(guard, senses().vision, lead, level::status_of(guard),
                                        wary::explain(guard.of_thief, awareness, guard.sighting),
                                        guard.melee));
    }
    const level::Watcher& camera = world.camera;
    watchers.push_back(watcher_json(camera, world.lens.vision, wary::lead_of(camera.of_thief), "",
                                    wary::explain(camera.of_thief, world.lens.awareness, camera.sighting)));
    return watchers;
}

Json horde_watcher(const playground::Horde& horde, std::size_t index) {
    const wary::ObserverHandle guard = horde.guards[index];
    const level::Watcher watcher{"guard " + std::to_string(index + 1), horde.crowd.find(guard)->eye,
                                 horde.crowd.awareness(guard, horde.thief)};
    return watcher_json(watcher, senses().vision, horde.crowd.lead(guard), "",
                        horde.crowd.explain(guard, horde.thief));
}

Json horde_json(const playground::Horde& horde) {
    const auto guard_json = [&](wary::ObserverHandle guard) {
        const wary::Eye<Vec>& eye = horde.crowd.find(guard)->eye;
        return Json::array(
            std::array<Json, 3>{eye.position, eye.facing, wary::name(horde.crowd.lead(guard).alert)});
    };
    return Json::object({{"guards", Json::array(horde.guards, guard_json)},
                         {"cast", horde.rays_cast},
                         {"inView", horde.rays_in_view}});
}

Json thief_json(const level::Thief& thief) {
    return Json::object({{"at", thief.target.position},
                         {"facing", thief.facing},
                         {"crouching", thief.crouching},
                         {"striking", thief.since_blow < 0.2f},
                         {"hurt", thief.since_hurt < 0.25f}});
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* describe() {
    std::vector<const char*> curves;
    curves.reserve(static_cast<std::size_t>(wary::Easing::table));
    for (int i = 0; i < static_cast<int>(wary::Easing::table); ++i) {
        curves.push_back(wary::name(static_cast<wary::Easing>(i)));
    }
    const auto slider_json = [](const playground::Slider& slider) {
        return Json::object({{"label", slider.label},
                             {"unit", slider.unit},
                             {"min", slider.low},
                             {"max", slider.high},
                             {"step", slider.step},
                             {"value", slider.read(senses())}});
    };
    return reply(Json::object({{"size", level::size},
                               {"walls", Json::array(level::walls, box_json)},
                               {"shadows", Json::array(level::shadows, box_json)},
                               {"sliders", Json::array(playground::sliders, slider_json)},
                               {"curves", Json::array(curves)},
                               {"curve", static_cast<int>(senses().awareness.threat.curve.easing)}}));
}

EMSCRIPTEN_KEEPALIVE void set_slider(std::size_t index, float value) {
    playground::sliders.at(index).write(senses(), value);
}

/// Applies the sliders and these two, and returns the plot and the code.
EMSCRIPTEN_KEEPALIVE const char* retune(int curve, int blend) {
    senses().awareness.threat.curve = static_cast<wary::Easing>(curve);
    senses().awareness.threat.blend = static_cast<wary::Blend>(blend);
    if (auto& horde = game().horde) horde->crowd.set_senses(0, senses());
    return reply(Json::object({{"metres", playground::plot_metres},
                               {"standing", playground::plot(senses(), 1)},
                               {"crouching", playground::plot(senses(), 0.5f)},
                               {"code", Json::array(playground::code_of(senses()))}}));
}

/// Keeps the tuning.
EMSCRIPTEN_KEEPALIVE void restart(bool with_horde) {
    const wary::GuardProfile profile = game().world.profile;
    game() = {};
    game().world.profile = profile;
    if (with_horde) game().horde.emplace(profile.senses);
}

EMSCRIPTEN_KEEPALIVE void choose_nearest(float x, float y) {
    const level::World& world = game().world;
    std::vector<Vec> places{world.guards[0].eye.position, world.guards[1].eye.position,
                            world.camera.eye.position};
    if (const auto& horde = game().horde) {
        places.clear();
        for (const wary::ObserverHandle guard : horde->guards) {
            places.push_back(horde->crowd.find(guard)->eye.position);
        }
    }
    const auto is_nearer = [&](Vec a, Vec b) { return glm::distance(a, {x, y}) < glm::distance(b, {x, y}); };
    game().chosen =
        static_cast<std::size_t>(std::min_element(places.begin(), places.end(), is_nearer) - places.begin());
}

EMSCRIPTEN_KEEPALIVE const char* step(float dt, float x, float y, bool running, bool crouching, bool strikes,
                                      bool throws) {
    level::World& world = game().world;
    auto& horde = game().horde;
    level::Controls controls{{x, y}, running, crouching, strikes};
    if (throws) controls.throw_toward = world.thief.target.position + world.thief.facing * 8.f;
    if (horde) {
        world.move_thief(controls, dt);
        horde->step(world, dt);
    } else {
        world.step(controls, dt);
    }

    std::vector<level::Happening>& lines = world.timeline;
    if (lines.size() > 12) lines.erase(lines.begin(), lines.end() - 12);
    const auto line_json = [](const level::Happening& line) {
        return Json::array(std::array<Json, 3>{line.seconds, line.who, line.what});
    };
    const auto ripple_json = [](const level::Ripple& ripple) {
        return Json::array(std::array<Json, 3>{ripple.noise.position, ripple.noise.radius, ripple.age});
    };
    return reply(Json::object(
        {{"thief", thief_json(world.thief)},
         {"watchers",
          Json::array(horde ? std::vector{horde_watcher(*horde, game().chosen)} : level_watchers(world))},
         {"chosen", horde ? 0 : game().chosen},
         {"horde", horde ? horde_json(*horde) : Json()},
         {"ripples", Json::array(world.ripples, ripple_json)},
         {"timeline", Json::array(lines, line_json)}}));
}

}  // extern "C"
