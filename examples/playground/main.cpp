// What the page calls. Every rule runs here; the page only draws the JSON that it gets.

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "playground/code.hpp"
#include "playground/frame.hpp"
#include "playground/link.hpp"
#include "playground/plot.hpp"
#include "playground/safety.hpp"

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
    bool has_chosen = false;
};

Game& game() {
    static Game instance;
    return instance;
}

/// One for each stance, so that changing it costs nothing the second time.
std::map<level::Gait, wary::SafetyMap<Vec>>& safety_maps() {
    static std::map<level::Gait, wary::SafetyMap<Vec>> maps;
    return maps;
}

/// Good until the next reply.
const char* reply(const Json& json) {
    static std::string text;
    text = json.text();
    return text.c_str();
}

Json setting_json(const playground::Setting& setting) {
    return Json::object({{"path", setting.path},
                         {"tab", setting.caption.tab},
                         {"label", setting.caption.label},
                         {"meaning", setting.meaning},
                         {"unit", setting.unit},
                         {"isFlag", setting.type == playground::Type::flag},
                         {"choices", Json::array(setting.choices)},
                         {"initial", setting.initial},
                         {"min", setting.low},
                         {"max", setting.high},
                         {"step", setting.step}});
}

/// Where each watcher is, in the order of `Game::chosen`.
std::vector<Vec> watcher_places() {
    std::vector<Vec> places;
    if (const auto& horde = game().horde) {
        for (const wary::ObserverHandle guard : horde->guards)
            places.push_back(horde->crowd.find(guard)->eye.position);
    } else {
        for (const level::Watcher* watcher : playground::watchers_of(game().world))
            places.push_back(watcher->eye.position);
    }
    return places;
}

/// Until the player chooses, the panel turns to whoever has most to tell.
void follow_the_action() {
    const auto concern = [](const level::Watcher* watcher) {
        return 2 * wary::severity(watcher->of_thief.alert) + (watcher->of_thief.threat.seen ? 1 : 0);
    };
    const std::vector<const level::Watcher*> watchers = playground::watchers_of(game().world);
    for (std::size_t i = 0; i < watchers.size(); ++i) {
        if (concern(watchers[i]) > concern(watchers[game().chosen])) game().chosen = i;
    }
}

}  // namespace

extern "C" {

/// All that never changes.
EMSCRIPTEN_KEEPALIVE const char* describe() {
    return reply(Json::object({{"size", level::size},
                               {"walls", Json::array(level::walls)},
                               {"shadows", Json::array(level::shadows)},
                               {"gem", level::gem},
                               {"wayOut", level::way_out},
                               {"fullHealth", level::full_health},
                               {"safetySize", Vec(playground::safety_columns, playground::safety_rows)},
                               {"settings", Json::array(playground::settings(), setting_json)}}));
}

/// Applies "path=value&...", to the level's own tuning if `afresh`. Returns all that the workshop shows.
EMSCRIPTEN_KEEPALIVE const char* retune(const char* link, bool afresh) {
    level::Tuning& tuning = game().world.tuning;
    if (afresh) tuning = level::level_tuning();
    const std::optional<std::string> complaint = playground::apply_link(tuning, link);
    if (auto& horde = game().horde) horde->crowd.set_senses(0, tuning.guard.senses);
    safety_maps().clear();

    const auto value = [&](const playground::Setting& setting) {
        return playground::read(tuning, setting.path);
    };
    const auto warning = [](const wary::Problem& problem) {
        return playground::sentence_about(problem.path, problem.rule);
    };
    return reply(Json::object({{"complaint", complaint ? Json(*complaint) : Json()},
                               {"values", Json::array(playground::settings(), value)},
                               {"warnings", Json::array(wary::lint(tuning), warning)},
                               {"link", playground::link_of(tuning)},
                               {"code", playground::code_of(tuning)},
                               {"guardPlot", playground::plot_json(tuning.guard.senses)},
                               {"cameraPlot", playground::plot_json(level::camera_senses(tuning))}}));
}

/// Keeps the tuning.
EMSCRIPTEN_KEEPALIVE void restart(bool with_horde) {
    const level::Tuning tuning = game().world.tuning;
    game() = {};
    game().world.tuning = tuning;
    if (with_horde) game().horde.emplace(tuning.guard.senses);
}

/// Counts round, so the page can ask for the next.
EMSCRIPTEN_KEEPALIVE void choose(std::size_t index) {
    game().chosen = index % watcher_places().size();
    game().has_chosen = true;
}

EMSCRIPTEN_KEEPALIVE void choose_nearest(float x, float y) {
    const std::vector<Vec> places = watcher_places();
    const auto is_nearer = [&](Vec a, Vec b) { return glm::distance(a, {x, y}) < glm::distance(b, {x, y}); };
    choose(
        static_cast<std::size_t>(std::min_element(places.begin(), places.end(), is_nearer) - places.begin()));
}

/// The timeline that it returns holds only the new lines.
EMSCRIPTEN_KEEPALIVE const char* step(float dt, float x, float y, bool runs, bool crouches, bool strikes,
                                      bool throws) {
    level::World& world = game().world;
    auto& horde = game().horde;
    level::Controls controls{{x, y}, crouches ? level::Gait::crouch : level::Gait::walk, strikes, throws};
    if (runs) controls.gait = level::Gait::run;
    world.timeline.clear();
    if (horde) {
        level::move_thief(world, controls, dt);
        horde->step(world, dt);
    } else {
        level::step(world, controls, dt);
        if (!game().has_chosen) follow_the_action();
    }
    return reply(Json::object(
        {{"game", playground::game_json(world)},
         {"thief", playground::thief_json(world)},
         {"watchers", Json::array(horde ? std::vector{playground::watcher_json(world, *horde, game().chosen)}
                                        : playground::watchers_json(world))},
         {"chosen", game().chosen},
         {"horde", horde ? playground::horde_json(*horde) : Json()},
         {"ripples", playground::ripples_json(world)},
         {"timeline", Json::array(world.timeline, playground::happening_json)}}));
}

/// Computes a few more cells of one stance's safety map, and returns their seconds. New tuning starts it
/// again.
EMSCRIPTEN_KEEPALIVE const char* map_safety(bool crouches, std::size_t cells) {
    const level::Gait gait = crouches ? level::Gait::crouch : level::Gait::walk;
    if (safety_maps().count(gait) == 0)
        safety_maps().emplace(gait, playground::safety_map(game().world.tuning, gait));
    wary::SafetyMap<Vec>& map = safety_maps().at(gait);
    const std::size_t first = map.computed();
    const bool is_done = map.compute(cells);
    std::vector<Json> seconds;
    for (std::size_t i = first; i < map.computed(); ++i) {
        const auto& moment = map.at(i % playground::safety_columns, i / playground::safety_columns);
        seconds.push_back(moment.seconds ? Json(*moment.seconds) : Json());
    }
    return reply(Json::object({{"first", first}, {"seconds", Json::array(seconds)}, {"isDone", is_done}}));
}

}  // extern "C"
